"""The board as one seat may see it."""

from collections.abc import Iterator
from dataclasses import replace

from deckbuilder.cards.card import Card
from deckbuilder.engine.dealing import pile_cards
from deckbuilder.engine.match import Place
from deckbuilder.engine.records import NONE
from deckbuilder.games.frankenfur.effects import PARTS, Act, Rule, Stat, Until, Verb, Zone
from deckbuilder.games.frankenfur.match.board import (
    Board,
    LabCardView,
    LastingView,
    Outcome,
    Prompt,
    Score,
    SeatView,
)
from deckbuilder.games.frankenfur.match.card_text import CardText, possessive, said_of
from deckbuilder.games.frankenfur.match.initial_state import STAT_FIELDS
from deckbuilder.games.frankenfur.match.legality import bench_room
from deckbuilder.games.frankenfur.match.narration import place_of
from deckbuilder.games.frankenfur.match.prompts import prompt
from deckbuilder.games.frankenfur.match.setup import Player, Setup
from deckbuilder.games.frankenfur.rules import scoring, spots
from deckbuilder.games.frankenfur.rules.actions import actions_left, can_act
from deckbuilder.games.frankenfur.rules.names import first_named
from deckbuilder.games.frankenfur.rules.standing import charge_of
from deckbuilder.games.frankenfur.rules.state import (
    Ask,
    Lasting,
    Phase,
    Seat,
    ShownCard,
    State,
    TaskKind,
)
from deckbuilder.games.frankenfur.wording.plays_as.terms import color_names
from deckbuilder.phrases import counted, listed

ACTION_LABELS = {
    "Body Part": Act.BODY_PART,
    "Assistant": Act.ASSISTANT,
    "Experiment": Act.EXPERIMENT,
    "Energize": Act.ENERGIZE,
    "Draw 3": Act.SCRAP,
}
ENDS = {
    Until.FOREVER: "for good",
    Until.THIS_TURN: "this turn",
    Until.YOUR_NEXT_TURN: "until {whose} turn {turn}",
    Until.END_OF_YOUR_NEXT_TURN: "through {whose} turn {turn}",
    Until.END_OF_THEIR_NEXT_TURN: "through {whose} turn {turn}",
    Until.DURING_THEIR_NEXT_TURN: "in {whose} turn {turn}",
    Until.THIS_LEAVES: "while it stays",
    Until.THIS_ATTACK: "for this attack",
}


def board(state: State, setup: Setup, cards: list[Card], viewer: int | None) -> Board:
    seats = zip(state.seats, setup.players, strict=False)
    names = [player.name for player in setup.players]
    asked = prompt(state, cards, names)
    if asked and asked.seat != viewer:
        asked = replace(asked, shown=())
        if _asks_from_hand(state):
            asked = Prompt(asked.seat, asked.asking, "")
    return Board(
        seats=tuple(_seat(state, seat, player, cards, viewer) for seat, player in seats),
        active=state.chooser if state.phase == Phase.CUT else state.active,
        phase=Phase(state.phase).name.title(),
        communal=bool(state.rules.party),
        doomsday=None if state.doomsday == NONE else state.doomsday,
        playing=next((c for seat in state.seats for c in pile_cards(seat.playing, cards)), None),
        by_hand=frozenset(card for n, card in enumerate(cards) if state.faces[n].manual),
        lasting=tuple(_lasting(state, cards, names, viewer)),
        prompt=asked,
        outcome=outcome(state, setup),
    )


def _asks_from_hand(state: State) -> bool:
    """Whether the question would name a card that its holder has yet to show."""
    if state.ask != Ask.CONFIRM:
        return False
    task = state.tasks[state.agenda]
    return task.job == TaskKind.ABILITY and state.abilities[task.ability].zone == Zone.HAND


def _lasting(
    state: State, cards: list[Card], names: list[str], viewer: int | None
) -> Iterator[LastingView]:
    text = CardText(state, cards)
    for effect in state.lasting[: state.lasting_count]:
        step = state.steps[effect.step]
        whose = possessive(names[effect.clock])
        end = ENDS[Until(step.until)].format(whose=whose, turn=effect.turn)
        if step.verb == Verb.LATER and step.until == Until.FOREVER:
            end = "waiting" if state.abilities[step.which].once else end
        said = text.step(effect.card, effect.step)
        if effect.seat != viewer:
            said = said_of(names[effect.seat], said)
        if effect.other != NONE and step.verb != Verb.LATER and names[effect.other] != "You":
            for words in ("That player", "that player"):
                said = said.replace(words, names[effect.other])
        target = place_of(_awaited(state, effect) if step.verb == Verb.LATER else effect.target)
        yield LastingView(cards[effect.card], effect.seat, said, end, target)


def _awaited(state: State, effect: Lasting) -> int:
    """The place of the chosen card that a waiting ability is about, or NONE."""
    subject = state.abilities[state.steps[effect.step].which].subject
    among = 0 if subject == NONE else state.selectors[subject].among
    index = first_named(state, effect.index, among)
    in_lab = index != NONE and spots.zone_at(state.named[index].spot) == Zone.LAB
    return state.named[index].spot if in_lab else NONE


def outcome(state: State, setup: Setup) -> Outcome | None:
    if not state.over:
        return None
    seats = state.seats[: state.players]
    scores = tuple(None if seat.out else scoring.score(state, seat) for seat in seats)
    winners = tuple(seat.index for seat in seats if (scoring.winners(state) >> seat.index) & 1)
    names = listed(setup.players[index].name for index in winners)
    if not state.finished:
        text = f"Unfinished: nobody came alive in {seats[state.active].turn} rounds."
    elif not winners:
        when = f"on turn {seats[0].turn}" if seats[0].turn else "by the opening hand"
        text = f"Decked out {when}: no score."
    elif len(seats) == 1:
        text = f"Final score: {counted(scores[0] or 0, 'point')}."
    elif state.phase != Phase.SCORING:
        text = f"{names} won as the last player left."
    else:
        won = "shared the win" if len(winners) > 1 else "won"
        text = f"{names} {won} with {counted(scores[winners[0]] or 0, 'point')}."
    return Outcome(text, winners, scores, bool(state.finished))


def _seat(
    state: State, seat: Seat, player: Player, cards: list[Card], viewer: int | None
) -> SeatView:
    places = range(seat.lab_start, seat.lab_end)
    acting = Phase.CUT < state.phase <= Phase.ACTION
    last_filled = max((at for at in places if state.lab[at].card != NONE), default=0)
    aside = spots.pile_spot(Zone.ASIDE, seat.index)
    return SeatView(
        name=player.name,
        style=player.style,
        hand=pile_cards(seat.hand, cards) if viewer == seat.index else None,
        hand_size=seat.hand.count,
        deck_size=spots.deck_of(state, seat).count,
        known_hand=tuple(_known_hand(state, seat, cards, viewer)),
        known_deck={n: cards[card] for n, card in known_in_deck(state, seat, viewer).items()},
        aside=tuple(cards[each.card] for each in _remembered(state, aside, viewer)),
        aside_size=seat.aside.count,
        graveyard=pile_cards(spots.graveyard_of(state, seat), cards),
        lab=tuple(_lab_card(state, seat, at, cards) for at in places if state.lab[at].card != NONE),
        bench=max(bench_room(seat), last_filled + 1 - seat.lab_start - PARTS),
        score=Score(*scoring.itemised_score(state, seat)),
        turn=seat.turn,
        alive_turn=seat.alive_turn or None,
        out=bool(seat.out),
        actions_left={
            label: actions_left(seat, act) if acting and can_act(state, seat, act) else 0
            for label, act in ACTION_LABELS.items()
        },
        shots_left=actions_left(seat, Act.CANNON),
    )


def _remembered(state: State, spot: int, viewer: int | None) -> Iterator[ShownCard]:
    shown = [] if viewer is None else state.shown[: state.shown_count]
    return (each for each in shown if each.spot == spot and each.viewers >> (viewer or 0) & 1)


def _known_hand(state: State, seat: Seat, cards: list[Card], viewer: int | None) -> list[Card]:
    if viewer == seat.index:
        return []
    if seat.allowed[Rule.OPEN_HAND] > 0:
        return sorted(pile_cards(seat.hand, cards), key=lambda card: card.key)
    known = _remembered(state, spots.pile_spot(Zone.HAND, seat.index), viewer)
    return sorted((cards[each.card] for each in known), key=lambda card: card.key)


def known_in_deck(state: State, seat: Seat, viewer: int | None) -> dict[int, int]:
    """By how many cards lie above each."""
    deck, spot = spots.deck_of(state, seat), spots.pile_spot(Zone.DECK, seat.home)
    known = {deck.count - 1 - e.index: e.card for e in _remembered(state, spot, viewer)}
    for user in state.seats[: state.players]:
        uses_top = user.index == viewer and user.allowed[Rule.USE_TOP_CARD] > 0
        if user.home == seat.home and deck.count and (uses_top or user.allowed[Rule.OPEN_DECK] > 0):
            known[0] = deck.cards[deck.count - 1]
    return dict(sorted(known.items()))


def _lab_card(state: State, seat: Seat, place: int, cards: list[Card]) -> LabCardView:
    held = state.lab[place]
    card = cards[held.card]
    tucked = [n for n in range(seat.energy.count) if seat.energy_places.cards[n] == place]
    changed = {field: held.numbers[stat] for stat, field in STAT_FIELDS.items()}
    return LabCardView(
        place=Place(seat.index, place - seat.lab_start),
        card=card,
        energy=tuple(cards[seat.energy.cards[n]] for n in tucked),
        energy_vp=tuple(scoring.energy_vp(state, seat, n) for n in tucked),
        charge=charge_of(state, place),
        counters=held.counters,
        numbers={field: changed.get(field, printed) for field, printed in card.numbers},
        colors=tuple(color_names(held.numbers[Stat.COLORS])),
        full=bool(held.full),
        sabotaged=bool(held.sabotaged),
        points=scoring.points_at(state, place),
    )
