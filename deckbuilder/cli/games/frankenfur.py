"""`goldfish`, `simulate` and `tune` for Frankenfur!."""

from dataclasses import replace
from typing import TYPE_CHECKING

from deckbuilder.analysis.frankenfur.study import Study, rivals_at, usual_opponents
from deckbuilder.analysis.units import INTERVALS, MEAN, PERCENT, POINTS
from deckbuilder.cards import columns
from deckbuilder.cards.deck import Deck
from deckbuilder.cards.names import fold
from deckbuilder.cli.commands import Call, table
from deckbuilder.cli.playing import deck_to_play, seed_of, simulating
from deckbuilder.errors import UserError
from deckbuilder.formats.starters import starter_decks
from deckbuilder.games.frankenfur.game import FRANKENFUR
from deckbuilder.games.frankenfur.match import Match
from deckbuilder.games.frankenfur.setup import Style
from deckbuilder.phrases import counted, listed

if TYPE_CHECKING:
    from deckbuilder.analysis.frankenfur.report import Report

BAR_WIDTH = 40


def goldfish(call: Call) -> None:
    study = _study(call, deck_to_play(call, call.args.deck), [])
    match = Match(replace(study.setups[0], seed=study.seed))
    match.play_out()
    board = match.board(0)
    assert board.outcome
    seat, score = board.seats[0], board.outcome.scores[0] if board.outcome.finished else None
    lines = [f"Seed {study.seed}, {study.style.value} pilot"]
    lines += [f"\n{e.text}" if e.kind == "turn" else f"  {e.text_for(0)}" for e in match.log]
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
    from deckbuilder.analysis.frankenfur import loop, report
    from deckbuilder.analysis.threads import check_games, check_threads

    args = call.args
    deck, *against = (deck_to_play(call, typed) for typed in (args.deck, *args.against))
    study, games = _study(call, deck, against), check_games(args.games)
    study.check()
    check_threads(args.threads)
    with simulating(call, loop.KERNEL) as progress:
        result = report.simulate(study, games, args.threads, progress)
    turns = sorted(result.alive_turns.items(), key=lambda item: item[0] or float("inf"))
    score, wins = result.all.score, result.all.win_rate
    answer = {
        "games": result.games,
        "moves": result.moves,
        "seconds": result.seconds,
        "seed": study.seed,
        "pilot": study.style.value,
        "alive_turn": {str(turn or "never"): n for turn, n in turns}
        | {"never": result.alive_turns[0]},
        "mean_score": score.value if score else None,
        "decked_out": result.decked_out,
        "unfinished": result.unfinished,
        "not_simulated": sorted(card.name for card in study.manual_at_table),
    }
    if against and wins:
        answer |= {"win_rate": wins.value, "win_rate_low": wins.low, "win_rate_high": wins.high}
    call.answer(answer, lambda: _summary(result, turns))


def tune(call: Call) -> None:
    from deckbuilder.analysis.frankenfur import loop, tuner
    from deckbuilder.analysis.frankenfur.candidates import Wishes

    args, catalog = call.args, call.catalog
    deck, *against = (deck_to_play(call, typed) for typed in (args.deck, *args.against))
    saved = call.library.decks.all(call.game)
    against = against or usual_opponents(deck, catalog, starter_decks(catalog), saved)
    if absent := [name for name in args.lock if fold(name) not in deck.cards]:
        raise UserError(f'"{absent[0]}" is not in {deck.name}, so it cannot be locked.')
    owned = call.library.collection.stock(call.game).owned if args.owned else None
    colors = frozenset(columns.read_color(call.game, typed) for typed in args.color)
    wishes = Wishes(frozenset(map(fold, args.lock)), colors, owned)
    study = _study(call, deck, against)
    tuner.check_study(study)
    with simulating(call, loop.KERNEL) as progress:
        advice = tuner.tune(deck, catalog, study, wishes, args.threads, progress)
    swaps = [
        {"out": out.name, "in": into.name, "gain": gain.value, "low": gain.low, "high": gain.high}
        for out, into, gain in advice.swaps
    ]
    lines = [f"{deck.name} against {listed(other.name for other in against)}, seed {study.seed}"]
    lines.append(f"{study.coverage}; {counted(advice.games, 'game')} by the best-score pilot")
    if advice.win_rate:
        lines.append(f"{study.win_rate_title} now: {PERCENT.whole(advice.win_rate)}")
    rows = [
        (out.name, into.name, f"{gain.value:+.1%}", f"{gain.low:+.1%} to {gain.high:+.1%}")
        for out, into, gain in advice.swaps
    ]
    if rows:
        lines += ["", table(("Out", "In", "Gain", "95% interval"), rows)]
        lines.append("\nEach swap is one copy, and was measured without the others.")
    elif advice.games:
        lines.append("No swap did better than noise.")
    else:
        lines.append("There is no swap to try: no card may be cut, or none may come in.")
    call.answer({"swaps": swaps, "seed": study.seed, "games": advice.games}, "\n".join(lines))


def _study(call: Call, deck: Deck, against: list[Deck]) -> Study:
    given = vars(call.args)
    ruleset, pilot = given.get("ruleset"), given.get("pilot")
    return Study.of(
        deck,
        call.catalog,
        against,
        mode=given.get("mode"),
        players=given.get("players"),
        ruleset=call.library.rulesets.named(call.game, ruleset) if ruleset else None,
        style=Style(pilot) if pilot else None,
        second=given.get("second", False),
        seed=seed_of(call),
    )


def _summary(result: "Report", turns: list[tuple[int, int]]) -> str:
    from deckbuilder.analysis.frankenfur.loop import SCORE_TURN

    study = result.study
    lines = [
        f"{study.name}: {counted(result.games, 'game')} in {result.seconds:.2f} s, "
        f"{study.style.value} pilot, seed {study.seed}",
        f"{_company(study)}; {study.coverage}; {INTERVALS}",
    ]
    if manual := study.manual_at_table:
        lines.append(f"Played without their text: {listed(sorted(card.name for card in manual))}")
    lines.append("")
    if study.opponents:
        lines.append(f"{study.win_rate_title}: {PERCENT.whole(result.all.win_rate)}")
    if len(study.setups) > 1:
        for setup, outcomes in zip(study.setups, result.tables, strict=True):
            lines.append(f"  against {rivals_at(setup)}: {PERCENT.whole(outcomes.win_rate)}")
    score, alive = result.all.score, result.all.alive_turn
    lines.append(f"Score at turn {SCORE_TURN}: {POINTS.whole(result.all.early_score)}")
    final = POINTS.whole(score) if score else "no game was scored"
    if score and (unscored := result.decked_out + result.unfinished):
        final += f", without {counted(unscored, 'unscored game')}"
    lines.append(f"Final score: {final}")
    lines.append(f"Decked out: {PERCENT.whole(result.share(result.decked_out))}")
    if result.unfinished:
        lines.append(f"Unfinished: {PERCENT.whole(result.share(result.unfinished))}")
    lines += [f'"It\'s Alive!" turn: {MEAN.whole(alive) if alive else "never"}', ""]
    most = max(games for _, games in turns)
    lines.append(f"{'Turn':>5} {'Games':>13} {'Share':>13}")
    for turn, games in turns:
        share, bar = PERCENT.whole(result.share(games)), "#" * round(BAR_WIDTH * games / most)
        lines.append(f"{turn or 'never':>5} {games:>13,} {share:>13} {bar}".rstrip())
    return "\n".join(lines)


def _company(study: Study) -> str:
    mode, names = FRANKENFUR.mode(study.mode), listed(other.name for other in study.opponents)
    seat = "seats rotated" if study.rotates else f"going {'second' if study.second else 'first'}"
    if study.second and len(study.setups[0].players) > 2:
        seat = "going last"
    if not study.opponents:
        return f"{mode.label}, alone, {seat}"
    how = "every seat drawing from a pool with" if mode.pooled else "against"
    return f"{mode.label}, {how} {names}, {seat}"
