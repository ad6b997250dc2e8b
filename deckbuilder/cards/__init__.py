"""Cards, decks and their legality, for any game. No files, no SQL, no Qt."""
