"""Loads a photo for the screen."""

from PySide6.QtGui import QImage

from deckbuilder.errors import UserError
from deckbuilder.photos.scanning import Page
from deckbuilder.ui.jobs import Job, Jobs
from deckbuilder.ui.widgets.photo_view import PhotoView

SIDE = 1600


class PageLoader:
    """Keeps some views showing the page that was asked for last."""

    def __init__(self, jobs: Jobs, *views: PhotoView) -> None:
        self._jobs, self._views = jobs, views
        self.page: Page | None = None
        self._job: Job | None = None
        views[0].destroyed.connect(lambda: self._stop())

    def load(self, page: Page) -> None:
        if page != self.page:
            self.page = page
            self._stop()
            self._show(QImage(), "Opening the photo…")
            self._job = self._jobs.start("", lambda _: _image(page), self._show, self._fail)

    def _show(self, image: QImage, words: str = "") -> None:
        for view in self._views:
            view.empty_text = words
            view.show_photo(image, view.marks)

    def _fail(self, error: Exception) -> None:
        if not isinstance(error, UserError):
            raise error
        self._show(QImage(), str(error))

    def _stop(self) -> None:
        if self._job:
            self._job.cancel()


def _image(page: Page) -> QImage:
    picture = page.open()
    picture.thumbnail((SIDE, SIDE))
    width, height = picture.size
    return QImage(picture.tobytes(), width, height, 3 * width, QImage.Format.Format_RGB888).copy()
