"""Text that moves cards: which are taken, where they go, and what goes with them."""

import pytest

from tests.games.frankenfur.scenario import BLANK, Position, Side, experiment, volts
from tests.games.frankenfur.workbench import aide, cases, cast, check, legs, played


@cases(
    cast("Draw 2 cards.", "", "One Two > hand"),
    cast("Each player draws a card.", "", "One > hand, Uno > Bo's hand"),
    cast("Draw a card, then discard a card.", "One|Pen|Pal|Paws", "One > Graveyard"),
    cast("Discard your hand.", "", "Pen Pal Paws > Graveyard"),
    cast("Discard 5 cards.", "Pen, Pal", "Pen Pal Paws > Graveyard"),
    cast("Discard up to 2 cards.", "Pen|Pal|Paws|no, no", "Pen > Graveyard"),
    cast("Discard the top 2 cards of your Deck.", "", "One Two > Graveyard"),
    cast("Your opponent discards a card.", "Imp|Ink|Fins", "Imp > Bo's Graveyard"),
    cast("Return an Assistant from your Graveyard to your hand.", "", "Ghost > hand"),
    cast("Return the top card of your Graveyard to your hand.", "", "Ghost > hand"),
    cast("Remove a card in an opponent's Graveyard from the game.", "", "Dust > Bo's aside"),
    cast("Shuffle your Graveyard into your Deck.", "", "Ash Bones Ghost > Deck, shuffles +1"),
    cast("Shuffle your Deck.", "", "shuffles +1"),
    cast("Search your Deck for a Blue card.", "Three|no", "Three > hand, shuffles +1"),
    cast("Search your Deck for an Orange card.", "no", "shuffles +1"),
    cast('Search your Deck or Graveyard for "Ghost" and put it into your Lab.',
         "Ghost", "Ghost > Lab, shuffles +1"),
    cast("Reveal the top 3 cards of your Deck. Add all Green cards to your hand and discard "
         "the rest.", "", "One > hand, Two Three > Graveyard"),
    cast("Reveal cards from the top of your Deck until you reveal a Body Part. "
         "Add it to your hand and discard the rest.", "", "Three > hand, One Two > Graveyard"),
    cast("Look at your opponent's hand and choose a card. They discard that card.",
         "Fins|Ink|Imp", "Fins > Bo's Graveyard"),
    cast("Set aside a card from your hand. During your next Standby, return it to your hand.",
         "Pen, mark, end, end", "Pen One > hand, Uno > Bo's hand"),
)  # fmt: skip
def test_cards_go_from_pile_to_pile(case):
    check(case)


@pytest.mark.parametrize(
    ("text", "moves", "top", "bottom"),
    [
        (
            "Look at the top 3 cards of your Deck and put them back in any order.",
            "Three, One",
            "Three One Two Four",
            "Blank",
        ),
        ("Put a card from your hand on top of your Deck.", "Pal", "Pal One", "Blank"),
        ("Put a card from your Graveyard on the bottom of your Deck.", "Ash", "One", "Ash"),
        ("Put the top card of your Deck on the bottom of your Deck.", "", "Two", "One"),
        ("Search your Deck for a Blue card and put it on top of your Deck.", "Three", "Three", ""),
        ("Look at the bottom card of your Deck and put it on top.", "", "Blank One", "Blank"),
        ("Put all Assistants on top of their owners' Decks.", "", "Ally One", "Blank"),
    ],
)
def test_cards_go_to_the_end_of_the_deck_that_is_named(text, moves, top, bottom):
    deck = [card.name for card in played(cast(text, moves, "")).top_cards(0, 99)]
    assert deck[: len(top.split())] == top.split()
    assert bottom in ("", deck[-1])


@cases(
    cast("Return an opposing Assistant to its owner's hand.",
         "Guard|Brute", "Guard > Bo's hand, Erg > Bo's Graveyard"),
    cast("Discard all Assistants on the Battlefield.",
         "", "Ally > Graveyard, Guard Erg Brute > Bo's Graveyard"),
    cast("Put an Assistant from your hand into your Lab.", "", "Pal > Lab"),
    cast("Gain control of an opposing Assistant.", "Brute", "Brute > Lab"),
    cast("Gain control of an opposing Assistant.",
         'Brute, "Discard one of your Assistants.", Brute|Ally', "Brute > Graveyard"),
    cast("Gain control of an opposing Assistant until the end of your turn.",
         "Brute, mark, end", "Brute > Bo's Lab, Uno > Bo's hand"),
    cast("Steal an opposing Body Part.", "", ""),  # its slot is taken
    cast("Exchange one of your Assistants with an opposing Assistant. "
         "Energy and Counters stay attached to them.", "Guard", "Guard > Lab, Ally > Bo's Lab"),
    cast("Exchange one of your Body Parts with an opponent's Body Part of the same type.",
         "",
         "Skull > Lab, Head > Bo's Lab, Volt > Graveyard, Watt > Bo's Graveyard, "
         "Skull counters -3"),
    cast("Swap a Body Part in your Lab with a Body Part of the same type from your Deck. "
         "Keep all attached Energy.", "", "Three > Lab, Head > Deck, Volt > Three, shuffles +1"),
    cast("Swap an Assistant in your Lab with an Assistant from your hand. "
         "Keep all Energy and Counters.", "", "Pal > Lab, Ally > hand"),
    cast("Discard a Body Part from your Lab and return all of its Energy to your hand.",
         "Torso", "Torso > Graveyard, Amp Ohm > hand"),
)  # fmt: skip
def test_cards_enter_leave_and_change_labs(case):
    check(case)


@cases(
    cast("Energize your Head with the top card of your Deck.", "", "One > Head"),
    cast("Energize one of your cards with a card from your hand.", "Ally, Pen", "Pen > Ally"),
    cast("Energize each of your Body Parts with the top card of your Deck.",
         "", "One > Head, Two > Torso"),
    cast("Attach this card to one of your Body Parts as Energy.", "Head|Torso", "this > Head"),
    cast("Choose up to 2 cards from your Graveyard and attach them to your Body Parts in any "
         "way you like.", "Head, Ash, Torso, Bones", "Ash > Head, Bones > Torso"),
    cast("Move an Energy in your Lab to a different card.", "Amp, Head|Ally", "Amp > Head"),
    cast("Discard an Energy from an opposing Body Part.", "", "Watt > Bo's Graveyard"),
    cast("Discard all Energy from one of your Body Parts.", "Torso|Head", "Amp Ohm > Graveyard"),
    cast("Return an Energy in your Lab to your hand.", "Ohm|Amp|Volt", "Ohm > hand"),
    cast("Steal an Energy from an opposing card and attach it to one of your Body Parts.",
         "Erg|Watt, Head", "Erg > Head"),
)  # fmt: skip
def test_energy_is_attached_moved_and_taken(case):
    check(case)


@cases(
    cast("Play an Assistant from your Graveyard.", "play Pal", "Ghost > Lab"),
    cast("Play an Experiment from your Graveyard.", "", "One > hand"),
    cast("Copy the effect of an Experiment in your Graveyard.", "", "One > hand"),
    cast("Play the top card of your Deck.", "", "One > Graveyard"),
    cast("Draw a card. Return this card to your hand.", "can't play this", "One this > hand"),
    aide("When played, draw a card.",
         '"Put an Assistant from your hand into your Lab.", this', "this > Lab", "hand"),
    aide("When played, draw a card.",
         '"Play an Assistant from your hand.", this', "this > Lab, One > hand", "hand"),
    legs("When played, return this card to your hand.", "play this", "this > hand", "hand"),
)  # fmt: skip
def test_text_plays_and_copies_cards(case):
    check(case)


@cases(
    cast("Each opponent discards a card.",
         "Ink", "Ink > Bo's Graveyard, Cog > Cy's Graveyard").among_three(),
    cast("Target opponent discards a card.", "Cy|Bo", "Cog > Cy's Graveyard").among_three(),
    cast("Take a random card from an opponent's hand.", "Cy", "Cog > hand").among_three(),
    cast("The player on your left draws a card.", "", "Uno > Bo's hand").among_three(),
    cast("The player on your right draws a card.", "", "Eins > Cy's hand").among_three(),
    cast("Each player passes a card from their hand to the player on their left.",
         "Pen, Ink|Imp|Fins", "Pen > Bo's hand, Ink > Cy's hand, Cog > hand").among_three(),
    cast("Discard an opposing Assistant. Its owner draws a card.",
         "Clerk|Guard|Brute", "Clerk > Cy's Graveyard, Eins > Cy's hand").among_three(),
    cast("Target opponent discards a card. Draw a card.", "", "One > hand").alone(),
    cast("Each player draws a card.", "", "One > hand, Two > Bo's hand").in_party(),
    cast("Discard an opposing Assistant.", "Brute", "Brute > Graveyard").in_party(),
    cast("Take an Assistant from an opponent's Graveyard.", "", "Ghost > hand").in_party(),
    cast("Search your Deck for a Blue card.", "Three", "Three > hand").in_party(),
    cast("Put a Counter on your Head for each card in all Graveyards.",
         "", "Head counters +3").in_party(),
)  # fmt: skip
def test_each_mode_finds_the_players_and_piles_that_are_meant(case):
    check(case)


def test_a_party_search_for_two_cards_sees_seven_in_all():
    search, cards = experiment("Search your Deck for 2 cards."), [volts(n) for n in range(9)]
    table = Position(Side([search], deck=cards), Side(), party=True)
    table.cast(search)
    table.pick(cards[0])
    assert set(table.choices) == set(cards[1:7])


def test_a_party_search_for_all_of_a_sort_sees_seven():
    search = experiment("Search your Deck for all Green cards.")
    table = Position(Side([search], deck=[volts(1, "Green")] * 9), Side(), party=True)
    table.cast(search)
    while table.choices:
        table.pick(volts(1, "Green"))
    assert table.you.hand_size == 7


def test_a_party_deck_is_renewed_in_the_middle_of_a_step():
    mill = experiment("Put the top 3 cards of your Deck into your hand.")
    table = Position(Side([mill], graveyard=[volts(1)] * 5, blanks=1), Side(), party=True)
    table.cast(mill)
    assert table.you.hand == (BLANK, volts(1), volts(1))


def test_a_random_pick_can_fall_on_any_card():
    theft, hand = experiment("Take a random card from your opponent's hand."), (volts(1), volts(2))
    taken = set()
    for seed in range(8):
        table = Position(Side([theft]), Side(hand), seed=seed)
        table.cast(theft)
        assert {*table.you.hand, *table.foe.hand} == set(hand)
        taken.add(table.you.hand)
    assert taken == {hand[:1], hand[1:]}
