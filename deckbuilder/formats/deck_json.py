"""A deck as JSON: the one format that loses nothing, down to its cards and their pictures."""

import json
import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.deck import Deck, Entries, Loan, Share
from deckbuilder.cards.names import clean_name, fold
from deckbuilder.cards.party import lending, settled
from deckbuilder.cards.ruleset import RULEBOOK
from deckbuilder.errors import UserError
from deckbuilder.formats import card_json, carried_cards, deck_list, files
from deckbuilder.formats.deck_list import DeckCollector, ParsedDeck
from deckbuilder.formats.json_values import get, texts

VERSION = 1
START = re.compile(r'\s*(\{\s*("|\}|$)|\[\s*[\[{"\]])')
MAX_DEPTH = 20  # of pools within pools
MAX_BYTES = files.MAX_BYTES + 250 * files.MEGABYTE  # only pictures make a file so large
MAX_VALUES = 10 * files.MAX_ROWS


def write(deck: Deck, catalog: Catalog, encode: Callable[[Path], str] = card_json.encoded) -> str:
    cards = card_json.document(carried_cards.used_by(deck, catalog), catalog.game, encode)
    document = {"version": VERSION, **_document(deck), **cards}
    return json.dumps(document, indent=2, ensure_ascii=False) + "\n"


def preview(deck: Deck, catalog: Catalog) -> str:
    """With each picture's size in the place of its data."""
    return write(deck, catalog, lambda picture: f"({picture.stat().st_size / 1000:,.0f} kB)")


def read(text: str, catalog: Catalog, name: str = "") -> ParsedDeck:
    # Memory grows with the number of values, far more than with the length of a picture.
    if text.count(",") > MAX_VALUES:
        raise UserError(f"A deck's JSON can hold at most {MAX_VALUES:,} values.")
    try:
        document = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise UserError(f"The JSON cannot be read: {error}.") from None
    if type(document) is list:
        document = {"cards": document}
    _require_deck(document, catalog)
    carried = card_json.read(document, catalog)
    parsed = from_document(document, carried.added_to(catalog), name)
    if unused := carried.by_key.keys() - set(carried_cards.keys_in(parsed.deck)):
        names = (carried.by_key.pop(key).name for key in sorted(unused))
        notes = (f"{each} is described but is not in the deck, and is left out." for each in names)
        parsed = replace(parsed, notes=(*parsed.notes, *notes))
    return replace(parsed, carried=carried)


def from_document(document: Any, catalog: Catalog, name: str = "", depth: int = 0) -> ParsedDeck:
    _require_deck(document, catalog)
    if depth > MAX_DEPTH:
        raise UserError(f"Pools can be nested at most {MAX_DEPTH} deep.")
    game = catalog.game
    collector = DeckCollector(catalog, get(document, "name", "") or name)
    # "unknown" is how `deck check --json` lists those cards.
    for key in ("cards", "unknown", "maybeboard"):
        _add_entries(collector, document.get(key) or [], key, exact="game" in document)
    parsed = collector.finish()
    blank = game.new_deck(
        parsed.deck.name, get(document, "mode", ""), get(document, "players", 0) or None
    )
    rules = get(document, "ruleset", dict[str, Any]())
    changes = get(rules, "changes", dict[str, Any]())
    values = {key: get(changes, key, 0) for key in changes}
    shares = tuple(
        Share(
            from_document(get(share, "deck", {}), catalog, depth=depth + 1).deck,
            get(share, "brought_by", ""),
        )
        for share in get(document, "shares", list[Any]())
    )
    if shares and not game.mode(blank.mode).pooled:
        raise UserError(f"Decks are not pooled in {game.mode(blank.mode).label}.")
    deck = replace(
        blank,
        entries=parsed.deck.entries,
        maybeboard=parsed.deck.maybeboard,
        shares=shares,
        ruleset=game.ruleset(get(rules, "name", RULEBOOK.name), values),
        notes=get(document, "notes", ""),
        tags=tuple(clean_name(tag, "tag") for tag in texts(document, "tags") if fold(tag)),
        cover=get(document, "cover", ""),
    )
    loans = (
        Loan(
            fold(get(loan, "name", "")),
            clean_name(get(loan, "brought_by", ""), "friend"),
            get(loan, "count", 1),
        )
        for loan in get(document, "loans", list[Any]())
    )
    return ParsedDeck(settled(lending(deck, loans), game), parsed.notes)


def _require_deck(document: Any, catalog: Catalog) -> None:
    if type(document) is not dict or not document.keys() & {"cards", "shares"}:
        raise UserError('The JSON is not a deck: it has no "cards".')
    if get(document, "version", VERSION) > VERSION:
        raise UserError("This deck was written by a newer Deck Lab: update to read it.")
    deck_list.require_game(catalog.game, get(document, "game", ""))


def _document(deck: Deck) -> dict[str, Any]:
    return {
        "name": deck.name,
        "game": deck.game,
        "mode": deck.mode,
        "players": deck.players,
        "ruleset": {"name": deck.ruleset.name, "changes": dict(deck.ruleset.changes)},
        "cards": _entries(deck.entries),
        "maybeboard": _entries(deck.maybeboard),
        "shares": [
            {"brought_by": share.brought_by, "deck": _document(share.deck)} for share in deck.shares
        ],
        "loans": [
            {"name": deck.entries[key].name, "count": copies, "brought_by": person}
            for key, person, copies in deck.loans
            if key in deck.entries
        ],
        "notes": deck.notes,
        "tags": list(deck.tags),
        "cover": deck.cover,
    }


def _entries(entries: Entries) -> list[dict[str, Any]]:
    return [
        {"name": entry.name, "count": entry.count} | ({"tags": entry.tags} if entry.tags else {})
        for _, entry in sorted(entries.items())
    ]


def _add_entries(collector: DeckCollector, entries: Any, key: str, exact: bool) -> None:
    """From a list of objects, or from {name: count}. Names are `exact` in a file that we wrote."""
    if type(entries) is dict:
        entries = [{"name": name, "count": count} for name, count in entries.items()]
    if type(entries) is not list or len(entries) > files.MAX_ROWS:
        raise UserError(f'In the JSON, "{key}" must list at most {files.MAX_ROWS:,} cards.')
    for entry in entries:
        entry = {"name": entry} if type(entry) is str else entry
        count = get(entry, "count", get(entry, "quantity", get(entry, "qty", 1)))
        name, tags = get(entry, "name", ""), texts(entry, "tags")
        collector.add("", name, count, key == "maybeboard", tags, exact=exact)
