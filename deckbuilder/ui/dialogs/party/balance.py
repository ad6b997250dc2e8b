"""A pool's size and types, with a warning for each type that is too scarce for the table."""

from PySide6.QtWidgets import QGridLayout, QWidget

from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.deck import Deck
from deckbuilder.cards.game import Game
from deckbuilder.cards.legality import check
from deckbuilder.cards.party import essential_types, scarcities, type_counts
from deckbuilder.ui.panels.deck.meter import Gauge, Meter
from deckbuilder.ui.widgets.basics import column, label


class PoolBalance(QWidget):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self.meter, self.warnings = Meter(), label(role="warning", wrap=True)
        self.bars = {kind.name: (Gauge(), label()) for kind in game.types}
        grid = QGridLayout()
        grid.setHorizontalSpacing(10)
        grid.setColumnStretch(1, 1)
        for place, kind in enumerate(game.types):
            gauge, count = self.bars[kind.name]
            count.setAccessibleName(kind.plural)
            grid.addWidget(label(kind.plural), place, 0)
            grid.addWidget(gauge, place, 1)
            grid.addWidget(count, place, 2)
        self.setLayout(column(self.meter, grid, self.warnings, spacing=12))

    def show_pool(self, pool: Deck, catalog: Catalog) -> None:
        counts, scarce = type_counts(pool, catalog), scarcities(pool, catalog)
        essential = {kind.name for kind in essential_types(catalog.game)}
        self.meter.show_verdict(check(pool, catalog))
        self.meter.warnings.hide()  # the scarcities say more
        for name, (gauge, count) in self.bars.items():
            color = "warning" if name in scarce else "accent" if name in essential else "muted"
            gauge.set_level(counts[name] / max(counts.values(), default=1), color)
            count.setText(f"{counts[name]:,}")
        self.warnings.show_text("\n".join(scarce.values()))
