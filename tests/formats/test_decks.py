"""Every deck format that is both read and written."""

import base64
import json
import zlib
from contextlib import suppress
from dataclasses import replace

import pytest
import xlsxwriter
from hypothesis import given, settings
from hypothesis import strategies as st

from deckbuilder.cards.deck import Entry, Loan, Share, renamed, tally
from deckbuilder.cards.legality import check
from deckbuilder.cards.names import clean_name
from deckbuilder.cards.ruleset import RULEBOOK, Ruleset
from deckbuilder.errors import UserError
from deckbuilder.formats import deck_code, deck_json, decks
from deckbuilder.library.library import Library
from tests.formats.conftest import NAMES
from tests.strategies import joined

READ_BACK = [each for each in decks.FORMATS.values() if each.read]
PIECES = [
    *["Wolf Head", "Igor", "Séance", "雷", "🐺", "Heads", "Sideboard", "Total", "Name", "Count"],
    *["1000", "3", "x3", "2x", "(3)", "(CORE)", "(CORE) 12", "[Parts]", "*F*", "SB:", "Deck:"],
    *["<b>", "&amp;", "]]>", "=1+1", "@", "+", "-", "'", '"', "’", ",", ";", ":", "|", "\\"],
    *["//", "#", "*", "_", "`", ">", "{", "sep=", "DL1:abc", "cards", "www.", "1."],
]
NOISE = [*PIECES, *"\n\t\0\ud800٣²", "9" * 30, "null", "[]", "{}", "-1", "1e9"]
JSON_VALUES = [None, True, 2, -1, 2.5, "", "party", [], [[]], {}, {"Igor": 2}]
AWKWARD = (joined(PIECES, 4) | joined(PIECES, 4, " ")).map(lambda name: clean_name(name, "card"))
ENTRY = st.tuples(st.sampled_from(NAMES) | AWKWARD, st.sampled_from([1, 2, 3, 22, 1000]))
ENTRIES, MAYBEBOARD = st.lists(ENTRY, min_size=1, max_size=8), st.lists(ENTRY, max_size=3)
RULESETS = st.just(RULEBOOK) | AWKWARD.map(
    lambda name: Ruleset(name, (("copies", 4), ("min_cards", 40)))
)


@st.composite
def awkward_decks(draw, catalog):
    def entries(pairs):
        return tally(
            Entry(card.name if (card := catalog.find(name)) else name, count)
            for name, count in pairs
        )

    mode = draw(st.sampled_from(catalog.game.modes))
    return replace(
        catalog.game.new_deck(draw(AWKWARD), mode.key, draw(st.sampled_from(mode.players))),
        entries=entries(draw(ENTRIES)),
        maybeboard=entries(draw(MAYBEBOARD)),
        ruleset=draw(RULESETS),
    )


def counts(deck):
    return {entry.name: entry.count for entry in deck.cards.values()}


@pytest.mark.parametrize("form", READ_BACK, ids=lambda form: form.key)
@given(data=st.data())
def test_awkward_decks_come_back_the_same(form, known, data):
    deck = data.draw(awkward_decks(known))
    parsed = decks.read(form.text(deck, known), known)
    assert (parsed.deck, parsed.notes) == (deck, ())


@pytest.mark.parametrize("form", READ_BACK, ids=lambda form: form.key)
def test_a_pool_comes_back_from_its_file_as_a_legal_party_deck(form, library, catalog, tmp_path):
    shares = tuple(map(Share, library.decks.all(catalog.game)[:3]))
    pool = replace(catalog.game.new_deck("Friday", "party", 3), shares=shares)
    [path] = decks.write(form.key, pool, catalog, tmp_path / f"list{form.suffix}")
    back = decks.read_file(path, catalog).deck
    assert (back.name, back.players, counts(back)) == ("Friday", 3, counts(pool))
    assert check(back, catalog).legal


@settings(max_examples=10)
@given(data=st.data())
def test_json_loses_nothing(known, tmp_path_factory, data):
    inner = replace(data.draw(awkward_decks(known)), name="Inner", notes="mine")
    deck = replace(
        known.game.new_deck("Outer", "party", 4),
        entries=tally([Entry("Moth", 2, ("a, b", "c")), Entry("Igor", 7)]),
        maybeboard=tally([Entry("Volts", 1, ("later",))]),
        shares=(Share(inner, "Ann"),),
        loans=(Loan("igor", "Ann", 4), Loan("igor", "Bo", 1)),
        ruleset=Ruleset("Short", (("min_cards", 30),)),
        notes="Two\nlines\t<b>",
        tags=("party", "é"),
        cover="Igor",
    )
    text = deck_json.write(deck, known)
    assert decks.read(text, known).deck == deck
    with Library(tmp_path_factory.mktemp("library")) as library:
        stored = decks.store(library, decks.read(text, known).deck)
    assert deck_json.write(stored, known) == text


def test_an_imported_pool_links_to_the_same_decks_and_copies_those_that_differ(library, catalog):
    first, second = library.decks.all(catalog.game)[:2]
    pool = replace(catalog.game.new_deck("Pool", "party"), shares=(Share(first), Share(second)))
    text = deck_json.write(pool, catalog)
    library.decks.change(second.id, "Edit", lambda deck: deck.with_count("Moth", 1))
    saved = decks.store(library, decks.read(text, catalog).deck)
    assert [share.deck.name for share in saved.shares] == [first.name, f"{second.name} (2)"]
    library.database.undo()
    assert library.decks.find(catalog.game, f"{second.name} (2)") is None


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffQuantity;Name\n3;Wolf Head\n1;Séance\n",
        '"sep=,"\nQty,Card Name\n3,Wolf Head\n1,Séance\n',
        "sep=;\r\nNAME;COUNT\r\nwolf head;3\r\nseance;1\r\n",
        "My deck,\n\nCount,Name\n3,Wolf Head\n,\n1,Séance\nCount,Name\n",
        "Tradelist Count,Count,Name\n9,2,Wolf Head\n0,1,Séance\n9,1,Wolf Head\n",
        "Name\tQty\nWolf Head\t3.0\nSéance\t1\nTotal\t4\n",
        'count , name\n3 , Wolf Head\n1, "Séance"\n',
        "| Count | Name |\n|---|---|\n| 3 | Wolf Head |\n| 1 | Séance |\n",
        "Name\nWolf Head\nWolf Head\nWolf Head\nSéance\n",
        '{"cards": {"Wolf Head": 3, "seance": 1}}',
        '```json\n{"cards": {"Wolf Head": 3.0, "seance": "1"}}\n```',
        "```\n3 Wolf Head\nSéance\n```\n",
        '[{"name": "Wolf Head", "quantity": 3}, "Séance"]',
    ],
)
def test_tables_and_json_as_people_save_them(text, known):
    assert counts(decks.read(text, known).deck) == {"Wolf Head": 3, "Séance": 1}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "text", ["2 Séance\n1 Igor’s Wrench", "Qty;Name\n2;Séance\n1;Igor’s Wrench"]
)
def test_encodings_and_line_endings_give_one_result(text, encoding, ending, known, tmp_path):
    path = tmp_path / "Spooky.txt"
    path.write_bytes(text.replace("\n", ending).encode(encoding))
    deck = decks.read_file(path, known).deck
    assert (deck.name, counts(deck)) == ("Spooky", {"Séance": 2, "Igor's Wrench": 1})


def test_a_workbook_with_a_sideboard_sheet(known, tmp_path):
    with xlsxwriter.Workbook(tmp_path / "deck.xlsx") as book:
        for name, row in (("Deck", [3, "Igor"]), ("Sideboard", [1, "Volts"]), ("Old", [1, "Moth"])):
            sheet = book.add_worksheet(name)
            sheet.write_row(0, 0, ["Count", "Name"])
            sheet.write_row(1, 0, row)
    parsed = decks.read_file(tmp_path / "deck.xlsx", known)
    assert (counts(parsed.deck), list(parsed.deck.maybeboard)) == ({"Igor": 3}, ["volts"])
    assert '"Old" is left out' in parsed.notes[0]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Count,Name\nthree,Igor", 'Row 2: the count must be a whole number, not "three"'),
        ("Count,Name\n1.000,Igor", "whole number"),
        ("Count,Name\n1,Igor, the Intern", "Row 2: It has more cells than the header"),
        ('Count,Name\n1,"Igor\n2,Volts', "Row 2: a quotation mark is not closed"),
        ("Anzahl;Name\n3;Igor", "If column 1 holds the counts"),
        ("Count,Name,Deck name\n1,Igor,A\n1,Volts,B", "Row 3 begins another deck"),
        ('{"cards": [{"name": "Igor", "count": 1.5}]}', '"count" must be a whole number'),
        ('{"cards": [], "version": 2}', "newer Deck Lab"),
        ('{"ObjectStates": []}', "not a deck"),
        ('{"cards": [', "JSON cannot be read"),
        ("[" * 100_000, "JSON cannot be read"),
        ('<?xml version="1.0"?><html/>', "not a Cockatrice deck"),
        ('<!DOCTYPE a [<!ENTITY b "c">]><cockatrice_deck>&b;</cockatrice_deck>', "entities"),
        ("DL2:abcd", "newer Deck Lab"),
    ],
    ids=range(14),
)
def test_bad_input_names_its_cause(text, cause, known):
    with pytest.raises(UserError, match=cause):
        decks.read(text, known)


def test_a_code_is_found_in_a_message_and_never_read_in_part(library, catalog):
    deck = replace(library.decks.all(catalog.game)[0], id=0)
    code = deck_code.write(deck, catalog).strip()
    assert len(code) < 600
    assert decks.read(f"try this: {code[:70]}\n{code[70:]} and tell me", catalog).deck == deck
    for end in range(5, len(code) - 2, 7):
        with pytest.raises(UserError, match="cut short or damaged"):
            decks.read(code[:end], catalog)


def test_a_code_that_unpacks_past_the_limit_is_refused(known):
    packed = zlib.compress(b"[" + b" " * deck_code.MAX_UNPACKED + b"]")
    with pytest.raises(UserError, match="damaged"):
        decks.read(f"DL1:{base64.b64encode(packed).decode()}", known)


def test_markdown_shows_names_as_text(known):
    deck = replace(known.game.new_deck("<b>*Hi*</b>").with_count("[a](b)", 1), notes="# no\n<i>")
    text = decks.FORMATS["markdown"].text(deck, known)
    assert r"# \<b\>\*Hi\*\</b\>" in text and r'- 1 "\[a\](b)"' in text and r"> \<i\>" in text


def test_a_deck_for_another_game_is_refused(known, monkeypatch):
    other = type("Other", (), {"key": "other", "title": "The Other Game"})
    monkeypatch.setitem(decks.GAMES, "other", other)
    for text in ("// Game: The Other Game\n1 Igor", '{"game": "other", "cards": []}'):
        with pytest.raises(UserError, match="deck for The Other Game"):
            decks.read(text, known)


@pytest.mark.parametrize("form", READ_BACK, ids=lambda form: form.key)
@given(data=st.data())
def test_damaged_lists_give_a_deck_or_a_clear_error(form, known, data):
    text = form.text(data.draw(awkward_decks(known)), known)
    cut = st.tuples(st.integers(0, len(text)), st.sampled_from([0, 1, 5]), st.sampled_from(NOISE))
    for at, length, noise in data.draw(st.lists(cut, min_size=1, max_size=3)):
        text = text[:at] + noise + text[at + length :]
        with suppress(UserError):
            parsed = decks.read(text, known)
            deck_json.write(parsed.deck, known).encode()
            parsed.unknown(known)


@settings(max_examples=200)
@given(values=st.lists(st.sampled_from([*JSON_VALUES, {"changes": {"a": []}}]), max_size=8))
def test_a_code_holding_any_json_gives_a_deck_or_a_clear_error(known, values):
    packed = zlib.compress(json.dumps(values).encode())
    with suppress(UserError):
        decks.read(f"DL1:{base64.b64encode(packed).decode()}", known)


@pytest.mark.parametrize(
    ("name", "size", "spare", "card", "count"),
    [
        ("text-headings-curly.txt", 60, 15, "Sphinx's Revelation", 3),
        ("text-archidekt.txt", 100, 1, "Maro", 1),
        ("cockatrice-digimon.cod", 54, 0, "Gatomon (ST3-06C)", 4),
        ("collection-moxfield.csv", 43, 0, "Aragorn, the Uniter", 2),
        ("collection-dragonshield.csv", 42, 0, "Aragorn, the Uniter", 2),
    ],
)
def test_other_tools_files(name, size, spare, card, count, real_files, known):
    deck = decks.read_file(real_files / name, known).deck
    assert (deck.name, deck.size, deck.count(card)) == (name.partition(".")[0], size, count)
    assert sum(entry.count for entry in deck.maybeboard.values()) == spare


@pytest.mark.parametrize("total", ["Total", "Totals:", "Grand Total", "Sum"])
def test_a_sheets_sum_is_no_card(catalog, total):
    parsed = decks.read(f"Name,Count\nWolf Head,3\n{total},3\n", catalog)
    assert parsed.deck.size == 3
    assert parsed.notes == (f'Row 3: "{total} 3" names no card and is left out.',)


def test_counts_under_an_unknown_header_are_not_dropped_for_one_slip(catalog):
    with pytest.raises(UserError, match="If column 2 holds the counts"):
        decks.read("Name,Stück\nWolf Head,3\nEel Arms,2\nHammerhead,two\n", catalog)


@pytest.mark.parametrize(
    "text",
    [
        '{"cards": {"Dr Minnow": 2}}',
        '<cockatrice_deck><zone><card number="2" name="Dr Minnow"/></zone></cockatrice_deck>',
    ],
)
def test_other_tools_files_need_no_punctuation(catalog, text):
    assert decks.read(text, catalog).deck.count("Dr. Minnow") == 2


def test_a_mended_name_is_still_lent_by_its_friend(catalog):
    pool = catalog.game.new_deck("Pool", "party").with_count("Wlof Head", 2)
    pool = replace(pool, loans=(Loan("wlof head", "A friend", 2),))
    with_suggestions = renamed(pool, {"Wlof Head": "Wolf Head"})
    assert with_suggestions.loans == (Loan("wolf head", "A friend", 2),)
