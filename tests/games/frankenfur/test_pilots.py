"""The pilots play fair, and well."""

from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckbuilder.games.frankenfur.match import legality
from deckbuilder.games.frankenfur.match.initial_state import lay_table
from deckbuilder.games.frankenfur.match.setup import PilotStyle, Player, Setup
from deckbuilder.games.frankenfur.pilot.turn import choose_move
from deckbuilder.games.frankenfur.rules import scoring, turns
from deckbuilder.games.frankenfur.rules.state import Ask
from tests.games.frankenfur.scenario import NAMES, PARTS, experiment, mode_for, part, samples


def sample_deck(random):
    """Sample texts on numbers of the test's own, so that rebalancing changes no result."""
    deck = []
    for card in random.sample(list(samples().values()), 50):
        cost = random.randint(1, 4)
        numbers = {"energy_cost": cost, "completion_bonus": 3 * cost, "hp": random.randint(3, 6)}
        drawn = tuple((key, numbers.get(key) or random.randint(1, 5)) for key, _ in card.numbers)
        deck.append(card._replace(numbers=drawn))
    return tuple(deck)


def started(style, decks, seed, party=False, **options):
    players = tuple(Player(name, style, deck) for name, deck in zip(NAMES, decks, strict=False))
    state, _ = lay_table(Setup(players, seed, mode_for(len(decks), party), **options))
    turns.start(state, seed)
    return state


def move_with_hidden_cards_mixed(state, random):
    """The pilot's move, had chance and the cards that it cannot see been otherwise."""
    own, seats = state.seats[state.chooser], state.seats[: state.players]
    piles = [pile for seat in seats for pile in (seat.deck, seat.hand) if pile is not own.hand]
    kept, chance = [list(pile.cards) for pile in piles], state.chance.a
    on_show = state.tasks[state.agenda].window if state.ask == Ask.TAKE else 0
    for home in seats:
        hidden = [seat.hand for seat in seats if seat.home == home.index and seat is not own]
        slots = [(hand, at) for hand in hidden for at in range(hand.count)]
        unseen = home.deck.count - (on_show if home.index == own.home else 0)
        slots += [(home.deck, at) for at in range(unseen)]
        cards = random.sample([pile.cards[at] for pile, at in slots], len(slots))
        for (pile, at), card in zip(slots, cards, strict=True):
            pile.cards[at] = card
    # A search offers its cards in the Deck's order, which is hidden too.
    count = state.option_cards.count if state.ask == Ask.TAKE else 0
    state.option_cards.cards[:count] = random.sample(state.option_cards.cards[:count], count)
    state.chance.a = random.getrandbits(32)
    move = choose_move(state)
    state.chance.a = chance
    for pile, cards in zip(piles, kept, strict=True):
        pile.cards = cards
    return move


@pytest.mark.parametrize(
    "style", [PilotStyle.FASTEST, PilotStyle.BEST_SCORE, PilotStyle.ONLY_DRAWS]
)
@pytest.mark.parametrize(("players", "party"), [(1, False), (2, False), (4, False), (3, True)])
@settings(max_examples=3)
@given(random=st.randoms(use_true_random=True), seed=st.integers(0, 999))
def test_every_move_is_legal_and_owes_nothing_to_hidden_cards(style, players, party, random, seed):
    """A game shuffles too many cards for Hypothesis to draw each, so it draws the shuffler."""
    state = started(style, [sample_deck(random) for _ in range(players)], seed, party)
    while not state.over:
        move = choose_move(state)
        assert legality.fault(state, move) is None
        assert move_with_hidden_cards_mixed(state, random) == move
        turns.apply(state, move)


def best_score_wins(seed):
    random, pilot = Random(seed), seed % 2
    state = started(PilotStyle.BEST_SCORE, [sample_deck(random)] * 2, seed)
    while not state.over:
        moves = dict.fromkeys(legality.candidates(state))
        legal = [move for move in moves if not legality.fault(state, move)]
        turns.apply(state, choose_move(state) if state.chooser == pilot else random.choice(legal))
    return scoring.winners(state) == 1 << pilot


def test_best_score_beats_random_play_in_95_games_of_100():
    assert sum(best_score_wins(seed) for seed in range(100)) >= 95


def turn_alive(seed, second):
    parts = [part(kind, name=f"{kind} {vp}", vp=vp) for kind in PARTS for vp in (2, 4)] * 3
    others = [experiment(name=f"Other {number}", vp=number % 5) for number in range(26)]
    state = started(PilotStyle.PERSON, [(*parts, *others)], seed, second=second)
    while not (state.over or state.seats[0].alive_turn):
        turns.apply(state, choose_move(state))
    return state.seats[0].alive_turn


@pytest.mark.parametrize(("second", "earliest"), [(False, 9), (True, 8)])
def test_24_parts_of_cost_2_come_alive_on_the_earliest_turn_in_90_games_of_100(second, earliest):
    alive = Counter(turn_alive(seed, second) for seed in range(100))
    assert min(alive) == earliest
    assert alive[earliest] >= 90
