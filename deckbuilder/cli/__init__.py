"""The subcommands of `deckbuilder`, over the same code as the window."""
