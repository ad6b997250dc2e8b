"""A deck as JSON: the one format that loses nothing, down to the decks in a pool."""

import json
from dataclasses import replace
from typing import Any, TypeVar, cast

from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.deck import Deck, Entries, Loan, Share
from deckbuilder.cards.names import clean_name, fold
from deckbuilder.cards.party import lending, settled
from deckbuilder.cards.ruleset import RULEBOOK
from deckbuilder.errors import UserError
from deckbuilder.formats import deck_list, files, sheets
from deckbuilder.formats.deck_list import Draft, Reading

VERSION = 1
MAX_DEPTH = 20  # of pools within pools

_T = TypeVar("_T")
_KINDS = {str: "text", int: "a whole number", list: "a list", dict: "an object"}


def write(deck: Deck, catalog: Catalog) -> str:
    return json.dumps({"version": VERSION, **_document(deck)}, indent=2, ensure_ascii=False) + "\n"


def read(text: str, catalog: Catalog, name: str = "") -> Reading:
    try:
        document = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise UserError(f"The JSON cannot be read: {error}.") from None
    return from_document({"cards": document} if type(document) is list else document, catalog, name)


def from_document(document: Any, catalog: Catalog, name: str = "", depth: int = 0) -> Reading:
    if type(document) is not dict or not document.keys() & {"cards", "shares"}:
        raise UserError('The JSON is not a deck: it has no "cards".')
    if _get(document, "version", VERSION) > VERSION:
        raise UserError("This deck was written by a newer Deck Lab: update to read it.")
    if depth > MAX_DEPTH:
        raise UserError(f"Pools can be nested at most {MAX_DEPTH} deep.")
    game = catalog.game
    deck_list.require_game(game, _get(document, "game", ""))
    draft = Draft(catalog, _get(document, "name", "") or name)
    # "unknown" is how `deck check --json` lists those cards.
    for key in ("cards", "unknown", "maybeboard"):
        _add_entries(draft, document.get(key) or [], key)
    reading = draft.finish()
    blank = game.new_deck(
        reading.deck.name, _get(document, "mode", ""), _get(document, "players", 0) or None
    )
    rules = _get(document, "ruleset", dict[str, Any]())
    changes = _get(rules, "changes", dict[str, Any]())
    shares = tuple(
        Share(
            from_document(_get(share, "deck", {}), catalog, depth=depth + 1).deck,
            _get(share, "brought_by", ""),
        )
        for share in _get(document, "shares", list[Any]())
    )
    if shares and not game.mode(blank.mode).pooled:
        raise UserError(f"Decks are not pooled in {game.mode(blank.mode).label}.")
    deck = replace(
        blank,
        entries=reading.deck.entries,
        maybeboard=reading.deck.maybeboard,
        shares=shares,
        ruleset=deck_list.ruleset(
            game,
            _get(rules, "name", RULEBOOK.name),
            {key: _get(changes, key, 0) for key in changes},
        ),
        notes=_get(document, "notes", ""),
        tags=tuple(clean_name(tag, "tag") for tag in _tags(document) if fold(tag)),
        cover=_get(document, "cover", ""),
    )
    loans = (
        Loan(
            fold(_get(loan, "name", "")),
            clean_name(_get(loan, "brought_by", ""), "friend"),
            _get(loan, "count", 1),
        )
        for loan in _get(document, "loans", list[Any]())
    )
    return Reading(settled(lending(deck, loans), game), reading.notes)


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


def _add_entries(draft: Draft, entries: Any, key: str) -> None:
    """From a list of objects, or from {name: count}."""
    if type(entries) is dict:
        entries = [{"name": name, "count": count} for name, count in entries.items()]
    if type(entries) is not list or len(entries) > files.MAX_ROWS:
        raise UserError(f'In the JSON, "{key}" must list at most {files.MAX_ROWS:,} cards.')
    for entry in entries:
        entry = {"name": entry} if type(entry) is str else entry
        count = _get(entry, "count", _get(entry, "quantity", _get(entry, "qty", 1)))
        draft.add("", _get(entry, "name", ""), count, key == "maybeboard", _tags(entry))


def _tags(owner: Any) -> list[str]:
    return [_get({"tag": tag}, "tag", "") for tag in _get(owner, "tags", list[Any]())]


def _get(owner: Any, key: str, default: _T) -> _T:
    """The value, which must be of the default's type."""
    if type(owner) is not dict:
        raise UserError(f'In the JSON, an object with "{key}" is missing.')
    value: Any = default if owner.get(key) is None else owner[key]
    if type(default) is int and type(value) in (str, float):  # other programs write "3" and 3.0
        value = sheets.whole_number(str(value))
    if type(value) is not type(default):
        raise UserError(f'In the JSON, "{key}" must be {_KINDS[type(default)]}.')
    # JSON can spell half of a surrogate pair, which nothing else can store.
    return cast(_T, value.encode(errors="replace").decode() if isinstance(value, str) else value)
