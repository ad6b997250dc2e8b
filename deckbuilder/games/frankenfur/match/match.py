"""A game of Frankenfur! in progress: named moves in, a named board out."""

from deckbuilder.cards.card import Card
from deckbuilder.engine.dealing import pile_cards
from deckbuilder.engine.match import BaseMatch, LogEntry
from deckbuilder.engine.records import NO_SUCH, NONE
from deckbuilder.games.frankenfur.effects import Act, TextZone
from deckbuilder.games.frankenfur.match import legality, view
from deckbuilder.games.frankenfur.match.board import Action, Asking, Board, ManualMove, Move
from deckbuilder.games.frankenfur.match.initial_state import lay_table
from deckbuilder.games.frankenfur.match.manual import ByHandTools
from deckbuilder.games.frankenfur.match.narration import Narrator, place_of
from deckbuilder.games.frankenfur.match.prompts import prompt
from deckbuilder.games.frankenfur.match.setup import PilotStyle, Setup
from deckbuilder.games.frankenfur.pilot.turn import choose_move
from deckbuilder.games.frankenfur.rules import turns, zones
from deckbuilder.games.frankenfur.rules.actions import act_for
from deckbuilder.games.frankenfur.rules.state import SLOTS, Ask, Code, Event, State

ACTS = {action: Act[action.name] for action in Action if action != Action.PLAY}


class Match(BaseMatch[Setup, Move | ManualMove, State]):
    setup_type = Setup
    move_type = Move | ManualMove
    manual_type = ManualMove
    tools_type = ByHandTools
    event_type = Event
    person_style = PilotStyle.PERSON
    idle_style = PilotStyle.ONLY_DRAWS
    legality = legality
    turns = turns
    lay_table = staticmethod(lay_table)
    choose_move = staticmethod(choose_move)

    def _start(self) -> None:
        self._narrator = Narrator(self.setup.players, self.cards)
        self._hosts: dict[int, int] = {}
        self._dealt: dict[int, tuple[Card, ...]] = {}
        super()._start()

    @property
    def log(self) -> list[LogEntry]:
        return self._narrator.join_payments(super().log)

    def board(self, viewer: int | None) -> Board:
        return view.board(self.state, self.setup, self.cards, viewer)

    def warning(self, move: Move | ManualMove) -> str | None:
        """Says so if a legal move would put its own player out."""
        if self.why_not(move) or self.state.rules.party:
            return None
        mover, entries = self.to_move, self.foresee(move)
        if any(entry.event == Event.OUT and entry.seat == mover for entry in entries):
            return "This empties your Deck, which puts you out of the game."
        return None

    def describe(self, move: Move) -> str:
        card = move.card.name if move.card else ""
        held = self.state.lab[self._code(move)[2]].card if move.place else NONE
        host = self.cards[held].name if held != NONE else ""
        asked = prompt(self.state, self.cards)
        match move.action:
            case Action.PLAY:
                return f"Play {card}"
            case Action.ENERGIZE:
                return f"Energize {host} with {card}"
            case Action.SCRAP:
                return f"Discard {card} to draw 3"
            case Action.CANNON:
                return f"Fire the Cannon at {host}"
            case Action.END_TURN:
                return "End the turn"
            case Action.DECLINE:
                return asked.decline if asked else "Decline"
        if move.seat is not None:
            return f"Choose {self.names[move.seat]}"
        if asked and asked.asking == Asking.ENERGY:
            return f"Choose {card or 'a Counter'} on {host}"
        return f"Choose {card or host}" if card or host else "Yes"

    def opening_hand(self, seat: int) -> tuple[Card, ...]:
        """Empty until the seat has drawn it."""
        dealt = any(entry.event == Event.DEAL and entry.seat == seat for entry in self.log)
        return self._dealt.get(seat, ()) if dealt else ()

    def top_cards(self, seat: int, count: int) -> tuple[Card, ...]:
        """From the top down. A count of 0 is a search, which is sorted by name."""
        own = self.state.seats[seat]
        cards = pile_cards(zones.deck_of(self.state, own), self.cards)[::-1]
        searched = cards[: zones.search_depth(self.state, own, TextZone.DECK)]
        return cards[:count] if count else tuple(sorted(searched, key=lambda card: card.key))

    def _apply(self, move: Move | ManualMove) -> list[LogEntry]:
        self._hosts = {place: held.card for place, held in enumerate(self.state.lab)}
        seat, cutting = self.state.chooser, self.state.ask == Ask.STARTER
        entries = super()._apply(move)
        if cutting:
            text = f"{self.names[seat]} won the cut, and chose who started."
            entries.append(LogEntry(Event.CUT, text, seat))
        return entries

    def _narrate(self, events: list[tuple[int, ...]]) -> list[LogEntry]:
        for seat in {seat for event, seat, *_ in events if event == Event.DEAL}:
            dealt = [self.cards[each[2]] for each in events if each[:2] == (Event.DEAL, seat)]
            picked = self.setup.players[seat].hand
            # In Party Mode a picked hand is set aside before the rest is drawn.
            whole = tuple(dealt[: len(picked)]) == picked
            self._dealt[seat] = tuple(dealt) if whole else (*picked, *dealt)
        outcome = view.outcome(self.state, self.setup)
        return self._narrator.tell(events, self._hosts, outcome.text if outcome else "")

    def _code(self, move: Move) -> Code:
        card = NONE if move.card is None else self._faces.get(move.card, NO_SUCH)
        place = NONE if move.seat is None else move.seat
        if move.place:
            real = 0 <= move.place.seat < self.state.players and 0 <= move.place.slot < SLOTS
            place = move.place.seat * SLOTS + move.place.slot if real else NO_SUCH
        if move.action == Action.PLAY:
            return act_for(self.state.faces[card].kind) if card >= 0 else Act.BODY_PART, card, NONE
        return ACTS[move.action], card, place

    def _named(self, code: Code) -> Move:
        act, card, place = code
        action = Action.PLAY if act <= Act.EXPERIMENT else Action[Act(act).name]
        if act == Act.CHOOSE and self.state.ask in (Ask.STARTER, Ask.OPPONENT):
            return Move(action, seat=place)
        has_card = card >= 0 and act not in (Act.CANNON, Act.END_TURN, Act.DECLINE)
        has_place = place >= 0 and act in (Act.ENERGIZE, Act.CANNON, Act.CHOOSE)
        return Move(
            action, self.cards[card] if has_card else None, place_of(place) if has_place else None
        )
