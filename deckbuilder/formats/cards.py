"""Every format that cards are written in, chosen by a file's suffix."""

from collections.abc import Sequence
from pathlib import Path

from deckbuilder.cards.card import Card
from deckbuilder.cards.game import Game
from deckbuilder.errors import UserError
from deckbuilder.formats import card_list
from deckbuilder.library.library import Library
from deckbuilder.phrases import counted, listed
from deckbuilder.render.listing import Progress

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
        from deckbuilder.formats import cockatrice_set

        return cockatrice_set.write(cards, game, path, progress)
    if suffix == ".zip":
        from deckbuilder.formats import set_archive

        set_archive.write(path, library, game, cards)
    else:
        card_list.write(path, game, cards)
    return [path]


def described(count: int, written: Sequence[Path]) -> str:
    beside = f', and their pictures to the folder "{written[1].parent.name}"' if written[1:] else ""
    return f"Saved {counted(count, 'card')} to {written[0]}{beside}."
