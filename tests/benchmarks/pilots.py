"""Measures how well the pilots play: python -m tests.benchmarks.pilots [NAME ...] [--games N]

Training sees neither the starters nor the stand-ins. Intervals are 95%, and cover chance alone.
"""

import argparse
from dataclasses import replace
from itertools import combinations
from random import Random
from statistics import fmean

import numpy as np

import deckbuilder.app  # noqa: F401 - it lists the games
from deckbuilder.analysis.estimates import share
from deckbuilder.analysis.means import Mean
from deckbuilder.analysis.threads import in_order
from deckbuilder.formats.starters import as_shipped
from deckbuilder.games.frankenfur.analysis.batches import Tables
from deckbuilder.games.frankenfur.analysis.loop import KERNEL, Result
from deckbuilder.games.frankenfur.analysis.report import Report
from deckbuilder.games.frankenfur.analysis.study import Study
from deckbuilder.games.frankenfur.description import BODY_PARTS, FREE_FOR_ALL, ONE_ON_ONE, PARTY
from deckbuilder.games.frankenfur.game import FRANKENFUR
from deckbuilder.games.frankenfur.match.initial_state import deal
from deckbuilder.games.frankenfur.match.setup import PilotStyle, Player
from tests.games.frankenfur.scenario import stand_ins

NOVICE, BEST_SCORE, EXPERT = PilotStyle.NOVICE, PilotStyle.BEST_SCORE, PilotStyle.EXPERT
RULES = FRANKENFUR.new_deck("Any").ruleset
# The starters' cards, other than Experiments, whose text does nothing but add points.
ADD_POINTS = {
    "Alpha of the Night Shift",
    "Flytrap Grin",
    "Greenhouse Gertie",
    "Honey Badger Chest",
    "Ivy Tendrils",
    "Professor Photosynth",
    "Rattling Ribcage",
    "Sloth Hammock",
    "Thistle Thicket",
    "Tick Accountant",
    "Tree Frog Springs",
    "Weathervane Watcher",
    "Willing Host",
}


def starters():
    catalog, decks = as_shipped(FRANKENFUR)
    return [Player(deck.name, BEST_SCORE, deal(deck, catalog)) for deck in decks.values()]


def stand_in_decks(count=8):
    """Decks of 50 in the starters' shape, two copies of each card, drawn at random."""
    random = Random(0)
    cards = [card for card in stand_ins().values() if not FRANKENFUR.is_manual(card)]
    shape = {part.name: 3 for part in BODY_PARTS} | {"Assistant": 6, "Experiment": 7}

    def draw():
        for kind, different in shape.items():
            yield from random.sample([card for card in cards if card.type == kind], different) * 2

    return [Player(f"Stand-ins {n + 1}", BEST_SCORE, tuple(draw())) for n in range(count)]


def study_of(player, others, seed, style=BEST_SCORE, against=None, mode=ONE_ON_ONE):
    seats = mode.players[-1]
    study = Study(
        player.name, player.deck, tuple(others), mode.key, seats, RULES, style, False, seed
    )
    return study.piloted_by(style, against)


def win_rate(study, games):
    return Report.of(study, games).all.win_rate


def show(label, rate):
    print(f"  {label}: {rate.value:.1%} ({rate.low:.1%} to {rate.high:.1%})", flush=True)


def same_decks(players, games, seed, style, against, mode=ONE_ON_ONE):
    """Every seat has the same deck, so only the pilots differ. No two decks share a seed."""
    rates = []
    for index, player in enumerate(players):
        others = [player] * (mode.players[-1] - 1)
        rates.append(win_rate(study_of(player, others, seed + index, style, against, mode), games))
        show(player.name, rates[-1])
    total = games * len(rates)
    show(f"All {total:,} games", share(fmean(rate.value for rate in rates) * total, total))


def with_starters(games, seed):
    """best-score against novice. Target: 85% with each starter."""
    same_decks(starters(), games, seed, BEST_SCORE, NOVICE)


def with_stand_ins(games, seed):
    """best-score against novice, with decks of stand-ins. Target: 85% on average."""
    same_decks(stand_in_decks(), games, seed, BEST_SCORE, NOVICE)


def free_for_all(games, seed):
    """best-score against three novices in Free-for-All. Target: 55%."""
    same_decks(starters(), games, seed, BEST_SCORE, NOVICE, FREE_FOR_ALL)


def party(games, seed):
    """best-score against three novices in Party Mode, the starters pooled. Target: 55%."""
    first, *others = starters()
    show("The pool", win_rate(study_of(first, others, seed, BEST_SCORE, NOVICE, PARTY), games))


def expert_against_best_score(games, seed):
    """expert against best-score. Target: 60%."""
    same_decks(starters(), games, seed, EXPERT, BEST_SCORE)


def expert_against_novice(games, seed):
    """expert against novice. Target: 97%."""
    same_decks(starters(), games, seed, EXPERT, NOVICE)


def matchups(games, seed):
    """The matchups by best-score and by expert. Target: 5 points apart on average, 10 at worst."""
    gaps = []
    for player, other in combinations(starters(), 2):
        # best-score is cheap, so it plays enough to leave the noise to the expert's figure.
        quick = win_rate(study_of(player, [other], seed), 25 * games)
        slow = win_rate(study_of(player, [other], seed, EXPERT), games)
        show(f"{player.name} against {other.name}, best-score, {25 * games:,} games", quick)
        show(f"{player.name} against {other.name}, expert", slow)
        gaps.append(
            (100 * abs(quick.value - slow.value), 100 * np.hypot(quick.margin, slow.margin))
        )
    (worst, margin), (mean, typical) = max(gaps), np.mean(gaps, axis=0)
    print(f"  Worst gap: {worst:.1f} ± {margin:.1f} points")
    print(f"  Mean gap: {mean:.1f} points; chance alone would give about {0.41 * typical:.1f}")


def balance(games, seed):
    """Each starter against the other three, best-score at both seats. Target: 42 to 58%."""
    players = starters()
    for player in players:
        others = [other for other in players if other != player]
        show(player.name, win_rate(study_of(player, others, seed), games))


def improvements(card):
    """What is better, the worse card and the better one."""
    for field, label in (("completion_bonus", "+1 bonus"), ("hp", "+1 HP")):
        if card.number(field) is not None:
            numbers = tuple((name, value + (name == field)) for name, value in card.numbers)
            yield label, card, card._replace(numbers=numbers)
    if card.text and (card.type == "Experiment" or card.name in ADD_POINTS):
        yield "its text", card.reworded(""), card


def wins(study, games):
    """Game by game, in an order that depends on the seed alone."""
    tables = Tables(study)
    batches = in_order(tables.play, tables.spans(0, games))
    return np.concatenate([batch.results[:, Result.HALF_WINS] for batch in batches]) / 2


def better_cards(games, seed):
    """What a strictly better card does to its starter's win rate. Target: no loss over a point."""
    players, changes = starters(), []
    for player in players:
        study = study_of(player, [other for other in players if other != player], seed)
        as_it_is = wins(study, games)
        for card in dict.fromkeys(player.deck):
            for label, *versions in improvements(card):
                decks = (tuple(new if c == card else c for c in study.deck) for new in versions)
                worse, better = (
                    as_it_is if deck == study.deck else wins(replace(study, deck=deck), games)
                    for deck in decks
                )
                mean = Mean()
                mean.add(100 * (better - worse))
                changes.append(change := mean.estimate())
                print(f"  {card.name}, {label}: {change.value:+.1f} ± {change.margin:.1f} points")
    seem, are = sum(c.value < -1 for c in changes), sum(c.high < -1 for c in changes)
    print(f"  Of {len(changes)}, {seem} lose over a point, {are} of them by their whole interval")


def speed(games, seed):
    """best-score at both seats of One-on-One, on two cores. Target: 4,000 games a second."""
    players, rates = starters(), Mean()
    for player in players:
        study = study_of(player, [other for other in players if other != player], seed)
        rates.add(np.array([games / Report.of(study, games, threads=2).seconds]))
    rate = rates.estimate(z=3.18)  # Student's t, for four runs
    print(f"  {rate.value:,.0f} ± {rate.margin:,.0f} games/s, over the four starters")


# Each with its usual games for one figure.
MEASURES = {
    "starters": (with_starters, 4_000),
    "stand-ins": (with_stand_ins, 2_000),
    "free-for-all": (free_for_all, 2_000),
    "party": (party, 4_000),
    "expert-best-score": (expert_against_best_score, 100),
    "expert-novice": (expert_against_novice, 100),
    "matchups": (matchups, 200),
    "balance": (balance, 6_000),
    "better-cards": (better_cards, 6_000),
    "speed": (speed, 6_000),
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(MEASURES))
    parser.add_argument("--games", type=int, help="for each figure")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    if unknown := set(options.names) - set(MEASURES):
        parser.error(f"choose from {', '.join(MEASURES)}, not {', '.join(sorted(unknown))}")
    KERNEL.prepare()
    for name in options.names or MEASURES:
        measure, usual = MEASURES[name]
        games = options.games or usual
        print(f"{measure.__doc__} {games:,} games a figure.", flush=True)
        measure(games, options.seed)


if __name__ == "__main__":
    main()
