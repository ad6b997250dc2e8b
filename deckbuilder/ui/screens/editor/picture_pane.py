"""The live preview, the card's picture, and its printings."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtGui import QImage, QResizeEvent
from PySide6.QtWidgets import QFrame

from deckbuilder.cards.card import Card
from deckbuilder.library import card_edits, pictures
from deckbuilder.library.card_edits import Picture
from deckbuilder.library.sets import NO_SET
from deckbuilder.photos.files import left_to_review
from deckbuilder.render.faces import aspect, usual_printing
from deckbuilder.ui import deck_actions
from deckbuilder.ui.dialogs.choosers import choose_files, choose_folder
from deckbuilder.ui.navigation import ReviewPhotos
from deckbuilder.ui.screens.editor.draft import CardDraft, PictureTarget
from deckbuilder.ui.screens.editor.folder import FolderDialog
from deckbuilder.ui.screens.editor.form import CardForm
from deckbuilder.ui.widgets.basics import (
    button,
    choice,
    column,
    icon_button,
    label,
    panel,
    row,
    set_role,
)
from deckbuilder.ui.widgets.preview import CardPreview
from deckbuilder.ui.workspace import Workspace

PICTURE_FILES = {"Pictures": " ".join(f"*{suffix}" for suffix in pictures.SUFFIXES)}


class PicturePane(QFrame):
    def __init__(self, workspace: Workspace, form: CardForm, draft: CardDraft) -> None:
        super().__init__()
        self._workspace, self._form, self._draft = workspace, form, draft
        set_role(self, "panel")
        self.preview = CardPreview(workspace.game)
        self.choose = button("Picture…", self.choose_picture)
        self.advice = label("or drop or paste one", "muted")
        self.use = choice("What the picture shows")
        self.use.addItems(["The art", "Whole face"])
        self.turn = icon_button("redo", "Turn the picture", self._turn)
        self.remove = icon_button("bin", "Remove the picture", self._remove)
        self.printings = choice("Printing", letters=0)
        self.add_printing = icon_button("plus", "Add a printing", self.another_printing)
        self.remove_printing = icon_button("minus", "Remove this printing", self._remove_printing)
        buttons = self.add_printing, self.remove_printing
        editions = row(self.printings, *buttons, spacing=2, grow=self.printings)
        self._title = label(role="heading")
        self._editions = panel(column(self._title, editions, spacing=3), "")
        picture = row(self.choose, self.advice, self.use, None, self.turn, self.remove, spacing=4)
        self.go_on = button("", self.resume, "primary", "camera")
        self._photos = button(
            "Enter cards from photos…",
            partial(deck_actions.enter_from_photos, workspace),
            icon="camera",
        )
        many = column(
            label("MANY AT ONCE", "heading"),
            self.go_on,
            self._photos,
            button("Import a spreadsheet or a set…", partial(deck_actions.import_files, workspace)),
            button("Match a folder of pictures…", self.choose_folder),
            spacing=4,
        )
        self.setLayout(column(self.preview, picture, self._editions, None, many, margin=12))
        self.use.activated.connect(self._set_use)
        self.printings.activated.connect(self._open_printing)
        form.changed.connect(self._show_sketch)
        draft.opened.connect(self._show_printings)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.preview.setFixedHeight(
            min(self.preview.height_at(self.width() - 26), self.height() - 260)
        )

    def choose_picture(self) -> None:
        choose_files(
            self._workspace,
            self,
            "Choose a picture",
            PICTURE_FILES,
            lambda paths: self.put(paths[0]),
        )

    def left(self) -> str:
        """What an interrupted review of photos still holds."""
        return left_to_review(self._workspace.library, self._workspace.game)

    def show_left(self) -> None:
        left = self.left()
        self.go_on.setText(f"Go on with {left}")
        self.go_on.setVisible(bool(left))
        self._photos.setVisible(not left)

    def resume(self) -> None:
        with self._workspace.guard(self):
            self._workspace.request(ReviewPhotos())

    def choose_folder(self) -> None:
        choose_folder(
            self._workspace,
            self,
            "Choose a folder of pictures",
            lambda paths: FolderDialog(self._workspace, paths).open(),
        )

    def put(self, path: Path, card: Card | None = None) -> None:
        """Copy a picture in and put it on `card`, or else on the card in the form."""
        pictures.check(path)
        self._copy_in(partial(self._workspace.library.pictures.add, path), card)

    def paste(self, image: QImage) -> None:
        def store() -> Path:
            with TemporaryDirectory() as folder:
                path = Path(folder, "The pasted picture.png")
                image.save(str(path))
                return self._workspace.library.pictures.add(path)

        self._copy_in(store)

    def another_printing(self) -> None:
        with self._workspace.guard(self):
            self._draft.another_printing()
            self._form.go_to(self._form.set)

    def _copy_in(
        self, store: Callable[[], Path], card: Card | None = None, face: bool | None = None
    ) -> None:
        shape, target = aspect(self._workspace.game.key), self._target(card)

        def work(_: object) -> Picture:
            stored = store()
            return Picture(str(stored), face or pictures.is_card_shaped(stored, shape))

        self._workspace.jobs.start("Copying the picture", work, partial(self._place, target))

    def _target(self, card: Card | None = None) -> PictureTarget:
        draft = self._draft
        if not (card or draft.card):
            return draft.target
        target = PictureTarget()
        target.printing_id = (
            usual_printing(card) if card and card != draft.card else draft.printing
        ).id
        return target

    def _place(self, target: PictureTarget, picture: Picture) -> None:
        workspace, draft = self._workspace, self._draft
        values = {"image": picture.image, "full_face": "yes" if picture.full_face else ""}
        if target.printing_id:
            card_edits.set_pictures(
                workspace.library, workspace.game, {target.printing_id: picture}
            )
            if target.printing_id != draft.printing.id:
                workspace.say("Added the picture.", near=self, offer=("Undo", workspace.undo))
        elif target is draft.target and draft.card:
            draft.waiting |= values
        elif target is draft.target:
            self._form.update_with(**values)

    def _set_use(self, whole_face: int) -> None:
        with self._workspace.guard(self):
            self._place(self._target(), Picture(self._form.values()["image"], bool(whole_face)))

    def _turn(self) -> None:
        values = self._form.values()
        turned = partial(self._workspace.library.pictures.turned, Path(values["image"]))
        self._copy_in(turned, face=bool(values["full_face"]))

    def _remove(self) -> None:
        with self._workspace.guard(self):
            self._place(self._target(), Picture(""))

    def _open_printing(self, place: int) -> None:
        with self._workspace.guard(self):
            if card := self._draft.card:
                self._draft.open(card, card.printings[place])
        self._show_printings()

    def _remove_printing(self) -> None:
        workspace, draft = self._workspace, self._draft
        with workspace.guard(self):
            draft.leave()
            if draft.card:
                gone = draft.printing
                card_edits.remove_printing(workspace.library, workspace.game, draft.card, gone)
                said = "Removed the printing. Copies that you own of it count under the first."
                workspace.say(said, near=self, offer=("Undo", workspace.undo))

    def _show_sketch(self) -> None:
        card, draft = self._form.sketch(), self._draft
        sample = bool(draft.card and draft.card.sample and not draft.edits)
        printing = card.printings[0]
        self.preview.show_card(card._replace(sample=sample), printing)
        self.advice.setVisible(bool(self._form.name.text()) and not printing.image)
        for control in (self.use, self.turn, self.remove):
            control.setVisible(bool(printing.image))
        self.use.setCurrentIndex(printing.full_face)

    def _show_printings(self) -> None:
        card = self._draft.card
        self._editions.setVisible(card is not None)
        self.printings.clear()
        if card:
            titles = (f"{each.set or NO_SET} {each.number}" for each in card.printings)
            self.printings.addItems([title.strip() for title in titles])
            self.printings.setCurrentIndex(card.printings.index(self._draft.printing))
            self.remove_printing.setEnabled(len(card.printings) > 1)
            self._title.setText(f"PRINTINGS: {len(card.printings)}")
        self._show_sketch()
