"""Phrases that leave nothing to be understood, which "Plays as" needs and few cards print."""

from dataclasses import replace
from functools import partial

from deckbuilder.engine.wording import Mismatch, Phrase, Phrases, Refusal
from deckbuilder.games.frankenfur.effects import (
    Cause,
    Fact,
    Harm,
    Op,
    Pick,
    Ref,
    Stat,
    Total,
    Trigger,
    Until,
    Who,
    Zone,
)
from deckbuilder.games.frankenfur.script import (
    Amount,
    AtMost,
    Cards,
    Compare,
    Condition,
    Known,
    May,
    Per,
    Prevent,
    RemoveCounters,
    Repeat,
    Tally,
    Times,
)
from deckbuilder.games.frankenfur.wording.abilities import place
from deckbuilder.games.frankenfur.wording.composing import as_player
from deckbuilder.games.frankenfur.wording.context import (
    WOULD,
    Context,
    Mention,
    Moment,
    Noun,
    Origin,
    Party,
    Place,
    Steps,
)
from deckbuilder.games.frankenfur.wording.phrases.counters import Counters, counters_on
from deckbuilder.games.frankenfur.wording.phrases.sentences import block
from deckbuilder.games.frankenfur.wording.phrases.standing import change
from deckbuilder.games.frankenfur.wording.phrases.triggers import turn_moment
from deckbuilder.games.frankenfur.wording.selection import ENERGY, LAB, referent
from deckbuilder.games.frankenfur.wording.subjects import Event

PHRASES = Phrases()
rule, table = PHRASES.rule, PHRASES.table

# Scope

rule("clause", "[:] {&block}")(block)
rule("opening", "right away")(lambda _: None)


@rule("core", "you may use this ability : {&inner:block}")
def use_ability(context: Context, inner: Phrase) -> None:
    context.note(at_will=True)
    place(context, lambda: block(context, inner))


@rule("clause", "do this {times} [{per}] : {&inner:block}")
def so_often(context: Context, times: Amount, inner: Phrase, per: Amount = 1) -> Steps:
    return (Repeat(Times(times, per), block(context, inner)),)


@rule("clause", "do this {variable} times where {variable} is {amount} : {&inner:block}")
def x_times(context: Context, variable: str, amount: Amount, inner: Phrase) -> Steps:
    return so_often(context, amount, inner)


@rule("clause", "for {player} in turn {&effect}")
def for_players(context: Context, player: Party, effect: Phrase) -> Steps:
    return as_player(context, player, effect, False, acts=False)


@rule("predicate", "must {&deeds} if they can")
def if_they_can(context: Context, deeds: Phrase) -> Steps:
    context.verb_s = False
    return (May(deeds(), who=context.actor, optional=False),)


@rule("test", "⟦ {condition} ⟧")
def bracketed_condition(_: Context, condition: Condition) -> Condition:
    return condition


# Cards and places

table(
    "own_role",
    {
        "receiving": "countered",
        "transferred": "attached",
        "affected": "changed",
        "source": "source",
        "host": "host",
    },
)


@rule("reference", "the triggering {head:plain_head}", "that card itself")
def triggering(context: Context, head: Noun | None = None) -> Noun:
    if head is None:
        last = context.mentions[-1:]
        if not any(
            each.sentence == context.sentence and {"countered", "changed"} & set(each.roles)
            for each in last
        ):
            raise Refusal("It is unclear which card this is.")
        return Noun(refers=(Mention(Cards(among=Ref.EACH), in_lab=True),))
    return Noun(refers=tuple(each for each in context.mentions if each.cards.among == Ref.SUBJECT))


@rule("cards", "each of {cards}")
def each_of_some(_: Context, cards: Noun) -> Noun:
    if cards.cards.pick == Pick.ALL or not cards.plural:
        raise Mismatch("Say how many cards.")
    return cards


@rule("modifier", "[from] among {cards:reference}")
def among_one(context: Context, cards: Noun) -> Noun:
    """One card, counted or picked as if it were several."""
    return Noun(referent(context, cards).cards)


@rule("modifier", "each of which is a {kinds}")
def of_type(_: Context, kinds: Noun) -> Noun:
    return kinds


@rule("modifier", "other than {first:reference} and {second:reference}")
def other_than_two(context: Context, first: Noun, second: Noun) -> Noun:
    return Noun(Cards(but=tuple(referent(context, each).cards.among for each in (first, second))))


@rule("cards", "{cards:reference} if still in a Lab")
def still_in_lab(context: Context, cards: Noun) -> Noun:
    found = referent(context, cards)
    return Noun(refers=(found._replace(cards=replace(found.cards, zones=LAB)),))


@rule("place", "{whose} {zone} , {second:zone} or {third:zone}")
def three_places(
    _: Context,
    whose: Party,
    zone: tuple[Zone, ...],
    second: tuple[Zone, ...],
    third: tuple[Zone, ...],
) -> Place:
    return Place(tuple(sorted({*zone, *second, *third})), whose)


@rule("counters_on", "{counters} in all from {cards}")
def counters_among(context: Context, counters: Counters, cards: Noun) -> RemoveCounters:
    return counters_on(context, counters, replace(cards, loose=True))


# Amounts and conditions


@rule("amount", "{term} multiplied by {other:term}")
def product(_: Context, term: Amount, other: Amount) -> Amount:
    return Times(term, other)


@rule("amount", "{term} divided by {number} [rounded down]")
def quotient(_: Context, term: Amount, number: int) -> Amount:
    if number < 1:
        raise Refusal("The number must be 1 or more.")
    return Per(term, number)


@rule("amount", "the lower of {term} and {other:term}")
def lower(_: Context, term: Amount, other: Amount) -> Amount:
    return AtMost(term, other)


@rule("term", "⟦ for the (opponent <rivals>|player) with the {extreme} {&term} ⟧")
def of_one_player(context: Context, extreme: Total, term: Phrase, rivals: bool = False) -> Amount:
    saved, context.player = context.player, Who.THAT_PLAYER
    theirs, whose = term(), Who.OPPONENTS if rivals else Who.EVERYONE
    context.player = saved
    if isinstance(theirs, Known):
        return replace(theirs, whose=whose, players=extreme)
    if isinstance(theirs, Tally):
        return replace(theirs, cards=replace(theirs.cards, whose=whose), players=extreme)
    raise Refusal("Name one thing that a player has.")


_DONE = {
    "Body Part played by {player}": Fact.BODY_PARTS_PLAYED,
    "Assistant played by {player}": Fact.ASSISTANTS_PLAYED,
    "Experiment played by {player}": Fact.EXPERIMENTS_PLAYED,
    "time {player} have Energized": Fact.TIMES_ENERGIZED,
    "time {player} have discarded a Body Part to draw": Fact.SCRAPS,
    "time {player} have used the Cannon": Fact.CANNON_USES,
    "time {player} have attacked": Fact.ATTACKS,
    "time {player} have successfully attacked": Fact.SUCCESSFUL_ATTACKS,
    "card drawn by {player}": Fact.CARDS_DRAWN,
    "card discarded by {player}": Fact.CARDS_DISCARDED,
}


def _done(fact: Fact, context: Context, player: Party) -> Amount:
    return Known(fact, context.players(player))


for _words, _fact in _DONE.items():
    rule("counted", f"{_words} this turn")(partial(_done, _fact))


@rule("counted", "turn {player:holder} have begun")
def turns_begun(context: Context, player: Party) -> Amount:
    return _done(Fact.TURNS, context, player)


@rule("term", "the total score of {player:players}")
def total_score(context: Context, player: Party) -> Amount:
    return _done(Fact.SCORE, context, player)


@rule("test", "the Upgrade is [not <off>] active")
def upgrade_is_active(context: Context, off: bool = False) -> Condition:
    return Compare(Known(Fact.UPGRADED), *((Op.AT_MOST, 0) if off else (Op.AT_LEAST, 1)))


@rule("test", "it is [not <off>] the Draw Phase")
def in_draw_phase(context: Context, off: bool = False) -> Condition:
    if context.trigger in (None, Trigger.STANDING):
        raise Refusal("Only an event is in the Draw Phase or outside it.")
    return Compare(Known(Fact.DRAW_PHASE), *((Op.AT_MOST, 0) if off else (Op.AT_LEAST, 1)))


# What holds

table("harm", {"returned to a hand or Deck": (Harm.RETURNED,)})


@rule("property", "count {count} ({_more}|less <less>) Energy toward its/their Energy Cost")
def is_charged(context: Context, count: Amount, less: bool = False) -> Steps:
    return change(context, Stat.CHARGE, Times(count, -1) if less else count)


table(
    "duration",
    {
        "until the end of their owner/holder 's next turn": Until.END_OF_THEIR_NEXT_TURN,
        "during their owner/holder 's next turn": Until.DURING_THEIR_NEXT_TURN,
    },
)


@rule("extra", "{count} less")
def fewer(_: Context, count: Amount) -> Amount:
    return Times(count, -1)


# Events

table("means", {"attack": Cause.ATTACK, "Cannon": Cause.CANNON, "card effect": Cause.EFFECT})


@rule("passive", "discarded as Energy [{cause}]")
def discarded_as_energy(_: Context, cause: Cause = Cause.ANY) -> Event:
    return Event(Trigger.DISCARDED, None, cause, Place(ENERGY))


@rule("happening", "(is|would be <would>) discarded [from {place}] by {whose} {means}")
def discarded_by(
    _: Context, whose: Party, means: Cause, place: Place | None = None, would: bool = False
) -> Event:
    return Event(Trigger.WOULD_DISCARD if would else Trigger.DISCARDED, whose, means, place)


table(
    "passive",
    {"successfully attacked by/with {_cannon}": Event(Trigger.ATTACK_SUCCEEDS, cause=Cause.CANNON)},
)


@rule("happening", "is defended against {whose} attack")
def defended_against(_: Context, whose: Party) -> Event:
    return Event(Trigger.DEFENDED, whose)


@rule("trigger", "the next time {turn_of} turn end")
def next_turn_end(context: Context, turn_of: Party) -> Moment:
    chosen = context.player if context.origin == Origin.CHOICE else None
    found = turn_moment(context, turn_of, next=True, ends=True)
    if chosen is not None and context.player is None:
        context.player, context.origin = chosen, Origin.CHOICE
    return found._replace(soonest=True)


@rule("action", "prevent that (draw|discard|Sabotage)")
def prevent_that(context: Context) -> Steps:
    if context.trigger not in WOULD:
        raise Mismatch("Only what would happen can be prevented.")
    return (Prevent(),)
