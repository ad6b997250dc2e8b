"""Ferrball's Mansion for the random-play test."""

from collections import Counter

from deckbuilder.engine.dealing import pile_cards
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


def new_match(mode, random):
    deck = deal(sample_deck(), sample_catalog())
    roles = [each for each in deck if each.type in ("Character", "Code")]
    dials = [each for each in deck if each.type == "Dial"]
    others = random.sample([each for each in deck if each not in roles], random.choice([8, 60]))
    players = tuple(map(Player, NAMES[: random.randint(*MODES[mode])]))
    rules = house(code_length=random.choice([2, 2, 3]), dying_shot=random.randint(0, 1))
    cards = (*roles, *dials, *others, *random.choices(ODDITIES, k=5))
    return Match(Setup(players, cards, random.getrandbits(53), rules))


def _located(match):
    state = match.state
    piles = {Location(Zone.DECK): state.deck, Location(Zone.DISCARDS): state.discards}
    for seat in state.seats[: state.players]:
        piles[Location(Zone.HAND, seat.index)] = seat.hand
        piles[Location(Zone.IN_PLAY, seat.index)] = seat.in_play
    return [(each, at) for at, pile in piles.items() for each in pile_cards(pile, match.cards)]


def cards(match):
    return Counter([*(each for each, _ in _located(match)), *match.board(None).resolving])


def _seat(match, random):
    return random.randint(-1, len(match.setup.players))


def by_hand(match, random):
    moved, source = random.choice(_located(match))
    return ManualMove(
        random.choice([*Tool, Tool.MOVE]),
        _seat(match, random),
        random.randint(-1, 4),
        random.choice(["move", "carry", "fight", "luck"]),
        random.randint(-1, 3),
        *random.choice([(), (moved, source, Location(random.choice(list(Zone)), match.to_move))]),
    )


def stray_move(match, random):
    seat = match.board(match.to_move).seats[match.to_move]
    return Move(
        random.choice(list(Action)),
        random.choice([None, None, BLANK, seat.character, *seat.hand[:2], *seat.in_play[:2]]),
        random.choice([None, _seat(match, random)]),
        random.choice([(), (), (0,), (1, 0), (7,)]),
        random.choice([None, None, 0, 2]),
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
