"""The games that this program has. `app` fills it in, so that no lower layer names one."""

from deckbuilder.cards.game import Game

GAMES: dict[str, Game] = {}  # by key


def default_game() -> Game:
    return next(iter(GAMES.values()))
