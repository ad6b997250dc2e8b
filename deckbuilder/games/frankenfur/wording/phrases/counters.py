"""Putting, removing and moving Counters."""

from dataclasses import replace
from typing import NamedTuple

from deckbuilder.engine.wording import Mismatch, Phrase, Phrases, Refusal
from deckbuilder.games.frankenfur.effects import UNLIMITED, Fact, Kind, Naming, Pick, Ref, Stat, Who
from deckbuilder.games.frankenfur.script import (
    THIS,
    Amount,
    Cards,
    Known,
    Name,
    Plus,
    PutCounters,
    RemoveCounters,
    Tally,
)
from deckbuilder.games.frankenfur.wording.composing import scaled
from deckbuilder.games.frankenfur.wording.context import Context, Noun, Party, Place, Steps
from deckbuilder.games.frankenfur.wording.normal_form import parts
from deckbuilder.games.frankenfur.wording.selection import LAB, elsewhere, subject, take

PHRASES = Phrases()
rule, table = PHRASES.rule, PHRASES.table


class Counters(NamedTuple):
    amount: Amount
    up_to: bool = False


ALL_COUNTERS = Counters(UNLIMITED)


@rule(
    "counters",
    "[up to <most>] {count} [{_more}] {_counters}",
    "[a number of] {_counters} equal to {count:amount}",
    "(a {_more}|another) {_counters}",
    "{count:signed} {_counters}",
)
@rule("some_counters", "[up to <most>] {count:numeral} [more]")
def so_many_counters(_: Context, count: Amount = 1, most: bool = False) -> Counters:
    if isinstance(count, int) and count < 1:
        raise Refusal("The number must be 1 or more.")
    return Counters(count, most)


table("counters", {"(all [of] [the]|each|the|any) {_counters}": Counters(UNLIMITED)})
table("counters", {"any number of {_counters}": Counters(UNLIMITED, up_to=True)})


@rule("some_counters", "{counters}")
def said_counters(_: Context, counters: Counters) -> Counters:
    return counters


def _receivers(context: Context, noun: Noun, spread: bool = False) -> Cards:
    if noun.refers is None and (spread or noun.loose):
        noun = replace(noun.but(pick=Pick.SPREAD, count=1), plural=True, counted=True)
    elif noun.refers is None and noun.plural and not noun.counted:
        raise Refusal('Say "one of your …" or "each of your …".')
    return take(context, noun, "countered", in_lab=True)


@rule(
    "action",
    "{_put} {counters:some_counters} on/to {&cards}"
    " [{_spread} <spread>|(and|,) {&more:more_counters}]",
    "(distribute|divide|spread|split|{_put}) {counters} among/between/across <spread> {&cards}"
    " [{_spread}]",
    "give {&cards} {counters}",
    "(gain|get) {counters} on {&cards}",
)
def put_counters(
    context: Context,
    counters: Counters,
    cards: Phrase,
    spread: bool = False,
    more: Phrase | None = None,
) -> Steps:
    said = [each.stem for each in cards.reader.words[: cards.end + 4]]
    if "counter" not in said:
        raise Mismatch("Say what is put there.")
    amount = counters.amount
    choice: Steps = ()
    if counters.up_to or amount == UNLIMITED:
        if amount == UNLIMITED or not isinstance(amount, int):
            raise Refusal("Say exactly how many Counters.")
        choice, amount = (Name(Naming.NUMBER, 0, amount, context.actor),), Known(Fact.NUMBER)
    steps = (*choice, PutCounters(_receivers(context, cards(), spread), amount))
    context.clause += bool(more)
    return steps + (more() if more else ())


rule("more_counters", "{counters:some_counters} on {&cards} [(and|,) {&more:more_counters}]")(
    put_counters
)


@rule("action", "{_put} [on] {counters}", "(gain|get) {counters}")
def put_on_this(context: Context, counters: Counters) -> Steps:
    """With no card named, they go where the text last put some, or else on this card."""
    earlier = [each for each in context.mentions if "countered" in each.roles]
    if counters.amount == UNLIMITED:
        raise Refusal("Say exactly how many Counters.")
    if counters.up_to or (earlier and earlier[-1].cards != THIS) or context.actor != Who.YOU:
        raise Refusal("Say which card gets the Counters.")
    return (PutCounters(_receivers(context, Noun(refers=(context.this,))), counters.amount),)


@rule("action", "{_put} {number} [more]")
def put_again(context: Context, number: int) -> Steps:
    """ "Put 2 instead": where the last ones went."""
    last = [each for each in parts(context.steps) if isinstance(each, PutCounters)]
    if len(last) != 1 or (
        last[0].cards.pick and not context.frame.upgrade and not context.frame.conditions
    ):
        raise Mismatch("Say what is put, and where.")
    return (replace(last[0], amount=number),)


@rule("action", "{count:signed} {_counters} [on/to {&cards}]")
def terse_counters(context: Context, count: int, cards: Phrase | None = None) -> Steps:
    counters = so_many_counters(context, count)
    return put_counters(context, counters, cards) if cards else put_on_this(context, counters)


@rule("property", "(gain|get|receive) {counters}")
def gains_counters(context: Context, counters: Counters) -> Steps:
    if counters.up_to:
        raise Refusal("Say exactly how many Counters.")
    return (PutCounters(subject(context, acts=True), counters.amount),)


@rule("property", "lose {counters}", "lose all [of] its/their {_counters}")
def loses_counters(context: Context, counters: Counters = ALL_COUNTERS) -> Steps:
    return (RemoveCounters(subject(context, acts=True), *counters),)


@rule(
    "action",
    "{_put} [a number of] {_counters} on/to {cards} equal to {&amount}",
    "distribute {_counters} among <spread> {cards} equal to {&amount}",
)
def put_equal(context: Context, cards: Noun, amount: Phrase, spread: bool = False) -> Steps:
    earlier = context.mentions
    if any("discarded" in each.roles or "revealed" in each.roles for each in earlier[-1:]):
        number = amount()  # "its VP" is then that card's
        return (PutCounters(_receivers(context, cards, spread), number),)
    return scaled(context, (PutCounters(_receivers(context, cards, spread)),), amount(), earlier)


@rule(
    "counters_on",
    "{counters} (from [among]|on|off [of]) {cards}",
    "{counters} (from|in) {place}",
    "{counters} from {player}",
    "all [of] {cards:owned} {_counters}",
    "{count} of {cards:owned} {_counters}",
)
def counters_on(
    context: Context,
    counters: Counters | None = None,
    cards: Noun | None = None,
    place: Place | None = None,
    player: Party | None = None,
    count: Amount = UNLIMITED,
) -> RemoveCounters:
    if cards is None:
        cards = Noun(
            Cards(place.zones if place else LAB), place.party if place else player, plural=True
        )
    counters = counters or Counters(count)
    is_all = counters == Counters(UNLIMITED)
    if cards.pile or cards.cards.zones not in ((), LAB):
        raise Mismatch("Counters lie on cards in a Lab.")
    if cards.refers is None and (
        cards.loose or (cards.plural and not cards.counted and not is_all)
    ):
        cards = replace(cards.but(pick=Pick.SPREAD), plural=True, counted=True)
    found = take(context, cards, "source", in_lab=True)
    context.quantity = Known(Fact.NUMBER)
    return RemoveCounters(found, *counters)


@rule("action", "remove/discard/spend/take/destroy/pay {counters_on}")
def remove_counters(_: Context, counters_on: RemoveCounters) -> Steps:
    return (counters_on,)


@rule(
    "action",
    "remove all {_counters} from/on {cards:reference} (in excess of|beyond|above|over) {number}",
)
def remove_excess(context: Context, cards: Noun, number: int) -> Steps:
    found = take(context, cards, "source", in_lab=True)
    return (RemoveCounters(found, Plus(Tally(found, Stat.COUNTERS), -number)),)


@rule("action", "remove/spend/pay {counters}")
def spend_counters(context: Context, counters: Counters) -> Steps:
    if context.kind == Kind.EXPERIMENT or not any(
        each.cards == THIS and "countered" in each.roles for each in context.mentions
    ):
        raise Refusal("Say which card the Counters come from.")
    return (counters_on(context, counters, Noun(refers=(context.this,))),)


@rule(
    "action",
    "move/transfer/steal {counters_on} to/on {&cards} [{_spread} <spread>]",
    "steal/take/remove {counters_on} (and|,|[and] then) ({_put}|move) it/them on/to {&cards}",
)
def move_counters(
    context: Context, counters_on: RemoveCounters, cards: Phrase, spread: bool = False
) -> Steps:
    source = counters_on.cards
    noun = elsewhere(cards(), source)
    if noun.other:  # than the card that they leave
        noun = replace(noun, other=False).but(but=(source.named or source.among,))
    if noun.bare and source.zones:
        noun = replace(noun.but(kinds=source.kinds), party=Party(source.whose))
    context.clause += 1
    receivers = _receivers(context, noun, spread)
    context.quantity = Known(Fact.NUMBER)
    return counters_on, PutCounters(receivers, Known(Fact.NUMBER))


@rule("action", "double the [number of] {_counters} on {cards}", "double {cards:owned} {_counters}")
def double_counters(context: Context, cards: Noun) -> Steps:
    return (PutCounters(_receivers(context, cards), Tally(Cards(among=Ref.EACH), Stat.COUNTERS)),)


@rule("action", "steal {counters_on}")
def steal_counters(context: Context, counters_on: RemoveCounters) -> Steps:
    """They go on this card, or an Experiment's on one of your choice."""
    mine = Cards(LAB, Who.YOU, pick=Pick.SPREAD) if context.kind == Kind.EXPERIMENT else THIS
    return counters_on, PutCounters(mine, Known(Fact.NUMBER))
