"""The By hand tab: the manual tools that need a seat and a number. The others are on the felt."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtWidgets import QGridLayout, QSpinBox, QWidget

from deckbuilder.ui.screens.table.offer import Act
from deckbuilder.ui.screens.table.widgets import narrow_choice
from deckbuilder.ui.widgets.basics import Part, button, column, row

if TYPE_CHECKING:
    from deckbuilder.ui.screens.table.table import Table


class HandTools(QWidget):
    def __init__(self, table: Table[Any], tools: Mapping[str, Act], above: Part = None) -> None:
        super().__init__()
        self._table = table
        self.working = False
        self.seat, self.amount = narrow_choice("For which player", 0), QSpinBox()
        self.amount.setAccessibleName("How many")
        self.tools = {title: button(title, partial(self._run, act)) for title, act in tools.items()}
        grid = QGridLayout()
        grid.setSpacing(4)
        for place, tool in enumerate(self.tools.values()):
            grid.addWidget(tool, *divmod(place, 2))
        who = row(self.seat, self.amount, spacing=4)
        who.setStretch(0, 1)
        parts = (above, who, grid) if above else (who, grid, None)
        self.setLayout(column(*parts, spacing=4, margin=0 if above else 2))
        table.tabs.addTab(self, "By hand")
        table.tabs.tabBarClicked.connect(self._choose_tab)

    def take_up(self) -> None:
        self.working = True
        self.seat.clear()
        self.seat.addItems(self._table.names(self._table.match))
        self.seat.setCurrentIndex(self._table.driver.seat)

    def _run(self, act: Act) -> None:
        """After a click, the table's keys must not be left going to the seat or number box."""
        if self.seat.hasFocus() or self.amount.hasFocus():
            self._table.felt.setFocus()
        act()

    def _choose_tab(self, index: int) -> None:
        if self._table.tabs.widget(index) is self and not self.working:
            self._table.work_by_hand()
