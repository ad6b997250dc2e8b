"""Party night: whose cards a pool is made of, how to fill it, and what it has too few of."""

import heapq
import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.deck import MAX_COPIES, Deck, Entries, Entry, Loan, Share, joined
from deckbuilder.cards.game import CardType, Game
from deckbuilder.cards.names import clean_name, fold
from deckbuilder.cards.query import Counts
from deckbuilder.phrases import counted

ME = ""  # whoever owns the collection
MY_NAME = "Me"

# A player who must draw more than this many cards to find a type waits most of the game for it.
LONGEST_WAIT = 20


class Contribution(NamedTuple):
    """Cards that go home together: one deck, or one person's loose cards."""

    person: str
    cards: Entries
    deck: Deck | None = None
    place: int | None = None  # the share of the pool that it came in by

    @property
    def name(self) -> str:
        return self.deck.name if self.deck else "Loose cards"

    @property
    def size(self) -> int:
        return sum(entry.count for entry in self.cards.values())


def person_named(typed: str, known: list[str]) -> str:
    """The person that a typed name means, spelled as before if they are `known`."""
    if fold(typed) in ("", "me", "mine", "myself", "you"):
        return ME
    name = clean_name(typed, "person")
    return next((person for person in known if fold(person) == fold(name)), name)


def loose_cards(pool: Deck) -> dict[str, dict[str, Entry]]:
    """By person. Loose cards that no friend brought are the user's, and are the first to go."""
    left = {key: entry.count for key, entry in pool.entries.items()}
    brought: dict[str, dict[str, Entry]] = defaultdict(dict)
    for key, person, copies in pool.loans:
        if copies := min(copies, left.get(key, 0)):
            brought[person][key] = Entry(pool.entries[key].name, copies)
            left[key] -= copies
    mine = {key: Entry(pool.entries[key].name, copies) for key, copies in left.items() if copies}
    return ({ME: mine} if mine else {}) | brought


def lending(pool: Deck, more: Iterable[Loan]) -> Deck:
    """The pool with more of its loose cards lent, or fewer with a negative number."""
    lent: Counter[tuple[str, str]] = Counter()
    for key, person, copies in (*pool.loans, *more):
        if person != ME:
            lent[key, person] += copies
    return replace(pool, loans=tuple(Loan(*whose, n) for whose, n in sorted((+lent).items())))


def settled(deck: Deck, game: Game) -> Deck:
    """Without the loans of cards that have left. Outside a pooled mode all are the user's own."""
    if not deck.loans:
        return deck
    brought = loose_cards(deck) if game.mode(deck.mode).pooled else {}
    loans = (loan for person, cards in brought.items() for loan in loans_of(person, cards))
    return lending(replace(deck, loans=()), loans)


def loans_of(person: str, cards: Entries, sign: int = 1) -> list[Loan]:
    return [Loan(key, person, sign * entry.count) for key, entry in cards.items()]


def loosened(pool: Deck, leaving: Sequence[Share]) -> Deck:
    """The pool with those decks' cards as loose ones, which stay whose they were."""
    theirs = list(_piles(replace(pool, entries={}, shares=tuple(leaving))))
    entries = joined([pool.entries, *(pile.cards for pile in theirs)])
    staying = tuple(share for share in pool.shares if share not in leaving)
    pool = replace(pool, entries=entries, shares=staying)
    return lending(pool, (loan for pile in theirs for loan in loans_of(pile.person, pile.cards)))


def piles(pool: Deck) -> list[Contribution]:
    """Every card of the pool, in one pile. The user's piles come first, then each friend's."""
    spellings: dict[str, str] = {}
    found = [
        pile._replace(person=spellings.setdefault(fold(pile.person), pile.person))
        for pile in _piles(pool)
    ]
    return sorted(found, key=lambda pile: fold(pile.person))


def essential_types(game: Game) -> list[CardType]:
    """The types that a player needs one of each of: those that make up a family, as Body Parts do.

    A family that is also a type, as Item is to weapons, is only a wider name.
    """
    names = {kind.name for kind in game.types}
    return [kind for kind in game.types if kind.family and kind.family not in names]


def type_counts(pool: Deck, catalog: Catalog) -> Counter[str]:
    counts: Counter[str] = Counter()
    for key, entry in pool.cards.items():
        if card := catalog.by_key.get(key):
            counts[card.type] += entry.count
    return counts


def scarcities(pool: Deck, catalog: Catalog) -> dict[str, str]:
    """By type, why the table has too few of it."""
    counts, warnings = type_counts(pool, catalog), {}
    for kind in essential_types(catalog.game) if pool.size else ():
        count = counts[kind.name]
        have = f"Only {counted(count, f'{kind.name} card')}" if count else f"No {kind.plural}"
        if count < pool.players:
            warnings[kind.name] = f"{have} for {pool.players} players."
        elif count * LONGEST_WAIT < pool.size:
            more = math.ceil((pool.size - count * LONGEST_WAIT) / (LONGEST_WAIT - 1))
            warnings[kind.name] = (
                f"{have} in {pool.size:,}: players will wait long for one. Add {more:,} or more."
            )
    return warnings


def filling(pool: Deck, catalog: Catalog, free: Counts) -> dict[str, int]:
    """Copies by name that bring the pool to its minimum, or as near as the free ones reach.

    Each goes to the essential type that has fewest, and to its name that has fewest. When the
    scarcest type runs out, other types of card go in before the rest are made more uneven.
    """
    wanted = catalog.game.limits(pool).least - pool.size
    essential = [kind.name for kind in essential_types(catalog.game)]
    counts = type_counts(pool, catalog)
    heaps: dict[str, list[tuple[int, str]]] = {kind.name: [] for kind in catalog.game.types}
    pooled = pool.cards
    for key, card in catalog.by_key.items():
        if free.get(key, 0) > 0:
            heaps[card.type].append((pooled[key].count if key in pooled else 0, key))
    for heap in heaps.values():
        heapq.heapify(heap)

    def rank(kind: str, fewest: int) -> int:
        if kind not in essential:
            return 1
        return 0 if counts[kind] == fewest else 2

    added: Counter[str] = Counter()
    for _ in range(wanted):
        fewest = min((counts[kind] for kind in essential), default=0)
        choices = [
            (rank(kind, fewest), counts[kind], place, kind)
            for place, (kind, heap) in enumerate(heaps.items())
            if heap
        ]
        if not choices:
            break
        kind = min(choices)[-1]
        present, key = heapq.heappop(heaps[kind])
        added[key] += 1
        counts[kind] += 1
        if added[key] < free[key] and present + 1 < MAX_COPIES:
            heapq.heappush(heaps[kind], (present + 1, key))
    return {catalog.by_key[key].name: copies for key, copies in added.items()}


def _piles(pool: Deck) -> Iterator[Contribution]:
    for place, share in enumerate(pool.shares):
        for pile in _piles(share.deck):
            yield Contribution(
                pile.person or share.brought_by, pile.cards, pile.deck or share.deck, place
            )
    for person, cards in loose_cards(pool).items():
        yield Contribution(person, cards)
