"""Doomsday, going out, the score, and Party Mode."""

import pytest

from deckbuilder.games.frankenfur.match.board import Action, Move
from deckbuilder.games.frankenfur.rules.state import TURN_CAP, Pilot
from tests.games.frankenfur.scenario import (
    ALLY,
    ARMS,
    BLANK,
    END_TURN,
    HEAD,
    LEGS,
    PARTS,
    Position,
    Side,
    assistant,
    experiment,
    held,
    nearly_alive,
    new_game,
    part,
    volts,
)


def come_alive(*others, hand=(), blanks=20, **rules):
    table = Position(Side([BLANK, *hand], nearly_alive(), blanks=blanks), *others, **rules)
    table.energize(LEGS, BLANK)
    return table


def turns_to_the_end(table):
    begun = len(table.logged("turn"))
    while not table.over:
        table.end()
    return [entry.seat for entry in table.logged("turn")[begun:]]


def test_doomsday_starts_by_itself_once_all_four_parts_are_full():
    assert Position(Side(lab=nearly_alive())).board(0).doomsday is None
    table = come_alive(Side())
    assert (table.you.alive_turn, table.board(0).doomsday) == (2, 6)


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_the_turn_is_finished_then_everyone_has_three_more_the_initiator_last(players):
    table = come_alive(*[Side()] * (players - 1), hand=[ALLY])
    table.cast(ALLY)
    assert turns_to_the_end(table) == [*range(1, players), 0] * 3


@pytest.mark.parametrize("rounds", [0, 1, 5])
def test_house_rule_rounds_of_doomsday(rounds):
    assert turns_to_the_end(come_alive(Side(), doomsday_rounds=rounds)) == [1, 0] * rounds


def test_doomsday_begins_after_an_initiator_who_comes_alive_out_of_turn():
    spark = assistant("Spark", "When an opponent plays a card, Energize your Legs.")
    table = Position(Side([BLANK]), Side([BLANK], [*nearly_alive(), spark]), Side())
    table.cast(BLANK)
    assert turns_to_the_end(table) == [2, 0, 1] * 3


def test_doomsday_starts_only_once():
    legs = part("Legs", "When Doomsday begins, put a Counter on this.", cost=1)
    table = come_alive(Side([BLANK], [*nearly_alive()[:3], legs]))
    table.end()
    table.energize(legs, BLANK)
    assert turns_to_the_end(table) == [0, 1, 0, 1, 0]
    assert table.at(legs).counters == 1


def test_losing_energy_costs_the_bonus_but_does_not_stop_doomsday():
    siphon = experiment("Remove an Energy from an opposing Head.")
    table = come_alive(Side([siphon]))
    table.end()
    table.cast(siphon)
    assert len(turns_to_the_end(table)) == 5
    assert table.outcome.scores == (12, 0)


def test_the_score_wins_even_with_an_unfinished_monster():
    table = come_alive(Side(lab=[held(part("Head", name="Big", cost=9), 9, 8)]))
    turns_to_the_end(table)
    assert (table.outcome.scores, table.outcome.winners) == ((16, 17), (1,))
    table.refuses("over", table.end)


def test_tied_scores_share_the_win():
    table = come_alive(Side(), Side(lab=[assistant("Star", vp=16)]))
    turns_to_the_end(table)
    assert table.outcome.winners == (0, 2)


def test_effects_at_scoring_happen_once_before_the_count():
    late = assistant("Late", "At the end of the game, put 20 Counters on this.", vp=0)
    table = come_alive(Side(lab=[late]))
    turns_to_the_end(table)
    assert table.outcome.scores == (16, 20)


A = assistant("A", vp=3, defense=3)


def known_lab():
    return [
        held(part("Head", cost=2, bonus=4, vp=9), 3, 1),
        held(part("Torso", cost=3, bonus=6), 2, 2, 5, 1),
        held(part("Arms", cost=2, bonus=5), 4, counters=2),
        held(part("Legs", cost=1, bonus=2), 0),
        held(A, 2, counters=1),
        held(assistant("Asleep", vp=2), sabotaged=True),
    ]


def attack_on_the_known_lab():
    table = Position(Side([volts(4)]), Side(lab=known_lab()))
    table.cannon(A)
    return table


def test_known_answer_this_lab_scores_40():
    you = Position(Side(lab=known_lab())).you
    assert [each.points for each in you.lab] == [8, 16, 6, 2, 6, 2]
    assert (you.score, you.score.total) == ((20, 12, 5, 3, 0), 40)


def test_known_answer_declining_the_defence_leaves_34():
    table = attack_on_the_known_lab()
    table.no()
    assert table.foe.score.total == 34


def test_known_answer_the_best_defence_leaves_37():
    table = attack_on_the_known_lab()

    def best():
        if table.prompt.target is None:
            return table.foe.score.total
        scores = []
        for move in table.legal_moves():
            table.play(move)
            scores.append(best())
            table.seek(len(table.moves) - 1)
        return max(scores)

    assert best() == 37


def test_known_answer_the_novice_finds_the_best_defence():
    table = attack_on_the_known_lab()
    table.state.seats[1].pilot = Pilot.NOVICE
    while table.prompt.target:
        table.play(table.hint())
    assert table.foe.score.total == 37


@pytest.mark.parametrize("second", [False, True])
@pytest.mark.parametrize("costs", [(0, 0, 0, 0), (1, 1, 1, 1), (2, 1, 0, 0), (3, 2, 2, 1)])
def test_known_answer_the_earliest_turn_to_come_alive(costs, second):
    parts = [part(kind, cost=cost) for kind, cost in zip(PARTS, costs, strict=True)]
    table = new_game(parts + [BLANK] * 46, hand=parts, second=second)
    while not table.you.alive_turn:
        for card in parts[len(table.you.lab) :][:1]:
            table.cast(card)
        lacking = [each.card for each in table.you.lab if not each.full]
        if lacking and table.you.actions_left["Energize"]:
            table.energize(lacking[0], BLANK)
        table.end()
    assert table.you.alive_turn == max(4, sum(costs) + (not second))


@pytest.mark.parametrize("size", [8, 50, 70])
def test_known_answer_a_deck_that_only_draws_is_out_on_turn_n_minus_7(size):
    table = new_game([BLANK] * size)
    turns_to_the_end(table)
    assert (table.you.out, table.you.turn) == (True, size - 7)


def test_house_rule_out_only_on_a_failed_draw():
    table = new_game([BLANK] * 50, rules={"out_on_failed_draw": 1})
    turns_to_the_end(table)
    assert (table.you.out, table.you.turn) == (True, 44)


@pytest.mark.parametrize(
    "text",
    [
        "Draw 2 cards",
        "Discard the top card of your Deck",
        "Search your Deck for a card",
        "Energize your Head with the top card of your Deck",
    ],
)
def test_out_the_instant_the_last_card_leaves_the_deck_even_mid_effect(text):
    last = experiment(f"{text}. Each opponent discards a card.")
    table = Position(Side([last], [HEAD], blanks=1), Side([BLANK]), Side([BLANK]))
    table.cast(last)
    table.pick(*table.choices)
    assert (table.you.out, table.to_move) == (True, 1)
    assert not table.logged("discard")


def test_decking_out_on_the_very_last_turn_still_loses():
    table = come_alive(Side(), blanks=3)
    turns_to_the_end(table)
    assert (table.outcome.scores, table.outcome.winners) == ((None, 0), (1,))


def test_a_player_who_is_out_has_no_lab_and_no_turns():
    boss = assistant("Boss", "Opponents can't play Experiments.")
    table = Position(Side([BLANK]), Side(lab=[held(boss, 5)], blanks=1), Side())
    table.end(2)
    assert (table.foe.lab, table.foe.score.total) == ((), 0)
    table.cast(BLANK)
    table.end()
    assert table.to_move == 2


def test_the_last_player_left_wins_at_once():
    table = Position(Side(), Side(lab=[ALLY], blanks=1))
    table.end()
    assert (table.outcome.scores, table.outcome.winners) == ((0, None), (0,))


def test_if_the_initiator_goes_out_the_game_ends_when_their_third_turn_would_have():
    assert turns_to_the_end(come_alive(Side(), Side(), blanks=1)) == [1, 2, 0, 1, 2, 1, 2]


def test_decked_out_solitaire_has_no_score_but_shows_the_labs_points():
    table = Position(Side(lab=[held(HEAD, 3)], blanks=1))
    table.end()
    assert (table.outcome.scores, table.outcome.winners, table.you.score.total) == ((None,), (), 3)


def test_a_move_that_would_empty_the_deck_is_warned_of_and_not_made():
    table = Position(Side([HEAD], blanks=3), Side(blanks=1))
    before = table.board(0), table.log
    assert "puts you out" in table.warning(Move(Action.SCRAP, HEAD))
    assert table.warning(Move(Action.PLAY, HEAD)) is None
    assert table.warning(END_TURN) is None
    assert (table.board(0), table.log) == before
    assert Position(Side([HEAD], blanks=4)).warning(Move(Action.SCRAP, HEAD)) is None


@pytest.mark.parametrize(("second", "rival", "turns"), [(0, 5, 8), (1, 5, 7), (0, 1, 4), (1, 1, 3)])
def test_the_imaginary_opponent_starts_doomsday_on_its_turn(second, rival, turns):
    table = new_game([BLANK] * 50, second=bool(second), rival_turn=rival)
    turns_to_the_end(table)
    assert (table.you.turn, table.outcome.scores) == (turns, (0,))


def test_the_imaginary_opponent_does_not_restart_a_doomsday_that_has_begun():
    parts = [part(kind, cost=0) for kind in PARTS]
    table = new_game(parts + [BLANK] * 46, hand=parts, rival_turn=5)
    for card in parts:
        table.cast(card)
        table.end()
    turns_to_the_end(table)
    assert table.you.turn == 7


@pytest.mark.parametrize("seed", range(12))
def test_party_the_highest_die_starts_and_tied_leaders_roll_again(seed):
    table = new_game([BLANK] * 200, (), (), (), party=True, starter=None, seed=seed)
    rolls, leaders = table.logged("roll"), [0, 1, 2, 3]
    while len(leaders) > 1:
        batch, rolls = rolls[: len(leaders)], rolls[len(leaders) :]
        assert [roll.seat for roll in batch] == leaders
        leaders = [roll.seat for roll in batch if roll.amount == max(r.amount for r in batch)]
    assert (rolls, [table.to_move]) == ([], leaders)


def test_known_answer_party_seats_open_with_7_to_10_and_a_round_leaves_162():
    table = new_game([BLANK] * 200, (), (), (), party=True, starter=1)
    assert [seat.hand_size for seat in table.board(None).seats] == [0, 8, 0, 0]
    table.end(3)
    assert [len(table.opening_hand(seat)) for seat in (1, 2, 3, 0)] == [7, 8, 9, 10]
    assert table.you.deck_size == 162


def test_house_rule_party_has_no_draw_after_the_opening_hand():
    table = new_game([BLANK] * 100, (), party=True, rules={"party_first_draw": 0})
    table.end()
    assert (table.you.hand_size, table.foe.hand_size) == (7, 8)
    table.end()
    assert table.you.hand_size == 8


def test_party_a_picked_hand_waits_for_its_seat():
    table = new_game([HEAD] + [BLANK] * 99, (), party=True, starter=1, hand=[HEAD])
    table.end()
    assert sorted(table.opening_hand(0)) == sorted([HEAD] + [BLANK] * 7)


def test_party_shares_the_deck_and_the_graveyard():
    table = Position(Side([BLANK], deck=[HEAD]), Side(), party=True)
    table.cast(BLANK)
    table.end()
    assert (table.foe.hand, table.foe.graveyard) == ((HEAD,), (BLANK,))


def test_party_the_graveyard_becomes_the_deck_and_nobody_goes_out():
    table = Position(Side([HEAD], graveyard=[ARMS] * 5, blanks=1), Side(), party=True)
    table.scrap(HEAD)
    you = table.you
    assert (you.hand_size, you.deck_size, you.graveyard, you.out) == (3, 4, (), False)


def test_party_with_both_piles_empty_a_draw_does_nothing():
    table = Position(Side(blanks=0), Side(), party=True)
    table.end()
    assert (table.foe.hand, table.to_move) == ((), 1)


def test_party_a_search_of_an_empty_deck_first_shuffles_the_graveyard_in():
    search = experiment("Search the Deck for a card.")
    table = Position(Side([search], blanks=0, graveyard=[HEAD, LEGS]), Side(), party=True)
    table.cast(search)
    assert set(table.choices) == {HEAD, LEGS}


@pytest.mark.parametrize("pile", ["Deck", "Graveyard"])
def test_party_a_search_sees_the_top_or_newest_seven(pile):
    search = experiment(f"Search the {pile} for a card.")
    cards = [volts(vp) for vp in range(10)]
    table = Position(Side([search], deck=cards, graveyard=cards[::-1]), Side(), party=True)
    table.cast(search)
    assert set(table.choices) == set(table.prompt.shown) == set(cards[:7])


def test_party_a_game_that_nobody_can_finish_stops_at_the_turn_cap():
    table = new_game([BLANK] * 100, (), party=True)
    assert len(turns_to_the_end(table)) + 1 == 2 * TURN_CAP
    assert (table.outcome.finished, table.outcome.winners) == (False, ())
    assert table.outcome.text == "Unfinished: nobody came alive in 100 rounds."
