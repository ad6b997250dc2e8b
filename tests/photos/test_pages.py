from pathlib import Path

import pytest
from PIL import Image

from deckbuilder.errors import UserError
from deckbuilder.photos.pages import MAX_PAGES, open_page, page_count

HEIC = Path(__file__).with_name("sideways.heic")  # red beside blue, with a place and a turn


def test_a_jpeg_is_turned_upright_and_loses_its_place(tmp_path):
    notes = Image.Exif()
    notes[0x0112] = 6
    notes.get_ifd(0x8825).update({1: "N", 2: (51.0, 30.0, 0.0)})
    Image.new("RGB", (96, 64)).save(tmp_path / "a.jpg", exif=notes)
    page = open_page(tmp_path / "a.jpg")
    assert page.size == (64, 96) and not page.info and not page.getexif()


def test_a_heic_is_turned_once_and_loses_its_place():
    page = open_page(HEIC)
    assert page.size == (64, 96) and not page.info
    assert page.getpixel((32, 10))[0] > 200 and page.getpixel((32, 86))[2] > 200


def test_what_is_clear_becomes_white(tmp_path):
    Image.new("RGBA", (8, 8)).save(tmp_path / "a.png")
    assert open_page(tmp_path / "a.png").getpixel((0, 0)) == (255, 255, 255)


def test_a_pdf_gives_each_of_its_pages(tmp_path):
    first, second = (Image.new("RGB", (72, 144), color) for color in ("red", "blue"))
    first.save(tmp_path / "a.pdf", save_all=True, append_images=[second])
    assert page_count(tmp_path / "a.pdf") == 2
    page = open_page(tmp_path / "a.pdf", 1)
    assert page.size == (400, 800) and page.getpixel((9, 9))[2] > 200


def test_a_long_pdf_and_a_huge_picture_are_refused(tmp_path):
    dot = Image.new("L", (1, 1))
    dot.save(tmp_path / "a.pdf", save_all=True, append_images=[dot] * MAX_PAGES)
    Image.new("1", (10_001, 10_000)).save(tmp_path / "a.png")
    for name in ("a.pdf", "a.png"):
        with pytest.raises(UserError, match="the limit is"):
            page_count(tmp_path / name)


@pytest.mark.parametrize("name", ["a.pdf", "a.heic", "a.jpg"])
@pytest.mark.parametrize(
    "data",
    [b"", b"%PDF-1.4", HEIC.read_bytes()[:-40], HEIC.read_bytes().replace(b"Exif", b"Exi\xe2", 1)],
    ids=len,
)
def test_a_damaged_file_is_refused_by_name(tmp_path, name, data):
    (tmp_path / name).write_bytes(data)
    with pytest.raises(UserError, match=name):
        open_page(tmp_path / name)
