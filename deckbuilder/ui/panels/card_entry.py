"""Entering a stack of cards from the keyboard, and what the new copies are like."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from deckbuilder.cards.card import Card
from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.collection import CONDITIONS, FINISHES, OwnedCopies
from deckbuilder.cards.names import fold
from deckbuilder.library import sets
from deckbuilder.ui.panels.quick_add import QuickAdd
from deckbuilder.ui.widgets.basics import Choice, choice, row, tip
from deckbuilder.ui.widgets.counting import STEPS
from deckbuilder.ui.workspace import Workspace


class CardEntry(QuickAdd):
    """While it is empty, + and - count the last card up and down."""

    def __init__(self, workspace: Workspace, name: str, placeholder: str) -> None:
        super().__init__(workspace)
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        self.last: Card | None = None
        self.entered.connect(self._remember)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        plain = not event.modifiers() & Qt.KeyboardModifier.ControlModifier
        if plain and event.text() in STEPS and self.last and not self.text():
            # As it is now: it may have been renamed or deleted since.
            if card := self._workspace.catalog.find(self.last.name):
                self.entered.emit(card, STEPS[event.text()])
        else:
            super().keyPressEvent(event)

    def _remember(self, card: Card) -> None:
        self.last = card
        self.setPlaceholderText("Next card, or +/\N{MINUS SIGN} to correct the last")


class Suggesting(Choice):
    """A line of free text with a list of likely values, which is made only when it is wanted."""

    wanted = Signal()

    def __init__(self, name: str, placeholder: str, values: Iterable[str] = ()) -> None:
        super().__init__()
        self.setEditable(True)
        self.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self.setCompleter(None)  # type: ignore[arg-type]  # it would turn "Box 1" into "Box 12"
        self.setAccessibleName(name)
        self.setToolTip(tip(name))
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(6)
        self.field.setPlaceholderText(placeholder)
        self.offer(values)

    @property
    def field(self) -> QLineEdit:
        field = self.lineEdit()
        assert field
        return field

    def offer(self, values: Iterable[str]) -> None:
        typed = self.currentText()
        self.clear()
        self.addItems(list(values))
        self.setCurrentIndex(-1)
        self.setEditText(typed)

    def showPopup(self) -> None:
        self.wanted.emit()
        super().showPopup()


def extras(workspace: Workspace) -> dict[str, Suggesting]:
    """The fields for the copies' finish, condition and box, which offer the values in use."""
    usual = {"finish": FINISHES, "condition": tuple(CONDITIONS), "box": ()}
    fields = {name: Suggesting(name.title(), name.title(), ("", *usual[name])) for name in usual}

    def offer(name: str) -> None:
        records = workspace.collection.records.values()
        used = {getattr(record, name) for of_card in records for record in of_card}
        fields[name].offer(dict.fromkeys(["", *usual[name], *sorted(used, key=fold)[:200]]))

    for name, field in fields.items():
        field.wanted.connect(partial(offer, name))
    return fields


class Defaults(QWidget):
    """The set, finish, condition and box that new copies get."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.set = choice("The set of new copies")
        self.set.setMaximumWidth(150)
        self.fields = extras(workspace)
        self.fields["condition"].setMinimumContentsLength(9)
        for field in (self.set, *self.fields.values()):
            field.setMinimumWidth(84)  # all four must fit a small window
        self._catalog: Catalog | None = None
        self.setLayout(row(self.set, *self.fields.values(), spacing=6))

    def offer_sets(self, catalog: Catalog) -> None:
        if catalog is not self._catalog:
            self._catalog = catalog
            chosen, names = self.set.currentData(), sets.shown_names(catalog)
            self.set.set_items([(name or "Any set", name) for name in ("", *names)], chosen)
            self.set.setVisible(len(names) > 1)

    def like(self) -> OwnedCopies:
        """What is chosen, as copies of no card."""
        finish, condition, box = (field.currentText() for field in self.fields.values())
        return OwnedCopies("", 0, self.set.currentData() or "", "", finish, condition, box)
