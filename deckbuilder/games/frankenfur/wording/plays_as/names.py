"""What to call the cards that a trigger or a step has named: "the discarded card"."""

from collections.abc import Iterator
from dataclasses import dataclass, field, is_dataclass, replace

from deckbuilder.games.frankenfur.assembly.reading import is_sure_find
from deckbuilder.games.frankenfur.effects import (
    ANY,
    BODY_PARTS,
    FIRST_NAME,
    Cause,
    Kind,
    Pick,
    Ref,
    To,
    Trigger,
    Verb,
    Who,
    Zone,
)
from deckbuilder.games.frankenfur.script import (
    Cards,
    Change,
    Do,
    Draw,
    ForEachCard,
    Holder,
    Move,
    OnlyEnergy,
    Protect,
    PutCounters,
    RemoveCounters,
    Step,
    Swap,
    When,
)
from deckbuilder.games.frankenfur.wording.context import ASSISTANTS
from deckbuilder.games.frankenfur.wording.plays_as.english import ordinal, plural, words
from deckbuilder.games.frankenfur.wording.plays_as.terms import kind_noun

_BY_VERB = {
    Verb.LOOK: "viewed",
    Verb.REVEAL: "revealed",
    Verb.SABOTAGE: "Sabotaged",
    Verb.UNSABOTAGE: "Unsabotaged",
    Verb.PLAY: "played",
    Verb.COPY: "copied",
    Verb.ATTACK: "attacked",
    Verb.SURE_ATTACK: "attacked",
}
_BY_DESTINATION = {
    To.HAND: "returned",
    To.GRAVEYARD: "discarded",
    To.ENERGY: "attached",
    To.ASIDE: "set-aside",
}
ATTACKS = range(Trigger.CANNON, Trigger.DEFENDED + 1)
_BY_TRIGGER = {
    **dict.fromkeys(ATTACKS, "attacked"),
    Trigger.PLAYS: "played",
    Trigger.DISCARDED: "discarded",
    Trigger.SCRAPS: "discarded",
    Trigger.RETURNED: "returned",
    Trigger.ENERGIZED: "Energized",
    Trigger.SABOTAGED: "Sabotaged",
    Trigger.UNSABOTAGED: "Unsabotaged",
}


@dataclass(frozen=True)
class Label:
    adjective: str  # none for "that card"
    noun: str = "card"
    many: bool = False
    cards: Cards = field(default_factory=Cards)  # what was said of them
    ordinal: str = ""

    def __str__(self) -> str:
        start = "the" if self.adjective or self.ordinal else "those" if self.many else "that"
        return words(start, self.ordinal, self.adjective, plural(self.noun, self.many))

    def could_mean(self, other: "Label") -> bool:
        return (
            self.adjective == other.adjective
            and self.many == other.many
            and (self.noun == other.noun or "card" in (self.noun, other.noun))
        )


def walk(data: object) -> Iterator[object]:
    """The data and every record inside it, in the order of their fields."""
    if isinstance(data, tuple):
        for part in data:
            yield from walk(part)
    elif is_dataclass(data):
        yield data
        for part in vars(data).values():
            yield from walk(part)


def is_still_in_lab(cards: Cards) -> bool:
    return cards.zones == (Zone.LAB,) and is_reference(replace(cards, zones=()))


def is_reference(cards: Cards) -> bool:
    """Whether these are just the cards of one name."""
    bare = replace(cards, named=0, chooser=Who.YOU)
    return bool(cards.among) and bare == Cards(among=cards.among)


def subject_kinds(when: When) -> int:
    """The types that a trigger's subject can have, which the data may take for granted."""
    kinds = when.cards.kinds if when.cards else ANY
    sabotage = (Trigger.SABOTAGED, Trigger.UNSABOTAGED, Trigger.WOULD_SABOTAGE)
    if when.trigger in (*ATTACKS, *sabotage) or when.cause == Cause.ATTACK:
        return kinds & ASSISTANTS
    if when.trigger in (Trigger.FULL, Trigger.SCRAPS, Trigger.WOULD_SCRAP):
        return kinds & BODY_PARTS
    return kinds


def trigger_labels(when: When) -> dict[int, Label]:
    subject = replace(when.cards or Cards(), kinds=subject_kinds(when))
    adjective = _BY_TRIGGER.get(when.trigger, "")
    energized = when.trigger == Trigger.ENERGIZED
    return {
        Ref.SUBJECT: Label(adjective, _noun(subject, {}), cards=subject),
        Ref.OTHER: Label("attached" if energized else "Energized"),
        Ref.PAID: Label("spent" if when.trigger == Trigger.CANNON else "sacrificed", many=True),
    }


def labels(when: When, steps: tuple[Step, ...]) -> dict[int, Label]:
    """A label for each name. It is numbered if other cards could be meant where it is used."""
    found = trigger_labels(when)
    # Whatever could be called by a label, in the order that it comes up. Unnamed cards have a 0.
    met: list[tuple[int, Label]] = []
    if when.cards and when.cards.among != Ref.THIS:
        met.append((Ref.SUBJECT, found[Ref.SUBJECT]))
    met_by_last_use: dict[int, int] = {}
    for step in walk(steps):
        if not isinstance(step, Step):
            continue
        met_by_last_use |= dict.fromkeys(_used(step), len(met))
        for name, label in _acted_on(step, found):
            if not name or not any(name == n and label.could_mean(other) for n, other in met):
                met.append((name, label))
            if name >= FIRST_NAME:
                found.setdefault(name, label)
    for name, label in found.items():
        known = list(enumerate(met[: met_by_last_use.get(name, 0)]))
        first_met = {n: at for at, (n, _) in reversed(known) if n} | {Ref.THIS: -1}
        alike = [(first_met.get(n, at), n) for at, (n, other) in known if label.could_mean(other)]
        rivals = [n for _, n in sorted(alike)]
        if name in rivals and len(rivals) > 1:
            found[name] = replace(label, ordinal=ordinal(rivals.index(name) + 1))
    if any(not label.adjective for name, label in found.items() if name >= FIRST_NAME) or (
        not found[Ref.SUBJECT].adjective and _is_crowded(found[Ref.SUBJECT], met)
    ):
        subject = found[Ref.SUBJECT]
        found[Ref.SUBJECT] = replace(
            subject, adjective=subject.adjective or "triggering", ordinal=""
        )
    return found


def _is_crowded(label: Label, met: list[tuple[int, Label]]) -> bool:
    """Whether "that card" could be taken for another, whatever was done to it."""
    return any(
        name not in (Ref.SUBJECT, Ref.THIS) and label.could_mean(replace(other, adjective=""))
        for name, other in met
    )


def _used(step: Step) -> Iterator[int]:
    """The names in a step, but not in the steps inside it."""
    for key, part in vars(step).items():
        if key not in ("steps", "then", "otherwise", "options"):
            for node in walk(part):
                if isinstance(node, Cards):
                    yield from (node.among, *node.but)
                if isinstance(node, Holder):
                    yield node.of


def _acted_on(step: Step, found: dict[int, Label]) -> Iterator[tuple[int, Label]]:
    """The cards that a step acts on: their name or 0, and what they could then be called."""
    if isinstance(step, Draw):
        yield step.named, Label("drawn", "card", step.amount != 1, Cards((Zone.HAND,), step.who))
    for cards, adjective in _roles(step):
        if cards.under and cards.under.named:
            yield cards.under.named, label_of(cards.under, "host", found)
        label = replace(label_of(cards, adjective, found), cards=_after(step, cards))
        if isinstance(step, ForEachCard):
            label = replace(label, many=False)
        yield (
            cards.named or (cards.among if is_reference(cards) or is_still_in_lab(cards) else 0),
            label,
        )


def _roles(step: Step) -> list[tuple[Cards, str]]:
    match step:
        case Do(verb, cards):
            return [(cards, "found" if is_search(step) else _BY_VERB.get(verb, "chosen"))]
        case Move(cards, to, host=host):
            adjective = "found" if is_search(step) else _BY_DESTINATION.get(to, "moved")
            if host and cards.zones == (Zone.ENERGY,):
                adjective = "transferred"
            return [(cards, adjective), *([(host, "Energized")] if host else [])]
        case Swap(cards, other):
            return [(cards, "swapped"), (other, "swapped")]
        case ForEachCard(cards):
            return [(cards, "")]
        case PutCounters(cards):
            return [(cards, "receiving")]
        case RemoveCounters(cards):
            return [(cards, "source")]
        case Change(cards) | Protect(cards) | OnlyEnergy(cards):
            return [(cards, "affected" if cards.pick == Pick.ALL else "chosen")]
    return []


def label_of(cards: Cards, adjective: str, found: dict[int, Label]) -> Label:
    return Label(adjective, _noun(cards, found), are_many(cards, found), cards)


def _after(step: Step, cards: Cards) -> Cards:
    """Whose the cards are once the step is done."""
    if isinstance(step, Swap) or (isinstance(step, Move) and step.host):
        return Cards()
    if isinstance(step, Move) and step.whose is not None:
        return Cards(whose=step.whose)
    return cards


def is_search(step: object) -> bool:
    """Whether a step is worded as a search."""
    if isinstance(step, Do):
        goes_on = step.verb == Verb.PLAY or (step.verb == Verb.REVEAL and step.cards.named)
        if not goes_on:
            return False
    elif not isinstance(step, Move):
        return False
    cards = step.cards
    is_pile = Zone.DECK in cards.zones or (cards.zones, cards.count) == ((Zone.GRAVEYARD,), 1)
    is_exact = cards.pick == Pick.CHOSEN and is_sure_find(cards)
    return is_pile and (cards.pick == Pick.UP_TO or is_exact) and not cards.among


def are_many(cards: Cards, found: dict[int, Label]) -> bool:
    if cards.pick in (Pick.CHOSEN, Pick.UP_TO, Pick.RANDOM, Pick.TOP, Pick.BOTTOM):
        return cards.count != 1
    if cards.among in (Ref.THIS, Ref.EACH):
        return False
    return found[cards.among].many if cards.among in found else True


def _noun(cards: Cards, found: dict[int, Label]) -> str:
    if cards.pick == Pick.UNTIL:
        return "card"
    if cards.zones == (Zone.ENERGY,):
        return "Energy"
    if cards.kinds in (BODY_PARTS, ASSISTANTS, 1 << Kind.EXPERIMENT):
        return kind_noun(cards.kinds)
    if cards.kinds == ANY and cards.among in found:
        return found[cards.among].noun
    return "Body Part" if cards.kinds <= BODY_PARTS else "card"
