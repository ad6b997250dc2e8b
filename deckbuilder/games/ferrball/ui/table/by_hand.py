"""The manual tools, for card text that the engine does not run. Each use is a logged move."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from functools import partial
from typing import TYPE_CHECKING

from deckbuilder.cards.card import Card
from deckbuilder.games.ferrball.match.board import Action, Location, ManualMove, Move, Tool, Zone
from deckbuilder.games.ferrball.match.manual import MAX_AMOUNT, STATS
from deckbuilder.games.ferrball.ui.table import hit_targets
from deckbuilder.games.ferrball.ui.table.hit_targets import (
    DECK,
    DISCARDS,
    CardSpot,
    SeatSpot,
    SlotSpot,
)
from deckbuilder.ui.commands import Command
from deckbuilder.ui.screens.table.hand_tools import HandTools
from deckbuilder.ui.screens.table.offer import Act, Button, Offer, Shown, Target, Tray
from deckbuilder.ui.widgets.popups import pop_menu

if TYPE_CHECKING:
    from deckbuilder.games.ferrball.ui.table.table import FerrballTable

ADVICE = "Pick up a card to move it, click a slot to set it, or use the tools on the right."


class ByHand(HandTools):
    _table: FerrballTable

    def __init__(self, table: FerrballTable) -> None:
        tools: dict[str, Act] = {
            "Draw": partial(self._use, Tool.DRAW),
            "Roll dice": partial(self._use, Tool.ROLL),
            "Damage": partial(self._use, Tool.DAMAGE),
            "Heal": partial(self._use, Tool.HEAL),
            "Extra moves": partial(self._use, Tool.MOVES),
            **{f"{stat.title()} stat": partial(self._use, Tool.STAT, stat) for stat in STATS},
            "See hand": partial(self._look, Tool.LOOK),
            "Search deck": partial(self._look, Tool.SEARCH),
            "Shuffle": partial(self._use, Tool.SHUFFLE),
        }
        super().__init__(table, tools)
        self.pile: Location | None = None  # spread out, to take a card from
        self.amount.setRange(-MAX_AMOUNT, MAX_AMOUNT)
        self.amount.setValue(1)
        self.amount.setToolTip("How many. A negative number lowers a stat, or takes moves away.")

    def offer(self) -> Offer:
        table, board = self._table, self._table.board
        card = board.prompt.card if board.prompt else None
        text = f"Carry out {card.name} by hand: {card.text}" if card else ADVICE
        done = partial(table.make, Move(Action.DECLINE)) if card else table.work_by_hand
        offer = Offer(text, [Button("Done", done, "Space", True)], about=card, miss=self._miss)
        if isinstance(table.chosen, CardSpot):
            self._holding(offer, table.chosen)
            return offer
        loose = hit_targets.hand(board, table.driver.seat)
        for seat in range(len(board.seats)):
            loose += hit_targets.in_play(board, seat)[1:]
        if self.pile:
            spread = hit_targets.each(self.pile, self._cards(self.pile))
            title = f"The {self.pile.zone.value}"
            offer.tray = Tray(title, [Shown(spot, spot.card) for spot in spread])
            offer.buttons.insert(0, Button("Close", partial(self._open, None), "Esc"))
            loose += spread
        offer.grabs = {spot: partial(table.choose, spot) for spot in loose}
        offer.clicks[DISCARDS] = partial(self._open, DISCARDS)
        for slot in range(len(board.row)):
            offer.clicks[SlotSpot(slot)] = partial(self._offer_digits, slot)
        return offer

    def _holding(self, offer: Offer, held: CardSpot) -> None:
        table = self._table
        offer.held, offer.about = held, held.card
        offer.text = f"{held.card.name}: choose where it goes."
        offer.buttons = [Button("Put it down", partial(table.choose, None), "Esc")]
        places: dict[Hashable, tuple[Location, str]] = {
            DISCARDS: (DISCARDS, "Discard"),
            DECK: (DECK, "On top"),
        }
        for seat, view in enumerate(table.board.seats):
            there = Location(Zone.IN_PLAY, seat)
            places[SeatSpot(seat)] = Location(Zone.HAND, seat), "To hand"
            places[CardSpot(there, view.character)] = there, "Into play"
        for spot, (to, label) in places.items():
            move = ManualMove(Tool.MOVE, card=held.card, source=held.at, to=to)
            if to != held.at and not table.match.why_not(move):
                offer.targets[spot] = Target(partial(table.make, move), label)

    def _cards(self, pile: Location) -> Iterable[Card]:
        match = self._table.match
        if pile.zone == Zone.HAND:
            return match.board(pile.seat).seats[pile.seat].hand or ()
        return match.deck_cards() if pile == DECK else self._table.board.discards[::-1]

    def _use(self, tool: Tool, stat: str = "") -> bool:
        amount = 0 if tool in (Tool.LOOK, Tool.SEARCH, Tool.SHUFFLE) else self.amount.value()
        return self._table.make(ManualMove(tool, self.seat.currentIndex(), amount, stat))

    def _look(self, tool: Tool) -> None:
        if self._use(tool):
            self._open(Location(Zone.HAND, self.seat.currentIndex()) if tool == Tool.LOOK else DECK)

    def _open(self, pile: Location | None) -> None:
        self.pile = pile
        self._table.choose(None)

    def _miss(self, spot: Hashable) -> None:
        self._open(None)

    def _offer_digits(self, slot: int) -> None:
        table = self._table
        settings = [
            Command(
                f"Set to {digit}" if digit else "Clear",
                partial(table.make, ManualMove(Tool.SET, table.driver.seat, digit, slot=slot)),
            )
            for digit in range(10)
        ]
        piece = table.felt.scene.find(SlotSpot(slot))
        assert piece
        at = table.felt.mapToGlobal(piece.rect.bottomLeft().toPoint())
        pop_menu(table.felt, settings, table.workspace.guard, at)
