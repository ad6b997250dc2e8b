"""Which owned copies the built decks hold, and which are free. No copy is counted twice.

- A built deck holds its copies, and the rest are free.
- A pool uses the same physical cards as its decks, so a built deck in a built pool counts once.
- What friends bring to a pool is theirs, and takes nothing from the collection.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from deckbuilder.cards.collection import RecordsByName
from deckbuilder.cards.deck import Deck, Entries, Entry, joined
from deckbuilder.cards.party import ME, piles
from deckbuilder.cards.query import Counts
from deckbuilder.phrases import listed


class Hold(NamedTuple):
    deck: Deck
    copies: int


class Shortfall(NamedTuple):
    """A card of which some decks need more than is free."""

    name: str
    needed: int
    missing: int
    unowned: int  # still missing if every other built deck were taken apart
    holds: tuple[Hold, ...]  # the built decks that it would have to come from

    @property
    def sources(self) -> str:
        """Such as "Shell Garden (2) or Grave Appetite (1)"."""
        names = [f"{hold.deck.name} ({hold.copies})" for hold in self.holds[:3]]
        if len(self.holds) > 3:
            names.append("others")
        return listed(names, "or")


class CardCounts:
    """What the built decks hold."""

    def __init__(self, built: Sequence[Deck]) -> None:
        self.holds: dict[str, list[Hold]] = defaultdict(list)
        self.held: Counter[str] = Counter()
        self.holder_of: dict[int, int] = {}  # by deck id: the built deck or pool with its cards
        for deck in _outermost(built):
            for each in (deck, *_pooled_decks(deck)):
                self.holder_of.setdefault(each.id, deck.id)
            for key, entry in _own_cards(deck).items():
                self.holds[key].append(Hold(deck, entry.count))
                self.held[key] += entry.count


@dataclass(frozen=True, eq=False)
class CollectionSnapshot:
    """One game's collection at one moment. Never changes: the library makes a new one."""

    records: RecordsByName
    owned: Counts
    goals: Entries  # the wish list, as how many copies to own in all
    holdings: CardCounts

    @property
    def tracked(self) -> bool:
        """Whether any card is owned. Until then, no card is reported as missing."""
        return bool(self.owned)

    @cached_property
    def size(self) -> int:
        return sum(self.owned.values())

    @cached_property
    def free(self) -> Counts:
        free = dict(self.owned)
        for key, held in self.holdings.held.items():
            if key in free:
                free[key] = max(0, free[key] - held)
        return free

    @property
    def counts(self) -> Mapping[str, Counts]:
        """What a search for "owned" or "free" reads."""
        return {"owned": self.owned, "free": self.free}

    def name(self, key: str) -> str:
        """As an owned card is spelt in the collection."""
        return self.records[key][0].name

    def holds(self, key: str) -> Sequence[Hold]:
        return self.holdings.holds.get(key, ())

    def boxes(self, key: str) -> list[str]:
        return list(dict.fromkeys(record.box for record in self.records.get(key, ()) if record.box))

    def wished(self, key: str) -> int:
        """How many more copies are wanted."""
        goal = self.goals.get(key)
        return max(0, goal.count - self.owned.get(key, 0)) if goal else 0

    def wishes(self) -> dict[str, Entry]:
        return {
            key: Entry(goal.name, more)
            for key, goal in sorted(self.goals.items())
            if (more := self.wished(key))
        }

    def spares(self, keep: int) -> dict[str, int]:
        """The copies beyond `keep` of a name that no built deck holds and no wish asks for."""
        held, goals = self.holdings.held, self.goals
        return {
            key: spare
            for key, owned in self.owned.items()
            if owned > keep
            and (spare := owned - max(keep, held[key], goals[key].count if key in goals else 0)) > 0
        }

    def needs(self, *decks: Deck) -> Entries:
        """What the collection must give, to have all these decks built at once."""
        return (
            _own_cards(decks[0]) if len(decks) == 1 else joined(map(_own_cards, _outermost(decks)))
        )

    def available(self, *decks: Deck) -> Counts:
        """The copies that these decks may use: the free ones, and those that they hold."""
        available, theirs = dict(self.free), self._held_by(decks)
        for key in {key for held in theirs.values() for key in held} & available.keys():
            available[key] = self._available(key, theirs)
        return available

    def unused(self, deck: Deck) -> Counts:
        """The copies that would still be free with the deck built."""
        unused = dict(self.available(deck))
        for key, entry in self.needs(deck).items():
            unused[key] = max(0, unused.get(key, 0) - entry.count)
        return unused

    def shortfalls(self, *decks: Deck) -> dict[str, Shortfall]:
        """By folded name, what stops all these decks from being built at once."""
        theirs, shortfalls = self._held_by(decks), {}
        for key, entry in sorted(self.needs(*decks).items()):
            owned = self.owned.get(key, 0)
            if (missing := entry.count - self._available(key, theirs)) > 0:
                holds = self._others(key, theirs) if owned else ()
                name = self.name(key) if owned else entry.name
                shortfalls[key] = Shortfall(
                    name, entry.count, missing, max(0, entry.count - owned), holds
                )
        return shortfalls

    def shortfall(self, deck: Deck) -> tuple[int, int]:
        """The sums of `missing` and `unowned` over the deck's shortfalls, without making them."""
        theirs = self._held_by([deck])
        missing = unowned = 0
        for key, entry in self.needs(deck).items():
            missing += max(0, entry.count - self._available(key, theirs))
            unowned += max(0, entry.count - self.owned.get(key, 0))
        return missing, unowned

    def _available(self, key: str, theirs: Mapping[int, Counter[str]]) -> int:
        elsewhere = self.holdings.held.get(key, 0)
        for held in theirs.values():
            elsewhere -= held.get(key, 0)
        return max(0, self.owned.get(key, 0) - elsewhere)

    def _held_by(self, decks: Sequence[Deck]) -> dict[int, Counter[str]]:
        """By the id of each holder, what it holds that is these decks' own."""
        holder_of, theirs = self.holdings.holder_of, defaultdict[int, Counter[str]](Counter)
        wanted = {deck.id: deck for deck in _outermost(decks)}
        inner = {each.id: each for deck in wanted.values() for each in _pooled_decks(deck)}
        # A pool may take in a deck that is built, but not one that another built pool has taken.
        whole = {key: deck for key, deck in (wanted | inner).items() if holder_of.get(key) == key}
        for key, deck in (wanted | whole).items():
            if key in whole or (key in holder_of and holder_of[key] not in whole):
                for name, entry in _own_cards(deck).items():
                    theirs[holder_of[key]][name] += entry.count
        return theirs

    def _others(self, key: str, theirs: Mapping[int, Counter[str]]) -> tuple[Hold, ...]:
        return tuple(
            Hold(deck, left)
            for deck, copies in self.holds(key)
            if (left := copies - (theirs[deck.id][key] if deck.id in theirs else 0)) > 0
        )


def _own_cards(deck: Deck) -> Entries:
    """The deck's cards that come from the collection."""
    if not deck.shares and not deck.loans:
        return deck.entries
    return joined(pile.cards for pile in piles(deck) if pile.person == ME)


def _pooled_decks(deck: Deck) -> Iterator[Deck]:
    """The user's own decks in a pool, at any depth."""
    for share in deck.shares:
        if share.brought_by == ME:
            yield share.deck
            yield from _pooled_decks(share.deck)


def _outermost(decks: Iterable[Deck]) -> list[Deck]:
    """Without those that are part of another. A deck that is not saved is part of none."""
    decks = list(decks)
    inner = {each.id for deck in decks for each in _pooled_decks(deck)} - {0}
    return [deck for deck in decks if deck.id not in inner]
