"""The user's named rulesets."""

from sqlmodel import select

from deckbuilder.cards.game import Game
from deckbuilder.cards.names import fold, numbered
from deckbuilder.cards.ruleset import RULEBOOK, Ruleset
from deckbuilder.errors import UserError
from deckbuilder.library.database import Database
from deckbuilder.library.tables import RulesetRow
from deckbuilder.phrases import listed


class Rulesets:
    def __init__(self, database: Database) -> None:
        self._database = database

    def by_id(self, game: Game) -> dict[int | None, Ruleset]:
        """The rulebook first, under None."""
        query = select(RulesetRow).filter_by(game=game.key).order_by(RulesetRow.name)
        with self._database.session() as session:
            stored: dict[int | None, Ruleset] = {
                row.id: Ruleset(row.name, tuple(sorted(row.changes.items())))
                for row in session.exec(query)
            }
        return {None: RULEBOOK, **stored}

    def all(self, game: Game) -> list[Ruleset]:
        return list(self.by_id(game).values())

    def named(self, game: Game, name: str) -> Ruleset:
        return self.by_id(game)[self._id(game, name)]

    def save(self, game: Game, ruleset: Ruleset, replacing: str | None = None) -> Ruleset:
        """Add a ruleset, or change the one named `replacing`; its decks follow."""
        ruleset = game.ruleset(ruleset.name, dict(ruleset.changes))
        name, changes = ruleset.name, dict(ruleset.changes)
        with self._database.edit(f"Save the ruleset {name}"), self._database.session() as session:
            if fold(name) in {fold(each.name) for each in self.all(game)} - {fold(replacing or "")}:
                raise UserError(f'There is already a ruleset named "{name}".')
            if replacing is None:
                session.add(RulesetRow(game=game.key, name=name, changes=changes))
            else:
                row = session.get_one(RulesetRow, self._own_id(game, replacing))
                row.name, row.changes = name, changes
        return ruleset

    def delete(self, game: Game, name: str) -> None:
        """Its decks go back to the rulebook."""
        with self._database.edit(f"Delete the ruleset {name}"), self._database.session() as session:
            session.delete(session.get_one(RulesetRow, self._own_id(game, name)))

    def adopt(self, game: Game, ruleset: Ruleset) -> int | None:
        """The id of this ruleset. One that came with a deck is added, and replaces no other."""
        changes = game.ruleset(ruleset.name, dict(ruleset.changes)).changes
        saved = {fold(each.name): each.changes for each in self.all(game)}
        name = next(n for n in numbered(ruleset.name) if saved.get(fold(n), changes) == changes)
        if fold(name) not in saved:
            name = self.save(game, Ruleset(name, changes)).name
        return self._id(game, name)

    def _id(self, game: Game, name: str) -> int | None:
        rulesets = self.by_id(game)
        for ruleset_id, ruleset in rulesets.items():
            if fold(ruleset.name) == fold(name):
                return ruleset_id
        choices = listed((ruleset.name for ruleset in rulesets.values()), "or")
        raise UserError(f'There is no ruleset named "{name}": use {choices}.')

    def _own_id(self, game: Game, name: str) -> int:
        ruleset_id = self._id(game, name)
        if ruleset_id is None:
            raise UserError("The rulebook cannot be changed: make a ruleset of your own.")
        return ruleset_id
