"""Where everything lies: the near Lab and its opponents, the turn, the prompt, hand and piles."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from deckbuilder.cards.card import Card
from deckbuilder.games.frankenfur.match.board import Board, Location, Zone
from deckbuilder.games.frankenfur.match.setup import PilotStyle
from deckbuilder.games.frankenfur.ui.table import hit_targets, notes, status
from deckbuilder.games.frankenfur.ui.table.hit_targets import Ref, UseButton, whole
from deckbuilder.games.frankenfur.ui.table.lab import (
    ASPECT,
    lab_pieces,
    paint_manual,
    paint_points,
    paint_tag,
)
from deckbuilder.ui import theme
from deckbuilder.ui.screens.table import drawing
from deckbuilder.ui.screens.table.offer import Offer
from deckbuilder.ui.screens.table.scene import Piece, Scene, card_rect, fan

SMALLEST = 950, 600  # the board in a window of 1280 × 720
LOW_DECK = 4  # a turn's draw and a draw of 3 would empty it
PILE_NAMES = {Zone.HAND: "Hand", Zone.DECK: "Deck", Zone.GRAVEYARD: "Graveyard"}


@dataclass
class Layout:
    board: Board
    seat: int  # at the near side
    offer: Offer
    rounds: int  # of Doomsday
    hand: Sequence[Ref] | None = None  # in place of the seat's own
    roll: str = ""  # this turn's last

    def scene(self, area: QRectF) -> Scene:
        scale = min(area.width() / SMALLEST[0], area.height() / SMALLEST[1])
        self._scene = scene = Scene(max(0.9, scale**0.55))
        unit, gap = scene.unit, 6 * scene.unit
        height = round(area.height() * 0.215)
        near = QRectF(area.left(), area.bottom() - height - 5, area.width(), height)
        scene.prompt = QRectF(area.left(), near.top() - 14 - 42 * unit, area.width(), 42 * unit)
        turn = QRectF(area.left(), scene.prompt.top() - 31 * unit, area.width(), 30 * unit)
        scene.prompt_growth = scene.prompt.top() - turn.top() - 2
        scene.stage = QRectF(area.topLeft(), QPointF(area.right(), turn.top() - 1))
        scene.add(Piece(turn, draw=partial(status.paint_turn, self.board, self.rounds, unit)))

        pile = (height - 20 * unit) * ASPECT
        piles = QRectF(near)
        piles.setLeft(near.right() - 2 * (pile + gap) - 8)
        near.setRight(piles.left() - gap)
        self._panels = self._notes(scene.stage)
        self._labs(self._panels, card_rect(near.center().x(), near.top(), pile, ASPECT))
        deck = self._piles(piles, self.seat, (Zone.DECK, Zone.GRAVEYARD))
        if self.board.outcome and self.hand is None:
            near.setTop(near.top() - 8)
            scene.add(Piece(near, draw=partial(status.paint_result, self.board, unit)))
        else:
            self._hand(near.adjusted(5, 0, 0, 0), deck)
        return scene

    def _notes(self, stage: QRectF) -> QRectF:
        """Gives what is left of the stage."""
        listed = [note for note, *_ in notes.pile_notes(self.board)]
        listed += notes.effect_notes(self.board)
        listed += [notes.Note(self.roll, tone="warning")] if self.roll else []
        if not listed:
            return stage
        line = QRectF(stage)
        line.setHeight(20 * self._scene.unit)
        self._scene.add(*notes.note_pieces(line, listed, self._scene.unit))
        return stage.adjusted(0, line.height() + 3, 0, 0)

    def _labs(self, stage: QRectF, hand: QRectF) -> None:
        seats, unit = self.board.seats, self._scene.unit
        others = [(self.seat + step) % len(seats) for step in range(1, len(seats))]
        idle = all(seats[n].style == PilotStyle.ONLY_DRAWS and not seats[n].lab for n in others)
        own, gap = QRectF(stage), 6 * unit
        if others:
            width = 108 * unit if idle else stage.width() * 0.44
            own.setRight(stage.right() - width - gap)
            height = (stage.height() + gap) / len(others)
            for line, seat in enumerate(others):
                rect = QRectF(own.right() + gap, stage.top() + height * line, width, height - gap)
                self._panel(rect, seat)
                (self._bystander if idle else self._opponent)(rect.adjusted(9, 5, -9, -5), seat)
        self._panel(own, self.seat)
        inner = own.adjusted(12, 3, -12, -7)
        heading = QRectF(inner)
        heading.setHeight((44 if inner.width() < 620 * unit else 28) * unit)
        self._scene.add(Piece(heading, draw=partial(status.paint_heading, seats[self.seat], unit)))
        inner.adjust(-5, heading.height(), 5, 0)
        self._lab(inner, self.seat, hand)

    def _panel(self, rect: QRectF, seat: int) -> None:
        board = self.board
        active = len(board.seats) > 1 and seat == board.active and board.prompt is not None
        self._scene.add(
            Piece(rect, whole(Zone.LAB, seat), draw=partial(status.paint_panel, active))
        )

    def _bystander(self, rect: QRectF, seat: int) -> None:
        unit = self._scene.unit
        draw = partial(status.paint_bystander, self.board.seats[seat], unit)
        self._scene.add(Piece(rect, draw=draw))
        piles = rect.adjusted(0, 42 * unit, 0, 0)
        piles.setHeight(min(piles.height(), 90 * unit))
        self._piles(piles, seat, (Zone.HAND,))

    def _opponent(self, rect: QRectF, seat: int) -> None:
        unit, view = self._scene.unit, self.board.seats[seat]
        zones = (Zone.HAND,) if self.board.communal else tuple(PILE_NAMES)
        words, piles, lab = QRectF(rect), QRectF(rect), QRectF(rect)
        if rect.height() > rect.width() * 0.7:
            words.setHeight(44 * unit)
            # The piles give way to the line of notes, so that the Lab keeps its shape.
            notes_height = self._panels.top() - self._scene.stage.top()
            piles.setTop(rect.bottom() - 76 * unit + notes_height)
            piles.setWidth(min(rect.width(), 76 * unit * len(zones)))
            lab.adjust(0, words.height() + 4, 0, -piles.height() - 4)
            self._scene.add(Piece(words, draw=partial(status.paint_heading, view, unit)))
        else:
            words.setWidth(134 * unit)
            piles.setWidth(words.width() * len(zones) / len(PILE_NAMES))
            piles.setTop(rect.bottom() - min(rect.height() * 0.38, 68 * unit))
            words.setBottom(piles.top())
            lab.adjust(words.width() + 8, 1, 0, -1)
            self._scene.add(Piece(words, draw=partial(status.paint_margin, view, unit)))
        self._lab(lab, seat, self._piles(piles, seat, zones))

    def _lab(self, area: QRectF, seat: int, source: QRectF) -> None:
        view, offer = self.board.seats[seat], self.offer
        live = {*offer.targets, *offer.grabs, *offer.clicks}
        self._scene.add(
            *lab_pieces(area, seat, view.lab, view.bench, source, live, self.board.by_hand)
        )

    def _piles(self, area: QRectF, seat: int, zones: Sequence[Zone]) -> QRectF:
        """Side by side, each over its name. Gives where the first lies."""
        view, scene, unit = self.board.seats[seat], self._scene, self._scene.unit
        step = area.width() / len(zones)
        size = unit if step > 60 * unit else unit * 0.87
        width = min(step - 6, (area.height() - 17 * size) * ASPECT)
        counts = {
            Zone.HAND: view.hand_size,
            Zone.DECK: view.deck_size,
            Zone.GRAVEYARD: len(view.graveyard),
        }
        rects = [
            card_rect(area.left() + step * (place + 0.5) - width / 2, area.top(), width, ASPECT)
            for place in range(len(zones))
        ]
        for zone, rect in zip(zones, rects, strict=True):
            ref, count = whole(zone, seat), counts[zone]
            low = zone == Zone.DECK and count <= LOW_DECK and not self.board.communal
            draw = partial(_paint_size, count, low, size)
            if not count:
                scene.add(Piece(rect, draw=_paint_empty_pile))
            if zone == Zone.GRAVEYARD and count:
                # A shared Graveyard is one zone, whoever sits near.
                pile = zone, None if self.board.communal else seat
                for card in view.graveyard:
                    scene.add(Piece(rect, card=card, zone=pile, source=rects[0], buried=True))
                top = scene.pieces[-1]
                top.ref, top.buried, top.draw = ref, False, draw
            elif zone == Zone.DECK and 0 in view.known_deck:
                scene.add(Piece(rect, ref, view.known_deck[0], draw=draw))
            else:
                scene.add(Piece(rect, ref, back=count > 0, draw=draw))
            name = "Grave" if zone == Zone.GRAVEYARD and size < unit else PILE_NAMES[zone]
            line = QRectF(rect.center().x() - step / 2, rect.bottom() + 1, step, 16 * size)
            scene.add(Piece(line, draw=partial(status.paint_pile_name, name, size)))
        return rects[0]

    def _hand(self, area: QRectF, deck: QRectF) -> None:
        scene, view = self._scene, self.board.seats[self.seat]
        at = Location(Zone.HAND, self.seat)
        scene.add(Piece(area, Ref(at)))
        if view.hand is None:
            backs = fan(area, [None] * view.hand_size, ASPECT, 6)
            scene.add(*(Piece(rect, back=True) for rect in backs))
            return
        hand = hit_targets.hand(self.board, self.seat) if self.hand is None else self.hand
        if not self.offer.tray:  # what can be used from another pile lies beside the hand
            grabs = (ref for ref in self.offer.grabs if isinstance(ref, Ref))
            hand = [*hand, *(ref for ref in grabs if ref.at.zone in (Zone.DECK, Zone.GRAVEYARD))]
        rects = fan(area, [ref.card for ref in hand], ASPECT, 6 * scene.unit)
        ends = [rect.left() for rect in rects[1:]] + [area.right()]
        for ref, rect, end in zip(hand, rects, ends, strict=False):
            showing = end - rect.left()
            assert ref.card
            usable = UseButton(ref) in self.offer.clicks
            tag = PILE_NAMES[ref.at.zone] if ref.at != at else "Use" if usable else ""
            draw = partial(_paint_in_hand, ref.card, ref.card in self.board.by_hand, tag, showing)
            scene.add(Piece(rect, ref, ref.card, draw=draw, zone=ref.at, source=deck, rises=True))
        scene.home = hand[0] if hand else None


def _paint_empty_pile(painter: QPainter, rect: QRectF) -> None:
    drawing.dashed_outline(painter, rect, theme.colors().border, 5)


def _paint_size(count: int, low: bool, unit: float, painter: QPainter, rect: QRectF) -> None:
    colors, size = theme.colors(), (14 if rect.width() > 60 else 11.5) * unit
    fill, color = (colors.error, colors.panel) if low else (colors.panel, colors.text)
    drawing.pill(painter, rect.center(), f"{count:,}", size, fill, color, colors.border)


def _paint_in_hand(
    card: Card, manual: bool, tag: str, showing: float, painter: QPainter, rect: QRectF
) -> None:
    if manual:
        paint_manual(painter, rect)
    if tag:
        paint_tag(painter, rect, tag, showing)
    if 0.13 < showing / rect.width() < 0.72:  # the next card covers the printed VP
        size = min(rect.width() * 0.14, max(9, showing * 0.5))
        at = QPointF(rect.left() + size + 2, rect.top() + rect.height() * 0.34)
        paint_points(painter, at, card, size)
