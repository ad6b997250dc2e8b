"""The view of a table session. A game's subclass says what to ask, and where its pieces lie."""

from collections.abc import Callable, Collection, Hashable, Iterable, Mapping
from enum import IntEnum
from functools import partial
from typing import ClassVar, Generic

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QTabWidget, QWidget

from deckbuilder.cards.card import Card
from deckbuilder.engine.match import LogEntry, LogKind
from deckbuilder.render.faces import aspect
from deckbuilder.ui.commands import Command
from deckbuilder.ui.panels.large_card import LargeCard
from deckbuilder.ui.screens.table.banner import Banner
from deckbuilder.ui.screens.table.board_view import BoardView
from deckbuilder.ui.screens.table.dealer import Dealer
from deckbuilder.ui.screens.table.hand_tools import HandTools
from deckbuilder.ui.screens.table.motion import Flash
from deckbuilder.ui.screens.table.offer import Button, Offer, Tray, browsing
from deckbuilder.ui.screens.table.prompts import current_offer
from deckbuilder.ui.screens.table.rows import list_rows
from deckbuilder.ui.screens.table.scene import Scene, spread
from deckbuilder.ui.screens.table.session import M, TableSession
from deckbuilder.ui.screens.table.toolbar import Toolbar
from deckbuilder.ui.screens.table.widgets import LogView, PromptBar, ReplayBar
from deckbuilder.ui.widgets.basics import column, panel, row
from deckbuilder.ui.workspace import Workspace


class Table(QWidget, Generic[M]):
    dealer_type: type[Dealer[M]]
    tools_type: type[HandTools[M]] = HandTools
    hints: ClassVar[tuple[tuple[str, str], ...]] = ()  # the game's own keys
    bold_events: ClassVar[Collection[IntEnum]] = ()  # in the log, besides turns and the end

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self.session: TableSession[M] = TableSession(self._moved, self.refresh)
        self.dealer = self.dealer_type(self, workspace, self.session)
        self.overlay: Callable[[], Offer] | None = None  # asked in place of the game's offer
        self._page = 0
        self._last_seen: Card | None = None
        self.timer = QTimer(self)  # paces the pilots and the replay
        self.timer.setSingleShot(True)
        self._build()
        self.timer.timeout.connect(self.session.advance)
        self.dealer.about_to_begin.connect(self.board_view.clear)
        self.dealer.began.connect(self._began)
        self.board_view.outdated.connect(partial(self.refresh, False))
        self.board_view.pointed.connect(self._preview)
        self.by_hand.toggled.connect(self._tools_toggled)
        self.tabs.tabBarClicked.connect(self._tab_clicked)

    def ask(self) -> Offer:
        """What the person to move can do."""
        raise NotImplementedError

    def lay_out(self, area: QRectF, offer: Offer) -> Scene:
        """The pieces of `session.board`, with `session.seat` at the near side."""
        raise NotImplementedError

    @staticmethod
    def flashes(entry: LogEntry, scene: Scene) -> Iterable[Flash]:
        """What to show over the new scene for something that has just happened."""
        return ()

    def open_piles(self) -> Mapping[Hashable, Callable[[], Tray]]:
        """The piles that anybody may click to look through."""
        return {}

    def seat_refs(self, seat: int) -> Iterable[Hashable]:
        """What a spectator clicks to see the game from that seat."""
        return ()

    def commands(self) -> list[Command]:
        return [*self.toolbar.commands(), self.by_hand.command()]

    def browse(self, tray: Callable[[], Tray]) -> None:
        self.show_overlay(partial(browsing, tray(), partial(self.show_overlay, None)))

    def show_overlay(self, overlay: Callable[[], Offer] | None) -> None:
        self.overlay = overlay
        self.refresh(False)

    def refresh(self, animate: bool = True) -> None:
        session = self.session
        if not session.in_play:
            return
        offer = self.overlay() if self.overlay else self._offer()
        if session.refusal:
            offer.text, offer.tone, session.refusal = session.refusal, "error", ""
        scene = self.lay_out(QRectF(self.board_view.rect()), offer)
        if offer.rows:
            if list_rows(scene, offer.rows, self._page) > 1:
                offer.buttons.insert(0, Button("More", self._turn_page, "PgDown"))
        elif offer.tray is None:
            self._page = 0
        elif spread(scene, offer.tray, aspect(self.workspace.game.key), self._page) > 1:
            offer.buttons.insert(0, Button("More cards", self._turn_page, "PgDown"))
        self.board_view.lay(scene, offer, animate and session.animated and self.isVisible())
        self.prompt.ask(offer, scene)
        # What a pilot plays matters more than a card that the pointer was left on.
        self._preview((session.waiting and not offer.about_first) or offer.tray is not None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        width = int(min(max(200, self.width() * 0.19), self.height() * 0.36, 400))
        self.side.setFixedWidth(max(width, 228))
        self.preview.setMaximumHeight(self.preview.height_at(width))

    def _build(self) -> None:
        game, session = self.workspace.game, self.session
        self.board_view, self.preview = BoardView(game.key), LargeCard(self.workspace)
        self.prompt, self.replay = PromptBar(self.board_view), ReplayBar(session)
        self.toolbar, self.banner = Toolbar(self.dealer), Banner(self.dealer)
        self.log = LogView(self.bold_events)
        self.by_hand = self.tools_type(self.workspace, session, self.board_view)
        self.tabs = QTabWidget()
        self.tabs.tabBar().setAccessibleName("Log and tools")
        self.tabs.tabBar().setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.tabs.addTab(self.log, "Log")
        self.tabs.addTab(self.by_hand, "By hand")
        side = column(self.preview, self.tabs, self.replay, spacing=2)
        side.setStretch(0, 3)  # up to the height that `resizeEvent` allows it
        side.setStretch(1, 1)
        self.side = panel(side, "")
        playing = column(self.banner, self.board_view, spacing=4)
        playing.setStretch(1, 1)
        whole = column(self.toolbar, row(playing, self.side, spacing=6), spacing=6)
        whole.setStretch(1, 1)
        self.setLayout(whole)
        self.setFocusProxy(self.board_view)

    def _began(self) -> None:
        usable = bool(self.session.people) and self.tools_type is not HandTools
        self.tabs.setTabVisible(self.tabs.indexOf(self.by_hand), usable)
        self.banner.refresh()
        self.board_view.setFocus()

    def _moved(self, entries: list[LogEntry]) -> None:
        session = self.session
        if session.pause is None:
            self.timer.stop()
        else:
            self.timer.start(session.pause)
        if not entries or session.viewer is None:
            self._last_seen = None  # it may be a secret of the last viewer's
        for entry in entries:
            if entry.kind == LogKind.PLAY:
                self._last_seen = entry.card
        self.overlay = None
        self.by_hand.follow(entries)
        self._show_tab(bool(entries))
        self.log.write(session.match.log, session.viewer)
        self.replay.refresh()
        self.toolbar.refresh()
        self.refresh(not session.awaiting_handover)
        if session.animated and self.isVisible():
            for entry in entries:
                for flash in self.flashes(entry, self.board_view.scene):
                    self.board_view.motion.flash(flash)
        self.dealer.save()

    def _offer(self) -> Offer:
        session = self.session
        ask = self.by_hand.offer if self.by_hand.active else self.ask
        offer = current_offer(session, self.dealer, ask)
        if not offer.held:
            for ref, tray in self.open_piles().items():
                offer.clicks.setdefault(ref, partial(self.browse, tray))
        if not session.people:
            for seat in set(range(len(session.match.names))) - {session.seat}:
                offer.clicks |= dict.fromkeys(
                    self.seat_refs(seat), partial(session.take_seat, seat)
                )
        return offer

    def _tools_toggled(self) -> None:
        self.overlay = None
        self._show_tab(moved=False)
        self.session.select(None)

    def _tab_clicked(self, index: int) -> None:
        if self.tabs.widget(index) is self.by_hand and not self.by_hand.working:
            self.by_hand.toggle()

    def _show_tab(self, moved: bool) -> None:
        self.by_hand.setEnabled(self.by_hand.active)
        if self.by_hand.active:
            self.tabs.setCurrentWidget(self.by_hand)
        elif moved or self.tabs.currentWidget() is self.by_hand:
            self.tabs.setCurrentWidget(self.log)

    def _turn_page(self) -> None:
        self._page += 1
        self.refresh(False)

    def _preview(self, pointing: bool = True) -> None:
        view = self.board_view
        held = view.scene.find(view.offer.held)
        card = (view.pointed_card if pointing else None) or (held.card if held else None)
        self._last_seen = card or self._last_seen
        self.preview.show_card(card or view.offer.about or self._last_seen)
