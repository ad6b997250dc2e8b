"""The main figures of a run, each with the words that say what it means."""

from deckbuilder.analysis.estimates import Estimate
from deckbuilder.analysis.figures import Figure
from deckbuilder.analysis.units import MEAN, PERCENT, POINTS
from deckbuilder.games.frankenfur import house_rules
from deckbuilder.games.frankenfur.analysis.comparison import PairedResults
from deckbuilder.games.frankenfur.analysis.loop import SCORE_TURN
from deckbuilder.games.frankenfur.analysis.plans import RunPlan
from deckbuilder.games.frankenfur.analysis.report import Report
from deckbuilder.games.frankenfur.analysis.study import Study
from deckbuilder.games.frankenfur.description import PARTY, missing_parts
from deckbuilder.phrases import counted, listed, sentences

ALIVE_TURN = "“It’s Alive!” turn"
COMES_ALIVE = "Comes alive"
EARLY_SCORE = f"Score at turn {SCORE_TURN}"


def win_rate(plan: RunPlan, rate: Estimate | None, change: Estimate | None = None) -> list[Figure]:
    """The figure, or none if it would say nothing about the deck."""
    if plan.why_no_win_rate or not plan.opponents:
        return []
    study = plan.study
    # A third is a poor rate between two players, and an even one among three.
    title = f"Win rate among {study.players}" if study.players > 2 else "Win rate"
    names = listed(other.name for other in study.opponents)
    note = f"Played by the {study.style.value} pilot against {names}. A tie is half a win."
    basis = f"against {plan.opponents.name}"
    return plan.coverage.warned([Figure(title, PERCENT, rate, change, note=note, basis=basis)])


def coming_alive(plan: RunPlan, report: Report) -> list[Figure]:
    """How soon, and how often."""
    mean, never = "The mean over the games that come alive.", _never_alive(plan.study)
    turn = Figure(ALIVE_TURN, MEAN, report.all.alive_turn, note=mean, absent=never)
    return plan.coverage.warned([turn, Figure(COMES_ALIVE, PERCENT, report.all.alive_share)])


def final_score(plan: RunPlan, report: Report) -> Figure:
    score = report.all.score
    return Figure(
        "Final score",
        POINTS,
        score,
        note="A slow deck gets more turns, and so scores more: compare decks at a fixed turn.",
        absent="no game was scored",
        basis=left_out(report.decked_out, report.unfinished) if score else "",
        warnings=plan.coverage.warnings,
    )


def left_out(decked_out: int, unfinished: int) -> str:
    """The games that have no final score."""
    kinds = {"decked-out game": decked_out, "unfinished game": unfinished}
    games = listed(counted(count, kind) for kind, count in kinds.items() if count)
    return f"without {games}" if games else ""


def ending(plan: RunPlan, report: Report) -> list[Figure]:
    """The scores, and the games that end without one."""
    figures = [
        Figure(EARLY_SCORE, POINTS, report.all.early_score),
        final_score(plan, report),
        Figure("Decked out", PERCENT, report.share(report.decked_out), note=deck_out_rule(plan)),
    ]
    if report.unfinished:
        figures.append(Figure("Unfinished", PERCENT, report.share(report.unfinished)))
    return plan.coverage.warned(figures)


def deck_out_rule(plan: RunPlan) -> str:
    if plan.study.mode == PARTY.key:
        return "Nobody goes out in Party Mode: the Graveyard becomes the new Deck."
    if plan.study.ruleset[house_rules.OUT_ON_FAILED_DRAW]:
        return "By this deck’s house rule, a player is out on having to draw from an empty Deck."
    return "A player is out as soon as the last card leaves their Deck."


def compared(plan: RunPlan, found: PairedResults, judged: bool = True) -> list[Figure]:
    """The win rate (or, with nobody to beat, how often it comes alive), the turn and the score."""
    measured = found.win_rate, found.alive_share, found.alive_turn, found.early_score
    won, share, turn, score = (each if judged else each._replace(change=None) for each in measured)
    alone = "Played alone by the fastest pilot."
    mean = sentences(
        alone,
        f"The mean over the games that come alive: {PERCENT.whole(share.now)}.",
        "The change is over those that come alive with both decks." if turn.change else "",
    )
    comes_alive, *others = plan.coverage.alone().warned(
        [
            Figure(COMES_ALIVE, PERCENT, share.now, share.change, note=alone),
            Figure(ALIVE_TURN, MEAN, turn.now, turn.change, -1, mean, _never_alive(plan.study)),
            Figure(EARLY_SCORE, POINTS, score.now, score.change, note=alone),
        ]
    )
    return [*(win_rate(plan, won.now, won.change) or [comes_alive]), *others]


def pilots(study: Study) -> str:
    """Of a comparison, which plays both alone and against others."""
    if study.opponents:
        return "Win rate: best-score pilot. Other figures: fastest pilot, playing alone."
    if study.mode == PARTY.key:
        return "Fastest pilot, the other seats only drawing."
    return "Fastest pilot, playing alone."


def _never_alive(study: Study) -> str:
    missing = missing_parts(study.deck)
    return f"never: no {missing}" if missing else "never"
