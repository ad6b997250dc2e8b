"""The checklists of a party night: what to pull before the game, and what goes back after it."""

from collections import Counter, defaultdict
from collections.abc import Callable
from typing import NamedTuple

from deckbuilder.cards.availability import CollectionSnapshot
from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.deck import Deck, Entries, joined
from deckbuilder.cards.party import ME, MY_NAME, Contribution, piles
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


def pull_list(pool: Deck, catalog: Catalog, collection: CollectionSnapshot) -> Checklist:
    """What comes as it is, what to take from the collection's boxes, and what is not free."""
    ready: list[Contribution] = []
    pulled: list[Contribution] = []
    taken = set()
    for pile in piles(pool):
        deck = pile.deck
        # A deck that is built comes whole, but only once.
        whole = deck and deck.built and deck.id not in taken
        if deck and pile.person == ME:
            taken.add(deck.id)
        (ready if pile.person != ME or whole else pulled).append(pile)
    shortfalls = collection.shortfalls(pool) if collection.tracked else {}
    own = _boxed(joined(pile.cards for pile in pulled), catalog, collection)
    short = [
        Item(each.missing, each.name, _where_to_get(each.missing, each.unowned, each.sources))
        for each in shortfalls.values()
    ]
    decks = [Item(pile.size, pile.deck.name, _who(pile)) for pile in ready if pile.deck]
    sections = [
        Section("Decks that come whole", decks),
        Section("From my collection", own),
        Section("Of my cards, these are not free", short),
        *(Section(_title(pile), _items(pile.cards, catalog)) for pile in ready if not pile.deck),
    ]
    return _checklist("Pull list", pool, sections)


def return_list(pool: Deck, catalog: Catalog, collection: CollectionSnapshot) -> Checklist:
    """First every card from A to Z with whose it is, to sort by; then each pile, to check it by."""
    found = piles(pool)
    homes, brought = defaultdict(list), Counter(pile.person for pile in found)
    sections = []
    for pile in found:
        home = _who(pile) if brought[pile.person] == 1 else f"{_who(pile)} ({pile.name})"
        for key, entry in pile.cards.items():
            homes[key].append(f"{entry.count} to {home}")
        boxed = pile.person == ME and not (pile.deck and pile.deck.built)
        items = _boxed(pile.cards, catalog, collection) if boxed else _items(pile.cards, catalog)
        sections.append(Section(_title(pile), items))
    sorter = _items(pool.cards, catalog, lambda key: ", ".join(homes[key]))
    sections.insert(0, Section("Sort each card", sorter))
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


def _boxed(cards: Entries, catalog: Catalog, collection: CollectionSnapshot) -> list[Item]:
    """The user's own cards, one box at a time."""
    items = _items(cards, catalog, lambda key: listed(collection.boxes(key), "or"))
    return sorted(items, key=lambda item: (not item.detail, item.detail.casefold()))


def _where_to_get(missing: int, unowned: int, sources: str) -> str:
    parts = []
    if missing > unowned:
        parts.append(f"Take {missing - unowned} from {sources}")
    if unowned:
        parts.append(f"{unowned} not owned")
    return "; ".join(parts)


def _who(pile: Contribution) -> str:
    return pile.person or MY_NAME


def _title(pile: Contribution) -> str:
    return f"{_who(pile)}: {pile.name}"
