"""A match at the table, without Qt: who may move and see, the pilots' turns, undo and replay."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from typing import Any, Generic, Protocol, TypeVar

from deckbuilder.engine.match import BaseMatch, LogEntry, LogKind
from deckbuilder.errors import UserError
from deckbuilder.library.saved_games import Save

M = TypeVar("M", bound=BaseMatch[Any, Any, Any])

PACE_MILLISECONDS = 480


@dataclass
class DealtGame(Generic[M]):
    """A match, with its title and its place in the library."""

    match: M
    title: str
    problems: list[str] = field(default_factory=list)  # why a deck in it is not legal
    deck_id: int = 0  # in solitaire, the deck that was dealt
    delegated: set[int] = field(default_factory=set)  # moves of a turn that a pilot took over
    watched: bool = False  # only looked at, so never saved
    save: Save | None = None  # its row in the library
    saved_contents: Any = None  # what it was when it was last saved or opened


class Thinker(Protocol):
    """A game's expert: a pilot that is too slow for the main thread."""

    is_ready: bool

    def takes_on(self, match: Any) -> bool:
        """Whether it plays the seat that is to move, or gives that person's hints."""

    def think(
        self, match: Any, done: Callable[[Any], object], failed: Callable[[Exception], object]
    ) -> None:
        """Later, calls `done` with its move, or `failed`. A hint fails rather than wait long."""

    def stop(self) -> None:
        """Neither is called after this."""


class TableSession(Generic[M]):
    """`on_move` gets the new log entries: none after a jump, a hint or a change of viewer.

    `on_change` is called when only the selection, a warning or the thinking has changed.
    """

    dealt: DealtGame[M]
    board: Any  # the match's board, as the viewer sees it

    def __init__(
        self, on_move: Callable[[list[LogEntry]], object], on_change: Callable[[], object]
    ) -> None:
        self._on_move, self._on_change = on_move, on_change
        self.in_play = False
        self.animated = True  # without animation the pilots do not pause either
        self.pace = PACE_MILLISECONDS
        self.people: Collection[int] = ()
        self.viewer: int | None = None  # whose secrets may be shown
        self.seat = 0  # who sits at the near side
        self.reviewing = False  # stepping through: no key may play a move over those ahead
        self.replaying = False  # playing the moves ahead
        self.selected: Any = None  # the first half of a move that takes two clicks
        self.hinted: Any = None  # the move that Hint is showing
        self.hint_is_quick = False  # the thinker was not ready to give it
        self.thinker: Thinker | None = None
        self.thinking = False  # about this position
        self.failure = ""  # why the thinker cannot play its seat
        self.unconfirmed: tuple[object, str] | None = None  # a risky move, and its warning
        self.refusal = ""  # why the last move was not allowed, until that has been shown
        self._skipping_pauses = False  # until a person is to move
        self._delegated_turn: tuple[int, int] | None = None  # a pilot has this seat for this turn

    @property
    def match(self) -> M:
        return self.dealt.match

    @property
    def position(self) -> int:
        return len(self.match.moves)

    @property
    def awaiting_handover(self) -> bool:
        """The next person has yet to take the seat."""
        return self.match.to_move in self.people and self.viewer != self.match.to_move

    @property
    def waiting(self) -> bool:
        """The viewer is to move."""
        return self.match.to_move in self.people and not self.awaiting_handover and self.in_charge

    @property
    def in_charge(self) -> bool:
        """There is a person at the table, and neither a replay nor a pilot is moving for them."""
        return bool(self.people) and not (self.reviewing or self.replaying or self._delegating)

    @property
    def thinkers_turn(self) -> bool:
        match = self.match
        is_pilots = not (match.to_move in self.people or self.replaying)
        return is_pilots and self.thinker is not None and self.thinker.takes_on(match)

    @property
    def can_undo(self) -> bool:
        return bool(self._decisions())

    @property
    def pause(self) -> int | None:
        """Milliseconds until `advance` is due, or None if nothing moves by itself."""
        match = self.match
        pilots_turn = not match.over and match.to_move not in self.people and not match.can_redo
        if self.replaying or pilots_turn or (self._delegating and not self.awaiting_handover):
            pace = self.pace // 2 if self.thinkers_turn else self.pace  # its thought is a pause too
            return pace if self.animated and not self._skipping_pauses else 0
        return None

    def start(self, dealt: DealtGame[M]) -> None:
        self.dealt, self.in_play = dealt, True
        self.people = () if dealt.watched else dealt.match.people
        self.seat = min(self.people, default=0)
        self.viewer = None if len(self.people) > 1 else self.seat
        self.reviewing = self.replaying = self._skipping_pauses = False
        self._delegated_turn = None
        self._skip_idle()
        self._update([])

    def select(self, ref: object) -> None:
        if self.waiting:
            self._stop_thinking()  # a late hint would take the card out of the person's hand
        self.selected, self.hinted, self.unconfirmed = ref, None, None
        self._on_change()

    def refuse(self, reason: str) -> None:
        self.refusal, self.unconfirmed = reason, None
        self._on_change()

    def make(self, move: object, confirmed: bool = False) -> bool:
        """Play a person's move, or say why not. One that may be regretted is asked twice."""
        if not confirmed and (warning := self.match.warning(move)):
            self.unconfirmed = move, warning
            self._on_change()
            return False
        try:
            self.play(move)
        except UserError as error:
            self.refuse(str(error))
            return False
        return True

    def hint(self) -> None:
        """Show the pilot's move; asked again, play it."""
        if self.hinted is not None:
            self.make(self.hinted)
        elif self.thinker and self.thinker.takes_on(self.match):
            self._think(self._show_hint, lambda _: self._show_hint(self.match.hint(), quick=True))
        else:
            self._show_hint(self.match.hint())

    def advance(self) -> None:
        """Play the next move of the replay, or a pilot's."""
        if self.replaying:
            self._update(self._forward())
        elif self.thinkers_turn:
            self._think(self.play, self._fail)
        else:
            self.play(self.match.hint(), self._delegating)

    def play(self, move: object, delegated: bool = False) -> None:
        position = self.position
        entries = self.match.play(move)
        self.dealt.delegated = {n for n in self.dealt.delegated if n < position}
        if delegated:
            self.dealt.delegated.add(position)
        self._update([*entries, *self._skip_idle()])

    def delegate_turn(self) -> None:
        """A pilot plays the rest of this turn. One undo takes all of it back."""
        self._delegated_turn = self.seat, self._turn()
        self.play(self.match.hint())

    def take_seat(self, seat: int | None = None) -> None:
        self.seat = self.viewer = self.seat if seat is None else seat
        self._update([])

    def undo(self) -> None:
        self.seek(max(self._decisions(), default=self.position))

    def redo(self) -> None:
        self.match.redo()
        while self.match.can_redo and (
            self.match.to_move not in self.people or self.position in self.dealt.delegated
        ):
            self.match.redo()
        self.seek(self.position)

    def take_over(self) -> None:
        self.seek(self.position)

    def hurry(self) -> None:
        self._skipping_pauses = True
        if not self.thinking:
            self._update([])

    def step(self, moves: int) -> None:
        self.review(self.position + moves)

    def review(self, position: int) -> None:
        self.seek(position, reviewing=True)

    def seek(self, position: int, reviewing: bool = False) -> None:
        self.reviewing, self.replaying, self._delegated_turn = reviewing, False, None
        position = max(0, min(position, self.match.length))
        if position == self.position + 1:
            self._update(self._forward())
        else:
            self.match.seek(position)
            self._update([])

    def toggle_replay(self) -> None:
        self.replaying = not self.replaying and self.match.can_redo
        self._update([])

    @property
    def _delegating(self) -> bool:
        seat = self.match.to_move
        return self._delegated_turn is not None and self._delegated_turn == (seat, self._turn())

    def _think(self, done: Callable[[Any], object], failed: Callable[[Exception], object]) -> None:
        if self.thinker and not self.thinking:
            self.thinking, self.failure = True, ""
            self.thinker.think(self.match, done, failed)
            self._on_change()

    def _stop_thinking(self) -> None:
        self.thinking, self.failure = False, ""
        if self.thinker:
            self.thinker.stop()

    def _fail(self, error: Exception) -> None:
        self.thinking, self.failure = False, str(error) or type(error).__name__
        self._on_change()

    def _show_hint(self, move: object, quick: bool = False) -> None:
        self.hint_is_quick = quick
        self._update([], move)

    def _decisions(self) -> set[int]:
        """The moves so far that a person chose."""
        theirs = {n for n, seat in enumerate(self.match.movers) if seat in self.people}
        return theirs - self.dealt.delegated

    def _turn(self) -> int:
        return sum(entry.kind == LogKind.TURN for entry in self.match.log)

    def _forward(self) -> list[LogEntry]:
        self.match.redo()
        return self.match.latest

    def _skip_idle(self) -> list[LogEntry]:
        entries: list[LogEntry] = []
        while (
            self.people and self.match.to_move in self.match.idle_seats and not self.match.can_redo
        ):
            entries += self.match.play(self.match.hint())
        return entries

    def _update(self, entries: list[LogEntry], hinted: object = None) -> None:
        self._stop_thinking()
        match = self.match
        turns = [entry.seat for entry in entries if entry.kind == LogKind.TURN]
        if len(self.people) > 1 and turns and turns[-1] != self.viewer:
            self.viewer = None  # the screen may change hands while the pilots play
        if self.awaiting_handover:
            assert match.to_move is not None
            self.seat, self.viewer = match.to_move, None
        if not match.can_redo:
            self.reviewing = self.replaying = False
        elif self.replaying:
            self.reviewing = True
        if self.pause is None:
            self._skipping_pauses = False
        self.board = match.board(self.viewer)
        self.selected, self.hinted, self.unconfirmed = None, hinted, None
        self._on_move(entries)
