"""The pilots play fair, and well."""

import os
from collections import Counter
from functools import partial
from random import Random

import pytest

from deckbuilder.engine.records import NONE, copy_position
from deckbuilder.games.frankenfur.analysis.decisions import Expert
from deckbuilder.games.frankenfur.effects import FIRST_NAME, Rule, Zone
from deckbuilder.games.frankenfur.lookahead import pilots
from deckbuilder.games.frankenfur.lookahead.weights import trained_lookahead
from deckbuilder.games.frankenfur.match import legality
from deckbuilder.games.frankenfur.match.initial_state import lay_table
from deckbuilder.games.frankenfur.match.setup import PilotStyle, Player, Setup
from deckbuilder.games.frankenfur.pilot.appraisal import study_deck
from deckbuilder.games.frankenfur.pilot.turn import choose_move
from deckbuilder.games.frankenfur.rules import scoring, turns
from deckbuilder.games.frankenfur.rules.spots import is_hidden, pile_at, pile_of, pile_spot, zone_at
from deckbuilder.games.frankenfur.rules.state import FIXED, Ask, State
from tests.games.frankenfur.scenario import (
    NAMES,
    PARTS,
    experiment,
    mode_for,
    part,
    samples,
    stand_ins,
)


def sample_deck(random):
    """Sample texts on numbers of the test's own, so that rebalancing changes no result."""
    deck = []
    for card in random.sample(list(samples().values()), 50):
        cost = random.randint(1, 4)
        numbers = {"energy_cost": cost, "completion_bonus": 3 * cost, "hp": random.randint(3, 6)}
        drawn = tuple((key, numbers.get(key) or random.randint(1, 5)) for key, _ in card.numbers)
        deck.append(card._replace(numbers=drawn))
    return tuple(deck)


def stand_in_deck(random):
    """Six cards of each Body Part type, 12 Assistants and 14 Experiments."""
    counts = {**dict.fromkeys(PARTS, 6), "Assistant": 12, "Experiment": 14}
    cards = stand_ins().values()
    return tuple(
        card
        for kind, count in counts.items()
        for card in random.sample([card for card in cards if card.type == kind], count)
    )


def started(style, decks, seed, party=False, **options):
    players = tuple(Player(name, style, deck) for name, deck in zip(NAMES, decks, strict=False))
    state, _ = lay_table(Setup(players, seed, mode_for(len(decks), party), **options))
    turns.start(state, seed)
    return state


def unseen_slots(state, home):
    """Where the cards of one deck lie that the chooser has not been shown."""
    viewer, known, slots = state.seats[state.chooser], Counter(), []
    for shown in state.shown[: state.shown_count]:
        known[shown.spot, shown.card, shown.index] += shown.viewers >> viewer.index & 1
    for seat in state.seats[: state.players]:
        for zone in (Zone.HAND, Zone.DECK, Zone.ASIDE) if seat.home == home else ():
            pile, spot = pile_of(state, seat, zone), pile_spot(zone, seat.index)
            if (seat.index != home) if zone == Zone.DECK else (seat is viewer):
                continue
            if zone == Zone.HAND and seat.allowed[Rule.OPEN_HAND] > 0:
                continue
            sharers = [each for each in state.seats[: state.players] if each.home == home]
            is_open = any(each.allowed[Rule.OPEN_DECK] > 0 for each in sharers)
            uses_top = viewer.home == home and viewer.allowed[Rule.USE_TOP_CARD] > 0
            for at in range(pile.count - (zone == Zone.DECK and (is_open or uses_top))):
                key = spot, pile.cards[at], at if zone == Zone.DECK else NONE
                known[key] -= 1
                slots += [(pile, at)] if known[key] < 0 else []
    return slots


def mix_hidden_cards(state, random):
    """Deal them again, and an opponent's from any cards at all.

    A running effect that names one of them now names what lies there.
    """
    count, options = state.option_cards.count, state.option_cards.cards
    offered = options[:count] if state.ask == Ask.CARD else []
    for home in range(state.players):
        slots = unseen_slots(state, home)
        old = [pile.cards[at] for pile, at in slots]
        new = random.sample(old, len(old))
        if home != state.seats[state.chooser].home:
            new = [card if card in offered else random.randrange(len(state.faces)) for card in old]
        for named in state.named[: state.named_count]:
            # Whoever an effect belongs to has seen the cards that set it off or that they chose.
            if is_hidden(zone_at(named.spot)) and named.card not in offered:
                pile = pile_at(state, named.spot)
                for (other, _), before, after in zip(slots, old, new, strict=True):
                    if other is pile and before == named.card and named.names >> FIRST_NAME:
                        named.card = after
                        break
        for (pile, at), card in zip(slots, new, strict=True):
            pile.cards[at] = card
    # A search offers its cards in the Deck's order, which is hidden too.
    order = random.sample(range(len(offered)), len(offered))
    for pile in (state.option_cards, state.option_places, state.option_spots):
        pile.cards[: len(order)] = [pile.cards[at] for at in order]


def with_other_secrets(state, other, random):
    """Makes `other` the game, had chance and all that the chooser cannot see been otherwise."""
    copy_position(state, other)
    other.chance.a = random.getrandbits(32)
    mix_hidden_cards(other, random)
    for seat in other.seats[: 0 if other.rules.party else other.players]:
        if seat.index != other.chooser:
            for at in range(seat.decklist.count):
                seat.decklist.cards[at] = random.randrange(len(other.faces))
            study_deck(other, seat)
    return other


def pilot_for(style, state):
    if style == PilotStyle.EXPERT:
        return Expert(state, effort=40).choose_move
    return partial(pilots.choose_move, look=trained_lookahead(state))


@pytest.mark.parametrize(
    ("style", "deck", "games"),
    [
        (PilotStyle.ONLY_DRAWS, stand_in_deck, 1),
        (PilotStyle.FASTEST, sample_deck, 1),
        (PilotStyle.FASTEST, stand_in_deck, 2),
        (PilotStyle.NOVICE, sample_deck, 1),
        (PilotStyle.NOVICE, stand_in_deck, 2),
        (PilotStyle.BEST_SCORE, stand_in_deck, 1),
        (PilotStyle.EXPERT, stand_in_deck, 1),
    ],
)
@pytest.mark.parametrize(("players", "party"), [(1, False), (2, False), (4, False), (3, True)])
def test_every_move_is_legal_and_owes_nothing_to_hidden_cards(style, deck, games, players, party):
    for seed in range(games * int(os.environ.get("FAIR_GAMES", "1"))):
        random = Random(f"{seed} {style} {players}")
        state = started(style, [deck(random) for _ in range(players)], seed, party)
        pilot = pilot_for(style, state)
        other = State(len(state.option_cards.cards), **{name: vars(state)[name] for name in FIXED})
        while not state.over:
            move = pilot(state)
            assert legality.fault(state, move) is None
            assert pilot(with_other_secrets(state, other, random)) == move
            turns.apply(state, move)


def novice_wins(deck, seed):
    random, pilot = Random(seed), seed % 2
    state = started(PilotStyle.NOVICE, [deck(random)] * 2, seed)
    while not state.over:
        if state.chooser == pilot:
            turns.apply(state, choose_move(state))
        else:
            moves = list(dict.fromkeys(legality.candidates(state)))
            random.shuffle(moves)
            turns.apply(state, next(move for move in moves if not legality.fault(state, move)))
    return scoring.winners(state) == 1 << pilot


@pytest.mark.parametrize(
    ("deck", "games", "wins"), [(sample_deck, 100, 95), (stand_in_deck, 40, 36)]
)
def test_novice_beats_random_play(deck, games, wins):
    assert sum(novice_wins(deck, seed) for seed in range(games)) >= wins


def text_wins(seed):
    deck, seat = stand_in_deck(Random(seed)), seed % 2
    blank = tuple(card._replace(text="") for card in deck)
    state = started(PilotStyle.NOVICE, [blank, deck] if seat else [deck, blank], seed)
    while not state.over:
        turns.apply(state, choose_move(state))
    return scoring.winners(state) == 1 << seat


def test_stand_ins_beat_the_same_cards_without_their_text():
    assert sum(map(text_wins, range(60))) >= 40


def turn_alive(seed, second):
    parts = [part(kind, name=f"{kind} {vp}", vp=vp) for kind in PARTS for vp in (2, 4)] * 3
    others = [experiment(name=f"Other {number}", vp=number % 5) for number in range(26)]
    state = started(PilotStyle.FASTEST, [(*parts, *others)], seed, second=second)
    while not (state.over or state.seats[0].alive_turn):
        turns.apply(state, choose_move(state))
    return state.seats[0].alive_turn


@pytest.mark.parametrize(("second", "earliest"), [(False, 9), (True, 8)])
def test_24_parts_of_cost_2_come_alive_on_the_earliest_turn_in_90_games_of_100(second, earliest):
    alive = Counter(turn_alive(seed, second) for seed in range(100))
    assert min(alive) == earliest
    assert alive[earliest] >= 90
