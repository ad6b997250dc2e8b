"""Which cards the tuner may bring into a deck."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache

from deckbuilder.cards.card import Card
from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.deck import Deck
from deckbuilder.cards.game import ParseFailure
from deckbuilder.errors import UserError
from deckbuilder.games.frankenfur.analysis.constraints import TuningConstraints
from deckbuilder.games.frankenfur.description import BODY_PARTS
from deckbuilder.games.frankenfur.game import FRANKENFUR
from deckbuilder.games.frankenfur.pilot.appraisal import appraise
from deckbuilder.games.frankenfur.pilot.estimates import POINT
from deckbuilder.games.frankenfur.wording import parse_text
from deckbuilder.phrases import counted
from deckbuilder.progress import Progress, unwatched, watched

# More would each get too few games to tell them apart: the pilots' appraisal picks these.
MOST_OF_A_TYPE = 40
PART_SHARE = 0.12  # of a first filling, for each Body Part type


def candidates(
    deck: Deck,
    catalog: Catalog,
    constraints: TuningConstraints,
    progress: Progress = unwatched,
    manual: bool = True,
) -> dict[Card, int]:
    """The cards that may come in, with how many more copies of each, the most promising first.

    `manual` allows those whose text is not simulated.
    """
    limits = FRANKENFUR.limits(deck)
    samples = any(catalog.by_key[key].sample for key in deck.cards if key in catalog.by_key)
    room = {}
    for row in catalog.shown:
        key, card = catalog.keys[row], catalog.cards[row]
        most = limits.copies or limits.least
        if constraints.owned is not None:
            most = min(most, constraints.owned.get(key, 0))
        allowed = (samples or not card.sample) and (
            not constraints.colors or card.color in constraints.colors
        )
        if allowed and (more := most - (deck.cards[key].count if key in deck.cards else 0)) > 0:
            room[card] = more
    taken: Counter[str] = Counter()
    kept = {}
    # Parsing a large catalog's texts takes seconds, in which the run may be cancelled.
    promise = {
        card: _promise(card)
        for card in watched(room, lambda *_: progress(0, 1))
        if manual or _text_worth(card.wording, card.type, card.name) is not None
    }
    for card in sorted(promise, key=promise.__getitem__, reverse=True):
        taken[card.type] += 1
        if taken[card.type] <= MOST_OF_A_TYPE:
            kept[card] = room[card]
    return kept


def first_fill(draft: tuple[Card, ...], room: Mapping[Card, int], wanted: int) -> Counter[Card]:
    """A sound filling to improve on: always the best card of the type that is scarcest."""
    if (available := sum(room.values())) < wanted:
        offered = f"only {available}" if available else "none"
        raise UserError(
            f"The deck needs {counted(wanted, 'more card')}, and {offered} may be added. "
            "Sample cards go only into a deck that already holds one."
        )
    parts = [part.name for part in BODY_PARTS]
    types, added = Counter(card.type for card in draft), Counter[Card]()

    def plenty(card: Card) -> float:
        share = PART_SHARE if card.type in parts else (1 - PART_SHARE * len(parts)) / 2
        return (types[card.type] + 0.5) / share

    for _ in range(wanted):
        card = min((card for card in room if added[card] < room[card]), key=plenty)
        added[card] += 1
        types[card.type] += 1
    return added


def _promise(card: Card) -> float:
    """In points, roughly."""
    numbers = dict(card.numbers)
    worth: float = numbers["vp"] + numbers.get("completion_bonus", 0)
    worth -= 3 * numbers.get("energy_cost", 0)
    return worth + (_text_worth(card.wording, card.type, card.name) or 0)


@lru_cache(maxsize=65_536)
def _text_worth(wording: str, card_type: str, name: str) -> float | None:
    """None if the text is not simulated."""
    scripts = parse_text(wording, card_type, name)
    if isinstance(scripts, ParseFailure):
        return None
    text = appraise(scripts)
    return (text.worth + text.worth_if + text.upgrade / 2) / POINT
