CREATE TABLE loan (
    pool_id INTEGER NOT NULL REFERENCES deck (id) ON DELETE CASCADE,
    "key" TEXT NOT NULL,
    person TEXT NOT NULL,
    copies INTEGER NOT NULL CHECK (copies > 0),
    PRIMARY KEY (pool_id, "key", person)
);
