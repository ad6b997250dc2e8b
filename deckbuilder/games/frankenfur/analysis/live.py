"""The live figures of a Frankenfur! deck."""

from collections.abc import Iterator
from dataclasses import replace

from deckbuilder.analysis.edits import changed_cards, describe_edit, why_no_verdict
from deckbuilder.analysis.live import LiveResult
from deckbuilder.analysis.request import Run, SimulationRequest
from deckbuilder.cards.deck import Deck
from deckbuilder.games.frankenfur.analysis import comparison, headlines
from deckbuilder.games.frankenfur.analysis.comparison import Trial
from deckbuilder.games.frankenfur.analysis.draws import BLANK
from deckbuilder.games.frankenfur.analysis.loop import KERNEL
from deckbuilder.games.frankenfur.analysis.plans import plan_for
from deckbuilder.games.frankenfur.analysis.study import Study
from deckbuilder.games.frankenfur.description import PARTY
from deckbuilder.games.frankenfur.game import FRANKENFUR
from deckbuilder.phrases import sentences


def measure(run: Run, request: SimulationRequest, last: LiveResult | None) -> Iterator[LiveResult]:
    deck = request.deck
    plan = plan_for(request, against=deck.mode != PARTY.key)
    study = plan.study.alone() if plan.why_no_win_rate else plan.study
    now, before, edit = _trials(study, deck, last)
    changed = changed_cards(before.study.deck, study.deck) if before else set()
    no_verdict = why_no_verdict(FRANKENFUR, changed)
    run.prepare(KERNEL)
    for found in comparison.compare(
        now,
        None if no_verdict else before,
        comparison.LIVE_GAMES,
        progress=run.progress,
        live=True,
        win_rate_first=before is not None,
    ):
        figures = headlines.compared(plan, found)
        if last and found.early_score.now is None:
            figures[1:] = (old._replace(change=None, stale=True) for old in last.figures[1:])
        byline = sentences(f"{found.games:,} games.", headlines.pilots(study))
        yield LiveResult(
            deck,
            edit,
            no_verdict,
            figures,
            byline,
            plan.opponents,
            plan.coverage,
            (now, before),
            study.deck.count(BLANK),
        )


def _trials(study: Study, deck: Deck, last: LiveResult | None) -> tuple[Trial, Trial | None, str]:
    """The deck now, the deck before its last edit under the same conditions, and that edit."""
    if last is None or _rules(last.memory[0].study) != _rules(study):
        return Trial(study), None, ""
    now, before = last.memory
    if changed := changed_cards(now.study.deck, study.deck):
        before = _under(study, now)
        return before.followed_by(study), before, describe_edit(last.deck, deck, changed)
    return _under(study, now), before and _under(study, before), last.edit


def _under(study: Study, trial: Trial) -> Trial:
    """The trial's deck under the study's conditions. If they are the same, its games are kept."""
    wanted = replace(study, deck=trial.study.deck)
    return trial if wanted == trial.study else Trial(wanted)


def _rules(study: Study) -> object:
    return study.mode, study.players, study.ruleset
