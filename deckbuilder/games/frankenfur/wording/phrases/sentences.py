"""Sentences: what stands before and after an effect, and the sentences about playing a card."""

from dataclasses import replace

from deckbuilder.engine.wording import NUMBER, Mismatch, Phrase, Phrases, Refusal
from deckbuilder.games.frankenfur.effects import (
    PARTS,
    Act,
    Fact,
    Kind,
    Ref,
    Rule,
    Stat,
    To,
    Trigger,
    Until,
    Verb,
    Who,
)
from deckbuilder.games.frankenfur.script import (
    THIS,
    Allow,
    Amount,
    Cards,
    Condition,
    Do,
    Known,
    Lasting,
    May,
    Move,
    Prevent,
    PutCounters,
    Step,
    Tally,
    Times,
)
from deckbuilder.games.frankenfur.wording.abilities import place
from deckbuilder.games.frankenfur.wording.context import (
    WOULD,
    YOU,
    Context,
    Frame,
    Link,
    Moment,
    Noun,
    Party,
    Steps,
)
from deckbuilder.games.frankenfur.wording.normal_form import holds, negated, rewritten
from deckbuilder.games.frankenfur.wording.phrases.conditions import IN_DOOMSDAY
from deckbuilder.games.frankenfur.wording.phrases.counters import Counters
from deckbuilder.games.frankenfur.wording.phrases.playing import play_when
from deckbuilder.games.frankenfur.wording.phrases.triggers import entering, instead_of_drawing
from deckbuilder.games.frankenfur.wording.selection import ENERGY, referent

PHRASES = Phrases()
rule, table = PHRASES.rule, PHRASES.table


@rule("sentence", "[•] [(Upgrade/upgraded [:]|⟦ Upgrade ⟧ [:]) <upgrade>] {&statements} (.|^)")
def sentence(context: Context, statements: Phrase, upgrade: bool = False) -> None:
    if upgrade and context.kind != Kind.ASSISTANT:
        raise Refusal("Only an Assistant has an Upgrade.")
    at = statements.start
    words = statements.reader.words
    new_line = "\n" in words[at].gap and not upgrade
    context.upgraded = upgrade or (context.upgraded and not new_line)
    context.sentence, context.clause = context.sentence + 1, 0
    context.frame = Frame(upgrade=upgrade, new_line=new_line)
    context.note(
        also=any(
            each.text in ("also", "additional", "additionally", "extra", "another")
            for each in statements.words
        )
    )
    earlier = context.heads
    statements()
    is_new = context.heads is not earlier and any(
        each.when.trigger == Trigger.STANDING for each in context.heads
    )
    if is_new and not upgrade and _follows_a_state(statements):
        raise Refusal("Begin a new line or repeat the label, so that it is clear what it governs.")


def _follows_a_state(statements: Phrase) -> bool:
    """Whether a sentence with no label is on the line of one such as "Full:"."""
    words = statements.reader.words
    if any(each.stem == ":" for each in statements.words):
        return False
    for at in range(statements.start, 0, -1):
        if "\n" in words[at].gap or words[at].stem == "upgrade":
            break
        if words[at].stem == ":" and words[at - 1].stem in ("energized", "doomsday"):
            return True
    return False


@rule(
    "statements",
    "{statement}",
    "{statement} (;|,|:|and|but) {&rest:follow_up}",
    "{statement} ; <loose> {&rest:statements}",
)
def statements(
    context: Context, statement: None, rest: Phrase | None = None, loose: bool = False
) -> None:
    if rest:
        is_open = bool(context.frame.conditions or context.frame.link)
        first = rest.words[0]
        is_outcome = first.stem == NUMBER or first.text in (
            "if",
            "on",
            "otherwise",
            "heads",
            "tails",
        )
        # "You may discard a card; draw a card."
        buys = loose and context.steps and isinstance(context.steps[-1], May) and not is_outcome
        context.frame = Frame(link=Link.DID if buys else None)
        if loose and is_open and not is_outcome and not buys:
            raise Refusal(
                'Say "and" or begin a new sentence, so that it is clear what the "if" governs.'
            )
        rest()


@rule("follow_up", "[and|but] {link} {statements}", "{link:result} {statements}")
def follow_up(_: Context, link: None, statements: None) -> None:
    pass


@rule("statement", "{statement:revision}", "{opening} [:] {statement}", "{statement:core}")
def opened(_: Context, statement: None, opening: None = None) -> None:
    pass


@rule(
    "opening",
    "{moment:trigger}",
    "{moment:label} :",
    "{moment:label} , {!qualifier} :",
    "⟦ ({moment:label}|{moment:trigger}) ⟧",
    "{moment:if_trigger} <iffy>",
)
@rule("closing", "{moment:trigger}")
def triggered(context: Context, moment: Moment, iffy: bool = False) -> None:
    if context.frame.moment:
        raise Mismatch("A sentence can have one trigger.")
    if (
        iffy
        and (context.heads or context.kind == Kind.EXPERIMENT)
        and not context.frame.upgrade
        and not context.frame.new_line
    ):
        subject = moment.whens[0].cards
        if (
            moment.whens[0].trigger not in WOULD
            and not (subject and subject.among == Ref.THIS)
            and not context.frame.limit
            and context.trigger_before not in (Trigger.STANDING, Trigger.POINTS)
        ):
            raise Mismatch('Say "when" for an event.')
    context.note(moment=moment)


@rule("opening", "({!if_word}|unless <unless>) {condition} [then]", "{condition:result_label}")
@rule(
    "closing", "{!if_word} {condition} {moment:trigger}", "{moment:trigger} {!if_word} {condition}"
)
def provided(
    context: Context,
    condition: Condition,
    unless: bool = False,
    moment: Moment | None = None,
) -> None:
    context.note(
        conditions=(*context.frame.conditions, negated(condition) if unless else condition)
    )
    if moment:
        triggered(context, moment)


@rule("result_label", "{outcome}")
def result_label(_: Context, outcome: Condition) -> Condition:
    return outcome


rule("result", "{condition:outcome} [:]")(provided)


@rule(
    "opening",
    "(during|in|once|before <before>) Doomsday [have started|start]",
    "while Fully Energized <full>",
    "(while|if) Energized <energized>",
    "if Fully Energized <full>",
    "Fully Energized <full> , {!limit_on}",
    "Doomsday only",
)
@rule("closing", "[only] (during|before <before>) Doomsday", "(while|if) Fully Energized <full>")
def while_so(
    context: Context, before: bool = False, full: bool = False, energized: bool = False
) -> None:
    if full and context.kind >= PARTS:
        raise Refusal("Only a Body Part is ever fully Energized.")
    condition = (
        holds(Tally(THIS, Stat.FULL))
        if full
        else holds(Tally(Cards(ENERGY, under=THIS)))
        if energized
        else IN_DOOMSDAY
    )
    context.note(always=True)
    provided(context, negated(condition) if before else condition)


@rule(
    "link",
    "(if|when) {player:holder} (do/did [so]|pay|use/used {_this_ability}|can <can>) [then]",
    "if {player:holder} (do/did/can/could/will not [or do/can/will not]"
    "|refuse/decline|choose not to) <failed> [do so] [then]",
    "if so",
)
def if_you_do(
    context: Context, player: Party | None = None, failed: bool = False, can: bool = False
) -> None:
    if can:
        return context.note(if_able=True)
    if player is None:
        return context.note(link=Link.SO)
    return context.note(
        link=Link.DID_NOT if failed else Link.DID,
        doer=Who.YOU if player == YOU else Who.THAT_PLAYER,
    )


@rule("link", "otherwise", "if not", "else", "on (anything else|any other roll/result/number)")
def if_not(context: Context) -> None:
    context.note(link=Link.OTHERWISE)
    # "It" is again the card that the "if" asked about.
    if len(context.mentions) > 1 and context.mentions[-1].cards == THIS:
        *earlier, other, this = context.mentions
        if other.cards == context.tested and other.sentence == this.sentence:
            context.mentions = (*earlier, this, other)


@rule(
    "opening",
    "(passive|ongoing|static|constant|continuous|always|aura|drawback) :",
    "⟦ passive/ongoing ⟧",
    "(while|as long as) {_this} is in/on {_lab}",
)
def always(context: Context) -> None:
    context.note(always=not context.frame.moment, new_line=True)


@rule("opening", "go ahead and", "starting with you")
def filler(_: Context) -> None:
    pass


@rule("opening", "{link}")
def linked(_: Context, link: None) -> None:
    pass


@rule(
    "opening",
    "[and] then",
    "after that",
    "afterward/finally/next",
    "in addition",
    "also/additionally",
)
def then(context: Context) -> None:
    context.note(link=context.frame.link or Link.THEN)


@rule(
    "opening",
    "either way",
    "regardless [of the result/outcome]",
    "in either/any case",
    "whether or not (you do|({_attack}|it) ({_succeeds}|{_fails}))",
)
def either_way(context: Context) -> None:
    context.note(link=Link.EITHER_WAY)


@rule("opening", "{duration} {moment:trigger}", "{moment:trigger} ~ {duration}")
@rule("closing", "{moment:trigger} {duration}")
def for_a_time(context: Context, duration: Until, moment: Moment) -> None:
    context.note(until=duration)
    triggered(context, moment)


@rule(
    "limit_on",
    "[up to|only] ({times}|{times:numeral} (x|/)) [/]"
    " (turn|(per|each|a|on/during/in [each of] your) turn|per/each/a round|during/in [each of] your"
    " Action Phase|(per|each|a) game <per_game>)",
)
def limit_on(context: Context, times: Amount, per_game: bool = False) -> None:
    if not isinstance(times, int) or times < 1:
        raise Refusal("Say how many times.")
    context.note(limit=times, per_game=per_game)


@rule("qualifier", "{!opening}")
@rule("opening", "{!limit_on}", "⟦ {!limit_on} ⟧")
@rule("closing", "[limit] {!limit_on}")
def limited(_: Context) -> None:
    pass


@rule(
    "opening",
    "(during|on|in) your (Action Phase|turn)",
    "[your] Action Phase :",
    "action/activate (:|,)",
    "as a [free] action",
    "at any time during your turn",
    "as often as you like <unlimited>",
)
def at_will(context: Context, unlimited: bool = False) -> None:
    context.note(at_will=True, unlimited=unlimited)


table("replaced", {"Energizing": Rule.ENERGIZE, "using {_cannon}": Rule.CANNONS})


@rule("replaced", "playing a {playable}")
def replaced_play(_: Context, playable: Act) -> Rule:
    return Rule(playable)


@rule(
    "core",
    "instead of {replaced} [this turn|for the turn] you may {&deeds}",
    "you may {&deeds} instead of {replaced} [this turn|for the turn]",
)
def instead_of_action(context: Context, replaced: Rule, deeds: Phrase) -> None:
    """It can be used while that action is unused, and uses it up."""
    context.note(
        limit=1, conditions=(*context.frame.conditions, negated(holds(Known(Fact(replaced)))))
    )
    context.verb_s = False
    place(
        context, lambda: (May(deeds(), (Lasting(Allow(Who.YOU, replaced, -1), Until.THIS_TURN),)),)
    )


@rule("core", "you may skip your (Draw [Phase]|normal draw) to {&effect}")
def skip_to(context: Context, effect: Phrase) -> None:
    triggered(context, instead_of_drawing(context))
    place(context, lambda: (May(effect()),))


@rule("core", "[may] {&price:deeds} : {&effect}")
def priced(context: Context, price: Phrase, effect: Phrase) -> None:
    context.note(at_will=not context.frame.moment)

    def paid() -> Steps:
        context.verb_s = False
        steps = price()
        return (May(steps, effect(), optional=bool(context.frame.moment)),)

    place(context, paid)


@rule("core", "{&price:deeds} ; {&effect}")
def price_at_will(context: Context, price: Phrase, effect: Phrase) -> None:
    """ "Once per turn: Discard a card; draw 2 cards" cannot be used with no card to discard."""
    frame = context.frame
    if frame.moment or not (frame.at_will or frame.limit) or context.kind == Kind.EXPERIMENT:
        raise Mismatch("Only an ability that is used at will has such a price.")
    if price.words[0].stem not in ("discard", "sacrifice", "remove", "send"):
        raise Mismatch("This is not a price.")
    priced(context, price, effect)


@rule("bracketed", "{&block}")
@rule("action", "do (this|the following) : {&block}")
def block(context: Context, block: Phrase) -> Steps:
    """Sentences in square brackets, as one effect."""
    saved = context.steps, context.frame, context.inner, context.actor
    context.steps, context.inner, context.actor = (), True, Who.YOU
    block()
    steps = context.steps
    context.steps, context.frame, context.inner, context.actor = saved
    context.deed, context.doer = steps, context.actor
    return steps


@rule("block", "⟦ {inner_sentences} ⟧")
@rule("inner_sentences", "{&first:statements} [. [{&inner_sentences}]]")
def inner_sentences(
    context: Context, first: Phrase | None = None, inner_sentences: Phrase | None = None
) -> None:
    if first:
        context.frame = Frame()
        context.sentence += 1
        first()
    if first and inner_sentences:
        inner_sentences()


@rule("core", "[you may] {&price:deeds} to {_stop} {moment:response}")
def answer(context: Context, price: Phrase, moment: Moment) -> None:
    triggered(context, moment)
    context.verb_s = False
    place(context, lambda: (May(price(), (Prevent(),)),))


@rule("core", "{_stop} {moment:response}")
def stop(context: Context, moment: Moment) -> None:
    if context.frame.moment or context.frame.conditions or context.frame.link:
        raise Mismatch("Say what is stopped.")
    play_when(context, moment)
    context.steps = (Prevent(),)


def _put_sabotaged(node: object, name: int) -> object:
    if isinstance(node, Move) and node.to == To.LAB:
        is_meant = name == (node.cards.named or node.cards.among)
        return replace(node, sabotaged=True) if is_meant else node
    return node


@rule("core", "{cards} enter [{_lab}] (Sabotaged|with {counters} [on it/them] [{per}])")
def enters_so(
    context: Context, cards: Noun, counters: Counters | None = None, per: Amount = 1
) -> None:
    if (
        cards.refers and (found := referent(context, cards)).cards != THIS
    ):  # a card that was just put there
        arrived = rewritten(context.steps, lambda node: _put_sabotaged(node, found.cards.among))
        if not counters and arrived != context.steps:
            context.steps = arrived
            return None
        step: Step = (
            PutCounters(found.cards, Times(counters.amount, per))
            if counters
            else Do(Verb.SABOTAGE, found.cards)
        )
        return place(context, lambda: (step,))
    triggered(context, entering(context, cards))
    entered = context.mentions[-1].cards
    step = (
        PutCounters(entered, Times(counters.amount, per))
        if counters
        else Do(Verb.SABOTAGE, entered)
    )
    return place(context, lambda: (step,))


# After the sentences above, which say more exactly what "play this card" means.
@rule("core", "{&effect}")
def core(context: Context, effect: Phrase) -> None:
    place(context, effect)


# Last, because "when" may belong to the effect: "worth +1 VP when spent on the Cannon".
@rule("core", "[{duration}] {&effect} {&closing}")
def closed(
    context: Context, effect: Phrase, closing: Phrase, duration: Until | None = None
) -> None:
    if duration is not None:
        if closing.words[0].stem != "when":
            raise Mismatch("The duration belongs to the effect.")
        context.note(until=duration)
    if any(each.text == "it" for each in closing.words[:2]) and not any(
        each.text == "this" for each in effect.words
    ):
        raise Refusal('"It" is unclear here: put the trigger first.')
    closing()
    place(context, effect)
