"""The gallery of saved decks, and the bin."""
