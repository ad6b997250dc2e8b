"""The By hand tools of Frankenfur!"""

from collections.abc import Hashable
from functools import partial

from deckbuilder.cards.card import Card
from deckbuilder.engine.match import LogEntry, LogKind
from deckbuilder.games.frankenfur.match.board import (
    Action,
    Asking,
    Location,
    ManualMove,
    Move,
    Tool,
    Zone,
)
from deckbuilder.games.frankenfur.match.card_text import reminders_of
from deckbuilder.games.frankenfur.match.match import Match
from deckbuilder.games.frankenfur.rules.state import Event
from deckbuilder.games.frankenfur.ui.table import hit_targets
from deckbuilder.games.frankenfur.ui.table.hit_targets import Ref, slot, whole
from deckbuilder.phrases import counted
from deckbuilder.ui.commands import Command
from deckbuilder.ui.screens.table.hand_tools import HandTools
from deckbuilder.ui.screens.table.offer import Act, Button, Offer, Shown, Target, Tray
from deckbuilder.ui.widgets.basics import column, label, scrolling
from deckbuilder.ui.widgets.popups import pop_menu

ADVICE = "Pick up any card to move it, or a Lab card to give it Counters or Sabotage it."


class ByHand(HandTools[Match]):
    def build(self) -> None:
        self.text = label(wrap=True)
        tools: dict[str, Act] = {
            "Draw": self._draw,
            "Look at top": lambda: self._look(self.amount.value()),
            "Search Deck": partial(self._look, 0),
            "Shuffle": self._shuffle,
            "Graveyard": lambda: self._open(Location(Zone.GRAVEYARD, self._seat)),
            "Extra action": self._offer_actions,
            "Roll a die": lambda: self._confirm(ManualMove(Tool.ROLL, self._seat)),
            "Flip a coin": lambda: self._confirm(ManualMove(Tool.FLIP, self._seat)),
        }
        self.lay_out(tools, scrolling(column(self.text, None, margin=3)))
        self.amount.setRange(1, 99)
        self.amount.setToolTip("How many cards to draw or look at")
        self._reminding = False
        self._looked_at: list[Card] | None = None  # of a Deck, only what was looked at

    def start(self, card: Card | None) -> None:
        card = card or (self._session.board.prompt.source if self._reminding else None)
        super().start(card)
        self.text.setText(f"{card.name}: {card.text}" if card and card.text else ADVICE)

    def allowed(self) -> bool:
        return self._session.board.prompt.asking in (Asking.ACTION, Asking.REMINDER)

    def follow(self, entries: list[LogEntry]) -> None:
        """A card opens the tools at each moment that it names, or if none, as it is played."""
        session, prompt = self._session, self._session.board.prompt
        reminds = session.waiting and prompt.asking == Asking.REMINDER
        by_hand = any(entry.kind == LogKind.TOOL for entry in entries)
        new_turn = any(entry.kind in (LogKind.TURN, LogKind.OVER) for entry in entries)
        if not entries or new_turn or (self._reminding and not by_hand):
            self.working = False
        self._reminding = reminds
        if reminds and not (self.working and by_hand):
            self.start(prompt.source)
        for entry in entries if session.in_charge and not reminds else ():
            own = entry.event == Event.MANUAL and entry.seat == session.seat
            if own and entry.card and not reminders_of(entry.card):
                self.start(entry.card)

    def offer(self) -> Offer:
        session, board = self._session, self._session.board
        held, card = session.selected, self.card
        go_on = partial(session.make, Move(Action.DECLINE))
        done = Button("Done", go_on if self._reminding else self.toggle, "Space", True)
        text = f"Carry out {card.name} by hand: {card.text}" if card and card.text else ADVICE
        offer = Offer(text, [done], held=held, about=card, miss=self._miss)
        loose = [*hit_targets.hand(board, session.seat), *hit_targets.energy(board)]
        loose += [slot(held.place) for seat in board.seats for held in seat.lab]
        if self.pile and not held:
            offer.tray = self._tray(self.pile)
            offer.buttons.insert(0, Button("Close", partial(self._open, None), "Esc"))
            loose += [shown.ref for shown in offer.tray.cards if isinstance(shown.ref, Ref)]
        offer.grabs = {ref: partial(session.select, ref) for ref in loose}
        if held:
            self._holding(offer, held)
        elif not self.pile:
            for seat in range(len(board.seats)):
                graveyard = whole(Zone.GRAVEYARD, seat)
                offer.clicks[graveyard] = partial(self._open, graveyard.at)
                if seat != session.seat:
                    offer.clicks[whole(Zone.HAND, seat)] = partial(self._look_at_hand, seat)
        return offer

    @property
    def _seat(self) -> int:
        return self.seat.currentIndex()

    def _holding(self, offer: Offer, held: Ref) -> None:
        session, board = self._session, self._session.board
        lab = {slot(card.place): card for seat in board.seats for card in seat.lab}
        card = held.card or lab[held].card
        offer.text, offer.about = f"{card.name}: choose where it goes.", card
        offer.buttons = [Button("Put it down", partial(session.select, None), "Esc")]

        def send(to: Location) -> partial[None]:
            return partial(self._move, card, held.at, to)

        owner = held.at.seat
        # The user's own places come first, for the keyboard starts on the first.
        for seat in sorted(range(len(board.seats)), key=lambda seat: seat != session.seat):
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
        for ref, other in lab.items():
            if ref.place != held.place:
                offer.targets[ref] = Target(send(Location(Zone.ENERGY, *other.place)), "Energy")
        if to_hand := offer.targets.get(whole(Zone.HAND, session.seat)):
            offer.clicks |= dict.fromkeys(hit_targets.hand(board, session.seat), to_hand.act)
        bottom = send(Location(Zone.DECK_BOTTOM, owner))
        offer.buttons.insert(0, Button("Under the Deck", bottom, "B"))
        if host := lab.get(held):
            add, take = (ManualMove(Tool.COUNTERS, owner, n, place=host.place) for n in (1, -1))
            tools = [("Counter", add, "+")]
            if host.counters:
                tools.append(("Counter off", take, "-"))
            if host.card.type not in hit_targets.PARTS:
                sabotage = ManualMove(Tool.SABOTAGE, owner, place=host.place)
                tools.append(("Unsabotage" if host.sabotaged else "Sabotage", sabotage, "S"))
            buttons = [
                Button(title, partial(self._mark, held, move), key) for title, move, key in tools
            ]
            offer.buttons = [*buttons, *offer.buttons]
            offer.keys["="] = lambda _: self._mark(held, add)

    def _tray(self, pile: Location) -> Tray:
        session = self._session
        view = session.board.seats[pile.seat]
        if pile.zone == Zone.DECK and self._looked_at is not None:
            cards = self._looked_at
            shown = map(Shown, hit_targets.each(pile, cards), cards)
            return Tray("From the top of the Deck, first to last", list(shown))
        if pile.zone == Zone.DECK:
            cards = list(session.match.top_cards(pile.seat, 0))
            part = f"A Party search sees only the top {counted(len(cards), 'card')} of the Deck"
            title = part if session.board.communal else "The Deck: shuffle it afterwards"
        elif pile.zone == Zone.HAND:
            title = f"Hand of {view.name}"
            cards = list(session.match.board(pile.seat).seats[pile.seat].hand or ())
        else:
            title, cards = "The Graveyard", list(view.graveyard)
        return Tray(title, hit_targets.stacked(pile, cards))

    def _miss(self, ref: Hashable) -> None:
        if self._session.selected or ref is not None:
            self._session.select(None)
        elif not self._reminding:
            self.toggle()

    def _mark(self, held: Ref, move: ManualMove) -> None:
        """The card stays in hand, for another Counter."""
        if self._session.make(move) and self.working:
            self._session.select(held)

    def _move(self, card: Card, source: Location, to: Location) -> None:
        move = ManualMove(Tool.MOVE, self._session.seat, card=card, source=source, to=to)
        if not self._session.make(move) or source != self.pile:
            return
        if self._looked_at is None:
            self.pile = None
        else:  # the rest of what was looked at stays in sight, in the Deck's order
            left = len(self._looked_at) if to == source else len(self._looked_at) - 1
            self._looked_at = list(self._session.match.top_cards(source.seat, left)) if left else []
            self.pile = source if left else None
        self._session.select(None)

    def _open(self, pile: Location | None, looked_at: list[Card] | None = None) -> None:
        self.pile, self._looked_at = pile, looked_at
        self._session.select(None)
        self._view.setFocus()

    def _draw(self) -> None:
        self.pile = None
        self._session.make(ManualMove(Tool.DRAW, self._seat, self.amount.value()))

    def _shuffle(self) -> None:
        self.pile = None
        self._confirm(ManualMove(Tool.SHUFFLE, self._seat))

    def _look(self, amount: int) -> None:
        session, seat = self._session, self._seat
        if session.make(ManualMove(Tool.LOOK, seat, amount)):
            cards = list(session.match.top_cards(seat, amount)) if amount else None
            self._open(Location(Zone.DECK, seat), cards)

    def _look_at_hand(self, seat: int) -> None:
        hand = Location(Zone.HAND, seat)
        if self._session.make(ManualMove(Tool.LOOK, seat, source=hand)):
            self._open(hand)

    def _offer_actions(self) -> None:
        session, seat = self._session, self._seat
        grants = [
            Command(action, partial(self._confirm, ManualMove(Tool.GRANT, seat, action=action)))
            for action in session.board.seats[seat].actions_left
        ]
        pop_menu(self.tools["Extra action"], grants, self._workspace.guard)
