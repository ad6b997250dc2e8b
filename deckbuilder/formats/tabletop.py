"""A Tabletop Simulator saved object, and the sheets of faces that it points to."""

import json
import re
from collections.abc import Sequence
from contextlib import ExitStack
from hashlib import sha256
from math import ceil, sqrt
from pathlib import Path
from typing import Any
from urllib.parse import quote

from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.deck import Deck
from deckbuilder.cards.game import Game
from deckbuilder.cards.names import fold
from deckbuilder.errors import UserError
from deckbuilder.formats import card_list, files
from deckbuilder.formats.deck_listing import listing
from deckbuilder.render import headless
from deckbuilder.render.listing import Stack

MAX_CARDS = 5_000
MAX_COLUMNS, MAX_ROWS, MAX_SIDE = 10, 7, 4096
FACE_SIDE = 840  # pixels on a face's longer side, where the sheet has room
FACE_DOWN = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180}
TRANSFORM = FACE_DOWN | {"scaleX": 1, "scaleY": 1, "scaleZ": 1}

_FOLDER = re.compile(r"(https?://|(?=[^/]+\.))([\w.-]+(?::\d+)?)(/[^?#\\]*)?", re.IGNORECASE)


def write(deck: Deck, catalog: Catalog, path: Path, address: str = "") -> list[Path]:
    """`address` is the web folder that will hold the sheets; without it they are read from disk."""
    host, shown = _host(address), listing(deck, catalog)
    if deck.size > MAX_CARDS:
        raise UserError(f"A saved object holds at most {MAX_CARDS:,} cards, not {deck.size:,}.")
    headless.start()
    from deckbuilder.render import faces, images

    aspect = faces.aspect(deck.game)
    widest = int(FACE_SIDE * min(1, aspect))
    stem = "-".join(re.findall("[a-z0-9]+", fold(path.stem)))[:60] or "deck"
    written = [path]
    # No file is replaced until all are written.
    with ExitStack() as drafts:
        saved = drafts.enter_context(files.replacing(path))

        def publish(label: str, data: bytes) -> str:
            # The game caches a picture by its address, so a changed one needs a new name.
            sheet = path.with_name(f"{stem}-{label}-{sha256(data).hexdigest()[:8]}.jpg")
            drafts.enter_context(files.replacing(sheet)).write_bytes(data)
            written.append(sheet)
            return host + sheet.name if host else _local(sheet)

        back = publish("back", images.encoded(images.back(deck.game, widest), "jpg"))
        sheets, cards = {}, []
        stacks, room = shown.stacks, MAX_COLUMNS * MAX_ROWS
        for key, start in enumerate(range(0, len(stacks), room), 1):
            batch = stacks[start : start + room]
            columns, rows = _grid(len(batch))
            width = min(widest, MAX_SIDE // columns, int(MAX_SIDE // rows * aspect))
            picture = images.grid(deck.game, batch, columns, rows, width)
            sheet = sheets[str(key)] = {
                "FaceURL": publish(f"faces-{key}", images.encoded(picture, "jpg")),
                "BackURL": back,
                "NumWidth": columns,
                "NumHeight": rows,
                "BackIsHidden": True,
                "UniqueBack": False,
            }
            for slot, stack in enumerate(batch):
                placed = {"CardID": 100 * key + slot, "CustomDeck": {str(key): sheet}}
                cards += [_card(stack, catalog.game) | placed] * stack.copies
        state = {"SaveName": deck.name, "ObjectStates": [_pile(deck.name, cards, sheets)]}
        saved.write_text(json.dumps(state, indent=2), encoding="utf-8")
    return written


def _host(address: str) -> str:
    """
    >>> _host(" example.org/my cards ")
    'https://example.org/my%20cards/'
    """
    if not address.strip():
        return ""
    if not (found := _FOLDER.fullmatch(address.strip())):
        raise UserError(
            f'"{address}" is not the address of a folder on the web, '
            "such as https://example.org/cards/."
        )
    scheme, server, folder = found.groups("")
    return f"{scheme.lower() or 'https://'}{server}{quote(folder.rstrip('/'), '/%:@+=,')}/"


def _local(sheet: Path) -> str:
    """The game takes what follows the slashes as a plain path, with no percent-encoding."""
    return "file:///" + sheet.resolve().as_posix().lstrip("/")


def _grid(count: int) -> tuple[int, int]:
    """Columns and rows. The game's own importer wants at least two of each."""
    columns = min(MAX_COLUMNS, max(2, ceil(sqrt(count * MAX_COLUMNS / MAX_ROWS))))
    return columns, max(2, ceil(count / columns))


def _card(stack: Stack, game: Game) -> dict[str, Any]:
    card = stack.card
    return {
        "Name": "Card",
        "Nickname": stack.name,
        "Description": f"{card_list.values_line(game, card)}\n{card.text}".strip() if card else "",
        "Transform": TRANSFORM,
        "Hands": True,
    }


def _pile(name: str, cards: Sequence[dict[str, Any]], sheets: dict[str, Any]) -> dict[str, Any]:
    if len(cards) == 1:  # the game has no deck of one card
        return cards[0]
    return {
        "Name": "DeckCustom",
        "Nickname": name,
        "Transform": TRANSFORM,
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": sheets,
        "ContainedObjects": cards,
    }
