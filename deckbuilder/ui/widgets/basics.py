"""Labels, buttons and layouts in the app's look. Users' text stays plain text in all of them."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from html import escape

from PySide6.QtCore import QEvent, QObject, QSize, Qt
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

Part = QWidget | QLayout | None  # None is a stretch
Margin = int | tuple[int, int, int, int]  # all round, or left, top, right and bottom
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


class Label(QLabel):
    """Roles: title, subtitle, heading, muted, small, good, warning, error."""

    def __init__(self, text: str = "", role: str = "") -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.say(text, role)

    def say(self, text: str, role: str) -> None:
        self.setText(text)
        set_role(self, role)

    def show_text(self, text: str) -> None:
        """With no text, the label is hidden."""
        self.setText(text)
        self.setVisible(bool(text))


def label(text: str = "", role: str = "", wrap: bool = False) -> Label:
    made = Label(text, role)
    made.setWordWrap(wrap)
    return made


class ElidedLabel(Label):
    """One line that never widens its layout."""

    def __init__(self, text: str = "", role: str = "") -> None:
        super().__init__(text, role)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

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

    def set_items(self, items: Iterable[tuple[str, object]], chosen: object = None) -> None:
        """Each item is a title and its value."""
        self.clear()
        for title, value in items:
            self.addItem(title, value)
        self.pick(chosen)

    def pick(self, value: object) -> None:
        """Choose the item with this value, or else the first."""
        self.setCurrentIndex(max(0, self.findData(value)))


def choice(name: str, role: str = "", letters: int | None = None) -> Choice:
    """It is as wide as its longest item or, with `letters`, needs room for only so many."""
    made = Choice()
    made.setAccessibleName(name)
    made.setToolTip(tip(name))
    made.setMaxVisibleItems(20)
    if letters is None:
        made.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
    else:
        made.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        made.setMinimumContentsLength(letters)
    set_role(made, role)
    return made


def _box(
    kind: Callable[[], QBoxLayout],
    *parts: Part,
    spacing: int = 8,
    margin: Margin = 0,
    grow: Part = None,
    shares: Sequence[int] = (),
) -> QBoxLayout:
    """The spare room goes to the part `grow`, or to the first parts in proportion to `shares`."""
    box = kind()
    box.setSpacing(spacing)
    box.setContentsMargins(*(margin if isinstance(margin, tuple) else [margin] * 4))
    for part in parts:
        if part is None:
            box.addStretch(1)
        elif isinstance(part, QLayout):
            box.addLayout(part, 1 if part is grow else 0)
        else:
            box.addWidget(part, 1 if part is grow else 0)
    for place, share in enumerate(shares):
        box.setStretch(place, share)
    return box


row, column = partial(_box, QHBoxLayout), partial(_box, QVBoxLayout)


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


class Snug(QScrollArea):
    """As tall as what it holds. It scrolls only where there is less room than that."""

    def __init__(self, layout: QLayout) -> None:
        super().__init__()
        self._layout = layout
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)
        self.setWidget(panel(layout, "page"))

    def sizeHint(self) -> QSize:
        return QSize(0, max(0, self._layout.totalHeightForWidth(self.width())))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize):
            self.updateGeometry()
        return super().eventFilter(watched, event)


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
