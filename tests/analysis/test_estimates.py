import numpy as np
import pytest

from deckbuilder.analysis.estimates import share
from deckbuilder.analysis.means import Mean


def test_a_share_has_wilsons_interval():
    assert share(81, 263) == pytest.approx((0.3080, 0.2553, 0.3662), abs=1e-4)
    assert share(0, 100) == pytest.approx((0, 0, 0.037), abs=1e-3)


def test_a_mean_is_the_same_however_its_games_are_batched():
    values = np.random.default_rng(1).integers(0, 90, 1000)
    mean = Mean()
    for batch in np.split(values, [1, 400]):
        mean.add(batch)
    margin = 1.96 * values.std(ddof=1) / np.sqrt(1000)
    assert (mean.estimate().value, mean.estimate().margin) == pytest.approx((values.mean(), margin))


def test_a_mean_leaves_out_the_games_that_do_not_count():
    mean = Mean()
    mean.add(np.array([[4, 9], [6, 9]]), np.array([[True, False], [True, False]]))
    assert (mean.estimate(0).value, mean.estimate(1)) == (5, None)
