"""What a pilot knows before the game: what each card and step is good for, and its deck's costs."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from deckbuilder.engine.records import NONE
from deckbuilder.games.frankenfur import script
from deckbuilder.games.frankenfur.assembly import reading
from deckbuilder.games.frankenfur.assembly.tables import Program
from deckbuilder.games.frankenfur.effects import (
    ANY,
    BODY_PARTS,
    FIRST_NAME,
    PARTS,
    UNLIMITED,
    Fact,
    Harm,
    Kind,
    Op,
    Pick,
    Ref,
    Rule,
    Stat,
    To,
    Trigger,
    Verb,
    Who,
    Zone,
)
from deckbuilder.games.frankenfur.pilot.estimates import (
    EXCEPTION,
    POINT,
    SEVERAL,
    VERBS,
    Estimator,
    Need,
    Steps,
    firings,
    size,
)
from deckbuilder.games.frankenfur.program import Aim, Appraisal, CardDefinition, Hint
from deckbuilder.games.frankenfur.rules.selectors import compare
from deckbuilder.games.frankenfur.rules.state import Seat, State

MANY_CARDS = 4  # that an open-ended draw is taken to be
RESULTS = {Fact.ROLL, Fact.NUMBER, Fact.NAMED, Fact.HITS, Fact.MISSES}
EACH_TURN = (Trigger.STANDING, Trigger.STANDBY, Trigger.TURN_END, Trigger.ENERGIZED, Trigger.PLAYS)
IN_DOOMSDAY = script.Known(Fact.DOOMSDAY)


def appraise(abilities: Iterable[script.Ability]) -> Appraisal:
    appraisal = Appraisal()
    for ability in abilities:
        estimator = Estimator(ability)
        now = ability.when.trigger in (Trigger.PLAYED, Trigger.TO_PLAY)
        times = 1 if ability.per_game or ability.zone != Zone.LAB else firings(ability.when)
        taken = seen = 0
        appraisal.varies |= now and _varies(ability.steps)
        for step in ability.steps if ability.zone in (Zone.LAB, Zone.HAND) else ():
            worth = estimator.step(step)
            if ability.when.trigger == Trigger.AT_WILL and isinstance(step, script.May):
                worth = max(worth, 0)
            worth = round(worth * times)
            needs = _needs(estimator, step) if now and worth > 0 else 0
            if ability.upgrade:
                appraisal.upgrade += worth
            elif needs:
                appraisal.needs |= needs
                appraisal.worth_if += worth
            else:
                appraisal.worth += worth
            draws = sum(_draws(estimator, each) for each in _certain((step,)))
            if now:
                taken, seen = taken + draws, max(seen, _looks(estimator, step))
            elif ability.when.trigger in EACH_TURN:
                appraisal.drains += draws
            appraisal.stalls |= ability.when.trigger == Trigger.STANDING and _stalls(step)
        appraisal.draws += max(taken, seen)
    return appraisal


def appraise_card(face: CardDefinition, abilities: Iterable[script.Ability]) -> None:
    appraisal = face.appraisal = appraise(abilities)
    is_exception = face.free or face.makes_room or face.takes_no_room
    appraisal.sort = 1 << face.kind | (EXCEPTION if is_exception else 0)
    worth = appraisal.worth + appraisal.worth_if
    worth += POINT * face.vp if face.kind == Kind.ASSISTANT else 0
    # A spare Body Part can still be discarded to draw.
    appraisal.spare = 1 if face.kind < PARTS else max(worth, 0) // 2


def _stalls(step: script.Step) -> bool:
    match step:
        case script.Protect(script.THIS, Harm.ENERGIZED | Harm.ENERGIZED_FROM_HAND):
            return True
    return False


def _varies(steps: Steps) -> bool:
    """Whether they ask a question of the table, count cards, or sweep every Lab."""
    for node in reading.parts(steps):
        match node:
            case script.Tally() | script.Cards((Zone.LAB,), Who.EVERYONE, among=0, pick=Pick.ALL):
                return True
            case script.Known(fact) if fact != Fact.DOOMSDAY and fact not in RESULTS:
                return True
    return False


def _certain(steps: Steps) -> Iterator[script.Step]:
    """The steps within these that the holder may be unable to pass up."""
    for step in steps:
        match step:
            case script.If(_, then, otherwise):
                yield from _certain(then + otherwise)
            case script.May(price, then, otherwise, who, optional):
                chosen = optional and who == Who.YOU
                yield from _certain(otherwise if chosen else price + then + otherwise)
            case script.ForEachPlayer(Who.EVERYONE, body):
                for each in _certain(body):
                    yield script.Draw(each.amount) if isinstance(each, script.Draw) else each
            case (
                script.ForEachPlayer(_, body) | script.ForEachCard(_, body) | script.Later(_, body)
            ):
                yield from _certain(body)
            case script.Repeat(times, body):
                yield from _certain(body * round(size(times)))
            case _:
                yield step


def _needs(estimator: Estimator, step: script.Step) -> int:
    match step:
        case script.If(script.Compare(left, op), _, ()) if left == IN_DOOMSDAY and op in (
            Op.AT_LEAST,
            Op.MORE,
        ):
            return Need.DOOMSDAY
        case script.If(_, steps, ()) | script.May(steps, (), ()) | script.ForEachPlayer(_, steps):
            return _all_needs(estimator, steps)
        case script.May(price, then, ()):
            return _all_needs(estimator, price + then)
        case script.Lasting(effect):
            return _needs(estimator, effect)
        case script.Allow(Who.YOU, Rule.ENERGIZE):
            return Need.MAY_ENERGIZE | Need.OWN_PART | Need.SPARE_CARDS
        case script.Move(cards, to):
            zone = estimator.source(cards)
            needs = Need.GRAVEYARD if cards.zones == (Zone.GRAVEYARD,) else 0
            needs |= Need.SPARE_CARDS if zone == Zone.HAND and cards.whose == Who.YOU else 0
            if to == To.ENERGY and zone != Zone.ENERGY:
                return needs | Need.MAY_ENERGIZE | Need.OWN_PART
            return needs | _target(estimator, step, cards, estimator.route(step))
        case script.Do(verb, cards) if verb in VERBS:
            return _target(estimator, step, cards, VERBS[verb])
        case script.RemoveCounters(cards):
            return _target(estimator, step, cards, -1)
        case script.PutCounters(cards) | script.Swap(cards) | script.Protect(cards):
            return _target(estimator, step, cards, 1)
        case script.Change(cards, stat, amount):
            helps = (size(amount) < 0) == (stat in (Stat.COST, Stat.DEFENSE))
            return _target(estimator, step, cards, 1 if helps else -1)
    return 0


def _all_needs(estimator: Estimator, steps: Steps) -> int:
    needs = 0
    for step in steps:
        needs |= _needs(estimator, step)
    return needs


def _target(estimator: Estimator, step: script.Step, cards: script.Cards, worth: int) -> int:
    """The card that must be in a Lab."""
    if cards.among == Ref.THIS or estimator.source(cards) > Zone.ENERGY:
        return 0
    rival = estimator.owner(cards, worth) < 0
    cards = estimator.origin(cards)
    if Zone.ENERGY in cards.zones:
        cards = estimator.origin(cards.under or script.Cards())
    if not cards.kinds & BODY_PARTS:
        return Need.RIVAL_ASSISTANT if rival else Need.OWN_ASSISTANT
    full = [_holds_for_one(test) for test in cards.tests if test.stat == Stat.FULL]
    if False in full or (isinstance(step, script.Change) and step.stat == Stat.COST):
        return Need.RIVAL_UNFINISHED_PART if rival else Need.OWN_UNFINISHED_PART
    return Need.RIVAL_PART if rival else Need.OWN_FULL_PART if full else Need.OWN_PART


def _holds_for_one(test: script.Is) -> bool:
    return compare(1, test.op, round(size(test.amount)))


def _draws(estimator: Estimator, step: script.Step) -> int:
    match step:
        case script.Draw(amount, who) if estimator.side(who) >= 0:
            count = size(amount) * (1 if isinstance(amount, int) else MANY_CARDS / SEVERAL)
            return round(count)
        case script.Allow(who, Rule.DRAW, amount) if estimator.side(who) >= 0:
            return max(round(size(amount)), 0)
        case script.Move(cards, to) if to not in (To.TOP, To.BOTTOM, To.SHUFFLED):
            if estimator.source(cards) == Zone.DECK and estimator.owner(cards, 1) >= 0:
                unknown = estimator.origin(cards).pick == Pick.UNTIL
                return MANY_CARDS if unknown else round(estimator.count(cards))
    return 0


def _looks(estimator: Estimator, step: script.Step) -> int:
    """How deep into its holder's Deck it looks, which is the most that it could take."""
    match step:
        case script.Do(_, script.Cards((Zone.DECK,), Who.YOU, pick=Pick.TOP) as cards):
            return round(estimator.count(cards))
    return 0


def add_hints(program: Program) -> None:
    """Give each of the program's steps its `Hint`."""
    for _, run in groupby(range(len(program.steps)), lambda at: id(program.origins[at].ability)):
        places = list(run)
        ability = program.origins[places[0]].ability
        estimator, nodes = Estimator(ability), [program.origins[at].step for at in places]
        for index, (at, node) in enumerate(zip(places, nodes, strict=True)):
            step = program.steps[at]
            estimator.learn(node)
            if step.verb == Verb.PLAYERS:
                estimator.that_player = estimator.side(Who(step.who))
            elif step.verb == Verb.JUMP and isinstance(node, script.ForEachPlayer):
                estimator.that_player = -1
            elif step.verb == Verb.AGAIN:
                step.hint.worth = round(estimator.step(ability.steps[0]))
            elif step.verb == Verb.IF:
                step.hint.blind = _is_blind(ability, vars(node)["condition"])
            elif step.verb < Verb.IF:
                later = {
                    place: each
                    for place, each in zip(places[index + 1 :], nodes[index + 1 :], strict=True)
                    if program.steps[place].verb < Verb.IF
                }
                step.hint = _hint(estimator, ability, node, later)


def _hint(
    estimator: Estimator, ability: script.Ability, node: script.Step, later: dict[int, script.Step]
) -> Hint:
    hint = Hint(worth=round(estimator.deed(node)), blind=_is_blind(ability, node))
    hint.draws = _draws(estimator, node) or _looks(estimator, node)
    rest = tuple(later.values())
    if isinstance(node, script.ChoosePlayer):
        harm, estimator.that_player = estimator.steps(rest), 1
        hint.aim = Aim.HELPED if estimator.steps(rest) > harm else Aim.SAME
        estimator.that_player = 1 if hint.aim and node.among == Who.EVERYONE else -1
    elif isinstance(node, script.Name):
        sought = [
            cards
            for cards in reading.all_of(script.Cards, ability.steps)
            if reading.facts_used(cards.tests) & RESULTS
        ]
        hint.aim = Aim.SAME if any(estimator.owner(c, -1) < 0 for c in sought) else Aim.HELPED
    elif isinstance(node, script.Do | script.Move | script.RemoveCounters):
        name = node.cards.named
        for step in rest:
            counts = any(name and t.cards.among == name for t in reading.all_of(script.Tally, step))
            if counts:
                hint.each += round(estimator.deed(step) / SEVERAL)
            elif isinstance(node, script.RemoveCounters) and Fact.NUMBER in reading.facts_used(
                step
            ):
                hint.each += round(estimator.deed(step))
        if isinstance(node, script.Do) and node.verb <= Verb.REVEAL and name:
            hint.later, hint.aim = _first_use(name, later)
    return hint


def _first_use(name: int, later: dict[int, script.Step]) -> tuple[int, Aim]:
    for at, step in later.items():
        match step.effect if isinstance(step, script.Lasting) else step:
            case script.Do(verb) if verb <= Verb.REVEAL:
                continue
            case script.Move(host=script.Cards(among=among)) if among == name:
                return at, Aim.HELPED
            case object(cards=script.Cards() as cards):
                if name in (cards.among, cards.under and cards.under.among):
                    return at, Aim.SAME
                if name in cards.but:
                    return at, Aim.SPARED
    return NONE, Aim.SAME


def _is_blind(ability: script.Ability, tree: object) -> bool:
    """Whether it depends on what has yet to happen, or on what hidden cards are."""
    if reading.facts_used(tree) & RESULTS:
        return True
    settles = (script.ChoosePlayer, script.ForEachPlayer)
    for node in reading.parts(ability.steps):
        if isinstance(node, settles) and reading.mentions_that_player(tree):
            return True
        if isinstance(node, script.Do) and node.verb == Verb.LOOK and node.cards.chooser != Who.YOU:
            return True
    for node in reading.parts(tree):
        match node:
            case script.Holder(of) if of >= FIRST_NAME:
                return True
            case script.Cards(under=script.Cards(among=among)) if among >= FIRST_NAME or among < 0:
                return True
            case script.Tally(cards, stat) if cards.among >= FIRST_NAME or _is_secret(cards, stat):
                return True
    return False


def _is_secret(cards: script.Cards, stat: Stat) -> bool:
    """The size of a pile is no secret."""
    own_hand = (Zone.HAND,) if cards.whose == Who.YOU else ()
    hidden = {Zone.HAND, Zone.DECK, Zone.ASIDE}.intersection(cards.zones).difference(own_hand)
    sorts = cards.name or cards.tests or (cards.kinds, cards.colors) != (ANY, ANY)
    return bool(hidden and (sorts or stat != Stat.CARDS))


def study_deck(state: State, seat: Seat) -> None:
    """A player knows their own deck list, though not its order."""
    for kind in range(PARTS):
        seat.cheapest[kind] = UNLIMITED
    decklist = state.seats[seat.home].decklist
    seat.deck_vp = 0
    for index in range(decklist.count):
        face = state.faces[decklist.cards[index]]
        seat.deck_vp += 8 * min(face.vp, 20)
        if face.kind < PARTS:
            seat.cheapest[face.kind] = min(seat.cheapest[face.kind], face.numbers[Stat.COST])
    seat.deck_vp //= max(decklist.count, 1)
