"""Card text to effect data. A text is understood whole, or not at all."""

from functools import cache, lru_cache
from pathlib import Path

from deckbuilder.cards.game import ParseFailure
from deckbuilder.engine.wording import ParseError, Reader
from deckbuilder.games.frankenfur.effects import Kind
from deckbuilder.games.frankenfur.wording.sentences import Script, read_sentences

SYNONYMS = {
    "an": "a",
    "whenever": "when",
    "has": "have",
    "are": "is",
    "cannot": "can't",
    "fewer": "less",
    "additional": "extra",
    "enemy": "opposing",
    "searches": "search",
    "starts": "begin",
    "start": "begin",
    "beginning": "begin",
    "started": "begun",
    "place": "put",
    "onto": "on",
    "into": "in",
    "raise": "increase",
    "lower": "reduce",
    "decrease": "reduce",
    "defence": "defense",
    "energise": "energize",
    "energises": "energize",
    "energised": "energized",
    "arm": "arms",
    "leg": "legs",
    "every": "each",
    "worth": "with",
    "negate": "cancel",
    "exchange": "swap",
    "friendly": "own",
}


@cache
def _reader() -> Reader:
    return Reader(
        "frankenfur", Path(__file__).with_name("grammar.lark").read_text("utf-8"), SYNONYMS
    )


@lru_cache(maxsize=2048)
def parse_text(text: str, card_type: str) -> tuple[Script, ...] | ParseFailure:
    """The text's abilities, or else where reading it failed. The records are shared: keep them."""
    if not _reader().has_words(text):
        return ()
    try:
        return read_sentences(_reader().read(text), text, Kind[card_type.upper()])
    except ParseError as error:
        return error.failure
