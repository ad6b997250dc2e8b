"""`games list`."""

from deckbuilder.cli.commands import Call, Commands, table


def register(commands: Commands) -> None:
    commands.add("games list", list_games, "list the saved games, newest first", json=True)


def list_games(call: Call) -> None:
    saved, rows, answer = call.library.saved_games, [], []
    for game in saved.all(call.game):
        seed, turn = saved.seed_and_turn(game.id)
        rows.append((game.id, game.title, seed, game.status, turn, game.moves, game.when))
        facts = {"id": game.id, "title": game.title, "finished": game.finished, "moves": game.moves}
        answer.append(facts | {"seed": seed, "turn": turn})
    headers = "ID", "Game", "Seed", "Status", "Turn", "Moves", "Last played"
    call.answer(answer, table(headers, rows) if rows else "There are no saved games yet.")
