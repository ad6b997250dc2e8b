"""Puts games on the table: deals them, opens saved ones, and saves the one in play."""

from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import replace
from functools import partial
from typing import Any, ClassVar, Generic

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from deckbuilder.cards.deck import Deck
from deckbuilder.engine.match import new_seed
from deckbuilder.library.saved_games import Save
from deckbuilder.ui import deck_actions
from deckbuilder.ui.jobs import Job
from deckbuilder.ui.screens.table.new_game import NewGame, Seating, problems
from deckbuilder.ui.screens.table.saved_games import SavedGamesDialog
from deckbuilder.ui.screens.table.saving import reopen, save_if_changed
from deckbuilder.ui.screens.table.session import DealtGame, M, TableSession
from deckbuilder.ui.workspace import Workspace

PATIENCE_SECONDS = 0.04

_worker = ThreadPoolExecutor(1, "table")


class Dealer(QObject, Generic[M]):
    """A game's subclass makes the setups that its `match_type` starts from."""

    about_to_begin = Signal()
    began = Signal()
    reshuffled = Signal()  # the same game was dealt with a random seed

    match_type: type[M]
    styles: ClassVar[Mapping[str, Any]]  # who can play a seat: a person, then the pilots
    usual_pilot: ClassVar[int] = 1  # its place among those

    def __init__(self, parent: QWidget, workspace: Workspace, session: TableSession[M]) -> None:
        super().__init__(parent)
        self.workspace, self.session, self._dialog_parent = workspace, session, parent
        self.saved_games = workspace.library.saved_games
        self.left_a_game = False  # to watch this one
        self._job: Job | None = None  # getting a game ready
        self._own: DealtGame[M] | None = None  # the last game here that was not only watched

    def solitaire(self, deck: Deck) -> Any:
        """The setup for playing the deck alone."""
        raise NotImplementedError

    def seated(self, seating: Seating) -> Any:
        """The setup that the new-game dialog describes."""
        raise NotImplementedError

    def is_dealt_from(self, deck: Deck) -> bool:
        """Whether the solitaire game on the table has the deck's cards as they are now."""
        raise NotImplementedError

    def reseeded(self, seed: int) -> Any:
        """The setup of the game on the table, with that seed."""
        return replace(self.session.match.setup, seed=seed)

    @property
    def getting_ready(self) -> bool:
        return self._job in self.workspace.jobs.running

    def play(self, deck: Deck) -> None:
        self._deal(self.solitaire(deck), deck.name, problems(deck, self.workspace), deck.id)

    def play_saved(self, deck_id: int) -> None:
        with self.workspace.guard():
            deck_actions.play(self.workspace, self.workspace.library.decks.get(deck_id))

    def watch(self, match: M) -> None:
        match.seek(0)
        self.begin(DealtGame(match, f"Replay: {', '.join(match.names)}", watched=True))

    def set_up(self) -> NewGame:
        def begin(seating: Seating) -> None:
            several_modes = len(self.workspace.game.modes) > 1
            kind = seating.mode.label if several_modes else f"{len(seating.seats)} players"
            title = f"{kind}: {', '.join(seat.name for seat in seating.seats)}"
            self._deal(self.seated(seating), title, seating.problems)

        dialog = NewGame(self._dialog_parent, self.workspace, self.styles, self.usual_pilot, begin)
        dialog.open()
        return dialog

    def restart(self, setup: Any) -> None:
        """Deal that setup under the title of the game on the table."""
        last = self.session.dealt
        with self.workspace.guard(self._dialog_parent):
            self._deal(setup, last.title, last.problems, last.deck_id)

    def deal_again(self, seed: int | None = None) -> None:
        self.restart(self.reseeded(new_seed() if seed is None else seed))
        if seed is None:
            self.reshuffled.emit()

    def replay_seed(self) -> None:
        self.deal_again(self.session.match.setup.seed)

    def choose_saved_game(self) -> None:
        SavedGamesDialog(self._dialog_parent, self.workspace, self.open_saved).open()

    def open_saved(self, saved_id: int) -> None:
        """Go on with a saved game. If it is unfinished, the next start opens it too."""
        self.save()
        save = self.saved_games.get(saved_id)
        self._reopen(save)
        if not save.summary.finished:
            with self.workspace.guard():
                self.saved_games.put_first(saved_id)

    def begin(self, dealt: DealtGame[M]) -> None:
        self.save()
        if dealt.watched:
            self.left_a_game = bool(self._own or self.saved_games.all(self.workspace.game, 1))
        else:
            self._own = dealt
        self._cancel_job()
        self.about_to_begin.emit()
        self.session.start(dealt)
        self.began.emit()

    def resume(self) -> None:
        """Go back to this window's own game or, if it has none, to the one played last."""
        with self.workspace.guard():
            if self._own:
                self.begin(self._own)
            elif newest := self.saved_games.all(self.workspace.game, 1):
                self._reopen(self.saved_games.get(newest[0].id))

    def save(self) -> None:
        """Called after each move, and before leaving a game: the disk may have refused that."""
        if self.session.in_play:
            with self.workspace.guard():
                save_if_changed(self.session, self.workspace)

    def _deal(self, setup: Any, title: str, faults: list[str], deck_id: int = 0) -> None:
        self._prepare("Dealing", lambda: DealtGame(self.match_type(setup), title, faults, deck_id))

    def _reopen(self, save: Save) -> None:
        self._prepare("Opening the saved game", partial(reopen, save, self.match_type.load))

    def _prepare(self, label: str, make: Callable[[], DealtGame[M]]) -> None:
        """Most games begin at once. Much new card text, or a long game to replay, takes a job."""
        self._cancel_job()
        making = _worker.submit(make)

        def finish(job: Job) -> DealtGame[M]:
            while not wait([making], 0.05).done:
                job.progress()
            return making.result()

        if wait([making], PATIENCE_SECONDS).done:
            self._job = None
            self.begin(making.result())
        else:
            self._job = self.workspace.jobs.start(label, finish, self.begin)

    def _cancel_job(self) -> None:
        """Only the game that was asked for last is wanted."""
        if self._job:
            self._job.cancel()
