"""Turns the game on the table into a saved game, and back."""

from collections.abc import Callable
from typing import Any

from deckbuilder.errors import UserError
from deckbuilder.library.saved_games import DAMAGED, Save, SavedGame
from deckbuilder.ui.screens.table.driver import Driver, M, Sitting
from deckbuilder.ui.workspace import Workspace


def save_if_changed(driver: Driver[Any], workspace: Workspace) -> None:
    """Looking at a game or stepping through it writes nothing."""
    sitting, match = driver.sitting, driver.match
    if sitting.watched or driver.reviewing:
        return
    contents, last = _contents(sitting), sitting.save
    if last and last.summary.finished:
        changed = contents["match"]["moves"] != sitting.saved_contents["match"]["moves"]
    else:
        changed = contents != sitting.saved_contents
    if changed:
        summary = SavedGame(
            sitting.title, sitting.deck_id, driver.position, driver.can_undo, match.over
        )
        sitting.save = workspace.library.saved_games.save(workspace.game, summary, contents, last)
        sitting.saved_contents = contents


def reopen(save: Save, load: Callable[[Any], M]) -> Sitting[M]:
    summary, contents = save.summary, save.contents
    try:
        match, delegated = load(contents["match"]), set(contents["delegated"])
        sitting = Sitting(match, summary.title, contents["problems"], summary.deck_id, delegated)
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        raise UserError(DAMAGED) from error
    sitting.save, sitting.saved_contents = save, _contents(sitting)
    return sitting


def _contents(sitting: Sitting[Any]) -> dict[str, Any]:
    return {
        "match": sitting.match.save(),
        "problems": sitting.problems,
        "delegated": sorted(sitting.delegated),
    }
