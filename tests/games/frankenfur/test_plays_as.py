"""What "Plays as" says, and that reading it again gives the same abilities."""

import re
from functools import cache
from pathlib import Path

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from deckbuilder.cards.game import ParseFailure
from deckbuilder.games.frankenfur.effects import Kind
from deckbuilder.games.frankenfur.game import FRANKENFUR
from deckbuilder.games.frankenfur.wording import parse_text
from deckbuilder.games.frankenfur.wording.plays_as import (
    describe,
    describe_steps,
)
from tests.games.frankenfur.recombined import pieces, recombine
from tests.games.frankenfur.scenario import blind_cards, experiment, samples, stand_ins


def abilities_of(text, card_type="Experiment", name=""):
    found = parse_text(text, card_type, name)
    assert not isinstance(found, ParseFailure), (text, found.message)
    return found


def plays_as(text, card_type):
    return describe(abilities_of(text, card_type), Kind[card_type.upper()])


def runs(text, card_type, name=""):
    return not isinstance(parse_text(text, card_type, name), ParseFailure)


def assert_reads_back(text, card_type, name=""):
    abilities = abilities_of(text, card_type, name)
    said = describe(abilities, Kind[card_type.upper()])
    assert abilities_of(said, card_type, name) == abilities, said
    assert len(said.splitlines()) == len(abilities)


@cache
def known_texts():
    """The stand-ins, the samples and the manual's examples that run."""
    cards = (*stand_ins().values(), *samples().values())
    texts = [(card.wording, card.type, card.name) for card in cards]
    page = (Path(__file__).parents[3] / "docs" / "card-wording.md").read_text("utf-8")
    texts += [(text, kind, "") for kind, text in re.findall(r"^\| (\w+) \| `(.+?)` \|", page, re.M)]
    return [each for each in texts if runs(*each)]


@cache
def known_pieces():
    return pieces(text for text, _, _ in known_texts())


def test_every_known_text_reads_back():
    assert len(known_texts()) > 400
    for each in known_texts():
        assert_reads_back(*each)


def test_blind_cards_run_and_read_back():
    texts = [(card.wording, card.type, card.name) for card in blind_cards()]
    running = [each for each in texts if runs(*each)]
    assert len(running) >= 0.8 * len(texts) > 0
    for each in running:
        assert_reads_back(*each)


@settings(max_examples=100)
@given(st.data())
def test_recombined_texts_read_back(data):
    card_type, text = recombine(
        lambda choices: data.draw(st.sampled_from(choices)), *known_pieces()
    )
    assume(runs(text, card_type))
    assert_reads_back(text, card_type)


@pytest.mark.parametrize("card_type", ["Head", "Assistant"])
@pytest.mark.parametrize("who", ["", "Your Body Parts are ", "Your cards are "])
def test_immunity_reads_back(who, card_type):
    assert_reads_back(f"{who}immune to opposing Experiments.", card_type)


@pytest.mark.parametrize(
    "ending",
    [
        "To play this card, you must discard another Assistant from your Lab.",
        "Play this only if you have another Assistant.",
        "Assistants other than it get +1 HP.",
        "Attack the opposing Assistant with the lowest Energy Cost.",
    ],
)
def test_cards_that_cannot_be_told_are_refused(ending):
    assert not runs(f"When played, choose an Assistant. {ending}", "Head")


SAID = [
    (
        "Experiment",
        "You may discard a card. If you do, draw 2 cards. If you don't, draw a card.",
        "You may discard a card from your hand. If you do, draw 2 cards. If you don't,"
        " draw a card.",
    ),
    (
        "Experiment",
        "Draw cards until you have 7 cards in hand.",
        "Draw cards until you have 7 in your hand.",
    ),
    (
        "Experiment",
        "Return an Assistant to its owner's hand.",
        "Return an Assistant from any Lab to its holder's hand.",
    ),
    (
        "Experiment",
        "Target opponent discards 2 cards.",
        "Choose an opponent. That player discards 2 cards from their hand.",
    ),
    (
        "Experiment",
        "Each opponent discards a card. Draw a card.",
        "Each opponent discards a card from their hand. Then you draw a card.",
    ),
    (
        "Experiment",
        "Draw 2 cards. If you have a Blue Head, draw 3 cards instead.",
        "If you have a Blue Head in your Lab, draw 3 cards. Otherwise, draw 2 cards.",
    ),
    (
        "Experiment",
        "If Doomsday has begun, draw 2 cards. Discard a card.",
        "If it is Doomsday, draw 2 cards. Either way, discard a card from your hand.",
    ),
    (
        "Experiment",
        "Discard 2 cards. If you do, draw 5 cards.",
        "If you can, discard 2 cards from your hand. If you do, draw 5 cards.",
    ),
    (
        "Experiment",
        "Increase the HP of one of your Assistants by 3.",
        "Choose one of your Assistants. It gets +3 HP for as long as it stays in its Lab.",
    ),
    (
        "Head",
        "During Standby, you may move a Counter from an opposing card onto this.",
        "During your Standby, you may move 1 Counter from an opposing card to this card.",
    ),
    (
        "Head",
        "Whenever an opponent attacks one of your Assistants, they discard a card.",
        "Whenever one of your Assistants is Attacked, the attacking player discards a"
        " card from their hand.",
    ),
    (
        "Head",
        "If you have a Red Torso, opposing Assistants get -1 HP.",
        "While you have a Red Torso in your Lab, opposing Assistants get -1 HP.",
    ),
    (
        "Assistant",
        "When this is successfully attacked, return it to your hand instead of discarding it.",
        "Whenever this card would be discarded by an Attack, return it to your hand instead.",
    ),
    (
        "Assistant",
        "When played, draw a card. Upgrade: You may play 2 Body Parts per turn.",
        "When you play this card, draw a card.\nUpgrade: You may play 2 Body Parts each turn.",
    ),
    (
        "Legs",
        "When one of your Assistants is attacked, you may return this to your hand to"
        " block the attack. Discard all Energy attached to this.",
        "Whenever one of your Assistants is Attacked, you may return this card to your"
        " hand. If you do, block the Attack and discard all Energy attached to this card.",
    ),
]


@pytest.mark.parametrize(("card_type", "text", "said"), SAID)
def test_it_says_who_which_and_how_long(card_type, text, said):
    assert plays_as(text, card_type) == said


def test_two_wordings_of_one_meaning_give_one_sentence():
    wordings = (
        "When played, choose an enemy Assistant. Sabotage it.",
        "When you play this Body Part, Sabotage target opposing Assistant.",
    )
    assert {plays_as(text, "Head") for text in wordings} == {
        "When you play this card, Sabotage an opposing Assistant."
    }


def test_a_card_shows_it_only_if_its_text_runs():
    assert FRANKENFUR.plays_as(experiment("Draw 1 card.")) == "Draw a card."
    assert FRANKENFUR.plays_as(experiment("Sing a song.")) is None
    assert FRANKENFUR.plays_as(experiment("")) is None


def test_an_option_names_its_card_as_the_ability_does():
    (ability,) = abilities_of(
        "Choose an opposing Assistant. Choose one: Sabotage it; or draw 2 cards."
    )
    _, options = ability.steps
    assert [describe_steps(each, ability) for each in options.options] == [
        "Sabotage the chosen Assistant",
        "Draw 2 cards",
    ]
