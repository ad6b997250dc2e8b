from pathlib import Path

import pytest
from PIL import Image
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QImage
from PySide6.QtWidgets import QApplication

from deckbuilder.ui.screens.editor.folder import FolderDialog
from tests.ui.conftest import drag_point

COLORS = {"red": (255, 0, 0), "lime": (0, 255, 0), "blue": (0, 0, 255)}


@pytest.fixture
def picture(tmp_path):
    def picture(name, color="red", size=(50, 70)):
        (path := tmp_path / "photos" / name).parent.mkdir(exist_ok=True)
        Image.new("RGB", size, color).save(path)
        return path

    return picture


@pytest.fixture
def shown(workspace):
    """A card's picture, as its color and whether it is the whole face."""

    def shown(name):
        printing = workspace.catalog.find(name).printings[0]
        if not printing.image:
            return None
        assert Path(printing.image).parent == workspace.library.pictures.folder
        with Image.open(printing.image) as image:
            pixel = tuple(255 * (part > 127) for part in image.getpixel((3, 3)))
        return next(color for color in COLORS if COLORS[color] == pixel), printing.full_face

    return shown


def drop(widget, path, at=None):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    rest = Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    at = at or QPoint(600, 300)
    QApplication.sendEvent(widget, QDragEnterEvent(drag_point(at), *rest))
    QApplication.sendEvent(widget, QDropEvent(QPointF(at), *rest))


def test_a_dropped_picture_goes_on_the_open_card_and_outlives_undo(
    box, editor, window, picture, shown, settle
):
    editor.edit("Zap")
    editor.form.update_with(text="Typed, not saved.")
    drop(window, path := picture("a.png"))
    settle()
    path.unlink()
    assert shown("Zap") == ("red", True) and editor.form.text.text() == "Typed, not saved."
    editor.pictures.use.activated.emit(0)
    editor.pictures.turn.click()
    settle()
    with Image.open(editor.pictures.preview.card.printings[0].image) as image:
        assert image.size == (70, 50)
    editor.pictures.remove.click()
    assert shown("Zap") is None
    editor.workspace.undo()
    assert shown("Zap") == ("red", False)


def test_a_picture_dropped_on_a_row_goes_on_that_card(box, editor, picture, shown, settle):
    view = editor.cards.view
    drop(view.viewport(), picture("a.jpg", "blue", (90, 50)), view.rect_of(1).center())
    settle()
    assert (shown("Fizz"), shown("Pop")) == (None, ("blue", False))


def test_a_picture_follows_a_new_card_that_was_saved_before_it_arrived(
    box, editor, picture, shown, settle
):
    editor.form.update_with(name="Quick", vp="1")
    editor.pictures.put(picture("a.png"))
    editor.save()
    settle()
    assert shown("Quick") == ("red", True) and not editor.form.values()["image"]


def test_a_pasted_picture_goes_on_a_new_card(box, editor, keys, shown, settle):
    image = QImage(40, 40, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.blue)
    QApplication.clipboard().setImage(image)
    keys("Pasted", "<Ctrl+V>")
    QApplication.clipboard().clear()
    settle()
    keys("\n1 \n")
    assert shown("Pasted") == ("blue", False)


def test_a_file_that_is_no_picture_is_refused_at_once(editor, window, workspace, tmp_path):
    editor.edit("Zap")
    (tmp_path / "photo.heic").write_bytes(b"\0\0\0\x18ftypheic")
    drop(window, tmp_path / "photo.heic")
    assert workspace.message.error and "save it as JPEG" in workspace.message.text


def test_a_folder_is_matched_shown_and_added_as_one_step(
    box, window, workspace, picture, shown, settle, shown_dialog
):
    picture("zap.png")
    picture("002.jpg", "blue", (90, 50))
    picture("Fizz.png").write_text("damaged")
    drop(window, picture("holiday.png").parent)
    settle()
    dialog = shown_dialog()
    settle()
    assert dialog.summary.text() == "3 of 4 pictures matched" and shown("Zap") is None
    dialog.main.click()
    settle()
    assert [shown(name) for name in ("Zap", "Pop", "Fizz")] == [
        ("red", True),
        ("blue", False),
        None,
    ]
    assert "Added 2 pictures. Left out 1: Fizz.png" in workspace.message.text
    workspace.undo()
    assert shown("Zap") is shown("Pop") is None


def test_photos_go_to_a_sets_cards_in_order(box, window, picture, shown, settle, shown_dialog):
    paths = [picture(f"IMG_{9 + at}.jpg", color) for at, color in enumerate(COLORS)]
    FolderDialog(window.workspace, [paths[0].parent]).open()
    dialog = shown_dialog()
    dialog.in_order.click()
    settle()
    dialog.main.click()
    settle()
    assert [shown(name)[0] for name in ("Zap", "Pop", "Fizz")] == list(COLORS)
