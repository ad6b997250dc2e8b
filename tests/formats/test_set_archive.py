import gc
import json
import tempfile
import zipfile
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from deckbuilder.cards.card import Card, Printing
from deckbuilder.errors import UserError
from deckbuilder.formats import card_list, set_archive
from deckbuilder.games.frankenfur.game import FRANKENFUR as GAME
from deckbuilder.library.library import Library
from tests.strategies import damaged

HEADER = "name,type,color,vp,image\n"


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    (folder := tmp_path / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    return folder


@pytest.fixture
def friend(tmp_path):
    with Library(tmp_path / "friend") as library:
        yield library


@pytest.fixture
def png(tmp_path):
    Image.new("RGB", (10, 14), "red").save(tmp_path / "red.png")
    return (tmp_path / "red.png").read_bytes()


@pytest.fixture
def zipped(tmp_path):
    def zipped(members, method=zipfile.ZIP_DEFLATED):
        with zipfile.ZipFile(tmp_path / "made.zip", "w", method) as archive:
            for name, data in members.items():
                archive.writestr(name, data)
        return tmp_path / "made.zip"

    return zipped


@pytest.fixture
def exported(home, tmp_path):
    with Library(home) as library:
        art, face = (
            str(library.pictures.store(Image.new("RGB", (10, 14), color), lossless))
            for color, lossless in (("red", True), ("blue", False))
        )
        printings = Printing("Box", "007", "Rare", art), Printing("Promo", "", "", face, True)
        cards = [
            Card(
                GAME.key, name, "Experiment", "Red", (("vp", 2),), "A\nB", "Draw a card.", printings
            )
            for name in ("=Zap", 'Igor, "The Intern"', "../Séance")
        ]
        library.cards.save(GAME, cards)
        set_archive.write(tmp_path / "box.zip", library, GAME, library.cards.catalog(GAME).cards)
        return tmp_path / "box.zip", described(library)


def described(library):
    def whole(each):
        return each._replace(id=0, image=each.image and Path(each.image).read_bytes())

    return [
        card._replace(printings=tuple(map(whole, card.printings)))
        for card in library.cards.catalog(GAME)
    ]


def imported(path, library):
    plan = set_archive.read(path, library, GAME)
    plan.check()
    card_list.apply(library, GAME, plan)
    return plan


def test_a_friend_gets_the_same_cards_and_pictures_and_only_once(exported, friend, scratch):
    path, cards = exported
    plan = set_archive.read(path, friend, GAME)
    assert not friend.pictures.folder.exists() and not described(friend)
    card_list.apply(friend, GAME, plan)
    assert described(friend) == cards
    assert imported(path, friend).summary == "6 unchanged"
    friend.database.undo()
    assert not described(friend)
    friend.database.redo()
    assert described(friend) == cards
    del plan
    gc.collect()
    assert not list(scratch.iterdir())


def test_a_folder_zipped_by_hand_is_an_archive(zipped, png, friend):
    members = {
        "My set/List.CSV": HEADER
        + "Zap,Experiment,Red,1,art\\Zap.PNG\nPop,Experiment,Red,1,no.png",
        "My set/art/zap.png": png,
        "My set/old/zap.png": b"not this one",
        "__MACOSX/My set/._List.CSV": b"\0",
    }
    plan = imported(zipped(members), friend)
    assert [bool(card.printings[0].image) for card in described(friend)] == [False, True]
    assert "no.png" in plan.notes[-1]


def test_no_name_in_an_archive_writes_or_reads_outside(zipped, png, friend, tmp_path):
    names = ["../../up.png", str(tmp_path / "absolute.png"), "..\\..\\back.png"]
    outside = ["../../red.png", str(tmp_path / "red.png")]
    rows = [f"Card {at},Experiment,Red,1,{name}" for at, name in enumerate(names + outside)]
    path = zipped({"cards.csv": HEADER + "\n".join(rows), **dict.fromkeys(names, png)})
    before = set(tmp_path.rglob("*"))
    imported(path, friend)
    gc.collect()
    assert all(new.is_relative_to(friend.folder) for new in set(tmp_path.rglob("*")) - before)
    assert [bool(card.printings[0].image) for card in described(friend)] == [1, 1, 1, 0, 0]


@pytest.mark.parametrize(
    ("members", "cause"),
    [
        ({"notes.txt": ""}, "needs one list"),
        ({"set.json": "[" * 100_000}, "set.json is damaged"),
        ({"set.json": '{"whole_faces": [1]}'}, "set.json is damaged"),
        ({"set.json": json.dumps({"version": 2})}, "newer Deck Lab"),
        ({"set.json": json.dumps({"game": "chess"})}, "another game"),
        ({"cards.csv": HEADER + "Zap,Experiment,Red,1,a.png", "a.png": "x"}, "a.png is not a"),
        ({"cards.csv": " " * 50_000_001}, "50 MB"),
    ],
    ids=range(7),
)
def test_a_bad_archive_is_refused_and_leaves_nothing(members, cause, zipped, friend, scratch):
    with pytest.raises(UserError, match=cause):
        set_archive.read(zipped(members), friend, GAME)
    assert not list(scratch.iterdir()) and not friend.pictures.folder.exists()


@pytest.mark.parametrize(
    "limit", ["set_archive.MAX_FILES", "set_archive.MAX_MEGABYTES", "zips.MAX_DIRECTORY"]
)
def test_an_archive_past_a_limit_is_refused(limit, exported, friend, monkeypatch):
    monkeypatch.setattr(f"deckbuilder.formats.{limit}", 100 if "DIRECTORY" in limit else 0)
    with pytest.raises(UserError, match="at most"):
        set_archive.read(exported[0], friend, GAME)


def test_a_small_archive_that_unpacks_to_a_great_deal_is_refused(zipped, friend, monkeypatch):
    monkeypatch.setattr("deckbuilder.formats.files.MAX_BYTES", 1000)
    with pytest.raises(UserError, match="20 times its size"):
        set_archive.read(zipped({"cards.csv": HEADER, "a.png": bytes(500_000)}), friend, GAME)


def test_packing_that_cannot_be_unpacked_in_steps_is_refused(zipped, friend):
    with pytest.raises(UserError, match="unusual"):
        set_archive.read(zipped({"cards.csv": HEADER}, zipfile.ZIP_BZIP2), friend, GAME)


@settings(max_examples=200)
@given(data=st.data())
def test_a_damaged_archive_is_never_a_crash(exported, friend, tmp_path, data):
    (path := tmp_path / "damaged.zip").write_bytes(data.draw(damaged(exported[0].read_bytes())))
    with suppress(UserError):
        set_archive.read(path, friend, GAME)


def test_a_whole_face_stays_one_on_a_card_that_is_a_sample_for_the_friend(library, tmp_path):
    Image.new("RGB", (40, 30), "red").save(tmp_path / "scan.png")
    scan = Printing(image=str(library.pictures.add(tmp_path / "scan.png")), full_face=True)
    card = library.cards.catalog(GAME).find("Wolf Head")._replace(printings=(scan,))
    set_archive.write(tmp_path / "set.zip", library, GAME, [card])
    card_list.apply(library, GAME, set_archive.read(tmp_path / "set.zip", library, GAME))
    assert library.cards.catalog(GAME).find("Wolf Head").printings[0].full_face
    assert set_archive.read(tmp_path / "set.zip", library, GAME).summary == "1 unchanged"
