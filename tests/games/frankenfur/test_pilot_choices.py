"""What the novice makes of each mechanic, in positions where one choice is plainly right."""

import pytest

from deckbuilder.games.frankenfur.effects import Act
from deckbuilder.games.frankenfur.pilot.outlook import BUSY_TURN
from deckbuilder.games.frankenfur.pilot.turn import choose_move
from deckbuilder.games.frankenfur.rules import turns
from deckbuilder.games.frankenfur.rules.state import Ask, Pilot
from tests.games.frankenfur.scenario import (
    ALLY,
    BLANK,
    GUARD,
    HEAD,
    TORSO,
    Position,
    Side,
    assistant,
    experiment,
    held,
    part,
    volts,
)

STAR = assistant("Star", vp=5)


def side(**cards):
    return Side(**{"blanks": 45, **cards})


def position(*sides):
    table = Position(*sides)
    assert not any(face.manual for face in table.state.faces)
    for seat in table.state.seats:
        seat.pilot = Pilot.NOVICE
    return table


def answer(table):
    """The pilots answer until someone has an action to choose."""
    while table.state.ask != Ask.ACTION:
        table.play(table.hint())
    return table


def cast(card, you, foe=None):
    you.hand.append(card)
    table = position(you, foe or side())
    table.cast(card)
    return answer(table)


def acts(table):
    """Those of the pilot's actions that come before the end of its turn."""
    state, done = table.state, []
    while (move := choose_move(state))[0] != Act.END_TURN:
        done += [Act(move[0])] if state.ask == Ask.ACTION else []
        turns.apply(state, move)
    return done


@pytest.mark.parametrize(("foes", "counters"), [([STAR], 0), ([], 2)])
def test_it_takes_the_option_that_does_most_here(foes, counters):
    card = experiment(
        "Choose one: put 2 Counters on a Body Part; or discard an opposing Assistant."
    )
    table = cast(card, side(lab=[HEAD, ALLY]), side(lab=[TORSO, *foes]))
    assert table.at(HEAD).counters == counters
    assert table.at(ALLY) and not table.at(STAR)


@pytest.mark.parametrize(("reward", "pays"), [("put a Counter", False), ("put 9 Counters", True)])
def test_it_pays_a_price_only_for_something_worth_more(reward, pays):
    card = experiment(f"You may discard one of your Assistants. If you do, {reward} on your Head.")
    table = cast(card, side(lab=[HEAD, STAR, assistant("Cheap", vp=2)]))
    assert table.at(STAR)
    assert table.at(HEAD).counters == (9 if pays else 0)


def test_a_choice_is_judged_by_what_is_then_done():
    card = experiment("Choose an Assistant. Draw a card. Discard that Assistant.")
    table = cast(card, side(lab=[ALLY]), side(lab=[GUARD, STAR]))
    assert table.at(ALLY) and table.at(GUARD) and not table.at(STAR)


def test_it_names_the_color_that_pays():
    card = experiment("Choose a Color. Put a Counter on each of your cards of that Color.")
    green = part("Legs", color="Green"), part("Arms", color="Green")
    table = cast(card, side(lab=[HEAD, *green]))
    assert [table.at(each).counters for each in (HEAD, *green)] == [0, 1, 1]


@pytest.mark.parametrize(("blanks", "drawn"), [(45, 3), (6, 0)])
def test_it_does_not_draw_its_deck_away(blanks, drawn):
    table = cast(experiment("You may draw 3 cards."), side(blanks=blanks))
    assert table.state.seats[0].hand.count == drawn


@pytest.mark.parametrize(("own", "foes", "played"), [([], [STAR], True), ([STAR], [ALLY], False)])
def test_it_sweeps_the_table_only_when_that_gains(own, foes, played):
    table = position(side(hand=[experiment("Discard all Assistants.")], lab=own), side(lab=foes))
    assert (Act.EXPERIMENT in acts(table)) == played


@pytest.mark.parametrize(
    ("text", "uses"),
    [
        ("Once per turn, you may put a Counter on this card.", 1),
        ("Once per turn, you may discard an Energy from this card to put a Counter on it.", 0),
        ("As often as you like, you may move a Counter from one of your cards to another.", 0),
        ("As often as you like, you may put a Counter on this card.", BUSY_TURN),
    ],
)
def test_it_uses_an_ability_when_that_gains_and_never_without_end(text, uses):
    lab = [held(part("Head", text), 3, 3, counters=1), TORSO]
    assert acts(position(side(lab=lab), side())) == [Act.USE] * uses


def test_it_plays_a_reaction_to_save_an_assistant():
    trap = experiment("Play this card when one of your Assistants is Attacked. Prevent the Attack.")
    table = cast(experiment("Attack an opposing Assistant."), side(), side(hand=[trap], lab=[STAR]))
    assert table.at(STAR)


@pytest.mark.parametrize(("vp", "steps_in"), [(1, True), (9, False)])
def test_it_turns_an_attack_on_the_lesser_assistant(vp, steps_in):
    text = "If another of your Assistants is Attacked, you may make this the target instead."
    foe = side(lab=[STAR, assistant("Double", text, vp=vp)])
    table = position(side(hand=[volts(5)]), foe)
    table.cannon(STAR)
    assert bool(answer(table).at(STAR)) == steps_in


def test_it_gives_a_choosy_part_the_energy_that_it_takes():
    head, blue = part("Head", "This can only be Energized with Blue cards."), volts(1, "Blue")
    table = position(side(hand=[volts(5), blue], lab=[head]), side())
    assert table.hint().card == blue


def test_it_keeps_out_a_part_that_it_could_never_finish():
    head = part("Head", "This Body Part cannot be Energized from your hand.", bonus=20)
    assert acts(position(side(hand=[head]), side())) == []


def test_it_pays_a_toll_with_what_the_shot_can_spare():
    keeper = part("Head", "Your opponents must discard a card in order to use the Cannon.")
    hand = [BLANK, *[volts(5)] * 4]
    table = position(side(hand=hand), side(lab=[keeper, STAR]))
    table.play(table.hint())
    assert table.hint().card == BLANK
    assert not answer(table).at(STAR)


def test_a_game_that_text_would_keep_going_ends_unfinished():
    head = part("Head", "You do not lose the game when your Deck is empty.")
    table = position(side(lab=[head], blanks=5))
    for _ in range(500):
        if not table.state.over:
            turns.apply(table.state, choose_move(table.state))
    assert table.state.over and not table.state.finished


def test_it_fires_a_second_shot():
    head = part("Head", "You may use the Cannon an additional time each turn.")
    foes = [STAR, assistant("Other", vp=5)]
    table = position(side(hand=[volts(5)] * 6, lab=[head]), side(lab=foes))
    assert acts(table) == [Act.ENERGIZE, Act.CANNON, Act.CANNON]
