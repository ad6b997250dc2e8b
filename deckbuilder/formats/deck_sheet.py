"""A deck as a spreadsheet: a row for each name."""

from collections.abc import Sequence

from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.deck import Deck
from deckbuilder.cards.names import fold
from deckbuilder.errors import UserError
from deckbuilder.formats import card_list, deck_list, deck_text, sheets
from deckbuilder.formats.deck_list import MAYBEBOARD, Draft, Reading

# The deck's own facts repeat on each row, so that the file stays one plain table.
FACT_COLUMNS = {"deck name" if fact == "deck" else fact: fact for fact in deck_list.FACTS}
SYNONYMS: sheets.Synonyms = {
    "count": (*sheets.COUNT, "main qty"),
    "name": sheets.NAME,
    "board": ("section", "zone"),
    "maybeboard": ("sideboard",),
    "tags": ("tag", "categories"),
    **dict.fromkeys(FACT_COLUMNS, ()),
}
YES, NO = ("yes", "y", "true", "x"), ("", "no", "n", "false")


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


def read(text: str, catalog: Catalog, name: str = "") -> Reading:
    return from_tables([sheets.parse(text, SYNONYMS)], catalog, name)


def from_tables(tables: Sequence[sheets.Table], catalog: Catalog, name: str = "") -> Reading:
    """The deck on the first sheet with names; a sheet called "Sideboard" is its maybeboard."""
    table = next((each for each in tables if "name" in each.columns), tables[0])
    if not table.columns.keys() & {"name", "count"} and len(tables) == 1:
        return deck_text.read(table.as_text(), catalog, name)
    draft = Draft(catalog, name)
    for each in tables:
        aside = fold(each.sheet) in MAYBEBOARD
        if each is table or aside:
            each.require("name")
            _check_counts(each, draft)
            for record in each.records():
                _add(draft, record, aside)
        else:
            draft.note("", f'The sheet "{each.sheet}" is left out: one sheet is one deck.')
    return draft.finish()


def _add(draft: Draft, record: sheets.Record, aside: bool) -> None:
    place = record.place
    try:
        cells = record.cells()
    except UserError as error:
        raise UserError(f"{place}: {error}") from None
    name, typed = cells["name"], cells.get("count", "1")
    for column, fact in FACT_COLUMNS.items():
        if value := cells.get(column):
            draft.fact(place, f"{fact}: {value}")
    if (deck := cells.get("deck name")) and fold(deck) != fold(draft.facts["deck"][1]):
        raise UserError(f'{place} begins another deck, "{deck}": give each a file of its own.')
    is_total = sheets.is_total(name) and not cells.get("board")
    if not fold(name) or (is_total and not draft.catalog.find(name)):
        draft.note(place, "It names no card and is left out.")
        return
    tags = cells.get("tags", "").split(",")
    spare = fold(cells.get("maybeboard", ""))
    aside = aside or spare in YES or fold(cells.get("board", "")) in MAYBEBOARD
    if spare not in (*YES, *NO, "0"):  # the column holds counts of its own
        draft.add(place, name, _count(place, spare), True, tags)
    if typed:
        draft.add(place, name, _count(place, typed), aside, tags)
    elif spare in (*YES, *NO, "0"):
        draft.note(place, f"{name} has no count and is left out.")


def _count(place: str, typed: str) -> int:
    count = sheets.whole_number(typed)
    if count is None:
        raise UserError(f'{place}: the count must be a whole number, not "{typed}".')
    return count


def _check_counts(table: sheets.Table, draft: Draft) -> None:
    if "count" in table.columns:
        return
    of_cards = sheets.match([list(table.headers)], card_list.synonyms(draft.catalog.game)).columns
    explained = {at for key, at in of_cards.items() if key != "number" or "set" in of_cards}
    table.refuse_counts_in(set(range(len(table.headers))) - explained - set(table.columns.values()))
    draft.note("", sheets.ONE_EACH)
