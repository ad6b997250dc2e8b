"""One page of a document at a time, painted off the main thread."""

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QKeySequence, QPainter, QPaintEvent, QShortcut
from PySide6.QtWidgets import QWidget

from deckbuilder.render.document import Document
from deckbuilder.ui.jobs import Job, Jobs
from deckbuilder.ui.widgets.basics import column, icon_button, label, row

DPI = 110


class Preview(QWidget):
    def __init__(self, jobs: Jobs) -> None:
        super().__init__()
        self._jobs = jobs
        self._job: Job | None = None
        self.document: Document | None = None
        self.page = 0
        self.paper = PageView()
        self.place = label(role="muted")
        self.earlier = icon_button("left", "Previous page (Page Up)", lambda: self.turn(-1))
        self.later = icon_button("right", "Next page (Page Down)", lambda: self.turn(1))
        QShortcut(QKeySequence("PgUp"), self).activated.connect(self.earlier.click)
        QShortcut(QKeySequence("PgDown"), self).activated.connect(self.later.click)
        pager = row(None, self.earlier, self.place, self.later, None)
        self.setLayout(column(self.paper, pager, grow=self.paper))

    def show_document(self, document: Document | None, page: int | None = None) -> None:
        self.stop()
        self.document = document
        count = len(document.pages) if document else 0
        self.page = shown = max(0, min(self.page if page is None else page, count - 1))
        self.place.setText(f"Page {shown + 1:,} of {count:,}" if count else "No pages")
        self.earlier.setEnabled(shown > 0)
        self.later.setEnabled(shown < count - 1)
        if document:
            dpi = DPI * self.devicePixelRatioF()
            self._job = self._jobs.start(
                "", lambda _: document.preview(shown, dpi), self.paper.show_image
            )
        else:
            self.paper.show_image(QImage())

    def turn(self, pages: int) -> None:
        self.show_document(self.document, self.page + pages)

    def stop(self) -> None:
        if self._job:
            self._job.cancel()


class PageView(QWidget):
    """An image, smoothly fitted to the widget."""

    def __init__(self) -> None:
        super().__init__()
        self.image = QImage()
        self.setAccessibleName("The page as it will print")
        self.setMinimumSize(300, 380)

    def show_image(self, image: QImage) -> None:
        self.image = image
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.image.isNull():
            return
        ratio = self.devicePixelRatioF()
        fitted = self.image.scaled(
            (QSizeF(self.width() - 2, self.height() - 2) * ratio).toSize(),
            Qt.AspectRatioMode.KeepAspectRatio,
            Qt.TransformationMode.SmoothTransformation,
        )
        fitted.setDevicePixelRatio(ratio)
        size = fitted.deviceIndependentSize()
        page = QRectF((self.width() - size.width()) // 2, 1, size.width(), size.height())
        with QPainter(self) as painter:
            painter.fillRect(page.adjusted(-1, -1, 1, 1), QColor(128, 128, 128, 140))
            painter.drawImage(page.topLeft(), fitted)
