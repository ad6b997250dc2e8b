"""The Frankenfur! table: joins the match to the felt, and the user's tools to both."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial
from typing import ClassVar

from PySide6.QtCore import QRectF

from deckbuilder.cards.card import Card
from deckbuilder.cards.deck import Deck
from deckbuilder.engine.match import LogEntry, new_seed
from deckbuilder.games.frankenfur.house_rules import DOOMSDAY_ROUNDS
from deckbuilder.games.frankenfur.match.board import Asking, Board, Location, Zone
from deckbuilder.games.frankenfur.match.initial_state import deal
from deckbuilder.games.frankenfur.match.match import Match
from deckbuilder.games.frankenfur.match.setup import PilotStyle, Player, Setup
from deckbuilder.games.frankenfur.ui.table import hit_targets, solitaire
from deckbuilder.games.frankenfur.ui.table.by_hand import ByHand
from deckbuilder.games.frankenfur.ui.table.flashes import flashes
from deckbuilder.games.frankenfur.ui.table.hit_targets import Spot, whole
from deckbuilder.games.frankenfur.ui.table.layout import Layout
from deckbuilder.games.frankenfur.ui.table.picking import Picking
from deckbuilder.games.frankenfur.ui.table.playing import Playing
from deckbuilder.ui.commands import Command
from deckbuilder.ui.screens.table.new_game import Seating
from deckbuilder.ui.screens.table.offer import Offer, Shown, Tray, browsing
from deckbuilder.ui.screens.table.scene import Scene
from deckbuilder.ui.screens.table.table import Table
from deckbuilder.ui.screens.table.toolbar import tool
from deckbuilder.ui.workspace import Workspace


class FrankenfurTable(Table[Match]):
    match_type = Match
    styles: ClassVar = {
        "A person": PilotStyle.PERSON,
        "Pilot: best score": PilotStyle.BEST_SCORE,
        "Pilot: fastest": PilotStyle.FASTEST,
    }
    hints = (("P", "Play the card"), ("D", "Discard the Body Part to draw 3"))

    board: Board  # as the viewer sees it

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.held: Spot | None = None
        self.picking: Picking | None = None
        self._graveyard: int | None = None  # the seat whose Graveyard is spread out
        self.tally = solitaire.SolitaireResults()
        self.choices = solitaire.SolitaireOptions(self.restart)
        self.pick_button = tool("Pick hand", "K", self.pick_hand, "Start from a hand that you pick")
        self.toolbar.options.addWidget(self.pick_button)
        self.toolbar.options.addWidget(self.choices)
        self.tabs.addTab(self.tally, "Hands")
        self.by_hand = ByHand(self)
        self.began.connect(self._describe_setup)

    def solitaire(self, deck: Deck) -> Setup:
        """Another deal of the same deck keeps the choices in the toolbar."""
        setup = solitaire.alone(deck, deal(deck, self.workspace.catalog), new_seed())
        if self.in_play and deck.id and deck.id == self.driver.sitting.deck_id:
            last = self.match.setup
            if len(last.players) == len(setup.players):
                setup = replace(setup, second=last.second, rival_turn=last.rival_turn)
                setup = solitaire.in_seat(setup, self.driver.seat)
        return setup

    def seated(self, seating: Seating) -> Setup:
        mode, chairs, catalog = seating.mode, seating.chairs, self.workspace.catalog
        players = tuple(
            Player(name, style, () if mode.pooled and seat else deal(deck, catalog))
            for seat, (name, style, deck) in enumerate(chairs)
        )
        return Setup(players, seating.seed, mode.key, chairs[0].deck.ruleset, seating.starter)

    def reseeded(self, seed: int) -> Setup:
        setup = self.match.setup
        if seed != setup.seed:  # a picked hand belongs to its deal
            players = tuple(replace(player, hand=()) for player in setup.players)
            setup = replace(setup, seed=seed, players=players)
        return setup

    def deal_again(self, seed: int | None = None) -> None:
        super().deal_again(seed)
        if seed is None and self._is_solitaire:
            self.tabs.setCurrentWidget(self.tally)

    def restart(self, setup: Setup) -> None:
        with self.workspace.guard(self):
            self.again(setup)

    def people(self, match: Match) -> Collection[int]:
        return _seats(match, PilotStyle.PERSON)

    def idle(self, match: Match) -> Collection[int]:
        return _seats(match, PilotStyle.ONLY_DRAWS)

    def is_dealt_from(self, deck: Deck) -> bool:
        setup = self.match.setup
        now = solitaire.alone(deck, deal(deck, self.workspace.catalog), setup.seed)
        return _essence(now) == _essence(setup)

    def outcome(self) -> str:
        return self.board.outcome.text if self.board.outcome else ""

    def ask(self) -> Offer:
        by_hand = self.by_hand.working and self._in_action_phase
        return self.by_hand.offer() if by_hand else Playing(self).offer()

    def adorn(self, offer: Offer) -> Offer:
        if self.picking:
            return self.picking.offer()
        if self._graveyard is not None:
            return self._graveyard_offer(self._graveyard)
        for seat in range(len(self.board.seats)):
            if not offer.held:
                offer.clicks.setdefault(whole(Zone.GRAVEYARD, seat), partial(self._browse, seat))
            if not self.driver.people and seat != self.driver.seat:
                sit = partial(self.driver.take_seat, seat)
                offer.clicks |= {whole(Zone.LAB, seat): sit, whole(Zone.HAND, seat): sit}
        return offer

    def lay_out(self, area: QRectF, offer: Offer) -> Scene:
        rounds = self.match.setup.ruleset[DOOMSDAY_ROUNDS]
        hand = self.picking.hand if self.picking else None
        layout = Layout(self.board, self.driver.seat, offer, rounds, hand)
        return layout.scene(area)

    def notice(self, entries: list[LogEntry]) -> None:
        driver, match = self.driver, self.match
        self.board = match.board(driver.viewer)
        self.held = self.picking = self._graveyard = None
        if not entries or any(entry.kind in ("turn", "over") for entry in entries):
            self.by_hand.working = False
        for entry in entries:
            if entry.kind == "manual" and entry.seat == driver.seat and driver.in_charge:
                self.by_hand.start(entry.card)
        self._show_tab(bool(entries))

    def announce(self, entries: list[LogEntry]) -> None:
        for flash in flashes(entries, self.felt.scene, self.board):
            self.felt.motion.flash(flash)

    def commands(self) -> list[Command]:
        def alone() -> bool:
            return self.in_play and self._is_solitaire

        def waiting() -> bool:
            return self.in_play and self._in_action_phase

        return [
            *super().commands(),
            Command("Pick the opening hand", self.pick_hand, "K", "Game", alone, divided=True),
            Command("Change the turn order", self.choices.next_order, "O", "Game", alone),
            Command("Manual tools", self.work_by_hand, "M", "Game", waiting),
        ]

    def hold(self, spot: Spot | None) -> None:
        self.held, self.hinted = spot, None
        self.refresh()

    def pick_hand(self) -> None:
        if not self.match.opening_hand(self.driver.seat):
            self.driver.redo()  # stepped back to before a Party seat's first turn
        self.notice([])
        self.picking = Picking(self)
        self.refresh(False)

    def stop_picking(self) -> None:
        self.picking = None
        self.refresh(False)

    def work_by_hand(self) -> None:
        if self.by_hand.working:
            self.stop_working()
        elif self._in_action_phase:
            self.notice([])
            self.by_hand.start(None)
            self._show_tab()
            self.hold(None)

    def stop_working(self) -> None:
        self.notice([])
        self.hold(None)

    @property
    def _in_action_phase(self) -> bool:
        prompt = self.board.prompt
        return self.driver.waiting and prompt is not None and prompt.asking == Asking.ACTION

    @property
    def _is_solitaire(self) -> bool:
        return bool(self.driver.people) and solitaire.lone_seat(self.match.setup) is not None

    def _describe_setup(self) -> None:
        alone, seat = self._is_solitaire, self.driver.seat
        self.choices.setVisible(alone)
        self.pick_button.setVisible(alone)
        self.tabs.setTabVisible(self.tabs.indexOf(self.tally), alone)
        self.tabs.setTabVisible(self.tabs.indexOf(self.by_hand), bool(self.driver.people))
        self.toolbar.new_hand.setText("New hand" if alone else "Deal again")
        if alone:
            self.choices.describe(self.match.setup, seat)
            self.tally.count(self.match.setup, seat, self.match.opening_hand(seat))
        else:
            self.tabs.setCurrentWidget(self.log)

    def _show_tab(self, moved: bool = False) -> None:
        self.by_hand.setEnabled(self.by_hand.working and self._in_action_phase)
        if self.by_hand.working:
            self.tabs.setCurrentWidget(self.by_hand)
        elif moved or self.tabs.currentWidget() is self.by_hand:
            self.tabs.setCurrentWidget(self.log)

    def _browse(self, seat: int | None) -> None:
        self._graveyard = seat
        self.refresh(False)

    def _graveyard_offer(self, seat: int) -> Offer:
        view = self.board.seats[seat]
        cards = view.graveyard[::-1]
        shown = map(Shown, hit_targets.each(Location(Zone.GRAVEYARD, seat), cards), cards)
        title = "The Graveyard" if seat == self.driver.seat else f"Graveyard of {view.name}"
        return browsing(Tray(title, list(shown)), partial(self._browse, None))


def _seats(match: Match, style: PilotStyle) -> set[int]:
    return {seat for seat, player in enumerate(match.setup.players) if player.style == style}


def _essence(setup: Setup) -> object:
    """What an edit of the deck can change about a game. Pictures and sets do not count."""
    cards: list[Card] = hit_targets.in_order(setup.players[0].deck)
    played = [(card.name, card.type, card.color, card.numbers, card.wording) for card in cards]
    return played, setup.mode, len(setup.players), setup.ruleset.changes
