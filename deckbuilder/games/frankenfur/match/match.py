"""A game of Frankenfur! in progress: named moves in, a named board out."""

from functools import cached_property
from typing import Any

from deckbuilder.cards.card import Card
from deckbuilder.engine.dealing import pile_cards
from deckbuilder.engine.match import BaseMatch, LogEntry
from deckbuilder.engine.records import NO_SUCH, NONE, copy_position
from deckbuilder.games.frankenfur.effects import Act, Zone
from deckbuilder.games.frankenfur.lookahead import pilots
from deckbuilder.games.frankenfur.lookahead.guess import guess
from deckbuilder.games.frankenfur.lookahead.weights import trained_lookahead
from deckbuilder.games.frankenfur.lookahead.workspace import Lookahead
from deckbuilder.games.frankenfur.match import legality, saving, view
from deckbuilder.games.frankenfur.match.board import Action, Asking, Board, ManualMove, Move
from deckbuilder.games.frankenfur.match.board import Zone as BoardZone
from deckbuilder.games.frankenfur.match.card_text import CardText
from deckbuilder.games.frankenfur.match.initial_state import lay_table
from deckbuilder.games.frankenfur.match.manual import ByHandTools
from deckbuilder.games.frankenfur.match.narration import Narrator, place_of
from deckbuilder.games.frankenfur.match.prompts import prompt
from deckbuilder.games.frankenfur.match.setup import PilotStyle, Setup
from deckbuilder.games.frankenfur.pilot.turn import choose_move
from deckbuilder.games.frankenfur.rules import turns
from deckbuilder.games.frankenfur.rules.actions import source_for
from deckbuilder.games.frankenfur.rules.playing import act_for
from deckbuilder.games.frankenfur.rules.selectors import search_depth
from deckbuilder.games.frankenfur.rules.spots import (
    deck_of,
    energy_spot,
    pile_spot,
    place_at,
    zone_at,
)
from deckbuilder.games.frankenfur.rules.state import FIXED, SLOTS, Ask, Code, Event, Pilot, State

ACTS = {action: Act[action.name] for action in Action if action != Action.PLAY}
SOURCES = {Zone[zone.name]: zone for zone in BoardZone if zone.name in Zone.__members__}
GUESSES = 4  # of the hidden cards and the dice, before a move is warned of
THIN_DECK = 12  # a thicker one is guessed at only once, unless that empties it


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
    fixed = FIXED
    save_format = 2
    _saved_table = staticmethod(saving.saved_table)

    @cached_property
    def _lookahead(self) -> Lookahead:
        return trained_lookahead(self.state)

    def choose_move(self, state: State) -> Code:
        if state.seats[state.chooser].pilot in (Pilot.BEST_SCORE, Pilot.EXPERT):
            return pilots.choose_move(state, self._lookahead)
        return choose_move(state)

    @cached_property
    def experts(self) -> set[int]:
        """Their seats. `hint` takes seconds for these, and the compiled rules do not."""
        return {n for n, each in enumerate(self.setup.players) if each.style == PilotStyle.EXPERT}

    def copy_of_state(self) -> State:
        """For another thread to read while the game goes on."""
        state = self.state
        copy = State(len(state.option_cards.cards), **{name: vars(state)[name] for name in FIXED})
        copy_position(state, copy)
        return copy

    def move_for(self, code: Code) -> Move:
        """The move that a pilot has chosen in this position."""
        return self._named(code)

    def _start(self) -> None:
        self._narrator = Narrator(self.setup.players, self.state, self.cards)
        self._hosts: dict[int, int] = {}
        self._dealt: dict[int, tuple[Card, ...]] = {}
        super()._start()

    @property
    def log(self) -> list[LogEntry]:
        return self._narrator.join_payments(super().log)

    def board(self, viewer: int | None) -> Board:
        return view.board(self.state, self.setup, self.cards, viewer)

    def warning(self, move: Move | ManualMove) -> str | None:
        """Says so if a legal move could put its own player out, by what they can know."""
        mover = self.to_move
        if mover is None or self.why_not(move) or self.state.rules.party:
            return None
        outs = [self._goes_out(move, mover, 0)]
        if outs[0] or self.state.seats[mover].deck.count <= THIN_DECK:
            outs += [self._goes_out(move, mover, number) for number in range(1, GUESSES)]
        if not any(outs):
            return None
        if all(outs):
            return "This empties your Deck, which puts you out of the game."
        return "This may empty your Deck, which would put you out of the game."

    def _goes_out(self, move: Move | ManualMove, mover: int, guess_number: int) -> bool:
        look = self._lookahead
        guess(self.state, look.guessed, look.tally, guess_number)
        copy_position(look.guessed, self.state)
        if self.why_not(move):  # it takes by hand a hidden card that the guess has replaced
            self.seek(len(self.moves))
            return False
        return any(e.event == Event.OUT and e.seat == mover for e in self.foresee(move))

    def source(self, move: Move) -> BoardZone:
        """Where the card of a legal action lies."""
        act, card, spot = self._code(move)
        if act != Act.USE:
            spot = source_for(self.state, self.state.seats[self.state.active], act, card)
        return SOURCES[Zone(zone_at(spot))]

    def abilities(self) -> dict[Move, str]:
        """The active player's at-will abilities in words, whether they can be used now or not."""
        text, seat = CardText(self.state, self.cards), self.state.seats[self.state.active]
        return {self._named(use): text.ability(use[1]) for use in legality.uses(self.state, seat)}

    def describe(self, move: Move) -> str:
        card = move.card.name if move.card else ""
        held = self.state.lab[place_at(self._code(move)[2])].card if move.place else NONE
        host = self.cards[held].name if held != NONE else ""
        asked = prompt(self.state, self.cards, self.names)
        match move.action:
            case Action.PLAY:
                return f"Play {card}"
            case Action.ENERGIZE:
                return f"Energize {host} with {card}"
            case Action.SCRAP:
                return f"Discard {card} to draw 3"
            case Action.CANNON:
                return f"Fire the Cannon at {host}"
            case Action.USE:
                return f"Use {card}"
            case Action.END_TURN:
                return "End the turn"
            case Action.DECLINE:
                return asked.decline if asked else "Decline"
        if asked and move.number is not None:
            return f"Choose “{asked.options[move.number]}”"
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
        cards = pile_cards(deck_of(self.state, own), self.cards)[::-1]
        searched = cards[: search_depth(self.state, own, Zone.DECK)]
        return cards[:count] if count else tuple(sorted(searched, key=lambda card: card.key))

    @cached_property
    def _layouts(self) -> list[list[int]]:
        return [list(layout) for layout in saving.layouts(self.state)]

    def _position(self) -> dict[str, Any]:
        return super()._position() | {"layouts": self._layouts}

    def _replay(self, move: Move | ManualMove) -> bool:
        """Earlier rules asked some questions that today's leave out, and the other way round."""
        if isinstance(move, ManualMove) or move.action not in (Action.CHOOSE, Action.DECLINE):
            return super()._replay(move)
        if move.action == Action.CHOOSE and self.why_not(move):
            choices = [each for each in self.legal_moves() if each.action == Action.CHOOSE]
            if len(choices) == 1:  # so the saved move said yes to it
                self.play(choices[0])
        super()._replay(move)
        return True

    def _is_at(self, position: dict[str, Any]) -> bool:
        return saving.is_same(self._position(), position)

    def _restore(self, saved: dict[str, Any]) -> list[LogEntry]:
        lost = [self.cards[card] for card in sorted(saving.restore(self.state, saved))]
        self._events()  # the saved log has them already
        self._hosts = {place: held.card for place, held in enumerate(self.state.lab)}
        turns.advance(self.state)
        text = "{0.name} is read differently now. Finish its effect by hand: {0.text}"
        notes = [LogEntry(Event.MANUAL, text.format(card), card=card) for card in lost]
        return notes + self._narrate(self._events())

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
        place = next((each for each in (move.seat, move.number) if each is not None), NONE)
        if move.place:
            real = 0 <= move.place.seat < self.state.players and 0 <= move.place.slot < SLOTS
            place = move.place.seat * SLOTS + move.place.slot if real else NO_SUCH
        if move.action == Action.PLAY:
            return act_for(self.state.faces[card].kind) if card >= 0 else Act.BODY_PART, card, NONE
        if move.action == Action.USE:
            return self._use_code(card, move.number, place if move.place else NONE)
        return ACTS[move.action], card, place

    def _use_code(self, card: int, number: int | None, place: int) -> Code:
        abilities = legality.at_will(self.state, card) if card >= 0 else []
        if number is None or not 0 <= number < len(abilities):
            return Act.USE, NO_SUCH, NONE
        zone = self.state.abilities[abilities[number]].zone
        if zone > Zone.ENERGY:
            place = pile_spot(zone, self.state.active)
        elif zone == Zone.ENERGY and place >= 0:
            place = energy_spot(place)
        return Act.USE, abilities[number], place

    def _named(self, code: Code) -> Move:
        act, card, place = code
        action = Action.PLAY if act <= Act.EXPERIMENT else Action[Act(act).name]
        if act == Act.USE:
            face = self.state.abilities[card].card
            where = place_of(place_at(place)) if zone_at(place) <= Zone.ENERGY else None
            number = legality.at_will(self.state, face).index(card)
            return Move(action, self.cards[face], where, number=number)
        if act == Act.CHOOSE and self.state.ask in (Ask.STARTER, Ask.PLAYER):
            return Move(action, seat=place)
        if act == Act.CHOOSE and self.state.ask == Ask.OPTION:
            return Move(action, number=place)
        has_card = card >= 0 and act not in (Act.CANNON, Act.END_TURN, Act.DECLINE)
        has_place = place >= 0 and act in (Act.ENERGIZE, Act.CANNON, Act.CHOOSE)
        return Move(
            action, self.cards[card] if has_card else None, place_of(place) if has_place else None
        )
