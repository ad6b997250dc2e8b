"""The cards that come with a deck's file, and how they are added to a library."""

from collections import ChainMap
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, cast

from deckbuilder.cards.card import Card, Printing
from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.deck import Deck
from deckbuilder.cards.game import Game
from deckbuilder.cards.names import fold
from deckbuilder.formats import card_list
from deckbuilder.library import sets
from deckbuilder.library.cards import edition
from deckbuilder.library.library import Library
from deckbuilder.progress import Progress, unwatched


class Conflict(NamedTuple):
    """A name that is one card in the library and another in the file."""

    stored: Card
    carried: Card
    differences: list[str]

    def __str__(self) -> str:
        return f"{self.stored.name} is different in the file ({', '.join(self.differences)})"


@dataclass(frozen=True, eq=False)
class CarriedCards:
    by_key: dict[str, Card] = field(default_factory=dict)

    def missing(self, catalog: Catalog) -> dict[str, Card]:
        return {key: card for key, card in self.by_key.items() if key not in catalog.by_key}

    def conflicts(self, catalog: Catalog) -> list[Conflict]:
        return [
            Conflict(stored, card, differences)
            for key, card in self.by_key.items()
            if (stored := catalog.by_key.get(key))
            and (differences := _differences(catalog.game, stored, card))
        ]

    def added_to(self, catalog: Catalog) -> Catalog:
        """The catalog as it would be with the missing cards. Nothing is saved."""
        if not (missing := self.missing(catalog)):
            return catalog
        both = ChainMap(missing, cast(dict[str, Card], catalog.by_key))
        return Catalog(catalog.game, both, catalog.hidden_sets)

    def with_stored_pictures(
        self, library: Library, keys: Collection[str], progress: Progress = unwatched
    ) -> "CarriedCards":
        """The cards of these keys, with their pictures copied in. It is slow, and needs no lock."""
        cards = card_list.copy_pictures(library, [self.by_key[key] for key in keys], progress)
        return CarriedCards({card.key: card for card in cards})

    def save(self, library: Library, game: Game, replacing: Collection[str]) -> None:
        """Add the missing cards. Of the others, only the keys in `replacing` are saved."""
        catalog = library.cards.catalog(game)
        if keys := [key for key in self.by_key if key in replacing or key not in catalog.by_key]:
            cards = self.with_stored_pictures(library, keys).by_key.values()
            set_names = {fold(name): name for name in sets.names(catalog)}
            library.cards.save(game, [_as_saved(card, catalog, set_names) for card in cards])


def used_by(deck: Deck, catalog: Catalog) -> list[Card]:
    """The known cards of a deck, its maybeboard and the decks that it pools, in name order."""
    return [card for key in sorted(set(keys_in(deck))) if (card := catalog.by_key.get(key))]


def keys_in(deck: Deck) -> Iterator[str]:
    yield from deck.entries
    yield from deck.maybeboard
    for share in deck.shares:
        yield from keys_in(share.deck)


def _differences(game: Game, stored: Card, carried: Card) -> list[str]:
    """Sets, numbers and rarities change neither how a card plays nor its picture."""
    found = card_list.value_changes(game, stored, carried)
    if stored.text != carried.text:
        found.append("text")
    elif stored.wording != carried.wording:
        found.append("the engine's wording")
    if _pictures(carried) and _pictures(carried).isdisjoint(_pictures(stored)):
        found.append("picture")
    return found


def _pictures(card: Card) -> set[str]:
    """A picture's file is named by its content, in every library."""
    return {Path(each.image).name for each in card.printings if each.image}


def _as_saved(card: Card, catalog: Catalog, set_names: Mapping[str, str]) -> Card:
    """The card as it is saved: in the library's spelling of its sets, and erasing no picture."""
    stored = catalog.by_key.get(card.key)
    if stored and card.sample:  # the user's card takes the sample's values, and stays the user's
        return card._replace(sample=False, printings=stored.printings)
    old = {edition(each): each for each in stored.printings} if stored else {}
    printings = []
    for each in card.printings:
        pictured = each if each.image else old.get(edition(each), Printing())
        set_name = set_names.get(fold(each.set), each.set)
        printings.append(
            each._replace(set=set_name, image=pictured.image, full_face=pictured.full_face)
        )
    return card._replace(printings=tuple(printings))
