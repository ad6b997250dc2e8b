"""The third pane: a large card, over the deck's figures."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from deckbuilder.cards.deck import Deck
from deckbuilder.cards.legality import Verdict
from deckbuilder.ui.panels.deck.lines import Facet, Value, facets
from deckbuilder.ui.panels.large_card import LargeCard
from deckbuilder.ui.panels.simulation.live import LiveFigures
from deckbuilder.ui.screens.builder.charts import DeckChart
from deckbuilder.ui.widgets.basics import clear, column, label, scrolling
from deckbuilder.ui.workspace import Workspace


class FiguresPane(QWidget):
    picked = Signal(object)  # a chart's bar, as (facet, value)

    def __init__(self, workspace: Workspace, live: LiveFigures) -> None:
        super().__init__()
        self._workspace = workspace
        self.highlights: list[tuple[str, str]] = []
        game = workspace.game
        self.preview = LargeCard(workspace)
        self.live = live
        self.charts = {each.key: DeckChart(game, each) for each in facets(game) if each.of_card}
        for chart in self.charts.values():
            chart.filtered.connect(self.picked)
        self._words = column(spacing=2)
        page = column(
            self.live, *self.charts.values(), self._words, None, spacing=10, margin=(0, 0, 8, 0)
        )
        self._page = scrolling(page)
        top = column(self.preview, margin=(0, 0, 8, 0))
        layout = column(top, self._page, None, spacing=10, margin=(10, 10, 2, 8), shares=[0, 1000])
        self.setLayout(layout)

    def show_deck(self, deck: Deck, verdict: Verdict, chosen: tuple[Facet, Value] | None) -> None:
        self._page.show()
        for key, chart in self.charts.items():
            chart.show_cards(verdict.cards, chosen[1] if chosen and chosen[0].key == key else None)
            chart.setVisible(bool(verdict.cards and chart.counts))
        highlights = self._workspace.game.highlights(verdict.cards)
        own = [("Tags", ", ".join(deck.tags)), ("Notes", deck.notes[:2000])]
        highlights += [(title, text) for title, text in own if text]
        if highlights != self.highlights:
            self.highlights = highlights
            clear(self._words)
            for title, text in highlights:
                first, _, rest = text.partition("\n")
                self._words.addWidget(label(title, "heading"))
                self._words.addWidget(label(first, wrap=True))
                if rest:
                    self._words.addWidget(label(rest, "small", wrap=True))
                self._words.addSpacing(8)

    def show_nothing(self) -> None:
        self._page.hide()

    def resizeEvent(self, event: QResizeEvent) -> None:
        whole = self.preview.height_at(self.width() - 20)
        self.preview.setFixedHeight(max(100, min(whole, int(self.height() * 0.55))))
