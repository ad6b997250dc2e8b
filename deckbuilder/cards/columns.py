"""A card as a row of named columns: the one place where typed values are checked."""

from collections.abc import Mapping

from deckbuilder.cards.card import Card, Printing
from deckbuilder.cards.game import Game, NumberField
from deckbuilder.cards.names import clean_name, fold
from deckbuilder.errors import UserError
from deckbuilder.phrases import listed

MAX_TEXT = 2_000
PRINTING_COLUMNS = ("set", "number", "rarity", "image")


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
    cell = {column: row.get(column, "").strip() for column in columns(game)}
    name = clean_name(cell["name"], "card")
    kind = game.card_type(cell["type"])
    color = _color(game, cell["color"]) if game.colors else ""
    numbers = tuple(
        (field.key, _number(field, cell[field.key]))
        for field in game.fields
        if field in kind.fields
    )
    text, effect = ("\n".join(cell[column].splitlines()) for column in ("text", "effect"))
    if max(len(text), len(effect)) > MAX_TEXT:
        raise UserError(f"A card's text can have at most {MAX_TEXT:,} characters.")
    printing = Printing(cell["set"], cell["number"], cell["rarity"], cell["image"])
    return Card(game.key, name, kind.name, color, numbers, text, effect, (printing,))


def _color(game: Game, typed: str) -> str:
    wanted = fold(typed)
    for color in game.colors:
        if fold(color) == wanted:
            return color
    found = f'"{typed}" is not a Color' if typed else "The Color is missing"
    raise UserError(f"{found}: use {listed(game.colors, 'or')}.")


def _number(field: NumberField, typed: str) -> int:
    if not typed:
        raise UserError(f"{field.label} is missing.")
    # Spreadsheets write a whole number as "3.0" or "3,0" too.
    whole, _, fraction = typed.replace(",", ".").partition(".")
    try:
        number = int(whole) if fraction in ("", "0", "00") else None
    except ValueError:
        number = None
    if number is None or not field.low <= number <= field.high:
        raise UserError(
            f'{field.label} must be a whole number from {field.low} to {field.high}, not "{typed}".'
        )
    return number
