"""The sentences that the guided picker writes, for each type of card."""

from functools import cache

from deckbuilder.cards.guide import GuidedAction, GuidedTrigger
from deckbuilder.games.frankenfur.description import (
    ASSISTANT,
    BODY_PARTS,
    COLORS,
    EXPERIMENT,
    TYPES,
)

KINDS = ("Body Part", *(kind.name for kind in TYPES))
PLAYS = ("Body Part", "Assistant", "Experiment")
PLAYERS = ("an opponent", "each opponent", "each player")
PART_STATS = ("Energy Cost", "Completion Bonus")
ASSISTANT_STATS = ("HP", "Defense Cost")


def _a(noun: str) -> str:
    noun = f"{noun} card" if noun.endswith("s") else noun
    return f"{'an' if noun[0] in 'AEIOUaeiou' else 'a'} {noun}"


def _one_of_yours(noun: str) -> tuple[str, ...]:
    return (f"one of your {noun}s", *(f"one of your {color} {noun}s" for color in COLORS))


def _opposing(noun: str) -> tuple[str, ...]:
    return f"an opposing {noun}", f"each opposing {noun}"


def _anyones(noun: str) -> tuple[str, ...]:
    one, *colored = _one_of_yours(noun)
    return one, f"each of your {noun}s", *_opposing(noun), _a(noun), *colored


def _acts(this: tuple[str, ...], part: bool, players: tuple[str, ...]) -> tuple[GuidedAction, ...]:
    """`this` is empty where the card is not in a Lab when it acts."""
    parts = (*(this if part else ()), *_anyones("Body Part"))
    assistants = (*(() if part else this), *_anyones("Assistant"))
    in_labs = (*this, *_anyones("Body Part")[:5], *_anyones("Assistant")[:5], "an opposing card")
    yours = (*this, "one of your cards", "one of your Assistants", *_one_of_yours("Body Part"))
    holding = (*this, "an opposing card", "an opposing Body Part", "one of your cards")
    found = ("a card", *map(_a, KINDS), *(_a(f"{color} card") for color in COLORS))
    look = "look at the top {n} card{s} of your Deck. Put {whom} from among them into your hand"
    changes = [
        GuidedAction(f"{way} {stat}", f"{way.lower()} the {stat} of {{whom}} by {{n}}", cards)
        for stats, cards in ((PART_STATS, parts), (ASSISTANT_STATS, assistants))
        for stat in stats
        for way in ("Increase", "Reduce")
    ]
    return (
        GuidedAction("Draw cards", "draw {n} card{s}"),
        GuidedAction("Search your Deck", "search your Deck for {whom}", found),
        GuidedAction("Search your Graveyard", "search your Graveyard for {whom}", found),
        GuidedAction(
            "Look at the top cards, take one", f"{look} and the rest on the bottom", found, False
        ),
        GuidedAction("Put Counters on", "put {n} Counter{s} on {whom}", in_labs),
        GuidedAction("Remove Counters from", "remove {n} Counter{s} from {whom}", in_labs),
        GuidedAction(
            "Energize from your hand", "Energize {whom} with a card from your hand", yours
        ),
        GuidedAction(
            "Energize from your Deck", "Energize {whom} with the top card of your Deck", yours
        ),
        GuidedAction(
            "Energize from your Graveyard", "Energize {whom} with a card from your Graveyard", yours
        ),
        GuidedAction("Move Energy to", "move up to {n} Energy from your cards to {whom}", yours),
        GuidedAction("Remove Energy from", "remove {n} Energy from {whom}", holding),
        GuidedAction("Attack", "attack {whom}", _opposing("Assistant")),
        GuidedAction("Sabotage", "Sabotage {whom}", _opposing("Assistant")),
        GuidedAction("Unsabotage", "Unsabotage {whom}", _anyones("Assistant")[:2]),
        GuidedAction("Return to the hand", "return {whom} to its owner's hand", in_labs),
        GuidedAction(
            "Discard from a Lab",
            "discard {whom}",
            tuple(each for each in in_labs if not each.startswith(("a ", "an A"))),
        ),
        GuidedAction("Discard from your hand", "discard {n} card{s} from your hand"),
        GuidedAction("Discard from your Deck", "discard the top {n} card{s} of your Deck"),
        GuidedAction("Make a player draw", "{whom} draws {n} card{s}", players, False),
        GuidedAction("Make a player discard", "{whom} discards {n} card{s}", players, False),
        GuidedAction(
            "Make a player discard from the Deck",
            "{whom} discards the top {n} card{s} of their Deck",
            players,
            False,
        ),
        GuidedAction(
            "Play an extra card", "you may play {n} extra {whom}{s} this turn", PLAYS, False
        ),
        GuidedAction(
            "Energize an extra time", "you may Energize {n} extra time{s} this turn", (), False
        ),
        *changes,
    )


def _standing(part: bool) -> tuple[GuidedAction, ...]:
    def groups(noun: str, own: bool) -> tuple[str, ...]:
        colored = (f"each of your {color} {noun}s" for color in COLORS)
        whose = (f"each of your {noun}s", f"each of your other {noun}s", f"each opposing {noun}")
        return (*(("this",) if own else ()), *whose, f"each {noun}", *colored)

    parts, assistants = groups("Body Part", part), groups("Assistant", not part)
    changes = [
        GuidedAction(f"{way} {stat}", f"{{whom}} gets {sign}{{n}} {stat}", cards, False)
        for stats, cards in ((PART_STATS, parts), (ASSISTANT_STATS, assistants))
        for stat in stats
        for way, sign in (("More", "+"), ("Less", "-"))
    ]
    barred = (*(f"play {kind}s" for kind in PLAYS), "use the Cannon", "Energize")
    return (
        *changes,
        GuidedAction("Can't be attacked", "{whom} can't be attacked", assistants, False),
        GuidedAction("Can't be Sabotaged", "{whom} can't be Sabotaged", assistants, False),
        GuidedAction("Opponents can't", "opponents can't {whom}", barred, False),
        GuidedAction(
            "Play an extra card", "you may play {n} extra {whom}{s} each turn", PLAYS, False
        ),
        GuidedAction(
            "Energize an extra time", "you may Energize {n} extra time{s} each turn", (), False
        ),
    )


COUNTED = (
    "of your fully Energized Body Parts",
    "of your Assistants",
    *(f"of your {color} cards" for color in COLORS),
    "Energy on this",
    "Energy on your cards",
    "opposing Assistant",
)
SCORING = (
    GuidedAction("Gain points", "gain {n} point{s}", (), False),
    GuidedAction("Gain points for each", "gain {n} point{s} for each {whom}", COUNTED, False),
)


@cache
def moments(card_type: str) -> tuple[GuidedTrigger, ...]:
    def when(label: str, actions: tuple[GuidedAction, ...]) -> GuidedTrigger:
        return GuidedTrigger(label, f"{label},", actions)

    part = card_type in (kind.name for kind in BODY_PARTS)
    gone = _acts((), part, PLAYERS)
    discarded = when("When this is discarded", gone)
    if card_type == EXPERIMENT.name:
        return when("When played", gone), discarded
    acts = _acts(("this",), part, PLAYERS)
    replies = _acts(("this",), part, ("that player", *PLAYERS))
    stops = (GuidedAction("Cancel it", "cancel it"), *replies)
    own = (
        when("When this is fully Energized", acts) if part else when("When this is attacked", stops)
    )
    standby, always = when("During Standby", acts), GuidedTrigger("Always", "", _standing(part))
    upgrades = [
        GuidedTrigger(f"Upgrade: {each.label}", f"Upgrade: {each.opening}".strip(), each.actions)
        for each in ((always, standby) if card_type == ASSISTANT.name else ())
    ]
    return (
        when("When played", acts),
        always,
        standby,
        when("When this is Energized", acts),
        own,
        discarded,
        when("When Doomsday begins", acts),
        when("At scoring", SCORING),
        *upgrades,
        *(when(f"When you play {_a(kind)}", acts) for kind in PLAYS),
        *(when(f"When an opponent plays {_a(kind)}", stops) for kind in PLAYS),
        when("When an opponent attacks", stops),
        when("When an opponent Energizes", replies),
    )
