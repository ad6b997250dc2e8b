"""Edit a deck as a typed list."""

from dataclasses import replace

from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeySequence, QShortcut, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.deck import Deck, Entries
from deckbuilder.cards.legality import check
from deckbuilder.formats import deck_list, deck_text
from deckbuilder.ui.keys import native
from deckbuilder.ui.widgets.basics import column, label
from deckbuilder.ui.widgets.popups import Dialog
from deckbuilder.ui.workspace import Workspace

SHOWN_REMARKS = 4


class TextDialog(Dialog):
    """Like an import, it keeps whatever is typed, and flags what is not legal."""

    def __init__(self, parent: QWidget, workspace: Workspace, deck: Deck) -> None:
        super().__init__(parent, "Edit as text")
        self._workspace, self._deck = workspace, deck
        self.editor = QPlainTextEdit(_listing(deck, workspace.catalog))
        self.editor.moveCursor(QTextCursor.MoveOperation.End)
        self.editor.setAccessibleName("Deck list")
        self.editor.setTabChangesFocus(True)
        self.summary = label(role="muted", wrap=True)
        advice = 'One card a line: a count, then a name. "SB:" marks the maybeboard.'
        if deck.shares:
            advice += " These are the pool's loose cards."
        self.lay_out(
            column(label(advice, wrap=True), self.editor, self.summary), "Apply", self._apply
        )
        self.main.setToolTip(native("Ctrl+Enter"))
        QShortcut(QKeySequence("Ctrl+Return"), self).activated.connect(self.main.click)
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.timeout.connect(lambda: self.attempt(self._summarise))
        self.editor.textChanged.connect(lambda: self._timer.start(250))
        self.attempt(self._summarise)
        self.resize(520, 620)
        self.editor.setFocus()

    def _read(self) -> deck_list.ParsedDeck:
        return deck_text.read(self.editor.toPlainText(), self._workspace.catalog)

    def _summarise(self) -> None:
        parsed, catalog = self._read(), self._workspace.catalog
        deck = _with_cards(self._deck, parsed.deck)
        unknown = parsed.unknown(catalog)
        problems = () if unknown else check(deck, catalog).problems
        remarks = [*map(str, unknown), *parsed.notes, *problems]
        self.summary.setText("\n".join([f"{deck_list.described(deck)}.", *remarks[:SHOWN_REMARKS]]))

    def _apply(self) -> None:
        parsed = self._read()
        decks = self._workspace.library.decks
        decks.change(self._deck.id, "Edit as text", lambda deck: _with_cards(deck, parsed.deck))
        if parsed.notes:
            self._workspace.say(" ".join(parsed.notes[:SHOWN_REMARKS]))


def _listing(deck: Deck, catalog: Catalog) -> str:
    """The maybeboard has no heading here, or a card typed at the end would fall under it."""
    main = deck_text.write(replace(deck, shares=(), maybeboard={}), catalog).splitlines()
    spare = [
        f"SB: {deck_text.written(entry, catalog)}" for _, entry in sorted(deck.maybeboard.items())
    ]
    lines = main[len(deck_list.facts(deck, catalog.game)) :] + spare
    return "".join(f"{line}\n" for line in lines)


def _with_cards(deck: Deck, typed: Deck) -> Deck:
    """The text shows no tags, so the cards that stay keep theirs."""
    old = {**deck.maybeboard, **deck.entries}

    def tagged(entries: Entries, before: Entries) -> Entries:
        return {
            key: replace(entry, tags=entry.tags or (before.get(key) or old.get(key, entry)).tags)
            for key, entry in entries.items()
        }

    return replace(
        deck,
        entries=tagged(typed.entries, deck.entries),
        maybeboard=tagged(typed.maybeboard, deck.maybeboard),
    )
