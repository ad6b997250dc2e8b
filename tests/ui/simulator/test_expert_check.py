"""A figure of the Simulate screen, checked with the expert."""

import re

import pytest

from deckbuilder.games.frankenfur.analysis import expert_check
from deckbuilder.games.frankenfur.lookahead.workspace import Lookahead


@pytest.mark.parametrize(
    ("title", "figure"),
    [
        ("Matchups", "Win rate: "),
        ("Compare", "Change in win rate: [+-]"),
    ],
)
def test_both_pilots_figures_are_shown_until_the_question_changes(
    simulator, settle, until, monkeypatch, title, figure
):
    monkeypatch.setattr(expert_check, "MOST_GAMES", 8)
    monkeypatch.setattr(expert_check, "GAMES_AT_A_TIME", 4)
    monkeypatch.setattr(Lookahead, "effort", 3)
    page = settle(simulator.turn_to(title))
    page.expert.button.click()
    assert page.expert.button.text() == "Stop the expert"
    until(lambda: page.expert.button.text() == "Check with the expert")
    wanted = figure + r"[\d.]+% ± [\d.]+ by best-score, and .+ by the expert, in 8 games"
    assert re.match(wanted, page.expert.result.text())
    page.games.setCurrentIndex(0)
    assert page.expert.isHidden()
