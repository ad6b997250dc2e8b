"""Roughly what a text's steps are worth to its holder, without a look at the table."""

from enum import IntEnum

from deckbuilder.games.frankenfur import script
from deckbuilder.games.frankenfur.assembly.reading import CHOSEN, all_of
from deckbuilder.games.frankenfur.effects import (
    UNLIMITED,
    Fact,
    Harm,
    How,
    Kind,
    Pick,
    Ref,
    Rule,
    Stat,
    To,
    Trigger,
    Until,
    Verb,
    Who,
    Zone,
)

Steps = tuple[script.Step, ...]

POINT = 4
EXCEPTION = 1 << len(Kind)  # beside the types: a card that may need no action, or no room
SEVERAL = 2  # what "each" and "for each" are taken to come to
HAND_SIZE = 3
DRAWN = 6
BARRED = 6


class Need(IntEnum):
    """Bits for the facts that make a text worth playing now."""

    OWN_PART = 1
    OWN_ASSISTANT = 2
    OWN_FULL_PART = 4
    OWN_UNFINISHED_PART = 8
    RIVAL_PART = 16
    RIVAL_ASSISTANT = 32
    RIVAL_UNFINISHED_PART = 128
    MAY_ENERGIZE = 256
    DOOMSDAY = 512
    GRAVEYARD = 1024
    SPARE_CARDS = 2048  # in the hand


# All are for one card or one unit of one's own. For an opponent's, the sign turns.
LEAVING = {Zone.LAB: 16, Zone.ENERGY: 14, Zone.HAND: 7}
ARRIVING = {To.HAND: 8, To.ENERGY: 20, To.LAB: 16, To.TOP: 2}
ROUTES = {(Zone.LAB, To.HAND): -12, (Zone.ENERGY, To.ENERGY): 4, (Zone.DECK, To.TOP): 0}
VERBS = {
    Verb.ATTACK: -10,
    Verb.SURE_ATTACK: -16,
    Verb.SABOTAGE: -3,
    Verb.UNSABOTAGE: 1,
}
DEEDS = {Verb.PLAY: 10, Verb.COPY: 10, Verb.REDIRECT: 4}  # whoever's card it is
STATS = {
    Stat.COST: -8,
    Stat.CHARGE: 8,
    Stat.WEIGHT: 8,
    Stat.BONUS: POINT,
    Stat.VP: POINT,
    Stat.DEFENSE: -1,
}
USUAL = {Stat.COST: 3, Stat.BONUS: 4, Stat.HP: 5, Stat.DEFENSE: 4, Stat.VP: 2, Stat.WEIGHT: 1}
RULES = {
    Rule.ENERGIZE: ARRIVING[To.ENERGY] - LEAVING[Zone.HAND],
    Rule.DRAW: DRAWN,
    Rule.SCRAP_DRAW: DRAWN // 2,
    Rule.CANNON_COST: -1,
    Rule.CANNON_TOLL: -2,
    Rule.OPEN_HAND: 0,
    Rule.OPEN_DECK: 0,
}
HINDRANCES = {
    Harm.UNSABOTAGED: -2,
    Harm.ENERGIZED: -6,
    Harm.ENERGIZED_FROM_HAND: -5,
    Harm.DEFENDED: -3,
    Harm.SACRIFICE_ENERGY: -1,
    Harm.GAIN_COUNTERS: -1,
    Harm.USE_TEXT: -4,
}
# How many times a trigger can be expected to fire in a game, if not once.
FIRINGS = {
    Trigger.STANDBY: 4,
    Trigger.TURN_END: 4,
    Trigger.WOULD_DRAW: 4,
    Trigger.DRAWS: 4,
    Trigger.AT_WILL: 3,
    Trigger.PLAYS: 2.5,
    Trigger.ENTERS: 2.5,
    Trigger.ENERGIZED: 4,
    Trigger.SCRAPS: 2,
    Trigger.ATTACKED: 1.5,
}
OWN_FIRINGS = {  # when it is about this card
    Trigger.ENERGIZED: 2,
    Trigger.DISCARDED: 0,
    Trigger.BECOMES_ENERGY: 0,
    **dict.fromkeys(
        (Trigger.WOULD_DISCARD, Trigger.WOULD_SABOTAGE, Trigger.LEAVES, Trigger.RETURNED), 0.5
    ),
    **dict.fromkeys(map(Trigger, range(Trigger.CANNON, Trigger.COUNTERS)), 0.5),
}


def firings(when: script.When) -> float:
    own = when.cards is not None and when.cards.among == Ref.THIS
    return (OWN_FIRINGS if own else FIRINGS).get(when.trigger, 1)


def size(amount: script.Amount) -> float:
    match amount:
        case int():
            return SEVERAL if amount >= UNLIMITED else amount
        case script.Plus(left, right):
            return size(left) + size(right)
        case script.Times(left, right):
            return size(left) * size(right)
        case script.Per(left, right):
            return min(size(left) * SEVERAL / right, size(left))
        case script.AtMost(left, right):
            return min(size(left), size(right))
        case script.Known(Fact.ROLL):
            return 3
        case script.Known(Fact.NUMBER):
            return 1
    return SEVERAL


def change_worth(stat: Stat, how: How, amount: float) -> float:
    if stat == Stat.COLORS:
        return 1
    usual = USUAL.get(stat, 2)
    change = {How.ADD: amount, How.SET: amount - usual, How.TIMES: usual * (amount - 1)}[how]
    return STATS.get(stat, 1) * change


class Estimator:
    """Values one ability's steps. A side is 1 for the holder, -1 for opponents and 0 for all."""

    def __init__(self, ability: script.Ability) -> None:
        self._when = ability.when
        self._named = {Ref.THIS.value: script.Cards((ability.zone,), Who.YOU)}
        subject = ability.when.cards or script.Cards()
        whose = Who.YOU if subject.among == Ref.THIS else subject.whose
        if whose == Who.EVERYONE and ability.when.trigger < Trigger.CANNON:
            whose = ability.when.by
        zone = Zone.GRAVEYARD if ability.when.trigger == Trigger.DISCARDED else Zone.LAB
        self._named[Ref.SUBJECT] = script.Cards((zone,), whose)
        if subject.among == Ref.THIS and zone == Zone.GRAVEYARD:
            self._named[Ref.THIS] = self._named[Ref.SUBJECT]
        self.that_player = -1
        self.learn(ability.steps)

    def learn(self, tree: object) -> None:
        """Note which cards the names in these steps stand for."""
        for cards in all_of(script.Cards, tree):
            if cards.named and cards.named != cards.among:
                self._named.setdefault(cards.named, cards)
        for draw in all_of(script.Draw, tree):
            if draw.named:
                self._named[draw.named] = script.Cards((Zone.HAND,), draw.who, pick=Pick.TOP)

    def origin(self, cards: script.Cards) -> script.Cards:
        """The words that say where these cards are."""
        for _ in self._named:
            if cards.among and not (cards.zones and cards.whose != Who.EVERYONE):
                cards = self._named.get(cards.among, script.Cards((Zone.GRAVEYARD,), Who.YOU))
        return cards

    def side(self, who: script.Player) -> int:
        if isinstance(who, script.Holder):
            whose = self.origin(script.Cards(among=who.of)).whose
            return 1 if whose == Who.YOU else -1
        if who == Who.THAT_PLAYER:
            return self.that_player
        return {Who.YOU: 1, Who.EVERYONE: 0, Who.ACTIVE: 0}.get(who, -1)

    def owner(self, cards: script.Cards, worth: float) -> int:
        """Where the text lets a player pick from either side, they pick the side that helps."""
        cards = self.origin(cards)
        if cards.under and cards.whose == Who.EVERYONE:
            host = self.origin(cards.under)
            if host.whose != Who.EVERYONE:
                return self.side(host.whose)
        picked = cards.pick in CHOSEN or (cards.under and cards.under.pick in CHOSEN)
        if cards.whose == Who.EVERYONE and picked:
            return self.side(cards.chooser) * (1 if worth >= 0 else -1)
        return self.side(cards.whose)

    def count(self, cards: script.Cards) -> float:
        if cards.pick == Pick.SPREAD:
            return 1
        if cards.pick not in (Pick.ALL, Pick.ORDERED, Pick.UNTIL):
            return size(cards.count)
        if cards.among:
            origin = self.origin(cards)
            return 1 if cards.among < Ref.EACH else max(self.count(origin) - len(cards.but), 1)
        if cards.kinds.bit_count() == 1 and cards.kinds < 1 << 4 and Zone.LAB in cards.zones:
            return 1
        return HAND_SIZE if Zone.HAND in cards.zones else SEVERAL

    def steps(self, steps: Steps) -> float:
        return sum(map(self.step, steps))

    def step(self, step: script.Step) -> float:
        match step:
            case script.If(_, then, otherwise):
                worth = self.steps(then)
                return (worth + self.steps(otherwise)) / 2 if otherwise else worth
            case script.May(price, then, otherwise, who, optional):
                yes, no = self.steps(price + then), self.steps(otherwise)
                if optional and self.side(who) > 0:  # a high price is worth paying now and then
                    return max(yes if yes >= 0 else self.steps(then) / 2, no)
                return min(yes, no) if optional else yes
            case script.Options(options, count, _, who):
                worths = sorted(map(self.steps, options), reverse=self.side(who) > 0)
                return sum(worths[: round(size(count))])
            case script.ForEachPlayer(who, steps):
                self.that_player = self.side(who)
                worth, self.that_player = self.steps(steps), -1
                return worth
            case script.ForEachCard(_, steps):
                return self.steps(steps)
            case script.Repeat(times, steps):
                return size(times) * self.steps(steps)
        return self.deed(step)

    def deed(self, step: script.Step) -> float:
        """A step that does not steer."""
        match step:
            case script.Move():
                return self._move(step)
            case script.Do(verb, cards) if verb in DEEDS:
                return DEEDS[verb] * self.side(cards.chooser) * self.count(cards)
            case script.Do(verb, cards):
                return self._on(cards, VERBS.get(verb, 0))
            case script.Swap():
                return 2
            case script.PutCounters(cards, amount):
                return self._on(cards, POINT * size(amount))
            case script.RemoveCounters(cards, amount):
                return self._on(cards, -POINT * size(amount))
            case script.Draw(amount, who):
                return DRAWN * size(amount) * self.side(who)
            case script.Points(amount, who):
                return POINT * size(amount) * self.side(who)
            case script.Prevent():
                return -DRAWN if self._when.trigger <= Trigger.WOULD_SCRAP else 8
            case script.Later(when, steps, until, once):
                lasts = not once and until in (Until.FOREVER, Until.THIS_LEAVES)
                return self.steps(steps) * (firings(when) if lasts else 1)
            case script.Lasting(effect, until):
                fades = until not in (Until.FOREVER, Until.THIS_LEAVES)
                scores = isinstance(effect, script.Change) and effect.stat in (Stat.BONUS, Stat.VP)
                return self.deed(effect) / (POINT if fades and scores else 1)
            case script.Change(cards, stat, amount, how):
                return self._on(cards, change_worth(stat, how, size(amount)))
            case script.Protect(cards, harm):
                return self._on(cards, HINDRANCES.get(harm, 2))
            case script.OnlyEnergy(cards):
                return self._on(cards, -POINT)
            case script.Allow(who, rule, amount):
                return RULES.get(rule, 1) * size(amount) * self.side(who)
            case script.Forbid(who):
                return -BARRED * self.side(who)
        return 0

    def _on(self, cards: script.Cards, worth: float) -> float:
        worth *= self.owner(cards, worth) * self.count(cards)
        return max(worth, 0) if cards.pick == Pick.UP_TO else worth

    def source(self, cards: script.Cards) -> Zone:
        return (cards.zones or self.origin(cards).zones or (Zone.LAB,))[0]

    def route(self, move: script.Move) -> int:
        """What it does for the card's holder, if the card stays theirs."""
        zone = self.source(move.cards)
        return ROUTES.get((zone, move.to), ARRIVING.get(move.to, 0) - LEAVING.get(zone, 0))

    def _move(self, move: script.Move) -> float:
        cards, route = move.cards, self.route(move)
        if move.host:
            receiver = self.owner(move.host, 1)
        elif move.whose is not None:
            receiver = self.side(move.whose)
        else:
            return self._on(cards, route)
        holder = self.owner(cards, route if move.host else -receiver)
        if holder == receiver:
            return route * holder * self.count(cards)
        gain = receiver * ARRIVING.get(move.to, 0) - holder * LEAVING.get(self.source(cards), 0)
        return gain * self.count(cards)
