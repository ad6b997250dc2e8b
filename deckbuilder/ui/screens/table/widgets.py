"""The widgets around the board: prompt bar, log, replay bar and seed box."""

from collections.abc import Callable, Collection, Sequence
from enum import IntEnum
from functools import partial
from itertools import product
from typing import Any

from PySide6.QtCore import QRegularExpression, QSignalBlocker, Qt
from PySide6.QtGui import (
    QRegularExpressionValidator,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
)
from PySide6.QtWidgets import QComboBox, QFrame, QLineEdit, QSizePolicy, QSlider, QTextEdit, QWidget

from deckbuilder.engine.match import MAX_SEED, LogEntry, LogKind, check_seed
from deckbuilder.ui import theme
from deckbuilder.ui.screens.table.offer import Button, Offer
from deckbuilder.ui.screens.table.scene import Scene
from deckbuilder.ui.screens.table.session import TableSession
from deckbuilder.ui.widgets.basics import (
    button,
    choice,
    icon_button,
    label,
    literal,
    row,
    set_role,
    tip,
)
from deckbuilder.ui.widgets.painting import metrics

MOST_BUTTONS = 6


class PromptBar(QFrame):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        set_role(self, "banner")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.text = label(wrap=True)
        self.text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.buttons = [button("", partial(self._press, place)) for place in range(MOST_BUTTONS)]
        self._offered: Sequence[Button] = ()
        self._row = row(self.text, *self.buttons, spacing=6)
        self._row.setContentsMargins(12, 2, 8, 2)
        self._row.setStretch(0, 1)
        self.setLayout(self._row)

    def ask(self, offer: Offer, scene: Scene) -> None:
        self._offered, unit = offer.buttons, scene.unit
        face, words = (round(13 * unit), bool(offer.tone)), " ".join(offer.text.split())
        # A long text first takes the room of the keys' names, and then that above the bar.
        tall = scene.prompt.adjusted(0, -scene.prompt_growth, 0, 0)
        for rect, with_keys in product((scene.prompt, tall), (True, False)):
            self.setGeometry(rect.toRect())
            lines = 2 + int((rect.height() - scene.prompt.height()) / metrics(*face).lineSpacing())
            room = round(0.9 * lines * self._fill_buttons(unit, with_keys))
            if metrics(*face).horizontalAdvance(words) <= room:
                break
        self.text.setText(metrics(*face).elidedText(words, Qt.TextElideMode.ElideRight, room))
        self.text.setToolTip(tip(offer.text))
        set_role(self.text, offer.tone)
        self.text.setFont(theme.font(*face))
        self._row.invalidate()
        self._row.activate()

    def _fill_buttons(self, unit: float, with_keys: bool) -> int:
        """Gives the width that is left beside them."""
        room, size = self.width() - 20, round(13 * unit**0.5)
        for widget, (title, _, key, primary) in zip(self.buttons, self._offered, strict=False):
            words = f"{title} ({key})" if key and with_keys else title
            widget.setText(literal(words))
            widget.setToolTip(tip(key))
            set_role(widget, "primary" if primary else "")  # first, for a new role resets the font
            widget.setFont(theme.font(size, primary))
            widget.setFixedWidth(metrics(size, primary).horizontalAdvance(words) + 30)
            room -= widget.width() + 6
        for place, widget in enumerate(self.buttons):
            widget.setVisible(place < len(self._offered))
        return max(0, room)

    def _press(self, place: int) -> None:
        self.parentWidget().setFocus()
        self._offered[place].act()


class LogView(QTextEdit):
    """Holds only what the viewer may read."""

    def __init__(self, bold_events: Collection[IntEnum] = ()) -> None:
        super().__init__()
        self._bold_events = bold_events
        self.setReadOnly(True)
        self.setUndoRedoEnabled(False)
        self.setAccessibleName("Log")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setFont(theme.font(12))
        self.document().setDocumentMargin(1)
        self._lines: list[str] = []
        self._ends: list[int] = []
        self._following = True
        self.verticalScrollBar().rangeChanged.connect(self._follow)
        self.verticalScrollBar().actionTriggered.connect(self._stop_following)

    def write(self, entries: Sequence[LogEntry], viewer: int | None) -> None:
        lines = [entry.text_for(viewer) for entry in entries]
        if lines == self._lines:
            return
        pairs = enumerate(zip(lines, self._lines, strict=False))
        same = next(
            (n for n, (new, old) in pairs if new != old), min(map(len, (lines, self._lines)))
        )
        del self._ends[same:]
        cursor = QTextCursor(self.document())
        cursor.beginEditBlock()
        cursor.setPosition(self._ends[-1] if self._ends else 0)
        cursor.movePosition(QTextCursor.MoveOperation.End, QTextCursor.MoveMode.KeepAnchor)
        cursor.removeSelectedText()
        for entry, line in zip(entries[same:], lines[same:], strict=True):
            block, letters = QTextBlockFormat(), QTextCharFormat()
            block.setTopMargin(8 if entry.kind == LogKind.TURN else 2)
            bold = entry.kind in (LogKind.TURN, LogKind.OVER) or entry.event in self._bold_events
            letters.setFontWeight(700 if bold else 400)
            if self._ends:
                cursor.insertBlock(block)
            cursor.insertText(line, letters)
            self._ends.append(cursor.position())
        cursor.endEditBlock()
        self._lines, self._following = lines, True
        self._follow()

    def _follow(self) -> None:
        if self._following:
            self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())

    def _stop_following(self) -> None:
        self._following = False


class ReplayBar(QWidget):
    def __init__(self, session: TableSession[Any]) -> None:
        super().__init__()
        self._session = session
        self.back = icon_button("left", "One move back (,)", partial(session.step, -1))
        self.forward = icon_button("right", "One move forward (.)", partial(session.step, 1))
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setAccessibleName("Move")
        self.slider.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.slider.valueChanged.connect(session.review)
        self.count = label(role="small")
        self.setLayout(row(self.back, self.slider, self.forward, self.count, spacing=2))

    def refresh(self) -> None:
        position, length = self._session.position, self._session.match.length
        with QSignalBlocker(self.slider):
            self.slider.setRange(0, length)
            self.slider.setValue(position)
        self.back.setEnabled(position > 0)
        self.forward.setEnabled(position < length)
        self.count.setText(f"{position} / {length}")


class SeedBox(QLineEdit):
    def __init__(self, placeholder: str = "") -> None:
        super().__init__()
        self.setPlaceholderText(placeholder)
        self.setAccessibleName("Seed")
        self.setValidator(
            QRegularExpressionValidator(QRegularExpression(r"\s*[0-9]{0,30}\s*"), self)
        )
        self.textChanged.connect(self._fit)
        self._fit("")

    def _fit(self, text: str) -> None:
        digits = min(max(7, len(text)), len(str(MAX_SEED)))
        self.setFixedWidth(metrics().horizontalAdvance("0" * digits) + 24)

    def seed(self, otherwise: Callable[[], int]) -> int:
        return check_seed(int(self.text())) if self.text().strip() else otherwise()


def narrow_choice(name: str, letters: int) -> QComboBox:
    """A combo box that does not widen for a long item."""
    made = choice(name)
    made.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    made.setMinimumContentsLength(letters)
    return made
