"""The look-ahead pilots play at the table as they do in the simulator."""

from functools import reduce
from random import Random

import pytest

from deckbuilder.cards.ruleset import RULEBOOK
from deckbuilder.games.frankenfur.analysis.batches import Span, Tables
from deckbuilder.games.frankenfur.analysis.loop import Result, fingerprint
from deckbuilder.games.frankenfur.analysis.study import Example, Study
from deckbuilder.games.frankenfur.match.match import Match
from deckbuilder.games.frankenfur.match.setup import PilotStyle, Player
from tests.games.frankenfur.scenario import NAMES, mode_for
from tests.games.frankenfur.test_pilots import stand_in_deck


@pytest.mark.parametrize(
    ("style", "players", "party"),
    [
        (PilotStyle.BEST_SCORE, 1, False),
        (PilotStyle.BEST_SCORE, 2, False),
        (PilotStyle.BEST_SCORE, 3, False),
        (PilotStyle.BEST_SCORE, 2, True),
        (PilotStyle.EXPERT, 2, False),
    ],
)
def test_the_table_replays_a_simulated_game_event_for_event(monkeypatch, style, players, party):
    random = Random(players)
    deck = stand_in_deck(random)
    others = [Player(n, PilotStyle.BEST_SCORE, stand_in_deck(random)) for n in NAMES[1:players]]
    mode = mode_for(players, party)
    study = Study(NAMES[0], deck, tuple(others), mode, players, RULEBOOK, style, False, 1)
    simulated = Tables(study).play(Span(0, 1, 1), detailed=True).results[0]

    values, read_events = [], Match._events

    def note_events(match):
        events = read_events(match)
        values.extend(value for event in events for value in event)
        return events

    monkeypatch.setattr(Match, "_events", note_events)
    assert len(study.replay(Example(0, 1)).moves) == simulated[Result.MOVES]
    assert reduce(fingerprint, values, 0) == simulated[Result.FINGERPRINT]
