"""The `deckbuilder` command: the window, or a subcommand over the same code."""

from deckbuilder.cli.entry import main

__all__ = ["main"]
