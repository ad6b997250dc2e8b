"""Reads values from a user's JSON, and checks their types."""

from typing import Any, TypeVar, cast

from deckbuilder.errors import UserError
from deckbuilder.formats import sheets

_T = TypeVar("_T")
_KINDS = {
    str: "text",
    int: "a whole number",
    bool: "true or false",
    list: "a list",
    dict: "an object",
}


def get(owner: Any, key: str, default: _T) -> _T:
    """The value, which must be of the default's type."""
    if type(owner) is not dict:
        raise UserError(f'In the JSON, an object with "{key}" is missing.')
    value: Any = default if owner.get(key) is None else owner[key]
    if type(default) is int and type(value) in (str, float):  # other programs write "3" and 3.0
        value = sheets.whole_number(str(value))
    if type(value) is not type(default):
        raise UserError(f'In the JSON, "{key}" must be {_KINDS[type(default)]}.')
    # JSON can spell half of a surrogate pair, which nothing else can store.
    return cast(_T, value.encode(errors="replace").decode() if isinstance(value, str) else value)


def texts(owner: Any, key: str) -> list[str]:
    return [get({key: each}, key, "") for each in get(owner, key, list[Any]())]
