"""Game state, declared once as annotated classes.

At the table a record is a plain object of ints and lists. For the simulator the same class gives
a NumPy dtype. Rules read both alike, provided that they never assign a whole record or list.
"""

from functools import cache
from typing import Annotated, Any, NamedTuple, Self, get_args, get_origin, get_type_hints

MAX_CARDS = 2_000  # at one table
# The length of a list that may have to hold every card. With a power of two, the piles would all
# compete for the same lines of the processor's cache.
ROOM = 2_120
NONE = -1  # no card, seat or place
NO_SUCH = -2  # one that a move names, but that is not at this table


class Field(NamedTuple):
    name: str
    item: type  # int, or a Record class
    length: int | None  # None: one item, not a list
    used: str = ""  # the field that tells how much of the list is in use, if not all


class Record:
    """Fields are `int`, a record, or `Annotated[list[...], length]` of either.

    After the length may come the name of the field that counts the items in use. Only those are
    saved or copied.
    """

    def __init__(self, room: int = 0, **values: Any) -> None:
        """Lists of length ROOM are made only `room` long, which keeps snapshots small."""
        for name, item, length, _ in self._fields():
            if name in values:
                value = values[name]
            elif length is None:
                value = getattr(type(self), name, 0) if item is int else item(room)
            else:
                length = room if length == ROOM else length
                value = [0] * length if item is int else [item(room) for _ in range(length)]
            setattr(self, name, value)

    def to_data(self, without: tuple[str, ...] = ()) -> dict[str, Any]:
        """As JSON data, by field name."""
        data: dict[str, Any] = {}
        for name, item, length, used in self._fields():
            if name not in without:
                value = getattr(self, name)[: getattr(self, used)] if used else getattr(self, name)
                if item is int:
                    data[name] = int(value) if length is None else list(value)
                else:
                    data[name] = value.to_data() if length is None else [v.to_data() for v in value]
        return data

    def load_data(self, data: dict[str, Any]) -> Self:
        """Fields that the data lacks keep their values, so a record can gain fields."""
        for name, item, length, _ in self._fields():
            if name not in data:
                continue
            own, stored = getattr(self, name), data[name]
            if item is int and length is None:
                setattr(self, name, stored)
            elif item is int:
                own[: len(stored)] = stored
            elif length is None:
                own.load_data(stored)
            else:
                for record, values in zip(own, stored, strict=False):
                    record.load_data(values)
        return self

    def _fields(self) -> tuple[Field, ...]:
        kind: type = type(self)
        return fields(kind)


@cache
def fields(record: type) -> tuple[Field, ...]:
    found = []
    for name, hint in get_type_hints(record, include_extras=True).items():
        if get_origin(hint) is Annotated:
            items, *sizes = get_args(hint)
            found.append(Field(name, get_args(items)[0], *sizes))
        else:
            found.append(Field(name, hint, None))
    return tuple(found)
