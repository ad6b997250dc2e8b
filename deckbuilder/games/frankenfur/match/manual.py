"""The tools for playing a card's text by hand. They skip the turn's limits, not the Lab's."""

from deckbuilder.cards.card import Card
from deckbuilder.engine import piles
from deckbuilder.engine.chance import COIN, below, roll_die
from deckbuilder.engine.match import LogEntry, ManualTools, Place
from deckbuilder.engine.records import NONE
from deckbuilder.games.frankenfur.effects import Kind
from deckbuilder.games.frankenfur.match.board import Location, ManualMove, Tool, Zone
from deckbuilder.games.frankenfur.match.legality import no_room
from deckbuilder.games.frankenfur.match.view import ACTION_LABELS
from deckbuilder.games.frankenfur.rules import lab, turns, zones
from deckbuilder.games.frankenfur.rules.state import SLOTS, Ask, Event, Seat, State
from deckbuilder.phrases import counted

MAX_AMOUNT = 999
ON_A_CARD = (Tool.MOVE, Tool.COUNTERS, Tool.SABOTAGE)
HIDDEN = (Zone.HAND, Zone.DECK, Zone.DECK_BOTTOM)


class ByHandTools(ManualTools[State]):
    def fault(self, move: ManualMove) -> str | None:
        state = self._state
        if state.ask != Ask.ACTION:
            return "Answer the open question first."
        seats = [place.seat for place in (move.place, move.source, move.to) if place]
        seats += [] if move.tool in ON_A_CARD else [move.seat]
        if any(not 0 <= seat < state.players or state.seats[seat].out for seat in seats):
            return "That player is not in the game."
        least = -MAX_AMOUNT if move.tool == Tool.COUNTERS else 0
        if not least <= move.amount <= MAX_AMOUNT:
            return f"The number must be from {least} to {MAX_AMOUNT}."
        if move.tool == Tool.MOVE:
            return self._move_fault(move)
        if move.tool == Tool.GRANT:
            return None if move.action in ACTION_LABELS else "That is not one of the five actions."
        if move.tool not in ON_A_CARD:
            return None
        place = self._filled(move.place)
        if place == NONE:
            return "Choose a card in a Lab."
        held = state.lab[place]
        if move.tool == Tool.COUNTERS:
            return None if move.amount > 0 or held.counters else "That card has no Counters."
        if state.faces[held.card].kind != Kind.ASSISTANT:
            return "Only an Assistant can be Sabotaged."
        if held.sabotaged and not lab.can_unsabotage(state, held):
            return "An Assistant Sabotaged during its owner's turn stays so for that turn."
        return None

    def use(self, move: ManualMove) -> LogEntry:
        state, user = self._state, self._state.active
        seat = state.seats[user if move.tool in ON_A_CARD else move.seat]
        place = self._filled(move.place)
        what = public = ""
        if move.tool == Tool.DRAW:
            what = f"a draw for {self._names[move.seat]}"
            zones.draw(state, seat, move.amount, Event.DRAW)
        elif move.tool == Tool.LOOK and move.source and move.source.zone == Zone.HAND:
            what = f"a look at the hand of {self._names[move.source.seat]}"
        elif move.tool == Tool.LOOK:
            cards = "card" if move.amount == 1 else counted(move.amount, "card")
            look = f"a look at the top {cards}" if move.amount else "a search"
            what = f"{look} of {self._deck_name(seat)}"
        elif move.tool == Tool.SHUFFLE:
            what = f"a shuffle of {self._deck_name(seat)}"
            piles.shuffle(zones.deck_of(state, seat), state.chance)
        elif move.tool == Tool.ROLL:
            what = f"{self._names[move.seat]} rolled a {roll_die(state.chance)}"
        elif move.tool == Tool.FLIP:
            what = f"{self._names[move.seat]} flipped {COIN[below(state.chance, 2)]}"
        elif move.tool == Tool.GRANT:
            what = f"one more {move.action} action for {self._names[move.seat]}"
            seat.used[ACTION_LABELS[move.action]] -= 1
        elif move.tool == Tool.COUNTERS:
            what = "Counters"
            lab.add_counters(state, place, move.amount)
        elif move.tool == Tool.SABOTAGE and state.lab[place].sabotaged:
            what = "Unsabotage"
            lab.unsabotage(state, place)
        elif move.tool == Tool.SABOTAGE:
            what = "Sabotage"
            lab.sabotage(state, place)
        else:
            assert move.card and move.source and move.to
            way = f"from the {move.source.zone.value} to the {move.to.zone.value}"
            what = f"{move.card.name} {way}"
            if move.source.zone in HIDDEN and move.to.zone in HIDDEN:
                public = f"By hand: a card {way}."
            self._move(move.card, move.source, move.to)
        state.ask = Ask.NOTHING
        turns.advance(state)
        return LogEntry(None, f"By hand: {what}.", user, move.card, move.place, public=public)

    def _deck_name(self, seat: Seat) -> str:
        one_deck = self._state.rules.party or self._state.players == 1
        return "the Deck" if one_deck else f"the Deck of {self._names[seat.index]}"

    def _filled(self, where: Place | Location | None) -> int:
        """The place's code, or NONE if no card is there."""
        if where is None or where.slot is None or not 0 <= where.slot < SLOTS:
            return NONE
        place = where.seat * SLOTS + where.slot
        return NONE if self._state.lab[place].card == NONE else place

    def _pile(self, where: Location) -> piles.Pile:
        state, seat = self._state, self._state.seats[where.seat]
        if where.zone == Zone.HAND:
            return seat.hand
        return (zones.graveyard_of if where.zone == Zone.GRAVEYARD else zones.deck_of)(state, seat)

    def _holds(self, where: Location, card: int) -> bool:
        place, seat = self._filled(where), self._state.seats[where.seat]
        if where.zone == Zone.LAB:
            return place != NONE and self._state.lab[place].card == card
        if where.zone == Zone.ENERGY:
            energy = seat.energy.cards[: seat.energy.count]
            return (card, place) in zip(energy, seat.energy_places.cards, strict=False)
        return piles.find(self._pile(where), card) != NONE

    def _move_fault(self, move: ManualMove) -> str | None:
        state, source, to = self._state, move.source, move.to
        if move.card is None or source is None or to is None or move.card not in self._cards:
            return "Choose a card, and where it goes."
        card, seat = self._cards.index(move.card), state.seats[to.seat]
        if not self._holds(source, card):
            return "That card is not there."
        if to.zone == Zone.ENERGY:
            itself = source.zone == Zone.LAB and self._filled(source) == self._filled(to)
            if self._filled(to) == NONE or itself:
                return "Energy goes under another card in a Lab."
            if not lab.may_energize(state):
                return "Nobody may Energize on the game's first turn, not by an effect either."
        elif to.zone == Zone.LAB and state.faces[card].kind == Kind.EXPERIMENT:
            return "An Experiment does not stay in a Lab."
        elif to.zone == Zone.LAB and lab.free_place(state, seat, card) == NONE:
            return no_room(state, seat, card)
        return None

    def _move(self, moved: Card, source: Location, to: Location) -> None:
        state, card = self._state, self._cards.index(moved)
        if source.zone == Zone.LAB:
            lab.leave(state, self._filled(source))
        elif source.zone == Zone.ENERGY:
            lab.untuck(state, card, self._filled(source))
        elif source.zone == Zone.DECK_BOTTOM:
            piles.remove_at(self._pile(source), self._pile(source).cards.index(card))
        else:
            piles.remove(self._pile(source), card)
        if to.zone == Zone.LAB:
            lab.enter(state, lab.free_place(state, state.seats[to.seat], card), card)
        elif to.zone == Zone.ENERGY:
            (lab.tuck if source.zone == Zone.ENERGY else lab.energize)(
                state, card, self._filled(to)
            )
        else:
            (piles.push_under if to.zone == Zone.DECK_BOTTOM else piles.push)(self._pile(to), card)
        if source.zone in (Zone.DECK, Zone.DECK_BOTTOM):
            zones.check_deck(state, state.seats[source.seat])
