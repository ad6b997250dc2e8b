"""Setups and moves as JSON data. Each card is written once, and named elsewhere by its number."""

from dataclasses import is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints

from deckbuilder.cards.card import Card


def to_plain(value: Any, cards: dict[Card, int]) -> Any:
    if isinstance(value, Card):
        return cards.setdefault(value, len(cards))
    if isinstance(value, Enum):
        return value.name
    if is_dataclass(value):
        value = vars(value)
    elif hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, dict):
        return {name: to_plain(item, cards) for name, item in value.items()}
    if isinstance(value, tuple):
        return [to_plain(item, cards) for item in value]
    return value


def from_plain(hint: Any, data: Any, cards: list[Card]) -> Any:
    """The value of type `hint`. Of a union's classes, the one that has the data's fields."""
    if data is None:
        return None
    if get_origin(hint) in (Union, UnionType):
        choices = [choice for choice in get_args(hint) if choice is not NoneType]
        hint = next(
            c for c in choices if not isinstance(data, dict) or data.keys() <= _fields(c).keys()
        )
    if hint is Card and isinstance(data, int):
        return cards[data]
    if get_origin(hint) is tuple:
        items = get_args(hint)
        items = items[:1] * len(data) if items[-1] is ... else items
        return tuple(from_plain(*pair, cards) for pair in zip(items, data, strict=True))
    if isinstance(data, dict):
        return hint(**{name: from_plain(_fields(hint)[name], data[name], cards) for name in data})
    return hint[data] if issubclass(hint, Enum) else data


@cache
def _fields(kind: type) -> dict[str, Any]:
    return get_type_hints(kind)
