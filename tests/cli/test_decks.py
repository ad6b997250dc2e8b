from pathlib import Path

import pytest

STARTERS = ["Deep Mischief", "Fang and Feather", "Shell Garden"]


def test_list(command):
    assert {"name": "Shell Garden", "size": 50, "legal": True} in command(
        "deck", "list", "--json"
    ).json


def test_check_counts_unknown_cards_but_not_the_maybeboard(command):
    Path("mine.txt").write_text("2 Wolf Head\n2 wolf  head\n2 Wlof Head\nSB: 1 Moth")
    result = command("deck", "check", "mine.txt", "--json")
    answer = result.json
    assert (result.code, answer["legal"], answer["size"]) == (1, False, 6)
    assert (answer["cards"], answer["unknown"]) == ({"Wolf Head": 4}, {"Wlof Head": 2})
    assert len(answer["problems"]) == 3
    assert 'Line 3: "Wlof Head"' in result.err and 'Did you mean "Wolf Head"?' in result.err


@pytest.mark.parametrize(
    ("decks", "options", "code", "size"),
    [
        (STARTERS, ["--mode", "party"], 0, 150),
        (STARTERS, ["--mode", "party", "--players", "4"], 1, 150),
        (STARTERS[:1] * 2, ["--mode", "party"], 0, 100),
        (STARTERS[:1], ["--mode", "party"], 1, 50),
        (STARTERS[:1], ["--mode", "free-for-all", "--players", "4"], 0, 50),
        (STARTERS, [], 0, 150),
    ],
)
def test_check_pools_only_in_party_mode(decks, options, code, size, command):
    result = command("deck", "check", *decks, *options, "--json")
    assert (result.code, result.json["size"]) == (code, size)


def test_import_keeps_both_decks_every_card_and_the_file(command):
    Path("list.txt").write_text("// Deck: Shell Garden\n9 Wolf Head\n")
    result = command("deck", "import", "list.txt")
    assert result.code == 0 and "Has 9 copies" in result.out
    command("deck", "import", "list.txt", "--name", "Pack")
    sizes = {deck["name"]: deck["size"] for deck in command("deck", "list", "--json").json}
    assert (sizes["Shell Garden"], sizes["Shell Garden (2)"], sizes["Pack"]) == (50, 9, 9)
    assert Path("list.txt").read_text() == "// Deck: Shell Garden\n9 Wolf Head\n"


@pytest.mark.parametrize("form", ["text", "markdown", "csv", "json", "cod", "code"])
def test_an_export_checks_the_same_as_its_deck(form, command):
    printed = command("deck", "export", "shell garden", "--format", form).out
    command("deck", "export", "shell garden", "--format", form, "-o", "out")
    assert Path("out").read_text("utf-8-sig") == printed
    saved, exported = (command("deck", "check", deck, "--json") for deck in ("shell garden", "out"))
    assert (exported.json, exported.err) == (saved.json, "")


def test_a_suffix_names_the_format_and_a_folder_loses_no_file(command):
    command("deck", "export", "Shell Garden", "-o", "deck.cod")
    assert "<cockatrice_deck" in Path("deck.cod").read_text("utf-8")
    Path("Shell Garden.txt").write_text("mine")
    command("deck", "export", "Shell Garden", "-o", ".")
    assert Path("Shell Garden.txt").read_text() == "mine"
    assert Path("Shell Garden (2).txt").exists()


def test_a_code_is_imported_from_the_command_line(command):
    code = command("deck", "export", "Shell Garden", "--format", "code").out.strip()
    assert command("deck", "import", code, "--json").json["size"] == 50


@pytest.mark.parametrize(
    ("form", "name", "start"),
    [("png", "Pack.png", b"\x89PNG"), ("pdf", "Pack.pdf", b"%PDF"), ("tts", "Pack.json", b"{")],
)
def test_a_painted_format_goes_to_a_file_named_after_the_deck(form, name, start, command, qapp):
    Path("Pack.txt").write_text("2 Wolf Head")
    assert command("deck", "export", "Pack.txt", "--format", form).code == 0
    assert Path(name).read_bytes().startswith(start)
