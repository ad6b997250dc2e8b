"""`records.copy_position` for compiled code: as few blocks of memory as the declaration allows."""

from typing import Any

from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from deckbuilder.analysis.arrays import RECORDS, dtype_of
from deckbuilder.engine.records import fields


@intrinsic  # type: ignore[untyped-decorator]
def copy_blocks(context: Any, source: Any, to: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, pointers: Any) -> Any:
        source_bytes, to_bytes = (builder.bitcast(each, cgutils.voidptr_t) for each in pointers)
        _copy(builder, RECORDS[source.dtype], source_bytes, to_bytes)
        return context.get_dummy_value()

    return types.void(source, to), generate


def _is_one_block(item: Any) -> bool:
    return item is int or not (
        item.fixed or any(field.used or not _is_one_block(field.item) for field in fields(item))
    )


def _copy(builder: Any, record: Any, source: Any, to: Any) -> None:
    number = cgutils.intp_t
    layout: Any = dtype_of(record).fields

    def at(pointer: Any, offset: Any) -> Any:
        return builder.gep(pointer, [number(offset) if isinstance(offset, int) else offset])

    def copy_block(offset: int, size: Any) -> None:
        cgutils.raw_memcpy(builder, at(to, offset), at(source, offset), size, 1)

    start = end = 0  # of the run of fields that are copied whole
    for name, item, length, used, _ in fields(record):
        dtype, offset = layout[name][:2]
        if name not in record.fixed and not used and _is_one_block(item):
            start, end = start if end > start else offset, offset + dtype.itemsize
            continue
        if end > start:
            copy_block(start, number(end - start))
        start = end = 0
        if name in record.fixed:
            continue
        count, size = number(length or 1), number(dtype.base.itemsize)
        if used:
            count = builder.load(builder.bitcast(at(source, layout[used][1]), number.as_pointer()))
        if _is_one_block(item):
            with builder.if_then(builder.icmp_signed(">", count, number(0))):
                copy_block(offset, builder.mul(count, size))
        else:
            with cgutils.for_range(builder, count) as loop:
                inner = builder.add(number(offset), builder.mul(loop.index, size))
                _copy(builder, item, at(source, inner), at(to, inner))
    if end > start:
        copy_block(start, number(end - start))
