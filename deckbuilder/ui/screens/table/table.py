"""What every game's table is made of. A game says what to ask, and where its pieces lie."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from functools import partial
from typing import Any, ClassVar, Generic

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QTabWidget, QWidget

from deckbuilder.cards.card import Card
from deckbuilder.cards.deck import Deck
from deckbuilder.engine.match import LogEntry, new_seed
from deckbuilder.errors import UserError
from deckbuilder.library.saved_games import Save
from deckbuilder.render.faces import aspect
from deckbuilder.ui.commands import Command
from deckbuilder.ui.jobs import Job
from deckbuilder.ui.screens.table.banner import Banner
from deckbuilder.ui.screens.table.board_view import BoardView
from deckbuilder.ui.screens.table.driver import PACE_MILLISECONDS, Driver, M, Sitting
from deckbuilder.ui.screens.table.new_game import NewGame, Seating, problems
from deckbuilder.ui.screens.table.offer import Button, Offer
from deckbuilder.ui.screens.table.saved_games import SavedGamesDialog
from deckbuilder.ui.screens.table.saving import reopen, save_if_changed
from deckbuilder.ui.screens.table.scene import Scene, spread
from deckbuilder.ui.screens.table.toolbar import Toolbar
from deckbuilder.ui.screens.table.waiting import when_ready
from deckbuilder.ui.screens.table.widgets import LogView, PromptBar, ReplayBar
from deckbuilder.ui.widgets.basics import column, panel, row
from deckbuilder.ui.widgets.preview import CardPreview
from deckbuilder.ui.workspace import Workspace


class Table(QWidget, Generic[M]):
    began = Signal()

    match_type: type[M]
    styles: ClassVar[Mapping[str, Any]]  # who can play a seat: a person, then the usual pilot
    hints: ClassVar[tuple[tuple[str, str], ...]] = ()  # the game's own keys

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self.driver: Driver[M] = Driver(self)
        self.saved_games = workspace.library.saved_games
        self.in_play = False
        self.left_a_game = False  # to watch this one
        self.animated = True
        self.hinted: Any = None  # the move that Hint is showing
        self._risky: tuple[object, str] | None = None  # a move that waits for a second yes
        self._refusal = ""
        self._page = 0
        self._job: Job | None = None  # getting a game ready
        self._own: Sitting[M] | None = None  # the last game here that was not only watched
        self._last_seen: Card | None = None
        self._build()
        self.driver.moved.connect(self._moved)
        self.felt.outdated.connect(partial(self.refresh, False))
        self.felt.pointed.connect(self._preview)

    # What a game supplies. A setup is what its `match_type` is made from.

    def solitaire(self, deck: Deck) -> Any:
        """The setup for playing the deck alone."""
        raise NotImplementedError

    def seated(self, seating: Seating) -> Any:
        """The setup that the new-game dialog describes."""
        raise NotImplementedError

    def reseeded(self, seed: int) -> Any:
        """The setup of the game on the table, with that seed."""
        return replace(self.match.setup, seed=seed)

    def people(self, match: M) -> Collection[int]:
        raise NotImplementedError

    def idle(self, match: M) -> Collection[int]:
        """The seats whose moves are not worth watching."""
        return ()

    def is_dealt_from(self, deck: Deck) -> bool:
        """Whether the solitaire game on the table has the deck's cards as they are now."""
        raise NotImplementedError

    def ask(self) -> Offer:
        """What the person to move can do."""
        raise NotImplementedError

    def work_by_hand(self) -> None:
        """Take up the manual tools, or put them down."""
        raise NotImplementedError

    def outcome(self) -> str:
        raise NotImplementedError

    def lay_out(self, area: QRectF, offer: Offer) -> Scene:
        """The pieces that `driver.viewer` may see, with `driver.seat` at the near side."""
        raise NotImplementedError

    def notice(self, entries: list[LogEntry]) -> None:
        """The position or the viewer changed: forget whatever was half done."""

    def announce(self, entries: list[LogEntry]) -> None:
        """Flash what just happened over the new scene."""

    def adorn(self, offer: Offer) -> Offer:
        """Add what can be done whoever is to move, such as looking through a pile."""
        return offer

    # Starting games.

    @property
    def match(self) -> M:
        return self.driver.match

    @property
    def getting_ready(self) -> bool:
        return self._job in self.workspace.jobs.running

    def seed(self) -> int:
        return int(self.match.setup.seed)

    def names(self, match: M) -> list[str]:
        return [player.name for player in match.setup.players]

    def play(self, deck: Deck) -> None:
        self._deal(self.solitaire(deck), deck.name, problems(deck, self.workspace), deck.id)

    def watch(self, match: M) -> None:
        match.seek(0)
        self.begin(Sitting(match, f"Replay: {', '.join(self.names(match))}", watched=True))

    def set_up(self) -> NewGame:
        def begin(seating: Seating) -> None:
            title = f"{seating.mode.label}: {', '.join(chair.name for chair in seating.chairs)}"
            self._deal(self.seated(seating), title, seating.problems)

        sheet = NewGame(self, self.workspace, self.styles, begin)
        sheet.open()
        return sheet

    def again(self, setup: Any) -> None:
        """Another game like the one on the table."""
        last = self.driver.sitting
        self._deal(setup, last.title, last.problems, last.deck_id)

    def deal_again(self, seed: int | None = None) -> None:
        self.again(self.reseeded(new_seed() if seed is None else seed))

    def replay_seed(self) -> None:
        self.deal_again(self.seed())

    def choose_saved_game(self) -> SavedGamesDialog:
        dialog = SavedGamesDialog(self, self.workspace, self.take_up)
        dialog.open()
        return dialog

    def take_up(self, saved_id: int) -> None:
        """Go on with a saved game. If it is unfinished, the next start opens it too."""
        self.save()
        save = self.saved_games.get(saved_id)
        self._reopen(save)
        if not save.summary.finished:
            with self.workspace.guard():
                self.saved_games.put_first(saved_id)

    def begin(self, sitting: Sitting[M]) -> None:
        self.save()
        if sitting.watched:
            self.left_a_game = bool(self._own or self.saved_games.all(self.workspace.game, 1))
        else:
            self._own = sitting
        self._seat(sitting)

    def resume(self) -> None:
        """Open the game that was played last, if there is one."""
        if newest := self.saved_games.all(self.workspace.game, 1):
            self._reopen(self.saved_games.get(newest[0].id))

    def stop_watching(self) -> None:
        """Back to this window's game, whatever other windows have played since."""
        if self._own:
            self.begin(self._own)
        else:
            self.resume()

    def save(self) -> None:
        """Called after each move, and before leaving a game: the disk may have refused that."""
        if self.in_play:
            with self.workspace.guard():
                save_if_changed(self.driver, self.workspace)

    def set_animated(self, animated: bool) -> None:
        """Without animation the pilots do not pause either."""
        self.animated = animated
        self.driver.pace = PACE_MILLISECONDS if animated else 0

    # Playing.

    def make(self, move: object) -> bool:
        """Play a person's move, or say why not. One that would lose the game is asked twice."""
        if warning := self.match.warning(move):
            self._risky = move, warning
            self.refresh()
            return False
        return self._commit(move)

    def refuse(self, reason: str) -> None:
        self._refusal = reason
        self.refresh()

    def hint(self) -> None:
        """Show the pilot's move; asked again, play it."""
        if self.hinted is None:
            self.notice([])
            self.hinted, self._risky = self.match.hint(), None
            self.refresh()
        else:
            self.make(self.hinted)

    def refresh(self, animate: bool = True) -> None:
        if not self.in_play:
            return
        offer = self.adorn(self._offer())
        if self._refusal:
            offer.text, offer.tone, self._refusal = self._refusal, "error", ""
        scene = self.lay_out(QRectF(self.felt.rect()), offer)
        if offer.tray is None:
            self._page = 0
        elif spread(scene, offer.tray, aspect(self.workspace.game.key), self._page) > 1:
            offer.buttons.insert(0, Button("More cards", self._turn_page, "PgDown"))
        self.felt.lay(scene, offer, animate and self.animated and self.isVisible())
        self.prompt.setGeometry(scene.prompt.toRect())
        self.prompt.ask(offer, scene.unit)
        # What a pilot plays matters more than a card that the pointer was left on.
        self._preview(self.driver.waiting or offer.tray is not None)

    def commands(self) -> list[Command]:
        return self.toolbar.commands()

    def resizeEvent(self, event: QResizeEvent) -> None:
        width = int(min(max(200, self.width() * 0.19), self.height() * 0.36, 400))
        self.side.setFixedWidth(max(width, 228))
        self.preview.setMaximumHeight(self.preview.height_at(width))

    def _build(self) -> None:
        key, driver = self.workspace.game.key, self.driver
        self.felt, self.preview, self.log = (
            BoardView(key),
            CardPreview(self.workspace.game),
            LogView(),
        )
        self.prompt, self.replay = PromptBar(self.felt), ReplayBar(driver)
        self.toolbar, self.banner = Toolbar(self), Banner(self)
        self.tabs = QTabWidget()
        self.tabs.tabBar().setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.tabs.addTab(self.log, "Log")
        side = column(self.preview, self.tabs, self.replay, spacing=2)
        side.setStretch(0, 3)  # up to the height that `resizeEvent` allows it
        side.setStretch(1, 1)
        self.side = panel(side, "")
        playing = column(self.banner, self.felt, spacing=4)
        playing.setStretch(1, 1)
        whole = column(self.toolbar, row(playing, self.side, spacing=6), spacing=6)
        whole.setStretch(1, 1)
        self.setLayout(whole)
        self.setFocusProxy(self.felt)

    def _deal(self, setup: Any, title: str, faults: list[str], deck_id: int = 0) -> None:
        def make() -> Sitting[M]:
            return Sitting(self.match_type(setup), title, faults, deck_id)

        self._get_ready("Dealing", make)

    def _reopen(self, save: Save) -> None:
        make = partial(reopen, save, self.match_type.load)
        self._get_ready("Opening the saved game", make)

    def _get_ready(self, label: str, make: Callable[[], Sitting[M]]) -> None:
        self._stop_waiting()
        self._job = when_ready(self.workspace.jobs, label, make, self.begin)

    def _stop_waiting(self) -> None:
        """The game that was asked for last is the one that is wanted."""
        if self._job:
            self._job.cancel()

    def _seat(self, sitting: Sitting[M]) -> None:
        self._stop_waiting()
        self.in_play, self._last_seen = True, None
        self.felt.scene = Scene()  # so that the cards are seen to be dealt
        people = () if sitting.watched else self.people(sitting.match)
        self.driver.start(sitting, people, self.idle(sitting.match))
        self.banner.refresh()
        self.began.emit()
        self.felt.setFocus()

    def _moved(self, entries: list[LogEntry]) -> None:
        driver, match = self.driver, self.match
        self.hinted = self._risky = None
        if not entries or driver.viewer is None:
            self._last_seen = None  # it may be a secret of the last viewer's
        for entry in entries:
            if entry.kind == "play":
                self._last_seen = entry.card
        self.notice(entries)
        self.log.write(match.log, driver.viewer)
        self.replay.refresh()
        self.toolbar.refresh()
        self.refresh(not driver.curtained)
        if self.animated and self.isVisible():
            self.announce(entries)
        self.save()

    def _offer(self) -> Offer:
        driver, match = self.driver, self.match
        if self._risky:
            move, warning = self._risky
            anyway = Button("Do it anyway", partial(self._commit, move), "Y")
            buttons = [anyway, Button("Go back", self._think_again, "Esc", True)]
            return Offer(warning, buttons, tone="warning")
        if match.to_move is None:
            buttons = [Button("Step through it", partial(driver.review, 0), "Home")]
            if not driver.sitting.watched:
                buttons.append(Button("Replay the seed", self.replay_seed, "R"))
                buttons.append(Button("Deal again", self.deal_again, "N", True))
            return Offer(self.outcome(), buttons)
        name = self.names(match)[match.to_move]
        if driver.rolling:
            return Offer("Replaying.", [Button("Pause", driver.roll, "Space", True)])
        if driver.reviewing or (match.can_redo and match.to_move not in driver.people):
            buttons = [
                Button("Next move", partial(driver.step, 1), "."),
                Button("Play on", driver.roll, "Space", True),
            ]
            if match.to_move in driver.people:
                buttons.insert(0, Button("Take over here", driver.take_over, "Enter"))
            return Offer(f"Move {driver.position} of {match.length}. To move: {name}.", buttons)
        if driver.curtained:
            show = Button(f"I am {name}", driver.take_seat, "Enter", True)
            return Offer(f"Pass the screen to {name}. Every hand is hidden until then.", [show])
        if driver.waiting:
            return self._with_hint(self.ask())
        hurry = Button("Hurry", driver.hurry, "Esc")
        return Offer(f"A pilot is playing for {name}…", [hurry] if self.animated else [])

    def _with_hint(self, offer: Offer) -> Offer:
        if self.hinted is not None:
            offer.text = f"Hint: {self.match.describe(self.hinted)}."
            offer.buttons.insert(0, Button("Do that", self.hint, "H"))
        return offer

    def _commit(self, move: object) -> bool:
        try:
            self.driver.play(move)
        except UserError as error:
            self._risky = None
            self.refuse(str(error))
            return False
        return True

    def _think_again(self) -> None:
        self._risky = None
        self.refresh()

    def _turn_page(self) -> None:
        self._page += 1
        self.refresh(False)

    def _preview(self, pointing: bool = True) -> None:
        felt = self.felt
        held = felt.scene.find(felt.offer.held)
        card = (felt.pointed_card if pointing else None) or (held.card if held else None)
        self._last_seen = card or self._last_seen
        self.preview.show_card(card or felt.offer.about or self._last_seen)
