"""What Frankenfur! gives the program."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from deckbuilder.games.frankenfur.game import FRANKENFUR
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
    from deckbuilder.games.frankenfur.art.design import DESIGN

    return DESIGN


def _table(workspace: Workspace) -> Table[Any]:
    from deckbuilder.games.frankenfur.ui.table.table import FrankenfurTable

    return FrankenfurTable(workspace)


def _pages(workspace: Workspace) -> list[SimulatorPage]:
    from deckbuilder.games.frankenfur.ui.simulator.panel import PAGES

    return [page(workspace) for page in PAGES]


def _measure() -> Measure:
    from deckbuilder.games.frankenfur.analysis.live import measure

    return measure


def _fill(workspace: Workspace) -> None:
    from deckbuilder.games.frankenfur.ui.simulator.filling import fill

    fill(workspace)


def _commands() -> GameCommands:
    from deckbuilder.games.frankenfur.commands import COMMANDS

    return COMMANDS


MANIFEST = Manifest(FRANKENFUR, _design, GameScreens(_table, _pages, _measure, _fill), _commands)
