"""`deck list`, `deck check`, `deck import` and `deck export`."""

import os
from collections import Counter
from dataclasses import replace
from pathlib import Path

from deckbuilder.cards.deck import Deck, Share
from deckbuilder.cards.legality import Verdict, check
from deckbuilder.cards.names import clean_name
from deckbuilder.cli.commands import BAD_INPUT, DECK_HELP, DONE, NO, Call, Commands, table
from deckbuilder.errors import UserError
from deckbuilder.formats import deck_list, decks
from deckbuilder.phrases import counted


def register(commands: Commands) -> None:
    commands.add("deck list", list_decks, "list the saved decks", json=True)

    parser = commands.add("deck check", check_decks, "say whether decks are legal", json=True)
    parser.add_argument("decks", nargs="+", metavar="DECK", help=DECK_HELP)
    parser.add_argument("--mode", help="in place of the deck's own; party pools the decks")
    parser.add_argument("--players", type=int, metavar="N")
    parser.add_argument("--ruleset", metavar="NAME", help="in place of the deck's own")

    parser = commands.add("deck import", import_deck, "save a list as a new deck", json=True)
    parser.add_argument(
        "file", metavar="FILE", help="a list, a photo, a deck code, or - for standard input"
    )
    parser.add_argument("--name", help="in place of the list's or the file's name")
    parser.add_argument(
        "--replace-cards", action="store_true", help="where a card differs, take the file's"
    )

    parser = commands.add("deck export", export_decks, "write decks in another format")
    parser.add_argument("decks", nargs="*", metavar="DECK", help=DECK_HELP)
    parser.add_argument("--all", action="store_true", help="every saved deck of the game")
    parser.add_argument(
        "--format", type=str.lower, choices=decks.FORMATS, help="by default, from PATH's suffix"
    )
    parser.add_argument("-o", "--output", default="", metavar="PATH", help="a file or a folder")
    parser.add_argument(
        "--address", default="", metavar="URL", help="tts: the pictures' web folder"
    )


def list_decks(call: Call) -> None:
    saved = [(deck, check(deck, call.catalog)) for deck in call.library.decks.all(call.game)]
    rows = [
        (deck.name, call.game.mode(deck.mode).label, deck.size, (*verdict.problems, "Legal")[0])
        for deck, verdict in saved
    ]
    call.answer(
        [{"name": deck.name, "size": deck.size, "legal": verdict.legal} for deck, verdict in saved],
        table(("Name", "Mode", "Cards", "Legality"), rows) if rows else "No deck is saved.",
    )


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


def import_deck(call: Call) -> None:
    """An illegal deck is imported too, so the exit code is 0."""
    parsed = call.read_deck(call.args.file)
    deck, carried = parsed.deck, parsed.carried
    added, conflicts = carried.missing(call.catalog), carried.conflicts(call.catalog)
    kept, replaced = ([], conflicts) if call.args.replace_cards else (conflicts, [])
    if call.args.name is not None:
        deck = replace(deck, name=clean_name(call.args.name, "deck"))
    saved = decks.store(call.library, deck, carried, {each.stored.key for each in replaced})
    call.warn(*(f"{each}: the library's card is kept." for each in kept))
    call.warn(*(f"{each}: the file's card replaces the library's." for each in replaced))
    if kept:
        call.warn("To take the file's cards, import it with --replace-cards.")
    if saved.name != deck.name:
        call.warn(f'A deck is already named "{deck.name}", so this one is "{saved.name}".')
    verdict = check(saved, call.catalog)
    lines = [f'Imported "{saved.name}": {deck_list.described(saved)}.']
    if added:
        lines.append(f"Added {counted(len(added), 'card')} to the library.")
    data = {
        "name": saved.name,
        "size": saved.size,
        "legal": verdict.legal,
        "cards_added": [card.name for card in added.values()],
        "cards_kept": [each.stored.name for each in kept],
        "cards_replaced": [each.carried.name for each in replaced],
    }
    call.answer(data, "\n  ".join([*lines, *verdict.problems]))


def export_decks(call: Call) -> int:
    args, path = call.args, Path(call.args.output)
    given, several = _to_export(call), args.all or len(args.decks) > 1
    named = args.output not in ("", "-")
    is_folder = named and (path.is_dir() or args.output.endswith(("/", os.sep)))
    suffix = path.suffix.lower()
    by_suffix = next((each.key for each in decks.FORMATS.values() if each.suffix == suffix), None)
    if several and not is_folder and (by_suffix or not named):
        raise UserError("Each deck gets a file of its own: name a folder with -o FOLDER.")
    if suffix and not (args.format or by_suffix or is_folder or several):
        raise UserError(f'No format ends in "{suffix}": name one with --format.')
    chosen = decks.FORMATS[args.format or by_suffix or "text"]
    if chosen.text and not named:
        call.say(chosen.text(given[0], call.catalog), end="")
        return DONE

    def write(deck: Deck, target: Path) -> list[Path]:
        return decks.write(chosen.key, deck, call.catalog, target, args.address)

    if several or is_folder or not named:
        written, failures = decks.write_all(given, path if named else Path(), chosen.suffix, write)
    else:
        written, failures = write(given[0], path), []
    for each in written:
        call.say(f"Wrote {each}")
    call.warn(*(f"deckbuilder: {failure}" for failure in failures))
    return BAD_INPUT if failures else DONE


def _to_export(call: Call) -> list[Deck]:
    if call.args.all == bool(call.args.decks):
        raise UserError("Name the decks to export, or give --all, but not both.")
    if not call.args.all:
        return [call.deck(typed) for typed in call.args.decks]
    if saved := call.library.decks.all(call.game):
        return saved
    raise UserError("No deck is saved.")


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
