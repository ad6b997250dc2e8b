from dataclasses import replace

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from deckbuilder.cards.ruleset import Ruleset
from deckbuilder.games.frankenfur.game import FRANKENFUR
from deckbuilder.games.frankenfur.match.board import Action, Asking, Move, Place, Zone
from deckbuilder.games.frankenfur.match.setup import PilotStyle
from deckbuilder.games.frankenfur.ui.table.hit_targets import slot, whole
from deckbuilder.ui.screens.table.new_game import NewGame

GUARD = slot(Place(0, 4))


def open_set_up(user, mode):
    user.keys("G")
    dialog = user.window.findChildren(NewGame)[-1]
    user.press(next(chip for chip in dialog.modes.buttons() if chip.text() == mode))
    return dialog


def deal(user, dialog):
    user.press(dialog.main)
    with user.qtbot.waitActive(user.window):
        user.window.activateWindow()


@pytest.fixture
def siege(user, card):
    """Hot-seat, on Bram's first turn but one: Ada has a Guard with two Energy."""
    guard = card("Guard", "Assistant", 2, 5, 3)
    coins = card("Copper", "Experiment", 1), card("Silver", "Experiment", 3)
    shot = card("Shot", "Experiment", 4)
    user.sit_down([guard, *coins, card("Secret", "Legs")], [shot, shot, card("Plot", "Arms")])
    user.keys("Return")
    user.perform(Move(Action.PLAY, guard))
    for coin in coins:
        user.keys("Space", "Return", "Space", "Return")
        user.perform(Move(Action.ENERGIZE, coin, GUARD.place))
    user.keys("Space", "Return")
    return shot, coins


@pytest.mark.parametrize(
    ("mode", "players", "people"),
    [("One-on-One", 2, 2), ("Free-for-All", 3, 1), ("Party Mode", 2, 1)],
)
def test_a_game_is_set_up_and_played_to_its_end_by_clicks(
    user, decks, library, mode, players, people
):
    short = Ruleset("Short", (("doomsday_rounds", 1),))
    library.decks.change(decks[0].id, "Rules", lambda deck: replace(deck, ruleset=short))
    dialog = open_set_up(user, mode)
    if people == 2:
        user.choose(dialog.seats[1].style, "A person")
    QTest.keyClicks(dialog.seed, "5")
    deal(user, dialog)
    setup = user.match.setup
    assert (len(setup.players), setup.seed, setup.ruleset) == (players, 5, short)
    pooled = sum(deck.size for deck in decks[:players])
    assert len(setup.players[0].deck) == (pooled if mode == "Party Mode" else decks[0].size)
    assert not user.table.banner.isVisible()
    user.play_out()
    assert user.prompt == user.table.session.board.outcome.text


def test_the_set_up_refuses_twin_names_and_remembers_the_seating(user):
    dialog = open_set_up(user, "Free-for-All")
    user.choose(dialog.count, "4 players")
    for seat in dialog.seats[:2]:
        QTest.keyClicks(seat.name, "<Ada> & co")
    user.press(dialog.main)
    assert "same name" in dialog.problem.text() and not user.table.session.in_play
    QTest.keyClicks(dialog.seats[1].name, "py")
    deal(user, dialog)
    assert user.match.names == ["<Ada> & co", "<Ada> & copy", "Pilot 3", "Pilot 4"]
    again = user.table.dealer.set_up()
    assert (again.mode.key, again.count.currentData()) == ("free-for-all", 4)
    assert again.seats[0].name.text() == "<Ada> & co"


def test_the_set_up_says_when_there_is_no_deck(user, decks, library):
    for deck in decks:
        library.decks.delete(deck.id)
    dialog = open_set_up(user, "Party Mode")
    user.press(dialog.main)
    assert "build one first" in dialog.problem.text()


def test_hands_and_draws_are_hidden_between_people(user, card):
    secret, plot = card("Secret", "Legs"), card("Plot", "Arms")
    user.sit_down([secret], [plot])
    assert "Pass the screen to Ada" in user.prompt and "Secret" not in user.cards_in_sight()
    user.press("I am Ada")
    QTest.mouseMove(user.board_view, user.point(user.in_hand(secret)))
    assert "Secret" in user.table.log.toPlainText() and "Plot" not in user.cards_in_sight()
    user.keys("Space", "H", "T", "M", "Space")
    assert len(user.match.moves) == 1
    assert "Secret" not in user.cards_in_sight() and "Plot" not in user.cards_in_sight()
    user.keys("Return")
    assert "Plot" in user.cards_in_sight() and "Secret" not in user.cards_in_sight()
    user.keys("Ctrl+Z")
    assert "Secret" not in user.cards_in_sight() and "Plot" not in user.cards_in_sight()


def test_a_hand_is_hidden_while_a_pilot_plays_between_people(user, card):
    styles = [PilotStyle.PERSON, PilotStyle.NOVICE, PilotStyle.PERSON]
    user.sit_down([card("Secret", "Legs")], [], [], styles=styles, mode="free-for-all")
    user.keys("Return", "Space")
    assert user.match.to_move == 1 and "Secret" not in user.cards_in_sight()
    user.wait()
    assert "Pass the screen to Cleo" in user.prompt


def test_the_cannon_is_paid_and_the_defender_answers_with_hands_hidden(user, siege):
    shot, (copper, silver) = siege
    assert user.lit == {GUARD: "Cannon"}
    user.click(GUARD)
    assert "5 more VP" in user.prompt and GUARD in user.board_view.offer.marked
    user.click(user.in_hand(shot))
    assert "1 more VP" in user.prompt
    user.drag(user.in_hand(shot), GUARD)
    assert "Pass the screen to Ada" in user.prompt
    assert "Secret" not in user.cards_in_sight() and "Plot" not in user.cards_in_sight()
    user.keys("Return")
    assert "Defend Guard" in user.prompt
    assert {ref.card for ref in user.lit} == {copper, silver}
    user.click(next(ref for ref in user.lit if ref.card == silver))
    assert user.table.session.board.seats[0].lab[0].energy == (copper,)


def test_a_defence_can_be_declined_or_paid_from_the_keyboard(user, siege):
    shot, (copper, _) = siege
    user.keys("1")
    user.click(user.in_hand(shot))
    user.click(user.in_hand(shot))
    user.keys("Return", "Space")
    assert not user.me.lab
    user.keys("Ctrl+Z", "Left", "Right", "Return")
    assert user.me.lab[0].energy == (copper,)


def test_a_cannon_that_is_not_yet_paid_can_be_called_off(user, siege):
    shot, _ = siege
    hand = user.me.hand
    user.click(GUARD)
    user.click(user.in_hand(shot))
    user.keys("Esc")
    assert user.me.hand == hand and user.table.session.board.prompt.asking == Asking.ACTION


def test_an_effect_asks_for_its_target(user, card):
    pair = card("Left", "Assistant"), card("Right", "Head")
    gift = card("Gift", "Experiment", text="Put 2 Counters on one of your cards.")
    user.sit_down([*pair, gift])
    for each in (*pair, gift):
        user.perform(Move(Action.PLAY, each))
    assert set(user.lit) == {GUARD, slot(Place(0, 0))} and "Gift" in user.prompt
    user.click(whole(Zone.DECK, 0))
    user.click(GUARD)
    assert user.me.score.counters == user.me.lab[1].counters == 2


def test_undo_goes_back_past_the_pilots_moves(user, card):
    parts = [card("Stilts", "Legs"), card("Paws", "Arms")]
    user.sit_down([], parts, styles=[PilotStyle.PERSON, PilotStyle.NOVICE])
    user.keys("Space")
    user.wait()
    length = len(user.match.moves)
    assert length > 2
    user.press(user.table.toolbar.undo)
    assert not user.match.moves
    user.keys(".")
    QApplication.processEvents()
    assert len(user.match.moves) == 1 and "Next player: Bram" in user.prompt
    user.keys("Space")
    user.wait()
    assert len(user.match.moves) == length
    user.keys("Home", "Ctrl+Shift+Z")
    assert len(user.match.moves) == length


def test_the_pilots_pause_between_moves_unless_they_are_hurried(user, card):
    user.sit_down([], [card("Stilts", "Legs")], styles=[PilotStyle.PERSON, PilotStyle.NOVICE])
    user.table.session.animated = True
    user.table.session.pace = 60_000
    user.keys("Space")
    QApplication.processEvents()
    assert len(user.match.moves) == 1
    user.press("Hurry")
    user.wait()
    assert user.me.turn == 2


def test_the_seats_are_offered_legal_decks_before_drafts(user, decks, library):
    library.decks.create(FRANKENFUR.new_deck("A draft"))
    dialog = open_set_up(user, "Free-for-All")
    user.choose(dialog.count, "4 players")
    assert {seat.deck.currentText() for seat in dialog.seats} == {deck.name for deck in decks}
    assert not dialog.faults.text()
