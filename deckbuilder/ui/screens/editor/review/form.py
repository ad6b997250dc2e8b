"""The editor's form, filled from a photo: Enter goes only to the fields that need a look."""

from collections.abc import Mapping

from PySide6.QtCore import QEvent, QObject, QStringListModel, Qt, Signal
from PySide6.QtGui import QKeyEvent, QTextCursor
from PySide6.QtWidgets import QCompleter

from deckbuilder.cards.card import Card
from deckbuilder.cards.names import fold
from deckbuilder.cards.search import by_name
from deckbuilder.library import sets
from deckbuilder.library.cards import SAMPLE_SET
from deckbuilder.photos.review import likely_printing
from deckbuilder.photos.scanning import Reading
from deckbuilder.ui.screens.editor.form import CardForm, Input, Values, values_of
from deckbuilder.ui.screens.editor.wording import WordingEdit
from deckbuilder.ui.widgets.basics import set_role
from deckbuilder.ui.workspace import Workspace

OFFERED_NAMES = 8


class ReviewForm(CardForm):
    card_changed = Signal()  # it shows another card, or the same face as another card

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace.game, workspace.jobs)
        self._workspace = workspace
        self.known: Card | None = None  # the user's card whose values it shows
        self.doubtful: set[str] = set()
        self.waiting = True  # for the next card: keys would change the one that has just gone
        self._as_read: Values = {}
        self._unsure: frozenset[str] = frozenset()
        self._proposed: Values = {}
        self._names = QStringListModel(self)
        completer = QCompleter(self._names, self)
        completer.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        self.name.setCompleter(completer)
        self.name.textEdited.connect(self._offer_names)
        self.named.connect(self.follow_name)
        self._titles = {key: self.titles[each].text() for key, each in self.inputs.items()}
        self._titles["owned"] = "COPIES"
        self.owned.setAccessibleName("Copies")
        for each in self.inputs.values():
            each.installEventFilter(self)

    @property
    def typed(self) -> Values:
        """Its values, if any was changed. The count is left out: it follows from the photos."""
        values = self.values() | {"owned": ""}
        return {} if values == self._proposed | {"owned": ""} else values

    def propose(self, reading: Reading, start: Values, typed: Mapping[str, str]) -> None:
        """`start` has the values that no photo gives, and `typed` those of an earlier visit."""
        catalog = self._workspace.catalog
        self.know_sets([name for name in sets.names(catalog) if name not in ("", SAMPLE_SET)])
        read = {key: value for key, value in reading.fields.values.items() if value}
        self._as_read = start | read
        self._unsure = reading.fields.unsure if read else frozenset(self._printed())
        self.known, self.waiting = None, False
        name = reading.known.name if reading.known else self._as_read.get("name", "")
        self._show(self._own(name), name, start["owned"])
        if "name" in reading.unsure or (self.known and not reading.known):
            self.doubtful.add("name")
        self._proposed = self.values()
        if typed:
            self.known = self._own(typed["name"])
            self.fill({**typed, "owned": start["owned"]})
        self.forget_typing()
        self._mark()
        self.card_changed.emit()
        self.changed.emit()
        self.go_to(next(iter(self.stops()), self.owned if self.owned.isEnabled() else self.name))

    def follow_name(self) -> bool:
        """The name of one of the user's cards brings its values. Gives whether any changed."""
        card = self._own(self.name.text())
        if self.waiting or card == self.known:
            return False
        self._show(card, card.name if card else self.name.text(), self.owned.text())
        self.doubtful.discard("name")
        self._mark()
        self.card_changed.emit()
        return True

    def move_on(self, field: Input) -> None:
        if field is self.name and self.follow_name():
            return  # the other values are to be seen before they are saved
        order = list(self.inputs.values())
        later = (each for each in self.stops() if order.index(each) > order.index(field))
        if following := next(later, None):
            self.go_to(following)
        else:
            self.finished.emit()

    def go_to(self, field: Input) -> None:
        if isinstance(field, WordingEdit):  # at its end, Enter would take a completion
            field.moveCursor(QTextCursor.MoveOperation.Start)
        super().go_to(field)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """An Enter that is held down must not accept cards unseen."""
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
            return (self.waiting and event.key() != Qt.Key.Key_Escape) or (
                enter and event.isAutoRepeat()
            )
        return False

    def _own(self, name: str) -> Card | None:
        card = self._workspace.catalog.find(name)
        return None if card is None or card.sample else card

    def _printed(self) -> list[str]:
        return ["name", "type", "color", *(each.key for each in self.game.fields), "text"]

    def _show(self, card: Card | None, name: str, copies: str) -> None:
        self.known = card
        if card:
            printing = likely_printing(card, self._as_read["set"])
            values, self.doubtful = values_of(self.game, card, printing), set()
        else:
            values, self.doubtful = self._as_read | {"name": name}, set(self._unsure)
        if not card and self.ask_for_set and not fold(values["set"]):
            self.doubtful.add("set")
        self.fill(values | {"owned": copies})

    def stops(self) -> list[Input]:
        """The doubtful fields, and those that are empty or wrong, as after a change of type."""
        return [
            each
            for key, each in self.inputs.items()
            if each.isVisibleTo(self) and (key in self.doubtful or not self.fits(key, each.text()))
        ]

    def _mark(self) -> None:
        for key, each in self.inputs.items():
            doubtful = key in self.doubtful
            title = f"{self._titles[key]}  ·  CHECK" if doubtful else self._titles[key]
            self.titles[each].say(title, "doubtful" if doubtful else "heading")
            holder = self.titles[each].parentWidget()
            assert holder
            set_role(holder, "doubtful" if doubtful else "")
            each.style().polish(each)

    def _offer_names(self, typed: str) -> None:
        cards = by_name(self._workspace.catalog, typed, OFFERED_NAMES)
        self._names.setStringList([card.name for card in cards if not card.sample])
