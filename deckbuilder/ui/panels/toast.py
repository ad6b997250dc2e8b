"""A passing message, floating over the place that it is about."""

from PySide6.QtCore import QPoint, QTimer
from PySide6.QtWidgets import QFrame, QWidget

from deckbuilder.library.changes import Change
from deckbuilder.ui.widgets.basics import button, icon_button, label, row, set_role
from deckbuilder.ui.workspace import Message, Workspace

WIDEST = 520


class Toast(QFrame):
    def __init__(self, window: QWidget, workspace: Workspace) -> None:
        super().__init__(window)
        self._workspace = workspace
        self.text = label(wrap=True)
        self.offer = button("", self._accept, "link")
        buttons = self.offer, icon_button("close", "Dismiss", self.hide)
        self.setLayout(row(self.text, *buttons, spacing=4, margin=(14, 6, 6, 6), grow=self.text))
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.timeout.connect(self._expire)
        workspace.said.connect(self._show)
        # An Undo on offer would take back the wrong edit after another one.
        workspace.changed.connect(self._withdraw)
        workspace.deck_opened.connect(self.withdraw_local)
        self.hide()

    def withdraw_local(self) -> None:
        """A message about one place goes once the user has moved on."""
        if self._workspace.message.near is not None:
            self.hide()

    def _show(self, message: Message) -> None:
        window = self.window()
        set_role(self, "error toast" if message.error else "toast")
        self.text.setText(message.text)
        self.offer.setText(message.offer[0] if message.offer else "")
        self.offer.setVisible(message.offer is not None)
        near = message.near if message.near and message.near.isVisible() else window
        extras = 64 + (self.offer.sizeHint().width() if message.offer else 0)
        words = self.text.fontMetrics().horizontalAdvance(message.text)
        width = min(words + extras, WIDEST, max(near.width() - 16, 320))
        self.resize(width, max(42, self.heightForWidth(width)))
        foot = window.mapFromGlobal(near.mapToGlobal(QPoint(near.width() // 2, near.height())))
        # Inside the foot of a pane, but clear of a small control.
        y = (
            foot.y() - self.height() - (32 if near is window else 8)
            if near.height() > 150
            else foot.y() + 6
        )
        x = min(max(8, foot.x() - width // 2), window.width() - width - 8)
        self.move(x, max(8, min(y, window.height() - self.height() - 8)))
        self.show()
        self.raise_()
        self._timer.start(
            (5000 if message.error or message.offer else 2000) + 45 * len(message.text)
        )

    def _accept(self) -> None:
        self.hide()
        if offer := self._workspace.message.offer:
            with self._workspace.guard():
                offer[1]()

    def _withdraw(self, change: Change) -> None:
        if self._workspace.message.offer:
            self.hide()
        elif not change.everything:  # which is not the user's doing, and follows a refused edit
            self.withdraw_local()

    def _expire(self) -> None:
        if self.underMouse():
            self._timer.start(1000)
        else:
            self.hide()
