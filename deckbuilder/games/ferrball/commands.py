"""`deck odds`, `goldfish` and `simulate` for Ferrball's Mansion."""

from functools import partial

from deckbuilder.analysis.coverage import Coverage
from deckbuilder.analysis.units import INTERVALS, PERCENT
from deckbuilder.cards.deck import Deck
from deckbuilder.cli.commands import Call, GameCommands, table
from deckbuilder.cli.playing import answer_odds, seed_of
from deckbuilder.cli.simulating import requested_deck, run_facts, run_games
from deckbuilder.engine.match import LogKind
from deckbuilder.errors import UserError
from deckbuilder.games.ferrball.analysis import balance, loop, report
from deckbuilder.games.ferrball.analysis.report import Report, WinRecord
from deckbuilder.games.ferrball.match.initial_state import pilots_at
from deckbuilder.games.ferrball.match.match import Match

USUAL_GAMES = 100_000


def odds(call: Call) -> None:
    answer_odds(call, call.deck(call.args.deck))


def goldfish(call: Call) -> None:
    match = Match(pilots_at(_deck(call), call.catalog, 1, seed_of(call)))
    opening = match.board(0).seats[0]
    match.play_out()
    board = match.board(0)
    assert opening.code_card and board.outcome
    lines = [f"Seed {match.setup.seed}"]
    lines += [f"\n{e.text}" if e.kind == LogKind.TURN else f"  {e.text}" for e in match.log]
    answer = {
        "seed": match.setup.seed,
        "character": opening.character.name,
        "code": opening.code_card.name,
        "opening_hand": [card.name for card in opening.hand or ()],
        "cracked_turn": None if board.outcome.winner is None else board.seats[0].turn,
        "log": [entry.text for entry in match.log],
    }
    call.answer(answer, "\n".join(lines))


def simulate(call: Call) -> None:
    args = call.args
    deck = _deck(call)
    players = deck.players if args.players is None else args.players
    setup = pilots_at(deck, call.catalog, players, seed_of(call))
    Match(setup)  # what cannot be dealt is refused before the wait for the compiler
    result = run_games(call, loop.KERNEL, partial(report.simulate, setup), USUAL_GAMES)
    coverage = Coverage.of(deck, call.catalog)
    rounds = result.rounds.estimate()
    answer = run_facts(result, setup.seed, coverage) | {
        "players": len(setup.players),
        "wins": {each.name: each.wins for each in result.characters},
        "dealt": {each.name: each.games for each in result.characters},
        "seat_wins": [each.wins for each in result.seats],
        "rounds": {str(length): games for length, games in sorted(result.lengths.items())},
        "mean_rounds": rounds.value if rounds else None,
    }
    call.answer(answer, lambda: _summary(result, coverage))


def _deck(call: Call) -> Deck:
    given = vars(call.args)
    for option in ("second", "pilot", "opponent_pilot", "against", "with_opponents"):
        if given.get(option):
            raise UserError(f"--{option.replace('_', '-')} does not apply to {call.game.title}.")
    if given.get("mode"):
        call.game.mode(given["mode"])
    return requested_deck(call)


def _summary(result: Report, coverage: Coverage) -> str:
    setup = result.setup
    lines = [f"{balance.byline(result)} in {result.seconds:.2f} s, seed {setup.seed}; {INTERVALS}"]
    if coverage.names:
        lines.append(coverage.remark)
    lines += [figure.text for figure in balance.figures(result, coverage)]
    if len(setup.players) > 1:
        lines += ["", _rates("Character", result.characters), "", _rates("Seat", result.seats)]
    return "\n".join(lines)


def _rates(heading: str, records: list[WinRecord]) -> str:
    rows = [(each.name, f"{each.games:,}", PERCENT.whole(each.rate)) for each in records]
    return table((heading, "Games", "Win rate"), rows)


COMMANDS: GameCommands = {"odds": odds, "goldfish": goldfish, "simulate": simulate}
