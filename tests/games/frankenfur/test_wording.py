"""Card text: the ordinary ways of saying a thing, what is refused, and what the words mean."""

import re
from pathlib import Path

import pytest

from deckbuilder.cards.game import ParseFailure
from deckbuilder.games.frankenfur.match.board import Asking
from deckbuilder.games.frankenfur.wording import parse_text
from tests.games.frankenfur.scenario import (
    ALLY,
    ARMS,
    BLANK,
    GUARD,
    HEAD,
    LEGS,
    TORSO,
    Position,
    Side,
    assistant,
    experiment,
    held,
    part,
    volts,
)

# A card type, a frame, and fillings that all mean the same.
ALIKE = """
Head: {}, draw a card. = When played / When this is played / When you play this card / On play / WHEN PLAYED: / When played:\\n / When this Head is played
Head: {}. = When played, draw a card / Draw a card when played / Draw a card when you play this
Head: {}, draw a card. = During Standby / During your Standby phase / At the start of your turn / At the beginning of your Standby Phase / On Standby
Arms: {}, draw a card. = When Energized / Whenever this is Energized / Whenever you Energize this / When these Arms are energised
Head: {}, draw a card. = When fully Energized / When this becomes fully Energized / When you fully Energize this Body Part
Assistant: {}, draw a card. = When attacked / Whenever this Assistant is attacked / When an opponent attacks this
Head: {}, draw a card. = When discarded / When this card is discarded
Head: Whenever {} an Experiment, draw a card. = an opponent plays / your opponent plays
Head: Whenever {}, draw a card. = an opponent Energizes / your opponent Energizes a card
Head: Whenever you play {} Red card, draw a card. = a / another
Head: {}, draw a card. = When Doomsday begins / When Doomsday starts / When Doomsday is triggered / At the start of Doomsday
Head: {}. = At scoring, gain 2 points / At the end of the game, score two extra Voltage Points / When the game ends, gain 2 VP / Gain 2 points at the end of Doomsday
Head: {} draw a card. = During Standby, if this is fully Energized, / While this is fully Energized, during Standby, / During Standby, if this is fully Energized, then
Assistant: Upgrade{} this gets +1 HP. = : / - / — / :\\n
Experiment: {} = Draw 2 cards. / draw two cards / Draw 2 cards! / Draw 2 additional cards. / Draw two cards from the top of your Deck. / You draw 2 cards. / When played, draw 2 cards.
Experiment: Draw a card. Then draw {} card. = a / another / one more
Experiment: {} discards a card. = An opponent / Choose an opponent. That player
Experiment: If you {} Assistant, draw a card. = have no / don't have an / do not have an
Experiment: Draw a card for each {}. = of your Assistants / Assistant you control / Assistant you have
Experiment: Move an Energy from one of your Body Parts to {}. = another / another Body Part / another of your Body Parts
Experiment: {} a card. = You may draw / You can draw
Experiment: Discard {}. = a card / 1 card / one card from your hand / a card from hand
Experiment: {}. = Discard the top 2 cards of your Deck / Put the top two cards of your Deck into your Graveyard
Experiment: {} a card. = Each opponent discards / All opponents discard / Your opponents discard / Each other player discards
Experiment: {} a card. = An opponent discards / Target opponent discards / Your opponent discards
Head: When an opponent attacks, {} a card. = that player discards / they discard / your opponent discards
Experiment: Search your Deck for a Head{}. = / and put it into your hand / and add it to your hand, then shuffle / . Put it in your hand. Then shuffle your Deck
Experiment: Search the Deck for {} card. = a / any / one
Experiment: {} your hand. = Return a Head from your Graveyard to / Put a Head from your Graveyard into / Add a Head from the Graveyard to
Experiment: Look at the top 3 cards of your Deck{}. = . Put one of them into your hand / and add 1 of those cards to your hand / . Put one into your hand and the rest back on top
Experiment: {}. = Energize your Head / Energize your Head with a card from your hand / Attach a card from your hand to your Head as Energy
Experiment: {} an opposing Body Part. = Remove an Energy from / Discard 1 Energy card attached to / Destroy an Energy from under
Experiment: {} one of your Body Parts. = Put 2 Counters on / Place two Voltage Point Counters on / Add 2 VP Counters to
Experiment: Attack {}. = an opposing Assistant / an Assistant / target enemy Assistant / an opponent's Assistant / one of your opponent's Assistants / an Assistant an opponent controls
Experiment: Sabotage {}. = each opposing Assistant / all enemy Assistants / every Assistant in your opponent's Lab / all of your opponents' Assistants
Experiment: Unsabotage {}. = one of your Assistants / an Assistant you control / an Assistant in your Lab / a friendly Assistant / one of your own Assistants
Experiment: {}. = Discard an opposing Assistant / Destroy an opposing Assistant
Experiment: {}. = Discard one of your Assistants / Sacrifice an Assistant
Experiment: Return {} hand. = one of your Assistants to your / an Assistant to your / one of your Assistants to its owner's
Experiment: {} of the same type from your hand. = Swap your Head with one / Exchange your Head for another / Swap your Head for a Body Part
Experiment: You may play {} Assistant this turn. = an extra / another / an additional / 1 more / one extra
Experiment: You may Energize {} this turn. = an extra time / again / once more / one more time
Assistant: You may play an extra Experiment {}. = each turn / per turn / every turn / on each of your turns
Experiment: {}. = Increase the HP of one of your Assistants by 2 / Give one of your Assistants +2 HP / One of your Assistants gets +2 HP
Experiment: {}. = Reduce the Energy Cost of your Head by 1 / Lower the cost of your Head by one / Give your Head −1 Energy Cost
Head: Your Assistants {}. = get -1 Defense Cost / have -1 Defence Cost / gain -1 defense cost
Head: Your Body Parts {}. = cost 1 less / cost one fewer Energy / have -1 Energy Cost
Assistant: This {} be attacked or Sabotaged. = can't / cannot / can’t
Assistant: {} use the Cannon. = Opponents can't / Your opponent cannot / Opponents may not
Assistant: When attacked, {}. = prevent the attack / cancel it / negate the attack / prevent that attack
Experiment: You may discard a card{} draw 2 cards. = to / , and if you do,
Experiment: Search your Deck for a card {}. = with 2 or less VP / with 2 VP or fewer / with less than 3 VP / worth at most two VP / with 2 or less Voltage Points
Experiment: Search your Deck for a card {}. = with 3 or more VP / with at least 3 VP / with more than 2 VP
Experiment: Search your Deck for a {} card. = Red or Green or Blue / red, green or blue
Experiment: If {}, draw a card. = you have no cards in hand / your hand is empty / you have 0 cards in your hand / you have fewer than 1 card in hand
Experiment: If {} Assistants, draw a card. = you have 2 or more / you control at least two / you have more than 1
Experiment: If {}, draw a card. = your Head is fully Energized / you have a fully Energized Head
Experiment: {}. = If Doomsday has begun, draw a card / If it is Doomsday, draw a card / Draw a card if Doomsday has started
Head: At scoring, gain 1 point for each {}. = Energy on this / Energy card attached to this Body Part
"""  # noqa: E501

# Each could be taken for something that it does not mean.
REFUSED = """
Experiment: Draw a card. Flip a coin.
Experiment: Draw 1-2 cards.
Experiment: Draw 100 cards.
Experiment: Draw a card or discard a card.
Experiment: Discard a card: draw 2 cards.
Experiment: Discard a card, then discard another card.
Experiment: Discard all cards.
Experiment: Discard an Assistant.
Experiment: Look at the top 3 cards of their Deck.
Experiment: Look at the top 0 cards of your Deck.
Experiment: Discard the top card of their Deck.
Experiment: Each opponent discards the top card of your Deck.
Experiment: Each opponent may discard a card and draw a card.
Experiment: Each opponent discards a card. If you do, draw a card.
Experiment: All players draw a card, then discard a card.
Experiment: You may play an extra Assistant this turn. If you do, draw a card.
Experiment: Return an opposing Assistant to your hand.
Experiment: Return an Energy from an opposing card to your hand.
Experiment: Attack an Assistant, then attack another Assistant.
Experiment: Move an Energy from each of your Body Parts to your Head.
Experiment: Move an Energy from your opponent's Head to your Head.
Experiment: Remove up to 2 Counters from a card.
Experiment: Put a Counter on your Assistants.
Experiment: Sabotage a fully Energized Assistant.
Experiment: Search your Deck for a Red Head or a Torso.
Experiment: Search your Graveyard for a card, then shuffle your Deck.
Experiment: Search your Graveyard for a card. If it is Doomsday, put it into your hand.
Experiment: If you have 3 or more cards, draw a card.
Experiment: Opponents can't play Experiments.
Experiment: Your Assistants get +2 HP this turn.
Experiment: Discard the top cards of your Deck.
Head: Draw a card.
Head: When played, this gets +1 Completion Bonus during Doomsday.
Head: When an opponent plays an Assistant, return this Assistant to its owner's hand.
Head: When played, if an opponent has an Assistant, put a Counter on it.
Head: When played, put a Counter on each of your Body Parts for each Energy on it.
Head: When played, draw a card. While this is fully Energized, draw a card.
Head: When fully Energized, your Assistants get +1 HP.
Head: When an opponent plays an Experiment, prevent the attack.
Head: When an opponent attacks, discard their hand.
Head: One of your Assistants gets +1 HP.
Head: Upgrade: During Standby, draw a card.
Assistant: Upgrade: When played, draw a card.
Assistant: During Standby, if this is fully Energized, draw a card.
"""


def meaning(text, kind):
    scripts = parse_text(text.replace("\\n", "\n"), kind)
    assert not isinstance(scripts, ParseFailure), (text, scripts)
    return [(each.to_data(), [step.to_data() for step in steps]) for each, steps in scripts]


@pytest.mark.parametrize("line", ALIKE.strip().splitlines())
def test_the_ordinary_ways_of_saying_a_thing_mean_the_same(line):
    kind, frame, fillings = re.fullmatch(r"(\w+): (.*) =(.*)", line).groups()
    first, *others = (frame.format(filling) for filling in fillings.split(" /"))
    assert meaning(first, kind)
    for other in others:
        assert meaning(other, kind) == meaning(first, kind), other


@pytest.mark.parametrize("line", REFUSED.strip().splitlines())
def test_what_would_be_a_guess_is_refused(line):
    kind, text = line.split(": ", 1)
    assert isinstance(parse_text(text, kind), ParseFailure)


def test_a_misread_points_at_the_word_and_says_what_could_come_there():
    text = "When played, draw 2 coins."
    misread = parse_text(text, "Head")
    assert text[misread.start : misread.end] == "coins"
    assert "cards" in misread.expected


def cast(text, *others, **own):
    card = experiment(text)
    table = Position(Side([card, *own.pop("hand", ())], **own), *others)
    table.cast(card)
    return table


def test_your_opponents_head_is_not_yours():
    big = part("Head", name="Big")
    text = "Remove an Energy from your opponent's Head."
    table = cast(text, Side(lab=[held(big, 1)]), lab=[held(HEAD, 1)])
    assert (table.at(HEAD).energy, table.at(big).energy) == ((volts(1),), ())


@pytest.mark.parametrize(("verb", "hands"), [("draw", (1, 0)), ("draws", (0, 1))])
def test_a_verb_without_an_s_is_an_order_to_you(verb, hands):
    table = cast(f"Each opponent discards a card, then {verb} a card.", Side([BLANK]))
    assert (table.you.hand_size, table.foe.hand_size) == hands


def test_that_player_is_nobody_if_none_was_picked():
    table = cast(
        "If it is Doomsday, an opponent discards a card. That player draws a card.", Side()
    )
    assert not table.logged("draw")


def test_energy_for_one_card_all_goes_to_that_card():
    text = "Energize one of your Body Parts with the top 2 cards of your Deck."
    table = cast(text, lab=[HEAD, ARMS])
    table.pick(ARMS)
    assert table.at(ARMS).energy == (BLANK, BLANK)


def test_energy_from_one_card_all_comes_from_that_card():
    foe = Side(lab=[held(HEAD, 1, 2), held(ARMS, 3)])
    table = cast("Remove 2 Energy from an opposing Body Part.", foe)
    table.pick(volts(1))
    assert (table.at(HEAD).energy, table.at(ARMS).energy) == ((), (volts(3),))


def test_energy_from_your_cards_may_come_from_several_but_goes_to_one():
    text = "Move 2 Energy from your cards to one of your Body Parts."
    table = cast(text, lab=[held(HEAD, 1), held(ARMS, 2), LEGS])
    table.pick(volts(1), LEGS)
    assert table.at(LEGS).energy == (volts(1), volts(2))


def test_energy_moved_to_another_part_may_go_to_this_one():
    legs = part("Legs", "When played, move an Energy from your Head to another Body Part.")
    table = Position(Side([legs], [held(HEAD, 1)]))
    table.cast(legs)
    assert table.at(legs).energy == (volts(1),)


@pytest.mark.parametrize(
    "price",
    [
        "Discard 2 cards",
        "You may discard 2 cards",
        "Remove 2 Counters from your Head",
        "You may remove 2 Counters from your Head",
        "You may remove 2 Energy from your Head",
        "Put a Counter on your Head. If it is Doomsday, discard a card",
    ],
)
def test_if_you_do_needs_the_whole_price(price):
    table = cast(f"{price}. If you do, draw a card.", hand=[TORSO], lab=[held(HEAD, 1, counters=1)])
    assert (table.prompt.asking, table.logged("draw")) == (Asking.ACTION, [])


@pytest.mark.parametrize("pays", [True, False])
def test_a_price_buys_what_follows_to(pays):
    table = cast("You may discard a card to draw 2 cards.", hand=[TORSO])
    table.pick(TORSO) if pays else table.no()
    assert table.you.hand == ((BLANK, BLANK) if pays else (TORSO,))


@pytest.mark.parametrize("opening", ["You may look", "If it is Doomsday, look"])
def test_the_rest_stay_where_they_are_when_there_is_no_look(opening):
    text = "at the top 2 cards of your Deck. Put one of them into your hand and discard the rest."
    table = cast(f"{opening} {text}", deck=[HEAD, ARMS])
    if table.prompt.decline:
        table.no()
    assert (table.you.hand, table.top_cards(0, 2)) == ((), (HEAD, ARMS))


def test_standing_text_that_counts_energy_follows_each_energy():
    coil = assistant("Coil", "This gets +1 HP for each Energy in your Lab.")
    table = Position(Side([BLANK], [coil, HEAD]))
    table.energize(HEAD, BLANK)
    assert table.at(coil).numbers["hp"] == 5


def test_a_condition_can_count_this_cards_energy():
    coil = assistant("Coil", "While this has 2 or more Energy, your Assistants get +1 HP.")
    table = Position(Side([BLANK], [held(coil, 1), held(ALLY, 1)]))
    assert table.at(ALLY).numbers["hp"] == 4
    table.energize(coil, BLANK)
    assert table.at(ALLY).numbers["hp"] == 5


def test_a_change_made_by_an_experiment_is_for_the_cards_that_are_there():
    table = cast("Your Assistants get +2 HP.", hand=[GUARD], lab=[ALLY])
    table.cast(GUARD)
    assert (table.at(ALLY).numbers["hp"], table.at(GUARD).numbers["hp"]) == (6, 4)


def test_a_card_discarded_from_the_deck_is_discarded():
    bone = part("Head", "When this is discarded, draw a card.")
    assert cast("Discard the top card of your Deck.", deck=[bone]).you.hand == (BLANK,)


@pytest.mark.parametrize(
    ("second", "upgraded"),
    [(" During Standby", True), ("\nDuring Standby", False), (" When played", False)],
)
def test_upgrade_governs_the_rest_of_its_paragraph(second, upgraded):
    _, (ability, _) = parse_text(f"Upgrade: This gets +1 HP.{second}, draw a card.", "Assistant")
    assert ability.upgrade == upgraded


def manual_examples():
    """Each row of the page's tables: whether it is said to run, its card type and its text."""
    page = (Path(__file__).parents[3] / "docs" / "card-wording.md").read_text("utf-8")
    for section in page.split("\n## "):
        for kind, text in re.findall(r"^\| (\w+) \| `(.+?)` \|", section, re.MULTILINE):
            yield not section.startswith("What is refused"), kind, text


@pytest.mark.parametrize(("runs", "kind", "text"), list(manual_examples()))
def test_the_manuals_examples(runs, kind, text):
    assert isinstance(parse_text(text, kind), ParseFailure) != runs
    if runs:
        card = {"Assistant": assistant("Example", text), "Experiment": experiment(text)}
        card = card.get(kind) or part(kind, text)
        table = Position(Side([card, TORSO], [held(LEGS, 1)]), Side(lab=[GUARD]))
        table.cast(card)
        assert not table.logged("manual")


def test_the_manual_has_examples_of_both_kinds():
    assert {runs for runs, _, _ in manual_examples()} == {True, False}
