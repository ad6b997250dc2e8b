"""What the log and the board say, where a player could be misled."""

from dataclasses import replace

from deckbuilder.games.frankenfur.match.match import Match
from deckbuilder.games.frankenfur.match.setup import PilotStyle
from tests.games.frankenfur.scenario import (
    ALLY,
    GUARD,
    HEAD,
    Position,
    Side,
    assistant,
    experiment,
    held,
    new_game,
    volts,
)

HOUNDS = experiment("Attack an opposing Assistant.", name="Hounds")


def texts(table, *kinds):
    return [entry.text for entry in table.logged(*kinds)]


def test_a_payment_is_one_line_however_many_moves_it_took():
    shot = [volts(1), volts(2), volts(3)]
    table = Position(Side([*shot, HEAD]), Side(lab=[held(GUARD, 1, 2, 5)]))
    table.cannon(GUARD)
    table.pick(*shot)
    table.pick(volts(2), volts(1))
    assert texts(table, "discard", "defend") == [
        "Ann discarded 1 Red VP, 2 Red VP and 3 Red VP.",
        "Bo sacrificed 2 Red VP and 1 Red VP.",
    ]
    table.seek(2)
    assert texts(table, "discard", "defend") == ["Ann discarded 1 Red VP."]


def test_copies_and_counters_are_counted_not_repeated():
    guard = held(GUARD, 9, counters=3)
    table = Position(Side([volts(2), volts(2), HEAD]), Side(lab=[guard]), counters_defend=True)
    table.cannon(GUARD)
    table.pick(volts(2), volts(2), GUARD, GUARD, GUARD)
    assert texts(table, "discard", "defend") == [
        "Ann discarded 2 Red VP ×2.",
        "Bo sacrificed 3 Counters.",
    ]


def test_the_log_says_why_no_defence_was_offered():
    table = Position(Side([HOUNDS]), Side(lab=[held(GUARD, 2)]))
    table.cast(HOUNDS)
    assert texts(table, "destroy") == [
        "Guard went to the Graveyard: its Lab had too few VP to defend it."
    ]
    table = Position(Side([HOUNDS]), Side(lab=[held(GUARD, 3)]))
    table.cast(HOUNDS)
    table.no()
    assert texts(table, "destroy") == ["Guard went to the Graveyard."]


def test_among_several_opponents_an_attack_names_the_owner():
    table = Position(Side([HOUNDS]), Side(lab=[GUARD]), Side(lab=[ALLY]))
    table.cast(HOUNDS)
    table.pick(ALLY)
    assert texts(table, "attack") == ["Ann attacked Ally (Cy)."]


def test_the_cut_belongs_to_its_winner_who_may_let_another_start():
    table = new_game([volts(1)] * 50, [volts(2)] * 50, starter=None)
    assert table.board(None).active == 1
    table.pick(0)
    assert texts(table, "cut", "start")[2:] == [
        "Bo won the cut, and chose who started.",
        "Ann went first.",
    ]


def test_no_action_is_left_once_the_cannon_is_aimed():
    table = Position(Side([volts(4), HEAD]), Side(lab=[GUARD]))
    assert set(table.you.actions_left.values()) == {1}
    table.cannon(GUARD)
    assert set(table.you.actions_left.values()) == {0}


def test_a_pilot_is_not_said_to_play_a_card_by_hand():
    setup = new_game([assistant("Oddity", "Juggle the moon.")] * 20).setup
    match = Match(replace(setup, players=(replace(setup.players[0], style=PilotStyle.BEST_SCORE),)))
    match.play_out()
    assert {entry.text for entry in match.log if entry.saved_name == "manual"} == {
        "Oddity is played by hand, so the pilot skipped its text."
    }


def test_a_deck_too_small_to_deal_is_out_before_any_turn():
    assert new_game([HEAD] * 3).outcome.text == "Decked out by the opening hand: no score."
