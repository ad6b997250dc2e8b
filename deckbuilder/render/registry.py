"""Each game's card design. `app` says how to load it, without importing Qt or any art."""

from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from deckbuilder.render.design import Design

DESIGN_LOADERS: dict[str, Callable[[], "Design"]] = {}  # by game


class _Designs(dict[str, "Design"]):
    def __missing__(self, game_key: str) -> "Design":
        self[game_key] = DESIGN_LOADERS[game_key]()
        return self[game_key]


DESIGNS = _Designs()  # by game, each loaded when it is first used
