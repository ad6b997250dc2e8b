"""One card in the collection: its copies, the decks that hold them, and the wish for more."""

from functools import partial

from PySide6.QtWidgets import QFrame, QSpinBox

from deckbuilder.cards.collection import MAX_OWNED, OwnedCopies
from deckbuilder.cards.names import fold
from deckbuilder.phrases import counted
from deckbuilder.ui.panels.large_card import LargeCard
from deckbuilder.ui.panels.rows import Rows
from deckbuilder.ui.screens.collection.editing import CopiesDialog, recount_copies
from deckbuilder.ui.widgets.basics import ElidedLabel, button, column, label, row, set_role, tip
from deckbuilder.ui.widgets.items import ROW
from deckbuilder.ui.widgets.table_view import Column
from deckbuilder.ui.workspace import Workspace

NARROWEST, WIDEST = 290, 400


def described(kind: OwnedCopies) -> str:
    return " · ".join(filter(None, (kind.edition, *kind[4:]))) or "Copies"


class Detail(QFrame):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self.name = workspace, ""
        set_role(self, "panel")
        self.preview = LargeCard(workspace)
        self.set_width(NARROWEST)
        self.figures, self.holders = ElidedLabel(role="subtitle"), label(role="muted", wrap=True)
        self.records = Rows[OwnedCopies](
            workspace,
            "Copies of this card",
            [Column("Kind", described), Column("Copies", lambda kind: kind.copies, look="stepper")],
            lambda kind: kind[2:],
        )
        self.records.header.hide()
        self.change = button("Change…", self._change, "link")
        self.change.setToolTip(tip("Give some copies a finish, condition, box or note"))
        self.other = button("Add others…", self._add_others, "link")
        self.wish = QSpinBox()
        self.wish.setRange(0, MAX_OWNED)
        self.wish.setKeyboardTracking(False)
        self.wish.setAccessibleName("More copies wished for")
        self.wish.setFixedWidth(90)
        layout = column(
            self.preview,
            self.figures,
            self.holders,
            self.records,
            row(self.change, self.other, None),
            row(label("On the wish list"), None, self.wish),
            None,
            spacing=6,
            margin=10,
            shares=[100],
        )
        self.setLayout(layout)
        self.records.counted.connect(partial(recount_copies, workspace))
        self.records.activated.connect(self._change)
        self.records.looked.connect(self._show_printing)
        self.wish.valueChanged.connect(self._wish)

    def set_width(self, wanted: int) -> None:
        width = max(NARROWEST, min(wanted, WIDEST))
        self.setFixedWidth(width)
        self.preview.setMaximumHeight(self.preview.height_at(width - 22))

    def show_card(self, name: str) -> None:
        if name != self.name:
            self.name = name
            self.records.set_items([], keep=False)
            self.refresh()

    def refresh(self) -> None:
        collection, key = self._workspace.collection, fold(self.name)
        card = self._workspace.catalog.by_key.get(key)
        records = list(collection.records.get(key, ()))
        owned_printings = {kind.printing(card) for kind in records} if card else set()
        # A printing without copies has a row too, so that it is one click to own.
        records += [
            OwnedCopies(self.name, 0, printing.set, printing.number)
            for printing in (card.printings if card else ())
            if printing not in owned_printings
        ]
        self.preview.show_card(card or self.name or None)
        self.records.show_rows(records)
        # Never under two rows, so that what is below stays put for most cards.
        self.records.setFixedHeight(ROW * max(2, min(len(records), 6)))
        owned, holds = collection.owned.get(key, 0), collection.holds(key)
        figures = f"{owned:,} owned, {collection.free.get(key, 0):,} free" if owned else "Not owned"
        self.figures.setText(figures if key else "No card chosen")
        held = [f"{hold.copies} in {hold.deck.name[:40]}" for hold in holds[:2]]
        if len(holds) > 2:
            held.append(f"more in {counted(len(holds) - 2, 'other built deck')}")
        self.holders.show_text(", ".join(held) if card or not key else "Not in the catalog")
        self.wish.blockSignals(True)
        self.wish.setValue(collection.wished(key))
        self.wish.blockSignals(False)
        self.change.setVisible(owned > 0)
        self.other.setVisible(bool(key))
        self.wish.setEnabled(bool(key))

    def _show_printing(self, kind: OwnedCopies) -> None:
        if card := self._workspace.catalog.find(kind.name):
            self.preview.show_card(card, kind.printing(card))

    def _change(self) -> None:
        record = (self.records.selected() or self.records.items)[0]
        CopiesDialog(self._workspace, self, record).open()

    def _add_others(self) -> None:
        like = (self.records.selected() or self.records.items or [OwnedCopies("", 0)])[0]
        CopiesDialog(self._workspace, self, OwnedCopies(self.name, 0, like.set, like.number)).open()

    def _wish(self, copies: int) -> None:
        workspace = self._workspace
        with workspace.guard():
            workspace.library.collection.wish(workspace.game, {self.name: copies})
