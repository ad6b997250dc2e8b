"""Completes the open draft with the cards that most raise its win rate."""

from deckbuilder.errors import UserError
from deckbuilder.games.frankenfur.analysis.constraints import saved_constraints
from deckbuilder.library.history import differences
from deckbuilder.phrases import counted, listed
from deckbuilder.simulation import request_for
from deckbuilder.ui.jobs import Job
from deckbuilder.ui.panels.simulation.runs import JobRun
from deckbuilder.ui.workspace import Workspace

NAMED = 4  # cards, in the message


def fill(workspace: Workspace) -> None:
    """In the background, and then as one undo step."""
    deck, decks = workspace.deck, workspace.library.decks
    if deck is None:
        return
    least = workspace.game.limits(deck).least
    title = f"Filling {deck.name} to {least}"
    if any(job.label == title and not job.cancelled for job in workspace.jobs.running):
        return
    request = request_for(workspace.library, workspace.game, deck)
    constraints = saved_constraints(workspace.library, deck)

    def work(job: Job) -> dict[str, int]:
        from deckbuilder.games.frankenfur.analysis.swaps import filling

        return filling(JobRun(job), request, constraints)

    def add(copies: dict[str, int]) -> None:
        if differences(deck.cards, decks.get(deck.id).cards):
            raise UserError(f"{deck.name} changed while it was being filled, so nothing was added.")
        decks.add(deck.id, copies, f"Fill to {least}")
        names = listed(f"{count} × {name}" for name, count in copies.items())
        what = names if len(copies) <= NAMED else counted(sum(copies.values()), "card")
        workspace.say(f"Added {what} to {deck.name}.", offer=("Undo", workspace.undo))

    workspace.jobs.start(title, work, add)
