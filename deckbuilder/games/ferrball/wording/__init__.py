"""Card text to effect data. A text is understood whole, or not at all."""

from functools import lru_cache

from deckbuilder.cards.game import ParseFailure
from deckbuilder.engine.wording import ParseError, Reader
from deckbuilder.games.ferrball.effects import Kind, kind_of
from deckbuilder.games.ferrball.wording.sentences import GRAMMAR, Context, Text


@lru_cache(maxsize=2048)
def parse_text(text: str, card_type: str) -> Text | ParseFailure:
    """What the text does, or else where reading it failed. The result is shared: don't edit it."""
    context = Context(kind_of(card_type))
    reader = Reader(GRAMMAR, list(GRAMMAR.words(text)), context)
    if context.kind == Kind.CODE and len(reader.words) > 1:
        return ParseFailure(0, len(text), "A code card has only its code.")
    try:
        reader.read("sentence")
    except ParseError as error:
        return error.failure
    return context.text
