"""The Ferrball's Mansion table: its setups, and its view."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import replace
from typing import ClassVar

from PySide6.QtCore import QRectF

from deckbuilder.analysis.edits import changed_cards
from deckbuilder.cards.card import Card
from deckbuilder.cards.deck import Deck
from deckbuilder.engine.match import new_seed
from deckbuilder.games.ferrball.description import CHARACTER
from deckbuilder.games.ferrball.match.initial_state import deal
from deckbuilder.games.ferrball.match.match import Match
from deckbuilder.games.ferrball.match.setup import PilotStyle, Player, Setup
from deckbuilder.games.ferrball.ui.table import hit_targets
from deckbuilder.games.ferrball.ui.table.by_hand import ByHand
from deckbuilder.games.ferrball.ui.table.flashes import flashes
from deckbuilder.games.ferrball.ui.table.hit_targets import DISCARDS, SeatRef
from deckbuilder.games.ferrball.ui.table.layout import Layout
from deckbuilder.games.ferrball.ui.table.playing import Playing
from deckbuilder.ui.screens.table.dealer import Dealer
from deckbuilder.ui.screens.table.new_game import Seating
from deckbuilder.ui.screens.table.offer import Offer, Shown, Tray
from deckbuilder.ui.screens.table.scene import Scene
from deckbuilder.ui.screens.table.table import Table
from deckbuilder.ui.screens.table.widgets import narrow_choice
from deckbuilder.ui.workspace import Workspace


class FerrballDealer(Dealer[Match]):
    match_type = Match
    styles: ClassVar = {"A person": PilotStyle.PERSON, "A pilot": PilotStyle.PILOT}

    def solitaire(self, deck: Deck) -> Setup:
        cards = deal(deck, self.workspace.catalog)
        return Setup((Player("You"),), cards, new_seed(), deck.ruleset)

    def seated(self, seating: Seating) -> Setup:
        deck = seating.seats[0].deck
        players = tuple(Player(seat.name, seat.style) for seat in seating.seats)
        cards = deal(deck, self.workspace.catalog)
        return Setup(players, cards, seating.seed, deck.ruleset, seating.starter)

    def is_dealt_from(self, deck: Deck) -> bool:
        setup = self.session.match.setup
        changed = changed_cards(setup.deck, deal(deck, self.workspace.catalog))
        return not changed and deck.ruleset.changes == setup.ruleset.changes


class FerrballTable(Table[Match]):
    dealer_type = FerrballDealer
    tools_type = ByHand
    flashes = staticmethod(flashes)
    hints = (("D", "Draw a card"), ("A", "Attack: see the odds, then the next opponent's"))

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.character = narrow_choice("Your character", 13)
        self.character.setToolTip("Start this deal again as that character.")
        self.character.activated.connect(self._play_as)
        self.toolbar.options.addWidget(self.character)
        self.dealer.began.connect(self._offer_characters)

    def ask(self) -> Offer:
        return Playing(self.session).offer()

    def lay_out(self, area: QRectF, offer: Offer) -> Scene:
        return Layout(self.session.match, self.session.board, self.session.seat, offer).scene(area)

    def open_piles(self) -> dict[Hashable, Callable[[], Tray]]:
        return {DISCARDS: self._discards}

    def seat_refs(self, seat: int) -> Iterable[Hashable]:
        return [SeatRef(seat)]

    def _discards(self) -> Tray:
        refs = hit_targets.each(DISCARDS, reversed(self.session.board.discards))
        return Tray("The discards", [Shown(ref, ref.card) for ref in refs])

    @property
    def _characters(self) -> list[Card | None]:
        return [None, *(card for card in self.session.match.cards if card.type == CHARACTER.name)]

    def _offer_characters(self) -> None:
        characters = self._characters
        chosen = self.session.match.setup.players[self.session.seat].character
        self.character.setVisible(len(self.session.people) == 1)
        self.character.clear()
        self.character.addItems([card.name if card else "Any character" for card in characters])
        self.character.setCurrentIndex(characters.index(chosen))

    def _play_as(self, index: int) -> None:
        setup, seat = self.session.match.setup, self.session.seat
        players = list(setup.players)
        players[seat] = replace(players[seat], character=self._characters[index])
        self.dealer.restart(replace(setup, players=tuple(players)))
