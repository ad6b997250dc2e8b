"""The user's cards and decks, in one SQLite file. Every edit is committed and can be undone."""
