"""The engine's records as NumPy records, for compiled code."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from deckbuilder.engine.records import Record, fields

RECORDS: dict[np.dtype[np.void], type] = {}  # the class behind each dtype


@cache
def dtype_of(record: type) -> np.dtype[np.void]:
    """Numbers have 64 bits unless `Small`: narrower ones would wrap where Python's do not."""
    layout: list[Any] = []
    for name, item, length, _, small in fields(record):
        dtype = np.dtype(np.int32 if small else np.int64) if item is int else dtype_of(item)
        layout.append((name, dtype) if length is None else (name, dtype, (length,)))
    RECORDS[np.dtype(layout, align=True)] = record
    return np.dtype(layout, align=True)


def to_array(record: Record) -> NDArray[np.void]:
    """An array of this one record."""
    kind: type = type(record)
    array = np.zeros(1, dtype_of(kind))
    _fill(array, [record])
    return array


def put_position(record: Record, array: NDArray[np.void]) -> None:
    """Bring the record's array up to date with all that moves change."""
    _fill(array, [record], record.fixed)


def _fill(array: NDArray[np.void], records: list[Any], without: tuple[str, ...] = ()) -> None:
    """A column at a time."""
    kind: type = type(records[0])
    for name, item, length, *_ in fields(kind):
        if name in without:
            continue
        values = [getattr(record, name) for record in records]
        if length is None and item is int:
            array[name] = values
        elif length is None:
            _fill(array[name], values)
        elif item is int:
            array[name][:, : len(values[0])] = values
        elif len(records) == 1 and values[0]:
            _fill(array[name][0, : len(values[0])], values[0])
        elif len(records) > 1:
            for place, column in enumerate(zip(*values, strict=True)):
                _fill(array[name][:, place], list(column))
