"""The panel that limits which cards a swap may cut or bring in."""

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QCheckBox, QFrame

from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.deck import Deck
from deckbuilder.games.frankenfur.analysis.constraints import save_constraints, saved_constraints
from deckbuilder.render.icons import color_icon
from deckbuilder.ui.widgets.basics import button, column, label, row, set_role, tip
from deckbuilder.ui.widgets.tick_list import TickList
from deckbuilder.ui.workspace import Workspace


class ConstraintsPanel(QFrame):
    changed = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._deck: Deck | None = None
        game = workspace.game
        self.colors = {color: button("", self._keep, "chip") for color in game.colors}
        for color, chip in self.colors.items():
            chip.setCheckable(True)
            chip.setIcon(color_icon(game.key, color))
            chip.setIconSize(QSize(18, 18))
            chip.setFixedWidth(34)
            chip.setAccessibleName(color)
            chip.setToolTip(tip(color))
        self.colors_heading = label(role="heading")
        self.owned = QCheckBox("Only cards that I own")
        self.owned.clicked.connect(self._keep)
        self.locks = TickList("Cards to keep")
        self.locks.toggled.connect(self._keep)
        set_role(self, "panel")
        self.setLayout(
            column(
                self.colors_heading,
                row(*self.colors.values(), spacing=2),
                self.owned,
                label("Tick the cards to keep", "heading"),
                self.locks,
                spacing=10,
                margin=12,
            )
        )
        self.setFixedWidth(312)

    def show_deck(self, deck: Deck, catalog: Catalog) -> None:
        locked, colors, owned = saved_constraints(self._workspace.library, deck)
        for color, chip in self.colors.items():
            chip.setChecked(color in colors)
        self.colors_heading.setText(
            "Bring in only these Colors" if colors else "Bring in any Color, or only…"
        )
        self.owned.setChecked(owned is not None)
        if deck != self._deck:
            self._deck = deck
            self.locks.clear()
            for key, entry in sorted(deck.cards.items()):
                item = self.locks.add(f"{entry.count} × {entry.name}", key, key in locked)
                if card := catalog.by_key.get(key):
                    item.setIcon(color_icon(card.game, card.color))

    def _keep(self) -> None:
        if self._deck:
            library, locked = self._workspace.library, self.locks.ticked()
            colors = [color for color, chip in self.colors.items() if chip.isChecked()]
            with self._workspace.guard():
                save_constraints(library, self._deck, locked, colors, self.owned.isChecked())
            self.changed.emit()
