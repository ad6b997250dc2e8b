"""Who brought what to a pool, and the undoable operations on that."""

from collections.abc import Mapping
from dataclasses import replace

from sqlalchemy import select

from deckbuilder.cards.deck import Deck, Loan, Share, renamed
from deckbuilder.cards.game import Game
from deckbuilder.cards.names import fold
from deckbuilder.cards.party import ME, lending, loans_of, loose_cards, person_named
from deckbuilder.library.database import Database
from deckbuilder.library.decks import Decks
from deckbuilder.library.tables import DECK, LOAN, SHARE


class Party:
    def __init__(self, database: Database, decks: Decks) -> None:
        self._database, self._decks = database, decks

    def people(self) -> list[str]:
        """Every friend who has brought something."""
        query = select(LOAN.c.person).union(select(SHARE.c.brought_by))
        return sorted({person for (person,) in self._database.read(query)} - {ME}, key=fold)

    def bring_deck(self, pool_id: int, deck_id: int, person: str) -> Deck:
        return self._decks.pool(pool_id, deck_id, person_named(person, self.people()))

    def bring(self, pool_id: int, person: str, copies: Mapping[str, int]) -> Deck:
        """Add someone's loose cards, or take them back with a negative number."""
        with self._database.edit("Change the pool's loose cards"):
            person, pool = person_named(person, self.people()), self._decks.get(pool_id)
            theirs = loose_cards(pool).get(person, {})
            steps = {
                name: max(more, -theirs[fold(name)].count if fold(name) in theirs else 0)
                for name, more in copies.items()
            }
            loans = lending(pool, (Loan(fold(name), person, n) for name, n in steps.items())).loans
            self._decks.add(pool_id, steps)
            return self._decks.change(pool_id, "", lambda pool: replace(pool, loans=loans))

    def hand_over(self, pool_id: int, place: int | None, old: str, new: str) -> None:
        """Say that someone else brought one of the pool's decks or, with no place, loose cards."""
        new = person_named(new, self.people())

        def edit(pool: Deck) -> Deck:
            if place is None:
                cards = loose_cards(pool).get(old, {})
                return lending(pool, loans_of(old, cards, -1) + loans_of(new, cards))
            shares = list(pool.shares)
            shares[place] = Share(shares[place].deck, new)
            return replace(pool, shares=tuple(shares))

        self._decks.change(pool_id, "Change who brought it", edit)

    def rename(self, game: Game, old: str, new: str) -> None:
        """Follow a card's new name, once the decks' entries have it."""
        lent = select(LOAN.c.pool_id).join(DECK).where(DECK.c.game == game.key)
        for (pool_id,) in self._database.read(lent.where(LOAN.c.key == fold(old)).distinct()):
            self._decks.change(pool_id, "", lambda pool: renamed(pool, {old: new}))
