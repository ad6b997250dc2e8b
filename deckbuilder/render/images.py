"""Faces as picture files, for other programs. These round a card's corners themselves."""

from collections.abc import Sequence

from PySide6.QtCore import QBuffer, QRectF
from PySide6.QtGui import QColor, QImage, QImageWriter, QPainter, QTransform

from deckbuilder.render import faces
from deckbuilder.render.listing import Stack
from deckbuilder.render.registry import DESIGNS

JPEG_QUALITY = 93  # above 90, Qt keeps the colors at full resolution


def blank(width: int, height: int, color: str) -> QImage:
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill(QColor(color))
    return image


def encoded(image: QImage, kind: str) -> bytes:
    """`kind` is "png" or "jpg"."""
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QImageWriter(buffer, kind.encode())
    if kind == "jpg":
        writer.setQuality(JPEG_QUALITY)
    if not writer.write(image):
        raise RuntimeError(writer.errorString())
    return bytes(buffer.data().data())


def grid(game_key: str, stacks: Sequence[Stack], columns: int, rows: int, width: int) -> QImage:
    """Faces `width` pixels wide, by rows, with no space between them."""
    height = int(width / faces.aspect(game_key))
    image = blank(columns * width, rows * height, DESIGNS[game_key].edge)
    with QPainter(image) as painter:
        for slot, stack in enumerate(stacks):
            row, column = divmod(slot, columns)
            cell = QRectF(column * width, row * height, width, height)
            faces.paint_stack(painter, cell, game_key, stack)
    return image


def upright(game_key: str, stack: Stack) -> QImage:
    """One face at 200 dots an inch. A landscape one is turned to stand on its left side."""
    image = grid(game_key, [stack], 1, 1, int(DESIGNS[game_key].bounds.width()))
    return image.transformed(QTransform().rotate(-90)) if faces.aspect(game_key) > 1 else image


def back(game_key: str, width: int) -> QImage:
    image = grid(game_key, (), 1, 1, width)
    with QPainter(image) as painter:
        faces.paint_back(painter, image.rect(), game_key)
    return image
