import pytest
from PySide6.QtCore import Qt

from deckbuilder.games.frankenfur.game import FRANKENFUR

CTRL = Qt.KeyboardModifier.ControlModifier


@pytest.fixture
def screen(workspace):
    return workspace.show("decks")


def names(screen):
    return [deck.name for deck in screen.gallery.items]


def test_a_name_and_enter_opens_the_deck(workspace, screen, user):
    user.type("shell gar\n")
    assert (workspace.showing, workspace.deck.name) == ("builder", "Shell Garden")


def test_decks_are_found_by_the_cards_inside(screen, library, user):
    user.type('!"wolf head"')
    holders = [deck.name for deck in library.decks.all(FRANKENFUR) if deck.count("Wolf Head")]
    assert names(screen) == holders and 0 < len(holders) < 4


def test_tags_and_notes_are_kept_and_searched(screen, user):
    user.click_item(screen.gallery, "Grave Appetite")
    user.press("Ctrl+I", "Tab")
    user.type("league, Slow")
    user.press("Tab")
    user.type("For Thursdays")
    user.click(user.dialog.main)
    assert screen.notes.text() == "For Thursdays"
    user.choose(screen.which, "Tag: league")
    assert names(screen) == ["Grave Appetite"]
    user.choose(screen.which, "All decks")
    user.press("Ctrl+F")
    user.type("thursday")
    assert names(screen) == ["Grave Appetite"]


def test_drafts_are_told_from_legal_decks(screen, library, user):
    library.decks.create(FRANKENFUR.new_deck("Empty"))
    user.choose(screen.which, "Not legal yet")
    assert names(screen) == ["Empty"]
    user.press("F5")
    assert "is empty" in screen.workspace.message.text


def test_deleted_decks_wait_in_the_bin(screen, library, user):
    user.click_item(screen.gallery, "Deep Mischief")
    user.click_item(screen.gallery, "Shell Garden", CTRL)
    user.press("Del")
    assert names(screen) == ["Fang and Feather", "Grave Appetite"]
    user.click(screen.bin)
    assert names(screen) == ["Deep Mischief", "Shell Garden"]
    user.click(screen.open)
    user.click(screen.empty_bin)
    assert names(screen) == []
    user.click(screen.bin)
    assert names(screen) == ["Deep Mischief", "Fang and Feather", "Grave Appetite"]


def test_two_decks_are_compared(screen, library, user):
    twin = library.decks.duplicate(library.decks.find(FRANKENFUR, "Shell Garden").id)
    library.decks.add(twin.id, {"Wolf Head": 2})
    user.click_item(screen.gallery, "Shell Garden")
    user.click_item(screen.gallery, twin.name, CTRL)
    user.command("compare the two")
    assert user.dialog.summary.text() == "2 added, 0 removed"


def test_selected_decks_are_pooled(workspace, screen, user):
    user.press("Down", "Ctrl+A")
    user.command("pool for a party")
    assert (workspace.deck.players, workspace.deck.size) == (4, 200)
