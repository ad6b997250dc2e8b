"""Clauses whose subject is cards: "it is Sabotaged", "your Assistants get…"."""

from deckbuilder.engine.wording import Mismatch, Phrase, Phrases, Refusal
from deckbuilder.games.frankenfur.effects import Harm, Kind, Ref, Source, Stat, Until, Verb, Who
from deckbuilder.games.frankenfur.script import (
    THIS,
    Amount,
    Cards,
    Change,
    Do,
    May,
    Points,
    Protect,
    Tally,
    Times,
)
from deckbuilder.games.frankenfur.wording.composing import act, lasting
from deckbuilder.games.frankenfur.wording.context import (
    ANY_CARD,
    ASSISTANTS,
    Context,
    Noun,
    Party,
    Steps,
)
from deckbuilder.games.frankenfur.wording.phrases.actions import attack
from deckbuilder.games.frankenfur.wording.phrases.destinations import DISCARD, Destination, move
from deckbuilder.games.frankenfur.wording.phrases.protections import protect
from deckbuilder.games.frankenfur.wording.phrases.standing import weighs
from deckbuilder.games.frankenfur.wording.selection import (
    ENERGY,
    LAB,
    described,
    every,
    referent,
    subject,
)

PHRASES = Phrases()
rule = PHRASES.rule


@rule("clause", "{cards} [each|all|also] {&properties}")
def cards_have(context: Context, cards: Noun, properties: Phrase) -> Steps:
    if cards.bare or cards.pile:
        raise Mismatch("Name the cards.")
    context.subject = cards
    return act(context, properties)


@rule("timed", "{cards} this turn {&properties}")
def spent_this_turn(context: Context, cards: Noun, properties: Phrase) -> Steps:
    """ "Cards you spend on the Cannon this turn are worth…"."""
    if context.frame.use is None:
        raise Mismatch('Put "this turn" at the end.')
    return lasting(cards_have(context, cards, properties), Until.THIS_TURN)


@rule("clause", "{first:reference} and {&second:cards} [each|both] {&properties}")
def both_have(context: Context, first: Noun, second: Phrase, properties: Phrase) -> Steps:
    steps = cards_have(context, first, properties)
    return steps + cards_have(context, second(), properties)


@rule("properties", "{property:scaled_property} [(and|but|,) {properties}]")
def properties(_: Context, property: Steps, properties: Steps = ()) -> Steps:
    return property + properties


# What is done to them


@rule(
    "statement_of",
    "it cost {player} {count} ({_more}|less <less>) [{_vp}] to defend [their/your Assistants]",
)
@rule(
    "statement_of",
    "{player} (must|need to) (sacrifice|pay|spend) {count} ({_more}|less <less>) {_vp} to defend"
    " [their/your Assistants|a Assistant]",
)
def defense_costs(context: Context, player: Party, count: Amount, less: bool = False) -> Steps:
    cards = Cards(LAB, context.players(player), kinds=ASSISTANTS)
    return (Change(cards, Stat.DEFENSE, Times(count, -1 if less else 1)),)


@rule(
    "statement_of",
    "{player} must (attack|target) {cards:reference} [with their attacks]"
    " (first|before [attacking|targeting|they can/may attack/target] ([any of] your other"
    " Assistants|any other Assistant"
    " [in your Lab|you control])|if able)",
)
def draws_attacks(context: Context, player: Party, cards: Noun) -> Steps:
    if player.who != Who.OPPONENTS or referent(context, cards, ASSISTANTS).cards != THIS:
        raise Refusal("Say which Assistants cannot be attacked.")
    return (Protect(Cards(LAB, Who.YOU, but=(Ref.THIS,), kinds=ASSISTANTS), Harm.ATTACKED),)


@rule("property", "[is] (unaffected by|immune to) {source}", "{_cant} be affected by {source}")
def unaffected(context: Context, source: Source) -> Steps:
    kinds = (
        Harm.ATTACKED,
        Harm.SABOTAGED,
        Harm.DISCARDED,
        Harm.RETURNED,
        Harm.STOLEN,
        Harm.TARGETED,
    )
    return protect(context, (*kinds, Harm.LOSE_ENERGY, Harm.LOSE_COUNTERS), source, by_effects=True)


@rule(
    "statement_of",
    "([each|all] {_counters} (on {cards}|in your Lab)|[each of|all [of]] your {_counters})"
    " (is worth|count as|score) (double|twice as much|({number}|{number:signed} <extra>)"
    " [{_more} <extra>] {_points} [each] [instead of 1])",
)
def counters_worth(
    context: Context, cards: Noun = ANY_CARD, number: int = 2, extra: bool = False
) -> Steps:
    """Each scores 1 anyway."""
    found = described(context, cards, whose=Who.YOU, in_lab=True)
    if context.holder(found) != Who.YOU or found.pick:
        raise Refusal("Only your own Counters can be worth more.")
    context.note(worth=True)
    return (Points(Times(Tally(found, Stat.COUNTERS), number if extra else number - 1)),)


@rule(
    "statement_of",
    "{energy:cards} count as {count} Energy (when|while|if) (attached to|used to Energize) {cards}",
)
def weighs_there(context: Context, energy: Noun, count: Amount, cards: Noun) -> Steps:
    if energy.refers is not None:
        raise Refusal("This card counts the same wherever it is attached.")
    context.subject = energy.but(zones=ENERGY, under=every(described(context, cards, in_lab=True)))
    return weighs(context, count)


@rule("property", "(stay|remain) Sabotaged", "(do not|{_cant}) Unsabotage")
def stays_sabotaged(context: Context) -> Steps:
    return protect(context, (Harm.UNSABOTAGED,))


@rule("property", "(is|become|get) (Sabotaged|Unsabotaged <undone>)")
def is_sabotaged(context: Context, undone: bool = False) -> Steps:
    return (
        Do(Verb.UNSABOTAGE if undone else Verb.SABOTAGE, subject(context, ASSISTANTS, acts=True)),
    )


@rule("property", "is discarded/destroyed", "(return|go|is returned/put/shuffled) {destination}")
def is_moved(context: Context, destination: Destination = DISCARD) -> Steps:
    assert context.subject is not None
    return move(context, context.subject, destination, LAB)


@rule("clause", "{cards:reference} [may <may>] attack {&target:cards}")
def card_attacks(context: Context, cards: Noun, target: Phrase, may: bool = False) -> Steps:
    if referent(context, cards).cards != THIS:
        raise Refusal("Players attack, not their cards.")
    context.deed = steps = attack(context, target())
    return (May(steps),) if may else steps


@rule("clause", "{&properties:terse_properties}")
def this_has(context: Context, properties: Phrase) -> Steps:
    """ "Can't be Sabotaged." is said of this card."""
    if (
        (context.kind == Kind.EXPERIMENT and properties.words[0].stem != "count")
        or context.actor != Who.YOU
        or context.clause > 1
    ):
        raise Mismatch("Say which cards.")
    if properties.words[0].text not in (
        "can't",
        "cannot",
        "counts",
        "gets",
        "gains",
        "has",
        "costs",
        "requires",
        "needs",
        "unaffected",
        "is",
        "worth",
        "immune",
    ):
        raise Mismatch("Say which cards.")
    return cards_have(context, Noun(refers=(context.this,)), properties)


@rule("terse_properties", "{properties}")
def terse_properties(_: Context, properties: Steps) -> Steps:
    return properties
