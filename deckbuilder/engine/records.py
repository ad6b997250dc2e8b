"""Game state, declared once as annotated classes.

At the table a record is a plain object of ints and lists. For the simulator the same class gives
a NumPy dtype. Rules read both alike, provided that they never assign a whole record or list.
"""

from functools import cache
from typing import Annotated, Any, ClassVar, NamedTuple, Self, get_args, get_origin, get_type_hints

MAX_CARDS = 2_000  # at one table
# The length of a list that may have to hold every card. With a power of two, the piles would all
# compete for the same lines of the processor's cache.
ROOM = 2_120
NONE = -1  # no card, seat or place
NO_SUCH = -2  # one that a move names, but that is not at this table

# For lists of numbers that fit in 32 bits, of which a processor multiplies several at once.
Small = Annotated[int, "32 bits"]


class Field(NamedTuple):
    name: str
    item: type  # int, or a Record class
    length: int | None  # None: one item, not a list
    used: str = ""  # the field that tells how much of the list is in use, if not all
    small: bool = False


class Record:
    """Fields are `int`, a record, or `Annotated[list[...], length]` of either.

    After the length may come the name of the field that counts the items in use. Only those are
    saved or copied.
    """

    fixed: ClassVar[tuple[str, ...]] = ()  # fields that no move changes, and a copy leaves out

    def __init__(self, room: int = 0, **values: Any) -> None:
        """Lists of length ROOM are made only `room` long, which keeps snapshots small."""
        for name, item, length, *_ in self._fields():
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
        for name, item, length, used, _ in self._fields():
            if name not in without:
                value = getattr(self, name)[: getattr(self, used)] if used else getattr(self, name)
                if item is int:
                    data[name] = int(value) if length is None else list(value)
                else:
                    data[name] = value.to_data() if length is None else [v.to_data() for v in value]
        return data

    def load_data(self, data: dict[str, Any]) -> Self:
        """Fields that the data lacks keep their values, so a record can gain fields."""
        for name, item, length, *_ in self._fields():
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
            item = get_args(items)[0]
            found.append(
                Field(name, int if item == Small else item, *sizes)._replace(small=item == Small)
            )
        elif get_origin(hint) is not ClassVar:
            found.append(Field(name, hint, None))
    return tuple(found)


def copy_position(source: Record, to: Record) -> None:
    """All that moves change, and of each list only what is in use.

    The compiler has its own way to do this, by blocks of memory.
    """
    old, new = vars(source), vars(to)
    for name, item, length, used, _ in source._fields():
        if name in source.fixed:
            continue
        if length is None and item is int:
            new[name] = old[name]
        elif length is None:
            copy_position(old[name], new[name])
        elif item is int:
            count = old[used] if used else length
            new[name][:count] = old[name][:count]
        else:
            for index in range(old[used] if used else length):
                copy_position(old[name][index], new[name][index])
