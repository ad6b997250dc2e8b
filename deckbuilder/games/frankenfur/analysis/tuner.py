"""Finds the swaps that most raise a deck's win rate, and completes drafts the same way.

Trying every pair of cards would leave too few games for each. So cuts and additions are first
raced apart, several copies at a time to make their effect plain. The best of each are then raced
as real swaps, and the finalists measured again on seeds that played no part in choosing them.
The novice does the sifting, being a hundred times quicker. The study's own pilots choose among
what is left, and give every figure.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from deckbuilder.analysis.estimates import Estimate
from deckbuilder.cards.card import Card
from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.deck import Deck
from deckbuilder.errors import UserError
from deckbuilder.games.frankenfur.analysis.arena import Arena, Cards
from deckbuilder.games.frankenfur.analysis.candidates import candidates, first_fill
from deckbuilder.games.frankenfur.analysis.constraints import TuningConstraints
from deckbuilder.games.frankenfur.analysis.draws import BLANK
from deckbuilder.games.frankenfur.analysis.study import Study
from deckbuilder.games.frankenfur.description import PARTY
from deckbuilder.games.frankenfur.game import FRANKENFUR
from deckbuilder.progress import Progress, unwatched

BOOST = 3  # copies tried at once
SHORTLIST = 10  # swaps that slow pilots race
FINALISTS = 4
# Games for each stage. Each round of a race gets an equal part of its stage's.
CUT_GAMES, ADD_GAMES, SWAP_GAMES, FINAL_GAMES = 45_000, 130_000, 80_000, 80_000
FILL_GAMES = 4_000  # for each change to a draft
FILL_CHANGES = 24


class Swap(NamedTuple):
    out: Card
    into: Card
    gain: Estimate  # in win rate


@dataclass(frozen=True)
class Advice:
    swaps: tuple[Swap, ...]  # best first, each measured alone; none if nothing beats noise
    win_rate: Estimate | None  # as the deck stands
    games: int
    considered: int  # cards that could have come in


def tune(
    deck: Deck,
    catalog: Catalog,
    study: Study,
    constraints: TuningConstraints,
    threads: int | None = None,
    progress: Progress = unwatched,
) -> Advice:
    """`study` is of this deck against its opponents. Only simulated cards can be judged."""
    room = candidates(deck, catalog, constraints, progress, manual=False)
    kept = {BLANK, *study.manual}
    cuttable = [
        c for c in dict.fromkeys(study.deck) if c not in kept and c.key not in constraints.locked
    ]
    if not cuttable or not room:
        return Advice((), None, 0, len(room))
    is_slow = study.slowness > 1
    race_games = min(SWAP_GAMES, study.usual_games) if is_slow else 0
    final_games = min(FINAL_GAMES, 2 * study.usual_games)
    planned = CUT_GAMES + ADD_GAMES + SWAP_GAMES + (race_games + final_games) * study.slowness
    arena = Arena(study.screened(), [BLANK, *room], threads, progress, planned)
    cuts = _rank_cuts(arena, study.deck, Counter(c for c in study.deck if c in cuttable))
    additions = _rank_additions(arena, study.deck, cuts, room)[:8]
    swaps = {
        (out, into): swapped(study.deck, [out], into)
        for into in additions
        for out in [*_cuts_for(into, cuts)[:1], *cuts[:2]]
        if out != into
    }
    ranked = arena.race(swaps, SWAP_GAMES, SHORTLIST if is_slow else FINALISTS)
    if is_slow:
        arena.go_on_with(study)
        ranked = arena.race(
            {pair: swaps[pair] for pair in ranked[:SHORTLIST]}, race_games, FINALISTS
        )
    finalists = ranked[:FINALISTS]
    decks = [study.deck, *(swaps[pair] for pair in finalists)]
    win_rate, *gains = arena.confirm(decks, final_games // len(decks))
    found = [Swap(*pair, gain) for pair, gain in zip(finalists, gains, strict=True) if gain.low > 0]
    found.sort(key=lambda swap: -swap.gain.value)
    return Advice(tuple(found), win_rate, arena.games, len(room))


def fill(
    deck: Deck,
    catalog: Catalog,
    study: Study,
    constraints: TuningConstraints,
    progress: Progress = unwatched,
) -> Counter[Card]:
    """The cards to add that bring a draft to its least legal size. None of its own is cut."""
    room = candidates(deck, catalog, constraints, progress)
    added = first_fill(study.deck, room, FRANKENFUR.limits(deck).least - deck.size)
    if not added:
        return added
    cards = (*study.deck, *added.elements())
    planned = CUT_GAMES + ADD_GAMES + 2 * FILL_GAMES * FILL_CHANGES
    arena = Arena(replace(study.screened(), deck=cards), [BLANK, *room], None, progress, planned)
    cuts = _rank_cuts(arena, cards, added)
    for into in _rank_additions(arena, cards, cuts, Counter(room) - added)[:FILL_CHANGES]:
        weakest = [out for out in _cuts_for(into, cuts) for _ in range(added[out]) if out != into]
        outs = weakest[: min(BOOST, room[into] - added[into])]
        changed = swapped(cards, outs, into)
        if outs and arena.race({"old": cards, "new": changed}, 2 * FILL_GAMES, 1)[0] == "new":
            cards = changed
            added.subtract(outs)
            added[into] += len(outs)
    return +added


def check_study(study: Study) -> None:
    if study.mode == PARTY.key:
        raise UserError(
            "Everyone shares a party deck, so no card in it raises one seat's win rate."
        )


def swapped(deck: Cards, outs: list[Card], into: Card) -> Cards:
    """In the same places, so that a seed deals both decks alike."""
    cards = list(deck)
    for out in outs:
        cards[cards.index(out)] = into
    return tuple(cards)


def _rank_cuts(arena: Arena, deck: Cards, copies: Mapping[Card, int]) -> list[Card]:
    """The cards that may go, the least missed first."""
    # Two at most, so that the last of a Body Part type is not mistaken for the first.
    tried = {card: min(count, 2) for card, count in copies.items()}
    arms = {card: swapped(deck, [card] * count, BLANK) for card, count in tried.items()}
    return arena.race(arms, CUT_GAMES, 6, deck, tried)


def _cuts_for(into: Card, cuts: list[Card]) -> list[Card]:
    """A Body Part is best tried in place of another of its type."""
    is_part = FRANKENFUR.card_type(into.type).family
    return sorted(cuts, key=lambda out: out.type != into.type) if is_part else cuts


def _rank_additions(
    arena: Arena, deck: Cards, cuts: list[Card], room: Mapping[Card, int]
) -> list[Card]:
    held, arms, tried = Counter(deck), {}, {}
    for into, most in room.items():
        weakest = [out for out in _cuts_for(into, cuts) if out != into for _ in range(held[out])]
        if outs := weakest[: min(BOOST, most)]:
            arms[into], tried[into] = swapped(deck, outs, into), len(outs)
    return arena.race(arms, ADD_GAMES, 12, deck, tried)
