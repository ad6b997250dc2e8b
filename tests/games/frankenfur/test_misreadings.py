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

# A text, and after the arrow a plainer one with the meaning that a player takes from it.
MEANT = """
Experiment: Flip 3 coins. For each heads, draw a card. → Flip 3 coins. Draw a card for each coin that came up heads.
Experiment: Attach a card from your hand to a Body Part of the same Color as Energy. → Choose a card from your hand. Attach it to one of your Body Parts that shares a Color with it.
Head: Whenever you Energize a Body Part with a card of the same Color, draw a card. → Whenever you Energize a Body Part, if the attached card shares a Color with that Body Part, draw a card.
Experiment: Each player reveals the top card of their Deck. The player with the highest VP draws a card. → Each player reveals the top card of their Deck. Whoever revealed the highest VP draws a card.
Head: During Standby, if it is Doomsday, draw a card. Then discard a card. → During Standby, if it is Doomsday, draw a card and discard a card.
Head: Draw an extra card at the start of each of your turns. → Draw an extra card during your Draw Phase.
Experiment: Rearrange the Energy in your Lab among your Body Parts. → Move any number of Energy cards in your Lab among your Body Parts.
Head: Whenever you discard a Body Part to draw, put it on the bottom of your Deck instead of in your Graveyard. → Whenever you discard a Body Part to draw, put it on the bottom of your Deck.
Head: Whenever an opposing Assistant is discarded from the Battlefield, draw a card. → Whenever an opposing Assistant is discarded, draw a card.
Experiment: Discard an Energy from each opponent's Lab. → For each opponent, discard an Energy from that player's Lab.
Head: This card's VP is doubled when used for the Cannon. → This is worth double for the Cannon.
Experiment: Reveal the top 4 cards of your Deck. You may add a Head from among them to your hand, and the rest go on the bottom. → Reveal the top 4 cards of your Deck. You may add a Head from among them to your hand. Put the rest on the bottom.
Experiment: Attach the top card of your Deck and a card from your hand to one of your Body Parts. → Attach the top card of your Deck to one of your Body Parts. Attach a card from your hand to that Body Part.
Legs: When you play this, move an Energy from another card in your Lab onto it. → When played, move an Energy from another card in your Lab to this.
Experiment: Look at the top 3 cards of your Deck. Put one into your hand and one into your Graveyard. → Look at the top 3 cards of your Deck. Put one into your hand. Discard one of the rest.
Experiment: Discard the highest VP Energy from an opposing Head. → Choose an opposing Head. Discard an Energy attached to it with the highest VP.
Experiment: Rearrange the Energy attached to your Body Parts. → Move any number of Energy cards among your Body Parts.
Head: During Standby, if you have exactly 1 card in your hand, discard it and draw 3 cards. → During Standby, if you have exactly 1 card in your hand, discard your hand and draw 3 cards.
Assistant: Whenever you play a Body Part, put a Counter on each other Body Part in your Lab. → Whenever you play a Body Part, put a Counter on each Body Part in your Lab other than that Body Part.
Assistant: When an opponent attacks, you may discard a card. If you do, choose an opponent. That player discards 2 cards. → When an opponent attacks, you may discard a card. If you do, an opponent discards 2 cards.
Experiment: Discard 2 cards and Sabotage one of your Assistants. If you do, draw 5 cards. → Discard 2 cards and Sabotage one of your Assistants to draw 5 cards.
Experiment: Sabotage all Assistants in an opponent's Lab. → Choose an opponent. Sabotage each Assistant in that player's Lab.
Experiment: Your opponent draws a card, then your opponent discards 2 cards. → An opponent draws a card and discards 2 cards.
Head: During Standby, remove 3 Counters from this to draw 2 cards. → During Standby, remove 3 Counters from this. If you do, draw 2 cards.
Head: When played, Black cards are worth +1 VP when spent on the Cannon this turn. → When played, cards you spend on the Cannon that are Black are worth +1 VP this turn.
Head: At the end of your turn, discard this unless you discard a card. → At the end of your turn, you may discard a card. If you don't, discard this.
Assistant: When attacked, that player must discard a card or the attack fails. → When attacked, that player may discard a card. If they don't, block the attack.
Head: When played, exchange one of your Assistants with an opposing Assistant. That opponent draws a card. → When played, choose an opponent. Exchange one of your Assistants with an Assistant in that player's Lab. That player draws a card.
Head: Whenever an opponent draws a card, put a Counter on this. → Whenever an opponent draws cards, put that many Counters on this.
"""  # noqa: E501

# Each could be taken two ways, or for something that it does not mean.
REFUSED = """
Experiment: If you have fewer than 2 Body Parts, search your Deck for one.
Experiment: If you have 2 Assistants, play one from your hand.
Assistant: When another Assistant is discarded from your Lab, move its Energy to this instead of discarding it.
Experiment: Draw a card. Do it all over!
Experiment: Sabotage each opposing Assistant. Yours too!
Assistant: Guard. When played, draw a card.
Assistant: Nobody can touch her! When played, draw a card.
Assistant: What a pal!
Experiment: Choose Head, Torso, Arms, or Legs. An opponent discards a card of the chosen type.
Experiment: Attach 2 cards from your hand to different Body Parts as Energy.
Experiment: Each opponent sacrifices Energy worth 3 or more VP.
Experiment: Sabotage an Assistant. If it was already Sabotaged, draw a card.
Assistant: During Standby, if this has a Red Energy attached, return it to your hand.
Head: During Standby, if this has an Energy, destroy it.
Head: When played, if an opponent has an Assistant, put a Counter on it.
Head: Your Red Assistants get +2 HP. Your other Assistants get +1 HP.
Torso: While your Head is fully Energized, your other Body Parts get +1 Completion Bonus.
Experiment: Put 2 Counters on a Fully Energized Body Part or Assistant.
Experiment: Destroy a Sabotaged Assistant or Head.
Experiment: If it is Doomsday, your opponent draws a card. Your opponent discards a card.
Experiment: Draw 1-2 cards.
Experiment: Draw 100 cards.
Experiment: Draw 2 cards (unless it rains).
Experiment: Discard all cards.
Experiment: Discard an Assistant.
Experiment: Discard 2 cards of the same Color.
Experiment: Look at the top 3 cards of their Deck.
Experiment: Look at the top 0 cards of your Deck.
Experiment: Discard the top cards of your Deck.
Experiment: Each opponent discards a card. If you do, draw a card.
Experiment: You may play an extra Assistant this turn. If you do, draw a card.
Experiment: Return an opposing Assistant to your hand.
Experiment: Return an Energy from an opposing card to your hand.
Experiment: Put a Counter on your Assistants.
Experiment: Sabotage a fully Energized Assistant.
Experiment: Search your Deck for a Red Head or a Torso.
Experiment: If you have 3 or more cards, draw a card.
Experiment: Opponents can't play Experiments.
Experiment: Attack an Assistant. Its HP is increased by 2 for this attack.
Head: Draw a card.
Head: When played, this gets +1 Completion Bonus during Doomsday.
Head: When an opponent plays an Assistant, return this Assistant to its owner's hand.
Head: When played, draw a card. While this is fully Energized, draw a card.
Head: When this becomes fully Energized, your Assistants get +1 HP.
Head: When an opponent plays an Experiment, prevent the attack.
Head: When played, name a Color. Whenever you play a card of that Color, draw a card.
Head: One of your Assistants gets +1 HP.
Head: Upgrade: During Standby, draw a card.
Assistant: Upgrade: When played, draw a card.
Assistant: During Standby, if this is fully Energized, draw a card.
Assistant: During Standby, draw a card. Upgrade: Draw 2 cards.
Assistant: This gets +1 HP for each of your Body Parts. Upgrade: +2 HP instead.
Head: Whenever you put Counters on a card, put another Counter on it.
Head: Your Energy can't be stolen.
Assistant: This can't be discarded.
"""  # noqa: E501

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


@pytest.mark.parametrize("line", MEANT.strip().splitlines())
def test_a_text_means_what_a_player_takes_it_to_mean(line):
    kind, texts = line.split(": ", 1)
    read, meant = (parse_text(each, kind) for each in texts.split(" → "))
    assert read == meant and not isinstance(read, ParseFailure)


@pytest.mark.parametrize("line", REFUSED.strip().splitlines())
def test_what_would_be_a_guess_is_refused(line):
    kind, text = line.split(": ", 1)
    assert isinstance(parse_text(text, kind), ParseFailure)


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
