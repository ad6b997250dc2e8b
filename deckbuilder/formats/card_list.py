"""Card lists as spreadsheets. An import is planned first, so that it can be shown or refused."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from deckbuilder.cards.card import Card, Printing
from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.columns import card_row, columns, plain_number, read_card
from deckbuilder.cards.game import Game
from deckbuilder.cards.names import clean_name, fold
from deckbuilder.errors import UserError
from deckbuilder.formats import sheets
from deckbuilder.games import GAMES
from deckbuilder.library import pictures, sets
from deckbuilder.library.cards import SAMPLE_SET
from deckbuilder.library.library import Library
from deckbuilder.phrases import counted, listed
from deckbuilder.progress import Progress, unwatched

HEADERS = {
    "name": sheets.NAME,
    "type": ("card type", "kind", "category"),
    "color": ("colour", "card color", "card colour", "colors", "colours"),
    "text": ("card text", "rules text", "printed text", "rules", "ability text", "description"),
    "effect": ("engine wording", "wording", "engine text"),
    "set": sheets.SET,
    "number": sheets.NUMBER,
    "rarity": (),
    "image": ("picture", "art", "photo", "image file", "picture file", "img"),
}
NO_NUMBER = ("", "0", "-", "n/a", "na", "none")
STRIDE = 50  # rows between reports of progress


class Outcome(Enum):
    ADDED = "added"
    CHANGED = "changed"
    SAME = "unchanged"
    REFUSED = "refused"


class Step(NamedTuple):
    """What becomes of one row."""

    place: str
    name: str
    outcome: Outcome
    detail: str = ""  # what changes, or why the row is refused
    warning: str = ""


@dataclass
class Plan:
    steps: list[Step] = field(default_factory=list)
    cards: dict[str, Card] = field(default_factory=dict)  # those to save, by folded name
    notes: list[str] = field(default_factory=list)  # about the list as a whole

    @property
    def refused(self) -> list[Step]:
        return [step for step in self.steps if step.outcome is Outcome.REFUSED]

    @property
    def summary(self) -> str:
        """Such as "12 added, 1 changed and 3 unchanged"."""
        counts = Counter(step.outcome for step in self.steps)
        return listed(f"{counts[each]:,} {each.value}" for each in Outcome if counts[each])

    @property
    def label(self) -> str:
        return f"Import {counted(len(self.cards), 'card')}"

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


def read(path: Path, game: Game) -> list[sheets.Table]:
    return sheets.read(path, synonyms(game))


def plan(
    tables: Sequence[sheets.Table],
    catalog: Catalog,
    picture_folders: Sequence[Path] = (),
    progress: Progress = unwatched,
) -> Plan:
    """What the tables would do to the catalog. Pictures are looked for in the folders."""
    planner = _Planner(catalog, picture_folders)
    usable = [table for table in tables if "name" in table.columns]
    if not usable:
        tables[0].require("name")
    _require_game(usable[0], catalog.game)
    for table in tables:
        if "name" not in table.columns:
            planner.plan.notes.append(f'The sheet "{table.sheet}" has no names and is left out.')
            continue
        if table.unused:
            unused = listed(f'"{header}"' for header in table.unused)
            planner.plan.notes.append(f"Columns left out: {unused}.")
        for record in table.records():
            planner.add(record)
            if record.number % STRIDE == 0:
                progress(len(planner.plan.steps), sum(len(each.rows) for each in usable))
    if not planner.plan.steps:
        raise UserError("The list has no cards under its header.")
    return planner.plan


def apply(library: Library, game: Game, planned: Plan, progress: Progress = unwatched) -> None:
    """Save the rows that were not refused, with their pictures, as one undo step."""
    library.cards.save(game, copy_pictures(library, planned, progress), planned.label, progress)


def copy_pictures(library: Library, planned: Plan, progress: Progress = unwatched) -> list[Card]:
    """The cards to save, their pictures now in the library. It is slow, and needs no lock."""
    named = {each.image for card in planned.cards.values() for each in card.printings if each.image}
    outside = sorted(image for image in named if Path(image).parent != library.pictures.folder)
    copies = {}
    for done, image in enumerate(outside):
        progress(done, len(outside))
        copies[image] = str(library.pictures.add(Path(image)))

    def with_copies(card: Card) -> Card:
        printings = (
            each._replace(image=copies.get(each.image, each.image)) for each in card.printings
        )
        return card._replace(printings=tuple(printings))

    return list(map(with_copies, planned.cards.values()) if copies else planned.cards.values())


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


def _require_game(table: sheets.Table, game: Game) -> None:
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


class _Planner:
    def __init__(self, catalog: Catalog, picture_folders: Sequence[Path]) -> None:
        self.plan = Plan()
        self.catalog = catalog
        self.game = catalog.game
        self.picture_folders = picture_folders
        self.sets = {fold(name): name for name in sets.names(catalog)}  # "core" goes into "Core"
        self.columns = set(columns(self.game))
        self.labels = {each.key: each.label for each in self.game.fields}
        # By type: the numbers that its cards do not have.
        self.foreign = {
            kind.name: [each for each in self.game.fields if each not in kind.fields]
            for kind in self.game.types
        }
        self.seen: dict[str, tuple[str, Card]] = {}  # each name's first row, and its card so far

    def add(self, record: sheets.Record) -> None:
        try:
            step = self._step(record.place, record.cells())
        except UserError as error:
            name = "".join(record.row[record.table.columns["name"] :][:1])
            step = Step(record.place, name, Outcome.REFUSED, str(error))
        self.plan.steps.append(step)

    def _step(self, place: str, cells: dict[str, str]) -> Step:
        key = fold(clean_name(cells["name"], "card"))
        if typed := cells.get("set"):
            cells["set"] = self.sets.setdefault(fold(typed), typed)
        if (typed := cells.get("number")) and not typed.isdecimal():
            cells["number"] = plain_number(typed)
        first_place, earlier = self.seen.get(key, (place, None))
        stored = self.catalog.by_key.get(key)
        if stored and not stored.sample and cells.get("set") == SAMPLE_SET:
            cells |= {"set": "", "number": ""}  # it left that set when it became the user's
        old = earlier or stored
        old_printing = old and _printing_meant(old, cells)
        card = read_card(self.game, self._completed(cells, old, old_printing, bool(earlier)))
        if earlier and (differences := self._differences(earlier, card, printed=False)):
            raise UserError(
                f"{first_place} gives {earlier.name} other values: {', '.join(differences)}."
            )
        printing, warning = self._with_picture(card.printings[0], old_printing)
        warning = f"{warning} {self._stray_numbers(card, cells)}".strip()
        if old is None:
            printings, outcome, changes = [printing], Outcome.ADDED, []
        else:
            card = card._replace(name=old.name) if earlier else card
            changes = self._differences(old, card) + _printing_changes(old_printing, printing)
            printings = [printing if each is old_printing else each for each in old.printings]
            printings += [] if old_printing else [printing]
            outcome = Outcome.CHANGED if changes else Outcome.SAME
            if changes and earlier and not old_printing:
                outcome = Outcome.ADDED
            if changes and old.sample:
                changes.insert(0, "replaces the sample")
        card = card._replace(printings=tuple(printings))
        self.seen[key] = first_place, card
        if outcome is not Outcome.SAME:
            self.plan.cards[key] = card
        return Step(place, card.name, outcome, ", ".join(changes), warning)

    def _completed(
        self, cells: dict[str, str], old: Card | None, printing: Printing | None, repeated: bool
    ) -> Mapping[str, str]:
        """The row, with what the card already has in the columns that the list lacks."""
        if old is None:
            return cells
        if old.sample and cells.get("text", old.text) != old.text:
            old = old._replace(effect="")  # it words the sample's text, not this one
        if repeated or not cells.keys() >= self.columns:
            row = card_row(self.game, old, printing or Printing())
            kept = {column: "" if value is None else str(value) for column, value in row.items()}
            # A name's later rows need only say which printing they are.
            given = {column: cell for column, cell in cells.items() if cell or not repeated}
            cells = kept | {"image": ""} | given
        return cells | {"set": printing.set, "number": printing.number} if printing else cells

    def _differences(self, old: Card, new: Card, printed: bool = True) -> list[str]:
        values = [("type", old.type, new.type), ("Color", old.color, new.color)]
        found = [f"{label} {was} → {now}" for label, was, now in values if was != now]
        if old.numbers != new.numbers and old.type == new.type:
            before = dict(old.numbers)
            found += [
                f"{self.labels[key]} {before.get(key)} → {now}"
                for key, now in new.numbers
                if before.get(key) != now
            ]
        words = ("name", "text", "effect") if printed else ("text", "effect")
        return found + [each for each in words if getattr(old, each) != getattr(new, each)]

    def _with_picture(self, printing: Printing, old: Printing | None) -> tuple[Printing, str]:
        """A row that names no picture, or one that is not there, keeps the stored one."""
        kept = Printing(*printing[:3], *(old or Printing())[3:])
        if not printing.image:
            return kept, ""
        if old and printing.image == Path(old.image).name:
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
            for each in self.foreign[card.type]
            if (cell := cells.get(each.key)) and fold(cell) not in NO_NUMBER
        ]
        return f"Left out, because {card.type} cards have none: {listed(stray)}." if stray else ""


def _printing_meant(card: Card, cells: Mapping[str, str]) -> Printing | None:
    """The first printing that agrees with what the row says of its set and number."""
    for printing in card.printings:
        if printing.set == cells.get("set") and printing.number == cells.get("number"):
            return printing
    # Spreadsheets turn "007" into 7.
    wanted_set, number = fold(cells.get("set", "")), fold(cells.get("number", ""))
    fitting = [
        printing
        for printing in card.printings
        if wanted_set in ("", fold(printing.set))
        and (not number or number.lstrip("0") == fold(printing.number or "-").lstrip("0"))
    ]
    exact = (
        each for each in fitting if (fold(each.set), fold(each.number)) == (wanted_set, number)
    )
    return next(exact, fitting[0] if fitting else None)


def _printing_changes(old: Printing | None, new: Printing) -> list[str]:
    if old is None:
        return [f"new printing {new.set} {new.number}".strip()]
    changed = (("rarity", old.rarity != new.rarity), ("picture", old.image != new.image))
    return [what for what, differs in changed if differs]
