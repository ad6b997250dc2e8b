"""The system's file dialogs. They do not block, and they remember the last folder."""

from collections.abc import Callable, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QMimeData, QStandardPaths, Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QFileDialog, QWidget

from deckbuilder.ui.workspace import Workspace

FOLDER_SETTING = "exchange/folder"


def window(workspace: Workspace) -> QWidget:
    owner = workspace.parent()
    assert isinstance(owner, QWidget)
    return owner


def local_files(data: QMimeData) -> list[Path]:
    """The files that were dropped or pasted."""
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]


def holds_picture(data: QMimeData) -> bool:
    """A picture with no file. Cells from a spreadsheet come with one too, and are not meant."""
    return data.hasImage() and not local_files(data) and "\t" not in data.text()


def given_files(workspace: Workspace, data: QMimeData) -> list[Path]:
    """As `local_files`, but a picture with no file gets one, which lasts as long as the window."""
    if not holds_picture(data):
        return local_files(data)
    folder = TemporaryDirectory()
    workspace.destroyed.connect(lambda: folder.cleanup())
    path = Path(folder.name, "Pasted picture.bmp")  # a PNG of a photo takes seconds to write
    QImage(data.imageData()).save(str(path))
    return [path]


def choose_files(
    workspace: Workspace,
    parent: QWidget,
    title: str,
    kinds: Mapping[str, str],
    chosen: Callable[[list[Path]], object],
) -> None:
    """`kinds` gives each filter's patterns by its name, as {"Decks": "*.txt *.cod"}."""
    dialog = _dialog(workspace, parent, title, chosen)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
    dialog.setNameFilters([f"{name} ({patterns})" for name, patterns in kinds.items()])
    dialog.open()


def choose_folder(
    workspace: Workspace, parent: QWidget, title: str, chosen: Callable[[list[Path]], object]
) -> None:
    dialog = _dialog(workspace, parent, title, chosen)
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.open()


def choose_target(
    workspace: Workspace, parent: QWidget, title: str, name: str, chosen: Callable[[Path], object]
) -> None:
    """Ask where to save a file, suggesting `name`, whose suffix is added if none is typed."""
    dialog = _dialog(workspace, parent, title, lambda paths: chosen(paths[0]))
    suffix = Path(name).suffix
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilter(f"{suffix[1:].upper()} files (*{suffix})")
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(name)
    dialog.open()


def _dialog(
    workspace: Workspace, parent: QWidget, title: str, chosen: Callable[[list[Path]], object]
) -> QFileDialog:
    settings = workspace.library.settings
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folders = (settings.get(FOLDER_SETTING), documents, str(Path.home()))
    dialog = QFileDialog(parent, title, next((f for f in folders if f and Path(f).is_dir()), ""))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def accepted() -> None:
        paths = [Path(name) for name in dialog.selectedFiles()]
        with workspace.guard():
            settings.set(FOLDER_SETTING, str(paths[0].parent))
        with workspace.guard():
            chosen(paths)

    dialog.accepted.connect(accepted)
    return dialog
