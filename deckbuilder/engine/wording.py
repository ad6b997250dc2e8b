"""Reads card text with a Lark grammar whose terminals are plain English phrases.

Text is matched word by word, so case, commas, plurals and synonyms never reach the grammar.
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from io import BytesIO
from typing import Any, NamedTuple, NoReturn

import lark
from lark import Lark, Token, Tree
from lark.lexer import PatternStr

from deckbuilder.cards.game import ParseFailure
from deckbuilder.cards.names import fold
from deckbuilder.engine import cache
from deckbuilder.phrases import listed

Node = Tree[Any]

MAX_NUMBER = 99
NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
# The grammar declares these; their values are numbers.
NUMERALS = {"NUMBER": "2", "SIGNED": "+1"}
ANY_NUMBER = "#"  # inside a phrase
STOP = "."

_WORD = re.compile(r"[+\-−–]?\d+|[^\W\d_]+(?:['’][^\W\d_]*)?|\n|[^\s,:;\-–—]")


class ParseError(Exception):
    def __init__(self, start: int, end: int, message: str, expected: tuple[str, ...] = ()) -> None:
        self.failure = ParseFailure(start, end, message, expected)


def refuse(node: Node, message: str) -> NoReturn:
    raise ParseError(node.meta.start_pos, node.meta.end_pos, message)


class Word(NamedTuple):
    stem: str
    start: int
    end: int


class Reader:
    def __init__(self, name: str, grammar: str, synonyms: Mapping[str, str]) -> None:
        self._synonyms = synonyms
        self._lark = _parser(name, grammar)
        self._phrases = {
            terminal.name: terminal.pattern.value
            for terminal in self._lark.terminals
            if isinstance(terminal.pattern, PatternStr)
        }
        self._starting: dict[str, list[tuple[list[str], str]]] = {}
        for kind, phrase in sorted(self._phrases.items(), key=lambda item: -len(item[1].split())):
            stems = [word.stem for word in self._words(phrase)]
            self._starting.setdefault(stems[0], []).append((stems, kind))

    def read(self, text: str) -> Tree[Token]:
        """The tree of a text that has words. Each node's `meta` says where it stands."""
        words = list(self._words(text))
        if words[-1].stem != STOP:
            words.append(Word(STOP, len(text), len(text)))
        parser: Any = self._lark.parse_interactive()
        at = 0
        while at < len(words):
            token, length = self._match(words, at, parser)
            parser.feed_token(token)
            at += length
        tree: Tree[Token] = parser.feed_eof(token)
        return tree

    def has_words(self, text: str) -> bool:
        return any(word.stem != STOP for word in self._words(text))

    def _match(self, words: list[Word], at: int, parser: Any) -> tuple[Token, int]:
        """The longest phrase here that the grammar allows next. A number in it is its value."""
        word = words[at]
        understood = 0
        for stems, name in self._starting.get(word.stem, ()):
            ahead = words[at : at + len(stems)]
            same = [
                each.stem.isdecimal() if stem == ANY_NUMBER else stem == each.stem
                for stem, each in zip(stems, ahead, strict=False)
            ]
            if not _allows(parser, name):
                continue
            if all(same):
                value = self._phrases[name]
                if ANY_NUMBER in stems:
                    value = _number(ahead[stems.index(ANY_NUMBER)])
                return _token(name, value, word, ahead[-1]), len(stems)
            understood = max(understood, same.index(False))
        name = "NUMBER" if word.stem.isdecimal() else "SIGNED"
        if word.stem.lstrip("+-").isdecimal() and _allows(parser, name):
            return _token(name, _number(word), word, word), 1
        raise self._error(word, words[at + understood], parser)

    def _error(self, first: Word, last: Word, parser: Any) -> ParseError:
        spellings = self._phrases | NUMERALS
        allowed = (spellings[name] for name in spellings if _allows(parser, name))
        expected = sorted(phrase.replace(ANY_NUMBER, NUMERALS["NUMBER"]) for phrase in allowed)
        choices = listed((f'"{phrase}"' for phrase in expected), "or")
        hint = f" Next could come {choices}." if len(expected) <= 6 else ""
        problem = "The sentence is unfinished." if last.stem == STOP else "Not understood here."
        return ParseError(first.start, last.end, problem + hint, tuple(expected))

    def _words(self, text: str) -> Iterator[Word]:
        previous = STOP
        for found in _WORD.finditer(text):
            word = fold(found[0])
            if not word and not _ends_sentence(text[: found.start()], text[found.end() :]):
                continue
            stem = self._stem(word) if word not in ("", "!") else STOP
            if stem != STOP or previous != STOP or text == STOP:
                yield Word(stem, found.start(), found.end())
            previous = stem

    def _stem(self, word: str) -> str:
        if word in NUMBER_WORDS:
            return str(NUMBER_WORDS.index(word))
        word = self._synonyms.get(word, word)
        if word.endswith(("'s", "s'")):
            return word[:-2] + "'"
        return word.removesuffix("s") if len(word) > 3 else word


def _ends_sentence(before: str, after: str) -> bool:
    """Whether a line break does. Text is often wrapped."""
    return after.lstrip()[:1].isupper() and not before.rstrip().endswith((":", ","))


def _allows(parser: Any, terminal: str) -> bool:
    """Tries the reductions on a copy of the stack, because LALR's lookahead allows too much."""
    state = parser.parser_state
    table, stack = state.parse_conf.states, list(state.state_stack)
    while terminal in table[stack[-1]]:
        action, rule = table[stack[-1]][terminal]
        if action.name == "Shift":
            return True
        del stack[len(stack) - len(rule.expansion) :]
        stack.append(table[stack[-1]][rule.origin.name][1])
    return False


def _number(word: Word) -> str:
    if len(word.stem) > 6 or abs(int(word.stem)) > MAX_NUMBER:
        raise ParseError(word.start, word.end, f"Numbers go up to {MAX_NUMBER}.")
    return word.stem


def _token(name: str, value: str, first: Word, last: Word) -> Token:
    return Token(name, value, first.start, 1, 1, 1, 1, last.end)


def _parser(name: str, grammar: str) -> Lark:
    """Building a parser is slow, so it is kept where there is room."""
    folder = cache.build_folder(f"{name}-parser", [lark.__version__.encode(), grammar.encode()])
    with suppress(OSError):
        if cache.is_whole(folder):
            return Lark.load(BytesIO((folder / "parser").read_bytes()))
    parser = Lark(grammar, parser="lalr", propagate_positions=True)
    with suppress(OSError), cache.building(folder) as draft, (draft / "parser").open("wb") as file:
        parser.save(file)
    return parser
