import os
from datetime import UTC, datetime, timedelta
from itertools import pairwise

import pytest

from deckbuilder.cards.collection import OwnedCopies
from deckbuilder.errors import UserError
from deckbuilder.games.frankenfur.game import FRANKENFUR as GAME
from deckbuilder.library import backups as module
from deckbuilder.library import migrations, restoring
from deckbuilder.library.backups import INTERVAL, Backup, Reason, outdated
from deckbuilder.library.library import Library
from deckbuilder.library.storage import Damaged

NOON = datetime(2030, 6, 12, 12, tzinfo=UTC)


@pytest.fixture
def backups(library):
    return library.database.backups


def reasons(backups):
    return [each.reason for each in backups.all()]


def test_a_backup_is_one_file_with_what_is_only_in_the_log(library, backups, new_deck, rows):
    new_deck("Fresh")
    made = backups.make(Reason.MANUAL)
    assert list(backups.folder.iterdir()) == [made.path] and backups.all() == [made]
    assert rows(made.path) == rows(library.database.path) and "Fresh" in str(rows(made.path))


def test_opening_and_small_edits_make_no_backup(library, backups, new_deck):
    library.decks.add(new_deck("Small").id, {"Moth": 2})
    Library(library.folder).close()
    assert backups.all() == []


def test_nothing_piles_up_while_nothing_changes(library, backups, new_deck):
    assert backups.make_if_changed(Reason.AUTOMATIC)
    library.settings.set("window", {"theme": "dark"})
    assert not backups.make_if_changed(Reason.AUTOMATIC)
    new_deck("Change")
    assert not backups.make_if_changed(Reason.AUTOMATIC, INTERVAL)
    assert backups.make_if_changed(Reason.AUTOMATIC)
    library.database.undo()
    assert backups.make_if_changed(Reason.AUTOMATIC)


def test_an_unreadable_backup_does_not_stand_in_for_a_new_one(backups):
    backups.make(Reason.AUTOMATIC).path.write_text("ruined")
    assert backups.make_if_changed(Reason.AUTOMATIC)


def test_a_clock_that_once_ran_ahead_stops_no_backup(backups, monkeypatch, new_deck):
    with monkeypatch.context() as patch:
        patch.setattr(module, "_now", lambda: datetime.now(UTC) + timedelta(days=900))
        backups.make(Reason.AUTOMATIC)
    new_deck("Change")
    assert backups.make_if_changed(Reason.AUTOMATIC, INTERVAL).path.exists()


def test_replacing_the_collection_or_a_large_import_is_backed_up_first(
    library, catalog, backups, rows
):
    library.collection.add(GAME, [OwnedCopies("Moth", 2)])
    before = rows(library.database.path)
    with library.database.edit("Import"):
        library.collection.add(GAME, [OwnedCopies("Newt", 1)], anew=True)
    between = rows(library.database.path)
    library.cards.save(GAME, [catalog.cards[0]._replace(name=f"Moth {n}") for n in range(300)])
    assert reasons(backups) == [Reason.BULK] * 2
    assert [rows(each.path) for each in backups.all()] == [between, before]


def test_a_replace_that_cannot_be_backed_up_is_not_made(library, backups):
    library.collection.add(GAME, [OwnedCopies("Moth", 2)])
    backups.folder.write_text("in the way")
    with pytest.raises(UserError, match="A backup cannot be written"):
        library.collection.add(GAME, [OwnedCopies("Newt", 1)], anew=True)
    assert library.collection.snapshot(GAME).owned == {"moth": 2}


def test_an_upgrade_that_fails_at_each_start_leaves_one_backup(library, tmp_path, monkeypatch):
    (tmp_path / "next.sql").write_text("DELETE FROM nowhere;\n")
    monkeypatch.setitem(migrations.STEPS, max(migrations.STEPS) + 1, tmp_path / "next.sql")
    for _ in range(3):
        with pytest.raises(UserError):
            Library(library.folder)
    assert reasons(library.database.backups) == [Reason.UPGRADE]


def test_a_damaged_library_never_becomes_a_backup(library, backups, spoil):
    good = backups.make(Reason.AUTOMATIC)
    library.close()
    spoil(library.database.path, "entry")
    with pytest.raises(Damaged):
        backups.make(Reason.AUTOMATIC)
    assert list(backups.folder.iterdir()) == [good.path]


def test_three_years_of_use_thin_out_by_day_week_and_month():
    kept = []
    for hours in range(0, 3 * 365 * 24, 12):
        kept.insert(0, Backup(NOON + timedelta(hours=hours), Reason.AUTOMATIC, None))
        gone = outdated(kept)
        kept = [each for each in kept if each not in gone]
    ages = [(kept[0].made - each.made).days for each in kept]
    assert len(ages) < 50 and set(range(12)) <= set(ages) and 660 < ages[-1] < 740
    for newer, older in pairwise(ages):
        assert older - newer <= (7 if older < 45 else 31)


def test_a_busy_day_pushes_out_no_other_kind_and_no_older_day():
    flood = [Backup(NOON - timedelta(seconds=n), Reason.AUTOMATIC, None) for n in range(1, 40)]
    others = [
        Backup(NOON - timedelta(seconds=50), Reason.RESTORE, None),
        *(Backup(NOON - timedelta(seconds=60 + n), Reason.MANUAL, None) for n in range(30)),
        Backup(NOON - timedelta(days=2000), Reason.AUTOMATIC, None),
    ]
    assert outdated([*flood, *others]) == flood[module.KEPT_NEWEST :]


def test_tidying_removes_only_our_own_files(backups, monkeypatch):
    backups.folder.mkdir()
    mine, old, recent = (backups.folder / n for n in ("mine.sqlite", ".draft-1", ".draft-2"))
    for path in (mine, old, recent):
        path.touch()
    os.utime(old, (0, 0))
    os.utime(mine, (0, 0))
    for second in range(12):
        monkeypatch.setattr(module, "_now", lambda s=second: NOON + timedelta(seconds=s))
        backups.make(Reason.AUTOMATIC)
    assert len(backups.all()) == module.KEPT_NEWEST
    assert (mine.exists(), old.exists(), recent.exists()) == (True, False, True)


@pytest.mark.parametrize("days", [-4000, -1, 4000])
def test_the_last_made_are_the_newest_whatever_the_clock_says(
    days, library, backups, new_deck, monkeypatch
):
    made = []
    for count in range(24):
        shift = timedelta(days=days if 10 <= count < 20 else 0, minutes=-count)
        monkeypatch.setattr(module, "_now", lambda shift=shift: NOON + shift)
        new_deck(f"Deck {count}")
        made.insert(0, backups.make_if_changed(Reason.AUTOMATIC, INTERVAL))
        assert backups.all()[: module.KEPT_NEWEST] == made[: module.KEPT_NEWEST]
    assert len(backups.all()) <= module.KEPT_NEWEST + 2
    assert restoring.newest_good(library.folder) == made[0]


def test_a_backup_without_a_number_is_older_than_any_with_one(backups):
    name = "2099-01-02_030405.000006Z_manual.sqlite"
    old = backups.make(Reason.MANUAL).path.rename(backups.folder / name)
    new = backups.make(Reason.MANUAL).path
    assert [each.path for each in backups.all()] == [new, old]
