"""Decks out of one library and into another, on the command line."""

from functools import partial
from pathlib import Path

import pytest


@pytest.fixture
def friend(command, tmp_path):
    """Runs commands in another library, beside pack.json from the first."""
    rows = "Name,Type,Color,VP,Cost,Bonus\nMoth,Head,Red,1,2,3\nWolf Head,Head,Red,9,2,6\n"
    Path("cards.csv").write_text(rows)
    Path("pack.txt").write_text("3 Moth\n3 Wolf Head\n2 Eel Arms")
    assert command("cards", "import", "cards.csv").code == 0
    assert command("deck", "export", "pack.txt", "-o", "pack.json").code == 0
    return partial(command, "--library", tmp_path / "friend")


def test_an_import_adds_what_is_missing_and_keeps_what_differs(friend):
    result = friend("deck", "import", "pack.json", "--json")
    assert (result.json["cards_added"], result.json["cards_kept"]) == (["Moth"], ["Wolf Head"])
    assert "(Voltage Points 3 → 9): the library's card is kept." in result.err
    assert friend("deck", "check", "pack", "--json").json["unknown"] == {}
    again = friend("deck", "import", "pack.json", "--replace-cards", "--json")
    assert (again.json["cards_added"], again.json["cards_replaced"]) == ([], ["Wolf Head"])
    assert friend("deck", "import", "pack.json").err.count("\n") == 1  # only its name is taken


def test_a_file_is_checked_and_played_with_its_cards_and_nothing_is_saved(friend):
    checked = friend("deck", "check", "pack.json", "--json")
    assert checked.json["unknown"] == {} and checked.err.count("the library's card is used") == 1
    heads = "deck", "odds", "pack.json", "--draw", 1, "--want", "t:head"
    assert "t:head (6 copies)" in friend(*heads).out
    played = friend("goldfish", "pack.json", "--seed", 1)
    assert played.code == 0 and "Moth" in played.out
    assert friend("deck", "check", "pack.txt", "--json").json["unknown"] == {"Moth": 3}


def test_a_file_is_simulated_as_it_is_once_imported(friend):
    options = "--games", 50, "--seed", 1, "--json"
    from_file = friend("simulate", "pack.json", *options).json
    friend("deck", "import", "pack.json")
    imported = friend("simulate", "pack", *options).json
    assert from_file | {"seconds": 0} == imported | {"seconds": 0}


def test_all_decks_are_exported_and_no_file_is_replaced(command):
    names = [deck["name"] for deck in command("deck", "list", "--json").json]
    for _ in range(2):
        assert command("deck", "export", "--all", "--format", "json", "-o", "new/out").code == 0
    wanted = {f"{name}{copy}.json" for name in names for copy in ("", " (2)")}
    assert {path.name for path in Path("new/out").iterdir()} == wanted


def test_awkward_names_get_distinct_files_and_one_failure_stops_no_other(command, qapp):
    for file, name, line in (("a", "Empty", ""), ("b", "../A:B", "Moth"), ("c", "A?B", "Moth")):
        Path(file).write_text(f"// Deck: {name}\n{line}")
    result = command("deck", "export", "a", "b", "c", "--format", "png", "-o", "out")
    assert result.code == 2 and "Empty was not exported" in result.err
    assert sorted(path.name for path in Path("out").iterdir()) == ["A B (2).png", "A B.png"]


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ([], "Name the decks"),
        (["Shell Garden", "--all"], "not both"),
        (["--all"], "-o FOLDER"),
        (["Shell Garden", "Fang and Feather", "-o", "both.json"], "-o FOLDER"),
        (["Shell Garden", "Nothing", "-o", "out"], "neither a file nor a saved deck"),
    ],
)
def test_bad_usage_writes_nothing(command, args, cause):
    result = command("deck", "export", *args)
    assert result.code == 2 and cause in result.err and not list(Path().iterdir())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('<deck version="0.8">\n<superzone><card>Wolf Head</card></superzone></deck>', "not read"),
        ('<?xml version="1.0"?><cockatrice_carddatabase version="4"/>', "not read"),
        ('<cockatrice_deck><zone name="main"><card na', "damaged or cut short"),
    ],
)
def test_other_xml_and_a_damaged_deck_are_refused(command, text, cause):
    Path("list.dek").write_text(text)
    result = command("deck", "check", "list.dek")
    assert result.code == 2 and "XML" in result.err and cause in result.err
