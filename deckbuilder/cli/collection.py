"""`collection import`, `export`, `list`, `missing` and `built`."""

from pathlib import Path

from deckbuilder.cli.commands import DECK_HELP, DONE, NO, Call, Commands, add_output, table
from deckbuilder.errors import UserError
from deckbuilder.formats import collection, count_list
from deckbuilder.phrases import counted, listed


def register(commands: Commands) -> None:
    parser = commands.add("collection import", import_cards, "add the cards in a file", json=True)
    parser.add_argument("file", type=Path, metavar="FILE", help="a spreadsheet, list or photo")
    parser.add_argument("--replace", action="store_true", help="own only what the file lists")
    parser.add_argument("--dry-run", action="store_true", help="only say what would change")

    parser = commands.add("collection export", export_cards, "write the collection to a file")
    add_output(parser, ".csv, .tsv or .xlsx")

    commands.add("collection list", list_cards, "list the cards that you own", json=True)

    parser = commands.add(
        "collection missing", missing, "the cards missing to build these decks together", json=True
    )
    parser.add_argument("decks", nargs="+", metavar="DECK", help=DECK_HELP)
    parser.add_argument(
        "--take-apart", action="store_true", help="use the cards in other built decks too"
    )
    add_output(parser, "write them to .txt, .csv or .xlsx", required=False)

    parser = commands.add("collection built", mark_built, "mark a saved deck as built")
    parser.add_argument("name", metavar="NAME", help="the name of a saved deck")
    parser.add_argument("--take-apart", action="store_true", help="free its cards again")


def import_cards(call: Call) -> None:
    path, replace, store = call.args.file, call.args.replace, call.library.collection
    parsed = collection.read(path, call.catalog)
    effects = collection.effects(parsed, store.snapshot(call.game), call.catalog, replace)
    changed = [each for each in effects if each.before != each.after]
    if call.args.dry_run:
        rows = table(("Name", "Now", "After"), (each[:3] for each in changed))
        text = f"{rows}\nNothing was imported. The file has {parsed.summary}."
    else:
        store.add(call.game, parsed.records, f"Import {path.name}", replace)
        owned = counted(store.snapshot(call.game).size, "card")
        text = f"Imported {path.name}: {parsed.summary}. You own {owned}."
    call.warn(*parsed.notes, *parsed.unknown.values())
    answer = {
        "added": sum(max(0, each.after - each.before) for each in changed),
        "removed": sum(max(0, each.before - each.after) for each in changed),
        "unknown": [each.name for each in parsed.unknown.values()],
    }
    call.answer(answer, text)


def export_cards(call: Call) -> None:
    snapshot = call.library.collection.snapshot(call.game)
    collection.write(call.args.output, snapshot.records, call.catalog)
    call.say(f"Wrote {counted(snapshot.size, 'card')} to {call.args.output}")


def list_cards(call: Call) -> None:
    snapshot, cards = call.library.collection.snapshot(call.game), call.catalog.by_key
    names = {
        key: (card.name, card.type) if (card := cards.get(key)) else (snapshot.name(key), "Unknown")
        for key in sorted(snapshot.owned)
    }

    def text() -> str:
        if not names:
            return 'You own no cards yet: "deckbuilder collection import FILE" adds some.'
        rows = ((snapshot.owned[key], snapshot.free[key], *each) for key, each in names.items())
        summary = f"{counted(snapshot.size, 'card')} under {counted(len(names), 'name')}"
        return f"{table(('Owned', 'Free', 'Name', 'Type'), rows)}\n{summary}"

    call.answer({name: snapshot.owned[key] for key, (name, _) in names.items()}, text)


def missing(call: Call) -> int:
    decks = [call.deck(typed) for typed in call.args.decks]
    shortfalls = call.library.collection.snapshot(call.game).shortfalls(*decks)
    found = count_list.missing_list(shortfalls.values(), call.catalog, call.args.take_apart)
    if call.args.output:
        found.write(call.args.output, call.catalog)
    counts, what = {e.name: e.count for e in found.entries}, listed(deck.name for deck in decks)
    text = f"You have every card for {what}."
    if counts:
        rows = table(("Missing", "Name", "Needed", "In built decks"), found.rows)
        text = f"{rows}\n{counted(sum(counts.values()), 'card')} missing for {what}."
    call.answer(counts, text)
    return NO if counts else DONE


def mark_built(call: Call) -> None:
    store, built = call.library.collection, not call.args.take_apart
    deck = call.library.decks.find(call.game, call.args.name)
    if deck is None:
        raise UserError(f'There is no saved deck named "{call.args.name}".')
    deck = store.set_built(deck, built)
    call.say(f"{deck.name} is {'built' if built else 'taken apart'}.")
    snapshot = store.snapshot(call.game)
    if built and snapshot.tracked and (short := snapshot.shortfall(deck)[0]):
        call.warn(f"{counted(short, 'card')} missing from your collection.")
