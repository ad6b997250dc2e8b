"""How near a deck is to legal, and what stands in the way."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from deckbuilder.cards.game import Limits
from deckbuilder.cards.legality import Verdict
from deckbuilder.phrases import counted
from deckbuilder.ui import theme
from deckbuilder.ui.widgets.basics import column, label, row, set_role, tip
from deckbuilder.ui.widgets.painting import fill

SHOWN_PROBLEMS = 2


def standing(verdict: Verdict) -> tuple[str, str]:
    """A word for the deck, and the role or theme color to show it in."""
    if verdict.legal:
        return "Legal", "good"
    if verdict.shortfall and len(verdict.problems) == 1:
        return "Draft", "warning"
    return "Not legal", "error"


def _allowed(limits: Limits) -> str:
    size = f"{limits.least} to {limits.most}" if limits.most else f"at least {limits.least}"
    size = str(limits.least) if limits.most == limits.least else size
    return f"Takes {size} cards" + (f", up to {limits.copies} of a name." if limits.copies else ".")


class Gauge(QWidget):
    """A bar that fills towards the most cards allowed, with a notch at the fewest."""

    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(8)
        self._filled, self._notch, self._color = 0.0, 1.0, "accent"

    def set_level(self, filled: float, color: str = "accent", notch: float = 1) -> None:
        self._filled, self._notch, self._color = filled, notch, color
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colors, width = theme.colors(), self.width()
        with QPainter(self) as painter:
            fill(painter, QRectF(0, 1, width, 6), colors.raised, 3)
            fill(painter, QRectF(0, 1, width * self._filled, 6), getattr(colors, self._color), 3)
            if self._notch < 1:
                painter.fillRect(QRectF(width * self._notch - 1, 0, 2, 8), QColor(colors.text))


class Meter(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Legality")
        self.size_label, self.standing, self.gauge = label(), label(), Gauge()
        self.standing.setFont(theme.font(13, True))
        self.problems, self.warnings = label(wrap=True), label(role="warning", wrap=True)
        for text in (self.problems, self.warnings):
            text.setFont(theme.font(12))
        line = row(self.standing, self.gauge, self.size_label, spacing=10, grow=self.gauge)
        self.setLayout(column(line, self.problems, self.warnings, spacing=3))

    def show_verdict(self, verdict: Verdict) -> None:
        least, most, _ = verdict.limits
        word, role = standing(verdict)
        self.standing.say(word, role)
        short = f"{verdict.size} of {least}"
        self.size_label.setText(short if verdict.shortfall else counted(verdict.size, "card"))
        end = max(most or least, verdict.size, 1)
        self.gauge.set_level(verdict.size / end, "accent" if word == "Draft" else role, least / end)
        shown, hidden = verdict.problems[:SHOWN_PROBLEMS], verdict.problems[SHOWN_PROBLEMS:]
        more = f" (+{len(hidden):,} more)" if hidden else ""
        # A legal deck has a line too, or the list below would jump under the pointer.
        self.problems.setText("\n".join(shown) + more or _allowed(verdict.limits))
        self.problems.setToolTip(tip("\n".join(hidden[:30])))
        set_role(self.problems, "error" if role == "error" else "muted")
        self.warnings.setText("\n".join(verdict.warnings))
        self.warnings.setVisible(bool(verdict.warnings and verdict.size))
