import pytest

from deckbuilder.library import card_edits
from deckbuilder.library.library import Library


@pytest.mark.parametrize(("renamed", "name"), [(True, "Zip"), (False, "Zap")])
def test_typing_outlasts_a_rename_or_a_deletion_elsewhere(renamed, name, box, editor, workspace):
    editor.edit("Zap")
    editor.form.update_with(text="Half a thought")
    game, card = workspace.game, editor.draft.card
    with Library(workspace.library.folder) as other:
        if renamed:
            card_edits.enter(other, game, card._replace(name="Zip"), card.printings[0].id)
        else:
            card_edits.delete_cards(other, game, [card])
    workspace.poll()
    editor.save()
    assert workspace.catalog.find(name).text == "Half a thought"
