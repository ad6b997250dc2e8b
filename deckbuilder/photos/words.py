"""Joins lines into a card's wording, and mends slips with the words that the game uses."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from deckbuilder.cards.game import Game
from deckbuilder.photos.lines import SURE, Line

WORD = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)?")
TOKEN = re.compile(r"\w+(?:'\w+)?|\W")
PLAIN = str.maketrans("‘’`“”", "'''\"\"")
SMALL_WORDS = {
    "a",
    "an",
    "and",
    "at",
    "by",
    "for",
    "from",
    "in",
    "of",
    "on",
    "or",
    "the",
    "to",
    "with",
}
# Small print loses stops and commas. These put them back, and leave the text in doubt.
STOPS = (
    (
        r"(?<=[a-zP\d]),? (?=(?:When|Whenever|If|You|Your|Then|The|This|Each|It|Upgrade(?=:))\b)",
        ". ",
    ),
    (r"(?<=\w)[.] (?=[a-z])", ", "),
    (r"(\b(?:When|Whenever|If) [^,.:]+)[.](?= )", r"\1,"),
    (r"(?<=\w),?$", "."),
)
UNFINISHED = r"\b(?:When|Whenever|If|While|During|At|As|Once|After|Before)\b[^,:.]*\.(?!\w)"
# To mend one of these, or into one, would change a number.
NUMBER_WORDS = {"one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"}


class Vocabulary:
    """The words of a game's description, and of its cards' texts."""

    def __init__(self, game: Game, texts: Iterable[str]) -> None:
        self._counts: Counter[str] = Counter()
        self._spellings: Counter[str] = Counter()
        terms = [
            *game.colors,
            *(each for kind in game.types for each in kind.spellings),
            *(each for a in game.fields for each in (a.label, a.short, *a.synonyms)),
        ]
        self._terms = set(WORD.findall(" ".join(terms).lower()))
        for text in (*terms, *texts):
            self.add(text)

    def add(self, text: str) -> None:
        words = WORD.findall(text.translate(PLAIN))
        self._spellings.update(words)
        self._counts.update(map(str.lower, words))

    def __contains__(self, word: str) -> bool:
        word = word.lower().removesuffix("'s")
        return any(each in self._counts for each in (word, word + "s", word.removesuffix("s")))

    def are_terms(self, text: str) -> bool:
        """Whether a text has no words but the names of types, Colors and numbers."""
        return self._terms.issuperset(WORD.findall(text.lower()))

    def share(self, text: str) -> float:
        """How many of a text's words it knows, from 0 to 1."""
        words = WORD.findall(text.translate(PLAIN))
        return sum(word in self for word in words) / max(1, len(words))

    def mended(self, word: str, chance: float) -> str:
        """The known word or two that this is most likely a slip for, or else itself."""
        lower = word.lower()
        if word in self or lower in NUMBER_WORDS or not WORD.fullmatch(word):
            return word
        for cut in range(1, len(word)):
            if (
                min(self._counts[lower[:cut]], self._counts[lower[cut:]]) > 2
                and (chance < SURE or len(word) > 7 or word[cut].isupper())
                and lower[cut:] != "s"
            ):
                return f"{word[:cut]} {word[cut:]}"
        # These look the same in many fonts, so no reading of them is sure.
        for wrong, right in (("I", "l"), ("l", "I"), ("rn", "m"), ("m", "rn")):
            if (swapped := word.replace(wrong, right)) in self._spellings:
                return swapped
        if chance >= 0.97 or len(word) < 3:
            return word
        slips = 1 if len(word) < 8 else 2
        near = process.extract(
            word, list(self._spellings), scorer=Levenshtein.distance, score_cutoff=slips
        )
        near = [each for each in near if each[0].lower() not in NUMBER_WORDS]
        return min(near, key=lambda each: (each[1], -self._spellings[each[0]]))[0] if near else word


def read_text(lines: Sequence[Line], words: Vocabulary) -> tuple[str, bool]:
    """The wording of these lines, and whether it is sure."""
    text, chances = _joined(lines, words)
    parts, sure = [], True
    for token in TOKEN.finditer(text):
        chance = min(chances[token.start() : token.end()])
        word = words.mended(token[0], chance)
        if word != token[0]:
            sure &= word.replace(" ", "") == token[0]
        elif word.isdigit():
            sure &= chance > SURE
        elif word[0].isalnum():
            is_odd = word in ("l", "I", "O") or not WORD.fullmatch(word)
            is_odd |= words.mended(word, 0) != word  # unknown, and very like a known word
            sure &= not is_odd and chance > (0.7 if word in words else 0.97)
        elif word != " ":
            sure &= chance > 0.75
        parts.append(word)
    text = re.sub(r" +(?=[,.;:!?)])", "", "".join(parts))
    text = re.sub(r"(?<=[a-z][,.;:])(?=[A-Za-z])", " ", text)
    for slip, stop in STOPS:
        text, slips = re.subn(slip, stop, text)
        sure &= not slips
    is_whole = re.fullmatch(r"[^a-z].*[.!?][\")]?", text) and text.count('"') % 2 == 0
    return text, sure and bool(is_whole) and not re.search(UNFINISHED, text)


def read_name(lines: Sequence[Line], words: Vocabulary, in_capitals: bool) -> tuple[str, bool]:
    """Names are not mended, since many are puns. `in_capitals` says that only the print is."""
    name, chances = _joined(lines, words)
    sure = bool(name) and all(a > SURE or b == " " for a, b in zip(chances, name, strict=True))
    if re.search(r"\w{4}[.,]$", name):  # a speck, more likely than not
        name, sure = name[:-1], False
    if in_capitals:
        # Capitals hide how "X-ray", "II" and "HR" are written.
        sure &= not re.search(r"-|\b(?:[IVX]{2,}|[^\WAEIOUY\d]{2,})\b(?!\.)", name)
        name = WORD.sub(lambda word: _titled(word[0], word.start() == 0), name)
    else:
        name = re.sub(r"\bl(?=[bcdfgmnrstv])", "I", re.sub(r"(?<=[a-z])I(?=[a-z]|\b)", "l", name))
    return name, sure and not re.search(r"[a-z][A-Z]|[^\w\s'.,!?&:-]", name)


def _titled(word: str, is_first: bool) -> str:
    if re.fullmatch("[IVX]+", word):
        return word
    return word.lower() if word.lower() in SMALL_WORDS and not is_first else word.capitalize()


def _joined(lines: Sequence[Line], words: Vocabulary) -> tuple[str, list[float]]:
    text, chances = "", list[float]()
    for line in lines:
        broken, rest = re.search(r"(\w+)-$", text), WORD.match(line.text)
        if broken and rest and broken[1] + rest[0] in words:
            text, chances = text[:-1], chances[:-1]
        elif text and not broken:
            text, chances = text + " ", [*chances, 1]
        text, chances = text + line.text.translate(PLAIN), [*chances, *line.chances]
    return text, chances
