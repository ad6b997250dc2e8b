"""The card types, numbers and modes of Frankenfur!"""

from collections.abc import Iterable

from deckbuilder.cards.card import Card
from deckbuilder.cards.game import CardType, Mode, NumberField
from deckbuilder.phrases import listed

VP = NumberField("vp", "Voltage Points", "VP", ("voltage", "points"))
ENERGY_COST = NumberField("energy_cost", "Energy Cost", "Cost", ("energy",))
COMPLETION_BONUS = NumberField("completion_bonus", "Completion Bonus", "Bonus", ("completion",))
HP = NumberField("hp", "HP", "HP", ("health", "hit points", "health points"))
DEFENSE_COST = NumberField(
    "defense_cost", "Defense Cost", "Def", ("defense", "defence", "defence cost")
)
FIELDS = (VP, ENERGY_COST, COMPLETION_BONUS, HP, DEFENSE_COST)

BODY_PARTS = tuple(
    CardType(name, plural, (VP, ENERGY_COST, COMPLETION_BONUS), "Body Part")
    for name, plural in (("Head", "Heads"), ("Torso", "Torsos"), ("Arms", "Arms"), ("Legs", "Legs"))
)
ASSISTANT = CardType("Assistant", "Assistants", (VP, HP, DEFENSE_COST))
EXPERIMENT = CardType("Experiment", "Experiments", (VP,))
TYPES = (*BODY_PARTS, ASSISTANT, EXPERIMENT)
COLORS = ("Red", "Green", "Blue", "Yellow", "Orange", "Purple", "Black", "White")

ONE_ON_ONE = Mode("one-on-one", "One-on-One", range(2, 3))
FREE_FOR_ALL = Mode("free-for-all", "Free-for-All", range(3, 5))
PARTY = Mode("party", "Party Mode", range(2, 5), pooled=True)
MODES = (ONE_ON_ONE, FREE_FOR_ALL, PARTY)


def missing_parts(cards: Iterable[Card]) -> str:
    """Such as "Arms or Legs", or nothing."""
    present = {card.type for card in cards}
    return listed((part.name for part in BODY_PARTS if part.name not in present), "or")
