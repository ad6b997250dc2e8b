"""What the deck pane shows with no deck open: ways to begin."""

from functools import partial
from itertools import islice

from PySide6.QtWidgets import QFrame

from deckbuilder.ui import deck_actions
from deckbuilder.ui.navigation import Destination
from deckbuilder.ui.widgets.basics import button, clear, column, label, set_role
from deckbuilder.ui.widgets.flow import Flow
from deckbuilder.ui.widgets.painting import ELIDE, metrics
from deckbuilder.ui.workspace import Workspace

OFFERED_DECKS = 6


class Welcome(QFrame):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._offered: list[tuple[int, str]] = []
        set_role(self, "panel")
        self.build = button(
            "Build a deck", partial(deck_actions.new_deck, workspace), "primary", "plus"
        )
        self.bring = button(
            "Import a list", partial(deck_actions.import_files, workspace), icon="import"
        )
        self.enter = button(
            "Enter my cards", partial(workspace.show, Destination.EDITOR), icon="pencil"
        )
        photos = button(
            "From photos…", partial(deck_actions.enter_from_photos, workspace), icon="camera"
        )
        self._decks = Flow(spacing=6)
        self._decks_title = label("Try a deck", "subtitle")
        layout = column(None, label("Welcome to the lab", "title"), margin=22)
        layout.addWidget(
            label(f"Build a {workspace.game.title} deck, then play it.", "muted", True)
        )
        for title, advice, controls in (
            (self._decks_title, "Open one, and press F5 to play it.", self._decks),
            (
                label("Start your own", "subtitle"),
                "Or just click a card's +.",
                Flow(self.build, self.bring, spacing=6),
            ),
            (
                label("Use your real cards", "subtitle"),
                workspace.game.notice,
                Flow(self.enter, photos, spacing=6),
            ),
        ):
            layout.addSpacing(16)
            layout.addLayout(column(title, label(advice, "muted", wrap=True), controls, spacing=6))
        layout.addStretch(2)
        self.setLayout(layout)

    def refresh(self) -> None:
        names = self._workspace.library.decks.names(self._workspace.game)
        offered = list(islice(names.items(), OFFERED_DECKS))
        if offered != self._offered or not self._decks.count():
            self._offered = offered
            clear(self._decks)
            for deck_id, name in offered:
                title = metrics().elidedText(name, ELIDE, 240)
                self._decks.addWidget(button(title, partial(self._open, deck_id)))
            self._decks.addWidget(
                button(
                    "All decks", partial(self._workspace.show, Destination.DECKS), "flat", "decks"
                )
            )

    def _open(self, deck_id: int) -> None:
        self._workspace.open_deck(self._workspace.library.decks.get(deck_id))
