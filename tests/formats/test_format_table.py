import re

import pytest

from deckbuilder.formats import decks, recognise
from deckbuilder.formats.deck_list import DeckCollector


def write(deck, catalog):
    return "TOY\n" + "\n".join(f"{entry.name}={entry.count}" for entry in deck.cards.values())


def read(text, catalog, name):
    collector = DeckCollector(catalog, name)
    for card, count in re.findall(r"(.+)=(\d+)", text):
        collector.add("", card, int(count))
    return collector.finish()


@pytest.mark.parametrize(("start", "file"), [(re.compile("TOY\n"), "Pack.txt"), (None, "Pack.toy")])
def test_one_entry_makes_a_format_known_by_its_start_or_its_suffix(
    catalog, monkeypatch, tmp_path, start, file
):
    toy = decks.Format("toy", "Toy", ".toy", "For this test.", write, read, start)
    monkeypatch.setitem(decks.FORMATS, "toy", toy)
    deck = catalog.game.new_deck("Pack").with_count("Wolf Head", 3)
    [path] = decks.write("toy", deck, catalog, tmp_path / file)
    assert recognise.of_file(path, catalog) is recognise.FileKind.DECK
    assert decks.read_file(path, catalog).deck == deck
