"""The product's main job from end to end, by clicks and keys alone."""

from PySide6.QtWidgets import QFileDialog

from deckbuilder.app import SCREENS
from deckbuilder.formats import decks
from deckbuilder.formats.samples import open_library
from deckbuilder.games.frankenfur.game import FRANKENFUR
from deckbuilder.ui.window import Window

# Names to take of each type, three copies of each but the very last.
RECIPE = {"Head": 3, "Torso": 3, "Arms": 3, "Legs": 3, "Assistant": 2, "Experiment": 3}


def test_build_pool_play_export_and_reopen(window, workspace, builder, user, qtbot, home, tmp_path):
    browser, pane = builder.browser, builder.pane
    user.click(builder.welcome.build)
    user.type("Thunder\n")

    # Filter, and build 50 cards.
    user.press("Ctrl+F")
    user.type("c:red,green")
    for kind, names in RECIPE.items():
        user.click(browser.chips.buttons[kind])
        assert {(card.type, card.color) for card in browser.cards} == {
            (kind, "Red"),
            (kind, "Green"),
        }
        user.click_step(browser.view, browser.cards[0].name, 1)
        user.press("Return", "+", *["Right", "3"] * (names - 1))
        user.click(browser.chips.buttons[kind])
    last = workspace.catalog.find(pane.view.items[-1].name)
    user.click_step(pane.view, last.name, -1)
    assert (pane.meter.standing.text(), pane.meter.size_label.text()) == ("Legal", "50 cards")

    # A fourth copy is refused.
    user.click_step(pane.view, pane.view.items[0].name, 1)
    assert window.toast.isVisible() and "at most 3 copies" in window.toast.text.text()
    thunder = workspace.deck
    assert thunder.size == 50

    # Pool it for a party.
    user.press("Ctrl+Shift+N")
    user.type("Friday\n")
    user.choose(pane.pool.adder, "Thunder")
    assert pane.meter.size_label.text() == "50 of 100"
    user.choose(pane.pool.adder, "Shell Garden")
    assert pane.meter.standing.text() == "Legal"

    # Play the deck to its final score.
    user.click(pane.header.tabs, pane.header.tabs.tabRect(0).center())
    user.press("F5")
    table = window.front.table
    user.command("animate the table")
    user.click(table.toolbar.seed)
    user.press("Ctrl+A")
    user.type("11\n")
    while not table.session.match.over:
        user.click(table.toolbar.pilot)
        user.wait_until(lambda: table.session.waiting or table.session.match.over)
    score = table.session.board.outcome.scores[0]
    assert score > 0 and str(score) in table.prompt.text.text()

    # Export it.
    user.press("Ctrl+2", "Ctrl+E")
    user.click(user.dialog.main)
    assert isinstance(user.dialog, QFileDialog)
    exported = tmp_path / "thunder.txt"
    user.press("Ctrl+A")
    user.type(f"{exported}\n")
    user.wait_until(lambda: user.dialog is None)
    assert decks.read_file(exported, workspace.catalog).deck.cards == thunder.cards

    # Reopen, from the file alone.
    user.press("Ctrl+Q")
    assert not window.isVisible()
    with open_library(home) as library:
        again = Window(library, FRANKENFUR, SCREENS)
        qtbot.addWidget(again)
        again.show()
        assert again.workspace.deck == thunder
        user.press("Ctrl+PgDown")
        pane = again.front.pane
        assert (pane.header.name.text(), pane.meter.size_label.text()) == ("Friday", "100 cards")
        again.close()
