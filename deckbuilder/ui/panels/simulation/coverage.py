"""How much of a deck the simulator runs, and a list of the cards that it does not."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QPushButton, QWidget

from deckbuilder.analysis.coverage import Coverage, ManualCard
from deckbuilder.ui import theme
from deckbuilder.ui.navigation import EditCard
from deckbuilder.ui.widgets.basics import (
    ElidedLabel,
    button,
    column,
    label,
    panel,
    row,
    scrolling,
    set_role,
    tip,
)
from deckbuilder.ui.widgets.popups import Dialog
from deckbuilder.ui.workspace import Workspace

LISTED = 100


class CoverageButton(QPushButton):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._coverage = Coverage(0, [], [])
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setToolTip(tip("Click to list the cards whose text is not simulated."))
        set_role(self, "link")
        self.clicked.connect(self._open)
        self.hide()

    def show_coverage(self, coverage: Coverage | None) -> None:
        if coverage:
            self._coverage = coverage
            self.setText(coverage.text)
            warned = coverage.warnings
            self.setIcon(theme.icon("warning", theme.colors().warning) if warned else QIcon())
        self.setVisible(coverage is not None)

    def _open(self) -> None:
        CoverageDialog(self, self._workspace, self._coverage).open()


class CoverageDialog(Dialog):
    def __init__(self, parent: QWidget, workspace: Workspace, coverage: Coverage) -> None:
        super().__init__(parent, "Cards that are not simulated")
        self._workspace = workspace
        cards = [*coverage.own, *coverage.others]
        advice = (
            "These cards play with their numbers alone, because the simulator cannot read their "
            "text. Give one an Effect in the card editor, and it will be run."
            if cards
            else "The simulator runs the text of every card in these games."
        )
        body = column(label(coverage.text, "subtitle"), label(advice, "muted", wrap=True))
        if cards:
            entries = column(*map(self._entry, cards[:LISTED]))
            if len(cards) > LISTED:
                entries.addWidget(label(f"and {len(cards) - LISTED:,} more", "muted"))
            entries.addStretch(1)
            body.addWidget(scrolling(entries), 1)
        self.lay_out(body)
        self.resize(540, min(150 + 110 * len(cards), 560))

    def _entry(self, card: ManualCard) -> QWidget:
        name = ElidedLabel(f"{card.copies} × {card.name}, in {card.deck}")
        name.setFont(theme.font(13, True))
        edit = button("Edit the card", partial(self._edit, card.name), "link")
        top = row(name, edit, grow=name)
        lines = column(top, spacing=3, margin=10)
        if card.text:
            lines.addWidget(label(card.text, wrap=True))
        lines.addWidget(label(card.reason, "warning", wrap=True))
        return panel(lines)

    def _edit(self, name: str) -> None:
        self.accept()
        with self._workspace.guard():
            self._workspace.request(EditCard(self._workspace.catalog.find(name) or name))
