"""One module a file format. `decks` lists the formats of a deck; `files` is how all reach disk."""
