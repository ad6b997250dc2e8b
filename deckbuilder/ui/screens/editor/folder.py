"""Matches a folder of pictures to cards, and shows the matches before anything changes."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QCheckBox

from deckbuilder.errors import UserError
from deckbuilder.library import picture_folder, sets
from deckbuilder.library.picture_folder import PictureMatch
from deckbuilder.phrases import counted
from deckbuilder.progress import watched
from deckbuilder.render.pictures import thumbnails
from deckbuilder.ui import theme
from deckbuilder.ui.screens.editor.assigning import PicturesDialog
from deckbuilder.ui.widgets.basics import column, label, panel, row
from deckbuilder.ui.widgets.items import ItemView
from deckbuilder.ui.widgets.painting import write
from deckbuilder.ui.workspace import Workspace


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


class FolderDialog(PicturesDialog):
    def __init__(self, workspace: Workspace, paths: Sequence[Path]) -> None:
        found = picture_folder.pictures_in(paths)
        if not found:
            raise UserError(f"There are no pictures in {paths[0].name}.")
        super().__init__(workspace, "Match pictures to cards")
        self._paths = found
        self.of_set.insertItem(0, "Any set", None)
        self.of_set.setCurrentIndex(0)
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
        self.lay_out_work(body, "Add the pictures", self._add)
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

    def _add(self) -> None:
        add = self.workspace.library.pictures.add
        matched = [(member[1].id, path) for path, member, _ in self.view.items if member]
        self.bring({printing_id: partial(add, path) for printing_id, path in matched})
