"""The choice of the decks that the open deck is measured against."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal, Slot
from PySide6.QtWidgets import QPushButton, QWidget

from deckbuilder.analysis.request import Opponents, holds
from deckbuilder.cards.deck import Deck
from deckbuilder.phrases import listed
from deckbuilder.simulation import choose_opponents, chosen_opponents
from deckbuilder.ui.widgets.basics import button, column, label, literal, set_role, tip
from deckbuilder.ui.widgets.painting import ELIDE, metrics
from deckbuilder.ui.widgets.popups import Dialog
from deckbuilder.ui.widgets.search_box import SearchBox
from deckbuilder.ui.widgets.tick_list import TickList
from deckbuilder.ui.workspace import Workspace


class OpponentsButton(QPushButton):
    changed = Signal()

    def __init__(self, workspace: Workspace, role: str = "link", width: int = 150) -> None:
        super().__init__("Opponents…")
        self._workspace, self._width = workspace, width
        self._playing: Sequence[Deck] = ()
        self.setAccessibleName("Choose the opponents")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        set_role(self, role)
        self.clicked.connect(self.choose)
        workspace.deck_opened.connect(self.forget)

    def show_opponents(self, opponents: Opponents | None) -> None:
        self._playing = opponents.decks if opponents else ()
        self.setVisible(opponents is not None)
        if opponents:
            name = metrics().elidedText(opponents.name, ELIDE, self._width)
            self.setText(literal(f"Against {name}…"))
            everyone = listed(other.name for other in opponents.decks)
            self.setToolTip(tip(f"Against {everyone}. Click to choose other decks."))

    @Slot()
    def forget(self) -> None:
        """Name no opponents, until an answer says who they are."""
        self._playing = ()
        self.setText("Opponents…")
        self.setToolTip("")

    def choose(self) -> None:
        if deck := self._workspace.deck:
            dialog = OpponentsDialog(self, self._workspace, deck, self._playing)
            dialog.accepted.connect(self.changed)
            dialog.open()


class OpponentsDialog(Dialog):
    def __init__(
        self, parent: QWidget, workspace: Workspace, deck: Deck, playing: Sequence[Deck]
    ) -> None:
        super().__init__(parent, "Opponents")
        self._workspace, self._deck = workspace, deck
        library, game = workspace.library, workspace.game
        others = (other for other in library.decks.all(game) if not holds(other, deck))
        names = {other.id: other.name for other in others}
        ticked = chosen_opponents(library, game, deck.id) or [other.id for other in playing]
        self.decks = TickList("Decks")
        for each, name in sorted(names.items(), key=lambda item: item[0] not in ticked):
            self.decks.add(name, each, each in ticked)
        search = SearchBox("Find a deck")
        search.textChanged.connect(self.decks.narrow)
        search.descended.connect(self.decks.setFocus)
        advice = label(f"Measure {deck.name} against these decks:", wrap=True)
        reset = button("Use the starters", self._reset)
        reset.setToolTip(tip("The starter decks as they ship, whatever you have edited."))
        self.lay_out(column(advice, search, self.decks), "Measure", self._keep, reset)
        self.resize(440, 420)

    def _keep(self) -> None:
        choose_opponents(self._workspace.library, self._deck.id, self.decks.ticked())

    def _reset(self) -> None:
        choose_opponents(self._workspace.library, self._deck.id, [])
        self.accept()
