CREATE TABLE lot (
    "key" TEXT NOT NULL,
    game TEXT NOT NULL,
    place INTEGER NOT NULL,
    name TEXT NOT NULL,
    copies INTEGER NOT NULL CHECK (copies > 0),
    "set" TEXT NOT NULL,
    number TEXT NOT NULL,
    finish TEXT NOT NULL,
    condition TEXT NOT NULL,
    box TEXT NOT NULL,
    note TEXT NOT NULL,
    PRIMARY KEY ("key", game, place)
);

CREATE TABLE wish (
    "key" TEXT NOT NULL,
    game TEXT NOT NULL,
    name TEXT NOT NULL,
    goal INTEGER NOT NULL CHECK (goal > 0),
    PRIMARY KEY ("key", game)
);
