"""Decks as tiles: a fan of their cards, their name, and how they stand."""

from collections.abc import Hashable

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPixmap, QPixmapCache

from deckbuilder.cards.deck import Deck
from deckbuilder.phrases import counted
from deckbuilder.render.faces import aspect
from deckbuilder.render.icons import color_icon, swatch
from deckbuilder.render.pixmaps import back_pixmap
from deckbuilder.render.shapes import mix
from deckbuilder.ui import theme
from deckbuilder.ui.screens.decks.summaries import Summaries, Summary
from deckbuilder.ui.widgets.items import ItemView
from deckbuilder.ui.widgets.painting import RIGHT, fill, metrics, write

TILE_WIDTH, COVER_HEIGHT, WORDS_HEIGHT = 250, 160, 76


class DeckGallery(ItemView[Deck]):
    faces_at_once = False
    row_height = COVER_HEIGHT + WORDS_HEIGHT + 12
    radius = 12

    def __init__(self, summaries: Summaries) -> None:
        super().__init__("Decks")
        self.summaries, self._game = summaries, summaries.catalog.game

    def identity(self, item: Deck) -> Hashable:
        return item.id

    def describe(self, item: Deck) -> str:
        return f"{item.name}, {counted(item.size, 'card')}, {self.summaries.of(item).standing[0]}"

    def measure(self, width: int) -> None:
        self.across = max(1, width // TILE_WIDTH)

    def paint_item(self, painter: QPainter, index: int, rect: QRect) -> None:
        deck, colors, game = self.items[index], theme.colors(), self._game
        summary = self.summaries.of(deck)
        cover = QRect(rect.left() + 7, rect.top() + 7, rect.width() - 14, COVER_HEIGHT)
        self._paint_gradient(painter, cover, summary)
        self._paint_fan(painter, index, cover, summary)
        line = QRect(cover.left() + 4, cover.bottom() + 7, cover.width() - 8, 22)
        word, role = summary.standing
        write(painter, line, word, getattr(colors, role), 11, True, RIGHT)
        taken = metrics(11, True).horizontalAdvance(word) + 8
        write(painter, line.adjusted(0, 0, -taken, 0), deck.name, colors.text, 14, True)
        facts = [game.mode(deck.mode).label, counted(deck.size, "card")]
        write(painter, line.translated(0, 21), " · ".join(facts), colors.muted, 12)
        line.translate(0, 43)
        notes = ["Built"] if deck.built else []
        if summary.missing:
            notes.append(f"{counted(summary.missing, 'card')} missing")
        if note := ", ".join(notes):
            color = colors.warning if summary.missing else colors.good
            write(painter, line, note, color, 11, align=RIGHT)
            line.adjust(0, 0, -metrics(11).horizontalAdvance(note) - 6, 0)
        for color in summary.colors[: line.width() // 21]:
            color_icon(game.key, color).paint(painter, QRect(line.left(), line.top() + 2, 18, 18))
            line.adjust(21, 0, 0, 0)
        write(painter, line.adjusted(2, 0, 0, 0), ", ".join(deck.tags), colors.accent, 11)

    def _paint_gradient(self, painter: QPainter, rect: QRect, summary: Summary) -> None:
        key, colors = self._game.key, theme.colors()
        hues = [swatch(key, color).name() for color in summary.colors[:2]] or [theme.BRAND]
        start, end = (mix(colors.panel, hue, 0.47) for hue in (hues[0], hues[-1]))
        cover = _cover(start, end, colors.border, rect.width(), self.devicePixelRatioF())
        painter.drawPixmap(rect.topLeft(), cover)

    def _paint_fan(self, painter: QPainter, index: int, rect: QRect, summary: Summary) -> None:
        key, ratio = self._game.key, self.devicePixelRatioF()
        for place in reversed(range(max(1, len(summary.fan)))):
            height = COVER_HEIGHT - (44 if place else 20)
            width = min(int(height * aspect(key)), 120 if place else 160)
            card = self.summaries.catalog.by_key[summary.fan[place]] if summary.fan else None
            face = self.face(index, card, width) if card else back_pixmap(key, width, ratio)
            shift = (0, -1, 1)[place] * min(72, (rect.width() - width) // 2 - 8)
            top = rect.center().y() - int(width / aspect(key)) // 2
            if face:
                painter.drawPixmap(rect.center().x() - width // 2 + shift, top, face)


def _cover(start: str, end: str, border: str, width: int, ratio: float) -> QPixmap:
    """A rounded gradient. It is kept, because painting a screenful takes half of a frame."""
    key, cover = f"cover {start} {end} {border} {width} {ratio}", QPixmap()
    if not QPixmapCache.find(key, cover):
        rect = QRect(0, 0, width, COVER_HEIGHT)
        cover = QPixmap(rect.size() * ratio)
        cover.setDevicePixelRatio(ratio)
        cover.fill(Qt.GlobalColor.transparent)
        gradient = QLinearGradient(rect.topLeft(), rect.bottomRight())
        gradient.setStops([(0, QColor(start)), (1, QColor(end))])
        with QPainter(cover) as painter:
            fill(painter, rect, border, 9)
            painter.setBrush(gradient)
            painter.drawRoundedRect(rect.adjusted(1, 1, -1, -1), 8, 8)
        QPixmapCache.insert(key, cover)
    return cover
