"""Articles, plurals and verb endings."""

_SAME_IN_PLURAL = ("Arms", "Legs", "Energy", "VP", "HP")
_IRREGULAR = {
    "have": "has",
    "are": "is",
    "were": "was",
    "do": "does",
    "don't": "doesn't",
    "copy": "copies",
}
_MODALS = ("may", "must", "can", "can't", "would")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")


def a(noun: str) -> str:
    return f"{'an' if noun[0] in 'AEIOUaeiou8' else 'a'} {noun}"


def plural(noun: str, many: bool = True) -> str:
    return f"{noun}s" if many and not noun.endswith(_SAME_IN_PLURAL) else noun


def counted(count: int, noun: str) -> str:
    return f"{count} {plural(noun, count != 1)}"


def ordinal(number: int) -> str:
    return _ORDINALS[number - 1] if number <= len(_ORDINALS) else f"{number}th"


def words(*parts: str) -> str:
    """Joins the parts that are not empty."""
    return " ".join(part for part in parts if part)


def singular_verb(phrase: str) -> str:
    """
    >>> singular_verb("search their Deck")
    'searches their Deck'
    """
    verb, _, rest = phrase.partition(" ")
    if verb.endswith("ly"):
        return words(verb, singular_verb(rest))
    if verb not in _MODALS:
        verb = _IRREGULAR.get(verb) or verb + ("es" if verb.endswith(("ch", "sh", "s")) else "s")
    return words(verb, rest)


def agreeing(phrase: str, many: bool) -> str:
    """A verb phrase, given in the plural, for one subject or many."""
    return phrase if many else singular_verb(phrase)


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + "."
