"""What a card's text will yield later on, by sort. What each sort is worth is learnt."""

from collections import Counter
from collections.abc import Iterable, Iterator

from deckbuilder.games.frankenfur import script
from deckbuilder.games.frankenfur.effects import Ref, Rule, Stat, To, Trigger, Who, Zone
from deckbuilder.games.frankenfur.pilot.estimates import POINT, Estimator, Steps, firings, size
from deckbuilder.games.frankenfur.program import GOODS, CardDefinition, Good, Timing

LARGEST = 120
TURNS = 4  # over which `firings` counts
EVERY_TURN = (Trigger.STANDBY, Trigger.TURN_END, Trigger.AT_WILL, Trigger.WOULD_DRAW)
OFTEN = (Trigger.PLAYS, Trigger.ENTERS, Trigger.ENERGIZED, Trigger.DRAWS, Trigger.SCRAPS)
OWN = {Trigger.FULL: Timing.FULL, Trigger.ENERGIZED: Timing.ENERGIZED}
STAT_GOODS = {
    **dict.fromkeys((Stat.BONUS, Stat.VP), Good.POINTS),
    **dict.fromkeys((Stat.COST, Stat.CHARGE, Stat.WEIGHT), Good.ENERGY),
    **dict.fromkeys((Stat.HP, Stat.DEFENSE, Stat.DEFENSE_VP), Good.SAFETY),
}
RULE_GOODS = {Rule.ENERGIZE: Good.ENERGY, Rule.DRAW: Good.CARDS, Rule.SCRAP_DRAW: Good.CARDS}


def note_yields(face: CardDefinition, abilities: Iterable[script.Ability]) -> None:
    sums: dict[tuple[Timing, Good], float] = Counter()  # type: ignore[assignment]
    for ability in abilities:
        estimator = Estimator(ability)
        for step, share in _deeds(estimator, ability.steps, 1) if ability.zone == Zone.LAB else ():
            timing, rate = _timing(ability, step)
            for good, amount in _goods(estimator, step):
                sums[timing, good] += amount * share * rate
    for (timing, good), amount in sums.items():
        face.yields[timing * GOODS + good] = max(-LARGEST, min(round(amount), LARGEST))
        face.timings |= 1 << timing


def _timing(ability: script.Ability, step: script.Step) -> tuple[Timing, float]:
    """When it yields, and how often for each such time."""
    when = ability.when
    own = when.cards is not None and when.cards.among == Ref.THIS
    each_turn = Timing.UPGRADE if ability.upgrade else Timing.TURN
    if when.trigger in (Trigger.PLAYED, Trigger.TO_PLAY) or (
        own and when.trigger == Trigger.ENTERS
    ):
        return Timing.PLAYED, 1
    if own and when.trigger in OWN:
        return OWN[when.trigger], 1
    if when.trigger in (Trigger.DOOMSDAY, Trigger.SCORING):
        return Timing.DOOMSDAY, 1
    if when.trigger == Trigger.STANDING and isinstance(step, script.Allow | script.Forbid):
        return each_turn, 1
    if when.trigger in (*EVERY_TURN, *OFTEN) and not own and not ability.per_game:
        narrowed = when.cards is not None and when.cards.colors.bit_count() == 1
        return each_turn, min(firings(when) / TURNS, 1) / (2 if narrowed else 1)
    return (Timing.UPGRADE, 1 / TURNS) if ability.upgrade else (Timing.NOW_AND_THEN, 1)


def _deeds(estimator: Estimator, steps: Steps, share: float) -> Iterator[tuple[script.Step, float]]:
    """The steps that do something, each with how many times it is likely to be done."""
    for step in steps:
        match step:
            case script.If(_, then, otherwise):
                yield from _deeds(estimator, then + otherwise, share / 2)
            case script.May(price, then, otherwise):
                likely = share * (0.7 if then or otherwise else 1)
                yield from _deeds(estimator, price + then, likely)
                yield from _deeds(estimator, otherwise, share - likely)
            case script.Options(options, count):
                each = share * min(size(count) / len(options), 1)
                yield from _deeds(estimator, sum(options, ()), each)
            case script.ForEachPlayer(who, body):
                for estimator.that_player in {Who.OPPONENTS: (-1,)}.get(who, (1, -1)):
                    yield from _deeds(estimator, body, share)
            case script.ForEachCard(_, body) | script.Later(_, body):
                yield from _deeds(estimator, body, share)
            case script.Repeat(times, body):
                yield from _deeds(estimator, body, share * size(times))
            case _:
                yield step, share


def _goods(estimator: Estimator, step: script.Step) -> Iterator[tuple[Good, float]]:
    worth = estimator.deed(step)
    match step.effect if isinstance(step, script.Lasting) else step:
        case script.Draw(amount, who) | script.Allow(who, Rule.DRAW, amount):
            own = estimator.side(who) >= 0
            yield Good.CARDS if own else Good.HARM, worth
            yield Good.OWN_DECK if own else Good.OTHER_DECKS, POINT * size(amount)
        case script.Move(cards, to):
            source, own = estimator.source(cards), estimator.owner(cards, worth or -1) >= 0
            if source == Zone.DECK and to not in (To.TOP, To.BOTTOM, To.SHUFFLED):
                yield Good.OWN_DECK if own else Good.OTHER_DECKS, POINT * estimator.count(cards)
            if cards.whose not in (Who.YOU, Who.EVERYONE) and estimator.side(cards.whose) < 0:
                yield Good.HARM, worth
            elif source == Zone.ENERGY or to == To.ENERGY:
                yield Good.ENERGY, worth
            else:
                yield Good.CARDS if source == Zone.HAND or to == To.HAND else Good.OTHER, worth
        case script.PutCounters() | script.Points():
            yield Good.POINTS, worth
        case script.Change(cards, stat) if estimator.owner(cards, worth) >= 0:
            yield STAT_GOODS.get(stat, Good.OTHER), worth
        case script.Allow(_, rule):
            yield RULE_GOODS.get(rule, Good.OTHER), worth
        case script.Protect() | script.Prevent():
            yield Good.SAFETY, worth
        case script.Do() | script.Change() | script.Forbid() | script.RemoveCounters():
            yield Good.HARM if worth > 0 else Good.OTHER, worth
        case _:
            yield Good.OTHER, worth
