"""Keys as this system has and writes them. Qt's "Ctrl" is a Mac's Command key."""

import re
import sys

from PySide6.QtGui import QKeySequence

# The key marked "control". On a Mac, Command with Tab or Space belongs to the system.
CONTROL = "Meta" if sys.platform == "darwin" else "Ctrl"

_SHORTCUT = re.compile(r"\b(?:(?:Ctrl|Meta|Alt|Shift)\+)+(?:[A-Z0-9]\w*)")


def native(text: str) -> str:
    """`text` with its shortcuts, such as Ctrl+K, written as this system writes them."""
    return _SHORTCUT.sub(lambda keys: _written(keys[0]), text)


def _written(keys: str) -> str:
    return QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText) or keys
