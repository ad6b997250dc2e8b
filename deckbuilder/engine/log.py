"""What happened during a move. The table tells it as text; the simulator counts it."""

from typing import Annotated

from deckbuilder.engine.records import Record

WIDTH = 5  # event, seat, card, place, amount
LENGTH = WIDTH * 4_096


class Log(Record):
    open: int
    used: int  # whoever reads the log sets this back to 0
    values: Annotated[list[int], LENGTH]


def note(log: Log, event: int, seat: int, card: int, place: int, amount: int) -> None:
    if log.open and log.used < LENGTH:
        log.values[log.used] = event
        log.values[log.used + 1] = seat
        log.values[log.used + 2] = card
        log.values[log.used + 3] = place
        log.values[log.used + 4] = amount
        log.used += WIDTH
