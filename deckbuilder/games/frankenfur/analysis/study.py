"""The conditions of a run: which deck plays whom, under which rules."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from deckbuilder.analysis.reports import first_seed
from deckbuilder.cards.card import Card
from deckbuilder.cards.ruleset import Ruleset
from deckbuilder.games.frankenfur.description import PARTY
from deckbuilder.games.frankenfur.game import FRANKENFUR
from deckbuilder.games.frankenfur.match.initial_state import lay_table
from deckbuilder.games.frankenfur.match.match import Match
from deckbuilder.games.frankenfur.match.setup import PilotStyle, Player, Setup
from deckbuilder.phrases import listed


class Example(NamedTuple):
    """One game of a study."""

    table: int
    game: int


@dataclass(frozen=True)
class Study:
    name: str
    deck: tuple[Card, ...]
    opponents: tuple[Player, ...]
    mode: str
    players: int
    ruleset: Ruleset
    style: PilotStyle
    second: bool  # against others, seats rotate unless this is set
    seed: int

    @cached_property
    def setups(self) -> tuple[Setup, ...]:
        """The tables, which share the games evenly. The deck sits at seat 0."""
        you, others = Player(self.name, self.style, self.deck), self.opponents
        seats = range(1, self.players)
        if self.mode == PARTY.key:
            # The opponents' decks go into the pool; alone, the other seats only draw.
            pool = self.deck + tuple(card for other in others for card in other.deck)
            style = self.style if others else PilotStyle.ONLY_DRAWS
            tables = [(replace(you, deck=pool), *(Player(f"Seat {n + 1}", style) for n in seats))]
        elif others:
            firsts = range(1 if len(others) == len(seats) else len(others))
            tables = [(you, *(others[(at + n - 1) % len(others)] for n in seats)) for at in firsts]
        else:
            tables = [(you,)]
        return tuple(
            Setup(
                players,
                first_seed(self.seed, index),
                self.mode,
                self.ruleset,
                starter=len(players) - 1 if self.second else 0,
                second=self.second,
            )
            for index, players in enumerate(tables)
        )

    @property
    def rotates(self) -> bool:
        return bool(self.opponents) and not self.second

    @cached_property
    def manual(self) -> dict[Card, int]:
        """The deck's cards whose text is not run. They play with their numbers alone."""
        return {card: n for card, n in Counter(self.deck).items() if FRANKENFUR.is_manual(card)}

    def check(self) -> None:
        """Refuse what cannot be played, without waiting for the compiler."""
        for setup in self.setups:
            lay_table(setup)

    def alone(self) -> Study:
        """The same deck in solitaire."""
        return replace(self, opponents=(), style=PilotStyle.FASTEST)

    def aligned_with(self, other: Study) -> Study:
        """The same deck, listed so that a seed deals the cards that both hold alike."""
        unplaced = Counter(self.deck)
        kept: list[Card | None] = []
        for card in other.deck[: len(self.deck)]:
            kept.append(card if unplaced[card] > 0 else None)
            unplaced[card] -= 1  # `elements` skips a count below 1
        rest = unplaced.elements()
        return replace(self, deck=(*(card or next(rest) for card in kept), *rest))

    def replay(self, example: Example) -> Match:
        """That game, played to its end by the table's own engine."""
        setup = self.setups[example.table]
        seed = setup.seed + example.game
        starter = seed % len(setup.players) if self.rotates else setup.starter
        match = Match(replace(setup, seed=seed, starter=starter))
        match.play_out()
        return match


def rivals_at(setup: Setup) -> str:
    """Such as "2 × Shell Garden and Deep Mischief"."""
    names = Counter(player.name for player in setup.players[1:])
    return listed(f"{seats} × {name}" if seats > 1 else name for name, seats in names.items())
