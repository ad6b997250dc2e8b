"""How many cards are meant: "a", "up to 2", "each", "the top 3"."""

from dataclasses import replace

from deckbuilder.engine.wording import Mismatch, Phrase, Phrases, Refusal
from deckbuilder.games.frankenfur.effects import ANY, UNLIMITED, Pick, Who, Zone
from deckbuilder.games.frankenfur.script import Amount, Cards, Per, Plus, Tally
from deckbuilder.games.frankenfur.wording.context import EVERYONE, Context, Noun, Party, Place
from deckbuilder.games.frankenfur.wording.phrases.nouns import from_among, host
from deckbuilder.games.frankenfur.wording.phrases.players import OWN_DECK
from deckbuilder.games.frankenfur.wording.selection import ENERGY, HAND, LAB, narrowed

PHRASES = Phrases()
rule, table = PHRASES.rule, PHRASES.table


@rule("quantity", "{count}", "exactly {count}", "any {count:numeral}", "a total of {count}")
def so_many(_: Context, count: Amount) -> Noun:
    if count == 0:
        raise Refusal("The number must be 1 or more.")
    return Noun(Cards(pick=Pick.CHOSEN, count=count), plural=count != 1)


@rule("quantity", "(up to|at most|no more than) {count}")
def up_to(context: Context, count: Amount) -> Noun:
    return so_many(context, count).but(pick=Pick.UP_TO)


table(
    "quantity",
    {
        "any number/amount | as many": Noun(Cards(pick=Pick.UP_TO, count=UNLIMITED), plural=True),
        "all [the] | both": Noun(plural=True),
        "all 4": Noun(plural=True, four=True),
        "1 or more": Noun(Cards(pick=Pick.UP_TO, count=UNLIMITED), plural=True),
        "each": Noun(plural=True, each=True),
        "another [1]": Noun(Cards(pick=Pick.CHOSEN), other=True),
        "target": Noun(Cards(pick=Pick.CHOSEN), target=True),
    },
)


@rule(
    "cards",
    "{quantity} ~ [of <of> [the]] {noun} [as you/they like/want/wish/choose|including <mine>"
    " (=yours|your own)]",
)
def counted(_: Context, quantity: Noun, noun: Noun, of: bool = False, mine: bool = False) -> Noun:
    noun = narrowed(noun, Noun(party=EVERYONE)) if mine else noun
    if noun.plural and noun.party and not of and quantity == so_many(_, 1):
        raise Mismatch("This is about an opponent's cards.")
    pick = quantity.cards.pick
    if noun.cards.pick == Pick.RANDOM:
        if pick != Pick.CHOSEN:
            raise Refusal("Say how many are taken at random.")
        pick = Pick.RANDOM
    return replace(
        noun.but(pick=pick, count=quantity.cards.count),
        plural=quantity.plural,
        counted=True,
        each=quantity.each,
        four=quantity.four,
        other=noun.other or quantity.other,
        target=noun.target or quantity.target,
    )


@rule("cards", "any [of <of>] {noun}")
def any_of(context: Context, noun: Noun, of: bool = False) -> Noun:
    """ "Any card" is one. "Any Energy attached to it" is all that there is."""
    if of or noun.plural is False or (noun.plural is None and not noun.cards.under):
        return replace(counted(context, so_many(context, 1), noun, of), loose=of)
    return replace(noun, plural=True, counted=True)


@rule("cards", "{quantity} of {cards:reference} [{modifiers}]")
def some_of(context: Context, quantity: Noun, cards: Noun, modifiers: Noun | None = None) -> Noun:
    among = from_among(context, cards)
    return counted(context, quantity, narrowed(among, modifiers) if modifiers else among)


@rule("cards", "[up to <most>] {number} [{modifiers}]", "another <other> [{modifiers}]")
def bare(
    context: Context,
    number: int = 1,
    most: bool = False,
    other: bool = False,
    modifiers: Noun | None = None,
) -> Noun:
    asked = (each for each in context.mentions if each.sentence == context.sentence)
    if any(not each.cards.among and each.kinds != ANY and not each.roles for each in asked):
        raise Mismatch("One what? Name its type again.")
    quantity = (up_to if most else so_many)(context, number)
    return replace(counted(context, quantity, modifiers or Noun()), bare=True, other=other)


@rule("cards", "[a number of] {noun} equal to {amount}", "as many {noun} as {amount}")
def equal_to(context: Context, noun: Noun, amount: Amount) -> Noun:
    return counted(context, so_many(context, amount), noun)


@rule("cards", "[all [of]] {cards:owned} [attached] Energy [cards]")
def its_energy(context: Context, cards: Noun) -> Noun:
    if cards.plural and (context.actor != Who.YOU or context.player is not None):
        raise Mismatch("This is a player's Energy.")
    return replace(host(context, cards), plural=True, counted=True)


@rule("cards", "{quantity} of {cards:owned} [attached] Energy [cards]")
def some_of_its_energy(context: Context, quantity: Noun, cards: Noun) -> Noun:
    return counted(context, quantity, its_energy(context, cards))


table("end", {"top": Pick.TOP, "bottom": Pick.BOTTOM})


@rule("pile_end", "the {end} [{count}] {card} of {place}")
@rule(
    "cards",
    "[the] {end} [{count}] {card} [(of|from|in|on) {place}]",
    "[the] {end} {count} [of {place}]",
    "{count} {card} (from|off) the {end} of {place}",
)
def end_of_pile(
    _: Context,
    end: Pick = Pick.TOP,
    count: Amount | None = None,
    card: Noun | None = None,
    place: Place = OWN_DECK,
) -> Noun:
    if count == 0 or (count is None and card and card.plural):
        raise Refusal("Say how many cards.")
    if place.zones not in ((Zone.DECK,), (Zone.GRAVEYARD,)):
        raise Refusal("Only a Deck or a Graveyard has a top and a bottom.")
    cards = Cards(place.zones, pick=end, count=count or 1)
    return Noun(cards, place.party, plural=cards.count != 1, counted=True)


@rule("cards", "top of {&place}")
def top_card(context: Context, place: Phrase) -> Noun:
    """ "Look at top of Deck"."""
    if place.reader.words[place.start - 3].stem in ("on", "to", "from"):
        raise Mismatch("This is a place, and not a card.")
    return end_of_pile(context, place=place())


@rule("cards", "{whose} [entire|whole] {zone}", "the rest of {whose} {zone}")
def whole_pile(_: Context, whose: Party, zone: tuple[Zone, ...]) -> Noun:
    if zone == LAB:
        raise Mismatch("Name the cards in the Lab.")
    return Noun(Cards(zone), whose, plural=True, counted=True, pile=True)


@rule("cards", "half [of] {whose} hand [rounded (down|up <up>)]")
def half_a_hand(context: Context, whose: Party, up: bool = False) -> Noun:
    who = context.one(whose)
    half = Per(Plus(Tally(Cards(HAND, who)), int(up)), 2)
    return Noun(Cards(HAND, pick=Pick.CHOSEN, count=half), Party(who), plural=True, counted=True)


@rule("cards", "{noun}")
def uncounted(_: Context, noun: Noun) -> Noun:
    return noun


@rule("cards", "the {noun}")
def the_one(_: Context, noun: Noun) -> Noun:
    if not (noun.extreme or noun.cards.zones or noun.cards.among or noun.chooser):
        raise Mismatch("No such card has been named.")
    if noun.plural is None and noun.cards.zones == ENERGY:
        return replace(noun, plural=not noun.extreme)
    return noun


@rule("cards", "[a|another] {name} [{modifiers}]")
def by_name(_: Context, name: str, modifiers: Noun | None = None) -> Noun:
    found = Noun(Cards(name=name, pick=Pick.CHOSEN), counted=True)
    return narrowed(found, modifiers) if modifiers else found


@rule("objects", "{&cards} [(and|,|along with|together with) {objects}]")
def objects(_: Context, cards: Phrase, objects: tuple[Phrase, ...] = ()) -> tuple[Phrase, ...]:
    """They stay unread, so that each can refer to the one before it."""
    return (cards, *objects)
