"""One-click filters for a game's Colors and types."""

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QPushButton, QWidget

from deckbuilder.cards import query as q
from deckbuilder.cards.game import Game
from deckbuilder.render.icons import color_icon, type_icon
from deckbuilder.ui.widgets.basics import button, tip
from deckbuilder.ui.widgets.flow import Flow


class Chips(QWidget):
    """Chips of one kind widen the search; chips of different kinds narrow it."""

    changed = Signal()

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game
        self._flow = Flow()
        self.setLayout(self._flow)
        self.buttons: dict[str, QPushButton] = {}
        self._extras: dict[str, q.Query] = {}
        for color in game.colors:
            chip = self._add(color, "", color_icon(game.key, color))
            chip.setIconSize(QSize(20, 20))
            chip.setFixedWidth(38)
            chip.setToolTip(tip(color))
        for kind in game.types:
            self._add(kind.name, kind.name, type_icon(game.key, kind.name, "#7f8697"))

    def add(self, title: str, query: q.Query, explanation: str) -> QPushButton:
        """A screen's own chip."""
        self._extras[title] = query
        chip = self._add(title, title, QIcon())
        chip.setToolTip(tip(explanation))
        return chip

    def checked(self) -> list[str]:
        return [name for name, chip in self.buttons.items() if chip.isChecked()]

    def set_checked(self, names: list[str]) -> None:
        for name, chip in self.buttons.items():
            chip.setChecked(name in names)

    def query(self) -> q.Query:
        checked = self.checked()
        parts = [query for name, query in self._extras.items() if name in checked]
        types = [kind.name for kind in self._game.types]
        for column, names in (("color", self._game.colors), ("type", types)):
            if places := frozenset(n for n, name in enumerate(names) if name in checked):
                parts.append(q.OneOf(column, places))
        return q.All(tuple(parts))

    def _add(self, name: str, title: str, icon: QIcon) -> QPushButton:
        chip = self.buttons[name] = button(title, self.changed.emit, "chip")
        chip.setCheckable(True)
        chip.setIcon(icon)
        chip.setAccessibleName(f"Show {name}")
        self._flow.addWidget(chip)
        return chip
