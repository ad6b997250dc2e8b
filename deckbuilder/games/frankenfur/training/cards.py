"""Made-up cards and decks to train on. No sample is among them, so those remain a fair test."""

import re
from pathlib import Path
from random import Random

from deckbuilder.cards.card import Card
from deckbuilder.cards.catalog import Catalog
from deckbuilder.formats import card_list
from deckbuilder.games.frankenfur.game import FRANKENFUR

PARTS = ("Head", "Torso", "Arms", "Legs")

# Each line is one choice, as is each part of [a/b]. COLOR is the card's own.
SMALL = """\
draw a card
draw a card
put a Counter on one of your Body Parts
put a Counter on THIS
put a Counter on THIS
put [1/2] Counters on THIS
draw a card, then discard a card
Sabotage an opposing Assistant
attack an opposing Assistant
each opponent discards a card
each opponent discards the top [1/2] cards of their Deck
discard the top [1/2] cards of your Deck
return an [Experiment/Assistant] from your Graveyard to your hand
each player draws a card
you may discard a card. If you do, [draw 2 cards/put 2 Counters on THIS/you may Energize an \
extra time this turn]
if you have [1/2/3] or fewer cards in hand, draw a card
flip a coin. If heads, draw a card
remove a Counter from an opposing card
look at the top card of your Deck
you may Energize one of your Body Parts with a card from your hand"""
LARGE = """\
draw [2/2/3] cards
draw a card
put [2/3/4] Counters on one of your [Body Parts/Assistants]
put a Counter on each of your [cards/Body Parts/COLOR cards/fully Energized Body Parts]
search your Deck for [a Body Part/an Assistant/an Experiment/a card/a COLOR card]
look at the top [3/4/5] cards of your Deck. Put [one/2] of them into your hand and the rest on \
the bottom
Energize one of your Body Parts with [the top card of your Deck/a card from your Graveyard/a \
card from your hand]
you may Energize an extra time this turn
you may play an extra [Body Part/Assistant/Experiment] this turn
attack an opposing Assistant
attack an opposing Assistant
discard an opposing Assistant with [4/5/6] or less HP
Sabotage [an/each] opposing Assistant
return an opposing Assistant to its owner's hand
remove an Energy from an opposing [Body Part/unfinished Body Part]
each opponent discards [1/2] cards
each opponent discards the top [3/4/5] cards of their Deck
return up to 2 cards from your Graveyard to your hand
reduce the Energy Cost of one of your Body Parts by 1
increase the Energy Cost of an opposing Body Part by 1
increase the Completion Bonus of one of your Body Parts by [2/3/4]
move an Energy from one of your Body Parts to another
reduce the Completion Bonus of an opposing Body Part by [2/3]
increase the HP of each of your Assistants by [2/3]
swap one of your Body Parts with one of the same type from your hand, keeping its Energy
discard [1/2] cards. If you do, [draw 3 cards/discard an opposing Assistant]
discard a card
take a random card from an opponent's hand
shuffle up to [3/5] cards from your Graveyard into your Deck
your Assistants can't be attacked until your next turn
each player discards their hand and draws 4 cards
draw cards until you have [5/6] cards in hand
return one of your Body Parts to your hand"""
OFTEN = """\
During Standby
During Standby
At the end of your turn
Once per turn
Whenever you play [an Experiment/an Assistant/a COLOR card/a Body Part]
Whenever this is Energized
Whenever an opponent [plays an Experiment/plays an Assistant/plays a Body Part/attacks/Energizes]"""
ONCE = "When played|When played|When played|When Doomsday begins|When this is discarded"
STANDING = """\
Your Assistants get [+1 HP/+2 HP/-1 Defense Cost]
Opposing Assistants get [-1 HP/+1 Defense Cost]
Your [COLOR /]Body Parts get +1 Completion Bonus
Opposing Body Parts get -1 Completion Bonus
Your COLOR Body Parts cost 1 less
Your other Assistants can't be [attacked/Sabotaged]
You may play an extra [Body Part/Assistant/Experiment] each turn
You may Energize an extra time each turn
Opponents can't [play Experiments/use the Cannon]
At scoring, gain 1 point for each [COLOR card in your Lab/of your Assistants]
Whenever one of your Assistants is attacked, you may discard a card. If you do, \
prevent the attack"""


def _one_of(random: Random, choices: str) -> str:
    text = random.choice(re.split(r"[|\n]", choices))
    return re.sub(r"\[(.*?)\]", lambda found: random.choice(found[1].split("/")), text)


def _text(random: Random, kind: str) -> str:
    if kind == "Experiment":
        effects = [_one_of(random, LARGE), *[_one_of(random, SMALL)] * (random.random() < 0.3)]
        text = " ".join(f"{effect[0].upper()}{effect[1:]}." for effect in effects)
        return text.replace("THIS", "one of your cards")
    roll, is_part = random.random(), kind in PARTS
    if roll < (0.25 if is_part else 0.05):
        return ""
    if roll < (0.72 if is_part else 0.35):
        special = "When this is fully Energized" if is_part else "When this is attacked"
        when = special if random.random() < (0.4 if is_part else 0.15) else _one_of(random, ONCE)
        return f"{when}, {_one_of(random, random.choice((SMALL, LARGE)))}.".replace("THIS", "this")
    upgrade = "Upgrade: " if not is_part and random.random() < 0.35 else ""
    if random.random() < 0.35:
        return f"{upgrade}{_one_of(random, STANDING)}."
    return f"{upgrade}{_one_of(random, OFTEN)}, {_one_of(random, SMALL)}.".replace("THIS", "this")


def make_cards(random: Random, count: int) -> list[Card]:
    cards = []
    for number in range(count):
        kind = random.choice((*PARTS, "Assistant", "Assistant", "Experiment", "Experiment"))
        color = random.choice(FRANKENFUR.colors)
        numbers = [("vp", random.choice((0, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 5, 5, 6)))]
        if kind in PARTS:
            cost = random.choice((1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 5))
            numbers += [
                ("energy_cost", cost),
                ("completion_bonus", 2 * cost + random.randint(-1, 4)),
            ]
        elif kind == "Assistant":
            numbers += [("hp", random.randint(2, 9)), ("defense_cost", random.randint(1, 6))]
        text = _text(random, kind).replace("COLOR", color)
        cards.append(Card(FRANKENFUR.key, f"Card {number}", kind, color, tuple(numbers), text))
    return cards


def read_cards(random: Random, paths: list[Path]) -> list[Card]:
    """The cards of these lists whose text runs, each in three Colors."""
    found: list[Card] = []
    for path in paths:
        tables = card_list.read(path, FRANKENFUR)
        found += card_list.plan(tables, Catalog(FRANKENFUR, {})).cards.values()
    return [
        card._replace(name=f"{card.name} {number}", color=color)
        for card in found
        if not FRANKENFUR.is_manual(card)
        for number, color in enumerate((card.color, *random.sample(FRANKENFUR.colors, 2)))
    ]


def make_deck(random: Random, cards: list[Card]) -> list[Card]:
    """As a player might build one: in a few Colors, with each type of part, and with a taste."""
    colors = random.sample(FRANKENFUR.colors, random.choice((1, 2, 2, 3, 8)))
    size = random.choice((50, 50, 50, 55, 60))
    shares = dict.fromkeys(PARTS, random.randint(4, 7)) | {"Assistant": random.randint(6, 15)}
    shares["Experiment"] = size - sum(shares.values())
    for_vp, against_cost = random.uniform(-0.2, 0.8), random.uniform(-0.2, 1)
    liked = random.choice(
        ("draw", "draw", "counter", "energize", "attack", "sabotage", "deck", "?", "?")
    )

    def appeal(card: Card) -> float:
        numbers = for_vp * (card.number("vp") or 0) - against_cost * (
            card.number("energy_cost") or 0
        )
        return numbers + 2 * (liked in card.text.lower()) + random.gauss(0, 1)

    deck = []
    for kind, share in shares.items():
        fitting = [card for card in cards if card.type == kind and card.color in colors]
        best = sorted(fitting, key=appeal, reverse=True)[:share]
        deck += [card for card in best for _ in range(random.randint(1, 3))][:share]
    return deck + random.sample(cards, size - len(deck))
