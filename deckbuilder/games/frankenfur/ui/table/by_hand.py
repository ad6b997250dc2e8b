"""The manual tools, for card text that the engine does not run. Each use is a logged move."""

from __future__ import annotations

from collections.abc import Hashable
from functools import partial
from typing import TYPE_CHECKING

from deckbuilder.cards.card import Card
from deckbuilder.games.frankenfur.match.board import Location, ManualMove, Tool, Zone
from deckbuilder.games.frankenfur.ui.table import hit_targets
from deckbuilder.games.frankenfur.ui.table.hit_targets import Spot, slot, whole
from deckbuilder.phrases import counted
from deckbuilder.ui.commands import Command
from deckbuilder.ui.screens.table.hand_tools import HandTools
from deckbuilder.ui.screens.table.offer import Act, Button, Offer, Shown, Target, Tray
from deckbuilder.ui.widgets.basics import column, label, scrolling
from deckbuilder.ui.widgets.popups import pop_menu

if TYPE_CHECKING:
    from deckbuilder.games.frankenfur.ui.table.table import FrankenfurTable

ADVICE = "Pick up any card to move it, or a Lab card to give it Counters or Sabotage it."


class ByHand(HandTools):
    _table: FrankenfurTable

    def __init__(self, table: FrankenfurTable) -> None:
        text = label(wrap=True)
        tools: dict[str, Act] = {
            "Draw": self._draw,
            "Look at top": lambda: self._look(self.amount.value()),
            "Search Deck": partial(self._look, 0),
            "Shuffle": self._shuffle,
            "Graveyard": lambda: self._open(Location(Zone.GRAVEYARD, self._seat)),
            "Extra action": self._offer_actions,
        }
        super().__init__(table, tools, scrolling(column(text, None, margin=3)))
        self.text = text
        self.amount.setRange(1, 99)
        self.amount.setToolTip("How many cards to draw or look at")
        self.card: Card | None = None  # whose text is being carried out
        self._pile: Location | None = None  # spread out, to take cards from
        self._looked_at: list[Card] | None = None  # of a Deck, only what was looked at

    def start(self, card: Card | None) -> None:
        self.take_up()
        self.card, self._pile = card, None
        self.text.setText(f"{card.name}: {card.text}" if card and card.text else ADVICE)

    def offer(self) -> Offer:
        table, board = self._table, self._table.board
        held, card = table.held, self.card
        done = Button("Done", table.stop_working, "Space", True)
        text = f"Carry out {card.name} by hand: {card.text}" if card and card.text else ADVICE
        offer = Offer(text, [done], held=held, about=card, miss=self._miss)
        loose = [*hit_targets.hand(board, table.driver.seat), *hit_targets.energy(board)]
        loose += [slot(held.place) for seat in board.seats for held in seat.lab]
        if self._pile and not held:
            offer.tray = self._tray(self._pile)
            offer.buttons.insert(0, Button("Close", partial(self._open, None), "Esc"))
            loose += [shown.spot for shown in offer.tray.cards if isinstance(shown.spot, Spot)]
        offer.grabs = {spot: partial(table.hold, spot) for spot in loose}
        if held:
            self._holding(offer, held)
        elif not self._pile:
            for seat in range(len(board.seats)):
                graveyard = whole(Zone.GRAVEYARD, seat)
                offer.clicks[graveyard] = partial(self._open, graveyard.at)
                if seat != table.driver.seat:
                    offer.clicks[whole(Zone.HAND, seat)] = partial(self._look_at_hand, seat)
        return offer

    @property
    def _seat(self) -> int:
        return self.seat.currentIndex()

    def _holding(self, offer: Offer, held: Spot) -> None:
        table, board = self._table, self._table.board
        lab = {slot(card.place): card for seat in board.seats for card in seat.lab}
        card = held.card or lab[held].card
        offer.text, offer.about = f"{card.name}: choose where it goes.", card
        offer.buttons = [Button("Put it down", partial(table.hold, None), "Esc")]

        def send(to: Location) -> partial[None]:
            return partial(self._move, card, held.at, to)

        owner = held.at.seat
        # The user's own places come first, for the keyboard starts on the first.
        for seat in sorted(range(len(board.seats)), key=lambda seat: seat != table.driver.seat):
            for zone, words in (
                (Zone.HAND, "Hand"),
                (Zone.DECK, "Top"),
                (Zone.GRAVEYARD, "Discard"),
            ):
                if held.at != Location(zone, seat) or zone == Zone.DECK:
                    offer.targets[whole(zone, seat)] = Target(send(Location(zone, seat)), words)
            landing = hit_targets.landing(board, seat, card)
            if landing.place and landing not in lab and held.at[:2] != (Zone.LAB, seat):
                offer.targets[landing] = Target(send(Location(Zone.LAB, seat)), "Lab")
        for spot, other in lab.items():
            if spot.place != held.place:
                offer.targets[spot] = Target(send(Location(Zone.ENERGY, *other.place)), "Energy")
        if to_hand := offer.targets.get(whole(Zone.HAND, table.driver.seat)):
            offer.clicks |= dict.fromkeys(hit_targets.hand(board, table.driver.seat), to_hand.act)
        bottom = send(Location(Zone.DECK_BOTTOM, owner))
        offer.buttons.insert(0, Button("Under the Deck", bottom, "B"))
        if host := lab.get(held):
            add, take = (ManualMove(Tool.COUNTERS, owner, n, place=host.place) for n in (1, -1))
            tools = [("Counter", add, "+")]
            tools += [("Counter off", take, "-")] * bool(host.counters)
            if host.card.type not in hit_targets.PARTS:
                sabotage = ManualMove(Tool.SABOTAGE, owner, place=host.place)
                tools.append(("Unsabotage" if host.sabotaged else "Sabotage", sabotage, "S"))
            buttons = [
                Button(title, partial(self._mark, held, move), key) for title, move, key in tools
            ]
            offer.buttons = [*buttons, *offer.buttons]
            offer.keys["="] = lambda _: self._mark(held, add)

    def _tray(self, pile: Location) -> Tray:
        table = self._table
        view = table.board.seats[pile.seat]
        if pile.zone == Zone.DECK and self._looked_at is not None:
            cards = self._looked_at
            shown = map(Shown, hit_targets.each(pile, cards), cards)
            return Tray("From the top of the Deck, first to last", list(shown))
        if pile.zone == Zone.DECK:
            cards = list(table.match.top_cards(pile.seat, 0))
            part = f"A Party search sees only the top {counted(len(cards), 'card')} of the Deck"
            title = part if table.board.communal else "The Deck: shuffle it afterwards"
        elif pile.zone == Zone.HAND:
            title = f"Hand of {view.name}"
            cards = list(table.match.board(pile.seat).seats[pile.seat].hand or ())
        else:
            title, cards = "The Graveyard", list(view.graveyard)
        return Tray(title, hit_targets.stacked(pile, cards))

    def _miss(self, spot: Hashable) -> None:
        if self._table.held or spot is not None:
            self._table.hold(None)
        else:
            self._table.stop_working()

    def _mark(self, held: Spot, move: ManualMove) -> None:
        """The card stays in hand, for another Counter."""
        if self._table.make(move) and self.working:
            self._table.hold(held)

    def _move(self, card: Card, source: Location, to: Location) -> None:
        move = ManualMove(Tool.MOVE, self._table.driver.seat, card=card, source=source, to=to)
        if not self._table.make(move) or source != self._pile:
            return
        if self._looked_at is None:
            self._pile = None
        else:  # the rest of what was looked at stays in sight, in the Deck's order
            left = len(self._looked_at) - (to != source)
            self._looked_at = list(self._table.match.top_cards(source.seat, left)) if left else []
            self._pile = source if left else None
        self._table.refresh()

    def _open(self, pile: Location | None, looked_at: list[Card] | None = None) -> None:
        self._pile, self._looked_at = pile, looked_at
        self._table.hold(None)
        self._table.felt.setFocus()

    def _draw(self) -> None:
        self._pile = None
        self._table.make(ManualMove(Tool.DRAW, self._seat, self.amount.value()))

    def _shuffle(self) -> None:
        self._pile = None
        self._confirm(ManualMove(Tool.SHUFFLE, self._seat))

    def _confirm(self, move: ManualMove) -> None:
        """For a tool that moves no card: the log that tells of it is behind this tab."""
        if self._table.make(move):
            self._table.workspace.say(self._table.match.latest[0].text)

    def _look(self, amount: int) -> None:
        table, seat = self._table, self._seat
        if table.make(ManualMove(Tool.LOOK, seat, amount)):
            cards = list(table.match.top_cards(seat, amount)) if amount else None
            self._open(Location(Zone.DECK, seat), cards)

    def _look_at_hand(self, seat: int) -> None:
        hand = Location(Zone.HAND, seat)
        if self._table.make(ManualMove(Tool.LOOK, seat, source=hand)):
            self._open(hand)

    def _offer_actions(self) -> None:
        table, seat = self._table, self._seat
        grants = [
            Command(action, partial(self._confirm, ManualMove(Tool.GRANT, seat, action=action)))
            for action in table.board.seats[seat].actions_left
        ]
        pop_menu(self.tools["Extra action"], grants, table.workspace.guard)
