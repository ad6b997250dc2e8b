"""Shows the nearest wording that runs, for a card that is played by hand."""

from html import escape

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame

from deckbuilder.cards.card import Card
from deckbuilder.cards.game import Game
from deckbuilder.cards.proposal.search import LOOSENED, Change, Proposal, propose
from deckbuilder.ui import theme
from deckbuilder.ui.jobs import Job, Jobs
from deckbuilder.ui.keys import native
from deckbuilder.ui.widgets.basics import button, column, label, row, set_role
from deckbuilder.ui.widgets.plays_as import PlaysAs

KEY = "Ctrl+R"
PAUSE = 150  # ms without typing before the search begins


class ProposalBox(QFrame):
    """Hidden unless there is a proposal. The search runs on a thread."""

    accepted = Signal(str)

    def __init__(self, game: Game, jobs: Jobs) -> None:
        super().__init__()
        self._game, self._jobs = game, jobs
        self._card: Card | None = None
        self._job: Job | None = None
        self.proposal: Proposal | None = None
        self.wording, self.plays_as = label(wrap=True), PlaysAs(game, "small")
        self.wording.setTextFormat(Qt.TextFormat.RichText)
        self.caution = label(LOOSENED, "warning", wrap=True)
        self.use = button(native(f"Use it ({KEY})"), self._accept, "link")
        self.use.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        head = row(self.wording, self.use, grow=self.wording)
        head.setAlignment(self.use, Qt.AlignmentFlag.AlignTop)
        self.setLayout(column(head, self.caution, self.plays_as, spacing=2, margin=(8, 5, 8, 5)))
        set_role(self, "well")
        QShortcut(QKeySequence(KEY), self).activated.connect(self._accept)
        self._pause = QTimer(self)
        self._pause.setSingleShot(True)
        self._pause.timeout.connect(self._search)
        self.hide()

    def follow(self, card: Card | None) -> None:
        """Propose for this card. What was proposed for another text goes at once."""
        if card == self._card:
            return
        self._card = card
        self._show(None)
        self._pause.stop()
        if self._job:
            self._job.cancel()
        if card:
            self._pause.start(PAUSE)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange and self.proposal:
            self.wording.setText(_marked(self.proposal))
        super().changeEvent(event)

    def _search(self) -> None:
        game, card = self._game, self._card
        assert card
        self._job = self._jobs.start("", lambda job: propose(game, card, job.progress), self._show)

    def _show(self, proposal: Proposal | None) -> None:
        self.proposal = proposal
        if proposal and self._card:
            self.wording.setText(_marked(proposal))
            self.wording.setAccessibleName(f"Proposal: {proposal.wording} {proposal.summary()}")
            self.caution.setVisible(proposal.loosened)
            self.plays_as.show_card(self._card.reworded(proposal.wording))
        self.setVisible(proposal is not None)

    def _accept(self) -> None:
        if self.proposal:
            self.accepted.emit(self.proposal.wording)


def _marked(proposal: Proposal) -> str:
    colors = theme.colors()
    looks = {
        Change.KEPT: "{}",
        Change.LEFT_OUT: f'<s style="color: {colors.error}">{{}}</s>',
        Change.ADDED: f'<u style="color: {colors.good}">{{}}</u>',
    }
    return "<b>Proposal:</b> " + "".join(
        " " * words[0].isspace() + looks[change].format(escape(words.lstrip()))
        for change, words in proposal.changes()
    )
