"""The guided picker: writes a card's effect from three choices, and leaves its text alone."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QListWidget, QSpinBox, QWidget

from deckbuilder.cards.card import Card
from deckbuilder.cards.game import Game
from deckbuilder.cards.guide import AMOUNTS, GuidedAction, GuidedTrigger, sentence
from deckbuilder.errors import UserError
from deckbuilder.ui.widgets.basics import button, column, label, panel, row
from deckbuilder.ui.widgets.popups import Dialog

QUOTED = 400  # characters of the printed text


class Picker(Dialog):
    def __init__(
        self, parent: QWidget, game: Game, card: Card, write: Callable[[str], object]
    ) -> None:
        super().__init__(parent, f"The effect of {card.name}")
        self._game, self._card, self._write = game, card, write
        self._triggers = game.guide(card.type)
        understood = card.effect and not game.parse_failure(card)
        self.sentences = [card.effect] if understood else []
        self.when, self.what, self.whom = lists = [QListWidget() for _ in range(3)]
        columns = row()
        for title, choices in zip(("When", "What", "To whom"), lists, strict=True):
            choices.setAccessibleName(title)
            choices.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
            columns.addLayout(column(label(title.upper(), "heading"), choices, spacing=3))
        self.amount = QSpinBox()
        self.amount.setAccessibleName("How many")
        self.amount.setRange(AMOUNTS[0], AMOUNTS[-1])
        self.may = QCheckBox("Optional (“you may”)")
        self.effect = label(role="subtitle", wrap=True)
        self.another = button("Add another sentence", self._keep, icon="plus")
        self.drop = button("Drop the earlier sentences", self._drop, "flat")
        printed = f"{card.text[:QUOTED]}…" if len(card.text) > QUOTED else card.text
        body = column(
            column(
                label("PRINTED TEXT", "heading"), label(printed or "None", wrap=True), spacing=3
            ),
            columns,
            row(label("How many"), self.amount, self.may, None, spacing=12),
            panel(column(label("EFFECT", "heading"), self.effect, spacing=3, margin=10), "banner"),
            spacing=12,
            grow=columns,
        )
        self.lay_out(body, "Use this effect", self._use, self.another, self.drop)
        self.when.currentRowChanged.connect(self._list_actions)
        self.what.currentRowChanged.connect(self._list_targets)
        self.whom.currentRowChanged.connect(self._show)
        self.amount.valueChanged.connect(self._show)
        self.may.toggled.connect(self._show)
        _relist(self.when, [trigger.label for trigger in self._triggers])
        self._list_actions()
        self.when.setFocus()
        self.resize(1000, 600)

    @property
    def trigger(self) -> GuidedTrigger:
        return self._triggers[max(0, self.when.currentRow())]

    @property
    def action(self) -> GuidedAction:
        return self.trigger.actions[max(0, self.what.currentRow())]

    @property
    def wording(self) -> str:
        whom = self.action.targets[max(0, self.whom.currentRow())] if self.action.targets else ""
        last = sentence(self.trigger, self.action, whom, self.amount.value(), self.may.isChecked())
        return " ".join([*self.sentences, last])

    def _list_actions(self) -> None:
        _relist(self.what, [action.label for action in self.trigger.actions])
        self._list_targets()

    def _list_targets(self) -> None:
        _relist(self.whom, self.action.targets)
        self.whom.setEnabled(bool(self.action.targets))
        self.amount.setEnabled(self.action.counted)
        self.may.setEnabled(self.action.optional)
        self._show()

    def _show(self) -> None:
        self.effect.setText(self.wording)
        self.drop.setVisible(bool(self.sentences))

    def _checked(self) -> str:
        """Each sentence is understood, but a card can have too many."""
        if failure := self._game.parse_failure(self._card.reworded(self.wording)):
            raise UserError(failure.message)
        return self.wording

    def _keep(self) -> None:
        if self.attempt(self._checked):
            self.sentences = [self.wording]
            self._show()
            self.when.setFocus()

    def _drop(self) -> None:
        self.sentences = []
        self.when.setFocus()
        self._show()

    def _use(self) -> None:
        self._write(self._checked())


def _relist(choices: QListWidget, titles: Sequence[str]) -> None:
    """The same choice stays chosen, if it is still there."""
    chosen = choices.currentItem().text() if choices.currentItem() else ""
    choices.blockSignals(True)
    choices.clear()
    choices.addItems(titles)
    choices.setCurrentRow(titles.index(chosen) if chosen in titles else 0)
    choices.blockSignals(False)
