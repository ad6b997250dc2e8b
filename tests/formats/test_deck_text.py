import pytest

from deckbuilder.cards.deck import renamed
from deckbuilder.errors import UserError
from deckbuilder.formats import deck_text, decks


def counts(entries):
    return {entry.name: entry.count for entry in entries.values()}


def main(text, catalog):
    return counts(decks.read(text, catalog).deck.entries)


@pytest.mark.parametrize(
    "line",
    [
        "3 Wolf Head",
        "3x Wolf Head",
        "3 x Wolf Head",
        "Wolf Head x3",
        "Wolf Head (3)",
        "3\tWolf Head",
        "- 3 Wolf Head",
        "3 Wolf Head (CORE) 12 [Parts]",
        "3X WOLF HEAD",
        "3× Wolf Head",
        "3xWolf Head",
        "x3 Wolf Head",
        "(3) Wolf Head",
        "Wolf Head X 3",
        "Wolf Head 3x",
        "Wolf Head (x3)",
        "Wolf Head: 3",
        "Wolf Head - 3",
        "Wolf Head\t3",
        "Wolf Head,3",
        "Wolf Head 3",
        "3,Wolf Head",
        '"3","Wolf Head"',
        "3;Wolf Head",
        "3 - Wolf Head",
        "• 3 Wolf Head",
        "* Wolf Head x3",
        "1. 3 Wolf Head",
        "  3\u00a0Wolf\u00a0Head  ",
        '3 "Wolf Head"',
        "3 Wolf Head (Core Set)",
        "3 Wolf Head (core) 12a *F*",
        "3 [CORE] Wolf Head",
        "3 Wolf Head // the best",
        "3 Wolf Head # the best",
        "Wolf Head x3 [Parts]",
        "3\tWolf Head\tHead\tRed",
    ],
)
def test_three_copies_however_written(line, known):
    assert main(line, known) == {"Wolf Head": 3}


@pytest.mark.parametrize(
    "line", ["3 Moth", "3x Moth", "Moth x3", "Moth (3)", "3,Moth", "Moth\t3", "3 Moth (CORE) 1 [A]"]
)
def test_an_unknown_card_keeps_its_count(line, known):
    assert main(line, known) == {"Moth": 3}


@pytest.mark.parametrize(
    ("line", "name", "count"),
    [
        ("Wolf Head", "Wolf Head", 1),
        ("1000 Volts", "1000 Volts", 1),
        ("2 1000 Volts", "1000 Volts", 2),
        ("1000 Volts x2", "1000 Volts", 2),
        ("1000 Volts (2)", "1000 Volts", 2),
        ("- 1000 Volts", "1000 Volts", 1),
        ("1000 Volts (CORE) 3", "1000 Volts", 1),
        ("Igor (Retired)", "Igor (Retired)", 1),
        ("2 Igor (Retired) (CORE) 4", "Igor (Retired)", 2),
        ("2 Igor (Young)", "Igor (Young)", 2),
        ("3 X-Ray Eyes", "X-Ray Eyes", 3),
        ("#1 Fan", "#1 Fan", 1),
        ("Catch 22", "Catch 22", 1),
        ("igor's wrench", "Igor's Wrench", 1),
        ("Igor’s Wrench", "Igor's Wrench", 1),
        ("seance", "Séance", 1),
    ],
)
def test_a_catalog_name_wins_over_syntax(line, name, count, known):
    assert main(line, known) == {name: count}


def test_lines_of_one_name_are_summed_and_never_cut_to_the_limit(known):
    assert main("2 Wolf Head\n1 Igor\n2 wolf  head", known) == {"Wolf Head": 4, "Igor": 1}


@pytest.mark.parametrize(
    "heading",
    [
        "Heads (3)",
        "Heads (7)",
        "Assistants:",
        "My favourites:",
        "// note",
        "# note",
        "// sideboard ideas to come",
        "",
        "\n\n",
        "Body Parts",
        "== Legs ==",
        "-----",
        "**Experiments (12)**",
        "Deck",
        "Total: 50",
        "50 cards",
        "12 Assistants",
        "Creatures (3)",
    ],
)
def test_headings_and_comments_neither_move_nor_add_a_card(heading, known):
    deck = decks.read(f"1 Igor\n{heading}\n3 Wolf Head", known).deck
    assert (counts(deck.entries), deck.maybeboard) == ({"Igor": 1, "Wolf Head": 3}, {})


@pytest.mark.parametrize(
    "rest",
    [
        "Sideboard\n1 Eel Arms",
        "Maybeboard:\n1 Eel Arms",
        "SB: 1 Eel Arms",
        "SIDEBOARD (1)\nArms (1)\n1 Eel Arms",
        "//Sideboard\n1 Eel Arms",
        "1x Eel Arms (core) [Maybeboard{noDeck}{noPrice}]",
    ],
)
def test_the_maybeboard_is_not_counted(rest, known):
    deck = decks.read(f"3 Wolf Head\n{rest}", known).deck
    assert (deck.size, counts(deck.maybeboard)) == (3, {"Eel Arms": 1})


def test_a_main_heading_ends_the_maybeboard_and_a_prefix_covers_one_line(known):
    deck = decks.read("Sideboard\nIgor\nMain deck\nSB: Volts\nWolf Head", known).deck
    assert (list(deck.entries), list(deck.maybeboard)) == (["wolf head"], ["igor", "volts"])


def test_an_unknown_card_has_its_line_and_a_suggestion_and_survives(known, library):
    parsed = decks.read("// mine\n2 Wlof Head\n1 Qqqq", known)
    assert parsed.unknown(known) == [
        ("Wlof Head", "Line 2", "Wolf Head"),
        ("Qqqq", "Line 3", None),
    ]
    saved = decks.store(library, parsed.deck)
    assert "\n2 Wlof Head\n" in deck_text.write(saved, known)


def test_a_misspelt_card_with_a_bracketed_count_is_no_heading(known):
    assert main("Wlof Head (3)\n3 Igor", known) == {"Wlof Head": 3, "Igor": 3}


def test_an_accepted_suggestion_joins_the_copies_already_there(known):
    deck = decks.read("2 Wlof Head\n1 Wolf Head", known).deck
    assert counts(renamed(deck, {"Wlof Head": "Wolf Head"}).entries) == {"Wolf Head": 3}


def test_a_title_names_the_deck_and_says_so(known):
    parsed = decks.read("Friday night pile\n\n3 Wolf Head", known, "file")
    assert (parsed.deck.name, parsed.deck.size) == ("Friday night pile", 3)
    assert parsed.notes == ('Line 1: "Friday night pile" is taken as the name of the deck.',)


def test_categories_become_tags(known):
    deck = decks.read("1x Igor (abc) [Draw,Early{top}]", known).deck
    assert deck.entries["igor"].tags == ("Draw", "Early")


def test_what_is_left_out_is_noted(known):
    parsed = decks.read("// Mode: aggro\n0 Igor\n1 Volts", known)
    assert parsed.deck.mode == "one-on-one"
    assert sorted(note[:6] for note in parsed.notes) == ["Line 1", "Line 2"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1 Igor\n10000 Wolf Head", "Line 2: The count of Wolf Head must be from 0 to 9,999"),
        ("-2 Wolf Head", "Line 1: The count"),
        ("9999 Igor\n1 Igor", "at most 9,999 copies of Igor"),
        ("1 " + "a" * 300, "Line 1: A card's name can have at most 200"),
        ("9" * 5000 + " Igor", "Line 1 is too long"),
        ("Igor\n" * 200_001, "at most 200,000 lines"),
        (" \n", "empty"),
    ],
    ids=range(7),
)
def test_past_a_limit_the_cause_is_named(text, cause, known):
    with pytest.raises(UserError, match=cause):
        decks.read(text, known)


def test_the_export_is_what_cockatrice_reads(known):
    deck = decks.read("3 Wolf Head\n1 Moth\nSB: 2 Igor", known, "Pack").deck
    assert deck_text.write(deck, known).splitlines() == [
        "// Deck: Pack",
        "// Game: Frankenfur!",
        "// Mode: One-on-One",
        "// Players: 2",
        "// Heads (3)",
        "3 Wolf Head",
        "// Unknown cards (1)",
        "1 Moth",
        "// Maybeboard (2)",
        "SB: 2 Igor",
    ]


def test_a_count_that_would_read_as_a_name_is_written_another_way(known):
    deck = known.game.new_deck("Amps").with_count("Volts", 1000)
    assert main(deck_text.write(deck, known), known) == {"Volts": 1000}


@pytest.mark.parametrize("mark", ["*F*", "*E*", "(foil)", "(Foil)", "[foil]", "*F* [Parts]"])
def test_foils_are_counted(mark, known):
    parsed = decks.read(f"2 Wolf Head (SAM) 1 {mark}\n1 Wolf Head (SAM) 1", known)
    assert (parsed.deck.size, parsed.foils) == (3, {"wolf head": 2})
