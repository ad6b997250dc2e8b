"""What an import of cards will do, row by row. Refusals and warnings come first."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QTableView, QWidget

from deckbuilder.cards.card import Card
from deckbuilder.cards.game import Game
from deckbuilder.cards.names import fold
from deckbuilder.formats.card_list import ImportPlan, PlannedRow, RowOutcome, values_line
from deckbuilder.ui import theme
from deckbuilder.ui.widgets.basics import tip

Index = QModelIndex | QPersistentModelIndex

HEADERS = ("Row", "Card", "Result", "Details")
ORDER = {RowOutcome.REFUSED: 0, RowOutcome.CHANGED: 2, RowOutcome.ADDED: 3, RowOutcome.SAME: 4}
ROOT = QModelIndex()
DISPLAY, TOOLTIP = Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole
FOREGROUND = Qt.ItemDataRole.ForegroundRole


class PlanView(QTableView):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self.setAccessibleName("What the import will do")
        self._steps = _PlanModel(self, game)
        self.setModel(self._steps)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setAlternatingRowColors(True)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(28)
        header = self.horizontalHeader()
        header.setStretchLastSection(True)
        header.setHighlightSections(False)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.sectionResized.connect(self._fit_rows)
        for place, width in enumerate((76, 180, 92)):
            self.setColumnWidth(place, width)

    def show_plan(self, plan: ImportPlan) -> None:
        steps = plan.steps
        self._steps.beginResetModel()
        self._steps.cards = plan.cards
        self._steps.steps = sorted(
            steps, key=lambda step: 1 if step.warning else ORDER[step.outcome]
        )
        self._steps.endResetModel()
        if steps:
            widest = self.fontMetrics().horizontalAdvance(steps[-1].place) + 24
            self.setColumnWidth(0, min(max(widest, 76), 180))
        self._fit_rows()

    def _fit_rows(self) -> None:
        """Make the first 100 rows tall enough for all their text."""
        for place in range(min(len(self._steps.steps), 100)):
            self.setRowHeight(place, max(28, self.sizeHintForRow(place) + 6))


class _PlanModel(QAbstractTableModel):
    def __init__(self, parent: QWidget, game: Game) -> None:
        super().__init__(parent)
        self._game = game
        self.cards: dict[str, Card] = {}
        self.steps: list[PlannedRow] = []

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.steps)

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(HEADERS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = DISPLAY) -> Any:
        horizontal = orientation == Qt.Orientation.Horizontal
        return HEADERS[section] if horizontal and role == DISPLAY else None

    def data(self, index: Index, role: int = DISPLAY) -> Any:
        step, place = self.steps[index.row()], index.column()
        if role in (DISPLAY, TOOLTIP):
            details = ". ".join(filter(None, (self._detail(step)[:400], step.warning[:400])))
            details = details[:1].upper() + details[1:]
            text = (step.place, step.name[:200], step.outcome.planned.capitalize(), details)[place]
            return text if role == DISPLAY else tip(text)
        if role == FOREGROUND and place != 1:
            colors = theme.colors()
            result = {
                RowOutcome.REFUSED: colors.error,
                RowOutcome.CHANGED: colors.accent,
                RowOutcome.ADDED: colors.good,
                RowOutcome.SAME: colors.muted,
            }[step.outcome]
            detail = colors.warning if step.warning else colors.text
            return QColor((colors.muted, "", result, detail)[place])
        return None

    def _detail(self, step: PlannedRow) -> str:
        """A new card shows its values and text, so that a wrong column is plain to see."""
        if step.detail or step.outcome is not RowOutcome.ADDED:
            return step.detail
        card = self.cards[fold(step.name)]
        values = values_line(self._game, card)
        text = card.text or card.effect
        return f"{values}: “{' '.join(text.split())}”" if text else values
