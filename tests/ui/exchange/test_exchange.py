"""Lists in and out of the real window."""

import pytest
from PIL import Image
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication, QFileDialog

from deckbuilder.cards.card import Printing
from deckbuilder.cards.catalog import Catalog
from deckbuilder.formats import card_list, decks, set_archive
from deckbuilder.formats.carried_cards import CarriedCards
from deckbuilder.ui import deck_actions
from deckbuilder.ui.dialogs.collection.importing import ImportDialog
from deckbuilder.ui.dialogs.exchange import actions
from deckbuilder.ui.dialogs.exchange.card_export import CardExport
from deckbuilder.ui.dialogs.exchange.card_import import CardImport
from deckbuilder.ui.dialogs.exchange.conflict_view import ConflictView
from deckbuilder.ui.dialogs.exchange.deck_export import DeckExport
from deckbuilder.ui.dialogs.exchange.deck_import import DeckImport
from deckbuilder.ui.dialogs.exchange.plan_dialog import ArchiveImport
from deckbuilder.ui.widgets.preview import CardPreview

LEFT = Qt.MouseButton.LeftButton
CARDS = "Name,Type,Color,VP\nMoth Dust,Experiment,Red,2\n"


@pytest.fixture
def shown(window, qtbot):
    """Waits for a dialog of this class to be open, and gives it."""

    def shown(kind):
        def visible():
            return [each for each in window.findChildren(kind) if each.isVisible()]

        qtbot.waitUntil(lambda: bool(visible()))
        return visible()[0]

    return shown


@pytest.fixture
def settle(workspace, qtbot):
    return lambda: qtbot.waitUntil(lambda: not workspace.jobs.running, timeout=20_000)


@pytest.fixture
def save_as(shown, settle):
    def save_as(path):
        chooser = shown(QFileDialog)
        chooser.focusWidget().setText(str(path))
        chooser.accept()
        settle()

    return save_as


@pytest.fixture
def starter(workspace):
    return workspace.library.decks.find(workspace.game, "Shell Garden")


def drop(window, *paths):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
    keys = Qt.KeyboardModifier.NoModifier
    window.dropEvent(QDropEvent(QPointF(9, 9), Qt.DropAction.CopyAction, data, LEFT, keys))


def pick(dialog, key):
    dialog.formats.setCurrentRow(list(decks.FORMATS).index(key))


def test_a_copied_deck_pastes_back_with_no_question(workspace, starter, settle):
    deck_actions.copy_list(workspace, starter)
    actions.import_text(workspace, QApplication.clipboard().text())
    settle()
    assert (workspace.deck.name, workspace.deck.cards) == ("Shell Garden (2)", starter.cards)
    workspace.message.offer[1]()
    assert workspace.library.decks.find(workspace.game, "Shell Garden (2)") is None


def test_a_suggestion_is_accepted_in_one_click_and_the_rest_is_kept(workspace, shown, qtbot):
    actions.import_text(workspace, "2 Wlof Head\n2 Wolf Head\n1 <b>Qqq</b>")
    dialog = shown(DeckImport)
    [use] = dialog.suggestions.values()
    qtbot.mouseClick(use, LEFT)
    qtbot.keyClicks(dialog.name, "Pack")
    qtbot.keyClick(dialog.name, Qt.Key.Key_Return)
    counts = {entry.name: entry.count for entry in workspace.deck.cards.values()}
    assert (workspace.deck.name, counts) == ("Pack", {"Wolf Head": 4, "<b>Qqq</b>": 1})
    assert "not legal" in workspace.message.text


def test_cancel_imports_nothing(workspace, shown):
    actions.import_text(workspace, "see you on Friday")
    shown(DeckImport).reject()
    assert workspace.library.database.undo_label is None


def test_dropped_files_come_in_turn_and_a_bad_one_stops_none(
    window, workspace, shown, qtbot, tmp_path
):
    texts = {"bad.json": "{", "box.csv": CARDS, "Dusty.txt": "3 moth dust"}
    for name, text in texts.items():
        (tmp_path / name).write_text(text)
    drop(window, *(tmp_path / name for name in texts))
    dialog = shown(CardImport)
    qtbot.waitUntil(dialog.main.isEnabled)
    qtbot.mouseClick(dialog.main, LEFT)
    qtbot.waitUntil(lambda: workspace.message.error)
    assert workspace.message.text.startswith("bad.json: The JSON cannot be read")
    assert (workspace.deck.name, workspace.deck.entries["moth dust"].name) == ("Dusty", "Moth Dust")


def test_a_column_match_is_corrected_and_bad_rows_are_left_out(workspace, shown, settle, qtbot):
    rows = "Name\tType\tFarbe\tVP\nMoth Dust\tExperiment\tRed\t2\nBat Dust\tExperiment\tRed\tx"
    actions.import_text(workspace, rows)
    dialog = shown(CardImport)
    settle()
    assert (dialog.summary.text(), dialog.main.isEnabled()) == ("2 rows: 2 refused", False)
    qtbot.keyClicks(dialog.matches["color"], "F")
    settle()
    model = dialog.steps.model()
    first = [model.index(0, place).data() for place in range(4)]
    assert first[:3] == ["Row 3", "Bat Dust", "Refused"] and "Voltage Points" in first[3]
    assert dialog.main.text() == "Import 1 card, leave out 1 row"
    qtbot.mouseClick(dialog.main, LEFT)
    settle()
    assert workspace.catalog.find("Moth Dust") and not workspace.catalog.find("Bat Dust")
    workspace.undo()
    assert not workspace.catalog.find("Moth Dust")


def test_rows_without_a_header_are_taken_in_the_template_s_order(workspace, shown, settle):
    actions.import_text(workspace, "Moth Head\tHead\tRed\t3\t2\t6")
    dialog = shown(CardImport)
    settle()
    assert dialog.steps.model().index(0, 3).data() == "Red Head, VP 3, Cost 2, Bonus 6"


@pytest.mark.parametrize("key", [key for key, form in decks.FORMATS.items() if form.text])
def test_what_is_previewed_is_saved(key, workspace, starter, shown, save_as, qtbot, tmp_path):
    deck_actions.export(workspace, starter)
    dialog = shown(DeckExport)
    pick(dialog, key)
    preview = dialog.text.toPlainText()
    qtbot.mouseClick(dialog.main, LEFT)
    save_as(tmp_path / "out")
    assert (tmp_path / f"out{decks.FORMATS[key].suffix}").read_text("utf-8-sig") == preview
    deck_actions.export(workspace, starter)
    assert shown(DeckExport).format.key == key


@pytest.fixture
def friends_deck(catalog, tmp_path):
    """A file with one new card, and two whose names are samples here."""
    wolf, eel = catalog.find("Wolf Head"), catalog.find("Eel Arms")
    cards = [
        wolf._replace(text="Draw a card."),
        eel._replace(color="Black"),
        wolf._replace(name="Moth"),
    ]
    own = {card.key: card._replace(sample=False, printings=()) for card in cards}
    deck = catalog.game.new_deck("Gift").with_counts({card.name: 2 for card in cards})
    return decks.write("json", deck, Catalog(catalog.game, own), tmp_path / "gift.json")


def test_cards_that_differ_are_shown_and_chosen(workspace, catalog, friends_deck, shown, qtbot):
    actions.import_files(workspace, friends_deck)
    dialog = shown(DeckImport)
    view = dialog.conflicts
    view.names.setCurrentRow(1)
    texts = [face.card.text for face in view.findChildren(CardPreview)]
    assert texts == [catalog.find("Wolf Head").text, "Draw a card."]
    view.take.click()
    qtbot.mouseClick(dialog.main, LEFT)
    find = workspace.catalog.find
    assert find("Moth") and find("Eel Arms").sample and find("Wolf Head").text == "Draw a card."
    assert "Added 1 card to your library. Replaced 1 card." in workspace.message.text
    workspace.undo()
    assert list(workspace.catalog) == list(catalog)


def test_several_selected_decks_are_exported_and_no_command_takes_just_one(
    workspace, shown, save_as, user, tmp_path
):
    screen = workspace.show("decks")
    screen.gallery.setFocus()
    user.press("Shift+Right")
    names = [deck.name for deck in screen.gallery.selected()]
    enabled = {each.title for each in screen.commands() if each.menu == "Deck" and each.enabled()}
    assert enabled == {
        *("Open in the builder", "Export…", "Delete", "What is missing…"),
        *("Compare the two decks", "Pool for a party"),
    }
    user.press("Ctrl+E")
    dialog = shown(DeckExport)
    pick(dialog, "json")
    user.click(dialog.main)
    (tmp_path / "out").mkdir()
    save_as(tmp_path / "out")
    assert sorted(path.stem for path in (tmp_path / "out").iterdir()) == names
    assert workspace.message.text.startswith("Saved 2 decks")


def test_a_code_is_copied(workspace, starter, shown, qtbot):
    deck_actions.export(workspace, starter)
    dialog = shown(DeckExport)
    pick(dialog, "code")
    qtbot.mouseClick(dialog.copy, LEFT)
    assert decks.read(QApplication.clipboard().text(), workspace.catalog).deck.size == 50


def test_a_failed_save_is_shown_in_the_dialog(workspace, starter, shown, settle, tmp_path):
    deck_actions.export(workspace, starter)
    dialog = shown(DeckExport)
    dialog.save(tmp_path / "missing" / "deck.txt")
    settle()
    assert "cannot be written" in dialog.problem.text() and dialog.main.isEnabled()


def test_one_s_own_cards_are_exported(workspace, catalog, shown, save_as, qtbot, tmp_path):
    own = catalog.cards[0]._replace(name="Moth", sample=False)
    workspace.library.cards.save(workspace.game, [own])
    deck_actions.export_cards(workspace)
    dialog = shown(CardExport)
    qtbot.keyClicks(dialog.which, "My")
    qtbot.mouseClick(dialog.main, LEFT)
    save_as(tmp_path / "mine.xlsx")
    [table] = card_list.read(tmp_path / "mine.xlsx", workspace.game)
    assert [record.cells()["name"] for record in table.records()] == ["Moth"]


def test_the_picture_is_previewed_and_copied(workspace, shown, settle, qtbot):
    deck_actions.export(workspace, workspace.game.new_deck("Pack").with_count("Wolf Head", 3))
    dialog = shown(DeckExport)
    pick(dialog, "png")
    settle()
    size = dialog.picture.image.size()
    qtbot.mouseClick(dialog.copy, LEFT)
    assert QApplication.clipboard().image().size() == size and size.width() > 500
    QApplication.clipboard().clear()


def test_a_cockatrice_deck_can_bring_its_cards(workspace, shown, settle, tmp_path):
    deck_actions.export(workspace, workspace.game.new_deck("Pack").with_count("Wolf Head", 3))
    dialog = shown(DeckExport)
    pick(dialog, "cod")
    dialog.with_set.setChecked(True)
    dialog.save(tmp_path / "Pack.cod")
    settle()
    assert "<name>Wolf Head</name>" in (tmp_path / "Pack cards.xml").read_text("utf-8")
    assert (tmp_path / "Pack cards pictures" / "Wolf Head.jpg").exists()


def test_a_dropped_archive_is_previewed_and_imported(
    window, workspace, catalog, shown, settle, qtbot, tmp_path
):
    moth = catalog.cards[0]._replace(name="Moth", sample=False, printings=())
    set_archive.write(tmp_path / "set.zip", workspace.library, workspace.game, [moth])
    drop(window, tmp_path / "set.zip")
    dialog = shown(ArchiveImport)
    settle()
    assert dialog.summary.text() == "1 row: 1 to add"
    qtbot.mouseClick(dialog.main, LEFT)
    settle()
    assert workspace.catalog.find("Moth").numbers == moth.numbers


def test_a_damaged_archive_says_so(window, shown, settle, tmp_path):
    (tmp_path / "set.zip").write_text("half a download")
    drop(window, tmp_path / "set.zip")
    dialog = shown(ArchiveImport)
    settle()
    assert "damaged" in dialog.problem.text() and not dialog.main.isEnabled()


def test_a_collection_is_imported_as_one_from_any_screen(workspace, shown, settle, qtbot, tmp_path):
    (tmp_path / "My collection.csv").write_text("Qty,Name\n7,Wolf Head")
    actions.import_files(workspace, [tmp_path / "My collection.csv"])
    dialog = shown(ImportDialog)
    qtbot.waitUntil(dialog.main.isEnabled)
    qtbot.mouseClick(dialog.main, LEFT)
    settle()
    assert workspace.collection.owned == {"wolf head": 7}


def test_a_whole_face_picture_hides_no_difference(catalog, tmp_path, qtbot):
    Image.new("RGB", (50, 70), "purple").save(tmp_path / "face.png")
    mine, face = (
        catalog.find("Wolf Head"),
        Printing(image=str(tmp_path / "face.png"), full_face=True),
    )
    theirs = mine._replace(text="Howl.", effect="", printings=(face,))
    view = ConflictView(catalog.game, CarriedCards({mine.key: theirs}).conflicts(catalog))
    qtbot.addWidget(view)
    assert all(box.isVisibleTo(view) for box in view.values)
    assert mine.text in view.values[0].toPlainText()
    assert view.values[1].toPlainText() == "Red Head, VP 3, Cost 2, Bonus 6\nHowl."


def test_an_import_gives_the_size_and_the_name_once(workspace, shown):
    actions.import_text(workspace, "79 Wolf Head\n1 Moth")
    dialog = shown(DeckImport)
    assert dialog.summary.text().startswith("80 cards. One-on-One takes at most 70 cards.")
    dialog.main.click()
    assert workspace.message.text.startswith(
        "Imported Untitled deck: 80 cards. It is not legal yet. One"
    )
