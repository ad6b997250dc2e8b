"""The collection's dialogs: importing it, and what decks need from it."""
