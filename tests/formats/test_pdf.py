"""The PDF is measured as a viewer would draw it: from its own drawing operators."""

from dataclasses import replace
from unicodedata import normalize

import numpy as np
import pytest
from PIL import Image
from pypdf import PdfReader
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from deckbuilder.cards.card import Printing
from deckbuilder.cards.catalog import Catalog
from deckbuilder.errors import UserError
from deckbuilder.formats import pdf
from deckbuilder.games.frankenfur.game import FRANKENFUR
from deckbuilder.render.design import Design
from deckbuilder.render.paper import PrintOptions
from deckbuilder.render.registry import DESIGNS

INCH = 25.4
# In millimetres: paper, cell, grid, first corner, pitch.
SHEETS = {
    "letter": ((215.9, 279.4), (63.5, 88.9), (3, 3), (12.7, 6.35), (63.5, 88.9)),
    "a4": ((210, 297), (63.5, 88.9), (3, 3), (9.75, 15.15), (63.5, 88.9)),
    "avery-5371": ((215.9, 279.4), (88.9, 50.8), (2, 5), (19.05, 12.7), (88.9, 50.8)),
    "avery-5163": ((215.9, 279.4), (101.6, 50.8), (2, 5), (4.1275, 12.7), (106.3625, 50.8)),
}


def drawn(page, painting):
    """The left, top, width and height in mm of each path that ends in one of these operators."""
    matrix, saved, points, boxes = np.identity(3), [], [], []
    for operands, operator in page.get_contents().operations:
        if operator == b"q":
            saved.append(matrix)
        elif operator == b"Q":
            matrix = saved.pop()
        elif operator == b"cm":
            a, b, c, d, e, f = map(float, operands)
            matrix = np.array([[a, b, 0], [c, d, 0], [e, f, 1]]) @ matrix
        elif operator in (b"m", b"l", b"c"):
            points.append((*map(float, operands[-2:]), 1))
        elif operator == b"re":
            x, y, width, height = map(float, operands)
            points += [(x, y, 1), (x + width, y + height, 1)]
        elif operator in (b"f", b"f*", b"S", b"B", b"B*", b"n"):
            if points and operator in painting:
                placed = (np.array(points) @ matrix)[:, :2]
                placed[:, 1] = float(page.mediabox.height) - placed[:, 1]
                boxes.append(np.array([*placed.min(0), *np.ptp(placed, axis=0)]) * INCH / 72)
            points = []
    return np.array(boxes)


def corners(page, size, painting=(b"f", b"f*")):
    """Where the shapes of that size lie, by rows."""
    boxes = drawn(page, painting)
    found = boxes[np.abs(boxes[:, 2:] - size).max(axis=1) < 0.2, :2]
    return np.array(sorted({(round(x, 2), round(y, 2)) for x, y in found}, key=lambda at: at[::-1]))


@pytest.fixture
def deck_of(catalog):
    def made(count, name="Wolf Head"):
        return catalog.game.new_deck("Proxies").with_count(name, count)

    return made


@pytest.fixture
def printed(qapp, catalog, tmp_path):
    def read(deck, catalog=catalog, **options):
        pdf.save(pdf.lay_out(deck, catalog, PrintOptions(**options)), tmp_path / "deck.pdf")
        return PdfReader(tmp_path / "deck.pdf", strict=True)

    return read


@pytest.mark.parametrize("sheet", SHEETS)
def test_cells_are_within_a_fifth_of_a_millimetre(printed, deck_of, sheet):
    paper, cell, (columns, rows), (left, top), (across, down) = SHEETS[sheet]
    (page,) = printed(deck_of(columns * rows), sheet=sheet).pages
    size = np.array([float(page.mediabox.width), float(page.mediabox.height)]) * INCH / 72
    assert size == pytest.approx(paper, abs=0.2)
    wanted = [(left + x * across, top + y * down) for y in range(rows) for x in range(columns)]
    assert corners(page, cell) == pytest.approx(np.array(wanted), abs=0.2)


@pytest.mark.parametrize(
    ("sheet", "gap", "bleed", "grid"),
    [
        ("letter", 2, 0, (3, 3)),
        ("letter", 0, 1, (3, 3)),
        ("letter", 0, 3, (2, 3)),
        ("a4", 2, 1, (3, 3)),
        ("a4", 0, 3, (2, 4)),
        ("a4", 10, 5, (2, 3)),
    ],
)
def test_a_gap_and_a_bleed_keep_the_size_and_the_cut_marks(
    printed, deck_of, sheet, gap, bleed, grid
):
    paper, cell, *_ = SHEETS[sheet]
    if grid[1] > grid[0]:  # more fit on their side
        cell = cell[::-1]
    front, back, *_ = printed(deck_of(9), sheet=sheet, gap=gap, bleed=bleed, backs=True).pages
    xs, ys = (
        length / 2 - side / 2 + (np.arange(count) - (count - 1) / 2) * (side + gap + 2 * bleed)
        for length, side, count in zip(paper, cell, grid, strict=True)
    )
    wanted = np.array([(x, y) for y in ys for x in xs])
    assert corners(front, cell) == pytest.approx(wanted, abs=0.2)
    assert corners(back, cell) == pytest.approx(wanted, abs=0.2)
    assert corners(front, np.array(cell) + 2 * bleed) == pytest.approx(wanted - bleed, abs=0.2)
    marks = corners(front, (0, 5), (b"S",))
    above = marks[marks[:, 1] + 5 < ys[0] - bleed]
    assert above[:, 0] == pytest.approx(sorted([*xs, *(xs + cell[0])]), abs=0.2)


def test_a_whole_face_picture_bleeds_in_its_own_color(printed, library, catalog, tmp_path):
    Image.new("RGB", (500, 700), (255, 0, 255)).save(tmp_path / "face.png")
    printing = Printing(image=str(library.pictures.add(tmp_path / "face.png")), full_face=True)
    card = catalog.find("Wolf Head")._replace(name="Magenta", printings=(printing,), sample=False)
    library.cards.save(catalog.game, [card], "Add")
    deck = catalog.game.new_deck("One").with_count("Magenta", 1)
    page = printed(deck, library.cards.catalog(catalog.game), bleed=1).pages[0]
    fills = [list(values) for values, name in page.get_contents().operations if name == b"scn"]
    assert [1, 0, 1] in fills


def test_the_face_itself_fills_a_poker_cell(printed, deck_of):
    page = printed(deck_of(1)).pages[0]
    frame = 63.5 - 2 * 1.524, 88.9 - 2 * 1.524
    assert corners(page, frame) == pytest.approx(np.array([(14.224, 7.874)]), abs=0.2)


@pytest.mark.parametrize("sheet", SHEETS)
def test_backs_lie_behind_their_faces(printed, deck_of, sheet):
    (width, _), cell, *_ = SHEETS[sheet]
    reader = printed(deck_of(1), sheet=sheet, backs=True)
    [(x, y)], [back] = (corners(page, cell) for page in reader.pages)
    assert back == pytest.approx((width - x - cell[0], y), abs=0.2)
    assert reader.viewer_preferences["/Duplex"] == "/DuplexFlipLongEdge"


def test_offsets_move_the_pages(printed, deck_of):
    reader = printed(deck_of(1), backs=True, offset=(1.5, -2), back_offset=(-0.5, 1))
    [front], [back] = (corners(page, (63.5, 88.9)) for page in reader.pages)
    assert front == pytest.approx((14.2, 4.35), abs=0.05)
    assert back == pytest.approx((140.7, 5.35), abs=0.05)


def test_cut_marks_and_rulers_are_true_and_optional(printed, deck_of):
    page = printed(deck_of(9)).pages[0]
    marks = corners(page, (0, 5), [b"S"])
    assert marks[:4, 0] == pytest.approx([12.7, 76.2, 139.7, 203.2], abs=0.05)
    assert len(corners(page, (0, 3 * INCH), [b"S"])) == len(corners(page, (0, 80), [b"S"])) == 1
    bare = printed(deck_of(9), cut_marks=False, ruler=False).pages[0]
    assert drawn(bare, [b"S"])[:, 1].min() > 6.35
    assert "actual size" not in bare.extract_text()


def test_faces_stay_vector_and_viewers_are_told_not_to_shrink(printed, library, catalog):
    deck = library.decks.all(catalog.game)[0]
    reader = printed(deck, one_each=True)
    assert len(reader.pages) == -(-len(deck.cards) // 9)
    assert not any(page.images for page in reader.pages)
    assert reader.viewer_preferences["/PrintScaling"] == "/None"
    assert reader.metadata.title == deck.name


def test_every_copy_is_printed_unknown_ones_too_but_not_the_maybeboard(printed, deck_of):
    deck = deck_of(8).with_count("Mystery", 3).with_count("Eel Arms", 2, maybeboard=True)
    texts = ["".join(page.extract_text().split()) for page in printed(deck).pages]
    assert [(text.count("WolfHead"), text.count("Mystery")) for text in texts] == [(8, 1), (0, 2)]
    assert "EelArms" not in "".join(texts)


def test_a_long_list_runs_over_pages_and_loses_no_name(printed, catalog, deck_of):
    deck = deck_of(1, "<b>Odd & Unknown</b>").with_count("Spare", 1, maybeboard=True)
    for card in catalog:
        deck = deck.with_count(card.name, 1)
    pages = printed(deck, proxies=False, deck_list=True).pages
    text = "".join("".join(page.extract_text().split()) for page in pages)
    text = normalize("NFKC", text)  # some fonts join "fi" into one character
    assert len(pages) > 1
    names = [entry.name for entry in (*deck.cards.values(), *deck.maybeboard.values())]
    assert [name for name in names if "".join(name.split()) not in text] == []


def test_a_picture_is_held_once_and_without_loss(printed, catalog, deck_of, tmp_path):
    Image.new("RGB", (500, 700), "#ff00ff").save(tmp_path / "scan.png")
    scan = Printing(image=str(tmp_path / "scan.png"), full_face=True)
    card = catalog.find("Wolf Head")._replace(printings=(scan,))
    (page,) = printed(deck_of(3), Catalog(catalog.game, {card.key: card})).pages
    (image,) = page["/Resources"]["/XObject"].values()
    assert image["/Filter"] == "/FlateDecode"


@pytest.mark.parametrize("clear", [0, 1])
def test_a_photo_is_held_as_a_jpeg_whatever_its_file(printed, library, deck_of, tmp_path, clear):
    catalog = library.cards.catalog(FRANKENFUR)
    pixels = np.random.default_rng(1).integers(0, 256, (560, 400, 4), np.uint8)
    pixels[clear:, :, 3] = 255
    Image.fromarray(pixels).save(tmp_path / "photo.png")
    stored = library.pictures.add(tmp_path / "photo.png")
    assert stored.suffix == (".png" if clear else ".jpg")
    card = catalog.find("Wolf Head")._replace(printings=(Printing(image=str(stored)),))
    (page,) = printed(deck_of(1), Catalog(catalog.game, {card.key: card})).pages
    (image,) = page["/Resources"]["/XObject"].values()
    assert image["/Filter"] == "/DCTDecode"


def test_what_cannot_be_printed_is_refused(printed, deck_of, tmp_path):
    for deck, options, message in (
        (replace(deck_of(1), entries={}), {}, "no cards"),
        (deck_of(9999), {}, "At most 5,000"),
        (deck_of(1), {"proxies": False}, "nothing to print"),
        (deck_of(1), {"offset": (float("nan"), 0)}, "offset"),
        (deck_of(1), {"offset": (0, 7)}, "at most 6.3 mm up or down"),
        (deck_of(1), {"offset": (0, 4), "backs": True, "back_offset": (0, 4)}, "off the paper"),
    ):
        with pytest.raises(UserError, match=message):
            printed(deck, **options)
    assert not (tmp_path / "deck.pdf").exists()


class BusinessCard(Design):
    bounds, corner, edge, small_below = QRectF(0, 0, 700, 400), 0, "#000000", 0

    def paint_front(self, painter, face):
        painter.fillRect(QRectF(0, 0, 700, 100), QColor("red"))  # along its top

    def paint_back(self, painter):
        self.paint_front(painter, None)


def test_a_landscape_card_keeps_its_size_on_any_sheet(printed, deck_of, monkeypatch):
    monkeypatch.setitem(DESIGNS, "frankenfur", BusinessCard())
    (usual,) = printed(deck_of(1)).pages
    assert corners(usual, (88.9, 12.7))[0] == pytest.approx((19.05, 12.7), abs=0.2)
    (label,) = printed(deck_of(1), sheet="avery-5163").pages
    assert corners(label, (88.9, 12.7))[0] == pytest.approx((10.48, 12.7), abs=0.2)
    # On its side, the top of its back must lie behind the top of its face.
    pages = printed(deck_of(1), sheet="letter", backs=True).pages
    [(front, _)], [(back, _)] = (corners(page, (12.7, 88.9)) for page in pages)
    assert front + back + 12.7 == pytest.approx(215.9, abs=0.2)
