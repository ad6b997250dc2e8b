"""The user's cards and decks, in one SQLite file. Every edit is committed and can be undone."""

import os

# Or pydantic, which SQLModel is built on, searches every installed package at each start.
os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
