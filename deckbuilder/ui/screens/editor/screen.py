"""The Cards screen: the lists, the form and the preview, side by side."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

from PySide6.QtCore import QMimeData, QPoint, QSize, Qt, QTimer
from PySide6.QtGui import QHideEvent, QImage, QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QFormLayout, QTabWidget

from deckbuilder.cards.card import Card
from deckbuilder.errors import UserError
from deckbuilder.library import sets
from deckbuilder.library.cards import SAMPLE_SET
from deckbuilder.library.changes import Change, Topic
from deckbuilder.library.pictures import is_picture
from deckbuilder.render.faces import usual_printing
from deckbuilder.ui.commands import Command
from deckbuilder.ui.dialogs.choosers import holds_picture, local_files
from deckbuilder.ui.keys import native
from deckbuilder.ui.navigation import Destination, EditCard, ReviewPhotos, ScreenRequest
from deckbuilder.ui.screen import Screen
from deckbuilder.ui.screens.editor import deleting, proposal
from deckbuilder.ui.screens.editor.completion import usage_of
from deckbuilder.ui.screens.editor.draft import CardDraft
from deckbuilder.ui.screens.editor.folder import match_or_read
from deckbuilder.ui.screens.editor.form import CardForm
from deckbuilder.ui.screens.editor.lists import AllCards, ManualQueue
from deckbuilder.ui.screens.editor.picker import Picker
from deckbuilder.ui.screens.editor.picture_pane import PicturePane
from deckbuilder.ui.screens.editor.sets import SetList
from deckbuilder.ui.widgets.basics import (
    ElidedLabel,
    button,
    column,
    icon_button,
    label,
    panel,
    row,
)
from deckbuilder.ui.widgets.popups import pop_menu
from deckbuilder.ui.workspace import Workspace

MENU = "Card"
TALLEST_FORM = 660  # or the verdict would be far from the text
KEYS = "Enter goes to the next field; in the text, it saves. Pick a type by its first letter."


class EditorScreen(Screen):
    hints = (
        ("Enter", "Go to the next field; from the text, save the card"),
        ("A letter", "Choose the type or Color that starts with it"),
        ("A digit", "On the type or Color: go straight to the numbers"),
        ("Space", "Go from one number to the next"),
        ("Tab, ↓", "In the text: take the grey words, or offer others"),
        (proposal.KEY, "Put the nearest wording that runs in the Effect box"),
        ("Esc", "Drop what you changed on a saved card"),
    )

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self.form = form = CardForm(workspace.game, workspace.jobs)
        self.draft = draft = CardDraft(workspace, form)
        self.pictures = PicturePane(workspace, form, draft)
        self.cards = AllCards(workspace, lambda: draft.card)
        self.queue = ManualQueue(workspace, lambda: draft.card)
        self.sets = SetList(workspace)
        self.tabs = QTabWidget()
        for title, page in (("Cards", self.cards), ("By hand", self.queue), ("Sets", self.sets)):
            page.setContentsMargins(0, 6, 0, 0)
            self.tabs.addTab(page, title)
        self.title = ElidedLabel(role="title")
        self.note = label(wrap=True)
        self.new = button("New card", self.new_card, icon="plus")
        self.delete = icon_button("bin", "Delete this card", self._delete_open)
        self.revert = button("", self._revert, "flat")
        self.save_button = button("", self.save, "primary")
        # The lists catch up after the form has answered, and once for a run of edits.
        self._relist = QTimer(self)
        self._relist.setSingleShot(True)
        self._relist.timeout.connect(self._show_lists)
        self._lay_out()

        form.finished.connect(self.save)
        form.named.connect(draft.recall)
        form.changed.connect(self._show_status)
        form.guide_wanted.connect(self.open_picker)
        draft.opened.connect(self._show_opened)
        self.tabs.currentChanged.connect(self._show_lists)
        self.sets.renamed.connect(draft.follow_set)
        self.sets.opened.connect(self._list_set)
        for view in (self.cards.view, self.queue.view):
            view.picked.connect(self._open)
            view.activated.connect(self._begin)
            view.delete_wanted.connect(self._delete)
            view.menu_wanted.connect(self._offer)
            view.picture_dropped.connect(self._drop_on)

    @property
    def holds_typing(self) -> bool:
        draft = self.draft
        return bool(
            draft.edits or (draft.waiting if draft.card else self.form.values()).get("name")
        )

    def handle(self, request: ScreenRequest) -> None:
        if isinstance(request, EditCard):
            self.edit(request.card)
        elif isinstance(request, ReviewPhotos):
            self._review(request)

    def edit(self, card: Card | str) -> None:
        """Open a card. A name that is unknown starts a new card of that name."""
        name = card if isinstance(card, str) else card.name
        if known := self.workspace.catalog.find(name):
            self._open(known)
        elif self._attempt(partial(self.draft.start_new, name=name)):
            self.form.go_to(self.form.type)
            return
        self.form.go_to(self.form.name)

    def new_card(self) -> None:
        if self._attempt(self.draft.start_new):
            self.form.go_to(self.form.name)

    def save(self) -> None:
        self._attempt(self._save)

    def open_picker(self) -> None:
        Picker(self, self.workspace.game, self.form.sketch(), self.form.write_effect).open()

    def commands(self) -> list[Command]:
        pictures, form = self.pictures, self.form

        def is_open() -> bool:
            return self.draft.card is not None

        def is_guided() -> bool:
            return bool(form.game.guide(form.type.value))

        return [
            Command("New card", self.new_card, "Ctrl+N", MENU, icon="plus"),
            Command("Save the card", self.save, "Ctrl+S; Ctrl+Return; Ctrl+Enter", MENU),
            Command("Guided picker…", self.open_picker, "Ctrl+G", MENU, is_guided),
            Command("Add a printing", pictures.another_printing, "", MENU, is_open),
            Command("Delete the card", self._delete_open, "", MENU, is_open, icon="bin"),
            Command("Choose a picture…", pictures.choose_picture, "Ctrl+I", MENU, divided=True),
            Command("Match a folder of pictures…", pictures.choose_folder, menu=MENU),
            Command("Go on checking cards from photos", pictures.resume, "", MENU, pictures.left),
            Command("Search the cards", self._search, "Ctrl+F", MENU, icon="search", divided=True),
            Command("Cards played by hand", partial(self._go_to_list, self.queue), "Ctrl+M", MENU),
            Command("Sets", partial(self._go_to_list, self.sets), "Ctrl+L", MENU),
        ]

    def refresh(self, change: Change) -> None:
        cards_changed = change.touches(Topic.CARDS | Topic.SETS | Topic.COLLECTION)
        if cards_changed:
            self.draft.follow(change.everything)
        if change.everything:
            self.pictures.show_left()
            texts = (card.wording for card in self.workspace.catalog.cards[:2_000] if card.wording)
            self.form.text.usage = self.form.effect.usage = usage_of(islice(texts, 300))
            self._show_lists()
            self._show_status()
        elif change.touches(Topic.CARDS | Topic.SETS | Topic.DECKS):
            self._relist.start(30)

    def receive(self, data: QMimeData) -> bool:
        """One picture is for the card in the form. With no card there, it is a photo to read."""
        paths, has_card = local_files(data), bool(self.form.name.text().strip())
        if len(paths) == 1 and is_picture(paths[0]):
            if has_card:
                self.pictures.put(paths[0])
            return has_card
        if paths and all(is_picture(path) or path.is_dir() for path in paths):
            match_or_read(self.workspace, paths)
        elif has_card and holds_picture(data):
            self.pictures.paste(QImage(data.imageData()))
        else:
            return False
        return True

    def state(self) -> dict[str, Any]:
        return self.draft.state() | {"order": self.cards.order.currentIndex()}

    def restore(self, state: dict[str, Any]) -> None:
        self.cards.order.setCurrentIndex(state.get("order", 0))
        self.draft.restore(state.get("new", {}), state.get("printing", 0), state.get("edits", {}))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not event.spontaneous() and not self.draft.card and not self.form.name.text():
            self.form.name.setFocus()

    def hideEvent(self, event: QHideEvent) -> None:
        """The other screens should see what was changed, as opening another card would save it."""
        if self.workspace.showing not in (Destination.EDITOR, None):
            try:
                self.draft.leave()
            except UserError as error:
                self.note.say(str(error), "error")
                self.workspace.say(
                    f"{error} Your changes are not saved yet. They are on the Cards screen.", True
                )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.draft.card:
            self.draft.revert()
        else:
            super().keyPressEvent(event)

    def minimumSizeHint(self) -> QSize:
        """Not the layout's, which grows with the window and would keep it from shrinking."""
        return QSize(960, 600)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._keys.setVisible(self.height() > TALLEST_FORM + 310)
        spare = max(0, self.width() - 1190)
        self._lists.setFixedWidth(250 + spare // 5)
        self.pictures.setFixedWidth(290 + spare * 2 // 5)

    def _lay_out(self) -> None:
        head = row(self.title, self.delete, self.new, spacing=4, grow=self.title)
        foot = row(self.note, self.revert, self.save_button, grow=self.note)
        self.note.setMinimumHeight(36)
        keys = QFormLayout()
        keys.setContentsMargins(12, 12, 12, 12)
        for key, effect in self.hints:
            keys.addRow(label(native(key)), label(effect, "muted"))
        self._keys = panel(keys, "well")
        self._keys.hide()
        self.form.setMaximumHeight(TALLEST_FORM)
        middle = column(head, self.form, foot, None, self._keys, margin=12, shares=[0, 100])
        self._lists = panel(column(self.tabs, margin=8))
        self.setLayout(row(self._lists, panel(middle), self.pictures, shares=[0, 1]))
        self.setTabOrder(self.form.rarity, self.save_button)
        self.setTabOrder(self.save_button, self.revert)

    def _review(self, request: ReviewPhotos) -> None:
        from deckbuilder.ui.screens.editor.review.dialog import ReviewDialog  # it brings OpenCV

        dialog = next(
            filter(ReviewDialog.isVisible, self.window().findChildren(ReviewDialog)), None
        )
        if dialog is None:
            self.draft.leave()
            dialog = ReviewDialog(self.workspace)
            dialog.finished.connect(self.pictures.show_left)
            dialog.open()
        dialog.add(request.unread, request.notes)

    def _attempt(self, act: Callable[[], object]) -> bool:
        try:
            act()
        except UserError as error:
            way_out = " Esc drops your changes." if self.draft.card else ""
            self.note.say(f"{error}{way_out}", "error")
            return False
        return True

    def _save(self) -> None:
        draft, form, old = self.draft, self.form, self.draft.card
        if old and not draft.edits:
            card, printing = old, draft.printing
        else:
            card, printing = draft.save()
        if old is None:
            form.ask_for_set = False
            form.go_to(form.name)
            self.cards.view.verticalScrollBar().setValue(0)
        elif self.tabs.currentWidget() is self.queue and (following := self.queue.after(old)):
            draft.open(following)
            form.go_to(form.effect)
        remarks = [f"✓ Saved {card.name}."]
        if self.workspace.game.is_manual(card):
            remarks.append("Its text is played by hand. You can find it in the By hand list.")
        if printing.set in self.workspace.catalog.hidden_sets:
            remarks.append("Its set is hidden.")
        self.note.say(" ".join(remarks), "good")

    def _revert(self) -> None:
        self.draft.revert()
        self.form.go_to(self.form.name)

    def _open(self, card: Card) -> None:
        same = self.draft.card and self.draft.card.name == card.name
        edited = self.draft.card if self.draft.edits else None
        if same or not self._attempt(partial(self.draft.open, card, usual_printing(card))):
            self._mark()
        elif edited:
            self.note.say(f"✓ Saved your changes to {edited.name}.", "good")

    def _begin(self) -> None:
        manual = self.tabs.currentWidget() is self.queue
        self.form.go_to(self.form.effect if manual else self.form.name)

    def _drop_on(self, card: Card, path: Path) -> None:
        with self.workspace.guard():
            self.pictures.put(path, card)

    def _delete_open(self) -> None:
        if self.draft.card:
            self._delete([self.draft.card])

    def _delete(self, cards: Sequence[Card]) -> None:
        with self.workspace.guard():
            deleting.delete(self.workspace, self, cards)

    def _offer(self, cards: Sequence[Card], at: QPoint) -> None:
        def one() -> bool:
            return len(cards) == 1

        commands = [
            Command("Choose a picture…", self.pictures.choose_picture, enabled=one),
            Command("Add a printing", self.pictures.another_printing, enabled=one),
            Command("Delete", partial(self._delete, cards), icon="bin", divided=True),
        ]
        pop_menu(self, commands, self.workspace.guard, at)

    def _search(self) -> None:
        self.tabs.setCurrentWidget(self.cards)
        self.cards.search.take_focus()

    def _go_to_list(self, page: ManualQueue | SetList) -> None:
        self.tabs.setCurrentWidget(page)
        page.view.setFocus()

    def _list_set(self, name: str) -> None:
        quoted = name.replace('"', '""')
        self.cards.search.setText(f'set:"{quoted}"' if name else "")
        self._search()

    def _show_lists(self) -> None:
        self._relist.stop()
        (self.cards, self.queue, self.sets)[self.tabs.currentIndex()].refresh()
        names = sets.names(self.workspace.catalog)
        self.form.know_sets([name for name in names if name not in ("", SAMPLE_SET)])

    def _mark(self) -> None:
        for view in (self.cards.view, self.queue.view):
            view.mark(self.draft.card)
            if view.current >= 0:
                view.reveal(view.current)

    def _show_opened(self) -> None:
        self.form.is_new = self.draft.card is None
        self._mark()
        self._show_status()

    def _show_status(self) -> None:
        card, namesake, edited = self.draft.card, self.draft.namesake, bool(self.draft.edits)
        reprint = not card and namesake is not None and not namesake.sample
        self.title.setText(card.name if card else "Another printing" if reprint else "New card")
        self.new.setVisible(card is not None)
        self.delete.setVisible(card is not None)
        self.revert.setText("Revert" if card else "Clear")
        self.revert.setVisible(edited or not card)
        self.save_button.setText("Save" if card else "Add printing" if reprint else "Add card")
        if namesake and namesake.sample:
            self.note.say("This card will replace the sample of the same name.", "muted")
        elif namesake and card:
            self.note.say(f"Another card is named {namesake.name}.", "warning")
        elif namesake:
            self.note.say("You have this card. Another set or number adds a printing.", "warning")
        elif card and card.sample:
            self.note.say(
                "This is a sample. Change anything and it becomes your own card.", "muted"
            )
        elif card:
            self.note.say(
                "Enter in the text saves. Esc drops your changes." if edited else "", "muted"
            )
        else:
            self.note.say(KEYS, "muted")
