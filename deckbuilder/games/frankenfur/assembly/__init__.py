"""Lays a card's abilities out as the flat records that the rules run, or says why it cannot."""

from deckbuilder.games.frankenfur import script
from deckbuilder.games.frankenfur.assembly.abilities import add_card
from deckbuilder.games.frankenfur.assembly.tables import Program, Unsupported, name_hash
from deckbuilder.games.frankenfur.program import CardDefinition

__all__ = ["Program", "Unsupported", "add_card", "assemble", "name_hash"]


def assemble(abilities: tuple[script.Ability, ...], kind: int) -> Program:
    """The program of one card alone."""
    program = Program()
    add_card(program, CardDefinition(kind=kind), 0, abilities)
    return program
