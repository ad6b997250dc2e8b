"""Makes each screen when it is first shown, with the parts that its game supplies."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from deckbuilder.ui.navigation import Destination

if TYPE_CHECKING:
    from deckbuilder.analysis.live import Measure
    from deckbuilder.ui.screen import Screen
    from deckbuilder.ui.screens.simulator.page import SimulatorPage
    from deckbuilder.ui.screens.table.table import Table
    from deckbuilder.ui.workspace import Workspace


@dataclass(frozen=True)
class GameScreens:
    """A game's own parts of the screens. Only the table is required."""

    table: Callable[[Workspace], Table[Any]]
    simulator_pages: Callable[[Workspace], list[SimulatorPage]] = lambda workspace: []
    load_measure: Callable[[], Measure] | None = None  # for the builder's live figures
    fill: Callable[[Workspace], None] | None = None  # completes the open draft


def make_screen(
    games: Mapping[str, GameScreens], workspace: Workspace, destination: Destination
) -> Screen:
    """The imports are late, so that a start loads one screen."""
    own = games[workspace.game.key]
    match destination:
        case Destination.DECKS:
            from deckbuilder.ui.screens.decks.screen import DecksScreen

            return DecksScreen(workspace)
        case Destination.BUILDER:
            from deckbuilder.ui.panels.simulation.live import LiveFigures
            from deckbuilder.ui.screens.builder.screen import BuilderScreen

            return BuilderScreen(workspace, LiveFigures(workspace, own.load_measure, own.fill))
        case Destination.TABLE:
            from deckbuilder.ui.screens.table.screen import TableScreen

            return TableScreen(workspace, own.table(workspace))
        case Destination.SIMULATOR:
            from deckbuilder.ui.screens.simulator.screen import SimulatorScreen

            return SimulatorScreen(workspace, own.simulator_pages(workspace))
        case Destination.COLLECTION:
            from deckbuilder.ui.screens.collection.screen import CollectionScreen

            return CollectionScreen(workspace)
        case Destination.EDITOR:
            from deckbuilder.ui.screens.editor.screen import EditorScreen

            return EditorScreen(workspace)
