"""What to do about a name that the catalog lacks: accept a suggestion, or enter the card."""

from PySide6.QtWidgets import QFrame

from deckbuilder.cards.catalog import Catalog
from deckbuilder.formats.deck_list import suggest
from deckbuilder.ui.navigation import EditCard
from deckbuilder.ui.panels.deck import edits
from deckbuilder.ui.widgets.basics import button, column, label, row, set_role
from deckbuilder.ui.workspace import Workspace


class UnknownBanner(QFrame):
    """Deals with one name at a time: the selected one, or else the first."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._about: tuple[str, Catalog | None] = "", None
        self._suggestion: str | None = None
        set_role(self, "banner")
        self.text = label(wrap=True)
        self.accept = button("Accept", self._accept, "primary")
        self.enter = button("Enter this card", self._enter)
        self.setLayout(column(self.text, row(self.accept, self.enter, None), spacing=6, margin=8))
        self.hide()

    def show_name(self, name: str) -> None:
        self.setVisible(bool(name))
        if name and self._about != (name, self._workspace.catalog):
            self._about = name, self._workspace.catalog
            self._suggestion = suggest(name, self._workspace.catalog)
            hint = (
                f'Did you mean "{self._suggestion}"?' if self._suggestion else "No card is like it."
            )
            self.text.setText(f'"{name}" is unknown. {hint}')
            self.accept.setVisible(self._suggestion is not None)

    def _accept(self) -> None:
        with self._workspace.guard(self):
            edits.accept_names(self._workspace, {self._about[0]: self._suggestion or ""})

    def _enter(self) -> None:
        self._workspace.request(EditCard(self._about[0]))
