"""The phrases of card text that name cards, as selectors."""

from typing import NamedTuple

from lark import Token

from deckbuilder.engine.wording import Node, refuse
from deckbuilder.games.frankenfur.description import COLORS
from deckbuilder.games.frankenfur.effects import (
    ANY,
    BODY_PARTS,
    Kind,
    Scope,
    Selector,
    Status,
    TextZone,
    Who,
)

KINDS = {"Body Part": BODY_PARTS} | {kind.name.title(): 1 << kind for kind in Kind}
ASSISTANTS = KINDS["Assistant"]
LAB_KINDS = BODY_PARTS | ASSISTANTS
OWNERS = {
    "your": Who.YOU,
    "in your Lab": Who.YOU,
    "own": Who.YOU,
    "you have": Who.YOU,
    "you control": Who.YOU,
    "opposing": Who.OPPONENTS,
    "opponent's": Who.OPPONENTS,
    "in an opponent's Lab": Who.OPPONENTS,
    "in your opponent's Lab": Who.OPPONENTS,
    "an opponent controls": Who.OPPONENTS,
    "in any Lab": Who.EVERYONE,
    "on the Battlefield": Who.EVERYONE,
}
STATUSES = {
    "fully Energized": Status.FULL,
    "unfinished": Status.UNFINISHED,
    "Sabotaged": Status.SABOTAGED,
}
STATUS_KINDS: dict[int, int] = {
    Status.FULL: BODY_PARTS,
    Status.UNFINISHED: BODY_PARTS,
    Status.SABOTAGED: ASSISTANTS,
}


class NounPhrase(NamedTuple):
    selector: Selector
    how_many: int = 1
    up_to: bool = False
    in_lab: bool = False  # the words can only mean cards in a Lab


def phrase(node: Node) -> str:
    """The words of a rule that is one phrase, as the grammar spells them."""
    return str(node.children[0])


def number(node: Node, otherwise: int = 1) -> int:
    """The number among a phrase's own words; "a" has none and is 1."""
    for child in node.children:
        if isinstance(child, Token) and child.type in ("NUMBER", "SIGNED"):
            return int(child)
    return otherwise


def picks(node: Node) -> tuple[int, bool]:
    count = number(node.children[0]) if node.data == "exactly" and node.children else number(node)
    if count < 1:
        refuse(node, "The number must be 1 or more.")
    return count, node.data == "up_to"


def zone(pile: Node) -> TextZone:
    return TextZone[phrase(pile).split()[-1].upper()]


def noun(node: Node, location: Node | None = None) -> NounPhrase:
    """Reads a `noun` or an `energy`."""
    adjectives, *middle, voltage = node.children
    selector = Selector(energy=node.data == "energy")
    words = [phrase(each) for each in (*adjectives.children, location) if each]
    if words[:2] == ["your", "opponent's"]:
        del words[0]
    owners = {OWNERS[word] for word in words if word in OWNERS}
    statuses = {STATUSES[word] for word in words if word in STATUSES}
    colors = [COLORS.index(word) for word in words if word in COLORS]
    joined = 0 < words.count("or") < len(colors) if len(colors) > 1 else "or" not in words
    if len(owners) > 1 or len(statuses) > 1 or not joined:
        refuse(node, 'These words do not go together. "or" joins two Colors, or two types.')
    selector.owner = min(owners, default=Who.EVERYONE)
    selector.status = min(statuses, default=Status.ANY)
    selector.colors = sum({1 << color for color in colors}) or ANY
    selector.other = "other" in words
    for kinds in middle:
        selector.kinds = 0 if kinds.children else ANY
        for kind in kinds.find_data("kind"):
            selector.kinds |= KINDS[phrase(kind)]
        if (adjectives.children or voltage) and next(kinds.find_data("article"), None):
            refuse(node, 'Drop the second "a", if these words describe both types.')
    if statuses and not selector.kinds & STATUS_KINDS[selector.status]:
        refuse(node, "A card of this type is never so.")
    if statuses and selector.kinds != ANY and selector.kinds & ~STATUS_KINDS[selector.status]:
        refuse(node, "Only one of these types is ever so: name one type, or drop the state.")
    if voltage and voltage.data not in ("vp_to", "vp_below"):
        selector.low = int(phrase(voltage)) + (voltage.data == "vp_above")
    if voltage and voltage.data not in ("vp_from", "vp_above"):
        selector.high = int(phrase(voltage)) - (voltage.data == "vp_below")
    return NounPhrase(selector, in_lab=bool(owners or statuses or selector.other))


def target(node: Node) -> NounPhrase:
    match node.data, node.children:
        case "this" | "it", _:
            return NounPhrase(Selector(scope=Scope.THIS, owner=Who.YOU), in_lab=True)
        case "picked", [how_many, words, location]:
            count, up_to = picks(how_many)
            if count > 1:
                _check_not_one_lab(location)
            return noun(words, location)._replace(how_many=count, up_to=up_to)
    found = noun(*node.children)
    if node.data == "any":
        return found
    if node.data == "each":
        _check_not_one_lab(node.children[1])
        found.selector.scope = Scope.EACH
    elif node.data == "another":
        found.selector.other = True
    elif found.selector.owner != Who.OPPONENTS:  # as in "your opponent's Head"
        found.selector.owner = Who.YOU
    return found._replace(in_lab=True)


def _check_not_one_lab(location: Node | None) -> None:
    """A selector takes in every opponent's Lab, so it cannot keep several cards to one."""
    if location and phrase(location) in ("in an opponent's Lab", "an opponent controls"):
        refuse(location, 'One Lab cannot be picked. For every opponent\'s, say "opposing".')


def is_one_part(selector: Selector) -> bool:
    """Plurals are not read, so "your Assistants" could be one or all. "Your Head" is clear."""
    return not selector.kinds & ~BODY_PARTS and selector.kinds.bit_count() == 1


def in_lab(node: Node, kinds: int = LAB_KINDS, owner: Who | None = None) -> NounPhrase:
    """Cards in a Lab, of the types and owner that the verb can apply to."""
    found = target(node)
    if node.data == "yours" and not is_one_part(found.selector):
        refuse(node, 'Say "one of your …" or "each of your …".')
    return _narrowed(node, found, kinds, owner)


def _narrowed(node: Node, found: NounPhrase, kinds: int, owner: Who | None) -> NounPhrase:
    selector = found.selector
    selector.kinds &= kinds
    if not selector.kinds or (owner is not None and selector.owner not in (owner, Who.EVERYONE)):
        refuse(node, "This cannot be done to those cards.")
    if owner is not None:
        selector.owner = owner
    return found


def any_in_lab(node: Node, owner: Who | None = None) -> Selector:
    """The cards that Energy is taken from or counted on: "from your cards" needs no number."""
    if node.data == "yours" and not is_one_part(target(node).selector):
        selector = _narrowed(node, target(node), LAB_KINDS, owner).selector
        selector.scope = Scope.EACH
        return selector
    chosen = in_lab(node, owner=owner)
    if chosen.how_many > 1 or chosen.up_to or chosen.selector.scope == Scope.EACH:
        refuse(node, "Name one card here.")
    return chosen.selector


def in_pile(node: Node) -> NounPhrase:
    found = target(node)
    if found.in_lab or found.selector.scope != Scope.PICKED:
        refuse(node, 'Here a card goes by number, type, Color and VP, as in "a Red Head".')
    return found


def energy(node: Node) -> Selector:
    found = noun(node)
    if found.in_lab:
        refuse(node, "Energy goes by Color and VP.")
    return found.selector


def counted_by(for_each: Node) -> Selector:
    if for_each.data == "per_card":
        _check_not_one_lab(for_each.children[1])
        selector = noun(*for_each.children).selector
        if not selector.kinds & LAB_KINDS:
            refuse(for_each, "Only cards in a Lab can be counted.")
        return selector
    selector = energy(for_each.children[0])
    selector.owner = Who.YOU
    if for_each.data == "per_own_energy":
        return selector
    under = for_each.children[1]
    if under is None:
        refuse(for_each, 'Say whose: "on this", or "on your cards".')
    where = any_in_lab(under, Who.YOU)
    where.kinds |= ANY & ~LAB_KINDS
    plain = Selector(owner=Who.YOU, scope=where.scope)
    if where.scope == Scope.PICKED or vars(where) != vars(plain):
        refuse(under, 'Energy is counted "on this", or "on your cards".')
    selector.scope = where.scope
    return selector
