"""Finds which printing each picture in a folder shows, from the file's name."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from deckbuilder.cards.card import Card
from deckbuilder.cards.names import fold
from deckbuilder.errors import UserError
from deckbuilder.library.pictures import is_picture
from deckbuilder.library.sets import Member, members, natural

MAX_FILES = 50_000


class PictureMatch(NamedTuple):
    path: Path
    member: Member | None
    reason: str = ""  # why there is none


def pictures_in(paths: Iterable[Path], wanted: Callable[[Path], bool] = is_picture) -> list[Path]:
    """The pictures among `paths`, and directly inside the folders among them, in name order."""
    found = []
    for path in paths:
        try:
            for each in path.iterdir() if path.is_dir() else [path]:
                if wanted(each) and not each.name.startswith("."):
                    found.append(each)
                if len(found) > MAX_FILES:
                    raise UserError(f"At most {MAX_FILES:,} pictures can be matched at a time.")
        except OSError as error:
            raise UserError(f"{path} cannot be read: {error.strerror}.") from error
    return sorted(found, key=lambda path: natural(path.name))


def by_name(
    paths: Sequence[Path], cards: Iterable[Card], of_set: str | None = None
) -> list[PictureMatch]:
    """A file is named for a card, a number, or both, with or without the set."""
    named: dict[str, list[Member]] = defaultdict(list)
    numbered: dict[str, list[Member]] = defaultdict(list)
    stems = [_plain(path.stem) for path in paths]
    wanted = set(stems) - {""}
    for card in cards:
        for each in card.printings:
            if of_set in (None, each.set):
                name, number = _plain(card.name), _plain(each.number.partition("/")[0])
                edition = f"{_plain(each.set)}{number}"
                spellings = {name, number + name, name + number, edition + name, name + edition}
                for spelling in spellings & wanted:
                    named[spelling].append((card, each))
                # A bare number could be any card, and a sample is never the likely one.
                if number and (of_set is not None or not card.sample):
                    spellings = {number, _plain(each.number), edition, f"card{number}"}
                    for spelling in spellings & wanted:
                        numbered[spelling].append((card, each))
    matches = []
    taken: dict[int, str] = {}
    for path, stem in zip(paths, stems, strict=True):
        found = named.get(stem) or numbered.get(stem) or []
        if len({card.key for card, _ in found}) > 1:
            reason = "Fits several cards: choose a set, or rename it"
            matches.append(PictureMatch(path, None, reason))
        elif not found:
            matches.append(PictureMatch(path, None, "No card has this name or number"))
        elif (own := found[0][1].id) in taken:
            matches.append(PictureMatch(path, None, f"The same card as {taken[own]}"))
        else:
            taken[own] = path.name
            matches.append(PictureMatch(path, found[0]))
    return matches


def in_order(paths: Sequence[Path], cards: Iterable[Card], of_set: str) -> list[PictureMatch]:
    """For photos taken card after card: each goes to the set's next card without a picture."""
    bare = iter([member for member in members(cards, of_set) if not member[1].image])
    return [
        PictureMatch(path, member)
        if (member := next(bare, None))
        else PictureMatch(path, None, "No card is left")
        for path in paths
    ]


def _plain(text: str) -> str:
    """Without what file names spell in many ways: "Wolf_Head-007" is "wolfhead7"."""
    return re.sub(r"[\W_]", "", re.sub(r"(?<![0-9])0+(?=[0-9])", "", fold(text)))
