"""The window's last line: the game's notice, and the job that is running."""

from PySide6.QtWidgets import QWidget

from deckbuilder.ui.widgets.basics import ElidedLabel, button, label, panel, row, tip
from deckbuilder.ui.widgets.job_bar import JobBar
from deckbuilder.ui.workspace import Workspace


class Footer(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.notice = ElidedLabel(role="small")
        self.job = label()
        self.bar = JobBar(self)
        self.bar.setFixedWidth(160)
        self.cancel = button("Cancel", self._cancel, "link")
        self.work = panel(row(self.job, self.bar, self.cancel), "")
        self.setLayout(row(self.notice, self.work, margin=(4, 0, 4, 0), grow=self.notice))
        self.setFixedHeight(24)
        self.bar.ticker.timeout.connect(self._update)
        workspace.jobs.changed.connect(self._update)
        workspace.game_switched.connect(self._update)
        self._update()

    def _update(self) -> None:
        self.notice.setText(self._workspace.game.notice)
        self.notice.setToolTip(tip(self._workspace.game.notice))
        job = next((job for job in reversed(self._workspace.jobs.running) if job.label), None)
        self._job = job
        self.work.setVisible(job is not None)
        if job:
            self.job.setText("Stopping…" if job.cancelled else job.label)
            self.bar.follow(job)
            self.bar.show()

    def _cancel(self) -> None:
        if self._job:
            self._job.cancel()
            self._update()
