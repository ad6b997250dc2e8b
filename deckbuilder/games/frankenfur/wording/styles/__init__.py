"""Puts a terse, chatty or formal text into the plain words that the grammar reads."""

import re
from collections.abc import Iterator

from deckbuilder.engine.wording import Word
from deckbuilder.games.frankenfur.wording.names import words_of
from deckbuilder.games.frankenfur.wording.phrases import GRAMMAR
from deckbuilder.games.frankenfur.wording.styles.chatty import SAID_PLAINLY, said_of_itself
from deckbuilder.games.frankenfur.wording.styles.flavor import without_flavor
from deckbuilder.games.frankenfur.wording.styles.formal import SAID_BRIEFLY
from deckbuilder.games.frankenfur.wording.styles.rewriting import Rewritten
from deckbuilder.games.frankenfur.wording.styles.terse import ABBREVIATIONS, SAID_IN_FULL, SPELT_OUT

_IS_ABBREVIATED = re.compile(
    rf"\b(?:(?:{'|'.join(sorted(ABBREVIATIONS))}|add.l)\b|w/)|(?:no\.|#) of", re.IGNORECASE
)
_NAME = re.compile(r"""["“][A-Z][^"“”\n]{0,60}["”]|(?<=[\w,] )[A-Z][a-z]+(?: [A-Z][a-z]+)+""")


def wordings(text: str, name: str) -> Iterator[list[Word]]:
    """The words as printed but for abbreviations, and then, if that differs, in plain words. Each
    word keeps its place in the printed text."""
    is_abbreviated = _IS_ABBREVIATED.search(text)
    if not is_abbreviated:
        yield words_of(text, name)
    spans = [(at, at + 1) for at in range(len(text))]
    said = Rewritten(text.replace("’", "'"), spans, _names(text, name))
    name = name.replace("’", "'")
    if is_abbreviated:
        said = said.after(SPELT_OUT)
        yield _words(said, name)
    plain = without_flavor(_about_itself(said.after(SAID_BRIEFLY).after(SAID_PLAINLY), name), name)
    if (plain := plain.after(SAID_IN_FULL)).text != said.text:
        yield _words(plain, name)


def _about_itself(said: Rewritten, name: str) -> Rewritten:
    parts = [each for each in re.findall(r"[^\W\d_]+", name) if not GRAMMAR.knows(each)]
    used = [each for each in parts if each.lower() in said.text.lower()]
    rules = said_of_itself(used)
    return said._replace(names=frozenset()).after(rules)._replace(names=said.names)


def _words(said: Rewritten, name: str) -> list[Word]:
    return [
        word._replace(start=said.spans[word.start][0], end=said.spans[word.end - 1][1])
        for word in words_of(said.text, name)
    ]


def _names(text: str, own: str) -> frozenset[int]:
    """Where the text names a card, as in "a Def Leppard"."""
    found = [each for each in _NAME.finditer(text) if each[0][0] in '"“' or _is_name(each[0])]
    if _is_name(own):
        found += re.finditer(rf"(?<!this )(?<!these )\b{re.escape(own)}(?!\w)", text)
    return frozenset(at for each in found for at in range(*each.span()))


def _is_name(words: str) -> bool:
    return not all(each.lower() in ABBREVIATIONS or GRAMMAR.knows(each) for each in words.split())
