"""Picking an opening hand from the deck's cards."""

from __future__ import annotations

from collections import Counter
from functools import partial
from typing import TYPE_CHECKING

from deckbuilder.cards.card import Card
from deckbuilder.games.frankenfur.match.board import Location, Zone
from deckbuilder.games.frankenfur.ui.table import hit_targets
from deckbuilder.games.frankenfur.ui.table.hit_targets import Spot
from deckbuilder.games.frankenfur.ui.table.solitaire import in_seat
from deckbuilder.phrases import counted
from deckbuilder.ui.screens.table.offer import Button, Offer, Shown, Tray

if TYPE_CHECKING:
    from deckbuilder.games.frankenfur.ui.table.table import FrankenfurTable


class Picking:
    def __init__(self, table: FrankenfurTable) -> None:
        self._table, self._seat = table, table.driver.seat
        setup = table.match.setup
        self._deck = Counter(hit_targets.in_order(setup.players[0].deck))
        self._most = len(table.match.opening_hand(self._seat))
        self._picked = list(setup.players[self._seat].hand)

    @property
    def hand(self) -> list[Spot]:
        return hit_targets.each(Location(Zone.HAND, self._seat), hit_targets.in_order(self._picked))

    def offer(self) -> Offer:
        left, room = self._deck - Counter(self._picked), self._most - len(self._picked)
        at = Location(Zone.DECK, self._seat)
        cards = [Shown(Spot(at, card), card, f"×{left[card]}") for card in self._deck]
        text = f"Click up to {counted(room, 'more card')}: chance deals the rest."
        offer = Offer(
            text if room else "The hand is full. Click a card in it to put that back.",
            [
                Button("Cancel", self._table.stop_picking, "Esc"),
                Button("Deal this hand", self._deal, "Space", True),
            ],
            tray=Tray("Pick your opening hand", cards),
        )
        for spot, card, _ in cards:
            if room and left[card]:
                offer.clicks[spot] = partial(self._take, card)
            else:
                offer.dimmed.add(spot)
        offer.clicks |= {spot: partial(self._put_back, spot) for spot in self.hand}
        return offer

    def _take(self, card: Card) -> None:
        self._picked.append(card)
        self._table.refresh()

    def _put_back(self, spot: Spot) -> None:
        assert spot.card
        self._picked.remove(spot.card)
        self._table.refresh()

    def _deal(self) -> None:
        self._table.restart(in_seat(self._table.match.setup, self._seat, tuple(self._picked)))
