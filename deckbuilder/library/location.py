"""Where the library is, unless the user names a folder."""

import os
import sys
from pathlib import Path

from platformdirs import user_data_path

from deckbuilder.library.storage import FILE_NAME

NAME = "deckbuilder"
STORE_PYTHON = "PythonSoftwareFoundation.Python."  # begins the name of its package


def default_folder() -> Path:
    if named := os.environ.get("DECKBUILDER_HOME"):
        return Path(named)
    usual = user_data_path(NAME, appauthor=False)
    if sys.platform == "win32":
        return windows_folder(usual, Path.home(), STORE_PYTHON in sys.base_prefix)
    return usual


def windows_folder(usual: Path, home: Path, store_python: bool) -> Path:
    """The one folder that every Python and the bundle agree on.

    What the Microsoft Store's Python writes under AppData goes to a private folder, which other
    programs do not see and which is deleted with that Python. So once that Python is involved,
    the library moves to the home folder, which is not redirected.
    """
    shared = home / f".{NAME}"
    if shared.exists():
        return shared
    private = list(usual.parent.glob(f"Packages/{STORE_PYTHON}*/LocalCache/Local/{NAME}"))
    found = [folder.resolve() for folder in (usual, *private) if (folder / FILE_NAME).exists()]
    if not store_python and set(found) <= {usual.resolve()}:
        return usual
    if found:
        # The others are most likely just the samples, opened by a program that missed this one.
        largest = max(found, key=lambda folder: (folder / FILE_NAME).stat().st_size)
        try:
            largest.rename(shared)
        except OSError:  # it is open in an older Deck Lab, or another start has just moved it
            return shared if shared.exists() else largest
    return shared
