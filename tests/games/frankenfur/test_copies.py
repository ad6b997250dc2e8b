"""Copies of a card are alike, yet text follows the one that it means, and seats remember theirs."""

from collections import Counter

from deckbuilder.engine.records import NONE
from deckbuilder.games.frankenfur.rules import spots
from tests.games.frankenfur.scenario import (
    ALLY,
    GUARD,
    HEAD,
    Position,
    Side,
    assistant,
    experiment,
    held,
    volts,
)

A, B, C = volts(1), volts(2), volts(3)


def after(text, *answers, others=(), **side):
    card = experiment(text)
    table = Position(Side([card, *side.pop("hand", ())], **side), *(others or [Side()]))
    table.cast(card)
    table.pick(*answers)
    return table


def test_each_discarded_copy_comes_back():
    ball = experiment("When this is discarded, return it to your hand.")
    assert after("Discard your hand.", hand=[ball] * 2, graveyard=[ball]).you.hand == (ball, ball)


def test_each_copy_in_a_hand_may_answer():
    answer = experiment("Play this card when an opponent plays an Experiment. Draw a card.")
    table = after("Draw a card.", others=[Side([answer] * 2, deck=[A, B])])
    table.yes()
    table.yes()
    assert (table.foe.hand, table.foe.graveyard) == ((A, B), (answer, answer))


def test_a_second_negation_is_not_offered():
    answer = experiment("Play this card when an opponent plays an Experiment. Negate it.")
    table = after("Draw a card.", others=[Side([answer] * 2)])
    table.yes()
    assert (table.to_move, table.you.hand, table.foe.hand) == (0, (), (answer,))


def test_a_negation_can_be_negated():
    answer = experiment("Play this card when an opponent plays an Experiment. Negate it.")
    table = after("Draw a card.", hand=[answer], deck=[A], others=[Side([answer])])
    table.yes()
    table.yes()
    assert (table.you.hand, table.foe.graveyard) == ((A,), (answer,))


def test_the_rest_leaves_out_only_the_copy_that_was_taken():
    text = "Look at the top 3 cards of your Deck. Put one in your hand and discard the rest."
    table = after(text, A, deck=[A, B, A, A])
    assert (table.you.hand, table.top_cards(0, 1)) == ((A,), (A,))
    assert Counter(table.you.graveyard[:2]) == {A: 1, B: 1}


def test_copies_are_put_back_in_the_chosen_order():
    text = "Look at the top 4 cards of your Deck and put them back in any order."
    assert after(text, B, A, C, deck=[A, A, B, C, A]).top_cards(0, 5) == (B, A, C, A, A)


def test_the_bottom_copy_is_taken_and_the_top_one_stays():
    table = after("Put the bottom card of your Deck into your hand.", deck=[A, B, A], blanks=0)
    assert table.top_cards(0, 9) == (A, B)


def test_a_card_cannot_pay_for_itself_but_its_copy_can():
    dear = experiment("As an additional cost to play this card, discard a card. Draw a card.")
    table = Position(Side([dear]))
    table.refuses("price", table.cast, dear)
    table = Position(Side([dear, dear], deck=[A]))
    table.cast(dear)
    assert (table.you.hand, table.you.graveyard) == ((A,), (dear, dear))


def test_a_passed_card_is_not_passed_on_for_its_copy():
    text = "Each player passes 2 cards from their hand to the player on their left."
    table = after(text, hand=[A, A], others=[Side([A, B])])
    table.pick(A)
    assert (Counter(table.you.hand), table.foe.hand) == ({A: 1, B: 1}, (A, A))


def test_only_the_energy_of_the_card_that_left_comes_back():
    text = "Discard one of your Assistants and return all of its Energy to your hand."
    table = after(text, lab=[held(ALLY, A, A), held(HEAD, A)], graveyard=[A])
    assert (table.you.hand, table.at(HEAD).energy) == ((A, A), (A,))


def test_a_lab_takes_no_stolen_copy_of_its_own_assistant():
    table = after(
        "Gain control of an opposing Assistant.", lab=[ALLY], others=[Side(lab=[ALLY, GUARD])]
    )
    assert [each.card for each in table.you.lab] == [ALLY, GUARD]


def test_each_copy_has_its_own_limit():
    clerk = assistant("Clerk", "Once per turn, when a player plays an Experiment, draw a card.")
    table = after("Shuffle your Deck.", lab=[clerk], others=[Side(lab=[clerk])])
    assert (table.you.hand_size, table.foe.hand_size) == (1, 1)


def remembered(table, viewer):
    """Cards in hands, and those in Decks by how far they are from the top."""
    found = []
    for shown in table.state.shown[: table.state.shown_count]:
        in_hand, card = shown.index == NONE, table.cards[shown.card]
        if (shown.viewers >> viewer) & 1 and not (
            in_hand and spots.holder_at(shown.spot) == viewer
        ):
            depth = spots.pile_at(table.state, shown.spot).count - 1 - shown.index
            found.append(card if in_hand else (depth, card))
    return Counter(found)


def test_a_hand_is_remembered_by_whoever_looked_until_its_cards_are_seen_to_go():
    table = after("Look at an opponent's hand.", 1, others=[Side([A, A, B], deck=[C]), Side()])
    assert (remembered(table, 0), remembered(table, 2)) == ({A: 2, B: 1}, {})
    table.end()
    table.cast(A)
    assert remembered(table, 0) == {A: 1, B: 1}


def test_a_hand_is_forgotten_once_a_card_leaves_it_unseen():
    hide = experiment("Put a card from your hand on the bottom of your Deck.")
    table = after("Your opponent reveals their hand.", others=[Side([hide, A, B])])
    table.end()
    table.cast(hide)
    table.pick(A)
    assert remembered(table, 0) == {}


def test_a_card_that_goes_to_a_hand_in_the_open_is_remembered():
    assert remembered(
        after("Return a card from your Graveyard to your hand.", graveyard=[A]), 1
    ) == {A: 1}
    assert remembered(after("Search your Deck for a card and reveal it.", B, deck=[A, B]), 1) == {
        B: 1
    }
    assert remembered(after("Search your Deck for a card.", B, deck=[A, B]), 1) == {}


def test_a_deck_is_remembered_through_draws_until_it_is_shuffled():
    shuffle = experiment("Shuffle your Deck.")
    table = after(
        "Look at the top 2 cards of your opponent's Deck.", others=[Side([shuffle], deck=[A, B])]
    )
    assert (remembered(table, 0), remembered(table, 1)) == ({(0, A): 1, (1, B): 1}, {})
    table.end()
    assert remembered(table, 0) == {A: 1, (0, B): 1}
    table.cast(shuffle)
    assert remembered(table, 0) == {A: 1}


def test_a_deck_that_another_player_puts_in_order_is_forgotten():
    sort = experiment("Look at the top 2 cards of your Deck and put them back in any order.")
    table = after(
        "Look at the top 3 cards of your opponent's Deck.", others=[Side([sort], deck=[A, B, C])]
    )
    table.end()
    table.cast(sort)
    table.pick(C)
    assert (remembered(table, 0), remembered(table, 1)) == ({A: 1}, {(0, C): 1, (1, B): 1})


def test_whoever_searches_for_a_card_to_put_on_top_knows_that_it_is_there():
    table = after("Search your Deck for a card and put it on top of your Deck.", B, deck=[A, B])
    assert (remembered(table, 0), remembered(table, 1)) == ({(0, B): 1}, {})
