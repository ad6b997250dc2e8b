"""The By hand tools of Ferrball's Mansion."""

from collections.abc import Hashable, Iterable
from functools import partial

from deckbuilder.cards.card import Card
from deckbuilder.engine.match import LogEntry, LogKind
from deckbuilder.games.ferrball.match.board import Action, Location, ManualMove, Move, Tool, Zone
from deckbuilder.games.ferrball.match.manual import MAX_AMOUNT, STATS
from deckbuilder.games.ferrball.match.match import Match
from deckbuilder.games.ferrball.rules.state import Ask
from deckbuilder.games.ferrball.ui.table import hit_targets
from deckbuilder.games.ferrball.ui.table.hit_targets import (
    DECK,
    DISCARDS,
    CardRef,
    SeatRef,
    SlotRef,
)
from deckbuilder.ui.commands import Command
from deckbuilder.ui.screens.table.hand_tools import HandTools
from deckbuilder.ui.screens.table.offer import Act, Button, Offer, Shown, Target, Tray
from deckbuilder.ui.widgets.popups import pop_menu

ADVICE = "Pick up a card to move it, click a slot to set it, or use the tools on the right."


class ByHand(HandTools[Match]):
    def build(self) -> None:
        tools: dict[str, Act] = {
            "Draw": partial(self._use, Tool.DRAW),
            "Roll dice": partial(self._use, Tool.ROLL),
            "Flip a coin": lambda: self._confirm(ManualMove(Tool.FLIP, self.seat.currentIndex())),
            "Damage": partial(self._use, Tool.DAMAGE),
            "Heal": partial(self._use, Tool.HEAL),
            "Extra moves": partial(self._use, Tool.MOVES),
            **{f"{stat.title()} stat": partial(self._use, Tool.STAT, stat) for stat in STATS},
            "See hand": partial(self._look, Tool.LOOK),
            "Search deck": partial(self._look, Tool.SEARCH),
            "Shuffle": partial(self._use, Tool.SHUFFLE),
        }
        self.lay_out(tools)
        self.amount.setRange(-MAX_AMOUNT, MAX_AMOUNT)
        self.amount.setValue(1)
        self.amount.setToolTip("How many. A negative number lowers a stat, or takes moves away.")

    def allowed(self) -> bool:
        return self._session.board.prompt.asking in (Ask.MOVE, Ask.BY_HAND)

    def follow(self, entries: list[LogEntry]) -> None:
        self.pile = None
        kinds = [entry.kind for entry in entries]
        if self._session.waiting and self._session.board.prompt.asking == Ask.BY_HAND:
            if not self.working:
                self.start(None)
        elif kinds[:1] != [LogKind.TOOL] or LogKind.TURN in kinds:
            self.working = False

    def toggle(self) -> None:
        """A card that is being played by hand keeps the tools open until it is Done."""
        if not (self.active and self._session.board.prompt.asking == Ask.BY_HAND):
            super().toggle()

    def offer(self) -> Offer:
        session, board = self._session, self._session.board
        card = board.prompt.card if board.prompt else None
        text = f"Carry out {card.name} by hand: {card.text}" if card else ADVICE
        done = partial(session.make, Move(Action.DECLINE)) if card else self.toggle
        offer = Offer(text, [Button("Done", done, "Space", True)], about=card, miss=self._miss)
        if isinstance(session.selected, CardRef):
            self._holding(offer, session.selected)
            return offer
        loose = hit_targets.hand(board, session.seat)
        for seat in range(len(board.seats)):
            loose += hit_targets.in_play(board, seat)[1:]
        if self.pile:
            spread = hit_targets.each(self.pile, self._cards(self.pile))
            title = f"The {self.pile.zone.value}"
            offer.tray = Tray(title, [Shown(ref, ref.card) for ref in spread])
            offer.buttons.insert(0, Button("Close", partial(self._open, None), "Esc"))
            loose += spread
        offer.grabs = {ref: partial(session.select, ref) for ref in loose}
        offer.clicks[DISCARDS] = partial(self._open, DISCARDS)
        for slot in range(len(board.row)):
            offer.clicks[SlotRef(slot)] = partial(self._offer_digits, slot)
        return offer

    def _holding(self, offer: Offer, held: CardRef) -> None:
        session = self._session
        offer.held, offer.about = held, held.card
        offer.text = f"{held.card.name}: choose where it goes."
        offer.buttons = [Button("Put it down", partial(session.select, None), "Esc")]
        places: dict[Hashable, tuple[Location, str]] = {
            DISCARDS: (DISCARDS, "Discard"),
            DECK: (DECK, "On top"),
        }
        for seat, view in enumerate(session.board.seats):
            there = Location(Zone.IN_PLAY, seat)
            places[SeatRef(seat)] = Location(Zone.HAND, seat), "To hand"
            places[CardRef(there, view.character)] = there, "Into play"
        for ref, (to, label) in places.items():
            move = ManualMove(Tool.MOVE, card=held.card, source=held.at, to=to)
            if to != held.at and not session.match.why_not(move):
                offer.targets[ref] = Target(partial(session.make, move), label)

    def _cards(self, pile: Location) -> Iterable[Card]:
        match = self._session.match
        if pile.zone == Zone.HAND:
            return match.board(pile.seat).seats[pile.seat].hand or ()
        return match.deck_cards() if pile == DECK else reversed(self._session.board.discards)

    def _use(self, tool: Tool, stat: str = "") -> bool:
        amount = 0 if tool in (Tool.LOOK, Tool.SEARCH, Tool.SHUFFLE) else self.amount.value()
        return self._session.make(ManualMove(tool, self.seat.currentIndex(), amount, stat))

    def _look(self, tool: Tool) -> None:
        if self._use(tool):
            self._open(Location(Zone.HAND, self.seat.currentIndex()) if tool == Tool.LOOK else DECK)

    def _open(self, pile: Location | None) -> None:
        self.pile = pile
        self._session.select(None)

    def _miss(self, ref: Hashable) -> None:
        self._open(None)

    def _offer_digits(self, slot: int) -> None:
        session = self._session
        settings = [
            Command(
                f"Set to {digit}" if digit else "Clear",
                partial(session.make, ManualMove(Tool.SET, session.seat, digit, slot=slot)),
            )
            for digit in range(10)
        ]
        piece = self._view.scene.find(SlotRef(slot))
        assert piece
        at = self._view.mapToGlobal(piece.rect.bottomLeft().toPoint())
        pop_menu(self._view, settings, self._workspace.guard, at)
