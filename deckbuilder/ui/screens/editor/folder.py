"""Matches a folder of pictures to cards, and shows the matches before anything changes."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QCheckBox

from deckbuilder.errors import UserError
from deckbuilder.library import card_edits, picture_folder, sets
from deckbuilder.library.card_edits import Picture
from deckbuilder.library.cards import SAMPLE_SET
from deckbuilder.library.picture_folder import PictureMatch
from deckbuilder.library.pictures import is_card_shaped
from deckbuilder.phrases import counted
from deckbuilder.progress import watched
from deckbuilder.render.faces import aspect
from deckbuilder.render.pictures import thumbnails
from deckbuilder.ui import theme
from deckbuilder.ui.dialogs.photos.actions import review_photos
from deckbuilder.ui.dialogs.working import WorkingDialog
from deckbuilder.ui.jobs import Job
from deckbuilder.ui.widgets.basics import button, choice, column, label, panel, row
from deckbuilder.ui.widgets.items import ItemView
from deckbuilder.ui.widgets.painting import write
from deckbuilder.ui.workspace import Workspace

USES = {"Whole faces, if card-shaped": None, "Whole faces": True, "The art": False}


class Matches(ItemView[PictureMatch]):
    row_height = 52

    def identity(self, item: PictureMatch) -> Path:
        return item.path

    def describe(self, item: PictureMatch) -> str:
        return f"{item.path.name}: {item.member[0].name if item.member else item.reason}"

    def paint_item(self, painter: QPainter, index: int, rect: QRect) -> None:
        (path, member, reason), colors = self.items[index], theme.colors()
        if (image := thumbnails().get(str(path), 96)) is not None:
            box = QRect(
                rect.topLeft(), image.size().scaled(46, 46, Qt.AspectRatioMode.KeepAspectRatio)
            )
            box.moveCenter(QRect(4, rect.top(), 50, rect.height()).center())
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(box, image)
        half = rect.width() * 2 // 5
        write(painter, QRect(62, rect.top(), half - 70, rect.height()), path.name, colors.text)
        right = rect.adjusted(half, 0, -6, 0)
        if member is None:
            write(painter, right, reason, colors.warning)
            return
        card, printing = member
        notes = (
            f"{printing.set} {printing.number}".strip(),
            printing.image and "replaces its picture",
        )
        write(painter, right.adjusted(0, 0, 0, -16), card.name, colors.text, bold=True)
        write(
            painter, right.adjusted(0, 20, 0, 0), ", ".join(filter(None, notes)), colors.muted, 11
        )


def match_or_read(workspace: Workspace, paths: Sequence[Path]) -> None:
    """Pictures that are named for cards go to those cards. Any others are photos to read."""
    catalog = workspace.catalog

    def are_named(job: Job) -> bool:
        found, cards = picture_folder.pictures_in(paths), watched(catalog.cards, job.progress)
        return any(each.member for each in picture_folder.by_name(found, cards))

    def go_on(named: bool) -> None:
        if named:
            FolderDialog(workspace, paths).open()
        else:
            review_photos(workspace, paths)

    workspace.jobs.start("Opening the pictures", are_named, go_on)


class FolderDialog(WorkingDialog):
    def __init__(self, workspace: Workspace, paths: Sequence[Path]) -> None:
        found = picture_folder.pictures_in(paths)
        if not found:
            raise UserError(f"There are no pictures in {paths[0].name}.")
        super().__init__(workspace, "Match pictures to cards")
        self._paths = found
        self.of_set, self.use = choice("Set", letters=14), choice("What the pictures show")
        self.of_set.addItem("Any set", None)
        names = sets.names(workspace.catalog)
        for name in sorted(names, key=lambda name: (name == SAMPLE_SET, not name)):
            self.of_set.addItem(name or sets.NO_SET, name)
        self.use.addItems(list(USES))
        self.in_order = QCheckBox("Ignore the names: go through the set in order")
        self.in_order.setToolTip("Each picture goes to the set's next card that has none")
        self.summary = label(role="subtitle")
        self.view = Matches("Pictures and their cards")
        matches = panel(column(self.view, margin=4))
        body = column(
            self.summary,
            label("Name each file for its card or its number: Card Name.jpg, 012.png.", "muted"),
            row(self.of_set, self.in_order, None, self.use),
            matches,
            grow=matches,
        )
        read = button("Read the cards in them instead", self._read, icon="camera")
        self.lay_out_work(body, "Add the pictures", self._add, read)
        self.of_set.currentIndexChanged.connect(self._match)
        self.in_order.toggled.connect(self._match)
        self._match()
        self.resize(820, 600)

    def _match(self) -> None:
        if self.in_order.isChecked() and self.of_set.currentIndex() == 0 < self.of_set.count() - 1:
            self.of_set.setCurrentIndex(1)
        match = picture_folder.in_order if self.in_order.isChecked() else picture_folder.by_name
        paths, catalog, of_set = self._paths, self.workspace.catalog, self.of_set.currentData()
        cards = catalog.cards if of_set is None else sets.cards_in(catalog, of_set)
        self.main.setEnabled(False)
        self.work("", lambda job: match(paths, watched(cards, job.progress), of_set), self._show)

    def _show(self, matches: list[PictureMatch]) -> None:
        self.view.set_items(matches, keep=False)
        matched = sum(each.member is not None for each in matches)
        self.summary.setText(f"{matched:,} of {counted(len(matches), 'picture')} matched")
        self.main.setEnabled(matched > 0)

    def _read(self) -> None:
        self.accept()
        review_photos(self.workspace, self._paths)

    def _add(self) -> None:
        """Store each printing's picture, then put them all on as one undo step."""
        sources = {member[1].id: path for path, member, _ in self.view.items if member}
        workspace, whole = self.workspace, USES[self.use.currentText()]
        shape = aspect(workspace.game.key)

        stored: dict[int, Picture] = {}
        problems: list[str] = []

        def copy_in(job: Job) -> None:
            for place, (printing_id, source) in enumerate(sources.items()):
                job.progress(place, len(sources))
                try:
                    path = workspace.library.pictures.add(source)
                except UserError as error:
                    problems.append(str(error))
                    continue
                face = is_card_shaped(path, shape) if whole is None else whole
                stored[printing_id] = Picture(str(path), face)
            if not stored:
                raise UserError(problems[0])

        def put_on(job: Job) -> int:
            return card_edits.set_pictures(workspace.library, workspace.game, stored, job.progress)

        def done(added: int) -> None:
            words = [f"Added {counted(added, 'picture')}."]
            words += [f"Left out {len(problems):,}:", *problems[:3]] if problems else []
            workspace.say(" ".join(words), bool(problems), offer=("Undo", workspace.undo))

        self.edit(f"Add {counted(len(sources), 'picture')}", put_on, done, copy_in)
