"""Starts on photos that were chosen, dropped or pasted. What reads them is imported late."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from deckbuilder.errors import UserError
from deckbuilder.library.picture_folder import pictures_in
from deckbuilder.photos.files import PATTERNS, is_photo
from deckbuilder.progress import watched
from deckbuilder.ui.dialogs.choosers import choose_files, window
from deckbuilder.ui.jobs import Job
from deckbuilder.ui.navigation import ReviewPhotos
from deckbuilder.ui.workspace import Workspace

if TYPE_CHECKING:
    from deckbuilder.photos.scanning import Page

MOST_FILES = 500


def choose_photos(
    workspace: Workspace, chosen: Callable[[list[Path]], object], parent: QWidget | None = None
) -> None:
    kinds = {"Photos, scans and PDFs": PATTERNS}
    choose_files(workspace, parent or window(workspace), "Choose photos of cards", kinds, chosen)


def review_photos(workspace: Workspace, paths: Sequence[Path]) -> None:
    def review(pages: "list[Page]", notes: list[str]) -> None:
        from deckbuilder.photos.review import Unread

        workspace.request(ReviewPhotos([Unread(page) for page in pages], notes))

    with_pages(workspace, paths, review)


def with_pages(
    workspace: Workspace, paths: Sequence[Path], then: Callable[["list[Page]", list[str]], object]
) -> None:
    """A bad file does not stop the others: `then` gets a note on it."""
    game = workspace.game

    def work(job: Job) -> tuple["list[Page]", list[str]]:
        from deckbuilder.photos.scanning import pages_of

        files, pages, notes = pictures_in(paths, is_photo), [], []
        if len(files) > MOST_FILES:
            raise UserError(f"At most {MOST_FILES} photos can be read at a time.")
        for path in watched(files, job.progress):
            try:
                pages += pages_of(path)
            except UserError as error:
                notes.append(str(error))
        if not pages:
            raise UserError(" ".join(notes[:3]) or f"There are no photos in {paths[0].name}.")
        return pages, notes

    workspace.jobs.start(
        "Opening the photos", work, lambda found: workspace.game is game and then(*found)
    )
