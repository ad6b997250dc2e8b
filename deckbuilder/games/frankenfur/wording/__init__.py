"""Card text to abilities. A text is understood whole, or not at all."""

from contextlib import suppress
from functools import lru_cache

from deckbuilder.cards.game import ParseFailure
from deckbuilder.engine.wording import MAX_WORDS, STOP, ParseError, Reader, Refusal, Word
from deckbuilder.games.frankenfur.assembly import Unsupported, assemble
from deckbuilder.games.frankenfur.effects import MAX_ABILITIES, Kind, Trigger
from deckbuilder.games.frankenfur.script import Ability, Remind
from deckbuilder.games.frankenfur.wording.context import Context
from deckbuilder.games.frankenfur.wording.finishing import close
from deckbuilder.games.frankenfur.wording.normal_form import normalised
from deckbuilder.games.frankenfur.wording.phrases import GRAMMAR
from deckbuilder.games.frankenfur.wording.styles import wordings

MAX_LENGTH = 4_000


@lru_cache(maxsize=2048)
def parse_text(text: str, card_type: str, name: str = "") -> tuple[Ability, ...] | ParseFailure:
    """The abilities of the card with this text, type and name, or else where reading failed."""
    if len(text) > MAX_LENGTH:
        return ParseFailure(0, len(text), f"A text can have at most {MAX_WORDS} words.")
    failures = []
    for words in wordings(text, name):
        reading = _read(words, Kind[card_type.upper()], len(text))
        if not isinstance(reading, ParseFailure):
            return reading
        failures.append(reading)
    # The one that got furthest: a refusal of the meaning comes after all the words have matched.
    return max(failures, key=lambda each: (not each.expected, each.start))


def _read(words: list[Word], kind: Kind, length: int) -> tuple[Ability, ...] | ParseFailure:
    context = Context(kind)
    try:
        Reader(GRAMMAR, words, context).read("sentence")
        close(context)
        assemble(context.done, context.kind)
    except ParseError as error:
        return error.failure
    except (Refusal, Unsupported) as refusal:
        return ParseFailure(0, length, str(refusal))
    return context.done


@lru_cache(maxsize=2048)
def reminders(text: str, card_type: str, name: str = "") -> tuple[Ability, ...]:
    """For a text that is played by hand: a reminder at each moment that it names."""
    kind = Kind[card_type.upper()]
    *_, words = wordings(text[:MAX_LENGTH], name)
    reader = Reader(GRAMMAR, words[:MAX_WORDS], None)
    found: list[Ability] = []
    upgrade, at = False, 0
    while at < len(reader.words) - 1:
        word = reader.words[at]
        opens = at == 0 or reader.words[at - 1].stem == STOP or "\n" in word.gap
        upgrade = (opens and word.stem == "upgrade") or (upgrade and "\n" not in word.gap)
        end = at + 1
        with suppress(ParseError, Refusal):
            for phrase in reader.match("reminder", at)[:1]:
                reader.context = Context(kind)
                moment, end = phrase(), phrase.end
                found += (
                    normalised(
                        Ability(when, (Remind(),), upgrade and when.trigger != Trigger.PLAYED)
                    )
                    for when in moment.whens
                    if not moment.next
                )
        at = end
    return tuple(each for each in dict.fromkeys(found) if _runs(each, kind))[:MAX_ABILITIES]


def _runs(ability: Ability, kind: Kind) -> bool:
    try:
        assemble((ability,), kind)
    except Unsupported:
        return False
    return True
