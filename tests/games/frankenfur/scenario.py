"""Cards made to order, and a game that starts from a position that a test describes."""

import zlib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import pytest

from deckbuilder.cards.card import Card
from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.ruleset import Ruleset
from deckbuilder.engine.piles import push
from deckbuilder.errors import UserError
from deckbuilder.formats import card_list
from deckbuilder.games.frankenfur.game import FRANKENFUR
from deckbuilder.games.frankenfur.match.board import Action, Asking, Move
from deckbuilder.games.frankenfur.match.match import Match
from deckbuilder.games.frankenfur.match.setup import Player, Setup
from deckbuilder.games.frankenfur.rules import lab, standing
from deckbuilder.resources import DATA

PARTS = ("Head", "Torso", "Arms", "Legs")
NAMES = ("Ann", "Bo", "Cy", "Di")
END_TURN = Move(Action.END_TURN)


def part(kind, text="", *, name="", color="Red", vp=1, cost=2, bonus=4):
    numbers = (("vp", vp), ("energy_cost", cost), ("completion_bonus", bonus))
    return Card("frankenfur", name or kind, kind, color, numbers, text)


def assistant(name, text="", *, color="Red", vp=1, hp=4, defense=3):
    numbers = (("vp", vp), ("hp", hp), ("defense_cost", defense))
    return Card("frankenfur", name, "Assistant", color, numbers, text)


def experiment(text="", *, name="", color="Red", vp=1):
    name = name or f"Trial{zlib.crc32(text.encode())}"  # text would take its own name for "this"
    return Card("frankenfur", name, "Experiment", color, (("vp", vp),), text)


def volts(vp, color="Red"):
    """A card that is only its Voltage Points."""
    return experiment(name=f"{vp} {color} VP", vp=vp, color=color)


HEAD, TORSO, ARMS, LEGS = (part(kind) for kind in PARTS)
ALLY, GUARD, BRUTE = assistant("Ally"), assistant("Guard"), assistant("Brute")
BLANK = experiment(name="Blank", vp=0)


@cache
def _cards_in(path):
    cards = card_list.plan(card_list.read(path, FRANKENFUR), Catalog(FRANKENFUR, {})).cards
    return {card.name: card for card in cards.values()}


def samples():
    """The sample cards by name."""
    return _cards_in(DATA / "frankenfur" / "cards.csv")


def blind_cards():
    """Cards that a model wrote from the rulebook alone, in other voices than the stand-ins."""
    files = sorted(Path(__file__).parent.glob("blind-*.csv"))
    return [card for each in files for card in _cards_in(each).values()]


def stand_ins():
    """Cards that a model wrote from the rulebook alone, by name."""
    return _cards_in(Path(__file__).with_name("stand-ins.csv"))


@dataclass
class Held:
    card: Card
    energy: tuple
    counters: int
    sabotaged: bool


def held(card, *energy, counters=0, sabotaged=False):
    """A Lab card with things on it. A number is an Energy of so many VP."""
    energy = tuple(volts(each) if isinstance(each, int) else each for each in energy)
    return Held(card, energy, counters, sabotaged)


def nearly_alive():
    """A monster whose Legs lack one Energy. It scores 12, with no Energy worth anything."""
    return [held(HEAD, 0, 0), held(TORSO, 0, 0), held(ARMS, 0, 0), held(LEGS, 0)]


class Side:
    """A player's cards. `deck` is its top, from the top down, over `blanks` more cards."""

    def __init__(self, hand=(), lab=(), deck=(), graveyard=(), blanks=20):
        self.hand, self.graveyard = list(hand), list(graveyard)
        self.lab = [each if isinstance(each, Held) else held(each) for each in lab]
        self.deck = [*deck, *[BLANK] * blanks]

    @property
    def cards(self):
        in_lab = [card for each in self.lab for card in (each.card, *each.energy)]
        return (*self.hand, *in_lab, *self.deck, *self.graveyard)


def house(**changes):
    return Ruleset("House", tuple(changes.items()))


def mode_for(players, party=False):
    return "party" if party else "free-for-all" if players > 2 else "one-on-one"


class Table(Match):
    """A match with short words for making moves and reading the board."""

    def seat(self, index):
        return self.board(index).seats[index]

    @property
    def you(self):
        return self.seat(0)

    @property
    def foe(self):
        return self.seat(1)

    @property
    def prompt(self):
        return self.board(self.to_move).prompt

    @property
    def outcome(self):
        return self.board(None).outcome

    @property
    def labs(self):
        return [each for seat in self.board(None).seats for each in seat.lab]

    def at(self, card):
        """The card as it lies in a Lab, or None."""
        return next((each for each in self.labs if each.card == card), None)

    def logged(self, *kinds):
        return [entry for entry in self.log if entry.saved_name in kinds]

    def cast(self, card):
        return self.play(Move(Action.PLAY, card))

    def energize(self, host, card):
        return self.play(Move(Action.ENERGIZE, card, self.at(host).place))

    def scrap(self, card):
        return self.play(Move(Action.SCRAP, card))

    def cannon(self, target):
        return self.play(Move(Action.CANNON, place=self.at(target).place))

    def use(self, card, number=0):
        """An ability that is used at will."""
        return self.play(
            Move(Action.USE, card, self.at(card) and self.at(card).place, None, number)
        )

    def option(self, *numbers):
        for number in numbers:
            self.play(Move(Action.CHOOSE, number=number))

    def end(self, turns=1):
        for _ in range(turns):
            self.play(END_TURN)

    @property
    def choices(self):
        """The answers to the open question, by the card or the seat that each picks."""
        hosts = {each.place: each.card for each in self.labs}
        moves = (move for move in self.legal_moves() if move.action == Action.CHOOSE)
        return {move.card or hosts.get(move.place, move.seat): move for move in moves}

    def pick(self, *answers):
        for answer in answers:
            self.play(self.choices[answer])

    def yes(self):
        assert self.prompt.asking == Asking.YES
        self.play(Move(Action.CHOOSE))

    def no(self):
        self.play(Move(Action.DECLINE))

    def refuses(self, reason, act, *arguments):
        before = self.state.to_data(without=self.fixed), self.log
        with pytest.raises(UserError, match=reason):
            act(*arguments)
        assert (self.state.to_data(without=self.fixed), self.log) == before


def new_game(*decks, seed=1, party=False, starter=0, hand=(), rules=None, **options):
    """A game from its very start. In Party Mode every deck but the first is ()."""
    players = [Player(name, deck=tuple(deck)) for name, deck in zip(NAMES, decks, strict=False)]
    players[0] = Player(NAMES[0], deck=tuple(decks[0]), hand=tuple(hand))
    mode, ruleset = mode_for(len(decks), party), house(**rules or {})
    return Table(Setup(tuple(players), seed, mode, ruleset, starter, **options))


class Position(Table):
    """The first side is in its Action Phase. Everyone has had a turn, unless `first_turn`."""

    def __init__(self, *sides, party=False, first_turn=False, spare=(), seed=1, **rules):
        """`spare` cards are known at the table, but lie nowhere."""
        self._sides, self._first_turn = sides, first_turn
        # Enough for the deal, which is then swept away.
        decks = [(*side.cards, *[BLANK] * 9) for side in sides]
        decks[0] = (*(sum(decks, ()) if party else decks[0]), *spare)
        players = (Player(name, deck=deck) for name, deck in zip(NAMES, decks, strict=False))
        mode = mode_for(len(sides), party)
        super().__init__(Setup(tuple(players), seed, mode, house(**rules), 0))

    def _start(self):
        super()._start()
        state = self.state
        if not self._first_turn:
            state.turn += state.players
            for seat in state.seats[: state.players]:
                seat.turn += 1
        for side, seat in zip(self._sides, state.seats, strict=False):
            self._fill(seat.hand, side.hand)
            if seat.home == seat.index:
                self._fill(seat.deck, reversed(side.deck))
                self._fill(seat.graveyard, side.graveyard)
            for each in side.lab:
                self._lay(state, seat, each)
        standing.refresh(state)
        state.log.used = 0

    def _fill(self, pile, cards):
        pile.count = 0
        for card in cards:
            push(pile, self._faces[card])

    def _lay(self, state, seat, each):
        place = lab.free_place(state, seat, self._faces[each.card])
        assert place >= 0, f"no room for {each.card.name}"
        lab.enter(state, place, self._faces[each.card])
        for card in each.energy:
            lab.tuck(state, self._faces[card], place)
        laid = state.lab[place]
        laid.counters, laid.sabotaged, laid.was_full = each.counters, int(each.sabotaged), 1
        laid.entered_on = 0
