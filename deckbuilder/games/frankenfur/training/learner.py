"""The network in floating point, and how it learns."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from deckbuilder.games.frankenfur.lookahead.features import FEATURES
from deckbuilder.games.frankenfur.lookahead.network import FIRST_BITS, NARROW, UNIT_BITS, WIDE

Floats = NDArray[np.float32]

BATCH = 512
DECAY = 0.02  # of the weights, for each unit of learning rate
SMOOTHING = 0.005  # how fast the weights that play follow those that learn


class Learner:
    """Fits values by Adam. `sample` tells it each feature's usual size."""

    def __init__(self, sample: NDArray[np.int16], random: np.random.Generator) -> None:
        self._random = random
        self._mean = sample.mean(axis=0, dtype=np.float64).astype(np.float32)
        self._scale = 1 / np.maximum(sample.std(axis=0), 0.5).astype(np.float32)
        self._weights: list[Floats] = []
        for inputs, outputs in pairwise((FEATURES, WIDE, NARROW, 1)):
            start = random.normal(
                0, inputs**-0.5 * (0.3 if inputs == FEATURES else 1), (inputs, outputs)
            )
            self._weights += [start.astype(np.float32), np.zeros(outputs, np.float32)]
        self._means, self._squares = ([each * 0 for each in self._weights] for _ in range(2))
        self._smooth = [each.copy() for each in self._weights]
        self._steps = 0

    def fit(self, features: NDArray[np.int16], targets: Floats, steps: int, rate: float) -> float:
        """Gives the mean squared error."""
        loss = 0.0
        for _ in range(steps):
            rows = self._random.integers(len(targets), size=BATCH)
            layers = [(features[rows] - self._mean) * self._scale]
            for index in (0, 2, 4):
                sums = layers[-1] @ self._weights[index] + self._weights[index + 1]
                layers.append(np.maximum(sums, 0) if index < 4 else sums)
            error = (layers.pop() - targets[rows, None]) / BATCH
            loss += float((error**2).sum()) * BATCH / steps
            slopes: list[Floats] = []
            for index in (4, 2, 0):
                inputs = layers.pop()
                slopes[:0] = inputs.T @ error, error.sum(axis=0)
                if index:
                    error = (error @ self._weights[index].T) * (inputs > 0)
            self._step(slopes, rate)
        return loss

    def _step(self, slopes: list[Floats], rate: float) -> None:
        self._steps += 1
        size = rate * (1 - 0.999**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        following = max(SMOOTHING, 1 / self._steps)
        kept = zip(self._weights, self._means, self._squares, self._smooth, slopes, strict=True)
        for weights, mean, square, smooth, slope in kept:
            mean += 0.1 * (slope - mean)
            square += 0.001 * (slope * slope - square)
            weights -= size * mean / (np.sqrt(square) + 1e-8) + rate * DECAY * weights
            smooth += following * (weights - smooth)

    def whole_numbers(self) -> list[int]:
        """As `weights.network_of` takes them, for features as they are."""
        first, bias, second, second_bias, last, last_bias = (
            each.astype(np.float64) for each in self._smooth
        )
        first = np.rint(first * self._scale[:, None] * 2**FIRST_BITS)
        parts = (
            first,
            bias * 2**FIRST_BITS - self._mean @ first,
            second * 2**UNIT_BITS,
            second_bias * 4**UNIT_BITS,
            last * 2**UNIT_BITS,
            last_bias * 4**UNIT_BITS,
        )
        return [int(number) for part in parts for number in np.rint(part).ravel()]
