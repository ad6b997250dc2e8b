"""What a Ferrball's Mansion ruleset can change."""

from deckbuilder.cards.ruleset import HouseRule

MAX_SLOTS = 5

CODE_LENGTH = HouseRule("code_length", "Slots in the code", 3, 2, MAX_SLOTS)
DYING_SHOT = HouseRule("dying_shot", "A defender who is killed may still shoot back", 0)

ALL = (CODE_LENGTH, DYING_SHOT)
