"""Ferrball's Mansion for the random-play test."""

from collections import Counter

from hypothesis import strategies as st

from deckbuilder.engine.dealing import pile_cards
from deckbuilder.engine.match import MAX_SEED
from deckbuilder.games.ferrball.description import code_of
from deckbuilder.games.ferrball.match.board import Action, Location, ManualMove, Move, Tool, Zone
from deckbuilder.games.ferrball.match.initial_state import deal
from deckbuilder.games.ferrball.match.match import Match
from deckbuilder.games.ferrball.match.setup import Player, Setup
from deckbuilder.games.ferrball.rules.state import Ask
from tests.games.ferrball.scenario import BLANK, NAMES, card, house, sample_catalog, sample_deck

MODES = {"solitaire": (1, 1), "small table": (2, 3), "full table": (4, 6)}
ODDITIES = (
    card("Trap", "Each player draws 2 cards."),
    card("Trap", "Hop on one leg."),
    card("Item", "Whistle.", weight=1),
    card("Action", "Each player discards their hand and draws 3 cards."),
    card("Follower", "-2 Carry and -1 Move."),
)


@st.composite
def matches(draw, mode):
    deck = deal(sample_deck(), sample_catalog())
    roles = [each for each in deck if each.type in ("Character", "Code")]
    dials = [each for each in deck if each.type == "Dial"]
    others = draw(st.permutations([each for each in deck if each not in roles]))
    others = others[: draw(st.sampled_from([8, 60]))]
    oddities = draw(st.lists(st.sampled_from(ODDITIES), min_size=5, max_size=5))
    players = tuple(map(Player, NAMES[: draw(st.integers(*MODES[mode]))]))
    rules = house(code_length=draw(st.sampled_from([2, 2, 3])), dying_shot=draw(st.integers(0, 1)))
    cards = (*roles, *dials, *others, *oddities)
    return Match(Setup(players, cards, draw(st.integers(0, MAX_SEED)), rules))


def _located(match):
    state = match.state
    piles = {Location(Zone.DECK): state.deck, Location(Zone.DISCARDS): state.discards}
    for seat in state.seats[: state.players]:
        piles[Location(Zone.HAND, seat.index)] = seat.hand
        piles[Location(Zone.IN_PLAY, seat.index)] = seat.in_play
    return [(each, at) for at, pile in piles.items() for each in pile_cards(pile, match.cards)]


def cards(match):
    return Counter([*(each for each, _ in _located(match)), *match.board(None).resolving])


def _seats(match):
    return st.integers(-1, len(match.setup.players))


@st.composite
def manual_moves(draw, match):
    moved, source = draw(st.sampled_from(_located(match)))
    destination = Location(draw(st.sampled_from(Zone)), match.to_move)
    return ManualMove(
        draw(st.sampled_from([*Tool, Tool.MOVE])),
        draw(_seats(match)),
        draw(st.integers(-1, 4)),
        draw(st.sampled_from(["move", "carry", "fight", "luck"])),
        draw(st.integers(-1, 3)),
        *draw(st.sampled_from([(), (moved, source, destination)])),
    )


def stray_moves(match):
    seat = match.board(match.to_move).seats[match.to_move]
    return st.builds(
        Move,
        st.sampled_from(Action),
        st.sampled_from([None, None, BLANK, seat.character, *seat.hand[:2], *seat.in_play[:2]]),
        st.none() | _seats(match),
        st.sampled_from([(), (), (0,), (1, 0), (7,)]),
        st.sampled_from([None, None, 0, 2]),
    )


def check(match):
    board = match.board(None)
    settled = board.prompt is not None and board.prompt.asking in (Ask.MOVE, Ask.DEAD)
    assert not any(each.type == "Trap" and at.zone == Zone.HAND for each, at in _located(match))
    for index, seat in enumerate(board.seats):
        assert seat.hand is None
        assert 0 <= seat.health <= seat.character.number("health")
        assert min(seat.move, seat.carry, seat.fight) >= 0
        assert seat.weight == sum(each.number("weight") or 0 for each in seat.in_play)
        assert (seat.hand_size, seat.in_play) == (0, ()) if seat.dead else seat.health > 0
        if settled:
            assert seat.weight <= seat.carry
            assert seat.hand_size <= seat.carry or index == board.active
    active = match.board(board.active).seats[board.active]
    cracked = code_of(active.code_card, len(board.row)) == board.row and not active.dead
    assert cracked == bool(board.outcome and board.outcome.winner == board.active)
    assert all(match.describe(move) for move in match.legal_moves()[:3])
