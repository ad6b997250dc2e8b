"""Splits a text into words. A card's name becomes one word, and reminder text is left out."""

import re
from collections.abc import Iterator

from deckbuilder.cards.names import fold
from deckbuilder.engine.wording import NAME, Word
from deckbuilder.games.frankenfur.wording.phrases import GRAMMAR

# What a bracket may say and be left out: each only repeats the rulebook, or what the text means
# anyway. Any other bracket is read like the rest of the text.
_SUBJECT = r"(?:its?|they|this|that|the|an?|each|sabotaged|assistants?|cards?|their"
_SUBJECT += r"|upgrades?|attack|owner)"
_IT = rf"{_SUBJECT}\b(?: {_SUBJECT}\b){{0,3}}"
_TEXT = r"(card )?(effects?|abilit(y|ies)|text)"
_REMINDERS = (
    rf"(to sabotage {_IT},? )?(turn|flip|rotate) {_IT} (upside.down|right.side.up|sideways)",
    rf"(and )?(while sabotaged,? )?{_IT}('s)?( (is|are) (turned )?upside.down( and)?)?"
    rf"( (is|are) silenced| (loses?|ha(s|ve) no|can'?(no)?t use) (its |their |all )?{_TEXT}"
    rf"| ?{_TEXT} (is|are) (silenced|inactive|disabled|(turned )?off|no longer active|not active)"
    rf"| ?{_TEXT} (stops? working|do(es)?( not|n't) work))"
    r"( (until|while) (it is |it's |they are )?(un)?sabotaged)?",
    r"(each|every|a|1)? ?(voltage point |vp )?counters? (is |are )?(worth|adds?|scores?) \+?(1|one)"
    r"( extra| additional)? (voltage )?(point|vp)( each)?( to your (final )?score)?"
    r"( at the end of (the game|doomsday)| at game end)?",
    rf"({_IT})?( is| are)? ?(only )?(active|applies|works?|requires?|needs?)( only)?"
    rf"( (while|if|when|as long as)( {_IT} (has|is))?)? (any |an )?energ(y|ized)( attached)?",
    rf"({_IT}|its controller|your opponent) (may|can) (still )?(be )?"
    r"defend(ed)?( it)?( as (normal|usual)| normally)?",
    r"(this|it|that) (still (uses|counts as)( up)? (that|your) action( for the turn)?)",
    r"(this|it|that) (does not|doesn't) (use( up)?|count as) (your|an?|the) "
    r"(cannon|energize( action)?|action)( (for the|this) turn)?",
    r"(this|that) is in addition to your (normal|usual|regular) [a-z ]+",
    r"((if there is a tie|if tied|on a tie),? you choose|you (choose|break) (among )?ties)",
    r"you (do not|don't) pay (the|its) defense cost",
    r"you may (get|do) both",
    r"or tied|ties count|tie,? you (pick|choose)|(remember to|don't forget to) shuffle",
    r"you may (choose|pick) new targets",
    rf"{_IT} (goes to the graveyard|is discarded)"
    r" (with no effect|without (any )?effect|and (does nothing|has no effect))",
    r"or as many as (they|you) can|or all of them,? if (you|they) have fewer|if able|rounded down",
    r"assistants sabotaged during your turn can'?(no)?t be unsabotaged at the end of"
    r" (it|that turn)",
    rf"(any |all |its |their )?(attached )?(energy|counters)( and (energy|counters))?"
    rf"( (attached to|on) {_IT})? (is|are) (discarded|lost)( too| as well)?",
    r"(you (still )?lose|you are out)( the game)? if your deck (is|becomes|runs) (empty|out)",
)
_BRACKET = re.compile(r"\(([^()]{1,200})\)")
_QUOTED = re.compile(
    r"""["“]([^"“”\n]{1,60}?)([.,]?)["”]|(?<!\w)['‘]([A-Z][^"\n]{1,60}?)['’](?!\w)"""
)
_CAPITALISED = r"(?:(?:Dr|Mr|Mrs|Ms|Prof|St)\.|[A-ZÀ-Þ](?:[^\W\d_]|-(?=[^\W\d]))*+(?:['’]t\b)?)"
_RUN = re.compile(rf"(?<![\w'’-]){_CAPITALISED}(?:(?:['’]s)? {_CAPITALISED})*")
_VERBS = ("sabotage", "unsabotage", "energize", "attack")
_A_COPY = re.compile(r"\b(named|called|another|other|for|of|an?|each) $")
_EXCEPT = re.compile(r"\b(except( for)?|other than|besides) $")


def words_of(text: str, name: str) -> list[Word]:
    text = _BRACKET.sub(
        lambda found: " " * len(found[0]) if _is_reminder(found[1]) else found[0], text
    )
    text = re.sub(r"\.(\]+)", r"\1.", text)  # the stop ends the sentence around the brackets too
    words: list[Word] = []
    at = 0
    for word in sorted(_names(text, name), key=lambda each: each.start):
        words += GRAMMAR.words(text, at, word.start)
        gap = text[max(at, words[-1].end if words else 0) : word.start]
        words.append(word._replace(gap=gap))
        at = word.end
    return [*words, *GRAMMAR.words(text, at)]


def _is_reminder(text: str) -> bool:
    sentences = filter(None, re.split(r"[.;:!] ?", fold(text).replace("tie:", "tie")))
    return all(any(re.fullmatch(each, said) for each in _REMINDERS) for said in sentences)


def _names(text: str, own: str) -> Iterator[Word]:
    """The card's own name is the word "this", unless it speaks of a copy."""
    (this,) = GRAMMAR.words("this")
    taken: set[int] = set()
    for start, end, spelt, is_own in _candidates(text, own):
        if taken.isdisjoint(range(start, end)):
            taken.update(range(start, end))
            copy = _A_COPY.search(text[:start])
            if is_own and text[start] in '"“' and _EXCEPT.search(text[:start]):
                yield from (
                    each._replace(start=start, end=end) for each in GRAMMAR.words("copies of this")
                )
            elif is_own and (
                not copy or (copy[1] == "of" and "cop" not in text[start - 10 : start])
            ):
                yield this._replace(start=start, end=end)
            else:
                yield Word(NAME, own if is_own else spelt, start, end)


def _candidates(text: str, own: str) -> Iterator[tuple[int, int, str, bool]]:
    for found in _QUOTED.finditer(text):
        spelt = found[1] or found[3]
        if spelt[0].isupper() and (fold(spelt) == fold(own) or not _is_sentence(spelt)):
            yield found.start(), found.end(), spelt, fold(spelt) == fold(own)
    parts = re.findall(r"[\w-]+", own)
    for form in (own, own.partition(",")[0]):
        if form.strip() and not _is_term(form):
            for found in re.finditer(rf"(?<!\w){re.escape(form)}(?!\w| [A-Z][a-z]+ is in)", text):
                yield found.start(), found.end(), own, True
    for found in _RUN.finditer(text):
        start, run = found.start(), found[0].split(" ")
        opens = text[:start].rstrip(" \t(")[-1:] in ".!:\n-–—•"
        if (opens or fold(run[0]) in _VERBS) and GRAMMAR.knows(run[0]):
            start += len(run.pop(0)) + 1
        for place, each in enumerate(run):  # "Nina's Defense Cost"
            if each[-2:] in ("'s", "’s") and all(map(GRAMMAR.knows, run[place + 1 :])):
                run = [*run[:place], each[:-2]]
                break
        pieces = re.findall(r"[\w'’]+", spelt := " ".join(run))
        if not all(GRAMMAR.knows(re.sub("['’]s$", "", each)) for each in pieces):
            is_own = all(each.rstrip(".") in parts for each in run)
            yield start, start + len(spelt), spelt, is_own


def _is_term(name: str) -> bool:
    """Whether the name is also a word of the rules, as "Sabotage" or "Red Head" would be."""
    words = name.split()
    return (
        len(words) < 3
        and all(map(GRAMMAR.knows, words))
        and (
            len(words) == 1
            or fold(name) in ("body part", "energy cost", "defense cost", "draw phase")
        )
    )


def _is_sentence(quoted: str) -> bool:
    return (
        fold(quoted).startswith("it's alive") or sum(word.islower() for word in quoted.split()) > 2
    )
