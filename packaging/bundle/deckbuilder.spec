# PyInstaller's recipe. build.py runs it, and first draws the icon and compiles the rules.
import sys
from importlib.util import find_spec
from pathlib import Path

from PyInstaller.utils.hooks import copy_metadata

ROOT = Path(SPECPATH).parent.parent
PACKAGE = ROOT / "deckbuilder"
ICON = str(ROOT / "build" / "icon.png")

files = [
    (path, path.parent.relative_to(ROOT))
    for path in PACKAGE.rglob("*")
    if path.suffix in (".qss", ".sql")
]
files += [(ROOT / folder, f"deckbuilder/{folder}") for folder in ("assets", "data")]
files.append((ROOT / "build" / "compiled", "deckbuilder/compiled"))
# Of rapidocr only the models are used. Its __init__.py is never run, and marks where they are.
OCR = Path(find_spec("rapidocr").origin).parent
files += [(OCR / "__init__.py", "rapidocr")]
files += [(model, "rapidocr/models") for model in (OCR / "models").glob("*.onnx")]
for package in ("deckbuilder", "numba", "opencv-python-headless", "pi-heif", "pypdfium2", "rapidocr"):
    files += copy_metadata(package)  # with its licences

found = Analysis(
    ["main.py"],
    pathex=[str(ROOT)],
    datas=files,
    excludes=["tkinter", "PySide6.QtNetwork"],
    # The simulator is compiled from the rules' source, so those modules must run from their files.
    module_collection_mode={"deckbuilder": "pyz+py"}
    | {f"deckbuilder.{package}": "py" for package in ("analysis", "engine", "games")},
)
code = PYZ(found.pure)


def program(name, console):
    return EXE(code, found.scripts, name=name, console=console, icon=ICON, exclude_binaries=True)


# Windows and macOS keep programs with a window apart from those with a console.
programs = [program("deckbuilder", console=True)]
if sys.platform != "linux":
    programs.append(program("Deck Lab", console=False))
folder = COLLECT(*programs, found.binaries, found.datas, name="deck-lab")
if sys.platform == "darwin":
    BUNDLE(folder, name="Deck Lab.app", icon=ICON, info_plist={"CFBundleExecutable": "Deck Lab"})
