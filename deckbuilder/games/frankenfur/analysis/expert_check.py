"""Plays a win rate or a change again with the expert at every seat, a few games at a time."""

import numpy as np
from numpy.typing import NDArray

from deckbuilder.analysis.estimates import Z99, Estimate, share
from deckbuilder.analysis.means import Mean
from deckbuilder.analysis.threads import in_order
from deckbuilder.games.frankenfur.analysis.batches import Span, Tables
from deckbuilder.games.frankenfur.analysis.loop import Result
from deckbuilder.games.frankenfur.analysis.study import Study
from deckbuilder.games.frankenfur.match.setup import PilotStyle
from deckbuilder.phrases import counted
from deckbuilder.progress import Progress

GAMES_AT_A_TIME = 12
MOST_GAMES = 1_200


class ExpertCheck:
    """`found` is best-score's figure: the study's win rate, or its change from `before`."""

    def __init__(
        self, what: str, found: Estimate, study: Study, before: Study | None = None
    ) -> None:
        self._what, self._found = what, found
        studies = [study.aligned_with(before), before] if before else [study]
        self._tables = [Tables(each.piloted_by(PilotStyle.EXPERT)) for each in studies]
        self._wins: list[NDArray[np.float64]] = []
        self._games = 0

    @property
    def is_done(self) -> bool:
        return self._games >= MOST_GAMES

    def play_more(self, progress: Progress) -> str:
        """Gives both pilots' figures so far. Games that are cancelled count for nothing."""

        def play(span: Span) -> NDArray[np.float64]:
            now, *before = (
                each.play(span).results[:, Result.HALF_WINS] / 2 for each in self._tables
            )
            return now - before[0] if before else now

        games = self._games + GAMES_AT_A_TIME
        spans = self._tables[0].spans(self._games, games)
        self._wins += list(in_order(play, spans, None, lambda: progress(self._games, MOST_GAMES)))
        self._games = games
        expert = self._shown(self._estimate(np.concatenate(self._wins)))
        return (
            f"{self._what}: {self._shown(self._found)} by best-score, and {expert} by the expert, "
            f"in {counted(games, 'game')}. The ± covers chance, not skill."
        )

    def _estimate(self, wins: NDArray[np.float64]) -> Estimate | None:
        if len(self._tables) == 1:
            return share(float(wins.sum()), len(wins))
        changes = Mean()
        changes.add(wins)
        # A few games that all went alike would claim to be certain.
        return changes.estimate(z=Z99) if wins.std() else None

    def _shown(self, estimate: Estimate | None) -> str:
        if estimate is None:
            return "no difference yet"
        sign = "+" if len(self._tables) > 1 else ""
        return f"{estimate.value:{sign}.1%} ± {100 * estimate.margin:.1f}"
