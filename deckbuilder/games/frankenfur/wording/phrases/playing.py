"""Sentences about playing the card: when it may be, and at what price."""

from dataclasses import replace

from deckbuilder.engine.wording import Mismatch, Phrase, Phrases, Refusal
from deckbuilder.games.frankenfur.effects import (
    PARTS,
    Fact,
    Kind,
    Ref,
    Rule,
    Trigger,
    Until,
    Verb,
    Who,
    Zone,
)
from deckbuilder.games.frankenfur.script import (
    THIS,
    AllOf,
    Allow,
    Cards,
    Condition,
    Do,
    Free,
    If,
    Known,
    Lasting,
    May,
    Prevent,
    Require,
    When,
)
from deckbuilder.games.frankenfur.wording.abilities import begin, place
from deckbuilder.games.frankenfur.wording.context import (
    EXPERIMENTS,
    YOU,
    Context,
    Moment,
    Noun,
    Party,
    Steps,
)
from deckbuilder.games.frankenfur.wording.finishing import close, settled
from deckbuilder.games.frankenfur.wording.normal_form import holds, names_used, negated
from deckbuilder.games.frankenfur.wording.phrases.conditions import IN_DOOMSDAY, player_has
from deckbuilder.games.frankenfur.wording.subjects import Event, moment

PHRASES = Phrases()
alias, rule, table = PHRASES.alias, PHRASES.rule, PHRASES.table

alias(
    "_play_this",
    "[you may/can] [only] play [only] {_this} [from your hand] [without using a action] [only]",
    "{_this} (can|may) [only] be played [only]",
    "play only | only playable | playable only | can only be played",
)


def _to_play(context: Context, steps: Steps) -> None:
    if context.frame.moment or context.frame.limit:
        raise Refusal("What it takes to play this card needs a sentence of its own.")
    begin(context, (When(Trigger.TO_PLAY),), steps)
    close(context)


@rule(
    "core",
    "{_play_this} [{off_turn}] ({moment:trigger}|in response to {moment:response})",
    "(reaction|response|instant|interrupt|trap) : {moment:trigger} [:] {&effect}",
    "(reaction|response) : play {moment:trigger}",
    "(reaction|response|instant|interrupt|trap) , {moment:events} : {&effect}",
    "play {moment:trigger}",
    "{moment:trigger} [:] you may/can play {_this} from your hand (:|;|to) {&effect}",
)
def play_when(
    context: Context, moment: Moment, effect: Phrase | None = None, off_turn: bool = False
) -> None:
    if context.kind != Kind.EXPERIMENT or moment.condition or context.steps:
        raise Refusal("Only an Experiment is played in answer to something.")
    context.note(zone=Zone.HAND)
    whens = tuple(
        replace(each, by=Who.ACTIVE)
        if off_turn
        and each.trigger == Trigger.ATTACKED
        and each.cards
        and each.cards.whose == Who.YOU
        else each
        for each in moment.whens
    )
    begin(context, whens, effect() if effect else ())


@rule("off_turn", "(during|on) a opponent 's turn <only>", "out of turn")
def off_turn(context: Context, only: bool = False) -> bool:
    context.player = Who.OPPONENTS  # "when they attack"
    return only


@rule(
    "response",
    "(a|target|1) [opponent 's|opposing] attack [on/against/targeting {cards}]",
    "(a|target|1) [opponent 's|opposing] Experiment <plays> [played by a opponent|as it is played]",
)
def response(context: Context, cards: Noun | None = None, plays: bool = False) -> Moment:
    rival = Party(Who.OPPONENTS)
    if plays:
        return moment(context, Event(Trigger.PLAYS, rival), Noun(Cards(kinds=EXPERIMENTS)))
    return moment(context, Event(Trigger.ATTACKED, rival), cards)


@rule(
    "play_condition",
    "(if|while|when|unless <unless>) {condition}",
    "(during|before <unless>) Doomsday",
)
def play_condition(
    _: Context, condition: Condition = IN_DOOMSDAY, unless: bool = False
) -> Condition:
    return negated(condition) if unless else condition


@rule("play_conditions", "{play_condition} [and only {more:play_conditions}]")
def play_conditions(
    _: Context, play_condition: Condition, more: Condition | None = None
) -> Condition:
    return AllOf((play_condition, more)) if more else play_condition


@rule(
    "core",
    "{&verb:_play_this} {play_condition:play_conditions}",
    "(you {_cant} play {_this}|[{_this}] {_cant} be played) <never> {play_condition}",
    "{play_condition:prerequisite}",
)
def play_only(
    context: Context, play_condition: Condition, verb: Phrase | None = None, never: bool = False
) -> None:
    if (
        verb
        and verb.words[0].text in ("you", "this")
        and not any(each.text == "only" for each in verb.words)
    ):
        raise Refusal('Say "only", if it can be played at no other time.')
    _to_play(context, (Require(negated(play_condition) if never else play_condition),))


@rule("core", "(activate {_this} only|you can/may only activate {_this}) {play_conditions}")
def activate_only(context: Context, play_conditions: Condition) -> None:
    if context.kind != Kind.EXPERIMENT:
        raise Mismatch('Say "play this card" or "use this ability".')
    play_only(context, play_conditions)


@rule(
    "core",
    "(as a extra cost (to play|of playing) {_this}|[in order] to play {_this}|[extra] cost [to"
    " play] :)"
    " [you must] {&deeds}",
    "as a extra cost {&deeds}",
    "(you {_cant} play {_this}|{_this} {_cant} be played) unless you [first] {&deeds}",
    "(you can/may only play {_this}|{_this} can/may only be played|[you can/may] play {_this} only)"
    " if you [first] {&deeds}",
    "[you must] {&deeds} [in order] to play {_this}",
)
def play_price(context: Context, deeds: Phrase) -> None:
    context.verb_s = False
    _to_play(context, deeds())
    context.mentions = ()


@rule(
    "core",
    "[playing] {_this} do not (count as/toward/against|use [up]) (your|a) [1]"
    " [Body Part|Assistant|Experiment]"
    " ([play|action] [(for the|this|per) turn]|(play limit|limit (for the|this|per) turn))",
    "playing {_this} is (free|a free action)",
)
def play_free(context: Context) -> None:
    _to_play(context, (Free(),))


table("prerequisite", {"Doomsday only": IN_DOOMSDAY})


@rule("prerequisite", "you must have/control {&having} [in order] to play {_this}")
def prerequisite(context: Context, having: Phrase) -> Condition:
    return player_has(context, YOU, having)


@rule(
    "core",
    "{_this} do not (count toward/against|take [up]|occupy|use [up]) ("
    "(your|the) ([{number}] Assistant limit/maximum/cap|(limit|maximum [number]) (of|on)"
    " [{number}] Assistants)"
    "|[a|1 of your] Assistant/bench slot/space|[a] slot/space/room) [in your Lab|on your"
    " bench|you can/may have [in your Lab]]",
)
def takes_no_room(context: Context, number: int = 0) -> None:
    if context.kind != Kind.ASSISTANT or context.upgraded or context.frame.conditions:
        raise Refusal("Only an Assistant can do without a slot, and then always.")
    _to_play(context, (Free(room=True),))


@rule(
    "core",
    "(you may/can [also] play {_this}|{_this} may/can [also] be played) from your/the {_graveyard}"
    " [{_as_hand}] [(as|using) your {_usual_play}|. this/it [still] (count as|use) your"
    " {_usual_play}]"
    " [. if you do {&effect}]",
)
def play_from_graveyard(context: Context, effect: Phrase | None = None) -> None:
    """It is played at will, and uses up the action for its type."""
    frame = context.frame
    if frame.moment or frame.link or frame.limit or context.upgraded:
        raise Mismatch("This is something that the text does, not a way to play the card.")
    close(context)
    context.note(zone=Zone.GRAVEYARD, always=False)
    context.when, context.verb_s = When(Trigger.AT_WILL), False
    more = settled(context, effect()) if effect else ()
    if Ref.THIS in names_used(more):
        raise Refusal("This card has not arrived by then.")
    used = Lasting(Allow(Who.YOU, Rule(max(context.kind - PARTS + 1, 0)), -1), Until.THIS_TURN)
    allowed = AllOf((*frame.conditions, holds(Known(Fact.PLAY_LEFT))))
    begin(context, (context.when,), (If(allowed, (May((Do(Verb.PLAY, THIS),), (used, *more)),)),))
    close(context)


alias("_usual_play", "[1|normal] {_type} [play|action] [for the turn]")


@rule(
    "core",
    "[{duration}] (the next attack [made] against/on {cards} (is {_stopped}|fail)"
    "|{_stop} the next attack [made] against/on {cards}) [{duration}]",
)
def stop_next(context: Context, cards: Noun, duration: Until | None = None) -> None:
    if context.frame.moment:
        raise Mismatch("A sentence can have one trigger.")
    attack = moment(context, Event(Trigger.ATTACKED), cards)
    context.note(until=duration, moment=attack._replace(next=True))
    place(context, lambda: (Prevent(),))
