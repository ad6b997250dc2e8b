"""What can follow "when": what happens to a card, and what a player does."""

from dataclasses import replace

from deckbuilder.engine.wording import Mismatch, Phrase, Phrases, Refusal
from deckbuilder.games.frankenfur.effects import Cause, Fact, Op, Ref, Trigger, Zone
from deckbuilder.games.frankenfur.script import Cards, Compare, Holder, Known, Tally
from deckbuilder.games.frankenfur.wording.context import (
    EXPERIMENTS,
    YOU,
    Context,
    Moment,
    Noun,
    Party,
    Place,
)
from deckbuilder.games.frankenfur.wording.normal_form import holds
from deckbuilder.games.frankenfur.wording.selection import ENERGY, HAND, LAB, described, every
from deckbuilder.games.frankenfur.wording.subjects import ANYWHERE, Event, moment

PHRASES = Phrases()
alias, rule, table = PHRASES.alias, PHRASES.rule, PHRASES.table

# What happens to a card


alias("_targeted", "targeted by/for", "[chosen as] the/a target of/for")
alias("_lab", "(your|a|any|the|their) Lab", "the Battlefield", "play")
table(
    "cause",
    {
        "(by|in|as the result of|from) a attack": Cause.ATTACK,
        "(by|for|on|with|to pay for|to fire|to use) {_cannon}": Cause.CANNON,
        "(by|with|through|due to|because of|as a result of) a [card|card 's] effect": Cause.EFFECT,
        "in defense | to defend [a Assistant]": Cause.DEFENSE,
        "[in order] to draw [3] [cards]": Cause.SCRAP,
    },
)
table(
    "passive",
    {
        "[first] played/summoned [from your hand] [into/in/to {_lab}]": Event(Trigger.PLAYS),
        "Energized": Event(Trigger.ENERGIZED),
        "Fully Energized | completed": Event(Trigger.FULL),
        "attacked | {_targeted} a attack": Event(Trigger.ATTACKED),
        "((attacked|targeted) by/with|{_targeted}) {_cannon}": Event(
            Trigger.ATTACKED, cause=Cause.CANNON
        ),
        "successfully attacked": Event(Trigger.ATTACK_SUCCEEDS),
        "[successfully] defended": Event(Trigger.DEFENDED),
        "Sabotaged": Event(Trigger.SABOTAGED),
        "Unsabotaged": Event(Trigger.UNSABOTAGED),
        "(used|attached|played) as Energy | converted (to|into) Energy | Energy"
        " | used to Energize [a card]": Event(Trigger.BECOMES_ENERGY),
        "attacked and discarded": Event(Trigger.DISCARDED, None, Cause.ATTACK, Place(LAB)),
        "destroyed/defeated/killed | sacrificed or destroyed | destroyed or sacrificed": Event(
            Trigger.DISCARDED, place=Place(LAB)
        ),
        "destroyed by a attack": Event(Trigger.DISCARDED, None, Cause.ATTACK, Place(LAB)),
        "destroyed by a [card] effect": Event(Trigger.DISCARDED, None, Cause.EFFECT, Place(LAB)),
        "(spent|used) (on|for|to fire) {_cannon}": Event(
            Trigger.DISCARDED, None, Cause.CANNON, Place(HAND)
        ),
        "sacrificed [to defend [a Assistant]|in defense]": Event(
            Trigger.DISCARDED, None, Cause.DEFENSE, Place(ENERGY)
        ),
        "milled": Event(Trigger.DISCARDED, place=Place((Zone.DECK,))),
        "removed from {_lab}": Event(Trigger.LEAVES),
    },
)


@rule(
    "passive",
    "discarded [from {place}|from anywhere <anywhere>] [{cause}]",
    "discarded from {place:anywhere_of}",
    "put/sent/moved from ({place}|anywhere <anywhere>) to/into (the|a|{whose}) {_graveyard}"
    " [{cause}]",
    "(put/sent [from {place}] to/into (the|a|{whose}) {_graveyard}) by {by:whose} [card]"
    " effect/card <effect>",
    "(put into|sent to) (the|a|{whose}) {_graveyard} [from {place}|from anywhere <anywhere>]"
    " [{cause}]",
    "discarded [from {place}] by {by:whose} [card] effect/card <effect>",
)
@rule(
    "happening",
    "(go to|enter|hit) (the|a|{whose}) {_graveyard} [from {place}|from anywhere <anywhere>]",
)
def discarded(
    _: Context,
    place: Place | None = None,
    anywhere: bool = False,
    cause: Cause = Cause.ANY,
    whose: Party | None = None,
    by: Party | None = None,
    effect: bool = False,
) -> Event:
    zones = (*ANYWHERE, Zone.ENERGY) if anywhere else place.zones if place else ()
    found = Place(zones, (place.party if place else None) or whose) if zones or whose else None
    return Event(Trigger.DISCARDED, by, Cause.EFFECT if effect else cause, found)


@rule("anywhere_of", "{whose} (hand , Deck or Lab|Lab , hand or Deck)")
def anywhere_of(_: Context, whose: Party) -> Place:
    return Place(ANYWHERE, whose)


@rule("happening", "(become <once>|{_is}) {passive} [by {player}]")
def happens(_: Context, passive: Event, player: Party | None = None, once: bool = False) -> Event:
    return passive._replace(by=player or passive.by, once=once)


@rule(
    "happening",
    "(enter|come into|is put/placed/added into/in/to|join|hit|arrive in|leave <leaves>) {place}",
)
def enters(_: Context, place: Place, leaves: bool = False) -> Event:
    if place.zones != LAB:
        raise Mismatch("Only a Lab is entered and left.")
    return Event(Trigger.LEAVES if leaves else Trigger.ENTERS, place=place)


table(
    "happening",
    {
        "arrive": Event(Trigger.ENTERS),
        "=dies": Event(Trigger.DISCARDED, place=Place(LAB)),
        "survive a attack | is attacked and survive": Event(Trigger.ATTACK_FAILS),
        "(gain|get|receive) [a|1 or more] {_counters}": Event(Trigger.COUNTERS),
        "(gain|get|receive) [a] [new] Energy [card]": Event(Trigger.ENERGIZED),
        "{_would} be attacked": Event(Trigger.ATTACKED),
        "{_would} be/become Sabotaged": Event(Trigger.WOULD_SABOTAGE),
    },
)


@rule(
    "happening",
    "{_would} be (discarded/destroyed|sent [from {_lab}] to the/your {_graveyard}) [from {_lab}]"
    " [by {player}] [{cause}]",
)
def would_be_discarded(_: Context, cause: Cause = Cause.ANY, player: Party | None = None) -> Event:
    return Event(Trigger.WOULD_DISCARD, player, cause)


@rule(
    "event",
    "{cards} {happening} [or ({second:passive}|{second:happening})]",
    "{happening:passive} [or {second:passive}]",
)
def card_event(
    context: Context, happening: Event, cards: Noun | None = None, second: Event | None = None
) -> Moment:
    noun = cards or Noun(refers=(context.this,))
    first = moment(context, happening, noun)
    return Moment(first.whens + moment(context, second, noun).whens) if second else first


# What a player does

table(
    "doing",
    {
        "play/cast": Event(Trigger.PLAYS),
        "Energize | attach/add [a] Energy [card] to | tuck a card under": Event(Trigger.ENERGIZED),
        "Fully Energize | complete | finish Energizing": Event(Trigger.FULL),
        "attack | declare a attack on/against/targeting": Event(Trigger.ATTACKED),
        "successfully attack": Event(Trigger.ATTACK_SUCCEEDS),
        "{_fire} on/against/at": Event(Trigger.CANNON),
        "Sabotage": Event(Trigger.SABOTAGED),
        "Unsabotage": Event(Trigger.UNSABOTAGED),
        "Energize with": Event(Trigger.BECOMES_ENERGY),
        "{_put} [a|1 or more] {_counters} on": Event(Trigger.COUNTERS),
        "destroy": Event(Trigger.DISCARDED, place=Place(LAB)),
    },
)
table(
    "act",
    {
        "Energize": Event(Trigger.ENERGIZED),
        "attack | (declare|make) a attack": Event(Trigger.ATTACKED),
        "successfully attack | make a successful attack": Event(Trigger.ATTACK_SUCCEEDS),
        "successfully attack with {_cannon} | hit with {_cannon}": Event(
            Trigger.ATTACK_SUCCEEDS, cause=Cause.CANNON
        ),
        "{_fire} | attack with {_cannon}": Event(Trigger.CANNON),
        "draw [cards|1 or more cards|any number of cards]": Event(Trigger.DRAWS),
        "{_scrap}": Event(Trigger.SCRAPS),
        "search (your|their|a|the) Deck": Event(Trigger.SEARCHES),
        "roll a die or flip a coin | flip a coin or roll a die": Event(Trigger.ROLLS),
        "come alive | Fully Energize your/their Frankenfur": Event(Trigger.ALIVE),
        "(initiate|trigger|start) Doomsday | (say|yell|shout|declare|call) {_alive}": Event(
            Trigger.DOOMSDAY
        ),
        "would draw [a card] ({_draw_phase}|for the turn)": Event(Trigger.WOULD_DRAW),
        "would draw for discarding a Body Part": Event(Trigger.WOULD_SCRAP),
    },
)


@rule(
    "event",
    "{player} {doing} ~ {cards} [or {second:act}]",
    "{player} {doing:act} [or {second:act}]",
    "{player} {doing} or {second:doing} {cards} <both>",
)
def player_event(
    context: Context,
    player: Party,
    doing: Event,
    cards: Noun | None = None,
    second: Event | None = None,
    both: bool = False,
) -> Moment:
    whens = moment(context, doing._replace(by=player), cards).whens
    if second:
        whens += moment(context, second._replace(by=player), cards if both else None).whens
    return Moment(whens)


@rule("event", "{player} (attack/target|successfully <hits> attack) {cards} with/using {_cannon}")
def attacks_with_cannon(context: Context, player: Party, cards: Noun, hits: bool = False) -> Moment:
    trigger = Trigger.ATTACK_SUCCEEDS if hits else Trigger.ATTACKED
    return moment(context, Event(trigger, player, Cause.CANNON), cards)


@rule("event", "{player} target {cards} for/with a attack")
def targets(context: Context, player: Party, cards: Noun) -> Moment:
    return moment(context, Event(Trigger.ATTACKED, player), cards)


@rule("event", "{player} (activate|resolve|perform|conduct) {cards}")
def activates(context: Context, player: Party, cards: Noun) -> Moment:
    if cards.cards.kinds != EXPERIMENTS:
        raise Mismatch('Say "play".')
    return moment(context, Event(Trigger.PLAYS, player), cards)


@rule(
    "event",
    "{player} spend {cards} on/for {_cannon}",
    "{player} sacrifice <defends> {cards} (to defend [a Assistant]|in defense)",
)
def pays_with(context: Context, player: Party, cards: Noun, defends: bool = False) -> Moment:
    if cards.plural is not False and cards.refers is None and not cards.counted:
        raise Mismatch("A trigger is about one card at a time.")
    place = Place(ENERGY if defends else HAND, Party(context.players(player)))
    cause = Cause.DEFENSE if defends else Cause.CANNON
    return moment(context, Event(Trigger.DISCARDED, None, cause, place), cards)


@rule(
    "event",
    "{by:whose} [card] (effect|card) (make you|cause/force you to) discard {cards}",
    "{by:player} (make you|cause/force you to) discard {cards}",
)
def made_to_discard(context: Context, by: Party, cards: Noun) -> Moment:
    place = Place(cards.cards.zones or (LAB if cards.party else HAND), YOU)
    return moment(context, Event(Trigger.DISCARDED, by, Cause.EFFECT, place), cards)


@rule("passive", "returned [from {place}] to (your|a|its owner/holder 's) hand [from {place}]")
def returned(_: Context, place: Place | None = None) -> Event:
    return Event(Trigger.RETURNED, place=place)


@rule("event", "you return {cards} to your hand")
def returns(context: Context, cards: Noun) -> Moment:
    return moment(context, Event(Trigger.RETURNED, YOU), cards)


@rule("event", "{player} play {cards} into/to your/their Lab")
def plays_into_lab(context: Context, player: Party, cards: Noun) -> Moment:
    return moment(context, Event(Trigger.PLAYS, player), cards)


@rule("event", "{player} (fail to|choose not to|decline to|do not) defend [a Assistant]")
def does_not_defend(context: Context, player: Party) -> Moment:
    found = moment(
        context, Event(Trigger.ATTACK_SUCCEEDS), Noun(party=Party(context.players(player)))
    )
    context.player = None if player == YOU else Holder(Ref.SUBJECT)
    return found


@rule("event", "{player} draw a card")
def draws_a_card(context: Context, player: Party) -> Moment:
    return moment(context, Event(Trigger.DRAWS, player))._replace(each_card=True)


@rule("event", "{player} draw {number} or more cards at (once|a/1 time|the same time)")
def draws_several(context: Context, player: Party, number: int) -> Moment:
    enough = Compare(Known(Fact.NUMBER), Op.AT_LEAST, number)
    return moment(context, Event(Trigger.DRAWS, player))._replace(condition=enough)


@rule("event", "{player} use/attach {cards} as Energy", "{player} convert {cards} into/to Energy")
def becomes_energy(context: Context, player: Party, cards: Noun) -> Moment:
    return moment(context, Event(Trigger.BECOMES_ENERGY, player), cards)


@rule("event", "{player} (discard|lose <lost>) {cards} [{cause}]")
def discards(
    context: Context, player: Party, cards: Noun, cause: Cause = Cause.ANY, lost: bool = False
) -> Moment:
    if cards.party and not cards.party.their and cards.party.who != player.who:
        if cause == Cause.CANNON:
            return attacks_with_cannon(context, player, cards, hits=True)
        return moment(context, Event(Trigger.DISCARDED, player, cause), cards)
    zones = cards.cards.zones or (
        LAB
        if lost or (cards.party and cards.refers is None)
        else HAND
        if cards.refers is None
        else ()
    )
    return moment(
        context,
        Event(Trigger.DISCARDED, None, cause, Place(zones, Party(context.players(player)))),
        cards,
    )


@rule(
    "event",
    "{player} [successfully] (defend|sacrifice Energy to defend)"
    " [~ {cards}|[against] a attack|against [1 of] your <yours> (attack|Cannon <cannon> [attack])]",
    "{player} sacrifice Energy",
    "{player} block a attack",
)
def defends(
    context: Context,
    player: Party,
    cards: Noun | None = None,
    yours: bool = False,
    cannon: bool = False,
) -> Moment:
    noun = cards or Noun()
    noun = noun if noun.refers is not None else replace(noun, party=Party(context.players(player)))
    found = moment(
        context,
        Event(Trigger.DEFENDED, YOU if yours else None, Cause.CANNON if cannon else Cause.ANY),
        noun,
    )
    if player != YOU and not yours:
        context.player = Holder(Ref.SUBJECT)
    return found


@rule(
    "event",
    "([1 of] {by:whose}|a) [Cannon <cannon>] attack [by {by:player}|you <yours> make]"
    " [on/against {cards}] ({_succeeds}|{_fails} <fails>)",
    "[1 of] {by:whose} [Cannon <cannon>] attack discard/destroy/defeat/kill {cards}",
    "{by:whose} Cannon <cannon> discard/destroy/defeat/kill {cards}",
)
def attack_ends(
    context: Context,
    by: Party | None = None,
    cards: Noun | None = None,
    cannon: bool = False,
    fails: bool = False,
    yours: bool = False,
) -> Moment:
    trigger = Trigger.ATTACK_FAILS if fails else Trigger.ATTACK_SUCCEEDS
    return moment(
        context, Event(trigger, YOU if yours else by, Cause.CANNON if cannon else Cause.ANY), cards
    )


@rule("event", "{by:whose} Frankenfur (come alive|{_is} Fully Energized)")
def comes_alive(context: Context, by: Party) -> Moment:
    return moment(context, Event(Trigger.ALIVE, by))


@rule("event", "{by:whose} Experiment resolve")
def resolves(context: Context, by: Party) -> Moment:
    return moment(context, Event(Trigger.PLAYS, by), Noun(Cards(kinds=EXPERIMENTS)))


@rule(
    "event",
    "[a] Energy [card] is attached/added to {cards}",
    "a card is (attached to|tucked under) {cards} [as Energy]",
)
def energy_is_attached(context: Context, cards: Noun) -> Moment:
    return moment(context, Event(Trigger.ENERGIZED), cards)


@rule(
    "event",
    "{player} Energize {&host:cards} with/using {&fuel:cards}",
    "{player} attach {&fuel:cards} to {&host:cards} [as Energy]",
    "{&host:cards} {_is} Energized with/by {&fuel:cards}",
    "{&fuel:cards} {_is} (attached to|used to Energize|(used|attached) as Energy (on|for|to))"
    " {&host:cards} [as Energy]",
)
def energized_with(
    context: Context, host: Phrase, fuel: Phrase, player: Party | None = None
) -> Moment:
    cards, energy = host(), fuel()
    is_own = energy.refers is not None
    found = moment(
        context,
        Event(Trigger.BECOMES_ENERGY if is_own else Trigger.ENERGIZED, player),
        energy if is_own else cards,
    )
    if not is_own and energy.cards.zones not in ((), ENERGY):
        raise Refusal("A trigger cannot tell where the Energy came from.")
    # Read again, now that "the same Color" is that of the card that is Energized.
    other = cards if is_own else fuel().but(zones=())
    if other.refers is not None or other.other:
        raise Refusal("Name the other card by its type and Color.")
    wanted = every(described(context, other.but(among=Ref.OTHER)))
    return found._replace(
        state=None, condition=None if wanted == Cards(among=Ref.OTHER) else holds(Tally(wanted))
    )


@rule("event", "(a|1 or more) {_counters} is put/placed/added on/to {cards}")
def counter_is_put(context: Context, cards: Noun) -> Moment:
    return moment(context, Event(Trigger.COUNTERS), cards)
