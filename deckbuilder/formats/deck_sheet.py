"""A deck as a spreadsheet: a row for each name."""

from collections.abc import Sequence
from functools import partial

from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.deck import Deck
from deckbuilder.cards.names import fold
from deckbuilder.errors import UserError
from deckbuilder.formats import card_list, count_list, deck_line, deck_list, deck_text, sheets
from deckbuilder.formats.deck_list import MAIN, MAYBEBOARD, DeckCollector, ParsedDeck

# The deck's own facts repeat on each row, so that the file stays one plain table.
FACT_COLUMNS = {"deck name" if fact == "deck" else fact: fact for fact in deck_list.FACTS}
SYNONYMS: sheets.Synonyms = {
    "count": (*sheets.COUNT, "main qty"),
    "name": sheets.NAME,
    "board": ("section", "zone"),
    "maybeboard": (*MAYBEBOARD, "sideboard qty", "sideboard count", "side qty", "side count"),
    "sideboarded": ("is sideboard", "in sideboard", "is maybeboard", "in maybeboard"),
    "tags": ("tag", "categories"),
    **dict.fromkeys(FACT_COLUMNS, ()),
}
YES, NO = ("yes", "y", "true", "x"), ("", "no", "n", "false", "0", "-")


def write(deck: Deck, catalog: Catalog) -> str:
    about = ("type", "color") if catalog.game.colors else ("type",)
    facts = [line.partition(": ")[2] for line in deck_list.facts(deck, catalog.game)]
    rows: list[list[sheets.Cell]] = []
    for board, entries in (("main", deck.cards), ("maybeboard", deck.maybeboard)):
        for entry in deck_list.ordered(entries, catalog):
            card = catalog.find(entry.name)
            known = [getattr(card, column, "") for column in about]
            rows.append([entry.count, entry.name, *known, board, ", ".join(entry.tags), *facts])
    headers = ["count", "name", *about, "board", "tags", *list(FACT_COLUMNS)[: len(facts)]]
    return sheets.as_csv(headers, rows)


def read(text: str, catalog: Catalog, name: str = "") -> ParsedDeck:
    return from_tables([sheets.parse(text, SYNONYMS)], catalog, name)


def from_tables(
    tables: Sequence[sheets.Spreadsheet], catalog: Catalog, name: str = ""
) -> ParsedDeck:
    """The deck on the first sheet with names; a sheet called "Sideboard" is its maybeboard."""
    named = [each for each in tables if "name" in each.columns] or tables
    table = next((each for each in named if fold(each.sheet) not in MAYBEBOARD), named[0])
    if not table.columns.keys() & {"name", "count"} and len(tables) == 1:
        return deck_text.read(table.as_text(), catalog, name)
    collector = DeckCollector(catalog, name)
    collector.notes += tables[0].workbook_notes
    for each in tables:
        aside = fold(each.sheet) in MAYBEBOARD
        if each is table or aside:
            each.require("name")
            _check_counts(each, collector)
            # Our export shows the type and Color for people; the catalog has them.
            collector.notes += each.unread_notes(
                ("type", "color") if "game" in each.columns else ()
            )
            _add_rows(each, collector, aside)
        else:
            collector.note("", f'The sheet "{each.sheet}" is left out: one sheet is one deck.')
    return collector.finish()


def _add_rows(table: sheets.Spreadsheet, collector: DeckCollector, aside: bool) -> None:
    """A row that only says "Sideboard" or "Deck" is a heading for those below."""
    for record in table.records():
        first, *others = filter(None, record.row)
        words = fold(first).strip(":")
        if others or words not in (*MAIN, *MAYBEBOARD) or collector.catalog.find(first):
            _add(collector, record, aside)
        else:
            aside = words in MAYBEBOARD
            board = "maybeboard" if aside else "deck"
            collector.note(record.place, f'The rows under "{first}" are in the {board}.')


def _add(collector: DeckCollector, record: sheets.SpreadsheetRow, aside: bool) -> None:
    place = record.place
    try:
        cells = record.cells()
    except UserError as error:
        raise UserError(f"{place}: {error}") from None
    name, typed = cells["name"], cells.get("count", "1")
    for column, fact in FACT_COLUMNS.items():
        if value := cells.get(column):
            collector.fact(place, f"{fact}: {value}")
    if (deck := cells.get("deck name")) and fold(deck) != fold(collector.facts["deck"][1]):
        raise UserError(f'{place} begins another deck, "{deck}": give each a file of its own.')
    is_total = sheets.is_total(name) and not cells.get("board")
    if not fold(name) or (is_total and not collector.catalog.find(name)):
        collector.notes.append(record.no_card_note)
        return
    if is_total:
        collector.note(place, f'"{name}" is taken as the card of that name, not a sum.')
    # In a row that we wrote, the name is spelt as it is meant.
    exact = bool(cells.get("game")) or tuple(record.table.headers) == count_list.MISSING_HEADERS
    line = deck_line.ParsedLine(name) if exact else deck_line.read_name(name, collector.catalog)
    if line.name != name:
        collector.note(place, f'"{name}" is read as "{line.name}".')
    tags = (*cells.get("tags", "").split(","), *line.tags)
    add = partial(collector.add, place, line.name, tags=tags, exact=exact)
    aside = aside or line.maybeboard
    spare = fold(cells.get("maybeboard", ""))
    has_spare_count = spare not in (*YES, *NO)
    if has_spare_count:
        add(_count(place, spare), maybeboard=True)
        header = record.table.headers[record.table.columns["maybeboard"]]
        collector.note_once(
            "", f'The numbers under "{header}" are more copies, for the maybeboard.'
        )
    if has_spare_count and typed in ("", "0"):
        return
    if typed:
        add(_count(place, typed), _is_aside(collector, place, cells) or spare in YES or aside)
    else:
        collector.note(place, f"{name} has no count and is left out.")


def _is_aside(collector: DeckCollector, place: str, cells: dict[str, str]) -> bool:
    board, flag = cells.get("board", ""), cells.get("sideboarded", "")
    if fold(flag) not in (*YES, "1", *NO):
        raise UserError(f'{place}: say "yes" or "no" for the sideboard, not "{flag}".')
    if fold(board) not in ("", *MAIN, *MAYBEBOARD):
        collector.note_once(
            place, f'The board "{board}" is unknown, so it moves no card out of the deck.'
        )
    return fold(board) in MAYBEBOARD or fold(flag) in (*YES, "1")


def _count(place: str, typed: str) -> int:
    count = sheets.whole_number(typed)
    if count is None:
        raise UserError(f'{place}: the count must be a whole number, not "{typed}".')
    return count


def _check_counts(table: sheets.Spreadsheet, collector: DeckCollector) -> None:
    if "count" in table.columns:
        return
    of_cards = sheets.match(
        [list(table.headers)], card_list.synonyms(collector.catalog.game)
    ).columns
    explained = {at for key, at in of_cards.items() if key != "number" or "set" in of_cards}
    table.refuse_counts_in(set(range(len(table.headers))) - explained - set(table.columns.values()))
    collector.note("", sheets.ONE_EACH)
