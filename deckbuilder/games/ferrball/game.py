"""Ferrball's Mansion's description of itself: its cards and deck rules."""

from collections.abc import Mapping

from deckbuilder.cards.card import Card
from deckbuilder.cards.deck import Deck
from deckbuilder.cards.game import CardType, Game, Limits, Misread, Mode, NumberField, Review
from deckbuilder.cards.guide import Moment
from deckbuilder.games.ferrball import house_rules

MAX_DICE = 9

HEALTH = NumberField("health", "Health", "Health", ("hp", "life"), 1, 99, example=9)
MOVE = NumberField("move", "Move", "Move", ("moves",), 0, 20)
CARRY = NumberField("carry", "Carry", "Carry", (), 0, 20)
FIGHT = NumberField("fight", "Fight", "Fight", ("fight bonus",), 0, 99)
WEIGHT = NumberField("weight", "Weight", "Weight", ("wt",), 0, 99)
DICE = NumberField("dice", "Dice", "Dice", ("d6",), 0, MAX_DICE, ignored=r" ?[dD]6$", example=2)
DAMAGE = NumberField(
    "damage", "Added Damage", "Damage", ("dmg", "bonus"), -20, 20, blank="0", example=1
)
DIGITS = NumberField(
    "code",
    "Code",
    "Code",
    ("digits", "combination"),
    11,
    99_999,
    ignored=r"(?<=\d)[-– ]+",
    example=124,
    zeros=False,
)

CHARACTER = CardType("Character", "Characters", (HEALTH, MOVE, CARRY, FIGHT), drawn=False)
CODE = CardType("Code", "Codes", (DIGITS,), drawn=False)
DIAL = CardType("Dial", "Dials", ())
ACTION = CardType("Action", "Actions", ())
ITEM = CardType("Item", "Items", (WEIGHT,))
FIGHTING_WEAPON = CardType("Fighting Weapon", "Fighting Weapons", (FIGHT, WEIGHT), "Item")
SHOOTING_WEAPON = CardType("Shooting Weapon", "Shooting Weapons", (WEIGHT, DICE, DAMAGE), "Item")
FOLLOWER = CardType("Follower", "Followers", ())
TRAP = CardType("Trap", "Traps", ())

PLAY_DECK = Mode("play-deck", "Play deck", range(2, 7), pooled=True)


class Ferrball(Game):
    key = "ferrball"
    title = "Ferrball's Mansion"
    notice = (
        "This is an unofficial reconstruction of Ferrball's Mansion from its rules summary. "
        "The row of code slots, the Dials and all the sample cards are our own invention."
    )
    types = (CHARACTER, CODE, DIAL, ACTION, ITEM, FIGHTING_WEAPON, SHOOTING_WEAPON, FOLLOWER, TRAP)
    colors = ()
    fields = (HEALTH, MOVE, CARRY, FIGHT, WEIGHT, DICE, DAMAGE, DIGITS)
    charted = (WEIGHT,)
    modes = (PLAY_DECK,)
    house_rules = house_rules.ALL

    def limits(self, deck: Deck) -> Limits:
        """A character, a code card and a card to hold for each player. `review` asks for more."""
        return Limits(3 * deck.players, None, None)

    # These import late, because building the grammar would slow every start.

    def review(self, deck: Deck, cards: Mapping[Card, int]) -> Review:
        from deckbuilder.games.ferrball.review import review

        return review(cards, deck.players, deck.ruleset[house_rules.CODE_LENGTH])

    def highlights(self, cards: Mapping[Card, int]) -> list[tuple[str, str]]:
        from deckbuilder.games.ferrball.review import highlights

        return highlights(cards)

    def guide(self, card_type: str) -> tuple[Moment, ...]:
        from deckbuilder.games.ferrball.guide import moments

        return moments(card_type)

    def misread(self, wording: str, card_type: str) -> Misread | None:
        from deckbuilder.games.ferrball.wording import understand

        reading = understand(wording, card_type)
        return reading if isinstance(reading, Misread) else None


def code_of(card: Card, length: int) -> tuple[int, ...]:
    """A code card's digits. In a shorter row only the first ones count."""
    return tuple(map(int, str(card.number(DIGITS.key))[:length]))


def shot_of(card: Card) -> str:
    """What a shooting weapon rolls, as in "2d6-1"."""
    dice, added = card.number(DICE.key), card.number(DAMAGE.key) or 0
    return f"{dice}d6{f'{added:+}' if added else ''}" if dice else str(added)


FERRBALL = Ferrball()
