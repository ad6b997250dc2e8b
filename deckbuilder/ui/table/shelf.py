"""Keeps the game in progress in the library, and the last few that were left unfinished."""

from collections.abc import Callable
from typing import Any

from deckbuilder.errors import UserError
from deckbuilder.library.settings import Settings
from deckbuilder.ui.table.driver import M, Sitting

KEPT = 8

Saved = dict[str, Any]


class Shelf:
    def __init__(self, settings: Settings, game_key: str) -> None:
        self._settings = settings
        self._current, self._earlier = f"table/{game_key}/game", f"table/{game_key}/earlier"

    @property
    def current(self) -> Saved | None:
        saved: Saved | None = self._settings.get(self._current)
        return saved

    @property
    def earlier(self) -> list[Saved]:
        """The newest first."""
        return list(self._settings.get(self._earlier, []))

    def keep(self, sitting: Sitting[Any], begun: bool) -> None:
        """`begun`: a person has moved in it, and it is not over."""
        saved = {
            "match": sitting.match.save(),
            "title": sitting.title,
            "problems": sitting.problems,
            "deck": sitting.deck_id,
            "delegated": sorted(sitting.delegated),
            "moves": len(sitting.match.moves),
            "begun": begun,
        }
        self._settings.set(self._current, saved)

    def make_way(self, resumed: Saved | None = None) -> None:
        """Put the current game aside, so that dealing another loses nothing."""
        current = self.current
        aside = [current] if current and current.get("begun") else []
        if aside or resumed:
            games = [*aside, *(game for game in self.earlier if game != resumed)]
            if len(games) > KEPT:  # a run of test hands must not push out an evening's game
                solitaire = [game for game in games[1:] if game["deck"]]
                games.remove((solitaire or games)[-1])
            self._settings.set(self._earlier, games)


def reopen(saved: Saved, load: Callable[[Any], M]) -> Sitting[M]:
    try:
        match, delegated = load(saved["match"]), set(saved["delegated"])
        return Sitting(match, saved["title"], saved["problems"], saved["deck"], delegated)
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        raise UserError("The saved game is damaged and cannot go on. Deal another.") from error
