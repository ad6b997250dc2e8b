"""The kinds of English word that decide what a card's text can lose and still make sense."""

import re

from deckbuilder.cards.names import fold

WORD = re.compile(r"[+\-−]?\d+|[^\W\d_]+(?:['’][^\W\d_]*)?")


def words(text: str) -> list[str]:
    return WORD.findall(fold(text))


def _set(text: str) -> frozenset[str]:
    return frozenset(text.split())


TIMINGS = _set("when whenever during at once twice after before upon")
CONDITIONS = _set("if unless while as otherwise only on for except provided")
SETUPS = _set("choose pick select name flip roll reveal look search guess")
PRICES = _set("discard sacrifice pay spend skip lose can't cannot don't")
GAINS = _set("draw draws gain gains heal heals")  # a price, when they are an opponent's
HARMS = _set("destroy remove sabotage")  # a price, when aimed at one's own cards
NEGATIONS = _set("not no never none cannot can't don't doesn't won't isn't aren't neither nor")
OTHER_PLAYERS = _set(
    "opponent opponents opponent's opponents' opposing enemy enemy's rival rival's foe "
    "player players player's everyone everybody owner owner's they their"
)
OWN = _set("you your yours own friendly allied")
NUMBERS = _set("one two three four five six seven eight nine ten half double twice")
# What a later word can point back to begins with one of these, or a number.
INDEFINITE = _set("a an any all each every another target top bottom")
BACK_REFERENCES = _set(
    "it its it's that those them they their instead rest chosen revealed way result "
    "heads tails both tie winner loser otherwise do so same again"
)
SUBJECTS = _set("you your this each all other opposing")
BEFORE_VERB = _set("you and an each all target opponent player players may must also secretly")
LIMITS = NEGATIONS | {"must"}
# A phrase that starts with one of these narrows what stands before it.
QUALIFIERS = _set("with without that which whose named until for")
ARTICLES = _set("a an the")
FILLERS = ARTICLES | _set("of also just now then please")
# Left out alone, one of these would change who is meant, which card, or how many.
ESSENTIAL = (
    NEGATIONS | OTHER_PLAYERS | OWN | NUMBERS | INDEFINITE | TIMINGS | CONDITIONS | BACK_REFERENCES
) | _set("the other next last first more less fewer most least non may and or to from")
SYNONYMS = [
    group.split()
    for group in (
        "get gain receive earn",
        "put place add",
        "choose pick select",
        "opponent enemy rival foe",
        "opposing enemy rival",
        "each every",
        "when whenever",
        "discard toss ditch dump",
        "destroy kill smash",
        "heal restore recover",
        "take suffer",
        "deck library",
        "into in to onto",
        "on onto",
        "swap switch exchange",
    )
]


def singular(word: str) -> str:
    """
    >>> [singular(word) for word in ("cards", "tosses", "toss", "as")]
    ['card', 'toss', 'toss', 'as']
    """
    return re.sub(r"(?<=ss|ch|sh)es$|(?<=..[^s])s$", "", word)


def is_alike(first: str, second: str) -> bool:
    """Whether two words are one but for an ending, or are synonyms."""
    first, second = singular(first), singular(second)
    return first == second or any(first in group and second in group for group in SYNONYMS)


def is_misspelling(typed: str, word: str) -> bool:
    """One letter is missing, added or wrong, or two have changed places.

    >>> is_misspelling("darw", "draw"), is_misspelling("unsabotage", "sabotage")
    (True, False)
    """
    if typed in ESSENTIAL or min(len(typed), len(word)) < 3 or not typed[0].isalpha():
        return False
    same = 0
    while same < len(typed) and typed[same] == word[same : same + 1]:
        same += 1
    typed, word = typed[same:], word[same:]
    wrong = typed[1:] == word[1:] and same + len(word) > 4  # "hand" is no slip for "land"
    swapped = typed[:2] == word[1::-1] and typed[2:] == word[2:]
    return typed != word and (wrong or swapped or typed[1:] == word or typed == word[1:])
