"""What the table asks in any game: a second yes, a handover, the replay's controls."""

from collections.abc import Callable
from functools import partial
from typing import Any

from deckbuilder.ui.screens.table.dealer import Dealer
from deckbuilder.ui.screens.table.offer import Button, Offer
from deckbuilder.ui.screens.table.session import TableSession


def current_offer(
    session: TableSession[Any], dealer: Dealer[Any], ask: Callable[[], Offer]
) -> Offer:
    """`ask` gives the game's own offer, for a person who is to move."""
    match = session.match
    if session.unconfirmed:
        move, warning = session.unconfirmed
        anyway = Button("Do it anyway", partial(session.make, move, confirmed=True), "Y")
        back = Button("Go back", partial(session.select, session.selected), "Esc", True)
        return Offer(warning, [anyway, back], tone="warning")
    if match.to_move is None:
        buttons = [Button("Step through it", partial(session.review, 0), "Home")]
        if not session.dealt.watched:
            buttons.append(Button("Replay the seed", dealer.replay_seed, "R"))
            buttons.append(Button("Deal again", dealer.deal_again, "N", True))
        return Offer(session.board.outcome.text, buttons)
    name = match.names[match.to_move]
    if session.replaying:
        return Offer("Replaying.", [Button("Pause", session.toggle_replay, "Space", True)])
    if session.reviewing or (match.can_redo and match.to_move not in session.people):
        buttons = [
            Button("Next move", partial(session.step, 1), "."),
            Button("Play on", session.toggle_replay, "Space", True),
        ]
        if match.to_move in session.people:
            buttons.insert(0, Button("Take over here", session.take_over, "Enter"))
        return Offer(f"Move {session.position} of {match.length}. Next player: {name}.", buttons)
    if session.awaiting_handover:
        show = Button(f"I am {name}", session.take_seat, "Enter", True)
        return Offer(f"Pass the screen to {name}. Every hand is hidden until then.", [show])
    if session.failure:
        again = Button("Try again", session.advance, "Enter", True)
        return Offer(f"{name} cannot play. {session.failure}", [again], tone="error")
    if session.thinker and session.thinkers_turn and not session.thinker.is_ready:
        return Offer(f"{name}, an expert, is getting ready. The first time takes about a minute.")
    if not session.waiting:
        hurry = Button("Hurry", session.hurry, "Esc")
        own_seat = match.to_move in session.people
        playing = "A pilot is playing for you…" if own_seat else f"{name} is playing…"
        return Offer(playing, [hurry] if session.animated else [])
    offer = ask()
    if session.thinking:
        offer.text = "The expert is thinking…"
    elif session.hinted is not None:
        source = " from Best score, as the expert is not ready" if session.hint_is_quick else ""
        offer.text = f"Hint{source}: {match.describe(session.hinted)}."
        offer.buttons.insert(0, Button("Do that", session.hint, "H"))
    return offer
