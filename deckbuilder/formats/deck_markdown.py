"""A deck as Markdown, for forums and chats."""

import re
from dataclasses import replace

from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.deck import Deck
from deckbuilder.cards.names import printable
from deckbuilder.formats import deck_list, deck_text
from deckbuilder.formats.deck_list import ParsedDeck

_MARKUP = re.compile(r"[\\`*_\[\]<>|~&#$@]|(?<=:)/(?=/)|(?<=www)\.")
_ESCAPED = re.compile(r"\\([!-/:-@\[-`{-~])")
START = re.compile(r"\s*# (.+)\n\s*> Game: ")


def write(deck: Deck, catalog: Catalog) -> str:
    _, *facts = deck_list.facts(deck, catalog.game)
    blocks = [f"# {_escaped(deck.name)}", _quoted(facts)]
    groups = deck_list.grouped(deck.cards, catalog)
    if deck.maybeboard:
        groups["Maybeboard"] = deck_list.ordered(deck.maybeboard, catalog)
    for title, entries in groups.items():
        blocks.append(f"## {deck_list.heading(title, entries)}")
        blocks.append("\n".join(f"- {_escaped(deck_text.written(e, catalog))}" for e in entries))
    if deck.notes.strip():
        blocks += ["## Notes", _quoted(deck.notes.strip().splitlines())]
    return "\n\n".join(blocks) + "\n"


def read(text: str, catalog: Catalog, name: str = "") -> ParsedDeck:
    """Quoted lines are comments, or the deck's notes under our own heading for those."""
    ours = START.match(text)
    lines, notes = [], []
    in_notes = False
    for line in map(str.strip, text.split("\n")):
        if ours and line.startswith("#"):
            in_notes = line == "## Notes"
        if ours and line == f"# {ours[1]}".strip():
            line = f"// Deck: {ours[1]}"
        elif in_notes and line.startswith((">", "#")):
            if line.startswith(">"):
                notes.append(_ESCAPED.sub(r"\1", line[1:].removeprefix(" ")))
            line = ""
        elif line.startswith(">"):
            line = f"//{line[1:]}"
        lines.append(_ESCAPED.sub(r"\1", line.removeprefix("- ")))
    parsed = deck_text.read("\n".join(lines), catalog, name)
    return replace(parsed, deck=replace(parsed.deck, notes=printable("\n".join(notes))))


def _quoted(lines: list[str]) -> str:
    """Two spaces end a line in Markdown."""
    return "  \n".join(f"> {_escaped(line)}" for line in lines)


def _escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text)
