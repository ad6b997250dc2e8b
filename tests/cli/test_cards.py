from pathlib import Path

import pytest
from PIL import Image

LIST = "Name;Type;Colour;VP\nMoth Dust;Experiment;Red;2\n"


def test_search_gives_the_documented_columns(command):
    [card] = command("cards", "search", '!"wolf head"', "--json").json
    assert ",".join(card) == (
        "name,type,color,vp,energy_cost,completion_bonus,hp,defense_cost,"
        "text,effect,set,number,rarity,image"
    )
    assert "Wolf Head" in command("cards", "search", "t:head", "c:red").out


@pytest.mark.parametrize("query", ["t:head", "hp>3", "o:draw", "(c:red or c:blue)"])
def test_a_query_may_start_with_a_dash(query, command):
    counts = [len(command("cards", "search", q, "--json").json) for q in (query, f"-{query}", "")]
    assert counts[0] and counts[0] + counts[1] == counts[2]


def test_one_bad_row_changes_nothing(command):
    Path("box.csv").write_text(LIST + "Bat Dust;Experiment;Pink;2\n")
    code, _, err = command("cards", "import", "box.csv")
    assert code == 2 and 'Row 3: "Pink" is not a Color' in err
    assert command("cards", "search", "moth dust", "--json").json == []


def test_importing_again_updates(command):
    Path("box.csv").write_text(LIST)
    assert "Row 2: Moth Dust: added" in command("cards", "import", "box.csv", "--dry-run").out
    assert command("cards", "import", "box.csv", "--json").json["added"] == 1
    Path("box.csv").write_text(LIST.replace("2", "5"))
    assert command("cards", "import", "box.csv", "--json").json["changed"] == 1
    assert [card["vp"] for card in command("cards", "search", "moth dust", "--json").json] == [5]


@pytest.mark.parametrize("name", ["all.csv", "all.xlsx"])
def test_an_export_brings_the_cards_to_another_library(name, command):
    Path("box.csv").write_text(LIST)
    command("cards", "import", "box.csv")
    assert command("cards", "export", "-o", name).code == 0
    assert command("cards", "import", name, "--library", "other", "--json").json["changed"] == 0
    here, there = (
        command("cards", "search", "", "--json", *args).json for args in ([], ["--library=other"])
    )
    assert here == there


def test_a_picture_beside_the_list_is_copied_in_and_travels_in_an_archive(command, home):
    Path("box").mkdir()
    Image.new("RGB", (40, 30), "red").save("box/moth.png")
    Path("box/cards.csv").write_text(
        "name,type,color,vp,image\nMoth Dust,Experiment,Red,2,moth.png"
    )
    command("cards", "import", "box/cards.csv")
    Path("box/moth.png").unlink()
    assert command("cards", "export", "moth dust", "-o", "moth.zip").code == 0
    assert command("cards", "import", "moth.zip", "--library", "friend").code == 0
    for library in (home, Path("friend").absolute()):
        [card] = command("cards", "search", "moth dust", "--json", "--library", library).json
        with Image.open(card["image"]) as picture:
            assert Path(card["image"]).is_relative_to(library) and picture.size == (40, 30)


def test_an_edited_sample_imports_once(command):
    command("cards", "export", '!"wolf head"', "-o", "wolf.csv")
    Path("wolf.csv").write_text(Path("wolf.csv").read_text("utf-8-sig").replace(",Red,", ",Blue,"))
    first, second = (command("cards", "import", "wolf.csv", "--json").json for _ in range(2))
    assert (first["changed"], second["unchanged"]) == (1, 1)


def test_cards_that_get_no_cockatrice_picture_are_named(command, tmp_path):
    rows = "".join(f"{name},Experiment,Red,1,Mine\n" for name in ("Zap", "Zap?", "Zip"))
    (tmp_path / "box.csv").write_text("name,type,color,vp,set\n" + rows)
    command("cards", "import", tmp_path / "box.csv")
    result = command("cards", "export", "set:mine", "-o", "set.xml")
    assert (result.code, result.err.split(":")[0]) == (0, 'No picture for "Zap" and "Zap?"')


def test_a_list_s_counts_fill_the_collection_when_asked(command):
    Path("box.csv").write_text("Name,Type,Color,VP,Qty\nMoth Dust,Experiment,Red,2,3\n")
    assert "counts 3 copies: --own adds them" in command("cards", "import", "box.csv").err
    command("cards", "import", "box.csv", "--own", "--dry-run")
    assert command("collection", "list", "--json").json == {}
    command("cards", "import", "box.csv", "--own")
    assert command("collection", "list", "--json").json == {"Moth Dust": 3}
    Path("box.csv").write_text(LIST)
    assert "counts no copies" in command("cards", "import", "box.csv", "--own").err


def test_a_sample_that_is_replaced_is_named(command):
    Path("box.csv").write_text("Name,VP\nWolf Head,9")
    assert "Your Wolf Head replaces the sample" in command("cards", "import", "box.csv").err
    Path("box.csv").write_text("Name,VP\nWolf Head,8")
    assert "sample" not in command("cards", "import", "box.csv").err
