"""The review: a photo, one of its cards and that card's fields, side by side."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, Qt, QTimer
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QCheckBox, QPushButton, QStackedWidget

from deckbuilder.photos.review import FoundCard, Review, Unread
from deckbuilder.photos.scanning import Page
from deckbuilder.phrases import counted, sentences
from deckbuilder.render.faces import aspect
from deckbuilder.ui import theme
from deckbuilder.ui.dialogs.choosers import given_files, window
from deckbuilder.ui.dialogs.photos.actions import choose_photos, review_photos
from deckbuilder.ui.dialogs.photos.page_loader import PageLoader
from deckbuilder.ui.keys import native
from deckbuilder.ui.screens.editor.picker import Picker
from deckbuilder.ui.screens.editor.review.face_pane import KEEP, WHOLE_FACE, FacePane
from deckbuilder.ui.screens.editor.review.form import ReviewForm
from deckbuilder.ui.screens.editor.review.outlining import OutlineDialog
from deckbuilder.ui.screens.editor.review.reading import Proposal, ReadAhead
from deckbuilder.ui.widgets.basics import ElidedLabel, button, column, label, panel, row, tip
from deckbuilder.ui.widgets.job_bar import JobBar
from deckbuilder.ui.widgets.note_list import NoteList
from deckbuilder.ui.widgets.photo_view import Mark, PhotoView
from deckbuilder.ui.widgets.popups import Dialog
from deckbuilder.ui.workspace import Workspace

PATIENCE_MILLISECONDS = 400  # a longer wait for the next card hides the last one
TYPING_MILLISECONDS = 1000  # what is typed is remembered after such a pause


class ReviewDialog(Dialog):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(window(workspace), "Cards from photos")
        self.workspace = workspace
        self.review = review = Review(workspace.library, workspace.game, aspect(workspace.game.key))
        self.ahead = ahead = ReadAhead(workspace, review, self)
        self._current: FoundCard | None = None
        self._notes: list[str] = []
        self.form, self.pane = ReviewForm(workspace), FacePane(partial(self._do, self._turn))
        self.photo, self.notes = PhotoView("The photo"), NoteList()
        self.large = PhotoView("The photo")  # while there is no card to show
        self._loader = PageLoader(workspace.jobs, self.photo, self.large)
        self.heading, self.source = ElidedLabel(role="subtitle"), ElidedLabel(role="muted")
        self.reading, self.status = ElidedLabel(role="muted"), label(wrap=True)
        self.message, self.advice = label(role="subtitle"), label(role="muted")
        self.bar, self.wait_bar = JobBar(self), JobBar(self)
        self.pause = button("", lambda: ahead.pause(not ahead.paused), "link")
        self.counting = QCheckBox("Add the copies to my collection")
        self.counting.setChecked(review.counting)
        self._patience, self._typing = QTimer(self), QTimer(self)
        self._lay_out()
        self._connect()
        self.setAcceptDrops(True)
        self._next()

    def add(self, unread: Sequence[Unread], notes: Sequence[str] = ()) -> None:
        for note in notes:
            self._note(note)
        if again := self.review.add(unread):
            self._note(f"Left out {counted(again, 'photo')} that this review has already.")
        self.ahead.pause(False)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasImage():
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)  # a move would delete the user's file
        event.accept()
        self._receive(event.mimeData())

    def _lay_out(self) -> None:
        def keyed(title: str, keys: str, act: Callable[[], object], icon: str = "") -> QPushButton:
            made = button(title, partial(self._do, act), icon=icon)
            made.setToolTip(tip(native(keys)))
            self._bind(keys, act)
            return made

        self.missed = keyed("Outline a missed card…", "Ctrl+M", self._outline)
        more = keyed("Add photos…", "Ctrl+O", self._choose, "camera")
        self.back = keyed("Back", "Ctrl+Z", self._back, "undo")
        self.skip = keyed("Skip", "Ctrl+N", self._skip)
        self.discard = button("Discard the rest", partial(self._do, self._discard), "flat")
        self.leave = button("", self.reject)
        self.main = button("Accept", partial(self._do, self._accept), "primary")
        self.main.setToolTip(tip(native("Enter, or Ctrl+Enter from any field")))
        progress = row(self.reading, self.pause, grow=self.reading)
        top = column(self.heading, self.source, spacing=2)
        above = column(top, self.photo, self.missed, self.notes, spacing=6)
        below = column(progress, self.bar, more, self.counting, spacing=6)
        left = panel(column(above, None, below, margin=10))
        self.photo.setFixedHeight(234)
        left.setFixedWidth(256)
        fields = panel(column(self.status, self.form, margin=10, spacing=6, grow=self.form))
        fields.setMinimumWidth(580)
        self.wait_bar.setFixedWidth(240)
        middle = (row(None, each, None) for each in (self.message, self.advice, self.wait_bar))
        self.pages = QStackedWidget()
        self._empty = panel(column(*middle, self.large, margin=12, spacing=6, grow=self.large))
        self._card = panel(row(self.pane, fields, spacing=10, shares=[2, 3]), "")
        self.pages.addWidget(self._empty)
        self.pages.addWidget(self._card)
        body = row(left, self.pages, spacing=10, grow=self.pages)
        self.problem.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        foot = row(self.discard, self.leave, None, self.problem, self.back, self.skip, self.main)
        foot.setStretchFactor(self.problem, 100)
        self.setLayout(column(body, foot, margin=10, grow=body))
        self.resize(max(1240, window(self.workspace).width() - 100), 680)

    def _connect(self) -> None:
        self._bind("Ctrl+S; Ctrl+Return; Ctrl+Enter", self._accept)
        self._bind("Ctrl+T", self._turn)
        self._bind("Ctrl+G", self._open_picker)
        self._bind("Ctrl+V", lambda: self._receive(QApplication.clipboard().mimeData()))
        for timer, interval, then in (
            (self._patience, PATIENCE_MILLISECONDS, self._show_no_card),
            (self._typing, TYPING_MILLISECONDS, self._remember),
        ):
            timer.setSingleShot(True)
            timer.setInterval(interval)
            timer.timeout.connect(then)
        self.ahead.proposed.connect(self._show_proposal)
        self.ahead.noted.connect(self._note)
        self.ahead.changed.connect(self._show_progress)
        self.form.finished.connect(partial(self._do, self._accept))
        self.form.guide_wanted.connect(self._open_picker)
        self.form.changed.connect(self._show_status)
        self.form.changed.connect(self._typing.start)
        self.form.card_changed.connect(self._offer_uses)
        self.pane.recounted.connect(self._recount)
        self.counting.toggled.connect(self._set_counting)
        self.finished.connect(self._close)

    def _bind(self, keys: str, act: Callable[[], object]) -> None:
        shortcut = QShortcut(self)
        shortcut.setKeys(QKeySequence.listFromString(keys))
        shortcut.setAutoRepeat(False)
        shortcut.activated.connect(partial(self._do, act))

    def _do(self, act: Callable[[], object]) -> None:
        self.attempt(act)

    # What the person does.

    def _accept(self) -> None:
        form, use = self.form, self.pane.use
        if self._current is None or form.follow_name():  # which shows other values, to be seen
            return
        card, copies = form.card(), form.count() if self.counting.isChecked() else 0
        if use.currentText() != KEEP:
            picture = {"image": self._current.image, "full_face": use.currentText() == WHOLE_FACE}
            card = card._replace(printings=(card.printings[0]._replace(**picture),))  # type: ignore[arg-type]
        self.review.accept(self.pane.ticked, card, copies or 0, form.typed)
        form.ask_for_set = form.ask_for_set and form.known is not None
        self._next()

    def _skip(self) -> None:
        if self._current:
            self.review.skip(self.pane.ticked)
            self._next()

    def _back(self) -> None:
        self.review.back()
        self._next()

    def _turn(self) -> None:
        if self._current:
            self.review.typed = {}
            self._next(turn=True)

    def _discard(self) -> None:
        self._current = None
        self.review.discard()
        self.reject()

    def _choose(self) -> None:
        choose_photos(self.workspace, self._open, self)

    def _receive(self, data: QMimeData | None) -> None:
        if data and (paths := given_files(self.workspace, data)):
            self._open(paths)

    def _open(self, paths: Sequence[Path]) -> None:
        review_photos(self.workspace, paths)

    def _outline(self) -> None:
        if found := dict(self.review.outlines):
            jobs, shown = self.workspace.jobs, self._loader.page
            page = shown if shown and shown in found else next(reversed(found))
            OutlineDialog(self, jobs, found, page, lambda unread: self.add([unread])).open()

    def _open_picker(self) -> None:
        if self._current and self.form.game.guide(self.form.type.value):
            Picker(self, self.form.game, self.form.sketch(), self.form.write_effect).open()

    def _recount(self, change: int) -> None:
        typed = self.form.owned.text()
        self.form.owned.setText(str(max(0, (int(typed) if typed.isdecimal() else 0) + change)))

    def _set_counting(self, counting: bool) -> None:
        self.review.counting = counting
        self._show_status()
        self._typing.start()

    def _remember(self) -> None:
        if self._current and self.workspace.is_open:
            self.review.typed = self.form.typed
            with self.workspace.guard():
                self.review.remember()

    def _close(self) -> None:
        self.ahead.stop()
        self._patience.stop()
        self._remember()
        self._current = None
        if self.review.saved:
            self.workspace.say(self._summary())

    # What it shows.

    def _next(self, turn: bool = False) -> None:
        self._current, self.form.waiting = None, True
        self._patience.start()
        self.ahead.propose(turn)
        if not self.review.waiting:
            self._show_no_card()

    def _show_proposal(self, proposal: Proposal) -> None:
        self._patience.stop()
        self._current = proposal.copies[0]
        self.pages.setCurrentWidget(self._card)
        self.pane.show_copies(proposal.copies, proposal.faces)
        start = {"name": proposal.guess, "set": self.review.set, "owned": str(len(proposal.copies))}
        self.form.owned.setEnabled(self.counting.isChecked())
        self.form.propose(proposal.reading, start, self.review.typed)

    def _show_no_card(self) -> None:
        self.pages.setCurrentWidget(self._empty)
        self._empty.setFocus()  # and not a button, which a late Enter or Space would press
        self._show_progress()

    def _offer_uses(self) -> None:
        self.pane.offer_uses(bool(self.form.known and self.form.values()["image"]))

    def _show_status(self) -> None:
        form, catalog = self.form, self.workspace.catalog
        form.owned.setEnabled(self.counting.isChecked())
        namesake = catalog.find(form.name.text())
        if form.known:
            owned = self.workspace.collection.owned.get(form.known.key, 0)
            words = f"You have entered this card, and own {owned:,}."
        elif namesake and namesake.sample:
            words = "A new card, which replaces the sample of that name."
        else:
            words = "A new card."
        if self._current and self._current.seen and self._current.seen.blurred:
            self.status.say(f"{words} Its photo is blurred: check it well, or skip it.", "warning")
        elif form.stops():
            self.status.say(f"{words} Enter goes to each marked field, and then accepts.", "")
        else:
            self.status.say(f"{words} Enter accepts it.", "good")

    def _show_progress(self) -> None:
        review, ahead, current = self.review, self.ahead, self._current
        photos, left = len(review.unread), bool(review.waiting or review.unread)
        cards = len(review.waiting)
        self.heading.setText(f"{counted(cards, 'card')} to check" if cards else "No card waits")
        doing = "Stopped" if ahead.paused else "Reading"
        self.reading.setText(f"{doing}: {counted(photos, 'photo')} to go" if photos else "")
        self.pause.setText("Read on" if ahead.paused else "Cancel")
        self.pause.setVisible(photos > 0)
        self.reading.setVisible(photos > 0)
        for bar, job in ((self.bar, ahead.searching), (self.wait_bar, ahead.proposing)):
            if job:
                bar.follow(job)
        self.back.setEnabled(bool(review.steps))
        self.discard.setVisible(left)
        self.leave.setText("Finish later" if left else "Close")
        has_card = self.pages.currentWidget() is self._card
        for each in (self.skip, self.main):
            each.setEnabled(has_card)
        self.photo.setVisible(has_card)
        self._show_message()
        if page := current.page if current else self._resting_page():
            self._loader.load(page)
            self.source.setText(page.title)
            marks = [Mark(each) for each in review.outlines.get(page, [])]
            own = [Mark(current.outline, "●", theme.BRAND)] if current else []
            self.photo.show_photo(self.photo.image, [*marks, *own])
            self.large.show_photo(self.large.image, marks)
        self.missed.setEnabled(bool(review.outlines))

    def _resting_page(self) -> Page | None:
        """The next card's, the one that is being read, or else the last."""
        coming = self.review.waiting or self.review.unread
        return coming[0].page if coming else next(reversed(self.review.outlines), None)

    def _show_message(self) -> None:
        review = self.review
        if review.waiting:
            words = (
                "Reading the card…",
                "The first new card takes longer: Deck Lab learns from yours.",
            )
        elif review.unread and self.ahead.paused:
            words = "Reading is stopped", "The photos wait until you read on."
        elif review.unread:
            words = f"Looking for cards in {review.unread[0].page.title}…", ""
        else:
            title = self._summary() if review.saved else "No card was saved."
            words = title, "Outline any card that was missed, or drop more photos here."
        self.message.setText(words[0])
        self.advice.setText(words[1])

    def _summary(self) -> str:
        saved, copies = len(dict(self.review.saved)), sum(n for _, n in self.review.saved)
        added = f"Added {counted(copies, 'copy', 'copies')} to your collection." if copies else ""
        return sentences(f"Accepted {counted(saved, 'card')}.", added)

    def _note(self, note: str) -> None:
        self._notes.append(note)
        self.notes.show_notes(self._notes)
