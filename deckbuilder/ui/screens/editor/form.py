"""The fields of one card and one of its printings. They follow from the game's description."""

from collections.abc import Mapping
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QStringListModel, Qt, Signal
from PySide6.QtWidgets import QCompleter, QFrame, QWidget

from deckbuilder.cards.card import Card, Printing
from deckbuilder.cards.collection import MAX_OWNED
from deckbuilder.cards.columns import MAX_TEXT, card_row, read_card
from deckbuilder.cards.game import Game, NumberField
from deckbuilder.cards.names import fold
from deckbuilder.errors import UserError
from deckbuilder.render.icons import color_icon, type_icon
from deckbuilder.ui.jobs import Jobs
from deckbuilder.ui.keys import native
from deckbuilder.ui.screens.editor.fields import ChoiceField, LineField
from deckbuilder.ui.screens.editor.proposal import ProposalBox
from deckbuilder.ui.screens.editor.wording import Offers, WordingEdit
from deckbuilder.ui.widgets.basics import Label, Snug, button, column, label, panel, row, set_role
from deckbuilder.ui.widgets.plays_as import PlaysAs

Values = dict[str, str]  # a card's columns, "full_face" and "owned"
Input = LineField | ChoiceField | WordingEdit
GLYPH_COLOR = "#858b9c"  # reads on both themes


def values_of(game: Game, card: Card, printing: Printing) -> Values:
    cells = card_row(game, card, printing)
    values = {key: "" if cell is None else str(cell) for key, cell in cells.items()}
    return values | {"full_face": "yes" if printing.full_face else ""}


def _count(typed: str) -> int | None:
    if not (typed := typed.strip()):
        return None
    if not typed.isdecimal() or len(typed) > len(str(MAX_OWNED)):
        raise UserError(f'A count must be a whole number from 0 to {MAX_OWNED:,}, not "{typed}".')
    return int(typed)


class CardForm(QWidget):
    changed = Signal()
    named = Signal()  # the cursor left the name
    finished = Signal()  # Enter in a last field
    guide_wanted = Signal()

    def __init__(self, game: Game, jobs: Jobs) -> None:
        super().__init__()
        self.game = game
        # For the first new card, Enter in the text goes on to an empty set instead of finishing.
        self.is_new = self.ask_for_set = True
        self._picture = {"image": "", "full_face": ""}
        self._filling = False
        self._sets: dict[str, str] = {}
        self.name = LineField("Name", "The card's name")
        glyphs = {kind.name: type_icon(game.key, kind.name, GLYPH_COLOR) for kind in game.types}
        self.type = ChoiceField("Type", glyphs)
        self.color = ChoiceField(
            "Color", {each: color_icon(game.key, each) for each in game.colors}
        )
        self.numbers = {each: LineField(each.label, number=True) for each in game.fields}
        self.text = WordingEdit(game, "Text", "As printed on the card. Shift+Enter starts a line.")
        self.effect = WordingEdit(game, "Effect", "The same text in the engine's wording.")
        self.set = LineField("Set", "Kept for the next card")
        self.number, self.rarity = LineField("Number"), LineField("Rarity")
        self.owned = LineField("Owned")
        self.titles: dict[QWidget, Label] = {}  # by field
        self.inputs: dict[str, Input] = {
            "name": self.name,
            "type": self.type,
            **({"color": self.color} if game.colors else {}),
            **{each.key: field for each, field in self.numbers.items()},
            "text": self.text,
            "effect": self.effect,
            "owned": self.owned,
            "set": self.set,
            "number": self.number,
            "rarity": self.rarity,
        }
        self.verdict = label(wrap=True)
        self.plays_as = PlaysAs(game)
        self.proposal = ProposalBox(game, jobs)
        self.offers = Offers()
        self.guide = button("Guided picker…", self.guide_wanted.emit, "link")
        self.guide.setToolTip(
            native("Write the effect by choosing when, what and to whom (Ctrl+G)")
        )
        self.guide.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._lay_out()
        self._connect()
        self.fill({})

    def values(self) -> Values:
        return {key: each.text() for key, each in self.inputs.items()} | self._picture

    def fill(self, values: Mapping[str, str]) -> None:
        """A field that keeps its value keeps its cursor. None can be undone to another card's."""
        self._filling = True
        for key, each in self.inputs.items():
            value = values.get(key, "")
            if isinstance(each, ChoiceField) or each.text() != value or not each.hasFocus():
                each.setText(value)
        self._picture = {key: values.get(key, "") for key in self._picture}
        self._filling = False
        self._follow()

    def forget_typing(self) -> None:
        """So that Undo, in any field, takes back the save and not the last letters."""
        self._filling = True
        for each in self.inputs.values():
            each.setText(each.text())
        self._filling = False

    def update_with(self, **values: str) -> None:
        self.fill(self.values() | values)

    def write_effect(self, wording: str) -> None:
        """As if typed over what the Effect box holds, so that Undo there brings that back."""
        self.effect.selectAll()
        self.effect.insertPlainText(wording)
        self.go_to(self.effect)

    def card(self) -> Card:
        """The card as typed. If it is no card yet, the cursor goes to the field at fault."""
        values = self.values()
        values["set"] = self._sets.get(fold(values["set"]), values["set"])
        try:
            card = read_card(self.game, values)
            _count(values["owned"])
        except UserError:
            if fault := self._fault():
                self.go_to(fault)
            raise
        return self._pictured(card)

    def count(self) -> int | None:
        """The copies that are owned, or None if that is left empty."""
        return _count(self.owned.text())

    def sketch(self) -> Card:
        """The card so far, to look at: what is missing or wrong is left plain."""
        values = self.values()
        fine = {key: value for key, value in values.items() if self.fits(key, value)}
        return self._pictured(read_card(self.game, self._plain() | fine))

    def know_sets(self, names: list[str]) -> None:
        self._sets = {fold(name): name for name in names}
        if names != self._set_names.stringList():
            self._set_names.setStringList(names)

    def go_to(self, field: Input) -> None:
        field.setFocus(Qt.FocusReason.TabFocusReason)
        if isinstance(field, LineField):
            field.selectAll()

    def move_on(self, field: Input) -> None:
        unasked = self.is_new and self.ask_for_set and not self.set.text()
        if field in (self.text, self.effect, self.owned) and unasked:
            self.go_to(self.set)
        elif field in (self.text, self.effect, self.owned, self.number, self.rarity):
            self.finished.emit()
        else:
            order = [each for each in self.inputs.values() if each.isVisibleTo(self)]
            self.go_to(order[order.index(field) + 1])

    def fits(self, key: str, value: str) -> bool:
        try:
            read_card(self.game, self._plain() | {key: value})
            _count(value if key == "owned" else "")
        except UserError:
            return False
        return True

    def _lay_out(self) -> None:
        def titled(title: str, field: QWidget) -> QFrame:
            self.titles[field] = label(title.upper(), "heading")
            return panel(column(self.titles[field], field, spacing=3), "")

        self._number_boxes = {each: titled(each.label, box) for each, box in self.numbers.items()}
        self._effect_box = titled("Effect: runs in place of the text", self.effect)
        colors, text = titled("Color", self.color), titled("Text", self.text)
        verdict = row(self.verdict, self.guide, grow=self.verdict)
        self.verdict.setMinimumHeight(36)
        printing = (titled(key, self.inputs[key]) for key in ("owned", "set", "number", "rarity"))
        edition = row(*printing, shares=[1, 3, 1, 2])
        boxes = row(text, self._effect_box, shares=[1, 1])
        reading = Snug(column(self.plays_as, self.proposal))
        wording = column(boxes, self.offers, verdict, reading, spacing=4, grow=boxes)
        whole = column(
            titled("Name", self.name),
            titled("Type", self.type),
            colors,
            row(*self._number_boxes.values()),
            wording,
            edition,
            grow=wording,
        )
        self.setLayout(whole)
        colors.setVisible(bool(self.game.colors))
        for first, second in pairwise(self.inputs.values()):
            self.setTabOrder(first, second)

    def _connect(self) -> None:
        self._set_names = QStringListModel(self)
        completer = QCompleter(self._set_names, self)
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self.set.setCompleter(completer)
        for each in self.inputs.values():
            each.entered.connect(partial(self.move_on, each))
            if isinstance(each, ChoiceField):
                each.changed.connect(self._follow)
                each.digit_typed.connect(self._begin_numbers)
            else:
                each.textChanged.connect(self._follow)
        for edit in (self.text, self.effect):
            edit.checked.connect(self._judge)
        self.proposal.accepted.connect(self.write_effect)
        self.name.editingFinished.connect(self.named)

    def _own_numbers(self) -> list[NumberField]:
        kind = self.game.card_type(self.type.value)
        return [each for each in self.game.fields if each in kind.fields]

    def _begin_numbers(self, digit: str) -> None:
        for each in self._own_numbers()[:1]:
            self.go_to(self.numbers[each])
            self.numbers[each].insert(digit)

    def _follow(self) -> None:
        if self._filling:
            return
        own = self._own_numbers()
        for each, box in self._number_boxes.items():
            box.setVisible(each in own)
            typed = self.numbers[each].text()
            wrong = typed and not self.fits(each.key, typed)
            set_role(self.numbers[each], "error" if wrong else "")
        card = self.text.card._replace(name=self.name.text().strip(), type=self.type.value)
        for edit in (self.text, self.effect):
            runs = edit is self.effect or not self.effect.text().strip()
            if (edit.card, edit.runs) != (card, runs):
                edit.card, edit.runs = card, runs
                edit.check()
        self._judge()
        self.changed.emit()

    def _judge(self) -> None:
        if self._filling:
            return
        worded = bool(self.effect.text().strip())
        edit = self.effect if worded else self.text
        failure = edit.failure
        if not edit.text().strip():
            verdict, role = "A card needs no text.", "muted"
        elif failure is None:
            what = "its effect" if worded else "this text"
            verdict, role = f"✓ Understood: the table plays {what} for you.", "good"
        elif edit.unfinished:
            keys = "↓ tries the words that could come next." if edit.offers else ""
            if edit.offered >= 0:
                keys = "Tab takes the grey words; ↓ tries others."
            verdict, role = f"Not a whole sentence yet. {keys}", "muted"
        else:
            verdict = f"{failure.described(edit.text())} You can still play it by hand."
            role = "warning"
        self.verdict.say(verdict, role)
        card = edit.card.reworded(edit.text())
        self.plays_as.show_card(None if failure or len(card.text) > MAX_TEXT else card)
        self.proposal.follow(card if failure and not edit.unfinished else None)
        manual = bool(self.text.failure) and not self.text.unfinished
        self._effect_box.setVisible(worded or manual or self.effect.hasFocus())
        self.guide.setVisible(bool(self.game.guide(self.type.value)))
        self.offers.follow(self.effect if self.effect.hasFocus() else self.text)

    def _pictured(self, card: Card) -> Card:
        printing = card.printings[0]._replace(full_face=bool(self._picture["full_face"]))
        return card._replace(printings=(printing,))

    def _plain(self) -> Values:
        numbers = {each.key: str(max(0, each.low)) for each in self.game.fields}
        return {"name": "New card", "type": self.type.value, "color": self.color.value} | numbers

    def _fault(self) -> Input | None:
        wrong = (each for key, each in self.inputs.items() if not self.fits(key, each.text()))
        return next(wrong, None)
