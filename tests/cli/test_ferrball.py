"""The subcommands with --game ferrball."""

from functools import partial
from pathlib import Path
from unicodedata import normalize

import pytest
from pypdf import PdfReader

DECK = "The Whole Mansion"


@pytest.fixture
def ferrball(command):
    return partial(command, "--game", "ferrball")


def names(result):
    return {each["name"] for each in result.json}


def test_cards_explain_says_how_each_card_is_played(ferrball):
    Path("own.csv").write_text(
        "name,type,text,effect,set\n"
        "Blank,Action,,,Own\n"
        "Cheap,Action,Draw 2 cards if it rains.,,Own\n"
        "Jab,Action,Poke someone.,Deal 1 damage to an opponent.,Own\n"
        "Odd,Action,Juggle.,,Own\n"
    )
    ferrball("cards", "import", "own.csv")
    keys = "name", "runs", "plays_as", "proposal", "proposal_loosened"
    assert ferrball("cards", "explain", "set:own", "--json").json == [
        dict(zip(keys, values, strict=True))
        for values in (
            ("Blank", True, None, None, False),
            ("Cheap", False, None, "Draw 2 cards.", True),
            ("Jab", True, "An opponent takes 1 damage.", None, False),
            ("Odd", False, None, None, False),
        )
    ]
    said = ferrball("cards", "explain", "set:own").out
    assert "  Plays as: An opponent takes 1 damage.\n" in said and "By hand: “Juggle”" in said
    assert "  Proposal: Draw 2 cards.\n  Left out: “if it rains”.\n" in said and "stronger" in said
    assert said.endswith("4 cards, 2 played by hand\n")
    assert ferrball("cards", "explain", "zzz").out == "No card matches.\n"


def test_cards_explain_agrees_with_the_search_for_cards_played_by_hand(command):
    Path("own.csv").write_text("name,type,color,vp,text\nOdd,Experiment,Red,1,Draw a card. Sing.\n")
    command("cards", "import", "own.csv")
    by_hand = [each for each in command("cards", "explain", "--json").json if not each["runs"]]
    assert [(each["name"], each["proposal"]) for each in by_hand] == [("Odd", "Draw a card.")]
    assert names(command("cards", "search", "is:manual", "--json")) == {"Odd"}


def test_neither_games_cards_or_decks_appear_in_the_other(command, ferrball):
    for listing in (("cards", "search", "", "--json"), ("deck", "list", "--json")):
        ours, theirs = names(ferrball(*listing)), names(command(*listing))
        assert ours
        assert theirs
        assert not ours & theirs
    ferrball("deck", "export", DECK, "--format", "json", "-o", "deck.json")
    assert command("deck", "import", "deck.json").code == 2


def test_search_knows_the_games_types_and_numbers(ferrball):
    found = ferrball("cards", "search", "t:item dice>1 damage<0", "--json")
    assert names(found) == {"Confetti Cannon"}
    assert "color" not in found.json[0]
    weapons = ferrball("cards", "search", "t:weapon", "--json").json
    assert {card["type"] for card in weapons} == {"Fighting Weapon", "Shooting Weapon"}


def test_odds_leave_out_the_characters_and_codes_which_are_never_drawn(ferrball):
    Path("few.txt").write_text("1 Butler Bear\n1 Code 1-2-4\n1 High Five\n3 Rummage", "utf-8")
    found = ferrball("deck", "odds", "few.txt", "--draw", 1, "--want", "t:dial", "--json")
    assert found.json == {"probability": 0.25}


@pytest.mark.parametrize("kind", ["text", "csv", "json", "cod"])
def test_a_deck_comes_back_from_its_export(ferrball, kind):
    ferrball("deck", "export", DECK, "--format", kind, "-o", f"deck.{kind}")
    before, after = (ferrball("deck", "check", d, "--json").json for d in (DECK, f"deck.{kind}"))
    assert before == after
    assert after["legal"]


def test_cards_come_back_from_their_export(ferrball):
    ferrball("cards", "export", "-o", "cards.xlsx")
    count = len(ferrball("cards", "search", "", "--json").json)
    assert f"{count} unchanged" in ferrball("cards", "import", "cards.xlsx").out


def test_a_card_list_may_spell_dice_and_codes_as_people_do(ferrball):
    rows = "name,type,weight,dice,damage,code\nZap,Shooting Weapon,1,2d6,,\nZip,Code,,,,1-2-3"
    Path("mine.csv").write_text(rows, encoding="utf-8")
    assert ferrball("cards", "import", "mine.csv").code == 0
    found = ferrball("cards", "search", "(zap dice=2 damage=0) or code=123", "--json")
    assert names(found) == {"Zap", "Zip"}


def test_a_deck_is_checked_for_the_number_of_players(ferrball):
    Path("small.txt").write_text(
        "2 Butler Bear\n1 Code 1-2-4\n1 Code 2-3-5\n20 Skeleton Key", encoding="utf-8"
    )
    assert ferrball("deck", "check", "small.txt", "--players", 2).code == 0
    three = ferrball("deck", "check", "small.txt", "--players", 3, "--json")
    assert (three.code, len(three.json["problems"])) == (1, 2)


@pytest.mark.parametrize("sheet", ["avery-5371", "avery-5163"])
def test_faces_and_backs_print_ten_to_an_avery_sheet(ferrball, sheet):
    Path("few.txt").write_text("11 Frying Pan", encoding="utf-8")
    assert ferrball("print", "few.txt", "--sheet", sheet, "--backs", "-o", "out.pdf").code == 0
    pages = [" ".join(page.extract_text().split()) for page in PdfReader("out.pdf").pages]
    assert [page.count("Frying Pan") for page in pages] == [10, 0, 1, 0]
    # Some fonts join "ffi" into one character.
    assert normalize("NFKC", pages[1]).count("Unofficial playtest card") == 10


def test_simulate_gives_games_unfinished_and_wins_by_character(ferrball):
    run = partial(ferrball, "simulate", DECK, "--players", 5, "--games", 300, "--seed", 1)
    found = run("--json").json
    assert found["games"] == 300 == sum(found["wins"].values()) + found["unfinished"]
    assert set(found["wins"]) == names(ferrball("cards", "search", "t:character", "--json"))
    assert len(found["seat_wins"]) == 5
    assert "Fifth" in run().out


def test_goldfish_cracks_the_safe_alone(ferrball):
    found = ferrball("goldfish", DECK, "--seed", 2, "--json").json
    assert f"cracked the safe in {found['cracked_turn']} turn" in found["log"][-1]


@pytest.mark.parametrize(
    ("options", "why"),
    [(("--players", 7), "2 to 6"), (("--players", 0), "2 to 6"), (("--second",), "does not apply")],
)
def test_simulate_refuses_what_the_game_has_not(ferrball, options, why):
    result = ferrball("simulate", DECK, *options)
    assert result.code == 2
    assert why in result.err


def test_search_takes_dice_and_codes_as_the_cards_spell_them(ferrball):
    found = ferrball("cards", "search", "code:1-2-4 or dice:2d6", "--json")
    assert names(found) == {"Code 1-2-4", "Confetti Cannon"}


def test_the_templates_code_fills_the_row(ferrball):
    ferrball("cards", "template", "-o", "template.csv")
    ferrball("cards", "import", "template.csv")
    assert ferrball("cards", "search", "example t:code", "--json").json[0]["code"] == 124


def test_the_other_games_card_list_is_named_as_such(command, ferrball):
    ferrball("cards", "export", "-o", "cards.csv")
    result = command("cards", "import", "cards.csv")
    assert result.code == 2
    assert "cards for Ferrball's Mansion: switch" in result.err


@pytest.mark.parametrize("noun", ["deck", "collection"])
def test_a_set_archive_is_sent_to_the_card_import(ferrball, noun):
    ferrball("cards", "export", "t:code", "-o", "set.zip")
    result = ferrball(noun, "import", "set.zip")
    assert result.code == 2
    assert "deckbuilder cards import" in result.err


@pytest.mark.parametrize(
    ("code", "exit_code"), [("0-1-2", 2), ("012", 2), ("105", 2), ("124.0", 0)]
)
def test_a_code_has_no_zero(ferrball, code, exit_code):
    Path("mine.csv").write_text(f"name,type,code\nMine,Code,{code}", encoding="utf-8")
    result = ferrball("cards", "import", "mine.csv")
    assert result.code == exit_code
    assert ("digits 1 to 9" in result.err) == bool(exit_code)
