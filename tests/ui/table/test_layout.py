from itertools import combinations

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLineEdit,
    QSlider,
    QTabBar,
    QTextEdit,
    QWidget,
)

from deckbuilder.cards.ruleset import Ruleset
from deckbuilder.engine.match import MAX_SEED
from deckbuilder.games.frankenfur.match.board import Action, LabCardView, Move, Place
from deckbuilder.games.frankenfur.match.setup import PilotStyle
from deckbuilder.games.frankenfur.ui.table import hit_targets
from deckbuilder.games.frankenfur.ui.table.lab import cells, lab_pieces
from deckbuilder.ui.screens.table.scene import fan

AREAS = [QRectF(10, 20, *size) for size in ((260, 115), (420, 250), (520, 340), (1400, 600))]


@pytest.mark.parametrize("area", AREAS)
@pytest.mark.parametrize("bench", range(6))
def test_a_lab_is_laid_out_as_in_the_rulebook(area, bench):
    rects = [cell.card for cell in cells(area, bench)]
    head, torso, arms, legs, *assistants = rects
    assert arms.top() == head.top() < legs.top() == torso.top()
    assert arms.left() == legs.left() < head.left() == torso.left()
    assert len(assistants) == bench and all(rect.right() < arms.left() for rect in assistants)
    assert all(area.adjusted(-1, -1, 1, 1).contains(rect) for rect in rects)
    assert not any(one.intersects(other) for one, other in combinations(rects, 2))


@pytest.mark.parametrize("area", AREAS)
@pytest.mark.parametrize("count", [1, 3, 8])
def test_energy_lies_sideways_with_every_vp_showing(card, area, count):
    energy = tuple(card(f"Fuel {n}", "Experiment", n) for n in range(count))
    held = LabCardView(
        Place(0, 0),
        card("Owl", "Head"),
        energy,
        tuple(range(count)),
        count,
        0,
        {},
        ("Red",),
        False,
        False,
        0,
    )
    pieces = lab_pieces(area, 0, [held], 3, QRectF(), ())
    assert {abs(piece.angle) for piece in pieces if piece.card in energy} == {90}
    numbers = [piece.rect for piece in pieces if piece.about and not piece.card]
    host = pieces[[piece.card for piece in pieces].index(held.card)].rect
    assert len(numbers) == count
    for one, other in combinations([*numbers, host], 2):
        assert not one.contains(other.center()) and not other.contains(one.center())


def test_a_long_bench_takes_a_second_column_before_its_cards_turn_tiny():
    head, *_, assistant = (cell.card for cell in cells(QRectF(0, 0, 790, 570), 5))
    assert assistant.width() > head.width() * 0.6


def test_house_rules_are_named_over_the_table(user):
    user.sit_down([], ruleset=Ruleset("Quick", (("doomsday_rounds", 1),)))
    assert user.table.toolbar.title.text() == "Test (Quick)"


def test_four_seats_and_twenty_cards_fit_the_smallest_window(user, card):
    hand = [card(f"Part {n}", "Legs") for n in range(20)]
    rules = Ruleset("Big", (("opening_hand", 20),))
    styles = [PilotStyle.PERSON, *[PilotStyle.NOVICE] * 3]
    user.sit_down(hand, [], [], [], styles=styles, mode="free-for-all", ruleset=rules)
    for size in ((1920, 1080), (1280, 720)):
        user.window.resize(*size)
        QApplication.processEvents()
        assert user.window.size().toTuple() == size
        whole = QRectF(user.board_view.rect()).adjusted(-1, -1, 1, 1)
        assert all(whole.contains(piece.bounds) for piece in user.board_view.scene.pieces)
        assert (
            len({user.point(ref).x() for ref in hit_targets.hand(user.table.session.board, 0)})
            == 21
        )


def test_the_solitaire_toolbar_fits_the_smallest_window(user, decks):
    user.screen.dealer.play(decks[0])
    QApplication.processEvents()
    assert user.window.size().toTuple() == (1280, 720)
    assert user.table.toolbar.title.width() > 100


def test_animation_never_holds_up_the_next_move(user, card):
    head, legs = card("Owl", "Head", 3, 1), card("Stilts", "Legs")
    user.sit_down([head, legs], second=True)
    user.table.session.animated = True
    user.perform(Move(Action.PLAY, head))
    motion = user.board_view.motion
    assert [piece.card for piece, flight in motion.flights.items() if flight.far] == [head]
    user.perform(Move(Action.ENERGIZE, legs, Place(0, 0)))
    assert [flash.words for _, flash in motion.flashes] == ["Fully Energized"]
    user.qtbot.waitUntil(lambda: not motion.flights)


def test_copies_pile_up_only_in_a_crowded_hand(card):
    area, (owl, fox) = QRectF(0, 0, 700, 140), (card(name, "Head") for name in ("Owl", "Fox"))
    first, second = fan(area, [owl, owl], 0.7, 6)
    assert not first.intersects(second)
    lefts = [rect.left() for rect in fan(area, [owl] * 10 + [fox] * 10, 0.7, 6)]
    assert 5 < lefts[1] - lefts[0] < 15 and lefts[10] - lefts[9] > 98
    assert fan(area, [], 0.7, 6) == []


def test_the_prompt_fits_its_bar_at_every_size(user, card):
    odd = card("Oddity", "Head", text="Juggle the moon. " * 40)
    user.sit_down([odd])
    user.perform(Move(Action.PLAY, odd))
    text = user.table.prompt.text
    for size in ((1920, 1080), (1280, 720)):
        user.window.resize(*size)
        QApplication.processEvents()
        assert text.heightForWidth(text.width()) <= text.height()
        for button in filter(QWidget.isVisible, user.table.prompt.buttons):
            assert button.fontMetrics().horizontalAdvance(button.text()) + 26 <= button.width()
            assert button.geometry().right() < user.table.prompt.width() - 6


def test_the_longest_seed_shows_whole(user, decks):
    user.screen.dealer.play(decks[0])
    user.table.dealer.deal_again(MAX_SEED)
    QApplication.processEvents()
    box = user.table.toolbar.seed
    assert box.fontMetrics().horizontalAdvance(str(MAX_SEED)) + 20 <= box.width()
    assert user.window.width() == 1280


def test_the_board_and_every_control_have_a_name(user, decks):
    user.screen.dealer.play(decks[0])
    user.keys("M")
    kinds = QComboBox, QAbstractSpinBox, QLineEdit, QSlider, QTabBar, QTextEdit, QAbstractItemView
    shown = [widget for widget in user.screen.findChildren(QWidget) if widget.isVisible()]
    for widget in [user.board_view, *(each for each in shown if isinstance(each, kinds))]:
        assert widget.accessibleName() or widget.parent() is user.table.by_hand.amount
    for button in (each for each in shown if isinstance(each, QAbstractButton)):
        assert button.accessibleName() or button.text()
