"""The Ferrball's Mansion table: joins the match to the felt, and the user's tools to both."""

from collections.abc import Collection, Hashable
from dataclasses import replace
from functools import partial
from typing import ClassVar

from PySide6.QtCore import QRectF

from deckbuilder.cards.card import Card
from deckbuilder.cards.deck import Deck
from deckbuilder.engine.match import LogEntry, new_seed
from deckbuilder.games.ferrball.description import CHARACTER
from deckbuilder.games.ferrball.match.board import Board
from deckbuilder.games.ferrball.match.initial_state import deal
from deckbuilder.games.ferrball.match.match import Match
from deckbuilder.games.ferrball.match.setup import PilotStyle, Player, Setup
from deckbuilder.games.ferrball.rules.state import Ask
from deckbuilder.games.ferrball.ui.table import hit_targets
from deckbuilder.games.ferrball.ui.table.by_hand import ByHand
from deckbuilder.games.ferrball.ui.table.flashes import flashes
from deckbuilder.games.ferrball.ui.table.hit_targets import DISCARDS, SeatSpot
from deckbuilder.games.ferrball.ui.table.layout import Layout
from deckbuilder.games.ferrball.ui.table.playing import Playing
from deckbuilder.ui.commands import Command
from deckbuilder.ui.screens.table.new_game import Seating
from deckbuilder.ui.screens.table.offer import Offer, Shown, Tray, browsing
from deckbuilder.ui.screens.table.scene import Scene
from deckbuilder.ui.screens.table.table import Table
from deckbuilder.ui.screens.table.widgets import narrow_choice
from deckbuilder.ui.workspace import Workspace


class FerrballTable(Table[Match]):
    match_type = Match
    styles: ClassVar = {"A person": PilotStyle.PERSON, "A pilot": PilotStyle.PILOT}
    hints = (("D", "Draw a card"), ("A", "Attack: see the odds, then the next opponent's"))

    board: Board  # as the viewer sees it

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.chosen: Hashable = None  # the first half of a move that takes two clicks
        self.by_hand = ByHand(self)
        self.toolbar.new_hand.setText("Deal again")
        self.character = narrow_choice("Your character", 13)
        self.character.setToolTip("Start this deal again as that character.")
        self.character.activated.connect(self._play_as)
        self.toolbar.options.addWidget(self.character)
        self.began.connect(self._offer_characters)

    def solitaire(self, deck: Deck) -> Setup:
        cards = deal(deck, self.workspace.catalog)
        return Setup((Player("You"),), cards, new_seed(), deck.ruleset)

    def seated(self, seating: Seating) -> Setup:
        deck = seating.chairs[0].deck
        players = tuple(Player(chair.name, chair.style) for chair in seating.chairs)
        cards = deal(deck, self.workspace.catalog)
        return Setup(players, cards, seating.seed, deck.ruleset, seating.starter)

    def people(self, match: Match) -> Collection[int]:
        return {
            n for n, player in enumerate(match.setup.players) if player.style == PilotStyle.PERSON
        }

    def is_dealt_from(self, deck: Deck) -> bool:
        setup = self.match.setup
        now, then = (
            [(card.name, card.type, card.numbers, card.wording) for card in cards]
            for cards in (deal(deck, self.workspace.catalog), setup.deck)
        )
        return now == then and deck.ruleset.changes == setup.ruleset.changes

    def outcome(self) -> str:
        return self.board.outcome.text if self.board.outcome else ""

    def ask(self) -> Offer:
        return self.by_hand.offer() if self._working else Playing(self).offer()

    def adorn(self, offer: Offer) -> Offer:
        if self.chosen == DISCARDS:
            return self._discards_offer()
        if not offer.held:
            offer.clicks.setdefault(DISCARDS, partial(self.choose, DISCARDS))
        if not self.driver.people:
            for seat in range(len(self.board.seats)):
                offer.clicks[SeatSpot(seat)] = partial(self.driver.take_seat, seat)
        return offer

    def lay_out(self, area: QRectF, offer: Offer) -> Scene:
        return Layout(self.match, self.board, self.driver.seat, offer).scene(area)

    def notice(self, entries: list[LogEntry]) -> None:
        self.board = self.match.board(self.driver.viewer)
        self.chosen = self.by_hand.pile = None
        if self._asking != Ask.BY_HAND:
            by_hand = bool(entries) and entries[0].kind == "tool"
            self.by_hand.working &= by_hand and all(entry.kind != "turn" for entry in entries)
        elif not self.by_hand.working:
            self.by_hand.take_up()
        self._show_tab()

    def announce(self, entries: list[LogEntry]) -> None:
        for flash in flashes(entries, self.felt.scene):
            self.felt.motion.flash(flash)

    def commands(self) -> list[Command]:
        def moving() -> bool:
            return self.in_play and self._asking == Ask.MOVE

        tools = Command("Manual tools", self.work_by_hand, "M", "Game", moving, divided=True)
        return [*super().commands(), tools]

    def choose(self, spot: Hashable) -> None:
        self.chosen, self.hinted = spot, None
        self.refresh(False)

    def work_by_hand(self) -> None:
        if self.by_hand.working:
            self.by_hand.working, self.by_hand.pile = False, None
        elif self._asking == Ask.MOVE:
            self.by_hand.take_up()
        self._show_tab()
        self.choose(None)

    @property
    def _asking(self) -> Ask | None:
        """What the viewer is asked."""
        return self.board.prompt.asking if self.board.prompt and self.driver.waiting else None

    @property
    def _working(self) -> bool:
        return self.by_hand.working and self._asking in (Ask.MOVE, Ask.BY_HAND)

    @property
    def _characters(self) -> list[Card | None]:
        return [None, *(card for card in self.match.cards if card.type == CHARACTER.name)]

    def _offer_characters(self) -> None:
        characters, chosen = self._characters, self.match.setup.players[self.driver.seat].character
        self.character.setVisible(len(self.driver.people) == 1)
        self.character.clear()
        self.character.addItems([card.name if card else "Any character" for card in characters])
        self.character.setCurrentIndex(characters.index(chosen))

    def _play_as(self, index: int) -> None:
        setup, seat = self.match.setup, self.driver.seat
        players = list(setup.players)
        players[seat] = replace(players[seat], character=self._characters[index])
        with self.workspace.guard(self):
            self.again(replace(setup, players=tuple(players)))

    def _show_tab(self) -> None:
        self.by_hand.setEnabled(self._working)
        self.tabs.setTabVisible(self.tabs.indexOf(self.by_hand), bool(self.driver.people))
        self.tabs.setCurrentWidget(self.by_hand if self._working else self.log)

    def _discards_offer(self) -> Offer:
        shown = [
            Shown(spot, spot.card) for spot in hit_targets.each(DISCARDS, self.board.discards[::-1])
        ]
        return browsing(Tray("The discards", shown), partial(self.choose, None))
