import pytest

from deckbuilder.cards.legality import check
from deckbuilder.cards.registry import GAMES
from deckbuilder.formats import samples
from deckbuilder.games.frankenfur.game import FRANKENFUR as GAME
from deckbuilder.library.library import Library


@pytest.fixture
def ship(home, tmp_path):
    """Opens the library as a version with these samples would, and gives it."""
    data = tmp_path / "data"
    (data / "decks").mkdir(parents=True)
    with Library(home) as library:

        def ship(cards, **decks):
            rows = [f"{name},Experiment,Red,{vp},Samples" for name, vp in cards.items()]
            (data / "cards.csv").write_text("\n".join(["name,type,color,vp,set", *rows]))
            for name, text in decks.items():
                (data / "decks" / f"{name}.txt").write_text(f"// Deck: {name}\n{text}")
            samples.install(library, GAME, data)
            return library

        yield ship


def points(library):
    return {card.name: card.number("vp") for card in library.cards.catalog(GAME)}


SAMPLES = {"frankenfur": 60, "ferrball": 60}


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_new_library_has_samples_and_legal_decks_and_nothing_to_undo(game, library):
    catalog, decks = library.cards.catalog(game), library.decks.all(game)
    assert len(catalog) >= SAMPLES.get(game.key, 1) and all(card.sample for card in catalog)
    assert decks and all(check(deck, catalog).legal for deck in decks)
    assert library.database.undo_label is None


def test_opening_again_writes_nothing(library, home):
    heard = []
    library.database.listeners.append(heard.append)
    samples.open_library(home).close()
    library.database.poll()
    assert heard == []


def test_an_upgrade_updates_samples_but_not_what_the_user_edited_or_deleted(ship):
    library = ship({"Kept": 1, "Edited": 1, "Deleted": 1})
    edited = library.cards.catalog(GAME).find("Edited")
    library.cards.save(GAME, [edited._replace(numbers=(("vp", 9),), sample=False)])
    with library.database.edit("Delete") as sql:
        sql.exec_driver_sql("DELETE FROM card WHERE name = 'Deleted'")
    ship({"Kept": 2, "Edited": 2, "Deleted": 2, "New": 2})
    assert points(library) == {"Kept": 2, "Edited": 9, "New": 2}
    assert [len(card.printings) for card in library.cards.catalog(GAME)] == [1, 1, 1]


def test_an_upgrade_keeps_a_picture_put_on_a_sample(ship):
    library = ship({"Zap": 1})
    card = library.cards.catalog(GAME).find("Zap")
    library.cards.save(
        GAME, [card._replace(printings=(card.printings[0]._replace(image="a.png"),))]
    )
    ship({"Zap": 2})
    assert library.cards.catalog(GAME).find("Zap").printings[0].image.endswith("a.png")


def test_an_upgrade_updates_only_untouched_starter_decks(ship):
    library = ship({"Zap": 1}, kept="1 Zap", edited="1 Zap", deleted="1 Zap")
    library.decks.add(library.decks.find(GAME, "edited").id, {"Zap": 2})
    library.decks.delete(library.decks.find(GAME, "deleted").id)
    ship({"Zap": 1}, kept="2 Zap", edited="2 Zap", deleted="2 Zap", new="2 Zap")
    sizes = {deck.name: deck.size for deck in library.decks.all(GAME)}
    assert sizes == {"kept": 2, "edited": 3, "new": 2}


def test_a_game_added_later_gets_its_samples(home):
    Library(home).close()
    with samples.open_library(home) as library:
        assert library.cards.catalog(GAME).find("Wolf Head").sample
