"""Runs a match for the window: moves the pilots, hides the hands, and goes back and forth."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from deckbuilder.engine.match import BaseMatch, LogEntry
from deckbuilder.library.saved_games import Save

M = TypeVar("M", bound=BaseMatch[Any, Any, Any])

PACE_MILLISECONDS = 480


@dataclass
class Sitting(Generic[M]):
    """A match, with what the table knows about it besides."""

    match: M
    title: str
    problems: list[str] = field(default_factory=list)  # why a deck in it is not legal
    deck_id: int = 0  # in solitaire, the deck that was dealt
    delegated: set[int] = field(default_factory=set)  # moves of a turn that a pilot took over
    watched: bool = False  # only looked at, so never saved
    save: Save | None = None  # its row in the library
    saved_contents: Any = None  # what it was when it was last saved or opened


class Driver(QObject, Generic[M]):
    moved = Signal(object)  # the new log entries; none after a jump or a change of viewer

    sitting: Sitting[M]

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.pace = PACE_MILLISECONDS
        self.people: Collection[int] = ()
        self.viewer: int | None = None  # whose secrets may be shown
        self.seat = 0  # who sits at the near side
        self.reviewing = False  # stepping through: no key may play a move over those ahead
        self.rolling = False  # replaying the moves ahead
        self._hurried = False  # no pauses until a person is to move
        self._idle: Collection[int] = ()
        self._standing_in: tuple[int, int] | None = None  # a pilot has this seat for this turn
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.timeout.connect(self._go_on)

    @property
    def match(self) -> M:
        return self.sitting.match

    @property
    def position(self) -> int:
        return len(self.match.moves)

    @property
    def curtained(self) -> bool:
        """The next person has yet to take the seat."""
        return self.match.to_move in self.people and self.viewer != self.match.to_move

    @property
    def waiting(self) -> bool:
        """The viewer is to move."""
        return self.match.to_move in self.people and not self.curtained and self.in_charge

    @property
    def in_charge(self) -> bool:
        """There is a person at the table, and neither a replay nor a pilot is moving for them."""
        return bool(self.people) and not (self.reviewing or self.rolling or self._delegating)

    @property
    def can_undo(self) -> bool:
        return bool(self._decisions())

    def start(self, sitting: Sitting[M], people: Collection[int], idle: Collection[int]) -> None:
        """`idle` seats do nothing worth watching, and move at once."""
        self.sitting, self.people, self._idle = sitting, people, idle
        self.seat = min(people, default=0)
        self.viewer = None if len(people) > 1 else self.seat
        self.reviewing = self.rolling = self._hurried = False
        self._standing_in = None
        self._skip_idle()
        self._settle([])

    def stop(self) -> None:
        self._timer.stop()

    def play(self, move: object, delegated: bool = False) -> None:
        position = self.position
        entries = self.match.play(move)
        self.sitting.delegated = {n for n in self.sitting.delegated if n < position}
        if delegated:
            self.sitting.delegated.add(position)
        self._settle([*entries, *self._skip_idle()])

    def stand_in(self) -> None:
        """A pilot plays the rest of this turn. One undo takes all of it back."""
        self._standing_in = self.seat, self._turn()
        self.play(self.match.hint())

    def take_seat(self, seat: int | None = None) -> None:
        self.seat = self.viewer = self.seat if seat is None else seat
        self._settle([])

    def undo(self) -> None:
        self.seek(max(self._decisions(), default=self.position))

    def redo(self) -> None:
        self.match.redo()
        while self.match.can_redo and (
            self.match.to_move not in self.people or self.position in self.sitting.delegated
        ):
            self.match.redo()
        self.seek(self.position)

    def take_over(self) -> None:
        self.seek(self.position)

    def hurry(self) -> None:
        self._hurried = True
        self._timer.start(0)

    def step(self, moves: int) -> None:
        self.review(self.position + moves)

    def review(self, position: int) -> None:
        self.seek(position, reviewing=True)

    def seek(self, position: int, reviewing: bool = False) -> None:
        self.reviewing, self.rolling, self._standing_in = reviewing, False, None
        position = max(0, min(position, self.match.length))
        if position == self.position + 1:
            self._settle(self._forward())
        else:
            self.match.seek(position)
            self._settle([])

    def roll(self) -> None:
        """Start or stop replaying."""
        self.rolling = not self.rolling and self.match.can_redo
        self._settle([])

    @property
    def _delegating(self) -> bool:
        seat = self.match.to_move
        return self._standing_in is not None and self._standing_in == (seat, self._turn())

    def _decisions(self) -> set[int]:
        """The moves so far that a person chose."""
        theirs = {n for n, seat in enumerate(self.match.movers) if seat in self.people}
        return theirs - self.sitting.delegated

    def _turn(self) -> int:
        return sum(entry.kind == "turn" for entry in self.match.log)

    def _forward(self) -> list[LogEntry]:
        self.match.redo()
        return self.match.latest

    def _skip_idle(self) -> list[LogEntry]:
        entries: list[LogEntry] = []
        while self.people and self.match.to_move in self._idle and not self.match.can_redo:
            entries += self.match.play(self.match.hint())
        return entries

    def _settle(self, entries: list[LogEntry]) -> None:
        match = self.match
        turns = [entry.seat for entry in entries if entry.kind == "turn"]
        if len(self.people) > 1 and turns and turns[-1] != self.viewer:
            self.viewer = None  # the screen may change hands while the pilots play
        if self.curtained:
            assert match.to_move is not None
            self.seat, self.viewer = match.to_move, None
        self.rolling &= match.can_redo
        self.reviewing = (self.reviewing or self.rolling) and match.can_redo
        pilots_turn = not match.over and match.to_move not in self.people and not match.can_redo
        if self.rolling or pilots_turn or (self._delegating and not self.curtained):
            self._timer.start(0 if self._hurried else self.pace)
        else:
            self._hurried = False
            self._timer.stop()
        self.moved.emit(entries)

    def _go_on(self) -> None:
        if self.rolling:
            self._settle(self._forward())
        else:
            self.play(self.match.hint(), self._delegating)
