"""All owned copies, to search, sort and change."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPoint
from PySide6.QtGui import QHideEvent, QShowEvent

from deckbuilder.cards.collection import OwnedCopies, total
from deckbuilder.cards.owned_lists import Words, identity, in_name_order, matching, sorted_by
from deckbuilder.phrases import counted
from deckbuilder.ui.commands import Command
from deckbuilder.ui.panels.rows import Rows
from deckbuilder.ui.screens.collection.editing import CopiesDialog, ask_for_box, recount_copies
from deckbuilder.ui.screens.collection.page import CollectionPage
from deckbuilder.ui.widgets.basics import button, column, label, row
from deckbuilder.ui.widgets.popups import pop_menu
from deckbuilder.ui.widgets.search_box import SearchBox
from deckbuilder.ui.widgets.table_view import Column
from deckbuilder.ui.workspace import Workspace

# By the field that each is sorted on.
COLUMNS: dict[str, Column[OwnedCopies]] = {
    "name": Column("Card", lambda kind: kind.name, 230, "card"),
    "set": Column("Printing", lambda kind: kind.edition, color="muted"),
    "finish": Column("Finish", lambda kind: kind.finish, 80),
    "condition": Column("Condition", lambda kind: kind.condition, 116),
    "box": Column("Box", lambda kind: kind.box),
    "note": Column("Note", lambda kind: kind.note, color="muted"),
    "copies": Column("Copies", lambda kind: kind.copies, look="stepper"),
}


class OwnedRows(Rows[OwnedCopies]):
    def __init__(self, workspace: Workspace, search: SearchBox) -> None:
        super().__init__(workspace, "Owned cards", list(COLUMNS.values()), identity)
        self._search, self._words = search, Words()
        self.show_rows([])

    def sort(self, items: Sequence[OwnedCopies]) -> Sequence[OwnedCopies]:
        return sorted_by(items, list(COLUMNS)[self.sorted_by], self.descending)

    def narrow(self, items: Sequence[OwnedCopies]) -> Sequence[OwnedCopies]:
        return matching(items, self._search.text(), self._words)

    def showEvent(self, event: QShowEvent) -> None:
        self.narrow(self._sorted)  # so that no keystroke waits for the words
        super().showEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self._words.clear()
        super().hideEvent(event)


class Owned(CollectionPage):
    title = "Owned"
    rows: OwnedRows

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.search = SearchBox("Find in the collection", "Find by name, set, box or note")
        self.unknown = button("Not in the catalog", partial(self.refresh, keep=False), "chip")
        self.unknown.setCheckable(True)
        self.summary = label(role="muted")
        self.rows = rows = OwnedRows(workspace, self.search)
        self.lay_out(column(row(self.search, self.unknown, self.summary), rows))
        self.search.textChanged.connect(self._find)
        self.search.descended.connect(rows.take_focus)
        rows.looked.connect(lambda kind: self.looked.emit(kind.name))
        rows.counted.connect(partial(recount_copies, workspace))
        rows.activated.connect(self._edit)
        rows.menu_wanted.connect(self._offer)

    def refresh(self, keep: bool = True) -> None:
        collection = self.collection
        unknown = collection.owned.keys() - self.workspace.catalog.keys
        self.unknown.setVisible(bool(unknown))
        self.unknown.setText(f"{len(unknown):,} not in the catalog")
        records = collection.records
        if unknown and self.unknown.isChecked():
            records = {key: records[key] for key in unknown}
        self.rows.empty_text = (
            "No owned card matches."
            if collection.tracked
            else "You own no cards yet. Type a name in the box above and press Enter, "
            "add a whole deck or set, or import a spreadsheet."
        )
        self.rows.show_rows(in_name_order(records), keep)
        self._summarise()

    def _find(self) -> None:
        self.rows.show_narrowed(keep=False)
        self._summarise()

    def _summarise(self) -> None:
        self.summary.setText(counted(total(self.rows.items), "card"))

    def _edit(self, records: Sequence[OwnedCopies]) -> None:
        if len(records) == 1:
            CopiesDialog(self.workspace, self, records[0]).open()
        else:
            ask_for_box(self.workspace, self, records)

    def _offer(self, records: Sequence[OwnedCopies], point: QPoint) -> None:
        from deckbuilder.formats.deck_list import suggest

        workspace, name = self.workspace, records[0].name
        commands = [
            Command("Change…", partial(self._edit, records), enabled=lambda: len(records) == 1),
            Command("Move to a box…", partial(ask_for_box, workspace, self, records)),
            Command("Remove", partial(recount_copies, workspace, records, lambda _: 0), icon="bin"),
        ]
        unknown = len(records) == 1 and not workspace.catalog.find(name)
        if unknown and (meant := suggest(name, workspace.catalog)):
            revise = partial(workspace.library.collection.revise, workspace.game)
            changes = {records[0]: records[0]._replace(name=meant)}
            commands.insert(
                0, Command(f"It is {meant}", partial(revise, changes, f"Correct {name}"))
            )
        pop_menu(self, commands, workspace.guard, point)
