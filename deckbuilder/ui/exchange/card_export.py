"""Writes cards to a spreadsheet, a set archive or a Cockatrice set."""

from pathlib import Path

from PySide6.QtWidgets import QComboBox, QFormLayout, QWidget

from deckbuilder.cards.card import Card
from deckbuilder.formats import card_list, cards, files
from deckbuilder.ui.exchange.choosers import choose_target
from deckbuilder.ui.exchange.working import WorkingSheet
from deckbuilder.ui.widgets.basics import button, choice
from deckbuilder.ui.workspace import Workspace


def save_template(workspace: Workspace, parent: QWidget) -> None:
    def save(path: Path) -> None:
        card_list.write_template(path, workspace.game)
        workspace.say(f"Saved {path.name}. Fill it in, then drop it on this window.")

    name = files.file_name(f"My {workspace.game.title} cards", ".xlsx")
    choose_target(workspace, parent, "Save a template", name, save)


class CardExport(WorkingSheet):
    def __init__(self, workspace: Workspace, set_name: str = "") -> None:
        super().__init__(workspace, "Export the cards")
        catalog = workspace.catalog
        shown = [catalog.cards[at] for at in catalog.shown]
        sets: dict[str, list[Card]] = {}
        for card in catalog:
            for name in dict.fromkeys(printing.set for printing in card.printings if printing.set):
                sets.setdefault(name, []).append(card)
        own = [card for card in shown if not card.sample]
        # Each is a title, a set's name if it is one, and the cards.
        self._choices = [("All cards", "", shown)]
        self._choices += [("My own cards", "", own)] if 0 < len(own) < len(shown) else []
        self._choices += [(name, name, sets[name]) for name in sorted(sets, key=str.casefold)]
        self.which = choice("Which cards")
        self.which.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        for title, of_set, members in self._choices:
            self.which.addItem(f"{'Set: ' if of_set else ''}{title} ({len(members):,})")
        names = [name for _, name, _ in self._choices]
        self.which.setCurrentIndex(names.index(set_name) if set_name in names else 0)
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
        workspace = self.workspace
        _, set_name, members = self._choices[self.which.currentIndex()]
        if set_name:
            members = [
                card._replace(printings=tuple(p for p in card.printings if p.set == set_name))
                for card in members
            ]

        def done(written: list[Path]) -> None:
            self.accept()
            saved, caveat = cards.described(len(members), written), cards.caveat(members, path)
            workspace.say(f"{saved} {caveat}".strip(), error=bool(caveat))

        self.work(
            "Exporting cards",
            lambda job: cards.write(path, workspace.library, workspace.game, members, job.progress),
            done,
        )

    def _choose(self) -> None:
        title = self._choices[self.which.currentIndex()][1] or f"{self.workspace.game.title} cards"
        name = files.file_name(title, self.format.currentData())
        choose_target(self.workspace, self, "Save the cards", name, self.save)
