"""Turns the engine's legal moves into things to click. No rule is decided here."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from deckbuilder.games.frankenfur.match.board import (
    Action,
    Asking,
    Board,
    Location,
    Move,
    Prompt,
    Zone,
)
from deckbuilder.games.frankenfur.match.match import Match
from deckbuilder.games.frankenfur.ui.table import hit_targets
from deckbuilder.games.frankenfur.ui.table.hit_targets import Ref, UseButton, slot, whole
from deckbuilder.ui.screens.table.offer import Act, Button, Offer, Row, Target, Tray
from deckbuilder.ui.screens.table.session import TableSession

LABELS = {
    Action.PLAY: "Play",
    Action.ENERGIZE: "Energize",
    Action.SCRAP: "Draw 3",
    Action.CANNON: "Cannon",
}
FROM_A_CARD = (Action.PLAY, Action.ENERGIZE, Action.SCRAP, Action.USE)
KEYS = "123456789"

Overlay = Callable[[], Offer] | None


class Playing:
    """One decision of the person to move."""

    def __init__(
        self, session: TableSession[Match], open_tools: Act, show: Callable[[Overlay], object]
    ) -> None:
        self._show = show
        self._session, self._open_tools, self._seat = session, open_tools, session.seat
        self._board: Board = session.board
        self._moves = session.match.legal_moves()
        self._hand = hit_targets.hand(self._board, self._seat)
        self._uses = [move for move in self._moves if move.action == Action.USE]
        self._loose = self._loose_cards()

    def _loose_cards(self) -> dict[Ref, list[Move]]:
        """The hand, and what can be used from the Deck's top or the Graveyard, with their moves."""
        loose: dict[Ref, list[Move]] = {ref: [] for ref in self._hand}
        for move in self._moves:
            if move.action in FROM_A_CARD and not (move.action == Action.USE and move.place):
                zone = self._session.match.source(move)
                if zone != Zone.HAND:
                    loose.setdefault(Ref(Location(zone, self._seat), move.card), []).append(move)
                # A copy in the hand answers too, though the rules take the other.
                for ref in self._hand:
                    if ref.card == move.card and (zone == Zone.HAND or move.action != Action.USE):
                        loose[ref].append(move)
        return loose

    def offer(self) -> Offer:
        prompt = self._board.prompt
        assert prompt
        offer = self._actions() if prompt.asking == Asking.ACTION else self._question(prompt)
        offer.about = prompt.played or prompt.source or self._board.playing
        offer.about_first = prompt.played is not None
        if prompt.target:
            offer.marked.add(slot(prompt.target))
        if (hinted := self._session.hinted) is not None:
            offer.marked.update(self._refs(hinted)[:1])
            if hinted.action != Action.CHOOSE:
                offer.marked.update([ref for ref, own in self._loose.items() if hinted in own][:1])
        return offer

    def _actions(self) -> Offer:
        session, held = self._session, self._session.selected
        end = Button(
            "End turn", partial(session.make, Move(Action.END_TURN)), "Space", held is None
        )
        offer = Offer("", [end], held=held, miss=self._miss)
        offer.grabs = {ref: partial(session.select, ref) for ref in self._loose}
        offer.keys = {"P": partial(self._use, Action.PLAY), "D": partial(self._use, Action.SCRAP)}
        offer.dimmed = {ref for ref, moves in self._loose.items() if not moves}
        aims = [move for move in self._moves if move.action == Action.CANNON]
        # Discarding comes last, so that it is never where the keyboard starts.
        for move in sorted(self._loose.get(held, aims), key=lambda m: m.action == Action.SCRAP):
            if move.action in LABELS:
                tone = "error" if move.action == Action.CANNON else "good"
                target = Target(partial(session.make, move), LABELS[move.action], tone)
                offer.targets[self._refs(move)[0]] = target
        if held and held.card:
            self._holding(offer, held)
            return offer
        offer.text = self._advice(bool(aims))
        offer.buttons.insert(0, Button("By hand", self._open_tools, "M"))
        self._offer_abilities(offer)
        return offer

    def _advice(self, can_fire: bool) -> str:
        if self._board.phase == "Cannon":
            again = "Click a lit Assistant to fire the Cannon again, or end the turn."
            return (
                again if can_fire else "The Cannon could fire again, but you cannot load or aim it."
            )
        useful = any(self._loose.values())
        text = (
            "Click or drag a card to use it." if useful else "No card in your hand can be used now."
        )
        if not can_fire:
            return text
        last = self._board.seats[self._seat].shots_left == 1
        ends = "which ends your turn" if last else "which ends your other actions"
        return f"{text} Click a lit Assistant to fire the Cannon, {ends}."

    def _offer_abilities(self, offer: Offer) -> None:
        if self._uses:
            offer.buttons.insert(0, Button("Abilities", partial(self._list, self._uses), "U"))
        for place in {move.place for move in self._uses if move.place}:
            own = [move for move in self._uses if move.place == place]
            offer.clicks[UseButton(slot(place))] = partial(self._use_one_of, own)
            offer.clicks[slot(place)] = partial(self._list, own)
        for ref in self._loose:
            if own := self._abilities_of(ref):
                offer.clicks[UseButton(ref)] = partial(self._use_one_of, own)

    def _abilities_of(self, ref: Ref) -> list[Move]:
        return [move for move in self._loose.get(ref, ()) if move.action == Action.USE]

    def _use_one_of(self, moves: list[Move]) -> None:
        if len(moves) == 1:
            self._session.make(moves[0])
        else:
            self._list(moves)

    def _list(self, moves: list[Move]) -> None:
        self._show(partial(self._ability_list, moves))

    def _ability_list(self, moves: list[Move]) -> Offer:
        close, texts = partial(self._show, None), self._session.match.abilities()
        offer = Offer("Choose an ability to use.", [Button("Cancel", close, "Esc")])
        offer.miss = lambda _: close()
        for number, move in enumerate(moves):
            assert move.card
            row = Row(move, f"{move.card.name}: {texts[move]}", move.card, KEYS[number:][:1])
            offer.add_choice(row, partial(self._close_and_make, move))
        return offer

    def _close_and_make(self, move: Move) -> None:
        self._show(None)
        self._session.make(move)

    def _holding(self, offer: Offer, held: Ref) -> None:
        assert held.card
        session = self._session
        play, scrap = Move(Action.PLAY, held.card), Move(Action.SCRAP, held.card)
        offer.buttons = [
            Button("Put it down", partial(session.select, None), "Esc"),
            *offer.buttons,
        ]
        moves, abilities = self._loose[held], self._abilities_of(held)
        if abilities:
            use = partial(self._use_one_of, abilities)
            offer.buttons.insert(0, Button("Use its ability", use, "U", play not in moves))
        if scrap in moves:
            offer.buttons.insert(0, Button("Discard to draw 3", partial(session.make, scrap), "D"))
        if play in moves:
            offer.buttons.insert(0, Button("Play", partial(session.make, play), "P", True))
        only_use = abilities and play not in moves
        offer.clicks[held] = use if only_use else partial(self._use, Action.PLAY, held)
        if offer.targets:
            offer.text = f"{held.card.name}: choose a lit place."
        elif abilities:
            offer.text = f"{held.card.name}: {session.match.abilities()[abilities[0]]}"
        else:
            offer.text, offer.tone = session.match.why_not(play) or "", "warning"

    def _use(self, action: Action, ref: Hashable) -> None:
        ref = self._session.selected or ref
        if isinstance(ref, Ref) and ref in self._loose:
            self._session.make(Move(action, ref.card))

    def _miss(self, ref: Hashable) -> None:
        """Try what the user must have meant, so that the engine says which rule forbids it."""
        session, held = self._session, self._session.selected
        filled = {slot(card.place) for seat in self._board.seats for card in seat.lab}
        if not isinstance(ref, Ref):
            session.select(None)
        elif held is None and ref in filled and ref.at.seat != self._seat:
            session.make(Move(Action.CANNON, place=ref.place))
        elif held is None and ref in filled:
            for move in [m for m in session.match.abilities() if m.place == ref.place][:1]:
                session.make(move)
        elif held and ref in filled:
            session.make(Move(Action.ENERGIZE, held.card, ref.place))
        elif held and ref.at[:2] == (Zone.LAB, self._seat):
            session.make(Move(Action.PLAY, held.card))
        elif held and ref == whole(Zone.GRAVEYARD, self._seat):
            session.make(Move(Action.SCRAP, held.card))
        else:
            session.select(None)

    def _question(self, prompt: Prompt) -> Offer:
        session = self._session
        offer = Offer(prompt.text, miss=self._wrong_answer)
        if prompt.asking == Asking.SHOWN_CARD or prompt.shown:
            cards = hit_targets.stacked(self._shown, prompt.shown)
            choices = {move.card for move in self._moves}
            cards.sort(key=lambda shown: shown.card not in choices)  # onto the first page
            offer.tray = Tray(prompt.source.name if prompt.source else "Choose a card", cards)
        for move in self._moves:
            act = partial(session.make, move)
            if move.action == Action.DECLINE:
                only = len(self._moves) == 1
                offer.buttons.append(Button(prompt.decline or "No", act, "Space", only))
            elif move.number is not None:
                self._add_option(offer, prompt, move, act)
            elif prompt.asking == Asking.YES:
                offer.buttons.insert(0, Button("Yes", act, "Enter", True))
            else:
                label = "Counter" if prompt.asking == Asking.ENERGY and not move.card else ""
                if move.seat is not None:
                    label = self._board.seats[move.seat].name
                    offer.buttons.append(Button(label, act))
                offer.targets |= dict.fromkeys(self._refs(move), Target(act, label))
        listed = (
            [*self._hand, *(shown.ref for shown in offer.tray.cards)] if offer.tray else self._hand
        )
        if prompt.asking in (Asking.HAND_CARD, Asking.SHOWN_CARD):
            # The number keys follow the order of the targets.
            offer.targets = {ref: offer.targets[ref] for ref in listed if ref in offer.targets}
            offer.dimmed = {ref for ref in listed if ref not in offer.targets}
        if prompt.asking == Asking.HAND_CARD and (aimed := self._aimed()) is not None:
            offer.buttons.append(Button("Call it off", partial(session.seek, aimed), "Esc"))
        return offer

    def _add_option(self, offer: Offer, prompt: Prompt, move: Move, act: Act) -> None:
        text = prompt.options[move.number or 0]
        if text.isdigit():  # a number that is named is its own key
            offer.add_choice(Row(move, text, prompt.source), act)
            offer.keys[text] = lambda _: act()
        else:
            offer.add_choice(Row(move, text, prompt.source, KEYS[len(offer.rows) :][:1]), act)

    def _aimed(self) -> int | None:
        """The move that aimed the Cannon, while it is still being paid for."""
        match = self._session.match
        for position in reversed(range(len(match.moves))):
            move = match.moves[position]
            if not isinstance(move, Move) or match.movers[position] != self._seat:
                return None
            if move.action != Action.CHOOSE:
                prompt = self._board.prompt
                paying = prompt is not None and prompt.target == move.place
                return position if move.action == Action.CANNON and paying else None
        return None

    def _wrong_answer(self, ref: Hashable) -> None:
        prompt = self._board.prompt
        if prompt and isinstance(ref, Ref) and (ref.card or ref.place):
            self._session.refuse(f"That is not one of the lit choices. {prompt.text}")

    @property
    def _shown(self) -> Location:
        return Location(Zone.DECK, self._seat)

    def _refs(self, move: Move) -> Sequence[Hashable]:
        """What is clicked to make the move, once its card is held."""
        board, (card, place) = self._board, (move.card, move.place)
        if move.action == Action.PLAY and card:
            return [hit_targets.landing(board, self._seat, card)]
        if move.action == Action.SCRAP:
            return [whole(Zone.GRAVEYARD, self._seat)]
        if move.action == Action.CHOOSE and move.number is not None:
            return [move]
        if move.seat is not None:
            return [whole(Zone.LAB, move.seat)]
        asking = board.prompt.asking if board.prompt else None
        if place and card and asking == Asking.ENERGY:
            return [
                ref for ref in hit_targets.energy(board) if (ref.card, ref.place) == (card, place)
            ]
        if place:
            return [slot(place)]
        if card and asking == Asking.SHOWN_CARD:
            return [Ref(self._shown, card)]
        return [ref for ref in self._hand if ref.card == card]
