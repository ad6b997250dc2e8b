"""What a player can be told to do, other than to move cards and Counters."""

from dataclasses import replace

from deckbuilder.engine.wording import Mismatch, Phrase, Phrases, Refusal
from deckbuilder.games.frankenfur.assembly.reading import is_sure_find
from deckbuilder.games.frankenfur.effects import (
    ANY,
    Cause,
    Fact,
    Naming,
    Pick,
    To,
    Total,
    Verb,
    Who,
    Zone,
)
from deckbuilder.games.frankenfur.script import (
    THIS,
    Again,
    Amount,
    Cards,
    Condition,
    DelayDoomsday,
    Do,
    Draw,
    EndTurn,
    If,
    Known,
    Move,
    Name,
    Plus,
    Points,
    Roll,
    Shuffle,
    Tally,
    Times,
)
from deckbuilder.games.frankenfur.wording.context import (
    ASSISTANTS,
    YOU,
    Context,
    Mention,
    Noun,
    Party,
    Place,
    Steps,
)
from deckbuilder.games.frankenfur.wording.phrases.conditions import Measure
from deckbuilder.games.frankenfur.wording.phrases.players import OWN_DECK
from deckbuilder.games.frankenfur.wording.phrases.references import by_role
from deckbuilder.games.frankenfur.wording.selection import (
    ENERGY,
    HAND,
    LAB,
    again,
    among_shown,
    apart,
    described,
    every,
    narrowed,
    take,
)

PHRASES = Phrases()
alias, rule, table = PHRASES.alias, PHRASES.rule, PHRASES.table

DECK = (Zone.DECK,)


@rule(
    "action",
    "draw {count} [{_more}|new|fresh] [cards] [from [the top of] your/the/their Deck]"
    " [plus {number}]",
    "draw another [card]",
    "draw {count:same_number}",
    "draw a new hand of {count} [cards]",
    "{count:signed} cards",
    "draw [a number of] [{_more}] [cards] equal to {count:amount}",
    "draw as many cards as {count:as_many}",
    "draw {count:half}",
)
def draw(context: Context, count: Amount = 1, number: int = 0) -> Steps:
    if isinstance(count, int) and count < 0:
        raise Refusal("The number must be 1 or more.")
    name = context.named(Cards()).named
    mention = Mention(Cards(among=name), whose=context.actor, plural=count != 1, roles=("drawn",))
    context.mention(mention)
    context.quantity = Tally(mention.cards)
    return (Draw(Plus(count, number) if number else count, context.actor, name),)


@rule(
    "as_many",
    "{amount}",
    "there is {amount:counted}",
    "{player} {_have} {measure}",
    "{player:holder} {role}",
)
def as_many(
    context: Context,
    amount: Amount = 0,
    player: Party = YOU,
    measure: Measure | None = None,
    role: str = "",
) -> Amount:
    if role:
        return Tally(by_role(context, role).cards)
    return measure(context.one(player), Total.SUM) if measure else amount


@rule(
    "action",
    "draw [cards] until you/they have/hold {number:left}",
    "draw [cards] until your/their hand (have|hold|contain) {number} cards",
    "(draw back up|refill your/their hand) to {number} [cards]",
    "draw up to {number} cards in [your|their] hand",
)
def draw_until(context: Context, number: Amount | Party) -> Steps:
    wanted = Tally(Cards(HAND, context.one(number))) if isinstance(number, Party) else number
    return draw(context, Plus(wanted, Times(Tally(Cards(HAND, context.actor)), -1)))


@rule(
    "part", "draw {count} [cards] (or|,) {more:count} [cards] [instead] {condition:play_condition}"
)
def draw_either(context: Context, count: Amount, more: Amount, condition: Condition) -> Steps:
    return (If(condition, draw(context, more), draw(context, count)),)


@rule("action", "draw up to {number} cards")
def draw_up_to(context: Context, number: int) -> Steps:
    return (Name(Naming.NUMBER, 0, number, context.actor), *draw(context, Known(Fact.NUMBER)))


def do(context: Context, verb: Verb, cards: Cards) -> Steps:
    if context.actor != Who.YOU and verb in (Verb.LOOK, Verb.PLAY, Verb.ATTACK, Verb.COPY):
        cards = replace(cards, chooser=context.actor)
    return (Do(verb, cards),)


def show(context: Context) -> None:
    """The cards last named are now those that "a card" and "the rest" are among."""
    if not context.shown or context.mentions[-1].cards.among not in context.taken:
        context.shown, context.taken = context.mentions[-1], ()


@rule("action", "(look/peek at|take a look/peek at|view|see|examine) {cards}")
def look(context: Context, cards: Noun) -> Steps:
    found = take(context, cards, "viewed", HAND)
    show(context)
    context.hand_shown = found.whose if cards.pile and found.zones == HAND else None
    return do(context, Verb.LOOK, found)


@rule(
    "action",
    "reveal/show {cards} [to (your/each/all opponent|all players|everyone|you)]",
    "show you {cards}",
    "reveal {cards} (at the same time|simultaneously|at once)",
)
@rule("action", "(flip|turn) over/up {cards}", "flip {cards:pile_end} [face up]")
def reveal(context: Context, cards: Noun) -> Steps:
    if cards.plural and cards.refers and context.mentions[-1].roles[-1:] == ("chosen",):
        cards = Noun(refers=context.mentions[-1:])
    if len(several := apart(cards)) > 1:
        steps = tuple(Do(Verb.REVEAL, take(context, each, "revealed")) for each in several)
        context.together(len(several))
        return steps
    found = take(context, among_shown(context, cards), "revealed", HAND)
    if cards.refers is None:
        show(context)
        context.hand_shown = found.whose if cards.pile and found.zones == HAND else None
    return do(context, Verb.REVEAL, found)


@rule(
    "action",
    "reveal/flip [over] [cards] from [the top of] [your|their|the] Deck [1 at a time|1 by 1]"
    " (until you/they reveal/find/hit a|down to the first) {noun}",
)
def reveal_until(context: Context, noun: Noun) -> Steps:
    wanted = described(context, noun, DECK)
    if wanted.zones != DECK:
        raise Refusal("These cards are not in a Deck.")
    pile = context.named(replace(wanted, pick=Pick.UNTIL))
    context.mention(Mention(again(pile), whose=context.actor, plural=True, roles=("revealed",)))
    context.shown, context.taken = context.mentions[-1], ()
    context.clause += 1
    found = take(context, replace(noun.but(among=pile.named), plural=False, counted=True), "found")
    context.mentions = (*context.mentions[:-1], context.mentions[-1]._replace(plural=False))
    context.last_pick = found
    return Do(Verb.REVEAL, pile), Do(Verb.CHOOSE, found)


@rule(
    "action",
    "discard/mill cards from the top of your/their/the Deck until you/they discard/mill/hit a"
    " {noun}",
)
def discard_until(context: Context, noun: Noun) -> Steps:
    pile, found = reveal_until(context, noun)
    assert isinstance(pile, Do)
    return pile, found, Move(again(pile.cards), To.GRAVEYARD)


@rule("action", "(search|look through) {pile:pile_end} for {&cards}")
def search_the_top(context: Context, pile: Noun, cards: Phrase) -> Steps:
    steps, noun = look(context, pile), among_shown(context, cards())
    if noun.cards.pick not in (Pick.CHOSEN, Pick.UP_TO) or not noun.cards.among:
        raise Refusal('Say how many of them, as in "a Red Head".')
    found = take(context, noun.but(pick=Pick.UP_TO), "found")
    context.searches += (found.named,)
    return (*steps, Do(Verb.CHOOSE, found))


@rule("action", "draw {number} [cards] {_instead_of} [the usual/normal] 3")
def draw_more_for_scrap(context: Context, number: int) -> Steps:
    if not context.when or context.when.cause != Cause.SCRAP or number <= 3:
        raise Mismatch('Say "draw 1 more card".')
    return draw(context, number - 3)


@rule("action", "(choose|target) {objects}")
def choose(context: Context, objects: tuple[Phrase, ...]) -> Steps:
    steps: Steps = ()
    for each in objects:
        noun = among_shown(context, each())
        if noun.bare and not noun.cards.among:
            raise Mismatch("Choose what?")
        if not (noun.counted or noun.placed or noun.target or noun.extreme):
            raise Mismatch('Say "choose a card type", or how many cards are chosen.')
        steps += (Do(Verb.CHOOSE, take(context, noun, "chosen")),)
    return steps


@rule("action", "choose {cards} for (them|that player) to discard")
def choose_to_discard(context: Context, cards: Noun) -> Steps:
    return (Move(take(context, among_shown(context, cards), "discarded"), To.GRAVEYARD),)


@rule("action", "choose/target {player}")
def choose_player(context: Context, player: Party) -> Steps:
    if not player.one or context.actor != Who.YOU:
        raise Mismatch("You choose one player.")
    context.one(player._replace(usual=False))
    return ()


@rule(
    "action",
    "(search|look/dig/go through) ({place}|{place:searched}) (for|and find/take/choose) {objects}",
    "(search for|find|fetch|tutor [for]) {objects}",
)
def search(context: Context, objects: tuple[Phrase, ...], place: Place = OWN_DECK) -> Steps:
    """The cards go to the hand, unless the text goes on to say where."""
    steps: Steps = ()
    for each in objects:
        noun = each()
        if noun.refers is not None or noun.bare or (noun.party and not noun.cards.zones):
            raise Refusal('Here a card goes by number, type, Color and VP, as in "a Red Head".')
        if not noun.cards.zones:
            noun = narrowed(noun, Noun(Cards(place.zones), place.party))
        if noun.cards.zones in (LAB, ENERGY):
            raise Refusal("Only piles are searched.")
        may_fail = noun.cards.pick == Pick.CHOSEN and not is_sure_find(noun.cards)
        pick = Pick.UP_TO if may_fail or not noun.counted else noun.cards.pick
        cards = take(context, noun.but(pick=pick), "found")
        context.searches += (cards.named,)
        context.shuffled |= Zone.DECK in cards.zones
        steps += (Do(Verb.CHOOSE, cards),)
    if len(steps) > 1:
        context.together(len(steps))

    return steps


@rule(
    "action",
    "shuffle/reshuffle [{whose:pile_owner} Deck|the Deck] [afterward|when you is done]",
    "shuffle it afterward",
)
@rule("clause", "({whose:pile_owner}|the) Deck is [then] shuffled [afterward]")
def shuffle(context: Context, whose: Party | None = None) -> Steps:
    if context.shuffled:
        return ()
    return (Shuffle(context.one(whose) if whose else context.actor),)


@rule("action", "shuffle it")
@rule(
    "revision",
    "if {player:holder} (search|searched|do/did so) [your/their/a/the Deck] [{_this_way}]"
    " [you|they] shuffle [it|your/their/the/that Deck] [afterward]",
)
def shuffle_it(context: Context, player: Party = YOU) -> Steps:
    if not context.shuffled:
        raise Refusal("Say what is shuffled.")
    return ()


table("status", {"Sabotage/silence": Verb.SABOTAGE, "Unsabotage": Verb.UNSABOTAGE})


@rule(
    "timed",
    "Sabotage {objects} until the end of (its/their owner/holder/controller 's|their) next turn",
)
def sabotage_as_usual(context: Context, objects: tuple[Phrase, ...]) -> Steps:
    return sabotage(context, Verb.SABOTAGE, objects)


@rule("action", "{status} {objects}")
def sabotage(context: Context, status: Verb, objects: tuple[Phrase, ...]) -> Steps:
    role = f"{status.name.lower()}d"
    steps = tuple(
        Do(status, cards)
        for each in objects
        for noun in apart(each())
        for cards in [take(context, noun, role, kinds=ASSISTANTS, in_lab=True)]
    )
    whole = steps[-1].cards
    if (
        len(steps) == 1
        and whole.pick == Pick.ALL
        and whole.zones
        and not (whole.among or whole.tests)
    ):
        # "They" are all of them, while the name is only for those that changed.
        changed = context.mentions[-1]
        context.mentions = (*context.mentions[:-1], changed._replace(clause=-1))
        context.mention(changed._replace(cards=every(whole), roles=()))
    return steps


alias("_sure", "with a attack that {_cant} be defended/blocked")
alias(
    "_no_cannon",
    "for free",
    "(regardless of|ignoring|no matter) its/their HP",
    "without ({_firing}|spending/paying/discarding [any] (cards|resources|{_vp}))"
    " [or ({_firing}|spending/paying [any] (cards|resources|{_vp}))]",
)
alias("_firing", "using/firing {_cannon}")


@rule(
    "action",
    "(attack|make/perform/declare/launch a [free] attack on/against/targeting) {cards}"
    " [{_sure} <sure>] [again] [{_no_cannon}]",
    "make a undefendable <sure> attack on/against {cards}",
    "make a/another attack",
)
def attack(context: Context, cards: Noun | None = None, sure: bool = False) -> Steps:
    whose = Who.OPPONENTS if context.actor == Who.YOU else None
    noun = cards or Noun(Cards(pick=Pick.CHOSEN), counted=True)
    if whose is None and not noun.placed:
        raise Refusal("Say whose Assistant is attacked.")
    if noun.party == YOU and whose:
        raise Refusal("Only an opposing Assistant can be attacked.")
    found = take(context, noun, "attacked", whose=whose, kinds=ASSISTANTS, in_lab=True)
    if found.zones and found.whose == Who.EVERYONE:
        found = replace(found, whose=Who.OPPONENTS)
    context.attacked = True
    return do(context, Verb.SURE_ATTACK if sure else Verb.ATTACK, found)


alias(
    "_free",
    "[for] free",
    "without using [up] (a|your|its) [Assistant|Experiment|Body Part] action/play [for the turn]",
)


@rule("action", "play {&objects:cards} [into/to your Lab] [{_free}]")
def play(context: Context, objects: Phrase) -> Steps:
    is_free = any(
        each.text in ("free", "without") for each in objects.reader.words[objects.end :][:2]
    )
    if any(each.stem in ("extra", "another") for each in objects.words[:2]) and not is_free:
        raise Mismatch('Say "you may play an extra …".')
    cards: Noun = objects()
    if (cards.other and not is_free) or (cards.refers is None and not cards.counted):
        raise Mismatch("Say how many cards are played.")
    found = take(
        context,
        cards if cards.cards.kinds != ANY and not cards.bare else among_shown(context, cards),
        "played",
        HAND,
    )
    if found.zones in (LAB, ENERGY):
        raise Refusal("A card in a Lab cannot be played.")
    context.now_in_lab()
    return do(context, Verb.PLAY, found)


@rule(
    "action",
    "(copy|use|repeat|trigger|activate|resolve) {cards:owned} [when played] {_effect} [{_anew}]",
    "(copy|use|repeat|trigger|activate|resolve) the [when played] {_effect} of {cards} [{_anew}]",
    "copy {cards} [{_anew}]",
)
def copy(context: Context, cards: Noun) -> Steps:
    if cards.refers is not None:
        cards = replace(
            cards,
            refers=tuple(
                each
                for each in cards.refers
                if "discarded" not in each.roles or len(cards.refers) < 3
            ),
        )
    found = take(context, cards, "copied")
    if found == THIS:
        raise Mismatch("A card cannot copy itself.")
    return do(context, Verb.COPY, found)


alias(
    "_anew",
    "choosing new targets",
    "as (if|though) you [had] [just] played it",
    "as your own",
    "after it (resolve|have resolved/finished)",
    "again",
)

# Dice, coins and names


@rule(
    "action",
    "roll {count} [{sides:number} sided] die",
    "roll [{count}] d {sides:number}",
    "flip/toss {count} coin <coin>",
)
def roll_dice(context: Context, count: Amount = 1, sides: int = 6, coin: bool = False) -> Steps:
    if count == 0 or sides < 3:
        raise Refusal("There is no such roll.")
    context.sides, context.coins = 2 if coin else sides, count
    context.quantity = Known(Fact.ROLL)
    return (Roll(count, context.sides, context.actor),)


table("naming", {"Color": Naming.COLOR, "[card] type | type/kind of card": Naming.KIND})
alias("_type", "Body Part | Assistant | Experiment")
table("every_type", {"{_type} , [or] {_type} or {_type}": Naming.KIND})


@rule(
    "action",
    "name/choose/guess/declare/call a/1 {naming}",
    "name/choose/guess/declare/call [a [card] type :] {naming:every_type}",
    "name/choose/guess/declare a number (from|between) {low:number} to/and/through {high:number}",
)
def name(context: Context, naming: Naming = Naming.NUMBER, low: int = 0, high: int = 0) -> Steps:
    context.naming = naming
    if naming == Naming.NUMBER:
        context.quantity = Known(Fact.NUMBER)
    return (Name(naming, low, high, context.actor),)


# The score and the turn


@rule(
    "action",
    "(gain/score/get/earn/receive|lose <loses>) [a] [{_more}] ({count}|{count:signed}) [{_more}]"
    " {_points}",
    "(gain/score/get/earn/receive|lose <loses>) [{_more}] {_points} equal to {count:amount}",
    "give yourself {count} [{_more}] {_points}",
    "(add|subtract <loses>) {count} [{_points}] to/from your [final|total] score",
    "(add|subtract <loses>) {count:amount} to/from your [final|total] score",
)
def points(context: Context, count: Amount, loses: bool = False) -> Steps:
    return (Points(Times(count, -1) if loses else count, context.actor),)


@rule("action", "end (your|the|this) turn")
@rule("clause", "(your|the) turn end")
def end_turn(_: Context) -> Steps:
    return (EndTurn(),)


@rule(
    "clause",
    "Doomsday last {count} ({_more}|less <less>) round/turn [for (all|each) player|for everyone]",
    "Doomsday last {count} round/turn (longer|less <less>)",
    "(extend|shorten <less>) Doomsday by {count} round/turn",
    "Doomsday is (extended|shortened <less>) by {count} round/turn",
)
def delay(_: Context, count: Amount, less: bool = False) -> Steps:
    if not isinstance(count, int):
        raise Refusal("Say how many rounds.")
    return (DelayDoomsday(-count if less else count),)


@rule("action", "repeat (this [effect|process]|the process)", "do this/it again")
def repeat(context: Context) -> Steps:
    context.note(repeats=True)
    return (Again(),)
