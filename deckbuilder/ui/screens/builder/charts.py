"""A small bar chart of a deck by one facet. A click on a bar filters the deck."""

from collections import Counter
from collections.abc import Mapping

from PySide6.QtCore import QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from deckbuilder.cards.card import Card
from deckbuilder.cards.game import Game
from deckbuilder.render.icons import color_icon, swatch, type_icon
from deckbuilder.ui import theme
from deckbuilder.ui.panels.deck.lines import LAST, Facet, Value, named_values, number_value
from deckbuilder.ui.widgets.basics import tip
from deckbuilder.ui.widgets.painting import CENTRED, RIGHT, fill, write

TITLE, COUNT, BAR, LABEL = 18, 14, 32, 20
MOST_BARS = 12  # gaps in a run of numbers get a bar too, up to this many


class Chart(QWidget):
    picked = Signal(object)  # (facet, value)

    def __init__(self, game: Game, facet: Facet) -> None:
        super().__init__()
        self._game, self.facet = game, facet
        self._field = next((field for field in game.fields if field.key == facet.key), None)
        self.title = self._field.label if self._field else f"{facet.title}s"
        self.bars: list[tuple[Value, int]] = []
        self._chosen: Value | None = None
        self._cursor = 0
        self.setAccessibleName(f"Chart of {self.title}")
        self.setFixedHeight(TITLE + COUNT + BAR + LABEL)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setMouseTracking(True)

    def show_cards(self, cards: Mapping[Card, int], chosen: Value | None) -> None:
        assert self.facet.of_card
        counts: Counter[Value] = Counter()
        for value, copies in zip(map(self.facet.of_card, cards), cards.values(), strict=True):
            if value.rank != LAST:
                counts[value] += copies
        bars = sorted((dict.fromkeys(self._axis(sorted(counts)), 0) | counts).items())
        if (bars, chosen) != (self.bars, self._chosen):
            self.bars, self._chosen = bars, chosen
            self.setAccessibleDescription(", ".join(f"{v.title}: {count}" for v, count in bars))
            self.update()

    def bar_rect(self, place: int) -> QRect:
        width = self.width() / max(len(self.bars), 6)
        left = (self.width() - width * len(self.bars)) / 2 + place * width
        return QRect(round(left), TITLE, round(width), COUNT + BAR + LABEL)

    def paintEvent(self, event: QPaintEvent) -> None:
        colors, title = theme.colors(), QRect(0, 0, self.width(), TITLE)
        tallest = max((count for _, count in self.bars), default=0) or 1
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            write(painter, title, self.title, colors.muted, 11, True)
            if self._field and (cards := sum(count for _, count in self.bars)):
                mean = sum(value.rank * count for value, count in self.bars) / cards
                write(painter, title, f"average {mean:.1f}", colors.muted, 11, align=RIGHT)
            for place, (value, count) in enumerate(self.bars):
                if value == self._chosen or (self.hasFocus() and place == self._cursor):
                    backing = colors.tint if value == self._chosen else colors.raised
                    fill(painter, self.bar_rect(place), backing, 5)
                self._paint_bar(painter, self.bar_rect(place), value, count, count / tallest)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        bar = self._bar_at(event)
        self.setToolTip(tip(f"{bar[0].title}: {bar[1]}. Click to see only these.") if bar else "")

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if bar := self._bar_at(event):
            self._pick(*bar)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if self.bars and key in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self._cursor = (self._cursor + (1 if key == Qt.Key.Key_Right else -1)) % len(self.bars)
            self.update()
        elif self.bars and key in (Qt.Key.Key_Return, Qt.Key.Key_Space):
            self._pick(*self.bars[self._cursor % len(self.bars)])
        else:
            super().keyPressEvent(event)

    def _pick(self, value: Value, count: int) -> None:
        if count or value == self._chosen:
            self.picked.emit((self.facet, value))

    def _bar_at(self, event: QMouseEvent) -> tuple[Value, int] | None:
        point = event.position().toPoint()
        return next((b for n, b in enumerate(self.bars) if self.bar_rect(n).contains(point)), None)

    def _axis(self, present: list[Value]) -> list[Value]:
        """The values that get a bar even when no card has them."""
        if self._field is None:
            return list(named_values(self._game, self.facet.key).values())
        numbers = range(int(present[0].rank), int(present[-1].rank) + 1) if present else ()
        return (
            [number_value(self._field.short, n) for n in numbers]
            if len(numbers) <= MOST_BARS
            else []
        )

    def _paint_bar(
        self, painter: QPainter, rect: QRect, value: Value, count: int, share: float
    ) -> None:
        colors, game = theme.colors(), self._game.key
        height, base = max(2, BAR * share), rect.top() + COUNT + BAR
        bar = QRectF(rect.left() + rect.width() * 0.16, base - height, rect.width() * 0.68, height)
        hue = swatch(game, value.key) if self.facet.key == "color" else QColor(colors.accent)
        if count and self.facet.key == "color":  # an outline, or Black and White would vanish
            fill(painter, bar.adjusted(-0.7, -0.7, 0.7, 0.7), colors.muted, 3)
        fill(painter, bar, hue if count else colors.border, 3)
        if count and rect.width() >= 14:
            above = QRect(rect.left() - 4, int(bar.top()) - COUNT, rect.width() + 8, COUNT)
            write(painter, above, str(count), colors.text, 10, align=CENTRED)
        under = QRect(rect.center().x() - 7, base + 3, 16, 16)
        if self.facet.key == "color":
            color_icon(game, value.key).paint(painter, under)
        elif self.facet.key == "type":
            type_icon(game, value.key, colors.muted).paint(painter, under)
        elif rect.width() >= 14:
            write(painter, under.adjusted(-8, 0, 8, 0), value.key, colors.muted, 11, align=CENTRED)
