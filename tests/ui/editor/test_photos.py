"""Photos in the window: the review of new cards, and a pile or a deck of known ones."""

from pathlib import Path

import pytest
from PIL import Image
from PySide6.QtCore import QEvent, QMimeData, Qt, QUrl
from PySide6.QtGui import QImage, QKeyEvent
from PySide6.QtWidgets import QApplication

from deckbuilder.cards.columns import card_row
from deckbuilder.cards.registry import GAMES
from tests.photos import drawing, layouts
from tests.photos.box import BADGER, GAME, HERON, OTTER, enter, scanned

PATIENCE = 120_000
GPS = 0x8825


def files(*paths):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
    return data


@pytest.fixture
def rest(user, qtbot):
    """Waits until nothing is being read, and gives the dialog that is open."""

    def rest(window):
        qtbot.waitUntil(lambda: not window.workspace.jobs.running, timeout=PATIENCE)
        if dialog := user.dialog:
            dialog.activateWindow()
            qtbot.waitUntil(dialog.isActiveWindow)
        return dialog

    return rest


def correct(dialog, card, game=GAME):
    row = card_row(game, card)
    dialog.form.update_with(**{key: str(cell) for key, cell in row.items() if cell is not None})


def own_names(workspace):
    return [card.name for card in workspace.catalog if not card.sample]


def test_new_cards_are_checked_counted_taken_back_and_resumed(
    editor, window, open_window, library, user, rest, tmp_path
):
    notes = Image.Exif()
    notes.get_ifd(GPS)[1] = "N"
    path = scanned(tmp_path / "box.jpg", BADGER, HERON, BADGER, exif=notes, quality=92)
    user.drop(window, files(path))
    dialog, workspace = rest(window), window.workspace
    form = dialog.form
    assert (form.name.text(), form.owned.text()) == ("Badger Brow", "2")
    assert "CHECK" in form.titles[form.type].text() and not own_names(workspace)

    correct(dialog, BADGER)
    held = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, Qt.KeyboardModifier(0), "", True)
    for _ in range(20):
        QApplication.sendEvent(user.focus, held)
    assert not own_names(workspace)
    user.type("\n" * len(form.stops()))
    rest(window)
    (printing,) = workspace.catalog.find("Badger Brow").printings
    assert workspace.collection.owned == {"badger brow": 2} and printing.full_face
    with Image.open(printing.image) as stored:
        assert not stored.getexif() and stored.width / stored.height == pytest.approx(5 / 7, 0.02)
    assert (form.name.text(), form.set.text()) == ("Heron Stilts", "Core")

    user.press("Ctrl+Z")
    rest(window)
    assert not own_names(workspace) and not workspace.collection.owned
    assert form.color.value == "Green"
    dialog.pane.copies.item(1).setCheckState(Qt.CheckState.Unchecked)
    user.press("Ctrl+Return")
    rest(window)
    assert workspace.collection.owned == {"badger brow": 1}
    assert "You have entered this card, and own 1" in dialog.status.text()
    user.press("Return")
    rest(window)
    form.update_with(text="Typed, and not accepted.")
    user.press("Esc")
    window.close()

    path.unlink()
    again = open_window()
    assert again.front.pictures.go_on.text() == "Go on with 1 card"
    user.click(again.front.pictures.go_on)
    dialog = rest(again)
    assert dialog.form.text.text() == "Typed, and not accepted."
    user.press("Ctrl+N")
    user.click(rest(again).leave)
    assert again.workspace.collection.owned == {"badger brow": 2}
    assert own_names(again.workspace) == ["Badger Brow"]
    assert not again.front.pictures.go_on.isVisible()


def test_pictures_with_no_print_are_outlined_and_go_to_a_set_in_order(
    box, window, workspace, user, rest, tmp_path
):
    page = Image.new("RGB", (200, 140), "red")
    page.paste("blue", (100, 0, 200, 140))
    page.resize((1500, 700)).save(tmp_path / "art.png")
    Image.new("RGB", (900, 700), "white").save(tmp_path / "blank.png")
    (tmp_path / "torn.png").write_text("damaged")
    user.drop(window, files(tmp_path / "blank.png", tmp_path / "torn.png"))
    dialog = rest(window)
    assert all(name in dialog.notes.toPlainText() for name in ("blank.png", "torn.png"))
    page.save(tmp_path / "blank.png")

    user.click(dialog.counting)
    user.click(dialog.missed)
    outlining = rest(window)
    user.click(outlining.main)
    assert "four corners" in outlining.problem.text()
    area = outlining.view.page().toRect().adjusted(2, 2, -2, -2)
    for corner in (area.topLeft(), area.bottomRight(), area.topRight(), area.bottomLeft()):
        user.click(outlining.view, corner)
    outlining.columns.setValue(2)
    user.click(outlining.main)
    for name, color in (("Zap", 0), ("Pop", 2)):
        assert rest(window).form.name.text() == name
        user.press("Return")
        with Image.open(workspace.catalog.find(name).printings[0].image) as stored:
            assert stored.getpixel((40, 60))[color] > 200
    assert (
        workspace.catalog.find("Zap").printings[0].number == "1" and not workspace.collection.owned
    )


def test_a_known_card_under_another_name_is_new_and_not_saved_unseen(
    editor, window, workspace, library, user, rest, tmp_path
):
    enter(library, BADGER)
    user.drop(window, files(scanned(tmp_path / "one.png", BADGER)))
    dialog = rest(window)
    before = dialog.pane.face.image
    user.press("Ctrl+T")
    form = rest(window).form
    assert dialog.pane.face.image != before
    for name, vp in (("Heron Stilts", None), ("badger brow", "3"), ("Badger Chin", None)):
        form.go_to(form.name)
        user.type(name)
        if popup := QApplication.activePopupWidget():
            popup.hide()
        user.press("Return")
        assert (form.known and form.values()["vp"]) == vp
    assert own_names(workspace) == ["Badger Brow"] and not workspace.collection.owned


def test_reading_is_cancelled_and_the_rest_discarded(editor, window, library, user, rest, tmp_path):
    user.drop(window, files(scanned(tmp_path / "box.pdf", BADGER)))
    user.wait_until(lambda: user.dialog is not None, timeout=PATIENCE)
    user.dialog.pause.click()
    dialog = rest(window)
    assert dialog.reading.text() == "Stopped: 1 photo to go"
    user.click(dialog.discard)
    assert not editor.pictures.left() and not own_names(window.workspace)


def test_a_pasted_card_of_the_second_game_is_read(open_window, library, user, rest, tmp_path):
    game = GAMES["ferrball"]
    sample = next(card for card in library.cards.catalog(game) if card.type == "Item")
    card = sample._replace(name="Brass Doorknob", printings=(), sample=False)
    drawing.face(card, layouts.ticket).save(tmp_path / "card.png")
    window = open_window(game)
    QApplication.clipboard().setImage(QImage(str(tmp_path / "card.png")))
    user.press("Ctrl+V")  # on the Build screen, where an unknown card is a new one
    QApplication.clipboard().clear()
    dialog = rest(window)
    assert dialog.form.name.text() == card.name
    correct(dialog, card, game)
    user.press("Ctrl+Return")
    saved = window.workspace.catalog.find(card.name)
    assert saved.numbers == card.numbers and Path(saved.printings[0].image).is_file()


def test_a_pile_goes_into_the_collection_and_its_new_card_to_the_review(
    window, workspace, library, user, rest, tmp_path
):
    enter(library, BADGER, HERON)
    workspace.show("collection").defaults.fields["box"].setEditText("Shoebox")
    user.drop(window, files(scanned(tmp_path / "pile.png", BADGER, OTTER, BADGER)))
    dialog = rest(window)
    assert [line[:2] for line in dialog.rows.items] == [("Otter Mitts", 0), ("Badger Brow", 2)]
    assert not workspace.collection.owned
    user.click(dialog.entry)
    user.type("3 heron s\n")
    user.click(dialog.main)
    assert workspace.collection.owned == {"badger brow": 2, "heron stilts": 3}
    assert workspace.collection.records["badger brow"][0].box == "Shoebox"
    review = rest(window)
    assert (review.form.name.text(), review.heading.text()) == ("Otter Mitts", "1 card to check")


def test_a_photo_of_a_deck_is_corrected_and_saved(window, workspace, library, user, rest, tmp_path):
    enter(library, BADGER)
    user.drop(window, files(scanned(tmp_path / "Burrow.png", BADGER)))
    dialog = rest(window)
    user.click(dialog.photo)
    user.press("+")
    user.click(dialog.main)
    assert workspace.deck.name == "Burrow" and workspace.deck.cards["badger brow"].count == 2
