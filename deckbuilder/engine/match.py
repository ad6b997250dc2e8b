"""The match contract: a game in progress, as the table and the command line use it.

A game supplies its rules over a record. History, the log and saving are the same for all.
"""

import json
import pickle
import secrets
import zlib
from abc import ABC, abstractmethod
from collections.abc import Callable, Container, Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, IntEnum, StrEnum
from functools import cached_property
from itertools import groupby
from types import NoneType
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, Self, TypeVar

from deckbuilder.cards.card import Card
from deckbuilder.cards.ruleset import Ruleset
from deckbuilder.engine.log import WIDTH, Log
from deckbuilder.engine.plain import from_plain, to_plain
from deckbuilder.engine.records import Record, fields
from deckbuilder.errors import UserError

MAX_SEED = 2**53 - 1  # what JSON's readers all keep exact
GAME_OVER = "The game is over."


class BaseSetup(Protocol):
    @property
    def players(self) -> Iterable[Any]:
        """Each has a `name` and a `style`."""

    @property
    def seed(self) -> int: ...

    @property
    def ruleset(self) -> Ruleset: ...


SetupT = TypeVar("SetupT", bound=BaseSetup)
MoveT = TypeVar("MoveT")
StateT = TypeVar("StateT", bound=Record)


def new_seed() -> int:
    """Short enough to read out to a friend."""
    return secrets.randbelow(1_000_000)


def check_seed(seed: int) -> int:
    if not 0 <= seed <= MAX_SEED:
        raise UserError(f"A seed is a whole number from 0 to {MAX_SEED}.")
    return seed


def _checksum(saved: dict[str, Any]) -> int:
    """Tells a damaged save from one whose replay differs only because the rules have changed."""
    parts = [saved[key] for key in ("setup", "moves", "now", "position", "log", "cards")]
    if saved["format"] != 1:  # the first format left its own number out
        parts.append(saved["format"])
    return zlib.crc32(json.dumps(parts, sort_keys=True).encode())


class Place(NamedTuple):
    """A slot among a player's cards in play."""

    seat: int
    slot: int


class LogKind(StrEnum):
    """The kinds of line that every game's log has. A game's event of the same name is one."""

    TURN = "turn"
    PLAY = "play"
    OVER = "over"
    TOOL = "tool"  # a use of the By hand tools
    OTHER = "other"


@dataclass(frozen=True)
class LogEntry:
    """A line of the log."""

    event: IntEnum | None  # one of the game's `Event`s, or None for a use of the By hand tools
    text: str
    seat: int | None = None
    card: Card | None = None
    place: Place | None = None
    amount: int = 0
    public: str = ""  # what the other seats read, where `text` names a hidden card
    names: tuple[str, ...] = ()  # the cards that `text` lists, where the next move may add to them
    witnesses: tuple[int, ...] = ()  # seats besides its own that may read `text`

    @property
    def kind(self) -> LogKind:
        if self.event is None:
            return LogKind.TOOL
        return LogKind.__members__.get(self.event.name, LogKind.OTHER)

    @property
    def saved_name(self) -> str:
        return (self.kind if self.event is None else self.event).name.lower()

    def text_for(self, viewer: int | None) -> str:
        saw = viewer == self.seat or viewer in self.witnesses
        return self.text if saw or not self.public else self.public


def log_lines(
    events: Iterable[tuple[int, ...]], joined: Container[int]
) -> Iterator[tuple[int, int, list[tuple[int, ...]]]]:
    """Each line's event, seat and rows. A seat's run of one `joined` event makes one line."""
    for (event, seat), run in groupby(events, key=lambda values: values[:2]):
        rows = [values[2:] for values in run]
        for line in [rows] if event in joined else [[row] for row in rows]:
            yield event, seat, line


class Legality(Protocol):
    """A game's `legality` module. A code is a move as the rules take it."""

    def candidates(self, state: Any) -> Iterable[Any]:
        """Codes, among which is every legal one."""

    def fault(self, state: Any, move: Any) -> str | None:
        """The rule that forbids the code in a game that is not over, or None."""


class Turns(Protocol):
    """A game's `rules.turns` module."""

    def start(self, state: Any, seed: int) -> None: ...

    def apply(self, state: Any, move: Any) -> None: ...


class ManualTools(ABC, Generic[StateT]):
    """Plays a card's text by hand."""

    def __init__(self, state: StateT, names: list[str], cards: list[Card]) -> None:
        self._state, self._names, self._cards = state, names, cards

    @abstractmethod
    def fault(self, move: Any) -> str | None:
        """The rule that forbids the move, or None."""

    @abstractmethod
    def use(self, move: Any) -> LogEntry:
        """Gives the line that says what was done by hand; the rules log what follows."""


class _Moment(NamedTuple):
    snapshot: bytes
    entries: list[LogEntry]  # what led here


class _Played(NamedTuple):
    move: Any
    seat: int
    plain: Any  # the move as it is saved


class BaseMatch(ABC, Generic[SetupT, MoveT, StateT]):
    """Its state has the fields `over`, `chooser` and `log`."""

    setup_type: ClassVar[Any]
    move_type: ClassVar[Any]
    manual_type: ClassVar[type] = NoneType  # the moves that go to the tools
    tools_type: type[ManualTools[StateT]]
    event_type: ClassVar[type[IntEnum]]
    person_style: ClassVar[Enum]  # the style of a seat that a person plays
    idle_style: ClassVar[Enum | None] = None  # and of one whose moves are not worth watching
    legality: Legality
    turns: Turns
    lay_table: Callable[[SetupT], tuple[StateT, list[Card]]]  # with the card of each face
    choose_move: Callable[[StateT], Any]  # the pilot
    # The state's fields that no move changes, and that snapshots therefore leave out.
    fixed: ClassVar[tuple[str, ...]] = ("log", "faces", "steps")
    save_format: ClassVar[int] = 1  # goes up when a game's position changes its shape

    def __init__(self, setup: SetupT, table: tuple[StateT, list[Card]] | None = None) -> None:
        """`table` stands in for the one that the setup would lay today."""
        self.setup = setup
        self.names = [player.name for player in setup.players]
        seats = list(enumerate(setup.players))
        self.people = {seat for seat, player in seats if player.style == self.person_style}
        self.idle_seats = {seat for seat, player in seats if player.style == self.idle_style}
        self.state, self.cards = table or self.lay_table(setup)
        self._faces = {card: face for face, card in enumerate(self.cards)}
        self._log: Log = vars(self.state)["log"]
        self._start()
        self._moments = [_Moment(self._snapshot(), self._narrate(self._events()))]
        self._played: list[_Played] = []
        self._now = 0
        # The table saves after every move, so what cannot change is encoded once.
        self._card_numbers: dict[Card, int] = {}
        self._plain_setup = to_plain(setup, self._card_numbers)
        self._plain_cards: list[Any] = []

    @abstractmethod
    def board(self, viewer: int | None) -> Any:
        """What that seat may see. Once the game is over, its `outcome.text` gives the result."""

    def warning(self, move: MoveT) -> str | None:
        """Why a legal move may be regretted, or None."""
        return None

    @abstractmethod
    def describe(self, move: Any) -> str:
        """A pilot's move, in words."""

    @abstractmethod
    def _narrate(self, events: list[tuple[int, ...]]) -> list[LogEntry]: ...

    @abstractmethod
    def _code(self, move: Any) -> Any: ...

    @abstractmethod
    def _named(self, code: Any) -> Any: ...

    @cached_property
    def _tools(self) -> ManualTools[StateT]:
        return self.tools_type(self.state, self.names, self.cards)

    @property
    def to_move(self) -> int | None:
        """The seat that must decide, or None once the game is over."""
        state: Any = self.state
        return None if state.over else state.chooser

    @property
    def over(self) -> bool:
        return self.to_move is None

    @property
    def moves(self) -> list[MoveT]:
        return [played.move for played in self._played[: self._now]]

    @property
    def movers(self) -> list[int]:
        return [played.seat for played in self._played[: self._now]]

    @property
    def length(self) -> int:
        """How many moves there are, those that were undone included."""
        return len(self._played)

    @property
    def log(self) -> list[LogEntry]:
        return [entry for moment in self._moments[: self._now + 1] for entry in moment.entries]

    @property
    def latest(self) -> list[LogEntry]:
        """What the last move logged."""
        return self._moments[self._now].entries

    @property
    def can_redo(self) -> bool:
        return self._now < self.length

    def legal_moves(self) -> list[Any]:
        codes = dict.fromkeys(() if self.over else self.legality.candidates(self.state))
        return [self._named(code) for code in codes if not self.legality.fault(self.state, code)]

    def why_not(self, move: MoveT) -> str | None:
        """The rule that forbids the move, or None."""
        if self.over:
            return GAME_OVER
        if isinstance(move, self.manual_type):
            return self._tools.fault(move)
        code = self._code(move)
        reason = self.legality.fault(self.state, code)
        return reason or (None if self._named(code) == move else "That is not a move.")

    def play(self, move: MoveT) -> list[LogEntry]:
        mover, reason = self.to_move, self.why_not(move)
        if reason or mover is None:
            raise UserError(reason)
        entries = self._apply(move) + self._narrate(self._events())
        self._played[self._now :] = [_Played(move, mover, to_plain(move, self._card_numbers))]
        self._now += 1
        self._moments[self._now :] = [_Moment(self._snapshot(), entries)]
        return entries

    def hint(self) -> Any:
        """What a pilot would do."""
        if self.over:
            raise UserError(GAME_OVER)
        return self._named(self.choose_move(self.state))

    def play_out(self) -> None:
        """Pilots play every seat to the end."""
        while not self.over:
            self.play(self.hint())

    def foresee(self, move: MoveT) -> list[LogEntry]:
        """What a legal move would log. The game stays as it is."""
        entries = self._apply(move) + self._narrate(self._events())
        self.seek(self._now)
        return entries

    def seek(self, moves: int) -> None:
        """Go to the position after so many moves."""
        self._now = max(0, min(moves, self.length))
        # Only ever bytes that `_snapshot` made: nothing stored is unpickled.
        values, own = pickle.loads(self._moments[self._now].snapshot), vars(self.state)
        for name in self._counted:
            values[name] += own[name][len(values[name]) :]
        own.update(values)

    def redo(self) -> None:
        self.seek(self._now + 1)

    def save(self) -> dict[str, Any]:
        """JSON data. The moves give back the history; the position outlives a fix to the rules."""
        new_cards = list(self._card_numbers)[len(self._plain_cards) :]
        self._plain_cards += [to_plain(card._asdict(), {}) for card in new_cards]
        saved = {
            "format": self.save_format,
            "setup": self._plain_setup,
            "moves": [played.plain for played in self._played],
            "now": self._now,
            "position": self._position(),
            "log": [[line.saved_name, line.text, line.seat, line.public] for line in self.log],
            "cards": list(self._plain_cards),
        }
        return saved | {"checksum": _checksum(saved)}

    @classmethod
    def load(cls, saved: dict[str, Any]) -> Self:
        try:
            if saved["format"] > cls.save_format:
                raise UserError("This game was saved by a newer Deck Lab.")
            whole = saved["checksum"] == _checksum(saved)
        except (KeyError, TypeError):
            whole = False
        if not whole:
            raise UserError("This saved game is damaged.")
        cards = [from_plain(Card, card, []) for card in saved["cards"]]
        setup = from_plain(cls.setup_type, saved["setup"], cards)
        match, now = cls(setup, cls._saved_table(setup, saved)), 0
        for number, stored in enumerate(saved["moves"]):
            if not match._replay(from_plain(cls.move_type, stored, cards)):
                break
            now = match.length if number < saved["now"] else now
        match.seek(now)
        if not match._is_at(saved["position"]):
            # The rules have changed since: go on from the position, without its history.
            log = [
                LogEntry(cls.event_type.__members__.get(name.upper()), text, seat, public=public)
                for name, text, seat, public in saved["log"]
            ]
            log += match._restore(saved)
            match._moments, match._played, match._now = [_Moment(match._snapshot(), log)], [], 0
        return match

    def _position(self) -> dict[str, Any]:
        return self.state.to_data(without=self.fixed)

    @classmethod
    def _saved_table(cls, setup: SetupT, saved: dict[str, Any]) -> tuple[StateT, list[Card]] | None:
        """The table of a saved game, where that may differ from a new deal's."""
        return None

    def _replay(self, move: MoveT) -> bool:
        """Make a saved move. False if the replay cannot go on."""
        is_legal = not self.why_not(move)
        if is_legal:
            self.play(move)
        return is_legal

    def _is_at(self, position: dict[str, Any]) -> bool:
        """Whether the replay has led to the saved position."""
        replayed = self._position()
        self.state.load_data(position)
        return self._position() == replayed

    def _restore(self, saved: dict[str, Any]) -> list[LogEntry]:
        """Take up the saved position, and give any lines that this adds to the log."""
        self.state.load_data(saved["position"])
        return []

    def _start(self) -> None:
        """Play up to the setup's first decision."""
        self._log.open = True
        self.turns.start(self.state, check_seed(self.setup.seed))

    def _apply(self, move: MoveT) -> list[LogEntry]:
        """Make a legal move, and give any lines to log before the state's own events."""
        if isinstance(move, self.manual_type):
            return [self._tools.use(move)]
        self.turns.apply(self.state, self._code(move))
        return []

    def _snapshot(self) -> bytes:
        values = {name: value for name, value in vars(self.state).items() if name not in self.fixed}
        for name, count in self._counted.items():
            values[name] = values[name][: values[count]]
        return pickle.dumps(values)

    @cached_property
    def _counted(self) -> dict[str, str]:
        """The state's lists that are only partly in use, each with the field that counts it."""
        kind: type = type(self.state)
        return {field.name: field.used for field in fields(kind) if field.used}

    def _events(self) -> list[tuple[int, ...]]:
        values, used = self._log.values, self._log.used
        self._log.used = 0
        return [tuple(values[at : at + WIDTH]) for at in range(0, used, WIDTH)]
