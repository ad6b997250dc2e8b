"""Labels, buttons and layouts in the app's look. Users' text stays plain text in all of them."""

from collections.abc import Callable
from html import escape
from typing import TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from deckbuilder.ui import theme
from deckbuilder.ui.keys import native

Box = TypeVar("Box", bound=QBoxLayout)
Part = QWidget | QLayout | None  # None is a stretch
Click = Callable[[], object] | None


def set_role(widget: QWidget, role: str) -> None:
    """Pick one of the looks in theme.qss."""
    if (widget.property("role") or "") != role:
        widget.setProperty("role", role)
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            widget.style().unpolish(widget)
            widget.style().polish(widget)


def tip(text: str) -> str:
    """`text` for a tooltip, which would otherwise take it for HTML."""
    return f'<p style="white-space: pre-wrap">{escape(text)}</p>' if text else ""


def literal(text: str) -> str:
    """`text` for a button, tab or menu, where "&" would mark a shortcut."""
    return text.replace("&", "&&")


def label(text: str = "", role: str = "", wrap: bool = False) -> QLabel:
    """Roles: title, subtitle, heading, muted, small, good, warning, error."""
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setWordWrap(wrap)
    set_role(made, role)
    return made


class ElidedLabel(QLabel):
    """One line that never widens its layout."""

    def __init__(self, text: str = "", role: str = "") -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setText(text)
        set_role(self, role)

    def paintEvent(self, event: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment(), text)


def button(text: str, click: Click = None, role: str = "", icon: str = "") -> QPushButton:
    """Roles: primary, flat, link, chip. A click leaves the keyboard where it was."""
    made = QPushButton(literal(text))
    made.setAutoDefault(False)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    set_role(made, role)
    if icon:
        made.setIcon(theme.icon(icon, "#ffffff" if role == "primary" else ""))
    if click:
        made.clicked.connect(lambda: click())
    return made


def icon_button(icon: str, name: str, click: Click = None) -> QToolButton:
    made = QToolButton()
    made.setIcon(theme.icon(icon))
    made.setIconSize(QSize(18, 18))
    made.setAccessibleName(native(name))
    made.setToolTip(tip(native(name)))
    set_role(made, "flat")
    if click:
        made.clicked.connect(lambda: click())
    return made


class Choice(QComboBox):
    """Leaves the wheel to the page, or a scroll that passed over it would change a deck."""

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


def choice(name: str, role: str = "") -> QComboBox:
    made = Choice()
    made.setAccessibleName(name)
    made.setToolTip(tip(name))
    made.setMaxVisibleItems(20)
    made.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
    set_role(made, role)
    return made


def row(*parts: Part, spacing: int = 8, margin: int = 0) -> QHBoxLayout:
    return _filled(QHBoxLayout(), parts, spacing, margin)


def column(*parts: Part, spacing: int = 8, margin: int = 0) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts, spacing, margin)


def panel(layout: QLayout, role: str = "panel") -> QFrame:
    """Roles: panel, well, banner, or none for a bare holder."""
    made = QFrame()
    set_role(made, role)
    made.setLayout(layout)
    return made


def scrolling(layout: QLayout) -> QScrollArea:
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(panel(layout, "page"))
    return area


def empty_state(title: str, advice: str, *buttons: QWidget) -> QFrame:
    """Fills a pane that has nothing to show, and says what to do next."""
    lines = label(title, "subtitle", wrap=True), label(advice, "muted", wrap=True)
    for line in lines:
        line.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return panel(column(None, *lines, row(None, *buttons, None), None, spacing=10, margin=20), "")


def clear(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            clear(inner)


def _filled(box: Box, parts: tuple[Part, ...], spacing: int, margin: int) -> Box:
    box.setSpacing(spacing)
    box.setContentsMargins(margin, margin, margin, margin)
    for part in parts:
        if part is None:
            box.addStretch(1)
        elif isinstance(part, QLayout):
            box.addLayout(part)
        else:
            box.addWidget(part)
    return box
