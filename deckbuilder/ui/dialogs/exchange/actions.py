"""Starts an import of files or pasted text."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QDialog

from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.collection import OwnedCopies
from deckbuilder.errors import UserError
from deckbuilder.formats import (
    card_list,
    collection,
    decks,
    files,
    recognise,
    sheets,
)
from deckbuilder.formats.deck_list import ParsedDeck
from deckbuilder.formats.recognise import FileKind
from deckbuilder.photos import files as photo_files
from deckbuilder.photos.files import is_photo
from deckbuilder.progress import Progress
from deckbuilder.ui.dialogs import choosers
from deckbuilder.ui.dialogs.collection.importing import ImportDialog
from deckbuilder.ui.dialogs.exchange import deck_import
from deckbuilder.ui.dialogs.exchange.card_import import CardImport
from deckbuilder.ui.dialogs.exchange.plan_dialog import ArchiveImport
from deckbuilder.ui.dialogs.photos.actions import review_photos, with_pages
from deckbuilder.ui.navigation import Destination
from deckbuilder.ui.workspace import Workspace

if TYPE_CHECKING:
    from deckbuilder.photos.scanning import Page

SUFFIXES = [each.suffix for each in decks.FORMATS.values() if each.read]
SUFFIXES += [".dec", ".csv", ".tsv", ".xlsx", ".xls", ".ods", ".zip"]
SUFFIXES += photo_files.SUFFIXES
IMPORTS = {"Lists, sets and photos": " ".join(f"*{each}" for each in SUFFIXES), "All files": "*"}

# What is left to do on the main thread once a list is read. It gives the dialog that asks, if any.
NextStep = Callable[[], QDialog | None]
Reader = Callable[[Catalog, Progress], NextStep]


def import_files(workspace: Workspace, paths: Sequence[Path] = ()) -> None:
    """Each file in turn, whatever kind it is. With no paths, the user picks some."""
    if not paths:
        chosen = partial(import_files, workspace)
        choosers.choose_files(workspace, choosers.window(workspace), "Import", IMPORTS, chosen)
        return
    lists = [path for path in paths if not is_photo(path)]
    sources: list[tuple[str, Reader]] = [
        (path.name, partial(_read_file, workspace, path)) for path in lists
    ]
    if photos := [path for path in paths if is_photo(path)]:
        sources.append(("", lambda *_: partial(import_photos, workspace, photos)))
    _in_turn(workspace, sources, [])


def import_photos(
    workspace: Workspace, paths: Sequence[Path], like: OwnedCopies | None = None
) -> None:
    """New cards on the Cards screen; elsewhere a deck or, with `like`, copies to own."""

    def count(pages: "list[Page]", notes: list[str]) -> None:
        from deckbuilder.ui.dialogs.exchange.photo_import import PhotoImport  # it brings OpenCV

        PhotoImport(workspace, pages, notes, like).open()

    if workspace.showing == Destination.EDITOR:
        review_photos(workspace, paths)
    else:
        with_pages(workspace, paths, count)


def import_text(workspace: Workspace, text: str) -> None:
    _in_turn(workspace, [("", partial(_read_text, workspace, text))], [])


def _in_turn(workspace: Workspace, sources: list[tuple[str, Reader]], errors: list[str]) -> None:
    """A bad file does not stop the others. Its error is shown last, where it stays in view."""
    if not sources:
        if errors:
            workspace.say(" ".join(errors[:3]), error=True)
        return
    (name, read), catalog = sources[0], workspace.catalog
    go_on = partial(_in_turn, workspace, sources[1:], errors)

    def failed(error: Exception) -> None:
        if not isinstance(error, UserError):
            raise error
        errors.append(str(error) if name in str(error) else f"{name}: {error}")
        go_on()

    def read_done(next_step: NextStep) -> None:
        if workspace.game is not catalog.game:
            return
        if dialog := next_step():
            dialog.finished.connect(lambda: QTimer.singleShot(0, workspace, go_on))
            dialog.open()
        else:
            go_on()

    workspace.jobs.start(
        f"Reading {name or 'the list'}", lambda job: read(catalog, job.progress), read_done, failed
    )


def _read_file(workspace: Workspace, path: Path, catalog: Catalog, progress: Progress) -> NextStep:
    match FileKind.DECK if decks.is_json_file(path) else recognise.of_file(path, catalog):
        case FileKind.DECK:
            return _deck(workspace, decks.read_file(path, catalog), catalog, progress)
        case FileKind.CARDS:
            tables = card_list.read(path, catalog.game)
            return partial(CardImport, workspace, path.name, tables, (path.parent,))
        case FileKind.COLLECTION:
            return _owned(workspace, path.name, collection.read(path, catalog, progress))
        case FileKind.ARCHIVE:
            return partial(ArchiveImport, workspace, path)


def _read_text(workspace: Workspace, text: str, catalog: Catalog, progress: Progress) -> NextStep:
    files.check_length(text)
    kind = recognise.of_text(text, catalog)
    if kind is FileKind.COLLECTION:
        return _owned(workspace, "The pasted list", collection.read_text(text, catalog, progress))
    if kind is FileKind.CARDS:
        table = sheets.parse(text, card_list.synonyms(catalog.game))
        return partial(CardImport, workspace, "Pasted rows", [table])
    return _deck(workspace, decks.read(text, catalog), catalog, progress)


def _owned(workspace: Workspace, source: str, parsed: collection.ParsedCollection) -> NextStep:
    return partial(ImportDialog, workspace, source, lambda _: parsed)


def _deck(
    workspace: Workspace, parsed: ParsedDeck, catalog: Catalog, progress: Progress
) -> NextStep:
    """A list that was understood to the last line, and changes no stored card, needs no dialog."""
    unknown, carried = parsed.unknown(catalog), parsed.carried
    differing = [each.carried.key for each in carried.conflicts(catalog)]
    # Pictures are copied here, off the main thread.
    carried = carried.with_stored_pictures(
        workspace.library, [*carried.missing(catalog), *differing], progress
    )
    if unknown or differing or parsed.notes or not parsed.deck.size:
        return partial(deck_import.DeckImport, workspace, parsed, unknown, carried)
    return partial(deck_import.save, workspace, parsed.deck, carried)
