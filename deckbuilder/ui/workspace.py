"""What the screens share: the library, the game, the open deck, messages and background jobs."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from time import monotonic
from traceback import format_exception
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal, Slot
from PySide6.QtWidgets import QWidget

from deckbuilder.cards.availability import CollectionSnapshot
from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.deck import Deck
from deckbuilder.cards.game import Game
from deckbuilder.errors import UserError
from deckbuilder.library.changes import Change, Topic
from deckbuilder.library.library import Library
from deckbuilder.ui.jobs import Jobs
from deckbuilder.ui.navigation import Destination, ScreenRequest
from deckbuilder.ui.screen import Screen

POLL_MILLISECONDS = 700
ROWS_AT_ONCE = 3_000  # an undo of more is a job
LOG_NAME = "errors.log"

Offer = tuple[str, Callable[[], object]]  # a button's title, and what it does


class Message(NamedTuple):
    text: str
    error: bool = False
    near: QWidget | None = None
    offer: Offer | None = None


class Workspace(QObject):
    changed = Signal(object)  # a Change, always on the main thread
    deck_opened = Signal()  # `deck` is now another one, or none
    said = Signal(object)  # a Message
    shown = Signal(object)  # a Screen
    long_edit = Signal(str, object, object)  # asks for a title's work(job), then done(result)
    game_switched = Signal()
    _written = Signal(object)

    def __init__(
        self,
        library: Library,
        game: Game,
        make_screen: Callable[["Workspace", Destination], Screen],
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self.library = library
        self.game = game
        self._make_screen = make_screen
        self.jobs = Jobs(self, self.report)
        self.screens: dict[Destination, Screen] = {}
        self.showing: Destination | None = None
        self.message = Message("")  # the last one
        self._last_bug = "", 0.0
        self.tabs: list[int] = []  # the ids of the decks that the builder has open
        self.deck_id = 0
        self._deleted: list[int] = []
        self._restore_tabs()
        self.changed.connect(self._tell_screens)
        self.deck_opened.connect(lambda: self._tell_screens(Change(topics=Topic.DECKS)))
        self._written.connect(self._announce)
        self._listener = self._written.emit
        library.database.listeners.append(self._listener)
        self._poller = QTimer(self)
        self._poller.timeout.connect(self.poll)
        self._poller.start(POLL_MILLISECONDS)

    @property
    def is_open(self) -> bool:
        return self._listener in self.library.database.listeners

    @property
    def catalog(self) -> Catalog:
        return self.library.cards.catalog(self.game)

    @property
    def collection(self) -> CollectionSnapshot:
        return self.library.collection.snapshot(self.game)

    @property
    def deck(self) -> Deck | None:
        """The deck in the builder's front tab, as it is now."""
        return self.library.decks.get(self.deck_id) if self.deck_id else None

    def open_deck(self, deck: Deck, show: bool = True) -> None:
        """Make a saved deck the open one, in a tab of the builder."""
        if deck.id not in self.tabs:
            self.tabs.append(deck.id)
        self.deck_id = deck.id
        self.deck_opened.emit()
        if show:
            self.show(Destination.BUILDER)

    def close_deck(self, deck_id: int) -> None:
        self._set_tabs([tab for tab in self.tabs if tab != deck_id])

    def show(self, destination: Destination) -> Screen:
        """Bring a screen to the front."""
        if destination not in self.screens:
            screen = self._make_screen(self, destination)
            screen.restore(self.library.settings.get(self._setting(destination), {}))
            self.screens[destination] = screen
        screen = self.screens[destination]
        screen.catch_up()
        if destination != self.showing:
            self.showing = destination
            self.shown.emit(screen)
        return screen

    def request(self, request: ScreenRequest) -> None:
        self.show(request.destination).handle(request)

    def switch_game(self, game: Game) -> None:
        if game is not self.game:
            showing = self.showing
            self._shut_down_screens()
            for screen in self.screens.values():
                screen.hide()
                screen.deleteLater()
            self.game, self.screens, self.showing = game, {}, None
            self._restore_tabs()
            self.game_switched.emit()
            self.show(showing or Destination.BUILDER)

    def say(
        self,
        text: str,
        error: bool = False,
        near: QWidget | None = None,
        offer: Offer | None = None,
    ) -> None:
        """Show a passing message at the foot of `near`, or else of the window."""
        self.message = Message(text, error, near, offer)
        self.said.emit(self.message)

    @contextmanager
    def guard(self, near: QWidget | None = None) -> Iterator[None]:
        """Show a UserError raised inside, and carry on."""
        try:
            yield
        except UserError as error:
            self.say(str(error), True, near)

    def report(self, error: BaseException) -> None:
        """Show an error that nothing caught. A bug is logged too."""
        if isinstance(error, UserError):
            self.say(str(error), True)
            return
        # A bug in painting would be set off again by showing it, without end.
        bug, last = (repr(error), monotonic()), self._last_bug
        self._last_bug = bug
        if bug[0] == last[0] and bug[1] - last[1] < 1:
            return
        log = self.library.folder / LOG_NAME
        # The message matters more than the log, which a full disk would refuse.
        with suppress(OSError), log.open("a", encoding="utf-8", errors="replace") as file:
            print(f"{datetime.now():%F %T}", "".join(format_exception(error)), file=file)
        what = f"{type(error).__name__}: {error}"[:300]
        self.say(f"Deck Lab hit a bug ({what}). The details are in {log}.", True)

    def undo(self) -> None:
        self._undo_or_redo(redo=False)

    def redo(self) -> None:
        self._undo_or_redo(redo=True)

    def poll(self) -> None:
        """Notice other programs' writes, without waiting behind a job that holds the library."""
        database = self.library.database
        if database.lock.acquire(blocking=False):
            try:
                with self.guard():
                    database.poll()
            finally:
                database.lock.release()

    def remember(self) -> None:
        """Keep the tabs and each screen's state for the next start."""
        settings = self.library.settings
        with self.library.database.edit("Remember", undoable=False):
            settings.set(self._setting("tabs"), {"open": self.tabs, "front": self.deck_id})
            for key, screen in self.screens.items():
                settings.set(self._setting(key), screen.state())

    def close(self) -> None:
        if self.is_open:
            self._poller.stop()
            self._shut_down_screens()
            self.library.database.listeners.remove(self._listener)

    @Slot(object)
    def _announce(self, change: Change) -> None:
        if change.touches(Topic.DECKS):
            # A tab closed by a deletion opens again when that is undone.
            back = self._still_saved(self._deleted)
            tabs = self._still_saved([*self.tabs, *back])
            self._deleted = [tab for tab in (*self._deleted, *self.tabs) if tab not in tabs][-20:]
            self.deck_id = back[-1] if back else self.deck_id
            self._set_tabs(tabs)
        self.changed.emit(change)

    def _tell_screens(self, change: Change) -> None:
        for screen in list(self.screens.values()):
            screen.notice(change)

    def _undo_or_redo(self, redo: bool) -> None:
        database = self.library.database
        act = database.redo if redo else database.undo
        verb, past = ("Redo", "Redone") if redo else ("Undo", "Undone")

        def tell(label: str | None) -> None:
            self.say(f"{past}: {label}" if label else f"There is nothing to {verb.lower()}.")

        if database.step_size(redo) <= ROWS_AT_ONCE:
            tell(act())
        else:
            self.long_edit.emit(verb, lambda job: act(job.progress), tell)

    def _still_saved(self, ids: list[int]) -> list[int]:
        return [deck_id for deck_id in ids if self.library.decks.exists(self.game, deck_id)]

    def _set_tabs(self, tabs: list[int]) -> None:
        if tabs != self.tabs:
            if self.deck_id not in tabs:
                place = min(self.tabs.index(self.deck_id), len(tabs) - 1)
                self.deck_id = tabs[place] if tabs else 0
            self.tabs = tabs
            self.deck_opened.emit()

    def _setting(self, name: str) -> str:
        return f"window/{self.game.key}/{name}"

    def _restore_tabs(self) -> None:
        saved = self.library.settings.get(self._setting("tabs"), {})
        self.tabs = self._still_saved(saved.get("open", []))
        self._deleted = []
        front = saved.get("front")
        self.deck_id = front if front in self.tabs else next(iter(self.tabs), 0)

    def _shut_down_screens(self) -> None:
        self.jobs.stop()
        with self.guard():
            self.remember()
        for screen in self.screens.values():
            with self.guard():
                screen.shut_down()
