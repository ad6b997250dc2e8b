"""What cannot be done to cards."""

from dataclasses import replace

from deckbuilder.engine.wording import Mismatch, Phrase, Phrases, Refusal
from deckbuilder.games.frankenfur.effects import ANY, BODY_PARTS, Harm, Op, Source, Stat, Until, Who
from deckbuilder.games.frankenfur.script import Cards, Change, Is, OnlyEnergy, Protect
from deckbuilder.games.frankenfur.wording.composing import lasting
from deckbuilder.games.frankenfur.wording.context import (
    ASSISTANTS,
    YOU,
    Context,
    Noun,
    Party,
    Steps,
)
from deckbuilder.games.frankenfur.wording.joining import with_cards
from deckbuilder.games.frankenfur.wording.selection import (
    ENERGY,
    LAB,
    again,
    described,
    every,
    subject,
)

PHRASES = Phrases()
rule, table = PHRASES.rule, PHRASES.table

table(
    "harm",
    {
        "attacked | {_targeted} [a] attack": (Harm.ATTACKED,),
        "(attacked|targeted|hit) by/with {_cannon} [attacks] | the target of {_cannon}": (
            Harm.CANNON,
        ),
        "Sabotaged": (Harm.SABOTAGED,),
        "Unsabotaged": (Harm.UNSABOTAGED,),
        "discarded/destroyed": (Harm.DISCARDED,),
        "returned [to (a|your|its owner/holder 's|their owner/holder 's) hand]": (Harm.RETURNED,),
        "stolen/swapped/exchanged": (Harm.STOLEN,),
        "removed [from your Lab|from the Battlefield|from play]": (
            Harm.DISCARDED,
            Harm.RETURNED,
            Harm.STOLEN,
        ),
        "moved": (Harm.STOLEN,),
        "targeted/chosen": (Harm.TARGETED,),
        "Energized": (Harm.ENERGIZED,),
        "Energized (from|with cards from) [your|the] hand": (Harm.ENERGIZED_FROM_HAND,),
        "defended": (Harm.DEFENDED,),
        "sacrificed [to defend|in defense]": (Harm.SACRIFICE_ENERGY,),
    },
)
table(
    "source",
    {
        "[your|a] (opponent|other player) 's [card] effect/card"
        " | opposing [card] effect/card": Source.OPPONENTS,
        "[a] Experiment [effects|cards]": Source.EXPERIMENTS,
        "([your|a] opponent 's|opposing) Experiment": Source.OPPOSING_EXPERIMENTS,
    },
)
table("rivals", {"[your|a] (opponent|other player)": Source.OPPONENTS})
_BY_TEXT = {Harm.DISCARDED, Harm.RETURNED, Harm.STOLEN, Harm.TARGETED, Harm.SABOTAGED}
_ASSISTANTS_ONLY = {Harm.ATTACKED, Harm.CANNON, Harm.SABOTAGED, Harm.UNSABOTAGED, Harm.DEFENDED}


@rule("harms", "{harm} [(or|nor|,) {harms}]")
def harms(_: Context, harm: tuple[Harm, ...], harms: tuple[Harm, ...] = ()) -> tuple[Harm, ...]:
    return harm + harms


table(
    "inability",
    {
        "(gain|get|receive|have) {_counters} [put/placed on it/them]": (Harm.GAIN_COUNTERS,),
        "lose {_counters}": (Harm.LOSE_COUNTERS,),
    },
)
table(
    "inability",
    {"lose Energy": (Harm.LOSE_ENERGY,), "use/activate its/their {_effect}": (Harm.USE_TEXT,)},
)
table(
    "immunity",
    {"Sabotage": (Harm.SABOTAGED,), "attacks": (Harm.ATTACKED,), "{_cannon}": (Harm.CANNON,)},
)


@rule(
    "property",
    "{_cant} be/become {harms} [by ({source:rivals}|{source} <by_effects>|[card] effects"
    " <by_text>)]",
    "{_cant} be the target of <by_effects> {source} <targeted>",
    "{_cant} {harms:inability} [(to|because of) ({source}|{source:rivals}|card effects)]",
    "[is] (immune to|protected from) {harms:immunity}",
    "(lose [all] [its|their]|have no) {_effect}",
)
def protect(
    context: Context,
    harms: tuple[Harm, ...] = (Harm.USE_TEXT,),
    source: Source = Source.ANYONE,
    by_text: bool = False,
    by_effects: bool = False,
    targeted: bool = False,
) -> Steps:
    noun = context.subject
    assert noun is not None
    harms = (Harm.TARGETED,) if targeted else harms
    if by_text and not _BY_TEXT.issuperset(harms):
        raise Refusal("A card cannot be protected from only some attacks.")
    if noun.cards.zones == ENERGY:
        return _protect_energy(context, noun, harms, source)
    cards = subject(context, ASSISTANTS if _ASSISTANTS_ONLY.issuperset(harms) else ANY)
    if not context.mentions[-1].kinds & cards.kinds & ASSISTANTS:
        harms = tuple(each for each in harms if each not in _ASSISTANTS_ONLY)
        if not harms:
            raise Refusal("This can only be done to Assistants.")
    elif not by_text and not by_effects:
        if Harm.DISCARDED in harms and Harm.ATTACKED not in harms:
            raise Refusal('Say "by card effects", or add "or attacked".')
        harms += (Harm.CANNON,) if Harm.TARGETED in harms and Harm.ATTACKED not in harms else ()
    first, *others = dict.fromkeys(harms)
    return Protect(cards, first, source), *(Protect(again(cards), each, source) for each in others)


def _protect_energy(context: Context, noun: Noun, harms: tuple[Harm, ...], source: Source) -> Steps:
    energy = described(context, noun)
    hosts = (
        energy.under and every(energy.under)
        if noun.cards.under
        and noun.cards.under.kinds.bit_count() == 1
        and noun.cards.under.kinds & BODY_PARTS
        else energy.under
    ) or Cards(LAB, energy.whose)
    kept = {
        Harm.SACRIFICE_ENERGY if each == Harm.SACRIFICE_ENERGY else Harm.LOSE_ENERGY
        for each in harms
    }
    if harms in ((Harm.STOLEN,), (Harm.RETURNED,)):
        raise Refusal('Energy is kept from all card effects or none: say "can\'t be removed".')
    if energy != Cards(ENERGY, energy.whose, under=energy.under):
        raise Refusal("All of a card's Energy is protected, or none.")
    return tuple(Protect(hosts, each, source) for each in sorted(kept))


@rule(
    "statement_of",
    "([your] {_counters} [in your Lab]|{_counters} on {cards}) {_cant} be {harms}"
    " [by ({source}|{source:rivals})]",
)
def protect_counters(
    context: Context,
    harms: tuple[Harm, ...],
    cards: Noun | None = None,
    source: Source = Source.ANYONE,
) -> Steps:
    context.subject = cards or Noun(party=YOU, plural=True)
    return (Protect(subject(context), Harm.LOSE_COUNTERS, source),)


table(
    "harming", {"attack": Harm.ATTACKED, "Sabotage": Harm.SABOTAGED, "Unsabotage": Harm.UNSABOTAGED}
)
table(
    "harming",
    {"target": Harm.TARGETED, "discard/destroy": Harm.DISCARDED, "steal/move": Harm.STOLEN},
)
table(
    "harming",
    {"{_fire} on/against": Harm.CANNON, "Energize": Harm.ENERGIZED, "defend": Harm.DEFENDED},
)


@rule(
    "statement_of",
    "{player} {_cant} {harming} [or {second:harming}] {cards} [with {_cannon} <cannon>]",
    "{player} {_cant} (target {cards} for/with [a] attack|declare [a] attack on/against {cards})",
)
def cannot_harm(
    context: Context,
    player: Party,
    cards: Noun,
    harming: Harm = Harm.ATTACKED,
    second: Harm | None = None,
    cannon: bool = False,
) -> Steps:
    if cards.refers is None and not cards.party:
        raise Mismatch("Say whose cards.")
    context.subject = cards
    harms = (Harm.CANNON,) if cannon else (harming,) if second is None else (harming, second)
    steps = protect(context, harms, by_effects=harming == Harm.DISCARDED)
    is_mine = all(
        context.holder(each.cards) == Who.YOU for each in steps[:1] if isinstance(each, Protect)
    )
    if player.who == Who.OPPONENTS and is_mine and (player.usual or not player.one):
        attacks = (Harm.ATTACKED, Harm.CANNON)  # which only opponents make
        return tuple(
            each if each.harm in attacks else replace(each, source=Source.OPPONENTS)
            for each in steps
            if isinstance(each, Protect)
        )
    if player != Party(Who.EVERYONE) and not (
        player == YOU and is_mine and harming in (Harm.ENERGIZED, Harm.DEFENDED, Harm.UNSABOTAGED)
    ):
        raise Refusal("""Say it of the cards: "… can't be attacked".""")
    return steps


@rule(
    "statement_of",
    "{player} {_cant} remove [or move/steal/discard] (your (Energy [cards]|{_counters} <counters>)"
    "|(Energy [cards]|{_counters} <counters>) from {cards})",
)
def cannot_remove(
    context: Context, player: Party, cards: Noun | None = None, counters: bool = False
) -> Steps:
    context.subject = cards or Noun(party=YOU, plural=True)
    found = subject(context)
    if player.who != Who.OPPONENTS or context.holder(found) != Who.YOU:
        raise Refusal("""Say it of the cards: "… can't be removed".""")
    return (Protect(found, Harm.LOSE_COUNTERS if counters else Harm.LOSE_ENERGY, Source.OPPONENTS),)


@rule(
    "clause",
    "{cards:owned} {_effect} is ignored/negated/disabled/inactive",
    "negate/ignore/disable the {_effect} of {cards}",
)
def text_is_off(context: Context, cards: Noun) -> Steps:
    context.subject = cards
    return protect(context)


@rule("property", "(can/may only be|can/may be) Energized [only] with/by {&cards}")
def only_energy(context: Context, cards: Phrase) -> Steps:
    hosts = subject(context)
    return (OnlyEnergy(hosts, every(described(context, cards(), ()))),)


@rule(
    "statement_of",
    "only {&cards} can/may (be attached to|[be used to] Energize|be used as Energy on/for)"
    " {host:cards} [as Energy]",
    "you can/may (only Energize {host:cards}|Energize {host:cards} only) with/using {&cards}",
)
def only_these(context: Context, cards: Phrase, host: Noun) -> Steps:
    context.subject = host
    return only_energy(context, cards)


@rule(
    "timed",
    "{clause} [on|during] the [same] turn [that]"
    " ((it is/was/'s|they is) played|you play/played it/them|it/they enter {_lab})",
)
def while_new(_: Context, clause: Steps) -> Steps:
    new = Is(Stat.NEW, Op.AT_LEAST, 1)
    found = [each for each in clause if isinstance(each, Protect | Change)]
    if len(found) < len(clause):
        raise Mismatch("Only what holds of a card can be limited to its first turn.")
    return tuple(with_cards(e, replace(e.cards, tests=(*e.cards.tests, new))) for e in found)


@rule("clause", "{cards:reference} can/may no longer {harms:inability}")
def no_longer(context: Context, cards: Noun, harms: tuple[Harm, ...]) -> Steps:
    context.subject = cards
    return lasting(protect(context, harms), Until.FOREVER)
