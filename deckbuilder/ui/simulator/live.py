"""The figures in the builder that follow each edit, and say what it did."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from PySide6.QtWidgets import QCheckBox, QProgressBar

from deckbuilder.cards.deck import Deck
from deckbuilder.errors import UserError
from deckbuilder.library.history import differences
from deckbuilder.phrases import counted
from deckbuilder.ui import theme
from deckbuilder.ui.simulator.coverage import Coverage, CoverageButton
from deckbuilder.ui.simulator.figures import Figure
from deckbuilder.ui.simulator.opponents import OpponentsButton
from deckbuilder.ui.simulator.parts import has_part, part
from deckbuilder.ui.simulator.question import Question, can_fill
from deckbuilder.ui.simulator.runs import COMPILING, Run, Watcher, Work
from deckbuilder.ui.simulator.tiles import Tiles
from deckbuilder.ui.widgets.basics import (
    ElidedLabel,
    button,
    column,
    label,
    panel,
    row,
    set_role,
    tip,
)
from deckbuilder.ui.workspace import Workspace

SETTING = "simulator/live"  # false pauses the figures
NAMED = 4  # cards of one edit


class Reading(NamedTuple):
    """What a game's `live.measure` yields. It gets the last one shown back, with the next deck."""

    deck: Deck
    edit: str  # what the figures' changes are due to
    figures: Sequence[Figure]
    byline: str  # the games and their pilots
    opponents: Sequence[Deck]
    coverage: Coverage
    memory: Any = None  # the game's own


def edit_between(before: Deck, after: Deck) -> str:
    """Such as "+1 Wolf Head, −1 Bat Arms"."""
    changes = sorted(differences(before.cards, after.cards), key=lambda c: c.after < c.before)
    steps = [change.after - change.before for change in changes]
    if len(changes) > NAMED:
        moved = {"in": sum(n for n in steps if n > 0), "out": -sum(n for n in steps if n < 0)}
        return ", ".join(f"{counted(n, 'card')} {way}" for way, n in moved.items() if n)
    return ", ".join(
        f"{'+' if step > 0 else '−'}{abs(step)} {change.name}"
        for step, change in zip(steps, changes, strict=True)
    )


def _readings(
    run: Run, question: Question, last: Reading | None, first: Deck | None
) -> Iterator[Reading]:
    measure = part(question.catalog.game, "live").measure
    if last is None and first and first.size and edit_between(first, question.deck):
        # The edit came before any figures did, as during the compile.
        with suppress(UserError):
            last = next(measure(run, question._replace(deck=first), None))
    yield from measure(run, question, last)


class LiveFigures(Watcher):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.reading: Reading | None = None
        self._game = workspace.game
        self._first = workspace.deck  # what an edit is measured from, until there is a reading
        self.switch = QCheckBox("Live figures")
        self.switch.setFont(theme.font(11, True))
        self.switch.setToolTip(tip("Simulate the deck after each edit."))
        self.switch.setChecked(workspace.library.settings.get(SETTING, True))
        self.switch.toggled.connect(self._switch)
        self.bar = QProgressBar()
        self.bar.setAccessibleName("Progress of the live figures")
        self.bar.setMinimumWidth(8)
        self.bar.setMaximumWidth(48)
        self.bar.hide()
        self.edit = ElidedLabel()
        self.tiles = Tiles(column(spacing=4), 17)
        self.byline = label(role="small", wrap=True)
        self.message = label(role="muted", wrap=True)
        self.opponents, self.coverage = OpponentsButton(workspace), CoverageButton(workspace)
        self.opponents.changed.connect(self.ask_again)
        links = column(row(self.opponents, None), row(self.coverage, None), spacing=0)
        for link in (self.opponents, self.coverage):
            link.setFont(theme.font(11))
        self._body = panel(column(self.edit, self.tiles, links, self.byline, spacing=4), "")
        self._body.hide()
        self.fill = button("", self._fill, "link")
        self.fill.setFont(theme.font(11, True))
        self.fill.setToolTip(tip("Add the cards that most raise the win rate, as one undo step."))
        self.fill.hide()
        heading = row(self.switch, self.bar, None, self.fill, spacing=4)
        heading.addStrut(20)
        inside = column(heading, self.message, self._body, spacing=4, margin=8)
        self.setLayout(column(panel(inside, "well")))
        self._say("")
        if not has_part(self._game, "live"):
            self.hide()

    def ask_again(self) -> None:
        if not self._first or self._first.id != self.workspace.deck_id:
            self._first = self.workspace.deck
        super().ask_again()

    def work(self, question: Question) -> Work | None:
        deck, game = question.deck, self._game
        self.fill.setText(f"Fill to {game.limits(deck).least}")
        self.fill.setVisible(can_fill(self.workspace) and has_part(game, "filling"))
        if self.reading and self.reading.deck.id != deck.id:
            self.reading = None
        last, first = self.reading, self._first
        if not self.switch.isChecked():
            self._say("")
            return None
        if last is None:
            self._say("Playing the first games…")
        elif edit := edit_between(last.deck, deck):
            self._name_edit(edit)
            self.tiles.show_figures([figure._replace(change=None) for figure in last.figures])
            self.tiles.setEnabled(False)
        return lambda run: _readings(run, question, last, first)

    def show_answer(self, answer: Reading) -> None:
        self.reading = answer
        self._name_edit(answer.edit)
        self.tiles.show_figures(answer.figures)
        self.byline.setText(answer.byline)
        self.opponents.show_opponents(answer.deck, answer.opponents)
        self.coverage.show_coverage(answer.coverage)
        self.message.hide()
        self._body.show()

    def show_progress(self, share: float | None, compiling: bool = False) -> None:
        self.bar.setVisible(share is not None)
        self.bar.setValue(round(100 * (share or 0)))
        if compiling:
            self._say(f"{COMPILING}: {share:.0%}. You can go on building.")

    def show_problem(self, text: str) -> None:
        self.reading = self._first = None
        self.fill.hide()
        self._say(text)

    def _say(self, text: str) -> None:
        self._body.hide()
        self.message.setText(text)
        self.message.setVisible(bool(text))

    def _name_edit(self, edit: str) -> None:
        self.edit.setText(edit or "Edit the deck to see the change")
        self.edit.setToolTip(tip(edit))
        self.edit.setFont(theme.font(12, bool(edit)))
        set_role(self.edit, "" if edit else "muted")

    def _switch(self, on: bool) -> None:
        self.reading = self._first = None
        self.ask_again()
        with self.workspace.guard():
            self.workspace.library.settings.set(SETTING, on)

    def _fill(self) -> None:
        with self.workspace.guard():
            part(self._game, "filling").fill(self.workspace)
