"""A deck: counts of card names. It is a value; an edit makes a new one."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from deckbuilder.cards.names import clean_name, fold
from deckbuilder.cards.ruleset import RULEBOOK, Ruleset
from deckbuilder.errors import UserError

MAX_COPIES = 9_999


@dataclass(frozen=True, slots=True)
class Entry:
    """Some copies of one name, which the catalog may or may not know."""

    name: str
    count: int
    tags: tuple[str, ...] = ()

    def __add__(self, more: Entry) -> Entry:
        tags = tuple(dict.fromkeys(self.tags + more.tags)) if more.tags else self.tags
        return Entry(self.name, self.count + more.count, tags)


Entries = Mapping[str, Entry]  # by folded name


def tally(entries: Iterable[Entry]) -> dict[str, Entry]:
    """Entries by folded name, those of one name summed."""
    summed: dict[str, Entry] = {}
    for entry in entries:
        key = fold(entry.name)
        if first := summed.get(key):
            summed[key] = first + entry
        elif entry.count:
            summed[key] = entry
    return summed


def checked_tally(entries: Iterable[Entry]) -> dict[str, Entry]:
    summed = tally(entries)
    for entry in summed.values():
        if entry.count > MAX_COPIES:
            raise UserError(f"A deck can list at most {MAX_COPIES:,} copies of {entry.name}.")
    return summed


def joined(lists: Iterable[Entries]) -> dict[str, Entry]:
    """The sum of lists that are already tallied."""
    summed: dict[str, Entry] = {}
    for entries in lists:
        both = {key: summed[key] + entries[key] for key in entries.keys() & summed.keys()}
        summed.update(entries)
        summed.update(both)
    return summed


@dataclass(frozen=True)
class Share:
    """A deck's part in a pool."""

    deck: Deck
    brought_by: str = ""


class Loan(NamedTuple):
    """Some of a pool's loose cards, which a friend brought."""

    key: str
    person: str
    copies: int


@dataclass(frozen=True)
class Deck:
    name: str
    game: str
    mode: str
    players: int
    entries: Entries = field(default_factory=dict)  # in a pool, the loose cards
    maybeboard: Entries = field(default_factory=dict)
    shares: tuple[Share, ...] = ()
    ruleset: Ruleset = RULEBOOK
    notes: str = ""
    tags: tuple[str, ...] = ()
    cover: str = ""  # a card's name
    built: bool = False  # it holds physical cards of the collection
    loans: tuple[Loan, ...] = ()
    id: int = 0  # 0 until the library stores it

    @cached_property
    def cards(self) -> Entries:
        """Everything that is shuffled: the deck's own entries and those of the decks it pools."""
        if not self.shares:
            return self.entries
        return joined([self.entries, *(share.deck.cards for share in self.shares)])

    @cached_property
    def size(self) -> int:
        return sum(entry.count for entry in self.cards.values())

    def count(self, name: str, maybeboard: bool = False) -> int:
        """The deck's own copies of `name`, without those of pooled decks."""
        entry = (self.maybeboard if maybeboard else self.entries).get(fold(name))
        return entry.count if entry else 0

    def with_count(self, name: str, count: int, maybeboard: bool = False) -> Deck:
        return self.with_counts({name: count}, maybeboard)

    def with_counts(self, counts: Mapping[str, int], maybeboard: bool = False) -> Deck:
        entries = dict(self.maybeboard if maybeboard else self.entries)
        for name, count in counts.items():
            if count > MAX_COPIES:
                raise UserError(f"A deck can list at most {MAX_COPIES:,} copies of a card.")
            key = fold(name)
            if count <= 0:
                entries.pop(key, None)
            elif key in entries:
                entries[key] = replace(entries[key], count=count)
            else:
                entries[key] = Entry(clean_name(name, "card"), count)
        return replace(self, maybeboard=entries) if maybeboard else replace(self, entries=entries)


def renamed(deck: Deck, names: Mapping[str, str]) -> Deck:
    """The deck with cards' names replaced. Copies that end up under one name are summed."""
    new = {fold(old): name for old, name in names.items()}

    def with_new_names(entries: Entries) -> Entries:
        return checked_tally(replace(e, name=new.get(key, e.name)) for key, e in entries.items())

    lent: Counter[tuple[str, str]] = Counter()
    for key, person, copies in deck.loans:
        lent[fold(new.get(key, key)), person] += copies
    return replace(
        deck,
        entries=with_new_names(deck.entries),
        maybeboard=with_new_names(deck.maybeboard),
        shares=tuple(replace(share, deck=renamed(share.deck, names)) for share in deck.shares),
        loans=tuple(Loan(*whose, copies) for whose, copies in sorted(lent.items())),
        cover=new.get(fold(deck.cover), deck.cover),
    )
