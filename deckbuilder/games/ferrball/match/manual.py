"""The tools for playing a card's text by hand. They cost no move; traps and limits still apply."""

from deckbuilder.engine import piles
from deckbuilder.engine.chance import COIN, below
from deckbuilder.engine.dealing import pile_cards
from deckbuilder.engine.match import LogEntry, ManualTools
from deckbuilder.engine.records import NONE
from deckbuilder.games.ferrball.description import MAX_DICE
from deckbuilder.games.ferrball.effects import Kind, Verb
from deckbuilder.games.ferrball.match.board import Location, ManualMove, Tool, Zone
from deckbuilder.games.ferrball.rules import cards, combat, safe, turns
from deckbuilder.games.ferrball.rules.agenda import schedule
from deckbuilder.games.ferrball.rules.state import Ask, State
from deckbuilder.phrases import listed

MAX_AMOUNT = 99
STATS = ("move", "carry", "fight")
AMOUNTS = {
    Tool.MOVES: (-MAX_AMOUNT, MAX_AMOUNT),
    Tool.STAT: (-MAX_AMOUNT, MAX_AMOUNT),
    Tool.ROLL: (1, MAX_DICE),
    Tool.SET: (0, 9),
}
VERBS = {Tool.DRAW: Verb.DRAW, Tool.DAMAGE: Verb.DAMAGE, Tool.HEAL: Verb.HEAL}
HIDDEN = (Zone.HAND, Zone.DECK)
SHARED = (Zone.DECK, Zone.DISCARDS)


class ByHandTools(ManualTools[State]):
    def fault(self, move: ManualMove) -> str | None:
        state = self._state
        if state.ask not in (Ask.MOVE, Ask.BY_HAND):
            return "Answer the open question first."
        places = [place for place in (move.source, move.to) if place]
        seats = [place.seat for place in places if place.zone not in SHARED]
        for seat in seats if move.tool == Tool.MOVE else [move.seat]:
            if not 0 <= seat < state.players or state.seats[seat].dead:
                return "That player is not in the game."
        least, most = AMOUNTS.get(move.tool, (0, MAX_AMOUNT))
        if not least <= move.amount <= most:
            return f"The number must be from {least} to {most}."
        if move.tool == Tool.SET and not 0 <= move.slot < state.slots:
            return "The code has no such slot."
        if move.tool == Tool.STAT and move.stat not in STATS:
            return "The stats that can change are Move, Carry and Fight."
        if move.tool == Tool.MOVES and move.seat != state.active:
            return "Only the player whose turn it is has moves."
        return self._move_fault(move) if move.tool == Tool.MOVE else None

    def use(self, move: ManualMove) -> LogEntry:
        state, user = self._state, self._state.chooser
        if state.ask == Ask.MOVE:
            state.traps = 0
        what, public = self._carry_out(move), ""
        if move.tool == Tool.LOOK:
            public = f"By hand: a look at the hand and code of {self._names[move.seat]}."
        elif move.tool == Tool.MOVE:
            assert move.source and move.to
            if move.source.zone in HIDDEN and move.to.zone in HIDDEN:
                public = f"By hand: a card {self._way(move.source, move.to)}."
        state.ask = Ask.NOTHING
        turns.advance(state)
        return LogEntry(None, f"By hand: {what}.", user, move.card, public=public)

    def _carry_out(self, move: ManualMove) -> str:
        state = self._state
        if move.tool == Tool.MOVE:
            assert move.card and move.source and move.to
            self._move(self._cards.index(move.card), move.source, move.to)
            return f"{move.card.name} {self._way(move.source, move.to)}"
        seat, name = state.seats[move.seat], self._names[move.seat]
        match move.tool:
            case Tool.MOVES:
                state.extra += move.amount
                return f"{move.amount:+} to this turn's moves"
            case Tool.STAT:
                field = f"more_{move.stat}"
                setattr(seat, field, getattr(seat, field) + move.amount)
                cards.refit(state, seat)
                return f"{move.amount:+} {move.stat.title()} for {name}"
            case Tool.ROLL:
                state.clock += 1
                combat.roll(state, seat, move.amount, 0)
                return "a roll"
            case Tool.FLIP:
                return f"{name} flipped {COIN[below(state.chance, 2)]}"
            case Tool.SET:
                safe.set_slot(state, move.seat, move.slot, move.amount)
                return "the code"
            case Tool.SEARCH:
                return "a search of the play deck"
            case Tool.SHUFFLE:
                piles.shuffle(state.deck, state.chance)
                return "a shuffle of the play deck"
            case Tool.LOOK:
                held = (*pile_cards(seat.hand, self._cards), self._cards[seat.code_card])
                return f"a look showed {name} holding {listed(card.name for card in held)}"
        schedule(state, VERBS[move.tool], move.seat, NONE, move.amount)
        return f"{'a draw' if move.tool == Tool.DRAW else move.tool.value} for {name}"

    def _way(self, source: Location, to: Location) -> str:
        start, end = (
            f"the {at.zone.value}" + ("" if at.zone in SHARED else f" of {self._names[at.seat]}")
            for at in (source, to)
        )
        return f"from {start} to {end}"

    def _pile(self, where: Location) -> piles.Pile:
        if where.zone in SHARED:
            return self._state.deck if where.zone == Zone.DECK else self._state.discards
        seat = self._state.seats[where.seat]
        return seat.hand if where.zone == Zone.HAND else seat.in_play

    def _move_fault(self, move: ManualMove) -> str | None:
        if move.source is None or move.to is None or move.card not in self._cards:
            return "Choose a card, and where it goes."
        card = self._cards.index(move.card)
        if piles.find(self._pile(move.source), card) == NONE:
            return "That card is not there."
        if move.to.zone == Zone.IN_PLAY and self._state.faces[card].kind < Kind.FOLLOWER:
            return "Only items and followers stay in play."
        return None

    def _move(self, card: int, source: Location, to: Location) -> None:
        state = self._state
        if source.zone == Zone.IN_PLAY:
            cards.leave_play(state, state.seats[source.seat], card)
        else:
            piles.remove(self._pile(source), card)
        if to.zone == Zone.IN_PLAY:
            cards.enter_play(state, state.seats[to.seat], card)
        elif to.zone == Zone.HAND:
            cards.receive(state, state.seats[to.seat], card)
        else:
            piles.push(self._pile(to), card)
