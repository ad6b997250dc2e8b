"""The sentences that the guided picker writes, for each type of card."""

from deckbuilder.cards.guide import GuidedAction, GuidedTrigger
from deckbuilder.games.ferrball.effects import Kind, kind_of

OTHERS = ("an opponent", "each opponent", "each player")
SLOTS = ("any slot", "slot 1", "slot 2", "slot 3")
SETTINGS = tuple(f"{slot} to {digit}" for slot in SLOTS for digit in ("any digit", *"123456789"))
THINGS = ("item", "follower")


def _deed(label: str, words: str, targets: tuple[str, ...] = ()) -> GuidedAction:
    return GuidedAction(label, words, targets, optional=False)


DEEDS = (
    _deed("Set a slot", "set {whom}", SETTINGS),
    _deed("Swap two slots", "swap two slots"),
    _deed("Clear", "clear {whom}", (*SLOTS, "the code")),
    _deed("Draw cards", "draw {n} card{s}"),
    _deed("Discard cards", "discard {n} card{s}"),
    _deed("Make others draw", "{whom} draws {n} card{s}", OTHERS),
    _deed("Make others discard", "{whom} discards {n} card{s}", OTHERS),
    _deed("Deal damage", "deal {n} damage to {whom}", OTHERS),
    _deed("Take damage", "take {n} damage"),
    _deed("Heal", "heal {n}"),
    _deed("Gain moves", "gain {n} move{s}"),
    _deed("End your turn", "end your turn"),
    _deed("Steal from a hand", "steal a card at random"),
    _deed("Steal from play", "steal an opponent's {whom}", THINGS),
    _deed("Destroy an opponent's", "destroy an opponent's {whom}", THINGS),
    _deed("Destroy your own", "destroy one of your {whom}s", THINGS),
)
MODIFIERS = (
    _deed("Raise a stat", "you get +{n} {whom}", ("Move", "Carry", "Fight")),
    _deed("Lower a stat", "you get -{n} {whom}", ("Move", "Carry", "Fight")),
)


def moments(card_type: str) -> tuple[GuidedTrigger, ...]:
    kind = kind_of(card_type)
    abilities = (
        GuidedTrigger("As an Ability", "Ability:", DEEDS),
        GuidedTrigger("As an Ability, once a turn", "Ability, once a turn:", DEEDS),
    )
    staying = (
        GuidedTrigger("While in play", "", MODIFIERS),
        GuidedTrigger("When played", "When played,", DEEDS),
    )
    match kind:
        case Kind.CODE:
            return ()
        case Kind.CHARACTER:
            return abilities
        case Kind.TRAP:
            return (GuidedTrigger("When sprung", "", (*DEEDS, _deed("Sudden death", "you die"))),)
        case Kind.DIAL | Kind.ACTION:
            return (GuidedTrigger("When played", "", DEEDS),)
    return staying if kind == Kind.FOLLOWER else (*staying, *abilities)
