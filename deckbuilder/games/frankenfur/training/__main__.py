"""Trains the pilots' networks from nothing, and writes them into `data/`."""

import argparse
import time
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import numpy as np

from deckbuilder.analysis.arrays import to_array
from deckbuilder.cards.card import Card
from deckbuilder.games.frankenfur.lookahead.network import Network
from deckbuilder.games.frankenfur.lookahead.weights import LAYOUT, network_of, path_of
from deckbuilder.games.frankenfur.rules.state import Pilot
from deckbuilder.games.frankenfur.training.cards import make_cards, make_deck, read_cards
from deckbuilder.games.frankenfur.training.games import KERNEL
from deckbuilder.games.frankenfur.training.learner import Learner
from deckbuilder.games.frankenfur.training.practice import Lesson, Table, joined, practise

# Each table's mode and players, and the positions that it gives in a round.
AGAINST = (
    *[("one-on-one", 2, 20_000)] * 2,
    ("free-for-all", 4, 5_000),
    ("free-for-all", 3, 2_000),
    ("party", 4, 3_000),
    ("party", 2, 1_000),
)
ALONE = (("one-on-one", 1, 15_000),) * 2
MADE_UP_CARDS = 1_200
DECKS = 4_000
ROUNDS_KEPT = 8
STEPS = 160  # of learning, in a round
RATE = 0.002
NOISE = 0.02
LATER = 0.7  # TD(λ): how much a position's target is the next one's target, and not its value


def train(cards: list[Card], alone: bool, rounds: int, seed: int) -> None:
    random = Random(seed)
    decks = [make_deck(random, cards) for _ in range(DECKS)]
    plan = ALONE if alone else AGAINST
    tables = [Table(cards, mode, players) for mode, players, _ in plan]

    def play_round(network: Network, pilot: Pilot, later: float) -> Lesson:
        for table in tables:
            table.set_pilots(to_array(network), [pilot] * table.players, NOISE)
        with ThreadPoolExecutor(2) as pool:
            jobs = [
                pool.submit(practise, table, decks, Random(random.random()), positions, later)
                for table, (_, _, positions) in zip(tables, plan, strict=True)
            ]
        return joined(job.result() for job in jobs)

    # The novice's games come first, because an untaught network would never finish one.
    lessons = deque((play_round(Network(), Pilot.NOVICE, 1) for _ in range(4)), ROUNDS_KEPT)
    learner = Learner(joined(lessons).features, np.random.default_rng(seed))
    began = time.monotonic()
    for done in range(rounds):
        error = learner.fit(*joined(lessons), STEPS, RATE * max(1 - done / rounds, 0.05))
        weights = learner.whole_numbers()
        lessons.append(play_round(network_of(weights), Pilot.BEST_SCORE, LATER))
        if done % 20 == 0 or done == rounds - 1:
            path_of(alone).write_bytes(LAYOUT.pack(*weights))
            print(
                f"Round {done + 1}: error {error:.4f}, {time.monotonic() - began:.0f} s", flush=True
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=("against", "alone"))
    parser.add_argument("cards", nargs="*", type=Path, help="card lists to train on as well")
    parser.add_argument("--rounds", type=int, default=600)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    random = Random(options.seed)
    cards = make_cards(random, MADE_UP_CARDS) + read_cards(random, options.cards)
    KERNEL.prepare()
    train(cards, options.network == "alone", options.rounds, options.seed)


if __name__ == "__main__":
    main()
