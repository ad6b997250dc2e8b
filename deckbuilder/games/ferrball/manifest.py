"""What Ferrball's Mansion gives the program."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from deckbuilder.games.ferrball.game import FERRBALL
from deckbuilder.games.manifest import Manifest
from deckbuilder.ui.places import GameScreens

if TYPE_CHECKING:
    from deckbuilder.analysis.live import Measure
    from deckbuilder.cli.commands import GameCommands
    from deckbuilder.render.design import Design
    from deckbuilder.ui.screens.simulator.page import SimulatorPage
    from deckbuilder.ui.screens.table.table import Table
    from deckbuilder.ui.workspace import Workspace


def _design() -> Design:
    from deckbuilder.games.ferrball.art.design import DESIGN

    return DESIGN


def _table(workspace: Workspace) -> Table[Any]:
    from deckbuilder.games.ferrball.ui.table.table import FerrballTable

    return FerrballTable(workspace)


def _pages(workspace: Workspace) -> list[SimulatorPage]:
    from deckbuilder.games.ferrball.ui.simulator.panel import PAGES

    return [page(workspace) for page in PAGES]


def _measure() -> Measure:
    from deckbuilder.games.ferrball.analysis.live import measure

    return measure


def _commands() -> GameCommands:
    from deckbuilder.games.ferrball.commands import COMMANDS

    return COMMANDS


MANIFEST = Manifest(FERRBALL, _design, GameScreens(_table, _pages, _measure), _commands)
