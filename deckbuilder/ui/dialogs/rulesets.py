"""Make and edit named rulesets, from the house rules that the game declares."""

from dataclasses import replace

from PySide6.QtWidgets import QCheckBox, QGridLayout, QLineEdit, QListWidget, QSpinBox, QWidget

from deckbuilder.cards.game import Game
from deckbuilder.cards.names import free_name
from deckbuilder.cards.ruleset import RULEBOOK, HouseRule, Ruleset
from deckbuilder.ui.widgets.basics import button, column, label, row, scrolling
from deckbuilder.ui.widgets.popups import Dialog
from deckbuilder.ui.workspace import Workspace

NEW = "New ruleset"


class RulesetDialog(Dialog):
    """Each change is saved as it is made. The first one to the rulebook starts a new ruleset."""

    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        super().__init__(parent, "House rules")
        self._workspace, self._rulesets = workspace, workspace.library.rulesets
        self._game: Game = workspace.game
        self._all: list[Ruleset] = []
        self._current = RULEBOOK
        self._loading = False
        self.list = QListWidget()
        self.list.setAccessibleName("Rulesets")
        self.list.setFixedWidth(190)
        self.name = QLineEdit()
        self.name.setAccessibleName("Ruleset name")
        self.new = button("New", lambda: self.attempt(self._add), icon="plus")
        self.remove = button("Delete", lambda: self.attempt(self._delete), icon="bin")
        self.fields: dict[str, QSpinBox | QCheckBox] = {}
        grid = QGridLayout()
        grid.setColumnStretch(0, 1)
        for line, rule in enumerate(self._game.house_rules):
            self._add_field(grid, line, rule)
        self.advice = label(role="muted", wrap=True)
        form = column(self.name, self.advice, scrolling(column(grid, None)))
        body = row(column(self.list, row(self.new, self.remove)), form, spacing=16, grow=form)
        deck = workspace.deck
        self.lay_out(body, "Use for the open deck", self._use if deck else None, leave="Close")
        if deck:
            self.main.setDefault(False)  # Enter ends a value, and leaves the deck alone
        self.list.currentRowChanged.connect(self._pick)
        self.name.editingFinished.connect(self._save)
        self._load(deck.ruleset if deck else RULEBOOK)
        self.resize(760, 570)

    def _add_field(self, grid: QGridLayout, line: int, rule: HouseRule) -> None:
        field: QSpinBox | QCheckBox
        if rule.is_switch:
            field, usual = QCheckBox(rule.label), "yes" if rule.default else "no"
            field.toggled.connect(self._save)
            grid.addWidget(field, line, 0, 1, 2)
        else:
            field, usual = QSpinBox(), str(rule.default)
            field.setRange(rule.low, rule.high)
            field.setKeyboardTracking(False)
            field.valueChanged.connect(self._save)
            grid.addWidget(label(rule.label, wrap=True), line, 0)
            grid.addWidget(field, line, 1)
        field.setAccessibleName(rule.label)
        grid.addWidget(label(f"rulebook: {usual}", "small"), line, 2)
        self.fields[rule.key] = field

    def _load(self, ruleset: Ruleset) -> None:
        self._loading = True
        self._all = self._rulesets.all(self._game)
        self._current = ruleset = ruleset if ruleset in self._all else RULEBOOK
        names = [each.name for each in self._all]
        if [self.list.item(n).text() for n in range(self.list.count())] != names:
            self.list.clear()
            self.list.addItems(names)
        self.list.setCurrentRow(self._all.index(ruleset))
        self.name.setText(ruleset.name)
        own = ruleset != RULEBOOK
        self.name.setEnabled(own)
        self.remove.setEnabled(own)
        self.advice.setText(
            "Legality and play follow these rules in every deck that uses them."
            if own
            else "The rulebook stays as it is: change a value to start a ruleset of your own."
        )
        for rule in self._game.house_rules:
            field = self.fields[rule.key]
            if isinstance(field, QCheckBox):
                field.setChecked(bool(ruleset[rule]))
            else:
                field.setValue(ruleset[rule])
        self._loading = False

    def _pick(self, index: int) -> None:
        if not self._loading and index >= 0:
            self._load(self._all[index])

    def _typed(self) -> Ruleset:
        values = {
            key: int(field.isChecked()) if isinstance(field, QCheckBox) else field.value()
            for key, field in self.fields.items()
        }
        return Ruleset(self.name.text(), tuple(values.items()))

    def _save(self) -> None:
        if not self._loading and self.isVisible():
            self.attempt(self._store)

    def _store(self) -> None:
        if self._current == RULEBOOK:
            self._add()
        else:
            self._load(self._rulesets.save(self._game, self._typed(), self._current.name))

    def _add(self) -> None:
        name = free_name(NEW, (each.name for each in self._rulesets.all(self._game)))
        self._load(self._rulesets.save(self._game, replace(self._typed(), name=name)))
        if self.focusWidget() not in self.fields.values():
            self.name.setFocus()
            self.name.selectAll()

    def _delete(self) -> None:
        self._rulesets.delete(self._game, self._current.name)
        self._load(RULEBOOK)

    def _use(self) -> None:
        for field in self.fields.values():
            if isinstance(field, QSpinBox):
                field.interpretText()
        if self._current != RULEBOOK:
            self._store()
        self._workspace.library.decks.set_ruleset(self._workspace.deck_id, self._current)
