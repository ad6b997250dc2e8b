"""What the simulator is asked about, and whom a deck is measured against."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.deck import Deck
from deckbuilder.phrases import counted, listed
from deckbuilder.ui.workspace import Workspace


class Question(NamedTuple):
    """The library as it stood when a run began, for a worker to read."""

    deck: Deck
    catalog: Catalog
    chosen: list[Deck]  # the user's opponents for this deck; none leaves it to the game
    saved: Callable[[], list[Deck]]  # slow in a large library

    @classmethod
    def about(cls, workspace: Workspace, deck: Deck) -> "Question":
        decks = workspace.library.decks
        chosen = [decks.get(each) for each in chosen_opponents(workspace, deck.id)]
        playable = [other for other in chosen if other.size]
        return cls(deck, workspace.catalog, playable, partial(decks.all, workspace.game))


def can_fill(workspace: Workspace) -> bool:
    """Whether the open deck is a draft with a win rate to raise."""
    deck, game = workspace.deck, workspace.game
    return bool(
        deck and 0 < deck.size < game.limits(deck).least and not game.mode(deck.mode).pooled
    )


def chosen_opponents(workspace: Workspace, deck_id: int) -> list[int]:
    ids = workspace.library.settings.get(_setting(deck_id), [])
    return [each for each in ids if workspace.library.decks.exists(workspace.game, each)]


def choose_opponents(workspace: Workspace, deck_id: int, ids: Sequence[int]) -> None:
    workspace.library.settings.set(_setting(deck_id), list(ids))


def named(deck: Deck, opponents: Sequence[Deck], most: int = 1) -> str:
    """The opponents' names, or their number if there are more than `most`."""
    if len(opponents) > most:
        return counted(len(opponents), "deck")
    return listed("itself" if other.id == deck.id else other.name for other in opponents)


def _setting(deck_id: int) -> str:
    return f"simulator/opponents/{deck_id}"
