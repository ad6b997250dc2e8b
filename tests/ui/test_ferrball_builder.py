"""The builder and its search help with Ferrball's Mansion's cards."""

from deckbuilder.cards.search import parse
from deckbuilder.games.ferrball.game import FERRBALL
from deckbuilder.ui.panels.catalog.help import examples
from deckbuilder.ui.panels.deck.lines import facets


def test_a_play_deck_is_charted_by_type_and_weight():
    assert [facet.key for facet in facets(FERRBALL) if facet.of_card] == ["type", "weight"]


def test_the_helps_example_of_a_code_is_a_whole_code():
    queries = {meaning: query for query, meaning in examples(FERRBALL)}
    assert parse(queries["Code"], FERRBALL) == parse("code:1-2-4", FERRBALL)
