CREATE TABLE version (
    deck_id INTEGER NOT NULL REFERENCES deck (id) ON DELETE CASCADE,
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    made FLOAT NOT NULL,
    contents TEXT NOT NULL
);
CREATE INDEX version_by_deck ON version (deck_id);
