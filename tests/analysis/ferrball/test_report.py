"""The compiled simulator, and the balance of the samples."""

from dataclasses import replace

import numpy as np
import pytest

from deckbuilder.analysis.arrays import to_array
from deckbuilder.games.ferrball.analysis.loop import KERNEL, Result
from deckbuilder.games.ferrball.analysis.report import simulate
from deckbuilder.games.ferrball.match.initial_state import lay_table, pilots_at
from deckbuilder.games.ferrball.match.match import Match
from tests.games.ferrball.adapter import ODDITIES
from tests.games.ferrball.scenario import house, sample_catalog, sample_deck


def pilots(players, seed=1):
    return pilots_at(sample_deck(), sample_catalog(), players, seed)


@pytest.mark.parametrize("players", range(1, 7))
def test_compiled_and_interpreted_rules_play_the_same_games(players):
    setup = pilots(players)
    if players % 2:
        rules = house(code_length=2, dying_shot=1)
        setup = replace(setup, deck=setup.deck + ODDITIES * 3, ruleset=rules)
    KERNEL.prepare()
    states, row = to_array(lay_table(setup)[0]), np.zeros((1, Result.CHARACTER + 6), np.int32)
    for seed in range(6):  # on one state, so that what a game left behind would show
        KERNEL(states, seed, row)
        match = Match(replace(setup, seed=seed))
        match.play_out()
        state = match.state
        played = len(match.moves), state.seats[state.first].turn, state.winner
        assert tuple(row[0, : Result.FIRST]) == played
        assert states["chance"]["a"][0] == state.chance.a


@pytest.mark.parametrize("players", range(1, 7))
def test_at_least_99_percent_of_pilot_games_finish(players):
    assert simulate(pilots(players), 3_000).unfinished <= 30


def test_each_character_wins_20_to_30_percent_of_its_four_player_games():
    characters = simulate(pilots(4), 20_000).characters
    assert len(characters) >= 6
    assert all(each.rate.low > 0.2 and each.rate.high < 0.3 for each in characters)


def test_a_report_adds_up_and_does_not_depend_on_the_threads():
    one, two = (simulate(pilots(3), 4_500, threads) for threads in (1, 2))
    assert (one.characters, one.seats, one.lengths) == (two.characters, two.seats, two.lengths)
    assert sum(each.games for each in one.characters) == 3 * 4_500
    for standings in (one.characters, one.seats):
        assert sum(each.wins for each in standings) == 4_500 - one.unfinished


def test_an_example_replays_as_the_game_that_it_stands_for():
    report = simulate(pilots(4), 200)
    best = report.characters[0]
    board = report.replay(best.example).board(None)
    assert board.seats[board.outcome.winner].character.name == best.name
    state = report.replay(report.seats[2].example).state
    assert (state.winner - state.first) % 4 == 2


def test_games_that_cannot_be_won_are_counted_as_unfinished():
    setup = pilots(2)
    hopeless = replace(setup, deck=tuple(card for card in setup.deck if "slot" not in card.text))
    report = simulate(hopeless, 20)
    assert (report.unfinished, report.rounds.estimate()) == (20, None)
