PRAGMA user_version = 1;
BEGIN TRANSACTION;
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
INSERT INTO "card" VALUES(1,'frankenfur','moth''s head','Möth''s Head','Head','Red','{"vp": 2, "energy_cost": 2, "completion_bonus": 2}','Hum.
Twice.','',0);
INSERT INTO "card" VALUES(2,'frankenfur','newt head','Newt Head','Head','Red','{"vp": 2, "energy_cost": 2, "completion_bonus": 2}','Hum.
Twice.','',0);
INSERT INTO "card" VALUES(3,'ferrball','dumbwaiter','Dumbwaiter','Character','','{"health": 2, "move": 2, "carry": 2, "fight": 2}','Hum.
Twice.','',0);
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
INSERT INTO "deck" VALUES(1,'frankenfur','Moths','one-on-one',2,1,'Keep!','["old"]','',0,0);
INSERT INTO "deck" VALUES(2,'frankenfur','Binned','one-on-one',2,NULL,'','[]','',0,1);
INSERT INTO "deck" VALUES(3,'ferrball','Upstairs','play-deck',2,NULL,'','[]','',0,0);
INSERT INTO "deck" VALUES(4,'frankenfur','Friday','party',2,NULL,'','[]','',0,0);
CREATE TABLE entry (
    deck_id INTEGER NOT NULL REFERENCES deck (id) ON DELETE CASCADE,
    maybeboard BOOLEAN NOT NULL,
    "key" TEXT NOT NULL,
    name TEXT NOT NULL,
    count INTEGER NOT NULL CHECK (count > 0),
    tags TEXT NOT NULL,
    PRIMARY KEY (deck_id, maybeboard, "key")
);
INSERT INTO "entry" VALUES(1,0,'moth''s head','Möth''s Head',3,'[]');
INSERT INTO "entry" VALUES(1,0,'not a card','Not a card',1,'[]');
INSERT INTO "entry" VALUES(1,1,'newt head','Newt Head',2,'[]');
INSERT INTO "entry" VALUES(3,0,'dumbwaiter','Dumbwaiter',1,'[]');
INSERT INTO "entry" VALUES(4,0,'newt head','Newt Head',1,'[]');
CREATE TABLE hidden_set (
    game TEXT NOT NULL,
    "set" TEXT NOT NULL,
    PRIMARY KEY (game, "set")
);
INSERT INTO "hidden_set" VALUES('frankenfur','Cellar');
CREATE TABLE printing (
    card_id INTEGER NOT NULL REFERENCES card (id) ON DELETE CASCADE,
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "set" TEXT NOT NULL,
    number TEXT NOT NULL,
    rarity TEXT NOT NULL,
    image TEXT NOT NULL,
    full_face BOOLEAN NOT NULL
);
INSERT INTO "printing" VALUES(1,1,'Attic','1','Rare','00000000000000000000000000000000.png',1);
INSERT INTO "printing" VALUES(1,2,'Cellar','7','','',0);
INSERT INTO "printing" VALUES(2,3,'','','','',0);
INSERT INTO "printing" VALUES(3,4,'','','','',0);
CREATE TABLE ruleset (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    game TEXT NOT NULL,
    name TEXT NOT NULL,
    changes TEXT NOT NULL
);
INSERT INTO "ruleset" VALUES(1,'frankenfur','Kitchen table','{"min_cards": 40}');
CREATE TABLE setting (
    "key" TEXT NOT NULL PRIMARY KEY,
    value TEXT NOT NULL
);
INSERT INTO "setting" VALUES('revision','"eb6ffe0c0e46048a"');
INSERT INTO "setting" VALUES('searches/frankenfur','["t:head"]');
CREATE TABLE share (
    pool_id INTEGER NOT NULL REFERENCES deck (id) ON DELETE CASCADE,
    place INTEGER NOT NULL,
    deck_id INTEGER NOT NULL REFERENCES deck (id),
    brought_by TEXT NOT NULL,
    PRIMARY KEY (pool_id, place)
);
INSERT INTO "share" VALUES(4,0,1,'Guest');
CREATE INDEX printing_by_card ON printing (card_id);
CREATE INDEX share_by_deck ON share (deck_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('card',3);
INSERT INTO "sqlite_sequence" VALUES('printing',4);
INSERT INTO "sqlite_sequence" VALUES('deck',4);
INSERT INTO "sqlite_sequence" VALUES('ruleset',1);
COMMIT;
