"""What to simulate in a library, for the window and the command line alike."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from deckbuilder.analysis.edits import as_played
from deckbuilder.analysis.request import Opponents, SimulationRequest, holds
from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.deck import Deck
from deckbuilder.cards.game import Game
from deckbuilder.errors import UserError
from deckbuilder.library.history import Version, differences
from deckbuilder.library.library import Library

MAX_OPPONENTS = 24


def request_for(library: Library, game: Game, deck: Deck) -> SimulationRequest:
    decks, catalog = library.decks, library.cards.catalog(game)
    chosen = map(decks.get, chosen_opponents(library, game, deck.id))
    playable = [other for other in chosen if other.size and not holds(other, deck)]
    return SimulationRequest(deck, catalog, playable, partial(_starters, library, catalog))


def chosen_opponents(library: Library, game: Game, deck_id: int) -> list[int]:
    ids = library.settings.get(_setting(deck_id), [])
    return [each for each in ids if library.decks.exists(game, each)]


def choose_opponents(library: Library, deck_id: int, ids: Sequence[int]) -> None:
    if len(ids) > MAX_OPPONENTS:
        raise UserError(f"Tick at most {MAX_OPPONENTS} decks: they share the games.")
    for other in map(library.decks.get, ids):
        if not other.size:
            raise UserError(f"{other.name} is empty, so it cannot play.")
    library.settings.set(_setting(deck_id), list(ids))


def can_fill(game: Game, deck: Deck | None) -> bool:
    """Whether the deck is a draft with a win rate to raise."""
    return deck is not None and _is_one_players(game, deck) and deck.size < game.limits(deck).least


def first_to_compare(library: Library, game: Game, deck: Deck) -> Version | Deck:
    """The newest version with other cards or, failing that, another deck, or the deck itself."""
    for version in library.decks.history.versions(deck):
        if differences(version.deck.cards, deck.cards):
            return version
    if _is_one_players(game, deck):
        for other in map(library.decks.get, library.decks.names(game)):
            if _is_one_players(game, other) and differences(other.cards, deck.cards):
                return other
    return deck


def _is_one_players(game: Game, deck: Deck) -> bool:
    """Whether it has cards, and is one player's deck rather than a party pool."""
    return deck.size > 0 and not game.mode(deck.mode).pooled


def _setting(deck_id: int) -> str:
    return f"simulator/opponents/{deck_id}"


def _starters(library: Library, catalog: Catalog) -> Opponents:
    """With their cards as they ship too, whatever the user has edited or deleted."""
    from deckbuilder.formats import starters

    game = catalog.game
    shipped, decks = starters.as_shipped(game)
    cards = dict(shipped.by_key)
    for key, card in shipped.by_key.items():
        # An unchanged card is the library's own, so that it is one card in a party pool.
        if (own := catalog.by_key.get(key)) and as_played(own) == as_played(card):
            cards[key] = own
    ids = starters.installed_ids(library, game)
    numbered = [replace(deck, id=ids.get(file, 0)) for file, deck in decks.items()]
    return Opponents("the starters", numbered, Catalog(game, cards))
