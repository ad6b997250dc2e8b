"""Cockatrice's card database (version 4), with a folder of faces beside it."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import ExitStack
from itertools import cycle
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from deckbuilder.cards.card import Card, Printing
from deckbuilder.cards.game import Game
from deckbuilder.cards.names import printable
from deckbuilder.formats import files
from deckbuilder.progress import Progress, unwatched, watched
from deckbuilder.render import headless
from deckbuilder.render.listing import Stack

_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>'
_DROPPED = re.compile(r' // |[*<>:"\\?]')
_TABLE_ROWS = (2, 1, 0)  # from the middle of the table to the player's edge


def write(
    cards: Sequence[Card], game: Game, path: Path, progress: Progress = unwatched
) -> list[Path]:
    """Gives the set's file, then each picture."""
    headless.start()
    from deckbuilder.render import faces, images

    folder = path.with_name(f"{path.stem} pictures")
    named = _picture_names(cards)
    database = _database(cards, game, landscape=faces.aspect(game.key) > 1)
    xml = printable(tostring(database, "unicode"))
    # No file is replaced until all are written.
    with ExitStack() as drafts:
        drafts.enter_context(files.replacing(path)).write_bytes(f"{_DECLARATION}\n{xml}\n".encode())
        files.make_folder(folder)
        for name, card in watched(named.items(), progress, stride=1):
            face = images.upright(game.key, Stack(card.name, 1, card))
            draft = drafts.enter_context(files.replacing(folder / name))
            draft.write_bytes(images.encoded(face, "jpg"))
    return [path, *(folder / name for name in named)]


def without_pictures(cards: Sequence[Card]) -> list[str]:
    """The names for which Cockatrice can find no file of their own."""
    pictured = {card.name for card in _picture_names(cards).values()}
    return [card.name for card in cards if card.name not in pictured]


def _picture_names(cards: Sequence[Card]) -> dict[str, Card]:
    """The file that Cockatrice looks for, for each card that can have one to itself.

    Without a picture Cockatrice shows a card's name and text, which beats another card's face.
    """
    names = [_DROPPED.sub("", card.name).replace("/", " ") + ".jpg" for card in cards]
    claims = Counter(name.casefold() for name in names)
    return {
        name: card
        for name, card in zip(names, cards, strict=True)
        if claims[name.casefold()] == 1 and "|" not in name and len(name.encode()) <= 255
    }


def _database(cards: Sequence[Card], game: Game, landscape: bool) -> Element:
    root = Element("cockatrice_carddatabase", version="4")
    sets, listed = SubElement(root, "sets"), SubElement(root, "cards")
    set_names: set[str] = set()
    rows = _table_rows(game)
    for card in cards:
        element = SubElement(listed, "card")
        _fill(element, name=card.name, text=card.text)
        family = game.card_type(card.type).family
        _fill(
            SubElement(element, "prop"),
            type=f"{family} - {card.type}" if family else card.type,
            maintype=card.type,
            colors=_color_letter(card.color),
            color=card.color,
            **{key: str(value) for key, value in card.numbers},
        )
        for printing in card.printings or (Printing(),):
            facts = {"num": printing.number, "rarity": printing.rarity}
            name = printing.set or game.title
            SubElement(element, "set", {k: v for k, v in facts.items() if v}).text = name
            set_names.add(name)
        _fill(element, tablerow=str(rows[card.type]), landscapeOrientation="1" if landscape else "")
    for name in sorted(set_names):
        _fill(
            SubElement(sets, "set"), name=name, longname=f"{name} ({game.title})", settype="Custom"
        )
    indent(root)
    return root


def _color_letter(color: str) -> str:
    """Cockatrice takes each letter for a color. B is its black, and U its blue."""
    return "U" if color == "Blue" else color[:1]


def _table_rows(game: Game) -> dict[str, int]:
    """The row that each type is played to. The types of one family share a row."""
    families = dict.fromkeys(kind.family or kind.name for kind in game.types)
    rows = dict(zip(families, cycle(_TABLE_ROWS)))
    return {kind.name: rows[kind.family or kind.name] for kind in game.types}


def _fill(parent: Element, **children: str) -> None:
    for tag, text in children.items():
        if text:
            SubElement(parent, tag).text = text
