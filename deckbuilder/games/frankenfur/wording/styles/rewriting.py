"""Replaces words in a text, and remembers where each letter came from."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

# What `<name>` stands for in a pattern.
_PARTS = {
    "start": r"(?:^|(?<=[.!?:;•] )|(?<=\n))",
    "end": r"(?= ?[.!;)\n]|$)",
    "words": r"[^.!?:;,\n]+?",  # within one clause
    "stat": r"(?:HP|VP|Defense(?: Cost)?|(?:Energy )?Cost|(?:Completion )?Bonus)",
    "kind": r"(?:Assistant|(?:Body )?Part|Experiment|Head|Torso|Arm|Leg|Energy|card)s?\b",
    "color": r"(?:Red|Green|Blue|Yellow|Orange|Purple|Black|White)",
    "pile": r"(?:hand|Deck|Graveyard)",
    "number": r"(?:\d+|one|two|three|four|five|six)\b",
    "signed": r"[+\-−–]\d+",
}


@lru_cache(maxsize=512)
def _compiled(pattern: str) -> re.Pattern[str]:
    filled = re.sub(r"<(\w+)>", lambda found: _PARTS[found[1]], pattern)
    return re.compile(rf"(?!\B\w)(?:{filled})", re.IGNORECASE)


class Rewritten(NamedTuple):
    text: str
    spans: list[tuple[int, int]]  # for each letter, what it stands for in the printed text
    names: frozenset[int]  # the places in the printed text that no rule may change

    def after(self, rules: Mapping[str, str]) -> "Rewritten":
        r"""The text after each rule in turn. A rule is a regular expression, which ignores case and
        never starts inside a word, and what replaces it. There, `\1` is the first group."""
        result = self
        for pattern, said in rules.items():
            for found in reversed([*_compiled(pattern).finditer(result.text)]):
                result = result._replacing(found, said)
        return result

    def _replacing(self, found: re.Match[str], said: str) -> "Rewritten":
        start, end = found.span()
        lost = set(range(start, end))
        old = self.spans[start:end] or self.spans[start : start + 1] or self.spans[-1:]
        text, spans = "", []
        for place, piece in enumerate(re.split(r"\\(\d)", said)):
            if place % 2:
                first, last = found.span(int(piece))
                lost -= set(range(first, last))
                text += self.text[first:last]
                spans += self.spans[first:last]
            else:
                text += piece
                spans += [(min(old)[0], max(old)[1])] * len(piece)
        if any(self.spans[each][0] in self.names for each in lost):
            return self
        return self._replace(
            text=self.text[:start] + text + self.text[end:],
            spans=self.spans[:start] + spans + self.spans[end:],
        )
