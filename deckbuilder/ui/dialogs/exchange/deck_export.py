"""The one dialog for every format of one deck or several, with a preview of the file."""

from collections.abc import Callable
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
from deckbuilder.errors import UserError
from deckbuilder.formats import cards, carried_cards, deck_json, deck_list, decks, files, pdf
from deckbuilder.formats.deck_listing import listing
from deckbuilder.phrases import counted
from deckbuilder.progress import Progress, unwatched
from deckbuilder.render.paper import PrintOptions
from deckbuilder.render.poster import poster
from deckbuilder.ui.dialogs.choosers import choose_folder, choose_target
from deckbuilder.ui.dialogs.printing.dialog import print_deck
from deckbuilder.ui.dialogs.printing.preview import DPI, PageView
from deckbuilder.ui.dialogs.working import WorkingDialog
from deckbuilder.ui.jobs import Job
from deckbuilder.ui.widgets.basics import ElidedLabel, button, column, label, row
from deckbuilder.ui.workspace import Workspace

FORMAT_SETTING = "exchange/format"
ADDRESS_SETTING = "exchange/address"


class DeckExport(WorkingDialog):
    def __init__(self, workspace: Workspace, deck: Deck, *others: Deck) -> None:
        """The preview shows the first deck."""
        super().__init__(workspace, "Export the decks" if others else "Export the deck")
        self.deck, self.decks, self.catalog = deck, (deck, *others), workspace.catalog
        self._several = bool(others)
        keys_used = {key for each in self.decks for key in carried_cards.keys_in(each)}
        used = filter(None, map(self.catalog.by_key.get, keys_used))
        self._has_own_cards = any(not card.sample for card in used)
        settings = workspace.library.settings
        self.formats = QListWidget()
        self.formats.setAccessibleName("Format")
        self.formats.addItems([each.label for each in decks.FORMATS.values()])
        self.formats.setFixedWidth(self.formats.sizeHintForColumn(0) + 40)
        self.about = label(role="muted", wrap=True)
        self.names_only = label(
            "This format has only the names of your own cards. JSON carries the cards too.",
            "warning",
            wrap=True,
        )
        self.text = QPlainTextEdit()
        self.text.setReadOnly(True)
        self.text.setTabChangesFocus(True)
        self.text.setAccessibleName("Preview")
        font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
        font.setPixelSize(12)
        self.text.setFont(font)
        self.picture = PageView()
        self.picture.setAccessibleName("Preview")
        self.preview = QStackedWidget()
        self.preview.addWidget(self.text)
        self.preview.addWidget(self.picture)
        self.with_set = QCheckBox("Save its cards and their pictures beside it, as a card set")
        self.address = QLineEdit(settings.get(ADDRESS_SETTING, ""))
        self.address.setAccessibleName("The web address of the pictures")
        self.address.setPlaceholderText(
            "The web folder for the pictures (without one, only you see the cards)"
        )
        self.copy = button("Copy", lambda: self.attempt(self._copy), icon="copy")
        notes, options = (self.about, self.names_only), (self.with_set, self.address)
        right = column(*notes, self.preview, *options, grow=self.preview)
        if others:
            heading = f"{len(self.decks):,} decks, a file each · the preview shows {deck.name}"
        else:
            heading = f"{deck.name} · {deck_list.described(deck)}"
        title = ElidedLabel(heading, "subtitle")
        body = column(title, row(self.formats, right, spacing=12), spacing=10, shares=[0, 1])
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
        write = self._writer()

        def done(written: list[Path]) -> None:
            beside = f" and {counted(len(written) - 1, 'more file')}" if written[1:] else ""
            self._finish(f"Saved {path.name}{beside} in {path.parent}.")

        self.work(
            f"Exporting {self.deck.name}", lambda job: write(self.deck, path, job.progress), done
        )

    def save_all(self, folder: Path) -> None:
        write, suffix = self._writer(), self.format.suffix

        def write_all(job: Job) -> list[str]:
            def write_one(deck: Deck, path: Path) -> list[Path]:
                return write(deck, path, unwatched)

            return decks.write_all(self.decks, folder, suffix, write_one, job.progress)[1]

        def done(failures: list[str]) -> None:
            saved, total = len(self.decks) - len(failures), len(self.decks)
            if not saved:
                self.fail(UserError(failures[0]))
            elif failures:
                start = f"Saved {saved:,} of {total:,} decks in {folder}."
                self._finish(" ".join([start, *failures[:3]]), error=True)
            else:
                self._finish(f"Saved {total:,} decks in {folder}.")

        self.work(f"Exporting {len(self.decks):,} decks", write_all, done)

    def _writer(self) -> Callable[[Deck, Path, Progress], list[Path]]:
        """A function that writes a deck with the current choices. Any thread may call it."""
        key, address, with_set = self.format.key, self.address.text(), self.with_set.isChecked()
        library, catalog = self.workspace.library, self.catalog

        def write(deck: Deck, path: Path, progress: Progress) -> list[Path]:
            written = decks.write(key, deck, catalog, path, address.strip())
            if key == "cod" and with_set:
                known = carried_cards.used_by(deck, catalog)
                # The user named only the deck's file, so no other is replaced.
                beside = files.free_path(path.parent, f"{path.stem} cards", ".xml")
                written += cards.write(beside, library, catalog.game, known, progress)
            return written

        return write

    def _show_format(self) -> None:
        chosen = self.format
        self.about.setText(chosen.about)
        names_only = bool(chosen.text) and chosen.key not in ("json", "cod")
        self.names_only.setVisible(self._has_own_cards and names_only)
        self.with_set.setVisible(chosen.key == "cod")
        self.address.setVisible(chosen.key == "tts")
        self.copy.setVisible(chosen.key not in ("tts", "pdf") and not self._several)
        self.copy.setEnabled(bool(chosen.text))
        if self._several:
            self.main.setText("Save in a folder…")
        else:
            self.main.setText("Set up the pages…" if chosen.key == "pdf" else "Save…")
        self.preview.setCurrentWidget(self.text if chosen.text else self.picture)
        self.stop()
        self.problem.hide()
        if chosen.text:
            wrap = QTextOption.WrapMode
            self.text.setWordWrapMode(wrap.WrapAnywhere if chosen.key == "code" else wrap.NoWrap)
            as_text = deck_json.preview if chosen.key == "json" else chosen.text
            self.text.clear()
            self.attempt(lambda: self.text.setPlainText(as_text(self.deck, self.catalog)))
        else:
            self.picture.show_image(QImage())
            self.work("", lambda job: self._paint(chosen.key), self._show_picture)

    def _paint(self, key: str) -> QImage:
        """The first page, the fullest sheet of faces, or the picture itself."""
        if key == "pdf":
            return pdf.lay_out(self.deck, self.catalog, PrintOptions()).preview(0, DPI)
        if key == "png":
            return poster(listing(self.deck, self.catalog))
        suffix = decks.FORMATS[key].suffix
        with TemporaryDirectory() as folder:
            written = decks.write(key, self.deck, self.catalog, Path(folder, "deck" + suffix))
            return QImage(str(max(written[1:] or written, key=lambda path: path.stat().st_size)))

    def _show_picture(self, image: QImage) -> None:
        self.picture.show_image(image)
        self.copy.setEnabled(True)

    def _copy(self) -> None:
        if self.format.text:
            QApplication.clipboard().setText(self.format.text(self.deck, self.catalog))
        else:
            QApplication.clipboard().setImage(self.picture.image)
        self._finish(f"Copied {self.deck.name} ({self.format.label}).")

    def _choose(self) -> None:
        if self._several:
            title = "Choose a folder for the decks"
            choose_folder(self.workspace, self, title, lambda paths: self.save_all(paths[0]))
        elif self.format.key == "pdf":
            self.accept()
            print_deck(self.workspace, self.deck)
        else:
            name = files.file_name(self.deck.name, self.format.suffix)
            choose_target(self.workspace, self, "Save the deck", name, self.save)

    def _finish(self, message: str, error: bool = False) -> None:
        with self.workspace.guard():
            self.workspace.library.settings.set(FORMAT_SETTING, self.format.key)
            self.workspace.library.settings.set(ADDRESS_SETTING, self.address.text())
        self.close_with(message, error)
