"""Writes cards to a spreadsheet, a set archive or a Cockatrice set."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtWidgets import QFormLayout, QWidget

from deckbuilder.cards.card import Card
from deckbuilder.formats import card_list, cards, files
from deckbuilder.library import sets
from deckbuilder.phrases import sentences
from deckbuilder.progress import watched
from deckbuilder.ui.dialogs.choosers import choose_target
from deckbuilder.ui.dialogs.working import WorkingDialog
from deckbuilder.ui.jobs import Job
from deckbuilder.ui.widgets.basics import button, choice
from deckbuilder.ui.workspace import Workspace


def save_template(workspace: Workspace, parent: QWidget) -> None:
    def save(path: Path) -> None:
        card_list.write_template(path, workspace.game)
        workspace.say(f"Saved {path.name}. Fill it in, then drop it on this window.")

    name = files.file_name(f"My {workspace.game.title} cards", ".xlsx")
    choose_target(workspace, parent, "Save a template", name, save)


class CardExport(WorkingDialog):
    def __init__(self, workspace: Workspace, set_name: str = "") -> None:
        super().__init__(workspace, "Export the cards")
        self._catalog = catalog = workspace.catalog
        samples, shown = catalog.column("sample"), catalog.order()
        own = [row for row in shown if not samples[row]]
        self.which = choice("Which cards", letters=0)
        # The cards of the first choices; those of a set are found when it is saved.
        self._groups = [shown, own] if 0 < len(own) < len(shown) else [shown]
        for title, rows in zip(("All cards", "My own cards"), self._groups, strict=False):
            self.which.addItem(f"{title} ({len(rows):,})", "")
        for name, size in sets.sizes(catalog).items():
            if name:
                self.which.addItem(f"Set: {name} ({size:,})", name)
        self.which.pick(set_name)
        self.format = choice("Format")
        for suffix, title in cards.FORMATS.items():
            self.format.addItem(f"{title} ({suffix})", suffix)
        form = QFormLayout()
        form.setContentsMargins(0, 0, 0, 0)
        form.addRow("Cards", self.which)
        form.addRow("Format", self.format)
        template = button("Save a template…", lambda: save_template(workspace, self), "flat")
        self.lay_out_work(form, "Save…", self._choose, template)
        self.setMinimumWidth(460)

    def save(self, path: Path) -> None:
        workspace, catalog = self.workspace, self._catalog
        set_name, place = self.which.currentData(), self.which.currentIndex()

        def in_the_set(card: Card) -> Card:
            return card._replace(printings=tuple(p for p in card.printings if p.set == set_name))

        def write(job: Job) -> tuple[str, str]:
            members: Sequence[Card]
            if set_name:
                found = watched(sets.cards_in(catalog, set_name), job.progress)
                members = list(map(in_the_set, found))
            else:
                members = catalog.cards.at(self._groups[place])
            written = cards.write(path, workspace.library, catalog.game, members, job.progress)
            return cards.described(len(members), written), cards.caveat(members, path)

        def done(words: tuple[str, str]) -> None:
            summary, warning = words
            self.close_with(sentences(summary, warning), error=bool(warning))

        self.work("Exporting cards", write, done)

    def _choose(self) -> None:
        title = self.which.currentData() or f"{self.workspace.game.title} cards"
        name = files.file_name(title, self.format.currentData())
        choose_target(self.workspace, self, "Save the cards", name, self.save)
