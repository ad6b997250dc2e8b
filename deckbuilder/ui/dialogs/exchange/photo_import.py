"""The known cards in photos of a pile or a deck, to correct and then to own or to save."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtWidgets import QCheckBox, QLineEdit, QRadioButton

from deckbuilder.cards.card import Card
from deckbuilder.cards.collection import OwnedCopies, new_record
from deckbuilder.cards.deck import Entry, checked_tally
from deckbuilder.cards.names import MAX_NAME, clean_name
from deckbuilder.errors import UserError
from deckbuilder.formats import photo
from deckbuilder.formats.carried_cards import CarriedCards
from deckbuilder.photos.recognising import Sighting
from deckbuilder.photos.review import Unread
from deckbuilder.photos.scanning import Outline, Page
from deckbuilder.phrases import counted
from deckbuilder.ui import theme
from deckbuilder.ui.dialogs.collection.actions import say_added
from deckbuilder.ui.dialogs.exchange import deck_import
from deckbuilder.ui.dialogs.photos.page_loader import PageLoader
from deckbuilder.ui.dialogs.working import WorkingDialog
from deckbuilder.ui.jobs import Job
from deckbuilder.ui.navigation import ReviewPhotos
from deckbuilder.ui.panels.card_entry import CardEntry
from deckbuilder.ui.panels.rows import Rows
from deckbuilder.ui.widgets.basics import ElidedLabel, choice, column, label, panel, row
from deckbuilder.ui.widgets.counting import Recount
from deckbuilder.ui.widgets.note_list import NoteList
from deckbuilder.ui.widgets.photo_view import DOUBTFUL, FOUND, Mark, PhotoView
from deckbuilder.ui.widgets.table_view import Column
from deckbuilder.ui.workspace import Workspace

UNREAD = "Not read"  # in the place of a name


class Line(NamedTuple):
    name: str
    copies: int
    remark: str


class PhotoImport(WorkingDialog):
    def __init__(
        self,
        workspace: Workspace,
        pages: Sequence[Page],
        notes: Sequence[str],
        like: OwnedCopies | None,
    ) -> None:
        """With `like` it offers to add such copies to the collection, and else to make a deck."""
        super().__init__(workspace, "Cards in a photo")
        self._pages, self._notes = pages, list(notes)
        self._like = like or OwnedCopies("", 0)
        self._seen: dict[Page, list[Sighting]] = {}
        self._copies = Counter[str]()  # by name
        self.heading = ElidedLabel(role="subtitle")
        self.photo, self.notes = PhotoView("The photo"), NoteList()
        self._loader = PageLoader(workspace.jobs, self.photo)
        self.page = choice("Photo", letters=24)
        self.page.addItems([page.title for page in pages])
        self.entry = CardEntry(workspace, "Add a card", "A missed card: a count, a name, Enter")
        self.rows = Rows[Line](
            workspace,
            "Cards in the photos",
            [
                Column("Card", lambda each: each.name, look="card"),
                Column("Remark", lambda each: each.remark, 136, color="warning"),
                Column("Copies", lambda each: each.copies, look="stepper"),
            ],
        )
        self.own, self.deck = QRadioButton("Add to my &collection"), QRadioButton("Make a &deck")
        self.name = QLineEdit(Path(pages[0].path).stem[:MAX_NAME])
        self.name.setAccessibleName("The deck's name")
        self.enter_new = QCheckBox()
        self.enter_new.setChecked(True)
        (self.own if like else self.deck).setChecked(True)
        self._lay_out()

        self.page.currentIndexChanged.connect(self._show_page)
        self.photo.picked.connect(self._pick)
        self.rows.chosen.connect(self._follow_selection)
        self.rows.counted.connect(self._recount)
        self.rows.typed.connect(self._begin_entry)
        self.entry.entered.connect(self._add_missed)
        self.own.toggled.connect(self._show_lines)
        self._show_page()
        self._read_on()

    def _lay_out(self) -> None:
        rows = panel(column(self.rows, margin=6))
        target = row(self.own, self.deck, None, spacing=16)
        right = panel(column(self.entry, rows, target, self.name, self.enter_new, grow=rows), "")
        right.setFixedWidth(490)
        head = row(self.heading, self.page, grow=self.heading)
        left = column(head, self.photo, self.notes, grow=self.photo)
        advice = label("Click a card to find its row. + and - correct a count.", "muted")
        self.lay_out_work(row(left, right, spacing=14, grow=left), "", self._finish, advice)
        self.main.setDefault(False)  # Enter belongs to the entry box and the counts
        self.name.returnPressed.connect(self.main.click)
        self.page.setVisible(len(self._pages) > 1)
        self.resize(1180, 660)

    def _read_on(self) -> None:
        self._show_lines()
        if page := next((each for each in self._pages if each not in self._seen), None):
            catalog = self.workspace.catalog

            def read(job: Job) -> list[Sighting] | UserError:
                try:
                    return photo.sightings(page, catalog, job.progress)
                except UserError as error:
                    return error

            # With a label, so that quitting waits for OpenCV. The dialog stays in use meanwhile.
            arrive = partial(self._arrive, page)
            self._job = self.workspace.jobs.start("Reading a photo", read, arrive, self.fail)
            self.bar.follow(self._job)
        elif self.focusWidget() is self.entry and not self.entry.text():
            self.main.setFocus()
            self.main.setAutoDefault(True)

    def _arrive(self, page: Page, found: list[Sighting] | UserError) -> None:
        if isinstance(found, UserError):
            self._notes.append(str(found))
            found = []
        elif not self._copies and not any(each.match for each in found) and _whole(found):
            self.accept()  # these are new cards, and not a pile of known ones
            self.workspace.request(ReviewPhotos([Unread(each) for each in self._pages]))
            return
        self._seen[page] = found
        for each in found:
            self._copies[_name(each)] += bool(each.match)
        self._show_page()
        self._read_on()

    @property
    def _sightings(self) -> list[Sighting]:
        return self._seen.get(self._pages[self.page.currentIndex()], [])

    @property
    def _new_cards(self) -> list[Unread]:
        """Those that the catalog lacks and that can be read, unless they are counted here."""
        uncounted = {
            page: _whole([e for e in found if not (e.match or self._copies[_name(e)])])
            for page, found in self._seen.items()
        }
        return [Unread(page, outlines) for page, outlines in uncounted.items() if outlines]

    def _show_lines(self) -> None:
        seen = [each for found in self._seen.values() for each in found]
        remarks = {_name(e): "Check this" for e in seen if e.match and not e.match.sure}
        unknown = Counter(_name(each) for each in seen if not each.match)
        remarks |= {name: f"{copies} seen, unknown" for name, copies in unknown.items()}
        lines = [Line(name, copies, remarks.get(name, "")) for name, copies in self._copies.items()]
        self.rows.show_rows(sorted(lines, key=lambda line: (not line.remark, line.name)))
        total, read = self._copies.total(), len(self._seen) == len(self._pages)
        names = counted(len(+self._copies), "name")
        self.heading.setText(
            f"{counted(total, 'card')} under {names}"
            if read
            else f"Reading photo {len(self._seen) + 1} of {len(self._pages)}…"
        )
        self.notes.show_notes(self._notes)
        owning, new = self.own.isChecked(), sum(len(each.outlines) for each in self._new_cards)
        self.name.setVisible(not owning)
        self.enter_new.setText(f"Then enter {counted(new, 'card')} that the catalog lacks")
        self.enter_new.setVisible(owning and new > 0)
        self.main.setText(f"Add {counted(total, 'card')}" if owning else "Save the deck")
        self.main.setEnabled(read and total > 0)

    def _show_page(self) -> None:
        self._loader.load(self._pages[self.page.currentIndex()])
        chosen = {line.name for line in self.rows.selected()}

        def color(each: Sighting) -> str:
            plain = FOUND if each.match and each.match.sure else DOUBTFUL
            return theme.BRAND if _name(each) in chosen else plain

        marks = [Mark(each.corners, _name(each), color(each)) for each in self._sightings]
        self.photo.show_photo(self.photo.image, marks)

    def _follow_selection(self) -> None:
        """Turn to a photo that has the selected card."""
        chosen = {line.name for line in self.rows.selected()}
        having = [page for page, found in self._seen.items() if chosen & set(map(_name, found))]
        if having and self._pages[self.page.currentIndex()] not in having:
            self.page.setCurrentIndex(self._pages.index(having[0]))
        self._show_page()

    def _pick(self, place: int) -> None:
        names = [line.name for line in self.rows.items]
        self.rows.go_to(index := names.index(_name(self._sightings[place])))
        self.rows.reveal(index)
        self.rows.setFocus()

    def _recount(self, lines: Sequence[Line], recount: Recount) -> None:
        for line in (line for line in lines if line.name != UNREAD):
            self._copies[line.name] = max(0, recount(line.copies))
        self._show_lines()

    def _begin_entry(self, letter: str) -> None:
        self.entry.setFocus()
        self.entry.setText(letter)

    def _add_missed(self, card: Card, copies: int) -> None:
        self._copies[card.name] = max(0, self._copies[card.name] + copies)
        self._show_lines()

    def _finish(self) -> None:
        workspace, copies = self.workspace, +self._copies
        if self.deck.isChecked():
            deck = workspace.game.new_deck(clean_name(self.name.text(), "deck"))
            entries = checked_tally([Entry(*each) for each in copies.items()])
            deck_import.save(workspace, replace(deck, entries=entries), CarriedCards())
            self.accept()
            return
        records = [
            new_record(card, count, self._like)
            if (card := workspace.catalog.find(name))
            else self._like._replace(name=name, copies=count)
            for name, count in copies.items()
        ]
        workspace.library.collection.add(workspace.game, records)
        self.accept()
        say_added(workspace, copies.total(), "the photo" + "s" * (len(self._pages) > 1))
        if self.enter_new.isChecked() and (new := self._new_cards):
            workspace.request(ReviewPhotos(new))


def _name(sighting: Sighting) -> str:
    return sighting.name.strip()[:MAX_NAME] or UNREAD


def _whole(sightings: Sequence[Sighting]) -> list[Outline]:
    return [each.corners for each in sightings if each.whole]
