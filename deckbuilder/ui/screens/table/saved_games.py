"""The list of saved games, to open or delete any of them."""

from collections.abc import Callable
from functools import cached_property

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from deckbuilder.library.saved_games import SavedGame, SavedGames
from deckbuilder.phrases import counted
from deckbuilder.ui.panels.rows import Rows
from deckbuilder.ui.widgets.basics import button, column, label, panel
from deckbuilder.ui.widgets.popups import Dialog
from deckbuilder.ui.widgets.table_view import Column
from deckbuilder.ui.workspace import Workspace


class GameRow:
    """Reads its game only when it is shown or sorted, so that a long list opens at once."""

    def __init__(self, saved_games: SavedGames, game: SavedGame) -> None:
        self._saved_games, self.game, self.name = saved_games, game, game.title

    @cached_property
    def seed_and_turn(self) -> tuple[int | None, int | None]:
        return self._saved_games.seed_and_turn(self.game.id)


def _plain(title: str, width: int, number: Callable[[GameRow], int | None]) -> Column[GameRow]:
    """A column of numbers without separators, as they are typed."""
    return Column(
        title,
        lambda row: "" if number(row) is None else str(number(row)),
        width,
        order=lambda row: number(row) or 0,
    )


COLUMNS: list[Column[GameRow]] = [
    _plain("ID", 60, lambda row: row.game.id),
    Column("Game", lambda row: row.name),
    _plain("Seed", 110, lambda row: row.seed_and_turn[0]),
    Column("Status", lambda row: row.game.status, 100),
    _plain("Turn", 60, lambda row: row.seed_and_turn[1]),
    Column("Moves", lambda row: row.game.moves, 70),
    Column("Last played", lambda row: row.game.when, 160, order=lambda row: row.game.played or 0),
]


class SavedGamesDialog(Dialog):
    def __init__(
        self, parent: QWidget, workspace: Workspace, open_game: Callable[[int], object]
    ) -> None:
        super().__init__(parent, "Saved games")
        self._saved_games, self._game = workspace.library.saved_games, workspace.game
        self.advice = label(role="muted", wrap=True)
        self.list = Rows[GameRow](workspace, "Saved games", COLUMNS, lambda row: row.game.id)
        self.remove = button("Delete…", self._ask_to_delete, icon="bin")
        rows = panel(column(self.list, margin=6))
        body = column(label("Saved games", "title"), self.advice, rows, grow=rows)
        self.lay_out(
            body, "Open", lambda: open_game(self._selected()[0]), self.remove, leave="Close"
        )
        self.list.chosen.connect(self._enable)
        self.list.activated.connect(lambda: self.main.click())
        QShortcut(QKeySequence.StandardKey.Delete, self).activated.connect(self.remove.click)
        self.resize(880, 480)
        self._load()
        self.list.take_focus()

    def _load(self) -> None:
        games = self._saved_games.all(self._game)
        self.list.show_rows([GameRow(self._saved_games, game) for game in games])
        count = counted(len(games), "game") if games else "No games yet"
        self.advice.setText(f"{count}. Each game that you move in stays here until you delete it.")
        self._enable()

    def _selected(self) -> list[int]:
        return [row.game.id for row in self.list.selected()]

    def _enable(self) -> None:
        count = len(self.list.selection)
        self.main.setEnabled(count == 1)
        self.remove.setEnabled(count > 0)

    def _ask_to_delete(self) -> None:
        ids = self._selected()

        def delete() -> None:
            self._saved_games.delete(ids)
            self._load()

        question = Dialog(self, "Delete saved games")
        words = f"Delete {counted(len(ids), 'game')}? This cannot be undone."
        question.lay_out(column(label(words)), "Delete", delete)
        question.open()
