from pathlib import Path

import pytest


@pytest.fixture
def owned(command):
    Path("own.csv").write_text("Qty,Name\n3,wolf head\n1,Wolf Head\n2,Wlof Head\n")
    Path("a.txt").write_text("3 Wolf Head\n")
    Path("b.txt").write_text("3 wolf head\n1 eel arms\n")
    return command("collection", "import", "own.csv")


def test_import_adds_and_warns_of_unknown_names(command, owned):
    assert owned.code == 0
    assert 'Row 4: "Wlof Head" is not in the catalog' in owned.err
    command("collection", "import", "a.txt")
    assert command("collection", "list", "--json").json == {"Wlof Head": 2, "Wolf Head": 7}
    assert "9 cards under 2 names" in command("collection", "list").out


def test_replace_and_dry_run(command, owned):
    trial = command("collection", "import", "b.txt", "--replace", "--dry-run", "--json")
    assert trial.json == {"added": 1, "removed": 3, "unknown": []}
    assert command("collection", "list", "--json").json["Wolf Head"] == 4
    command("collection", "import", "b.txt", "--replace")
    assert command("collection", "list", "--json").json == {"Eel Arms": 1, "Wolf Head": 3}


def test_a_bad_file_changes_nothing(command, owned):
    Path("bad.csv").write_text("Qty,Name\n1,Eel Arms\nx,Wolf Head\n")
    result = command("collection", "import", "bad.csv", "--replace")
    assert (result.code, "Row 3" in result.err) == (2, True)
    assert command("collection", "list", "--json").json == {"Wlof Head": 2, "Wolf Head": 4}


@pytest.mark.parametrize("name", ["out.csv", "out.xlsx"])
def test_an_export_restores_the_collection(command, owned, name):
    command("collection", "export", "-o", name)
    again = command("collection", "import", name, "--replace", "--json")
    assert again.json == {"added": 0, "removed": 0, "unknown": ["Wlof Head"]}


def test_missing_is_for_all_the_decks_at_once(command, owned):
    alone = command("collection", "missing", "a.txt", "--json")
    assert (alone.code, alone.json) == (0, {})
    both = command("collection", "missing", "a.txt", "b.txt", "--json", "-o", "get.txt")
    assert (both.code, both.json) == (1, {"Eel Arms": 1, "Wolf Head": 2})
    assert Path("get.txt").read_text() == "1 Eel Arms\n2 Wolf Head\n"


def test_a_built_deck_holds_its_cards(command, owned):
    command("deck", "import", "a.txt", "--name", "First")
    command("collection", "built", "first")
    assert command("collection", "missing", "First").code == 0
    assert "First (3)" in command("collection", "missing", "b.txt").out
    assert command("collection", "missing", "b.txt", "--take-apart", "--json").json == {
        "Eel Arms": 1
    }
    assert [card["name"] for card in command("cards", "search", "free=1", "--json").json] == [
        "Wolf Head"
    ]
    assert len(command("cards", "search", "owned>0", "free>0", "--json").json) == 1
