"""Runs a review's slow work on threads, ahead of the person who checks the cards."""

from collections.abc import Sequence
from functools import partial
from time import sleep
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QImage

from deckbuilder.errors import UserError
from deckbuilder.photos.reading import Fields
from deckbuilder.photos.review import FoundCard, Review, Unread
from deckbuilder.photos.scanning import Reading
from deckbuilder.render.pictures import decode
from deckbuilder.ui.jobs import Job
from deckbuilder.ui.workspace import Workspace

MOST_AHEAD = 150  # cards that wait: each holds about 2 MB
FACE_SIDE = 1024


class Proposal(NamedTuple):
    copies: Sequence[FoundCard]
    faces: Sequence[QImage]
    reading: Reading
    guess: str  # a name, where none was read


class ReadAhead(QObject):
    proposed = Signal(object)  # a Proposal, for the first card that waits
    noted = Signal(str)  # on a photo or a card that could not be read
    changed = Signal()

    def __init__(self, workspace: Workspace, review: Review, parent: QObject) -> None:
        super().__init__(parent)
        self._workspace, self._review = workspace, review
        self.paused = False
        self.searching: Job | None = None  # for cards, in the next photo
        self.proposing: Job | None = None
        self._wanted = False  # a proposal, as soon as there is a card
        self._early_job: Job | None = None

    def propose(self, turn: bool = False) -> None:
        """Ask for the first card that waits. With `turn`, it is turned round first."""
        review, catalog = self._review, self._workspace.catalog
        for job in filter(None, (self.proposing, self._early_job)):
            job.cancel()
        self._wanted, self.proposing = not review.waiting, None
        if review.waiting:
            card = review.waiting[0]

            def work(job: Job) -> Proposal:
                if turn:
                    review.turn(card)
                copies = review.copies_of(card)
                reading = review.scanner.read(card.look(), catalog, job.progress)
                named = reading.match or reading.fields.values.get("name")
                faces = [decode(each.image, FACE_SIDE) for each in copies]
                return Proposal(
                    copies, faces, reading, "" if named else review.next_in_set(catalog)
                )

            self.proposing = self._workspace.jobs.start(
                "Reading a card", work, self._deliver, partial(self._fail, card)
            )
        self.go_on()

    def go_on(self) -> None:
        """Start on the next photo, unless the person is waiting for a card's fields."""
        review, jobs = self._review, self._workspace.jobs
        if not (self.paused or self.searching or self.proposing):
            if unseen := next((each for each in review.waiting if not each.seen), None):
                self.searching = jobs.start(
                    "Reading a card",
                    lambda _: unseen.look(),
                    lambda _: self._searched(),
                    partial(self._fail, unseen),
                )
            elif review.unread and (len(review.waiting) < MOST_AHEAD or review.unread[0].outlines):
                unread = review.unread[0]
                self.searching = jobs.start(
                    "Reading a photo",
                    lambda job: review.search(unread, partial(self._give_way, job)),
                    partial(self._found, unread),
                    partial(self._found_none, unread),
                )
        self.changed.emit()

    def pause(self, paused: bool) -> None:
        self.paused = paused
        if paused and self.searching:
            self.searching.cancel()
            self.searching = None
        self.go_on()

    def stop(self) -> None:
        for job in filter(None, (self.searching, self.proposing, self._early_job)):
            job.cancel()

    def _give_way(self, search: Job, done: int, total: int) -> None:
        """Between two cards a search waits for the readings that the person needs sooner."""
        search.progress(done, total)
        while any(job and not job.ended for job in (self.proposing, self._early_job)):
            sleep(0.02)
            search.progress()

    def _deliver(self, proposal: Proposal) -> None:
        review, catalog = self._review, self._workspace.catalog
        self.proposing = None
        self.proposed.emit(proposal)
        following = (each for each in review.waiting if each not in proposal.copies and each.seen)
        if card := next(following, None):
            # The scanner keeps this reading, so a card with no doubt comes up at once.
            self._early_job = self._workspace.jobs.start(
                "Reading a card",
                lambda job: review.scanner.read(card.look(), catalog, job.progress),
            )
        self.go_on()

    def _found(self, unread: Unread, found: Sequence[FoundCard]) -> None:
        try:
            self._review.searched(unread, found)
        finally:
            self._searched()

    def _searched(self) -> None:
        self.searching = None
        if self._wanted:
            self.propose()
        else:
            self.go_on()

    def _found_none(self, unread: Unread, error: Exception) -> None:
        self._note(error)
        self._found(unread, [])

    def _fail(self, card: FoundCard, error: Exception) -> None:
        """A card whose face is lost is left out. After a bug, the card can still be typed."""
        is_first = self._review.waiting[:1] == [card]
        if self.searching and self.searching.ended:
            self.searching = None
        if isinstance(error, UserError):
            self._note(error, f"A card of {card.page.title} is left out. ")
            self._review.drop(card)
            (self.propose if is_first else self.go_on)()
            return
        self._note(error)
        self.pause(True)
        if is_first and self.proposing and self.proposing.ended:
            unread = Reading(Fields({}, frozenset()), None)
            self._deliver(Proposal([card], [decode(card.image, FACE_SIDE)], unread, ""))

    def _note(self, error: Exception, start: str = "") -> None:
        if not isinstance(error, UserError):
            self._workspace.report(error)
        self.noted.emit(
            start + (str(error) if isinstance(error, UserError) else "Deck Lab hit a bug.")
        )
