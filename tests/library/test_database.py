import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, precondition, rule

from deckbuilder.cards.card import Printing
from deckbuilder.cards.ruleset import RULEBOOK, Ruleset
from deckbuilder.errors import UserError
from deckbuilder.formats.samples import open_library
from deckbuilder.games.frankenfur.game import FRANKENFUR as GAME
from deckbuilder.library.changes import Topic
from deckbuilder.library.library import Library


def stored(library):
    """Every row that undo answers for, as another program sees it."""
    with closing(sqlite3.connect(library.database.path)) as other:
        tables = other.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return {
            table: set(other.execute(f'SELECT * FROM "{table}"'))
            for (table,) in tables
            if table not in ("setting", "sqlite_sequence")
        }


def seen(library):
    """What the caches give."""
    return list(library.cards.catalog(GAME)), library.decks.all(GAME)


def test_an_edit_is_on_disk_as_soon_as_it_is_made(library, home):
    deck = library.decks.add(library.decks.create(GAME.new_deck("Mine")).id, {"Wolf Head": 2})
    with Library(home) as other:
        assert other.decks.find(GAME, "mine") == deck


def test_undo_and_redo_follow_cascades(library):
    before, shown = stored(library), seen(library)
    with library.database.edit("Wipe") as sql:
        sql.exec_driver_sql("DELETE FROM deck")
        sql.exec_driver_sql("DELETE FROM card")
    after = stored(library)
    assert not after["printing"] and not after["entry"] and seen(library) == ([], [])
    assert library.database.undo() == "Wipe"
    assert (stored(library), seen(library)) == (before, shown)
    assert library.database.redo() == "Wipe"
    assert stored(library) == after


def test_undoing_a_deleted_ruleset_gives_it_back_to_its_decks(library):
    rules = Ruleset("Quick", (("min_cards", 30),))
    deck = library.decks.create(replace(GAME.new_deck("Mine"), ruleset=rules))
    library.rulesets.delete(GAME, "quick")
    assert library.decks.get(deck.id).ruleset == RULEBOOK
    library.database.undo()
    assert library.decks.get(deck.id).ruleset == rules


def test_a_failed_edit_leaves_nothing_in_the_file_the_caches_or_the_history(library, catalog):
    before, shown, heard = stored(library), seen(library), []
    library.database.listeners.append(heard.append)
    with pytest.raises(ZeroDivisionError), library.database.edit("Both"):
        library.decks.create(GAME.new_deck("Mine"))
        library.cards.save(GAME, [catalog.cards[0]._replace(name="Moth")])
        assert seen(library) != shown
        raise ZeroDivisionError
    assert (stored(library), seen(library), heard) == (before, shown, [])
    assert library.database.undo() is None


def test_nested_edits_are_one_step_and_one_announcement(library):
    heard = []
    library.database.listeners.append(heard.append)
    with library.database.edit("Both"):
        for name in "AB":
            library.decks.create(GAME.new_deck(name))
    assert [(change.label, change.topics) for change in heard] == [("Both", Topic.DECKS)]
    assert (library.database.undo(), library.database.undo()) == ("Both", None)


def test_a_new_edit_ends_redo_but_a_setting_or_an_edit_that_changes_nothing_does_not(library):
    deck = library.decks.create(GAME.new_deck("Mine"))
    library.decks.add(deck.id, {"Wolf Head": 1})
    library.database.undo()
    library.settings.set("window", {"wide": True})
    library.decks.rename(deck.id, "Mine")
    assert library.database.redo_label == "Add Wolf Head"
    library.decks.rename(deck.id, "Ours")
    assert library.database.redo() is None


class EditsAndUndo(RuleBasedStateMachine):
    """Any run of edits undoes and redoes through the same states."""

    decks = st.runner().flatmap(lambda self: st.sampled_from(self.deck_ids()))
    names = st.sampled_from("XYZ")
    with_decks = precondition(lambda self: self.deck_ids())

    def __init__(self):
        super().__init__()
        self.folder = TemporaryDirectory()
        self.library = open_library(Path(self.folder.name))
        self.done, self.undone = [self.state()], []

    def deck_ids(self):
        return sorted(self.library.decks.names(GAME))

    def state(self):
        return stored(self.library), seen(self.library)

    def edit(self, change, *arguments):
        try:
            change(*arguments)
        except UserError:
            assert stored(self.library) == self.done[-1][0]
        if stored(self.library) != self.done[-1][0]:
            self.done.append(self.state())
            self.undone.clear()

    @rule()
    def create(self):
        self.edit(self.library.decks.create, GAME.new_deck("Pool", "party"))

    @with_decks
    @rule(deck=decks, name=names, count=st.sampled_from([1, 2, -1]))
    def add(self, deck, name, count):
        self.edit(self.library.decks.add, deck, {name: count})

    @with_decks
    @rule(deck=decks, other=decks)
    def pool(self, deck, other):
        self.edit(self.library.decks.pool, deck, other)

    @with_decks
    @rule(deck=decks)
    def duplicate(self, deck):
        self.edit(self.library.decks.duplicate, deck)

    @with_decks
    @rule(deck=decks)
    def delete(self, deck):
        self.edit(self.library.decks.delete, deck)

    @with_decks
    @rule(deck=decks, mode=st.sampled_from(["party", "one-on-one"]))
    def set_mode(self, deck, mode):
        self.edit(self.library.decks.set_mode, deck, mode)

    @rule(name=names, edition=st.sampled_from("AB"), rarity=st.sampled_from("CR"))
    def save_card(self, name, edition, rarity):
        sample = self.library.cards.catalog(GAME).cards[0]
        card = sample._replace(name=name, printings=(Printing(edition, "1", rarity),), sample=False)
        self.edit(self.library.cards.save, GAME, [card])

    @precondition(lambda self: len(self.done) > 1)
    @rule()
    def undo(self):
        self.library.database.undo()
        self.undone.append(self.done.pop())
        assert self.state() == self.done[-1]

    @precondition(lambda self: self.undone)
    @rule()
    def redo(self):
        self.library.database.redo()
        self.done.append(self.undone.pop())
        assert self.state() == self.done[-1]

    def teardown(self):
        with self.folder, self.library:
            while len(self.done) > 1:
                self.undo()
            while self.undone:
                self.redo()


TestEditsAndUndo = EditsAndUndo.TestCase
TestEditsAndUndo.settings = settings(max_examples=4, stateful_step_count=30)


def test_another_process_s_write_is_noticed_and_never_undone(library, home):
    library.decks.create(GAME.new_deck("Mine"))
    heard = []
    library.database.listeners.append(heard.append)
    command = [sys.executable, "-m", "deckbuilder", "deck", "import", "-", "--name", "Theirs"]
    subprocess.run(command, input=b"3 Wolf Head", check=True, capture_output=True)
    assert library.database.undo() is None
    assert [change.everything for change in heard] == [True]
    assert library.decks.find(GAME, "Theirs").size == 3


def test_an_edit_builds_on_what_another_program_wrote_unnoticed(library, home):
    deck = library.decks.create(GAME.new_deck("Mine"))
    with Library(home) as other:
        other.decks.add(deck.id, {"Wolf Head": 2})
    assert library.decks.add(deck.id, {"Wolf Head": 1}).count("Wolf Head") == 3


def test_a_full_disk_is_a_clear_error_and_the_edit_is_not_shown_as_saved(library, catalog):
    with library.database.edit("Shrink the disk") as sql:
        sql.exec_driver_sql("PRAGMA max_page_count = 1").all()
    cards = [catalog.cards[0]._replace(name=f"Moth {n}", text="a" * 1000) for n in range(500)]
    with pytest.raises(UserError, match="full"):
        library.cards.save(GAME, cards)
    assert list(library.cards.catalog(GAME)) == list(catalog)
