"""Two decks, or two versions of one, on the same seeds."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QComboBox, QWidget

from deckbuilder.analysis.answer import Answer
from deckbuilder.analysis.edits import edit_between
from deckbuilder.analysis.request import SimulationRequest
from deckbuilder.cards.deck import Deck
from deckbuilder.library.changes import Topic
from deckbuilder.library.history import Version, differences
from deckbuilder.phrases import sentences
from deckbuilder.ui.dialogs.deck_history import version_title
from deckbuilder.ui.keys import native
from deckbuilder.ui.panels.simulation.coverage import CoverageButton
from deckbuilder.ui.panels.simulation.opponents import OpponentsButton
from deckbuilder.ui.panels.simulation.runs import Run, Work
from deckbuilder.ui.panels.simulation.tiles import Tiles
from deckbuilder.ui.screens.simulator.page import SimulatorPage, shared
from deckbuilder.ui.widgets.basics import ElidedLabel, column, label, panel, row, set_role
from deckbuilder.ui.widgets.plots.columns import Columns
from deckbuilder.ui.workspace import Workspace

if TYPE_CHECKING:
    from deckbuilder.games.frankenfur.analysis.side_by_side import Comparison, Contender


class Pick(QComboBox):
    """The open deck as it is, one of its versions, or another deck."""

    def __init__(self, workspace: Workspace, name: str) -> None:
        super().__init__()
        self._workspace = workspace
        self._choices: list[int | Version] = []  # an int is a deck's id
        self.setAccessibleName(name)
        self.setMaxVisibleItems(20)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(28)

    def offer(self, deck: Deck, earlier: bool, keep: bool) -> None:
        """Unless the choice is kept, it is the deck or, if `earlier`, a list that differs."""
        decks = self._workspace.library.decks
        chosen = [self._choices[self.currentIndex()]] if keep else []
        versions, others = decks.history.versions(deck), decks.names(self._workspace.game)
        del others[deck.id]
        self._choices = [deck.id, *versions, *others]
        self.clear()
        self.addItems([f"{deck.name}, as it is now", *map(version_title, versions)])
        self.addItems([f"Deck: {name}" for name in others.values()])
        unlike = (each for each in versions if differences(each.deck.cards, deck.cards))
        # No other deck is an obvious match for a party pool, nor a pool for any other deck.
        alone = filter(
            self._stands_alone, map(decks.get, others if self._stands_alone(deck) else ())
        )
        rivals = (other.id for other in alone if differences(other.cards, deck.cards))
        wanted = chain[int | Version](chosen, chain(unlike, rivals) if earlier else (), [deck.id])
        places = {_identity(each): place for place, each in enumerate(self._choices)}
        self.setCurrentIndex(next(places[key] for key in map(_identity, wanted) if key in places))

    def _stands_alone(self, deck: Deck) -> bool:
        return deck.size > 0 and not self._workspace.game.mode(deck.mode).pooled

    @property
    def deck(self) -> Deck:
        chosen = self._choices[self.currentIndex()]
        return (
            chosen.deck
            if isinstance(chosen, Version)
            else self._workspace.library.decks.get(chosen)
        )


def _identity(choice: int | Version) -> tuple[str, int]:
    return ("version", choice.id) if isinstance(choice, Version) else ("deck", choice)


class Side(QWidget):
    def __init__(self, workspace: Workspace, name: str) -> None:
        super().__init__()
        self.title, self.detail = ElidedLabel(role="subtitle"), ElidedLabel(role="muted")
        self.coverage = CoverageButton(workspace)
        self.tiles = Tiles(column(spacing=6))
        self.tiles.setMaximumWidth(300)
        self.alive = Columns(f"“It’s Alive!” turn, {name}", "“It’s Alive!” turn")
        heading = column(shared(row(self.title, self.coverage), 1), self.detail, spacing=2)
        whole = shared(column(heading, self.tiles, self.alive, margin=12), 0, 0, 1)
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
        self.old, self.new = Pick(workspace, "Compare from"), Pick(workspace, "Compare to")
        for pick in (self.old, self.new):
            pick.activated.connect(self.ask_again)
        self.games = self.games_option()
        self.opponents = OpponentsButton(workspace)
        self.opponents.changed.connect(self.ask_again)
        self.before, self.after = Side(workspace, "from"), Side(workspace, "to")
        self._offered = 0  # the deck whose versions are listed
        self._edit = ""
        options = label("From"), self.old, label("to"), self.new, self.games, self.opponents, None
        self.lay_out(options, shared(row(self.before, self.after), 1, 1))

    def work(self, request: SimulationRequest) -> Work | None:
        deck, games = request.deck, self.games.currentData()
        self.old.offer(deck, True, deck.id == self._offered)
        self.new.offer(deck, False, deck.id == self._offered)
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
