"""The dialogs that change owned copies, and the one that adds a whole deck or set."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QCheckBox, QFormLayout, QLineEdit, QSpinBox, QWidget

from deckbuilder.cards.collection import MAX_OWNED, OwnedCopies, of_deck, of_set, total
from deckbuilder.cards.names import fold
from deckbuilder.errors import UserError
from deckbuilder.library import sets
from deckbuilder.phrases import counted
from deckbuilder.progress import watched
from deckbuilder.ui.dialogs.collection import actions
from deckbuilder.ui.dialogs.working import WorkingDialog, in_bulk
from deckbuilder.ui.jobs import Job
from deckbuilder.ui.panels.card_entry import extras
from deckbuilder.ui.widgets.basics import ElidedLabel, choice, column, label
from deckbuilder.ui.widgets.popups import Dialog, ask
from deckbuilder.ui.workspace import Workspace


def recount_copies(
    workspace: Workspace, records: Sequence[OwnedCopies], count: Callable[[int], int]
) -> None:
    """Recount each row of copies from its old count. A row with none yet is added."""
    store, what = workspace.library.collection, records[0].name if len(records) == 1 else "cards"
    remain = any(count(kind.copies) > 0 for kind in records)
    step = f"Count {what} in the collection" if remain else f"Remove {what}"

    def recount(some: Sequence[OwnedCopies]) -> None:
        changes = {kind: kind._replace(copies=max(0, count(kind.copies))) for kind in some}
        with workspace.library.database.edit(step):
            store.revise(workspace.game, changes, "")
            store.add(workspace.game, [new for kind, new in changes.items() if not kind.copies])

    with workspace.guard():
        in_bulk(workspace, step, records, recount)


def ask_for_box(workspace: Workspace, parent: QWidget, records: Sequence[OwnedCopies]) -> Dialog:
    step = "Move cards to a box"

    def move(box: str) -> None:
        def move_some(some: Sequence[OwnedCopies]) -> None:
            changes = {kind: kind._replace(box=box) for kind in some}
            workspace.library.collection.revise(workspace.game, changes, step)

        in_bulk(workspace, step, records, move_some)

    return ask(parent, "Move to a box", "The box, or nothing for none", move, records[0].box)


class CopiesDialog(Dialog):
    """Changes some or all of a row's copies, or adds copies where there are none."""

    def __init__(self, workspace: Workspace, parent: QWidget, kind: OwnedCopies) -> None:
        super().__init__(parent, "Change copies" if kind.copies else "Add copies")
        self._workspace, self._record = workspace, kind
        card = workspace.catalog.find(kind.name)
        self.card_name = QLineEdit(kind.name)
        self.copies = QSpinBox()
        self.copies.setRange(1, kind.copies or MAX_OWNED)
        self.copies.setValue(kind.copies or 1)
        self.printing = choice("Printing")
        known = [printing[:2] for printing in card.printings] if card else []
        self._editions = list(dict.fromkeys([*known, (kind.set, kind.number)]))
        self.printing.addItems([" ".join(each).strip() or "Any" for each in self._editions])
        self.printing.setCurrentIndex(self._editions.index((kind.set, kind.number)))
        self.fields, self.note = extras(workspace), QLineEdit(kind.note)
        self.note.setMinimumWidth(280)
        form = QFormLayout()
        if not card:
            form.addRow("&Name", self.card_name)
        form.addRow("&Copies to change" if kind.copies else "&Copies", self.copies)
        form.addRow("&Printing", self.printing)
        for title, (name, field) in zip(
            ("&Finish", "Con&dition", "&Box"), self.fields.items(), strict=True
        ):
            field.setEditText(getattr(kind, name))
            field.field.setPlaceholderText("")
            form.addRow(title, field)
        form.addRow("N&ote", self.note)
        self.lay_out(column(ElidedLabel(kind.name, "subtitle"), form), "Save", self._save)
        (self.copies if card else self.card_name).setFocus()
        self.copies.selectAll()

    def _save(self) -> None:
        old, store, game = self._record, self._workspace.library.collection, self._workspace.game
        new = OwnedCopies(
            self.card_name.text(),
            self.copies.value(),
            *self._editions[self.printing.currentIndex()],
            note=self.note.text(),
            **{name: field.currentText() for name, field in self.fields.items()},
        )
        with self._workspace.library.database.edit(f"Change {old.name} in the collection"):
            if old.copies:
                if old not in store.snapshot(game).records.get(fold(old.name), ()):
                    raise UserError("These copies were changed elsewhere: open them again.")
                store.revise(game, {old: old._replace(copies=old.copies - new.copies)}, "")
            store.add(game, [new])


class AddWhole(WorkingDialog):
    def __init__(self, workspace: Workspace, like: OwnedCopies) -> None:
        """The new copies get `like`'s finish, condition and box."""
        super().__init__(workspace, "Add a whole deck or set")
        self._like = like
        self.source = choice("The deck or set")
        self.source.setMinimumWidth(300)
        self.source.setMaximumWidth(480)
        for deck_id, name in workspace.library.decks.names(workspace.game).items():
            self.source.addItem(f"Deck: {name}", deck_id)
        for name in sets.shown_names(workspace.catalog):
            self.source.addItem(f"Set: {name}", name)
        self.source.pick(workspace.deck_id)
        self.times = QSpinBox()
        self.times.setRange(1, 99)
        self.built = QCheckBox("Mark the deck as &built, so that it holds these cards")
        self.summary = label(role="muted")
        form = QFormLayout()
        form.addRow("&Add", self.source)
        form.addRow("&Times", self.times)
        self.lay_out_work(column(form, self.built, self.summary), "Add", self._add)
        self.source.currentIndexChanged.connect(self._describe)
        self.times.valueChanged.connect(self._describe)
        self._describe()

    def _of_deck(self, deck_id: int) -> list[OwnedCopies]:
        deck = self.workspace.library.decks.get(deck_id)
        return of_deck(self.workspace.collection.needs(deck))

    def _describe(self) -> None:
        if isinstance(source := self.source.currentData(), int):
            copies = total(self._of_deck(source))
        else:
            copies = sum([own.count(source) for own in self.workspace.catalog.column("sets")])
        copies *= self.times.value()
        self.summary.setText(f"That adds {counted(copies, 'card')} to your collection.")
        self.built.setEnabled(isinstance(self.source.currentData(), int))
        self.main.setEnabled(copies > 0)

    def _add(self) -> None:
        workspace, name = self.workspace, self.source.currentText().partition(": ")[2]
        source, times, built = self.source.currentData(), self.times.value(), self.built.isChecked()
        library = workspace.library

        def add(job: Job) -> int:
            if isinstance(source, int):
                once = self._of_deck(source)
            else:
                cards = watched(sets.cards_in(workspace.catalog, source), job.progress)
                once = of_set(cards, source, 1)
            records = [
                OwnedCopies(e.name, e.copies * times, e.set, e.number, *self._like[4:])
                for e in once
            ]
            library.collection.add(workspace.game, records, progress=job.progress)
            if built and isinstance(source, int):
                library.collection.set_built(library.decks.get(source), True)
            return total(records)

        self.edit(
            f"Add {name} to the collection",
            add,
            lambda copies: actions.say_added(workspace, copies, name),
        )
