CREATE TABLE saved_game (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    game TEXT NOT NULL,
    sequence INTEGER NOT NULL,
    title TEXT NOT NULL,
    deck_id INTEGER NOT NULL,
    moves INTEGER NOT NULL,
    begun BOOLEAN NOT NULL,
    finished BOOLEAN NOT NULL,
    played FLOAT,
    contents BLOB NOT NULL
);
CREATE INDEX saved_game_by_sequence ON saved_game (sequence);
CREATE INDEX saved_game_untouched ON saved_game (game) WHERE NOT begun AND NOT finished;

-- Settings held each game's current save, and a list of its earlier ones with the newest first.
CREATE TEMP TABLE old_save AS
SELECT substr(setting."key", 7, length(setting."key") - 14) AS game,
    listed."key" + 1 AS age, listed.value AS save
FROM setting, json_each(CASE WHEN json_valid(setting.value) THEN setting.value END) AS listed
WHERE setting."key" GLOB 'table/*/earlier' AND listed.type = 'object'
UNION ALL
SELECT substr("key", 7, length("key") - 11), 0, value
FROM setting WHERE "key" GLOB 'table/*/game' AND json_valid(value);

INSERT INTO saved_game (game, sequence, title, deck_id, moves, begun, finished, contents)
SELECT game, row_number() OVER (ORDER BY age DESC, game),
    coalesce(json_extract(save, '$.title'), ''),
    coalesce(json_extract(save, '$.deck'), 0),
    coalesce(json_extract(save, '$.moves'), 0),
    json_extract(save, '$.begun') IS NOT 0,
    coalesce(json_extract(save, '$.match.position.over'), 0) != 0,
    compress(CAST(json_remove(save, '$.title', '$.deck', '$.moves', '$.begun') AS BLOB))
FROM old_save ORDER BY age DESC, game;

DROP TABLE old_save;
DELETE FROM setting WHERE "key" GLOB 'table/*/game' OR "key" GLOB 'table/*/earlier';
