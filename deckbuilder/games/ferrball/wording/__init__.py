"""Card text to effect data. A text is understood whole, or not at all."""

from functools import cache, lru_cache
from pathlib import Path

from deckbuilder.cards.game import ParseFailure
from deckbuilder.engine.wording import ParseError, Reader
from deckbuilder.games.ferrball.effects import kind_of
from deckbuilder.games.ferrball.wording.sentences import Text, read_sentences

SYNONYMS = {"an": "a", "every": "each", "fewer": "less", "per": "a", "number": "digit"}


@cache
def _reader() -> Reader:
    return Reader("ferrball", Path(__file__).with_name("grammar.lark").read_text("utf-8"), SYNONYMS)


@lru_cache(maxsize=2048)
def parse_text(text: str, card_type: str) -> Text | ParseFailure:
    """What the text does, or else where reading it failed. The result is shared: don't edit it."""
    if not _reader().has_words(text):
        return Text()
    try:
        return read_sentences(_reader().read(text), kind_of(card_type))
    except ParseError as error:
        return error.failure
