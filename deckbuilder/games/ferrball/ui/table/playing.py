"""Turns the legal moves into things to click."""

from collections.abc import Hashable
from functools import partial

from deckbuilder.games.ferrball.match.board import Action, Board, Move, Zone
from deckbuilder.games.ferrball.match.match import Match
from deckbuilder.games.ferrball.rules.state import Ask
from deckbuilder.games.ferrball.ui.table import hit_targets
from deckbuilder.games.ferrball.ui.table.hit_targets import (
    DECK,
    CardRef,
    DigitRef,
    SeatRef,
    SlotRef,
)
from deckbuilder.phrases import listed
from deckbuilder.ui.screens.table.offer import Act, Button, Offer, Target
from deckbuilder.ui.screens.table.session import TableSession

ATTACKS = (Action.FIGHT, Action.SHOOT)
FROM_THE_HAND = (Ask.DISCARD, Ask.HAND_LIMIT)


class Playing:
    def __init__(self, session: TableSession[Match]) -> None:
        self._session, self._seat = session, session.seat
        self._board: Board = session.board
        self._moves = session.match.legal_moves()
        assert self._board.prompt
        self._prompt = self._board.prompt

    def offer(self) -> Offer:
        prompt, session = self._prompt, self._session
        offer = Offer(prompt.text, about=prompt.card, miss=self._miss)
        if prompt.asking == Ask.MOVE and isinstance(session.selected, SeatRef):
            self._aiming(offer, session.selected.seat)
        elif prompt.asking == Ask.MOVE:
            self._moving(offer)
        elif prompt.asking == Ask.DEAD:
            for move in self._moves:
                key = "Space" if move.action == Action.HEAL else "P"
                offer.buttons.append(self._button(move, key, move == self._moves[-1]))
        elif prompt.asking >= Ask.SET:
            self._changing_slots(offer)
        else:
            self._choosing(offer)
        if prompt.decline:
            offer.buttons.append(self._button(Move(Action.DECLINE), "Space"))
        if session.hinted is not None:
            offer.marked = set(self._refs(session.hinted))
        return offer

    def _moving(self, offer: Offer) -> None:
        labels = {Action.DRAW: "Draw", Action.USE: "Use", Action.PLAY: ""}
        for move in sorted(self._moves, key=lambda move: move.action != Action.DRAW):
            if move.action in labels:
                target = Target(self._making(move), labels[move.action])
                offer.targets |= dict.fromkeys(self._refs(move), target)
        opponents = self._opponents()
        for seat in opponents:
            aim = partial(self._session.select, SeatRef(seat))
            offer.clicks |= dict.fromkeys(
                (SeatRef(seat), *hit_targets.in_play(self._board, seat)), aim
            )
        if DECK in offer.targets:
            offer.buttons.append(Button("Draw", offer.targets[DECK].act, "D"))
        if opponents:
            offer.buttons.append(Button("Attack…", offer.clicks[SeatRef(opponents[0])], "A"))
        offer.buttons.append(Button("End turn", self._making(Move(Action.END_TURN)), "Space"))
        ways = ["a card to play it", "an Ability to use it"]
        if opponents:
            ways.append("an opponent")
        offer.text += f" Click {listed(ways, 'or')}."

    def _aiming(self, offer: Offer, seat: int) -> None:
        session, opponents = self._session, self._opponents()
        offer.held = SeatRef(seat)
        offer.text = "Choose the attack. The odds are exact, unless a follower is sacrificed."
        for move in self._moves:
            if move.action in ATTACKS and move.seat == seat:
                offer.targets[move] = Target(self._making(move), tone="error")
        for other in opponents:
            offer.clicks[SeatRef(other)] = partial(session.select, SeatRef(other))
        if len(opponents) > 1:
            after = SeatRef(opponents[(opponents.index(seat) + 1) % len(opponents)])
            offer.buttons.append(Button("Next opponent", offer.clicks[after], "A"))
        offer.buttons.append(Button("Back", partial(session.select, None), "Esc"))

    def _choosing(self, offer: Offer) -> None:
        for move in self._moves:
            if move.action == Action.CHOOSE:
                verb = self._session.match.describe(move).split()[0]
                target = Target(self._making(move), verb, "warning" if move.card else "good")
                offer.targets |= dict.fromkeys(self._refs(move), target)
                if move.card is None and move.seat is not None:
                    offer.clicks |= dict.fromkeys(
                        hit_targets.in_play(self._board, move.seat), target.act
                    )
        if self._prompt.asking == Ask.RETURN_FIRE:  # a dying shot has no card left to click
            offer.buttons.append(self._button(self._session.match.hint(), "S", True))

    def _changing_slots(self, offer: Offer) -> None:
        """A swap takes two clicks, and so does a setting with a choice of slots and of digits."""
        session, moves = self._session, self._moves
        slots = sorted({slot for move in moves for slot in move.slots})
        chosen = session.selected if isinstance(session.selected, SlotRef) else None
        if len(slots) == 1:
            chosen = SlotRef(slots[0])
        elif chosen:
            offer.buttons.append(Button("Another slot", partial(session.select, None), "Esc"))
        if chosen is None:
            for slot in slots:
                first, *more = (move for move in moves if slot in move.slots)
                act = partial(session.select, SlotRef(slot)) if more else self._making(first)
                label = f"Set to {first.digit}" if first.digit and not more else ""
                offer.targets[SlotRef(slot)] = Target(act, label)
            return
        offer.held = chosen
        for move in (move for move in moves if chosen.slot in move.slots):
            act = self._making(move)
            if move.digit:
                offer.text = f"Choose the digit for slot {chosen.slot + 1}."
                offer.targets[DigitRef(move.digit)] = Target(act)
                offer.keys[str(move.digit)] = partial(self._type, move)
            else:
                offer.targets[SlotRef(sum(move.slots) - chosen.slot)] = Target(act, "Swap")

    def _refs(self, move: Move) -> list[Hashable]:
        board = self._board
        if move.action == Action.DRAW:
            return [DECK]
        if move.slots:
            return [SlotRef(slot) for slot in move.slots]
        if move.action in ATTACKS or move.card is None:
            return [] if move.seat is None else [SeatRef(move.seat)]
        seat = self._seat if move.seat is None else move.seat
        in_hand = move.action == Action.PLAY or self._prompt.asking in FROM_THE_HAND
        there = hit_targets.hand(board, seat) if in_hand else hit_targets.in_play(board, seat)
        return [ref for ref in there if ref.card == move.card]

    def _opponents(self) -> list[int]:
        """From left to right."""
        seats = {move.seat for move in self._moves if move.action == Action.FIGHT}
        count = len(self._board.seats)
        order = ((self._seat + away) % count for away in range(count))
        return [seat for seat in order if seat in seats]

    def _making(self, move: Move) -> Act:
        return partial(self._session.make, move)

    def _button(self, move: Move, key: str, primary: bool = False) -> Button:
        return Button(self._session.match.describe(move), self._making(move), key, primary)

    def _type(self, move: Move, _: Hashable) -> None:
        self._session.make(move)

    def _miss(self, ref: Hashable) -> None:
        session = self._session
        if session.selected is None and isinstance(ref, CardRef):
            action = Action.PLAY if ref.at.zone == Zone.HAND else Action.USE
            session.refuse(session.match.why_not(Move(action, ref.card)) or "")
        else:
            session.select(None)
