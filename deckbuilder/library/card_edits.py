"""What the card editor does to the library. Each operation is one undo step.

Decks and the collection hold names, so a rename must be carried to them and a deletion need not.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from dataclasses import asdict
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from deckbuilder.cards.card import Card, Printing
from deckbuilder.cards.deck import MAX_COPIES, Entry, tally
from deckbuilder.cards.game import Game
from deckbuilder.cards.names import fold
from deckbuilder.errors import UserError
from deckbuilder.library.cards import edition
from deckbuilder.library.library import Library
from deckbuilder.library.tables import CARD, DECK, ENTRY
from deckbuilder.phrases import counted
from deckbuilder.progress import Progress, unwatched, watched

# By folded name: the copies in the decks outside the bin, and how many decks those are.
Plays = dict[str, tuple[int, int]]


class Picture(NamedTuple):
    image: str  # a path that `library.pictures` gave, or "" for none
    full_face: bool = False


class Uses(NamedTuple):
    decks: dict[str, int]  # copies, by a deck's name; maybeboards and the bin are marked
    owned: int


def enter(library: Library, game: Game, card: Card, printing_id: int = 0) -> tuple[Card, Printing]:
    """Save a card with one printing, as typed, and give both as they are stored.

    With `printing_id` it edits that printing and its card. Without, it is a new card, takes a
    sample's place, or is another printing of a card that has the same name and values.
    """
    cards, (printing,) = library.cards, card.printings
    with library.database.edit(f"Save {card.name}") as sql:
        namesake = cards.catalog(game).find(card.name)
        old = cards.with_printing(game, printing_id) if printing_id else namesake
        if printing_id and old is None:
            raise UserError("That card no longer exists.")
        if namesake and not namesake.sample:
            if namesake != old or not (printing_id or plays_alike(namesake, card)):
                raise UserError(f'There is already another card named "{namesake.name}".')
            card = card if printing_id else card._replace(name=namesake.name)
        elif namesake and namesake != old:
            delete_cards(library, game, [namesake])
            for each in namesake.printings:
                library.collection.reprint(game, namesake.name, each, printing)
        if old and old.name != card.name:
            _rename(library, sql, game, old.name, card.name)
        printings = _with(old.printings if old else (), printing._replace(id=printing_id))
        saved = cards.replace(game, old, card._replace(printings=printings))
    meant = (each for each in saved.printings if edition(each) == edition(printing))
    return saved, next(meant, saved.printings[0])


def remove_printing(library: Library, game: Game, card: Card, printing: Printing) -> None:
    """Its owned copies are then counted under the card's first printing."""
    others = tuple(each for each in card.printings if each.id != printing.id)
    if not others:
        raise UserError("A card keeps at least one printing. Delete the card instead.")
    with library.database.edit(f"Remove a printing of {card.name}"):
        library.cards.replace(game, card, card._replace(printings=others))


def set_pictures(
    library: Library, game: Game, pictures: Mapping[int, Picture], progress: Progress = unwatched
) -> int:
    """Put pictures on printings, by their ids. Gives how many of those still exist."""
    done = 0
    with library.database.edit(f"Change {counted(len(pictures), 'picture')}"):
        found = (library.cards.with_printing(game, own) for own in watched(pictures, progress))
        for card in watched(dict.fromkeys(filter(None, found)), progress):
            printings = tuple(
                each._replace(image=new.image, full_face=new.full_face)
                if (new := pictures.get(each.id))
                else each
                for each in card.printings
            )
            library.cards.replace(game, card, card._replace(printings=printings))
            done += sum(each.id in pictures for each in printings)
    return done


def delete_cards(library: Library, game: Game, cards: Collection[Card]) -> None:
    """Decks and the collection keep the names, as unknown cards."""
    what = next(iter(cards)).name if len(cards) == 1 else counted(len(cards), "card")
    with library.database.edit(f"Delete {what}") as sql:
        gone = delete(CARD).filter_by(game=game.key, key=bindparam("gone"))
        sql.execute(gone, [{"gone": card.key} for card in cards])


def uses(library: Library, game: Game, keys: Collection[str]) -> Uses:
    keys = set(keys)
    found = (ENTRY.c.key, ENTRY.c.maybeboard, ENTRY.c["count"], DECK.c.name, DECK.c.binned)
    query = select(*found).join(DECK).where(DECK.c.game == game.key).order_by(DECK.c.name)
    if len(keys) == 1:
        query = query.where(ENTRY.c.key.in_(keys))
    decks: Counter[str] = Counter()
    for key, maybeboard, copies, name, binned in library.database.stream(query):
        if key in keys:
            if maybeboard:
                name += " (maybeboard)"
            if binned:
                name += " (in the bin)"
            decks[name] += copies
    owned = library.collection.snapshot(game).owned
    return Uses(dict(decks), sum(owned.get(key, 0) for key in keys))


def plays(library: Library, game: Game) -> Plays:
    query = (
        select(ENTRY.c.key, func.sum(ENTRY.c["count"]), func.count())
        .join(DECK)
        .where(DECK.c.game == game.key, ~DECK.c.binned, ~ENTRY.c.maybeboard)
        .group_by(ENTRY.c.key)
    )
    return {key: (copies, decks) for key, copies, decks in library.database.stream(query)}


def plays_alike(one: Card, other: Card) -> bool:
    fields = ("type", "color", "numbers", "text", "effect")
    return all(getattr(one, field) == getattr(other, field) for field in fields)


def _with(printings: tuple[Printing, ...], printing: Printing) -> tuple[Printing, ...]:
    same = next((each for each in printings if edition(each) == edition(printing)), None)
    if same and not printing.id:
        kept = printing if printing.image else same._replace(rarity=printing.rarity)
        printing = kept._replace(id=same.id)
    elif same and same.id != printing.id:
        raise UserError("The card already has a printing with that set and number.")
    if not printing.id:
        return (*printings, printing)
    return tuple(printing if each.id == printing.id else each for each in printings)


def _rename(library: Library, sql: Connection, game: Game, old: str, new: str) -> None:
    """In every deck, the bin's too. An entry that has the new name already is added to."""
    of_game = select(DECK.c.id).filter_by(game=game.key)
    either = ENTRY.c.key.in_({fold(old), fold(new)}) & ENTRY.c.deck_id.in_(of_game)
    places = defaultdict(list)
    for deck_id, maybeboard, _, _, copies, tags in sql.execute(select(ENTRY).where(either)):
        places[deck_id, maybeboard].append(Entry(new, copies, tuple(tags)))
    rows = []
    for (deck_id, maybeboard), entries in places.items():
        ((key, entry),) = tally(entries).items()
        if entry.count > MAX_COPIES:
            raise UserError(f"A deck would list more than {MAX_COPIES:,} copies of {new}.")
        rows.append({"deck_id": deck_id, "maybeboard": maybeboard, "key": key} | asdict(entry))
    if rows:
        sql.execute(delete(ENTRY).where(either))
        sql.execute(insert(ENTRY), rows)
    covers = sql.execute(select(DECK.c.id, DECK.c.cover).filter_by(game=game.key)).all()
    if ids := [deck_id for deck_id, cover in covers if cover and fold(cover) == fold(old)]:
        sql.execute(update(DECK).where(DECK.c.id.in_(ids)), {"cover": new})
    library.decks.history.rename_card(game.key, old, new)
    library.collection.rename(game, old, new)
    library.party.rename(game, old, new)
