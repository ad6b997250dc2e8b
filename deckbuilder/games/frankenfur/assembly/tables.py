"""The lists that a table's cards share, and how amounts and selectors go into them."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from deckbuilder.cards.names import fold
from deckbuilder.games.frankenfur import script
from deckbuilder.games.frankenfur.assembly.reading import is_of_a_sort
from deckbuilder.games.frankenfur.effects import (
    FIRST_NAME,
    UNLIMITED,
    Fact,
    Op,
    Pick,
    Ref,
    Stat,
    Who,
    Zone,
)
from deckbuilder.games.frankenfur.program import (
    HOLDER,
    Ability,
    Operator,
    Scope,
    Selector,
    Step,
    Term,
    Test,
)

MAX_NAMES = 24  # in one ability
HIDDEN = (Zone.HAND, Zone.DECK)
COUNTED = (Pick.CHOSEN, Pick.UP_TO, Pick.RANDOM, Pick.TOP, Pick.BOTTOM)
OPERATORS = {
    script.Plus: Operator.PLUS,
    script.Times: Operator.TIMES,
    script.Per: Operator.PER,
    script.AtMost: Operator.AT_MOST,
}


class Unsupported(Exception):
    """The rules cannot do what a text says. The message is for the card's author."""


class Origin(NamedTuple):
    """What a step was made from, for the table to word."""

    ability: script.Ability
    step: script.Step


class Program:
    def __init__(self) -> None:
        self.abilities: list[Ability] = []
        self.steps: list[Step] = []
        self.origins: list[Origin] = []  # of each step
        self.selectors: list[Selector] = []
        self.tests: list[Test] = []
        self.terms: list[Term] = []
        self.reads_scores = self.weighs_energy = False
        self._numbers: dict[int, int] = {}
        self.number(1)  # term 0, which records have by default

    def number(self, value: int) -> int:
        if value not in self._numbers:
            self._numbers[value] = len(self.terms)
            self.terms.append(Term(value=value))
        return self._numbers[value]


def name_hash(name: str) -> int:
    folded = fold(name).encode()
    return zlib.crc32(folded) << 16 | zlib.adler32(folded) & 0xFFFF


class Expressions:
    """Adds one ability's amounts and selectors to a program, and gives their numbers."""

    def __init__(self, program: Program, follows_this: bool) -> None:
        self._program = program
        self._follows_this = follows_this
        self._bits: dict[int, int] = {}
        self._loops: list[object] = []
        self._given_in: dict[int, object] = {}  # the loop in which each name is given

    @contextmanager
    def loop(self) -> Iterator[None]:
        self._loops.append(object())
        yield
        self._loops.pop()

    def new_name(self) -> int:
        """One that the text does not use."""
        name = -1 - len(self._bits)
        self._allot(name)
        return name

    def _allot(self, name: int) -> int:
        """A name has two bits: for this round's cards, and the next for those of every round."""
        if name not in self._bits and len(self._bits) == MAX_NAMES:
            raise Unsupported("This text refers to too many different cards.")
        return self._bits.setdefault(name, FIRST_NAME + 2 * len(self._bits))

    def _bit(self, name: int) -> int:
        if 0 < name < FIRST_NAME:
            return name
        loop = self._given_in.get(name)
        return self._allot(name) + int(loop is not None and loop not in self._loops)

    def player(self, who: script.Player) -> int:
        if not isinstance(who, script.Holder):
            return who
        if who.of == Ref.THIS and not self._follows_this:
            return Who.YOU
        if who.of == Ref.EACH:
            raise Unsupported("The rules cannot tell whose each of these cards is.")
        return HOLDER + self._bit(who.of)

    def one_player(self, who: script.Player) -> int:
        if who in (Who.OPPONENTS, Who.EVERYONE):
            raise Unsupported("Say which player does this.")
        return self.player(who)

    def amount(self, amount: script.Amount | script.Condition) -> int:
        terms = self._program.terms
        first = len(terms)
        match amount:
            case int():
                return self._program.number(int(amount))
            case script.Tally(cards, stat, total, players):
                if cards.pick not in (Pick.ALL, Pick.ORDERED):
                    raise Unsupported("Cards must be chosen or revealed before they are counted.")
                left = self.cards(cards)
                term = Term(operator=Operator.TALLY, left=left, right=stat, how=total)
                term.players = players
            case script.Known(fact, whose, players):
                self._program.reads_scores |= fact == Fact.SCORE
                right = self.player(whose)
                term = Term(operator=Operator.KNOWN, left=fact, right=right, players=players)
            case script.Compare(one, op, other):
                term = self._pair(Operator.COMPARE, one, other)
                term.how = op
            case script.AllOf((only,)) | script.AnyOf((only,)):
                return self.amount(only)
            case script.AllOf((head, *rest)):
                term = self._pair(Operator.BOTH, head, script.AllOf(tuple(rest)))
            case script.AnyOf((head, *rest)):
                term = self._pair(Operator.EITHER, head, script.AnyOf(tuple(rest)))
            case script.Per(_, right) if right <= 0:
                raise Unsupported('"For every" needs a number from 1 up.')
            case script.Plus() | script.Times() | script.Per() | script.AtMost():
                term = self._pair(OPERATORS[type(amount)], amount.left, amount.right)
            case _:
                raise Unsupported("A condition is missing.")
        term.first = first
        terms.append(term)
        return len(terms) - 1

    def _pair(
        self,
        operator: Operator,
        left: script.Amount | script.Condition,
        right: script.Amount | script.Condition,
    ) -> Term:
        return Term(operator=operator, left=self.amount(left), right=self.amount(right))

    def cards(self, cards: script.Cards) -> int:
        """A selector that finds cards."""
        if not cards.zones and not cards.among:
            raise Unsupported("Say where these cards are.")
        several = cards.whose in (Who.OPPONENTS, Who.EVERYONE) and not cards.among
        if several and cards.pick != Pick.ALL and any(zone in HIDDEN for zone in cards.zones):
            raise Unsupported("Say whose hand or Deck is meant.")
        return self.filter(cards)

    def filter(self, cards: script.Cards, in_lab: bool = False) -> int:
        """A selector that is asked about a card. `in_lab`: "this" is at its place in the Lab."""
        program = self._program
        selector = Selector(kinds=cards.kinds, colors=cards.colors, pick=cards.pick)
        selector.sorts = is_of_a_sort(cards)
        selector.whose, selector.chooser = self.player(cards.whose), self.one_player(cards.chooser)
        for zone in cards.zones:
            selector.zones |= 1 << zone | (1 << Zone.BOTTOM if zone == Zone.DECK else 0)
        selector.count = self.amount(cards.count if cards.pick in COUNTED else UNLIMITED)
        self._set_names(selector, cards, in_lab or not self._follows_this)
        selector.first_term = len(program.terms)
        if cards.under:
            if cards.under.under:
                raise Unsupported("Energy has no Energy of its own.")
            selector.under = self.filter(cards.under, in_lab)
        tests = list(cards.tests)
        if cards.name:
            tests.append(script.Is(Stat.NAME, Op.EQUAL, name_hash(cards.name)))
        made = [Test(stat=each.stat, op=each.op, term=self.amount(each.amount)) for each in tests]
        selector.end_term = len(program.terms)
        selector.first_test = len(program.tests)
        program.tests += made
        selector.end_test = len(program.tests)
        program.selectors.append(selector)
        return len(program.selectors) - 1

    def _set_names(self, selector: Selector, cards: script.Cards, in_lab: bool) -> None:
        if cards.among == Ref.EACH:
            selector.scope = Scope.EACH
        elif cards.among == Ref.THIS and in_lab:
            selector.scope = Scope.THIS
        elif cards.among:
            selector.among = 1 << self._bit(cards.among)
        for name in cards.but:
            if name == Ref.EACH:
                raise Unsupported("The rules cannot leave out each card in turn.")
            if name == Ref.THIS and in_lab:
                selector.scope = selector.scope or Scope.NOT_THIS
            else:
                selector.but |= 1 << self._bit(name)
        if cards.named:
            self._given_in[cards.named] = self._loops[-1] if self._loops else None
            selector.renamed = 1 << self._allot(cards.named)
            selector.named = selector.renamed | selector.renamed << 1
