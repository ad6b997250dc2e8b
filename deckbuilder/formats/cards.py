"""Every format that cards are written in, chosen by a file's suffix."""

from collections.abc import Sequence
from pathlib import Path

from deckbuilder.cards.card import Card
from deckbuilder.cards.game import Game
from deckbuilder.errors import UserError
from deckbuilder.formats import card_list, cockatrice_set, set_archive, sheets
from deckbuilder.library.library import Library
from deckbuilder.phrases import counted, listed
from deckbuilder.progress import Progress, watched

FORMATS = {
    ".xlsx": "Spreadsheet",
    ".csv": "CSV",
    ".tsv": "Tab-separated text",
    ".zip": "Set archive, with pictures",
    ".xml": "Cockatrice card set, with pictures",
}


def write(
    path: Path, library: Library, game: Game, cards: Sequence[Card], progress: Progress
) -> list[Path]:
    """Gives the files written: `path`, then any pictures beside it."""
    suffix = path.suffix.lower()
    if suffix not in FORMATS:
        raise UserError(f"{path.name or path} must end in {listed(FORMATS, 'or')}.")
    if suffix == ".xml":
        return cockatrice_set.write(cards, game, path, progress)
    if suffix == ".zip":
        set_archive.write(path, library, game, cards, progress)
    else:
        card_list.write(path, game, watched(cards, progress))
    return [path]


def caveat(cards: Sequence[Card], path: Path) -> str:
    """A warning about cards that get no picture, or else nothing."""
    if path.suffix.lower() != ".xml" or not (names := cockatrice_set.without_pictures(cards)):
        return ""
    named = sheets.first_few([f'"{name[:60]}"' for name in names], 5)
    return (
        f"No picture for {named}: Cockatrice needs a different file name for each card. "
        "Rename them to give them one."
    )


def described(count: int, written: Sequence[Path]) -> str:
    beside = f', and their pictures to the folder "{written[1].parent.name}"' if written[1:] else ""
    return f"Saved {counted(count, 'card')} to {written[0]}{beside}."
