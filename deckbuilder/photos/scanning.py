"""From a page of a file to each card's fields, with the help of the cards that a library has."""

from collections import Counter, deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from PIL.Image import Image

from deckbuilder.cards.card import Card
from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.columns import PRINTING_COLUMNS, card_row
from deckbuilder.errors import UserError
from deckbuilder.library import pictures
from deckbuilder.photos import finding, pages
from deckbuilder.photos.geometry import Corners
from deckbuilder.photos.looking import Seen, look
from deckbuilder.photos.reading import Fields, Reader
from deckbuilder.photos.recognising import Match, Recogniser
from deckbuilder.progress import Progress, unwatched, watched

Outline = Sequence[tuple[float, float]]  # corners, as shares of the page's width and height

MOST_EXAMPLES = 24  # of the library's cards: each takes as long as reading a card
EXAMPLES_OF_EACH = 2  # type and Color


class Page(NamedTuple):
    """A photo, or one page of a PDF."""

    path: str
    number: int = 0

    @property
    def title(self) -> str:
        name = Path(self.path).name
        return f"{name}, page {self.number + 1}" if self.number else name

    def open(self) -> Image:
        return pages.open_page(Path(self.path), self.number)


class CutCard(NamedTuple):
    outline: Outline
    face: Image  # upright
    seen: Seen


class Reading(NamedTuple):
    """What a face says. A card that is surely the user's own is not read, and has no `fields`."""

    fields: Fields
    match: Match | None

    @property
    def known(self) -> Card | None:
        """The user's own card that it shows. A sample only shares a name with a real card."""
        return self.match.card if self.match and not self.match.card.sample else None

    @property
    def unsure(self) -> frozenset[str]:
        if self.match and self.known:
            return frozenset(() if self.match.sure else ["name"])
        return self.fields.unsure


def pages_of(path: Path) -> list[Page]:
    return [Page(str(path.absolute()), number) for number in range(pages.page_count(path))]


def as_shares(corners: Outline, picture: Image) -> Corners:
    return tuple((round(x / picture.width, 5), round(y / picture.height, 5)) for x, y in corners)


def cut_cards(
    page: Page, aspect: float, outlines: Sequence[Outline] = (), progress: Progress = unwatched
) -> Iterator[CutCard]:
    """The cards within the outlines, or else those that can be found, of which there are some."""
    picture = page.open()
    if not outlines:
        outlines = [as_shares(each, picture) for each in finding.find_cards(picture, aspect)]
    if not outlines:
        raise finding.no_cards(picture, page.title)
    for outline in watched(outlines, progress, stride=1):
        corners = [(x * picture.width, y * picture.height) for x, y in outline]
        face = finding.cut(picture, corners, aspect)
        seen = look(face)
        yield CutCard(outline, face.rotate(seen.turn, expand=True), seen)


def look_at_stored(image: str) -> Seen:
    return look(pictures.load(Path(image)).convert("RGB"), upright=True)


class Scanner:
    """Reads faces, on any thread. It learns only when it has a new card to read."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._reader = Reader(catalog)
        self._examples: list[tuple[str, Card]] | None = None  # the library's, yet to be learnt
        self._confirmed: deque[tuple[Seen, Card]] = deque(maxlen=MOST_EXAMPLES)
        self._last: tuple[Seen, Reading] | None = None
        self._lock = Lock()

    def confirm(self, seen: Seen, card: Card) -> None:
        self._confirmed.append((seen, card))

    def read(self, seen: Seen, catalog: Catalog, progress: Progress = unwatched) -> Reading:
        """`progress` is that of learning from the library, which is done once."""
        with self._lock:
            # A doubt is worth reading again, since more may have been confirmed.
            if not self._last or self._last[0] is not seen or self._last[1].unsure:
                self._last = seen, self._read(seen, catalog, progress)
            return self._last[1]

    def _read(self, seen: Seen, catalog: Catalog, progress: Progress) -> Reading:
        match = Recogniser(catalog).match(seen)
        if match and match.sure and not match.card.sample:
            return Reading(Fields({}, frozenset()), match)
        self._learn(progress)
        fields = self._reader.read(seen)
        if match and match.sure:  # the sample fills in only what could not be read
            sample = {
                column: str(cell)
                for column, cell in card_row(catalog.game, match.card).items()
                if cell is not None and column not in ("text", "effect", *PRINTING_COLUMNS)
            }
            unread = {key: sample[key] for key in sample if not fields.values.get(key)}
            fields = Fields(fields.values | unread, fields.unsure.union(unread))
        return Reading(fields, match)

    def _learn(self, progress: Progress) -> None:
        if self._examples is None:
            self._examples = examples(self._catalog)
        total = len(self._examples)
        while self._examples:
            progress(total - len(self._examples), total)
            image, card = self._examples.pop()
            with suppress(UserError):  # the picture is lost or damaged
                self._reader.teach(look_at_stored(image), card)
        while self._confirmed:
            self._reader.teach(*self._confirmed.popleft())


def examples(catalog: Catalog) -> list[tuple[str, Card]]:
    """Whole-face pictures to learn from: some of every type and Color, and then the newest."""
    faces = [
        (each.id, each.image, card)
        for card in catalog
        for each in card.printings
        if each.image and each.full_face and not card.sample
    ]
    needed, others, shown = [], [], Counter[str]()
    for _, image, card in sorted(faces, reverse=True):
        if min(shown[card.type], shown[card.color]) < EXAMPLES_OF_EACH:
            shown.update((card.type, card.color))
            needed.append((image, card))
        else:
            others.append((image, card))
    return [*needed, *others][:MOST_EXAMPLES]
