from dataclasses import replace

import pytest

from deckbuilder.analysis.edits import as_played
from deckbuilder.cards.deck import Share
from deckbuilder.games.frankenfur.analysis.plans import opponents_of, plan_for
from deckbuilder.games.frankenfur.game import FRANKENFUR
from deckbuilder.library import card_edits
from deckbuilder.simulation import choose_opponents, request_for


@pytest.fixture
def own_deck(library, catalog, starters, deck_of):
    """Saves a legal deck without sample cards."""
    cards = {catalog.by_key[key]: entry.count for key, entry in starters[0].cards.items()}
    real = {
        card._replace(name=f"Real {card.name}", sample=False, printings=()): copies
        for card, copies in cards.items()
    }
    library.cards.save(FRANKENFUR, list(real))
    counts = {card.name: copies for card, copies in real.items()}
    return lambda name: library.decks.create(deck_of(counts, name))


@pytest.fixture
def against(library):
    return lambda deck: opponents_of(request_for(library, FRANKENFUR, deck))


def test_the_starters_serve_until_others_are_chosen(library, own_deck, against):
    mine, spare = own_deck("Mine"), own_deck("Spare copy")
    assert (against(mine).name, len(against(mine).decks)) == ("the starters", 4)
    choose_opponents(library, mine.id, [spare.id])
    assert (against(mine).name, against(mine).decks) == ("Spare copy", [spare])
    assert against(spare).name == "the starters"


def test_no_edit_changes_the_opponents(library, own_deck, against):
    mine, other = own_deck("Mine"), own_deck("Other")
    before = against(mine).decks
    library.decks.add(other.id, {next(iter(other.cards.values())).name: -1})
    assert against(library.decks.add(mine.id, {"Wolf Head": 1})).decks == before


def test_chosen_decks_are_named_unless_they_are_the_starters(library, own_deck, against):
    ids = [deck.id for deck in library.decks.all(FRANKENFUR)]
    mine, draft = own_deck("Mine"), own_deck("Sketch")
    choose_opponents(library, mine.id, ids)
    assert against(mine).name == "the starters"
    library.decks.add(ids[0], {"Wolf Head": 1})
    assert against(mine).name == "Deep Mischief, Fang and Feather, Grave Appetite and Shell Garden"
    library.decks.add(draft.id, {next(iter(draft.cards.values())).name: -1})
    choose_opponents(library, mine.id, [*ids, draft.id])
    assert (
        against(mine).name == "Sketch (a draft), Deep Mischief, Fang and Feather and 2 more decks"
    )


def test_a_renamed_starter_does_not_meet_itself(library, against):
    garden = library.decks.find(FRANKENFUR, "Shell Garden")
    opponents = against(replace(garden, name="My Garden"))
    assert opponents.name == "3 other starters"
    assert "Shell Garden" not in [deck.name for deck in opponents.decks]


def test_neither_the_deck_nor_a_pool_that_holds_it_can_be_chosen(library, own_deck, against):
    mine = own_deck("Mine")
    pool = replace(FRANKENFUR.new_deck("Pool", "party"), shares=(Share(mine),))
    choose_opponents(library, mine.id, [mine.id, library.decks.create(pool).id])
    assert against(mine).name == "the starters"


def test_the_starters_play_as_they_ship(library, catalog, own_deck):
    def rivals():
        study = plan_for(request_for(library, FRANKENFUR, mine), against=True).study
        return [list(map(as_played, player.deck)) for player in study.opponents]

    mine = own_deck("Mine")
    shipped, (edited, deleted, *_) = rivals(), library.decks.all(FRANKENFUR)
    library.decks.add(edited.id, {"Wolf Head": 3})
    library.decks.delete(deleted.id)
    library.cards.save(FRANKENFUR, [catalog.find("Flytrap Grin")._replace(text="Grin.")])
    card_edits.delete_cards(library, FRANKENFUR, [catalog.find("Snapper Beak")])
    assert library.cards.catalog(FRANKENFUR).find("Snapper Beak") is None
    assert rivals() == shipped
