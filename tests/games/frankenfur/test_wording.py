"""Card text: the ordinary ways of saying a thing, and what the words mean."""

import re
from pathlib import Path

import pytest

from deckbuilder.cards.game import ParseFailure
from deckbuilder.games.frankenfur.effects import Trigger, Who
from deckbuilder.games.frankenfur.match.board import Asking
from deckbuilder.games.frankenfur.script import Remind, When
from deckbuilder.games.frankenfur.wording import parse_text, reminders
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
    stand_ins,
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
Experiment: {} = Sabotage an opposing Assistant. / Choose an opposing Assistant. Sabotage it. / Target an Assistant your opponent controls; Sabotage that Assistant. / Sabotage an opposing Assistant. (Turn it upside down.)
Experiment: {} = Choose one: draw a card; or discard a card. / Draw a card or discard a card. / Choose one —\\n• Draw a card.\\n• Discard a card.
Experiment: Flip a coin{} = . If heads, draw a card. Otherwise, discard a card. / . Heads: draw a card. Tails: discard a card. / : heads, draw a card; tails, discard a card.
Experiment: Roll a die. {}, draw a card. = On a 5 or 6 / On a 5-6 / If you roll a 5 or higher / On a 5+
Experiment: {} = Draw 2 cards. If it is Doomsday, draw 3 cards instead. / If it is Doomsday, draw 3 cards. Otherwise, draw 2. / Draw 2 cards, or 3 during Doomsday.
Experiment: {}. = Your Assistants get +1 HP this turn / Until end of turn, your Assistants get +1 HP / Each of your Assistants gains 1 HP for the rest of this turn
Assistant: {} = Once per turn, you may discard a card to draw a card. / Once during your turn, you may discard a card. If you do, draw a card. / Once per turn: You can discard 1 card; draw 1 card.
Assistant: {} = You may discard this to draw 2 cards. / Discard this Assistant: Draw 2 cards.
Head: {} = While this is Fully Energized, your Assistants get +1 HP. / Fully Energized: Your Assistants get +1 HP. / Your Assistants get +1 HP as long as this is Fully Energized.
Head: {} = This is worth 5 VP when spent on the Cannon. / If this card is spent on the Cannon, it is worth 5 Voltage Points.
Assistant: {} = If this would be discarded by an Attack, return it to your hand instead. / When this is successfully Attacked, return it to your hand instead of discarding it.
Assistant: During Standby, draw a card. {} = If this is upgraded, draw 2 cards instead. / Upgrade: Draw 2 cards instead. / UPGRADE - 2 instead.
Experiment: {} = Play this card when an opponent plays an Experiment. Cancel it. / Counter target Experiment.
Experiment: {} Draw a card. = Play only during Doomsday. / You can play this card only if it is Doomsday. / This card can't be played unless Doomsday has begun.
Experiment: Draw a card for each {} in your Lab. = Red Head or Torso / Red Head and Torso / Red Head and Red Torso / Red Head or Torso still
Experiment: Draw a card for each {}. = empty Body Part slot in your Lab / Body Part you are missing
Experiment: Search your Deck for a Head. {} = / If you search, shuffle your Deck. / Your Deck is then shuffled. / Shuffle that Deck.
Experiment: Attack 2 Assistants. Draw a card for each {}. = defended Attack / Attack that fails / of those Attacks that is defended
Experiment: Attack an Assistant{}. = / without using the Cannon / , regardless of its HP / . Its owner may defend as normal / immediately
Experiment: {}. = The next time you use the Cannon this turn, add 3 to the total / Your next Cannon Attack this turn costs 3 less
Experiment: {} one of your Body Parts. = Attach your Head as Energy to / Convert your Head into Energy and attach it to
Experiment: Put 2 Counters on your Head{} 1 Counter on your Torso. = and / . Put
Experiment: You can't {} this turn. = attack, Energize, or play Assistants / attack or Energize or play any more Assistants
Experiment: Choose one of your Assistants{}. = and discard the rest / , then discard the others
Head: {}. = You can't Energize this during the turn you play it / This can't be Energized on the turn it is played
Head: {}. = Only Red cards can be attached to this / You may only Energize this with Red cards / This can only be Energized with Red cards
Head: When Doomsday begins, if you {}, draw a card. = started Doomsday / initiated it / were the player who yelled "It's Alive!"
Head: {}, draw a card. = The first time this becomes Fully Energized / When this becomes Fully Energized for the first time
Head: Whenever {}, draw a card. = you spend a Red card on the Cannon / you discard a Red card for the Cannon
Head: {}. = Each Counter on this is worth 3 points / At scoring, gain 2 points for each Counter on this
Assistant: This {}. = does not take up an Assistant slot / doesn't count toward your Assistant limit / does not count towards the maximum number of Assistants in your Lab
Legs: {}. = You may play this card from your Graveyard / This may be played from your Graveyard as though it were in your hand. This still counts as your Body Part for the turn
Head: {}. = Opposing Assistants get +1 Defense Cost / Opposing Assistants have their Defense Cost increased by 1
Head: {}, draw a card. = When played / Upon playing this card / When this Body Part is played into your Lab
Head: During Doomsday, {}. = this card's Completion Bonus is 9 / this card's Completion Bonus is 9 instead
Experiment: Take a random card from an opponent's hand and add it to {}. = your hand / yours
Head: {} = When played, draw a card. / ROAR! When played, draw a card. / Feeling peckish? When played, draw a card. How stylish! / She snores like a walrus. When played, draw a card.
Head: {} = When this is Fully Energized, attack an opposing Assistant with 4 or less HP. / On Full: Attack target opp. Asst., HP ≤4. / On Full: Attack an Asst. w/ HP ≤ 4.
Head: {} = Whenever an opponent plays a Head, put 2 Counters on this. / Opp. plays Head: +2 Ctrs here.
Head: {} = Your Assistants get +1 HP and -1 Defense Cost. / Your Assts. get +1 HP, -1 Def. Cost. / Your Assts.: HP +1, Def. Cost -1.
Head: {} = During Standby, if this is Fully Energized, draw a card. / Standby, if Full: Draw 1.
Experiment: Look at {}. = the top 3 cards of your Deck. Put one into your hand and discard the rest / top 3 of Deck. 1 to hand, rest to GY
Experiment: {} a card. = An opponent draws / Let another player draw / Someone else draws
Experiment: {} = Search the top 5 cards of your Deck for a Head. / Look at the top 5 cards of your Deck. Put up to 1 Head from among them into your hand.
Experiment: Search your Deck for 2 cards. {}. = Add one to your hand and discard the other / Put one of them into your hand and the rest into your Graveyard
Experiment: Return one of your Heads {}. = and its Energy to your hand / to your hand, along with any Energy attached to it
Experiment: {} = The next Attack against one of your Assistants is blocked. / The next time one of your Assistants is attacked, block the attack.
Experiment: {} = Cards you spend on the Cannon this turn are worth +1 VP. / This turn, cards you spend on the Cannon are worth +1 VP.
Head: Whenever {}, draw a card. = an opponent fails to defend / an opposing Assistant is successfully attacked
Head: When you discard this to draw, draw {}. = 4 cards instead of 3 / an extra card
"""  # noqa: E501


def meaning(text, kind):
    abilities = parse_text(text.replace("\\n", "\n"), kind)
    assert not isinstance(abilities, ParseFailure), (text, abilities)
    return abilities


@pytest.mark.parametrize("line", ALIKE.strip().splitlines())
def test_the_ordinary_ways_of_saying_a_thing_mean_the_same(line):
    kind, frame, fillings = re.fullmatch(r"(\w+): (.*) =(.*)", line).groups()
    first, *others = (frame.format(filling) for filling in fillings.split(" /"))
    assert meaning(first, kind)
    for other in others:
        assert meaning(other, kind) == meaning(first, kind), other


def test_nine_in_ten_stand_ins_run():
    cards = stand_ins().values()
    read = [parse_text(card.text, card.type, card.name) for card in cards]
    assert sum(not isinstance(each, ParseFailure) for each in read) >= 0.9 * len(cards)


@pytest.mark.parametrize("said", ["Dr. Nina Lives", "Nina", "this card"])
def test_a_card_may_go_by_its_name_or_a_part_of_it(said):
    text = f"When you play {said}, put a Counter on her."
    assert parse_text(text, "Assistant", "Dr. Nina Lives") == meaning(
        "When played, put a Counter on this.", "Assistant"
    )


@pytest.mark.parametrize("said", ['"Mr. Rawhide"', "Mr. Rawhide", "a card named “Mr. Rawhide”"])
def test_another_card_may_go_by_its_name(said):
    (ability,) = meaning(f"Search your Deck for {said}.", "Experiment")
    assert ability.steps[0].cards.name == "Mr. Rawhide"


def test_a_text_that_is_played_by_hand_is_reminded_of_at_each_moment_that_it_names():
    text = "When played, sing. Whenever an opponent attacks, hum. Upgrade: During Standby, dance."
    assert [(each.when, each.upgrade, each.steps) for each in reminders(text, "Assistant")] == [
        (When(Trigger.PLAYED), False, (Remind(),)),
        (When(Trigger.ATTACKED, Who.OPPONENTS), False, (Remind(),)),
        (When(Trigger.STANDBY, Who.YOU), True, (Remind(),)),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "draw a card and " * 70 + "draw a card",
        "Sabotage an " + "other " * 280 + "Assistant",
        "Discard an Energy " + "attached to an Energy " * 60,
        "Draw a card " + "or draw a card " * 60 + "instead",
        "(" * 2_000,
        "Draw a card (" + "it " * 60 + "rains)",
        "Aa " * 5_000,
    ],
    ids=lambda text: text[:20],
)
def test_an_endless_text_is_answered(text):
    found = parse_text(text, "Experiment")
    assert found == () or isinstance(found, ParseFailure)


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
    _, ability = parse_text(f"Upgrade: This gets +1 HP.{second}, draw a card.", "Assistant")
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
    if runs and not text.startswith("Play this card when"):
        card = {"Assistant": assistant("Example", text), "Experiment": experiment(text)}
        card = card.get(kind) or part(kind, text)
        table = Position(Side([card, TORSO, BLANK], [held(LEGS, 1)]), Side(lab=[GUARD]))
        table.cast(card)
        assert not table.logged("manual")


def test_the_manual_has_examples_of_both_kinds():
    assert {runs for runs, _, _ in manual_examples()} == {True, False}


def test_an_assistant_that_takes_no_room_joins_a_full_bench_and_leaves_the_room():
    flea = assistant("Flea", "This does not count toward your Assistant limit.")
    one, two, three = (assistant(name) for name in ("Una", "Duo", "Trio"))
    table = Position(Side([flea], lab=[one, two, three]))
    table.cast(flea)
    assert table.at(flea) and not table.you.hand
    table = Position(Side([three], lab=[flea, one, two]))
    table.cast(three)
    assert table.at(three) and not table.you.hand


@pytest.mark.parametrize(("bench", "drawn"), [(2, 1), (3, 0)])
def test_room_for_an_assistant_is_asked_of_the_bench(bench, drawn):
    card = experiment("If you have room for an Assistant, draw a card.")
    table = Position(Side([card], lab=[assistant(name) for name in ("Una", "Duo", "Trio")[:bench]]))
    table.cast(card)
    assert len(table.you.hand) == drawn


def test_a_play_from_the_graveyard_takes_the_action_for_its_type():
    ghost = part("Legs", "You may play this card from your Graveyard.")
    table = Position(Side([HEAD], graveyard=[ghost]))
    table.use(ghost)
    assert table.at(ghost)
    table.refuses("Body Part", table.cast, HEAD)
    table = Position(Side([HEAD], graveyard=[ghost]))
    table.cast(HEAD)
    table.refuses(None, table.use, ghost)


def test_they_is_all_that_were_named_and_not_only_those_that_changed():
    card = experiment("Unsabotage all of your Assistants. Put a Counter on each of them.")
    table = Position(Side([card], lab=[ALLY]))
    table.cast(card)
    assert table.at(ALLY).counters == 1


@pytest.mark.parametrize(
    ("text", "sacrifices"), [("", True), ("Its Defense Cost is +5 for this attack.", False)]
)
def test_a_defense_cost_can_be_raised_for_the_attack_that_a_text_makes(text, sacrifices):
    card = experiment(f"Attack an opposing Assistant. {text}")
    table = Position(Side([card]), Side(lab=[held(ALLY, volts(4))]))
    table.cast(card)
    if ALLY in table.choices:
        table.pick(ALLY)
    assert bool(table.at(ALLY)) == sacrifices


def test_a_card_that_a_text_plays_has_arrived_by_its_next_step():
    card = experiment("Play an Assistant from your Graveyard. It enters Sabotaged.")
    table = Position(Side([card], graveyard=[ALLY]))
    table.cast(card)
    if ALLY in table.choices:
        table.pick(ALLY)
    assert table.at(ALLY).sabotaged


def test_an_answer_that_is_played_by_hand_does_not_stop_a_game():
    card = experiment("Play this card when an opponent plays an Experiment. Frobnicate.")
    table = Position(Side([card]))
    table.end()
    assert card in table.you.hand
