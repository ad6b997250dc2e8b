"""The collection screen, and what decks lack of it."""
