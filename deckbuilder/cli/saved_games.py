"""`games list`."""

from deckbuilder.cli.commands import DONE, Call, Commands, table


def register(commands: Commands) -> None:
    commands.add("games list", list_games, "list the saved games, newest first", json=True)


def list_games(call: Call) -> int:
    games = call.library.saved_games.all(call.game)
    rows = [(game.id, game.title, game.status, game.moves, game.when) for game in games]
    headers = "ID", "Game", "Status", "Moves", "Last played"
    call.answer(
        [
            {"id": game.id, "title": game.title, "finished": game.finished, "moves": game.moves}
            for game in games
        ],
        table(headers, rows) if games else "There are no saved games yet.",
    )
    return DONE
