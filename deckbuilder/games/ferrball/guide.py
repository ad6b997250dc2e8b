"""The sentences that the guided picker writes, for each type of card."""

from deckbuilder.cards.guide import GuidedAction, GuidedTrigger
from deckbuilder.games.ferrball.effects import Kind, kind_of

OTHERS = ("an opponent", "each opponent", "each player")
SLOTS = ("any slot", "slot 1", "slot 2", "slot 3")
SETTINGS = tuple(f"{slot} to {digit}" for slot in SLOTS for digit in ("any digit", *"123456789"))
THINGS = ("item", "follower")


def _action(label: str, words: str, targets: tuple[str, ...] = ()) -> GuidedAction:
    return GuidedAction(label, words, targets, optional=False)


ACTIONS = (
    _action("Set a slot", "set {whom}", SETTINGS),
    _action("Swap two slots", "swap two slots"),
    _action("Clear", "clear {whom}", (*SLOTS, "the code")),
    _action("Draw cards", "draw {n} card{s}"),
    _action("Discard cards", "discard {n} card{s}"),
    _action("Make others draw", "{whom} draws {n} card{s}", OTHERS),
    _action("Make others discard", "{whom} discards {n} card{s}", OTHERS),
    _action("Deal damage", "deal {n} damage to {whom}", OTHERS),
    _action("Take damage", "take {n} damage"),
    _action("Heal", "heal {n}"),
    _action("Gain moves", "gain {n} move{s}"),
    _action("End your turn", "end your turn"),
    _action("Steal from a hand", "steal a card at random"),
    _action("Steal from play", "steal an opponent's {whom}", THINGS),
    _action("Destroy an opponent's", "destroy an opponent's {whom}", THINGS),
    _action("Destroy your own", "destroy one of your {whom}s", THINGS),
)
MODIFIERS = (
    _action("Raise a stat", "you get +{n} {whom}", ("Move", "Carry", "Fight")),
    _action("Lower a stat", "you get -{n} {whom}", ("Move", "Carry", "Fight")),
)


def triggers(card_type: str) -> tuple[GuidedTrigger, ...]:
    kind = kind_of(card_type)
    abilities = (
        GuidedTrigger("As an Ability", "Ability:", ACTIONS),
        GuidedTrigger("As an Ability, once a turn", "Ability, once a turn:", ACTIONS),
    )
    in_play = (
        GuidedTrigger("While in play", "", MODIFIERS),
        GuidedTrigger("When played", "When played,", ACTIONS),
    )
    match kind:
        case Kind.CODE:
            return ()
        case Kind.CHARACTER:
            return abilities
        case Kind.TRAP:
            return (
                GuidedTrigger("When sprung", "", (*ACTIONS, _action("Sudden death", "you die"))),
            )
        case Kind.DIAL | Kind.ACTION:
            return (GuidedTrigger("When played", "", ACTIONS),)
    return in_play if kind == Kind.FOLLOWER else (*in_play, *abilities)
