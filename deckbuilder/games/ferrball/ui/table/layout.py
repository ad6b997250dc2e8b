"""Where everything lies: opponents, then the safe, the near player, the prompt and the hand."""

from functools import partial
from math import ceil

from PySide6.QtCore import QRectF

from deckbuilder.games.ferrball.description import code_of
from deckbuilder.games.ferrball.game import FERRBALL
from deckbuilder.games.ferrball.match.board import Action, Board, Location, Move, Zone
from deckbuilder.games.ferrball.match.match import Match
from deckbuilder.games.ferrball.rules.state import Event
from deckbuilder.games.ferrball.ui.table import decorations, hit_targets
from deckbuilder.games.ferrball.ui.table.hit_targets import (
    DECK,
    DISCARDS,
    DigitRef,
    SeatRef,
    SlotRef,
)
from deckbuilder.render.faces import aspect
from deckbuilder.ui.screens.table.offer import Offer
from deckbuilder.ui.screens.table.scene import Piece, Scene, card_rect, fan

ASPECT = aspect(FERRBALL.key)
WIDTH, HEIGHT = 950, 620  # of the board in the smallest window
# The heights of the opponents, the safe, the near player, the prompt and the hand.
AT_A_TABLE = (196, 112, 136, 42, 104)
ALONE = (0, 200, 238, 42, 104)
MOVE_BEGINS = (Event.TURN, Event.DRAW, Event.PLAY, Event.ABILITY, Event.FIGHT, Event.SHOOT)


class Layout:
    def __init__(self, match: Match, board: Board, near: int, offer: Offer) -> None:
        self._match, self._board, self._near, self._offer = match, board, near, offer

    def scene(self, area: QRectF) -> Scene:
        self._unit = unit = max(0.8, min(area.width() / WIDTH, area.height() / HEIGHT))
        self._scene = scene = Scene(unit, home=DECK)
        self._gap = gap = 7 * unit
        count = len(self._board.seats)
        heights = AT_A_TABLE if count > 1 else ALONE
        area = area.adjusted(4, 8, -4, -4)
        scale = (area.height() - gap * (sum(map(bool, heights)) - 1)) / sum(heights)
        bands, top = [], area.top()
        for height in heights:
            bands.append(QRectF(area.left(), top, area.width(), height * scale))
            if height:
                top += height * scale + gap
        far, middle, near, scene.prompt, hand = bands
        scene.stage = QRectF(area.topLeft(), near.bottomRight())
        self._middle(middle)
        for away in range(1, count):
            width = (far.width() + gap) / (count - 1)
            box = QRectF(far.left() + (away - 1) * width, far.top(), width - gap, far.height())
            self._seat((self._near + away) % count, box)
        self._seat(self._near, near)
        self._hand(hand.adjusted(0, 4, 0, 0))  # a card rises under the pointer
        return scene

    def _seat(self, seat: int, box: QRectF) -> None:
        board, unit = self._board, self._unit
        view = board.seats[seat]
        panel = partial(decorations.seat, view, seat == board.active, unit)
        self._scene.add(Piece(box, SeatRef(seat), draw=panel))
        held = hit_targets.in_play(board, seat)
        if view.code_card:
            held.insert(1, hit_targets.CardRef(held[0].at, view.code_card))
        top = decorations.heading_height(box.width(), unit)
        inside = box.adjusted(6 * unit, top, -6 * unit, -5 * unit)
        for ref, rect in zip(held, _grid(inside, len(held), 4 * unit, 290 * unit), strict=True):
            self._scene.add(Piece(rect, ref, ref.card, zone=ref.at, source=box))

    def _hand(self, box: QRectF) -> None:
        view, at = self._board.seats[self._near], Location(Zone.HAND, self._near)
        rects = fan(box, view.hand or (None,) * view.hand_size, ASPECT, self._gap)
        if view.hand is None:
            self._scene.add(*(Piece(rect, back=True) for rect in rects))
        for ref, rect in zip(hit_targets.hand(self._board, self._near), rects, strict=False):
            piece = Piece(rect, ref, ref.card, zone=at, source=self._deck, rises=True)
            piece.about = ref.card  # so that no number hides its name
            self._scene.add(piece)

    def _middle(self, box: QRectF) -> None:
        board, unit, gap, scene = self._board, self._unit, self._gap, self._scene
        width = min((box.height() - 26 * unit) * ASPECT, 146 * unit)
        top = box.center().y() - width / ASPECT / 2 - 6 * unit
        self._deck = card_rect(box.left(), top, width, ASPECT)
        attacks = [ref for ref in self._offer.targets if isinstance(ref, Move)]
        if attacks:
            self._attacks(box, attacks)
            return
        deck = partial(decorations.pile, "Play deck", board.deck_size, unit)
        scene.add(Piece(self._deck, DECK, back=board.deck_size > 0, draw=deck))
        pile = card_rect(self._deck.right() + gap, top, width, ASPECT)
        for card in board.discards[-8:-1]:
            scene.add(Piece(pile, card=card, zone=DISCARDS, buried=True))
        caption = partial(decorations.pile, "Discards", len(board.discards), unit)
        newest = board.discards[-1] if board.discards else None
        scene.add(Piece(pile, DISCARDS, newest, draw=caption, zone=DISCARDS))
        door = QRectF(pile.right() + 2 * gap, box.top(), 300 * unit, box.height())
        door.moveLeft(max(door.left(), box.center().x() - door.width() / 2))
        self._safe(door)
        self._beside_safe(QRectF(door.topRight(), box.bottomRight()).adjusted(2 * gap, 0, 0, 0))

    def _safe(self, door: QRectF) -> None:
        board, unit, gap = self._board, self._unit, self._gap
        active, own = board.seats[board.active], board.seats[self._near].code_card
        caption = decorations.turn_caption(active.name, active.turn, board.moves_left)
        if board.outcome:
            caption = "Still locked" if board.outcome.winner is None else "Cracked!"
        self._scene.add(Piece(door, draw=partial(decorations.safe, caption, unit)))
        count, height = len(board.row), door.height() - 34 * unit
        step = min((door.width() - gap) / count, height * 1.1)
        left = door.center().x() - (step * count - gap) / 2
        wanted = code_of(own, count) if own else (None,) * count
        for slot, pair in enumerate(zip(board.row, wanted, strict=True)):
            rect = QRectF(left + slot * step, door.top() + 10 * unit, step - gap, height)
            self._scene.add(Piece(rect, SlotRef(slot), draw=partial(decorations.slot, *pair)))

    def _beside_safe(self, box: QRectF) -> None:
        """The card that is under way, then the digits to choose from or else the dice."""
        board, unit = self._board, self._unit
        about = board.prompt.card if board.prompt else None
        if board.resolving:
            width = min(box.height() * ASPECT, box.width() * 0.56)
            rect = card_rect(
                box.right() - width, box.center().y() - width / ASPECT / 2, width, ASPECT
            )
            self._scene.add(
                Piece(rect, None, board.resolving[-1], zone=Action.PLAY, source=self._deck)
            )
            box.setRight(rect.left() - self._gap)
        keys = [ref for ref in self._offer.targets if isinstance(ref, DigitRef)]
        side = min(box.width(), box.height()) / 3
        for place, ref in enumerate(keys):
            down, across = divmod(place, 3)
            down_by = box.center().y() + (down - ceil(len(keys) / 3) / 2) * side
            rect = QRectF(box.left() + across * side, down_by, side, side).adjusted(3, 3, -3, -3)
            self._scene.add(Piece(rect, ref, draw=partial(decorations.key, ref.digit), about=about))
        rolls = [(seat.name, seat.roll) for seat in board.seats if seat.roll]
        if rolls and not keys and _dice_matter(self._match):
            self._scene.add(Piece(box, draw=partial(decorations.dice, rolls, unit)))

    def _attacks(self, box: QRectF, attacks: list[Move]) -> None:
        step = min((box.width() + self._gap) / len(attacks), 330 * self._unit)
        left = box.center().x() - (step * len(attacks) - self._gap) / 2
        for place, move in enumerate(attacks):
            rect = QRectF(left + place * step, box.top(), step - 2 * self._gap, box.height())
            title = f"Shoot: {move.card.name}" if move.card else self._match.describe(move)
            odds = self._match.odds(move)
            draw = partial(decorations.attack, title, odds, move.action == Action.FIGHT, self._unit)
            self._scene.add(Piece(rect.adjusted(0, 6, 0, -2), move, draw=draw))


def _dice_matter(match: Match) -> bool:
    """They were just rolled, or the move that rolled them is still being settled."""
    if any(entry.event == Event.ROLL for entry in match.latest):
        return True
    events = [entry.event for entry in match.log if entry.event in (Event.ROLL, *MOVE_BEGINS)]
    return events[-1:] == [Event.ROLL]


def _grid(box: QRectF, count: int, gap: float, widest: float) -> list[QRectF]:
    """Cards as large as fit, by rows."""

    def width(columns: int) -> float:
        across = (box.width() + gap) / columns - gap
        down = (box.height() + gap) / ceil(count / columns) - gap
        return min(across, down * ASPECT, widest)

    columns = max(range(count, 0, -1), key=width)
    wide = int(width(columns))
    return [
        card_rect(
            box.left() + place % columns * (wide + gap),
            box.top() + place // columns * (wide / ASPECT + gap),
            wide,
            ASPECT,
        )
        for place in range(count)
    ]
