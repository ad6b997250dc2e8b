"""One module a file format. `decks` lists the formats of a deck; `files` reads and writes files."""
