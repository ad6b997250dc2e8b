"""Card sets. They have no table: a set exists while a printing has its name."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from sqlalchemy import select, update

from deckbuilder.cards.card import Card, Printing
from deckbuilder.cards.catalog import CardList, Catalog
from deckbuilder.cards.game import Game
from deckbuilder.cards.names import clean_name, fold
from deckbuilder.errors import UserError
from deckbuilder.library.cards import SAMPLE_SET, edition
from deckbuilder.library.library import Library
from deckbuilder.library.tables import CARD, PRINTING, HiddenSetRow
from deckbuilder.progress import Progress, unwatched, watched

NO_SET = "No set"
KEPT_FOR_SAMPLES = f'"{SAMPLE_SET}" is the set of the sample cards. Give yours another name.'

Member = tuple[Card, Printing]


def names(catalog: Catalog) -> list[str]:
    """Cards with no set are under ""."""
    return sorted({name for own in set(catalog.column("sets")) for name in own}, key=fold)


def shown_names(catalog: Catalog) -> list[str]:
    return [name for name in names(catalog) if name and name not in catalog.hidden_sets]


def sizes(catalog: Catalog) -> dict[str, int]:
    """How many cards each set has, in name order."""
    found = dict.fromkeys(names(catalog), 0)
    for own, cards in Counter(catalog.column("sets")).items():
        for name in set(own):
            found[name] += cards
    return found


def cards_in(catalog: Catalog, name: str) -> CardList:
    return catalog.cards.at(row for row, own in enumerate(catalog.column("sets")) if name in own)


def members(cards: Iterable[Card], name: str) -> list[Member]:
    """A set's printings, in the order of their numbers."""
    found = [(card, each) for card in cards for each in card.printings if each.set == name]
    return sorted(found, key=lambda member: (natural(member[1].number), member[1].id))


def hide(library: Library, game: Game, name: str, hidden: bool = True) -> None:
    """Keep a set's cards out of browsing and search. Decks still find them."""
    label = f"{'Hide' if hidden else 'Show'} {name or NO_SET}"
    with library.database.edit(label), library.database.session() as session:
        if hidden:
            session.merge(HiddenSetRow(game=game.key, set=name))
        elif row := session.get(HiddenSetRow, (game.key, name)):
            session.delete(row)


def rename(library: Library, game: Game, old: str, new: str, progress: Progress = unwatched) -> str:
    """With the name of another set, this one joins it. Gives the name that it now has."""
    new = clean_name(new, "set")
    if fold(SAMPLE_SET) in (fold(old), fold(new)):
        raise UserError(KEPT_FOR_SAMPLES)
    with library.database.edit(f"Rename {old or NO_SET}") as sql:
        catalog = library.cards.catalog(game)
        others = {fold(name): name for name in names(catalog) if name != old}
        new = others.get(fold(new), new)
        of_game = PRINTING.c.card_id.in_(select(CARD.c.id).filter_by(game=game.key))
        sql.execute(update(PRINTING).filter_by(set=old).where(of_game), {"set": new})
        moves = _moves(watched(cards_in(catalog, old), progress), old, new)
        library.collection.reprint_all(game, moves, progress)
        hide(library, game, old, False)
        if fold(new) not in others:
            hide(library, game, new, old in catalog.hidden_sets)
    return new


def _moves(cards: Iterable[Card], old: str, new: str) -> Iterator[tuple[str, Printing, Printing]]:
    for card in cards:
        for was in (each for each in card.printings if each.set == old):
            now = was._replace(set=new)
            if any(each != was and edition(each) == edition(now) for each in card.printings):
                raise UserError(f"{card.name} would be in {new} twice with one number.")
            yield card.name, was, now


def next_number(number: str) -> str:
    """
    >>> [next_number(each) for each in ("9", "007", "12/144", "S1-09", "12b", "promo", "")]
    ['10', '008', '13/144', 'S1-10', '', '', '']
    """
    found = re.fullmatch(r"(.*?)([0-9]+)((?: ?/ ?[0-9]+)?)", number)
    return f"{found[1]}{int(found[2]) + 1:0{len(found[2])}}{found[3]}" if found else ""


def natural(text: str) -> list[str | int]:
    """A key that sorts "2" before "10"."""
    parts = re.split(r"([0-9]+)", fold(text))
    return [int(part) if place % 2 else part for place, part in enumerate(parts)]
