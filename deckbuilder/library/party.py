"""Who brought what to a pool, and the undoable operations on that."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace

from sqlalchemy import delete, insert, select

from deckbuilder.cards.deck import Deck, Share
from deckbuilder.cards.game import Game
from deckbuilder.cards.names import fold
from deckbuilder.cards.party import ME, Loan, Loans, loose_cards, person_named, piles
from deckbuilder.games import GAMES
from deckbuilder.library.collection_tables import LoanRow
from deckbuilder.library.database import Database
from deckbuilder.library.decks import DECK, SHARE, Decks
from deckbuilder.library.tables import table_of

LOAN = table_of(LoanRow)


class Party:
    def __init__(self, database: Database, decks: Decks) -> None:
        self._database, self._decks = database, decks
        decks.on_loosen.append(self._loosen)
        decks.on_duplicate.append(self._copy)

    def loans(self, game: Game) -> Loans:
        """A pool that has left its pooled mode is an ordinary deck, and all the user's own."""
        pooled = [mode.key for mode in game.modes if mode.pooled]
        query = select(LOAN).join(DECK).where(DECK.c.game == game.key, DECK.c.mode.in_(pooled))
        found = defaultdict(list)
        for pool_id, *loan in self._database.read(query.order_by(*LOAN.primary_key)):
            found[pool_id].append(Loan(*loan))
        return {pool_id: tuple(loans) for pool_id, loans in found.items()}

    def people(self) -> list[str]:
        """Every friend who has brought something."""
        query = select(LOAN.c.person).union(select(SHARE.c.brought_by))
        return sorted({person for (person,) in self._database.read(query)} - {ME}, key=fold)

    def bring_deck(self, pool_id: int, deck_id: int, person: str) -> Deck:
        return self._decks.pool(pool_id, deck_id, person_named(person, self.people()))

    def bring(self, pool_id: int, person: str, copies: Mapping[str, int], label: str = "") -> Deck:
        """Add someone's loose cards, or take them back with a negative number."""
        with self._database.edit(label or "Change the pool's loose cards"):
            person, pool = person_named(person, self.people()), self._decks.get(pool_id)
            lent = self._lent(pool)
            theirs = loose_cards(pool, self.loans(GAMES[pool.game])).get(person, {})
            steps = {
                name: max(more, -theirs[fold(name)].count if fold(name) in theirs else 0)
                for name, more in copies.items()
            }
            for name, more in steps.items():
                lent[fold(name), person] += more
            self._write(pool_id, lent)
            return self._decks.add(pool_id, steps)

    def hand_over(self, pool_id: int, place: int | None, old: str, new: str) -> None:
        """Say that someone else brought one of the pool's decks or, with no place, loose cards."""
        with self._database.edit("Change who brought it"):
            new, pool = person_named(new, self.people()), self._decks.get(pool_id)
            if place is None:
                lent = self._lent(pool)
                theirs = loose_cards(pool, self.loans(GAMES[pool.game])).get(old, {})
                for key, entry in theirs.items():
                    lent[key, old] -= entry.count
                    lent[key, new] += entry.count
                self._write(pool_id, lent)
            else:
                shares = list(pool.shares)
                shares[place] = Share(shares[place].deck, new)
                self._decks.change(pool_id, "", lambda pool: replace(pool, shares=tuple(shares)))

    def _loosen(self, pool: Deck, leaving: Iterable[Share]) -> None:
        """Some of a pool's decks are about to become loose cards, which stay whose they were."""
        lent = self._lent(pool)
        alone = replace(pool, entries={}, shares=tuple(leaving))
        for pile in piles(alone, self.loans(GAMES[pool.game])):
            for key, entry in pile.cards.items():
                lent[key, pile.person] += entry.count
        self._write(pool.id, lent)

    def _copy(self, pool: Deck, duplicate: Deck) -> None:
        self._write(duplicate.id, self._lent(pool))

    def rename(self, game: Game, old: str, new: str) -> None:
        """Follow a card's new name."""
        for pool_id, loans in self.loans(game).items():
            if any(loan.key == fold(old) for loan in loans):
                lent: Counter[tuple[str, str]] = Counter()
                for key, person, copies in loans:
                    lent[fold(new) if key == fold(old) else key, person] += copies
                self._write(pool_id, lent)

    def _lent(self, pool: Deck) -> Counter[tuple[str, str]]:
        brought = loose_cards(pool, self.loans(GAMES[pool.game]))
        return Counter(
            {(key, who): e.count for who, cards in brought.items() for key, e in cards.items()}
        )

    def _write(self, pool_id: int, lent: Mapping[tuple[str, str], int]) -> None:
        wanted = {(*loan, n) for loan, n in lent.items() if loan[1] != ME and n > 0}
        with self._database.edit("Change who brought it") as sql:
            stored = {row[1:] for row in sql.execute(select(LOAN).filter_by(pool_id=pool_id))}
            for key, person, _ in stored - wanted:
                sql.execute(delete(LOAN).filter_by(pool_id=pool_id, key=key, person=person))
            for loan in wanted - stored:
                sql.execute(insert(LOAN).values((pool_id, *loan)))
