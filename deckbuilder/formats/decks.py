"""Every format of a deck: its table, and telling which format a list is in.

To add a format, write its module and give it an entry in `FORMATS`.
"""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.deck import Deck
from deckbuilder.cards.names import MAX_NAME, fold
from deckbuilder.cards.registry import GAMES
from deckbuilder.errors import UserError
from deckbuilder.formats import (
    cockatrice_deck,
    deck_code,
    deck_json,
    deck_markdown,
    deck_picture,
    deck_sheet,
    deck_text,
    files,
    pdf,
    sheets,
    tabletop,
    workbooks,
)
from deckbuilder.formats.carried_cards import CarriedCards
from deckbuilder.formats.deck_list import ParsedDeck
from deckbuilder.library.library import Library
from deckbuilder.photos.files import is_photo
from deckbuilder.progress import Progress, unwatched, watched

Reader = Callable[[str, Catalog, str], ParsedDeck]


@dataclass(frozen=True)
class Format:
    """It has either `text` or `save`. With `read`, it is imported too."""

    key: str  # for `deck export --format`
    label: str
    suffix: str
    about: str
    text: Callable[[Deck, Catalog], str] | None = None
    read: Reader | None = None  # used if the text matches `start`, or else by the file's suffix
    start: re.Pattern[str] | None = None  # how a text begins that is surely in this format
    save: Callable[[Deck, Catalog, Path], list[Path]] | None = None  # gives the files written


# CSV and the deck code have no fixed start, so `_likely_reader` recognises them.
FORMATS = {
    each.key: each
    for each in (
        Format(
            "text",
            "Text",
            ".txt",
            "A plain list that most deck tools read.",
            deck_text.write,
            deck_text.read,
            deck_text.START,
        ),
        Format("code", "Deck code", ".txt", "One line to paste in a chat.", deck_code.write),
        Format(
            "markdown",
            "Markdown",
            ".md",
            "For a forum or a wiki.",
            deck_markdown.write,
            deck_markdown.read,
            deck_markdown.START,
        ),
        Format("csv", "CSV", ".csv", "For a spreadsheet.", deck_sheet.write),
        Format(
            "json",
            "JSON",
            ".json",
            "Everything, with your own cards and their pictures. Use it to give a deck away.",
            deck_json.write,
            deck_json.read,
            deck_json.START,
        ),
        Format("png", "Picture", ".png", "One picture of the whole deck.", save=deck_picture.write),
        Format("pdf", "PDF", ".pdf", "Proxies at exact size, to print and cut.", save=pdf.write),
        Format(
            "cod",
            "Cockatrice",
            ".cod",
            "To play online. Each player also needs the card set.",
            cockatrice_deck.write,
            cockatrice_deck.read,
            cockatrice_deck.START,
        ),
        Format(
            "tts",
            "Tabletop Simulator",
            ".json",
            "A saved object, with pictures of the cards beside it.",
            save=tabletop.write,
        ),
    )
}

_COUNTED_LINE = re.compile(r"^(//|\d+x?[ \t])", re.MULTILINE)


def write(key: str, deck: Deck, catalog: Catalog, path: Path, address: str = "") -> list[Path]:
    """Gives the files written. `address` is where Tabletop Simulator will find the sheets."""
    chosen = FORMATS[key]
    if key == "tts":
        return tabletop.write(deck, catalog, path, address)
    if chosen.text:
        text = chosen.text(deck, catalog)
        files.write(path, sheets.encode(text) if key == "csv" else text)
    return chosen.save(deck, catalog, path) if chosen.save else [path]


def write_all(
    decks: Sequence[Deck],
    folder: Path,
    suffix: str,
    write_one: Callable[[Deck, Path], Iterable[Path]],
    progress: Progress = unwatched,
) -> tuple[list[Path], list[str]]:
    """Each deck in a new file, named after it. Gives the files written, and each failure."""
    files.make_folder(folder)
    written, failures = list[Path](), list[str]()
    for deck in watched(decks, progress, stride=1):
        try:
            written += write_one(deck, files.free_path(folder, deck.name, suffix))
        except UserError as error:
            failures.append(f"{deck.name} was not exported. {error}")
    return written, failures


def is_json_file(path: Path) -> bool:
    """Such a file may hold pictures, so it has a higher limit than other lists."""
    return path.suffix.lower() == ".json"


def read_file(path: Path, catalog: Catalog) -> ParsedDeck:
    """The deck is named after the file, unless the list names it."""
    name = path.stem[:MAX_NAME] if fold(path.stem) else ""
    if is_photo(path):
        from deckbuilder.formats import photo  # late: it brings OpenCV

        return photo.read(path, catalog, name)
    limit = deck_json.MAX_BYTES if is_json_file(path) else files.MAX_BYTES
    data = files.read_bytes(path, limit)
    try:
        if workbooks.is_workbook(data):
            tables = sheets.load(data, deck_sheet.SYNONYMS)
            return _not_empty(deck_sheet.from_tables(tables, catalog, name))
        return read(files.decode(data), catalog, name, path.suffix.lower())
    except UserError as error:
        raise UserError(f"{path.name}: {error}") from None


def read(text: str, catalog: Catalog, name: str = "", suffix: str = "") -> ParsedDeck:
    """A list in any format that we read. Its content decides; a suffix only settles doubt."""
    files.check_length(
        text, deck_json.MAX_BYTES if deck_json.START.match(text) else files.MAX_BYTES
    )
    text = files.unfenced(text)
    if stated := stated_reader(text):
        return stated(text, catalog, name)
    return _not_empty(_likely_reader(text, suffix)(text, catalog, name))


def read_owned(text: str, catalog: Catalog) -> ParsedDeck:
    """A deck list that is imported as a collection. A typed list's wish list is left out."""
    files.check_length(text)
    text = files.unfenced(text)
    if not stated_reader(text) and _likely_reader(text, "") is deck_text.read:
        return _not_empty(deck_text.read(text, catalog, owned=True))
    return read(text, catalog)


def stated_reader(text: str) -> Reader | None:
    """The reader of a text whose start shows its format beyond doubt."""
    return next(
        (each.read for each in FORMATS.values() if each.start and each.start.match(text)), None
    )


def store(
    library: Library,
    deck: Deck,
    carried: CarriedCards | None = None,
    replacing: Collection[str] = (),
) -> Deck:
    """Save an imported deck, and the carried cards that are missing, as one undo step.

    `replacing` has the keys of the library's cards that the carried ones replace.
    A pool links to identical decks that are already saved.
    """

    def linked(pool: Deck) -> Deck:
        shares = []
        for share in pool.shares:
            read, saved = linked(share.deck), library.decks.find(GAMES[pool.game], share.deck.name)
            same = saved is not None and replace(saved, id=0, built=False) == read
            shares.append(replace(share, deck=saved if saved and same else read))
        return replace(pool, shares=tuple(shares))

    with library.database.edit(f"Import {deck.name}"):
        if carried:
            carried.save(library, GAMES[deck.game], replacing)
        return library.decks.create(linked(deck))


def _likely_reader(text: str, suffix: str) -> Reader:
    table = sheets.peek(text, deck_sheet.SYNONYMS)
    at_the_top = not any(map(any, table.rows[: table.start - 1]))
    if "name" in table.columns and (
        "count" in table.columns or suffix in (".csv", ".tsv") or at_the_top
    ):
        return deck_sheet.read
    if deck_code.CODE.search(text) and not _COUNTED_LINE.search(text):
        return deck_code.read
    if "count" in table.columns and len(table.headers) > 1 and suffix in (".csv", ".tsv"):
        return deck_sheet.read
    by_suffix = (each.read for each in FORMATS.values() if each.read and each.suffix == suffix)
    return next(by_suffix, deck_text.read)


def _not_empty(parsed: ParsedDeck) -> ParsedDeck:
    """Only a list that says it is a deck may be an empty one."""
    if not (parsed.deck.cards or parsed.deck.maybeboard):
        raise UserError(" ".join(["The list is empty: no card was found.", *parsed.notes[:1]]))
    return parsed
