"""The line over the Labs: lasting effects, the last roll, and cards known or set aside."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from deckbuilder.cards.card import Card
from deckbuilder.games.frankenfur.match.board import Board, LastingView, Location, Zone
from deckbuilder.games.frankenfur.match.card_text import possessive
from deckbuilder.games.frankenfur.ui.table import hit_targets
from deckbuilder.phrases import counted
from deckbuilder.ui import theme
from deckbuilder.ui.screens.table import drawing
from deckbuilder.ui.screens.table.offer import Act, Button, Offer, Row, Shown, Tray
from deckbuilder.ui.screens.table.scene import Piece

SIZE = 11.5
MORE = "Read all"
MOST_EFFECTS = 3  # more are only counted


@dataclass(frozen=True)
class Note:
    """Its own ref."""

    words: str
    number: int = 0  # tells notes with the same words apart
    about: Card | None = None
    tone: str = "muted"


def effect_notes(board: Board) -> list[Note]:
    if len(board.lasting) > MOST_EFFECTS:
        return [Note(counted(len(board.lasting), "lasting effect"), tone="accent")]
    return [
        Note(_effect_words(board, effect), number, effect.source, "accent")
        for number, effect in enumerate(board.lasting)
    ]


def effect_list(board: Board, close: Act) -> Offer:
    rows = [
        Row(number, _effect_words(board, effect), effect.source)
        for number, effect in enumerate(board.lasting)
    ]
    text = "Lasting effects, the oldest first. “You” is the player whose card it is."
    return Offer(text, [Button("Close", close, "Esc", True)], miss=lambda _: close(), rows=rows)


def _effect_words(board: Board, effect: LastingView) -> str:
    owner = f" ({board.seats[effect.seat].name})" if len(board.seats) > 1 else ""
    hosts = (held for seat in board.seats for held in seat.lab if held.place == effect.target)
    on = "".join(f" on {held.card.name}" for held in hosts)
    return f"{effect.source.name}{owner}{on}, {effect.end}: {effect.text}."


def pile_notes(board: Board) -> Iterator[tuple[Note, Hashable, Callable[[], Tray] | None]]:
    """Each with the pile that it is about, and the cards that a click on either shows."""
    for number, seat in enumerate(board.seats):
        whose = possessive(seat.name)
        whose = whose.capitalize() if seat.name == "You" else whose
        if seat.known_hand:
            hand = hit_targets.whole(Zone.HAND, number)
            words = f"{whose} hand: {len(seat.known_hand)} of {seat.hand_size} known"
            cards = hit_targets.each(hand.at, seat.known_hand)
            shown = list(map(Shown, cards, seat.known_hand))
            yield Note(words, number), hand, partial(Tray, words, shown, "by name")
        if seat.known_deck and not (board.communal and number):
            deck = hit_targets.whole(Zone.DECK, number)
            words = f"{'The' if board.communal else whose} Deck: {len(seat.known_deck)} known"
            shown = [
                Shown(("known", above), card, f"{above} above it" if above else "Top")
                for above, card in seat.known_deck.items()
            ]
            yield Note(words, number), deck, partial(Tray, words, shown, "from the top down")
        if seat.aside_size:
            words = f"{seat.name}: {counted(seat.aside_size, 'card')} set aside"
            shown = hit_targets.stacked(Location(Zone.GRAVEYARD, number), seat.aside)
            tray = partial(Tray, words, shown, "by type") if shown else None
            yield Note(words, number), None, tray


def note_pieces(area: QRectF, notes: list[Note], unit: float) -> list[Piece]:
    """Short ones keep their width, and long ones share what is left."""
    gap = 5 * unit
    widths = [drawing.width(note.words, SIZE * unit) + 20 * unit for note in notes]
    room = area.width() - gap * (len(notes) - 1)
    for done, at in enumerate(sorted(range(len(notes)), key=widths.__getitem__)):
        widths[at] = min(widths[at], room / (len(notes) - done))
        room -= widths[at]
    pieces, x = [], area.left()
    for note, width in zip(notes, widths, strict=True):
        rect = QRectF(x, area.top(), width, area.height())
        pieces.append(Piece(rect, note, draw=partial(_paint_note, note, unit), about=note.about))
        x += width + gap
    return pieces


def _paint_note(note: Note, unit: float, painter: QPainter, rect: QRectF) -> None:
    colors = theme.colors()
    drawing.box(painter, rect, colors.panel, getattr(colors, note.tone), rect.height() / 2)
    inner = rect.adjusted(9 * unit, 0, -9 * unit, 0)
    if note.about and drawing.width(note.words, SIZE * unit) > inner.width() + 1:
        drawing.text(painter, inner, MORE, SIZE * unit, colors.accent, drawing.RIGHT, bold=True)
        inner.setRight(inner.right() - drawing.width(MORE, SIZE * unit, True) - 6 * unit)
    drawing.text(painter, inner, note.words, SIZE * unit, colors.text)
