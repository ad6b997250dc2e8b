"""Follows a deck's games turn by turn, and makes plots of them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from deckbuilder.analysis.answer import Answer
from deckbuilder.analysis.estimates import Estimate, exactly
from deckbuilder.analysis.figures import Bar, Figure, Games, Series
from deckbuilder.analysis.request import Opponents, Run, SimulationRequest
from deckbuilder.analysis.units import MEAN, PERCENT, POINTS, Unit
from deckbuilder.cards.deck import Deck
from deckbuilder.games.frankenfur.analysis import headlines, plans
from deckbuilder.games.frankenfur.analysis import report as reports
from deckbuilder.games.frankenfur.analysis.draws import earliest_alive_turn
from deckbuilder.games.frankenfur.analysis.headlines import ALIVE_TURN, EARLY_SCORE
from deckbuilder.games.frankenfur.analysis.loop import KERNEL, TURNS, Delay, Use
from deckbuilder.games.frankenfur.analysis.plans import RunPlan
from deckbuilder.games.frankenfur.analysis.report import NEVER, DetailedReport, Outcomes
from deckbuilder.games.frankenfur.analysis.study import Example, Study
from deckbuilder.games.frankenfur.description import BODY_PARTS
from deckbuilder.games.frankenfur.match.board import Score
from deckbuilder.games.frankenfur.match.setup import PilotStyle
from deckbuilder.phrases import counted

TAIL = 0.002  # the slowest games share one bar
FEWEST_LASTING = 0.02  # of the games, for a turn to be plotted
MOST_TURNS = 16
FEWEST_GAMES = 30  # that make a mean worth showing
DELAYS = {Delay(n): f"No {part.name}" for n, part in enumerate(BODY_PARTS)} | {
    Delay.NO_ENERGY: "Nothing to Energize"
}
USES = {
    Use.PLAYED: "Played",
    Use.ENERGY: "Used as Energy",
    Use.DISCARDED: "Discarded",
    Use.STRANDED: "Stranded",
}
SCORE_ITEMS = ("Energy", "Completion Bonuses", "Assistants", "Counters", "Effects")


class Profile(NamedTuple):
    deck: Deck
    opponents: Opponents | None
    speed: list[Figure]
    ending: list[Figure]
    alive: Series
    delays: Series
    slow: Series
    scores: Series
    hands: Series
    deck_out: Series
    deck_out_rule: str
    uses: list[Series]
    by_types: list[Series]
    by_card: list[Series]


def examine(
    run: Run, request: SimulationRequest, against: bool, second: bool, pilot: str, games: int
) -> Iterator[Answer]:
    style = PilotStyle(pilot) if pilot else None
    plan = plans.plan_for(request, against, style=style, second=second)
    run.prepare(KERNEL)
    for stage in plans.stages(games):
        report = DetailedReport.of(
            plan.study, stage, progress=lambda done, _: run.progress(done, games)
        )
        yield Answer(_profile(plan, report, request.deck), plan.byline(stage), plan.coverage)


def games_of(study: Study, examples: Sequence[Example]) -> Games:
    return [partial(study.replay, example) for example in examples]


def alive_turns(report: DetailedReport, turns: range) -> Series:
    """The last turn's bar has all the later games too."""
    study, groups = report.study, report.by_alive_turn

    def bar(label: str, note: str, own: list[int], tone: str = "") -> Bar:
        count = sum(report.alive_turns[turn] for turn in own)
        games = games_of(
            study, [e for turn in own if turn in groups for e in groups[turn].examples]
        )
        return Bar(label, report.share(count), games, note, tone=tone)

    bars = [bar(str(turn), f"Alive on turn {turn}", [turn]) for turn in turns]
    if turns and len(late := sorted({turns[-1], *(t for t in groups if t > turns[-1])})) > 1:
        bars[-1] = bar(f"{turns[-1]}+", f"Alive on turn {turns[-1]} or later", late)
    bars.append(bar("never", "Not alive when the game ended", [NEVER], "warning"))
    earliest = earliest_alive_turn(study.deck, study.second)
    mark = None
    if earliest is not None and earliest in turns:
        mark = turns.index(earliest), f"Earliest without card text: turn {earliest}"
    return Series("Games", PERCENT, bars, mark=mark)


def turns_to_plot(*played: DetailedReport) -> range:
    ends = []
    for report in played:
        if turns := sorted(report.alive_turns.keys() - {NEVER}):
            ends += [turns[0], _turn_by(report, 1 - TAIL)]
        if earliest := earliest_alive_turn(report.study.deck, report.study.second):
            ends.append(earliest)
    return range(min(ends), min(max(ends) + 1, min(ends) + MOST_TURNS)) if ends else range(0)


def on_one_scale(plots: list[Series]) -> list[Series]:
    top = max(bar.estimate.high for plot in plots for bar in plot.bars if bar.estimate)
    return [plot._replace(top=top) for plot in plots]


def outcome_columns(
    plan: RunPlan, report: reports.Report, groups: Sequence[tuple[str, str, Outcomes]]
) -> list[Series]:
    """For each named group of games: how it did, beside the average game."""

    def series(title: str, unit: Unit, figure: str, better: int = 1) -> Series:
        overall = getattr(report.all, figure)
        bars = [
            Bar(
                label,
                getattr(outcomes, figure) if outcomes.games >= FEWEST_GAMES else None,
                games_of(report.study, outcomes.examples),
                f"{note}: {counted(outcomes.games, 'game')}",
            )
            for label, note, outcomes in groups
        ]
        par = overall.value if overall and len(groups) > 1 else None
        return Series(title, unit, bars, par, better)

    columns = [
        series(ALIVE_TURN, MEAN, "alive_turn", -1),
        series(EARLY_SCORE, POINTS, "early_score"),
    ]
    if not plan.why_no_win_rate:
        columns.append(series("Win rate", PERCENT, "win_rate"))
    return columns


def _profile(plan: RunPlan, report: DetailedReport, deck: Deck) -> Profile:
    study = report.study
    held = report.by_opening_card
    types = [
        (counted(n, "type"), f"Opened with {counted(n, 'Body Part type')}", outcomes)
        for n, outcomes in sorted(report.by_opening_types.items())
    ]
    dealt = [Bar(label, report.share(outcomes.games)) for label, _, outcomes in types]
    cards = [(card.name, f"Opened with {card.name}", outcomes) for card, outcomes in held.items()]
    gone_out = games_of(study, report.gone_out.examples)
    out = Bar("Decked out", report.share(report.decked_out), gone_out)
    return Profile(
        deck,
        plan.opponents,
        _speed(plan, report),
        [*headlines.ending(plan, report), *headlines.win_rate(plan, report.all.win_rate)],
        alive_turns(report, turns_to_plot(report)),
        *_delays(report),
        *_by_turn(report),
        Series("Games", PERCENT, [out._replace(tone="error")], top=1),
        headlines.deck_out_rule(plan),
        on_one_scale([_uses(report, use) for use in USES]),
        [*outcome_columns(plan, report, types), Series("Share of hands", PERCENT, dealt)],
        outcome_columns(plan, report, cards),
    )


def _speed(plan: RunPlan, report: DetailedReport) -> list[Figure]:
    turn, share = headlines.coming_alive(plan, report)
    earliest = earliest_alive_turn(plan.study.deck, plan.study.second)
    if not earliest:
        return [turn, share]
    by_then = sum(n for alive, n in report.alive_turns.items() if NEVER < alive <= earliest)
    return [
        turn,
        Figure("Earliest without card text", Unit(0, exact=True), exactly(earliest)),
        Figure(f"Alive by turn {earliest}", PERCENT, report.share(by_then), warnings=turn.warnings),
        share,
    ]


def _delays(report: DetailedReport) -> tuple[Series, Series]:
    """How often each cause strikes, and how late those games come alive."""
    often, late = [], []
    for delay, name in DELAYS.items():
        outcomes, lost = report.by_delay[delay], MEAN.whole(report.turns_lost(delay))
        games = games_of(report.study, outcomes.examples)
        note = f"{name}: {lost} turns lost in an average game"
        often.append(Bar(name, report.share(outcomes.games), games, note))
        turn = outcomes.alive_turn if outcomes.games >= FEWEST_GAMES else None
        late.append(Bar(name, turn, games, note, tone="warning"))
    return (
        Series("Games that lost a turn to it", PERCENT, often),
        Series(f"{ALIVE_TURN} of those games", MEAN, late),
    )


def _by_turn(report: DetailedReport) -> tuple[Series, Series]:
    scores, hands = [], []
    for turn in range(1, TURNS + 1):
        if report.reaching(turn) <= FEWEST_LASTING * report.games:
            break
        note = f"Turn {turn}, reached in {counted(report.reaching(turn), 'game')}"
        parts = [report.score_at(turn, item) for item in Score._fields]
        games = _lasting(report, turn)
        scores.append(Bar(str(turn), report.score_at(turn), games, note, parts))
        hands.append(Bar(str(turn), report.hand_at(turn), games, note))
    return Series("Score", POINTS, scores, legend=SCORE_ITEMS), Series("Cards", POINTS, hands)


def _lasting(report: DetailedReport, turn: int) -> Games:
    """Games that are sure to reach the turn."""
    groups = [outcomes for alive, outcomes in sorted(report.by_alive_turn.items()) if alive >= turn]
    groups = groups or [report.gone_out]
    examples = [example for outcomes in groups for example in outcomes.examples]
    return games_of(report.study, examples[: reports.EXAMPLES])


def _uses(report: DetailedReport, use: Use) -> Series:
    bars = []
    for card, copies in Counter(report.study.deck).items():
        total = report.uses(card, use)
        each = Estimate(*(end / copies for end in total)) if total else None
        manual = " (not simulated)" if card in report.study.manual else ""
        games = games_of(report.study, report.examples_of_use[card, use])
        bars.append(Bar(card.name + manual, each, games, f"{copies} × {card.name}{manual}"))
    return Series(USES[use], PERCENT, bars)


def _turn_by(report: DetailedReport, share: float) -> int:
    """The turn by which this share of the games that come alive have done so."""
    left = share * (report.games - report.alive_turns[NEVER])
    for turn in sorted(report.alive_turns.keys() - {NEVER}):
        if (left := left - report.alive_turns[turn]) <= 0:
            break
    return turn
