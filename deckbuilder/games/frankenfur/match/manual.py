"""The tools for playing a card's text by hand. They skip the turn's limits, not the Lab's."""

from deckbuilder.cards.card import Card
from deckbuilder.engine.chance import COIN, below, roll_die
from deckbuilder.engine.match import LogEntry, ManualTools, Place
from deckbuilder.engine.records import NONE
from deckbuilder.games.frankenfur.effects import Cause, Deed, Kind
from deckbuilder.games.frankenfur.effects import Zone as SpotZone
from deckbuilder.games.frankenfur.match.board import Location, ManualMove, Tool, Zone
from deckbuilder.games.frankenfur.match.card_text import possessive
from deckbuilder.games.frankenfur.match.legality import no_room
from deckbuilder.games.frankenfur.match.view import ACTION_LABELS
from deckbuilder.games.frankenfur.rules import lab, moving, spots, turns, zones
from deckbuilder.games.frankenfur.rules.agenda import act_as
from deckbuilder.games.frankenfur.rules.state import SLOTS, Ask, Seat, State
from deckbuilder.games.frankenfur.wording.plays_as.terms import ZONES
from deckbuilder.phrases import counted

MAX_AMOUNT = 999
ON_A_CARD = (Tool.MOVE, Tool.COUNTERS, Tool.SABOTAGE)
PILES = {
    Zone.HAND: SpotZone.HAND,
    Zone.DECK: SpotZone.DECK,
    Zone.DECK_BOTTOM: SpotZone.BOTTOM,
    Zone.GRAVEYARD: SpotZone.GRAVEYARD,
}


class ByHandTools(ManualTools[State]):
    def fault(self, move: ManualMove) -> str | None:
        state = self._state
        if state.ask not in (Ask.ACTION, Ask.REMINDER):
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
        if move.tool == Tool.DRAW and zones.is_forbidden(state.seats[move.seat], Deed.DRAW):
            return "A card says that this player can't draw."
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
        if held.sabotaged and not lab.can_unsabotage(state, held, state.chooser):
            return "An Assistant Sabotaged during its owner's turn stays so for that turn."
        return None

    def use(self, move: ManualMove) -> LogEntry:
        state, user = self._state, self._state.chooser
        act_as(state, user, Cause.EFFECT)
        seat = state.seats[user if move.tool in ON_A_CARD else move.seat]
        place = self._filled(move.place)
        what = ""
        if move.tool == Tool.DRAW:
            what = f"a draw for {self._whom(move.seat)}"
            zones.draw(state, seat, move.amount)
        elif move.tool == Tool.LOOK and move.source and move.source.zone == Zone.HAND:
            what = f"a look at {possessive(self._names[move.source.seat])} hand"
        elif move.tool == Tool.LOOK:
            cards = "card" if move.amount == 1 else counted(move.amount, "card")
            look = f"a look at the top {cards}" if move.amount else "a search"
            what = f"{look} of {self._deck_name(seat)}"
        elif move.tool == Tool.SHUFFLE:
            what = f"a shuffle of {self._deck_name(seat)}"
            zones.shuffle_deck(state, seat)
        elif move.tool == Tool.ROLL:
            what = f"{self._names[move.seat]} rolled a {roll_die(state.chance)}"
        elif move.tool == Tool.FLIP:
            what = f"{self._names[move.seat]} flipped {COIN[below(state.chance, 2)]}"
        elif move.tool == Tool.GRANT:
            what = f"one more {move.action} action for {self._whom(move.seat)}"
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
            what = self._move_words(move.card, move.source, move.to)
            self._move(move.card, move.source, move.to)
        state.ask = Ask.NOTHING
        state.changed |= state.volatile
        turns.advance(state)
        return LogEntry(None, f"By hand: {what}.", user, move.card, move.place)

    def _whom(self, seat: int) -> str:
        return "you" if self._names[seat] == "You" else self._names[seat]

    def _deck_name(self, seat: Seat) -> str:
        one_deck = self._state.rules.party or self._state.players == 1
        return "the Deck" if one_deck else f"{possessive(self._names[seat.index])} Deck"

    def _spot_name(self, where: Location) -> str:
        if where.zone == Zone.ENERGY:
            host = self._cards[self._state.lab[self._filled(where)].card]
            return f"the Energy of {host.name}"
        if where.zone in (Zone.DECK, Zone.DECK_BOTTOM):
            deck = self._deck_name(self._state.seats[where.seat])
            return deck if where.zone == Zone.DECK else f"the bottom of {deck}"
        shared = self._state.rules.party and where.zone == Zone.GRAVEYARD
        whose = "the" if shared else possessive(self._names[where.seat])
        return f"{whose} {ZONES[PILES.get(where.zone, SpotZone.LAB)]}"

    def _move_words(self, card: Card, source: Location, to: Location) -> str:
        """Everybody reads them, so a card that stays hidden is not named."""
        hidden = all(end.zone in PILES and spots.is_hidden(PILES[end.zone]) for end in (source, to))
        name = "a card" if hidden else card.name
        return f"{name} from {self._spot_name(source)} to {self._spot_name(to)}"

    def _filled(self, where: Place | Location | None) -> int:
        """The place's code, or NONE if no card is there."""
        if where is None or where.slot is None or not 0 <= where.slot < SLOTS:
            return NONE
        place = where.seat * SLOTS + where.slot
        return NONE if self._state.lab[place].card == NONE else place

    def _spot(self, where: Location) -> int:
        """NONE for a place where no card is."""
        if where.zone in PILES:
            return spots.pile_spot(PILES[where.zone], where.seat)
        place = self._filled(where)
        return place if where.zone == Zone.LAB or place == NONE else spots.energy_spot(place)

    def _move_fault(self, move: ManualMove) -> str | None:
        state, source, to = self._state, move.source, move.to
        if move.card is None or source is None or to is None or move.card not in self._cards:
            return "Choose a card, and where it goes."
        card, seat = self._cards.index(move.card), state.seats[to.seat]
        if self._spot(source) == NONE or not spots.is_at(state, card, self._spot(source)):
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
        goal = self._spot(to)
        if to.zone == Zone.LAB:
            goal = lab.free_place(state, state.seats[to.seat], card)
        moving.move(state, card, self._spot(source), goal, 1 << state.chooser, 0)
