"""When two names are the same name."""

import unicodedata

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


def fold(text: str) -> str:
    """The form in which names are compared: case, accents, quotes and spaces do not count.

    >>> fold("  Igor’s   SÉANCE ")
    "igor's seance"
    """
    if text.isascii():
        return " ".join(text.lower().replace("`", "'").split())
    # Quotes go first, or decomposing would turn "´" into a space and an accent.
    decomposed = unicodedata.normalize("NFKD", text.translate(_PLAIN))
    return " ".join(decomposed.casefold().translate(_PLAIN).split())


def clean_name(text: str, of: str) -> str:
    """`text` as the name of a card, deck or the like: one line, not empty, not absurd."""
    name = " ".join(text.split())
    if not name.isprintable():
        name = "".join(c for c in name if unicodedata.category(c) not in ("Cc", "Cs")).strip()
    if not fold(name):
        raise UserError(f"A {of} needs a name.")
    if len(name) > MAX_NAME:
        raise UserError(f"A {of}'s name can have at most {MAX_NAME} characters.")
    return name
