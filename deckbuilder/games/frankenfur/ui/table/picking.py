"""Picking an opening hand from the deck's cards."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from deckbuilder.cards.card import Card
from deckbuilder.games.frankenfur.match.board import Location, Zone
from deckbuilder.games.frankenfur.match.match import Match
from deckbuilder.games.frankenfur.match.setup import Setup
from deckbuilder.games.frankenfur.ui.table import hit_targets
from deckbuilder.games.frankenfur.ui.table.hit_targets import Ref
from deckbuilder.games.frankenfur.ui.table.solitaire import in_seat
from deckbuilder.phrases import counted
from deckbuilder.ui.screens.table.offer import Act, Button, Offer, Shown, Tray
from deckbuilder.ui.screens.table.session import TableSession


class Picking:
    def __init__(
        self, session: TableSession[Match], restart: Callable[[Setup], object], cancel: Act
    ) -> None:
        self._session, self._seat = session, session.seat
        self._restart, self._cancel = restart, cancel
        setup = session.match.setup
        self._deck = Counter(hit_targets.in_order(setup.players[0].deck))
        self._most = len(session.match.opening_hand(self._seat))
        self._picked = list(setup.players[self._seat].hand)

    @property
    def hand(self) -> list[Ref]:
        return hit_targets.each(Location(Zone.HAND, self._seat), hit_targets.in_order(self._picked))

    def __call__(self) -> Offer:
        left, room = self._deck - Counter(self._picked), self._most - len(self._picked)
        at = Location(Zone.DECK, self._seat)
        cards = [Shown(Ref(at, card), card, f"×{left[card]}") for card in self._deck]
        text = f"Click up to {counted(room, 'more card')}: chance deals the rest."
        offer = Offer(
            text if room else "The hand is full. Click a card in it to put that back.",
            [
                Button("Cancel", self._cancel, "Esc"),
                Button("Deal this hand", self._deal, "Space", True),
            ],
            tray=Tray("Pick your opening hand", cards),
        )
        for ref, card, _ in cards:
            if room and left[card]:
                offer.clicks[ref] = partial(self._take, card)
            else:
                offer.dimmed.add(ref)
        offer.clicks |= {ref: partial(self._put_back, ref) for ref in self.hand}
        return offer

    def _take(self, card: Card) -> None:
        self._picked.append(card)
        self._session.select(None)

    def _put_back(self, ref: Ref) -> None:
        assert ref.card
        self._picked.remove(ref.card)
        self._session.select(None)

    def _deal(self) -> None:
        self._restart(in_seat(self._session.match.setup, self._seat, tuple(self._picked)))
