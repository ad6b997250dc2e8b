"""Conditions about what has happened: this turn, or earlier in the text."""

from dataclasses import replace

from deckbuilder.engine.wording import Mismatch, Phrase, Phrases, Refusal
from deckbuilder.games.frankenfur.effects import ANY, Fact, Naming, Op, Stat, Trigger, Who
from deckbuilder.games.frankenfur.script import (
    THIS,
    AllOf,
    AnyOf,
    Compare,
    Condition,
    Is,
    Known,
    Move,
    Player,
    PutCounters,
    Tally,
)
from deckbuilder.games.frankenfur.wording.context import PLAYS, Context, Noun, Party
from deckbuilder.games.frankenfur.wording.normal_form import holds, negated
from deckbuilder.games.frankenfur.wording.phrases.amounts import CARDS_PLAYED, Bound, cards_played
from deckbuilder.games.frankenfur.wording.phrases.references import by_role
from deckbuilder.games.frankenfur.wording.selection import (
    again,
    described,
    every,
    narrowed,
    with_role,
)

PHRASES = Phrases()
alias, rule, table = PHRASES.alias, PHRASES.rule, PHRASES.table

table(
    "past",
    {
        "(play|played) a/any Body Part": Fact.BODY_PARTS_PLAYED,
        "(play|played) a/any Assistant": Fact.ASSISTANTS_PLAYED,
        "(play|played) a/any Experiment": Fact.EXPERIMENTS_PLAYED,
        "make/made a/any attack": Fact.ATTACKS,
        "(Energize|Energized) [a card|anything]": Fact.TIMES_ENERGIZED,
        "(use|used|fire|fired) {_cannon}": Fact.CANNON_USES,
        "(attack|attacked) [a [opposing] Assistant]": Fact.ATTACKS,
        "successfully attack/attacked [a [opposing] Assistant]": Fact.SUCCESSFUL_ATTACKS,
        "discard/discarded a/any card [from your hand]": Fact.CARDS_DISCARDED,
        "discard/discarded a Body Part to draw": Fact.SCRAPS,
    },
)
alias("_did", "have [already]", "already")
alias("_did_not", "did/have not [yet]")


def _this_turn(context: Context, said: bool, player: Party) -> Player:
    if not said and context.trigger != Trigger.TURN_END:
        raise Mismatch('Say when, as in "this turn".')
    return context.players(player)


@rule(
    "test",
    "{player} [{_did}|{_did_not} <never>] {&past} [[exactly <exact>] {times} [or more]]"
    " [[yet] this turn <said>]",
)
def has_done(
    context: Context,
    player: Party,
    past: Phrase,
    times: int = 1,
    never: bool = False,
    said: bool = False,
    exact: bool = False,
) -> Condition:
    if not (said or never or any(each.text.endswith("ed") for each in past.words[:2])):
        raise Mismatch('Say when, as in "this turn".')
    found = Compare(
        Known(past(), _this_turn(context, said, player)), Op.EQUAL if exact else Op.AT_LEAST, times
    )
    return negated(found) if never else found


@rule("test", "{player} [{_did}|{_did_not} <never>] play/played {plays} [this turn <said>]")
def has_played(
    context: Context,
    player: Party,
    plays: tuple[tuple[Bound, int], ...],
    never: bool = False,
    said: bool = False,
) -> Condition:
    who = _this_turn(context, said, player)
    amounts = {kinds: Known(fact, who) for kinds, fact in zip(PLAYS, CARDS_PLAYED, strict=True)}
    if any(kinds not in (*amounts, ANY) for _, kinds in plays):
        raise Refusal("Only Body Parts, Assistants and Experiments are counted as they are played.")
    found = AllOf(
        tuple(
            Compare(amounts.get(kinds, cards_played(who)), bound.at_least, bound.amount)
            for bound, kinds in plays
        )
    )
    return negated(found) if never else found


@rule("plays", "{bound} {head} [(and|,) {plays}]")
def plays(
    _: Context, bound: Bound, head: Noun, plays: tuple[tuple[Bound, int], ...] = ()
) -> object:
    return ((bound, head.cards.kinds), *plays)


@rule("test", "{player} [{_did}] (drawn/drew <drew>|discarded) {bound} cards this turn")
def has_drawn(context: Context, player: Party, bound: Bound, drew: bool = False) -> Condition:
    fact = Fact.CARDS_DRAWN if drew else Fact.CARDS_DISCARDED
    return Compare(Known(fact, context.players(player)), bound.at_least, bound.amount)


@rule("test", "{cards:reference} (is/was played|entered {place:_lab}) this turn")
def is_new(context: Context, cards: Noun, place: None = None) -> Condition:
    return holds(Tally(described(context, cards, in_lab=True), Stat.NEW))


@rule(
    "test",
    "{player:holder} {role:did_to} ({bound} {noun}|none) [this way]",
    "{bound} {noun} is/was {role} [this way]",
    "{bound} {noun} is/was {role:own_role} this way",
)
def did_to(
    context: Context,
    role: str,
    player: Party | None = None,
    bound: Bound | None = None,
    noun: Noun | None = None,
) -> Condition:
    among = by_role(context, role)
    if among.cards == THIS:
        raise Mismatch("No such cards have been named.")
    if role == "sabotaged" and len(with_role(context, role)) > 1:
        raise Refusal("Only the cards of one step can be counted.")
    bound, cards = (
        bound or Bound(Op.AT_MOST, 0),
        described(context, narrowed(noun or Noun(), among)),
    )
    return Compare(Tally(cards), bound.at_least, bound.amount)


@rule("did_to", "{role}", "discard <discards>", "reveal")
def past_role(_: Context, role: str = "revealed", discards: bool = False) -> str:
    return "discarded" if discards else role


@rule("test", "{player:holder} had none")
def had_none(context: Context, player: Party) -> Condition:
    """None that the last step could have taken."""
    if (
        not isinstance(last := context.deed[-1] if context.deed else None, Move)
        or not context.shown
    ):
        raise Refusal("None of what?")
    return Compare(
        Tally(
            replace(
                every(last.cards), zones=(), whose=Who.EVERYONE, among=context.shown.cards.among
            )
        ),
        Op.AT_MOST,
        0,
    )


@rule("test", "you moved/put it on/to {cards}")
def moved_onto(context: Context, cards: Noun) -> Condition:
    last = context.deed[-1] if context.deed else None
    host = (
        last.cards
        if isinstance(last, PutCounters)
        else last.host
        if isinstance(last, Move)
        else None
    )
    if not host or not host.named:
        raise Refusal("Nothing has been moved.")
    found = next(each for each in context.mentions if each.cards == again(host))
    context.clause += 1
    context.mention(found)
    return holds(Tally(every(described(context, cards.but(among=host.named)))))


# Attacks

alias("_succeeds", "succeed/succeeded/hit", "is/was/'s successful", "is/was not defended/blocked")
alias(
    "_fails",
    "fail/failed",
    "is/was/'s (defended|blocked|unsuccessful|not successful)",
    "do/did not succeed",
)


@rule(
    "test",
    "({_attack}|it) ({_succeeds}|{_fails} <failed>)",
    "successful | you succeed | (it|that Assistant|the target) is/was"
    " (discarded|destroyed|defeated) [this way] | this/that discard/destroy it",
    "(it|that Assistant|the target) survive <failed>",
    "blocked/defended/unsuccessful <failed>",
    "(any/either|at least 1|no/neither/none <none>|(each [1]|all|both) <each>) [of those/these/the]"
    " attack ({_succeeds}|{_fails} <failed>)",
    "{player} (defend/block/defended <failed>|do/did not defend/block) [it|that Assistant]",
)
def attack_result(
    context: Context,
    failed: bool = False,
    each: bool = False,
    none: bool = False,
    player: Party | None = None,
) -> Condition:
    if not context.attacked:
        raise Mismatch("No attack has been made.")
    wanted, other = (Fact.MISSES, Fact.HITS) if failed else (Fact.HITS, Fact.MISSES)
    if none:
        return negated(holds(Known(wanted)))
    return (
        AllOf((holds(Known(wanted)), negated(holds(Known(other)))))
        if each
        else holds(Known(wanted))
    )


# Dice, coins and guesses


@rule("faces", "[a] {number} [(or|,) {faces}]", "[a] {number} through/to/: {last:number}")
def faces(
    context: Context, number: int, faces: tuple[int, ...] = (), last: int = 0
) -> tuple[int, ...]:
    return (*range(number, max(last, number) + 1), *faces)


@rule("parity", "even <even>|odd <odd>")
@rule("faces", "[a] {number} (or {way}|+)", "[a] (even <even>|odd <odd>) [number|roll|result]")
def faces_beyond(
    context: Context, number: int = 0, way: Op = Op.MORE, even: bool = False, odd: bool = False
) -> tuple[int, ...]:
    if even or odd:
        return tuple(range(1 + even, context.most + 1, 2))
    return tuple(range(number, context.most + 1) if way == Op.MORE else range(1, number + 1))


@rule("test", "(you roll/rolled|(the roll/result/die/total|it) (is/was/'s|show)) {faces}")
@rule("test", "{faces:parity}")
@rule("outcome", "on [a roll/result of] {faces}", "{faces} :")
def rolled(context: Context, faces: tuple[int, ...]) -> Condition:
    if context.sides <= 2:
        raise Mismatch('Say "Roll a die." first.')
    if not faces or min(faces) < 1 or max(faces) > context.most:
        raise Refusal(f"The roll is from 1 to {context.most}.")
    roll, low, high = Known(Fact.ROLL), min(faces), max(faces)
    if len(set(faces)) <= high - low:
        return AnyOf(tuple(Compare(roll, Op.EQUAL, each) for each in sorted(set(faces))))
    if high == context.most:
        return Compare(roll, Op.AT_LEAST, low)
    if low == 1 or low == high:
        return Compare(roll, Op.AT_MOST if low == 1 else Op.EQUAL, high)
    return AllOf((Compare(roll, Op.AT_LEAST, low), Compare(roll, Op.AT_MOST, high)))


alias("_lands", "is/was/'s", "land/landed [on]", "come/came up")


@rule(
    "test",
    "[(it|the coin/result/flip) {_lands}|you get/flip/flipped] (=heads|=tails <tails>)",
    "(both|all) <each> [coins|of them] [{_lands}] (=heads|=tails <tails>)",
    "you (win|lose <tails>) the flip/toss",
)
@rule("outcome", "[on] (=heads|=tails <tails>)")
def flipped(context: Context, tails: bool = False, each: bool = False) -> Condition:
    if context.sides != 2:
        raise Mismatch('Say "Flip a coin." first.')
    if context.coins != 1 and not each:
        raise Refusal('With several coins, say "for each heads" or "if both are heads".')
    return Compare(Known(Fact.ROLL), *((Op.AT_MOST, 0) if tails else (Op.AT_LEAST, context.coins)))


@rule(
    "test",
    "you (guess/guessed|is/was) (right/correctly/correct|wrong/incorrectly <wrong>)",
    "it match",
)
def guessed(context: Context, wrong: bool = False) -> Condition:
    if context.naming not in (Naming.COLOR, Naming.KIND) or not context.shown:
        raise Refusal("Name a Color or a type, and reveal a card, first.")
    stat = Stat.COLORS if context.naming == Naming.COLOR else Stat.KIND
    right = holds(
        Tally(replace(context.shown.cards, tests=(Is(stat, Op.SHARES, Known(Fact.NAMED)),)))
    )
    return negated(right) if wrong else right
