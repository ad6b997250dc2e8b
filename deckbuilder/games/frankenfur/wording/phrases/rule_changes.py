"""What holds of players: more that they may do, and what they cannot."""

from dataclasses import replace
from typing import Any

from deckbuilder.engine.wording import MAX_NUMBER, Mismatch, Phrase, Phrases, Refusal
from deckbuilder.games.frankenfur.effects import Act, Deed, Harm, Ref, Rule, Trigger, Until, Who
from deckbuilder.games.frankenfur.script import (
    Allow,
    Amount,
    Cards,
    Forbid,
    Lasting,
    Later,
    Player,
    Protect,
    Times,
    When,
)
from deckbuilder.games.frankenfur.wording.composing import lasting
from deckbuilder.games.frankenfur.wording.context import (
    EVERYONE,
    YOU,
    Context,
    Origin,
    Party,
    Steps,
)
from deckbuilder.games.frankenfur.wording.selection import LAB

PHRASES = Phrases()
alias, rule, table = PHRASES.alias, PHRASES.rule, PHRASES.table

Changes = tuple[tuple[Rule, Amount] | tuple[Rule, Amount, bool], ...]

table(
    "playable",
    {"[Body] Part": Act.BODY_PART, "Assistant": Act.ASSISTANT, "Experiment": Act.EXPERIMENT},
)
table(
    "repeatable",
    {
        "Energize": Rule.ENERGIZE,
        "{_fire}": Rule.CANNONS,
        "discard a Body Part to draw [3 [cards]]": Rule.SCRAPS,
    },
)
table("scrapping", {"Body Part to draw [3] [cards]": Rule.SCRAPS})
table("extra", {"a {_more} | another | a second": 1})


@rule("extra", "[up to] {count} {_more}", "a {_more} {count:numeral}", "{count:signed}")
@rule("gain", "{count:signed}", "{count:numeral} {_more}", "a {_more} {count:numeral}")
def extra(_: Context, count: Amount) -> Amount:
    return count


def _affected(context: Context, party: Party) -> Player:
    """In text that always holds, "your opponent" is every one."""
    if party.one and context.is_standing and party.usual and context.origin != Origin.CHOICE:
        return party.who
    return context.one(party) if party.one or party.only else context.players(party)


@rule("statement_of", "{player} [also] (may|can|get to) [also|then|now] {changes:permissions}")
@rule("statement_of", "[{player}] [also] {changes:rule_change}")
def allowed(context: Context, changes: Changes, player: Party = YOU) -> Steps:
    who = _affected(context, player)
    return tuple(Allow(who, *each) for each in changes)


@rule("permissions", "{permission} [and {permissions}]")
def permissions(_: Context, permission: Changes, permissions: Changes = ()) -> Changes:
    return permission + permissions


@rule("rule_change", "{changes:extra_action}")
@rule("permission", "{changes:extra_action} [{_each_turn} <always>]")
def each_turn(context: Context, changes: Changes, always: bool = False) -> Changes:
    if always:
        context.note(always=True)
    return changes


@rule(
    "extra_action",
    "play {extra} {playable} [cards] [from your hand] [and {more:extra} {second:playable}]",
)
def extra_play(
    _: Context, extra: Amount, playable: Act, more: Amount = 0, second: Act | None = None
) -> Changes:
    return ((Rule(playable), extra), *(() if second is None else ((Rule(second), more),)))


@rule("extra_action", "discard {extra} {repeatable:scrapping}")
@rule("extra_action", "{repeatable} (again|once more|{extra} time)")
def extra_time(_: Context, repeatable: Rule, extra: Amount = 1) -> Changes:
    return ((repeatable, extra),)


@rule(
    "extra_action",
    "(take|get|gain|have) {extra} ({playable} play/action|Energize <energize> [action])",
    "get {extra} {playable}",
)
def extra_action(
    _: Context, extra: Amount, playable: Act = Act.ENERGIZE, energize: bool = False
) -> Changes:
    return ((Rule(playable), extra),)


@rule(
    "permission",
    "play [up to] {times:numeral} {playable} [cards] ({_each_turn} <always>|this turn)"
    " [{_instead_of} [just|only|the usual/normal] 1]",
    "play {times:numeral} {playable} in all",
    "{repeatable} [up to] {times} [{_each_turn} <always>] [{_instead_of} [just|only] once/1]",
)
def in_all(
    context: Context,
    times: Amount,
    playable: Act | None = None,
    repeatable: Rule = Rule.ENERGIZE,
    always: bool = False,
) -> Changes:
    if times == 1:
        raise Mismatch("That is allowed anyway.")
    if not isinstance(times, int):
        raise Refusal('Say how many more, as in "1 additional time for each…".')
    changed = repeatable if playable is None else Rule(playable)
    return each_turn(context, ((changed, times - 1, times <= MAX_NUMBER),), always)


@rule("extra_action", "{extra:signed} ({playable} [play/action]|Energize <energize> [action])")
def terse_extra(context: Context, **said: Any) -> Changes:
    if said["extra"] < 1:
        raise Mismatch("The number must be 1 or more.")
    return extra_action(context, **said)


@rule(
    "permission",
    "play any number of {playable} [{_each_turn} <always>]",
    "{repeatable} any number of times [{_each_turn} <always>]",
)
def without_limit(context: Context, **said: Any) -> Changes:
    return in_all(context, MAX_NUMBER + 1, **said)


@rule("permission", "play ({&playable}|=cards) from your/the/their {_graveyard} [{_as_hand}]")
def from_graveyard(_: Context, playable: Phrase | None = None) -> Changes:
    acts = [playable()] if playable else range(3)
    return tuple((Rule(Rule.BODY_PARTS_FROM_GRAVEYARD + each), 1) for each in acts)


alias("_top_card", "the top card of your Deck")
table(
    "permission",
    {
        "Energize (with|using) =cards from/in your {_graveyard} [{_as_hand}]"
        " | use =cards from/in your {_graveyard} (as Energy|to Energize)": (
            (Rule.ENERGY_FROM_GRAVEYARD, 1),
        ),
        "play or Energize with {_top_card} [{_as_hand}]": ((Rule.USE_TOP_CARD, 1),),
    },
)


@rule(
    "permission",
    "play ({_top_card}|that card <that>) or"
    " (convert it into Energy|Energize with it|use it as Energy) [{_as_hand}]",
)
def use_top_card(context: Context, that: bool = False) -> Changes:
    if that and Allow(Who.YOU, Rule.OPEN_DECK) not in context.steps:
        raise Mismatch("It is unclear which card this is.")
    return ((Rule.USE_TOP_CARD, 1),)


@rule(
    "permission",
    "(have|keep|control) ({extra}|{extra:numeral} less <less>) Assistant [in your/their Lab]"
    " [than normal/usual|at a time]",
)
@rule("rule_change", "(have room for|have) {extra} Assistant [slot]")
@rule("rule_change", "have {extra:numeral} less <less> Assistant slot")
def bench(_: Context, extra: Amount, less: bool = False) -> Changes:
    return ((Rule.BENCH, Times(extra, -1) if less else extra),)


@rule("statement_of", "{player:whose} Lab (can/may hold|have room for) {extra} Assistant")
@rule("statement_of", "[{player:whose}] (Assistant limit|max/maximum Assistants) {extra:signed}")
@rule(
    "statement_of",
    "{player:whose} (Assistant limit|maximum number of Assistants) (is increased|increase) by"
    " {extra:numeral}",
)
def bench_of(context: Context, extra: Amount, player: Party = YOU) -> Steps:
    return allowed(context, ((Rule.BENCH, extra),), player)


alias(
    "_draw_phase",
    "during/in/on (your|their|each|the|each of your/their) Draw [Phase|Step]",
    "each/per Draw Phase/Step",
)
alias("_scrap", "discard [a] Body Part [from your/their hand] [in order] to draw [3] [cards]")


@rule(
    "rule_change",
    "draw ({extra}|{extra:count} less <less>) [cards]"
    " ({_draw_phase}|{_each_turn}|at the start of [each of] your turn|when you/they {_scrap}"
    " <scrap>)",
    "draw {total:number} cards [{_instead_of} {usual:number}]"
    " ({_draw_phase}|at the start of your turn|when you/they {_scrap} <scrap>)"
    " [{_instead_of} {usual:number}]",
)
def draws_more(
    context: Context,
    extra: Amount = 0,
    less: bool = False,
    scrap: bool = False,
    total: int = 0,
    usual: int = 0,
) -> Changes:
    if total and usual != (3 if scrap else 1):
        raise Refusal('Say "extra" or "instead of".')
    context.note(always=context.frame.until is None)
    return (
        (Rule.SCRAP_DRAW if scrap else Rule.DRAW, total - usual or Times(extra, -1 if less else 1)),
    )


@rule(
    "statement_of", "{_draw_phase} [you] draw {total:number} [cards] {_instead_of} {usual:number}"
)
@rule(
    "statement_of",
    "when you {_scrap} <scrap> [you] draw {total:number} [cards] {_instead_of} {usual:number}",
)
def draws_in_all(context: Context, **said: Any) -> Steps:
    return allowed(context, draws_more(context, **said))


@rule("statement_of", "{_draw_phase} [you] draw {extra} cards")
def draw_phase(context: Context, extra: Amount) -> Steps:
    return allowed(context, draws_more(context, extra))


alias("_open", "revealed", "face up", "visible")
table(
    "rule_change",
    {
        "[must] (play with|keep) your/their hand {_open}": ((Rule.OPEN_HAND, 1),),
        "[must] (play with|keep) the top card of your/their Deck {_open}": ((Rule.OPEN_DECK, 1),),
        "(do not|{_cant}) lose [the game] (when|if|from)"
        " (your/their Deck (is|become) empty|your Deck run out)"
        " | (do not|{_cant}) deck out": ((Rule.NO_DECK_OUT, 1),),
    },
)


@rule(
    "rule_change",
    "must discard {count} cards [from your/their hand] [in order] to {_fire}"
    " [on your Assistants <yours>]",
)
def toll(_: Context, count: Amount, yours: bool = False) -> Changes:
    if yours:
        raise Refusal("The Cannon's price cannot depend on its target.")
    return ((Rule.CANNON_TOLL, count),)


@rule(
    "permission",
    "(remove|spend|use|sacrifice) {_counters} [from your cards/Lab] to (defend|pay Defense Costs)"
    " [at {count} {_vp} (each|per Counter)]",
)
def counters_defend(_: Context, count: Amount = 1) -> Changes:
    return ((Rule.COUNTERS_DEFEND, count),)


@rule(
    "statement_of",
    "[{player:whose}] Cannon [attacks|shots] (cost|require|need) {count} ({_more}|less <less>)"
    " [{_vp}] [to use/fire]",
    "[{player:whose}] Cannon [attacks|shots] [get|have|gain|deal] {gain} [{_vp}|power|damage]",
    "{player} (need|spend|pay|must spend/pay) {count} ({_more}|less <less>) {_vp}"
    " (to {_fire}|when using {_cannon}|to attack with {_cannon})",
    "add {gain:number} [{_vp}] to your Cannon [attacks|total|shots]",
    "{gain:signed} [{_vp}] to [your] Cannon [attacks]",
    "reduce the (cost of|{_vp} needed/required (to use/fire|for)) {_cannon} by <less> {count}",
    "(the Cannon|using the Cannon) cost {player} {count} ({_more}|less <less>) [{_vp}]",
)
def cannon_cost(
    context: Context, player: Party = YOU, count: Amount = 0, less: bool = False, gain: int = 0
) -> Steps:
    return allowed(context, ((Rule.CANNON_COST, -gain or Times(count, -1 if less else 1)),), player)


table(
    "unstoppable",
    {
        "attacks {_cant} be defended/blocked [against]": Rule.SURE_ATTACKS,
        "Cannon [attacks|shots] {_cant} be defended/blocked [against]": Rule.SURE_CANNON,
        "Experiments {_cant} be negated/cancelled/canceled/countered": Rule.SURE_EXPERIMENTS,
        "hand is {_open}": Rule.OPEN_HAND,
    },
)


@rule(
    "timed",
    "(your|the) next [Cannon <cannon>] attack [you make] this turn {_cant} be defended/blocked",
)
def next_attack(_: Context, cannon: bool = False) -> Steps:
    sure = Lasting(Protect(Cards(among=Ref.SUBJECT), Harm.DEFENDED), Until.THIS_ATTACK)
    return (
        Later(
            When(Trigger.CANNON if cannon else Trigger.ATTACKED, Who.YOU), (sure,), Until.THIS_TURN
        ),
    )


@rule(
    "stronger",
    "(it|the attack) (cost|require|need) {count} less [{_vp}]",
    "(it|the attack) (get|gain|have) {count:signed} [{_vp}]",
    "add {count} [{_vp}] to"
    " (it|the/that attack|(the|your) [total|combined] [{_vp}] [you spend|spent])",
    "(reduce its cost|increase the total) by {count}",
)
def stronger(_: Context, count: Amount) -> Amount:
    return count


@rule(
    "timed",
    "the next time you {_fire} this turn {count:stronger}",
    "your next Cannon [attack|shot] this turn"
    " ((cost|require|need) {count} less|(get|gain|have) {count:signed}) [{_vp}]",
)
def next_shot(_: Context, count: Amount) -> Steps:
    """It is cheaper until it has been fired."""
    if not isinstance(count, int):
        raise Refusal("Say how many VP.")
    cheaper, back = (
        Lasting(Allow(Who.YOU, Rule.CANNON_COST, each), Until.THIS_TURN) for each in (-count, count)
    )
    return cheaper, Later(When(Trigger.CANNON, Who.YOU), (back,), Until.THIS_TURN)


@rule("statement_of", "when you {_fire} {count:stronger}")
@rule("timed", "when you {_fire} this <now> turn {count:stronger}")
def every_shot(context: Context, count: Amount, now: bool = False) -> Steps:
    steps = cannon_cost(context, count=count, less=True)
    return lasting(steps, Until.THIS_TURN) if now else steps


@rule("statement_of", "{player:whose} {unstoppable}")
def sure(context: Context, player: Party, unstoppable: Rule) -> Steps:
    return allowed(context, ((unstoppable, 1),), player)


table(
    "deed",
    {
        "play [a|any] [more|other|further] cards": (
            Deed.BODY_PART,
            Deed.ASSISTANT,
            Deed.EXPERIMENT,
        ),
        "Energize [cards]": (Deed.ENERGIZE,),
        "{_scrap}": (Deed.SCRAP,),
        "{_fire}": (Deed.CANNON,),
        "attack [Assistants] | declare/make [a|any] attack": (Deed.ATTACK,),
        "defend [their/your Assistants|Assistants]": (Deed.DEFEND,),
        "search [their/your/the/a Deck|Decks]": (Deed.SEARCH,),
        "draw ([any] extra cards|[cards] outside [of] their/your/the Draw Phase|cards from [card]"
        " effects)": (Deed.DRAW,),
        "Sabotage [Assistants]": (Deed.SABOTAGE,),
        "Unsabotage [their/your Assistants|Assistants]": (Deed.UNSABOTAGE,),
        "(take|return|retrieve) cards from their/your/the/a {_graveyard}"
        " | add/return cards from their/your/the {_graveyard} to their/your hand": (
            Deed.TAKE_FROM_GRAVEYARD,
        ),
    },
)


@rule("deed", "play [a|any] [more|other] {playable} [cards] [or [a] {second:playable}]")
def playing(_: Context, playable: Act, second: Act | None = None) -> tuple[Deed, ...]:
    return tuple(Deed(each) for each in (playable, second) if each is not None)


@rule(
    "statement_of",
    "{player} {_cant} {any_deed}",
    "(no/neither player|no 1|nobody) can/may {any_deed}",
)
def forbid(context: Context, any_deed: tuple[Deed, ...], player: Party = EVERYONE) -> Steps:
    who = _affected(context, player)
    return tuple(Forbid(who, each) for each in any_deed)


@rule("any_deed", "{deed} [(or|nor) {more:any_deed}]", "{deed} , {more:more_deeds}")
@rule("more_deeds", "{deed} ((or|nor) {more:any_deed}|, {more:more_deeds})")
def any_deed(_: Context, deed: tuple[Deed, ...], more: tuple[Deed, ...] = ()) -> tuple[Deed, ...]:
    return deed + more


@rule("statement_of", "{player} {_cant} (gain|get|receive) {_counters}")
def no_counters(context: Context, player: Party) -> Steps:
    return (Protect(Cards(LAB, _affected(context, player)), Harm.GAIN_COUNTERS),)


@rule("statement_of", "{playable} {_cant} be played", "the Cannon {_cant} be used/fired")
def nobody_may(_: Context, playable: Act = Act.CANNON) -> Steps:
    return (Forbid(Who.EVERYONE, Deed(playable)),)


table(
    "phase",
    {
        "Cannon [Phase]": Forbid(Who.YOU, Deed.CANNON),
        "Draw [Phase|Step]": Allow(Who.YOU, Rule.DRAW, -1),
    },
)


@rule("action", "skip [your|their|the] [next <next>] {phase}")
def skip(context: Context, phase: Allow | Forbid, next: bool = False) -> Steps:
    effect = replace(phase, who=context.actor)
    if next and isinstance(phase, Forbid) and context.actor == Who.YOU:
        raise Refusal('Say "this turn" or "during your next turn".')
    return (Lasting(effect, Until.DURING_THEIR_NEXT_TURN) if next else effect,)
