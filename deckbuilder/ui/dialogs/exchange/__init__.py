"""Decks and cards in and out of the window. `actions` is what the screens call."""
