"""One folder a game: its cards, deck rules, wording, rules and pilots."""

from deckbuilder.cards.game import Game
from deckbuilder.games.ferrball.game import FERRBALL
from deckbuilder.games.frankenfur.game import FRANKENFUR

GAMES: dict[str, Game] = {game.key: game for game in (FRANKENFUR, FERRBALL)}
DEFAULT_GAME: Game = FRANKENFUR
