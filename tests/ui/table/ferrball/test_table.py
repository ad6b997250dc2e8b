"""The Ferrball's Mansion table, through clicks and keys."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QApplication

from deckbuilder.games.ferrball.game import FERRBALL
from deckbuilder.games.ferrball.match.board import Action, Location, Move, Zone
from deckbuilder.games.ferrball.match.initial_state import pilots_at
from deckbuilder.games.ferrball.match.match import Match
from deckbuilder.games.ferrball.match.setup import PilotStyle, Player
from deckbuilder.games.ferrball.rules.state import Ask
from deckbuilder.games.ferrball.ui.table import decorations
from deckbuilder.games.ferrball.ui.table.hit_targets import (
    DECK,
    DISCARDS,
    CardRef,
    SeatRef,
    SlotRef,
)
from deckbuilder.ui.screens.table import drawing
from deckbuilder.ui.screens.table.session import DealtGame
from tests.games.ferrball.scenario import (
    ANN,
    BLANK,
    BO,
    CODES,
    FRIEND,
    Game,
    card,
    character,
    gun,
    sample_catalog,
    sample_deck,
)
from tests.ui.table.conftest import User

HAND = Location(Zone.HAND, ANN)
ANY = card("Dial", "Set any slot to any digit.")


class Guest(User):
    def join(self, match):
        self.table.dealer.begin(DealtGame(match, "Test"))
        QApplication.processEvents()
        if self.table.session.awaiting_handover:
            self.keys("Return")

    def perform(self, move):
        asking, position = self.table.session.board.prompt.asking, len(self.match.moves)
        if move.action in (Action.END_TURN, Action.DECLINE, Action.HEAL):
            self.keys("Space")
        elif move.action == Action.RESPAWN:
            self.press("Respawn")
        elif move.action in (Action.FIGHT, Action.SHOOT):
            self.click_seat(move.seat)
            self.click(move)
        elif move.action == Action.DRAW:
            self.click(DECK)
        elif move.slots:
            for slot in move.slots:
                if SlotRef(slot) in self.lit:
                    self.click(SlotRef(slot))
            if len(self.match.moves) == position:
                self.keys(str(move.digit))
        elif asking == Ask.OPPONENT:
            self.click_seat(move.seat)
        else:
            cards = [s for s in self.lit if isinstance(s, CardRef) and s.card == move.card]
            self.click([ref for ref in cards if move.seat in (None, ref.at.seat)][-1])
        if self.board_view.offer.tone == "warning":
            self.press("Do it anyway")
        assert self.match.moves[position] == move

    def click_seat(self, seat):
        self.click(
            CardRef(Location(Zone.IN_PLAY, seat), self.table.session.board.seats[seat].character)
        )


@pytest.fixture
def user(open_window, qtbot):
    return Guest(open_window(FERRBALL), qtbot)


def sample_game(players, people, seed):
    setup = pilots_at(sample_deck(), sample_catalog(), players, seed)
    seats = [Player(f"Person {seat}") for seat in range(people)]
    return Match(replace(setup, players=(*seats, *setup.players[people:])))


@pytest.mark.parametrize(("players", "people"), [(1, 1), (3, 3), (6, 1)])
def test_a_game_is_played_to_its_end_by_clicks(user, players, people):
    user.join(sample_game(players, people, 4))
    user.play_out()
    assert "cracked the safe" in user.prompt


def test_the_new_game_dialog_seats_a_person_and_pilots(user):
    user.press(user.table.dealer.set_up().main)
    styles = [player.style for player in user.match.setup.players]
    assert styles[0] == PilotStyle.PERSON
    assert styles[1:] == [PilotStyle.PILOT] * (sample_deck().players - 1)


def test_a_lone_person_can_choose_a_character_and_keeps_it(user):
    user.join(sample_game(1, 1, 2))
    user.choose(user.table.character, "Butler Bear")
    user.keys("N")
    assert (user.me.character.name, user.table.character.currentText()) == ("Butler Bear",) * 2


def test_exact_odds_show_before_an_attack_and_the_dice_after_it(user):
    user.join(Game(in_play=[[gun()]], characters=[character(fight=2)]).match)
    user.keys("A")
    fight = Move(Action.FIGHT, seat=BO)
    assert list(user.lit) == [fight, Move(Action.SHOOT, gun(), BO)]
    assert user.board_view.scene.find(fight)
    assert decorations.odds_lines(user.match.odds(fight), fight=True) == [
        "Win 66.4%, tie 9.6%, lose 23.9%",
        "(861, 125, 310 in 1,296)",
    ]
    assert not user.match.moves
    user.keys("1")
    assert [len(seat.roll.dice) for seat in user.table.session.board.seats] == [2, 2]


def test_hot_seat_hides_codes_and_hands_between_people(user):
    user.join(Game([[ANY], [FRIEND]]).match)
    assert CODES[0].name in user.cards_in_sight()
    assert CODES[1].name not in user.cards_in_sight()
    user.keys("Space")
    for secret in (*CODES, ANY, FRIEND):
        assert secret.name not in user.cards_in_sight()
    user.keys("Return")
    assert CODES[1].name in user.cards_in_sight()
    assert CODES[0].name not in user.cards_in_sight()


def test_hint_undo_and_replay(user):
    user.join(Game([[ANY]], row=(1, 2, 0), players=1).match)
    user.keys("H")
    assert user.board_view.offer.marked == {CardRef(HAND, ANY)}
    user.keys("H", "H")
    assert user.prompt == "Hint: Set slot 3 to 3."
    user.keys("H")
    assert user.match.over
    user.keys("Home", ".", ".", "Z")
    assert (len(user.match.moves), user.table.session.board.row) == (1, (1, 2, None))


def test_a_refused_click_names_the_rule(user):
    user.join(Game(in_play=[[FRIEND]]).match)
    user.click(CardRef(Location(Zone.IN_PLAY, ANN), FRIEND))
    assert user.prompt == "That card has no Ability."


def test_too_heavy_an_item_is_asked_twice_unless_it_carries_itself(user):
    brick, trolley = card("Item", weight=5), card("Item", "+1 Carry.", weight=5)
    user.join(Game([[brick, trolley]]).match)
    user.click(CardRef(HAND, brick))
    assert "would weigh 5" in user.prompt
    user.press("Go back")
    user.click(CardRef(HAND, trolley))
    assert user.me.in_play == (trolley,)


def test_a_manual_card_brings_up_the_tools(user):
    riddle = card("Action", "Answer a riddle.")
    user.join(Game([[riddle, BLANK], [FRIEND]]).match)
    user.click(CardRef(HAND, riddle))
    tools = user.table.by_hand
    user.choose(tools.seat, "Bo")
    user.press(tools.tools["Damage"])
    user.press(tools.tools["See hand"])
    user.click(CardRef(Location(Zone.HAND, BO), FRIEND))
    user.click_seat(ANN)
    user.click(CardRef(HAND, BLANK))
    user.click(DISCARDS)
    user.press("Done")
    board = user.table.session.board
    assert (board.seats[BO].health, user.me.in_play, user.me.hand) == (7, (FRIEND,), ())
    assert (board.discards, board.prompt.asking) == ((BLANK, riddle), Ask.MOVE)
    assert user.table.tabs.currentWidget() is user.table.log


def test_a_game_in_progress_comes_back(user, open_window, qtbot):
    user.join(sample_game(1, 1, 2))
    user.keys("D")
    board = user.table.session.board
    user.window.close()
    assert Guest(open_window(FERRBALL), qtbot).table.session.board == board


def test_a_crowded_table_stays_on_the_board(user):
    user.join(Game([[BLANK] * 20], [[FRIEND] * 25] * 6, players=6).match)
    board_view = QRectF(user.board_view.rect())
    assert all(board_view.contains(piece.rect) for piece in user.board_view.scene.pieces)
    assert user.board_view.scene.find(SeatRef(5))


@pytest.mark.parametrize(("width", "height"), [(50, 170), (90, 170), (80, 80), (140, 270)])
def test_a_slots_words_fit_whatever_its_shape(qapp, monkeypatch, width, height):
    fits = []

    def text(painter, rect, words, size, color, align, bold=False):
        fits.append(drawing.width(words, size, bold) <= rect.width())

    monkeypatch.setattr(drawing, "text", text)
    image = QImage(width, height, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        decorations.slot(4, 6, painter, QRectF(image.rect()))
    assert fits == [True, True]


def test_alone_the_prompt_offers_no_opponent(user):
    user.join(sample_game(1, 1, 2))
    assert user.prompt.endswith("Click a card to play it or an Ability to use it.")


def test_the_dice_lie_only_until_the_next_move(user):
    def dice_lie():
        return any(
            getattr(p.draw, "func", None) is decorations.dice for p in user.board_view.scene.pieces
        )

    user.join(Game([[BLANK, BLANK], [BLANK]]).match)
    for next_move in (Move(Action.DRAW), Move(Action.END_TURN)):
        user.perform(Move(Action.FIGHT, seat=BO))
        assert dice_lie()
        user.perform(next_move)
        assert not dice_lie()
        user.keys("Ctrl+Z")
        assert dice_lie()
        user.keys("Ctrl+Z")


def test_the_dice_stay_while_a_sacrifice_is_decided(user):
    user.join(Game([[BLANK], [BLANK]], [[FRIEND], [FRIEND]]).match)
    user.perform(Move(Action.FIGHT, seat=BO))
    assert user.table.session.board.prompt.asking == Ask.SACRIFICE
    user.table.session.play(Move(Action.DECLINE))
    assert any(
        getattr(p.draw, "func", None) is decorations.dice for p in user.board_view.scene.pieces
    )


def test_with_one_deck_for_all_the_dialog_names_no_first_deck(user):
    dialog = user.table.dealer.set_up()
    assert dialog.alone.text() == "Play alone"
    user.press(dialog.alone)
    assert len(user.match.setup.players) == 1


def test_the_large_card_says_what_it_plays_as(user, qtbot):
    jab = card("Action", "Deal 1 damage to each opponent.")
    user.join(Game([[jab], [BLANK]]).match)
    user.keys("M")
    user.click(CardRef(HAND, jab))
    plays_as = user.table.preview.plays_as
    qtbot.waitUntil(plays_as.isVisible)
    assert plays_as.text() == "Plays as: Each opponent takes 1 damage."


def test_a_coin_is_flipped_by_hand(user):
    user.join(Game([[BLANK], [BLANK]]).match)
    user.keys("M")
    sides = set()
    for _ in range(12):
        user.press(user.table.by_hand.tools["Flip a coin"])
        sides.add(user.window.workspace.message.text)
    assert sides == {"By hand: Ann flipped heads.", "By hand: Ann flipped tails."}


def test_a_manual_tool_gives_the_keyboard_back_to_the_board(user):
    user.join(Game([[BLANK], [BLANK]]).match)
    user.keys("M")
    user.table.by_hand.amount.setFocus()
    user.press(user.table.by_hand.tools["Draw"])
    assert user.board_view.hasFocus()
