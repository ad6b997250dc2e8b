from deckbuilder.formats import card_list, sheets
from deckbuilder.ui.dialogs.exchange.card_import import CardImport

LIST = "Name,Type,Color,VP,Card Effect,Qty\nMoth Dust,Experiment,Red,2,Draw a card.,3\nTotal,,,2,,3"


def test_the_preview_shows_text_and_notes_and_counts_fill_the_collection(workspace, qtbot):
    table = sheets.parse(LIST, card_list.synonyms(workspace.game))
    dialog = CardImport(workspace, "box.csv", [table])
    dialog.open()
    qtbot.waitUntil(dialog.main.isEnabled)
    assert "Draw a card." in dialog.steps.model().index(0, 3).data()
    assert dialog.notes.toPlainText() == 'Row 3: "Total 2 3" names no card and is left out.'
    dialog.own.click()
    with qtbot.waitSignal(dialog.accepted):
        dialog.main.click()
    collection = workspace.library.collection
    assert collection.snapshot(workspace.game).owned == {"moth dust": 3}
    workspace.undo()
    assert not collection.snapshot(workspace.game).owned and not workspace.catalog.find("Moth Dust")
