"""The cards that someone owns: records of identical copies, counted by name."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from deckbuilder.cards.card import Card, Printing
from deckbuilder.cards.deck import Entries
from deckbuilder.cards.game import Game
from deckbuilder.cards.names import MAX_NAME, clean_name, fold, printable
from deckbuilder.errors import UserError

MAX_OWNED = 999_999  # in one record
MAX_NOTE = 2_000
FINISHES = ("Foil", "Etched", "Signed", "Promo")
CONDITIONS = {
    "Mint": ("m", "mt"),
    "Near Mint": ("nm",),
    "Excellent": ("ex",),
    "Good": ("gd",),
    "Lightly Played": ("lp", "lightplayed"),
    "Played": ("pl",),
    "Moderately Played": ("mp",),
    "Heavily Played": ("hp",),
    "Damaged": ("dmg",),
}
# What people and other tools write, without case, spaces or dashes. Any other word is kept.
_SPELLINGS = {
    "finish": {finish.lower(): finish for finish in FINISHES}
    | dict.fromkeys(("normal", "regular", "nonfoil", "plain", "none", "no", "n", "false", "0"), "")
    | dict.fromkeys(("yes", "y", "true", "x", "1"), "Foil"),
    "condition": {
        spelling: condition
        for condition, others in CONDITIONS.items()
        for spelling in (condition.lower().replace(" ", ""), *others)
    },
}


class OwnedCopies(NamedTuple):
    """A record of copies of one printing that are alike in every way.

    It holds names and not ids, so its card and printing need not be in the catalog.
    """

    name: str
    copies: int
    set: str = ""
    number: str = ""
    finish: str = ""
    condition: str = ""
    box: str = ""
    note: str = ""

    @property
    def kind(self) -> tuple[str, ...]:
        """The folded details. Records with the same name and kind are merged."""
        return tuple([fold(word) if word else "" for word in self[2:]])

    @property
    def edition(self) -> str:
        return f"{self.set} {self.number}".strip()

    @property
    def is_plain(self) -> bool:
        return not (self.finish or self.note)

    def printing(self, card: Card) -> Printing | None:
        """The card's first printing that has this set and number, where they are given."""
        return next(filter(self.fits, card.printings), None)

    def fits(self, printing: Printing) -> bool:
        return _agrees(self.set, printing.set) and _agrees(self.number, printing.number)


RecordsByName = Mapping[str, Sequence[OwnedCopies]]  # by folded name


def checked(record: OwnedCopies) -> OwnedCopies:
    """The record with what was typed tidied, or a UserError."""
    if record.copies > MAX_OWNED:
        raise UserError(f"At most {MAX_OWNED:,} copies of a card can be counted.")
    words = [
        typed and _tidy(f, typed)
        for f, typed in zip(OwnedCopies._fields[2:], record[2:], strict=True)
    ]
    return OwnedCopies(clean_name(record.name, "card"), record.copies, *words)


def identified(records: Iterable[OwnedCopies], card: Card | None) -> list[OwnedCopies]:
    """The records in the catalog's spelling, with the printing filled in where only one fits."""
    if card is None:
        return list(records)
    # By what a record may say of its set and number; None where it says nothing.
    fitting: dict[tuple[str | None, str | None], list[Printing]] = {}
    for printing in card.printings:
        for said in product((None, _bare(printing.set)), (None, _bare(printing.number))):
            fitting.setdefault(said, []).append(printing)

    def filled_in(record: OwnedCopies) -> OwnedCopies:
        said = (
            _bare(record.set) if record.set else None,
            _bare(record.number) if record.number else None,
        )
        if len(found := fitting.get(said, [])) != 1:
            return OwnedCopies(card.name, *record[1:])
        [printing] = found
        return OwnedCopies(card.name, record.copies, printing.set, printing.number, *record[4:])

    return list(map(filled_in, records))


def merged(records: Sequence[OwnedCopies]) -> tuple[OwnedCopies, ...]:
    """One name's records, those of a kind summed and the empty ones gone."""
    if len(records) == 1:
        return tuple(records) if records[0].copies > 0 else ()
    kinds: dict[tuple[str, ...], OwnedCopies] = {}
    for record in records:
        first = kinds.get(kind := record.kind)
        kinds[kind] = (
            checked(first._replace(copies=first.copies + record.copies)) if first else record
        )
    return tuple(record for record in kinds.values() if record.copies > 0)


def fewer(records: Sequence[OwnedCopies], copies: int, like: OwnedCopies) -> list[OwnedCopies]:
    """The records less some copies: first those of `like`'s kind, then the newest plain ones."""
    left = list(records)
    order = sorted(range(len(left)), key=lambda at: (left[at].kind == like.kind, left[at].is_plain))
    for at in reversed(order):
        taken = min(copies, left[at].copies)
        left[at] = left[at]._replace(copies=left[at].copies - taken)
        copies -= taken
    return left


def total(records: Iterable[OwnedCopies]) -> int:
    return sum([record.copies for record in records])


def of_printing(records: RecordsByName, card: Card, printing: Printing) -> list[OwnedCopies]:
    """The copies that count under a printing. Those that fit none count under the first."""
    own = records.get(card.key, ())
    return [each for each in own if (each.printing(card) or card.printings[0]) == printing]


def new_record(card: Card, copies: int, like: OwnedCopies) -> OwnedCopies:
    """Copies with `like`'s extras. A card that is not in its set gets its first printing."""
    printing = min(card.printings, key=lambda each: each.set != like.set, default=Printing())
    return OwnedCopies(card.name, copies, printing.set, printing.number, *like[4:])


def of_deck(cards: Entries) -> list[OwnedCopies]:
    return [OwnedCopies(entry.name, entry.count) for entry in cards.values()]


def of_set(cards: Iterable[Card], set_name: str, copies: int) -> list[OwnedCopies]:
    """Some copies of every printing in a set."""
    return [
        OwnedCopies(card.name, copies, printing.set, printing.number)
        for card in cards
        for printing in card.printings
        if printing.set == set_name
    ]


def playset(game: Game) -> int:
    """As many copies of a name as an ordinary deck can use."""
    return game.limits(game.new_deck("")).copies or 1


@lru_cache(maxsize=4096)
def _tidy(field: str, typed: str) -> str:
    most = MAX_NOTE if field == "note" else MAX_NAME
    if len(typed) > most:
        raise UserError(f"A {field} can have at most {most:,} characters.")
    words = printable(" ".join(typed.split()))
    return _SPELLINGS.get(field, {}).get(re.sub(r"[ _-]", "", words.lower()), words)


def _agrees(said: str, printed: str) -> bool:
    return not said or said == printed or _bare(said) == _bare(printed)


def _bare(word: str) -> str:
    # A spreadsheet drops the zeros from a number such as 007.
    return fold(word).lstrip("#0").rstrip(".")
