import struct
import zlib
from pathlib import Path

import pytest
from PIL import Image

from deckbuilder.cards.card import Card, Printing
from deckbuilder.errors import UserError
from deckbuilder.library import picture_folder, pictures
from deckbuilder.library.pictures import Pictures

ORIENTATION, GPS = 0x0112, 0x8825


@pytest.fixture
def kept(tmp_path):
    return Pictures(tmp_path / "pictures")


def red_on_top(size=(60, 84)):
    image = Image.new("RGB", size, "blue")
    image.paste("red", (0, 0, size[0], size[1] // 2))
    return image


def near(pixel, wanted):
    return all(abs(one - other) < 12 for one, other in zip(pixel, wanted, strict=True))


@pytest.mark.parametrize("suffix", [".jpg", ".png", ".webp", ".tif"])
@pytest.mark.parametrize(("orientation", "turn"), [(1, 0), (3, 180), (6, 90), (8, -90)])
def test_a_photo_comes_out_upright_and_without_its_notes(suffix, orientation, turn, kept, tmp_path):
    notes = Image.Exif()
    notes[ORIENTATION], notes[0x010F] = orientation, "A phone"
    if suffix == ".jpg":
        notes.get_ifd(GPS)[1] = "N"
    red_on_top().rotate(turn, expand=True).save(path := tmp_path / f"photo{suffix}", exif=notes)
    with Image.open(kept.add(path)) as image:
        assert image.size == (60, 84) and not image.getexif()
        assert near(image.getpixel((30, 5)), (255, 0, 0))


def test_a_large_photo_is_turned_and_made_smaller(kept, tmp_path):
    notes = Image.Exif()
    notes[ORIENTATION] = 6
    Image.new("RGB", (4400, 2200)).save(tmp_path / "big.jpg", exif=notes)
    with Image.open(kept.add(tmp_path / "big.jpg")) as image:
        assert image.size == (1024, 2048)


@pytest.mark.parametrize(
    ("mode", "color", "suffix", "wanted"),
    [
        ("CMYK", (0, 255, 255, 0), ".jpg", (255, 0, 0)),
        ("I;16", 32768, ".png", (128, 128, 128)),
        ("LA", (50, 100), ".png", (50, 50, 50, 100)),
        ("1", 1, ".tif", (255, 255, 255)),
        ("L", 77, ".gif", (77, 77, 77)),
    ],
)
def test_any_color_mode_keeps_its_look(mode, color, suffix, wanted, kept, tmp_path):
    Image.new(mode, (20, 20), color).save(path := tmp_path / f"a{suffix}")
    with Image.open(kept.add(path)) as image:
        assert near(image.getpixel((9, 9)), wanted)


def test_a_picture_is_named_by_its_content_and_a_stored_one_is_not_encoded_again(kept, tmp_path):
    for name in ("a.jpg", "b.jpg"):
        red_on_top().save(tmp_path / name)
    stored = kept.add(tmp_path / "a.jpg")
    assert kept.add(tmp_path / "b.jpg") == stored == kept.add(stored)
    assert list(kept.folder.iterdir()) == [stored]
    assert stored.name == pictures.content_name(stored.read_bytes(), ".jpg")


def png_claiming(side):
    def chunk(kind, data):
        return (
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        )

    header = struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(b"\0"))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (png_claiming(10_001), "100 megapixels"),
        (png_claiming(60_000), "100 megapixels"),
        (png_claiming(100), "damaged"),
        (b"", "JPEG or PNG"),
        (b"%!PS-Adobe-3.0 EPSF-3.0\n%%BoundingBox: 0 0 9 9\n", "JPEG or PNG"),
    ],
    ids=["large", "huge", "cut short", "empty", "PostScript"],
)
def test_a_bad_picture_is_refused_by_name_and_nothing_is_stored(data, cause, kept, tmp_path):
    (tmp_path / "bad.png").write_bytes(data)
    with pytest.raises(UserError, match=f"bad.png.*{cause}"):
        kept.add(tmp_path / "bad.png")
    assert not kept.folder.exists()


def card(own, name, *edition):
    return Card("game", name, "", "", (), printings=(Printing(*edition, id=own),))


CARDS = [
    card(1, "Igor’s Séance", "Core", "007"),
    card(2, "1000 Volts", "Core", "12/144"),
    card(3, "Pop", "Core", "1000"),
    card(4, "Fizz", "Promo", "7"),
    card(5, "Sample", "Samples", "12")._replace(sample=True),
]


@pytest.mark.parametrize(
    ("file", "of_set", "name"),
    [
        ("igors_seance.JPG", None, "Igor’s Séance"),
        ("07 - Igor's Seance.png", None, "Igor’s Séance"),
        ("CORE-007.png", None, "Igor’s Séance"),
        ("7.png", None, None),
        ("7.png", "Promo", "Fizz"),
        ("012.png", None, "1000 Volts"),
        ("12.png", "Samples", "Sample"),
        ("1000 volts.png", None, "1000 Volts"),
        ("1000.png", None, "Pop"),
        ("IMG_0012.jpg", None, None),
        ("_.jpg", None, None),
    ],
)
def test_a_file_is_matched_by_name_or_number_and_never_by_a_guess(file, of_set, name):
    (match,) = picture_folder.by_name([Path(file)], CARDS, of_set)
    assert (match.member and match.member[0].name, bool(match.reason)) == (name, name is None)


def test_two_files_for_one_card_and_photos_in_order(tmp_path):
    for name in ("IMG_10.jpg", "IMG_9.jpg", "._IMG_9.jpg", "notes.txt"):
        (tmp_path / name).touch()
    photos = picture_folder.pictures_in([tmp_path])
    found = [
        (m.path.name, m.member[0].name) for m in picture_folder.in_order(photos, CARDS, "Core")
    ]
    assert found == [("IMG_9.jpg", "Igor’s Séance"), ("IMG_10.jpg", "1000 Volts")]
    twice = picture_folder.by_name([Path("Pop.png"), Path("1000.png")], CARDS)
    assert twice[1].reason == "The same card as Pop.png"


@pytest.mark.parametrize("suffix", [".tif", ".jpg", ".webp"])
def test_a_picture_on_its_side_is_judged_and_shrunk_upright(tmp_path, suffix):
    notes = Image.Exif()
    notes[ORIENTATION] = 6
    red_on_top().rotate(90, expand=True).save(path := tmp_path / f"side{suffix}", exif=notes)
    assert pictures.is_card_shaped(path, 5 / 7)
    small = pictures.load(path, 42)
    assert small.size == (30, 42) and near(small.getpixel((15, 5)), (255, 0, 0))
