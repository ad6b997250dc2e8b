"""Builds this system's download into dist/. Needs the `bundle` extra."""

import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

import PyInstaller.__main__
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from deckbuilder.analysis.processors import aim_at_common_processor
from deckbuilder.games.ferrball.analysis import loop as ferrball
from deckbuilder.games.frankenfur.analysis import loop as frankenfur

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
BUILD, DIST = ROOT / "build", ROOT / "dist"
COMPILED = BUILD / "compiled"


def draw_icon() -> None:
    image = QImage(512, 512, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(str(ROOT / "assets" / "icon.svg")).render(painter)
    BUILD.mkdir(exist_ok=True)
    image.save(str(BUILD / "icon.png"))


def compile_rules() -> None:
    """Into a cache of their own, which the recipe ships."""
    shutil.rmtree(COMPILED, ignore_errors=True)
    os.environ["DECKBUILDER_CACHE"] = str(COMPILED)
    aim_at_common_processor()
    for kernel in (frankenfur.KERNEL, ferrball.KERNEL):
        kernel.prepare()


def main() -> None:
    draw_icon()
    compile_rules()
    places = ["--workpath", str(BUILD), "--distpath", str(DIST)]
    PyInstaller.__main__.run([str(HERE / "deckbuilder.spec"), "--noconfirm", *places])
    folder = DIST / "deck-lab"
    name = DIST / f"deck-lab-{platform.system()}-{platform.machine()}".lower()
    shutil.copy(ROOT / "LICENSE", folder)
    if sys.platform == "darwin":
        # Unlike zipfile, ditto keeps the links inside an app.
        app = DIST / "Deck Lab.app"
        subprocess.run(["ditto", "-c", "-k", "--keepParent", app, f"{name}.zip"], check=True)
    elif sys.platform == "linux":
        for file in (
            ROOT / "assets" / "icon.svg",
            HERE / "deckbuilder.desktop",
            HERE / "add-to-menu",
        ):
            shutil.copy(file, folder)
        shutil.make_archive(str(name), "gztar", DIST, folder.name)
    else:
        shutil.make_archive(str(name), "zip", DIST, folder.name)


if __name__ == "__main__":
    main()
