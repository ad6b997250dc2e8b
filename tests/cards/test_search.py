import pytest
from hypothesis import HealthCheck, given, reject, settings

from deckbuilder.cards.card import Printing
from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.search import QueryError, by_name, search
from tests.strategies import joined


def found(catalog, text):
    """The first letters of the names: Eel, Frog, Igor, Owl, Séance, Wolf."""
    return "".join(card.name[0] for card in search(catalog, text, {"owned": {"eel arms": 2}}))


@pytest.mark.parametrize(
    ("query", "letters"),
    [
        ("", "EFIOSW"),
        ("wolf", "IW"),
        ("HEAD wolf", "W"),
        ("seance", "S"),
        ("t:head", "W"),
        ("T:Heads", "W"),
        ("t:part", "EFOW"),
        ('t:"body part"', "EFOW"),
        ("t:head,legs", "FW"),
        ("c:red", "W"),
        ("colour:bl", "EIOS"),
        ("c!=blue", "FISW"),
        ('o:"draw 2"', "O"),
        ("o:“draw 2”", "O"),
        ("o:wolf", "I"),
        ("set:promo", "ES"),
        ("vp>=3", "ESW"),
        ("vp >= 3", "ESW"),
        ("t: head", "W"),
        ("cost<3", "OW"),
        ("-cost<3", "EFIS"),
        ("bonus:6", "W"),
        ("hp:4", "I"),
        ("def:1", "I"),
        ("owned>0", "E"),
        ("owned:0 c:blue", "O"),
        ("is:manual", "I"),
        ('!"wolf head"', "W"),
        ("!wolf", ""),
        ('!"Igor, ""The Intern"""', "I"),
        ('Igor, "The Intern"', "I"),
        ("-t:part", "IS"),
        ("c:red or c:blue vp>1", "EW"),
        ("(c:red OR c:blue) vp<4", "OW"),
        ("-(t:part or t:assistant)", "S"),
        ("c:blue and vp:1", "O"),
        ("torso", "O"),
    ],
)
def test_the_language(query, letters, small):
    assert found(small, query) == letters


@pytest.mark.parametrize(
    ("query", "hint"),
    [
        ("t:", "Name a type"),
        ("t:tail", '"tail" is not a type'),
        ("vp>", "whole number"),
        ("vp>x", "whole number"),
        ("c>red", "not a number"),
        ('o:"draw', "Close the quotation"),
        ("(wolf", "Close the bracket"),
        ("wolf)", "without a"),
        ("wolf or", "each side"),
        ("-", "leave out"),
        ("zz:1", "not a filter"),
        ("(" * 60 + "a" + ")" * 60, "nest at most"),
        ("a" * 1001, "at most 1,000"),
    ],
)
def test_a_half_typed_query_gives_a_hint(query, hint, small):
    with pytest.raises(QueryError, match=hint):
        search(small, query)


def test_a_name_that_looks_like_a_query_is_found_by_typing_it(small):
    wolf = small.find("Wolf Head")
    cards = [wolf._replace(name=name) for name in ("Plan: Nine", "Eureka!", "Igor (Retired)")]
    catalog = Catalog(small.game, {card.key: card for card in cards})
    assert [search(catalog, card.name) for card in cards] == [[card] for card in cards]


def test_hidden_sets_are_not_searched_but_decks_still_find_their_cards(small):
    catalog = Catalog(small.game, small.by_key, frozenset({"Promo"}))
    assert found(catalog, "") == "FIOW"
    assert catalog.find("seance").name == "Séance"


def test_cards_without_the_number_sort_last_either_way(small):
    for descending, letters in ((False, "OWFEIS"), (True, "EFWOIS")):
        rows = small.order("energy_cost", descending)
        assert "".join(small.cards[row].name[0] for row in rows) == letters


PIECES = ["head", "3", "t:", "c:", "vp", "owned", "is:", " or ", " and ", *'()-!":<>=, \t\0é²']


@settings(max_examples=300, suppress_health_check=list(HealthCheck))
@given(query=joined(PIECES, 7))
def test_any_query_gives_cards_or_a_hint_and_its_negation_gives_the_rest(small, query):
    try:
        both = found(small, query) + found(small, f"-({query})")
    except QueryError:
        reject()  # so that only queries with an answer count as examples
    assert sorted(both) == list("EFIOSW")


@pytest.mark.parametrize(
    ("query", "count"),
    [
        ("r:common", 66),
        ("r=common", 66),
        ("r!=common", 86),
        ("r:unc", 65),
        ("r:rare,uncommon", 86),
        ('r:"rare","common"', 87),
        ("set:samples,core", 152),
        ("set:ample", 152),
        ('set:"samples,core"', 0),
    ],
)
def test_sets_and_rarities(query, count, catalog):
    assert len(search(catalog, query)) == count


def test_a_whole_set_name_finds_only_that_set_and_common_is_never_uncommon(small):
    wolf = small.find("Wolf Head")
    cards = [
        wolf._replace(name=name, printings=(Printing(edition, rarity="Uncommon"),))
        for name, edition in (("A", "Core"), ("B", "Core 2"))
    ]
    catalog = Catalog(small.game, {card.key: card for card in cards})
    assert [found(catalog, each) for each in ("set:core", "set:cor", "r:common")] == ["A", "AB", ""]


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        ("igors", "igor's wrench"),
        ("dr minnow", "dr. minnow"),
        ("hollow boned breast", "hollow-boned breast"),
        ("hollowboned", "hollow-boned breast"),
    ],
)
def test_names_are_found_without_their_punctuation(typed, key, catalog):
    card = catalog.by_key[key]
    for query in (typed, f'"{typed}"', f'n:"{typed}"'):
        assert search(catalog, query) == [card]
    assert by_name(catalog, typed, 8) == [card]


def test_a_whole_name_needs_no_punctuation(catalog):
    assert [card.name for card in search(catalog, '!"dr minnow"')] == ["Dr. Minnow"]
    assert catalog.find("dr minnow") is None
