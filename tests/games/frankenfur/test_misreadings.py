"""Texts that are easy to misread: each means what a player takes it to mean, or is refused."""

import pytest

from deckbuilder.cards.game import ParseFailure
from deckbuilder.games.frankenfur.match.board import Asking
from deckbuilder.games.frankenfur.wording import parse_text
from tests.games.frankenfur.scenario import (
    ALLY,
    ARMS,
    BLANK,
    HEAD,
    Position,
    Side,
    experiment,
    held,
    part,
)

# Words of the refusal, and texts that get it.
REFUSED = {
    '"It" is unclear': """
Head: During Standby, if you have exactly 1 card in your hand, discard it and draw 3 cards.
Assistant: During Standby, if this has a Red Energy attached, return it to your hand.
Head: During Standby, if this has an Energy, destroy it.
""",
    '"Other" is unclear': """
Head: Your Red Assistants get +2 HP. Your other Assistants get +1 HP.
Assistant: Whenever you play a Body Part, put a Counter on each other Body Part in your Lab.
Assistant: Whenever an opponent plays an Assistant, Sabotage another opposing Assistant.
Experiment: Put 2 Counters on each of your Red cards. Put a Counter on each of your other cards.
Torso: While your Head is fully Energized, your other Body Parts get +1 Completion Bonus.
Head: When played, put a Counter on one of your Assistants for each other Assistant.
""",
    "name one type": """
Experiment: Put 2 Counters on a Fully Energized Body Part or Assistant.
Experiment: Destroy a Sabotaged Assistant or Head.
""",
    "say it in one sentence": """
Assistant: Whenever an opponent plays an Experiment, you may discard a card. If you do, choose an opponent. That player discards 2 cards.
Experiment: If it is Doomsday, your opponent draws a card. Your opponent discards a card.
""",  # noqa: E501
    "only one action": """
Experiment: Discard 2 cards and Sabotage one of your Assistants. If you do, draw 5 cards.
Experiment: You may discard a card and Sabotage one of your Assistants to draw 5 cards.
""",
    "One Lab cannot be picked": """
Experiment: Sabotage all Assistants in an opponent's Lab.
Experiment: Sabotage 2 Assistants an opponent controls.
Experiment: Draw a card for each Assistant in an opponent's Lab.
""",
    "whole or not at all": """
Head: During Standby, remove 3 Counters from this to draw 2 cards.
Experiment: Discard 2 cards to draw 3 cards.
""",
}

CLEAR = """
Head: During Standby, if this has 2 or more Energy, put a Counter on it.
Assistant: During Standby, if this has a Red Energy attached, return a Red Energy from this to your hand.
Assistant: Your other Assistants get +1 HP. Your other Assistants can't be attacked.
Assistant: Opposing Assistants get -1 HP. Your other Assistants get +1 HP.
Assistant: When played, Sabotage an Assistant. Your other Assistants get +1 HP.
Assistant: Whenever you play an Experiment, put a Counter on each of your other Assistants.
Head: When an opponent attacks, you may discard a card. If you do, choose an opponent and that player discards a card.
Experiment: Put a Counter on a fully Energized card.
Experiment: Sabotage an Assistant in an opponent's Lab.
Experiment: Draw a card, then you may discard a card. If you do, draw a card.
Experiment: Search your Deck for a Head and put it into your hand. If you do, discard a card.
Experiment: Discard a card to draw 2 cards.
"""  # noqa: E501


@pytest.mark.parametrize(
    ("reason", "line"),
    [(reason, line) for reason, lines in REFUSED.items() for line in lines.strip().splitlines()],
)
def test_what_would_run_with_another_meaning_is_refused(reason, line):
    kind, text = line.split(": ", 1)
    assert reason in parse_text(text, kind).message


@pytest.mark.parametrize("line", CLEAR.strip().splitlines())
def test_a_like_text_with_one_meaning_runs(line):
    kind, text = line.split(": ", 1)
    assert not isinstance(parse_text(text, kind), ParseFailure)


def test_your_opponent_is_one_player_throughout():
    card = experiment("Your opponent draws a card, then your opponent discards 2 cards.")
    table = Position(Side([card]), Side([HEAD]), Side([ARMS]))
    table.cast(card)
    table.pick(2)
    while table.prompt.asking != Asking.ACTION:
        table.pick(next(iter(table.choices)))
    assert (table.seat(1).hand_size, table.seat(2).hand_size) == (1, 0)


@pytest.mark.parametrize(("counters", "left", "hand"), [(2, 2, ()), (3, 0, (BLANK, BLANK))])
def test_a_price_that_you_may_pay_is_all_or_nothing(counters, left, hand):
    card = experiment("You may remove 3 Counters from your Head to draw 2 cards.")
    head = part("Head")
    table = Position(Side([card], [held(head, counters=counters)]))
    table.cast(card)
    if table.prompt.asking != Asking.ACTION:
        table.pick(head)
    assert (table.at(head).counters, table.you.hand) == (left, hand)


def test_a_chain_of_prices_stops_at_the_first_that_is_not_paid():
    text = "Discard 2 cards. If you do, Sabotage one of your Assistants. If you do, draw 5 cards."
    card = experiment(text)
    table = Position(Side([card], [ALLY]))
    table.cast(card)
    assert (table.prompt.asking, table.logged("sabotage", "draw")) == (Asking.ACTION, [])
