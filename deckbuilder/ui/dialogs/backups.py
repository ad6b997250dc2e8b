"""The list of backups, with buttons to back up, check and restore the library.

It also opens with no window behind it, when the library is too damaged to show.
"""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QStandardPaths, Qt, Signal
from PySide6.QtWidgets import QFileDialog, QTreeWidget, QTreeWidgetItem, QWidget

from deckbuilder.errors import UserError
from deckbuilder.formats import library_archive
from deckbuilder.formats.library_archive import SUFFIX, Restored
from deckbuilder.library import checks, restoring
from deckbuilder.library.backups import Backup, Backups, Reason
from deckbuilder.library.library import Library
from deckbuilder.library.storage import Damaged
from deckbuilder.phrases import counted
from deckbuilder.ui.jobs import Job, Jobs
from deckbuilder.ui.widgets.basics import button, column, label, panel, row
from deckbuilder.ui.widgets.job_bar import JobBar
from deckbuilder.ui.widgets.popups import Dialog

T = TypeVar("T")

PATH = Qt.ItemDataRole.UserRole
HEADERS = {"Made": 190, "Why": 180, "Decks": 70, "Your cards": 95, "Owned": 70}
SHOWN_PROBLEMS = 3
USUAL = (
    "Deck Lab backs your library up by itself. Restoring a backup first keeps the library as it "
    "is now, so you can come back to it."
)


class BackupsDialog(Dialog):
    restored = Signal(object)  # a Restored
    bug = Signal(object)  # an exception

    def __init__(
        self,
        parent: QWidget | None,
        folder: Path,
        library: Library | None,
        damage: Damaged | None = None,
    ) -> None:
        super().__init__(parent, "Backups")
        self._folder, self._library = folder, library
        self._database = library.database if library else None
        self._busy = False
        self._items: dict[Path, QTreeWidgetItem] = {}
        self._chosen: Path | None = None
        self.jobs = Jobs(self, self._fail)
        self.heading, self.advice = label("Backups", "title"), label(USUAL, "muted", wrap=True)
        self.outcome = label(wrap=True)
        self.outcome.hide()
        self.list = QTreeWidget()
        self.list.setAccessibleName("Backups")
        self.list.setRootIsDecorated(False)
        self.list.setHeaderLabels(list(HEADERS))
        for place, width in enumerate(HEADERS.values()):
            self.list.setColumnWidth(place, width)
        self.list.itemSelectionChanged.connect(self._enable_restore)
        self.bar = JobBar(self)
        tools = row(
            button("Back up now", self.back_up, icon="bookmark"),
            button("Save as one file…", self.choose_target, icon="export"),
            button("Check the library", self.check, icon="check"),
            None,
        )
        self.tools = panel(tools, "")
        self.from_file = button("From a file…", self._choose_source, icon="import")
        self.new_library = button("Start a new library", self._start_anew)
        self.new_library.hide()
        body = column(self.heading, self.advice, self.tools, self.list, self.outcome, self.bar)
        leave, others = "Close" if library else "Quit", (self.from_file, self.new_library)
        self.lay_out(body, "Restore", self.restore, *others, leave=leave, closes=False)
        self.main.setDefault(False)  # Enter alone must not start a restore
        self.finished.connect(self.jobs.stop)
        self.resize(700, 520)
        self._load()
        self.list.setFocus()
        if damage:
            self._show_damage(damage)

    def back_up(self) -> None:
        def done(backup: Backup) -> None:
            self._load()
            self._say(f"Backed up to {backup.path}")

        self._work("Backing up", lambda _: Backups(self._folder).make(Reason.MANUAL), done)

    def check(self) -> None:
        def done(problems: list[str]) -> None:
            if more := problems[SHOWN_PROBLEMS:]:
                problems[SHOWN_PROBLEMS:] = [f"And {counted(len(more), 'more picture')}."]
            fine = "No damage was found in the library or its pictures."
            self._say("\n".join(problems) or fine, "warning" if problems else "good")

        self._work("Checking", lambda job: checks.check(self._folder, job.progress), done)

    def choose_target(self) -> None:
        dialog = self._file_dialog("Save the library as one file", f"*{SUFFIX}", self.save_whole)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(SUFFIX)
        dialog.selectFile(f"Deck Lab {date.today()}{SUFFIX}")
        dialog.open()

    def save_whole(self, path: Path) -> None:
        def done(missing: int) -> None:
            words = f"Saved {path}. On another machine, drop it on Deck Lab's window."
            if missing:
                words += f" Missing or damaged, and left out: {counted(missing, 'picture')}."
            self._say(words, "warning" if missing else "good")

        if library := self._library:
            self._work(
                "Saving", lambda job: library_archive.write(path, library, job.progress), done
            )

    def add_file(self, path: Path) -> None:
        """List a file from elsewhere, ready to be restored."""
        self._chosen = path
        self._load()
        self._say(f"Restore replaces your whole library with {path.name}.", "")

    def restore(self) -> None:
        if items := self.list.selectedItems():
            path, folder, database = Path(items[0].data(0, PATH)), self._folder, self._database
            self._work(
                "Restoring",
                lambda job: library_archive.restore(path, folder, database, job.progress),
                self._finish,
            )

    def _start_anew(self) -> None:
        folder, database = self._folder, self._database
        self._work("Starting", lambda _: library_archive.start_new(folder, database), self._finish)

    def _finish(self, restored: Restored) -> None:
        self.restored.emit(restored)
        self.accept()

    def _choose_source(self) -> None:
        dialog = self._file_dialog("Restore", f"*{SUFFIX} *.sqlite *.zip", self.add_file)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.open()

    def _file_dialog(self, title: str, names: str, chosen: Callable[[Path], None]) -> QFileDialog:
        start = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        dialog = QFileDialog(self, title, start, f"Deck Lab libraries ({names})")
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.accepted.connect(lambda: chosen(Path(dialog.selectedFiles()[0])))
        return dialog

    def _show_damage(self, damage: Damaged) -> None:
        def offer(backup: Backup | None) -> None:
            if backup is None:
                self._say(
                    "There is no good backup. Restore a file, or start a new library.", "warning"
                )
                self.new_library.show()
            elif not self._chosen:
                self.list.setCurrentItem(self._items[backup.path])
                self._say(f"The newest good backup is of {backup.when}.")
                self.main.setDefault(True)
                self.main.setFocus()

        if self._database:
            self._database.damage = damage
        self.setWindowTitle("Deck Lab: the library is damaged")
        self.heading.setText("Your library is damaged")
        self.advice.setText(
            f"{damage.fault.capitalize()}. Whichever you choose, the damaged file is kept in "
            f"{self._folder}."
        )
        self.tools.hide()
        self._load()
        self._work(
            "Looking for a good backup", lambda _: restoring.newest_good(self._folder), offer
        )

    def _load(self) -> None:
        backups = Backups(self._folder).all()
        rows = [(backup.path, backup.when, backup.reason.value) for backup in backups]
        if self._chosen:
            rows.insert(0, (self._chosen, self._chosen.name, "From a file"))
        self.list.clear()
        self._items = {}
        for path, *words in rows:
            item = self._items[path] = QTreeWidgetItem(self.list, words)
            item.setData(0, PATH, str(path))
        if self._chosen:
            self.list.setCurrentItem(self.list.topLevelItem(0))
        if not rows:
            self._say("There are no backups yet.", "muted")
        self._enable_restore()

        def count(job: Job) -> dict[Path, checks.Contents]:
            found = {}
            for backup in backups:
                job.progress()
                with suppress(UserError):
                    found[backup.path] = checks.contents(backup.path)
            return found

        def show(found: dict[Path, checks.Contents]) -> None:
            for path in self._items.keys() & {backup.path for backup in backups}:
                has = found.get(path)
                cells = [f"{n:,}" for n in (has.decks, has.cards, has.owned)] if has else ["?"] * 3
                for place, cell in enumerate(cells, 2):
                    self._items[path].setText(place, cell)

        self.jobs.start("", count, show)

    def _work(self, doing: str, work: Callable[[Job], T], done: Callable[[T], object]) -> None:
        def finish(result: T) -> None:
            self._set_busy(False)
            done(result)

        def fail(error: Exception) -> None:
            self._set_busy(False)
            self._fail(error)

        if not self._busy:
            self.problem.hide()
            self._say(f"{doing}…", "muted")
            self._set_busy(True)
            self.bar.follow(self.jobs.start(doing, work, finish, fail))

    def _fail(self, error: Exception) -> None:
        self.outcome.hide()
        if isinstance(error, Damaged):
            self._show_damage(error)
            return
        if not isinstance(error, UserError):
            self.bug.emit(error)
        self.show_problem(error)

    def _say(self, text: str, role: str = "good") -> None:
        self.outcome.say(text, role)
        self.outcome.show()

    def _set_busy(self, busy: bool) -> None:
        self._busy = busy
        for part in (self.tools, self.from_file, self.new_library):
            part.setEnabled(not busy)
        self._enable_restore()

    def _enable_restore(self) -> None:
        self.main.setEnabled(not self._busy and bool(self.list.selectedItems()))
