""" "Plays as": effect data in plain English, explicit about who, which and how long."""

from collections.abc import Sequence

from deckbuilder.games.frankenfur.effects import Kind
from deckbuilder.games.frankenfur.script import Ability, Step
from deckbuilder.games.frankenfur.wording.plays_as import flow
from deckbuilder.games.frankenfur.wording.plays_as.abilities import context_at, line


def describe(abilities: Sequence[Ability], kind: Kind) -> str:
    """A card's abilities, one a line."""
    return "\n".join(line(ability, kind) for ability in abilities)


def describe_steps(steps: Sequence[Step], ability: Ability) -> str:
    """Some of an ability's steps, such as one option. There is no full stop after the last."""
    return flow.paragraph(flow.sentences(steps, context_at(steps, ability))).removesuffix(".")
