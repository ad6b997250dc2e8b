"""How long work tells whoever is waiting how far it has got."""

from collections.abc import Callable, Collection, Iterator
from typing import TypeVar

T = TypeVar("T")
Progress = Callable[[int, int], object]  # takes the amount done and the total; may raise to stop

STRIDE = 50  # items between reports


def unwatched(done: int, total: int) -> None:
    pass


def watched(items: Collection[T], progress: Progress, stride: int = STRIDE) -> Iterator[T]:
    """The items, with a report before every `stride` of them. Slow ones want a stride of 1."""
    for done, item in enumerate(items):
        if not done % stride:
            progress(done, len(items))
        yield item
