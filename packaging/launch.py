"""Run Deck Lab from a checkout with nothing but Python: `launch.py [ARGS]` or `launch.py test`."""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(extras: str) -> None:
    """Install the project, unless this pyproject.toml was already installed from this folder."""
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = VENV / f"installed{extras}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Installing Deck Lab into .venv. This takes a minute or two, once.", file=sys.stderr)
    venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    # Standard output is kept for the command's own answer.
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--editable", f".{extras}"]
    if subprocess.call(pip, cwd=ROOT, stdout=sys.stderr):
        sys.exit("Deck Lab could not be installed: see pip's message above.")
    stamp.write_text(wanted)


def main(args: list) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - any Python may start this script
        sys.exit("Deck Lab needs Python 3.11 or later.")
    if args[:1] == ["test"]:
        install("[dev]")
        return subprocess.call([PYTHON, "-m", "pytest", "-n", "auto", *args[1:]], cwd=ROOT)
    install("")
    return subprocess.call([PYTHON, "-P", "-m", "deckbuilder", *args])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
