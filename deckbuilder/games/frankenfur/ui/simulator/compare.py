"""Two decks, or two versions of one, on the same seeds."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QComboBox, QWidget

from deckbuilder.analysis.answer import Answer
from deckbuilder.analysis.edits import edit_between
from deckbuilder.analysis.request import Run, SimulationRequest
from deckbuilder.cards.deck import Deck
from deckbuilder.library.changes import Topic
from deckbuilder.library.history import Version
from deckbuilder.phrases import sentences
from deckbuilder.simulation import first_to_compare
from deckbuilder.ui.dialogs.deck_history import version_title
from deckbuilder.ui.keys import native
from deckbuilder.ui.panels.simulation.coverage import CoverageButton
from deckbuilder.ui.panels.simulation.runs import Work
from deckbuilder.ui.panels.simulation.tiles import Tiles
from deckbuilder.ui.screens.simulator.page import SimulatorPage
from deckbuilder.ui.widgets.basics import ElidedLabel, column, label, panel, row, set_role
from deckbuilder.ui.widgets.plots.columns import Columns
from deckbuilder.ui.workspace import Workspace

if TYPE_CHECKING:
    from deckbuilder.games.frankenfur.analysis.side_by_side import Comparison, Contender


class DeckChoice(QComboBox):
    """The open deck as it is, one of its versions, or another deck."""

    def __init__(self, workspace: Workspace, name: str) -> None:
        super().__init__()
        self._workspace = workspace
        self._versions: dict[int, Version] = {}
        self.setAccessibleName(name)
        self.setMaxVisibleItems(20)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(28)

    def offer(self, deck: Deck, keep: bool, default: Callable[[], Version | Deck]) -> None:
        """`keep` keeps the current choice, if it still exists."""
        decks, kept = self._workspace.library.decks, self.currentData()
        self._versions = {version.id: version for version in decks.history.versions(deck)}
        self.clear()
        self.addItem(f"{deck.name}, as it is now", f"deck {deck.id}")
        for version in self._versions.values():
            self.addItem(version_title(version), f"version {version.id}")
        for other, name in decks.names(self._workspace.game).items():
            if other != deck.id:
                self.addItem(f"Deck: {name}", f"deck {other}")
        if not keep or self.findData(kept) < 0:
            first = default()
            kept = f"version {first.id}" if isinstance(first, Version) else f"deck {first.id}"
        self.setCurrentIndex(self.findData(kept))

    @property
    def deck(self) -> Deck:
        kind, number = self.currentData().split()
        if kind == "version":
            return self._versions[int(number)].deck
        return self._workspace.library.decks.get(int(number))


class ComparedDeck(QWidget):
    def __init__(self, workspace: Workspace, name: str) -> None:
        super().__init__()
        self.title, self.detail = ElidedLabel(role="subtitle"), ElidedLabel(role="muted")
        self.coverage = CoverageButton(workspace)
        self.tiles = Tiles(column(spacing=6))
        self.tiles.setMaximumWidth(300)
        self.alive = Columns(f"“It’s Alive!” turn, {name}", "“It’s Alive!” turn")
        heading = column(row(self.title, self.coverage, shares=[1]), self.detail, spacing=2)
        whole = column(heading, self.tiles, self.alive, margin=12, shares=[0, 0, 1])
        self.setLayout(column(panel(whole)))

    def show_contender(self, title: str, detail: str, contender: Contender) -> None:
        self.title.setText(title)
        self.detail.setText(detail)
        self.coverage.show_coverage(contender.coverage)
        self.tiles.show_figures(contender.figures)
        self.alive.show_series(contender.alive)


class ComparePage(SimulatorPage):
    titles = ("Compare",)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.follows |= Topic.VERSIONS
        self.old, self.new = (
            DeckChoice(workspace, "Compare from"),
            DeckChoice(workspace, "Compare to"),
        )
        for pick in (self.old, self.new):
            pick.activated.connect(self.ask_again)
        self.games = self.games_option()
        self.opponents = self.opponents_option()
        self.before, self.after = ComparedDeck(workspace, "from"), ComparedDeck(workspace, "to")
        self._offered = 0  # the deck whose versions are listed
        self._edit = ""
        options = label("From"), self.old, label("to"), self.new, self.games, self.opponents, None
        self.lay_out(options, row(self.before, self.after, shares=[1, 1]))

    def work(self, request: SimulationRequest) -> Work | None:
        deck, games = request.deck, self.games.currentData()
        earlier = partial(first_to_compare, self.workspace.library, self.workspace.game, deck)
        self.old.offer(deck, deck.id == self._offered, earlier)
        self.new.offer(deck, deck.id == self._offered, lambda: deck)
        self._offered = deck.id
        old, new = self.old.deck, self.new.deck
        self._edit = edit_between(old, new)
        if not self._edit:
            advice = (
                "Choose another deck or version above. Versions are kept as you edit, "
                f"and {native('Ctrl+S')} in the builder names one."
            )
            self.show_notice("These two have the same cards", advice)
            return None

        def work(run: Run) -> Iterator[Answer]:
            from deckbuilder.games.frankenfur.analysis.side_by_side import compare

            return compare(run, request, old, new, games)

        return work

    def show_found(self, found: Comparison) -> None:
        self.opponents.show_opponents(found.opponents)
        self.before.show_contender(self.old.currentText(), "The starting point", found.before)
        detail = sentences(found.no_verdict, self._edit)
        self.after.show_contender(self.new.currentText(), detail, found.after)
        set_role(self.after.detail, "warning" if found.no_verdict else "muted")
