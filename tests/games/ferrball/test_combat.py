"""Fights, shots, followers, death and the odds."""

from fractions import Fraction
from itertools import product

import pytest

from deckbuilder.games.ferrball.match import odds
from deckbuilder.games.ferrball.match.board import Action, Move
from deckbuilder.games.ferrball.rules.state import Ask
from tests.games.ferrball.scenario import (
    ANN,
    BLANK,
    BO,
    CY,
    DECLINE,
    DRAW,
    END_TURN,
    FRIEND,
    HEAL,
    RESPAWN,
    Game,
    card,
    character,
    gun,
)

CLUB, TWIG = card("Fighting Weapon", fight=3, weight=1), card("Fighting Weapon", fight=1, weight=1)
GUN = gun()
DOOM = card("Trap", "You die.")


def health(game):
    return [seat.health for seat in game.board.seats]


def test_the_loser_of_a_fight_takes_the_difference():
    assert health(Game().rolling(5, 4, 3, 2).fight()) == [8, 4]


def test_the_attacker_can_lose():
    assert health(Game().rolling(1, 2, 3, 3).fight()) == [5, 8]


def test_a_tied_fight_does_no_damage_and_offers_no_sacrifice():
    game = Game(in_play=[[FRIEND], [FRIEND]]).rolling(1, 4, 2, 3).fight()
    assert (health(game), game.asked) == ([8, 8], (ANN, Ask.MOVE))


def test_a_fight_adds_the_fight_stat_followers_and_one_weapon_on_each_side():
    dog = card("Follower", "+2 Fight.")
    game = Game(in_play=[[TWIG, CLUB, dog], [TWIG]], characters=[character(fight=1)])
    assert health(game.rolling(1, 1, 1, 1).fight()) == [8, 8 - (1 + 2 + 3 - 1)]


def test_weapons_work_only_in_play():
    game = Game([[CLUB, GUN]])
    game.refuses(Move(Action.SHOOT, GUN, BO), "shooting weapon in play")
    assert health(game.rolling(1, 1, 1, 1).fight()) == [8, 8]


def test_shooting_takes_a_shooting_weapon_and_another_player():
    game = Game(in_play=[[CLUB, GUN]])
    game.refuses(Move(Action.SHOOT, CLUB, BO), "shooting weapon")
    game.refuses(Move(Action.SHOOT, GUN, ANN), "another player")


@pytest.mark.parametrize(("weapon", "left"), [(gun(2, 1), 2), (gun(1, -4), 8), (gun(0, 3), 5)])
def test_a_shooting_weapon_names_its_dice(weapon, left):
    assert health(Game(in_play=[[weapon]]).rolling(2, 3).shoot(weapon)) == [8, left]


def test_return_fire_is_once_costs_no_move_and_is_never_returned():
    game = Game(in_play=[[GUN], [GUN]]).rolling(2, 5).shoot(GUN)
    assert game.asked == (BO, Ask.RETURN_FIRE)
    game.choose(GUN)
    assert (health(game), game.asked, game.board.moves_left) == ([3, 6], (ANN, Ask.MOVE), 2)


def test_return_fire_is_optional():
    assert health(Game(in_play=[[GUN], [GUN]]).rolling(2).shoot(GUN).do(DECLINE)) == [8, 6]


def test_a_defender_who_is_killed_does_not_shoot_back():
    game = Game(in_play=[[GUN], [GUN]], health=[8, 2]).rolling(2).shoot(GUN)
    assert game.asked == (ANN, Ask.MOVE)


def test_a_house_rule_lets_the_killed_shoot_back():
    game = Game(in_play=[[GUN], [GUN]], health=[8, 2], dying_shot=1).rolling(2, 5).shoot(GUN)
    assert health(game.choose(GUN)) == [3, 0]


def test_a_followers_modifiers_last_from_its_play_to_its_destruction():
    mule, off = card("Follower", "+2 Carry."), card("Action", "Destroy one of your followers.")
    game = Game([[mule, off]]).play(mule)
    assert game[ANN].carry == 6
    assert game.play(off)[ANN].carry == 4


def test_a_sacrifice_is_offered_after_the_roll_and_prevents_any_amount_for_no_move():
    big = gun(2, 20)
    game = Game(in_play=[[big], [FRIEND]]).rolling(1, 1).shoot(big)
    assert game.board.prompt.text == "Sacrifice a follower to prevent 22 damage?"
    game.choose(FRIEND)
    assert (health(game), game[BO].in_play, game.board.moves_left) == ([8, 8], (), 2)


def test_a_sacrifice_may_be_declined():
    game = Game(in_play=[[GUN], [FRIEND]]).rolling(3).shoot(GUN).do(DECLINE)
    assert (health(game), game[BO].in_play) == ([8, 5], (FRIEND,))


def test_a_sacrifice_covers_one_event():
    twice = card("Trap", "Take 2 damage. Take 3 damage.")
    assert health(Game(in_play=[[FRIEND]], deck=[twice]).do(DRAW).choose(FRIEND)) == [5, 8]


def test_a_sacrifice_prevents_a_traps_sudden_death():
    assert not Game(in_play=[[FRIEND]], deck=[DOOM]).do(DRAW).choose(FRIEND)[ANN].dead
    assert Game(in_play=[[FRIEND]], deck=[DOOM]).do(DRAW, DECLINE)[ANN].dead


def test_a_sacrifice_can_force_discards_and_destroy_items_before_return_fire():
    mule, cannon = card("Follower", "+2 Carry."), gun(weight=5)
    game = Game([[], [BLANK] * 6], [[GUN], [mule, cannon]]).rolling(3).shoot(GUN).choose(mule)
    assert (game[BO].in_play, game[BO].hand_size, game.asked) == ((), 4, (ANN, Ask.MOVE))


def test_death_leaves_no_health_items_followers_or_hand_but_keeps_the_rest():
    game = Game([[], [BLANK]], [[GUN], [CLUB, FRIEND]], health=[8, 2], row=(2, 0, 1))
    before = game[BO]
    dead = game.rolling(6).shoot(GUN).do(DECLINE)[BO]
    assert (dead.dead, dead.health, dead.in_play, dead.hand) == (True, 0, (), ())
    assert (dead.character, dead.code_card) == (before.character, before.code_card)
    assert game.board.row == (2, None, 1)
    assert set(game.board.discards) == {BLANK, CLUB, FRIEND}


def test_dying_on_your_own_turn_ends_it_and_the_rest_of_the_card():
    three = card("Action", "Draw 3 cards.")
    game = Game([[three]], deck=[DOOM]).play(three)
    assert (game[ANN].hand, game.asked) == ((), (BO, Ask.MOVE))


def test_the_dead_are_out_of_the_game_for_attacks_and_effects():
    gift = card("Action", "Each player draws a card. Deal 1 damage to an opponent.")
    game = Game([[gift]], players=3, health=[8, 0, 8])
    game.refuses(Move(Action.FIGHT, seat=BO), "dead player")
    game.play(gift)
    assert [seat.hand_size for seat in game.board.seats] == [1, 0, 1]
    assert game[CY].health == 7


def test_a_dead_character_with_health_8_heals_to_3_6_8():
    game, healed = Game(health=[8, 0]), []
    for _ in range(4):
        healed.append(game.do(END_TURN, HEAL)[BO].health)
    assert (healed, game[BO].dead) == ([3, 6, 8, 8], True)


def test_the_earliest_return_is_on_the_second_dead_turn():
    game = Game(health=[8, 0]).do(END_TURN)
    game.refuses(RESPAWN, "at least 1 health")
    game.refuses(DRAW, "only heal or respawn")
    assert not game.do(HEAL, END_TURN, RESPAWN)[BO].dead


def test_respawning_is_the_whole_turn_and_draws_a_starting_hand_without_traps():
    game = Game(health=[8, 0], deck=[DOOM]).do(END_TURN, HEAL, END_TURN, RESPAWN)
    assert (game[BO].health, game[BO].hand, game.asked) == (3, (BLANK,) * 4, (ANN, Ask.MOVE))
    assert game.board.discards == (DOOM,)


def test_the_dead_cannot_win_until_they_respawn():
    game = Game(health=[8, 0], row=(2, 3, 1)).do(END_TURN, HEAL, END_TURN)
    assert game.winner is None
    assert game.do(RESPAWN).winner == BO


def test_healing_stops_at_printed_health():
    snack = card("Action", "Heal 5.")
    assert health(Game([[snack]], health=[6]).play(snack)) == [8, 8]


def test_the_margins_of_an_even_fight():
    ways = [146, 140, 125, 104, 80, 56, 35, 20, 10, 4, 1]
    assert odds.margins(0) == {sign * by: n for by, n in enumerate(ways) for sign in (1, -1)}


def test_at_plus_two_the_attacker_wins_ties_and_loses_861_125_and_310_times():
    found = Game(characters=[character(fight=2)]).match.odds(Move(Action.FIGHT, seat=BO))
    assert [chance * 1296 for chance in found[:3]] == [861, 125, 310]


@pytest.mark.parametrize("dying_shot", [0, 1])
def test_the_odds_of_a_shot_agree_with_playing_every_roll(dying_shot):
    kills = deaths = 0
    for dice in product(range(1, 7), repeat=2):
        game = Game(in_play=[[GUN], [GUN]], health=[5, 4], dying_shot=dying_shot)
        found = game.match.odds(Move(Action.SHOOT, GUN, BO))
        if game.rolling(*dice).shoot(GUN).asked[1] == Ask.RETURN_FIRE:
            game.choose(GUN)
        kills, deaths = kills + game[BO].dead, deaths + game[ANN].dead
    assert (found.kill, found.die) == (Fraction(kills, 36), Fraction(deaths, 36))
