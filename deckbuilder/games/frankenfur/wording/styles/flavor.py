"""Finds the sentences that say nothing about the game, such as "Woof!"."""

import re
from difflib import get_close_matches

from deckbuilder.cards.names import fold
from deckbuilder.games.frankenfur.wording.phrases import GRAMMAR
from deckbuilder.games.frankenfur.wording.styles.rewriting import Rewritten

# Of the words that the grammar knows, the only ones that flavor may use.
_NEUTRAL = re.compile(
    r"an?|the|and|but|of|in|on|at|to|for|with|by|is|was|be|so|what|how|that|there|here|such|my|me"
    r"|up|down|out|off|way|come|go|good|well|just|new|old|fresh|look|see|say|made|make|like|too"
    r"|who|why|little|big|about|will|full|get"
)
# Words that the grammar may not know, but that could make or change a rule.
_TELLING = re.compile(
    r"no\w*|never|n?either|\w+n't|\w*(?:body|one|thing|where|ever)|\w+self|y'all|yours?|we|us|ours?"
    r"|always|often|sometimes|forever|today|now|later|soon|till|\w+ly|again|encore|ditto|redo|undo"
    r"|kidding|optional|mandatory|reverse|opposite|versa|likewise|dozen|couple|several|few|many"
    r"|\w+(?:teen|fold)|(?:twen|thir|for|fif|six)ty|(?:four|fif|six|ten)th|hundred"
    r"|should|shall|ought|need\w*|neighbou?rs?|winners?|losers?"
    r"|\w+(?:[ai]ble|proof|less)|immortal|unique|legendary|taunt|haste|flying|trample|stealth|rush"
    r"|guard|ward|shield\w*|lifelink|scry|mulligan|tap|untap|stun\w*|freeze|frozen|heal\w*|revive"
    r"|safe|banned|forbid\w*|concede|surrender|resign|restart"
)
_TERMS = (
    "assistant attack battlefield cannon card counter deck defend discard doomsday draw energize"
    " energy experiment graveyard hand opponent player reveal sabotage search shuffle standby steal"
    " turn twice unsabotage upgrade voltage"
)
_SENTENCE = re.compile(r"(?:^|(?<=[.!?] )|(?<=\n)|(?<=^Upgrade: ))([^.!?\n]+)([.!?]+) *")
_SAYINGS = re.compile(
    r"(?:lucky|good for|look at|thank) you|welcome back|that's (?:it|all)|no (?:problem|worries)"
    r"|you(?:'re welcome| has this)|sharing is caring|nice (?:one|try)|what a \w+|take that"
)
_RHETORICAL = re.compile(r"(?:feeling|who|why|what|how)\b")
_ASKS = re.compile(r"\b(?:who|why|what|where)\b")
_FOND = re.compile(r"(?:just |really )?(?:loves|adores|likes|enjoys) ")
_DESCRIBED = re.compile(r"'s\b|\b(?:is|are)\b")  # "Chip is sneaky" could give a power
_GOES_ON = re.compile(r"if (?:so|not|\w+ (?:do|did|can|won)(?:es|n?['’]t)?\b,)|otherwise|else")
_HAS_ITS_OWN_TIME = re.compile(r"when|if|during|at the|once|each time|every time")


def without_flavor(said: Rewritten, name: str) -> Rewritten:
    """Leaves a text whole if it has nothing else."""
    result = said
    for found in reversed(list(_SENTENCE.finditer(said.text))):
        if _is_flavor(found[1], found[2], fold(said.text[found.end() :]), name):
            start, end = found.span()
            result = result._replace(
                text=result.text[:start] + result.text[end:],
                spans=result.spans[:start] + result.spans[end:],
            )
    return result if re.search(r"\w", result.text.removeprefix("Upgrade")) else said


def _is_flavor(sentence: str, mark: str, rest: str, name: str) -> bool:
    if _GOES_ON.match(rest):
        return False
    if "?" in mark and not (_RHETORICAL.match(fold(sentence)) or _HAS_ITS_OWN_TIME.match(rest)):
        return False  # "Outnumbered? Draw 2 cards." is a condition
    if _SAYINGS.fullmatch(fold(sentence)):
        return True
    if "?" in mark and _ASKS.search(fold(sentence)) and _HAS_ITS_OWN_TIME.match(rest):
        return not any(map(_is_like_a_term, re.findall(r"\w+", fold(sentence))))
    own = {"he", "she", *fold(name).split()}
    words = re.findall(r"[a-z]+(?:'[a-z]+)?|[^\s,-]", fold(sentence))
    subject = next((at for at, each in enumerate(words) if each not in own), 0)
    if subject and _FOND.match(" ".join(words[subject:])):
        words = words[subject + 1 :]
    elif mark == "." and len(words) < 4:
        return False  # a keyword, such as "Burrow."
    elif subject and _HAS_ITS_OWN_TIME.match(rest) and not _DESCRIBED.search(sentence):
        words = words[subject:]
    elif len(words) > 1 and not own.isdisjoint(w for w in words if not _NEUTRAL.fullmatch(w)):
        return False
    return all(_says_nothing(each.removesuffix("'s")) for each in words)


def _says_nothing(word: str) -> bool:
    if _NEUTRAL.fullmatch(word):
        return True
    root = re.sub(r"(?:ing|ed)$", "", word)
    return not (
        not word.isalpha()
        or _TELLING.fullmatch(word)
        or any(map(GRAMMAR.knows, (word, root, root + "e") if root != word else (word,)))
        or _is_like_a_term(word)
    )


def _is_like_a_term(word: str) -> bool:
    """A longer form of a game's word, or a misspelling of it."""
    terms = tuple(_TERMS.split())
    return word.isdigit() or word.startswith(terms) or bool(get_close_matches(word, terms, 1, 0.75))
