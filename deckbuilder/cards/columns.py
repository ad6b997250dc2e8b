"""A card as a row of named columns: the one place where typed values are checked."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache

from deckbuilder.cards.card import Card, Printing
from deckbuilder.cards.game import CardType, Game, NumberField
from deckbuilder.cards.names import MAX_NAME, clean_name, fold, printable
from deckbuilder.errors import UserError
from deckbuilder.phrases import listed

MAX_TEXT = 2_000
PRINTING_COLUMNS = ("set", "number", "rarity", "image")

_REFORMATTED = re.compile(r"[+-]?\d{1,9}(?:[.,]00?|(?:[.,]\d{1,15})?[eE]\+\d\d)")
_ODD_SPACE = re.compile("[\u00a0\u2000-\u200a\u202f\u205f\u3000]")


@cache
def columns(game: Game) -> tuple[str, ...]:
    color = ("color",) if game.colors else ()
    numbers = (field.key for field in game.fields)
    return ("name", "type", *color, *numbers, "text", "effect", *PRINTING_COLUMNS)


def card_row(
    game: Game, card: Card, printing: Printing | None = None
) -> dict[str, str | int | None]:
    """The card's columns, with the given printing or else its first."""
    printing = printing or (card.printings or (Printing(),))[0]
    values = card._asdict() | printing._asdict() | dict(card.numbers)
    return {column: values.get(column) for column in columns(game)}


def read_card(game: Game, row: Mapping[str, str]) -> Card:
    """The card, with one printing, that a row of typed text describes."""
    cell = row.get
    name = clean_name(cell("name", ""), "card")
    kind, fields = _type(game, cell("type", "").strip())
    color = read_color(game, cell("color", "").strip()) if game.colors else ""
    numbers = tuple([(each.key, _number(each, cell(each.key, "").strip())) for each in fields])
    text, effect = _lines(cell("text", "").strip()), _lines(cell("effect", "").strip())
    printing = Printing(
        _word("set", cell("set", "")),
        _word("number", cell("number", "")),
        _word("rarity", cell("rarity", "")),
        cell("image", "").strip(),
    )
    return Card(game.key, name, kind.name, color, numbers, text, effect, (printing,))


def plain_number(typed: str) -> str:
    """A number as it was before a spreadsheet reformatted it. Other text stays as it is.

    >>> [plain_number(typed) for typed in ("3.0", "3,00", "1.2E+01", "007", "1.000")]
    ['3', '3', '12', '007', '1.000']
    """
    return f"{float(typed.replace(',', '.')):.15g}" if _REFORMATTED.fullmatch(typed) else typed


def _lines(typed: str) -> str:
    if not typed:
        return ""
    if len(typed) > MAX_TEXT:
        raise UserError(f"A card's text can have at most {MAX_TEXT:,} characters.")
    if not typed.isascii():  # text copied from a web page
        typed = _ODD_SPACE.sub(" ", typed)
    return printable("\n".join(typed.splitlines()))


# A list of 30,000 cards spells its sets, types and Colors in a few ways.
@lru_cache(maxsize=1024)
def _word(column: str, typed: str) -> str:
    if len(typed.strip()) > MAX_NAME:
        raise UserError(f"A card's {column} can have at most {MAX_NAME} characters.")
    return printable(" ".join(typed.split()))


@lru_cache(maxsize=256)
def _type(game: Game, typed: str) -> tuple[CardType, tuple[NumberField, ...]]:
    kind = game.card_type(typed)
    return kind, tuple(field for field in game.fields if field in kind.fields)


@lru_cache(maxsize=256)
def read_color(game: Game, typed: str) -> str:
    wanted = fold(typed)
    for color in game.colors:
        if fold(color) == wanted:
            return color
    found = f'"{typed}" is not a Color' if typed else "The Color is missing"
    raise UserError(f"{found}: use {listed(game.colors, 'or')}.")


def _number(field: NumberField, typed: str) -> int:
    digits = typed = typed or field.blank
    if not typed:
        raise UserError(f"{field.label} is missing.")
    if not typed.isdecimal():
        digits = plain_number(field.digits(typed).removesuffix("."))
    if not field.zeros and "0" in digits:
        raise UserError(f'{field.label} must be made of the digits 1 to 9, not "{typed}".')
    try:
        number = None if "_" in digits else int(digits)
    except ValueError:
        number = None
    if number is None or not field.low <= number <= field.high:
        raise UserError(
            f'{field.label} must be a whole number from {field.low} to {field.high}, not "{typed}".'
        )
    return number
