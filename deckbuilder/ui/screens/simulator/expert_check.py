"""The line under a page on which a stronger pilot checks its figure."""

from PySide6.QtWidgets import QWidget

from deckbuilder.analysis.answer import Check
from deckbuilder.ui.jobs import Job
from deckbuilder.ui.widgets.basics import button, label, row
from deckbuilder.ui.workspace import Workspace

START, STOP = "Check with the expert", "Stop the expert"
ADVICE = "The ± covers chance, not skill: a stronger player may get another figure."


class ExpertCheckBar(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._check: Check | None = None
        self._job: Job | None = None
        self.button = button(START, self._toggle)
        self.result = label(ADVICE, "muted", wrap=True)
        self.setLayout(row(self.button, self.result, grow=self.result))
        self.hide()
        workspace.jobs.ended.connect(self._note_end)

    def offer(self, check: Check | None) -> None:
        self._stop()
        self._check = check
        self.result.setText(ADVICE)
        self.setVisible(check is not None)

    def _toggle(self) -> None:
        if self._job:
            self._stop()
        else:
            self._play("The expert is playing, about a game a second…")

    def _play(self, so_far: str) -> None:
        self.result.setText(so_far)
        if (check := self._check) and not check.is_done:
            self.button.setText(STOP)
            self._job = self._workspace.jobs.start(
                "Checking with the expert", lambda job: check.play_more(job.progress), self._play
            )

    def _note_end(self, job: Job) -> None:
        """However it ended. If it was done, `_play` follows."""
        if job is self._job:
            self._job = None
            self.button.setText(START)

    def _stop(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None
        self.button.setText(START)
