"""`cards search`, `cards explain`, `cards import`, `cards export` and `cards template`."""

import gc
from collections import Counter
from pathlib import Path

from deckbuilder.cards.card import Card
from deckbuilder.cards.columns import card_row
from deckbuilder.cards.proposal.search import LOOSENED, propose
from deckbuilder.cards.search import search
from deckbuilder.cli.commands import Call, Commands, add_output, table
from deckbuilder.errors import UserError
from deckbuilder.formats import card_list, cards, set_archive
from deckbuilder.photos.files import is_photo
from deckbuilder.phrases import counted, listed


def register(commands: Commands) -> None:
    parser = commands.add("cards search", search_cards, "list the cards that match", json=True)
    parser.add_argument("query", nargs="*", metavar="QUERY", help='such as: t:head "vp>=3"')

    parser = commands.add("cards explain", explain_cards, "say how each card is played", json=True)
    parser.add_argument("query", nargs="*", metavar="QUERY", help="only the cards that match")

    parser = commands.add("cards import", import_cards, "add or update cards", json=True)
    parser.add_argument("file", type=Path, metavar="FILE", help="a spreadsheet or a set archive")
    parser.add_argument("--dry-run", action="store_true", help="only say what would change")
    parser.add_argument(
        "--own", action="store_true", help="also add its Count column to your collection"
    )

    parser = commands.add("cards export", export_cards, "write the cards to a file")
    parser.add_argument("query", nargs="*", metavar="QUERY", help="only the cards that match")
    add_output(parser, listed(cards.FORMATS, "or"))

    parser = commands.add("cards template", write_template, "write a spreadsheet to fill in")
    add_output(parser, ".xlsx or .csv")


def search_cards(call: Call) -> None:
    game = call.game
    rows = [card_row(game, card) for card in _matching(call)]
    shown = {"name": "Name", "type": "Type"} | ({"color": "Color"} if game.colors else {})
    shown |= {field.key: field.short for field in game.fields} | {"text": "Text"}

    def text() -> str:
        if not rows:
            return "No card matches."
        lines = table(list(shown.values()), ([row[key] for key in shown] for row in rows))
        return f"{lines}\n{counted(len(rows), 'card')}"

    call.answer(rows, text)


def explain_cards(call: Call) -> None:
    game, found = call.game, _matching(call)
    rows, lines = [], []
    with call.watching("cards") as progress:
        for done, card in enumerate(found):
            progress(done, len(found))
            failure = game.parse_failure(card) if card.wording else None
            reading, proposal = game.plays_as(card), propose(game, card)
            rows.append(
                {
                    "name": card.name,
                    "runs": failure is None,
                    "plays_as": reading,
                    "proposal": proposal.wording if proposal else None,
                    "proposal_loosened": bool(proposal and proposal.loosened),
                }
            )
            said = [f"Text: {card.text}" if card.text else "No text."]
            said += [f"Effect: {card.effect}"] if card.effect else []
            said += [f"Plays as: {reading}"] if reading else []
            said += [f"By hand: {failure.described(card.wording)}"] if failure else []
            if proposal:
                said += [f"Proposal: {proposal.wording}", proposal.summary()]
                said += [LOOSENED] if proposal.loosened else []
            lines += [card.name, *(f"  {' '.join(line.split())}" for line in said if line), ""]
    by_hand = sum(not row["runs"] for row in rows)
    total = f"{counted(len(rows), 'card')}, {by_hand:,} played by hand"
    call.answer(rows, "\n".join([*lines, total]) if rows else "No card matches.")


def import_cards(call: Call) -> None:
    path, library = call.args.file, call.library
    if is_photo(path):
        raise UserError(f'{path.name} is a photo: read its cards with "deckbuilder cards scan".')
    # An import makes many objects and no garbage, so looking for some only slows it.
    gc.disable()
    call.callback(gc.enable)
    with call.watching("rows") as progress:
        if set_archive.is_archive(path):
            plan = set_archive.read(path, library, call.game, progress)
        else:
            tables = card_list.read(path, call.game)
            plan = card_list.plan(tables, call.catalog, [path.absolute().parent], progress)
    plan.check()
    own = call.args.own
    if own and not plan.owned:
        raise UserError('The list counts no copies: give it a column headed "Count" or "Qty".')
    if not call.args.dry_run:
        stored = filter(None, map(call.catalog.by_key.get, plan.cards))
        samples = [card.name for card in stored if card.sample]
        with call.watching("cards") as progress:
            card_list.apply(library, call.game, plan, progress, own)
        call.warn(*(f"Your {name} replaces the sample of that name." for name in samples))
    if plan.owned and not own:
        call.warn(f"The list counts {plan.copies}: --own adds them to your collection.")
    call.warn(
        *plan.notes, *(f"{step.place}: {step.warning}" for step in plan.steps if step.warning)
    )
    counts = Counter(step.outcome.value for step in plan.steps)
    changes = [
        f"{step.place}: {step.name}: {step.detail or step.outcome.value}"
        for step in (plan.steps if call.args.dry_run else ())
        if step.outcome is not card_list.RowOutcome.SAME
    ]
    start = "Nothing was imported. It would be" if call.args.dry_run else f"Imported {path.name}"
    owned = f", with {plan.copies} for your collection" if own else ""
    call.answer(
        {key: counts[key] for key in ("added", "changed", "unchanged")},
        "\n".join([*changes, f"{start}: {plan.summary}{owned}."]),
    )


def export_cards(call: Call) -> None:
    found = _matching(call)
    if hidden := len(call.catalog) - len(call.catalog.shown):
        call.warn(f"Left out: {counted(hidden, 'card')} of hidden sets.")
    with call.watching("cards") as progress:
        written = cards.write(call.args.output, call.library, call.game, found, progress)
    if caveat := cards.caveat(found, call.args.output):
        call.warn(caveat)
    call.say(cards.described(len(found), written))


def write_template(call: Call) -> None:
    card_list.write_template(call.args.output, call.game)
    call.say(f"Wrote {call.args.output}")


def _matching(call: Call) -> list[Card]:
    return search(
        call.catalog, " ".join(call.args.query), call.library.collection.snapshot(call.game).counts
    )
