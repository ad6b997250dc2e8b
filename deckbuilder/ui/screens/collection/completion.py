"""Completion by set, Color and type."""

from collections.abc import Sequence

from PySide6.QtCore import Signal

from deckbuilder.cards.collection import playset
from deckbuilder.cards.completion import Completion, completion
from deckbuilder.ui.jobs import Job
from deckbuilder.ui.panels.rows import Rows
from deckbuilder.ui.screens.collection.page import CollectionPage
from deckbuilder.ui.widgets.basics import column, label
from deckbuilder.ui.widgets.table_view import Column
from deckbuilder.ui.workspace import Workspace

KEYWORDS = {"Set": "set", "Color": "c", "Type": "t"}
LARGE = 5_000  # cards; counting more is shown in the footer


class CompletionPage(CollectionPage):
    chosen = Signal(str)  # a search for the cards of a row

    title = "Completion"
    of_cards = False

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._job: Job | None = None
        self._stale = False
        full = playset(workspace.game)
        playsets = Column[Completion](
            f"Playsets of {full}", lambda part: (part.playsets, part.size), look="bar"
        )
        self.rows = Rows[Completion](
            workspace,
            "Completion",
            [
                Column("Group", lambda part: part.group, 70, color="muted"),
                Column("Name", lambda part: part.name, 170),
                Column("Cards", lambda part: (part.cards, part.size), look="bar"),
                *([playsets] if full > 1 else []),
            ],
            lambda part: part[:2],
        )
        advice = label("Double-click a row, or press Enter, to open it in the binder.", "small")
        self.lay_out(column(self.rows, advice))
        self.rows.activated.connect(self._open)

    def refresh(self) -> None:
        """One count runs at a time, so that fast typing does not pile them up."""
        self._stale = self._job in self.workspace.jobs.running
        if not self._stale:
            catalog, records = self.workspace.catalog, self.collection.records
            slow = len(catalog) > LARGE and not self.rows.items
            self._job = self.workspace.jobs.start(
                "Counting the sets" if slow else "",
                lambda _: completion(catalog, records),
                self._show,
            )

    def _show(self, parts: list[Completion]) -> None:
        self.rows.empty_text = "There are no cards to collect yet."
        self.rows.show_rows(parts)
        if self.rows.hasFocus():
            self.take_focus()
        if self._stale:
            self.refresh()

    def _open(self, parts: Sequence[Completion]) -> None:
        keyword, name = KEYWORDS.get(parts[0].group), parts[0].name.replace('"', '""')
        self.chosen.emit(f'{keyword}:"{name}"' if keyword else "")
