"""`goldfish` and `simulate` for Ferrball's Mansion."""

from dataclasses import replace
from typing import TYPE_CHECKING

from deckbuilder.analysis.units import INTERVALS, MEAN, PERCENT
from deckbuilder.cli.commands import Call, table
from deckbuilder.cli.playing import deck_to_play, seed_of, simulating
from deckbuilder.errors import UserError
from deckbuilder.games.ferrball.match import Match
from deckbuilder.games.ferrball.setup import Setup
from deckbuilder.games.ferrball.table import pilots_at
from deckbuilder.phrases import counted, listed

if TYPE_CHECKING:
    from deckbuilder.analysis.ferrball.report import Report, Standing


def goldfish(call: Call) -> None:
    match = Match(_setup(call, 1))
    opening = match.board(0).seats[0]
    match.play_out()
    board = match.board(0)
    assert opening.code_card and board.outcome
    lines = [f"Seed {match.setup.seed}"]
    lines += [f"\n{e.text}" if e.kind == "turn" else f"  {e.text}" for e in match.log]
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
    from deckbuilder.analysis.ferrball import loop, report
    from deckbuilder.analysis.threads import check_games, check_threads

    args = call.args
    setup = _setup(call, args.players)
    Match(setup)  # what cannot be dealt is refused before the wait for the compiler
    check_games(args.games)
    check_threads(args.threads)
    with simulating(call, loop.KERNEL) as progress:
        result = report.simulate(setup, args.games, args.threads, progress)
    manual = sorted(card.name for card in set(setup.deck) if call.game.is_manual(card))
    rounds = result.rounds.estimate()
    answer = {
        "games": result.games,
        "players": len(setup.players),
        "moves": result.moves,
        "seconds": result.seconds,
        "seed": setup.seed,
        "unfinished": result.unfinished,
        "wins": {each.name: each.wins for each in result.characters},
        "dealt": {each.name: each.games for each in result.characters},
        "seat_wins": [each.wins for each in result.seats],
        "rounds": {str(length): games for length, games in sorted(result.lengths.items())},
        "mean_rounds": rounds.value if rounds else None,
        "not_simulated": manual,
    }
    call.answer(answer, lambda: _summary(result, manual))


def _setup(call: Call, players: int | None) -> Setup:
    given = vars(call.args)
    for option in ("second", "pilot", "against"):
        if given.get(option):
            raise UserError(f"--{option} does not apply to {call.game.title}.")
    if given.get("mode"):
        call.game.mode(given["mode"])
    deck = deck_to_play(call, call.args.deck)
    if call.args.ruleset:
        deck = replace(deck, ruleset=call.library.rulesets.named(call.game, call.args.ruleset))
    return pilots_at(
        deck, call.catalog, deck.players if players is None else players, seed_of(call)
    )


def _summary(result: "Report", manual: list[str]) -> str:
    setup = result.setup
    lines = [
        f"{counted(result.games, 'game')} of {counted(len(setup.players), 'pilot')} "
        f"in {result.seconds:.2f} s, seed {setup.seed}; {INTERVALS}"
    ]
    if manual:
        lines.append(f"Played without their text: {listed(manual)}")
    if rounds := result.rounds.estimate():
        lines.append(f"Rounds in a finished game: {MEAN.whole(rounds)}")
    lines.append(f"Unfinished: {result.unfinished:,}")
    if len(setup.players) > 1:
        lines += ["", _rates("Character", result.characters), "", _rates("Seat", result.seats)]
    return "\n".join(lines)


def _rates(heading: str, standings: "list[Standing]") -> str:
    rows = [(each.name, f"{each.games:,}", PERCENT.whole(each.rate)) for each in standings]
    return table((heading, "Games", "Win rate"), rows)
