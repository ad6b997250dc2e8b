"""Starting a game, the turn and its five actions, and Energy."""

import pytest

from deckbuilder.errors import UserError
from deckbuilder.games.frankenfur.match.board import Action, Asking, Move
from deckbuilder.games.frankenfur.match.setup import Player, Setup
from tests.games.frankenfur.scenario import (
    ALLY,
    ARMS,
    BLANK,
    BRUTE,
    GUARD,
    HEAD,
    TORSO,
    Position,
    Side,
    Table,
    assistant,
    experiment,
    held,
    new_game,
    part,
    volts,
)

BLANKS = [BLANK] * 50
NUMBERED = [experiment(name=f"Card {number}", vp=number % 5) for number in range(50)]


def test_the_highest_cut_chooses_who_starts():
    table = new_game([volts(1)] * 50, [volts(2)] * 50, starter=None)
    assert (table.to_move, set(table.choices), table.you.hand) == (1, {0, 1}, ())
    table.pick(0)
    assert table.board(None).active == 0


def test_only_the_tied_leaders_cut_again_and_after_20_ties_a_die_decides():
    table = new_game([volts(3)] * 50, [volts(1)] * 50, [volts(3)] * 50, starter=None)
    assert [entry.seat for entry in table.logged("cut")] == [0, 1, 2] + [0, 2] * 19
    *_, first, second = table.logged("roll")
    assert (first.seat, second.seat) == (0, 2)
    assert table.to_move == max(first, second, key=lambda entry: entry.amount).seat


def test_the_cut_half_goes_back_as_it_was():
    cut, uncut = new_game(NUMBERED, NUMBERED, starter=None), new_game(NUMBERED, NUMBERED)
    cut.pick(0)
    assert cut.top_cards(1, 50) == uncut.top_cards(1, 50)


def test_each_seed_shuffles_its_own_way():
    orders = [new_game(NUMBERED, seed=seed).top_cards(0, 50) for seed in (1, 1, 2, 2**32 + 1)]
    assert orders[0] == orders[1]
    assert len(set(orders)) == 3


def test_everyone_opens_with_seven_and_the_starter_draws_on_turn_one():
    table = new_game(BLANKS, BLANKS)
    assert (table.you.hand_size, table.foe.hand_size) == (8, 7)
    assert len(table.opening_hand(0)) == 7


def test_house_rule_opening_hand():
    assert new_game(BLANKS, BLANKS, rules={"opening_hand": 4}).foe.hand_size == 4


def test_play_goes_clockwise_from_the_starter():
    table = new_game(BLANKS, BLANKS, BLANKS, BLANKS, starter=2)
    table.end(4)
    assert [entry.seat for entry in table.logged("turn")] == [2, 3, 0, 1, 2]


def test_only_the_games_first_turn_bars_energizing():
    table = new_game([HEAD] * 50, [TORSO] * 50)
    table.cast(HEAD)
    table.refuses("goes first may not Energize", table.energize, HEAD, HEAD)
    table.end()
    table.cast(TORSO)
    table.energize(TORSO, TORSO)
    table.end()
    table.energize(HEAD, HEAD)
    assert table.at(HEAD).energy == (HEAD,)


def test_an_effect_cannot_energize_on_the_first_turn_either():
    rod = experiment("Energize your Head with the top card of your Deck.")
    table = Position(Side([rod], [HEAD]), Side(), first_turn=True)
    table.cast(rod)
    assert table.at(HEAD).energy == ()


def test_going_second_in_solitaire_allows_energizing_at_once():
    table = new_game([HEAD] * 50, second=True)
    table.cast(HEAD)
    table.energize(HEAD, HEAD)
    assert (table.you.turn, table.at(HEAD).energy) == (1, (HEAD,))


def test_a_picked_hand_is_dealt_and_filled_up_from_the_rest_of_the_deck():
    table = new_game(NUMBERED, hand=NUMBERED[:3])
    assert set(NUMBERED[:3]) < set(table.opening_hand(0))
    assert len(table.opening_hand(0)) == 7
    assert sorted(table.you.hand + table.top_cards(0, 50)) == sorted(NUMBERED)


@pytest.mark.parametrize(
    ("hand", "reason"), [(NUMBERED[:8], "only 7 cards"), (NUMBERED[:1] * 2, "too few copies")]
)
def test_a_hand_that_could_not_be_dealt_cannot_be_picked(hand, reason):
    with pytest.raises(UserError, match=reason):
        new_game(NUMBERED, hand=hand)


def test_the_draw_comes_before_standby_and_standby_only_on_your_own_turn():
    clock = assistant("Clock", "During Standby, put a Counter on this.")
    table = Position(Side(lab=[clock]), Side())
    table.end()
    assert table.at(clock).counters == 0
    table.end()
    assert [e.saved_name for e in table.log[-4:]] == ["turn", "draw", "ability", "counters"]


ACTIONS = {
    "Body Part": lambda table, again: table.cast(ARMS if again else TORSO),
    "Assistant": lambda table, again: table.cast(GUARD if again else ALLY),
    "Experiment": lambda table, again: table.cast(BLANK),
    "Energize": lambda table, again: table.energize(HEAD, BLANK),
    "Draw 3": lambda table, again: table.scrap(ARMS),
}


@pytest.mark.parametrize("order", [list(ACTIONS), list(reversed(ACTIONS))])
def test_each_of_the_five_actions_once_a_turn_in_any_order(order):
    table = Position(Side([TORSO, ARMS, ARMS, ALLY, GUARD, *[BLANK] * 3], [HEAD]))
    for label in order:
        ACTIONS[label](table, False)
        table.refuses("only once a turn", ACTIONS[label], table, True)
    table.end()
    assert table.you.actions_left == dict.fromkeys(ACTIONS, 1)


def test_playing_a_card_costs_nothing_and_an_assistant_stays():
    table = Position(Side([ALLY, BLANK]))
    table.cast(ALLY)
    table.end()
    assert (table.you.hand, table.you.graveyard) == ((BLANK, BLANK), ())
    assert table.at(ALLY)


def test_an_experiment_acts_at_once_and_then_goes_to_the_graveyard():
    recall = experiment("Return an Experiment from your Graveyard to your hand. Draw a card.")
    table = Position(Side([recall]))
    table.cast(recall)
    assert (table.you.hand, table.you.graveyard) == ((BLANK,), (recall,))


def test_only_a_body_part_is_discarded_to_draw_three():
    table = Position(Side([HEAD, ALLY], deck=NUMBERED[:4]))
    table.refuses("Only a Body Part", table.scrap, ALLY)
    table.scrap(HEAD)
    assert (table.you.hand, table.you.graveyard) == ((ALLY, *NUMBERED[:3]), (HEAD,))


def test_a_second_head_cannot_be_played_or_swapped_in():
    other = part("Head", name="Other Head")
    table = Position(Side([other], [HEAD]))
    table.refuses("already has a Head", table.cast, other)


def test_one_assistant_of_a_name_in_each_lab():
    table = Position(Side([ALLY, GUARD], [ALLY]), Side(lab=[GUARD]))
    table.refuses("one Assistant of each name", table.cast, ALLY)
    table.cast(GUARD)


@pytest.mark.parametrize(
    ("players", "options", "cap"),
    [
        (2, {}, 3),
        (3, {}, 2),
        (4, {}, 2),
        (2, {"party": True}, 2),
        (2, {"duel_assistants": 5}, 5),
        (2, {"duel_assistants": 0}, 0),
        (3, {"group_assistants": 1}, 1),
        (4, {"party": True, "group_assistants": 3}, 3),
    ],
)
def test_the_assistant_cap_follows_the_mode_and_house_rules(players, options, cap):
    bench = [assistant(f"Aide {number}") for number in range(cap)]
    table = Position(Side([BRUTE], bench), *[Side()] * (players - 1), **options)
    table.refuses(f"only {cap} Assistant", table.cast, BRUTE)


@pytest.mark.parametrize(("mode", "seats"), [("party", 1), ("one-on-one", 3), ("free-for-all", 2)])
def test_a_mode_refuses_the_wrong_number_of_players(mode, seats):
    with pytest.raises(UserError, match=f"players, not {seats}"):
        Table(Setup((Player("Ann", deck=tuple(BLANKS)),) * seats, 1, mode))


def test_energy_cost_counts_cards_and_not_their_vp():
    table = Position(Side([volts(0)], [held(HEAD, 9), held(TORSO, 0)]))
    table.energize(TORSO, volts(0))
    assert (table.at(HEAD).full, table.at(TORSO).full) == (False, True)


def test_energy_beyond_the_cost_is_allowed_and_scores():
    table = Position(Side([volts(5)], [held(HEAD, 1, 1)]))
    table.energize(HEAD, volts(5))
    assert table.you.score.total == 1 + 1 + 5 + 4


def test_energy_goes_from_the_hand_under_a_card_of_your_own():
    table = Position(Side([BLANK], [ALLY], graveyard=[ARMS]), Side(lab=[HEAD]))
    table.refuses("your own Lab", table.energize, HEAD, BLANK)
    table.refuses("not in your hand", table.energize, ALLY, ARMS)
    table.energize(ALLY, BLANK)
    assert table.at(ALLY).energy == (BLANK,)


def test_a_card_used_as_energy_has_no_type_and_no_text():
    loud = assistant("Loud", "When played, draw a card. Your Head gets +5 Completion Bonus.")
    census = experiment("Draw a card for each of your Assistants.")
    table = Position(Side([loud, census], [held(HEAD, 0)]))
    table.energize(HEAD, loud)
    table.cast(census)
    assert (table.you.hand, table.you.score.total) == ((), 1 + 4)


def test_energizing_by_an_effect_does_not_use_up_the_action():
    rod = experiment("Energize your Head with a card from your hand.")
    table = Position(Side([rod, BLANK, BLANK], [HEAD]))
    table.cast(rod)
    table.energize(HEAD, BLANK)
    assert table.at(HEAD).full


def test_a_body_parts_text_needs_full_energy_only_where_it_says_so():
    head = part("Head", "Your Assistants get +1 HP.")
    arms = part("Arms", "While this is fully Energized, your Assistants get +2 HP.", cost=1)
    table = Position(Side([BLANK], [head, arms, ALLY]))
    assert table.at(ALLY).numbers["hp"] == 5
    table.energize(arms, BLANK)
    assert table.at(ALLY).numbers["hp"] == 7


def test_a_card_that_leaves_the_lab_loses_its_energy_and_counters():
    bounce = experiment("Return your Head to your hand.")
    table = Position(Side([bounce], [held(HEAD, 3, counters=2)]))
    table.cast(bounce)
    table.cast(HEAD)
    assert (table.you.graveyard, table.you.score.total) == ((volts(3), bounce), 0)


def test_there_is_no_hand_limit():
    table = new_game(BLANKS)
    table.end(30)
    assert table.you.hand_size == 38


def test_the_deck_is_shuffled_after_a_search_and_its_order_is_not_shown():
    search = experiment("Search your Deck for a card.")
    table = Position(Side([search], deck=NUMBERED[::-1], blanks=0))
    table.cast(search)
    assert table.prompt.asking == Asking.SHOWN_CARD
    assert table.prompt.shown == tuple(sorted(NUMBERED, key=lambda card: card.key))
    table.pick(NUMBERED[0])
    assert table.you.hand == (NUMBERED[0],)
    assert list(table.top_cards(0, 50)) != NUMBERED[:0:-1]


def test_other_seats_see_neither_the_hand_nor_the_draws():
    search = experiment("Search your Deck for a Head. Draw a card.")
    table = Position(Side([search], deck=[HEAD]), Side())
    table.cast(search)
    table.pick(HEAD)
    assert table.board(1).seats[0].hand is None
    assert [entry.text_for(1) for entry in table.logged("move", "draw")] == [
        "Ann took a card from the Deck.",
        "Ann drew 1 card.",
    ]


def test_the_board_does_not_show_a_search_to_other_seats():
    search = experiment("Look at the top 2 cards of your Deck. Put one of them into your hand.")
    table = Position(Side([search], deck=[HEAD, ARMS]), Side())
    table.cast(search)
    assert [table.board(viewer).prompt.shown for viewer in (0, 1, None)] == [(HEAD, ARMS), (), ()]


def test_no_action_is_taken_while_a_question_is_open():
    toll = experiment("Discard a card.")
    table = Position(Side([toll, HEAD, ARMS]))
    table.refuses("no question", table.play, Move(Action.DECLINE))
    table.cast(toll)
    table.refuses("open question", table.cast, HEAD)
    table.refuses("cannot be passed up", table.no)
