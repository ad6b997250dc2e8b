"""The `deckbuilder` command: the window, or a subcommand over the same code."""

import gc

# Importing makes many objects and no garbage: looking for some would take a tenth of a start.
gc.disable()
from deckbuilder.cli.entry import main  # noqa: E402

gc.freeze()
gc.enable()

__all__ = ["main"]
