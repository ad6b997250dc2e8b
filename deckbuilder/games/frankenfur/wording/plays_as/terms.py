"""The game's words for types, Colors, numbers and zones."""

from deckbuilder.games.frankenfur import description
from deckbuilder.games.frankenfur.effects import ANY, BODY_PARTS, PARTS, Stat, Zone
from deckbuilder.games.frankenfur.wording.plays_as.english import plural
from deckbuilder.phrases import listed

STATS = {
    Stat.COST: "Energy Cost",
    Stat.BONUS: "Completion Bonus",
    Stat.HP: "HP",
    Stat.DEFENSE: "Defense Cost",
    Stat.VP: "VP",
    Stat.COLORS: "Color",
    Stat.CHARGE: "free Energy",
    Stat.CANNON_VP: "VP for the Cannon",
    Stat.DEFENSE_VP: "VP in defense",
    Stat.WEIGHT: "Energy value",
    Stat.CARDS: "card",
    Stat.KIND: "type",
    Stat.NAME: "name",
    Stat.ENERGY: "Energy",
    Stat.COUNTERS: "Counter",
}
# What a card is or is not.
STATES = {
    Stat.FULL: "Fully Energized",
    Stat.SABOTAGED: "Sabotaged",
}
FLAGS = (*STATES, Stat.HAS_UPGRADE, Stat.NEW)
ZONES = {
    Zone.HAND: "hand",
    Zone.DECK: "Deck",
    Zone.GRAVEYARD: "Graveyard",
    Zone.LAB: "Lab",
    Zone.ENERGY: "Lab",
    Zone.ASIDE: "set-aside pile",
    Zone.PLAYING: "play area",
}


def kind_noun(kinds: int, many: bool = False, last: str = "or") -> str:
    """
    >>> kind_noun(0b11111), kind_noun(0b101, many=True, last="and")
    ('Body Part or Assistant', 'Heads and Arms')
    """
    if kinds == ANY:
        return plural("card", many)
    whole = kinds & BODY_PARTS == BODY_PARTS
    names = ["Body Part"] if whole else []
    for at, card_type in enumerate(description.TYPES):
        if kinds >> at & 1 and not (whole and at < PARTS):
            names.append(card_type.name)
    if not many and names[-1] in ("Arms", "Legs"):
        names[-1] += " card"
    return listed((plural(name, many) for name in names), last)


def color_names(colors: int) -> list[str]:
    return [name for at, name in enumerate(description.COLORS) if colors >> at & 1]


def color_adjective(colors: int) -> str:
    names = color_names(colors)
    missing = color_names(~colors)
    if len(missing) == 1:
        return f"non-{missing[0]}"
    return listed(names, "or") if missing else ""
