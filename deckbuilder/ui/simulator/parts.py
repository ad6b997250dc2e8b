"""A game's own modules, in the folder that is named after it. It may lack any of them.

`panel` has `PAGES`, and `filling` has `fill(workspace)`. A game with a `panel` has live figures
too, from `measure` in `analysis/KEY/live.py`.
"""

from importlib import import_module
from importlib.util import find_spec
from typing import Any

from deckbuilder.cards.game import Game
from deckbuilder.ui.workspace import Workspace


def can_fill(workspace: Workspace) -> bool:
    """Whether the open deck is a draft with a win rate to raise."""
    deck, game = workspace.deck, workspace.game
    return bool(
        deck and 0 < deck.size < game.limits(deck).least and not game.mode(deck.mode).pooled
    )


def has_part(game: Game, name: str) -> bool:
    folder = f"{__package__}.{game.key}"
    return bool(find_spec(folder) and find_spec(f"{folder}.{name}"))


def part(game: Game, name: str) -> Any:
    return import_module(f"{__package__}.{game.key}.{name}")
