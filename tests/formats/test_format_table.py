import re

import pytest

from deckbuilder.formats import decks, recognise
from deckbuilder.formats.deck_list import DeckCollector, facts


def write(deck, catalog):
    lines = ["TOY", *(f"# {fact}" for fact in facts(deck, catalog.game))]
    for mark, entries in (("+", deck.cards), ("?", deck.maybeboard)):
        lines += [f"{mark}{entry.count} {entry.name}" for entry in entries.values()]
    return "\n".join(lines)


def read(text, catalog, name):
    collector = DeckCollector(catalog, name)
    for number, line in enumerate(text.splitlines()[1:], 2):
        place = f"Line {number}"
        if card := re.fullmatch(r"([+?])(\d+) (.+)", line):
            collector.add(place, card[3], int(card[2]), maybeboard=card[1] == "?")
        elif not collector.fact(place, line.removeprefix("# ")):
            collector.note(place, "It is not understood, and is left out.")
    return collector.finish()


@pytest.mark.parametrize(("start", "file"), [(re.compile("TOY\n"), "Pack.txt"), (None, "Pack.toy")])
def test_one_entry_makes_a_format_known_by_its_start_or_its_suffix(
    catalog, monkeypatch, tmp_path, start, file
):
    toy = decks.Format("toy", "Toy", ".toy", "For this test.", write, read, start)
    monkeypatch.setitem(decks.FORMATS, "toy", toy)
    deck = catalog.game.new_deck("Wolves", "party", 3).with_count("Wolf Head", 3)
    [path] = decks.write("toy", deck, catalog, tmp_path / file)
    assert recognise.of_file(path, catalog) is recognise.FileKind.DECK
    assert decks.read_file(path, catalog).deck == deck
