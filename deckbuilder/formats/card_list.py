"""Card lists as spreadsheets. An import is planned first, so that it can be shown or refused."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from enum import Enum
from functools import cached_property
from itertools import islice, product
from pathlib import Path
from typing import NamedTuple

from deckbuilder.cards.card import Card, Printing
from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.collection import MAX_OWNED, OwnedCopies, total
from deckbuilder.cards.columns import card_row, columns, plain_number, read_card
from deckbuilder.cards.game import Game
from deckbuilder.cards.names import clean_name, fold
from deckbuilder.cards.registry import GAMES
from deckbuilder.errors import UserError
from deckbuilder.formats import sheets
from deckbuilder.library import pictures, sets
from deckbuilder.library.cards import SAMPLE_SET, edition
from deckbuilder.library.library import Library
from deckbuilder.phrases import counted, listed
from deckbuilder.progress import STRIDE, Progress, unwatched, watched

HEADERS = {
    "name": sheets.NAME,
    "type": ("card type", "kind", "category"),
    "color": ("colour", "card color", "card colour", "colors", "colours"),
    "text": (
        *("card text", "rules text", "printed text", "card effect", "card effects", "effect text"),
        *("rules", "ability text", "ability", "abilities", "effects", "description"),
    ),
    "effect": ("engine wording", "wording", "engine text"),
    "set": sheets.SET,
    "number": sheets.NUMBER,
    "rarity": (),
    "image": ("picture", "art", "photo", "image file", "picture file", "img"),
}
COUNT_HEADERS = {"owned": (*sheets.OWNED, "count", *sheets.COUNT)}
NO_NUMBER = ("", "0", "-", "n/a", "na", "none")

# How a spreadsheet saves a number such as 1/12 or 3-45, once it has taken it for a date.
_MONTH = "(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)"
_DATE = re.compile(rf"\d\d?-{_MONTH}|{_MONTH}-\d\d|\d{{4}}-\d\d-\d\d|\d\d?/\d\d?/\d{{4}}")


class RowOutcome(Enum):
    ADDED = "added"
    CHANGED = "changed"
    SAME = "unchanged"
    REFUSED = "refused"

    @property
    def planned(self) -> str:
        """Its words before the import is made."""
        return {"added": "to add", "changed": "to change"}.get(self.value, self.value)


class PlannedRow(NamedTuple):
    """What an import does with one row."""

    place: str
    name: str
    outcome: RowOutcome
    detail: str = ""  # what changes, or why the row is refused
    warning: str = ""


@dataclass
class ImportPlan:
    """What an import would do, row by row."""

    steps: list[PlannedRow] = field(default_factory=list)
    cards: dict[str, Card] = field(default_factory=dict)  # those to save, by folded name
    notes: list[str] = field(default_factory=list)  # about the list as a whole
    owned: list[OwnedCopies] = field(default_factory=list)  # from its column of counts, if any

    @property
    def refused(self) -> list[PlannedRow]:
        return [step for step in self.steps if step.outcome is RowOutcome.REFUSED]

    @property
    def summary(self) -> str:
        """Such as "12 added, 1 changed and 3 unchanged"."""
        counts = Counter(step.outcome for step in self.steps)
        return listed(f"{counts[each]:,} {each.value}" for each in RowOutcome if counts[each])

    @property
    def preview(self) -> str:
        """Such as "12 to add, 1 to change and 3 unchanged"."""
        counts = Counter(step.outcome for step in self.steps)
        return listed(f"{counts[each]:,} {each.planned}" for each in RowOutcome if counts[each])

    @property
    def label(self) -> str:
        if self.owned and not self.cards:
            return f"Add {self.copies}"
        return f"Import {counted(len(self.cards), 'card')}"

    @property
    def copies(self) -> str:
        """Such as "5 copies"."""
        return counted(total(self.owned), "copy", "copies")

    def check(self) -> None:
        """Refuse the whole list if any row is bad."""
        if refused := self.refused:
            lines = [f"{step.place}: {step.detail}" for step in refused[:20]]
            more = [f"And {len(refused) - 20:,} more."] if refused[20:] else []
            start = f"Nothing was imported, because of {counted(len(refused), 'bad row')}."
            raise UserError("\n  ".join([start, *lines, *more]))


def synonyms(game: Game) -> dict[str, Sequence[str]]:
    numbers = {each.key: (each.label, each.short, *each.synonyms) for each in game.fields}
    return {column: (HEADERS | numbers)[column] for column in columns(game)}


def read(path: Path, game: Game) -> list[sheets.Spreadsheet]:
    return list(map(with_counts, sheets.read(path, synonyms(game))))


def with_counts(table: sheets.Spreadsheet) -> sheets.Spreadsheet:
    """With the column that counts copies matched too, as "owned"."""
    found = sheets.match([list(table.headers)], COUNT_HEADERS).columns
    free = {key: at for key, at in found.items() if at not in table.columns.values()}
    return replace(table, columns={**table.columns, **free})


def plan(
    tables: Sequence[sheets.Spreadsheet],
    catalog: Catalog,
    picture_folders: Sequence[Path] = (),
    progress: Progress = unwatched,
    whole_faces: set[tuple[str, ...]] | None = None,
) -> ImportPlan:
    """What the tables would do to the catalog. Pictures are looked for in the folders.

    `whole_faces` has the folded name, set and number of each row whose picture is the whole
    face. Without it, a picture's shape decides.
    """
    usable = [table for table in tables if "name" in table.columns]
    if not usable:
        tables[0].require("name")
    _require_game(usable[0], catalog.game)
    planner = _Planner(catalog, picture_folders, usable, whole_faces)
    planner.plan.notes += tables[0].workbook_notes
    for table in tables:
        if "name" not in table.columns:
            planner.plan.notes.append(f'The sheet "{table.sheet}" has no names and is left out.')
            continue
        planner.plan.notes += table.unread_notes()
        for record in table.records():
            planner.add(record)
            if record.number % STRIDE == 0:
                progress(len(planner.plan.steps), sum(len(each.rows) for each in usable))
    if not planner.plan.steps:
        raise UserError("The list has no cards under its header.")
    return planner.finish()


def apply(
    library: Library,
    game: Game,
    planned: ImportPlan,
    progress: Progress = unwatched,
    own: bool = False,
) -> None:
    """Save the rows that were not refused, with their pictures, as one undo step.

    With `own`, the copies that they count go into the collection.
    """
    cards = copy_pictures(library, planned.cards.values(), progress)
    with library.database.edit(planned.label):
        save(library, game, cards, planned.owned if own else [], progress)


def save(
    library: Library,
    game: Game,
    cards: Iterable[Card],
    owned: Sequence[OwnedCopies],
    progress: Progress,
) -> None:
    library.cards.save(game, cards, progress=progress)
    if owned:
        library.collection.add(game, owned, progress=progress)


def copy_pictures(library: Library, cards: Collection[Card], progress: Progress) -> list[Card]:
    """The cards to save, their pictures now in the library. It is slow, and needs no lock."""
    named = {each.image for card in cards for each in card.printings if each.image}
    outside = sorted(image for image in named if Path(image).parent != library.pictures.folder)
    copies = {}
    for image in watched(outside, progress, stride=1):
        copies[image] = str(library.pictures.add(Path(image)))

    def with_copies(card: Card) -> Card:
        printings = (
            each._replace(image=copies.get(each.image, each.image)) for each in card.printings
        )
        return card._replace(printings=tuple(printings))

    return list(map(with_copies, cards) if copies else cards)


def rows(game: Game, cards: Iterable[Card]) -> Iterator[list[sheets.Cell]]:
    """One for each printing. A picture goes by its file's name, not by where the library is."""
    for card in cards:
        for printing in card.printings or (Printing(),):
            named = printing._replace(image=printing.image and Path(printing.image).name)
            yield list(card_row(game, card, named).values())


def write(path: Path, game: Game, cards: Iterable[Card]) -> None:
    sheets.write(path, columns(game), rows(game, cards))


def write_template(path: Path, game: Game) -> None:
    """The headers, and an example of each type to write over."""
    examples = [
        Card(
            game.key,
            f"Example {kind.name}",
            kind.name,
            game.colors[place % len(game.colors)] if game.colors else "",
            tuple((each.key, each.example) for each in kind.fields),
            printings=(Printing("My Set", str(place + 1)),),
        )
        for place, kind in enumerate(game.types)
    ]
    write(path, game, examples)


def values_line(game: Game, card: Card) -> str:
    """Such as "Red Head, VP 3, Cost 2"."""
    shorts = {each.key: each.short for each in game.fields}
    numbers = (f"{shorts[key]} {value}" for key, value in card.numbers)
    return ", ".join([f"{card.color} {card.type}".strip(), *numbers])


def value_changes(game: Game, old: Card, new: Card) -> list[str]:
    """How the type, Color and numbers differ, each as "Color Red → Blue"."""
    values: list[tuple[str, object, object]] = [
        ("type", old.type, new.type),
        ("Color", old.color, new.color),
    ]
    if old.numbers != new.numbers and old.type == new.type:
        values += [(each.label, old.number(each.key), new.number(each.key)) for each in game.fields]
    return [f"{label} {was} → {now}" for label, was, now in values if was != now]


def _require_game(table: sheets.Spreadsheet, game: Game) -> None:
    """Refuse a list whose types are all another game's, rather than each of its rows."""
    if (at := table.columns.get("type")) is None:
        return
    types = {name for record in islice(table.records(), 20) for name in record.row[at : at + 1]}

    def knows(each: Game) -> bool:
        with suppress(UserError):
            return bool([each.card_type(name) for name in types])
        return False

    for other in GAMES.values():
        if knows(other) and not knows(game):
            raise UserError(f"These are cards for {other.title}: switch to that game first.")


class _Printings:
    """One card's printings, found by what a row says of its set and number."""

    def __init__(self, printings: Iterable[Printing]) -> None:
        self.all: list[Printing] = []
        self._exact: dict[tuple[str, str], int] = {}
        self._fitting: dict[tuple[str, str | None], int] = {}
        for printing in printings:
            self.put(printing)

    def put(self, printing: Printing) -> None:
        """Add it, or replace the one of the same set and number."""
        set_name, number = edition(printing)
        place = self._exact.setdefault((set_name, number), len(self.all))
        self.all[place : place + 1] = [printing]
        # Spreadsheets turn "007" into 7.
        for said in product(("", set_name), (None, (number or "-").lstrip("0"))):
            self._fitting.setdefault(said, place)

    def meant(self, cells: Mapping[str, str]) -> Printing | None:
        """The one that the row names exactly, or else the first that agrees with it."""
        set_name, number = fold(cells.get("set", "")), fold(cells.get("number", ""))
        fitting = self._fitting.get((set_name, number.lstrip("0") if number else None))
        place = self._exact.get((set_name, number), fitting)
        return None if place is None else self.all[place]


class _Planner:
    def __init__(
        self,
        catalog: Catalog,
        picture_folders: Sequence[Path],
        tables: Sequence[sheets.Spreadsheet],
        whole_faces: set[tuple[str, ...]] | None,
    ) -> None:
        self.plan = ImportPlan()
        self.tables = tables
        self.catalog = catalog
        self.game = catalog.game
        self.picture_folders = picture_folders
        self.whole_faces = whole_faces
        self.sets = {fold(name): name for name in sets.names(catalog)}  # "core" goes into "Core"
        self.columns = set(columns(self.game))
        # By type: the numbers that its cards do not have.
        self.absent_fields = {
            kind.name: [each for each in self.game.fields if each not in kind.fields]
            for kind in self.game.types
        }
        self.seen: dict[str, tuple[str, Card]] = {}  # each name's first row, and its card so far
        self.printings: dict[str, _Printings] = {}  # of the names that came again, or are stored

    @cached_property
    def listed_names(self) -> set[str]:
        return {fold(name) for table in self.tables for name in table.column("name")}

    def add(self, record: sheets.SpreadsheetRow) -> None:
        try:
            cells = record.cells()
            if self._is_no_card(record, cells):
                stray = f"{record.place} is no card, and is left out."
                self.plan.notes.append(record.no_card_note if any(cells.values()) else stray)
                return
            self._refuse_bad_cells(record, cells)
            step = self._step(record.place, cells)
        except UserError as error:
            step = PlannedRow(record.place, record.cell("name"), RowOutcome.REFUSED, str(error))
        self.plan.steps.append(step)

    def finish(self) -> ImportPlan:
        for key in self.plan.cards.keys() & self.printings.keys():
            printings = tuple(self.printings[key].all)
            self.plan.cards[key] = self.plan.cards[key]._replace(printings=printings)
        return self.plan

    def _is_no_card(self, record: sheets.SpreadsheetRow, cells: Mapping[str, str]) -> bool:
        """A row of sums, or one with nothing in the columns that are read."""
        if name := cells["name"]:
            return not cells.get("type") and sheets.is_total(name) and not self.catalog.find(name)
        return not any(cells.values()) or any(map(sheets.is_total, record.row))

    def _refuse_bad_cells(self, record: sheets.SpreadsheetRow, cells: Mapping[str, str]) -> None:
        """Numbers that the card's type lacks are left out anyway, and so is a bad count."""
        if not record.table.separated:
            unread = {"owned"}
            with suppress(UserError):
                kind = self.game.card_type(cells.get("type", ""))
                unread |= {each.key for each in self.absent_fields[kind.name]}
            record.refuse_spoiled((key for key in cells if key not in unread), ("set",))

    def _step(self, place: str, cells: dict[str, str]) -> PlannedRow:
        as_listed = tuple(fold(cells.get(column, "")) for column in ("name", "set", "number"))
        stored, name_warning = self._stored(cells)
        key = fold(clean_name(cells["name"], "card"))
        if typed := cells.get("set"):
            cells["set"] = self.sets.setdefault(fold(typed), typed)
        if (typed := cells.get("number")) and not typed.isdecimal():
            cells["number"] = plain_number(typed)
        first_place, earlier = self.seen.get(key, (place, None))
        if stored and not stored.sample and cells.get("set") == SAMPLE_SET:
            cells |= {"set": "", "number": ""}  # it left that set when it became the user's
        old = earlier or stored
        if old and key not in self.printings:
            self.printings[key] = _Printings(old.printings)
        old_printing = self.printings[key].meant(cells) if old else None
        card = read_card(self.game, self._completed(cells, old, old_printing, bool(earlier)))
        if earlier and (differences := self._differences(earlier, card, printed=False)):
            raise UserError(
                f"{first_place} gives {earlier.name} other values: {', '.join(differences)}."
            )
        printing, picture_warning = self._with_picture(card.printings[0], old_printing)
        if self.whole_faces is not None and cells.get("image"):
            printing = printing._replace(full_face=as_listed in self.whole_faces)
        outcome, changes = RowOutcome.ADDED, []
        if old:
            card = card._replace(name=old.name) if earlier else card
            changes = self._differences(old, card) + _printing_changes(old_printing, printing)
            self.printings[key].put(printing)
            outcome = RowOutcome.CHANGED if changes else RowOutcome.SAME
            if changes and earlier and not old_printing:
                outcome = RowOutcome.ADDED
            if changes and old.sample:
                changes.insert(0, "replaces the sample")
        card = card._replace(printings=(printing,))  # `finish` adds its others
        self.seen[key] = first_place, card
        if outcome is not RowOutcome.SAME:
            self.plan.cards[key] = card
        warnings = [name_warning, picture_warning, self._stray_numbers(card, cells)]
        if _DATE.fullmatch(printing.number):
            warnings.append(f'The number "{printing.number}" looks like a date.')
        warnings.append(self._count(card, printing, cells.get("owned", "")))
        return PlannedRow(
            place, card.name, outcome, ", ".join(changes), " ".join(filter(None, warnings))
        )

    def _stored(self, cells: dict[str, str]) -> tuple[Card | None, str]:
        """The card that the row updates, and a warning if its punctuation differs.

        A whole card never overwrites one of the user's that is spelled another way.
        """
        name = clean_name(cells["name"], "card")
        if len(meant := self.catalog.meant(name)) != 1:
            return None, ""
        [card] = meant
        if card.key == fold(name):
            return card, ""
        if card.key in self.listed_names or ("type" in cells and not card.sample):
            return None, f'It is another card than "{card.name}", though only punctuation differs.'
        cells["name"] = card.name
        return card, f'"{name}" is read as "{card.name}".'

    def _count(self, card: Card, printing: Printing, typed: str) -> str:
        """Keep the row's copies for the collection. Gives a warning if they are no count."""
        copies = 0 if typed in ("", "-") else sheets.whole_number(typed)
        if copies is None or copies > MAX_OWNED:
            return f'"{typed[:40]}" is not a count, so the row gives no copies.'
        if copies:
            # A sample that is changed leaves its set.
            where = () if printing.set == SAMPLE_SET else (printing.set, printing.number)
            self.plan.owned.append(OwnedCopies(card.name, copies, *where))
        return ""

    def _completed(
        self, cells: dict[str, str], old: Card | None, printing: Printing | None, repeated: bool
    ) -> Mapping[str, str]:
        """The row, with what the card already has in the columns that the list lacks."""
        if old is None:
            return cells
        if old.sample and cells.get("text", old.text) != old.text:
            old = old._replace(effect="")  # it was written for the sample's text
        if repeated or not cells.keys() >= self.columns:
            row = card_row(self.game, old, printing or Printing())
            kept = {column: "" if value is None else str(value) for column, value in row.items()}
            # A name's later rows need only say which printing they are.
            given = {column: cell for column, cell in cells.items() if cell or not repeated}
            cells = kept | {"image": ""} | given
        return cells | {"set": printing.set, "number": printing.number} if printing else cells

    def _differences(self, old: Card, new: Card, printed: bool = True) -> list[str]:
        found = value_changes(self.game, old, new)
        words = ("name", "text", "effect") if printed else ("text", "effect")
        return found + [each for each in words if getattr(old, each) != getattr(new, each)]

    def _with_picture(self, printing: Printing, old: Printing | None) -> tuple[Printing, str]:
        """A row that names no picture, or one that is not there, keeps the stored one."""
        kept = Printing(*printing[:3], *(old or Printing())[3:])
        if not printing.image or (old and printing.image == Path(old.image).name):
            return kept, ""
        # Two leading slashes name another computer, and we make no network request.
        relative = printing.image.replace("\\", "/")
        for folder in () if relative.startswith("//") else self.picture_folders:
            with suppress(OSError):  # such as a name too long for a path
                if (path := folder / relative).is_file():
                    return self._pictured(kept, path), ""
        return kept, f'The picture "{printing.image}" was not found beside the list.'

    def _pictured(self, printing: Printing, path: Path) -> Printing:
        from deckbuilder.render.faces import aspect

        whole = pictures.is_card_shaped(path, aspect(self.game.key))  # refuses a bad file, too
        if printing.image and pictures.is_copy(Path(printing.image), path):
            return printing
        return printing._replace(image=str(path), full_face=whole)

    def _stray_numbers(self, card: Card, cells: Mapping[str, str]) -> str:
        stray = [
            each.label
            for each in self.absent_fields[card.type]
            if (cell := cells.get(each.key)) and fold(cell) not in NO_NUMBER
        ]
        return f"Left out, because {card.type} cards have none: {listed(stray)}." if stray else ""


def _printing_changes(old: Printing | None, new: Printing) -> list[str]:
    if old is None:
        return [f"new printing {new.set} {new.number}".strip()]
    other_picture = (old.image, old.full_face) != (new.image, new.full_face)
    changed = (("rarity", old.rarity != new.rarity), ("picture", other_picture))
    return [what for what, differs in changed if differs]
