"""Turns the game on the table into a saved game, and back."""

from collections.abc import Callable
from typing import Any

from deckbuilder.errors import UserError
from deckbuilder.library.saved_games import DAMAGED, Save, SavedGame
from deckbuilder.ui.screens.table.session import DealtGame, M, TableSession
from deckbuilder.ui.workspace import Workspace


def save_if_changed(session: TableSession[Any], workspace: Workspace) -> None:
    """Looking at a game or stepping through it writes nothing."""
    dealt, match = session.dealt, session.match
    if dealt.watched or session.reviewing:
        return
    contents, last = _contents(dealt), dealt.save
    if last and last.summary.finished:
        changed = contents["match"]["moves"] != dealt.saved_contents["match"]["moves"]
    else:
        changed = contents != dealt.saved_contents
    if changed:
        summary = SavedGame(
            dealt.title, dealt.deck_id, session.position, session.can_undo, match.over
        )
        dealt.save = workspace.library.saved_games.save(workspace.game, summary, contents, last)
        dealt.saved_contents = contents


def reopen(save: Save, load: Callable[[Any], M]) -> DealtGame[M]:
    summary, contents = save.summary, save.contents
    try:
        match, delegated = load(contents["match"]), set(contents["delegated"])
        dealt = DealtGame(match, summary.title, contents["problems"], summary.deck_id, delegated)
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        raise UserError(DAMAGED) from error
    dealt.save, dealt.saved_contents = save, _contents(dealt)
    return dealt


def _contents(dealt: DealtGame[Any]) -> dict[str, Any]:
    return {
        "match": dealt.match.save(),
        "problems": dealt.problems,
        "delegated": sorted(dealt.delegated),
    }
