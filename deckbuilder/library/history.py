"""A deck's earlier versions: those the user names, and those kept as the deck is edited."""

import json
import time
from dataclasses import replace
from typing import Any, NamedTuple

from sqlmodel import col, select
from sqlmodel.sql.expression import SelectOfScalar

from deckbuilder.cards.deck import Deck, Entries, Entry, Loan, Share, renamed, tally
from deckbuilder.cards.names import clean_name, fold
from deckbuilder.cards.party import loosened
from deckbuilder.library.database import Database
from deckbuilder.library.tables import DeckRow, VersionRow

QUIET_SECONDS = 15 * 60  # small edits make an automatic version at most this often
SMALL_EDIT = 3  # names; an edit of more always makes one
AUTOMATIC_KEPT = 100  # for each deck


class Version(NamedTuple):
    id: int
    name: str
    made: float
    deck: Deck  # with the cards, mode and players that it had then


class Difference(NamedTuple):
    name: str
    before: int
    after: int


def differences(before: Entries, after: Entries) -> list[Difference]:
    """The names whose counts differ, in name order."""

    def count(entries: Entries, key: str) -> int:
        return entries[key].count if key in entries else 0

    return [
        Difference(entry.name, count(before, key), count(after, key))
        for key, entry in sorted({**before, **after}.items())
        if count(before, key) != count(after, key)
    ]


class History:
    def __init__(self, database: Database) -> None:
        self._database = database

    def versions(self, deck: Deck) -> list[Version]:
        """Newest first."""
        with self._database.session() as session:
            return [
                Version(row.id, row.name, row.made, _from_json(deck, json.loads(row.contents)))
                for row in session.exec(_newest_first(deck))
            ]

    def save(self, deck: Deck, name: str) -> None:
        name = clean_name(name, "version")
        with self._database.edit(f"Save the version {name}"), self._database.session() as session:
            session.add(_row(deck, name))

    def rename(self, version_id: int, name: str) -> None:
        with self._database.edit("Name a version"), self._database.session() as session:
            if row := session.get(VersionRow, version_id):
                row.name = clean_name(name, "version")

    def delete(self, version_id: int) -> None:
        with self._database.edit("Delete a version"), self._database.session() as session:
            if row := session.get(VersionRow, version_id):
                session.delete(row)

    def note_edit(self, before: Deck, after: Deck) -> None:
        """Keep `before`, if this edit is a large one or the first for a while."""
        # A pool's whole list is long, and differs only by its loose cards unless its decks do.
        if before.shares is after.shares:
            changed = differences(before.entries, after.entries)
        else:
            changed = differences(before.cards, after.cards)
        if changed := changed + differences(before.maybeboard, after.maybeboard):
            with self._database.session() as session:
                newest = session.exec(_newest_first(before).limit(1)).first()
            # If the clock has gone back since, nobody knows how long it has been.
            recent = newest and 0 <= time.time() - newest.made <= QUIET_SECONDS
            if len(changed) > SMALL_EDIT or not recent:
                self.keep(before)

    def keep(self, deck: Deck) -> None:
        """Make an automatic version, unless the deck is empty or the newest one is the same."""
        row, versions = _row(deck, ""), _newest_first(deck)
        with self._database.edit("Keep a version"), self._database.session() as session:
            newest = session.exec(versions.limit(1)).first()
            if (deck.size or deck.maybeboard) and not (newest and newest.contents == row.contents):
                session.add(row)
                for old in session.exec(versions.filter_by(name="").offset(AUTOMATIC_KEPT)).all():
                    session.delete(old)

    def rename_card(self, game_key: str, old: str, new: str) -> None:
        """Follow a renamed card, so that restoring a version does not bring back its old name."""
        mentions = col(VersionRow.contents).contains(json.dumps(fold(old)), autoescape=True)
        query = select(VersionRow).join(DeckRow).where(DeckRow.game == game_key, mentions)
        with self._database.edit(f"Rename {old}"), self._database.session() as session:
            for row in session.exec(query).all():
                then = _from_json(Deck("", game_key, "", 0), json.loads(row.contents))
                row.contents = _to_json(renamed(then, {old: new}))


def _newest_first(deck: Deck) -> SelectOfScalar[VersionRow]:
    return select(VersionRow).filter_by(deck_id=deck.id).order_by(col(VersionRow.id).desc())


def _row(deck: Deck, name: str) -> VersionRow:
    return VersionRow(deck_id=deck.id, name=name, made=time.time(), contents=_to_json(deck))


def _to_json(deck: Deck) -> str:
    def stored(entries: Entries) -> dict[str, Any]:
        return {key: (entry.name, entry.count, entry.tags) for key, entry in entries.items()}

    def lent(pool: Deck) -> dict[str, Any]:
        return {"loans": pool.loans} if pool.loans else {}

    contents = {
        **lent(deck),
        "mode": deck.mode,
        "players": deck.players,
        "entries": stored(deck.entries),
        "maybeboard": stored(deck.maybeboard),
        "shares": [
            {"id": share.deck.id, "brought_by": share.brought_by, "cards": stored(share.deck.cards)}
            | lent(loosened(share.deck, share.deck.shares))
            for share in deck.shares
        ],
    }
    return json.dumps(contents, sort_keys=True)


def _from_json(deck: Deck, contents: dict[str, Any]) -> Deck:
    def entries(stored: dict[str, Any]) -> Entries:
        return tally(Entry(name, count, tuple(tags)) for name, count, tags in stored.values())

    def loans(part: dict[str, Any]) -> tuple[Loan, ...]:
        return tuple(Loan(*loan) for loan in part.get("loans", ()))

    def pooled(share: dict[str, Any]) -> Share:
        then = replace(deck, id=share["id"], entries=entries(share["cards"]), shares=())
        return Share(replace(then, loans=loans(share)), share["brought_by"])

    return replace(
        deck,
        mode=contents["mode"],
        players=contents["players"],
        entries=entries(contents["entries"]),
        maybeboard=entries(contents["maybeboard"]),
        shares=tuple(map(pooled, contents["shares"])),
        loans=loans(contents),
    )
