"""Small things to remember that are not edits: window layout, the last folder used."""

import json
from typing import Any

from deckbuilder.library.database import Database
from deckbuilder.library.tables import SettingRow


class Settings:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, key: str, default: Any = None) -> Any:
        with self._database.session() as session:
            row = session.get(SettingRow, key)
        return json.loads(row.value) if row else default

    def set(self, key: str, value: Any) -> None:
        with self._database.edit("Remember", undoable=False), self._database.session() as session:
            session.merge(SettingRow(key=key, value=json.dumps(value)))
