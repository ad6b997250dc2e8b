import json
from collections import Counter
from pathlib import Path

import pytest
from PIL import Image

from deckbuilder.errors import UserError
from deckbuilder.formats import tabletop


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "out").mkdir()
    return tmp_path / "out"


@pytest.fixture
def exported(qapp, catalog, folder):
    def read(counts, address=""):
        deck = catalog.game.new_deck("Séance & Co")
        for name, count in counts.items():
            deck = deck.with_count(name, count)
        written = tabletop.write(deck, catalog, folder / "Séance & Co.json", address)
        assert set(written) == set(folder.iterdir())
        (pile,) = json.loads(written[0].read_text())["ObjectStates"]
        return pile

    return read


def on_disk(folder, address):
    return folder / Path(address).name


def test_each_copy_points_at_its_own_face(exported, folder):
    counts = {"Wolf Head": 3, "Eel Arms": 2, "Mystery": 1}
    pile = exported(counts)
    assert pile["Name"] == "DeckCustom"
    assert Counter(card["Nickname"] for card in pile["ContainedObjects"]) == counts
    assert pile["DeckIDs"] == [card["CardID"] for card in pile["ContainedObjects"]]
    assert pile["DeckIDs"] == [100, 100, 100, 101, 101, 102]
    sheet = pile["CustomDeck"]["1"]
    assert sheet["BackIsHidden"] is True
    assert sheet["FaceURL"].startswith("file:///")
    assert on_disk(folder, sheet["BackURL"]).is_file()
    with Image.open(on_disk(folder, sheet["FaceURL"])) as image:
        width, height = image.width // sheet["NumWidth"], image.height // sheet["NumHeight"]
        red, blue = (image.getpixel((slot * width + 32, height // 3)) for slot in (0, 1))
    assert height / width == pytest.approx(1.4, abs=0.01)
    assert red[0] > 150 > red[2] and blue[2] > 150 > blue[0]


def test_sheets_keep_within_the_games_limits(exported, folder):
    pile = exported({f"Card {number:02}": 1 for number in range(71)})
    assert pile["DeckIDs"] == [*range(100, 170), 200]
    grids = [(each["NumWidth"], each["NumHeight"]) for each in pile["CustomDeck"].values()]
    assert grids == [(10, 7), (2, 2)]
    with Image.open(on_disk(folder, pile["CustomDeck"]["1"]["FaceURL"])) as image:
        assert max(image.size) <= 4096


def test_one_card_is_not_a_deck(exported):
    assert exported({"Wolf Head": 1})["Name"] == "Card"


@pytest.mark.parametrize(
    "address",
    ["https://example.org/my cards", " example.org/my%20cards/ ", "HTTPS://example.org/my cards/"],
)
def test_the_sheets_can_be_hosted(exported, folder, address):
    pile = exported({"Wolf Head": 2}, address)
    for key in ("FaceURL", "BackURL"):
        where, _, name = pile["CustomDeck"]["1"][key].rpartition("/")
        assert where == "https://example.org/my%20cards"
        assert name.startswith("seance-co-") and (folder / name).is_file()
    assert str(folder) not in json.dumps(pile)


@pytest.mark.parametrize("address", ["my folder", "C:\\cards", "https://example.org/get?id=3"])
def test_a_bad_address_writes_nothing(exported, folder, address):
    with pytest.raises(UserError, match="folder on the web"):
        exported({"Wolf Head": 2}, address)
    assert not list(folder.iterdir())


def test_a_full_disk_leaves_the_older_export(exported, folder, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    older = folder / "Séance & Co.json"
    older.write_text("older")
    monkeypatch.setattr(Path, "write_bytes", full)
    with pytest.raises(UserError, match="No space"):
        exported({"Wolf Head": 2})
    assert (list(folder.iterdir()), older.read_text()) == ([older], "older")
