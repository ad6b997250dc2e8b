"""Deck lists as plain text: what people type, and what other deck tools export."""

import re
from dataclasses import replace
from functools import cache
from itertools import takewhile
from typing import NamedTuple

from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.deck import Deck, Entry
from deckbuilder.cards.game import Game
from deckbuilder.cards.names import fold
from deckbuilder.errors import UserError
from deckbuilder.formats import deck_line, deck_list, files
from deckbuilder.formats.deck_line import Line
from deckbuilder.formats.deck_list import MAIN, MAYBEBOARD, Draft, Reading

MAX_LINE = 600

_STARTS_COUNTED = re.compile(r"\d|SB: \d+x? ")
_COMMENT = re.compile(r"//+|#+")
# What people put around a heading's words: "== Heads (3) ==", "**Sideboard: 15 cards**".
_HEADING = re.compile(r"[\W_]*(?:\d+ )?(.*?)[\W_]*(?:\d+(?: cards?)?[\W_]*)?")


class _Listed(NamedTuple):
    """A line that looks like a card."""

    number: int
    text: str
    line: Line
    known: bool


def read(text: str, catalog: Catalog, name: str = "") -> Reading:
    """`name` is the deck's, unless the list gives one."""
    lines = files.plain_lines(text).split("\n", files.MAX_ROWS + 1)
    if len(lines) > files.MAX_ROWS + 1:
        raise UserError(f"A list can have at most {files.MAX_ROWS:,} lines.")
    draft, headings = Draft(catalog, name), _heading_words(catalog.game)
    listed: list[_Listed] = []
    aside = False
    for number, typed in enumerate(map(str.strip, lines), 1):
        place = f"Line {number}"
        comment = None if catalog.find(typed) else _COMMENT.match(typed)
        if comment:
            typed = typed[comment.end() :].strip()
        elif len(typed) > MAX_LINE:
            raise UserError(f"{place} is too long for a deck list: over {MAX_LINE} characters.")
        if not fold(typed) or len(typed) > MAX_LINE:
            continue
        line = None if comment else deck_line.read(typed, catalog)
        known = line is not None and catalog.find(line.name) is not None
        words = None if known else _words(typed)
        if words is not None and (comment or not _STARTS_COUNTED.match(typed)):
            # "Deck: 50 cards" is a heading, but "// Deck: 50" is a name.
            if (comment or words not in MAIN) and draft.fact(place, typed):
                continue
            if words in MAYBEBOARD or words in MAIN:
                aside = words in MAYBEBOARD
                continue
            if words in headings or not words or (typed.endswith(":") and not _counted(line)):
                continue
        if line:
            line = replace(line, maybeboard=line.maybeboard or aside)
            listed.append(_Listed(number, typed, line, known))
    _add_cards(draft, listed, headings)
    return draft.finish()


def write(deck: Deck, catalog: Catalog) -> str:
    """Headings are comments and no line is blank, which is what Cockatrice's reader needs."""
    lines = [f"// {fact}" for fact in deck_list.facts(deck, catalog.game)]
    for title, entries in deck_list.grouped(deck.cards, catalog).items():
        lines.append(f"// {deck_list.heading(title, entries)}")
        lines += [written(entry, catalog) for entry in entries]
    if spare := deck_list.ordered(deck.maybeboard, catalog):
        lines.append(f"// {deck_list.heading('Maybeboard', spare)}")
        lines += [f"SB: {written(entry, catalog)}" for entry in spare]
    return "\n".join(lines) + "\n"


def written(entry: Entry, catalog: Catalog) -> str:
    """As "3 Wolf Head", unless that would be read back as something else."""
    count, name = entry.count, entry.name
    if catalog.find(name) or fold(name) not in _heading_words(catalog.game):
        for text in (f"{count} {name}", f"{count}x {name}"):
            if deck_line.read(text, catalog) == Line(name, count):
                return text
    return f'{count} "{name}"'


def _add_cards(draft: Draft, listed: list[_Listed], headings: set[str]) -> None:
    """Some headings can be told from unknown cards only by the lines that follow them."""
    for at, (number, text, line, known) in enumerate(listed):
        place = f"Line {number}"
        if not known and at == 0 and _is_title(listed, draft):
            draft.fact(place, f"Deck: {text}")
            draft.note(place, f'"{text}" is taken as the name of the deck.')
        elif not known and _is_heading(listed, at, draft, headings):
            draft.note(place, f'"{text}" is taken as a heading.')
        else:
            count = 1 if line.count is None else line.count
            draft.add(place, line.name, count, line.maybeboard, line.tags, line.foil)


def _is_title(listed: list[_Listed], draft: Draft) -> bool:
    """A first line that stands apart and has no count, where the cards all have one."""
    first, *others = listed
    return (
        "deck" not in draft.facts
        and first.line.count is None
        and bool(others)
        and others[0].number > first.number + 1
        and all(_counted(each.line) for each in others)
        and not draft.may_be_misspelt(first.text)
    )


def _is_heading(listed: list[_Listed], at: int, draft: Draft, headings: set[str]) -> bool:
    """Such as "Spells (4)" above cards that are written "4 Name", "12 Heads" or "50 cards"."""
    number, text, line, _ = listed[at]
    if fold(line.name) in headings and fold(line.name).endswith(("s", "total")):
        return '"' not in text
    if not line.bracketed:
        return False
    below = (listed[index].line for index in range(at + 1, len(listed)))
    block = takewhile(
        lambda each: _counted(each) and not each.bracketed and each.maybeboard == line.maybeboard,
        below,
    )
    total = sum(each.count or 0 for each in block)
    # Its number may be out of date, but then it must begin a paragraph.
    begins = at == 0 or listed[at - 1].number < number - 1
    fits = total == line.count or (total and begins and listed[at + 1].number == number + 1)
    return bool(fits) and not draft.may_be_misspelt(line.name)


def _counted(line: Line | None) -> bool:
    return line is not None and line.count is not None


def _words(text: str) -> str:
    found = _HEADING.fullmatch(fold(text[:80]))
    return found[1] if found else text


@cache
def _heading_words(game: Game) -> set[str]:
    names = {name for kind in game.types for name in (kind.name, kind.plural)}
    families = {kind.family for kind in game.types if kind.family}
    names |= {
        word + end for each in families for word in (each, each.split()[-1]) for end in ("", "s")
    }
    names |= {
        *game.colors,
        deck_list.UNKNOWN_HEADING,
        "Cards",
        "Total",
        "Total cards",
        "Cards total",
    }
    return set(map(fold, names))
