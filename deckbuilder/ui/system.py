"""What a Linux machine needs before Qt can start. Without it, Qt would abort the process."""

import ctypes
import os
import shutil
import sys
from importlib.util import find_spec
from pathlib import Path

from deckbuilder.errors import UserError

INSTALLERS = {
    "apt": "sudo apt install",
    "dnf": "sudo dnf install",
    "pacman": "sudo pacman -S",
}
# Each library's package, in the order of INSTALLERS.
PACKAGES = {
    "libEGL.so.1": ("libegl1", "libglvnd-egl", "libglvnd"),
    "libGL.so.1": ("libgl1", "libglvnd-glx", "libglvnd"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus-libs", "dbus"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig", "fontconfig"),
    "libfreetype.so.6": ("libfreetype6", "freetype", "freetype2"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2", "glib2"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon", "libxkbcommon"),
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11"),
    "libICE.so.6": ("libice6", "libICE", "libice"),
    "libSM.so.6": ("libsm6", "libSM", "libsm"),
    "libX11.so.6": ("libx11-6", "libX11", "libx11"),
    "libX11-xcb.so.1": ("libx11-xcb1", "libX11-xcb", "libx11"),
    "libxcb.so.1": ("libxcb1", "libxcb", "libxcb"),
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm", "xcb-util-wm"),
    "libxcb-image.so.0": ("libxcb-image0", "xcb-util-image", "xcb-util-image"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms", "xcb-util-keysyms"),
    "libxcb-randr.so.0": ("libxcb-randr0", "libxcb", "libxcb"),
    "libxcb-render.so.0": ("libxcb-render0", "libxcb", "libxcb"),
    "libxcb-render-util.so.0": (
        "libxcb-render-util0",
        "xcb-util-renderutil",
        "xcb-util-renderutil",
    ),
    "libxcb-shape.so.0": ("libxcb-shape0", "libxcb", "libxcb"),
    "libxcb-shm.so.0": ("libxcb-shm0", "libxcb", "libxcb"),
    "libxcb-sync.so.1": ("libxcb-sync1", "libxcb", "libxcb"),
    "libxcb-util.so.1": ("libxcb-util1", "xcb-util", "xcb-util"),
    "libxcb-xfixes.so.0": ("libxcb-xfixes0", "libxcb", "libxcb"),
    "libxcb-xkb.so.1": ("libxcb-xkb1", "libxcb", "libxcb"),
}
WITHOUT_A_WINDOW = "The subcommands need none: see deckbuilder --help."


def check() -> None:
    """Raise a UserError that says what to do, if the window cannot open here."""
    if sys.platform != "linux":
        return
    platform = os.environ.get("QT_QPA_PLATFORM", "")
    wayland = os.environ.get("WAYLAND_DISPLAY")
    if not (platform or wayland or os.environ.get("DISPLAY")):
        raise UserError(f"There is no display to open the window on. {WITHOUT_A_WINDOW}")
    x11 = platform == "xcb" or not (platform or wayland)
    spec = find_spec("PySide6")
    assert spec and spec.origin
    part = "plugins/platforms/libqxcb.so" if x11 else "lib/libQt6Gui.so.6"
    if not loads(str(Path(spec.origin).parent / "Qt" / part)):
        missing = [name for name in PACKAGES if not loads(name)]
        if missing:
            raise UserError(advice(missing))


def loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def advice(missing: list[str]) -> str:
    """The command for this machine's package manager, or for each one if it has none of them."""
    commands = {
        tool: " ".join([command, *sorted({PACKAGES[name][place] for name in missing})])
        for place, (tool, command) in enumerate(INSTALLERS.items())
    }
    here = [command for tool, command in commands.items() if shutil.which(tool)]
    lines = "\n".join(f"    {command}" for command in here or commands.values())
    return (
        f"The window needs system libraries that this machine lacks ({', '.join(missing)}).\n"
        f"Install them, then start Deck Lab again:\n\n{lines}"
    )
