"""The main window: the navigation rail, the menus, and whichever screen is in front."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import QByteArray, QMimeData, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QMenu, QStackedWidget, QToolButton

from deckbuilder.cards.game import Game
from deckbuilder.cards.registry import GAMES
from deckbuilder.errors import UserError
from deckbuilder.library.library import Library
from deckbuilder.render.icons import app_icon
from deckbuilder.ui import deck_actions, theme
from deckbuilder.ui.backup_scheduler import BackupScheduler
from deckbuilder.ui.commands import LINE, Command, add_to_menu, in_menu, merged
from deckbuilder.ui.dialogs.choosers import given_files, local_files
from deckbuilder.ui.dialogs.working import BulkDialog
from deckbuilder.ui.jobs import Job
from deckbuilder.ui.keys import native
from deckbuilder.ui.navigation import Destination
from deckbuilder.ui.panels.footer import Footer
from deckbuilder.ui.panels.toast import Toast
from deckbuilder.ui.places import GameScreens, make_screen
from deckbuilder.ui.screen import Screen
from deckbuilder.ui.widgets.basics import column, icon_button, label, panel, row, set_role, tip
from deckbuilder.ui.widgets.popups import Dialog, pop_menu
from deckbuilder.ui.workspace import Workspace

TITLE = "Deck Lab"
FIRST_SIZE = QSize(1500, 920)
FRAME = QSize(8, 40)  # room for the title bar and border, which have no size until shown
THEME_TITLES = {"system": "System theme", "light": "Light theme", "dark": "Dark theme"}
PLACES = {  # the title and icon of each screen
    Destination.DECKS: ("Decks", "decks"),
    Destination.BUILDER: ("Build", "builder"),
    Destination.TABLE: ("Play", "play"),
    Destination.SIMULATOR: ("Simulate", "chart"),
    Destination.COLLECTION: ("Collection", "collection"),
    Destination.EDITOR: ("Cards", "pencil"),
}


class Window(QMainWindow):
    def __init__(self, library: Library, game: Game, screens: Mapping[str, GameScreens]) -> None:
        super().__init__()
        saved = library.settings.get("window", {})
        self._theme: str = saved.get("theme", "system")
        QApplication.styleHints().colorSchemeChanged.connect(self._follow_system)
        self.setWindowTitle(TITLE)
        self.setWindowIcon(app_icon())
        self.setAcceptDrops(True)
        self.workspace = Workspace(library, game, partial(make_screen, screens), self)
        self.workspace.long_edit.connect(self._run_long_edit)
        self.backups = BackupScheduler(self, self.workspace)
        self.commands: list[Command] = []
        self._warned = False
        self._menus: list[QMenu] = []
        self.start_maximized = False  # for a first start, on a small screen
        if not self.restoreGeometry(QByteArray.fromBase64(saved.get("geometry", "").encode())):
            self.resize(FIRST_SIZE.boundedTo(self.screen().availableSize() - FRAME))
            self.start_maximized = self.size() != FIRST_SIZE
        with theme.applying(self._theme):
            self._lay_out()
            self._open_on(saved.get("screen") or Destination.BUILDER)

    @property
    def front(self) -> Screen:
        assert self.workspace.showing
        return self.workspace.screens[self.workspace.showing]

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        data = event.mimeData()
        if event.source() is None and (data.hasUrls() or data.hasText() or data.hasImage()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)  # a move would delete the user's file
        event.accept()
        with self.workspace.guard():
            self._receive(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        workspace = self.workspace
        if workspace.is_open and self._would_lose_typing():
            event.ignore()
            return
        if workspace.is_open:
            state = {
                "geometry": bytes(self.saveGeometry().toBase64().data()).decode(),
                "theme": self._theme,
                "game": workspace.game.key,
                "screen": workspace.showing,
            }
            self.hide()  # a job may be slow to stop
            workspace.close()
            with workspace.guard():
                workspace.library.settings.set("window", state)
        super().closeEvent(event)

    def _would_lose_typing(self) -> bool:
        """Save unfinished typing for the next start. If that fails, warn once and give True."""
        workspace = self.workspace
        if not self._warned and any(screen.holds_typing for screen in workspace.screens.values()):
            try:
                workspace.remember()
            except UserError as error:
                self._warned = True
                workspace.say(f"{error} Quit again to drop what you have typed.", True)
                return True
        return False

    def _lay_out(self) -> None:
        self._stack = QStackedWidget()
        self.footer = Footer(self.workspace)
        self.places = {key: self._place_button(key) for key in PLACES}
        self.game_button = _rail_button("Switch\ngame", "swap")
        self.game_button.clicked.connect(self._offer_games)
        tools = (
            icon_button("bolt", "Command palette (Ctrl+K)", self._open_palette),
            icon_button("keyboard", "Keyboard shortcuts (F1)", self._open_shortcuts),
        )
        rail = column(
            *self.places.values(),
            None,
            self.game_button,
            row(*tools, spacing=0),
            spacing=4,
            margin=(0, 0, 0, 6),
        )
        body = row(
            rail, column(self._stack, self.footer, spacing=0), margin=(6, 4, 8, 0), shares=[0, 1]
        )
        self.setCentralWidget(panel(body, ""))
        self.game_button.setVisible(len(GAMES) > 1)
        self.toast = Toast(self, self.workspace)
        self.workspace.shown.connect(self._bring_forward)

    def _open_on(self, key: str) -> None:
        try:
            self.workspace.show(Destination(key))
        except Exception as error:  # a screen that fails must not lock the user out at each start
            self.workspace.show(Destination.DECKS)
            QTimer.singleShot(0, self, partial(self.workspace.report, error))

    def _run_long_edit(
        self, verb: str, work: Callable[[Job], Any], done: Callable[[Any], object]
    ) -> None:
        dialog = BulkDialog(self.workspace, f"{verb}ing")
        dialog.open()

        def close(result: Any) -> None:
            dialog.accept()
            done(result)

        dialog.work(verb, work, close)

    def _own_commands(self) -> list[Command]:
        workspace = self.workspace
        database = workspace.library.database
        can_undo, can_redo = lambda: database.undo_label, lambda: database.redo_label
        editing = in_menu(
            "Edit",
            Command("Undo", workspace.undo, "Ctrl+Z", enabled=can_undo, icon="undo"),
            Command("Redo", workspace.redo, "Ctrl+Shift+Z; Ctrl+Y", enabled=can_redo, icon="redo"),
            LINE,
            Command("Paste a list", self._paste, "Ctrl+V"),
        )
        places = (
            Command(f"Go to {title}", partial(workspace.show, key), f"Ctrl+{n}", icon=icon)
            for n, (key, (title, icon)) in enumerate(PLACES.items(), 1)
        )
        themes = map(self._theme_command, THEME_TITLES)
        games = map(self._game_command, GAMES.values()) if len(GAMES) > 1 else ()
        helping = in_menu(
            "Help",
            Command("Command palette…", self._open_palette, "Ctrl+K; Ctrl+Shift+P", icon="bolt"),
            Command("Keyboard shortcuts", self._open_shortcuts, "F1", icon="keyboard"),
            Command(f"About {TITLE}", self._open_about),
        )
        return [
            *deck_actions.file_commands(workspace),
            *self.backups.commands(),
            Command("Quit", self.close, "Ctrl+Q", "File", divided=True),
            *editing,
            *in_menu("View", *places, LINE, *themes, LINE, *games),
            *helping,
        ]

    def _theme_command(self, choice: str) -> Command:
        choose = partial(self._set_theme, choice)
        return Command(THEME_TITLES[choice], choose, checked=lambda: self._theme == choice)

    def _game_command(self, game: Game) -> Command:
        title, switch = f"Switch to {game.title}", partial(self.workspace.switch_game, game)
        return Command(title, switch, checked=lambda: self.workspace.game is game)

    def _bring_forward(self, screen: Screen) -> None:
        if self._stack.indexOf(screen) < 0:
            self._stack.addWidget(screen)
        self._stack.setCurrentWidget(screen)
        (screen.focusWidget() or screen).setFocus()
        self.toast.withdraw_local()
        self._mark_place()
        self.game_button.setToolTip(tip(f"{self.workspace.game.title}: click to switch game"))
        self.commands = merged(self._own_commands(), screen.commands())
        self._build_menus()

    def _build_menus(self) -> None:
        self.menuBar().clear()
        for old in self._menus:
            for action in old.actions():
                self.removeAction(action)
            old.deleteLater()
        titles = dict.fromkeys(["File", "Edit", *(command.menu for command in self.commands)])
        menus = {}
        for title in sorted(titles, key=lambda title: (title == "Help", title == "View")):
            menus[title] = QMenu(f"&{title}", self)
            if title:
                self.menuBar().addMenu(menus[title])
        for command in self.commands:
            self.addAction(add_to_menu(menus[command.menu], command, self.workspace.guard))
        self._menus = list(menus.values())

    def _place_button(self, key: Destination) -> QToolButton:
        button = _rail_button(*PLACES[key])
        button.setCheckable(True)
        button.setToolTip(native(f"Ctrl+{list(PLACES).index(key) + 1}"))
        button.clicked.connect(lambda: self._go(key))
        return button

    def _go(self, key: Destination) -> None:
        self._mark_place()  # a click toggles the button, whether or not the screen opens
        with self.workspace.guard():
            self.workspace.show(key)

    def _mark_place(self) -> None:
        for key, place in self.places.items():
            here = key == self.workspace.showing
            place.setChecked(here)
            _, icon = PLACES[key]
            place.setIcon(theme.icon(icon, theme.colors().accent if here else ""))

    def _receive(self, data: QMimeData) -> None:
        paths = local_files(data)
        if self.backups.receive(paths) or self.front.receive(data):
            return
        from deckbuilder.ui.dialogs.exchange import actions

        if paths := given_files(self.workspace, data):
            actions.import_files(self.workspace, paths)
        elif data.text().strip():
            actions.import_text(self.workspace, data.text())
        else:
            self.workspace.say("Copy a deck list, a photo or a file first, then paste it here.")

    def _paste(self) -> None:
        self._receive(QApplication.clipboard().mimeData() or QMimeData())

    def _set_theme(self, choice: str) -> None:
        self._theme = choice
        self._follow_system()

    def _follow_system(self) -> None:
        theme.apply(self._theme)
        self._mark_place()

    def _offer_games(self) -> None:
        pop_menu(self.game_button, map(self._game_command, GAMES.values()), self.workspace.guard)

    def _open_palette(self) -> None:
        from deckbuilder.ui.dialogs.palette import Palette

        commands = [*self.commands, *deck_actions.open_commands(self.workspace)]
        Palette(self, commands, self.workspace.guard).show()

    def _open_shortcuts(self) -> None:
        from deckbuilder.ui.dialogs.palette import show_shortcuts

        show_shortcuts(self, self.commands, self.front.hints)

    def _open_about(self) -> None:
        from importlib.metadata import version

        dialog = Dialog(self, f"About {TITLE}")
        dialog.lay_out(
            column(
                label(f"{TITLE} {version('deckbuilder')}", "title"),
                label(self.workspace.game.notice, wrap=True),
                label(f"Your library is in {self.workspace.library.folder}", "muted", wrap=True),
                label("Free software under the MIT licence, built with Qt for Python.", "muted"),
            )
        )
        dialog.open()


def _rail_button(title: str, icon: str) -> QToolButton:
    button = QToolButton()
    button.setText(title)
    button.setIcon(theme.icon(icon))
    button.setIconSize(QSize(22, 22))
    button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
    button.setFixedWidth(66)
    set_role(button, "place")
    return button
