"""A card and its printings. Tuples, because they are built and hashed by the thousand."""

from typing import NamedTuple

from deckbuilder.cards.names import fold


class Printing(NamedTuple):
    """One edition of a card. Its set and number tell it from the card's other printings."""

    set: str = ""
    number: str = ""
    rarity: str = ""
    image: str = ""  # a picture's path
    full_face: bool = False  # the picture is the whole face, not only the art
    id: int = 0  # 0 until the library stores it


class Card(NamedTuple):
    """What plays. A card is identified by its game and its folded name."""

    game: str
    name: str
    type: str
    color: str
    numbers: tuple[tuple[str, int], ...]  # (field, value), in the game's order of fields
    text: str = ""
    effect: str = ""  # the text again in the engine's wording, where the printed one is not
    printings: tuple[Printing, ...] = ()
    sample: bool = False

    @property
    def key(self) -> str:
        return fold(self.name)

    @property
    def wording(self) -> str:
        """The text that the engine runs."""
        return self.effect or self.text

    def reworded(self, wording: str) -> "Card":
        """This card as if `wording` were all its text, to ask how the engine would read that."""
        return self._replace(text=wording, effect="")

    def number(self, field: str) -> int | None:
        for name, value in self.numbers:
            if name == field:
                return value
        return None
