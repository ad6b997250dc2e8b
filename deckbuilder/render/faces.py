"""Paint any game's card into any rectangle, on screen, in a picture or on paper."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import hypot
from pathlib import Path

from PySide6.QtCore import QRect, QRectF, QSizeF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPainterPath, QPen, QTransform

from deckbuilder.cards.card import Card, Printing
from deckbuilder.library.pictures import is_drawing
from deckbuilder.render.design import Design, Face
from deckbuilder.render.listing import Stack
from deckbuilder.render.pictures import for_paper, thumbnails
from deckbuilder.render.registry import DESIGNS
from deckbuilder.render.shapes import paint_plate
from deckbuilder.render.text import TextStyle, paint_text


def aspect(game_key: str) -> float:
    """A card's width divided by its height."""
    bounds = DESIGNS[game_key].bounds
    return bounds.width() / bounds.height()


def length(game_key: str, width: float) -> float:
    """The longer side of a card that wide."""
    return width / min(1, aspect(game_key))


def corner_radius(game_key: str, width: float) -> float:
    """For a highlight that follows the corners of a card that wide."""
    design = DESIGNS[game_key]
    return design.corner * width / design.bounds.width()


def usual_printing(card: Card) -> Printing:
    """The printing shown when none is chosen: the first that has a picture, or else the first."""
    first = card.printings[0] if card.printings else Printing()
    return next((printing for printing in card.printings if printing.image), first)


def paint_card(
    painter: QPainter,
    rect: QRect | QRectF,
    card: Card,
    printing: Printing | None = None,
    *,
    paper: bool = False,
) -> None:
    """Paint a face as large as fits in the middle of `rect`.

    On screen a user's picture arrives later: repaint on `thumbnails().loaded`. With `paper`
    the call waits for the picture, keeps the fine print at any size and works on any thread.
    """
    design = DESIGNS[card.game]
    printing = printing or usual_printing(card)
    with _card_space(painter, rect, design) as width:
        picture = None
        if printing.image and paper:
            picture = for_paper(printing.image)
            # A PDF would otherwise turn a drawing's sharp edges into a JPEG's.
            sharp = picture is not None and is_drawing(Path(printing.image))
            painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering, sharp)
        elif printing.image:
            picture = thumbnail(card, printing, width * painter.device().devicePixelRatioF())
        if picture is not None and printing.full_face:
            _paint_scan(painter, design, picture, paper)
        else:
            small = not paper and width < design.small_below
            design.paint_front(painter, Face(card, printing, picture, small))


def paint_back(painter: QPainter, rect: QRect | QRectF, game_key: str) -> None:
    design = DESIGNS[game_key]
    with _card_space(painter, rect, design):
        design.paint_back(painter)


def paint_unknown(painter: QPainter, rect: QRect | QRectF, game_key: str, name: str) -> None:
    """The face of a name that the catalog lacks. It is pale, to be written on once printed."""
    design = DESIGNS[game_key]
    with _card_space(painter, rect, design):
        paint_plate(painter, design.bounds, "#8b8794", design.corner)
        inner = design.bounds.adjusted(10, 10, -10, -10)
        paint_plate(painter, inner, "#efedf2", design.corner * 0.7)
        painter.setPen(QPen(QColor("#aaa6b3"), 4, Qt.PenStyle.DashLine))
        painter.drawRoundedRect(inner.adjusted(18, 18, -18, -18), 10, 10)
        left, width, height = inner.left() + 36, inner.width() - 72, inner.height()
        title = TextStyle(60, 18, bold=True, display=True)
        paint_text(painter, QRectF(left, 50, width, height * 0.42), name, title, "#2c2935")
        mark = QRectF(left, height * 0.54, width, height * 0.26)
        paint_text(painter, mark, "?", TextStyle(150, 60, bold=True, display=True), "#b9b5c2")
        note = QRectF(left, height * 0.82, width, height * 0.11)
        paint_text(painter, note, "Unknown card", TextStyle(42, 20), "#5d5968")


def paint_stack(painter: QPainter, rect: QRectF, game_key: str, stack: Stack) -> None:
    """A deck's entry, known or not, for a picture or paper."""
    if stack.card:
        paint_card(painter, rect, stack.card, paper=True)
    else:
        paint_unknown(painter, rect, game_key, stack.name)


def thumbnail(card: Card, printing: Printing, pixels_wide: float) -> QImage | None:
    """What has been decoded so far of the picture for a face that wide."""
    if not printing.image:
        return None
    return thumbnails().get(printing.image, length(card.game, pixels_wide))


@contextmanager
def _card_space(painter: QPainter, rect: QRect | QRectF, design: Design) -> Iterator[float]:
    """Make the painter work in the design's units. Gives the card's width in pixels."""
    bounds = design.bounds
    scale = min(rect.width() / bounds.width(), rect.height() / bounds.height())
    painter.save()
    try:
        painter.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        painter.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.translate(QRectF(rect).center())
        painter.scale(scale, scale)
        painter.translate(-bounds.center())
        world = painter.worldTransform()
        yield bounds.width() * hypot(world.m11(), world.m12())
    finally:
        painter.restore()


def _paint_scan(painter: QPainter, design: Design, image: QImage, paper: bool) -> None:
    """A picture of a whole face. It is never cropped, since that could cut off its numbers."""
    box = QRectF(design.bounds)
    fitted = QSizeF(image.size()).scaled(box.size(), Qt.AspectRatioMode.KeepAspectRatio)
    paint_plate(painter, box, design.edge, design.corner)
    # One of nearly the card's shape is stretched to fill it.
    if fitted.width() * fitted.height() < 0.85 * box.width() * box.height():
        box.setSize(fitted)
        box.moveCenter(design.bounds.center())
    rounded = QPainterPath()
    rounded.addRoundedRect(box, design.corner, design.corner)
    if paper:
        painter.setClipPath(rounded, Qt.ClipOperation.IntersectClip)
        painter.drawImage(box, image)
    else:  # a clip has jagged corners on screen
        brush = QBrush(image)
        placed = QTransform.fromTranslate(box.left(), box.top())
        brush.setTransform(placed.scale(box.width() / image.width(), box.height() / image.height()))
        painter.fillPath(rounded, brush)
