"""`cards scan`. What reads a photo is imported late, since it brings OpenCV."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from deckbuilder.cards.columns import columns
from deckbuilder.cli.commands import Call, Commands, table
from deckbuilder.errors import UserError
from deckbuilder.phrases import counted, listed

if TYPE_CHECKING:
    from deckbuilder.photos.batch import ScannedCard


def register(commands: Commands) -> None:
    parser = commands.add("cards scan", scan_cards, "read the cards in photos", json=True)
    parser.add_argument(
        "photos", nargs="+", type=Path, metavar="PHOTO", help="a photo, a scan or a PDF"
    )
    parser.add_argument("--save", action="store_true", help="add the cards that leave no doubt")
    parser.add_argument("--own", action="store_true", help="with --save: count them as owned")
    parser.add_argument("--set", default="", metavar="NAME", help="the set of the new cards")


def scan_cards(call: Call) -> None:
    from deckbuilder.photos import batch
    from deckbuilder.render.faces import aspect

    args, game = call.args, call.game
    if args.own and not args.save:
        raise UserError("--own counts the cards that are saved: give --save too.")
    pictures = call.library.pictures if args.save else None
    with call.watching("photos") as progress:
        scan = batch.scan(args.photos, call.catalog, aspect(game.key), args.set, pictures, progress)
    call.warn(*scan.notes)
    saved = batch.save(call.library, game, scan.cards, args.own) if args.save else []
    rows = [_row(call, each) | {"saved": each in saved} for each in scan.cards]
    if args.save and (left := len(scan.cards) - len(saved)):
        call.warn(
            f"Not saved: {counted(left, 'card')} in doubt. "
            "To check them, drop the photos on the window's Cards screen."
        )
    outcome = "Nothing was saved: --save adds those that leave no doubt."
    if args.save:
        outcome = f"Saved {len(saved):,}{', and counted them as owned' if args.own else ''}."
    call.answer(
        {"cards": rows}, lambda: f"{_table(call, rows)}\n{counted(len(rows), 'card')}. {outcome}"
    )


def _row(call: Call, card: "ScannedCard") -> dict[str, Any]:
    """With numbers as `cards search` gives them."""
    row: dict[str, Any] = {key: card.values.get(key, "") for key in columns(call.game)}
    for field in call.game.fields:
        digits = field.digits(row[field.key])
        row[field.key] = int(digits) if re.fullmatch(r"[+-]?[0-9]{1,9}", digits) else None
    return row | {
        "match": card.match,
        "unsure": [key for key in columns(call.game) if key in card.unsure],
        "photo": card.page.title,
    }


def _table(call: Call, rows: Sequence[dict[str, Any]]) -> str:
    game = call.game
    shown = {"name": "Name", "type": "Type"} | ({"color": "Color"} if game.colors else {})
    shown |= {field.key: field.short for field in game.fields}
    lines = (
        [*(row[key] for key in shown), row["match"], listed(row["unsure"]), row["text"]]
        for row in rows
    )
    return table([*shown.values(), "Known as", "Check", "Text"], lines)
