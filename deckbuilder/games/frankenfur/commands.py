"""`deck odds`, `goldfish`, `simulate` and `tune` for Frankenfur!."""

from contextlib import nullcontext
from dataclasses import replace
from functools import partial

from deckbuilder.analysis.request import SimulationRequest
from deckbuilder.analysis.units import PERCENT
from deckbuilder.cards import columns
from deckbuilder.cards.names import fold
from deckbuilder.cli.commands import Call, GameCommands, table
from deckbuilder.cli.playing import answer_odds, deck_to_play, seed_of, simulating
from deckbuilder.cli.simulating import requested_deck, run_facts, run_games
from deckbuilder.engine.match import LogKind
from deckbuilder.errors import UserError
from deckbuilder.formats.deck_list import resolve
from deckbuilder.games.frankenfur.analysis import headlines, loop, tuner
from deckbuilder.games.frankenfur.analysis.constraints import TuningConstraints
from deckbuilder.games.frankenfur.analysis.decisions import play_out
from deckbuilder.games.frankenfur.analysis.draws import BLANK, blanks
from deckbuilder.games.frankenfur.analysis.plans import RunPlan, plan_for
from deckbuilder.games.frankenfur.analysis.report import Report
from deckbuilder.games.frankenfur.analysis.study import rivals_at
from deckbuilder.games.frankenfur.analysis.swaps import Suggestions
from deckbuilder.games.frankenfur.match.match import Match
from deckbuilder.games.frankenfur.match.setup import PilotStyle
from deckbuilder.phrases import counted, listed
from deckbuilder.simulation import request_for

BAR_WIDTH = 40


def odds(call: Call) -> None:
    deck = call.deck(call.args.deck)
    empty = 0 if call.args.as_listed else blanks(deck)
    _warn_of_blanks(call, deck.name, empty)
    answer_odds(call, deck, empty)


def goldfish(call: Call) -> None:
    """One game, dealt from the list as it stands, like a game at the table."""
    study = _plan(call, _request(call), against=False, as_listed=True).study
    match = Match(replace(study.setups[0], seed=study.seed))
    with simulating(call, loop.KERNEL) if match.experts else nullcontext():
        play_out(match)
    board = match.board(0)
    assert board.outcome
    seat, score = board.seats[0], board.outcome.scores[0] if board.outcome.finished else None
    lines = [f"Seed {study.seed}, {study.pilots}"]
    lines += [f"\n{e.text}" if e.kind == LogKind.TURN else f"  {e.text_for(0)}" for e in match.log]
    items = (f"{name} {points}" for name, points in seat.score._asdict().items())
    lines.append(f"\nPoints in the Lab: {', '.join(items)}; {seat.score.total} in all")
    answer = {
        "seed": study.seed,
        "opening_hand": [card.name for card in match.opening_hand(0)],
        "alive_turn": seat.alive_turn,
        "score": score,
        "log": [entry.text_for(0) for entry in match.log],
    }
    call.answer(answer, "\n".join(lines))


def simulate(call: Call) -> None:
    args = call.args
    against = bool(args.against) or args.with_opponents
    if args.opponent_pilot and not against:
        raise UserError("--opponent-pilot needs opponents: add --against or --with-opponents.")
    plan = _plan(call, _request(call), against, args.as_listed)
    study = plan.study
    result = run_games(call, loop.KERNEL, partial(Report.of, study), study.usual_games)
    turns = sorted(result.alive_turns.items(), key=lambda item: item[0] or float("inf"))
    score, wins = result.all.score, result.all.win_rate
    answer = run_facts(result, study.seed, plan.coverage) | {
        "pilot": study.style.value,
        "alive_turn": {str(turn or "never"): n for turn, n in turns}
        | {"never": result.alive_turns[0]},
        "mean_score": score.value if score else None,
        "decked_out": result.decked_out,
    }
    if study.opponent_style:
        answer["opponent_pilot"] = study.opponent_style.value
    if against and wins:
        answer |= {"win_rate": wins.value, "win_rate_low": wins.low, "win_rate_high": wins.high}
        answer["opponents"] = _opponents(plan)
    call.answer(answer, lambda: _summary(plan, result, turns))


def tune(call: Call) -> None:
    args, request = call.args, _request(call)
    deck = request.deck
    locked = [resolve(name, call.catalog)[0] for name in args.lock]
    if absent := [name for name in locked if fold(name) not in deck.cards]:
        raise UserError(f'"{absent[0]}" is not in {deck.name}, so it cannot be locked.')
    owned = call.library.collection.snapshot(call.game).owned if args.owned else None
    colors = frozenset(columns.read_color(call.game, typed) for typed in args.color)
    constraints = TuningConstraints(frozenset(map(fold, locked)), colors, owned)
    plan = _plan(call, request, True, args.as_listed)
    study = plan.study
    tuner.check_study(study)
    with simulating(call, loop.KERNEL) as progress:
        advice = tuner.tune(deck, call.catalog, study, constraints, args.threads, progress)
    found, opponents = Suggestions(deck, plan, advice), _opponents(plan)
    lines = [f"{deck.name} against {listed(opponents)}, seed {study.seed}", found.byline]
    lines += [figure.text for figure in found.figures]
    rows = [(out.name, into.name, PERCENT.change(gain)) for out, into, gain in advice.swaps]
    lines.append(table(("Out", "In", "Gain"), rows) if rows else ". ".join(found.why_none))
    swaps = [
        {"out": out.name, "in": into.name, "gain": gain.value, "low": gain.low, "high": gain.high}
        for out, into, gain in advice.swaps
    ]
    answer = {
        "swaps": swaps,
        "seed": study.seed,
        "games": advice.games,
        "opponents": opponents,
        "not_simulated": plan.coverage.names,
    }
    call.answer(answer, "\n".join(filter(None, lines)))


def _request(call: Call) -> SimulationRequest:
    """The window's request for this deck, with what the options replace."""
    request = request_for(call.library, call.game, requested_deck(call))
    against = [deck_to_play(call, typed) for typed in vars(call.args).get("against", ())]
    return request._replace(catalog=call.catalog, chosen=against or request.chosen)


def _plan(call: Call, request: SimulationRequest, against: bool, as_listed: bool) -> RunPlan:
    given = vars(call.args)
    pilot, opponent_pilot = given.get("pilot"), given.get("opponent_pilot")
    plan = plan_for(
        request,
        against,
        mode=given.get("mode"),
        players=given.get("players"),
        style=PilotStyle(pilot) if pilot else None,
        opponent_style=PilotStyle(opponent_pilot) if opponent_pilot else None,
        second=given.get("second", False),
        seed=seed_of(call),
        as_listed=as_listed,
    )
    name = plan.study.name
    _warn_of_blanks(call, name, plan.study.deck.count(BLANK))
    if given.get("against") and not plan.opponents:
        call.warn(f"Every seat draws from the party deck {name}, so other decks add no cards.")
    return plan


def _warn_of_blanks(call: Call, name: str, empty: int) -> None:
    if empty:
        filled = counted(empty, "blank card")
        call.warn(f"{name} is a draft, so it is made up with {filled}. --as-listed adds none.")


def _opponents(plan: RunPlan) -> list[str]:
    return [other.name for other in plan.opponents.decks] if plan.opponents else []


def _summary(plan: RunPlan, result: Report, turns: list[tuple[int, int]]) -> str:
    study, coverage = plan.study, plan.coverage
    lines = [
        f"{study.name}: {coverage.text}, {result.seconds:.2f} s, seed {study.seed}",
        plan.byline(result.games),
    ]
    if plan.opponents:
        lines.append(f"Opponents: {listed(_opponents(plan))}")
    if coverage.names:
        lines.append(coverage.remark)
    lines.append("")
    for figure in headlines.win_rate(plan, result.all.win_rate):
        lines.append(figure.text)
        if len(study.setups) > 1:
            for setup, outcomes in zip(study.setups, result.tables, strict=True):
                lines.append(f"  against {rivals_at(setup)}: {PERCENT.whole(outcomes.win_rate)}")
    if study.opponents and plan.why_no_win_rate:
        lines.append(plan.why_no_win_rate)
    figures = *headlines.ending(plan, result), *headlines.coming_alive(plan, result)
    lines += [*(figure.text for figure in figures), ""]
    most = max(games for _, games in turns)
    lines.append(f"{'Turn':>5} {'Games':>13} {'Share':>13}")
    for turn, games in turns:
        share, bar = PERCENT.whole(result.share(games)), "#" * round(BAR_WIDTH * games / most)
        lines.append(f"{turn or 'never':>5} {games:>13,} {share:>13} {bar}".rstrip())
    return "\n".join(lines)


COMMANDS: GameCommands = {"odds": odds, "goldfish": goldfish, "simulate": simulate, "tune": tune}
