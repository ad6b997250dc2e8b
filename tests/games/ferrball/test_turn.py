"""Set-up, moves, traps, limits and the win."""

from collections import Counter

import pytest

from deckbuilder.errors import UserError
from deckbuilder.games.ferrball.match.board import Action, Move
from deckbuilder.games.ferrball.match.match import Match
from deckbuilder.games.ferrball.match.setup import Player, Setup
from deckbuilder.games.ferrball.rules.state import MAX_MOVES, MAX_TRAPS, TURN_CAP, Ask
from tests.games.ferrball.scenario import (
    ANN,
    BLANK,
    BO,
    CODES,
    CY,
    DRAW,
    END_TURN,
    HERO,
    Game,
    card,
    character,
    code,
    dealt,
    house,
)

OUCH = card("Trap", "Take 2 damage.")
ANY = card("Dial", "Set any slot to any digit.")
BRICK, FEATHER = card("Item", weight=3), card("Item", weight=2)


def test_each_player_gets_a_character_and_a_different_code_and_the_row_is_blank():
    cast = tuple(character(name=name) for name in "ABCD")
    deck = (*cast, *CODES[:3], *CODES[:3], *[BLANK] * 20)
    for seed in range(10):
        match = Match(Setup(tuple(map(Player, "xyz")), deck, seed))
        seats = [match.board(seat).seats[seat] for seat in range(3)]
        assert len({seat.character for seat in seats}) == 3
        assert {seat.code_card for seat in seats} == set(CODES[:3])
        assert match.board(None).row == (None, None, None)


def test_the_opening_hand_is_carry_cards_and_health_is_the_health_stat():
    match = dealt([character(carry=2, health=5), character(carry=6, health=9)], [BLANK] * 20)
    assert [(seat.hand_size, seat.health) for seat in match.board(None).seats] == [(2, 5), (6, 9)]


def test_opening_traps_are_discarded_and_replaced_without_effect():
    match = dealt([HERO, HERO], [*[OUCH] * 30, *[BLANK] * 8])
    assert all(match.board(seat).seats[seat].hand == (BLANK,) * 4 for seat in (ANN, BO))
    assert [seat.health for seat in match.board(None).seats] == [8, 8]
    assert set(match.board(None).discards) == {OUCH}


def test_replacing_opening_traps_ends_in_a_deck_of_traps():
    board = dealt([HERO, HERO], [OUCH] * 10).board(None)
    assert [seat.hand_size for seat in board.seats] == [0, 0]
    assert len(board.discards) == 10


def test_the_lowest_health_goes_first_and_play_goes_clockwise():
    match = dealt([HERO, character(health=5), HERO], [BLANK] * 20)
    for _ in range(3):
        match.play(END_TURN)
    assert [*match.movers, match.to_move] == [BO, CY, ANN, BO]


def test_a_tie_for_lowest_health_is_random():
    cast = [HERO, character(health=9), HERO, HERO]
    firsts = Counter(dealt(cast, [BLANK], seed).to_move for seed in range(150))
    assert set(firsts) == {0, 2, 3}
    assert min(firsts.values()) > 30


def test_too_few_characters_or_codes_cannot_be_dealt():
    with pytest.raises(UserError, match=r"1 more character.*1 more code card"):
        Match(Setup((Player("a"), Player("b")), (HERO, CODES[0], CODES[0], BLANK), 0))


def test_a_turn_has_as_many_moves_as_the_move_stat_and_an_action_may_be_repeated():
    game = Game().do(DRAW, DRAW)
    assert (game.board.active, game.board.moves_left) == (ANN, 1)
    assert game.do(DRAW).board.active == BO
    assert game[ANN].hand_size == 3


def test_playing_using_and_attacking_each_cost_a_move():
    nurse = character("Ability: Heal 1.", move=4)
    game = Game([[BLANK]], characters=[nurse]).play(BLANK).use(nurse).rolling(1, 1, 1, 1).fight()
    assert game.board.moves_left == 1
    assert game.board.discards == (BLANK,)


def test_a_player_may_pass():
    assert Game().do(END_TURN).asked == (BO, Ask.MOVE)


def test_moves_spent_are_compared_with_the_current_move():
    quick, slow = card("Follower", "+1 Move."), card("Follower", "-1 Move.")
    assert Game([[quick]]).do(DRAW, DRAW).play(quick).asked == (ANN, Ask.MOVE)
    assert Game([[slow]]).do(DRAW).play(slow).asked == (BO, Ask.MOVE)


def test_stats_stop_at_zero():
    game = Game(in_play=[[], [card("Follower", "-9 Move, -9 Carry and -9 Fight.")]])
    assert (game[BO].move, game[BO].carry, game[BO].fight) == (0, 0, 0)


def test_an_ability_is_a_characters_or_an_items_in_play():
    tin = card("Item", "Ability: Draw a card.")
    Game([[tin]], [[], [tin]]).refuses(Move(Action.USE, tin), "your own items in play")
    Game().refuses(Move(Action.USE, HERO), "no Ability")
    assert Game(in_play=[[tin]]).use(tin).use(tin)[ANN].hand_size == 2


def test_a_once_a_turn_ability_is_once_for_each_copy_each_turn():
    tin = card("Item", "Ability, once a turn: Draw a card.")
    game = Game(in_play=[[tin, tin]]).use(tin).use(tin)
    game.refuses(Move(Action.USE, tin), "once a turn")
    assert game.do(END_TURN, END_TURN).use(tin)[ANN].hand_size == 3


def test_a_drawn_trap_is_played_at_once_and_costs_no_move():
    game = Game(deck=[OUCH]).do(DRAW)
    assert (game[ANN].health, game[ANN].hand, game.board.moves_left) == (6, (), 2)
    assert game.board.discards == (OUCH,)


def test_a_trap_is_played_at_once_on_another_players_turn():
    gift = card("Action", "Each opponent draws a card.")
    game = Game([[gift]], deck=[OUCH]).play(gift)
    assert (game[BO].health, game.asked) == (6, (ANN, Ask.MOVE))


def test_a_trap_is_played_before_the_next_card_of_a_draw():
    two, spill = card("Action", "Draw 2 cards."), card("Trap", "Discard your hand.")
    assert Game([[two, BLANK]], deck=[spill, ANY]).play(two)[ANN].hand == (ANY,)


def test_the_owner_destroys_items_until_their_weight_is_within_carry():
    game = Game([[FEATHER]], [[BRICK]]).play(FEATHER)
    assert game.asked == (ANN, Ask.WEIGHT)
    assert game.choose(BRICK)[ANN].in_play == (FEATHER,)
    assert Game([[FEATHER]], [[FEATHER]]).play(FEATHER)[ANN].weight == 4


def test_the_hand_limit_is_ignored_during_your_turn_and_met_at_its_end():
    game = Game([[BLANK] * 3 + [ANY]]).do(DRAW, DRAW)
    assert (game[ANN].hand_size, game.asked) == (6, (ANN, Ask.MOVE))
    assert game.do(END_TURN).asked == (ANN, Ask.HAND_LIMIT)
    game.choose(BLANK).choose(BLANK)
    assert (game[ANN].hand_size, game.asked) == (4, (BO, Ask.MOVE))


def test_the_hand_limit_holds_during_another_players_turn():
    gift = card("Action", "An opponent draws 2 cards.")
    game = Game([[gift], [ANY] * 4]).play(gift)
    assert (game[BO].hand_size, game.asked) == (6, (BO, Ask.HAND_LIMIT))
    assert game.choose(BLANK).choose(BLANK).asked == (ANN, Ask.MOVE)


def test_the_discards_are_shuffled_in_when_the_play_deck_runs_out():
    game = Game([[BLANK]])
    game.match.state.deck.count = 0
    game.refuses(DRAW, "both empty")
    assert game.play(BLANK).do(DRAW)[ANN].hand == (BLANK,)


def test_setting_your_code_on_your_turn_wins_at_once():
    game = Game([[ANY]], row=(1, 2, 0)).play(ANY).dial(2, digit=3)
    assert (game.winner, game.board.outcome.text) == (ANN, "Ann cracked the safe in 1 turn.")


def test_the_order_of_the_code_matters():
    assert Game([[ANY]], row=(3, 2, 0)).play(ANY).dial(2, digit=1).winner is None


def test_a_code_set_on_another_turn_wins_only_when_your_own_turn_starts():
    game = Game([[ANY]], row=(2, 3, 0)).play(ANY).dial(2, digit=1)
    assert game.winner is None
    assert game.do(END_TURN).winner == BO


def test_a_win_is_checked_in_the_middle_of_a_card():
    brief = card("Dial", "Set slot 3 to 3, then clear the code.")
    assert Game([[brief]], row=(1, 2, 0)).play(brief).winner == ANN


def test_codes_and_hands_are_secret_until_the_end():
    game = Game([[ANY]], deck=[ANY], row=(1, 2, 0)).do(DRAW)
    seen = game.match.board(BO).seats[ANN]
    assert (seen.hand, seen.code_card, seen.hand_size) == (None, None, 2)
    told = " ".join(entry.text_for(None) for entry in game.match.log)
    assert "Code" not in told
    assert ANY.name not in told
    assert game.play(ANY).dial(2, digit=3).board.seats[ANN].code_card == CODES[0]


def test_the_length_of_the_code_is_a_house_rule():
    assert Game([[ANY]], row=(1, 0), code_length=2).play(ANY).dial(1, digit=2).winner == ANN
    codes = (code(1234), code(4321))
    match = dealt([HERO, HERO], [BLANK], codes=codes, ruleset=house(code_length=4))
    assert match.board(None).row == (None,) * 4


def test_traps_that_draw_traps_stop_at_a_limit():
    more = card("Trap", "Each player draws 9 cards.")
    match = dealt([HERO] * 6, [more] * 40)
    kinds = Counter(entry.saved_name for entry in match.play(DRAW))
    assert kinds["trap"] == MAX_TRAPS
    assert match.board(None).deck_size + len(match.board(None).discards) == 40


def test_a_turn_of_endless_moves_stops_at_a_limit():
    hare = character("Ability: Gain 2 moves.")
    game = Game(characters=[hare])
    for _ in range(MAX_MOVES):
        game.use(hare)
    assert game.board.active == BO


def test_a_game_that_nobody_can_win_is_reported_as_unfinished():
    match = dealt([HERO], [])
    match.play_out()
    assert match.board(None).outcome.winner is None
    assert match.board(None).seats[0].turn == TURN_CAP
