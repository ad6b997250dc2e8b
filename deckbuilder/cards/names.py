"""When two names are the same name."""

import re
import string
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import count

from deckbuilder.errors import UserError

MAX_NAME = 200

_PLAIN = str.maketrans(
    dict.fromkeys("‘’‚‛′´`ʼ", "'")
    | dict.fromkeys("“”„‟″«»", '"')
    | dict.fromkeys("‐‑‒–—−", "-")
    | dict.fromkeys("\u00ad\u200b\u2060\ufeff", "")
    | {chr(accent): "" for accent in range(0x300, 0x370)}
    | {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d"}
)
_NOT_ASCII = re.compile(r"[^\x00-\x7f]+")
_PUNCTUATION = re.compile(f"[{re.escape(string.punctuation)}¡¿·]")
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def fold(text: str) -> str:
    """The form in which names are compared: case, accents, quotes and spaces do not count.

    >>> fold("  Igor’s   SÉANCE ")
    "igor's seance"
    """
    if not text.isascii():
        text = _NOT_ASCII.sub(lambda run: _plain(run[0]), text)
    return " ".join(text.lower().replace("`", "'").split())


@lru_cache(maxsize=4096)
def _plain(letters: str) -> str:
    # Quotes go first, or decomposing would turn "´" into a space and an accent.
    decomposed = unicodedata.normalize("NFKD", letters.translate(_PLAIN))
    return decomposed.casefold().translate(_PLAIN)


def letters(key: str) -> str:
    """A folded name without its punctuation and spaces. Several cards may share that."""
    joined = key.replace(" ", "")
    return joined if joined.isalnum() else _PUNCTUATION.sub("", joined)


def lacks_only_punctuation(typed: str, key: str) -> bool:
    """Both are folded. Added punctuation makes another name: "Igor+" is not Igor.

    >>> lacks_only_punctuation("dr minnow", "dr. minnow"), lacks_only_punctuation("igor+", "igor")
    (True, False)
    """
    return letters(typed) == letters(key) and Counter(typed.replace(" ", "")) <= Counter(key)


def spellings(key: str) -> str:
    """A folded name to search in: a line for each way that people type it.

    >>> spellings("igor's x-ray").splitlines()
    ["igor's x-ray", 'igors xray', 'igors x ray']
    """
    if key.replace(" ", "").isalnum():
        return key
    dropped = " ".join(_PUNCTUATION.sub("", key).split())
    spaced = " ".join(_PUNCTUATION.sub(" ", key.replace("'", "")).split())
    return f"{key}\n{dropped}\n{spaced}"


def printable(text: str) -> str:
    """`text` without the control characters that a terminal obeys and XML cannot hold."""
    return text if text.isprintable() else _UNPRINTABLE.sub("", text)


def clean_name(text: str, of: str) -> str:
    """`text` as the name of a card, deck or the like: one line, not empty, not absurd."""
    name = unicodedata.normalize("NFC", " ".join(printable(" ".join(text.split())).split()))
    if not fold(name):
        raise UserError(f"A {of} needs a name.")
    if len(name) > MAX_NAME:
        raise UserError(f"A {of}'s name can have at most {MAX_NAME} characters.")
    return name


def numbered(name: str) -> Iterator[str]:
    """`name`, then "name (2)", "name (3)" and so on. A copy of "name (2)" is "name (3)"."""
    yield name
    stem = re.sub(r" \(\d\d?\)$", "", name)[: MAX_NAME - 10]
    yield from (f"{stem} ({copy})" for copy in count(2))


def free_name(wanted: str, taken: Iterable[str]) -> str:
    keys = set(map(fold, taken))
    return next(name for name in numbered(wanted) if fold(name) not in keys)
