"""Small things to remember that are not edits: window layout, the last folder used."""

import json
from typing import Any

from sqlalchemy import insert, select

from deckbuilder.library.database import Database
from deckbuilder.library.tables import SettingRow, table_of

SETTING = table_of(SettingRow)


class Settings:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, key: str, default: Any = None) -> Any:
        rows = self._database.read(select(SETTING.c.value).where(SETTING.c.key == key))
        return json.loads(rows[0].value) if rows else default

    def set(self, key: str, value: Any) -> None:
        with self._database.edit("Remember", undoable=False) as sql:
            row = {"key": key, "value": json.dumps(value)}
            sql.execute(insert(SETTING).prefix_with("OR REPLACE"), row)
