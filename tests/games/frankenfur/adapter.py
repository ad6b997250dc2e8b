"""Frankenfur! for the random-play test."""

from collections import Counter

from hypothesis import strategies as st

from deckbuilder.engine.dealing import pile_cards
from deckbuilder.engine.match import MAX_SEED
from deckbuilder.engine.records import NONE
from deckbuilder.games.frankenfur import house_rules
from deckbuilder.games.frankenfur.effects import Rule, Verb
from deckbuilder.games.frankenfur.match.board import (
    Action,
    Location,
    ManualMove,
    Move,
    Place,
    Tool,
    Zone,
)
from deckbuilder.games.frankenfur.match.match import Match
from deckbuilder.games.frankenfur.match.setup import PilotStyle, Player, Setup
from deckbuilder.games.frankenfur.rules import spots, standing
from deckbuilder.games.frankenfur.rules.state import EVERY_LAB, Ask
from tests.games.frankenfur.scenario import (
    BLANK,
    NAMES,
    PARTS,
    house,
    mode_for,
    part,
    samples,
    stand_ins,
)
from tests.games.frankenfur.unruly import unruly

MODES = {"solitaire": (1, 1), "one-on-one": (2, 2), "free-for-all": (3, 4), "party": (2, 4)}
DECK_SIZES = st.sampled_from([12, 50, 50, 70])
STYLES = st.sampled_from([PilotStyle.PERSON, PilotStyle.FASTEST, PilotStyle.NOVICE])
# What each text that gives points counts, given its owner's Lab and the opponents' Lab cards.
POINTS = {
    "1 point for each Red card in your Lab": lambda own, _: sum(c.card.color == "Red" for c in own),
    "1 point for each of your Assistants": lambda own, _: _assistants(own),
    "2 points for each opposing Assistant": lambda _, others: 2 * _assistants(others),
    "1 point for each White Energy on your cards": lambda own, _: sum(
        card.color == "White" for each in own for card in each.energy
    ),
}


@st.composite
def _rulesets(draw):
    changed = draw(st.lists(st.sampled_from(house_rules.ALL), max_size=6, unique=True))
    values = {rule.key: st.integers(rule.low, min(rule.high, rule.low + 8)) for rule in changed}
    return house(**draw(st.fixed_dictionaries(values)))


@st.composite
def matches(draw, mode, pool=None):
    pools = [list(stand_ins().values()), unruly(), list(samples().values())]
    cards = st.sampled_from(pool or draw(st.sampled_from(pools)))
    seats = draw(st.integers(*MODES[mode]))
    players = []
    for name in NAMES[:seats]:
        kinds, size = draw(st.lists(cards, min_size=25, max_size=25)), draw(DECK_SIZES)
        deck = (kinds * 3)[:size]
        if mode == "party":  # where a game that nobody can finish is a long one
            deck += [part(kind, cost=1) for kind in PARTS] * 8
        picked = deck[: draw(st.integers(0, 1))] if mode != "party" or not players else ()
        players.append(Player(name, draw(STYLES), tuple(deck), tuple(picked)))
    alone = {"second": draw(st.booleans()), "rival_turn": draw(st.sampled_from([0, 0, 1, 9]))}
    key, starter = mode_for(seats, mode == "party"), draw(st.sampled_from([None, None, seats - 1]))
    seed = draw(st.integers(0, MAX_SEED))
    return Match(Setup(tuple(players), seed, key, draw(_rulesets()), starter, **alone))


def _located(match):
    """Every card that is not being played or set aside, with where it lies."""
    board = match.board(None)
    for index, seat in enumerate(board.seats):
        hand = match.board(index).seats[index].hand
        yield from ((card, Location(Zone.HAND, index)) for card in hand)
        if index == 0 or not board.communal:
            yield from ((card, Location(Zone.DECK, index)) for card in match.top_cards(index, 9999))
            yield from ((card, Location(Zone.GRAVEYARD, index)) for card in seat.graveyard)
        for each in seat.lab:
            yield each.card, Location(Zone.LAB, *each.place)
            yield from ((card, Location(Zone.ENERGY, *each.place)) for card in each.energy)


def cards(match):
    found = Counter(card for card, _ in _located(match))
    for seat in match.state.seats:
        found.update(pile_cards(seat.playing, match.cards) + pile_cards(seat.aside, match.cards))
    return found


def _seats(match):
    return st.integers(-1, len(match.setup.players))


def _places(match):
    return st.none() | st.builds(Place, _seats(match), st.integers(-1, 6))


@st.composite
def manual_moves(draw, match):
    card, source = draw(st.sampled_from(list(_located(match))))
    return ManualMove(
        draw(st.sampled_from([*Tool, Tool.MOVE, Tool.MOVE])),
        draw(_seats(match)),
        draw(st.integers(-1, 3)),
        card,
        source,
        Location(draw(st.sampled_from(Zone)), match.to_move, draw(st.integers(0, 5))),
        draw(_places(match)),
        draw(st.sampled_from(["Energize", "Assistant", "Draw 3", "Cannon"])),
    )


def stray_moves(match):
    hand = match.board(match.to_move).seats[match.to_move].hand
    return st.builds(
        Move,
        st.sampled_from(Action),
        st.sampled_from([None, None, BLANK, match.setup.players[0].deck[0], *hand[:3]]),
        _places(match),
        st.none() | st.integers(-1, 4),
        st.sampled_from([None, None, None, -1, 0, 1, 9]),
    )


def _assistants(lab):
    return sum(each.card.type == "Assistant" for each in lab)


def _recount(own, others):
    """The rulebook's sum, from the cards as the table shows them."""
    points = 0
    for each in own:
        points += each.counters + sum(card.number("vp") for card in each.energy)
        if each.card.type == "Assistant":
            points += each.card.number("vp")
        elif len(each.energy) >= each.numbers["energy_cost"]:
            points += each.numbers["completion_bonus"]
        for text, count in POINTS.items():
            points += count(own, others) if text in each.card.text and not each.sabotaged else 0
    return points


def _standing(state):
    labs = [held.to_data() for held in state.lab if held.card != NONE]
    rules = [(list(seat.allowed), seat.forbidden, seat.full) for seat in state.seats]
    modifiers = [each.to_data() for each in state.modifiers[: state.modifier_count]]
    return labs, rules, modifiers


def _check_standing(match):
    """The rules work out only the Labs that they think changed: all of them must give the same."""
    state, before = match.state, _standing(match.state)
    state.changed, state.linking = EVERY_LAB, True
    for seat in state.seats:
        seat.ruled = seat.modified = True
    standing.refresh(state)
    assert _standing(state) == before
    match.seek(len(match.moves))


def _check_memory(state):
    """What a seat remembers of hidden cards is true."""
    in_hands = Counter()
    for shown in state.shown[: state.shown_count]:
        pile = spots.pile_at(state, shown.spot)
        if shown.index == NONE:
            in_hands[shown.card, shown.spot] += 1
        else:
            assert pile.cards[: pile.count][shown.index] == shown.card
    for (card, spot), copies in in_hands.items():
        assert copies <= spots.copies_at(state, card, spot)


def _may_outlast_deck(match):
    return any(s.verb == Verb.ALLOW and s.which == Rule.NO_DECK_OUT for s in match.state.steps)


def check(match):
    state = match.state
    if not match.over:
        _check_standing(match)
    _check_memory(state)
    board = match.board(None)
    plain = all(card == samples().get(card.name) or not card.text for card in match.cards)
    for seat, own in zip(board.seats, state.seats, strict=False):
        others = [each for other in board.seats if other is not seat for each in other.lab]
        assert sum(len(each.energy) for each in seat.lab) == own.energy.count
        assert all(
            len(e.energy) == state.lab[own.lab_start + e.place.slot].energy for e in seat.lab
        )
        assert state.ask != Ask.ACTION or not own.playing.count
        if plain:
            assert _assistants(seat.lab) <= own.bench
            assert seat.score.total == _recount(seat.lab, others)
        assert len({each.card.name for each in seat.lab}) == len(seat.lab)
        assert all(each.counters >= 0 for each in seat.lab)
        if sum(each.full for each in seat.lab) == len(PARTS):
            assert board.doomsday is not None
        if not (board.communal or match.setup.ruleset[house_rules.OUT_ON_FAILED_DRAW]):
            assert seat.out == (seat.deck_size == 0) or match.over or _may_outlast_deck(match)
    if board.outcome is None:
        assert not board.seats[board.prompt.seat].out
        assert all(match.describe(move) for move in match.legal_moves()[:3])
        return
    scores = {at: seat.score.total for at, seat in enumerate(board.seats) if not seat.out}
    best = tuple(at for at in scores if scores[at] == max(scores.values()))
    assert board.outcome.winners == (best if board.outcome.finished else ())
