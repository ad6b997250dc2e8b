"""What the log and the board say, where a player could be misled."""

from dataclasses import replace

import pytest

from deckbuilder.games.frankenfur.match.board import Action, Location, ManualMove, Move, Tool, Zone
from deckbuilder.games.frankenfur.match.match import Match
from deckbuilder.games.frankenfur.match.setup import PilotStyle
from tests.games.frankenfur.scenario import (
    ALLY,
    ARMS,
    GUARD,
    HEAD,
    LEGS,
    Position,
    Side,
    assistant,
    experiment,
    held,
    new_game,
    part,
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
    match = Match(replace(setup, players=(replace(setup.players[0], style=PilotStyle.NOVICE),)))
    match.play_out()
    assert {entry.text for entry in match.log if entry.saved_name == "manual"} == {
        "Oddity is played by hand, so the pilot skipped its text."
    }


def test_a_deck_too_small_to_deal_is_out_before_any_turn():
    assert new_game([HEAD] * 3).outcome.text == "Decked out by the opening hand: no score."


def read_by(table, viewer):
    return " ".join(entry.text_for(viewer) for entry in table.log)


def test_the_log_says_when_text_ruled_out_a_defence():
    sure = experiment("Attack an opposing Assistant. This Attack cannot be defended.")
    table = Position(Side([sure]), Side(lab=[held(GUARD, 9)]))
    table.cast(sure)
    assert texts(table, "destroy") == ["Guard went to the Graveyard: it could not be defended."]


def test_a_stolen_card_is_named_to_the_two_who_saw_it():
    theft = experiment("Take a random card from an opponent's hand.")
    table = Position(Side([theft]), Side([ARMS]), Side([LEGS]))
    table.cast(theft)
    table.pick(1)
    assert [table.log[-1].text_for(viewer) for viewer in (0, 1, 2, None)] == [
        *["Arms went from Bo's hand to Ann's hand."] * 2,
        *["A card went from Bo's hand to Ann's hand."] * 2,
    ]


def test_a_look_is_read_and_remembered_by_the_looker_alone():
    peek = experiment("Look at the top 2 cards of your Deck.")
    table = Position(Side([peek], deck=[LEGS, ARMS]), Side())
    table.cast(peek)
    assert "Ann looked at Legs and Arms in the Deck." in read_by(table, 0)
    assert "Ann looked at 2 cards in the Deck." in read_by(table, 1)
    assert [table.board(viewer).seats[0].known_deck for viewer in (0, 1, None)] == [
        {0: LEGS, 1: ARMS},
        {},
        {},
    ]


def test_an_open_hand_is_known_to_the_others():
    spy = part("Head", "Your opponents play with their hands revealed.")
    table = Position(Side([LEGS], lab=[spy]), Side([ARMS]))
    assert table.board(0).seats[1].known_hand == (ARMS,)
    assert table.board(1).seats[0].known_hand == ()


def test_a_card_that_could_answer_from_the_hand_is_named_only_to_its_holder():
    shield = experiment("When an opponent Attacks one of your Assistants, that Attack is blocked.")
    table = Position(Side([HOUNDS]), Side([shield], [GUARD]))
    table.cast(HOUNDS)
    assert table.prompt.text.startswith(f"Guard is under attack. Play {shield.name} from your hand")
    assert shield.name not in repr(table.board(0).prompt) + read_by(table, 0)


def test_a_lasting_effect_is_told_as_it_begins_and_ends():
    tape = experiment("An opponent can't Energize during their next turn.", name="Tape")
    table = Position(Side([tape]), Side())
    table.cast(tape)
    (effect,) = table.board(1).lasting
    assert (effect.source, effect.end) == (tape, "in Bo's turn 2")
    assert effect.text.startswith("Bo can't Energize")
    table.end(2)
    assert texts(table, "expire") == ["The effect of Tape ended."] and not table.board(1).lasting


def test_a_price_says_what_it_buys():
    offer = experiment("You may discard 2 cards. If you do, draw 3 cards.", name="Offer")
    table = Position(Side([offer, HEAD, ARMS, LEGS]))
    table.cast(offer)
    assert (table.prompt.text, table.prompt.decline) == (
        "Offer: you may choose a card from your hand to discard (2 to go). "
        "If you do, draw 3 cards.",
        "Don't",
    )


def test_a_warning_does_not_give_away_the_die():
    gamble = experiment("Roll a die. On a 4 or more, draw 3 cards.")
    warnings, outs = set(), set()
    for seed in range(8):
        table = new_game([gamble] * 9, seed=seed)
        warnings.add(table.warning(Move(Action.PLAY, gamble)))
        table.cast(gamble)
        outs.add(table.you.out)
    assert outs == {True, False}
    assert warnings == {"This may empty your Deck, which would put you out of the game."}


def test_a_warning_does_not_give_away_a_hand():
    greed = experiment("Draw 3 cards.")
    veto = experiment("When an opponent plays an Experiment, cancel it.")
    warnings = set()
    for hand, deck in (([veto], [HEAD]), ([HEAD], [veto])):
        you = Side([greed], graveyard=[veto, HEAD], blanks=2)  # numbers the cards alike in both
        table = Position(you, Side(hand, deck=deck))
        warnings.add(table.warning(Move(Action.PLAY, greed)))
        assert table.foe.hand == tuple(hand)
    assert len(warnings) == 1 and None not in warnings


@pytest.mark.parametrize(
    ("lying", "reason"),
    [
        ({"sabotaged": True}, "Sabotaged Assistant's text does not work"),
        ({}, "Upgrade works only while its card has Energy"),
    ],
)
def test_an_ability_that_cannot_be_used_says_why(lying, reason):
    clerk = assistant("Clerk", "Upgrade: Once per turn, you may draw a card.")
    table = Position(Side(lab=[held(clerk, **lying)]))
    table.refuses(reason, table.play, Move(Action.USE, clerk, table.at(clerk).place, number=0))


def test_cards_that_are_shuffled_in_are_not_said_to_be_on_top():
    recycle = experiment("Shuffle 2 cards from your Graveyard into your Deck.")
    table = Position(Side([recycle], graveyard=[HEAD, ARMS, LEGS]))
    table.cast(recycle)
    table.pick(ARMS, LEGS)
    assert texts(table, "move") == [
        f"Ann put {name} from the Graveyard into the Deck." for name in ("Arms", "Legs")
    ]


def test_cards_set_aside_unseen_are_known_to_nobody_until_they_are_taken():
    stash = experiment(
        "Set aside the top 2 cards of your Deck face down. "
        "During your next Standby, put them into your hand."
    )
    table = Position(Side([stash], deck=[ARMS, LEGS]), Side())
    table.cast(stash)
    assert "Ann set aside 2 cards from the Deck." in read_by(table, 0)
    assert "Arms" not in read_by(table, 0) + read_by(table, 1)
    assert (table.you.aside, table.you.aside_size) == ((), 2)
    table.play(Move(Action.END_TURN))
    table.play(Move(Action.END_TURN))
    assert {ARMS, LEGS} <= set(table.you.hand)
    assert "Arms" in read_by(table, 0) and "Arms" not in read_by(table, 1)


def test_a_discard_names_the_player_who_picked_it():
    pry = experiment("Look at an opponent's hand. Choose a card from it and discard it.")
    table = Position(Side([pry]), Side([ARMS, LEGS]))
    table.cast(pry)
    table.pick(ARMS)
    assert texts(table, "discard") == ["Ann made Bo discard Arms."]


def test_a_move_by_hand_says_where_to_and_names_no_hidden_card():
    table = Position(Side([ARMS, LEGS]), Side())
    for card, zone in ((ARMS, Zone.GRAVEYARD), (LEGS, Zone.DECK)):
        hand, to = Location(Zone.HAND, 0), Location(zone, 0)
        table.play(ManualMove(Tool.MOVE, card=card, source=hand, to=to))
    assert "By hand: Arms from Ann's hand to Ann's Graveyard." in read_by(table, 1)
    assert "By hand: a card from Ann's hand to Ann's Deck." in read_by(table, 1)


def test_a_player_called_you_searches_your_deck():
    setup = new_game([HEAD] * 20, [HEAD] * 20).setup
    match = Match(replace(setup, players=(replace(setup.players[0], name="You"), setup.players[1])))
    match.play(ManualMove(Tool.LOOK, seat=0, amount=0))
    assert match.log[-1].text == "By hand: a search of your Deck."
