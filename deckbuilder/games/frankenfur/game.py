"""Frankenfur!'s description of itself: its cards and deck rules."""

from collections.abc import Iterable, Mapping

from deckbuilder.cards.card import Card
from deckbuilder.cards.deck import Deck
from deckbuilder.cards.game import CardType, Game, Limits, Misread, Mode, NumberField, Review
from deckbuilder.cards.guide import Moment
from deckbuilder.games.frankenfur import house_rules, monsters
from deckbuilder.phrases import listed

VP = NumberField("vp", "Voltage Points", "VP", ("voltage", "points"))
ENERGY_COST = NumberField("energy_cost", "Energy Cost", "Cost", ("energy",))
COMPLETION_BONUS = NumberField("completion_bonus", "Completion Bonus", "Bonus", ("completion",))
HP = NumberField("hp", "HP", "HP", ("health", "hit points", "health points"))
DEFENSE_COST = NumberField(
    "defense_cost", "Defense Cost", "Def", ("defense", "defence", "defence cost")
)

BODY_PARTS = tuple(
    CardType(name, plural, (VP, ENERGY_COST, COMPLETION_BONUS), "Body Part")
    for name, plural in (("Head", "Heads"), ("Torso", "Torsos"), ("Arms", "Arms"), ("Legs", "Legs"))
)
ASSISTANT = CardType("Assistant", "Assistants", (VP, HP, DEFENSE_COST))
EXPERIMENT = CardType("Experiment", "Experiments", (VP,))

ONE_ON_ONE = Mode("one-on-one", "One-on-One", range(2, 3))
FREE_FOR_ALL = Mode("free-for-all", "Free-for-All", range(3, 5))
PARTY = Mode("party", "Party Mode", range(2, 5), pooled=True)


class Frankenfur(Game):
    key = "frankenfur"
    title = "Frankenfur!"
    notice = (
        "Deck Lab is an unofficial tool. The cards that come with it are original samples, "
        "not real Frankenfur! cards."
    )
    types = (*BODY_PARTS, ASSISTANT, EXPERIMENT)
    colors = ("Red", "Green", "Blue", "Yellow", "Orange", "Purple", "Black", "White")
    fields = (VP, ENERGY_COST, COMPLETION_BONUS, HP, DEFENSE_COST)
    charted = (VP, ENERGY_COST)
    modes = (ONE_ON_ONE, FREE_FOR_ALL, PARTY)
    house_rules = house_rules.ALL

    def limits(self, deck: Deck) -> Limits:
        rules = deck.ruleset
        least = rules[house_rules.MIN_CARDS]
        if deck.mode == PARTY.key:
            return Limits(least * deck.players, None, None)
        return Limits(least, max(least, rules[house_rules.MAX_CARDS]), rules[house_rules.COPIES])

    def review(self, deck: Deck, cards: Mapping[Card, int]) -> Review:
        if missing := missing_parts(cards):
            return Review(warnings=(f"No {missing}: this deck can never come alive.",))
        return Review()

    def highlights(self, cards: Mapping[Card, int]) -> list[tuple[str, str]]:
        return monsters.highlights(cards, BODY_PARTS)

    def guide(self, card_type: str) -> tuple[Moment, ...]:
        from deckbuilder.games.frankenfur.guide import moments

        return moments(card_type)

    def misread(self, wording: str, card_type: str) -> Misread | None:
        # Late, because building the grammar would slow every start.
        from deckbuilder.games.frankenfur.wording import understand

        reading = understand(wording, card_type)
        return reading if isinstance(reading, Misread) else None


def missing_parts(cards: Iterable[Card]) -> str:
    """Such as "Arms or Legs", or nothing."""
    present = {card.type for card in cards}
    return listed((part.name for part in BODY_PARTS if part.name not in present), "or")


FRANKENFUR = Frankenfur()
