"""Where cards go, and the step that takes them there."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from deckbuilder.engine.wording import Mismatch, Phrase, Phrases, Refusal
from deckbuilder.games.frankenfur.effects import UNLIMITED, Keep, Pick, To, Verb, Who, Zone
from deckbuilder.games.frankenfur.script import Cards, Do, Move, Player
from deckbuilder.games.frankenfur.wording.context import (
    ASSISTANTS,
    YOU,
    Context,
    Noun,
    Party,
    Steps,
)
from deckbuilder.games.frankenfur.wording.selection import (
    ENERGY,
    LAB,
    again,
    among_shown,
    apart,
    described,
    each_of,
    elsewhere,
    every,
    take,
)

PHRASES = Phrases()
alias, rule, table = PHRASES.alias, PHRASES.rule, PHRASES.table


class Destination(NamedTuple):
    to: To
    party: Party | None = None  # None for the card's own holder
    host: Phrase | None = None
    ordered: bool = False
    random: bool = False
    sabotaged: bool = False
    keep: Keep = Keep.NOTHING


DISCARD = Destination(To.GRAVEYARD)
ZONES = {Zone.HAND: To.HAND, Zone.GRAVEYARD: To.GRAVEYARD, Zone.LAB: To.LAB, Zone.DECK: To.SHUFFLED}
ROLES = {To.HAND: "returned", To.GRAVEYARD: "discarded", To.ENERGY: "attached", To.ASIDE: "aside"}

table("receiver", {"[its|their] owner/holder/controller 's | the": None})


@rule("receiver", "{whose:pile_owner}")
def receiver(context: Context, whose: Party) -> Party | None:
    return None if whose.their and context.actor == Who.YOU else whose


alias(
    "_any_order",
    "in any order",
    "in (the|a) order of your choice",
    "in (any|the|whatever) order [that] you like/choose/want/wish",
)
alias(
    "_spread",
    "[divided] in any way [you like/choose/want]",
    "[divided] (as|however) you like/choose/wish/want",
    "in any combination",
)


@rule(
    "destination",
    "[back] to/into/in [{receiver}] {zone} [Sabotaged <sabotaged>] [{_attached_still} <keeps>]",
    "into the {zone} of the player on its owner/holder 's {side} [{_attached_still} <keeps>]",
    "[back] (into play|on/to the Battlefield|to play) [Sabotaged <sabotaged>]",
)
def to_zone(
    _: Context,
    zone: tuple[Zone, ...] = LAB,
    receiver: Party | None = None,
    sabotaged: bool = False,
    keeps: bool = False,
    side: Who | None = None,
) -> Destination:
    receiver = receiver if side is None else Party(side)
    keep = Keep.ATTACHED if keeps else Keep.NOTHING
    return Destination(ZONES[zone[0]], receiver, sabotaged=sabotaged, keep=keep)


@rule(
    "destination",
    "[back] on/to/at [the] {end} [of {receiver} Deck]"
    " [{_any_order} <ordered>|in a random order <random>]",
    "[back] under/beneath <under> {receiver} Deck [{_any_order} <ordered>]",
    "back [{_any_order} <ordered>|in the same order|where it/they was]",
)
def to_deck(
    _: Context,
    end: Pick = Pick.TOP,
    receiver: Party | None = None,
    ordered: bool = False,
    under: bool = False,
    random: bool = False,
) -> Destination:
    return Destination(
        To.BOTTOM if under or end == Pick.BOTTOM else To.TOP,
        receiver,
        ordered=ordered,
        random=random,
    )


@rule(
    "destination",
    "(to|on|under) {&cards} as [a] Energy [card] [{_spread}]",
    "as Energy to/on/under {&cards}",
    "under/beneath {&cards}",
)
@rule(
    "to_host",
    "[over] to/on/under {&cards} [as [a] Energy [card]] [{_spread}]",
    "as Energy to/on/under {&cards}",
)
def to_host(_: Context, cards: Phrase) -> Destination:
    if [each.stem for each in cards.words[-2:]] == ["as", "energy"]:
        raise Mismatch('"As Energy" says how a card is attached.')
    if any(each.end == cards.end for each in cards.reader.match("place", cards.start)):
        raise Mismatch("Energy goes under a Body Part or an Assistant.")
    if any(each.text == "different" for each in cards.words) and cards.words[0].text not in (
        "a",
        "1",
    ):
        raise Refusal('Say "Energize up to 2 of your Body Parts", for one card each.')
    return Destination(To.ENERGY, host=cards)


def _host(context: Context, noun: Noun, whose: Player) -> Cards:
    if noun.refers is None:
        if noun.each:
            return each_of(context, described(context, noun, whose=whose, in_lab=True))
        if noun.loose or (noun.plural and not noun.counted):
            noun = replace(noun.but(pick=Pick.SPREAD), plural=True)
        elif noun.plural:
            raise Refusal("One card is Energized at a time.")
    return take(context, noun, "energized", whose=whose, in_lab=True)


def is_matched(cards: Phrase) -> bool:
    """Whether the words compare the cards with another, which must then be chosen first."""
    return any(each.stem in ("same", "matching", "match", "share") for each in cards.words)


def move(
    context: Context,
    noun: Noun,
    where: Destination,
    zones: tuple[Zone, ...],
    whose: Player | None = None,
) -> Steps:
    if where.host and is_matched(where.host) and noun.refers is None:
        if noun.plural:
            raise Refusal("Cards are matched to a Body Part one at a time.")
        chosen = take(context, noun, "chosen", zones, whose)
        return Do(Verb.CHOOSE, chosen), *move(
            context, Noun(refers=context.mentions[-1:]), where, zones
        )
    to, host = where.to, where.host() if where.host else None
    if (
        to == To.TOP
        and not (where.ordered or where.random)
        and noun.cards.pick == Pick.ALL
        and noun.cards.among
        and noun.cards.but
        and context.shown
        and context.shown.on_top
    ):
        return ()  # the rest are there already
    if noun.bare and not noun.placed:
        noun = among_shown(context, noun)
    cards = take(context, noun, ROLES.get(to, "moved"), zones, whose)
    moved = context.mentions[-1]
    if where.ordered and noun.plural and cards.pick == Pick.ALL:
        cards = replace(cards, pick=Pick.ORDERED, chooser=context.actor)
    if where.random and noun.plural is not False:
        if cards.pick != Pick.ALL:
            raise Refusal('Choose or reveal the cards first, then put "them" in a random order.')
        cards = replace(cards, pick=Pick.RANDOM, count=UNLIMITED)
    if host:
        return (Move(cards, to, host=energy_host(context, cards, host)),)
    player = context.one(where.party) if where.party else None
    is_found = cards.among in context.searches
    if player == context.holder(cards) and (is_found or "moved" not in moved.roles[:-1]):
        player = None
    if to == To.LAB:
        context.now_in_lab()
    if to == To.SHUFFLED:
        context.shuffled = True
    if where.sabotaged and (to != To.LAB or not cards.kinds & ASSISTANTS):
        raise Refusal("Only an Assistant in a Lab can be Sabotaged.")
    return (Move(cards, to, player, keep=where.keep, sabotaged=where.sabotaged),)


def energy_host(context: Context, cards: Cards, noun: Noun) -> Cards:
    if noun.bare and cards.under:  # "from one Body Part to another"
        noun = replace(
            noun,
            cards=replace(every(cards.under), pick=Pick.CHOSEN),
            party=Party(cards.under.whose) if cards.under.zones else None,
        )
        noun = noun if cards.under.zones else noun.but(among=0)
    if noun.other and cards.zones == ENERGY:  # than the card that the Energy leaves
        left = cards.under and (cards.under.named or cards.under.among)
        noun = replace(noun, other=False).but(but=(left,) if left else ())
    return _host(context, elsewhere(noun, cards.under), context.actor)


def each_object(
    context: Context, objects: tuple[Phrase, ...], act: Callable[[Noun], Steps]
) -> Steps:
    steps: Steps = ()
    for each in objects:
        for noun in apart(each()):
            steps += act(noun)
    first = next((each.host for each in steps if isinstance(each, Move) and each.host), None)
    if not first or first.pick != Pick.CHOSEN:
        return steps
    # Cards that are attached together all go to the one card that is chosen.
    return tuple(
        replace(each, host=again(first))
        if isinstance(each, Move) and each.host and each.host is not first
        else each
        for each in steps
    )


table("destination", {"back in": Destination(To.SHUFFLED)})


@rule("destination", "to/into/in {&word:_yours}")
def to_yours(_: Context, word: Phrase) -> Destination:
    """After "an opponent's hand", it is your hand."""
    said = [each.stem for each in word.reader.words[: word.start]]
    piles = [each for each in said if each in ("hand", "deck", "graveyard", "lab")]
    if piles[-1:] not in (["hand"], ["lab"]):
        raise Refusal("Say where the card goes.")
    return Destination(To.HAND if piles[-1] == "hand" else To.LAB, YOU)


alias("_yours", "=yours")
