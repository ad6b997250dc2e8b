"""What the window says that a card does, and what it proposes for a card played by hand."""

import pytest
from PySide6.QtGui import QTextDocumentFragment

from deckbuilder.cards.card import Printing
from deckbuilder.games.ferrball.game import FERRBALL
from deckbuilder.ui.panels.large_card import LargeCard
from tests.games.ferrball.scenario import card

LONG = "Each opponent draws 2 cards and discards their hand. " * 6  # plays as 400 characters


@pytest.fixture
def workspace(open_window):
    return open_window(FERRBALL).workspace


@pytest.fixture
def own(workspace):
    def own(**texts):
        cards = [
            card("Action", text)._replace(name=name, printings=(Printing(),))
            for name, text in texts.items()
        ]
        workspace.library.cards.save(FERRBALL, cards)
        return cards

    return own


def is_whole(label):
    shown = label.visibleRegion().boundingRect()
    return label.isVisible() and shown.height() >= label.heightForWidth(label.width())


def test_plays_as_follows_the_typing(editor, keys):
    form = editor.form
    form.update_with(type="Action")
    form.go_to(form.text)
    keys("deal 2 damage to an opponent")
    assert form.plays_as.text() == "Plays as: An opponent takes 2 damage."
    keys(" at dawn.")
    assert not form.plays_as.isVisible()
    form.update_with(effect="Heal 1")
    assert form.plays_as.text() == "Plays as: You heal 1."


def test_a_long_reading_is_whole_in_the_editor(editor, qtbot):
    editor.form.update_with(type="Action", text="Juggle.", effect=LONG)
    assert len(editor.form.plays_as.text()) > 400
    qtbot.waitUntil(lambda: is_whole(editor.form.plays_as))


@pytest.mark.parametrize("screen", ["builder", "collection"])
def test_a_large_card_says_what_it_plays_as(workspace, screen, qtbot, settle):
    workspace.open_deck(workspace.library.decks.all(FERRBALL)[0])
    large = workspace.show(screen).findChild(LargeCard)
    settle()
    large.show_card(card("Action", LONG))
    qtbot.waitUntil(lambda: len(large.plays_as.text()) > 400 and is_whole(large.plays_as))
    for other in (card("Action", "Juggle."), card("Action", ""), "An unknown card", None):
        large.show_card(other)
        assert not large.plays_as.isVisible()


def test_a_proposal_is_marked_and_used_only_when_asked(editor, own, workspace, keys, qtbot):
    own(Song="Darw a card. Sing <b>loudly</b>.")
    editor.edit("Song")
    box = editor.form.proposal
    qtbot.waitUntil(lambda: is_whole(box.wording) and is_whole(box.plays_as))
    shown = QTextDocumentFragment.fromHtml(box.wording.text()).toPlainText()
    assert shown.endswith("a card. Sing <b>loudly</b>.")
    assert ">Darw</s>" in box.wording.text() and ">Draw</u>" in box.wording.text()
    assert box.wording.accessibleName().startswith("Proposal: Draw a card. Left out: “Darw”.")
    assert box.plays_as.text() == "Plays as: You draw 1 card." and box.caution.isVisible()
    keys("<Ctrl+S>")
    assert workspace.catalog.find("Song").effect == ""
    keys("<Ctrl+R>", " Heal 1.\n")
    song = workspace.catalog.find("Song")
    assert (song.text, song.effect) == ("Darw a card. Sing <b>loudly</b>.", "Draw a card. Heal 1.")


def test_the_proposal_for_one_card_never_reaches_another(editor, own, keys, qtbot, settle):
    own(Song="If it rains, draw 2 cards.", Odd="Juggle.")
    editor.edit("Song")
    qtbot.waitUntil(editor.form.proposal.caution.isVisible)
    editor.edit("Odd")
    keys("<Ctrl+R>")
    settle()
    assert editor.form.effect.text() == "" and not editor.form.proposal.isVisible()


def test_a_proposal_used_over_an_effect_can_be_undone(editor, keys, qtbot):
    editor.form.update_with(type="Action", effect="Heal 1. Sing a song.")
    qtbot.waitUntil(editor.form.proposal.isVisible)
    keys("<Ctrl+R>")
    assert editor.form.effect.text() == "Heal 1."
    keys("<Ctrl+Z>")
    assert editor.form.effect.text() == "Heal 1. Sing a song."


def test_the_by_hand_list_takes_two_keys_a_card(editor, own, workspace, keys, qtbot, settle):
    own(A="Darw a card.", B="Heal 2. Sing.", C="Heal 3. Hop.")
    keys("<Ctrl+M>")
    settle()
    keys("\n")
    for pressed in (["<Ctrl+R>", "\n"], ["\n"], ["<Ctrl+R>", "\n"]):
        qtbot.waitUntil(editor.form.proposal.isVisible)
        keys(*pressed)
    effects = [workspace.catalog.find(name).effect for name in "ABC"]
    assert effects == ["Draw a card.", "", "Heal 3."] and editor.title.text() == "B"
