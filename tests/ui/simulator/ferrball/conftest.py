import pytest

from deckbuilder.games.ferrball.analysis import balance, live
from deckbuilder.games.ferrball.analysis.loop import KERNEL
from deckbuilder.games.ferrball.game import FERRBALL
from deckbuilder.ui.screens.simulator import page


@pytest.fixture(autouse=True)
def few_games(monkeypatch):
    KERNEL.prepare()
    monkeypatch.setattr(balance, "FIRST_LOOK", 100)
    monkeypatch.setattr(live, "GAMES", 2_000)
    monkeypatch.setattr(page, "GAMES", (300, 600))


@pytest.fixture
def workspace(open_window):
    workspace = open_window(FERRBALL).workspace
    workspace.open_deck(workspace.library.decks.all(FERRBALL)[0])
    return workspace
