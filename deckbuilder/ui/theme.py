"""The look of the whole app: two sets of colors, one style sheet, and the line icons."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path
from string import Template

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QFont, QIcon, QPainter, QPalette, QPixmap
from PySide6.QtWidgets import QApplication

from deckbuilder.resources import ASSETS

ICONS = ASSETS / "icons"
BRAND = "#6650e6"  # behind white text, in both themes
FADED = "#607f8697"  # a disabled icon: mostly transparent grey


@dataclass(frozen=True)
class Colors:
    dark: bool
    window: str  # behind everything
    panel: str  # a pane, a menu, a field
    raised: str  # a button, a hovered row
    border: str
    text: str
    muted: str
    accent: str  # as text or a line
    tint: str  # behind what is selected
    doubt: str  # behind what should be checked
    good: str
    warning: str
    error: str


LIGHT = Colors(
    dark=False,
    window="#f1f2f6",
    panel="#ffffff",
    raised="#e9ebf1",
    border="#d8dbe4",
    text="#1b1e27",
    muted="#5c6374",
    accent="#5641d6",
    tint="#e7e3fd",
    doubt="#fff0cc",
    good="#12753f",
    warning="#935700",
    error="#c02637",
)
DARK = Colors(
    dark=True,
    window="#13151b",
    panel="#1c1f27",
    raised="#292d39",
    border="#323746",
    text="#e9ebf1",
    muted="#9ba2b4",
    accent="#ab9dff",
    tint="#302b57",
    doubt="#42351a",
    good="#54d494",
    warning="#f2b851",
    error="#ff8590",
)

_applied: list[Colors] = []


def colors() -> Colors:
    """The colors in use. Ask at each paint: a change of theme repaints every widget."""
    return _applied[0] if _applied else LIGHT


def apply(choice: str) -> None:
    """Set the theme: "system", "light" or "dark"."""
    with applying(choice):
        pass


@contextmanager
def applying(choice: str) -> Iterator[None]:
    """The style sheet comes at the end: under one, putting widgets together takes twice as long."""
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    system_is_dark = application.styleHints().colorScheme() == Qt.ColorScheme.Dark
    wanted = DARK if choice == "dark" or (choice == "system" and system_is_dark) else LIGHT
    if _applied == [wanted]:
        yield
        return
    if not _applied:
        application.setFont(font())
    _applied[:] = [wanted]
    application.setPalette(_palette(wanted))
    sheet = Template(Path(__file__).with_name("theme.qss").read_text("utf-8"))
    try:
        yield
    finally:
        names = asdict(wanted) | {"brand": BRAND, "icons": ICONS.as_posix()}
        application.setStyleSheet(sheet.substitute(names))


@cache
def font(pixels: int = 13, bold: bool = False) -> QFont:
    """The system's typeface, for text that is painted by hand."""
    made = QFont(QApplication.font())
    made.setPixelSize(pixels)
    made.setBold(bold)
    return made


@cache
def icon(name: str, color: str = "") -> QIcon:
    """A line icon from assets/icons. Its own grey suits both themes."""
    drawing = QIcon(str(ICONS / f"{name}.svg"))

    def colored(color: str) -> QPixmap:
        picture = QPixmap(drawing.pixmap(QSize(72, 72), 1.0))
        with QPainter(picture) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
            painter.fillRect(picture.rect(), QColor(color))
        return picture

    made = QIcon(colored(color)) if color else QIcon(drawing)
    made.addPixmap(colored(FADED), QIcon.Mode.Disabled)  # Qt's own is brighter in the dark theme
    return made


def _palette(c: Colors) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(c.raised), QColor(c.window))
    for roles, color in (
        ((role.Base, role.ToolTipBase), c.panel),
        ((role.AlternateBase,), c.window),
        ((role.Text, role.WindowText, role.ButtonText, role.ToolTipText), c.text),
        ((role.PlaceholderText,), c.muted),
        ((role.Highlight, role.Accent), BRAND),
        ((role.HighlightedText,), "#ffffff"),
        ((role.Link, role.LinkVisited), c.accent),
        ((role.Mid,), c.border),
    ):
        for each in roles:
            palette.setColor(each, QColor(color))
    for each in (role.Text, role.WindowText, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(c.muted))
    return palette
