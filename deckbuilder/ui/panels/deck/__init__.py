"""A deck's cards and legality, as the builder and the Decks screen show them."""
