"""The cards from photos that wait to be checked, and the saving of each one that is accepted.

What waits is kept in the library's settings, so an interrupted review can be taken up again.
"""

from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from deckbuilder.cards.card import Card, Printing
from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.collection import OwnedCopies
from deckbuilder.cards.game import Game
from deckbuilder.cards.names import fold
from deckbuilder.errors import UserError
from deckbuilder.library import card_edits, pictures, sets
from deckbuilder.library.cards import SAMPLE_SET, edition
from deckbuilder.library.library import Library
from deckbuilder.photos.files import review_setting
from deckbuilder.photos.looking import Seen
from deckbuilder.photos.recognising import same_card
from deckbuilder.photos.scanning import Outline, Page, Scanner, cut_cards, look_at_stored
from deckbuilder.progress import Progress

MOST_STEPS_BACK = 20


class Unread(NamedTuple):
    page: Page
    outlines: Sequence[Outline] = ()  # with none, its cards are to be found


@dataclass(eq=False)
class FoundCard:
    image: str  # its face, among the library's pictures
    page: Page
    outline: Outline
    seen: Seen | None = None  # None until it is looked at again, in a resumed review

    def look(self) -> Seen:
        self.seen = self.seen or look_at_stored(self.image)
        return self.seen


class Step(NamedTuple):
    """Cards that have left the review."""

    cards: Sequence[FoundCard]
    typed: dict[str, str]
    accepted: bool = False
    label: str = ""  # of its undo step, if it changed the library


class Review:
    """A worker may call `search`, `copies_of`, `turn` and `next_in_set`, and use the scanner."""

    def __init__(self, library: Library, game: Game, aspect: float) -> None:
        self._library, self._game, self._aspect = library, game, aspect
        self.scanner = Scanner(library.cards.catalog(game))
        kept = library.settings.get(review_setting(game), {})
        self.unread = [Unread(Page(*page), outlines) for page, outlines in kept.get("unread", [])]
        self.waiting = [
            FoundCard(str(library.pictures.folder / name), Page(*page), outline)
            for name, page, outline in kept.get("waiting", [])
        ]
        # All that were found on each page, to show which were missed.
        self.outlines: dict[Page, list[Outline]] = {
            Page(*page): outlines for page, outlines in kept.get("outlines", [])
        }
        self.typed: dict[str, str] = kept.get("typed", {})  # over the first card that waits
        self.set: str = kept.get("set", "")
        self.counting: bool = kept.get("counting", True)  # copies go into the collection
        self.steps: deque[Step] = deque(maxlen=MOST_STEPS_BACK)
        self.saved: list[tuple[str, int]] = []  # each accepted card's name and copies
        self._last = ""  # the name of the card that was accepted last

    def add(self, unread: Iterable[Unread]) -> int:
        """Gives how many pages were left out, because they are in the review already."""
        present = {each.page for each in self.unread} | {each.page for each in self.waiting}
        given = list(unread)
        new = [each for each in given if each.outlines or each.page not in present]
        self.unread = sorted([*self.unread, *new], key=lambda each: not each.outlines)
        self.remember()
        return len(given) - len(new)

    def search(self, unread: Unread, progress: Progress) -> list[FoundCard]:
        """The slow part. Give its result to `searched`."""
        store = self._library.pictures.store
        return [
            FoundCard(str(store(each.face)), unread.page, each.outline, each.seen)
            for each in cut_cards(unread.page, self._aspect, unread.outlines, progress)
        ]

    def searched(self, unread: Unread, found: Sequence[FoundCard]) -> None:
        self.unread.remove(unread)
        self.waiting += found
        earlier = self.outlines.get(unread.page, []) if unread.outlines else []
        self.outlines[unread.page] = [*earlier, *(each.outline for each in found)]
        self.remember()

    def copies_of(self, card: FoundCard) -> list[FoundCard]:
        """The card, and then the others that wait and look the same."""
        seen, others = card.look(), [each for each in self.waiting if each is not card]
        return [card, *(each for each in others if each.seen and same_card(seen, each.seen))]

    def turn(self, found: FoundCard) -> None:
        """For a face that was taken the wrong way up."""
        turned = pictures.load(Path(found.image)).rotate(180)
        found.image, found.seen = str(self._library.pictures.store(turned)), None

    def next_in_set(self, catalog: Catalog) -> str:
        """A guess at a picture with no name: the set's next card that has no picture."""
        own = (name for name in sets.names(catalog) if name != SAMPLE_SET)
        name = self.set or next(own, "")
        order = sets.members(sets.cards_in(catalog, name), name)
        start = next((at for at, (card, _) in enumerate(order) if card.name == self._last), 0)
        return next((card.name for card, printing in order[start:] if not printing.image), "")

    def accept(
        self, found: Sequence[FoundCard], card: Card, copies: int, typed: dict[str, str]
    ) -> Card:
        """One transaction, so that after a crash no card is both counted and still waiting."""
        label, left = f"Save {card.name}", [each for each in self.waiting if each not in found]
        with self._library.database.edit(label):
            before = self._library.cards.catalog(self._game).find(card.name)
            saved = save(self._library, self._game, card, copies)
            if not before or before.sample or len(saved.printings) > len(before.printings):
                self.set = card.printings[0].set
            self._write(left, {})
        self._last = saved.name
        self._leave(Step(found, typed, True, label if copies or saved != before else ""))
        self.saved.append((saved.name, copies))
        if found[0].seen:
            self.scanner.confirm(found[0].seen, saved)
        return saved

    def skip(self, found: Sequence[FoundCard]) -> None:
        self._leave(Step(found, {}))
        self.remember()

    def back(self) -> None:
        """Take back the last card that was accepted or skipped."""
        if not self.steps:
            raise UserError("There is no card to go back to.")
        step, database = self.steps[-1], self._library.database
        if step.label and database.undo_label != step.label:
            raise UserError("The library has changed since: correct that card in the card editor.")
        if step.label:
            database.undo()
        if self.steps.pop().accepted:
            self.saved.pop()
        self.waiting, self.typed = [*step.cards, *self.waiting], step.typed
        self.remember()

    def drop(self, found: FoundCard) -> None:
        self.typed = {} if self.waiting[:1] == [found] else self.typed
        self.waiting = [each for each in self.waiting if each is not found]
        self.remember()

    def discard(self) -> None:
        self.unread, self.waiting, self.typed = [], [], {}
        self.remember()

    def remember(self) -> None:
        self._write(self.waiting, self.typed)

    def _leave(self, step: Step) -> None:
        self.waiting, self.typed = [each for each in self.waiting if each not in step.cards], {}
        self.steps.append(step)

    def _write(self, waiting: Sequence[FoundCard], typed: dict[str, str]) -> None:
        kept: dict[str, Any] = {"set": self.set}
        if waiting or self.unread:
            kept |= {
                "unread": self.unread,
                "waiting": [(Path(each.image).name, each.page, each.outline) for each in waiting],
                "outlines": list(self.outlines.items()),
                "typed": typed,
                "counting": self.counting,
            }
        self._library.settings.set(review_setting(self._game), kept)


def likely_printing(card: Card, set_name: str) -> Printing:
    """The one that a photo shows: in the set that is being entered, and without a picture yet."""
    return min(card.printings, key=lambda each: (each.set != set_name, bool(each.image)))


def save(library: Library, game: Game, card: Card, copies: int) -> Card:
    """Add a card with one printing, or change the one of its name, and own more copies of it."""
    (printing,) = card.printings
    if fold(printing.set) == fold(SAMPLE_SET):
        raise UserError(sets.KEPT_FOR_SAMPLES)
    with library.database.edit(f"Save {card.name}"):
        old = library.cards.catalog(game).find(card.name)
        own = old.printings if old and not old.sample else ()
        same = next((each for each in own if edition(each) == edition(printing)), Printing())
        saved, printing = card_edits.enter(library, game, card, same.id)
        if copies:
            owned = OwnedCopies(saved.name, copies, printing.set, printing.number)
            library.collection.add(game, [owned])
    return saved
