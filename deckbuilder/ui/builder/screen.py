"""The builder: the catalog, the open deck, and a large card with the deck's figures."""

from deckbuilder.library.database import Change
from deckbuilder.ui.catalog.browser import CardBrowser
from deckbuilder.ui.commands import Command
from deckbuilder.ui.screen import Screen
from deckbuilder.ui.widgets.basics import row
from deckbuilder.ui.widgets.preview import CardPreview
from deckbuilder.ui.workspace import Workspace


class BuilderScreen(Screen):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.browser = CardBrowser(workspace)
        self.preview = CardPreview(workspace.game)
        self.browser.looked.connect(self.preview.show_card)
        self.setLayout(row(self.browser, self.preview))

    def commands(self) -> list[Command]:
        return self.browser.commands()

    def refresh(self, change: Change) -> None:
        self.browser.refresh()
