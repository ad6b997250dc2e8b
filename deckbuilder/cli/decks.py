"""`deck list`, `deck check`, `deck import` and `deck export`."""

from collections import Counter
from dataclasses import replace
from pathlib import Path

from deckbuilder.cards.deck import Deck, Share
from deckbuilder.cards.legality import Verdict, check
from deckbuilder.cards.names import clean_name
from deckbuilder.cli.commands import DECK_HELP, DONE, NO, Call, Commands, table
from deckbuilder.errors import UserError
from deckbuilder.formats import deck_list, decks, files
from deckbuilder.phrases import counted


def register(commands: Commands) -> None:
    commands.add("deck list", list_decks, "list the saved decks", json=True)

    parser = commands.add("deck check", check_decks, "say whether decks are legal", json=True)
    parser.add_argument("decks", nargs="+", metavar="DECK", help=DECK_HELP)
    parser.add_argument("--mode", help="in place of the deck's own; party pools the decks")
    parser.add_argument("--players", type=int, metavar="N")
    parser.add_argument("--ruleset", metavar="NAME", help="in place of the deck's own")

    parser = commands.add("deck import", import_deck, "save a list as a new deck", json=True)
    parser.add_argument("file", metavar="FILE", help="a list, a deck code, or - for standard input")
    parser.add_argument("--name", help="in place of the list's or the file's name")

    parser = commands.add("deck export", export_deck, "write a deck in another format")
    parser.add_argument("deck", metavar="DECK", help=DECK_HELP)
    parser.add_argument(
        "--format", type=str.lower, choices=decks.FORMATS, help="by default, from PATH's suffix"
    )
    parser.add_argument("-o", "--output", type=Path, metavar="PATH", help="a file or a folder")
    parser.add_argument("--address", default="", metavar="URL", help="tts: where you host sheets")


def list_decks(call: Call) -> int:
    saved = [(deck, check(deck, call.catalog)) for deck in call.library.decks.all(call.game)]
    rows = [
        (deck.name, call.game.mode(deck.mode).label, deck.size, (*verdict.problems, "Legal")[0])
        for deck, verdict in saved
    ]
    call.answer(
        [{"name": deck.name, "size": deck.size, "legal": verdict.legal} for deck, verdict in saved],
        table(("Name", "Mode", "Cards", "Legality"), rows) if rows else "No deck is saved.",
    )
    return DONE


def check_decks(call: Call) -> int:
    """Decks that are not pooled are checked one by one, and the JSON adds them up."""
    checked = [(deck, check(deck, call.catalog)) for deck in _as_asked(call)]
    cards, unknown = Counter[str](), Counter[str]()
    problems, warnings = list[str](), list[str]()
    for deck, verdict in checked:
        cards.update({card.name: copies for card, copies in verdict.cards.items()})
        unknown.update(verdict.unknown)
        whose = f"{deck.name}: " if len(checked) > 1 else ""
        problems += [whose + problem for problem in verdict.problems]
        warnings += [whose + warning for warning in verdict.warnings]
    data = {
        "legal": not problems,
        "size": sum(verdict.size for _, verdict in checked),
        "cards": cards,
        "unknown": unknown,
        "problems": problems,
        "warnings": warnings,
    }
    call.answer(data, "\n".join(_report(call, *each) for each in checked))
    return NO if problems else DONE


def import_deck(call: Call) -> int:
    """An illegal deck is imported too, so the exit code is 0."""
    deck = call.read_deck(call.args.file)
    if call.args.name is not None:
        deck = replace(deck, name=clean_name(call.args.name, "deck"))
    saved = decks.store(call.library, deck)
    if saved.name != deck.name:
        call.warn(f'A deck is already named "{deck.name}", so this one is "{saved.name}".')
    verdict = check(saved, call.catalog)
    lines = [f'Imported "{saved.name}": {deck_list.described(saved)}.', *verdict.problems]
    call.answer(
        {"name": saved.name, "size": saved.size, "legal": verdict.legal}, "\n  ".join(lines)
    )
    return DONE


def export_deck(call: Call) -> int:
    deck, path = call.deck(call.args.deck), call.args.output
    suffix = path.suffix.lower() if path else ""
    by_suffix = next((each.key for each in decks.FORMATS.values() if each.suffix == suffix), None)
    if suffix and not (call.args.format or by_suffix or path.is_dir()):
        raise UserError(f'No format ends in "{suffix}": name one with --format.')
    chosen = decks.FORMATS[call.args.format or by_suffix or "text"]
    if path in (None, Path("-")):
        if chosen.text:
            call.say(chosen.text(deck, call.catalog), end="")
            return DONE
        path = Path()
    if path.is_dir():
        # The user did not name this file, so none is replaced.
        path = files.free_path(path, deck.name, chosen.suffix)
    for written in decks.write(chosen.key, deck, call.catalog, path, call.args.address):
        call.say(f"Wrote {written}")
    return DONE


def _as_asked(call: Call) -> list[Deck]:
    """The decks in the mode, for the players and under the ruleset that the options name."""
    args, game = call.args, call.game
    given = [call.deck(typed) for typed in args.decks]
    if args.ruleset:
        ruleset = call.library.rulesets.named(game, args.ruleset)
        given = [replace(deck, ruleset=ruleset) for deck in given]
    if args.mode and (mode := game.mode(args.mode)).pooled and len(given) > 1:
        players = min(max(len(given), mode.players[0]), mode.players[-1])
        pool = game.new_deck(f"The pool of {len(given)} decks", mode.key, players)
        given = [replace(pool, shares=tuple(map(Share, given)), ruleset=given[0].ruleset)]
    asked = []
    for deck in given:
        mode = game.mode(args.mode or deck.mode)
        own = deck.players if mode.key == deck.mode else None
        blank = game.new_deck(deck.name, mode.key, own if args.players is None else args.players)
        asked.append(replace(deck, mode=blank.mode, players=blank.players))
    return asked


def _report(call: Call, deck: Deck, verdict: Verdict) -> str:
    mode = call.game.mode(deck.mode)
    where = f"{mode.label} for {deck.players}" if mode.pooled else mode.label
    answer = "legal" if verdict.legal else "not legal"
    lines = [f"{deck.name} is {answer} in {where}: {counted(deck.size, 'card')}."]
    lines += [*verdict.problems, *(f"Warning: {warning}" for warning in verdict.warnings)]
    return "\n  ".join(lines)
