"""The board as one seat may see it."""

from dataclasses import replace

from deckbuilder.cards.card import Card
from deckbuilder.engine.dealing import pile_cards
from deckbuilder.engine.match import Place
from deckbuilder.engine.records import NONE
from deckbuilder.games.frankenfur.effects import PARTS, Act
from deckbuilder.games.frankenfur.match.board import Board, LabCardView, Outcome, Score, SeatView
from deckbuilder.games.frankenfur.match.initial_state import STAT_FIELDS
from deckbuilder.games.frankenfur.match.prompts import prompt
from deckbuilder.games.frankenfur.match.setup import Player, Setup
from deckbuilder.games.frankenfur.rules import scoring, zones
from deckbuilder.games.frankenfur.rules.actions import actions_left, can_act
from deckbuilder.games.frankenfur.rules.state import PARTY_TURN_CAP, Phase, Seat, State
from deckbuilder.phrases import counted, listed

ACTION_LABELS = {
    "Body Part": Act.BODY_PART,
    "Assistant": Act.ASSISTANT,
    "Experiment": Act.EXPERIMENT,
    "Energize": Act.ENERGIZE,
    "Draw 3": Act.SCRAP,
}


def board(state: State, setup: Setup, cards: list[Card], viewer: int | None) -> Board:
    seats = zip(state.seats, setup.players, strict=False)
    asked = prompt(state, cards)
    if asked and asked.seat != viewer:
        asked = replace(asked, shown=())
    return Board(
        seats=tuple(_seat(state, seat, player, cards, viewer) for seat, player in seats),
        active=state.chooser if state.phase == Phase.CUT else state.active,
        phase=Phase(state.phase).name.title(),
        bench=state.seats[0].lab_end - PARTS,
        communal=bool(state.rules.party),
        doomsday=None if state.doomsday == NONE else state.doomsday,
        playing=None if state.playing == NONE else cards[state.playing],
        prompt=asked,
        outcome=outcome(state, setup),
    )


def outcome(state: State, setup: Setup) -> Outcome | None:
    if not state.over:
        return None
    seats = state.seats[: state.players]
    scores = tuple(None if seat.out else scoring.score(state, seat) for seat in seats)
    winners = tuple(seat.index for seat in seats if (scoring.winners(state) >> seat.index) & 1)
    names = listed(setup.players[index].name for index in winners)
    if not state.finished:
        text = f"Unfinished: nobody came alive in {PARTY_TURN_CAP} turns each."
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
    return SeatView(
        name=player.name,
        style=player.style,
        hand=pile_cards(seat.hand, cards) if viewer == seat.index else None,
        hand_size=seat.hand.count,
        deck_size=zones.deck_of(state, seat).count,
        graveyard=pile_cards(zones.graveyard_of(state, seat), cards),
        lab=tuple(_lab_card(state, seat, at, cards) for at in places if state.lab[at].card != NONE),
        score=Score(*scoring.itemised_score(state, seat)),
        turn=seat.turn,
        alive_turn=seat.alive_turn or None,
        out=bool(seat.out),
        actions_left={
            label: actions_left(seat, act) if acting and can_act(state, seat, act) else 0
            for label, act in ACTION_LABELS.items()
        },
    )


def _lab_card(state: State, seat: Seat, place: int, cards: list[Card]) -> LabCardView:
    held = state.lab[place]
    card = cards[held.card]
    tucked = zip(pile_cards(seat.energy, cards), seat.energy_places.cards, strict=False)
    changed = dict(zip(STAT_FIELDS, held.numbers, strict=True))
    return LabCardView(
        place=Place(seat.index, place - seat.lab_start),
        card=card,
        energy=tuple(energy for energy, under in tucked if under == place),
        counters=held.counters,
        numbers={field: changed.get(field, printed) for field, printed in card.numbers},
        full=bool(held.full),
        sabotaged=bool(held.sabotaged),
        points=scoring.points_at(state, place),
    )
