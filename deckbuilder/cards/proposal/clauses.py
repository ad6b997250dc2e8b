"""Splits a text into clauses, and tells from their first words what each is for."""

import re
from enum import Enum, auto
from typing import NamedTuple

from deckbuilder.cards.proposal import english

_SENTENCE = re.compile(r"(?:\b(?:Dr|Mrs?|Ms|Prof|St)\.|[^.!?\n]|\n(?!\s*[A-Z•]))+")
_JOINT = re.compile(
    r"""(?: \s*(?: [,;:—–•] | \s-\s )\s* | \s+(?=(?:and|then|but)\s) | ^\W+ | ^(?=then\s) )
        (?: (?:and|then|but)\b[\s,]* )*
      | \s+(?=(?:if|unless|while|when|whenever|only\ if|as\ long\ as)\s)""",
    re.IGNORECASE | re.VERBOSE,
)
_PURPOSE = re.compile(r"\sto\s(?!(?:your|their|its|the|this|that|an?|each)\b)", re.IGNORECASE)
_REWARD = re.compile(r"\s+to\s|\s*:|\W+if you do\b", re.IGNORECASE)


class Role(Enum):
    TIMING = auto()  # "When played"
    CONDITION = auto()  # "if you have no cards"
    SETUP = auto()  # "choose an opponent": pointless alone
    PRICE = auto()  # "discard a card"
    EFFECT = auto()


class Clause(NamedTuple):
    start: int
    end: int
    words: list[str]
    role: Role
    buys: bool  # a price with its reward next: "discard a card to …", "…. If you do"
    sentence: int
    ability: int  # a sentence belongs to the one before it, unless it has a timing or a subject

    def has(self, kind: frozenset[str]) -> bool:
        return not kind.isdisjoint(self.words)


def clauses(text: str) -> list[Clause]:
    found: list[Clause] = []
    ability = 0
    for number, sentence in enumerate(_SENTENCE.finditer(text)):
        for place, (start, end) in enumerate(_spans(sentence[0], sentence.start())):
            words = english.words(text[start:end])
            role = _role(words, heading=not place and bool(re.match(r"\s*[:—–-]", text[end:])))
            stands = words[0] in english.SUBJECTS - {"you"} and role == Role.EFFECT
            if not place and (role == Role.TIMING or (stands and not _is_about_players(words))):
                ability += 1
            buys = role == Role.PRICE and bool(_REWARD.match(text, end))
            found.append(Clause(start, end, words, role, buys, number, ability))
    return found


def _spans(sentence: str, offset: int) -> list[tuple[int, int]]:
    spans, start = [], 0
    for end, after in [*(joint.span() for joint in _JOINT.finditer(sentence)), (len(sentence), 0)]:
        words = english.words(sentence[start:end])
        role = _role(words) if words else None
        joined_by_and = sentence[end:after].strip().lower() == "and"
        if role in (Role.TIMING, Role.CONDITION) and joined_by_and:
            continue  # both halves are the condition
        if role == Role.PRICE and (purpose := _PURPOSE.search(sentence, start, end)):
            spans.append((start, purpose.start()))
            start = purpose.end()
        spans.append((start, len(sentence[:end].rstrip())))
        start = after
    return [(offset + a, offset + b) for a, b in spans if english.words(sentence[a:b])]


def _role(words: list[str], heading: bool = False) -> Role:
    verb = english.singular(next((word for word in words if word not in english.BEFORE_VERB), ""))
    if words[0] in english.TIMINGS or words[:2] in (["each", "time"], ["each", "turn"]):
        return Role.TIMING
    if words[0] in english.CONDITIONS or "only" in words:
        return Role.CONDITION
    if english.OTHER_PLAYERS.isdisjoint(words):
        own = not english.OWN.isdisjoint(words[1:]) or "this" in words
        hurts = verb == "take" and "damage" in words
        if verb in english.PRICES or (verb in english.HARMS and own) or hurts:
            return Role.PRICE
    if words[:3] == ["your", "turn", "ends"] or (verb == "end" and "turn" in words):
        return Role.PRICE
    if heading:
        return Role.TIMING
    return Role.SETUP if verb in english.SETUPS or "aside" in words else Role.EFFECT


def _is_about_players(words: list[str]) -> bool:
    return not english.OTHER_PLAYERS.isdisjoint(words[:2]) and words[0] != "opposing"
