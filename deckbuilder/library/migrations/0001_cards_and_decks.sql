-- AUTOINCREMENT: undo brings a row back under its old id, so no id may be given twice.
CREATE TABLE card (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    game TEXT NOT NULL,
    "key" TEXT NOT NULL,
    name TEXT NOT NULL,
    type TEXT NOT NULL,
    color TEXT NOT NULL,
    numbers TEXT NOT NULL,
    text TEXT NOT NULL,
    effect TEXT NOT NULL,
    sample BOOLEAN NOT NULL,
    UNIQUE (game, "key")
);

CREATE TABLE printing (
    card_id INTEGER NOT NULL REFERENCES card (id) ON DELETE CASCADE,
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "set" TEXT NOT NULL,
    number TEXT NOT NULL,
    rarity TEXT NOT NULL,
    image TEXT NOT NULL,
    full_face BOOLEAN NOT NULL
);
CREATE INDEX printing_by_card ON printing (card_id);

CREATE TABLE hidden_set (
    game TEXT NOT NULL,
    "set" TEXT NOT NULL,
    PRIMARY KEY (game, "set")
);

CREATE TABLE ruleset (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    game TEXT NOT NULL,
    name TEXT NOT NULL,
    changes TEXT NOT NULL
);

CREATE TABLE deck (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    game TEXT NOT NULL,
    name TEXT NOT NULL,
    mode TEXT NOT NULL,
    players INTEGER NOT NULL,
    ruleset_id INTEGER REFERENCES ruleset (id) ON DELETE SET NULL,
    notes TEXT NOT NULL,
    tags TEXT NOT NULL,
    cover TEXT NOT NULL,
    built BOOLEAN NOT NULL,
    binned BOOLEAN NOT NULL
);

CREATE TABLE entry (
    deck_id INTEGER NOT NULL REFERENCES deck (id) ON DELETE CASCADE,
    maybeboard BOOLEAN NOT NULL,
    "key" TEXT NOT NULL,
    name TEXT NOT NULL,
    count INTEGER NOT NULL CHECK (count > 0),
    tags TEXT NOT NULL,
    PRIMARY KEY (deck_id, maybeboard, "key")
);

CREATE TABLE share (
    pool_id INTEGER NOT NULL REFERENCES deck (id) ON DELETE CASCADE,
    place INTEGER NOT NULL,
    deck_id INTEGER NOT NULL REFERENCES deck (id),
    brought_by TEXT NOT NULL,
    PRIMARY KEY (pool_id, place)
);
CREATE INDEX share_by_deck ON share (deck_id);

CREATE TABLE setting (
    "key" TEXT NOT NULL PRIMARY KEY,
    value TEXT NOT NULL
);
