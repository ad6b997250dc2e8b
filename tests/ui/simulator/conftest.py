from dataclasses import replace

import pytest

from deckbuilder.cards.card import Card
from deckbuilder.cards.deck import Entry, tally
from deckbuilder.games.frankenfur.analysis import comparison, tuner
from deckbuilder.games.frankenfur.analysis.loop import KERNEL
from deckbuilder.games.frankenfur.game import FRANKENFUR
from deckbuilder.games.frankenfur.match.initial_state import PILOTS
from deckbuilder.games.frankenfur.match.setup import PilotStyle
from deckbuilder.games.frankenfur.rules.state import Pilot
from deckbuilder.ui.screens.simulator import page
from tests.cli.conftest import command  # noqa: F401

PATIENCE = 60_000


@pytest.fixture(autouse=True)
def few_games(monkeypatch):
    KERNEL.prepare()
    # These test the screens, which is a hundred times quicker with the novice's moves.
    monkeypatch.setitem(PILOTS, PilotStyle.BEST_SCORE, Pilot.NOVICE)
    monkeypatch.setattr(comparison, "LIVE_GAMES", (300, 600))
    monkeypatch.setattr(comparison, "FEWEST_GAMES", 600)
    monkeypatch.setattr(page, "GAMES", (300, 600, 50_000_000))
    for name, games in (("CUT", 1_500), ("ADD", 3_000), ("SWAP", 1_500), ("FINAL", 5_000)):
        monkeypatch.setattr(tuner, f"{name}_GAMES", games)
    monkeypatch.setattr(tuner, "FILL_GAMES", 30)


@pytest.fixture
def settle(qtbot):
    """Waits until a page or the live figures have their last answer."""

    def settled(watcher):
        qtbot.waitUntil(lambda: not watcher.busy, timeout=PATIENCE)
        return watcher

    return settled


@pytest.fixture
def until(qtbot):
    return lambda condition: qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE)


@pytest.fixture
def simulator(workspace, starter):
    return workspace.show("simulator")


@pytest.fixture
def own_card(library):
    def saved(name, kind="Experiment", text="", **numbers):
        fields = FRANKENFUR.card_type(kind).fields
        values = tuple((field.key, numbers.get(field.key, 1)) for field in fields)
        library.cards.save(FRANKENFUR, [Card(FRANKENFUR.key, name, kind, "Red", values, text)])
        return name

    return saved


@pytest.fixture
def open_deck(workspace):
    def opened(name, counts, mode=""):
        entries = tally(Entry(card, count) for card, count in counts.items())
        deck = replace(FRANKENFUR.new_deck(name, mode), entries=entries)
        deck = workspace.library.decks.create(deck)
        workspace.open_deck(deck, show=False)
        return deck

    return opened


@pytest.fixture
def of_type(workspace):
    """The open deck's copies of each card of a type."""
    return lambda kind: {
        entry.name: entry.count
        for entry in workspace.deck.cards.values()
        if workspace.catalog.find(entry.name).type == kind
    }
