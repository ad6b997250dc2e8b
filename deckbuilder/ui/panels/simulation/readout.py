"""The live figures' latest result."""

from PySide6.QtWidgets import QWidget

from deckbuilder.analysis.live import LiveResult
from deckbuilder.phrases import counted
from deckbuilder.ui import theme
from deckbuilder.ui.panels.simulation.coverage import CoverageButton
from deckbuilder.ui.panels.simulation.opponents import OpponentsButton
from deckbuilder.ui.panels.simulation.tiles import Tiles
from deckbuilder.ui.widgets.basics import ElidedLabel, column, label, row, tip
from deckbuilder.ui.workspace import Workspace


class Readout(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.edit = ElidedLabel()
        self.no_verdict = label(role="warning", wrap=True)
        self.no_verdict.setFont(theme.font(11))
        self.blanks = label(role="warning", wrap=True)
        self.blanks.setFont(theme.font(11))
        self.blanks.setToolTip(
            tip("Blank cards take a draft’s empty places. They are good only as Energy.")
        )
        self.tiles = Tiles(column(spacing=4), 17)
        self.byline = label(role="small", wrap=True)
        self.opponents, self.coverage = OpponentsButton(workspace), CoverageButton(workspace)
        for link in (self.opponents, self.coverage):
            link.setFont(theme.font(11))
        links = column(row(self.opponents, None), row(self.coverage, None), spacing=0)
        self.setLayout(
            column(
                self.edit, self.no_verdict, self.blanks, self.tiles, links, self.byline, spacing=4
            )
        )

    def show_result(self, result: LiveResult) -> None:
        self._name_edit(result.edit, result.no_verdict)
        self.blanks.setText(f"Draft: {counted(result.blanks, 'blank card')} added")
        self.blanks.setVisible(result.blanks > 0)
        self.tiles.show_figures(result.figures)
        self.byline.setText(result.byline)
        self.opponents.show_opponents(result.opponents)
        self.coverage.show_coverage(result.coverage)

    def await_result(self, edit: str) -> None:
        """The figures fade until those after this edit arrive."""
        self._name_edit(edit)
        self.tiles.show_figures([figure._replace(change=None) for figure in self.tiles.figures])
        self.tiles.setEnabled(False)

    def _name_edit(self, edit: str, no_verdict: str = "") -> None:
        self.no_verdict.show_text(no_verdict)
        self.edit.say(edit or "Edit the deck to see the change", "" if edit else "muted")
        self.edit.setToolTip(tip(edit))
        self.edit.setFont(theme.font(12, bool(edit)))
