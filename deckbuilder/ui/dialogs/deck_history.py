"""A deck's versions, and the difference between any two versions or decks."""

from datetime import datetime
from html import escape

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QListWidget, QTextBrowser, QWidget

from deckbuilder.cards.deck import Deck
from deckbuilder.library.history import Difference, Version, differences
from deckbuilder.phrases import counted
from deckbuilder.ui import theme
from deckbuilder.ui.keys import native
from deckbuilder.ui.widgets.basics import button, choice, column, label, row
from deckbuilder.ui.widgets.popups import Dialog, ask
from deckbuilder.ui.workspace import Workspace

NOW = "As it is now"


class HistoryDialog(Dialog):
    """Both sides list the same things: the deck now, its versions, and every other deck."""

    def __init__(self, parent: QWidget, workspace: Workspace, deck: Deck) -> None:
        super().__init__(parent, f"History of {deck.name}")
        self._workspace, self._decks, self._deck = workspace, workspace.library.decks, deck
        self._choices: list[Version | int] = []  # a version, or a deck's id
        self.before = QListWidget()
        self.before.setAccessibleName("Compare from")
        self.before.setFixedWidth(310)
        self.before.setWordWrap(True)
        self.after = choice("Compare to", letters=0)
        self.summary = label(role="subtitle")
        self.changes = QTextBrowser()
        self.changes.setAccessibleName("Differences")
        self.changes.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.name = button("Name…", self._ask_name, icon="pencil")
        self.remove = button("Delete", lambda: self.attempt(self._delete), icon="bin")
        body = row(
            column(label("From", "heading"), self.before),
            column(label("To", "heading"), self.after, self.summary, self.changes),
            spacing=14,
        )
        self.lay_out(
            body, "Restore this version", self._restore, self.name, self.remove, leave="Close"
        )
        self.main.setDefault(False)
        self._load()
        self.before.currentRowChanged.connect(self._compare)
        self.after.currentIndexChanged.connect(self._compare)
        self.resize(800, 540)
        self.before.setFocus()

    def compare_with(self, other: Deck) -> None:
        self.before.setCurrentRow(0)
        self.after.setCurrentIndex(self._choices.index(other.id))

    def _load(self) -> None:
        versions = self._decks.history.versions(self._deck)
        others = self._decks.names(self._workspace.game)
        others.pop(self._deck.id, None)
        self._choices = [self._deck.id, *versions, *others]
        titles = [
            NOW,
            *map(version_title, versions),
            *(f"Deck: {name}" for name in others.values()),
        ]
        with QSignalBlocker(self.before), QSignalBlocker(self.after):
            for side in (self.before, self.after):
                side.clear()
                side.addItems(titles)
            self.before.setCurrentRow(1 if versions else 0)
        self._compare()

    def _version(self) -> Version | None:
        chosen = self._choices[self.before.currentRow()]
        return chosen if isinstance(chosen, Version) else None

    def _compare(self) -> None:
        chosen = (self._choices[n] for n in (self.before.currentRow(), self.after.currentIndex()))
        old, new = (c.deck if isinstance(c, Version) else self._decks.get(c) for c in chosen)
        cards, spare = (
            differences(old.cards, new.cards),
            differences(old.maybeboard, new.maybeboard),
        )
        added = sum(max(0, each.after - each.before) for each in cards)
        removed = sum(max(0, each.before - each.after) for each in cards)
        self.summary.setText(f"{added} added, {removed} removed" if cards else "The same cards")
        self.changes.setHtml(
            _table(cards) + (f"<h4>Maybeboard</h4>{_table(spare)}" if spare else "")
        )
        if not (cards or spare):
            self.changes.setPlainText(
                "Pick a version or another deck to compare. Versions are kept as you edit, "
                f"and {native('Ctrl+S')} in the builder names one."
            )
        for control in (self.main, self.remove):
            control.setEnabled(self._version() is not None)
        self.name.setEnabled(self._version() is not None or self.before.currentRow() == 0)

    def _ask_name(self) -> None:
        version, history = self._version(), self._decks.history

        def name(typed: str) -> None:
            if version:
                history.rename(version.id, typed)
            else:
                history.save(self._deck, typed)
            self._load()

        ask(
            self,
            "Name this version",
            "A named version is never removed automatically.",
            name,
            version.name if version else "",
        )

    def _delete(self) -> None:
        if version := self._version():
            self._decks.history.delete(version.id)
            self._load()

    def _restore(self) -> None:
        if version := self._version():
            self._decks.restore(version)
            self._workspace.say("Restored that version.", offer=("Undo", self._workspace.undo))


def version_title(version: Version) -> str:
    when = f"{datetime.fromtimestamp(version.made):%d %b %Y, %H:%M}".lstrip("0")
    return f"{version.name or 'Automatic'} · {when} · {counted(version.deck.size, 'card')}"


def _table(changes: list[Difference]) -> str:
    colors = theme.colors()
    rows = [
        f'<tr><td align="right" style="color: {colors.good if after > before else colors.error}">'
        f'<b>{after - before:+}</b></td><td width="100%">{escape(name)}</td>'
        f'<td style="color: {colors.muted}; white-space: pre">{before} → {after}</td></tr>'
        for name, before, after in sorted(changes, key=lambda each: each.after < each.before)
    ]
    return f'<table cellpadding="4" width="100%">{"".join(rows)}</table>'
