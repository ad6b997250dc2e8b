"""Painting with no window. Call `start` before importing the modules that paint."""

import sys

from deckbuilder.errors import UserError


def start() -> None:
    """Qt's fonts need an application. If the window has made none, make one with no display."""
    try:
        from PySide6.QtWidgets import QApplication
    except ImportError as error:
        raise UserError(
            f"Pictures and PDFs need a system library that is missing: {error}."
        ) from None
    if QApplication.instance() is None:
        # Only Linux can lack a display, and only there does this platform find the system's fonts.
        QApplication(
            ["deckbuilder", *(("-platform", "offscreen") if sys.platform == "linux" else ())]
        )
