"""The seeds of a run's games."""

import hashlib

from deckbuilder.engine.match import check_seed


def first_seed(seed: int, table: int = 0) -> int:
    """A run's games count up from here, so that runs with nearby seeds share no game."""
    digest = hashlib.sha256(f"{check_seed(seed)} {table}".encode()).digest()
    return int.from_bytes(digest[:6])
