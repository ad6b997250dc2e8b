"""Each game's answers to the subcommands of `cli/playing.py`, in a module named by its key."""
