"""The list of saved games, to open or delete any of them."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from deckbuilder.library.saved_games import SavedGame, SavedGames
from deckbuilder.phrases import counted
from deckbuilder.ui.widgets.basics import button, column, label, tip
from deckbuilder.ui.widgets.popups import Dialog
from deckbuilder.ui.workspace import Workspace

ID = Qt.ItemDataRole.UserRole
HEADERS = {
    "ID": 60,
    "Game": 0,
    "Seed": 110,
    "Status": 100,
    "Turn": 60,
    "Moves": 70,
    "Last played": 160,
}
TITLE = list(HEADERS).index("Game")


class GameItem(QTreeWidgetItem):
    """Reads its game only when it comes into sight, so that a long list opens at once."""

    def __init__(self, parent: QTreeWidget, saved_games: SavedGames, game: SavedGame) -> None:
        super().__init__(parent)
        self._saved_games, self._game = saved_games, game
        self.setData(0, ID, game.id)
        self.setToolTip(TITLE, tip(game.title))

    @cached_property
    def _cells(self) -> list[str]:
        game = self._game
        seed, turn = self._saved_games.seed_and_turn(game.id)
        cells = game.id, game.title, seed, game.status, turn, f"{game.moves:,}", game.when
        return ["" if cell is None else str(cell) for cell in cells]

    def data(self, column: int, role: int) -> Any:
        if role == Qt.ItemDataRole.DisplayRole:
            return self._cells[column]
        return super().data(column, role)


class SavedGamesDialog(Dialog):
    def __init__(
        self, parent: QWidget, workspace: Workspace, open_game: Callable[[int], object]
    ) -> None:
        super().__init__(parent, "Saved games")
        self._saved_games, self._game = workspace.library.saved_games, workspace.game
        self.advice = label(role="muted", wrap=True)
        self.list = QTreeWidget()
        self.list.setAccessibleName("Saved games")
        self.list.setRootIsDecorated(False)
        self.list.setUniformRowHeights(True)
        self.list.setSelectionMode(QTreeWidget.SelectionMode.ExtendedSelection)
        self.list.setHeaderLabels(list(HEADERS))
        for place, width in enumerate(HEADERS.values()):
            self.list.setColumnWidth(place, width)
        self.list.header().setStretchLastSection(False)
        self.list.header().setSectionResizeMode(TITLE, QHeaderView.ResizeMode.Stretch)
        self.remove = button("Delete…", self._ask_to_delete, icon="bin")
        body = column(label("Saved games", "title"), self.advice, self.list)
        self.lay_out(
            body, "Open", lambda: open_game(self._selected()[0]), self.remove, leave="Close"
        )
        self.list.itemSelectionChanged.connect(self._enable)
        self.list.itemDoubleClicked.connect(self.main.click)
        QShortcut(QKeySequence.StandardKey.Delete, self).activated.connect(self.remove.click)
        self.resize(880, 480)
        self._load()
        self.list.setFocus()

    def _load(self, current: int = 0) -> None:
        games = self._saved_games.all(self._game)
        self.list.clear()
        for game in games:
            GameItem(self.list, self._saved_games, game)
        if chosen := self.list.topLevelItem(min(current, len(games) - 1)):
            self.list.setCurrentItem(chosen)
        count = counted(len(games), "game") if games else "No games yet"
        self.advice.setText(f"{count}. Each game that you move in stays here until you delete it.")
        self._enable()

    def _selected(self) -> list[int]:
        return [item.data(0, ID) for item in self.list.selectedItems()]

    def _enable(self) -> None:
        count = len(self.list.selectedItems())
        self.main.setEnabled(count == 1)
        self.remove.setEnabled(count > 0)

    def _ask_to_delete(self) -> None:
        ids = self._selected()

        def delete() -> None:
            self._saved_games.delete(ids)
            self._load(self.list.currentIndex().row())

        question = Dialog(self, "Delete saved games")
        words = f"Delete {counted(len(ids), 'game')}? This cannot be undone."
        question.lay_out(column(label(words)), "Delete", delete)
        question.open()
