"""Where what is slow to build, and can be built again, is kept between runs."""

import os
from pathlib import Path

from platformdirs import user_cache_path


def cache_folder() -> Path:
    named = os.environ.get("DECKBUILDER_CACHE")
    return Path(named) if named else user_cache_path("deckbuilder", appauthor=False)
