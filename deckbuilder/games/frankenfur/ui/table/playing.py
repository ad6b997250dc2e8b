"""Turns the engine's legal moves into things to click. No rule is decided here."""

from __future__ import annotations

from collections.abc import Hashable
from functools import partial
from typing import TYPE_CHECKING

from deckbuilder.games.frankenfur.match.board import Action, Asking, Location, Move, Prompt, Zone
from deckbuilder.games.frankenfur.ui.table import hit_targets
from deckbuilder.games.frankenfur.ui.table.hit_targets import Spot, slot, whole
from deckbuilder.ui.screens.table.offer import Button, Offer, Target, Tray

if TYPE_CHECKING:
    from deckbuilder.games.frankenfur.ui.table.table import FrankenfurTable

LABELS = {
    Action.PLAY: "Play",
    Action.ENERGIZE: "Energize",
    Action.SCRAP: "Draw 3",
    Action.CANNON: "Cannon",
}


class Playing:
    """One decision of the person to move."""

    def __init__(self, table: FrankenfurTable) -> None:
        self._table = table
        self._board, self._seat = table.board, table.driver.seat
        self._moves = table.match.legal_moves()
        self._hand = hit_targets.hand(self._board, self._seat)

    def offer(self) -> Offer:
        prompt = self._board.prompt
        assert prompt
        offer = self._actions() if prompt.asking == Asking.ACTION else self._question(prompt)
        offer.about = prompt.source or self._board.playing
        if prompt.target:
            offer.marked.add(slot(prompt.target))
        if (hinted := self._table.hinted) is not None:
            offer.marked.update(self._spots(hinted)[:1])
            if hinted.action != Action.CHOOSE:
                offer.marked.update([spot for spot in self._hand if spot.card == hinted.card][:1])
        return offer

    def _actions(self) -> Offer:
        table, held = self._table, self._table.held
        end = Button("End turn", partial(table.make, Move(Action.END_TURN)), "Space", held is None)
        offer = Offer("", [end], held=held, miss=self._miss)
        offer.grabs = {spot: partial(table.hold, spot) for spot in self._hand}
        offer.keys = {"P": partial(self._use, Action.PLAY), "D": partial(self._use, Action.SCRAP)}
        useful = {move.card for move in self._moves}
        offer.dimmed = {spot for spot in self._hand if spot.card not in useful}
        # Discarding comes last, so that it is never where the keyboard starts.
        for move in sorted(self._moves, key=lambda move: move.action == Action.SCRAP):
            if move.action in LABELS and move.card == (held.card if held else None):
                tone = "error" if move.action == Action.CANNON else "good"
                target = Target(partial(table.make, move), LABELS[move.action], tone)
                offer.targets[self._spots(move)[0]] = target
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
        offer.buttons.insert(0, Button("By hand", table.work_by_hand, "M"))
        return offer

    def _holding(self, offer: Offer, held: Spot) -> None:
        assert held.card
        table = self._table
        play, scrap = Move(Action.PLAY, held.card), Move(Action.SCRAP, held.card)
        offer.buttons = [Button("Put it down", partial(table.hold, None), "Esc"), *offer.buttons]
        if scrap in self._moves:
            offer.buttons.insert(0, Button("Discard to draw 3", partial(table.make, scrap), "D"))
        if play in self._moves:
            offer.buttons.insert(0, Button("Play", partial(table.make, play), "P", True))
        offer.clicks[held] = partial(self._use, Action.PLAY, held)
        if offer.targets:
            offer.text = f"{held.card.name}: choose a lit place."
        else:
            offer.text, offer.tone = table.match.why_not(play) or "", "warning"

    def _use(self, action: Action, spot: Hashable) -> None:
        spot = self._table.held or spot
        if isinstance(spot, Spot) and spot in self._hand:
            self._table.make(Move(action, spot.card))

    def _miss(self, spot: Hashable) -> None:
        """Try what the user must have meant, so that the engine says which rule forbids it."""
        table, held = self._table, self._table.held
        filled = {slot(card.place) for seat in self._board.seats for card in seat.lab}
        if not isinstance(spot, Spot):
            table.hold(None)
        elif held is None and spot in filled and spot.at.seat != self._seat:
            table.make(Move(Action.CANNON, place=spot.place))
        elif held and spot in filled:
            table.make(Move(Action.ENERGIZE, held.card, spot.place))
        elif held and spot.at[:2] == (Zone.LAB, self._seat):
            table.make(Move(Action.PLAY, held.card))
        elif held and spot == whole(Zone.GRAVEYARD, self._seat):
            table.make(Move(Action.SCRAP, held.card))
        else:
            table.hold(None)

    def _question(self, prompt: Prompt) -> Offer:
        table = self._table
        offer = Offer(prompt.text, miss=self._wrong_answer)
        if prompt.asking == Asking.SHOWN_CARD or prompt.shown:
            cards = hit_targets.stacked(self._shown, prompt.shown)
            offer.tray = Tray(prompt.source.name if prompt.source else "Choose a card", cards)
        for move in self._moves:
            act = partial(table.make, move)
            if move.action == Action.DECLINE:
                offer.buttons.append(Button(prompt.decline or "No", act, "Space"))
            elif prompt.asking == Asking.YES:
                offer.buttons.insert(0, Button("Yes", act, "Enter", True))
            else:
                label = "Counter" if prompt.asking == Asking.ENERGY and not move.card else ""
                if move.seat is not None:
                    label = self._board.seats[move.seat].name
                    offer.buttons.append(Button(label, act))
                offer.targets |= dict.fromkeys(self._spots(move), Target(act, label))
        if prompt.asking == Asking.HAND_CARD:
            order = [spot for spot in self._hand if spot in offer.targets]
            offer.targets = {spot: offer.targets[spot] for spot in order}
        listed = (
            [*self._hand, *(shown.spot for shown in offer.tray.cards)] if offer.tray else self._hand
        )
        if prompt.asking in (Asking.HAND_CARD, Asking.SHOWN_CARD):
            offer.dimmed = {spot for spot in listed if spot not in offer.targets}
        if prompt.asking == Asking.HAND_CARD and (aimed := self._aimed()) is not None:
            offer.buttons.append(Button("Call it off", partial(table.driver.seek, aimed), "Esc"))
        return offer

    def _aimed(self) -> int | None:
        """The move that aimed the Cannon, while it is still being paid for."""
        match = self._table.match
        for position in reversed(range(len(match.moves))):
            move = match.moves[position]
            if not isinstance(move, Move) or match.movers[position] != self._seat:
                return None
            if move.action != Action.CHOOSE:
                prompt = self._board.prompt
                paying = prompt is not None and prompt.target == move.place
                return position if move.action == Action.CANNON and paying else None
        return None

    def _wrong_answer(self, spot: Hashable) -> None:
        prompt = self._board.prompt
        if prompt and isinstance(spot, Spot) and (spot.card or spot.place):
            self._table.refuse(f"That is not one of the lit choices. {prompt.text}")

    @property
    def _shown(self) -> Location:
        return Location(Zone.DECK, self._seat)

    def _spots(self, move: Move) -> list[Spot]:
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
                spot
                for spot in hit_targets.energy(board)
                if (spot.card, spot.place) == (card, place)
            ]
        if place:
            return [slot(place)]
        if card and asking == Asking.SHOWN_CARD:
            return [Spot(self._shown, card)]
        return [spot for spot in self._hand if spot.card == card]
