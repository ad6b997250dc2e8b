"""Every format that cards are written in, chosen by a file's suffix."""

from collections.abc import Sequence
from pathlib import Path

from deckbuilder.cards.card import Card
from deckbuilder.cards.game import Game
from deckbuilder.errors import UserError
from deckbuilder.formats import card_list
from deckbuilder.library.library import Library
from deckbuilder.phrases import listed

FORMATS = {
    ".xlsx": "Spreadsheet",
    ".csv": "CSV",
    ".tsv": "Tab-separated text",
    ".zip": "Set archive, with pictures",
    ".xml": "Cockatrice card set, with pictures",
}


def write(path: Path, library: Library, game: Game, cards: Sequence[Card]) -> None:
    suffix = path.suffix.lower()
    if suffix not in FORMATS:
        raise UserError(f"{path.name or path} must end in {listed(FORMATS, 'or')}.")
    if suffix == ".xml":
        from deckbuilder.formats import cockatrice_set

        cockatrice_set.write(cards, game, path)
    elif suffix == ".zip":
        from deckbuilder.formats import set_archive

        set_archive.write(path, library, game, cards)
    else:
        card_list.write(path, game, cards)
