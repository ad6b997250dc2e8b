"""All that a game gives the program."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from deckbuilder.cards.game import Game
from deckbuilder.cli.commands import GameCommands
from deckbuilder.ui.places import GameScreens

if TYPE_CHECKING:
    from deckbuilder.render.design import Design


@dataclass(frozen=True)
class Manifest:
    """Its functions import late: a start needs one game's art, and a subcommand needs no Qt."""

    game: Game
    design: Callable[[], Design]
    screens: GameScreens
    commands: Callable[[], GameCommands] = dict
