"""The entry point, and the one place that lists the games."""

from collections.abc import Sequence
from pathlib import Path

from deckbuilder.cards.game import Game
from deckbuilder.cards.registry import GAMES
from deckbuilder.cli import entry
from deckbuilder.games.ferrball import manifest as ferrball
from deckbuilder.games.frankenfur import manifest as frankenfur
from deckbuilder.render.registry import DESIGN_LOADERS
from deckbuilder.ui import start

MANIFESTS = (frankenfur.MANIFEST, ferrball.MANIFEST)  # the first is the default

GAMES.update({each.game.key: each.game for each in MANIFESTS})
DESIGN_LOADERS.update({each.game.key: each.design for each in MANIFESTS})
SCREENS = {each.game.key: each.screens for each in MANIFESTS}
COMMANDS = {each.game.key: each.commands for each in MANIFESTS}


def main(argv: Sequence[str] | None = None) -> int:
    """Run a subcommand or, with none, the window."""
    return entry.main(argv, COMMANDS, _open_window)


def _open_window(folder: Path, game: Game | None) -> int:
    return start.run(folder, game, SCREENS)
