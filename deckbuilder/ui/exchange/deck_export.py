"""The one dialog for every format of a deck, with a preview of what will be written."""

from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtGui import QFontDatabase, QImage, QTextOption
from PySide6.QtWidgets import (
    QApplication,
    QCheckBox,
    QLineEdit,
    QListWidget,
    QPlainTextEdit,
    QStackedWidget,
)

from deckbuilder.cards.deck import Deck
from deckbuilder.formats import cards, deck_list, decks, files, pdf
from deckbuilder.formats.deck_listing import listing
from deckbuilder.phrases import counted
from deckbuilder.render.paper import PrintOptions
from deckbuilder.render.poster import poster
from deckbuilder.ui import deck_actions
from deckbuilder.ui.exchange.choosers import choose_target
from deckbuilder.ui.exchange.working import WorkingSheet
from deckbuilder.ui.jobs import Job
from deckbuilder.ui.printing.preview import DPI, Paper
from deckbuilder.ui.widgets.basics import ElidedLabel, button, column, label, row
from deckbuilder.ui.workspace import Workspace

FORMAT_SETTING = "exchange/format"
ADDRESS_SETTING = "exchange/address"


class DeckExport(WorkingSheet):
    def __init__(self, workspace: Workspace, deck: Deck) -> None:
        super().__init__(workspace, "Export the deck")
        self.deck, self.catalog = deck, workspace.catalog
        settings = workspace.library.settings
        self.formats = QListWidget()
        self.formats.setAccessibleName("Format")
        self.formats.addItems([each.label for each in decks.FORMATS.values()])
        self.formats.setFixedWidth(self.formats.sizeHintForColumn(0) + 40)
        self.about = label(role="muted", wrap=True)
        self.text = QPlainTextEdit()
        self.text.setReadOnly(True)
        self.text.setTabChangesFocus(True)
        self.text.setAccessibleName("Preview")
        font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
        font.setPixelSize(12)
        self.text.setFont(font)
        self.picture = Paper()
        self.picture.setAccessibleName("Preview")
        self.preview = QStackedWidget()
        self.preview.addWidget(self.text)
        self.preview.addWidget(self.picture)
        self.with_set = QCheckBox("Save its cards and their pictures beside it, as a card set")
        self.address = QLineEdit(settings.get(ADDRESS_SETTING, ""))
        self.address.setAccessibleName("Where the sheets will be hosted")
        self.address.setPlaceholderText(
            "The web address where you will host the sheets (without one, only you see the faces)"
        )
        self.copy = button("Copy", self._copy, icon="copy")
        right = column(self.about, self.preview, self.with_set, self.address)
        right.setStretch(1, 1)
        title = ElidedLabel(f"{deck.name} · {deck_list.described(deck)}", "subtitle")
        body = column(title, row(self.formats, right, spacing=12), spacing=10)
        body.setStretch(1, 1)
        self.lay_out_work(body, "Save…", self._choose, self.copy)
        keys = list(decks.FORMATS)
        last = settings.get(FORMAT_SETTING)
        self.formats.currentRowChanged.connect(self._show_format)
        self.formats.setCurrentRow(keys.index(last) if last in keys else 0)
        self.formats.setFocus()
        self.resize(840, 560)

    @property
    def format(self) -> decks.Format:
        return list(decks.FORMATS.values())[self.formats.currentRow()]

    def save(self, path: Path) -> None:
        key, address, with_set = self.format.key, self.address.text(), self.with_set.isChecked()
        library, deck, catalog = self.workspace.library, self.deck, self.catalog

        def write(job: Job) -> list[Path]:
            written = decks.write(key, deck, catalog, path, address.strip())
            if key == "cod" and with_set:
                keys = sorted({*deck.cards, *deck.maybeboard} & catalog.by_key.keys())
                known = [catalog.by_key[each] for each in keys]
                # The user named only the deck's file, so no other is replaced.
                beside = files.free_path(path.parent, f"{path.stem} cards", ".xml")
                written += cards.write(beside, library, catalog.game, known, job.progress)
            return written

        def done(written: list[Path]) -> None:
            beside = f" and {counted(len(written) - 1, 'more file')}" if written[1:] else ""
            self._finish(f"Saved {path.name}{beside} in {path.parent}.")

        self.work(f"Exporting {deck.name}", write, done)

    def _show_format(self) -> None:
        chosen = self.format
        self.about.setText(chosen.about)
        self.with_set.setVisible(chosen.key == "cod")
        self.address.setVisible(chosen.key == "tts")
        self.copy.setVisible(chosen.key not in ("tts", "pdf"))
        self.copy.setEnabled(bool(chosen.text))
        self.main.setText("Set up the pages…" if chosen.key == "pdf" else "Save…")
        self.preview.setCurrentWidget(self.text if chosen.text else self.picture)
        self.stop()
        self.problem.hide()
        if chosen.text:
            wrap = QTextOption.WrapMode
            self.text.setWordWrapMode(wrap.WrapAnywhere if chosen.key == "code" else wrap.NoWrap)
            self.text.setPlainText(chosen.text(self.deck, self.catalog))
        else:
            self.picture.hold(QImage())
            self.work("", lambda job: self._paint(chosen.key), self._show_picture)

    def _paint(self, key: str) -> QImage:
        """The first page, the fullest sheet of faces, or the picture itself."""
        if key == "pdf":
            return pdf.lay_out(self.deck, self.catalog, PrintOptions()).preview(0, DPI)
        if key == "png":
            return poster(listing(self.deck, self.catalog))
        with TemporaryDirectory() as folder:
            written = decks.write(key, self.deck, self.catalog, Path(folder, "deck.json"))
            return QImage(str(max(written[1:], key=lambda path: path.stat().st_size)))

    def _show_picture(self, image: QImage) -> None:
        self.picture.hold(image)
        self.copy.setEnabled(True)

    def _copy(self) -> None:
        if self.format.text:
            QApplication.clipboard().setText(self.format.text(self.deck, self.catalog))
        else:
            QApplication.clipboard().setImage(self.picture.image)
        self._finish(f"Copied {self.deck.name} ({self.format.label}).")

    def _choose(self) -> None:
        if self.format.key == "pdf":
            self.accept()
            deck_actions.print_out(self.workspace, self.deck)
        else:
            name = files.file_name(self.deck.name, self.format.suffix)
            choose_target(self.workspace, self, "Save the deck", name, self.save)

    def _finish(self, message: str) -> None:
        with self.workspace.guard():
            self.workspace.library.settings.set(FORMAT_SETTING, self.format.key)
            self.workspace.library.settings.set(ADDRESS_SETTING, self.address.text())
        self.accept()
        self.workspace.say(message)
