"""A game's own modules, in the folder that is named after it. It may lack any of them.

`live` has `measure(run, question, last)`, `panel` has `PAGES`, and `filling` has `fill(workspace)`.
"""

from importlib import import_module
from importlib.util import find_spec
from typing import Any

from deckbuilder.cards.game import Game


def has_part(game: Game, name: str) -> bool:
    folder = f"{__package__}.{game.key}"
    return bool(find_spec(folder) and find_spec(f"{folder}.{name}"))


def part(game: Game, name: str) -> Any:
    return import_module(f"{__package__}.{game.key}.{name}")
