"""How much of each set, Color and type a collection has, in cards and in playsets."""

from collections import Counter, defaultdict
from typing import NamedTuple

from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.collection import RecordsByName, playset, total
from deckbuilder.cards.names import fold


class Completion(NamedTuple):
    group: str  # "All", "Set", "Color" or "Type"
    name: str
    size: int  # the names in it
    cards: int  # those with a copy
    playsets: int  # those with a full playset


def completion(catalog: Catalog, records: RecordsByName) -> list[Completion]:
    """A copy counts for the set that it was printed in, and for no other set that has its card."""
    game, full = catalog.game, playset(catalog.game)
    owned: dict[tuple[str, str], list[int]] = defaultdict(list)
    for row in catalog.shown:
        card, own = catalog.cards[row], records.get(catalog.keys[row], ())
        copies = total(own)
        for part in (("All", "Every card"), ("Color", card.color), ("Type", card.type)):
            owned[part].append(copies)
        by_set = Counter({printing.set: 0 for printing in card.printings})
        for record in own:
            if printing := record.printing(card):
                by_set[printing.set] += record.copies
        for name, count in by_set.items():
            if name and name not in catalog.hidden_sets:
                owned["Set", name].append(count)
    order = [
        ("All", "Every card"),
        *sorted((part for part in owned if part[0] == "Set"), key=lambda part: fold(part[1])),
        *(("Color", color) for color in game.colors),
        *(("Type", kind.name) for kind in game.types),
    ]
    return [
        Completion(*part, len(counts), sum(map(bool, counts)), sum(n >= full for n in counts))
        for part in order
        if (counts := owned.get(part))
    ]
