"""The conditions of a run: which deck plays whom, under which rules."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from deckbuilder.analysis.reports import first_seed
from deckbuilder.cards.card import Card
from deckbuilder.cards.ruleset import Ruleset
from deckbuilder.games.frankenfur.analysis.decisions import play_out
from deckbuilder.games.frankenfur.description import PARTY
from deckbuilder.games.frankenfur.game import FRANKENFUR
from deckbuilder.games.frankenfur.match.initial_state import lay_table
from deckbuilder.games.frankenfur.match.match import Match
from deckbuilder.games.frankenfur.match.setup import PilotStyle, Player, Setup
from deckbuilder.phrases import listed

# Games that two cores play in some seconds (the expert: half a minute), with the pilot in one seat.
USUAL_GAMES = {PilotStyle.BEST_SCORE: 20_000, PilotStyle.EXPERT: 60}
MOST_USUAL_GAMES = 100_000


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
            style = self.opponent_style or PilotStyle.ONLY_DRAWS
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
    def opponent_style(self) -> PilotStyle | None:
        return self.opponents[0].style if self.opponents else None

    @property
    def pilots(self) -> str:
        """Such as "expert pilot against novice"."""
        same = self.opponent_style in (None, self.style)
        return f"{self.style.value} pilot" + (
            "" if same else f" against {self.opponents[0].style.value}"
        )

    @property
    def usual_games(self) -> int:
        """How many to play when nobody says. The slowest pilot decides, by its seats."""
        seats = Counter(player.style for player in self.setups[0].players)
        games = (most // seats[style] for style, most in USUAL_GAMES.items() if seats[style])
        return min(games, default=MOST_USUAL_GAMES)

    @property
    def slowness(self) -> int:
        """About how many times fewer games its pilots can afford than the novice can."""
        return MOST_USUAL_GAMES // self.usual_games

    def screened(self) -> Study:
        """The same deals with a quick pilot, to sift candidates."""
        return self.piloted_by(PilotStyle.NOVICE) if self.slowness > 1 else self

    def piloted_by(self, style: PilotStyle, opponent_style: PilotStyle | None = None) -> Study:
        """The same deals with other pilots. Opponents follow `style` unless told."""
        others = tuple(replace(other, style=opponent_style or style) for other in self.opponents)
        return replace(self, style=style, opponents=others)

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
        play_out(match)
        return match


def rivals_at(setup: Setup) -> str:
    """Such as "2 × Shell Garden and Deep Mischief"."""
    names = Counter(player.name for player in setup.players[1:])
    return listed(f"{seats} × {name}" if seats > 1 else name for name, seats in names.items())
