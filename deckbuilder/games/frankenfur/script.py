"""What a card's text says, as data: abilities, made of steps, which act on cards and amounts.

`wording/` reads text into this and words it again, and `assembly.py` lays it out for the rules.
Everything is seen from the card's holder, who is `Who.YOU`.
"""

from __future__ import annotations

from dataclasses import dataclass

from deckbuilder.games.frankenfur.effects import (
    ANY,
    Cause,
    Deed,
    Fact,
    Harm,
    How,
    Keep,
    Naming,
    Op,
    Pick,
    Ref,
    Rule,
    Source,
    Stat,
    To,
    Total,
    Trigger,
    Until,
    Verb,
    Who,
    Zone,
)

# Which players and cards


@dataclass(frozen=True)
class Holder:
    """The player who has a named card: "its owner"."""

    of: int


Player = Who | Holder


@dataclass(frozen=True)
class Is:
    """A test of each card: "with 4 or less HP", "of the same Color as…"."""

    stat: Stat
    op: Op
    amount: Amount


@dataclass(frozen=True)
class Cards:
    """Which cards: where they lie, what they must be, and how some are taken from those.

    Cards that have a name keep it wherever they go, so `among` needs no zone. To choose from a
    Deck is to search it, and it is shuffled afterwards. A hand or a Deck to take from must be one
    player's: `ChoosePlayer` comes first.
    """

    zones: tuple[Zone, ...] = ()  # several only from among HAND, DECK and GRAVEYARD
    whose: Player = Who.EVERYONE
    among: int = 0  # a Ref, or a name that an earlier step gave
    but: tuple[int, ...] = ()  # names to leave out: "other", "the rest"
    kinds: int = ANY
    colors: int = ANY
    name: str = ""  # a card's own, as the text spells it
    tests: tuple[Is, ...] = ()
    # Energy only: what it is under, or was until that left the Lab. If that is CHOSEN, all the
    # Energy comes from one card.
    under: Cards | None = None
    pick: Pick = Pick.ALL
    count: Amount = 1
    chooser: Player = Who.YOU  # who chooses, and who looks, plays or attacks
    # The name that the taken cards get. After a loop, it means those of every round.
    named: int = 0


THIS = Cards(among=Ref.THIS)

# Amounts and conditions


@dataclass(frozen=True)
class Tally:
    """A number from cards: by default, how many there are."""

    cards: Cards
    stat: Stat = Stat.CARDS
    total: Total = Total.SUM
    # HIGHEST or LOWEST tallies each player's cards apart: "more Assistants than any opponent".
    players: Total = Total.SUM


@dataclass(frozen=True)
class Known:
    fact: Fact
    whose: Player = Who.YOU
    players: Total = Total.SUM


@dataclass(frozen=True)
class Plus:
    left: Amount
    right: Amount


@dataclass(frozen=True)
class Times:
    """With -1 it subtracts. A step takes a count below 0 as 0."""

    left: Amount
    right: Amount


@dataclass(frozen=True)
class Per:
    """ "For every 5": divided, and rounded down."""

    left: Amount
    right: int


@dataclass(frozen=True)
class AtMost:
    left: Amount
    right: Amount


Amount = int | Tally | Known | Plus | Times | Per | AtMost


@dataclass(frozen=True)
class Compare:
    left: Amount
    op: Op
    right: Amount


@dataclass(frozen=True)
class AllOf:
    conditions: tuple[Condition, ...]


@dataclass(frozen=True)
class AnyOf:
    conditions: tuple[Condition, ...]


Condition = Compare | AllOf | AnyOf

# What holds: always, as a STANDING ability's steps, or for a time, inside `Lasting`


@dataclass(frozen=True)
class Change:
    """Changes a number of cards in a Lab; their VP, CANNON_VP, DEFENSE_VP or WEIGHT anywhere.

    A Defense Cost that is lowered stops at `floor`, and an Energy Cost always at 1. A STANDING,
    unconditional change by a plain number to THIS's COLORS, CANNON_VP, DEFENSE_VP or WEIGHT holds
    in every zone, and so does one to the VP of `Cards((Zone.ENERGY,), among=Ref.THIS)`.
    """

    cards: Cards
    stat: Stat
    amount: Amount
    how: How = How.ADD
    floor: int = 0


@dataclass(frozen=True)
class Protect:
    cards: Cards
    harm: Harm
    source: Source = Source.ANYONE


@dataclass(frozen=True)
class OnlyEnergy:
    """These cards can only be Energized with cards that fit `fuel`."""

    cards: Cards
    fuel: Cards


@dataclass(frozen=True)
class Allow:
    who: Player
    rule: Rule
    amount: Amount = 1
    in_all: bool = False  # of extra actions: "twice" is 1 more, and only the highest such counts


@dataclass(frozen=True)
class Forbid:
    who: Player
    deed: Deed


Standing = Change | Protect | OnlyEnergy | Allow | Forbid

# What is done


@dataclass(frozen=True)
class Do:
    verb: Verb  # from CHOOSE to REDIRECT
    cards: Cards


@dataclass(frozen=True)
class Move:
    """Every discard, return, search, theft and attachment. A card is the player's who has it."""

    cards: Cards
    to: To
    whose: Player | None = None  # whose zone, if not its holder's; Energy is its host's holder's
    host: Cards | None = None  # for To.ENERGY: one card, or SPREAD
    keep: Keep = Keep.NOTHING  # or ATTACHED, from Lab to Lab
    sabotaged: bool = False  # an Assistant is so already when it arrives in the Lab


@dataclass(frozen=True)
class Swap:
    """A card in a Lab changes places with another card, anywhere, that can take its place."""

    cards: Cards
    other: Cards
    keep: Keep = Keep.NOTHING


@dataclass(frozen=True)
class PutCounters:
    """`amount` on each card; or in all, if they are SPREAD."""

    cards: Cards
    amount: Amount = 1


@dataclass(frozen=True)
class RemoveCounters:
    """UNLIMITED takes all. `Fact.NUMBER` is then how many went, so this and a put are a move."""

    cards: Cards
    amount: Amount = 1
    up_to: bool = False


@dataclass(frozen=True)
class Draw:
    amount: Amount = 1
    who: Player = Who.YOU  # one player, as in every step: for several, use `ForEachPlayer`
    named: int = 0


@dataclass(frozen=True)
class Shuffle:
    who: Player = Who.YOU


@dataclass(frozen=True)
class Roll:
    """Gives `Fact.ROLL`."""

    count: Amount = 1
    sides: int = 6  # 2 is a coin
    who: Player = Who.YOU


@dataclass(frozen=True)
class Name:
    """Gives `Fact.NAMED`, or `Fact.NUMBER` from `low` to `high`."""

    naming: Naming
    low: int = 0
    high: int = 0
    who: Player = Who.YOU


@dataclass(frozen=True)
class ChoosePlayer:
    """Gives `Who.THAT_PLAYER`. `only` is asked with each candidate as that player."""

    among: Player = Who.OPPONENTS
    only: Condition | None = None


@dataclass(frozen=True)
class Points:
    """In a POINTS ability, part of the running score. Anywhere else, gained or lost for good."""

    amount: Amount
    who: Player = Who.YOU


@dataclass(frozen=True)
class Prevent:
    """Stops the play, the attack or the WOULD event that triggered this. With it, "instead"."""


@dataclass(frozen=True)
class EndTurn:
    pass


@dataclass(frozen=True)
class DelayDoomsday:
    """Once it has begun, it lasts so many more rounds, or fewer."""

    rounds: int


@dataclass(frozen=True)
class Lasting:
    """Amounts are fixed now, except under THIS_LEAVES. A timed effect on ALL the cards of a zone
    also covers those that come later. A FOREVER one is for the cards that are there."""

    effect: Standing
    until: Until


@dataclass(frozen=True)
class Later:
    """An ability that waits, with this one's names and "that player". Its trigger's `cards` may
    be `among` those names."""

    when: When
    steps: tuple[Step, ...]
    until: Until = Until.FOREVER
    once: bool = True


@dataclass(frozen=True)
class Remind:
    """Tells the holder of a card that is played by hand that its moment has come."""


# What steers the steps


@dataclass(frozen=True)
class If:
    condition: Condition
    then: tuple[Step, ...]
    otherwise: tuple[Step, ...] = ()


@dataclass(frozen=True)
class May:
    """ "You may `steps`. If you do, `then`. If you don't, `otherwise`."

    Whatever the steps give up is paid whole or not at all. If it is not `optional`, they are done
    whenever they can be. An AT_WILL ability is offered only if its first step can be done, so a
    price there is a `May` that is not optional.
    """

    steps: tuple[Step, ...]
    then: tuple[Step, ...] = ()
    otherwise: tuple[Step, ...] = ()
    who: Player = Who.YOU
    optional: bool = True


@dataclass(frozen=True)
class Options:
    """ "Choose one": `count` different ones, each done as it is chosen."""

    options: tuple[tuple[Step, ...], ...]
    count: Amount = 1
    up_to: bool = False
    who: Player = Who.YOU


@dataclass(frozen=True)
class ForEachPlayer:
    """In turn order, as `Who.THAT_PLAYER`. `only` is asked of them all before any acts."""

    who: Who
    steps: tuple[Step, ...]
    only: Condition | None = None


@dataclass(frozen=True)
class ForEachCard:
    """Within the steps, the cards' `named` means one of them at a time."""

    cards: Cards
    steps: tuple[Step, ...]


@dataclass(frozen=True)
class Repeat:
    times: Amount
    steps: tuple[Step, ...]


@dataclass(frozen=True)
class Again:
    """ "Repeat this effect": back to the ability's first step."""


@dataclass(frozen=True)
class Require:
    """In a TO_PLAY ability: the card can be played only then."""

    condition: Condition


@dataclass(frozen=True)
class Free:
    """In a TO_PLAY ability: playing the card uses no action, or else no `room` on the bench."""

    room: bool = False


Step = (
    Standing
    | Do
    | Move
    | Swap
    | PutCounters
    | RemoveCounters
    | Draw
    | Shuffle
    | Roll
    | Name
    | ChoosePlayer
    | Points
    | Prevent
    | EndTurn
    | DelayDoomsday
    | Lasting
    | Later
    | Remind
    | If
    | May
    | Options
    | ForEachPlayer
    | ForEachCard
    | Repeat
    | Again
    | Require
    | Free
)

# Abilities


@dataclass(frozen=True)
class When:
    """It names `Ref.SUBJECT`. "That player" is who did it or, if that is you, the subject's holder.

    A trigger whose subject is THIS works wherever the card is.
    """

    trigger: Trigger
    by: Player = Who.EVERYONE  # for "your Standby", YOU
    cards: Cards | None = None  # what the subject must be; its `zones` are where it came from
    cause: Cause = Cause.ANY


@dataclass(frozen=True)
class Ability:
    when: When
    steps: tuple[Step, ...]
    upgrade: bool = False
    # Where the card must be. An Experiment that waits in the HAND for a trigger may be played
    # then, without an action, and at no other time. STANDING and POINTS text needs the LAB.
    zone: Zone = Zone.LAB
    limit: int = 0  # uses a turn. One that is passed up does not count, unless `first_time`.
    first_time: bool = False  # "the first time each turn", with a limit of 1
    per_game: bool = False  # the limit is for as long as the card stays
