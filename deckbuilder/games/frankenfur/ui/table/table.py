"""The Frankenfur! table: its setups, and its view."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from dataclasses import replace
from functools import partial
from itertools import takewhile
from typing import ClassVar

from PySide6.QtCore import QRectF

from deckbuilder.analysis.edits import as_played
from deckbuilder.cards.deck import Deck
from deckbuilder.engine.match import LogEntry, LogKind, new_seed
from deckbuilder.games.frankenfur.house_rules import DOOMSDAY_ROUNDS
from deckbuilder.games.frankenfur.match.board import Asking, Location, Zone
from deckbuilder.games.frankenfur.match.initial_state import deal
from deckbuilder.games.frankenfur.match.match import Match
from deckbuilder.games.frankenfur.match.setup import PilotStyle, Player, Setup
from deckbuilder.games.frankenfur.rules.state import Event
from deckbuilder.games.frankenfur.ui.table import hit_targets, notes, solitaire
from deckbuilder.games.frankenfur.ui.table.by_hand import ByHand
from deckbuilder.games.frankenfur.ui.table.expert import TableExpert
from deckbuilder.games.frankenfur.ui.table.flashes import flashes
from deckbuilder.games.frankenfur.ui.table.hit_targets import whole
from deckbuilder.games.frankenfur.ui.table.layout import Layout
from deckbuilder.games.frankenfur.ui.table.picking import Picking
from deckbuilder.games.frankenfur.ui.table.playing import Playing
from deckbuilder.ui.commands import Command
from deckbuilder.ui.screens.table.dealer import Dealer
from deckbuilder.ui.screens.table.new_game import Seating
from deckbuilder.ui.screens.table.offer import Offer, Shown, Tray
from deckbuilder.ui.screens.table.scene import Scene
from deckbuilder.ui.screens.table.table import Table
from deckbuilder.ui.screens.table.toolbar import tool
from deckbuilder.ui.workspace import Workspace


class FrankenfurDealer(Dealer[Match]):
    match_type = Match
    styles: ClassVar = {
        "A person": PilotStyle.PERSON,
        "Novice: easy to beat": PilotStyle.NOVICE,
        "Best score: plays well": PilotStyle.BEST_SCORE,
        "Expert: hard to beat": PilotStyle.EXPERT,
    }
    usual_pilot = 2

    def solitaire(self, deck: Deck) -> Setup:
        """Another deal of the same deck keeps the choices in the toolbar."""
        setup = solitaire.alone(deck, deal(deck, self.workspace.catalog), new_seed())
        if self.session.in_play and deck.id and deck.id == self.session.dealt.deck_id:
            last = self.session.match.setup
            if len(last.players) == len(setup.players):
                setup = replace(setup, second=last.second, rival_turn=last.rival_turn)
                setup = solitaire.in_seat(setup, self.session.seat)
        return setup

    def seated(self, seating: Seating) -> Setup:
        mode, seats, catalog = seating.mode, seating.seats, self.workspace.catalog
        players = tuple(
            Player(name, style, () if mode.pooled and seat else deal(deck, catalog))
            for seat, (name, style, deck) in enumerate(seats)
        )
        return Setup(players, seating.seed, mode.key, seats[0].deck.ruleset, seating.starter)

    def reseeded(self, seed: int) -> Setup:
        setup = self.session.match.setup
        if seed != setup.seed:  # a picked hand belongs to its deal
            players = tuple(replace(player, hand=()) for player in setup.players)
            setup = replace(setup, seed=seed, players=players)
        return setup

    def is_dealt_from(self, deck: Deck) -> bool:
        setup = self.session.match.setup
        now = solitaire.alone(deck, deal(deck, self.workspace.catalog), setup.seed)
        return _played_parts(now) == _played_parts(setup)


class FrankenfurTable(Table[Match]):
    dealer_type = FrankenfurDealer
    tools_type = ByHand
    flashes = staticmethod(flashes)
    hints = (
        ("P", "Play the card"),
        ("D", "Discard the Body Part to draw 3"),
        ("U", "Use an ability"),
    )
    bold_events = (Event.ALIVE, Event.OUT)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._roll = ""
        self.session.thinker = self._expert = TableExpert(workspace.jobs)
        self.tally = solitaire.SolitaireResults()
        self.choices = solitaire.SolitaireOptions(self.dealer.restart)
        self.pick_button = tool("Pick hand", "K", self.pick_hand, "Start from a hand that you pick")
        self.toolbar.options.addWidget(self.pick_button)
        self.toolbar.options.addWidget(self.choices)
        self.tabs.insertTab(1, self.tally, "Hands")
        self.dealer.began.connect(self._describe_setup)
        self.dealer.began.connect(self._wake_expert)
        self.dealer.reshuffled.connect(self._show_tally)

    def ask(self) -> Offer:
        return Playing(self.session, self.by_hand.toggle, self.show_overlay).offer()

    def lay_out(self, area: QRectF, offer: Offer) -> Scene:
        rounds = self.session.match.setup.ruleset[DOOMSDAY_ROUNDS]
        hand = self.overlay.hand if isinstance(self.overlay, Picking) else None
        return Layout(self.session.board, self.session.seat, offer, rounds, hand, self._roll).scene(
            area
        )

    def open_piles(self) -> dict[Hashable, Callable[[], Tray]]:
        seats = range(len(self.session.match.names))
        piles: dict[Hashable, Callable[[], Tray]] = {
            whole(Zone.GRAVEYARD, seat): partial(self._graveyard, seat) for seat in seats
        }
        for note, pile, tray in notes.pile_notes(self.session.board):
            piles |= {ref: tray for ref in (note, pile) if ref and tray}
        return piles

    def seat_refs(self, seat: int) -> Iterable[Hashable]:
        return whole(Zone.LAB, seat), whole(Zone.HAND, seat)

    def commands(self) -> list[Command]:
        alone = self._is_solitaire
        return [
            *super().commands(),
            Command("Pick the opening hand", self.pick_hand, "K", "Game", alone),
            Command("Change the turn order", self.choices.next_order, "O", "Game", alone),
        ]

    def pick_hand(self) -> None:
        session = self.session
        if not session.match.opening_hand(session.seat):
            session.redo()  # stepped back to before a Party seat's first turn
        if self.by_hand.working:
            self.by_hand.toggle()
        self.overlay = Picking(session, self.dealer.restart, partial(self.show_overlay, None))
        session.select(None)

    def _offer(self) -> Offer:
        offer, board = super()._offer(), self.session.board
        effects = partial(notes.effect_list, board, partial(self.show_overlay, None))
        for note in notes.effect_notes(board):
            offer.clicks[note] = partial(self.show_overlay, effects)
        return offer

    def _moved(self, entries: list[LogEntry]) -> None:
        turn = takewhile(lambda entry: entry.kind != LogKind.TURN, reversed(self.session.match.log))
        self._roll = next((entry.text for entry in turn if entry.event == Event.DIE), "")
        super()._moved(entries)
        self._show_what_was_seen(entries)

    def _show_what_was_seen(self, entries: list[LogEntry]) -> None:
        """Spread out the cards of a look that asks nothing, or they would only be in the log."""
        session = self.session
        if not session.waiting or session.board.prompt.asking != Asking.ACTION:
            return
        if any(entry.event == Event.LOOK and entry.seat == session.seat for entry in entries):
            looked_at = {entry.card for entry in entries if entry.event == Event.LOOK}
            for _, pile, tray in notes.pile_notes(session.board):
                if pile and tray and any(shown.card in looked_at for shown in tray().cards):
                    self.browse(tray)

    def _is_solitaire(self) -> bool:
        return bool(self.session.people) and solitaire.is_solitaire(self.session.match.setup)

    def _wake_expert(self) -> None:
        if self.session.match.experts:
            self._expert.get_ready()

    def _show_tally(self) -> None:
        if self._is_solitaire():
            self.tabs.setCurrentWidget(self.tally)

    def _describe_setup(self) -> None:
        alone, seat = self._is_solitaire(), self.session.seat
        self.choices.setVisible(alone)
        self.pick_button.setVisible(alone)
        self.tabs.setTabVisible(self.tabs.indexOf(self.tally), alone)
        self.toolbar.new_hand.setText("New hand" if alone else "Deal again")
        if alone:
            self.choices.describe(self.session.match.setup, seat)
            self.tally.count(self.session.match.setup, seat, self.session.match.opening_hand(seat))
        else:
            self.tabs.setCurrentWidget(self.log)

    def _graveyard(self, seat: int) -> Tray:
        view = self.session.board.seats[seat]
        cards = view.graveyard[::-1]
        shown = map(Shown, hit_targets.each(Location(Zone.GRAVEYARD, seat), cards), cards)
        title = "The Graveyard" if seat == self.session.seat else f"Graveyard of {view.name}"
        return Tray(title, list(shown))


def _played_parts(setup: Setup) -> object:
    """What an edit of the deck can change about a game. Pictures and sets do not count."""
    cards = Counter(map(as_played, setup.players[0].deck))
    return cards, setup.mode, len(setup.players), setup.ruleset.changes
