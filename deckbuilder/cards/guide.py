"""What a game offers the guided picker: when something happens, what, and to whom."""

from typing import NamedTuple


class GuidedAction(NamedTuple):
    """`words` has blanks: {whom} for a target, {n} for an amount, {s} for that amount's plural."""

    label: str
    words: str
    targets: tuple[str, ...] = ()
    optional: bool = True  # "you may" can go before it

    @property
    def counted(self) -> bool:
        return "{n}" in self.words


class GuidedTrigger(NamedTuple):
    label: str
    opening: str  # the sentence's first words
    actions: tuple[GuidedAction, ...]


AMOUNTS = range(1, 21)


def sentence(
    trigger: GuidedTrigger, action: GuidedAction, whom: str = "", amount: int = 1, may: bool = False
) -> str:
    """
    >>> draw = GuidedAction("Draw", "draw {n} card{s}")
    >>> sentence(GuidedTrigger("When played", "When played,", (draw,)), draw, amount=2, may=True)
    'When played, you may draw 2 cards.'
    """
    words = action.words.format(whom=whom, n=amount, s="" if amount == 1 else "s")
    if may and action.optional:
        words = f"you may {words}"
    if not trigger.opening.endswith(","):
        words = words[0].upper() + words[1:]
    return f"{trigger.opening} {words}.".strip()
