"""Cards that nobody would print: huge scores, and batches that take very long."""

from concurrent.futures import CancelledError

import numpy as np
import pytest

from deckbuilder.analysis.arrays import to_array
from deckbuilder.analysis.threads import in_order
from deckbuilder.cards.catalog import Catalog
from deckbuilder.games.frankenfur.analysis.batches import Span, Tables
from deckbuilder.games.frankenfur.analysis.loop import (
    KERNEL,
    READINGS,
    RESULTS,
    USES,
    Result,
    TurnColumn,
)
from deckbuilder.games.frankenfur.analysis.study import Example
from tests.analysis.studies import piloted_game, study_of

TALLY = "During Standby, put 99 Counters on each of your cards for each Energy on your cards."


def test_a_huge_score_is_the_tables_score(catalog, starters):
    clerk = catalog.find("Greenhouse Gertie")._replace(name="Tally Clerk", text=TALLY, effect="")
    catalog = Catalog(catalog.game, {**catalog.by_key, clerk.key: clerk})
    study = study_of(starters[0].with_count("Tally Clerk", 15), catalog, seed=1)
    batch = Tables(study).play(Span(0, 0, 200), detailed=True)
    by_turn = batch.readings[:, :, : TurnColumn.HAND]
    assert by_turn.min() == 0 and by_turn.max() > 2**15
    best = int(batch.results[:, Result.SCORE].argmax())
    match = study.replay(Example(0, best))
    assert match.board(0).seats[0].score.total == batch.results[best, Result.SCORE]
    match.seek(len(match.moves) - 1)  # a turn's score is noted as the player ends it
    assert match.board(0).seats[0].score.total == by_turn[best].sum(axis=1).max()


def test_work_that_is_given_up_stops_in_the_middle_of_its_batch(catalog, starters):
    KERNEL.prepare()
    states = to_array(piloted_game(study_of(starters[0], catalog, starters[1:]).setups[0]))
    results, stopped = np.zeros((2_000_000, RESULTS), np.int64), []
    no_details = np.zeros((0, 0, READINGS), np.int64), np.zeros((0, 0, USES), np.int32)

    def play(seed):
        try:
            KERNEL(states, seed, 0, results, *no_details)
        except CancelledError:
            stopped.append(seed)

    def give_up():
        if results[0].any():
            raise InterruptedError

    with pytest.raises(InterruptedError):
        list(in_order(play, [7], 1, give_up))
    assert stopped == [7] and not results[-1].any()
