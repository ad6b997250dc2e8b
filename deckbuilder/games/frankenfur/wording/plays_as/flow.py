"""Steps as sentences, in which it is plain how far each "if", "may" and loop reaches.

Each reaches to the end of its sentence. What does not fit in one sentence goes in square brackets,
and "Either way" returns from a branch to the steps that are always done.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby

from deckbuilder.games.frankenfur.effects import Fact, Pick, Trigger, Until, Verb, Who
from deckbuilder.games.frankenfur.script import (
    Cards,
    Change,
    ChoosePlayer,
    DelayDoomsday,
    Do,
    Draw,
    ForEachCard,
    ForEachPlayer,
    Free,
    If,
    Known,
    Lasting,
    Later,
    May,
    Move,
    Name,
    Options,
    Player,
    Protect,
    PutCounters,
    Remind,
    RemoveCounters,
    Repeat,
    Require,
    Roll,
    Standing,
    Step,
    When,
)
from deckbuilder.games.frankenfur.wording.plays_as import events
from deckbuilder.games.frankenfur.wording.plays_as.actions import (
    Action,
    MoveCounters,
    actor,
    qualifier,
    verb_phrases,
)
from deckbuilder.games.frankenfur.wording.plays_as.amounts import scaled, things
from deckbuilder.games.frankenfur.wording.plays_as.conditions import statement
from deckbuilder.games.frankenfur.wording.plays_as.context import JUST_CHOSEN, Context
from deckbuilder.games.frankenfur.wording.plays_as.english import (
    counted,
    sentence,
    singular_verb,
    words,
)
from deckbuilder.games.frankenfur.wording.plays_as.names import ATTACKS, trigger_labels, walk
from deckbuilder.games.frankenfur.wording.plays_as.nouns import player
from deckbuilder.games.frankenfur.wording.plays_as.standing import (
    DURATIONS,
    lasting,
    leads,
    standing,
)
from deckbuilder.phrases import listed

Part = Step | MoveCounters
Steering = If | May | Options | ForEachPlayer | ForEachCard | Repeat | Later
_NUMBERS = {"1": "one", "2": "two", "3": "three", "4": "four"}


def sentences(steps: Sequence[Step], context: Context, last: bool = True) -> list[str]:
    """The steps in order, without capitals or full stops. They are `last` if nothing follows."""
    said: list[str] = []
    parts = _parts(steps, context)
    for at, part in enumerate(parts):
        link = _link(parts[at - 1], part) if at else ""
        if not isinstance(part, Steering):
            said.append(words(link, _clause([part], context)))
        elif at and isinstance(parts[at - 1], If) and isinstance(part, If) and part.otherwise:
            # Without brackets, "otherwise" could answer either "if".
            said.append(f"either way: {block([part], context)}")
        else:
            first, *rest = _steered(part, context, last and at == len(parts) - 1)
            said += [words(link, first), *rest]
    return said


def _link(previous: Part, part: Part) -> str:
    if isinstance(previous, If | May):
        return "either way,"
    only_names = isinstance(previous, ChoosePlayer | Name | Roll) or (
        isinstance(previous, Do) and previous.verb == Verb.CHOOSE
    )
    if isinstance(previous, Later):
        return "" if isinstance(part, Later) else "right away,"
    if isinstance(previous, ForEachCard | ForEachPlayer | Options):
        return "then"
    return "" if only_names or isinstance(part, If | Lasting | Later) else "then"


def paragraph(said: Sequence[str]) -> str:
    return " ".join(sentence(text) for text in said)


def block(steps: Sequence[Step], context: Context, other_subject: bool = False) -> str:
    context.other_subject = other_subject
    return f"[{paragraph(sentences(steps, context)).removesuffix('.')}]"


def _parts(steps: Sequence[Step], context: Context) -> list[Part]:
    """The steps, put together or apart as a card words them."""
    parts: list[Part] = []
    for step in steps:
        match parts[-1] if parts else None, step:
            case RemoveCounters() as removal, PutCounters(cards, Known(Fact.NUMBER)):
                parts[-1] = MoveCounters(removal, cards)
            case _, Lasting(Change() | Protect() as effect) if effect.cards.pick != Pick.ALL:
                name = effect.cards.named or JUST_CHOSEN
                parts.append(Do(Verb.CHOOSE, replace(effect.cards, named=name)))
                parts.append(replace(step, effect=replace(effect, cards=Cards(among=name))))
            case _:
                parts.append(step)
    return parts


def _actor(part: Part) -> Player | None:
    return actor(part) if isinstance(part, Action) else None


def _leader(part: Part, parts: Sequence[Part]) -> Part:
    """Whoever picks a card to Energize also attaches the other named cards that go there."""
    if isinstance(part, Move) and part.host and part.host.among and part.cards.among:
        for each in parts if part.cards.pick == part.host.pick == Pick.ALL else ():
            if isinstance(each, Move) and each.host and each.host.named == part.host.among:
                return each
    return part


def _phrases(parts: Iterable[Part], who: Player, context: Context) -> list[str]:
    """What one player does."""
    with context.acting(who):
        actions = (part for part in parts if isinstance(part, Action))
        return [phrase for action in actions for phrase in verb_phrases(action, context)]


def _clause(parts: Sequence[Part], context: Context) -> str:
    """Steps that steer nothing, joined by "and"."""
    clauses: list[str] = []
    for who, group in groupby(parts, lambda part: _actor(_leader(part, parts))):
        if who is None:
            clauses += [_statement(part, context) for part in group]
        elif who == Who.YOU:
            # After another subject, a bare verb could be taken for that one's.
            you = "you" if clauses or context.other_subject else ""
            clauses.append(words(you, listed(_phrases(group, who, context))))
        else:
            subject = player(who, context)
            clauses.append(f"{subject} {listed(map(singular_verb, _phrases(group, who, context)))}")
        context.other_subject = who not in (None, Who.YOU)
    return ", and ".join(filter(None, (", ".join(clauses[:-1]), *clauses[-1:])))


def _statement(part: Part, context: Context) -> str:
    match part:
        case Lasting():
            return lasting(part, context)
        case DelayDoomsday(rounds):
            noun = "more round" if rounds > 0 else "fewer round"
            return f"Doomsday lasts {counted(abs(rounds), noun)}"
        case Require(condition):
            return f"you may play this card only if {statement(condition, context)}"
        case Free(True):
            return "this card does not take up an Assistant slot"
        case Free():
            return "playing this card does not use an action"
        case Remind():
            return "play this card's text by hand"
    assert isinstance(part, Standing)
    return standing(part, context)


def _is_plain(steps: Sequence[Step]) -> bool:
    return not any(isinstance(step, Steering) for step in steps)


def one_sentence(steps: Sequence[Step], context: Context) -> str:
    """Steps as one clause, or else in brackets."""
    parts = _parts(steps, context)
    # A duration at the start of a clause would seem to reach over those after it.
    if _is_plain(steps) and not any(isinstance(p, Lasting) and leads(p) for p in parts[:-1]):
        return _clause(parts, context) or "do nothing"
    if len(steps) == 1 and _is_short(steps[0]):
        return sentences(steps, context)[0]
    return block(steps, context)


def _is_short(step: Step) -> bool:
    """Whether a step that steers takes one sentence, with nothing that a reader could mistake."""
    if isinstance(step, May):
        return step.optional and not step.then and not step.otherwise
    return isinstance(step, Options | ForEachPlayer)


def _governed(start: str, steps: Sequence[Step], context: Context, last: bool = False) -> list[str]:
    """Steps under words such as "if you do". At the very end, an offer needs no brackets."""
    if last and len(steps) == 1 and isinstance(steps[0], May) and not steps[0].otherwise:
        first, *rest = sentences(steps, context)
        return [f"{start}, {first}", *rest]
    body = one_sentence(steps, context)
    return [f"{start}{':' if body.startswith('[') else ','} {body}"]


def done_by(who: Player, steps: Sequence[Step], context: Context) -> list[str]:
    """The verb phrases of steps that one player does alone; or else none."""
    parts = _parts(steps, context)
    return _phrases(parts, who, context) if all(_actor(p) == who for p in parts) else []


def offered(may: May, context: Context) -> str:
    """What follows "may"."""
    if phrases := done_by(may.who, may.steps, context):
        return listed(phrases)
    if len(may.steps) == 1 and isinstance(may.steps[0], Draw) and may.steps[0].who == Who.YOU:
        return f"let you {listed(done_by(Who.YOU, may.steps, context))}"
    return f"do this: {block(may.steps, context, other_subject=may.who != Who.YOU)}"


def outcomes(may: May, context: Context, last: bool) -> list[str]:
    they = "you" if may.who == Who.YOU else "they"
    context.other_subject = may.who != Who.YOU
    said = []
    if may.otherwise and not _is_plain(may.then):
        said.append(f"if {they} do: {block(may.then, context)}")
    elif may.then:
        said += _governed(f"if {they} do", may.then, context, last and not may.otherwise)
    if may.otherwise:
        refusal = "don't" if may.optional else "can't"
        said += _governed(f"if {they} {refusal}", may.otherwise, context, last)
    return said


def _steered(step: Steering, context: Context, last: bool) -> list[str]:
    match step:
        case If():
            return _branches(step, context, last)
        case May():
            who = player(step.who, context)
            if step.optional:
                first = f"{who} may {offered(step, context)}"
            elif step.who == Who.YOU:
                first = f"if you can, {offered(step, context)}"
            else:
                first = f"{who} must {offered(step, context)}, if they can"
            return [first, *outcomes(step, context, last)]
        case Options():
            return [_options(step, context)]
        case ForEachPlayer():
            return [_for_each_player(step, context)]
        case ForEachCard(cards, steps):
            each = words("of" if cards.pick else "", things(cards, context, many=False))
            context.mention(cards.named)
            return _governed(f"for each {each}", steps, context)
        case Repeat(times, steps):
            number, rate = scaled(times, context)
            how_often = {"1": "once", "2": "twice"}.get(number, f"{number} times")
            start = context.explained(words("do this", how_often, rate))
            return [f"{start}: {block(steps, context)}"]
        case Later():
            return _later(step, context)


def _branches(step: If, context: Context, last: bool) -> list[str]:
    word = "while" if context.trigger == Trigger.STANDING else "if"
    start = f"{word} {statement(step.condition, context)}"
    said = _governed(start, step.then, context, last and not step.otherwise)
    match step.otherwise:
        case [If() as other]:
            first, *rest = _branches(other, context, last)
            return [*said, f"otherwise, {first}", *rest]
        case []:
            return said
    return [*said, *_governed("otherwise", step.otherwise, context, last)]


def _options(step: Options, context: Context) -> str:
    verb = "choose" if step.who == Who.YOU else f"{player(step.who, context)} chooses"
    count = context.figure(step.count)
    start = context.explained(
        words(verb, "up to" if step.up_to else "", _NUMBERS.get(count, count))
    )
    options = []
    for option in step.options:
        context.other_subject = step.who != Who.YOU
        plain = _is_plain(option)
        options.append(one_sentence(option, context) if plain else block(option, context))
    return f"{start}: {'; '.join(options[:-1])}; or {options[-1]}"


def _for_each_player(loop: ForEachPlayer, context: Context) -> str:
    context.note(loop)
    each = "each opponent" if loop.who == Who.OPPONENTS else "each player"
    each = words(each, qualifier(loop.only, loop.who, context))
    match loop.steps:
        case [May(who=Who.THAT_PLAYER, optional=True, then=(), otherwise=()) as may]:
            text = f"{each} may {offered(may, context)}"
        case steps if phrases := done_by(Who.THAT_PLAYER, steps, context):
            text = f"{each} {listed(map(singular_verb, phrases))}"
        case steps:
            text = f"for {each}, in turn: {block(steps, context)}"
    context.other_subject = True
    for node in walk(loop.steps):
        if name := getattr(node, "named", 0):
            context.set_many(name)
    return text


def _later(later: Later, context: Context) -> list[str]:
    match later:
        case Later(
            When(Trigger.STANDBY, Who.YOU), [Later(When(Trigger.TURN_END, Who.YOU)) as end]
        ) if later == Later(later.when, (Later(end.when, end.steps),)):
            return _governed("at the end of your next turn", end.steps, context)
    when = later.when
    if when.trigger in events.MOMENTS:
        start = events.moment(when, context, next_only=later.once)
    else:
        start = f"{'the next time' if later.once else 'whenever'} {events.event(when, context)}"
    if later.until != Until.FOREVER or not later.once:
        start = f"{DURATIONS[later.until].format(their='their')}, {start}"
    inner = replace(context, trigger=when.trigger, labels=context.labels | trigger_labels(when))
    if when.trigger in ATTACKS:
        inner.that_player = events.that_player(when)
    return _governed(start, later.steps, inner)
