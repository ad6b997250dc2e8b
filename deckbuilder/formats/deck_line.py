"""One line of a typed deck list: a count and a name, in the many ways that people write them."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.names import fold
from deckbuilder.formats.deck_list import MAIN, MAYBEBOARD
from deckbuilder.formats.sheets import whole_number

MAX_LINE = 600
MAX_SET_WORDS = 6


@dataclass(frozen=True, slots=True)
class ParsedLine:
    name: str
    count: int | None = None  # None: the line states none
    maybeboard: bool = False
    tags: tuple[str, ...] = ()
    bracketed: bool = False  # the count came as "(3)", which is also how headings are written
    foil: bool = False  # marked "*F*", "*E*" (etched) or "(foil)"
    exact: bool = False  # the name came in quotation marks
    stripped: str = ""  # what stood beside the name and is not its count, such as a set

    @property
    def copies(self) -> int:
        return 1 if self.count is None else self.count


_BULLET = re.compile(r"(?:[-*+•·◦▪–—]|\d{1,3}[.)])\s+(?:\[[ xX]\]\s+)?|[•·◦▪]")
_MAYBE = re.compile(r"(?:SB|MB):\s*", re.IGNORECASE)
_QUOTED = re.compile(r'["“](.+)["”]')
# Each pair of patterns: one to trust for any name, and a looser one for names in the catalog.
_COUNT_FIRST = (
    re.compile(
        r"(?P<count>-?\d+)(?:[xX×]\s+| ?[x×]\s+|\s*[\t;]\s*|,\s*(?=[^\d\s])|\s+)(?P<name>.+)"
    ),
    re.compile(r"[x×(]?(?P<count>\d+)(?:[.,]00?)?\)?\s*[-–:,;|*]?\s*(?P<name>.+)", re.IGNORECASE),
    re.compile(r"(?P<count>\d+)(?:[x×]|\s*×|\s+x\s)\s*(?P<name>.+)", re.IGNORECASE),
)
_COUNT_LAST = (
    re.compile(
        r"(?P<name>.*\S)(?:\s+[x×] ?|\s*\t|(?<=\D)[,;]|: |\s+(?P<open>\())(?P<count>\d+)(?(open)\))"
    ),
    re.compile(r"(?P<name>.*?\S)\s*[(\[]?[x×*]\s*(?P<count>\d+)[)\]]?", re.IGNORECASE),
    re.compile(r"(?P<name>.*\S)(?:\s*[-–:,;|=]\s*|\s+|\()(?P<count>\d+)\)?[x×]?", re.IGNORECASE),
)
_CATEGORIES = re.compile(r"\s(?:\[([^\[\]]*)\]|`([^`]*)`)$")
_FOIL = re.compile(r"\s(?:\*(?:f|e|foil)\*|[(\[](?:foil|etched|etched foil)[)\]])$", re.IGNORECASE)
_MARK = re.compile(r"\s(?:\*[A-Z]+\*|\^[^^]*\^)$")  # such as a coloured label
_HASH_TAG = re.compile(r"\s#!?([^\W\d][^#]*)$")
_REMARK = re.compile(r"\s(?://|#)")
_PRINTING = re.compile(r"\s\(([^()]+)\)(\s+#?[\w★-]{0,6}\d[\w★/-]{0,6})?$")
# A set or a number without a set's usual brackets: "SAM 1", "SAM-001", "#12", "(12)", "<sam>".
_NUMBER = r"\d{1,4}[a-z★]?(?:/\d{1,4})?"
_BARE_PRINTING = re.compile(
    rf"\s(?:[A-Z][A-Z\d]{{1,5}}[ -]#?{_NUMBER}|#{_NUMBER}|\(#?{_NUMBER}\)|<[^<>]+>|\{{[^{{}}]+\}})$"
)
_LAST_NUMBER = re.compile(rf"(?:^|\s)#?{_NUMBER}$")
# Markdown's emphasis and links, and a forum's [[Card]].
_MARKUP = re.compile(r"(\*{1,3}|_{1,2}|`)(?P<a>.+)\1|\[\[(?P<b>.+)\]\]|\[(?P<c>[^\[\]]+)\]\(\S+\)")
_SET_FIRST = re.compile(r"\[[^\[\]]*\]\s*")
_SET_CODE = re.compile(r"(?![xX]?\d+$)(?:[A-Z\d]{2,6}|[a-z\d]{2,6})")


def read(text: str, catalog: Catalog) -> ParsedLine:
    """The most literal interpretation that names a card in the catalog, or else the likeliest."""
    likeliest = ParsedLine(text)
    for candidates in _candidates(text, catalog):
        for line, _ in candidates:
            if catalog.find(line.name):
                return line
        for line, trusted in candidates:
            if not line.exact and catalog.meant(line.name):
                return line
            if trusted and fold(line.name):
                likeliest = line
    return likeliest


def read_name(cell: str, catalog: Catalog) -> ParsedLine:
    """A spreadsheet's name, without a foil mark, set or tag. An unknown name stays whole."""
    whole = ParsedLine(cell)
    if catalog.meant(cell) or len(cell) > MAX_LINE:
        return whole
    return next((line for line, _ in _trimmed(whole, catalog) if catalog.meant(line.name)), whole)


def is_ambiguous(name: str, catalog: Catalog) -> bool:
    """Whether a library without this card might take it for another card."""
    return (
        name.endswith(")")
        or any(_trimmed(ParsedLine(name), catalog))
        or any(card.key != fold(name) for card in catalog.punctuated(name))
    )


def _candidates(text: str, catalog: Catalog) -> Iterator[list[tuple[ParsedLine, bool]]]:
    """Ways to read the line, most literal first, each with whether it suits an unknown name."""
    line = ParsedLine(text)
    whole = [(line, True)]
    for prefix in (_BULLET, _MAYBE):
        if found := prefix.match(line.name):
            line = ParsedLine(line.name[found.end() :], maybeboard=prefix is _MAYBE)
            # The 3 of "3. Wolf Head" may have been meant as a count.
            whole.append((replace(line, stripped="1.") if found[0][0].isdigit() else line, True))
    counted = list(_counted(line, _COUNT_FIRST))
    # "1000 Volts x2" has a number at each end, and only the catalog can tell which is the count.
    sure = any(trusted for _, trusted in counted)
    counted += [(each, trusted and not sure) for each, trusted in _counted(line, _COUNT_LAST)]
    yield whole + counted
    sure = any(trusted for _, trusted in counted)
    for each, trusted in [(line, not sure), *counted]:
        for trimmed, safe in _trimmed(each, catalog):
            candidates = [(trimmed, trusted and safe)]
            if trimmed.count is None:  # as in "Wolf Head x3 [Parts]"
                for late, usual in _counted(trimmed, _COUNT_LAST):
                    candidates.append((late, trusted and safe and usual))
            yield candidates
    yield [(each, False) for each in _cells(line)]


def _cells(line: ParsedLine) -> Iterator[ParsedLine]:
    """A spreadsheet's row without its header: a count and a name, then whatever else."""
    for separator in "\t,;":
        if separator in line.name:
            with suppress(csv.Error, ValueError):
                first, second, *rest = next(csv.reader([line.name], delimiter=separator))
                for count, name in ((first, second), (second, first)):
                    if (number := whole_number(count)) is not None:
                        yield replace(
                            line, name=name, count=number, stripped="…" if any(rest) else ""
                        )
                        break


def _counted(
    line: ParsedLine, patterns: tuple[re.Pattern[str], ...]
) -> Iterator[tuple[ParsedLine, bool]]:
    for pattern in patterns:
        if found := pattern.fullmatch(line.name):
            bracketed = bool(found.groupdict().get("open"))
            name = found["name"].rstrip(" -–:,;") if pattern is _COUNT_LAST[2] else found["name"]
            each = replace(line, name=name, count=int(found["count"]), bracketed=bracketed)
            yield each, pattern is patterns[0]


def _trimmed(line: ParsedLine, catalog: Catalog) -> Iterator[tuple[ParsedLine, bool]]:
    """The name without what other programs put around it, one piece at a time."""
    safe = True
    for _ in range(20):
        name = line.name
        if found := _QUOTED.fullmatch(name):
            yield replace(line, name=found[1], exact=True), safe
            yield replace(line, name=found[1].replace('""', '"'), exact=True), False
            return
        if found := _MARKUP.fullmatch(name):
            line, safe = replace(line, name=found["a"] or found["b"] or found["c"]), False
            yield line, safe
            continue
        if found := _FOIL.search(name):
            line = replace(line, foil=True)
        elif found := _CATEGORIES.search(name):
            line = _with_categories(line, found[1] or found[2] or "")
        elif found := _MARK.search(name):
            pass
        elif found := _HASH_TAG.search(name):
            line, safe = replace(line, tags=(found[1].strip(), *line.tags)), False
        elif (found := _PRINTING.search(name)) and _is_printing(found, catalog):
            pass
        elif found := _BARE_PRINTING.search(name) or _REMARK.search(name):
            safe = False
        elif found := _SET_FIRST.match(name):
            line, safe = replace(line, name=name[found.end() :], stripped=found[0]), False
            yield line, safe
            continue
        else:
            if own := _before_own_printing(name, catalog):
                yield replace(line, name=own, stripped=name[len(own) :] + line.stripped), False
            return
        kept = name[: found.start()].rstrip()
        line = replace(line, name=kept, stripped=name[len(kept) :] + line.stripped)
        yield line, safe


def _before_own_printing(text: str, catalog: Catalog) -> str | None:
    """The name in "Wolf Head - Samples 1". Plain words must be that card's own set or number."""
    for gap in reversed(list(re.finditer(r"\s+(?:[-–—|]\s+)?", text))[-MAX_SET_WORDS:]):
        name, rest = text[: gap.start()].rstrip(","), fold(text[gap.end() :])
        edition = _LAST_NUMBER.sub("", rest)
        for card in catalog.meant(name):
            for each in card.printings:
                is_set = len(edition) > 2 and edition in (fold(each.set), fold(each.set)[:3])
                if is_set or rest == fold(each.number):
                    return name
    return None


def _is_printing(found: re.Match[str], catalog: Catalog) -> bool:
    """ "(CORE)" is a set, but "Igor (Retired)" must never be taken for Igor."""
    if found[2] or _SET_CODE.fullmatch(found[1]):
        return True
    cards = catalog.meant(found.string[: found.start()])
    return any(fold(found[1]) == fold(each.set) for card in cards for each in card.printings)


def _with_categories(line: ParsedLine, text: str) -> ParsedLine:
    """Archidekt's "[Maybeboard{noDeck},Ramp]": the first category says where the card is."""
    first = text.partition(",")[0]
    names = [each.partition("{")[0].strip() for each in text.split(",")]
    aside = fold(names[0]) in MAYBEBOARD or "{nodeck}" in first.lower()
    tags = tuple(name for name in names if fold(name) not in ("", *MAYBEBOARD, *MAIN))
    return replace(line, maybeboard=line.maybeboard or aside, tags=tags + line.tags)
