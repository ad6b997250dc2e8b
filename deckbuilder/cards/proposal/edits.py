"""Small changes to a text where the reader stopped: other words, or fewer."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from deckbuilder.cards.names import fold
from deckbuilder.cards.proposal import english
from deckbuilder.cards.proposal.clauses import Clause

Words = list[re.Match[str]]


class Edit(NamedTuple):
    start: int
    end: int
    text: str = ""
    cost: int = 1  # about one for each word whose meaning is lost
    loosens: bool = False  # what is kept has lost a price, a condition or a limit
    unknown: bool = False  # an order with an unknown verb is lost, which may have been a price

    def apply(self, text: str) -> str:
        before, after = text[: self.start], self.text + text[self.end :]
        if not before.strip() or re.search(r"[.!?]\s+$", before):
            after = after.lstrip()
            after = after[:1].upper() + after[1:]
        elif not self.text and re.search(r"[.!?]\s+$", text[self.start : self.end]):
            after = after[:1].lower() + after[1:]
        if re.fullmatch(r"(?i)an? ", self.text):
            before, after = before + after[: len(self.text)], after[len(self.text) :]
        if not re.match(r"(?i)[uh\d]|an? ", after):  # the next letter settles "a" or "an"
            ending = "n" if re.match(r"(?i)[aeio]", after) else ""
            before = re.sub(r"\b([Aa])n? $", rf"\g<1>{ending} ", before)
        return (before + after).strip()


def rewordings(text: str, start: int, end: int, expected: Iterable[str]) -> Iterator[Edit]:
    """Edits that keep the meaning of the words from `start` to `end`."""
    words = list(english.WORD.finditer(text))
    phrases = [english.WORD.findall(phrase) for phrase in expected]
    known = {fold(word): word for phrase in phrases for word in phrase}
    for at, word in enumerate(words):
        typed = fold(word[0])
        stem = english.singular(typed)
        if word.start() < end and (word.end() > start or _is_just_before(text, word, start)):
            for key, spelt in known.items():
                if typed not in known and english.is_misspelling(typed, key):
                    yield Edit(word.start(), word.end(), spelt)
                elif stem not in known and english.is_misspelling(typed, f"{key}s"):
                    yield Edit(word.start(), word.end(), f"{spelt}s")
                elif english.singular(key) != stem and english.is_alike(typed, key):
                    ending = "" if typed == stem else "s"
                    yield Edit(word.start(), word.end(), english.singular(spelt) + ending)
            doubled = at > 0 and typed == fold(words[at - 1][0])
            if doubled or (_is_filler(typed) and typed not in english.ARTICLES):
                yield _without(text, word.start(), word.end(), 1)
            if word.start() <= start < word.end():
                yield from _phrase_swaps(words[at:], phrases)
    for aside in re.finditer(r"\([^()]*\)|\[[^\[\]]*\]", text):
        if aside.start() <= start < aside.end():
            yield _without(text, *aside.span(), 2)


def widenings(text: str, clause: Clause, start: int, end: int) -> Iterator[Edit]:
    """Edits that leave out what narrows a clause: an adjective, or a phrase at its end."""
    words = list(english.WORD.finditer(text, clause.start, clause.end))
    for at, word in enumerate(words[1:], 1):
        typed, before = fold(word[0]), words[:at]
        rest = english.words(text[word.start() : clause.end])
        negated = any(fold(each[0]) in english.NEGATIONS for each in before)
        if negated or word.start() > end:
            return
        if typed == "until" and "turn" not in rest:
            return  # it says how many, not how long
        if (
            typed in english.QUALIFIERS
            and at > 1
            and (typed != "for" or rest[1:2] in (["each"], ["every"]))
        ):
            if typed in ("for", "until") or (english.OTHER_PLAYERS | english.OWN).isdisjoint(rest):
                yield _without(text, word.start(), clause.end, len(rest), loosens=True)
        elif word.start() >= start and typed not in english.ESSENTIAL and len(rest) > 1:
            previous = fold(before[-1][0])
            follows_article = previous in english.INDEFINITE or previous.isdecimal()
            # Games give their own terms capitals, and those are not mere adjectives.
            if follows_article and word[0].islower() and rest[1] not in english.ESSENTIAL:
                yield _without(text, word.start(), word.end(), 1, loosens=True)


def _phrase_swaps(words: Words, phrases: list[list[str]]) -> Iterator[Edit]:
    """An expected phrase in place of the same words with other fillers, or a missing filler."""
    for phrase in filter(None, phrases):
        wanted = [word for word in map(fold, phrase) if not _is_filler(word)]
        if phrase in (["a"], ["the"], ["of"]):
            yield Edit(words[0].start(), words[0].start(), f"{phrase[0]} ", 2)
        for length in range(1, min(len(words), len(phrase) + 2) + 1 if wanted else 0):
            span = [fold(word[0]) for word in words[:length]]
            typed = [word for word in span if not _is_filler(word)]
            # "The card" is a certain one, and "a card" is any.
            if not _articles(span) <= _articles(phrase):
                break
            if len(typed) == len(wanted) and all(map(english.is_alike, typed, wanted)):
                yield Edit(words[0].start(), words[length - 1].end(), " ".join(phrase), 2)
                break


def _articles(words: list[str]) -> set[str]:
    return {word[0] for word in words if word in english.ARTICLES}


def _is_filler(word: str) -> bool:
    meaningful = ("only", "fully", "exactly", "randomly", "friendly", "ally", "reply", "apply")
    return word in english.FILLERS or (word.endswith("ly") and word not in meaningful)


def _is_just_before(text: str, word: re.Match[str], start: int) -> bool:
    return word.end() <= start and not text[word.end() : start].strip()


def _without(text: str, start: int, end: int, cost: int, loosens: bool = False) -> Edit:
    """A space goes with the words."""
    if text[end : end + 1] == " ":
        return Edit(start, end + 1, "", cost, loosens)
    return Edit(len(text[:start].rstrip()), end, "", cost, loosens)
