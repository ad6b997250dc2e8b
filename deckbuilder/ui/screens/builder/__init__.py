"""The screen where a deck is built: the catalog, the deck, and its figures."""
