"""Finds the text behind the rules' steps, so that the table can word what is happening."""

import re
from contextlib import suppress
from functools import lru_cache

from deckbuilder.cards.card import Card
from deckbuilder.cards.game import ParseFailure
from deckbuilder.games.frankenfur import script
from deckbuilder.games.frankenfur.assembly import Unsupported, assemble
from deckbuilder.games.frankenfur.assembly.steps import Steps
from deckbuilder.games.frankenfur.assembly.tables import Origin
from deckbuilder.games.frankenfur.effects import Kind, Naming, Stat
from deckbuilder.games.frankenfur.rules.state import State
from deckbuilder.games.frankenfur.wording import parse_text, reminders
from deckbuilder.games.frankenfur.wording.plays_as import describe, describe_steps
from deckbuilder.games.frankenfur.wording.plays_as.terms import STATS, color_names

NAMED_TYPES = ("Body Part", "Assistant", "Experiment")


def abilities_of(card: Card, by_hand: bool) -> tuple[script.Ability, ...]:
    """Of a card that is played by hand, its reminders."""
    abilities = parse_text(card.wording, card.type, card.name)
    return reminders_of(card) if by_hand or isinstance(abilities, ParseFailure) else abilities


def reminders_of(card: Card) -> tuple[script.Ability, ...]:
    """Those whose moment the rules can notice for this type of card."""
    kept = []
    for reminder in reminders(card.wording, card.type, card.name):
        with suppress(Unsupported):
            assemble((reminder,), Kind[card.type.upper()])
            kept.append(reminder)
    return tuple(kept)


@lru_cache(maxsize=512)
def _origins(card: Card, by_hand: bool) -> list[Origin]:
    return assemble(abilities_of(card, by_hand), Kind[card.type.upper()]).origins


def named(naming: int, answer: int) -> str:
    """The Color, type or number that a player names."""
    if naming == Naming.NUMBER:
        return str(answer)
    return color_names(1 << answer)[0] if naming == Naming.COLOR else NAMED_TYPES[answer]


def signed(amount: int, stat: int) -> str:
    return f"{amount:+} {STATS[Stat(stat)]}"


def possessive(name: str) -> str:
    return "your" if name == "You" else f"{name}'s"


def said_of(name: str, text: str) -> str:
    """The text of that player's card, for a reader who is not its "you"."""
    if name == "You":
        return text
    text = re.sub(r"\b[Yy]our\b", lambda _: possessive(name), text)
    return re.sub(r"\b[Yy]ou\b", lambda you: f"{you[0]} ({name})", text, count=1)


def _steps_after(node: script.Step, steps: Steps) -> Steps | None:
    """None if the node is not within the steps."""
    for at, step in enumerate(steps):
        branches = [getattr(step, name, ()) for name in ("steps", "then", "otherwise")]
        found = [_steps_after(node, each) for each in (*branches, *getattr(step, "options", ()))]
        inner = next((each for each in found if each is not None), None)
        if step == node or inner is not None:
            return inner or steps[at + 1 :]
    return None


class CardText:
    """A step is given by its card and its number at the table. "You" is that card's holder."""

    def __init__(self, state: State, cards: list[Card]) -> None:
        self._state, self._cards = state, cards

    def origin(self, card: int, step: int) -> Origin:
        face = self._state.faces[card]
        return _origins(self._cards[card], bool(face.manual))[step - face.first_step]

    def step(self, card: int, step: int) -> str:
        ability, node = self.origin(card, step)
        return describe_steps([node], ability)

    def sequel(self, card: int, step: int) -> str:
        """The steps that follow this one in its branch, or in the nearest that has more."""
        ability, node = self.origin(card, step)
        rest = _steps_after(node, ability.steps)
        return describe_steps(rest, ability) if rest else ""

    def option(self, card: int, step: int, number: int) -> str:
        ability, node = self.origin(card, step)
        assert isinstance(node, script.Options)
        return describe_steps(node.options[number], ability)

    def ability(self, index: int) -> str:
        made = self._state.abilities[index]
        kind = Kind(self._state.faces[made.card].kind)
        return describe([self.origin(made.card, made.first).ability], kind)
