"""The card types, numbers and modes of Ferrball's Mansion."""

from deckbuilder.cards.card import Card
from deckbuilder.cards.game import CardType, Mode, NumberField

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
FIELDS = (HEALTH, MOVE, CARRY, FIGHT, WEIGHT, DICE, DAMAGE, DIGITS)

CHARACTER = CardType("Character", "Characters", (HEALTH, MOVE, CARRY, FIGHT), drawn=False)
CODE = CardType("Code", "Codes", (DIGITS,), drawn=False)
DIAL = CardType("Dial", "Dials", ())
ACTION = CardType("Action", "Actions", ())
ITEM = CardType("Item", "Items", (WEIGHT,))
FIGHTING_WEAPON = CardType("Fighting Weapon", "Fighting Weapons", (FIGHT, WEIGHT), "Item")
SHOOTING_WEAPON = CardType("Shooting Weapon", "Shooting Weapons", (WEIGHT, DICE, DAMAGE), "Item")
FOLLOWER = CardType("Follower", "Followers", ())
TRAP = CardType("Trap", "Traps", ())
TYPES = (CHARACTER, CODE, DIAL, ACTION, ITEM, FIGHTING_WEAPON, SHOOTING_WEAPON, FOLLOWER, TRAP)

PLAY_DECK = Mode("play-deck", "Play deck", range(2, 7), pooled=True)


def code_of(card: Card, length: int) -> tuple[int, ...]:
    """A code card's digits. In a shorter row only the first ones count."""
    return tuple(map(int, str(card.number(DIGITS.key))[:length]))


def shot_of(card: Card) -> str:
    """What a shooting weapon rolls, as in "2d6-1"."""
    dice, added = card.number(DICE.key), card.number(DAMAGE.key) or 0
    return f"{dice}d6{f'{added:+}' if added else ''}" if dice else str(added)
