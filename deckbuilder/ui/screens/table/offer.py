"""What the table asks of the user at one moment. The board and the prompt bar only show it."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from deckbuilder.cards.card import Card
from deckbuilder.phrases import counted

Act = Callable[[], object]


class Button(NamedTuple):
    title: str
    act: Act
    key: str = ""  # as QKeySequence writes it: "Space", "Esc", "P"
    primary: bool = False


class Target(NamedTuple):
    """A hit target that is lit. A click, a drop or its number key acts."""

    act: Act
    label: str = ""
    tone: str = "good"  # one of the theme's colors


class Shown(NamedTuple):
    ref: Hashable
    card: Card
    note: str = ""


class Tray(NamedTuple):
    """Cards spread over the table: a search, a discard pile, a deck to pick from."""

    title: str
    cards: Sequence[Shown]
    order: str = "the newest first"


class Row(NamedTuple):
    """A line of a list: an option, an ability, an effect."""

    ref: Hashable
    text: str
    about: Card | None  # previewed
    key: str = ""


@dataclass
class Offer:
    """A ref is any hashable value by which a game names a hit target on its board."""

    text: str
    buttons: list[Button] = field(default_factory=list)
    targets: dict[Hashable, Target] = field(default_factory=dict)
    grabs: dict[Hashable, Act] = field(default_factory=dict)  # picked up by a click or a drag
    clicks: dict[Hashable, Act] = field(default_factory=dict)  # act without being lit
    miss: Callable[[Hashable], object] = lambda ref: None  # any other click or drop
    keys: dict[str, Callable[[Hashable], object]] = field(default_factory=dict)  # given the cursor
    held: Hashable = None
    marked: set[Hashable] = field(default_factory=set)  # pointed at: a hint, a card under attack
    dimmed: set[Hashable] = field(default_factory=set)
    tray: Tray | None = None
    rows: list[Row] = field(default_factory=list)
    about: Card | None = None  # previewed while the pointer is on no card
    about_first: bool = False  # and until the pointer moves, for it is not on the board
    tone: str = ""  # "warning" or "error"

    def add_choice(self, row: Row, act: Act) -> None:
        self.rows.append(row)
        self.targets[row.ref] = Target(act)
        if row.key:
            self.keys[row.key] = lambda _: act()

    def answer(self, ref: Hashable) -> None:
        if ref in self.targets:
            self.targets[ref].act()
        elif act := self.clicks.get(ref) or self.grabs.get(ref):
            act()
        else:
            self.miss(ref)


def browsing(tray: Tray, close: Act) -> Offer:
    """A pile, spread out only to be looked at. A click beside its cards closes it."""
    refs = {shown.ref for shown in tray.cards}
    return Offer(
        f"{counted(len(tray.cards), 'card')}, {tray.order}.",
        [Button("Close", close, "Esc", True)],
        miss=lambda ref: ref in refs or close(),
        tray=tray,
    )


def with_copies(cards: Iterable[Card]) -> Iterator[tuple[Card, int]]:
    """Each card with the number of copies before it, so that copies get different refs."""
    seen: Counter[Card] = Counter()
    for card in cards:
        yield card, seen[card]
        seen[card] += 1
