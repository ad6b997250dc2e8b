"""How far a job has got."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QWidget

from deckbuilder.ui.jobs import Job

STEPS = 1000
TICK_MILLISECONDS = 150  # quicker work shows no bar


class JobBar(QProgressBar):
    """It is shown only while its job runs."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAccessibleName("Progress")
        self.hide()
        self.ticker = QTimer(self)
        self.ticker.timeout.connect(self._show_progress)

    def follow(self, job: Job) -> None:
        self._job = job
        if not self.ticker.isActive():
            self.ticker.start(TICK_MILLISECONDS)

    def _show_progress(self) -> None:
        """It only shows that it is busy, until the job knows its total."""
        job = self._job
        self.setMaximum(0 if job.fraction is None else STEPS)
        self.setValue(round(STEPS * (job.fraction or 0)))
        self.setVisible(not job.ended)
        if job.ended:
            self.ticker.stop()
