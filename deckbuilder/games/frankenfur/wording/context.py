"""What has been said so far in a text, which its small words refer to."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Any, NamedTuple

from deckbuilder.engine.wording import Refusal
from deckbuilder.games.frankenfur.effects import (
    ANY,
    BODY_PARTS,
    FIRST_NAME,
    Kind,
    Naming,
    Ref,
    Stat,
    Total,
    Trigger,
    Until,
    Who,
    Zone,
)
from deckbuilder.games.frankenfur.script import (
    THIS,
    Ability,
    Amount,
    Cards,
    ChoosePlayer,
    Condition,
    Player,
    Step,
    When,
)

ASSISTANTS = 1 << Kind.ASSISTANT
EXPERIMENTS = 1 << Kind.EXPERIMENT
LAB_KINDS = BODY_PARTS | ASSISTANTS
PLAYS = (BODY_PARTS, ASSISTANTS, EXPERIMENTS)
WOULD = (Trigger.WOULD_DRAW, Trigger.WOULD_SCRAP, Trigger.WOULD_DISCARD, Trigger.WOULD_SABOTAGE)
IN_LAB_STATS = (Stat.FULL, Stat.SABOTAGED, Stat.ENERGY, Stat.COUNTERS, Stat.NEW)
SEVERAL = (Who.OPPONENTS, Who.EVERYONE)

Steps = tuple[Step, ...]


class Party(NamedTuple):
    """Players, as the text names them."""

    who: Player
    one: bool = False  # "an opponent": one of them
    usual: bool = False  # "your opponent": the one in question, if there is one
    their: bool = False  # whoever acts or was last named
    only: Condition | None = None
    each: bool = False  # "each opponent's": whatever is picked, is picked from each
    afterwards: bool = False  # "then each player who…"


YOU, EVERYONE = Party(Who.YOU), Party(Who.EVERYONE)


class Place(NamedTuple):
    zones: tuple[Zone, ...]
    party: Party | None = None


class Mention(NamedTuple):
    """Cards that "it" or "those cards" could mean."""

    cards: Cards  # how a later step refers to them
    kinds: int = ANY
    whose: Player = Who.EVERYONE
    plural: bool | None = False  # None for "up to 1" and the like, which can be either
    in_lab: bool = False  # now, or when they were named
    energy: bool = False
    roles: tuple[str, ...] = ()  # what was done to them: "revealed", "discarded"
    on_top: bool = False  # of a Deck
    vague: bool = False  # only said to exist, so that no one card is meant
    group: tuple[Any, ...] = ()  # the mentions that make it up
    sentence: int = -1
    clause: int = -1


@dataclass(frozen=True)
class Noun:
    """Cards as the words give them, or one of those words."""

    cards: Cards = field(default_factory=Cards)
    party: Party | None = None
    chooser: Party | None = None
    plural: bool | None = False
    counted: bool = False  # it has "a", "2", "each" or the like
    each: bool = False
    four: bool = False  # "all 4"
    loose: bool = False  # "any of your…"
    pile: bool = False  # "your hand"
    other: bool = False
    target: bool = False
    mutual: bool = False  # "of the same Color", with no "as"
    bare: bool = False  # a number with no noun: "put one into your hand"
    two_articles: bool = False  # "a Head or a Torso"
    extreme: tuple[Stat, bool] | None = None  # "with the highest HP"
    refers: tuple[Mention, ...] | None = None  # what a pronoun could mean, the latest first

    def but(self, **changes: object) -> Noun:
        return replace(self, cards=replace(self.cards, **changes))  # type: ignore[arg-type]

    @property
    def placed(self) -> bool:
        """Whether the words say where the cards are."""
        cards = self.cards
        in_lab = any(test.stat in IN_LAB_STATS for test in cards.tests)
        return bool(cards.zones or cards.among or self.party or in_lab) or self.refers is not None


ANY_CARD = Noun()


class Origin(Enum):
    """What last gave `Who.THAT_PLAYER`."""

    NOTHING = auto()
    TRIGGER = auto()
    CHOICE = auto()
    BRANCH = auto()  # a choice that may not have been made
    LOOP = auto()


class Link(Enum):
    """How a sentence hangs on the one before it."""

    DID = auto()
    DID_NOT = auto()
    OTHERWISE = auto()
    SO = auto()
    EITHER_WAY = auto()
    THEN = auto()


class Moment(NamedTuple):
    """A trigger, as the text gives it."""

    whens: tuple[When, ...]
    condition: Condition | None = None
    first_time: bool = False
    state: Condition | None = None  # what it means before text that always holds
    final: bool = False  # just before the scoring
    each_card: bool = False  # "draws a card": once for each that is drawn
    next: bool = False  # "your next Standby", "the next time"
    soonest: bool = False  # "the next time your turn ends", which may be this turn


class Frame(NamedTuple):
    """What a sentence says around its effect."""

    moment: Moment | None = None
    conditions: tuple[Condition, ...] = ()
    link: Link | None = None
    until: Until | None = None
    limit: int = 0
    per_game: bool = False
    at_will: bool = False
    unlimited: bool = False  # "as often as you like"
    zone: Zone = Zone.LAB  # where this card must be
    doer: Player | None = None  # of "if you do"
    if_able: bool = False
    new_line: bool = False
    timed: bool = False  # some of it has a duration
    once: bool = False  # it orders a change: "give", "increase"
    worth: bool = False
    use: Stat | None = None  # "cards that you spend on the Cannon"
    repeats: bool = False
    upgrade: bool = False
    instead: bool = False
    also: bool = False
    always: bool = False  # "each turn", "while"


@dataclass
class Context:
    kind: Kind
    # The abilities so far. The last is still open: one for each of its triggers, with `steps`.
    done: tuple[Ability, ...] = ()
    heads: tuple[Ability, ...] = ()
    steps: Steps = ()
    upgraded: bool = False  # since "Upgrade:" on this line
    # The sentence and the clause:
    frame: Frame = field(default_factory=Frame)
    sentence: int = 0
    clause: int = 0
    actor: Player = Who.YOU
    verb_s: bool = False  # the subject's verbs end in -s
    asked: Party = YOU  # whom a condition is about
    subject: Noun | None = None  # of "gets +1 HP and can't be attacked"
    before: Steps = ()  # what must come ahead of the clause, as a choice of opponent
    around: Who | None = None  # the clause is done for each of these players
    each: Cards | None = None  # or for each of these cards
    after: Steps = ()  # what must wait until every player has acted
    inner: bool = False  # within square brackets
    rivals: Who = Who.EVERYONE  # among whom "the most" is
    deed: Steps = ()  # what "if you do" asks about
    doer: Player = Who.YOU
    # What can be referred to:
    when: When | None = None
    mentions: tuple[Mention, ...] = ()
    next_name: int = FIRST_NAME
    player: Player | None = None  # "they"
    origin: Origin = Origin.NOTHING
    looping: bool = False
    quantity: Amount | None = None  # "that many"
    shown: Mention | None = None  # cards that were looked at, revealed or drawn
    taken: tuple[int, ...] = ()  # the names of those that are not "the rest"
    searches: tuple[int, ...] = ()
    shuffled: bool = False
    sides: int = 0  # of the last die or coin
    naming: Naming | None = None
    coins: Amount = 1  # or dice
    attacked: bool = False
    last_pick: Cards | None = None  # what "the rest" is of, if nothing was shown
    hand_shown: Player | None = None
    counted: Amount | None = None  # by the last "for each"
    both: bool = False  # "you each": "your" is whoever acts
    tie: Condition | None = None
    tested: Cards | None = None  # the cards that the last "if" asked about
    gap: Amount | None = None  # "the difference"
    measure: Callable[[Player, Total], Amount] | None = None  # "each player counts…"
    variables: tuple[tuple[str, Amount], ...] = ()

    @property
    def most(self) -> int:
        """The highest roll."""
        return self.sides * (self.coins if isinstance(self.coins, int) else 1)

    @property
    def trigger_before(self) -> Trigger | None:
        return self.heads[0].when.trigger if self.heads else None

    @property
    def is_scoring(self) -> bool:
        return self.trigger_before == Trigger.POINTS

    @property
    def is_standing(self) -> bool:
        """Whether the sentence, so far, is one that always holds."""
        frame = self.frame
        acts = frame.moment or frame.link or frame.limit or frame.until is not None
        return self.kind != Kind.EXPERIMENT and not acts and not self.inner

    def begin(self, when: When) -> None:
        """At a new trigger, only cards that a step has named can still be referred to."""
        self.when, self.player, self.origin = when, None, Origin.NOTHING
        self.mentions = tuple(
            each if each.sentence == self.sentence else each._replace(sentence=-1)
            for each in self.mentions
            if each.cards.among >= FIRST_NAME
            or each.cards == THIS
            or each.sentence == self.sentence
        )
        self.quantity = self.shown = self.hand_shown = self.naming = None
        self.sides, self.shuffled, self.attacked = 0, False, False

    def now_in_lab(self) -> None:
        self.mention(self.mentions[-1]._replace(in_lab=bool(self.mentions[-1].kinds & LAB_KINDS)))

    def together(self, count: int) -> None:
        """The cards last named can now be spoken of as "them" or "both"."""
        group = self.mentions[-count:]
        self.mentions += (group[-1]._replace(cards=Cards(), plural=True, group=group),)

    @property
    def trigger(self) -> Trigger | None:
        return self.when.trigger if self.when else None

    @property
    def this(self) -> Mention:
        in_lab = self.kind != Kind.EXPERIMENT
        return Mention(Cards(among=Ref.THIS), 1 << self.kind, Who.YOU, in_lab=in_lab)

    def note(self, **said: object) -> None:
        self.frame = self.frame._replace(**said)  # type: ignore[arg-type]

    def mention(self, mention: Mention) -> None:
        others = (each for each in self.mentions if each.cards != mention.cards)
        self.mentions = (*others, mention._replace(sentence=self.sentence, clause=self.clause))

    def named(self, cards: Cards) -> Cards:
        self.next_name += 1
        return replace(cards, named=self.next_name - 1)

    def players(self, party: Party) -> Player:
        """Whom the words take in, with nobody chosen."""
        if party.their:
            if self.actor != Who.YOU:
                return self.actor
            if self.player is None:
                raise Refusal("It is unclear which player this is.")
            return self.player
        return self.actor if self.both and party == YOU else party.who

    def one(self, party: Party) -> Player:
        """The one player who is meant. If there is a choice, it comes ahead of the clause."""
        if party.usual and self.origin in (Origin.BRANCH, Origin.LOOP):
            raise Refusal(
                'It is unclear which opponent this is: say "that player" or "an opponent".'
            )
        if party.usual and self.player is not None:
            return self.player
        who = self.players(party)
        if who not in SEVERAL:
            return who
        if self.looping or self.around is not None:
            raise Refusal("Only one other player can be spoken of at a time.")
        if party.one:
            self.before += (ChoosePlayer(who, party.only),)
        else:
            self.around = Who(who)
        self.player, self.origin = Who.THAT_PLAYER, Origin.CHOICE if party.one else Origin.LOOP
        return Who.THAT_PLAYER

    def holder(self, cards: Cards) -> Player:
        """Whose the cards are, as far as the text tells."""
        if cards.whose != Who.EVERYONE:
            return cards.whose
        if cards.under:
            return self.holder(cards.under)
        known = (self.this, *self.mentions)
        found = (each.whose for each in known if cards.among and each.cards.among == cards.among)
        return next(found, Who.EVERYONE)
