"""Between players: the Cannon, defence, Sabotage, Upgrade, priority and loops."""

import pytest

from deckbuilder.games.frankenfur.match.board import Action, Asking, Move
from deckbuilder.games.frankenfur.rules.state import MAX_ACTIONS, MAX_EFFECTS
from tests.games.frankenfur.scenario import (
    ALLY,
    BLANK,
    BRUTE,
    GUARD,
    HEAD,
    LEGS,
    TORSO,
    Position,
    Side,
    assistant,
    experiment,
    held,
    nearly_alive,
    part,
    volts,
)

STRIKE = experiment("Attack an opposing Assistant.")
WRENCH = experiment("Sabotage an Assistant.")
SALTS = experiment("Unsabotage an Assistant.")
READER = assistant("Reader", "When played, draw a card.")


def test_the_cannon_is_paid_from_the_hand_against_hp():
    table = Position(Side([volts(1), volts(2), volts(3)]), Side(lab=[GUARD]))
    table.cannon(GUARD)
    table.pick(volts(3))
    assert table.at(GUARD)
    table.pick(volts(2))
    assert (table.you.hand, table.you.graveyard) == ((volts(1),), (volts(3), volts(2)))
    assert (table.at(GUARD), table.foe.graveyard) == (None, (GUARD,))


def test_hp_is_a_threshold_that_the_hand_must_reach():
    table = Position(Side([volts(3)], [held(HEAD, 9)]), Side(lab=[GUARD]))
    table.refuses("needs 4 VP", table.cannon, GUARD)


def test_the_cannon_targets_only_an_opposing_assistant():
    table = Position(Side([volts(9)], [ALLY]), Side(lab=[HEAD]))
    table.refuses("opposing Assistant", table.cannon, ALLY)
    table.refuses("opposing Assistant", table.cannon, HEAD)


def test_the_cannon_has_one_target_and_ends_the_turn():
    table = Position(Side([volts(9), volts(9)]), Side(lab=[GUARD, BRUTE]))
    table.cannon(GUARD)
    assert (table.board(0).active, table.you.hand) == (1, (volts(9),))
    assert table.at(BRUTE)


def test_a_blocked_cannon_is_still_spent_and_leaves_no_damage():
    table = Position(Side([volts(4)]), Side(lab=[GUARD, held(HEAD, 3)]))
    table.cannon(GUARD)
    table.pick(volts(3))
    assert (table.you.graveyard, table.foe.graveyard) == ((volts(4),), (volts(3),))
    assert table.at(GUARD).numbers["hp"] == 4


def test_the_cannon_does_not_skip_the_end_phase():
    table = Position(Side([volts(4)], [held(ALLY, sabotaged=True)]), Side(lab=[GUARD]))
    table.cannon(GUARD)
    table.yes()
    assert not table.at(ALLY).sabotaged


def attacked(*lab, hand=(), **rules):
    table = Position(Side([STRIKE]), Side(hand, lab), **rules)
    table.cast(STRIKE)
    return table


def test_an_effects_attack_is_defended_with_whole_energy_from_any_card_with_no_change():
    table = attacked(held(GUARD, 2), held(HEAD, 1, 5), hand=[volts(9)])
    assert (table.to_move, set(table.choices)) == (1, {volts(1), volts(2), volts(5)})
    table.pick(volts(2))
    table.refuses("cannot be passed up", table.no)
    table.pick(volts(5))
    assert (table.at(GUARD).energy, table.at(HEAD).energy) == ((), (volts(1),))
    assert table.prompt.asking == Asking.ACTION


def test_an_undefended_assistant_is_discarded_with_its_energy_and_counters():
    table = attacked(held(GUARD, 5, counters=2))
    table.no()
    assert (set(table.foe.graveyard), table.foe.score.total) == ({GUARD, volts(5)}, 0)


def test_counters_do_not_pay_for_defence():
    table = attacked(GUARD, held(HEAD, 2, counters=5))
    assert (table.at(GUARD), table.at(HEAD).energy) == (None, (volts(2),))


def test_house_rule_counters_pay_for_defence():
    table = attacked(GUARD, held(HEAD, 2, counters=5), counters_defend=1)
    table.pick(volts(2))
    assert table.at(GUARD)
    assert table.at(HEAD).counters == 4


def test_a_sabotaged_assistant_loses_its_text_and_upgrade():
    text = "Your Head gets +1 Completion Bonus. Upgrade: During Standby, draw a card."
    busy = assistant("Busy", text)
    table = Position(Side([WRENCH]), Side(lab=[HEAD, held(busy, 1)]))
    table.cast(WRENCH)
    table.end()
    assert (table.foe.hand_size, table.at(HEAD).numbers["completion_bonus"]) == (1, 4)


def test_a_sabotaged_assistant_scores_fills_a_slot_and_can_be_defended():
    table = attacked(held(GUARD, 3, sabotaged=True), hand=[BRUTE], duel_assistants=1)
    assert table.foe.score.total == 4
    table.pick(volts(3))
    table.end()
    table.refuses("only 1 Assistant", table.cast, BRUTE)


@pytest.mark.parametrize("wakes", [True, False])
def test_the_owner_may_unsabotage_at_the_end_of_a_turn_begun_sabotaged(wakes):
    table = Position(Side([WRENCH]), Side(lab=[GUARD]))
    table.cast(WRENCH)
    table.end(2)
    assert (table.to_move, table.at(GUARD).sabotaged) == (1, True)
    table.yes() if wakes else table.no()
    assert (table.to_move, table.at(GUARD).sabotaged) == (0, not wakes)


def test_sabotaged_in_its_owners_turn_it_stays_so_that_turn_even_against_an_effect():
    nap = assistant("Nap", "When played, Sabotage this.")
    table = Position(Side([nap, SALTS]), Side())
    table.cast(nap)
    table.cast(SALTS)
    table.end(2)
    assert table.at(nap).sabotaged
    table.end()
    table.yes()
    assert not table.at(nap).sabotaged


def test_unsabotage_by_an_effect_resumes_abilities_at_once():
    boost = assistant("Boost", "This gets +2 HP.")
    table = Position(Side([SALTS], [held(boost, sabotaged=True)]))
    assert table.at(boost).numbers["hp"] == 4
    table.cast(SALTS)
    assert table.at(boost).numbers["hp"] == 6


@pytest.mark.parametrize("again", [True, False])
def test_unsabotage_offers_the_when_played_effect_again(again):
    table = Position(Side([SALTS], [held(READER, sabotaged=True)]))
    table.cast(SALTS)
    table.yes() if again else table.no()
    assert table.you.hand_size == again


def test_house_rule_unsabotage_does_not_repeat_the_when_played_effect():
    table = Position(Side([SALTS], [held(READER, sabotaged=True)]), unsabotage_replays=0)
    table.cast(SALTS)
    assert (table.prompt.asking, table.you.hand) == (Asking.ACTION, ())


def test_an_upgrade_works_while_the_assistant_has_any_energy():
    armour = assistant("Armour", "Upgrade: This gets +2 HP.")
    drain = experiment("Remove an Energy from one of your cards.")
    table = Position(Side([BLANK, drain], [armour]))
    table.energize(armour, BLANK)
    assert table.at(armour).numbers["hp"] == 6
    table.cast(drain)
    assert table.at(armour).numbers["hp"] == 4


def order_of(table):
    return [entry.card for entry in table.logged("counters")]


def test_priority_on_your_turn_the_played_card_then_assistants_then_body_parts():
    watch = "Whenever you play a card, put a Counter on this."
    head, torso, aide = part("Head", watch), part("Torso", watch), assistant("Aide", watch)
    played = part("Legs", "When played, put a Counter on this.")
    table = Position(Side([played], [torso, head, aide]))
    table.cast(played)
    assert order_of(table) == [played, aide, torso, head]


def test_priority_on_an_opponents_turn_prevention_then_the_card_then_reactions():
    reacts = assistant("Reacts", "When an opponent plays a card, put a Counter on this.")
    text = "When an opponent plays a card, put a Counter on this. You may cancel it."
    prevents = part("Head", text)
    played = part("Legs", "When played, put a Counter on this.")
    table = Position(Side([played]), Side(lab=[reacts, prevents]))
    table.cast(played)
    table.no()
    assert order_of(table) == [prevents, played, reacts]


def test_a_prevented_card_does_nothing_and_the_action_is_spent():
    veto = part("Head", "Whenever an opponent plays an Assistant, cancel it.")
    table = Position(Side([READER]), Side(lab=[veto]))
    table.cast(READER)
    you = table.you
    assert (you.lab, you.hand, you.graveyard, you.actions_left["Assistant"]) == (
        (),
        (),
        (READER,),
        0,
    )


def test_an_attack_is_settled_before_the_reactions_to_it():
    biter = assistant("Biter", "When this is attacked, that player discards a card.")
    table = Position(Side([STRIKE, BLANK]), Side(lab=[biter]))
    table.cast(STRIKE)
    assert [e.saved_name for e in table.logged("destroy", "discard")] == ["destroy", "discard"]


def test_equal_triggers_go_active_player_first_then_clockwise_then_oldest_first():
    text = "When Doomsday begins, put a Counter on this."
    first, old, new, third = (assistant(name, text) for name in ("First", "Old", "New", "Third"))
    active = Side([BLANK], [*nearly_alive(), old, new])
    table = Position(Side(lab=[first]), active, Side(lab=[third]))
    table.end()
    table.energize(LEGS, BLANK)
    assert order_of(table) == [old, new, third, first]


def test_a_bar_on_energizing_holds_for_effects_too():
    rod = experiment("Energize your Head with the top card of your Deck.")
    ban = assistant("Ban", "Opponents can't Energize.")
    table = Position(Side([rod, BLANK], [HEAD]), Side(lab=[ban]))
    table.refuses("can't Energize", table.energize, HEAD, BLANK)
    table.cast(rod)
    assert table.at(HEAD).energy == ()


def test_effects_take_no_cost_below_1_and_no_other_number_below_0():
    cheap = assistant("Cheap", "Your Body Parts get -9 Energy Cost and -9 Completion Bonus.")
    numbers = Position(Side(lab=[cheap, TORSO])).at(TORSO).numbers
    assert (numbers["energy_cost"], numbers["completion_bonus"]) == (1, 0)


def test_standing_text_follows_the_lab_that_it_counts_and_leaves_with_its_card():
    watcher = assistant("Watcher", "This gets +1 HP for each opposing Assistant.", hp=1)
    bully = assistant("Bully", "Opposing Assistants get -1 HP.")
    bounce = experiment("Return an opposing Assistant to its owner's hand.")
    table = Position(Side([ALLY, bounce]), Side(lab=[watcher, bully]))
    table.cast(ALLY)
    assert table.at(watcher).numbers["hp"] == 2
    assert table.at(ALLY).numbers["hp"] == ALLY.number("hp") - 1
    table.cast(bounce)
    table.pick(bully)
    assert table.at(ALLY).numbers["hp"] == ALLY.number("hp")


def test_a_discount_that_waits_for_a_discounted_part_comes_with_its_printed_cost():
    head = part("Head", "While this is fully Energized, your Legs cost 1 less.", cost=2)
    torso, legs = part("Torso", "Your Head costs 1 less."), part("Legs", cost=3)
    table = Position(Side([BLANK], [held(head, BLANK), torso, legs]))
    table.energize(head, BLANK)
    assert table.at(legs).numbers["energy_cost"] == 2


def test_a_loop_of_effects_stops_at_the_limit_with_a_message():
    text = "When this is attacked, attack an opposing Assistant."
    ping, pong = (assistant(name, text, defense=0) for name in ("Ping", "Pong"))
    table = Position(Side([STRIKE], [ping]), Side(lab=[pong]))
    table.cast(STRIKE)
    (limit,) = table.logged("limit")
    assert f"limit of {MAX_EFFECTS} effects" in limit.text
    assert (table.prompt.asking, table.you.graveyard) == (Asking.ACTION, (STRIKE,))


def test_a_loop_of_actions_stops_at_the_limit_with_a_message():
    text = "When played, return this to your hand. You may play an extra Body Part this turn."
    yoyo = part("Head", text)
    table = Position(Side([yoyo]))
    for _ in range(MAX_ACTIONS):
        table.cast(yoyo)
    assert f"limit of {MAX_ACTIONS} actions" in table.logged("limit")[0].text
    assert table.legal_moves() == [Move(Action.END_TURN)]
    table.refuses("to end loops", table.cast, yoyo)
