"""Reads card text with a grammar of plain English phrases.

A pattern stands beside the function that gives its meaning. A sentence is first matched, in every
way that it can be, and its functions are then called from left to right with one shared context.

    draw cards          words, in any case, singular or plural; `=cards` is only that form
    put/place           one of these words
    (a b|c)  [a b|c]    one of these; one of these or nothing
    {cards}             a phrase of that rule, passed as `cards`; `{host:cards}` as `host`
    {&cards}            passed unread, as a `Phrase` to call; `{_put}` is only matched
    {!limit}            read, for what it notes in the context, and not passed
    {number} {signed}   2 or "two"; +2
    <flag>              passes `flag=True`
    ,  ^                a comma, or a line break, is here; elsewhere they are passed over
    ~                   no comma is here
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, NamedTuple, TypeVar

from deckbuilder.cards.game import ParseFailure
from deckbuilder.cards.names import fold
from deckbuilder.phrases import listed

MAX_NUMBER = 99
MAX_WORDS = 300
MAX_DEPTH = 80  # of phrases within phrases
MAX_WORK = 20_000  # phrases matched and read, in one text
NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905

STOP = "."
NUMBER, SIGNED, NAME = "{number}", "{signed}", "{name}"
_EXAMPLES = {NUMBER: "2", SIGNED: "+1"}
_MARKS = {"!": STOP, "-": ":", "*": "•", "·": "•", "●": "•", "&": "and", "'": "'s", "→": ":"}
_MARKS |= {"[": "⟦", "]": "⟧"}  # as patterns spell them

_WORD = re.compile(
    r"(?P<range>(?<=\d)(?<!d\d)[-–](?=\d))"  # "1-3", but not "2d6-1"
    r"|(?P<joint>(?<=\w)[-‐‑](?=[^\W\d]))|[+\-−–]?\d+"
    r"|['’]s\b|[^\W\d_]+(?:['’](?:t|ve|re|ll)\b)?|[^\s,()]",
    re.IGNORECASE,
)
_PATTERN = re.compile(r"[()\[\]|]|[^\s()\[\]|]+")

Builder = TypeVar("Builder", bound=Callable[..., Any])


class ParseError(Exception):
    def __init__(self, start: int, end: int, message: str, expected: tuple[str, ...] = ()) -> None:
        self.failure = ParseFailure(start, end, message, expected)


class Refusal(Exception):
    """Raised by a phrase's function: the text is refused at that phrase, with this message."""


class Mismatch(Refusal):
    """A refusal of one way to read the words. The next is tried, if there is one."""


class Word(NamedTuple):
    stem: str
    text: str  # folded, but a name is as it is spelt
    start: int
    end: int
    gap: str = ""  # what stands before it: spaces, commas, brackets, line breaks


class _Is(Enum):
    WORD = auto()
    RULE = auto()
    CHOICE = auto()
    FLAG = auto()
    GAP = auto()
    NO_GAP = auto()
    END = auto()


@dataclass(eq=False, slots=True)
class _Node:
    """A place in a pattern."""

    kind: _Is
    after: Any = None  # the next node; at the end, the pattern's function
    text: str = ""  # a word as it is spelt, a rule's name, or the marks of a gap
    stem: str = ""
    exact: str = ""
    key: str = ""
    options: list[_Node] = field(default_factory=list)
    starts: frozenset[str] | None = None
    by_stem: dict[str, list[_Node]] = field(default_factory=dict)


class Phrases:
    """Patterns, each with the function that gives its meaning, by the name of their rule."""

    def __init__(self) -> None:
        self._patterns: dict[str, list[tuple[str, Callable[..., Any]]]] = {}

    def rule(self, name: str, *patterns: str) -> Callable[[Builder], Builder]:
        """Where two patterns match the same words, the earlier one is read first."""

        def add(builder: Builder) -> Builder:
            self._patterns.setdefault(name, []).extend((each, builder) for each in patterns)
            return builder

        return add

    def table(self, name: str, meanings: Mapping[str, object]) -> None:
        for pattern, meaning in meanings.items():
            self.rule(name, pattern)(lambda _, meaning=meaning: meaning)

    def alias(self, name: str, *patterns: str) -> None:
        self.table(name, dict.fromkeys(patterns))


class Grammar(Phrases):
    def __init__(self, synonyms: Mapping[str, str], *phrases: Phrases) -> None:
        """A synonym may stand for several words, as "can't" does, or for none. The patterns of
        earlier `phrases` are read first."""
        super().__init__()
        for each in phrases:
            for name, patterns in each._patterns.items():
                self._patterns.setdefault(name, []).extend(patterns)
        self._synonyms = synonyms
        self._rules: dict[str, _Node] = {}
        self._stems: frozenset[str] = frozenset()

    def knows(self, word: str) -> bool:
        if not self._stems:
            text = " ".join(each for rule in self._patterns.values() for each, _ in rule)
            spelt = set(re.findall(r"[a-z]+", re.sub(r"\{.*?\}|<.*?>", "", text.lower())))
            self._stems = frozenset(
                {NUMBER, *(form[0] for each in spelt for form in self._forms(each))}
            )
        return all(stem in self._stems for stem, _ in self._forms(fold(word))[:1])

    def words(self, text: str, start: int = 0, end: int | None = None) -> Iterator[Word]:
        last, gap = start, ""
        for found in _WORD.finditer(text, start, len(text) if end is None else end):
            gap, last = gap + text[last : found.start()], found.end()
            if not found["joint"] and (word := "through" if found["range"] else fold(found[0])):
                for stem, form in self._forms(word):
                    yield Word(stem, form, found.start(), found.end(), gap)
                    gap = ""

    def _forms(self, word: str) -> list[tuple[str, str]]:
        if word in NUMBER_WORDS:
            return [(NUMBER, str(NUMBER_WORDS.index(word)))]
        if word.lstrip("+-").isdecimal():
            return [(NUMBER if word.isdecimal() else SIGNED, word)]
        meant = self._synonyms.get(word, _MARKS.get(word, word))
        return [(each.removesuffix("s") if len(each) > 3 else each, word) for each in meant.split()]

    def node(self, rule: str) -> _Node:
        if rule not in self._rules:
            options = [
                self._choice(_PATTERN.findall(pattern), _Node(_Is.END, builder))
                for pattern, builder in self._patterns[rule]
            ]
            self._rules[rule] = _Node(_Is.CHOICE, options=options)
        return self._rules[rule]

    def _choice(self, parts: list[str], after: _Node) -> _Node:
        """Takes parts from the end, back to the bracket that opens them."""
        options = [after]
        while parts and (part := parts.pop()) not in ("(", "["):
            if part == "|":
                options.insert(0, after)
            elif part in (")", "]"):
                group = self._choice(parts, options[0])
                options[0] = (
                    _Node(_Is.CHOICE, options=[group, options[0]]) if part == "]" else group
                )
            else:
                options[0] = self._part(part, options[0])
        return _Node(_Is.CHOICE, options=options) if len(options) > 1 else options[0]

    def _part(self, part: str, after: _Node) -> _Node:
        if part[0] == "{":
            key, _, rule = part[1:-1].rpartition(":")
            key, rule = key or rule, rule.lstrip("&!")
            if (stem := f"{{{rule}}}") in (NUMBER, SIGNED, NAME):
                return _Node(_Is.WORD, after, _EXAMPLES.get(stem, ""), stem, key=key)
            return _Node(_Is.RULE, after, rule, key="" if key[0] == "_" else key)
        if part[0] == "<":
            return _Node(_Is.FLAG, after, key=part[1:-1])
        if part == "~":
            return _Node(_Is.NO_GAP, after, ",")
        if part in (",", "^"):
            return _Node(_Is.GAP, after, ",()" if part == "," else "\n")
        if "/" in part[1:]:
            return _Node(_Is.CHOICE, options=[self._part(each, after) for each in part.split("/")])
        spelt = part.removeprefix("=")
        for place, (stem, form) in reversed(list(enumerate(self._forms(spelt.lower())))):
            exact = form if stem == NUMBER or spelt != part else ""
            after = _Node(_Is.WORD, after, "" if place else spelt, stem, exact)
        return after

    def starts(self, node: _Node) -> frozenset[str]:
        """The stems that can come first. With "", the pattern can end here."""
        if node.starts is None:
            if node.kind is _Is.CHOICE:
                node.starts = frozenset().union(*map(self.starts, node.options))
            elif node.kind in (_Is.WORD, _Is.END):
                node.starts = frozenset([node.stem])
            else:
                is_rule = node.kind is _Is.RULE
                node.starts = self.starts(self.node(node.text) if is_rule else node.after)
        return node.starts

    def phrases(self, nodes: list[_Node]) -> tuple[str, ...]:
        """What can be written at these places, each as far as its words are fixed."""
        found, seen = set(), set()
        while nodes:
            if (node := nodes.pop()) in seen:
                continue
            seen.add(node)
            if node.kind is _Is.WORD:
                run: list[str] = []
                while node.kind is _Is.WORD and not (run and node.key):
                    run.append(node.text)
                    node = node.after
                found.add(" ".join(filter(None, run)).replace(" 's", "'s"))
            elif node.kind is _Is.RULE:
                nodes.append(self.node(node.text))
            elif node.kind is not _Is.END:
                nodes += node.options or [node.after]
        return tuple(sorted(found - {""}))


Arguments = tuple[tuple[str, Any], ...]


@dataclass(slots=True)
class Phrase:
    """Words that match a rule. Calling it gives their meaning."""

    reader: Reader
    start: int
    end: int
    readings: list[tuple[Callable[..., Any], Arguments]]

    @property
    def words(self) -> list[Word]:
        return self.reader.words[self.start : self.end]

    def __call__(self) -> Any:
        context = self.reader.context
        saved = dict(vars(context)) if len(self.readings) > 1 else {}
        mismatches = []
        for builder, arguments in self.readings:
            self.reader.spend()
            vars(context).update(saved)
            try:
                values = {
                    key.lstrip("&"): each() if type(each) is Phrase and key[0] != "&" else each
                    for key, each in arguments
                }
                return builder(context, **{k: each for k, each in values.items() if k[0] != "!"})
            except Mismatch as mismatch:
                mismatches.append(mismatch)
            except Refusal as refusal:
                raise self.error(str(refusal)) from None
        raise mismatches[0]

    def error(self, message: str) -> ParseError:
        words = [each for each in self.words if each.stem != STOP] or self.words
        # Words may have been put in another order than the text's.
        start, end = min(each.start for each in words), max(each.end for each in words)
        return ParseError(start, end, message)


class Reader:
    """Reads one text. The context's attributes are replaced, never edited in place, so that a
    reading can be undone."""

    def __init__(self, grammar: Grammar, words: list[Word], context: object) -> None:
        self.context = context
        self.words: list[Word] = []
        for word in words:
            if word.stem != STOP or (self.words and self.words[-1].stem != STOP):
                self.words.append(word)
        self._end = end = words[-1].end if words else 0
        if self.words and self.words[-1].stem != STOP:
            self.words.append(Word(STOP, STOP, end, end))
        self.words.append(Word("{end}", "", end, end))
        self._grammar = grammar
        self._matches: dict[tuple[str, int], list[Phrase]] = {}
        self._furthest = self._work = self._depth = 0
        self._tried: list[_Node] = []

    def read(self, rule: str) -> None:
        """Reads all the words as one such phrase after another, each as long as it can be."""
        if len(self.words) > MAX_WORDS:
            raise ParseError(0, self._end, f"A text can have at most {MAX_WORDS} words.")
        phrases, at = [], 0
        while at < len(self.words) - 1:
            if not (found := self.match(rule, at)):
                raise self._not_understood()
            phrases.append(found[0])
            at = found[0].end
        for phrase in phrases:
            try:
                phrase()
            except Mismatch as mismatch:
                raise phrase.error(str(mismatch)) from None

    def match(self, rule: str, at: int) -> list[Phrase]:
        """The phrases of a rule that start at a word, the longest first."""
        if (found := self._matches.get((rule, at))) is None:
            self._depth += 1
            self.spend()
            ends: dict[int, Phrase] = {}
            self._walk(self._grammar.node(rule), at, at, (), ends)
            found = self._matches[rule, at] = [ends[end] for end in sorted(ends, reverse=True)]
            self._depth -= 1
        return found

    def spend(self) -> None:
        self._work += 1
        if self._work > MAX_WORK or self._depth > MAX_DEPTH:
            raise ParseError(0, self._end, "This is too involved. Use shorter sentences.")

    def _walk(
        self, node: _Node, start: int, at: int, given: Arguments, ends: dict[int, Phrase]
    ) -> None:
        while node.kind is not _Is.END:
            word, kind = self.words[at], node.kind
            if at >= self._furthest and kind is not _Is.GAP and kind is not _Is.NO_GAP:
                if at > self._furthest:
                    self._furthest, self._tried = at, []
                self._tried.append(node)
            if kind is _Is.WORD:
                if word.stem != node.stem or node.exact not in ("", word.text):
                    return
                if node.key:
                    given += ((node.key, word.text if word.stem == NAME else _number(word)),)
                at += 1
            elif kind is _Is.CHOICE:
                for option in self._options(node, word.stem):
                    self._walk(option, start, at, given, ends)
                return
            elif kind is _Is.RULE:
                for phrase in self.match(node.text, at):
                    more = ((node.key, phrase),) if node.key else ()
                    self._walk(node.after, start, phrase.end, given + more, ends)
                return
            elif kind is _Is.FLAG:
                given += ((node.key, True),)
            elif any(mark in word.gap for mark in node.text) != (kind is _Is.GAP):
                return
            node = node.after
        self.spend()
        if at not in ends:
            ends[at] = Phrase(self, start, at, [])
        ends[at].readings.append((node.after, given))

    def _options(self, node: _Node, stem: str) -> list[_Node]:
        starts = self._grammar.starts
        if stem not in starts(node):
            stem = ""
        if stem not in node.by_stem:
            node.by_stem[stem] = [each for each in node.options if starts(each) & {stem, ""}]
        return node.by_stem[stem]

    def _not_understood(self) -> ParseError:
        word, expected = self.words[self._furthest], self._grammar.phrases(self._tried)
        choices = listed((f'"{phrase}"' for phrase in expected), "or")
        hint = f" Next could come {choices}." if 0 < len(expected) <= 6 else ""
        problem = "The sentence is unfinished." if word.stem == STOP else "Not understood here."
        return ParseError(word.start, word.end, problem + hint, expected)


def _number(word: Word) -> int:
    if len(word.text) > 6 or abs(int(word.text)) > MAX_NUMBER:
        raise ParseError(word.start, word.end, f"Numbers go up to {MAX_NUMBER}.")
    return int(word.text)
