"""How far a job has got."""

from PySide6.QtWidgets import QProgressBar, QWidget

from deckbuilder.ui.jobs import Job

STEPS = 1000


class JobBar(QProgressBar):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAccessibleName("Progress")

    def show_job(self, job: Job) -> None:
        """It only shows that it is busy, until the job knows its total."""
        self.setMaximum(0 if job.fraction is None else STEPS)
        self.setValue(round(STEPS * (job.fraction or 0)))
