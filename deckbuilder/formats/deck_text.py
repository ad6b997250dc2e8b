"""Deck lists as plain text: what people type, and what other deck tools export."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from deckbuilder import phrases
from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.deck import Deck, Entry
from deckbuilder.cards.game import Game
from deckbuilder.cards.names import fold
from deckbuilder.errors import UserError
from deckbuilder.formats import deck_line, deck_list, files
from deckbuilder.formats.deck_line import MAX_LINE, ParsedLine
from deckbuilder.formats.deck_list import (
    MAIN,
    MAYBEBOARD,
    OWNED,
    SIDEBOARD,
    WISHED,
    DeckCollector,
    ParsedDeck,
)

START = re.compile(r"\s*// Deck: ")
MAX_HEADING_WORDS = 3  # a longer comment is a remark

_STARTS_COUNTED = re.compile(r"\d|SB: \d+x? ")
_CARD_NUMBER = re.compile(r"\b\d\w*")
_COMMENT = re.compile(r"//+|#+")
# What people put around a heading's words: "== Heads (3) ==", "**Sideboard: 15 cards**".
_HEADING = re.compile(r"[\W_]*(?:\d+ )?(.*?)[\W_]*(?:\d+(?: cards?)?[\W_]*)?")


class _CardLine(NamedTuple):
    """A line that looks like a card."""

    number: int
    text: str
    line: ParsedLine
    known: bool
    after_gap: bool  # an empty line stands above it


class _Heading(NamedTuple):
    number: int
    text: str
    words: str


_Part = _CardLine | _Heading


def read(text: str, catalog: Catalog, name: str = "", owned: bool = False) -> ParsedDeck:
    """`name` is the deck's, unless the list gives one. An `owned` list is a collection's."""
    lines = files.plain_lines(text).split("\n", files.MAX_ROWS + 1)
    if len(lines) > files.MAX_ROWS + 1:
        raise UserError(f"A list can have at most {files.MAX_ROWS:,} lines.")
    collector = DeckCollector(catalog, name)
    list_kind = "collection" if owned else "deck"
    parts = _without_title(list(_parts(lines, collector, owned)), collector, list_kind)
    parts = [_as_heading(parts, at, collector) or part for at, part in enumerate(parts)]
    if owned:
        parts = list(_without_wishes(parts, collector))
    _add_cards(parts, collector, list_kind)
    if not owned:
        _note_last_block(parts, collector)
    _note_stripped([part for part in parts if isinstance(part, _CardLine)], collector)
    return collector.finish()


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
    is_heading = fold(name) in _heading_words(catalog.game)
    if not is_heading and not deck_line.is_ambiguous(name, catalog):
        for text in (f"{count} {name}", f"{count}x {name}"):
            if deck_line.read(text, catalog) == ParsedLine(name, count):
                return text
    return f'{count} "{name}"'


def _parts(lines: list[str], collector: DeckCollector, owned: bool) -> Iterator[_Part]:
    """The lines that are surely headings, and those that may be cards. Collects the facts."""
    catalog = collector.catalog
    familiar = {*_heading_words(catalog.game), *MAIN, *MAYBEBOARD}
    for number, typed in enumerate(map(str.strip, lines), 1):
        place, after_gap = f"Line {number}", number > 1 and not lines[number - 2].strip()
        comment = None if catalog.find(typed) else _COMMENT.match(typed)
        if comment:
            typed = typed[comment.end() :].strip()
        elif len(typed) > MAX_LINE:
            raise UserError(f"{place} is too long for a list: over {MAX_LINE} characters.")
        if not fold(typed) or len(typed) > MAX_LINE:
            continue
        line, words = deck_line.read(typed, catalog), _words(typed)
        starts_counted = _STARTS_COUNTED.match(typed)
        is_card = starts_counted or catalog.meant(line.name)
        if owned and not is_card and (WISHED.search(words) or OWNED.fullmatch(words)):
            yield _Heading(number, typed, words)
            continue
        if comment:
            if collector.fact(place, typed):
                continue
            if starts_counted and catalog.find(line.name):
                collector.note(place, f'"{typed}" is in a comment, and is left out.')
            elif words in familiar or (
                0 < len(words.split()) <= MAX_HEADING_WORDS
                and (after_gap or comment[0].startswith("##") or typed.endswith((":", ")")))
            ):
                yield _Heading(number, typed, words)
            continue
        if catalog.find(line.name):
            if words in familiar and not starts_counted:
                collector.note(
                    place, f'"{typed}" is taken as the card of that name, not a heading.'
                )
        elif not starts_counted:
            # "Deck: 50 cards" is a heading, but "// Deck: 50" is a name.
            if not words or (words not in MAIN and collector.fact(place, typed)):
                continue
            if words in familiar or (typed.endswith(":") and line.count is None):
                yield _Heading(number, typed, words)
                continue
        yield _CardLine(number, typed, line, bool(catalog.meant(line.name)), after_gap)


def _without_title(parts: list[_Part], collector: DeckCollector, list_kind: str) -> list[_Part]:
    """A title is a first line that stands apart and has no count, where the cards all have one."""
    listed = [part for part in parts if isinstance(part, _CardLine)]
    if len(listed) < 2 or "deck" in collector.facts:
        return parts
    first, *others = listed
    if (
        first.known
        or first.line.count is not None
        or others[0].number == first.number + 1
        or any(each.line.count is None for each in others)
        or collector.may_be_misspelt(first.text)
    ):
        return parts
    collector.fact(f"Line {first.number}", f"Deck: {first.text}")
    _note(collector, first, f"is taken as the name of the {list_kind}.")
    return [part for part in parts if part is not first]


def _as_heading(parts: list[_Part], at: int, collector: DeckCollector) -> _Heading | None:
    """Such as "Spells (4)" above cards that are written "4 Name", "12 Heads" or "50 cards"."""
    part = parts[at]
    if isinstance(part, _Heading) or part.known or part.line.exact:
        return None
    line, words = part.line, fold(part.line.name)
    heading = _Heading(part.number, part.text, words)
    if words in _heading_words(collector.catalog.game) and words.endswith(("s", "total")):
        _note(collector, part, "is taken as a heading.")
        return heading
    if not line.bracketed:
        return None
    total = 0
    for below in map(parts.__getitem__, range(at + 1, len(parts))):
        if isinstance(below, _Heading) or below.line.count is None or below.line.bracketed:
            break
        if below.line.maybeboard == line.maybeboard:
            total += below.line.count
    # Its number may be out of date, but then it must begin a paragraph.
    begins = at == 0 or part.after_gap or isinstance(parts[at - 1], _Heading)
    fits = total == line.count or (total and begins and parts[at + 1].number == part.number + 1)
    return heading if fits and not collector.may_be_misspelt(line.name) else None


def _without_wishes(parts: list[_Part], collector: DeckCollector) -> Iterator[_Part]:
    """A wish list runs from its heading to one such as "Owned"."""
    wishing = False
    for part in parts:
        if isinstance(part, _CardLine):
            remarks = (*part.line.tags, part.line.stripped)
            if wishing or any(WISHED.search(_words(remark)) for remark in remarks):
                _note(collector, part, "is on a wish list and is left out.")
                continue
        elif WISHED.search(part.words):
            wishing = True
        elif OWNED.fullmatch(part.words) or part.words in MAIN:
            wishing = False
        if not wishing:
            yield part


def _add_cards(parts: list[_Part], collector: DeckCollector, list_kind: str) -> None:
    """Each card goes to the board that the headings above it name."""
    in_maybeboard = False
    in_deck = False  # whether the deck itself has a card yet
    loose = False  # whether the maybeboard began with a card, and not with a heading of its own
    for above, part in zip([None, *parts], parts, strict=False):
        place, text = f"Line {part.number}", part.text
        if isinstance(part, _CardLine):
            line = part.line
            if isinstance(above, _Heading):
                loose = loose or above.words in MAYBEBOARD
            elif in_maybeboard and part.after_gap and not line.maybeboard:
                collector.note_once(
                    place, 'The maybeboard goes on after the empty line: "Deck" ends it.'
                )
            count, spare = line.copies, in_maybeboard or line.maybeboard
            collector.add(place, line.name, count, spare, line.tags, line.foil, line.exact)
            in_deck = in_deck or not spare
        elif part.words in MAYBEBOARD or part.words in MAIN:
            in_maybeboard, loose = part.words in MAYBEBOARD, False
            if part.words in SIDEBOARD:
                _note(collector, part, "is taken as the maybeboard, which is not counted.")
        elif in_maybeboard and loose and not in_deck:
            in_maybeboard = False
            _note(collector, part, "is taken as the end of the maybeboard.")
        elif part.words not in _heading_words(collector.catalog.game) or (
            in_maybeboard and not in_deck
        ):
            board = "maybeboard" if in_maybeboard else list_kind
            _note(collector, part, f"is taken as a heading: cards under it are in the {board}.")
        elif in_maybeboard and loose and "total" not in part.words:
            collector.note(place, f'The cards under "{text}" are still in the maybeboard.')


def _note_last_block(parts: list[_Part], collector: DeckCollector) -> None:
    """Other tools mark a sideboard with nothing but an empty line."""
    if any(
        part.words in MAYBEBOARD if isinstance(part, _Heading) else part.line.maybeboard
        for part in parts
    ):
        return
    starts = [
        part
        for above, part in pairwise(parts)
        if isinstance(above, _CardLine) and (isinstance(part, _Heading) or part.after_gap)
    ]
    double_spaced = len(parts) > 2 and len(starts) == len(parts) - 1
    if starts and isinstance(starts[-1], _CardLine) and not double_spaced:
        collector.note(
            f"Line {starts[-1].number}",
            "The last block may be a sideboard, but is counted in the deck. "
            'To leave it out, put "Sideboard" above it.',
        )


def _note_stripped(listed: list[_CardLine], collector: DeckCollector) -> None:
    """Lines that differ only in their cards' numbers share a note."""
    alike: dict[str, list[_CardLine]] = {}
    for each in listed:
        if each.line.stripped:
            alike.setdefault(_CARD_NUMBER.sub("0", each.line.stripped), []).append(each)
    for first, *others in alike.values():
        line = first.line
        read = [f'{line.copies} × "{line.name}"']
        if line.foil:
            read.append("in foil")
        if line.tags:
            read.append(f"tagged {phrases.listed(line.tags)}")
        if line.maybeboard:
            read.append("in the maybeboard")
        more = f" The same goes for {phrases.counted(len(others), 'more line')}." if others else ""
        _note(collector, first, f"is read as {', '.join(read)}.{more}")


def _note(collector: DeckCollector, part: _Part, remark: str) -> None:
    collector.note(f"Line {part.number}", f'"{part.text}" {remark}')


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
