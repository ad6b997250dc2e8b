"""Containers that make a value only when it is asked for, so that large ones stay cheap."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from copy import copy
from typing import Generic, Self, TypeVar, overload

T = TypeVar("T")
Stored = TypeVar("Stored", str, bytes)


class Packed(Mapping[str, T], Generic[Stored, T]):
    """Its keys are answered without unpacking. A subclass unpacks in `__getitem__`."""

    def __init__(self, packed: dict[str, Stored]) -> None:
        self.packed: dict[str, Stored] = packed

    def __contains__(self, key: object) -> bool:
        return key in self.packed

    def __iter__(self) -> Iterator[str]:
        return iter(self.packed)

    def __len__(self) -> int:
        return len(self.packed)


class LazyList(Sequence[T]):
    """Holds a key for each item, and makes the item from it."""

    def __init__(self, make: Callable[[str], T], keys: list[str]) -> None:
        self._make, self.keys = make, keys

    def __len__(self) -> int:
        return len(self.keys)

    def __iter__(self) -> Iterator[T]:
        return map(self._make, self.keys)

    @overload
    def __getitem__(self, row: int) -> T: ...
    @overload
    def __getitem__(self, row: slice) -> Self: ...
    def __getitem__(self, row: int | slice) -> T | Self:
        return self._of(self.keys[row]) if isinstance(row, slice) else self._make(self.keys[row])

    def at(self, rows: Iterable[int]) -> Self:
        keys = self.keys
        return self._of([keys[row] for row in rows])

    def _of(self, keys: list[str]) -> Self:
        other = copy(self)
        other.keys = keys
        return other
