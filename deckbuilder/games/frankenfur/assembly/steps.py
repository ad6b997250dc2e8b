"""Lays out an ability's steps. What the rules have no one step for is first said in several."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from deckbuilder.engine.records import NONE
from deckbuilder.games.frankenfur import script
from deckbuilder.games.frankenfur.assembly import reading
from deckbuilder.games.frankenfur.assembly.reading import CHOSEN, USE_STATS
from deckbuilder.games.frankenfur.assembly.simpler import simpler
from deckbuilder.games.frankenfur.assembly.tables import (
    HIDDEN,
    Expressions,
    Origin,
    Program,
    Unsupported,
)
from deckbuilder.games.frankenfur.effects import (
    COLORS,
    FIRST_NAME,
    LAB_STATS,
    UNLIMITED,
    Fact,
    Keep,
    Naming,
    Pick,
    Ref,
    Stat,
    To,
    Until,
    Verb,
    Who,
    Zone,
)
from deckbuilder.games.frankenfur.program import Need, Step

Steps = tuple[script.Step, ...]

MAX_OPTIONS = 8
MAX_NAMED_NUMBERS = 21
RESULTS = {Fact.ROLL, Fact.NUMBER, Fact.NAMED, Fact.HITS, Fact.MISSES}


class StepWriter:
    """`add_later` lays out the ability of a `Later`, and gives its number."""

    def __init__(
        self,
        program: Program,
        ability: script.Ability,
        expressions: Expressions,
        add_later: Callable[[script.Later], int],
    ) -> None:
        self._program, self._ability, self._add_later = program, ability, add_later
        self._expressions = expressions
        self._open: set[type] = set()  # the loops that it is inside
        self._seen: set[int] = set()  # names of hidden cards that were looked at or revealed
        self._unproven: set[int] = set()  # and of those from a Deck that only one player saw
        self._start = len(program.steps)

    @property
    def end(self) -> int:
        return len(self._program.steps)

    def emit(self, origin: script.Step, verb: Verb, **fields: Any) -> Step:
        step = Step(verb=verb, **fields)
        self._program.steps.append(step)
        self._program.origins.append(Origin(self._ability, origin))
        return step

    def write(self, steps: Steps) -> None:
        for step in steps:
            if several := simpler(step, self._expressions.new_name):
                self.write(several)
            else:
                self._write(step)

    def write_standing(self, steps: Steps) -> None:
        for step in steps:
            if isinstance(step, script.If):
                self._if(step, self.write_standing)
            elif isinstance(step, script.Standing):
                if any(cards.pick != Pick.ALL for cards in reading.all_of(script.Cards, step)):
                    raise Unsupported("Text that always holds cannot choose cards.")
                self._effect(step, step)
            else:
                raise Unsupported("Say when this happens.")

    def _write(self, node: script.Step) -> None:
        amount, player = self._expressions.amount, self._expressions.one_player
        match node:
            # "They can't be…" is also about those that needed no Sabotage or Unsabotage.
            case script.Do(Verb.SABOTAGE | Verb.UNSABOTAGE as verb, cards) if (
                cards.pick == Pick.ALL and self._is_given_effect(cards.named)
            ):
                self._pick(node, Verb.CHOOSE, cards)
                self._pick(node, verb, script.Cards(among=cards.named, chooser=cards.chooser))
            case script.Do(verb, cards):
                self._pick(node, verb, cards)
                if verb in (Verb.LOOK, Verb.REVEAL) and any(z in HIDDEN for z in cards.zones):
                    self._seen.add(cards.named)
                if verb == Verb.LOOK and cards.zones == (Zone.DECK,):
                    self._unproven.add(cards.named)
            case script.Move():
                self._move(node)
            case script.Swap(cards, other, keep):
                step = self._pick(node, Verb.SWAP, other, keep=keep)
                step.other = self._expressions.cards(cards)
                step.place_first = other.pick not in CHOSEN
            case script.PutCounters() | script.RemoveCounters():
                self._counters(node)
            case script.Draw(count, who, named):
                step = self.emit(node, Verb.DRAW, amount=amount(count), who=player(who))
                if named:
                    step.other = self._expressions.filter(script.Cards(named=named))
            case script.Shuffle(who):
                self.emit(node, Verb.SHUFFLE, who=player(who))
            case script.Roll(count, sides, who) if sides >= 2:
                self.emit(node, Verb.ROLL, amount=amount(count), high=sides, who=player(who))
            case script.Name():
                self._name(node)
            case script.ChoosePlayer(among, only):
                step = self.emit(node, Verb.CHOOSE_PLAYER, amount=amount(only or 1))
                step.who = self._expressions.player(among)
            case script.Points(points, who):
                self.emit(node, Verb.POINTS, amount=amount(points), who=player(who))
            case script.Prevent():
                self.emit(node, Verb.PREVENT)
            case script.EndTurn():
                self.emit(node, Verb.END_TURN)
            case script.Remind():
                self.emit(node, Verb.REMIND)
            case script.DelayDoomsday(rounds):
                self.emit(node, Verb.DELAY_DOOMSDAY, amount=amount(rounds))
            case script.Lasting():
                self._lasting(node)
            case script.Later():
                self._later(node)
            case _:
                self._steer(node)

    def _is_given_effect(self, name: int) -> bool:
        effects = (each.effect for each in reading.all_of(script.Lasting, self._ability.steps))
        on_cards = (each for each in effects if isinstance(each, script.Change | script.Protect))
        return name != 0 and any(each.cards.among == name for each in on_cards)

    def _pick(self, node: script.Step, verb: Verb, cards: script.Cards, **fields: Any) -> Step:
        if cards.pick == Pick.SPREAD and verb not in (Verb.PUT_COUNTERS, Verb.REMOVE_COUNTERS):
            raise Unsupported("Only Counters and Energy can be spread over several cards.")
        step = self.emit(node, verb, cards=self._expressions.cards(cards), **fields)
        step.searches = reading.is_search(cards)
        step.shows = step.searches or (cards.among != 0 and cards.among in self._seen)
        return step

    def _move(self, node: script.Move) -> None:
        if (node.to == To.ENERGY) != (node.host is not None):
            raise Unsupported("Say which card gets the Energy.")
        if node.keep not in (Keep.NOTHING, Keep.ATTACHED):
            raise Unsupported("Energy can only stay behind for a card that is swapped in.")
        step = self._pick(node, Verb.MOVE, node.cards, to=node.to, keep=node.keep, who=NONE)
        step.sabotaged = node.sabotaged
        # Nobody else can tell whether such a card was among them, so none need be taken.
        cards = node.cards
        if cards.among and cards.among in self._unproven and cards.pick == Pick.CHOSEN:
            step.optional = reading.is_of_a_sort(cards)
        if node.whose is not None:
            step.who = self._expressions.one_player(node.whose)
        if node.host:
            step.other = self._expressions.cards(node.host)
            is_first = node.host.pick in CHOSEN and Zone.ENERGY not in node.cards.zones
            step.place_first = is_first or node.cards.pick not in CHOSEN

    def _counters(self, node: script.PutCounters | script.RemoveCounters) -> None:
        cards, puts = node.cards, isinstance(node, script.PutCounters)
        up_to = isinstance(node, script.RemoveCounters) and node.up_to
        if up_to:  # one at a time
            cards = replace(cards, pick=Pick.SPREAD)
        elif cards.pick == Pick.SPREAD and node.amount == UNLIMITED:
            cards = replace(cards, pick=Pick.ALL)
        step = self._pick(node, Verb.PUT_COUNTERS if puts else Verb.REMOVE_COUNTERS, cards)
        step.optional, step.one_card = up_to, up_to and node.cards.pick != Pick.SPREAD
        self._set_amount(step, node.amount)

    def _set_amount(self, step: Step, amount: script.Amount) -> None:
        step.amount = self._expressions.amount(amount)
        step.per_card = Ref.EACH in reading.names_used(amount)

    def _name(self, node: script.Name) -> None:
        ranges = {Naming.COLOR: (0, COLORS - 1), Naming.KIND: (0, 2)}
        low, high = ranges.get(node.naming, (node.low, node.high))
        if not 0 <= low <= high < low + MAX_NAMED_NUMBERS:
            raise Unsupported("Say which numbers may be named, as in “from 1 to 6”.")
        who = self._expressions.one_player(node.who)
        self.emit(node, Verb.NAME, which=node.naming, low=low, high=high, who=who)

    def _effect(self, origin: script.Step, effect: script.Standing) -> Step:
        expressions = self._expressions
        match effect:
            case script.Change(cards, stat, amount, how, floor):
                outside = reading.is_outside_lab(cards)
                if stat not in ((*USE_STATS, Stat.VP) if outside else range(LAB_STATS)):
                    raise Unsupported("That number cannot be changed on cards there.")
                step = self._pick(origin, Verb.CHANGE, cards, stat=stat, how=how, low=floor)
                self._set_amount(step, amount)
                self._program.weighs_energy |= stat in (Stat.WEIGHT, Stat.CHARGE)
                if outside and (step.per_card or Zone.LAB in cards.zones):
                    raise Unsupported("That change cannot be worked out for cards there.")
            case script.Protect(cards, harm, source):
                if reading.is_outside_lab(cards):
                    raise Unsupported("Only a Body Part or an Assistant can be protected.")
                step = self._pick(origin, Verb.PROTECT, cards, which=harm, source=source)
            case script.OnlyEnergy(cards, fuel):
                step = self._pick(origin, Verb.ONLY_ENERGY, cards, other=expressions.filter(fuel))
            case script.Allow(who, rule, amount):
                step = self.emit(origin, Verb.ALLOW, who=expressions.player(who), which=rule)
                step.amount, step.in_all = expressions.amount(amount), effect.in_all
            case script.Forbid(who, deed):
                step = self.emit(origin, Verb.FORBID, who=expressions.player(who), which=deed)
        step.stage = reading.stage_of(effect)
        return step

    def _lasting(self, node: script.Lasting) -> None:
        effect = node.effect
        step = self._effect(node, effect)
        step.until = node.until
        if isinstance(effect, script.Change | script.Protect | script.OnlyEnergy):
            cards = effect.cards
            asked = reading.is_outside_lab(cards) or isinstance(effect, script.OnlyEnergy)
            if asked and cards.pick != Pick.ALL:
                raise Unsupported("That cannot be made to last for a chosen card.")
            whole = cards.pick == Pick.ALL and not cards.among and not cards.named
            step.ongoing = asked or (whole and node.until != Until.FOREVER and not step.per_card)
        if step.ongoing or node.until == Until.THIS_LEAVES:
            step.volatile = reading.is_volatile(effect)
            if node.until == Until.THIS_LEAVES and Fact.SCORE in reading.facts_used(effect):
                raise Unsupported("What lasts cannot depend on the score.")

    def _later(self, node: script.Later) -> None:
        step = self.emit(node, Verb.LATER, until=node.until)
        if node.when.by != Who.EVERYONE:  # whose turn "their next turn" is
            step.who = self._expressions.player(node.when.by)
        if name := _awaited(node):  # without such cards, there is nothing to wait for
            step.other = self._expressions.filter(script.Cards(among=name))
        over = self.emit(node, Verb.JUMP)
        outer, self._open, self._start = (self._open, self._start), set(), self.end
        step.which = self._add_later(node)
        self._open, self._start = outer
        over.jump = self.end

    def _steer(self, node: script.Step) -> None:
        expressions = self._expressions
        match node:
            case script.If():
                self._if(node, self.write)
            case script.May():
                self._may(node)
            case script.Options():
                self._options(node)
            case script.ForEachPlayer(who, steps, only):
                self.emit(node, Verb.PLAYERS, who=who, amount=expressions.amount(only or 1))
                with self._loop(node, Verb.NEXT_PLAYER):
                    self.write(steps)
            case script.Repeat(times, steps):
                self.emit(node, Verb.TIMES, amount=expressions.amount(times))
                with self._loop(node, Verb.NEXT_TIME):
                    self.write(steps)
            case script.ForEachCard(cards, steps):
                waiting = expressions.new_name()
                self.write((script.Do(Verb.CHOOSE, replace(cards, named=waiting)),))
                with self._loop(node, Verb.NEXT_CARD) as head:
                    head.other = expressions.filter(script.Cards(among=waiting, named=cards.named))
                    self.write(steps)
            case script.Again():
                self.emit(node, Verb.AGAIN, jump=self._start)
            case _:
                raise Unsupported("Say how long this lasts, or leave out when it begins.")

    @contextmanager
    def _loop(self, node: script.Step, verb: Verb) -> Iterator[Step]:
        """A task has one count for each sort of loop; cards are counted by their names."""
        if type(node) in self._open and verb != Verb.NEXT_CARD:
            raise Unsupported("One “each” or “choose” cannot stand inside another like it.")
        outer, top = self._open, self.end
        self._open = outer | {type(node)}
        head = self.emit(node, verb)
        if verb == Verb.NEXT_OPTION:
            yield head
        else:
            with self._expressions.loop():
                yield head
            self.emit(node, Verb.JUMP, jump=top)
        self._open, head.jump = outer, self.end

    def _if(self, node: script.If, write: Callable[[Steps], None]) -> None:
        test = self.emit(node, Verb.IF, amount=self._expressions.amount(node.condition))
        write(node.then)
        self._otherwise(node, [test], node.otherwise, write)

    def _otherwise(
        self, node: script.Step, tests: list[Step], steps: Steps, write: Callable[[Steps], None]
    ) -> None:
        over = self.emit(node, Verb.JUMP) if steps else None
        for test in tests:
            test.jump = self.end
        write(steps)
        if over:
            over.jump = self.end

    def _options(self, node: script.Options) -> None:
        if not 0 < len(node.options) <= MAX_OPTIONS or not all(node.options):
            raise Unsupported(f"A choice has up to {MAX_OPTIONS} options, and each does something.")
        self.emit(node, Verb.OPTIONS, amount=self._expressions.amount(node.count))
        top = self.end
        with self._loop(node, Verb.NEXT_OPTION) as head:
            head.high, head.optional = len(node.options), node.up_to
            head.who = self._expressions.one_player(node.who)
            jumps = [self.emit(node, Verb.JUMP) for _ in node.options]
            for jump, option in zip(jumps, node.options, strict=True):
                jump.jump = self.end
                self.write(option)
                self.emit(node, Verb.JUMP, jump=top)

    def _may(self, node: script.May) -> None:
        # Nothing is prevented until its price has been accepted.
        price = sorted(node.steps, key=lambda step: isinstance(step, script.Prevent))
        if not price:
            raise Unsupported("Say what may be done.")
        who = self._expressions.one_player(node.who)
        may = self.emit(node, Verb.MAY, who=who, optional=node.optional)
        may.has_otherwise = bool(node.otherwise)
        first, buys = self.end, bool(node.then or node.otherwise)
        for index, step in enumerate(price):
            at = self.end
            self.write((step,))
            self._program.steps[at].need = _need(step, tuple(price[:index]), node.who, buys)
        may.price_end, may.merged = self.end, self._asks_first(first, who)
        tests = [may, self.emit(node, Verb.PAID)] if buys else [may]
        self.write(node.then)
        self._otherwise(node, tests, node.otherwise, self.write)

    def _asks_first(self, at: int, who: int) -> bool:
        """Whether the step begins by asking that player something that gives no secret away."""
        steps, selectors = self._program.steps, self._program.selectors
        step = steps[at]
        if step.verb == Verb.OPTIONS:
            return steps[at + 1].who == who
        if step.cards == NONE or step.ongoing or step.searches:
            return False
        asked = selectors[step.other if step.place_first else step.cards]
        return asked.pick in CHOSEN and asked.chooser == who


def _awaited(later: script.Later) -> int:
    """The name of the earlier cards that its trigger, or all that it does, is about; or else 0."""
    subject = later.when.cards
    if subject and subject.among >= FIRST_NAME:
        return subject.among
    name, *others = {getattr(step, "cards", script.THIS).among for step in later.steps} or {0}
    return name if name >= FIRST_NAME and not others else 0


def _need(step: script.Step, earlier: Steps, who: script.Player, buys: bool) -> Need:
    """What cannot be known until the earlier steps are done is not asked for."""
    if reading.names_used(step) & reading.names_given(earlier):
        return Need.NOTHING
    if earlier and reading.facts_used(step) & RESULTS:
        return Need.NOTHING
    if reading.all_of(script.ChoosePlayer, earlier) and reading.mentions_that_player(step):
        return Need.NOTHING
    if earlier and isinstance(step, script.Move | script.Do):
        if step.cards.pick == Pick.ALL and not step.cards.among:
            return Need.NOTHING
        # A card that was just drawn or taken could pay.
        if Zone.HAND in step.cards.zones and not all(reading.gives_up(e, who) for e in earlier):
            return Need.NOTHING
    if isinstance(step, script.RemoveCounters) and step.amount == UNLIMITED:
        return Need.SOME
    if buys or reading.gives_up(step, who):
        return Need.ALL
    return Need.NOTHING if earlier else Need.SOME
