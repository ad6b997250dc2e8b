"""Small pieces of English for messages."""

from collections.abc import Iterable


def counted(count: int, noun: str, plural: str = "") -> str:
    """
    >>> counted(1, "card"), counted(1200, "copy", "copies")
    ('1 card', '1,200 copies')
    """
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def listed(words: Iterable[str], last: str = "and") -> str:
    """
    >>> listed(["Head", "Arms", "Legs"], "or")
    'Head, Arms or Legs'
    """
    *others, final = list(words) or [""]
    return f"{', '.join(others)} {last} {final}" if others else final


def sentences(*parts: str) -> str:
    """
    >>> sentences("One.", "", "Two.")
    'One. Two.'
    """
    return " ".join(filter(None, parts))
