"""Turns the engine's legal moves into things to click. No rule is decided here."""

from collections.abc import Hashable
from functools import partial

from deckbuilder.games.frankenfur.match.board import (
    Action,
    Asking,
    Board,
    Location,
    Move,
    Prompt,
    Zone,
)
from deckbuilder.games.frankenfur.match.match import Match
from deckbuilder.games.frankenfur.ui.table import hit_targets
from deckbuilder.games.frankenfur.ui.table.hit_targets import Ref, slot, whole
from deckbuilder.ui.screens.table.offer import Act, Button, Offer, Target, Tray
from deckbuilder.ui.screens.table.session import TableSession

LABELS = {
    Action.PLAY: "Play",
    Action.ENERGIZE: "Energize",
    Action.SCRAP: "Draw 3",
    Action.CANNON: "Cannon",
}


class Playing:
    """One decision of the person to move."""

    def __init__(self, session: TableSession[Match], open_tools: Act) -> None:
        self._session, self._open_tools, self._seat = session, open_tools, session.seat
        self._board: Board = session.board
        self._moves = session.match.legal_moves()
        self._hand = hit_targets.hand(self._board, self._seat)

    def offer(self) -> Offer:
        prompt = self._board.prompt
        assert prompt
        offer = self._actions() if prompt.asking == Asking.ACTION else self._question(prompt)
        offer.about = prompt.source or self._board.playing
        if prompt.target:
            offer.marked.add(slot(prompt.target))
        if (hinted := self._session.hinted) is not None:
            offer.marked.update(self._refs(hinted)[:1])
            if hinted.action != Action.CHOOSE:
                offer.marked.update([ref for ref in self._hand if ref.card == hinted.card][:1])
        return offer

    def _actions(self) -> Offer:
        session, held = self._session, self._session.selected
        end = Button(
            "End turn", partial(session.make, Move(Action.END_TURN)), "Space", held is None
        )
        offer = Offer("", [end], held=held, miss=self._miss)
        offer.grabs = {ref: partial(session.select, ref) for ref in self._hand}
        offer.keys = {"P": partial(self._use, Action.PLAY), "D": partial(self._use, Action.SCRAP)}
        useful = {move.card for move in self._moves}
        offer.dimmed = {ref for ref in self._hand if ref.card not in useful}
        # Discarding comes last, so that it is never where the keyboard starts.
        for move in sorted(self._moves, key=lambda move: move.action == Action.SCRAP):
            if move.action in LABELS and move.card == (held.card if held else None):
                tone = "error" if move.action == Action.CANNON else "good"
                target = Target(partial(session.make, move), LABELS[move.action], tone)
                offer.targets[self._refs(move)[0]] = target
        if held and held.card:
            self._holding(offer, held)
            return offer
        offer.text = (
            "Click or drag a card to use it."
            if useful - {None}
            else "No card in your hand can be used now."
        )
        if offer.targets:
            offer.text += " Click a lit Assistant to fire the Cannon, which ends your turn."
        offer.buttons.insert(0, Button("By hand", self._open_tools, "M"))
        return offer

    def _holding(self, offer: Offer, held: Ref) -> None:
        assert held.card
        session = self._session
        play, scrap = Move(Action.PLAY, held.card), Move(Action.SCRAP, held.card)
        offer.buttons = [
            Button("Put it down", partial(session.select, None), "Esc"),
            *offer.buttons,
        ]
        if scrap in self._moves:
            offer.buttons.insert(0, Button("Discard to draw 3", partial(session.make, scrap), "D"))
        if play in self._moves:
            offer.buttons.insert(0, Button("Play", partial(session.make, play), "P", True))
        offer.clicks[held] = partial(self._use, Action.PLAY, held)
        if offer.targets:
            offer.text = f"{held.card.name}: choose a lit place."
        else:
            offer.text, offer.tone = session.match.why_not(play) or "", "warning"

    def _use(self, action: Action, ref: Hashable) -> None:
        ref = self._session.selected or ref
        if isinstance(ref, Ref) and ref in self._hand:
            self._session.make(Move(action, ref.card))

    def _miss(self, ref: Hashable) -> None:
        """Try what the user must have meant, so that the engine says which rule forbids it."""
        session, held = self._session, self._session.selected
        filled = {slot(card.place) for seat in self._board.seats for card in seat.lab}
        if not isinstance(ref, Ref):
            session.select(None)
        elif held is None and ref in filled and ref.at.seat != self._seat:
            session.make(Move(Action.CANNON, place=ref.place))
        elif held and ref in filled:
            session.make(Move(Action.ENERGIZE, held.card, ref.place))
        elif held and ref.at[:2] == (Zone.LAB, self._seat):
            session.make(Move(Action.PLAY, held.card))
        elif held and ref == whole(Zone.GRAVEYARD, self._seat):
            session.make(Move(Action.SCRAP, held.card))
        else:
            session.select(None)

    def _question(self, prompt: Prompt) -> Offer:
        session = self._session
        offer = Offer(prompt.text, miss=self._wrong_answer)
        if prompt.asking == Asking.SHOWN_CARD or prompt.shown:
            cards = hit_targets.stacked(self._shown, prompt.shown)
            offer.tray = Tray(prompt.source.name if prompt.source else "Choose a card", cards)
        for move in self._moves:
            act = partial(session.make, move)
            if move.action == Action.DECLINE:
                offer.buttons.append(Button(prompt.decline or "No", act, "Space"))
            elif prompt.asking == Asking.YES:
                offer.buttons.insert(0, Button("Yes", act, "Enter", True))
            else:
                label = "Counter" if prompt.asking == Asking.ENERGY and not move.card else ""
                if move.seat is not None:
                    label = self._board.seats[move.seat].name
                    offer.buttons.append(Button(label, act))
                offer.targets |= dict.fromkeys(self._refs(move), Target(act, label))
        if prompt.asking == Asking.HAND_CARD:
            order = [ref for ref in self._hand if ref in offer.targets]
            offer.targets = {ref: offer.targets[ref] for ref in order}
        listed = (
            [*self._hand, *(shown.ref for shown in offer.tray.cards)] if offer.tray else self._hand
        )
        if prompt.asking in (Asking.HAND_CARD, Asking.SHOWN_CARD):
            offer.dimmed = {ref for ref in listed if ref not in offer.targets}
        if prompt.asking == Asking.HAND_CARD and (aimed := self._aimed()) is not None:
            offer.buttons.append(Button("Call it off", partial(session.seek, aimed), "Esc"))
        return offer

    def _aimed(self) -> int | None:
        """The move that aimed the Cannon, while it is still being paid for."""
        match = self._session.match
        for position in reversed(range(len(match.moves))):
            move = match.moves[position]
            if not isinstance(move, Move) or match.movers[position] != self._seat:
                return None
            if move.action != Action.CHOOSE:
                prompt = self._board.prompt
                paying = prompt is not None and prompt.target == move.place
                return position if move.action == Action.CANNON and paying else None
        return None

    def _wrong_answer(self, ref: Hashable) -> None:
        prompt = self._board.prompt
        if prompt and isinstance(ref, Ref) and (ref.card or ref.place):
            self._session.refuse(f"That is not one of the lit choices. {prompt.text}")

    @property
    def _shown(self) -> Location:
        return Location(Zone.DECK, self._seat)

    def _refs(self, move: Move) -> list[Ref]:
        """What is clicked to make the move, once its card is held."""
        board, (card, place) = self._board, (move.card, move.place)
        if move.action == Action.PLAY and card:
            return [hit_targets.landing(board, self._seat, card)]
        if move.action == Action.SCRAP:
            return [whole(Zone.GRAVEYARD, self._seat)]
        if move.seat is not None:
            return [whole(Zone.LAB, move.seat)]
        asking = board.prompt.asking if board.prompt else None
        if place and card and asking == Asking.ENERGY:
            return [
                ref for ref in hit_targets.energy(board) if (ref.card, ref.place) == (card, place)
            ]
        if place:
            return [slot(place)]
        if card and asking == Asking.SHOWN_CARD:
            return [Ref(self._shown, card)]
        return [ref for ref in self._hand if ref.card == card]
