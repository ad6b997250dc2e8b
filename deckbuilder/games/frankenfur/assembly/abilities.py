"""Lays out a card's abilities, and notes on its definition what the rules ask most often."""

from dataclasses import replace

from deckbuilder.games.frankenfur import script
from deckbuilder.games.frankenfur.assembly import reading
from deckbuilder.games.frankenfur.assembly.reading import USE_STATS
from deckbuilder.games.frankenfur.assembly.steps import RESULTS, Steps, StepWriter
from deckbuilder.games.frankenfur.assembly.tables import Expressions, Program, Unsupported
from deckbuilder.games.frankenfur.effects import (
    FIRST_NAME,
    MAX_ABILITIES,
    Deed,
    Fact,
    Harm,
    How,
    Kind,
    Pick,
    Ref,
    Stat,
    To,
    Trigger,
    Until,
    Verb,
    Who,
    Zone,
)
from deckbuilder.games.frankenfur.program import Ability, CardDefinition

PRINTED = (*USE_STATS, Stat.COLORS)
UNRUN = (Trigger.STANDING, Trigger.POINTS)
OWN = (Trigger.PLAYED, Trigger.TO_PLAY)
BEFORE = (Trigger.WOULD_DRAW, Trigger.WOULD_SCRAP, Trigger.WOULD_DISCARD, Trigger.WOULD_SABOTAGE)
ATTACKS = (Trigger.ATTACKED, Trigger.CANNON)
# These are about a card as itself, unless the text says Energy.
FROM_ZONES = {
    Trigger.DISCARDED: (Zone.HAND, Zone.DECK, Zone.LAB),
    Trigger.RETURNED: (Zone.LAB, Zone.GRAVEYARD, Zone.PLAYING),
}
WITHOUT_SUBJECT = (
    *(Trigger.AT_WILL, Trigger.STANDBY, Trigger.TURN_END, Trigger.DOOMSDAY, Trigger.SCORING),
    *(Trigger.WOULD_DRAW, Trigger.WOULD_SCRAP, Trigger.DRAWS, Trigger.SEARCHES, Trigger.ROLLS),
    Trigger.ALIVE,
)
# After these, "this" is sure to be in its Lab, unless something else has moved it.
STAYS = (Trigger.PLAYED, Trigger.ENERGIZED, Trigger.FULL, Trigger.ENTERS, Trigger.ENTERING)


def add_card(
    program: Program, face: CardDefinition, card: int, abilities: tuple[script.Ability, ...]
) -> None:
    """`face` has its printed numbers, and `card` is its own number at the table."""
    if len(abilities) > MAX_ABILITIES:
        raise Unsupported(f"A card has at most {MAX_ABILITIES} abilities.")
    face.first_step = len(program.steps)
    made = []
    for written in abilities:
        face.has_upgrade |= written.upgrade or Fact.UPGRADED in reading.facts_used(written.steps)
        ability = _without_printed(program, face, written)
        if ability.steps:
            made.append(_AbilityWriter(program, face, card, _as_run(ability)).write())
    face.first_ability = len(program.abilities)
    program.abilities += made
    face.end_ability = len(program.abilities)
    triggers = {ability.trigger for ability in made}
    answers = any(each.plays for each in made)
    if answers and Trigger.TO_PLAY in triggers:
        raise Unsupported("A card that is played in answer cannot have other terms as well.")
    face.answers_only = answers and Trigger.PLAYED not in triggers


def _without_printed(
    program: Program, face: CardDefinition, ability: script.Ability
) -> script.Ability:
    """What holds for the card in every zone becomes part of its definition."""
    rest = []
    for step in ability.steps:
        match step:
            case script.Free(room) if ability.when.trigger == Trigger.TO_PLAY:
                face.free |= not room
                face.takes_no_room |= room
            case script.Change(script.Cards(zones, among=Ref.THIS), stat, int() as amount, how) if (
                ability.when.trigger == Trigger.STANDING
                and not ability.upgrade
                and (stat in PRINTED or (stat, zones) == (Stat.VP, (Zone.ENERGY,)))
            ):
                program.weighs_energy |= stat == Stat.WEIGHT
                if stat == Stat.VP:
                    face.energy_vp = _printed(face.energy_vp, stat, amount, how)
                    stat = Stat.DEFENSE_VP
                face.numbers[stat] = _printed(face.numbers[stat], stat, amount, how)
            case _:
                rest.append(step)
    return replace(ability, steps=tuple(rest))


def _printed(number: int, stat: Stat, amount: int, how: How) -> int:
    if how == How.SET:
        return amount
    if stat == Stat.COLORS:
        return number | amount
    return max(number + amount if how == How.ADD else number * amount, 0)


def _as_run(ability: script.Ability) -> script.Ability:
    trigger = ability.when.trigger
    if trigger == Trigger.AT_WILL:
        return replace(ability, steps=_accepted(ability.steps))
    if trigger == Trigger.POINTS and not _is_running_score(ability.steps):
        return replace(ability, when=script.When(Trigger.SCORING))
    return ability


def _accepted(steps: Steps) -> Steps:
    """Whoever uses an ability at will has already said yes to its first "may"."""
    match steps:
        case (script.May(who=Who.YOU, otherwise=()) as may, *rest):
            return (replace(may, optional=False), *rest)
        case (script.If(otherwise=()) as test, *rest):
            return (replace(test, then=_accepted(test.then)), *rest)
    return steps


def _is_running_score(steps: Steps) -> bool:
    return Fact.SCORE not in reading.facts_used(steps) and all(
        _is_running_score(step.then + step.otherwise)
        if isinstance(step, script.If)
        else isinstance(step, script.Points) and step.who == Who.YOU
        for step in steps
    )


class _AbilityWriter:
    def __init__(
        self, program: Program, face: CardDefinition, card: int, ability: script.Ability
    ) -> None:
        self._program, self._face, self._card, self._ability = program, face, card, ability
        when = ability.when
        self._own = when.trigger in OWN or bool(when.cards and when.cards.among == Ref.THIS)
        self._follows_this = when.trigger not in UNRUN and self._may_be_elsewhere()
        self._expressions = Expressions(program, self._follows_this)
        self._steps = StepWriter(program, ability, self._expressions, self._add_later)

    def _may_be_elsewhere(self) -> bool:
        """Whether "this" may be outside its Lab while the ability runs."""
        ability = self._ability
        if ability.zone != Zone.LAB or self._face.kind == Kind.EXPERIMENT:
            return True
        if self._own and ability.when.trigger not in STAYS:
            return True
        return any(
            isinstance(node, script.Later)
            or (isinstance(node, script.Move | script.Swap) and node.cards.among == Ref.THIS)
            for node in reading.parts(ability.steps)
        )

    def write(self) -> Ability:
        ability, face, trigger = self._ability, self._face, self._ability.when.trigger
        made = self._record(ability.when, ability.steps, self._own)
        made.zone = Zone.LAB if self._own else ability.zone
        made.upgrade, made.limit = ability.upgrade, ability.limit
        made.first_time, made.per_game = ability.first_time, ability.per_game
        if not self._follows_this:
            made.names &= ~(1 << Ref.THIS)
        if made.zone != Zone.LAB or trigger == Trigger.TO_PLAY:
            made.names |= 1 << Ref.THIS
        is_experiment = face.kind == Kind.EXPERIMENT
        made.plays = is_experiment and made.zone == Zone.HAND and trigger != Trigger.AT_WILL
        made.early |= made.plays and trigger in ATTACKS
        if self._own:
            face.own_triggers |= 1 << trigger
        elif made.zone != Zone.LAB and trigger not in UNRUN:
            face.other_triggers |= 1 << trigger
        elif is_experiment or made.zone != Zone.LAB:
            raise Unsupported("This text would only work on a card that stays in a Lab.")
        else:
            face.triggers |= 1 << trigger
        if trigger == Trigger.STANDING:
            face.links |= reading.links_labs(ability.steps)
            face.volatile |= reading.is_volatile(ability.steps)
            for step in self._program.steps[made.first : made.end]:
                face.stages |= 1 << step.stage if step.verb < Verb.IF else 0
        return made

    def _add_later(self, later: script.Later) -> int:
        if later.when.trigger in (*UNRUN, *OWN, Trigger.AT_WILL):
            raise Unsupported("That cannot be put off until later.")
        made = self._record(later.when, later.steps, own=False, later=True)
        made.zone, made.later, made.once = Zone.LAB, True, later.once
        # Names that its own trigger does not give are those of the ability that made it.
        made.names &= 0 if later.when.trigger in WITHOUT_SUBJECT else ~(1 << Ref.THIS)
        self._program.abilities.append(made)
        return len(self._program.abilities) - 1

    def _record(self, when: script.When, steps: Steps, own: bool, later: bool = False) -> Ability:
        trigger = when.trigger
        made = Ability(card=self._card, trigger=trigger, cause=when.cause, own=own)
        made.by = Who.EVERYONE if trigger in OWN else self._expressions.player(when.by)
        if trigger not in OWN and (when.cards or trigger in FROM_ZONES):
            made.subject = self._expressions.filter(_subject(when, own), in_lab=not later)
        for name in reading.names_used(steps):
            made.names |= 1 << name if 0 < name < FIRST_NAME and name != Ref.EACH else 0
        _set_timing(made, steps)
        made.first = self._steps.end
        if trigger in UNRUN and reading.facts_used(steps) & {*RESULTS, Fact.SCORE}:
            raise Unsupported("Text that always holds cannot use that number.")
        if trigger == Trigger.STANDING:
            self._steps.write_standing(steps)
        elif trigger == Trigger.TO_PLAY:
            self._write_terms(steps)
        else:
            self._steps.write(steps)
        made.end = self._steps.end
        return made

    def _write_terms(self, steps: Steps) -> None:
        """Its conditions, which jump to the end, and then one price."""
        tests = []
        price: list[script.Step] = []
        for step in steps:
            if isinstance(step, script.Require):
                condition = self._expressions.amount(step.condition)
                tests.append(self._steps.emit(step, Verb.IF, amount=condition))
            elif isinstance(step, script.May) and not (step.then or step.otherwise):
                price += map(_from_rest_of_hand, step.steps)
            else:
                price.append(_from_rest_of_hand(step))
        self._face.makes_room |= self._face.kind == Kind.ASSISTANT and any(map(_makes_room, price))
        if price:
            self._steps.write((script.May(tuple(price), optional=False),))
        else:
            self._steps.emit(steps[0], Verb.PAID, jump=self._steps.end + 1)
        for test in tests:
            test.jump = self._steps.end


def _subject(when: script.When, own: bool) -> script.Cards:
    cards = when.cards or script.Cards()
    zones = cards.zones if when.trigger in FROM_ZONES else ()
    if when.trigger == Trigger.PLAYS and {*cards.zones} - {Zone.HAND, Zone.LAB, Zone.PLAYING}:
        raise Unsupported("The rules do not note where a card is played from.")
    zones = zones or FROM_ZONES.get(when.trigger, ())
    return replace(cards, zones=zones, among=0 if own else cards.among, pick=Pick.ALL, named=0)


def _set_timing(made: Ability, steps: Steps) -> None:
    later = reading.all_of(script.Later, steps)
    theirs = {id(node) for each in later for node in reading.parts(each.steps)}
    nodes = [node for node in reading.parts(steps) if id(node) not in theirs]
    prevents = any(isinstance(node, script.Prevent) for node in nodes)
    redirects = any(isinstance(node, script.Do) and node.verb == Verb.REDIRECT for node in nodes)
    if prevents and made.trigger not in (*BEFORE, *ATTACKS, Trigger.PLAYS):
        raise Unsupported("There is nothing here that could be prevented.")
    if redirects and made.trigger not in ATTACKS:
        raise Unsupported("There is no attack here that could be redirected.")
    made.prevents = prevents or redirects
    made.early = made.prevents or made.trigger in (*BEFORE, Trigger.ENTERING)
    made.early |= made.trigger in ATTACKS and any(map(_bears_on_defence, nodes))


def _bears_on_defence(node: object) -> bool:
    match node:
        case (
            script.Lasting(until=Until.THIS_ATTACK)
            | script.Change(stat=Stat.DEFENSE | Stat.DEFENSE_VP)
            | script.Protect(harm=Harm.DEFENDED)
            | script.Forbid(deed=Deed.DEFEND)
        ):
            return True
    return False


def _from_rest_of_hand(step: script.Step) -> script.Step:
    """A card cannot pay for itself."""
    if isinstance(step, script.Move | script.Do) and Zone.HAND in step.cards.zones:
        return replace(step, cards=replace(step.cards, but=(*step.cards.but, Ref.THIS)))
    return step


def _makes_room(step: script.Step) -> bool:
    match step:
        case script.Move(script.Cards((Zone.LAB,), Who.YOU, kinds=kinds), to):
            return kinds == 1 << Kind.ASSISTANT and to != To.LAB
    return False
