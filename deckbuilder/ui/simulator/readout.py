"""The live figures' latest reading."""

from PySide6.QtWidgets import QWidget

from deckbuilder.ui import theme
from deckbuilder.ui.simulator.coverage import CoverageButton
from deckbuilder.ui.simulator.opponents import OpponentsButton
from deckbuilder.ui.simulator.readings import Reading
from deckbuilder.ui.simulator.tiles import Tiles
from deckbuilder.ui.widgets.basics import ElidedLabel, column, label, row, set_role, tip
from deckbuilder.ui.workspace import Workspace


class Readout(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.edit = ElidedLabel()
        self.tiles = Tiles(column(spacing=4), 17)
        self.byline = label(role="small", wrap=True)
        self.opponents, self.coverage = OpponentsButton(workspace), CoverageButton(workspace)
        for link in (self.opponents, self.coverage):
            link.setFont(theme.font(11))
        links = column(row(self.opponents, None), row(self.coverage, None), spacing=0)
        self.setLayout(column(self.edit, self.tiles, links, self.byline, spacing=4))

    def show_reading(self, reading: Reading) -> None:
        self._name_edit(reading.edit)
        self.tiles.show_figures(reading.figures)
        self.byline.setText(reading.byline)
        self.opponents.show_opponents(reading.deck, reading.opponents)
        self.coverage.show_coverage(reading.coverage)

    def await_reading(self, edit: str) -> None:
        """The figures fade until those after this edit arrive."""
        self._name_edit(edit)
        self.tiles.show_figures([figure._replace(change=None) for figure in self.tiles.figures])
        self.tiles.setEnabled(False)

    def _name_edit(self, edit: str) -> None:
        self.edit.setText(edit or "Edit the deck to see the change")
        self.edit.setToolTip(tip(edit))
        self.edit.setFont(theme.font(12, bool(edit)))
        set_role(self.edit, "" if edit else "muted")
