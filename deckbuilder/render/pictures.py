"""Users' pictures, decoded no larger than needed: at once for paper, by a worker for the screen."""

from collections import OrderedDict, deque
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import cache, lru_cache
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QObject, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QImage, QImageReader, QPainter

SIDES = (256, 512, 1024, 2048)  # a thumbnail's longer side
PAPER_SIDE = 1024  # 293 dots an inch on a poker card; a JPEG of 2,048 decodes fast to its half
# A thumbnail is wanted only until its face is painted, since the face is cached too.
KEPT_BYTES, FEWEST_KEPT = 4 * 2**20, 4
# A request that is pushed out is made again by the next paint, if its card is still in sight.
MOST_WAITING, MOST_DECODING = 48, 4
MOST_WATCHED = 500


def decode(path: str, side: int) -> QImage:
    """The picture, upright and within `side` pixels; a null image if it is missing or broken."""
    reader = QImageReader(path)
    reader.setDecideFormatFromContent(True)
    reader.setAutoTransform(True)
    size = reader.size()
    if max(size.width(), size.height()) > side:
        fitted = size.scaled(side, side, Qt.AspectRatioMode.KeepAspectRatio)
        reader.setScaledSize(fitted.expandedTo(QSize(1, 1)))
    return reader.read()


@lru_cache(maxsize=12)
def for_paper(path: str) -> QImage | None:
    """Copies of a card get the same image, which a PDF then holds only once."""
    image = decode(path, PAPER_SIDE)
    return None if image.isNull() else image


def decode_for_paper(paths: Iterable[str]) -> None:
    """Decode a page's pictures side by side, for `for_paper` to find."""
    with ThreadPoolExecutor() as workers:
        list(workers.map(for_paper, set(paths) - {""}))


class Thumbnails(QObject):
    """For the main thread only. Repaint on `loaded`."""

    loaded = Signal()
    _decoded = Signal(str, int, QImage)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._images: OrderedDict[tuple[str, int], QImage] = OrderedDict()
        self._bytes = 0
        # Files that would not decode are watched, since a restore or the user may repair them.
        self._broken: dict[str, object] = {}
        self.repairs = 0
        self._watch = QTimer(self)
        self._watch.timeout.connect(self._look_for_repairs)
        self._stopped = False
        # The newest request goes first: older ones have probably scrolled out of view.
        self._waiting: deque[tuple[str, int]] = deque(maxlen=MOST_WAITING)
        self._decoding: set[tuple[str, int]] = set()
        self._workers = ThreadPoolExecutor(1, "thumbnails")  # each more would keep 5 MB
        self._decoded.connect(self._keep, Qt.ConnectionType.QueuedConnection)

    def get(self, path: str, pixels: float) -> QImage | None:
        """The picture for a face `pixels` long. Until that is decoded, another size or None."""
        self.request(path, pixels)
        for side in (_side(pixels), *reversed(SIDES)):
            if (image := self._images.get((path, side))) is not None:
                return image
        return None

    def request(self, path: str, pixels: float) -> bool:
        """Have it decoded. Gives whether that has ended, in success or failure."""
        key = path, _side(pixels)
        if path in self._broken:
            return True
        if key in self._images:
            self._images.move_to_end(key)
        elif key not in self._decoding and key not in self._waiting:
            self._waiting.append(key)
            self._start_waiting()
        return key in self._images

    @property
    def busy(self) -> bool:
        return bool(self._decoding)

    def stop(self) -> None:
        self._stopped = True
        self._workers.shutdown(cancel_futures=True)

    def _start_waiting(self) -> None:
        while self._waiting and len(self._decoding) < MOST_DECODING and not self._stopped:
            self._decoding.add(key := self._waiting.pop())
            self._workers.submit(self._decode, *key)

    def _decode(self, path: str, side: int) -> None:
        self._decoded.emit(path, side, decode(path, side))

    def _keep(self, path: str, side: int, image: QImage) -> None:
        self._decoding.discard((path, side))
        self._start_waiting()
        if image.isNull():
            self._broken[path] = _stamp(path)
            if len(self._broken) > MOST_WATCHED:
                del self._broken[next(iter(self._broken))]
            self._watch.start(1000)
        else:
            self._images[path, side] = image
            self._bytes += image.sizeInBytes()
        while self._bytes > KEPT_BYTES and len(self._images) > FEWEST_KEPT:
            self._bytes -= self._images.popitem(last=False)[1].sizeInBytes()
        self.loaded.emit()

    def _look_for_repairs(self) -> None:
        if any(_stamp(path) != stamp for path, stamp in self._broken.items()):
            self._broken.clear()
            self._watch.stop()
            self.repairs += 1
            self.loaded.emit()


def _stamp(path: str) -> object:
    try:
        return Path(path).stat().st_mtime_ns
    except OSError:
        return None


def _side(pixels: float) -> int:
    return next((side for side in SIDES if side >= pixels), SIDES[-1])


@cache
def thumbnails() -> Thumbnails:
    application = QCoreApplication.instance()
    assert application is not None
    shared = Thumbnails(application)
    application.aboutToQuit.connect(shared.stop)
    return shared


def paint_picture(painter: QPainter, box: QRectF, image: QImage) -> None:
    """Cover `box` with the picture, cropped evenly rather than stretched."""
    scale = max(box.width() / image.width(), box.height() / image.height())
    shown = QRectF(0, 0, image.width() * scale, image.height() * scale)
    shown.moveCenter(box.center())
    painter.save()
    painter.setClipRect(box, Qt.ClipOperation.IntersectClip)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawImage(shown, image)
    painter.restore()
