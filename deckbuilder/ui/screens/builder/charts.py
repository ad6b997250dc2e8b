"""A small bar chart of a deck by one facet. A click on a bar filters the deck."""

from collections import Counter
from collections.abc import Mapping

from PySide6.QtCore import QRect, QRectF, Qt, Signal
from PySide6.QtGui import QPainter

from deckbuilder.analysis.estimates import exactly
from deckbuilder.analysis.figures import Bar, Series
from deckbuilder.analysis.units import COUNT
from deckbuilder.cards.card import Card
from deckbuilder.cards.game import Game
from deckbuilder.render.icons import color_icon, swatch, type_icon
from deckbuilder.ui import theme
from deckbuilder.ui.panels.deck.lines import LAST, Facet, Value, named_values, number_value
from deckbuilder.ui.widgets.painting import RIGHT, fill, write
from deckbuilder.ui.widgets.plots.columns import Columns

MOST_BARS = 12  # gaps in a run of numbers get a bar too, up to this many


class DeckChart(Columns):
    filtered = Signal(object)  # (facet, value)

    scale_width, widest_bar, text_sizes = 0, 28, (10,)

    def __init__(self, game: Game, facet: Facet) -> None:
        number = next((field for field in game.fields if field.key == facet.key), None)
        title = number.label if number else f"{facet.title}s"
        super().__init__(f"Chart of {title}")
        self._game, self._facet, self._number, self._title = game, facet, number, title
        self.counts: list[tuple[Value, int]] = []
        self.setMinimumWidth(0)
        self.setFixedHeight(84)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.picked.connect(self._filter)

    def show_cards(self, cards: Mapping[Card, int], chosen: Value | None) -> None:
        assert self._facet.of_card
        found: Counter[Value] = Counter()
        for card, copies in cards.items():
            if (value := self._facet.of_card(card)).rank != LAST:
                found[value] += copies
        counts = sorted((dict.fromkeys(self._always_shown(sorted(found)), 0) | found).items())
        if counts != self.counts:
            self.counts = counts
            bars = [Bar(value.key, exactly(count), note=value.title) for value, count in counts]
            self.show_series(Series("Cards", COUNT, bars), "Click to see only these.")
        self.choose(next((n for n, (value, _) in enumerate(counts) if value == chosen), -1))

    def field(self) -> QRect:
        return self.rect().adjusted(0, 33, 0, -19)

    def paint_frame(self, painter: QPainter) -> None:
        muted, top = theme.colors().muted, QRect(0, 0, self.width(), 18)
        write(painter, top, self._title, muted, 11, True)
        if self._number and (cards := sum(count for _, count in self.counts)):
            mean = sum(value.rank * count for value, count in self.counts) / cards
            write(painter, top, f"average {mean:.1f}", muted, 11, align=RIGHT)

    def paint_block(self, painter: QPainter, block: QRectF, place: int) -> None:
        if self._facet.key == "color":  # with an outline, or Black and White would vanish
            fill(painter, block.adjusted(-0.7, -0.7, 0.7, 0.7), theme.colors().muted, 3)
            fill(painter, block, swatch(self._game.key, self.bars[place].label), 3)
        else:
            fill(painter, block, theme.colors().accent, 3)

    def paint_labels(self, painter: QPainter) -> None:
        if self._number:
            super().paint_labels(painter)
            return
        for place, bar in enumerate(self.bars):
            under = QRect(self.bar_rect(place).center().x() - 7, self.field().bottom() + 3, 16, 16)
            if self._facet.key == "color":
                color_icon(self._game.key, bar.label).paint(painter, under)
            else:
                type_icon(self._game.key, bar.label, theme.colors().muted).paint(painter, under)

    def _filter(self, place: int) -> None:
        value, count = self.counts[place]
        if count or place == self.chosen:
            self.filtered.emit((self._facet, value))

    def _always_shown(self, present: list[Value]) -> list[Value]:
        """The values that get a bar even when no card has them."""
        if self._number is None:
            return list(named_values(self._game, self._facet.key).values())
        numbers = range(int(present[0].rank), int(present[-1].rank) + 1) if present else ()
        if len(numbers) > MOST_BARS:
            return []
        return [number_value(self._number.short, n) for n in numbers]
