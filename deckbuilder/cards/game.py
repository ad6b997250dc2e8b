"""How a game describes itself. Search, editor, import and export follow from this alone."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from deckbuilder.cards.card import Card
from deckbuilder.cards.deck import Deck
from deckbuilder.cards.guide import GuidedTrigger
from deckbuilder.cards.names import clean_name, fold
from deckbuilder.cards.ruleset import HouseRule, Ruleset
from deckbuilder.errors import UserError
from deckbuilder.phrases import listed

UNREADABLE = "§"  # no grammar has it, so a game says what it would have read in its place


@dataclass(frozen=True)
class NumberField:
    key: str  # the column in files
    label: str
    short: str  # a table's heading and, in lower case, the search keyword
    synonyms: tuple[str, ...] = ()  # other headers that people give the column
    low: int = 0
    high: int = 999
    blank: str = ""  # what an empty cell means; by default it is an error
    ignored: str = ""  # a pattern for what people type with the digits, as "d6" in "2d6"
    example: int = 3  # a likely value, for help and templates
    zeros: bool = True  # False for a row of digits from 1 to 9

    def digits(self, typed: str) -> str:
        return re.sub(self.ignored, "", fold(typed))


@dataclass(frozen=True)
class CardType:
    name: str
    plural: str
    fields: tuple[NumberField, ...]
    family: str = ""  # a wider name that `t:` also finds, such as "Body Part"
    drawn: bool = True  # False where its cards are dealt apart from the deck

    @property
    def spellings(self) -> tuple[str, ...]:
        """What a search may call it: its name, its family, or a word of either."""
        plurals = (self.plural, f"{self.family}s") if self.family else (self.plural,)
        return (self.name, *plurals, *" ".join(plurals).split())


@dataclass(frozen=True)
class Mode:
    key: str
    label: str
    players: range
    pooled: bool = False  # everyone draws from one deck, which may pool saved decks


class Limits(NamedTuple):
    least: int
    most: int | None
    copies: int | None


class Review(NamedTuple):
    problems: tuple[str, ...] = ()  # each makes the deck illegal
    warnings: tuple[str, ...] = ()


class ParseFailure(NamedTuple):
    """Where the engine stopped understanding a text, and what it could have read there."""

    start: int
    end: int
    message: str
    expected: tuple[str, ...] = ()

    def described(self, wording: str) -> str:
        """The message, after the first of the words that it is about."""
        words = " ".join(wording[self.start : self.end].split())
        shown = f"{words[:30]}…" if len(words) > 30 else words
        return f"“{shown}”: {self.message}" if words.strip(".") else self.message


class Game(ABC):
    key: str
    title: str
    notice: str  # what players must know about our version of it
    types: tuple[CardType, ...]
    colors: tuple[str, ...] = ()
    fields: tuple[NumberField, ...]
    charted: tuple[NumberField, ...]  # those that tell most about a deck
    modes: tuple[Mode, ...]  # the first is the default
    house_rules: tuple[HouseRule, ...] = ()

    @abstractmethod
    def limits(self, deck: Deck) -> Limits:
        """The size and copies that the deck's mode, players and ruleset allow."""

    def review(self, deck: Deck, cards: Mapping[Card, int]) -> Review:
        """What else the game has to say about a deck, given its known cards."""
        return Review()

    def parse_failure(self, card: Card) -> ParseFailure | None:
        """Why the engine cannot run the card's wording, or None if it can."""
        return ParseFailure(0, len(card.wording), "This game runs no card text.")

    def plays_as(self, card: Card) -> str | None:
        """What the engine does with the card, in its own words. None if by hand or without text."""
        return None

    def highlights(self, cards: Mapping[Card, int]) -> list[tuple[str, str]]:
        """Figures worth showing beside a deck of these cards, as (label, value)."""
        return []

    def guide(self, card_type: str) -> tuple[GuidedTrigger, ...]:
        """What the guided picker can write for a card of this type. The engine runs all of it."""
        return ()

    def is_manual(self, card: Card) -> bool:
        return bool(card.wording) and _is_unparsable(self, _SameReading.of(card))

    def card_type(self, name: str) -> CardType:
        """The type that people mean by "head", "Heads", "arm" or "Body Part - Head"."""
        wanted = fold(name)
        for kind in self.types:
            own = wanted.removeprefix(fold(kind.family)).strip(" -:/()")
            if own in (fold(kind.name), fold(kind.plural), fold(kind.name).removesuffix("s")):
                return kind
        choices = listed((kind.name for kind in self.types), "or")
        found = f'"{name}" is not a type' if wanted else "The type is missing"
        raise UserError(f"{found}: use {choices}.")

    def mode(self, key: str) -> Mode:
        for mode in self.modes:
            if fold(key) in (mode.key, fold(mode.label)):
                return mode
        choices = listed((mode.key for mode in self.modes), "or")
        raise UserError(f'"{key}" is not a mode of {self.title}: use {choices}.')

    def ruleset(self, name: str, values: Mapping[str, int]) -> Ruleset:
        """The ruleset with these values of house rules, which are checked."""
        rules = {rule.key: rule for rule in self.house_rules}
        for key, value in values.items():
            if (rule := rules.get(key)) is None:
                raise UserError(f'"{key}" is not a house rule of {self.title}.')
            if not rule.low <= value <= rule.high:
                raise UserError(f'"{rule.label}" goes from {rule.low} to {rule.high}, not {value}.')
        changes = ((key, value) for key, value in values.items() if value != rules[key].default)
        return Ruleset(clean_name(name, "ruleset"), tuple(sorted(changes)))

    def new_deck(self, name: str, mode: str = "", players: int | None = None) -> Deck:
        chosen = self.mode(mode) if mode else self.modes[0]
        players = chosen.players[0] if players is None else players
        if players not in chosen.players:
            allowed = listed(map(str, chosen.players), "or")
            raise UserError(f"{chosen.label} is for {allowed} players, not {players}.")
        return Deck(name, self.key, chosen.key, players)


@dataclass(frozen=True, slots=True)
class _SameReading:
    """Equal for cards that are read alike, so that a text which many share is read once."""

    wording: str
    type: str
    name: tuple[str, ...]  # a text may say its card's name: the words of it that the text has
    card: Card = field(compare=False)

    @classmethod
    def of(cls, card: Card) -> _SameReading:
        text = fold(card.wording)
        words = re.findall(r"\w+|\S", card.key)
        said = tuple(word if word.removesuffix("s") in text else "" for word in words)
        return cls(card.wording, card.type, said if any(said) else (), card)


@lru_cache(maxsize=65_536)
def _is_unparsable(game: Game, reading: _SameReading) -> bool:
    """Only the answer is kept: what the engine makes of a large catalog's texts is 45 MB."""
    return game.parse_failure(reading.card) is not None
