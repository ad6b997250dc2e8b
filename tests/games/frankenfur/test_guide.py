import pytest

from deckbuilder.cards.card import Card
from deckbuilder.cards.game import ParseFailure
from deckbuilder.cards.guide import AMOUNTS, sentence
from deckbuilder.games.frankenfur.game import FRANKENFUR as GAME
from deckbuilder.games.frankenfur.guide import moments
from deckbuilder.games.frankenfur.wording import parse_text


def failure(text, card_type):
    return GAME.parse_failure(Card(GAME.key, "Guided", card_type, "Red", (), text))


def sentences(card_type):
    """Every action at every moment, and with every target at the first moment that offers it.
    Amounts and "may" take turns."""
    turn, seen = 0, set()
    for moment in moments(card_type):
        for deed in moment.actions:
            targets = deed.targets or ("",)
            for whom in [targets[turn % len(targets)]] if deed in seen else targets:
                turn += 1
                seen.add(deed)
                yield sentence(moment, deed, whom, AMOUNTS[turn // 2 % len(AMOUNTS)], turn % 2)


def test_the_body_parts_share_one_guide():
    assert len({moments(kind.name) for kind in GAME.types if kind.family}) == 1


@pytest.mark.parametrize("card_type", ["Head", "Assistant", "Experiment"])
def test_the_engine_understands_everything_that_the_picker_can_write(card_type):
    written = set(sentences(card_type))
    assert len(written) > 250
    misread = {text: found.message for text in written if (found := failure(text, card_type))}
    assert misread == {}


@pytest.mark.parametrize("card_type", ["Head", "Assistant", "Experiment"])
def test_every_amount_and_may_is_understood_with_every_deed(card_type):
    actions = {deed.words: (each, deed) for each in moments(card_type) for deed in each.actions}
    for moment, deed in actions.values():
        for amount in (AMOUNTS[0], AMOUNTS[1], AMOUNTS[-1]) if deed.counted else [1]:
            for may in {False, deed.optional}:
                text = sentence(moment, deed, next(iter(deed.targets), ""), amount, may)
                assert failure(text, card_type) is None, text


@pytest.mark.parametrize("card_type", ["Head", "Assistant", "Experiment"])
def test_a_second_sentence_is_an_ability_of_its_own(card_type):
    firsts = [
        sentence(each, each.actions[0], next(iter(each.actions[0].targets), ""))
        for each in moments(card_type)
    ]
    for first in firsts:
        for second in firsts:
            reading = parse_text(f"{first} {second}", card_type)
            assert not isinstance(reading, ParseFailure) and len(reading) == 2
