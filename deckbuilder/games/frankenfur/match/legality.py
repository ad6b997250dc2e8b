"""Which moves are legal, and which rule forbids the others."""

from collections.abc import Iterator

from deckbuilder.engine.piles import Pile
from deckbuilder.engine.records import NONE
from deckbuilder.games.frankenfur.effects import PARTS, Act, Deed, Harm, Kind, Rule, Trigger, Zone
from deckbuilder.games.frankenfur.rules import actions, combat, lab
from deckbuilder.games.frankenfur.rules.playing import act_for
from deckbuilder.games.frankenfur.rules.spots import (
    deck_of,
    energy_spot,
    graveyard_of,
    holder_at,
    is_at,
    pile_spot,
    zone_at,
)
from deckbuilder.games.frankenfur.rules.state import (
    MAX_ACTIONS,
    PLACES,
    Ask,
    Code,
    Phase,
    Seat,
    State,
)
from deckbuilder.games.frankenfur.rules.triggers import has_uses
from deckbuilder.games.frankenfur.rules.zones import is_forbidden
from deckbuilder.phrases import counted

DOING = {
    Act.BODY_PART: "play a Body Part",
    Act.ASSISTANT: "play an Assistant",
    Act.EXPERIMENT: "play an Experiment",
    Act.ENERGIZE: "Energize",
    Act.SCRAP: "discard a Body Part to draw 3",
    Act.CANNON: "use the Cannon",
}
WHERE = {
    Zone.LAB: "in your Lab",
    Zone.ENERGY: "Energy in your Lab",
    Zone.HAND: "in your hand",
    Zone.GRAVEYARD: "in your Graveyard",
}


def fault(state: State, move: Code) -> str | None:
    """The rule that forbids the move, or None."""
    act, card, place = move
    if state.ask != Ask.ACTION:
        if act == Act.DECLINE:
            return None if state.declinable else "This choice cannot be passed up."
        if act != Act.CHOOSE:
            return "Answer the open question first."
        return None if (card, place) in options(state) else "That is not one of the choices."
    seat = state.seats[state.active]
    if act == Act.END_TURN:
        return None
    if act in (Act.CHOOSE, Act.DECLINE):
        return "There is no question to answer."
    if act in DOING and is_forbidden(seat, act):
        return f"A card says that you can't {DOING[Act(act)]}."
    if act == Act.CANNON:
        return _cannon_fault(state, seat, place)
    if state.phase > Phase.ACTION:
        return "Once the Cannon has fired, you may only fire it again or end the turn."
    if not actions.is_acting(state):
        return f"A turn stops at {MAX_ACTIONS} actions, to end loops."
    if act == Act.USE:
        return _use_fault(state, seat, card, place)
    spot = NONE if card < 0 else actions.source_for(state, seat, act, card)
    if spot == NONE:
        return "That card is not in your hand."
    if act == Act.ENERGIZE and not lab.may_energize(state):
        return "The player who goes first may not Energize on their first turn."
    is_free = act <= Act.EXPERIMENT and state.faces[card].free
    if not is_free and actions.actions_left(seat, act) <= 0:
        return _spent(seat, Act(act))
    if act == Act.ENERGIZE:
        return _energy_fault(state, seat, card, spot, place)
    if act == Act.SCRAP:
        is_part = state.faces[card].kind < PARTS
        return None if is_part else "Only a Body Part can be discarded to draw 3."
    return _play_fault(state, seat, card, spot)


def _spent(seat: Seat, act: Act) -> str:
    if seat.allowed[act]:
        return f"You may not {DOING[act]} any more this turn."
    return f"You may {DOING[act]} only once a turn."


def _energy_fault(state: State, seat: Seat, card: int, spot: int, place: int) -> str | None:
    if not seat.lab_start <= place < seat.lab_end or state.lab[place].card == NONE:
        return "Energy goes under a Body Part or an Assistant in your own Lab."
    if not lab.takes_energy(state, place, card, spot):
        return "A card says that this one can't be Energized with that card."
    return None


def _play_fault(state: State, seat: Seat, card: int, spot: int) -> str | None:
    if not actions.has_place_for(state, seat, card):
        return no_room(state, seat, card)
    if actions.meets_terms(state, seat, card, spot):
        return None
    if state.faces[card].answers_only:
        return "This card is played only at the moment that it names. You will be asked then."
    return "This card's own text sets a condition or a price, which you cannot meet now."


def no_room(state: State, seat: Seat, card: int) -> str:
    """Why a Lab has no place for this card."""
    kind = state.faces[card].kind
    if kind < PARTS:
        name = Kind(kind).name.title()
        some = name if name.endswith("s") else f"a {name}"
        return f"The Lab already has {some}, and a Body Part cannot be swapped."
    if lab.has_card(state, seat, card, NONE):
        return "A Lab may hold only one Assistant of each name."
    room = counted(bench_room(seat), "Assistant")
    if seat.allowed[Rule.BENCH]:
        return f"With the cards in play, this Lab may hold only {room}."
    return f"A Lab may hold only {room} in this game."


def bench_room(seat: Seat) -> int:
    places = seat.lab_end - seat.lab_start - PARTS
    return max(min(seat.bench + seat.allowed[Rule.BENCH], places), 0)


def _use_fault(state: State, seat: Seat, index: int, spot: int) -> str | None:
    if index < 0:
        return "That card has no such ability."
    ability = state.abilities[index]
    own = spot >= 0 and holder_at(spot) == seat.index and zone_at(spot) == ability.zone
    if not own or not is_at(state, ability.card, spot):
        return f"That ability works only while its card is {WHERE[Zone(ability.zone)]}."
    if actions.can_use(state, seat, index, ability.card, spot):
        return None
    if ability.zone == Zone.LAB:
        held = state.lab[spot]
        if held.sabotaged:
            return "A Sabotaged Assistant's text does not work."
        if (held.protected >> Harm.USE_TEXT) & 1:
            return "A card says that this one's text does not work."
        if ability.upgrade and not held.energy:
            return "An Upgrade works only while its card has Energy."
    named = state.named_count
    trial = actions.try_ability(state, seat, index, ability.card, spot)
    state.named_count = named
    if ability.limit and not has_uses(state, index, trial):
        times = "once" if ability.limit == 1 else f"{ability.limit} times"
        return f"That ability can be used only {times}{'' if ability.per_game else ' a turn'}."
    return "That ability's condition or price cannot be met now, or it has nothing to act on."


def _cannon_fault(state: State, seat: Seat, place: int) -> str | None:
    if actions.actions_left(seat, Act.CANNON) <= 0:
        return _spent(seat, Act.CANNON)
    if is_forbidden(seat, Deed.ATTACK):
        return "A card says that you can't attack."
    if not 0 <= place < PLACES or not combat.can_aim(state, seat, place):
        return "The Cannon must target an opposing Assistant that can be attacked."
    toll = max(seat.allowed[Rule.CANNON_TOLL], 0)
    points, needed = combat.ammunition(state, seat, toll), combat.cannon_cost(state, seat, place)
    if points >= needed:
        return None
    first = f"A card says that you must discard {counted(toll, 'card')} to use the Cannon"
    if points == NONE:
        return f"{first}."
    if toll:
        return f"{first}. It then needs {needed} VP from your hand; you would hold {points}."
    why = "with the cards in play" if seat.allowed[Rule.CANNON_COST] else "the target's HP"
    return f"The Cannon needs {needed} VP from your hand, {why}; you hold {points}."


def options(state: State) -> list[tuple[int, int]]:
    return list(zip(faces_in(state.option_cards), state.option_places.cards, strict=False))


def faces_in(pile: Pile) -> list[int]:
    return pile.cards[: pile.count]


def at_will(state: State, card: int) -> list[int]:
    """The numbers of the card's abilities that are used at will."""
    face = state.faces[card]
    own = range(face.first_ability, face.end_ability)
    return [index for index in own if state.abilities[index].trigger == Trigger.AT_WILL]


def uses(state: State, seat: Seat) -> Iterator[Code]:
    """The at-will abilities of the seat's cards that lie where those work, usable now or not."""
    places = range(seat.lab_start, seat.lab_end)
    spots = [(state.lab[place].card, place) for place in places if state.lab[place].card != NONE]
    spots += zip(faces_in(seat.energy), map(energy_spot, seat.energy_places.cards), strict=False)
    for zone, pile in ((Zone.HAND, seat.hand), (Zone.GRAVEYARD, graveyard_of(state, seat))):
        spots += [(card, pile_spot(zone, seat.index)) for card in faces_in(pile)]
    for card, spot in dict.fromkeys(spots):
        for index in at_will(state, card):
            if state.abilities[index].zone == zone_at(spot):
                yield Act.USE, index, spot


def candidates(state: State) -> Iterator[Code]:
    if state.ask != Ask.ACTION:
        # Sorted, so that a search does not give away the order of the Deck.
        yield from ((Act.CHOOSE, card, place) for card, place in sorted(options(state)))
        yield Act.DECLINE, NONE, NONE
        return
    seat = state.seats[state.active]
    filled = [place for place in range(PLACES) if state.lab[place].card != NONE]
    own = [place for place in filled if state.lab[place].seat == seat.index]
    cards = faces_in(seat.hand)
    if seat.ruled:
        cards += faces_in(graveyard_of(state, seat)) + faces_in(deck_of(state, seat))[-1:]
    for card in cards:
        yield act_for(state.faces[card].kind), card, NONE
        yield Act.SCRAP, card, NONE
        yield from ((Act.ENERGIZE, card, place) for place in own)
    yield from uses(state, seat)
    yield from ((Act.CANNON, NONE, place) for place in filled)
    yield Act.END_TURN, NONE, NONE
