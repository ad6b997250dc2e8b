import pytest
from PySide6.QtCore import Qt

from deckbuilder.cards.card import Card
from deckbuilder.cards.collection import OwnedCopies
from deckbuilder.cards.registry import GAMES
from deckbuilder.games.frankenfur.game import FRANKENFUR as GAME
from deckbuilder.ui.screens.editor.completion import completions, usage_of


def editions(workspace, name):
    return [each[:2] for each in workspace.catalog.find(name).printings]


def test_card_after_card_from_the_keyboard_keeps_the_set_and_color(editor, workspace, keys):
    keys("Badger Brow\nh\nbla3 2 5 When played, draw a card.")
    assert editor.pictures.preview.card[1:6] == (
        "Badger Brow",
        "Head",
        "Black",
        (("vp", 3), ("energy_cost", 2), ("completion_bonus", 5)),
        "When played, draw a card.",
    )
    keys("\nCore\n009\n", "Newt\nas2 4 3 \n")
    newt = workspace.catalog.find("Newt")
    assert newt[2:5] == ("Assistant", "Black", (("vp", 2), ("hp", 4), ("defense_cost", 3)))
    assert editions(workspace, "Badger Brow") + editions(workspace, "Newt") == [
        ("Core", "009"),
        ("Core", "010"),
    ]
    assert editor.form.name.hasFocus() and editor.note.text() == "✓ Saved Newt."
    keys("<Ctrl+Z>")
    assert not workspace.catalog.find("Newt") and workspace.catalog.find("Badger Brow")


def test_a_mistake_is_named_and_the_cursor_goes_to_it(editor, workspace, keys):
    keys("Oops\nh3 x 5 ", "<Ctrl+S>")
    assert "Energy Cost must be a whole number" in editor.note.text()
    assert not workspace.catalog.find("Oops")
    keys("2", "<Ctrl+Return>")
    assert workspace.catalog.find("Oops").number("energy_cost") == 2


def test_the_text_is_judged_as_it_is_typed(editor, keys):
    form = editor.form
    keys("Newt\nas2 4 3 When played, you")
    assert form.verdict.text().startswith("Not a whole sentence") and not form.effect.isVisible()
    keys(" draw a card")
    assert form.verdict.text().startswith("✓ Understood")
    keys(" gleefully.")
    assert "“gleefully”" in form.verdict.text() and form.effect.isVisible()
    assert [mark.cursor.selectedText() for mark in form.text.extraSelections()] == ["gleefully"]


def test_the_verdict_follows_the_type(editor):
    editor.form.update_with(type="Experiment", text="Draw a card.")
    assert editor.form.verdict.text().startswith("✓")
    editor.form.type.chips["Head"].click()
    assert "Say when" in editor.form.verdict.text()


def test_tab_completes_a_word_and_otherwise_moves_on(editor, keys):
    keys("Zap\ne1 sab\tan opp\nAss\t.")
    assert editor.form.text.text() == "Sabotage an opposing Assistant."
    keys(" ", "<Down>", "<Esc>", "\t")
    assert editor.form.owned.hasFocus()


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("Look a", "Look at"),
        ("Hum a tune. Discard the t", "top"),
        ("🎲. Search your Gr", "Graveyard"),
        ("Draw 2 ", "cards"),
    ],
)
def test_a_phrase_is_completed_from_any_of_its_words(typed, first):
    card = Card(GAME.key, "Zap", "Experiment", "Red", ())
    usage = usage_of(["Draw 2 cards.", "Discard the top card of your Deck."])
    assert completions(GAME, card, typed, usage)[0].phrase == first


def test_a_known_name_brings_its_values_and_adds_a_printing(box, editor, workspace, keys):
    keys("zap\n")
    assert (editor.form.text.text(), editor.form.number.text()) == ("Hum a tune.", "1")
    keys("<Ctrl+S>")
    assert (editions(workspace, "Zap"), editor.form.number.text()) == ([("Box", "1")], "4")
    editor.edit("Zap")
    editor.pictures.add_printing.click()
    keys("Promo\n7\n")
    assert editions(workspace, "Zap") == [("Box", "1"), ("Promo", "7")]
    editor.edit("Zap")
    editor.pictures.remove_printing.click()
    assert editions(workspace, "Zap") == [("Promo", "7")] and editor.form.set.text() == "Promo"


def test_a_name_that_only_began_like_a_known_one_starts_blank(box, editor, keys):
    keys("Zap\n", "<Shift+Tab>", "<End>", " Two\n")
    assert (editor.form.text.text(), editor.form.number.text()) == ("", "4")


def test_a_rename_keeps_the_card_in_its_deck_and_undo_shows_in_the_form(editor, workspace, keys):
    decks = workspace.library.decks
    deck = decks.create(GAME.new_deck("Mine").with_count("Wolf Head", 2))
    editor.edit("wolf head")
    assert editor.pictures.preview.card.sample
    keys("Dog Head", "<Ctrl+S>")
    assert decks.get(deck.id).count("Dog Head") == 2
    assert not editor.pictures.preview.card.sample and editor.form.set.text() == ""
    keys("<Ctrl+Z>")
    assert editor.form.name.text() == "Wolf Head" and decks.get(deck.id) == deck


def test_nothing_typed_is_lost_by_opening_another_card(box, editor, workspace, keys, qtbot):
    view = editor.cards.view

    def click(place):
        qtbot.mouseClick(
            view.viewport(), Qt.MouseButton.LeftButton, pos=view.rect_of(place).center()
        )

    keys("Half done\n7")
    click(0)
    editor.form.update_with(vp="nine")
    click(1)
    assert editor.title.text() == "Fizz" and view.current == 0 and "Esc" in editor.note.text()
    editor.form.update_with(vp="9")
    click(1)
    assert editor.title.text() == "Pop" and workspace.catalog.find("Fizz").number("vp") == 9
    editor.form.update_with(vp="8")
    keys("<Esc>", "<Ctrl+N>")
    assert workspace.catalog.find("Pop").number("vp") == 2
    assert [editor.form.values()[key] for key in ("name", "vp", "number")] == [
        "Half done",
        "7",
        "4",
    ]


def test_a_half_typed_card_is_there_at_the_next_start(box, editor, window, open_window, keys):
    keys("Half done\n7")
    typed = editor.form.values()
    window.close()
    assert open_window().workspace.show("editor").form.values() == typed


def test_an_unknown_name_starts_a_card_and_a_new_card_cannot_join_the_samples(
    editor, workspace, keys
):
    editor.edit("Wlof Head")
    keys("e1 \nsamples\n\n")
    assert "set of the sample cards" in editor.note.text()
    keys("Mine\n\n")
    assert editions(workspace, "Wlof Head") == [("Mine", "")]


def test_the_queue_is_most_played_first_and_the_picker_leaves_the_text_alone(
    box, editor, workspace, keys, settle, shown_dialog, back, qtbot
):
    workspace.library.decks.create(GAME.new_deck("Mine").with_count("Zap", 3).with_count("Pop", 1))
    keys("<Ctrl+M>")
    settle()
    assert [card.name for card in editor.queue.view.items] == ["Zap", "Pop"]
    keys("\n", "<Ctrl+G>")
    picker = shown_dialog()
    keys("\tSab\t", "<Down>", "\t ")
    picker.another.click()
    keys("\t", "<Home>", "\t2\t \n")
    back()
    keys("\n")
    zap = workspace.catalog.find("Zap")
    assert (zap.text, zap.effect) == (
        "Hum a tune.",
        "When played, you may Sabotage each opposing Assistant. When played, draw 2 cards.",
    )
    assert editor.title.text() == "Pop" and editor.form.effect.hasFocus()
    qtbot.waitUntil(lambda: [card.name for card in editor.queue.view.items] == ["Pop"])


def test_deleting_asks_only_when_the_card_is_in_use(box, editor, workspace, keys, shown_dialog):
    library = workspace.library
    deck = library.decks.create(GAME.new_deck("<b>Mine").with_count("Zap", 2))
    library.collection.add(GAME, [OwnedCopies("Zap", 1)])
    keys("<Ctrl+F>", "fizz", "<Down>", "<Del>")
    assert not workspace.catalog.find("Fizz") and editor.title.text() == "New card"
    editor.edit("Zap")
    editor.delete.click()
    dialog = shown_dialog()
    where = dialog.findChild(type(editor.sets.view))
    assert [where.item(at).text() for at in range(where.count())] == [
        "Your collection: 1 copy",
        "<b>Mine: 2 copies",
    ]
    assert workspace.catalog.find("Zap")
    dialog.main.click()
    assert not workspace.catalog.find("Zap") and library.decks.get(deck.id) == deck


def test_sets_are_hidden_and_renamed_from_their_list(
    box, editor, workspace, keys, shown_dialog, back, settle
):
    keys("<Ctrl+L>", "<Down>", " ")
    assert workspace.catalog.hidden_sets == {"Samples"} and not editor.sets.rename.isEnabled()
    keys("<Up>")
    editor.sets.rename.click()
    shown_dialog()
    keys("Samples\n")
    settle()
    assert "is the set of the sample cards" in shown_dialog().problem.text()
    assert shown_dialog().height() >= shown_dialog().heightForWidth(shown_dialog().width()) > 0
    keys("Core\n")
    settle()
    back()
    keys("<Ctrl+F>")
    assert [card.printings[0].set for card in editor.cards.view.items] == ["Core"] * 3
    assert editor.form.set.text() == "Core"


def test_going_to_another_screen_saves_the_changes(box, editor, workspace):
    editor.edit("Zap")
    editor.form.update_with(vp="7")
    workspace.show("builder")
    assert workspace.catalog.find("Zap").number("vp") == 7


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_type_of_every_game_can_be_entered(game, open_window, keys):
    workspace = open_window(game).workspace
    form = workspace.show("editor").form
    for kind in game.types:
        form.update_with(type=kind.name, set="Box")
        fields = [each for each in game.fields if each in kind.fields]
        keys(f"My {kind.name}\n\n", "\n" * bool(game.colors))
        keys(*(f"{each.high} " for each in fields), "\n")
        card = workspace.catalog.find(f"My {kind.name}")
        assert (card.type, card.numbers) == (kind.name, tuple((f.key, f.high) for f in fields))


def test_the_window_can_shrink_again(editor, window, qapp):
    for size in ((1920, 1080), (1280, 720)):
        window.resize(*size)
        qapp.processEvents()
        assert window.size().toTuple() == size


def test_a_card_is_counted_as_it_is_entered_and_recounted_later(box, editor, workspace, keys):
    keys("Bang\n3 \t4\n", "Hiss\n3 \n")
    assert workspace.collection.owned == {"bang": 4}
    editor.edit("Bang")
    foil = OwnedCopies("Bang", 1, finish="Foil")
    workspace.library.collection.add(workspace.game, [foil])
    assert editor.form.owned.text() == "5"
    editor.form.update_with(owned="1")
    editor.save()
    assert [(each.copies, each.finish) for each in workspace.collection.records["bang"]] == [
        (1, "Foil")
    ]
    workspace.undo()
    assert editor.form.owned.text() == "5"
    editor.form.update_with(owned="lots", text="Changed.")
    editor.save()
    assert "whole number" in editor.note.text() and not workspace.catalog.find("Bang").text


def test_a_count_is_of_one_printing_and_leaves_a_sample_a_sample(box, editor, workspace):
    for name in ("Wolf Head", "Zap"):
        editor.edit(name)
        editor.form.update_with(owned="3")
        editor.save()
    editor.pictures.another_printing()
    editor.form.update_with(set="Promo", owned="1")
    editor.save()
    assert workspace.collection.owned == {"wolf head": 3, "zap": 4}
    assert workspace.catalog.find("Wolf Head").sample
