"""Attaching Energy, and swapping cards."""

from dataclasses import replace

from deckbuilder.engine.wording import Mismatch, Phrase, Phrases, Refusal
from deckbuilder.games.frankenfur.effects import UNLIMITED, Keep, Pick, Stat, To, Verb, Zone
from deckbuilder.games.frankenfur.script import Cards, Do, Move, Swap
from deckbuilder.games.frankenfur.wording.context import Context, Noun, Party, Place, Steps
from deckbuilder.games.frankenfur.wording.phrases.destinations import (
    ZONES,
    Destination,
    each_object,
    energy_host,
    is_matched,
    move,
)
from deckbuilder.games.frankenfur.wording.phrases.players import OWN_HAND
from deckbuilder.games.frankenfur.wording.selection import (
    ENERGY,
    HAND,
    LAB,
    again,
    among_shown,
    described,
    each_of,
    narrowed,
    take,
)

PHRASES = Phrases()
rule, table = PHRASES.rule, PHRASES.table


@rule(
    "action",
    "attach/tuck/move {objects} {destination:to_host}",
    "{_put} {objects:energy_objects} {destination:to_host}",
)
def attach(context: Context, objects: tuple[Phrase, ...], destination: Destination) -> Steps:
    return each_object(
        context,
        objects,
        lambda noun: move(context, among_shown(context, noun), destination, HAND, context.actor),
    )


@rule("energy_objects", "{&cards:reference}")
def energy_objects(_: Context, cards: Phrase) -> tuple[Phrase, ...]:
    return (cards,)


@rule(
    "action",
    "Energize {&host:cards} [with/using {&cards}|from {place}] [for free]",
    "Energize [with/using {&cards}|from {place}]",
    "use {&cards} (to Energize|as Energy for/on) {&host:cards}",
    "(convert|turn) {&cards} into/to [a] Energy [card] [(on|for|under|attached to"
    "|(and|,|[and] then) (attach/tuck/put/place it/them to/on/under|use it/them to Energize))"
    " {&host:cards}]",
    "(use|attach) {&cards} as Energy",
)
def energize(
    context: Context,
    host: Phrase | None = None,
    cards: Phrase | None = None,
    place: Place = OWN_HAND,
) -> Steps:
    one = Noun(Cards(pick=Pick.CHOSEN), counted=True)
    receiver = host() if host else one
    if not cards and place.zones == (Zone.DECK,):
        raise Refusal('Say which card: "the top card of your Deck".')
    if (
        receiver.refers is None
        and receiver.plural
        and receiver.cards.pick in (Pick.CHOSEN, Pick.UP_TO)
    ):
        hosts = described(context, replace(receiver, other=False), whose=context.actor, in_lab=True)
        said = cards() if cards else one  # one card for each
        if said.counted and said.plural:
            raise Refusal("Say how many cards each gets.")
        found = take(
            context,
            replace(said.but(pick=said.cards.pick or Pick.CHOSEN), plural=False),
            "attached",
            HAND,
        )
        return (Move(found, To.ENERGY, host=each_of(context, hosts)),)
    if cards and is_matched(cards) and receiver.refers is None:
        chosen = energy_host(context, Cards(), receiver)
        found = take(context, cards(), "attached", HAND, context.actor)
        return Do(Verb.CHOOSE, chosen), Move(found, To.ENERGY, host=again(chosen))
    if receiver.mutual:
        raise Refusal('Say the same as what: "the same Color as it".')
    fuel = cards() if cards else narrowed(one, Noun(Cards(place.zones), place.party))
    found = take(context, fuel, "attached", HAND, context.actor)
    if fuel.refers is None:
        context.mentions = (*context.mentions[:-1], context.mentions[-1]._replace(energy=True))
    return (Move(found, To.ENERGY, host=energy_host(context, found, receiver)),)


@rule(
    "action",
    "move {cards} (between [2 <pair> of]|among) {hosts:noun} [{_spread}]",
    "rearrange/redistribute {cards} among {hosts:noun} [{_spread}]",
)
def move_between(context: Context, cards: Noun, hosts: Noun, pair: bool = False) -> Steps:
    if cards.cards.zones != ENERGY or cards.cards.under:
        raise Mismatch("Say where the cards go.")
    if cards.plural is not False and not pair:
        among = described(context, hosts, whose=context.actor, in_lab=True)
        if cards.cards.pick == Pick.ALL:  # some may stay where it is
            cards = cards.but(pick=Pick.UP_TO, count=UNLIMITED)
        energy = take(context, cards.but(under=among), "attached")
        return (
            Move(energy, To.ENERGY, host=replace(among, pick=Pick.SPREAD, chooser=context.actor)),
        )
    one = replace(hosts.but(pick=Pick.CHOSEN), counted=True, plural=False)
    source = take(context, one, "host", whose=context.actor, in_lab=True)
    energy = take(context, cards.but(under=source), "attached")
    return (Move(energy, To.ENERGY, host=replace(source, named=0, but=(source.named,))),)


@rule("action", "swap/exchange/trade/switch [your] hands with {player}")
def swap_hands(context: Context, player: Party) -> Steps:
    other = context.one(player)
    mine, theirs = context.named(Cards(HAND, context.actor)), Cards(HAND, other)
    return (
        Do(Verb.CHOOSE, mine),
        Move(theirs, To.HAND, context.actor),
        Move(again(mine), To.HAND, other),
    )


def _swap_loose(context: Context, one: Noun, other: Noun) -> Steps:
    """Two cards that are not Body Parts or Assistants change places."""
    if other.plural or not other.cards.zones or other.cards.zones == LAB:
        raise Refusal("Name the card in a Lab first.")
    pair = [take(context, each, "swapped", whose=context.actor) for each in (one, other)]
    moves = []
    for card, place in (pair, pair[::-1]):
        if place.zones == ENERGY and not place.under:
            raise Refusal("Say which card the Energy is attached to.")
        if place.zones == ENERGY and place.under:
            moves.append(Move(again(card), To.ENERGY, host=again(place.under)))
        else:
            to = To.TOP if place.pick == Pick.TOP else ZONES[place.zones[0]]
            moves.append(Move(again(card), to, None if card.whose == place.whose else place.whose))
    return (*(Do(Verb.CHOOSE, each) for each in pair), *moves)


table(
    "kept", {"Energy [cards]": Keep.ENERGY, "Energy and Counters | Counters and Energy": Keep.BOTH}
)


@rule(
    "action",
    "swap/exchange/switch/trade/replace {cards} with/for/and {&other:cards}"
    " [keeping/leaving [all] [its|the] [attached] {kept} [in place|attached]|{_attached_still}"
    " <follows>]",
    "swap/exchange/switch/trade control of <follows> {cards} with/for/and {&other:cards}",
)
def swap(
    context: Context, cards: Noun, other: Phrase, kept: Keep = Keep.NOTHING, follows: bool = False
) -> Steps:
    if cards.plural:
        raise Refusal("Cards are swapped one at a time.")
    if cards.cards.zones not in ((), LAB):
        return _swap_loose(context, cards, other())
    first = take(context, cards, "swapped", whose=context.actor, in_lab=True)
    kinds, noun = context.mentions[-1].kinds, other()
    if noun.plural:
        raise Refusal("Cards are swapped one at a time.")
    # A card can only take the place of one of its own type.
    noun = noun.but(tests=tuple(each for each in noun.cards.tests if each.stat != Stat.KIND))
    if not noun.placed:
        raise Refusal("Say where the other card is.")
    second = take(context, noun, "swapped", kinds=kinds)
    context.now_in_lab()
    context.together(2)
    return (Swap(first, second, Keep.ATTACHED if follows else kept),)
