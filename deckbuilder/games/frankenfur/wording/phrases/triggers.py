"""When an ability acts."""

from deckbuilder.engine.wording import Mismatch, Phrases, Refusal
from deckbuilder.games.frankenfur.effects import (
    Fact,
    Op,
    Trigger,
    Who,
    Zone,
)
from deckbuilder.games.frankenfur.script import (
    AllOf,
    Cards,
    Compare,
    Known,
)
from deckbuilder.games.frankenfur.wording.context import (
    PLAYS,
    YOU,
    Context,
    Moment,
    Noun,
    Party,
    Place,
)
from deckbuilder.games.frankenfur.wording.normal_form import ALWAYS, holds, negated
from deckbuilder.games.frankenfur.wording.phrases.amounts import CARDS_PLAYED, cards_played
from deckbuilder.games.frankenfur.wording.phrases.events import card_event
from deckbuilder.games.frankenfur.wording.selection import LAB
from deckbuilder.games.frankenfur.wording.subjects import Event, moment

PHRASES = Phrases()
alias, rule, table = PHRASES.alias, PHRASES.rule, PHRASES.table

table("ordinal_time", {"first": 1, "second": 2, "third": 3})
alias("_in_a_turn", "(each|per|this|in a [single]|during a|on your/their|in 1) turn")
alias("_in_a_game", "(each|per|this|in a/the) game")
_COUNTS = {Trigger.ENERGIZED: Fact.TIMES_ENERGIZED, Trigger.ATTACKED: Fact.ATTACKS}


@rule("events", "{event} [or [{_when}] {second:event}]")
def either_event(_: Context, event: Moment, second: Moment | None = None) -> Moment:
    return both_triggers(_, event, second) if second else event


@rule("events", "{event} for the {ordinal_time} time {_in_a_turn}")
@rule("trigger", "the {ordinal_time} time ({_in_a_turn} [that] {event}|{event} {_in_a_turn})")
def nth_time(_: Context, event: Moment, ordinal_time: int) -> Moment:
    if ordinal_time == 1:
        return event._replace(first_time=True)
    when = event.whens[0]
    kinds = when.cards.kinds if when.cards and when.cards == Cards(kinds=when.cards.kinds) else 0
    fact = (
        dict(zip(PLAYS, CARDS_PLAYED, strict=True)).get(kinds)
        if when.trigger == Trigger.PLAYS
        else None
        if when.cards
        else _COUNTS.get(when.trigger)
    )
    who = Who.YOU if when.by == Who.YOU else Who.THAT_PLAYER
    if when.trigger == Trigger.PLAYS and not when.cards and len(event.whens) == 1:
        return event._replace(condition=Compare(cards_played(who), Op.EQUAL, ordinal_time))
    if fact is None or len(event.whens) > 1:
        raise Refusal("Only plays, attacks and Energizing are counted within a turn.")
    return event._replace(condition=Compare(Known(fact, who), Op.EQUAL, ordinal_time))


@rule(
    "trigger", "the first time [that] {event} [{_in_a_game}]", "the first time {_in_a_game} {event}"
)
@rule("events", "{event} for the first time [{_in_a_game}]")
def first_ever(context: Context, event: Moment) -> Moment:
    context.note(per_game=True)
    return event._replace(first_time=True)


@rule("events", "{player} play your/their/a/the {ordinal_time} {noun} (of the/a turn|{_in_a_turn})")
def nth_play(context: Context, player: Party, ordinal_time: int, noun: Noun) -> Moment:
    return nth_time(context, moment(context, Event(Trigger.PLAYS, player), noun), ordinal_time)


@rule("trigger", "{first:one_trigger} (and|or) {second:one_trigger}")
def both_triggers(_: Context, first: Moment, second: Moment) -> Moment:
    if first.condition or second.condition or first.next or second.next:
        raise Refusal("Give each of these triggers its own sentence.")
    return Moment(first.whens + second.whens)


@rule("events", "{event} (outside [of]|other than during/in) (your|their|the) Draw Phase/Step")
def outside_draw_phase(_: Context, event: Moment) -> Moment:
    return event._replace(condition=Compare(Known(Fact.DRAW_PHASE), Op.AT_MOST, 0))


@rule("events", "{event} (during|on) (your <yours>|a opponent 's|their) turn")
def on_a_turn(_: Context, event: Moment, yours: bool = False) -> Moment:
    mine = holds(Known(Fact.HAS_TURN))
    return event._replace(
        condition=AllOf((event.condition or ALWAYS, mine if yours else negated(mine)))
    )


@rule("one_trigger", "{_when} {events}")
@rule("trigger", "{_when} {events}", "the next <next> time [that] {events}")
def whenever(_: Context, events: Moment, next: bool = False) -> Moment:
    return events._replace(next=next)


@rule("if_trigger", "if {events}")
def if_it_happens(_: Context, events: Moment) -> Moment:
    """ "If this is attacked" can only be an event, but "if this is Sabotaged" is a state."""
    states = (Trigger.FULL, Trigger.ENERGIZED, Trigger.SABOTAGED, Trigger.UNSABOTAGED)
    if any(each.trigger in states for each in events.whens):
        raise Mismatch('Say "when" for an event.')
    return events


@rule("trigger", "as {cards} enter {place}")
def entering(context: Context, cards: Noun, place: Place | None = None) -> Moment:
    if place and place.zones != (Zone.LAB,):
        raise Refusal("Only a Lab is entered and left.")
    return moment(context, Event(Trigger.ENTERING, place=place), cards)


table(
    "keyword",
    {
        "play | enter/entry/arrival | battlecry": Event(Trigger.PLAYS),
        "Energize": Event(Trigger.ENERGIZED),
        "full [Energize/Energy/charge] | completion": Event(Trigger.FULL),
        "discard": Event(Trigger.DISCARDED),
        "death/deathrattle": Event(Trigger.DISCARDED, place=Place(LAB)),
        "Sabotage": Event(Trigger.SABOTAGED),
        "Unsabotage": Event(Trigger.UNSABOTAGED),
    },
)


table(
    "arriving", {"playing {_this}": Event(Trigger.PLAYS), "entering {_lab}": Event(Trigger.ENTERS)}
)


@rule(
    "trigger", "on {keyword}", "on being/becoming {keyword:passive}", "on/after {keyword:arriving}"
)
@rule("label", "{keyword}", "{keyword:passive}")
def keyword(context: Context, keyword: Event) -> Moment:
    return card_event(context, keyword)


@rule("trigger", "once {cards:reference} is/become Fully Energized")
def once_full(context: Context, cards: Noun) -> Moment:
    return card_event(context, Event(Trigger.FULL), cards)


# Moments of the turn and of the game

alias("_standby", "Standby [Phase|Step]")
table(
    "turn_of",
    {"[each of] your | the": YOU, "each [player 's] | any player 's": Party(Who.EVERYONE)},
)
table("turn_of", {"(each|a|your|[each of] your) opponent 's": Party(Who.OPPONENTS)})
table("turn_of", {"their | that player 's": Party(Who.THAT_PLAYER, their=True)})


@rule(
    "trigger",
    "(during/at/on/in|at the start of) [{turn_of}] [next <next>] {_standby}",
    "at [the] start of [{turn_of}] [next <next>] turn",
    "(at [the] end of|before you end) <ends> [{turn_of}] [next <next>] turn",
    "(during/in/at) [{turn_of}] [next <next>] End <ends> Phase/Step",
    "when/as {turn_of} [next <next>] turn (start|end <ends>)",
    "during/in/at the ({_standby}|End <ends> Phase) of {turn_of} [next <next>] turn",
    "at turn ['s] end <ends>",
    "each [of your] {_standby}",
    "each turn during [your] {_standby}",
)
@rule(
    "one_trigger",
    "(during/at/on/in|at the start of) [{turn_of}] {_standby}",
    "at the (start|end <ends>) of {turn_of} turn",
)
@rule(
    "label",
    "[your|{turn_of:opposing_turn}] ({_standby}|End <ends> [Phase])",
    "start of [your] turn",
    "end <ends> of [your] turn",
    "turn (start|end <ends>)",
)
def turn_moment(
    context: Context, turn_of: Party = YOU, next: bool = False, ends: bool = False
) -> Moment:
    return moment(context, Event(Trigger.TURN_END if ends else Trigger.STANDBY, turn_of))._replace(
        next=next
    )


@rule(
    "trigger",
    "{_when} you end your turn without ({_firing}|attacking <attacks>|Energizing <fuels>)",
)
def ends_without(context: Context, attacks: bool = False, fuels: bool = False) -> Moment:
    fact = Fact.ATTACKS if attacks else Fact.TIMES_ENERGIZED if fuels else Fact.CANNON_USES
    return turn_moment(context, ends=True)._replace(condition=negated(holds(Known(fact))))


table("opposing_turn", {"[each] opponent ['s]": Party(Who.OPPONENTS)})


rule("label", "{events}")(whenever)


@rule("trigger", "at the end of this turn", "during/in/at the End Phase of this turn")
def end_of_this_turn(context: Context) -> Moment:
    return moment(context, Event(Trigger.TURN_END))._replace(next=True)


alias(
    "_game_end",
    "[the] end of [the] game",
    "game ['s] end",
    "[final] scoring",
    "the end of Doomsday",
    "endgame",
    "end game",
)


@rule(
    "trigger", "when Doomsday (start|is triggered/initiated/declared)", "at the start of Doomsday"
)
@rule("label", "Doomsday")
def doomsday(context: Context) -> Moment:
    return moment(context, Event(Trigger.DOOMSDAY))


@rule(
    "trigger",
    "at/during/after {_game_end}",
    "when (calculating/counting/tallying your [final] score|you calculate/count your [final]"
    " score)",
    "when (scoring|the game end|Doomsday end|scores is counted/tallied)",
    "[just] before <steps> [the] [final] scoring",
)
@rule("label", "{_game_end}")
def scoring(context: Context, steps: bool = False) -> Moment:
    return moment(context, Event(Trigger.SCORING))._replace(final=steps)


@rule(
    "trigger",
    "instead of drawing [a card] (at the start of your turn|{_draw_phase}|for the/your turn)",
    "instead of your normal/usual/regular draw",
)
def instead_of_drawing(context: Context) -> Moment:
    context.note(instead=True)
    return moment(context, Event(Trigger.WOULD_DRAW, YOU))


@rule("reminder", "{moment:trigger}", "{moment:if_trigger}", "{moment:label} :")
def reminder(_: Context, moment: Moment) -> Moment:
    return moment
