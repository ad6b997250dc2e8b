"""How actions make up an effect: who acts, "may", "to", "or", "for each" and "until"."""

from dataclasses import replace

from deckbuilder.engine.wording import Mismatch, Phrase, Phrases, Refusal
from deckbuilder.games.frankenfur.effects import Op, Pick, Stat, Total, Who
from deckbuilder.games.frankenfur.script import (
    AllOf,
    Amount,
    Compare,
    Condition,
    Do,
    ForEachCard,
    ForEachPlayer,
    If,
    May,
    Move,
    Points,
    PutCounters,
    Repeat,
    Tally,
)
from deckbuilder.games.frankenfur.wording.composing import act, as_player, capped, options, scaled
from deckbuilder.games.frankenfur.wording.context import YOU, Context, Mention, Noun, Party, Steps
from deckbuilder.games.frankenfur.wording.joining import followed, is_the_rest
from deckbuilder.games.frankenfur.wording.normal_form import holds, names_given, names_used
from deckbuilder.games.frankenfur.wording.phrases.amounts import cards_counted
from deckbuilder.games.frankenfur.wording.phrases.references import them
from deckbuilder.games.frankenfur.wording.selection import (
    ENERGY,
    LAB,
    again,
    referent,
    take,
    with_role,
)

PHRASES = Phrases()
alias, rule, table = PHRASES.alias, PHRASES.rule, PHRASES.table


@rule("act_alone", "{&action}")
def act_alone(context: Context, action: Phrase) -> Steps:
    """One action, whose verb must agree with its subject."""
    verb = action.words[0].text
    if context.verb_s != (verb.endswith("s") and not verb.endswith("ss")):
        raise Mismatch("Say who does this.")
    return act(context, action)


@rule(
    "deed_of",
    "[also|then|first|secretly|now|just] {&action:scaled_action}"
    " [right away/now|yourself|if able|if possible|if you/they can]",
)
def one_deed(context: Context, action: Phrase) -> Steps:
    return act_alone(context, action)


@rule("scaled_action", "{&action} [{&per}] [{cap}]", "{&action} where {variable} is {amount}")
@rule(
    "scaled_property",
    "{&action:property} [{&per}] [{cap}]",
    "{&action:property} where {variable} is {amount}",
)
@rule("scaled_statement", "{&action:statement_of} [{&per}] [{cap}]")
def for_each(
    context: Context,
    action: Phrase,
    per: Phrase | None = None,
    cap: tuple[bool, int] | None = None,
    variable: str = "",
    amount: Amount = 0,
) -> Steps:
    earlier = context.mentions
    if variable:
        context.variables += ((variable, amount),)
    steps: Steps = action()
    if per:
        steps = scaled(context, steps, per(), earlier)
    return capped(steps, *cap) if cap else steps


@rule("scaled_action", "{action} {times}")
def several_times(_: Context, action: Steps, times: Amount) -> Steps:
    return (Repeat(times, action),)


@rule(
    "cap",
    "([up] to/for/with a maximum/max/limit of|maximum/max/limit [of]|up to|at most"
    "|[but|adding] no more than) [+] ({number}|{number:signed}) [{_more}]"
    " [cards|points|{_counters}|{stat}] [[in] total]",
    "(to a minimum of|minimum/min [of]|but (not|never) (below|less than)) <floor> {number}",
)
def cap(_: Context, number: int, floor: bool = False, stat: Stat | None = None) -> tuple[bool, int]:
    if stat == Stat.HP:
        raise Refusal('Say the most that is added, as in "(max +3)".')
    return floor, number


@rule("deeds", "{first:deed_of} [(and|,) {rest:deeds}]")
def deeds(context: Context, first: Steps, rest: Steps = ()) -> Steps:
    if first + rest:
        context.deed, context.doer = first + rest, context.actor
    return first + rest


@rule("deeds", "[either|choose to] {&first:deed_of} {rest:or_deeds}")
def either_deed(context: Context, first: Phrase, rest: tuple[Phrase, ...]) -> Steps:
    return options(context, (first, *rest))


@rule("or_deeds", "or [else] {&deed:deed_of}", ", {&deed:deed_of} {rest:or_deeds}")
def or_deeds(_: Context, deed: Phrase, rest: tuple[Phrase, ...] = ()) -> tuple[Phrase, ...]:
    return (deed, *rest)


@rule(
    "predicate",
    "(may|can|get to) [choose to] {&deeds} [instead <instead>]"
    " [[in order] to {&reward:effect}|[and] then {&later:effect}]",
    "may instead <instead> {&deeds}",
)
def may(
    context: Context,
    deeds: Phrase,
    reward: Phrase | None = None,
    later: Phrase | None = None,
    instead: bool = False,
) -> Steps:
    who, context.verb_s = context.actor, False
    steps: Steps = deeds()
    if instead:
        context.note(instead=True)
    if later and who != Who.YOU and not any(each.text == "their" for each in later.words):
        raise Refusal("Say who does this.")
    after = reward or later
    then: Steps = after() if after else ()
    if any(isinstance(each, Points) for each in steps):
        raise Refusal("Points are not optional.")
    if not steps:
        return then
    if len(steps) > 1 and is_the_rest(steps[-1]) and not names_used(steps[-1]) & names_given(steps):
        context.deed = steps[:-1]
        return May(steps[:-1], who=who), steps[-1], *then
    if reward or not later:
        context.deed, context.doer = steps, who
    return (May(steps, then, who=who),)


@rule(
    "predicate",
    "[(must|have to) <must>] {&deeds}"
    " [[and] then {&rest:predicate}|[in order] to {&reward:effect}|and {&rest:offer}]",
)
def does(
    context: Context,
    deeds: Phrase,
    must: bool = False,
    rest: Phrase | None = None,
    reward: Phrase | None = None,
) -> Steps:
    who, context.verb_s = context.actor, context.verb_s and not must
    steps: Steps = deeds()
    if reward:
        context.verb_s = False
        then = reward()
        context.deed, context.doer = steps, who
        return (May(steps, then, who=who, optional=False),)
    is_bare = rest and who != Who.YOU and not context.verb_s and rest.words[0].text != "may"
    if rest and is_bare and not any(each.text == "their" for each in rest.words):
        raise Refusal("Say who does this.")
    return followed(steps, rest()) if rest else steps


rule("offer", "may {&deeds}")(may)


@rule("clause", "{&statement:scaled_statement}")
def holds_of(context: Context, statement: Phrase) -> Steps:
    return act(context, statement)


@rule(
    "clause",
    "{&player} [each|also|then|all] [starting with you] {&predicate}"
    " [starting with you|in turn order]",
    "have/make {&player} <bare> {&predicate}",
    "force {&player} to <bare> {&predicate}",
)
def player_does(context: Context, player: Phrase, predicate: Phrase, bare: bool = False) -> Steps:
    party: Party = player()
    if party.who == Who.YOU and "each" in (
        w.stem for w in player.reader.words[player.end : predicate.start]
    ):
        if context.player is None:
            raise Mismatch("Say which players.")
        return both_do(context, Party(context.player), predicate)
    said = player.words
    if party.only and said[0].text == "any":  # "any player who has…" is each of them
        party = party._replace(one=False)
    is_plural = (
        party == YOU
        or said[0].text in ("they", "all", "both")
        or any(
            w.text in ("players", "opponents")
            for w in said[:3]
            if said[0].text not in ("each", "one")
        )
    )
    return as_player(context, party, predicate, not is_plural and not bare)


@rule("action", "let {player} {&deeds}")
def let(context: Context, player: Party, deeds: Phrase) -> Steps:
    return as_player(context, player, deeds, False)


@rule("clause", "you and {player} each/both {&predicate}")
def both_do(context: Context, player: Party, predicate: Phrase) -> Steps:
    """ "Your hand" is then each one's own. Both choose before either reveals."""
    choice = as_player(context, player, lambda: (), False)
    mine = as_player(context, YOU, predicate, False)
    own, context.both = context.mentions[-1:], True
    context.shown = context.hand_shown = None
    theirs = as_player(
        context,
        Party(context.player if player.one and context.player else player.who),
        predicate,
        False,
    )
    context.both = False
    if own and context.mentions[-1:] != own:
        context.mentions = (
            *(each for each in context.mentions[:-1] if each not in own),
            *own,
            context.mentions[-1],
        )
        context.together(2)
    if len(mine) == 2 and all(isinstance(each, Do) for each in mine):
        return (*choice, mine[0], *theirs, *mine[1:])
    return choice + mine + theirs


@rule("clause", "{&predicate}")
def order(context: Context, predicate: Phrase) -> Steps:
    if predicate.words[0].text in ("can", "must"):
        raise Mismatch("Say who does this.")
    context.verb_s = False
    steps: Steps = predicate()
    return steps


@rule("clause", "for each (opponent <rivals>|player) [in turn] {&effect}")
def for_each_player(context: Context, effect: Phrase, rivals: bool = False) -> Steps:
    return as_player(
        context, Party(Who.OPPONENTS if rivals else Who.EVERYONE), effect, False, acts=False
    )


@rule("clause", "for each [of] {noun} {&effect}", "for each (1|of them) {&effect}")
def for_each_card(context: Context, effect: Phrase, noun: Noun | None = None) -> Steps:
    count = cards_counted(context, noun) if noun else Tally(referent(context, them(context)).cards)
    assert isinstance(count, Tally)
    cards, earlier = context.named(count.cards), context.mentions
    context.mention(
        Mention(
            again(cards), cards.kinds, cards.whose, False, cards.zones == LAB, cards.zones == ENERGY
        )
    )
    steps: Steps = effect()
    if cards.named in names_used(steps):
        return (ForEachCard(cards, steps),)
    if any(each.text == "different" for each in effect.words):
        if len(steps) > 1 or not isinstance(step := steps[0], Do | Move | PutCounters):
            raise Refusal('"Different" is unclear here.')
        return (replace(step, cards=replace(step.cards, count=count)),)
    return scaled(context, steps, count, earlier)


@rule("clause", "for each of {cards} {&effect}")
def for_each_chosen(context: Context, cards: Noun, effect: Phrase) -> Steps:
    if not cards.plural or cards.cards.pick not in (Pick.CHOSEN, Pick.UP_TO):
        raise Mismatch("Say how many cards are chosen.")
    chosen = take(context, cards, "chosen")
    context.mention(context.mentions[-1]._replace(plural=False))
    steps: Steps = effect()
    if chosen.named not in names_used(steps):
        raise Mismatch("Say what is done with each.")
    return (ForEachCard(chosen, steps),)


@rule("clause", "{per} {effect}")
def for_each_first(context: Context, per: Amount, effect: Steps) -> Steps:
    return scaled(context, effect, per, ())


@rule(
    "clause",
    "do (this|the following) ({times}|[a number of] times equal to {times:amount}) :"
    " ({effect}|{effect:bracketed})",
)
def do_times(context: Context, times: Amount, effect: Steps) -> Steps:
    return (
        scaled(context, effect, times, ())
        if not isinstance(times, int)
        else (Repeat(times, effect),)
    )


@rule(
    "clause",
    "((whoever|the player who) (revealed|reveal|have)|the player with) the (higher|highest|most)"
    " {stat} {&predicate}",
)
def winner_does(context: Context, stat: Stat, predicate: Phrase) -> Steps:
    """Of players who have each revealed a card."""
    group = context.mentions[-1].group if context.mentions else ()
    if (
        not group
        and context.steps
        and isinstance(context.steps[-1], ForEachPlayer)
        and with_role(context, "revealed")
    ):
        shown = with_role(context, "revealed")[0].cards
        own = Tally(replace(shown, whose=Who.THAT_PLAYER), stat, Total.HIGHEST)
        best = AllOf(
            (holds(Tally(own.cards)), Compare(own, Op.AT_LEAST, Tally(shown, stat, Total.HIGHEST)))
        )
        return as_player(context, Party(Who.EVERYONE, only=best), predicate, True)
    if len(group) != 2:
        raise Mismatch("Two players must each reveal a card first.")
    mine, theirs = (Tally(each.cards, stat) for each in group)
    mentions, found = context.mentions, []
    for who in (Who.YOU, Who.THAT_PLAYER):
        context.mentions, context.player = mentions, who
        found.append(as_player(context, Party(who), predicate, True))
    context.mentions, context.player = mentions, Who.THAT_PLAYER
    context.tie = Compare(mine, Op.EQUAL, theirs)
    return (
        If(
            Compare(mine, Op.MORE, theirs),
            found[0],
            (If(Compare(mine, Op.LESS, theirs), found[1]),),
        ),
    )


@rule("outcome", "on a tie")
@rule("test", "(there is/'s|it is/'s) a tie", "tied")
def tied(context: Context) -> Condition:
    if context.tie is None:
        raise Mismatch("Nothing has been compared.")
    return context.tie


# Choices

alias("_or", "; [or]", "/", "[.] [or] •", ". or", "^ or")
table("choices", {"both": (2, False), "1 or both": (2, True)})


@rule("choices", "[up to <most>] {number}")
def so_many_choices(_: Context, number: int, most: bool = False) -> tuple[int, bool]:
    return number, most


@rule(
    "listed",
    "{&effect} {_or} {rest:more_listed}",
    "{&effect:deed_of} {rest:or_deeds}",
    "{&effect} or {rest:or_listed}",
)
@rule("more_listed", "{&effect} [{_or} {rest:more_listed}]")
@rule("or_listed", "{&effect} [or {rest:or_listed}]")
def listed(_: Context, effect: Phrase, rest: tuple[Phrase, ...] = ()) -> tuple[Phrase, ...]:
    return (effect, *rest)


@rule(
    "action",
    "(choose|do) [{choices}] [of the following|of these] [effects|options] (:|.|,|^) [•] {listed}",
    "choose {choices} • {listed}",
)
def choose_one(
    context: Context, listed: tuple[Phrase, ...], choices: tuple[int, bool] = (1, False)
) -> Steps:
    if not 1 <= choices[0] <= len(listed):
        raise Refusal("There are not so many to choose from.")
    return options(context, listed, *choices, yours=listed[0].words[0].text[-1] != "s")
