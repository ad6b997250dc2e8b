"""What the window and the commands must know of photos before they load anything to read one."""

from pathlib import Path

from deckbuilder.cards.game import Game
from deckbuilder.library import pictures
from deckbuilder.library.library import Library
from deckbuilder.phrases import counted, listed

SUFFIXES = (*pictures.SUFFIXES, ".pdf")
PATTERNS = " ".join(f"*{suffix}" for suffix in SUFFIXES)


def is_photo(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES


def review_setting(game: Game) -> str:
    return f"photos/{game.key}"


def left_to_review(library: Library, game: Game) -> str:
    """Such as "3 cards and 1 photo", or nothing if no review was interrupted."""
    kept = library.settings.get(review_setting(game), {})
    parts = (len(kept.get("waiting", ())), "card"), (len(kept.get("unread", ())), "photo")
    return listed(counted(*part) for part in parts if part[0])
