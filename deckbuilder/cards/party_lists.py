"""The two papers of a party night: what to pull before the game, and what goes back after it."""

from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.deck import Deck, Entries, tally
from deckbuilder.cards.party import ME, MY_NAME, Pile, piles
from deckbuilder.cards.stock import Stock
from deckbuilder.phrases import counted, listed


class Item(NamedTuple):
    copies: int
    name: str
    detail: str = ""


class Section(NamedTuple):
    title: str
    items: list[Item]


class Checklist(NamedTuple):
    title: str
    subtitle: str
    sections: list[Section]


def pull_list(pool: Deck, catalog: Catalog, stock: Stock) -> Checklist:
    """What comes as it is, what to take from the collection's boxes, and what is not free."""
    ready: list[Pile] = []
    pulled: list[Pile] = []
    taken = set()
    for pile in piles(pool, stock.holdings.loans):
        deck = pile.deck
        # A deck that is built comes whole, but only once.
        whole = deck and deck.built and deck.id not in taken
        if deck and pile.person == ME:
            taken.add(deck.id)
        (ready if pile.person != ME or whole else pulled).append(pile)
    lacks = stock.lacks(pool) if stock.tracked else {}

    def where(key: str) -> str:
        boxes = dict.fromkeys(lot.box for lot in stock.lots.get(key, ()) if lot.box)
        return listed(boxes, "or")

    own = _items(tally(entry for pile in pulled for entry in pile.cards.values()), catalog, where)
    own.sort(key=lambda item: (not item.detail, item.detail.casefold()))  # one box at a time
    short = [
        Item(lack.missing, lack.name, _remedy(lack.missing, lack.unowned, lack.sources))
        for lack in lacks.values()
    ]
    decks = [Item(pile.size, pile.deck.name, _who(pile)) for pile in ready if pile.deck]
    sections = [
        Section("Decks that come whole", decks),
        Section("From my collection", own),
        Section("Of my cards, these are not free", short),
        *(Section(_title(pile), _items(pile.cards, catalog)) for pile in ready if not pile.deck),
    ]
    return _checklist("Pull list", pool, sections)


def return_list(pool: Deck, catalog: Catalog, stock: Stock) -> Checklist:
    """First every card from A to Z with whose it is, to sort by; then each pile, to check it by."""
    found = piles(pool, stock.holdings.loans)
    homes = defaultdict(list)
    for pile in found:
        for key, entry in pile.cards.items():
            homes[key].append(f"{entry.count} to {_title(pile)}")
    sorter = _items(pool.cards, catalog, lambda key: "  ·  ".join(homes[key]))
    sections = [
        Section("Sort each card", sorter),
        *(Section(_title(pile), _items(pile.cards, catalog)) for pile in found),
    ]
    return _checklist("Return list", pool, sections)


def _checklist(kind: str, pool: Deck, sections: list[Section]) -> Checklist:
    about = f"{counted(pool.size, 'card')} for {pool.players} players"
    return Checklist(f"{kind}: {pool.name}", about, [each for each in sections if each.items])


def _items(
    cards: Entries, catalog: Catalog, detail: Callable[[str], str] = lambda _: ""
) -> list[Item]:
    return [
        Item(entry.count, catalog.by_key.get(key, entry).name, detail(key))
        for key, entry in sorted(cards.items())
    ]


def _remedy(missing: int, unowned: int, sources: str) -> str:
    taken = [f"Take {missing - unowned} from {sources}"] if missing > unowned else []
    return "; ".join(taken + [f"{unowned} not owned"] * bool(unowned))


def _who(pile: Pile) -> str:
    return pile.person or MY_NAME


def _title(pile: Pile) -> str:
    return f"{_who(pile)}, {pile.deck.name if pile.deck else 'loose cards'}"
