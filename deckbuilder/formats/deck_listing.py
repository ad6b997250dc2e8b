"""Turns a deck into the `Listing` that pictures and printed pages are made from."""

from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.deck import Deck, Entry
from deckbuilder.errors import UserError
from deckbuilder.formats import deck_list
from deckbuilder.phrases import counted
from deckbuilder.render.listing import Listing, Stack


def listing(deck: Deck, catalog: Catalog) -> Listing:
    if not deck.size:
        raise UserError(f'"{deck.name}" has no cards yet.')

    def stacks(entries: list[Entry]) -> list[Stack]:
        return [Stack(entry.name, entry.count, catalog.find(entry.name)) for entry in entries]

    mode = catalog.game.mode(deck.mode)
    facts = [
        catalog.game.title,
        f"{mode.label} for {deck.players}" if mode.pooled else mode.label,
        *([deck.ruleset.name] if deck.ruleset.changes else []),
        counted(deck.size, "card"),
    ]
    groups = deck_list.grouped(deck.cards, catalog)
    return Listing(
        catalog.game,
        deck.name,
        " · ".join(facts),
        {title: stacks(entries) for title, entries in groups.items()},
        stacks(deck_list.ordered(deck.maybeboard, catalog)),
    )
