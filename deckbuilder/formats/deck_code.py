"""A deck as one line to paste in a chat. It holds names, so it needs no shared card numbers."""

import base64
import json
import re
import zlib

from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.deck import Deck, Entries
from deckbuilder.errors import UserError
from deckbuilder.formats import deck_json
from deckbuilder.formats.deck_list import ParsedDeck

VERSION = "1"
MAX_UNPACKED = 10_000_000

# Standard base64, because chats take the underscores of the URL-safe kind for emphasis.
CODE = re.compile(r"\bDL(\d{1,3}):([A-Za-z0-9+/][A-Za-z0-9+/\s]*)")
_FIELDS = ("game", "name", "mode", "players", "cards", "maybeboard", "ruleset")


def write(deck: Deck, catalog: Catalog) -> str:
    values: list[object] = [deck.game, deck.name, deck.mode, deck.players]
    values += [_counts(deck.cards), _counts(deck.maybeboard)]
    if deck.ruleset.changes:
        values.append({"name": deck.ruleset.name, "changes": dict(deck.ruleset.changes)})
    packed = zlib.compress(
        json.dumps(values, separators=(",", ":"), ensure_ascii=False).encode(), 9
    )
    return f"DL{VERSION}:{base64.b64encode(packed).decode().rstrip('=')}\n"


def read(text: str, catalog: Catalog, name: str = "") -> ParsedDeck:
    """The code may be wrapped over lines, and have a message around it."""
    damaged = UserError("The deck code is cut short or damaged: copy all of it again.")
    found = CODE.search(text)
    if not found:
        raise damaged
    if found[1] != VERSION:
        raise UserError("This deck code was made by a newer Deck Lab: update to read it.")
    letters = "".join(found[2].split())
    unpacker = zlib.decompressobj()  # it stops at its own end, and checks a sum there
    try:
        packed = base64.b64decode(letters + "A" * (-len(letters) % 4))
        values = json.loads(unpacker.decompress(packed, MAX_UNPACKED))
    except (zlib.error, ValueError, RecursionError):
        raise damaged from None
    if not unpacker.eof or type(values) is not list:
        raise damaged
    return deck_json.from_document(dict(zip(_FIELDS, values, strict=False)), catalog, name)


def _counts(entries: Entries) -> dict[str, int]:
    return {entry.name: entry.count for _, entry in sorted(entries.items())}
