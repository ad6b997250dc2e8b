from pathlib import Path

import pytest
from lxml import etree
from PIL import Image

from deckbuilder.cards.card import Card, Printing
from deckbuilder.cards.registry import GAMES
from deckbuilder.formats import cockatrice_set
from deckbuilder.games.frankenfur.game import FRANKENFUR

SCHEMA = Path(__file__).parents[3] / "shared" / "samples" / "cockatrice-cards-v4.xsd"


def experiment(name, text="", printings=()):
    return Card("frankenfur", name, "Experiment", "Red", (("vp", 0),), text, printings=printings)


@pytest.fixture
def exported(qapp, tmp_path):
    def read(cards, game=FRANKENFUR):
        path, *pictures = cockatrice_set.write(cards, game, tmp_path / "set.xml")
        assert set(pictures) == set((tmp_path / "set pictures").iterdir())
        return etree.parse(path), pictures

    return read


@pytest.mark.skipif(not SCHEMA.exists(), reason="Cockatrice's schema is not beside the project")
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_set_passes_the_schema(exported, library, game):
    cards = list({card.type: card for card in library.cards.catalog(game)}.values())
    cards.append(cards[0]._replace(name="<R&D>", text="a\x01b", printings=()))
    tree, _ = exported(cards, game)
    etree.XMLSchema(etree.parse(SCHEMA)).assertValid(tree)
    assert len(tree.findall("cards/card")) == len(cards)


def test_a_card_keeps_its_text_numbers_and_printings(exported):
    printings = Printing("A", "1", "Rare"), Printing("B")
    tree, [picture] = exported([experiment("=Zap & Séance", "Draw <2>.", printings)])
    card = tree.find("cards/card")
    assert (card.findtext("name"), card.findtext("text")) == ("=Zap & Séance", "Draw <2>.")
    assert {each.tag: each.text for each in card.find("prop")} == {
        "type": "Experiment",
        "maintype": "Experiment",
        "colors": "R",
        "color": "Red",
        "vp": "0",
    }
    assert [(each.text, each.get("num")) for each in card.findall("set")] == [
        ("A", "1"),
        ("B", None),
    ]
    assert tree.xpath("sets/set/name/text()") == ["A", "B"]
    with Image.open(picture) as image:
        assert image.size == (500, 700)


def test_each_color_is_one_letter_and_each_family_has_a_row(exported, catalog):
    colored = [experiment(color)._replace(color=color) for color in FRANKENFUR.colors]
    typed = list({card.type: card for card in catalog}.values())
    tree, _ = exported([*colored, *typed])
    assert tree.xpath("cards/card/prop/colors/text()")[:8] == list("RGUYOPBW")
    rows = {e.findtext("prop/maintype"): e.findtext("tablerow") for e in tree.findall("cards/card")}
    parts = dict.fromkeys(["Head", "Torso", "Arms", "Legs"], "2")
    assert rows == {**parts, "Assistant": "1", "Experiment": "0"}


def test_pictures_have_the_names_that_cockatrice_looks_for(exported):
    names = ['Igor, "The Intern"', "AC/DC: Why?", "Hide // Seek"]
    _, pictures = exported([experiment(name) for name in names])
    assert [path.stem for path in pictures] == ["Igor, The Intern", "AC DC Why", "HideSeek"]


def test_no_card_gets_the_face_of_another(exported):
    tree, pictures = exported([experiment(name) for name in ("Zap", "zap?", "é" * 200, "Zip")])
    assert [path.stem for path in pictures] == ["Zip"]
    assert len(tree.findall("cards/card")) == 4
