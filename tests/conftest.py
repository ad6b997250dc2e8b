import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

import deckbuilder.app  # noqa: F401 - it lists the games
from deckbuilder.formats.samples import open_library
from deckbuilder.games.frankenfur.game import FRANKENFUR

os.environ["QT_QPA_PLATFORM"] = "offscreen"
# Qt would ask the machine's print service for its printers. Nothing listens at this path.
os.environ["CUPS_SERVER"] = str(Path(__file__).with_name("no-print-service"))
# The compiled simulator is kept between runs, and apart from the user's own.
os.environ.setdefault("DECKBUILDER_CACHE", str(Path(__file__).parent.parent / ".simulator_cache"))

# Examples are derandomised, unless `--hypothesis-profile explore` asks for new ones.
settings.register_profile(
    "repeatable",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[
        HealthCheck.function_scoped_fixture,  # a test's examples share its fixtures
        HealthCheck.too_slow,  # timings are never assertions
    ],
)
settings.register_profile("explore", settings.get_profile("repeatable"), derandomize=False)
settings.load_profile("repeatable")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """The default library's folder: no test may touch the user's own."""
    folder = tmp_path / "library"
    monkeypatch.setenv("DECKBUILDER_HOME", str(folder))
    return folder


@pytest.fixture
def library(home):
    """A new library, with the sample cards and starter decks."""
    with open_library(home) as library:
        yield library


@pytest.fixture
def catalog(library):
    return library.cards.catalog(FRANKENFUR)
