"""Measures how well photos are read: python tests/benchmarks/photos.py [--tuned] [--real FOLDER]

Each layout's cards are dealt at random onto generated 12-megapixel photos. The first 16 are
taught, whatever types and Colors they happen to have, and the rest are read with no more teaching.
"""

import argparse
import csv
import random
import sys
import time
from collections import Counter
from pathlib import Path

import cv2

ROOT = Path(__file__).parents[2]
sys.path.insert(0, str(ROOT))

from deckbuilder.cards.card import Card  # noqa: E402
from deckbuilder.cards.catalog import Catalog  # noqa: E402
from deckbuilder.cards.columns import card_row, read_card  # noqa: E402
from deckbuilder.games.ferrball.game import FERRBALL  # noqa: E402
from deckbuilder.games.frankenfur.game import FRANKENFUR  # noqa: E402
from deckbuilder.photos import finding, pages  # noqa: E402
from deckbuilder.photos.looking import look  # noqa: E402
from deckbuilder.photos.reading import Reader  # noqa: E402
from deckbuilder.photos.recognising import Recogniser  # noqa: E402
from tests.photos import drawing, generator, layouts, untuned_layouts  # noqa: E402

COUNTS = (9, 6, 1, 12, 4, 20, 9, 3)  # cards in each photo
TAUGHT = 16
STAND_INS = "tests/games/frankenfur/stand-ins.csv"  # model-written cards
# What five photos of another game's cards show: see `--real`. A person cannot read a name with "?".
REAL = {
    "black.jpg": ["Demonic Tutor", *["Mind Twist"] * 3, *["Dark Ritual"] * 4],
    "geyser_twister_fireball.jpg": ["Braingeyser", "Timetwister", "Fireball"],
    "lands_and_fatties.jpg": ["?"] * 5,
    "dragon_whelp.jpg": ["Dragon Whelp"],
}


def cards_in(game, path):
    with (ROOT / path).open(encoding="utf-8-sig") as file:
        return [read_card(game, row) for row in csv.DictReader(file)]


def catalog_of(game, cards):
    return Catalog(game, {card.key: card for card in cards})


def measure(layout, seed, counts, verbose):
    if layout is layouts.ticket:
        game, known, cards = FERRBALL, [], cards_in(FERRBALL, "data/ferrball/cards.csv")
    else:
        game, known = FRANKENFUR, cards_in(FRANKENFUR, "data/frankenfur/cards.csv")
        cards = cards_in(game, STAND_INS)
    cards = random.Random(seed).sample(cards, sum(counts))
    reader, tally = Reader(catalog_of(game, known)), Counter()
    for number, count in enumerate(counts):
        dealt, cards = cards[:count], cards[count:]
        faces = [drawing.face(card, layout) for card in dealt]
        aspect = faces[0].width / faces[0].height
        picture, outlines = generator.photo(faces, 100 * seed + number)
        started, processor = time.perf_counter(), time.process_time()
        found = finding.find_cards(picture, aspect)
        tally.update(cards=count, outlines=len(found))
        for card, outline in zip(dealt, outlines, strict=True):
            corners = next((each for each in found if generator.covers(each, outline)), None)
            if not corners:
                continue
            seen = look(finding.cut(picture, corners, aspect))
            tally["found"] += 1
            if tally["found"] <= TAUGHT:
                reader.teach(seen, card)
            else:
                tally += judge(game, card, reader.read(seen), verbose)
        tally["seconds"] += time.perf_counter() - started
        tally["processor"] += time.process_time() - processor
    return tally


def judge(game, card, fields, verbose):
    tally, row = Counter(), card_row(game, card)
    for column in ("name", "type", "text", *["color"] * bool(game.colors), *dict(card.numbers)):
        right, marked = fields.values[column] == str(row[column]), column in fields.unsure
        tally.update(fields=1, exact=right, marked=marked, unmarked=not right and not marked)
        if verbose and not right:
            mark = "marked" if marked else "UNMARKED"
            print(f"  {column}, {mark}: {fields.values[column]!r} for {row[column]!r}")
    return tally


def report(label, tally):
    def share(key):
        return f"{tally[key] / max(1, tally['fields']):.1%}"

    print(
        f"{label}: {tally['found']} of {tally['cards']} cards found,"
        f" and {tally['outlines'] - tally['found']} other outlines;"
        f" of {tally['fields']} fields {share('exact')} exact, {share('marked')} marked,"
        f" {share('unmarked')} wrong and unmarked; {tally['seconds'] / tally['cards']:.2f} s a card"
        f" ({tally['processor'] / tally['cards']:.2f} s of processor time)",
        flush=True,
    )


def measure_real(folder):
    deck = [line.split(" ", 1)[1] for line in (folder / "cube_RB.txt").read_text().splitlines()]
    shown = REAL | {"cube_RB.jpg": deck}
    names = {name for each in shown.values() for name in each} - {"?"}
    cards = [Card(FRANKENFUR.key, name, "Head", "Red", ()) for name in names]
    recogniser = Recogniser(catalog_of(FRANKENFUR, cards + cards_in(FRANKENFUR, STAND_INS)))
    for file, names in shown.items():
        sightings = recogniser.sightings(pages.open_page(folder / file), 5 / 7)
        seen = Counter(each.name for each in sightings if each.match)
        legible = Counter(name for name in names if name != "?")
        print(
            f"{file}: {sum(each.whole for each in sightings)} whole cards among {len(names)};"
            f" {(seen & legible).total()} of {legible.total()} legible names recognised,"
            f" {(seen - legible).total()} wrongly; missed {list(legible - seen)}",
            flush=True,
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tuned", action="store_true", help="the layouts that were tuned on")
    parser.add_argument("--real", type=Path, help="a folder with the photos that REAL names")
    parser.add_argument("--seed", type=int, default=50)
    parser.add_argument("--counts", type=int, nargs="+", default=COUNTS, help="cards in each photo")
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--verbose", action="store_true", help="list each wrong field")
    options = parser.parse_args()
    cv2.setNumThreads(options.threads)
    if options.real:
        measure_real(options.real)
    else:
        total = Counter()
        chosen = layouts.TUNED if options.tuned else untuned_layouts.UNTUNED
        for seed, layout in enumerate(chosen, options.seed):
            tally = measure(layout, seed, options.counts, options.verbose)
            report(layout.__name__, tally)
            total += tally
        report("all", total)
