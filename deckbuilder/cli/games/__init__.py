"""Each game's answers to `goldfish`, `simulate` and `tune`, in a module named by its key."""
