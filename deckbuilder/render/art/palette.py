"""The colors that every picture shares, and those that a card brings to its own."""

from typing import NamedTuple

INK = "#1d1726"
CREAM = "#fbf4e2"
WHITE = "#ffffff"
SPARK = "#fff07a"


class Paints(NamedTuple):
    emblem: str  # a symbol's name
    frame: str
    foreground: str  # reads well on the frame
    sky: str  # the dark of the art's backdrop
    glow: str  # and its light
    coats: tuple[str, ...]  # fur, scales or feathers
