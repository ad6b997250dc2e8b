"""Whatever a deck reader skips, moves or guesses it says, and a name is the same in each."""

from dataclasses import replace
from itertools import permutations

import pytest

from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.deck import Entry, tally
from deckbuilder.errors import UserError
from deckbuilder.formats import deck_sheet, decks, sheets
from deckbuilder.formats.count_list import CountList

READ_BACK = [each for each in decks.FORMATS.values() if each.read]


def counts(entries):
    return {entry.name: entry.count for entry in entries.values()}


def with_cards(catalog, *names):
    cards = [catalog.find("Wolf Head")._replace(name=name) for name in names]
    return Catalog(catalog.game, {**catalog.by_key, **{card.key: card for card in cards}})


@pytest.mark.parametrize(
    ("text", "size", "spare", "note"),
    [
        ("Main Deck:\n3 Wolf Head\n\nSide Deck:\n2 Eel Arms", 3, 2, 'Line 4: "Side Deck:" is'),
        ("3 Wolf Head\nTokens:\n2 Eel Arms", 5, 0, 'Line 2: "Tokens:" is taken as a heading'),
        ("3 Wolf Head\n\n// Tokens\n2 Eel Arms", 5, 0, "cards under it are in the deck"),
        ("3 Wolf Head\n## Extra\n2 Eel Arms", 5, 0, '"Extra" is taken as a heading'),
        ("Spells (3)\n3 Wolf Head", 3, 0, '"Spells (3)" is taken as a heading'),
        ("3 Wolf Head\n2 Eel Arms\n\n1 Igor", 6, 0, "Line 4: The last block may be a sideboard"),
        ("Deck\n3 Wolf Head\n\n\n1 Igor", 4, 0, "Line 5: The last block may be a sideboard"),
        (
            "// Maybeboard\n1 Igor\n\n// Heads\n3 Wolf Head\n\n// Arms\n2 Eel Arms",
            *(5, 1, 'Line 4: "Heads" is taken as the end of the maybeboard'),
        ),
        ("Maybeboard\nHeads\n3 Wolf Head", 0, 3, "cards under it are in the maybeboard"),
        ("Maybeboard\n1 Igor\n\n3 Wolf Head", 0, 4, "Line 4: The maybeboard goes on"),
        ("1 Volts\nMaybe\n1 Igor\nHeads\n3 Wolf Head", 1, 4, "still in the maybeboard"),
        ("3 Wolf Head\n// 2 Igor", 3, 0, 'Line 2: "2 Igor" is in a comment'),
        ("// Deck: A\n3 Wolf Head\n// Deck: B\n1 Igor", 4, 0, 'already says "A"'),
        ("// Game: Chess\n3 Wolf Head", 3, 0, '"Chess" is an unknown game'),
        ("// Ruleset: Short\n3 Wolf Head", 3, 0, 'The ruleset "Short" is left out'),
        ("1. Igor\n2. Wolf Head", 2, 0, '"1. Igor" is read as 1 × "Igor". The same goes for 1'),
        ("3 Wolf Head (ALT)", 3, 0, '"3 Wolf Head (ALT)" is read as 3 × "Wolf Head".'),
        ("1 Igor (sam) `Maybeboard`", 0, 1, '1 × "Igor", in the maybeboard'),
        ("1 Igor [Promo]", 1, 0, '1 × "Igor", tagged Promo'),
        ("Count,Name,Board\n3,Igor,Tokens\n1,Volts,Tokens", 4, 0, 'Row 2: The board "Tokens"'),
        ("Count,Name,Where,Empty\n3,Igor,Side,", 3, 0, 'left out: "Where" and "Empty".'),
        ("Count,Name,\n3,Igor,Side", 3, 0, "left out: column 3 (no header)."),
        ("2,Volts\nCount,Name\n3,Igor", 3, 0, 'Row 1: "2 Volts" stands above the header'),
        ("Count,Name\n3,Igor\n,Sideboard\n1,Volts", 3, 1, 'under "Sideboard" are in the maybe'),
        ("Count,Name,Side\n3,Igor,1\n0,Volts,2", 3, 3, 'numbers under "Side" are more copies'),
    ],
)
def test_each_decision_has_one_note(text, size, spare, note, known):
    parsed = decks.read(text, known)
    assert (parsed.deck.size, sum(counts(parsed.deck.maybeboard).values())) == (size, spare)
    assert not parsed.unknown(known)
    assert len(parsed.notes) == 1 and note in parsed.notes[0]


@pytest.mark.parametrize(
    "text",
    [
        "// note\n3 Wolf Head\n# note\n1 Igor\n",
        "Heads: 3\n3 Wolf Head\n\nAssistants:\n1 Igor\n\nTotal Cards: 4",
        "2 Wolf Head\n\n1 Igor\n\n1 Volts",
        "3 Wolf Head\n\n1 Igor\n\nMaybeboard\n1 Volts",
        "Card Name,Quantity,Sideboarded\nWolf Head,4,No\nIgor,1,Yes",
        "Card Name,Quantity,Sideboarded\nWolf Head,4,0\nIgor,2,1",
    ],
)
def test_a_plain_list_has_no_note(text, known):
    parsed = decks.read(text, known)
    assert (parsed.deck.size, parsed.notes) == (4, ())


def test_an_unclear_sideboard_mark_is_refused(known):
    with pytest.raises(UserError, match=r'Row 2: say "yes" or "no".*"half"'):
        decks.read("Name,Count,Sideboarded\nIgor,2,half", known)


def test_the_sideboard_may_be_a_workbooks_first_sheet(known):
    tables = [
        sheets.match([["Count", "Name"], row], deck_sheet.SYNONYMS, name)
        for name, row in (("Sideboard", ["1", "Volts"]), ("Deck", ["3", "Igor"]))
    ]
    deck = deck_sheet.from_tables(tables, known).deck
    assert (counts(deck.entries), counts(deck.maybeboard)) == ({"Igor": 3}, {"Volts": 1})


def test_markdown_keeps_its_notes_and_the_cards_typed_below_them(known):
    deck = replace(known.game.new_deck("Pack").with_count("Igor", 1), notes="# Plan\n\n2 Volts")
    back = decks.read(decks.FORMATS["markdown"].text(deck, known) + "- 3 Wolf Head", known).deck
    assert (back.notes, counts(back.entries)) == (deck.notes, {"Igor": 1, "Wolf Head": 3})


@pytest.mark.parametrize(
    "rest",
    [
        *["SAM 1", "SAM-001", "(1)", "(1/144)", "#12", "12", "COR", "<core>", "{CORE}"],
        *["- Core Set", "Core Set 12", "(sam) `Parts`", "SAM 1 *F* [Parts]"],
    ],
)
def test_a_name_before_a_set_number_or_category_is_that_card(rest, known):
    parsed = decks.read(f"3 Wolf Head {rest}", known)
    assert (counts(parsed.deck.entries), len(parsed.notes)) == ({"Wolf Head": 3}, 1)


@pytest.mark.parametrize("name", ["**Igor**", "[[Igor]]", "[Igor](igor.html)", "`Igor`", "“Igor”"])
def test_markup_around_a_name_is_not_part_of_it(name, known):
    assert counts(decks.read(f"2 {name}", known).deck.entries) == {"Igor": 2}


@pytest.mark.parametrize("name", ["Igor II", "Igor 2", "Igor+", "Igor Core", "Xigor", "Moth SAM 1"])
def test_another_name_stays_another_card(name, known):
    assert counts(decks.read(f"3 {name}", known).deck.entries) == {name: 3}


@pytest.mark.parametrize(("header", "gap"), [("", " "), ("Count,Name\n", ",")])
def test_names_are_found_without_their_punctuation(header, gap, catalog):
    names = ("Dr Minnow", "Hollow Boned Breast", "igors wrench")
    parsed = decks.read(header + "\n".join(f"1{gap}{name}" for name in names), catalog)
    assert list(parsed.deck.entries) == ["dr. minnow", "hollow-boned breast", "igor's wrench"]
    assert '"Dr Minnow" is read as "Dr. Minnow".' in parsed.notes[0]


def test_cards_that_differ_only_in_punctuation_stay_apart(known):
    catalog = with_cards(known, "Run!", "Run?", "Igor!", "Heads!")
    parsed = decks.read("Heads (7)\n1 Run!\n2 Run?\n3 Run\n4 Igor\n5 Igor!", catalog)
    assert counts(parsed.deck.entries) == {"Run!": 1, "Run?": 2, "Run": 3, "Igor": 4, "Igor!": 5}
    assert parsed.notes == (
        'Line 4: "Run" could be "Run!" or "Run?": type its punctuation to choose.',
    )


def test_a_card_named_like_a_heading_is_noted_where_it_may_be_one(known):
    catalog = with_cards(known, "Total")
    for text in ("3 Igor\nTotal: 3", "Name,Count\nIgor,3\nTotal,3"):
        assert "is taken as the card of that name" in decks.read(text, catalog).notes[0]


def own_names():
    ends = ["(ALT)", "[Promo]", "(Reborn)", "x2", "(V2)", "SAM 1", "12", "(1)", "`A`", "*F*", "#1"]
    ends += ["// B", "- Core Set", "(foil)", "<b>", "COR"]
    names = [f"{name} {end}" for name in ("Wolf Head", "Moth") for end in ends]
    names += [f"Igor {first} {second}" for first, second in permutations(ends, 2)]
    return [*names, "Total", "Heads", "Sideboard", "Igors Wrench", "Zap", "**Igor**", "[A] Igor"]


@pytest.mark.parametrize("form", READ_BACK, ids=lambda form: form.key)
def test_an_export_keeps_its_names_in_a_library_without_those_cards(form, known):
    names = own_names()
    entries = tally(Entry(name, 2) for name in names)
    deck = replace(known.game.new_deck("Mine"), entries=entries, maybeboard=entries)
    parsed = decks.read(form.text(deck, with_cards(known, *names)), known)
    assert (parsed.deck, parsed.notes) == (deck, ())


def test_a_count_list_keeps_its_names_too(known):
    names = dict.fromkeys(own_names(), 2)
    wanted = CountList("Wishes", ("count", "name"), [(2, name) for name in names])
    parsed = decks.read(wanted.text(with_cards(known, *names)), known)
    assert (counts(parsed.deck.entries), parsed.notes) == (names, ())


@pytest.mark.parametrize("name", ["Wolf Head (foil)", "Wolf Head *F*", "Wolf Head (CORE) 12"])
def test_a_name_cell_reads_as_a_typed_name_does(name, known):
    parsed = decks.read(f"Qty,Name\n3,{name}\n3,Sub-total", known)
    assert counts(parsed.deck.cards) == {"Wolf Head": 3}
    assert parsed.notes == (
        f'Row 2: "{name}" is read as "Wolf Head".',
        'Row 3: "3 Sub-total" names no card and is left out.',
    )
