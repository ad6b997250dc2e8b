"""The collection, through its widgets."""

from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtWidgets import QApplication, QLineEdit

from deckbuilder.cards.card import Printing
from deckbuilder.cards.collection import OwnedCopies
from deckbuilder.games.frankenfur.game import FRANKENFUR as GAME
from deckbuilder.ui import deck_actions
from deckbuilder.ui.dialogs.collection.importing import ImportDialog
from deckbuilder.ui.dialogs.collection.missing import MissingDialog
from deckbuilder.ui.screens.collection import screen as screen_module
from deckbuilder.ui.screens.collection.editing import AddWhole, CopiesDialog
from deckbuilder.ui.widgets.popups import Dialog

Key, CTRL = Qt.Key, Qt.KeyboardModifier.ControlModifier
WOLF, EEL = "wolf head", "eel arms"


def test_a_stack_is_entered_from_the_keyboard_and_undone(qtbot, screen, enter, snapshot):
    assert QApplication.focusWidget() is screen.entry
    enter(screen.entry, "3 wolf h")
    enter(screen.entry, "eel a")
    qtbot.keyClicks(screen.entry, "++-")
    enter(screen.entry, "wolf h -1")
    assert snapshot().owned == {WOLF: 2, EEL: 2}
    assert (screen.last.text(), screen.totals.text()) == (
        "-1 Wolf Head: you own 2",
        "4 cards, 2 names",
    )
    qtbot.keyClick(screen.entry, Key.Key_Z, CTRL)
    assert snapshot().owned[WOLF] == 3


def test_new_copies_get_the_chosen_printing_and_extras(library, catalog, screen, enter, snapshot):
    wolf = catalog.find(WOLF)
    printings = Printing("Core", "1"), Printing("Moon", "9")
    library.cards.save(GAME, [wolf._replace(name="Dire Head", sample=False, printings=printings)])
    screen.defaults.set.setCurrentText("Moon")
    for field, typed in zip(screen.defaults.fields.values(), ("foil", "nm", "Tin"), strict=True):
        field.setEditText(typed)
    enter(screen.entry, "2 dire h")
    assert snapshot().records["dire head"] == (
        OwnedCopies("Dire Head", 2, "Moon", "9", "Foil", "Near Mint", "Tin"),
    )
    assert [(record.set, record.copies) for record in screen.detail.records.items] == [
        ("Moon", 2),
        ("Core", 0),
    ]


def test_a_long_list_catches_up_after_a_pause(qtbot, monkeypatch, screen, enter):
    monkeypatch.setattr(screen_module, "LONG_LIST", 0)
    screen.open(screen.owned)
    screen.entry.setFocus()
    enter(screen.entry, "wolf h")
    assert not screen.owned.rows.items
    qtbot.waitUntil(lambda: len(screen.owned.rows.items) == 1)


def test_the_binder_dims_counts_and_filters(qtbot, screen, catalog, snapshot, pick):
    browser = screen.binder.browser
    browser.search.setText('!"Wolf Head"')
    screen.open(screen.binder)
    assert browser.view.marks(catalog.find(WOLF)).dimmed
    qtbot.keyClicks(browser.view, "2+")
    assert browser.view.marks(catalog.find(WOLF))[:3] == (3, "", False)
    browser.menu_wanted.emit([catalog.find(EEL)], QPoint(9, 9))
    pick("Wish for a full playset")
    assert snapshot().wished(EEL) == 3
    browser.clear()
    browser.chips.buttons["Owned"].click()
    assert [card.name for card in browser.cards] == ["Wolf Head"]


def test_some_copies_become_foils_in_a_box(qtbot, screen, own, shown, table):
    own(3, "Wolf Head")
    screen.open(screen.owned)
    qtbot.keyClick(screen.owned.rows, Key.Key_Return)
    dialog = shown(CopiesDialog)
    dialog.copies.setValue(1)
    dialog.fields["finish"].setEditText("Foil")
    dialog.fields["box"].setEditText("<b>Tin")
    dialog.note.setText("signed")
    dialog.main.click()
    assert [row[2:] for row in table(screen.owned.rows)] == [
        ["", "", "", "", "2"],
        ["Foil", "", "<b>Tin", "signed", "1"],
    ]
    screen.owned.search.setText("wolf tin")
    assert screen.owned.summary.text() == "1 card"


def test_records_are_counted_sorted_and_moved_to_a_box(qtbot, screen, own, shown, snapshot):
    own(3, "Wolf Head"), own(1, "Eel Arms")
    screen.open(screen.owned)
    rows = screen.owned.rows
    qtbot.keyClicks(rows, "5-")
    rows.header.sectionClicked.emit(6)
    assert [(record.name, record.copies) for record in rows.items] == [
        ("Wolf Head", 3),
        ("Eel Arms", 4),
    ]
    qtbot.keyClick(rows, Key.Key_A, CTRL)
    qtbot.keyClick(rows, Key.Key_Return)
    shown(Dialog).findChild(QLineEdit).setText("Attic")
    shown(Dialog).main.click()
    assert snapshot().boxes(WOLF) == snapshot().boxes(EEL) == ["Attic"]
    qtbot.keyClick(rows, Key.Key_A, CTRL)
    qtbot.keyClick(rows, Key.Key_Delete)
    assert not snapshot().tracked


def test_the_pane_of_one_card_counts_and_wishes(qtbot, screen, snapshot):
    screen.detail.show_card("Wolf Head")
    records = screen.detail.records
    for _ in range(2):
        qtbot.mouseClick(
            records.viewport(), Qt.MouseButton.LeftButton, pos=records.step_button(0, 1).center()
        )
    screen.detail.wish.stepUp()
    assert (snapshot().owned, snapshot().wished(WOLF)) == ({WOLF: 2}, 1)
    assert screen.detail.figures.text() == "2 owned, 2 free"


def test_a_misspelt_name_is_mended(screen, own, pick, snapshot):
    own(2, "Wlof Head"), own(1, "Wolf Head")
    screen.open(screen.owned)
    screen.owned.unknown.click()
    screen.owned.rows.menu_wanted.emit(screen.owned.rows.items, QPoint(9, 9))
    pick("It is Wolf Head")
    assert snapshot().owned == {WOLF: 3}
    assert [record.copies for record in screen.owned.rows.items] == [3]


def test_a_whole_deck_and_a_whole_set_are_one_step_each(
    library, catalog, screen, shown, snapshot, settle
):
    screen.whole_button.click()
    dialog = shown(AddWhole)
    dialog.source.setCurrentText("Deck: Shell Garden")
    dialog.built.setChecked(True)
    dialog.main.click()
    settle()
    deck = library.decks.find(GAME, "Shell Garden")
    assert (deck.built, snapshot().size, sum(snapshot().free.values())) == (True, deck.size, 0)
    library.database.undo()
    assert not snapshot().tracked and not library.decks.get(deck.id).built
    screen.whole_button.click()
    dialog = shown(AddWhole)
    dialog.source.setCurrentText("Set: Samples")
    dialog.times.setValue(2)
    dialog.main.click()
    settle()
    assert snapshot().owned == dict.fromkeys(catalog.keys, 2)


def test_completion_leads_to_the_binder(qtbot, catalog, screen, own, settle):
    own(3, "Wolf Head"), own(1, "Hammerhead")
    screen.open(screen.completion)
    settle()
    rows = screen.completion.rows
    heads = next(part for part in rows.items if part.name == "Head")
    assert heads[2:] == (sum(card.type == "Head" for card in catalog), 2, 1)
    rows.grab()
    rows.go_to(rows.items.index(heads))
    qtbot.keyClick(rows, Key.Key_Return)
    assert screen.page is screen.binder
    assert {card.type for card in screen.binder.browser.cards} == {"Head"}


def test_spares_are_listed_and_copied(screen, own, table):
    own(5, "Wolf Head", box="Tin"), own(3, "Eel Arms")
    screen.open(screen.spares)
    assert table(screen.spares.rows) == [["Wolf Head", "2", "5", "5", "Tin"]]
    screen.spares.keep.setValue(1)
    screen.spares.sharing.copy.click()
    assert QApplication.clipboard().text() == "2 Eel Arms\n4 Wolf Head\n"


def test_a_wish_goes_when_the_card_is_entered(screen, enter, table):
    screen.open(screen.wishes)
    enter(screen.wishes.entry, "2 eel a")
    enter(screen.entry, "eel a")
    assert table(screen.wishes.rows) == [["Eel Arms", "1", "1", "1"]]
    enter(screen.entry, "eel a")
    assert table(screen.wishes.rows) == []


def test_an_import_is_previewed_and_undone(
    workspace, screen, own, snapshot, tmp_path, shown, choose, settle
):
    own(1, "Eel Arms")
    (tmp_path / "in.csv").write_text("Qty;Name\n2;wolf head\n1;Wlof Head\n4;Zzyzx\n")
    screen.import_button.click()
    choose(tmp_path / "in.csv")
    dialog = shown(ImportDialog)
    assert dialog.rows.texts(dialog.rows.items[0])[3] == "Unknown: did you mean Wolf Head? (Row 3)"
    assert snapshot().owned == {EEL: 1}
    dialog.main.click()
    settle()
    assert snapshot().owned == {EEL: 1, WOLF: 2, "wlof head": 1, "zzyzx": 4}
    workspace.undo()
    assert snapshot().owned == {EEL: 1}


def test_a_paste_can_replace_the_collection(qtbot, screen, own, snapshot, shown, settle):
    own(5, "Eel Arms")
    QApplication.clipboard().setText("2 Wolf Head\n1 Wlof Head\n")
    qtbot.keyClick(screen.entry, Key.Key_V, CTRL)
    settle()
    dialog = shown(ImportDialog)
    dialog.replace.click()
    dialog.use_suggestions.click()
    assert not dialog.main.isEnabled()
    settle()
    assert dialog.summary.text() == "You will own 3 cards: 3 added, 5 removed."
    dialog.main.click()
    settle()
    assert snapshot().owned == {WOLF: 3}


def test_a_bad_file_cannot_be_imported(screen, tmp_path, shown, settle):
    (tmp_path / "in.csv").write_text("Count,Name\nmany,Wolf Head\n")
    screen.import_files([tmp_path / "in.csv"])
    settle()
    dialog = shown(ImportDialog)
    assert dialog.problem.text().endswith(
        'Row 2: the count must be a whole number, not "many". Use digits alone.'
    )
    assert not dialog.main.isEnabled()


def test_the_collection_is_exported(screen, own, tmp_path, pick, choose):
    own(2, "Yeti Head", box="Tin")
    screen.export_button.click()
    pick("As CSV")
    choose(tmp_path / "out.csv")
    assert (tmp_path / "out.csv").read_text().splitlines()[1] == "2,Yeti Head,,,,,Tin,"


def test_building_one_deck_takes_cards_from_another(qtbot, screen, own, new_deck, table):
    own(4, "Wolf Head")
    new_deck("A", {"Wolf Head": 3}), new_deck("B", {"Wolf Head": 3})
    page = screen.decks
    screen.open(page)
    page.buildable.click()
    assert [each.name for each in page.rows.items] == ["A", "B"]
    page.buildable.click()
    qtbot.keyClick(page.rows, Key.Key_Space)
    assert [row[2] for row in table(page.rows)[:2]] == ["Built", "2 in built decks"]
    qtbot.keyClick(page.rows, Key.Key_Down)
    assert table(page.missing.rows) == [["Wolf Head", "3", "2", "A (3)"]]
    qtbot.keyClick(page.rows, Key.Key_Up, Qt.KeyboardModifier.ShiftModifier)
    assert table(page.missing.rows) == [["Wolf Head", "6", "2", "You own 4"]]


def test_what_is_missing_is_exported_and_wished_for(
    workspace, own, new_deck, snapshot, shown, pick, choose, tmp_path
):
    own(3, "Wolf Head")
    new_deck("A", {"Wolf Head": 3}, built=True)
    deck_actions.show_missing(workspace, new_deck("B", {"Wolf Head": 2, "Eel Arms": 1}))
    view = shown(MissingDialog).view
    view.sharing.export.click()
    pick("As text")
    choose(tmp_path / "missing.txt")
    assert (tmp_path / "missing.txt").read_text() == "1 Eel Arms\n2 Wolf Head\n"
    view.take_apart.click()
    view.wish.click(), view.wish.click()
    assert {key: entry.count for key, entry in snapshot().wishes().items()} == {EEL: 1}


def test_someone_without_a_collection_is_not_warned(workspace, screen, new_deck, table):
    deck_actions.toggle_built(workspace, new_deck("A", {"Wolf Head": 3}))
    assert workspace.message.text == "A is built: it holds its cards."
    screen.open(screen.decks)
    assert {row[2] for row in table(screen.decks.rows)} == {"Built", "Not built"}


def test_it_fits_a_small_window_after_a_large_one(library, catalog, window, screen, own):
    reprint = catalog.find(WOLF)._replace(sample=False, printings=(Printing("Long " * 30, "1"),))
    library.cards.save(GAME, [reprint])
    for box in range(9):
        own(1, "Wolf Head", box=f"{box} " + "long " * 30)
    screen.detail.show_card("Wolf Head")
    window.resize(1920, 1080)
    for page in screen.pages:
        screen.open(page)
        QApplication.processEvents()
        assert window.minimumSizeHint().boundedTo(QSize(1280, 720)) == window.minimumSizeHint()


def test_it_reopens_as_it_was_left(window, screen, open_window):
    screen.open(screen.spares)
    screen.spares.keep.setValue(1)
    window.close()
    again = open_window().workspace.show("collection")
    assert (again.page.title, again.spares.keep.value()) == ("To trade", 1)
