"""Moving cards: discards, returns, thefts, Energy and swaps."""

from dataclasses import replace
from typing import Any

from deckbuilder.engine.wording import Mismatch, Phrase, Phrases, Refusal
from deckbuilder.games.frankenfur.effects import (
    ANY,
    UNLIMITED,
    Keep,
    Pick,
    To,
    Trigger,
    Verb,
    Who,
    Zone,
)
from deckbuilder.games.frankenfur.script import (
    Amount,
    Cards,
    Do,
    Holder,
    Later,
    Move,
    Plus,
    Tally,
    Times,
    When,
)
from deckbuilder.games.frankenfur.wording.context import (
    ANY_CARD,
    ASSISTANTS,
    EXPERIMENTS,
    LAB_KINDS,
    YOU,
    Context,
    Noun,
    Party,
    Steps,
)
from deckbuilder.games.frankenfur.wording.phrases.destinations import Destination, each_object, move
from deckbuilder.games.frankenfur.wording.phrases.quantities import end_of_pile
from deckbuilder.games.frankenfur.wording.selection import (
    ENERGY,
    HAND,
    LAB,
    STAT_KINDS,
    again,
    among_shown,
    described,
    every,
    narrowed,
    take,
)

PHRASES = Phrases()
alias, rule, table = PHRASES.alias, PHRASES.rule, PHRASES.table


@rule(
    "action",
    "({_put}|move|send/toss/drop/throw|shuffle <shuffles>|return/bounce/bring <returns>)"
    " {objects} {destination}"
    " [{more:more_moves}|(along|together) with {&also:cards}]",
)
def put(
    context: Context,
    objects: tuple[Phrase, ...],
    destination: Destination,
    shuffles: bool = False,
    returns: bool = False,
    more: tuple[tuple[Phrase, Phrase], ...] = (),
    also: Phrase | None = None,
) -> Steps:
    if (destination.to == To.SHUFFLED) > (shuffles or returns):
        raise Refusal('Say where in the Deck: "on top", "on the bottom" or "shuffle it into".')

    def act(noun: Noun) -> Steps:
        if not returns or not noun.cards.kinds & LAB_KINDS or noun.cards.kinds == ANY:
            noun = among_shown(context, noun)
        from_hand = destination.to in (To.LAB, To.ENERGY) or (
            destination.to != To.HAND and noun.cards.kinds == ANY and not returns
        )
        if (
            not noun.placed
            and noun.cards.kinds == ANY
            and not (from_hand or returns or noun.target)
        ):
            raise Refusal("Say where the card comes from.")
        mine = returns and destination.party == YOU and noun.refers is None
        if mine and noun.cards.zones != (Zone.GRAVEYARD,) and _is_opposing(context, noun):
            raise Refusal("""An opponent's card goes "to its owner's hand".""")
        return move(
            context, noun, destination, HAND if from_hand else LAB, Who.YOU if mine else None
        )

    steps = each_object(context, (*objects, also) if also else objects, act)
    for cards, where in more:
        context.clause += 1
        steps += put(context, (cards,), where(), shuffles)
    return steps


@rule("clause", "{&objects:cards} {destination} [{more:more_moves}]")
def sent(context: Context, objects: Phrase, destination: Destination, more: Any = ()) -> Steps:
    """With no verb: "1 to hand, rest to bottom"."""
    if (
        not context.shown
        or len(objects.words) > 2
        or not objects.reader.match("_picked", objects.start)
    ):
        raise Mismatch("Say what is done.")
    return put(context, (objects,), destination, more=more)


alias("_picked", "{_number:numeral} | it | them | [the] rest")


@rule("action", "bottom {cards:reference}")
def to_bottom(context: Context, cards: Noun) -> Steps:
    return move(context, cards, Destination(To.BOTTOM), ())


def _is_opposing(context: Context, noun: Noun) -> bool:
    return (noun.party.who if noun.party else context.holder(noun.cards)) == Who.OPPONENTS


@rule("more_moves", "(and|,) {&cards} {&destination} [{more_moves}]")
def more_moves(
    _: Context,
    cards: Phrase,
    destination: Phrase,
    more_moves: tuple[tuple[Phrase, Phrase], ...] = (),
) -> tuple[tuple[Phrase, Phrase], ...]:
    return ((cards, destination), *more_moves)


@rule("action", "(rearrange|reorder) {cards} [{_any_order}|as you like/wish/choose]")
def rearrange(context: Context, cards: Noun) -> Steps:
    if cards.cards.zones == ENERGY:
        hosts = cards.cards.under or Cards(LAB, context.actor)
        energy = take(
            context, cards.but(pick=Pick.UP_TO, count=UNLIMITED), "attached", whose=context.actor
        )
        if hosts.zones != LAB or hosts.pick or context.holder(energy) != hosts.whose:
            raise Refusal("Say which cards the Energy can go to.")
        return (
            Move(energy, To.ENERGY, host=replace(hosts, pick=Pick.SPREAD, chooser=context.actor)),
        )
    if cards.refers is None and cards.cards.zones not in ((), (Zone.DECK,)):
        raise Refusal("Only the top of a Deck can be put in order.")
    return move(context, cards, Destination(To.TOP, ordered=True), ())


@rule(
    "action",
    "(rearrange|redistribute) [the|all [of] [the|your]|your|any number of] Energy [cards]"
    " [in your Lab|among your cards] [{_spread}]",
)
def rearrange_energy(context: Context) -> Steps:
    energy = Cards(ENERGY, context.actor, pick=Pick.UP_TO, count=UNLIMITED, chooser=context.actor)
    return (
        Move(
            energy,
            To.ENERGY,
            host=Cards(LAB, context.actor, pick=Pick.SPREAD, chooser=context.actor),
        ),
    )


@rule("action", "leave {cards:reference} (there|on top [of your/the Deck])")
def leave(_: Context, cards: Noun) -> Steps:
    return ()


@rule(
    "action",
    "(discard/toss/ditch/pitch|throw away) {objects}",
    "choose and discard {objects}",
    "discard {objects} and everything on/under it",
)
def discard(context: Context, objects: tuple[Phrase, ...]) -> Steps:
    def act(noun: Noun) -> Steps:
        cards, zones = noun.cards, HAND
        shown, whole = context.shown, noun.counted and cards.pick == Pick.ALL
        if (
            noun.placed
            or (noun.other and cards.kinds == ANY)
            or context.hand_shown == context.actor
        ):
            pass
        elif shown and (noun.bare or whole):
            noun = among_shown(context, noun)
        elif shown and context.hand_shown and shown.sentence == context.sentence:
            raise Refusal('Say from whose hand: "from it" or "from your hand".')
        elif cards.kinds != ANY and cards.kinds & LAB_KINDS:
            if not (
                noun.target
                or whole
                or noun.other
                or noun.extreme
                or any(t.stat in STAT_KINDS for t in cards.tests)
            ):
                raise Refusal(
                    'Say where from: "from your hand", "one of your …" or "an opposing …".'
                )
            zones = LAB
        elif noun.target or (whole and cards == Cards()):
            raise Refusal('Say whose: "a card" from your hand, "one of your …", "an opposing …".')
        if noun.other and not noun.placed and zones == HAND:
            noun = replace(noun, other=False)
        own = context.actor if cards.zones == ENERGY and not whole else None
        return move(context, noun, Destination(To.GRAVEYARD), zones, own)

    return each_object(context, objects, act)


@rule(
    "action",
    "(destroy/kill|sacrifice <own>) {objects}",
    "remove {objects} from (play|the Battlefield)",
)
def destroy(context: Context, objects: tuple[Phrase, ...], own: bool = False) -> Steps:
    whose = context.actor if own else None
    return each_object(
        context, objects, lambda noun: move(context, noun, Destination(To.GRAVEYARD), LAB, whose)
    )


@rule("action", "(remove/detach/strip/drain|lose/spend/pay <own>) {cards}")
def remove_energy(context: Context, cards: Noun, own: bool = False) -> Steps:
    if cards.cards.zones != ENERGY:
        raise Mismatch('Say "discard", or "remove … from the game".')
    return move(context, cards, Destination(To.GRAVEYARD), LAB, context.actor if own else None)


@rule(
    "action",
    "[choose and] discard {noun} until you/they have [only] {limit:left}",
    "discard down to {limit:left}",
)
def discard_down(context: Context, limit: Amount | Party, noun: Noun = ANY_CARD) -> Steps:
    zones = HAND if noun.cards.kinds == ANY else LAB
    held = every(described(context, noun, zones, context.actor))
    if isinstance(limit, Party) and context.players(limit) in (Who.OPPONENTS, Who.EVERYONE):
        raise Refusal("Name one player here.")
    left = Tally(replace(held, whose=context.players(limit))) if isinstance(limit, Party) else limit
    excess = noun.but(pick=Pick.CHOSEN, count=Plus(Tally(held), Times(left, -1)))
    return move(
        context,
        replace(excess, plural=True, counted=True),
        Destination(To.GRAVEYARD),
        zones,
        context.actor,
    )


@rule(
    "left",
    "{limit:numeral} [cards] [left] [in [your|their] hand]",
    "(the same number [of cards]|as many [cards]) [in [your|their] hand]"
    " as {limit:player} [do|have]",
)
def left(_: Context, limit: Amount | Party) -> Amount | Party:
    return limit


@rule(
    "timed", "(steal|(take|gain) control of|borrow) {cards} until [the] end of [the|this|your] turn"
)
def borrow(context: Context, cards: Noun) -> Steps:
    taken = take(context, cards, "moved", whose=Who.OPPONENTS, kinds=ASSISTANTS, in_lab=True)
    back = Move(
        Cards(LAB, among=taken.named or taken.among),
        To.LAB,
        Holder(taken.named or taken.among),
        keep=Keep.ATTACHED,
    )
    return Move(taken, To.LAB, Who.YOU, keep=Keep.ATTACHED), Later(
        When(Trigger.TURN_END, Who.YOU), (back,)
    )


@rule("action", "mill {count} [cards]")
def mill(context: Context, count: Amount) -> Steps:
    cards = Noun(Cards((Zone.DECK,), pick=Pick.TOP, count=count), plural=count != 1, counted=True)
    return move(context, cards, Destination(To.GRAVEYARD), ())


@rule(
    "action",
    "(set aside|exile/banish) {cards} [face down]",
    "set {cards} aside [face down]",
    "remove {cards} from the game",
)
def set_aside(context: Context, cards: Noun) -> Steps:
    return move(context, cards, Destination(To.ASIDE), HAND if cards.cards.kinds == ANY else LAB)


@rule(
    "action",
    "(take/keep/grab/retrieve/recover|get/take back|steal <steals>) {cards} [from {player}]"
    " [{destination}]",
    "(take|gain) control <steals> <keeps> of {cards} [{_attached_still}]",
    "steal <steals> <keeps> {cards} {_attached_still}",
    "draw {cards:drawn_from}",
)
def steal(
    context: Context,
    cards: Noun,
    steals: bool = False,
    keeps: bool = False,
    player: Party | None = None,
    destination: Destination | None = None,
) -> Steps:
    """A card from a Lab goes to your Lab, and any other to your hand, unless the text goes on."""
    if (
        cards.bare
        and not cards.placed
        and context.mentions
        and context.mentions[-1].roles == ("drawn",)
    ):
        context.shown, context.taken = context.mentions[-1], ()  # "draw 2 cards and keep one"
        return (Do(Verb.CHOOSE, take(context, among_shown(context, cards), "chosen")),)
    noun = among_shown(context, cards)
    is_any_energy = noun.cards.zones == ENERGY and not (noun.party or noun.cards.under)
    if player or (steals and (is_any_energy or not noun.placed)):
        in_hand = noun.cards.kinds in (ANY, EXPERIMENTS) and not noun.cards.zones
        party = player or Party(Who.OPPONENTS, one=in_hand)
        noun = narrowed(noun, Noun(Cards(HAND if in_hand else ()), party))
    if not noun.placed:
        raise Mismatch("Say where the card comes from.")
    if destination:
        return move(context, noun, destination, LAB)
    found = take(context, noun, "moved")
    if context.mentions[-1].in_lab:
        return (Move(found, To.LAB, context.actor, keep=Keep.ATTACHED if keeps else Keep.NOTHING),)
    if noun.refers is not None:
        return (
            Move(found, To.HAND, None if context.holder(found) == context.actor else context.actor),
        )
    context.searches += (found.named,)
    return (Do(Verb.CHOOSE, found),)


@rule(
    "drawn_from",
    "the {end} [{count}] {card} of {place}",
    "{count} {card} from the {end} of {place}",
)
def drawn_from(context: Context, **said: Any) -> Noun:
    return end_of_pile(context, **said)


table("side", {"left": Who.LEFT, "right": Who.RIGHT})


@rule(
    "action",
    "give/hand/pass {player} {cards}",
    "give/hand/pass {cards} to ({player}|the [player to/on their] {side})",
    "pass {cards} {side}",
)
def give(
    context: Context, cards: Noun, player: Party | None = None, side: Who | None = None
) -> Steps:
    zones = HAND if cards.cards.kinds in (ANY, EXPERIMENTS) else LAB
    found = take(context, cards, "moved", zones, context.actor)
    if found.zones == ENERGY:
        raise Refusal("Say which card the Energy goes to.")
    to = To.LAB if context.mentions[-1].in_lab else To.HAND
    move = Move(found, to, context.one(player) if player else side)
    if side is not None and context.looping:  # all choose before any card is passed
        context.after += (replace(move, cards=again(found)),)
        return (Do(Verb.CHOOSE, found),)
    return (move,)
