"""The phrases of card text that do something, as steps."""

from typing import Any

from deckbuilder.engine.wording import Node, refuse
from deckbuilder.games.frankenfur.effects import (
    ANY,
    BODY_PARTS,
    UNLIMITED,
    Act,
    Scope,
    Selector,
    Stat,
    Status,
    Step,
    Test,
    TextZone,
    Verb,
    Who,
)
from deckbuilder.games.frankenfur.wording import nouns
from deckbuilder.games.frankenfur.wording.nouns import (
    ASSISTANTS,
    NounPhrase,
    number,
    phrase,
)

STATS = {
    "Energy Cost": (Stat.COST, BODY_PARTS),
    "Completion Bonus": (Stat.BONUS, BODY_PARTS),
    "cost": (Stat.COST, BODY_PARTS),
    "bonus": (Stat.BONUS, BODY_PARTS),
    "HP": (Stat.HP, ASSISTANTS),
    "Defense Cost": (Stat.DEFENSE, ASSISTANTS),
}
HARMS = {"attacked": Verb.ATTACK, "Sabotaged": Verb.SABOTAGE}
PLAYS = {"Body Part": Act.BODY_PART, "Assistant": Act.ASSISTANT, "Experiment": Act.EXPERIMENT}


def read_action(node: Node) -> list[Step]:
    match node.data, node.children:
        case "draw", [count, for_each]:
            return [Step(verb=Verb.DRAW, amount=number(count), **_per(for_each))]
        case "draw_another", _:
            return [Step(verb=Verb.DRAW)]
        case "choose_opponent", _:
            return [Step(verb=Verb.PICK_OPPONENT)]
        case "discard", [target, from_hand]:
            return [_discard(target, from_hand is not None)]
        case "destroy" | "sacrifice", [target]:
            owner = Who.YOU if node.data == "sacrifice" else None
            return [_on(Verb.DESTROY, nouns.in_lab(target, owner=owner))]
        case "discard_hand", _:
            return [Step(verb=Verb.DISCARD_HAND)]
        case "mill", _:
            return [Step(verb=Verb.MILL, amount=number(node))]
        case "search", [pile, target]:
            return _search(pile, target, may_fail=True)
        case "look", _:
            if number(node) < 1:
                refuse(node, "The number must be 1 or more.")
            # It takes nothing, unless a later clause says what.
            look = Step(verb=Verb.TAKE, zone=TextZone.DECK, depth=number(node), up_to=True)
            look.cards.kinds = 0
            return [look]
        case "give_back", [target, None]:
            return [_on(Verb.RETURN, nouns.in_lab(target))]
        case "give_back", [target, pile]:
            return _search(pile, target, may_fail=False)
        case "energize", [target, fuel]:
            return [_energize(target, fuel)]
        case "attach", [fuel, target]:
            return [_energize(target, fuel)]
        case "remove_energy" | "return_energy", [picks, energy, source]:
            to = TextZone.HAND if node.data == "return_energy" else TextZone.GRAVEYARD
            under = nouns.any_in_lab(source)
            return [_on_energy(Verb.REMOVE_ENERGY, picks, energy, target=under, zone=to)]
        case "move_between", [picks, energy, source]:
            under = nouns.any_in_lab(source, Who.YOU)
            if source.data != "picked":
                refuse(node, 'Say another what, as in "another Body Part".')
            return [_on_energy(Verb.MOVE_ENERGY, picks, energy, target=under, second=under)]
        case "move_energy", [picks, energy, source, to]:
            under, receiver = nouns.any_in_lab(source, Who.YOU), nouns.any_in_lab(to, Who.YOU)
            # "Another" is one that the Energy is not leaving, which goes without saying.
            receiver.other &= to.data != "another"
            return [_on_energy(Verb.MOVE_ENERGY, picks, energy, target=under, second=receiver)]
        case "add_counters", [picks, target, for_each]:
            amount = _counters(picks)
            return [_on(Verb.COUNTERS, nouns.in_lab(target), amount=amount, **_per(for_each))]
        case "remove_counters", [picks, target]:
            return [_on(Verb.COUNTERS, nouns.in_lab(target), amount=-_counters(picks))]
        case "attack", [target]:
            return [_on(Verb.ATTACK, nouns.in_lab(target, ASSISTANTS, Who.OPPONENTS))]
        case "sabotage" | "unsabotage", [target]:
            return [_on(Verb[node.data.upper()], nouns.in_lab(target, ASSISTANTS))]
        case "swap", [target, pile, keeping]:
            part = nouns.in_lab(target, BODY_PARTS, Who.YOU)
            if part.selector.scope == Scope.EACH:
                refuse(target, "Body Parts are swapped one at a time.")
            return [_on(Verb.SWAP, part, zone=_open_zone(pile), amount=keeping is not None)]
        case "extra" | "extra_each_turn", [extra]:
            plays = extra.data == "extra_play"
            act = PLAYS[phrase(extra.children[-1])] if plays else Act.ENERGIZE
            return [Step(verb=Verb.EXTRA, stat=act, amount=number(extra))]
        case "change", [direction, name, target, _]:
            stat, kinds = STATS[phrase(name)]
            amount = number(node) * (1 if phrase(direction) == "increase the" else -1)
            return [_on(Verb.CHANGE, nouns.in_lab(target, kinds), stat=stat, amount=amount)]
        case "give", [target, modifier]:
            return [_modify(target, modifier)]
        case "points", [count, for_each]:
            return [Step(verb=Verb.POINTS, amount=number(count), **_per(for_each))]
    assert node.data.startswith("cancel")
    return [Step(verb=Verb.CANCEL)]


def is_follow_up(node: Node) -> bool:
    return node.data.startswith(("take_", "rest_", "shuffle"))


def read_follow_up(node: Node, steps: list[Step]) -> bool:
    """Folds "put one of them into your hand" and the like into the search or look before it."""
    if not is_follow_up(node):
        return False
    last = next((step for step in reversed(steps) if step.verb != Verb.SHUFFLE), None)
    take = last if last and last.verb == Verb.TAKE else None
    if node.data in ("take_found", "shuffle"):
        if take is None or (node.data == "shuffle" and steps[-1].verb != Verb.SHUFFLE):
            refuse(node, "This can only follow a search.")
        if take.depth:
            take.cards, take.count, take.up_to = Selector(), take.depth, False
        return True
    if take is None or not take.depth:
        refuse(node, 'This can only follow "look at the top cards of your Deck".')
    if node.data.startswith("take_") and take.cards.kinds:
        refuse(node, "Cards can be taken from a look only once.")
    if node.data == "take_any":
        take.cards = Selector()
        take.count, take.up_to = nouns.picks(node.children[0])
    elif node.data == "take_some":
        wanted = nouns.in_pile(node.children[0])
        take.cards, take.count = wanted.selector, wanted.how_many
    elif node.data != "rest_back":
        to = TextZone.DECK if node.data == "rest_under" else TextZone.GRAVEYARD
        steps.append(Step(verb=Verb.PUT_REST, zone=to))
    return True


def read_standing(node: Node) -> list[Step]:
    match node.data, node.children:
        case "modify", [subject, *modifiers, for_each]:
            return [_modify(subject, modifier, **_per(for_each)) for modifier in modifiers]
        case "cost", [subject, _, way]:
            amount = number(node) * (1 if phrase(way) == "more" else -1)
            parts = nouns.in_lab(subject, BODY_PARTS)
            return [_on(Verb.CHANGE, parts, stat=Stat.COST, amount=amount)]
        case "bar", [barred] if barred.data == "playing":
            return [Step(verb=Verb.BAR, stat=PLAYS[phrase(barred.children[0])])]
        case "bar", [barred]:
            return [
                Step(verb=Verb.BAR, stat=Act.CANNON if barred.data == "cannon" else Act.ENERGIZE)
            ]
    subject, *harms = node.children
    shielded = nouns.in_lab(subject, ASSISTANTS)
    return [_on(Verb.SHIELD, shielded, stat=HARMS[phrase(harm)]) for harm in harms]


def read_condition(node: Node) -> Step:
    step = Step(verb=Verb.IF, stat=Test.LAB, count=1, amount=UNLIMITED)
    if node.data == "did":
        step.stat = Test.DID
    elif node.data == "in_doomsday":
        step.stat = Test.DOOMSDAY
    elif node.data == "empty_hand":
        step.stat, step.count, step.amount = Test.HAND, 0, 0
    elif node.data == "is_full":
        step.second = Selector(kinds=BODY_PARTS, scope=Scope.THIS, owner=Who.YOU)
        step.second.status = Status.FULL
    elif node.data == "part_is_full":
        step.second = _owned(node, nouns.noun(node.children[0]), Who.YOU)
        if step.second.status or not nouns.is_one_part(step.second):
            refuse(node, 'Name one Body Part, as in "your Head".')
        step.second.status = Status.FULL
    elif node.data == "you_lack":
        step.count = step.amount = 0
        step.second = _owned(node, nouns.noun(*node.children), Who.YOU)
    elif node.data == "opponent_has":
        step.second = _owned(node, nouns.noun(node.children[0]), Who.OPPONENTS)
    else:
        amount, *words = node.children
        step.count, step.amount = _bounds(amount)
        if node.data == "hand_size":
            step.stat = Test.HAND
        elif node.data == "has_energy":
            step.second = nouns.energy(words[0])
            step.second.scope, step.second.owner = Scope.THIS, Who.YOU
        else:
            step.second = _owned(node, nouns.noun(*words), Who.YOU)
    return step


def _bounds(amount: Node) -> tuple[int, int]:
    """The least and the most that meet it. To "have 2" is to have at least 2."""
    given = number(amount)
    return {
        "none": (0, 0),
        "at_least": (given, UNLIMITED),
        "so_many": (given, UNLIMITED if given else 0),
        "at_most": (0, given),
        "more_than": (given + 1, UNLIMITED),
        "less_than": (0, given - 1),
        "just": (given, given),
    }[amount.data]


def _owned(node: Node, found: NounPhrase, owner: Who) -> Selector:
    selector = found.selector
    if selector.owner not in (owner, Who.EVERYONE) or not selector.kinds & nouns.LAB_KINDS:
        refuse(node, "No such card can be in that Lab.")
    if selector.kinds == ANY and not found.in_lab and node.data != "you_control":
        refuse(node, 'Say where the cards are: "in hand" or "in your Lab".')
    selector.owner = owner
    return selector


def _counters(picks: Node) -> int:
    count, up_to = nouns.picks(picks)
    if up_to:
        refuse(picks, "Say exactly how many Counters.")
    return count


def _modify(target: Node, modifier: Node, **values: Any) -> Step:
    stat, kinds = STATS[phrase(modifier.children[1])]
    cards = nouns.in_lab(target, kinds)
    return _on(Verb.CHANGE, cards, stat=stat, amount=number(modifier), **values)


def _on(verb: Verb, target: NounPhrase, **values: Any) -> Step:
    return Step(
        verb=verb, target=target.selector, count=target.how_many, up_to=target.up_to, **values
    )


def _on_energy(verb: Verb, picks: Node, energy: Node, **values: Any) -> Step:
    count, up_to = nouns.picks(picks)
    return Step(verb=verb, count=count, up_to=up_to, cards=nouns.energy(energy), **values)


def _per(for_each: Node | None) -> dict[str, Any]:
    return {"for_each": True, "second": nouns.counted_by(for_each)} if for_each else {}


def _discard(target: Node, from_hand: bool) -> Step:
    found = nouns.target(target)
    if found.in_lab and not from_hand:
        selector = found.selector
        if selector.kinds == ANY and selector.owner == Who.EVERYONE and not selector.status:
            refuse(target, 'Say whose: "a card" from your hand, "one of your …", "an opposing …".')
        return _on(Verb.DESTROY, nouns.in_lab(target))
    found = nouns.in_pile(target)
    if not from_hand and found.selector.kinds != ANY and found.selector.kinds & nouns.LAB_KINDS:
        refuse(target, 'Say where from: "from your hand", "one of your …" or "an opposing …".')
    return Step(verb=Verb.DISCARD, cards=found.selector, count=found.how_many, up_to=found.up_to)


def _search(pile: Node, target: Node, may_fail: bool) -> list[Step]:
    zone, found = nouns.zone(pile), nouns.in_pile(target)
    if zone == TextZone.HAND:
        refuse(pile, "Only the Deck and the Graveyard are searched.")
    take = Step(verb=Verb.TAKE, zone=zone, cards=found.selector, count=found.how_many)
    take.up_to = found.up_to or may_fail
    return [take, Step(verb=Verb.SHUFFLE)] if zone == TextZone.DECK else [take]


def _open_zone(pile: Node) -> TextZone:
    if nouns.zone(pile) == TextZone.DECK:
        refuse(pile, "This card must come from your hand or your Graveyard.")
    return nouns.zone(pile)


def _energize(target: Node, fuel: Node | None) -> Step:
    receiver = nouns.in_lab(target, owner=Who.YOU)
    if receiver.how_many > 1 or receiver.selector.scope == Scope.EACH:
        refuse(target, "One card is Energized at a time.")
    step = Step(verb=Verb.ENERGIZE, target=receiver.selector, up_to=receiver.up_to)
    if fuel and fuel.data == "fuel_top":
        step.zone, step.count = TextZone.DECK, number(fuel)
    elif fuel:
        cards = nouns.in_pile(fuel.children[0])
        step.zone, step.cards = _open_zone(fuel.children[1]), cards.selector
        step.count, step.up_to = cards.how_many, cards.up_to
    return step
