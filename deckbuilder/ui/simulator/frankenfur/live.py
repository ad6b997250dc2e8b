"""The live figures of a Frankenfur! deck. Slow to import: for workers only."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from deckbuilder.analysis.frankenfur import comparison
from deckbuilder.analysis.frankenfur.comparison import Trial
from deckbuilder.analysis.frankenfur.loop import KERNEL
from deckbuilder.analysis.frankenfur.study import Study
from deckbuilder.phrases import listed
from deckbuilder.ui.simulator.coverage import Coverage
from deckbuilder.ui.simulator.frankenfur.work import studies
from deckbuilder.ui.simulator.question import Question
from deckbuilder.ui.simulator.readings import Reading, edit_between
from deckbuilder.ui.simulator.runs import Run


def measure(run: Run, question: Question, last: Reading | None) -> Iterator[Reading]:
    deck, opponents = question.deck, studies.opponents_of(question)
    study = studies.study_of(question, opponents, seed=0)
    mirrors = [other.id == deck.id for other in opponents]
    if opponents and not studies.is_contest(study):
        study, mirrors = study.alone(), []
    now, before, edit = _trials(study, mirrors, question, last)
    coverage = Coverage.of(deck, question.catalog, opponents)
    note = studies.draft_note(deck)
    if before and any(mirrors):
        note += " It plays itself as it was before the edit."
    run.prepare(KERNEL)
    stages, hurried = comparison.LIVE_GAMES, before is not None
    for found in comparison.compare(now, before, stages, progress=run.progress, hurried=hurried):
        figures = studies.compared(study, found)
        if last and found.early_score.now is None:
            figures[1:] = (old._replace(change=None, stale=True) for old in last.figures[1:])
        byline = f"{found.games:,} games. {studies.pilots(study)}{note}"
        yield Reading(deck, edit, figures, byline, opponents, coverage, (now, before))


def _trials(
    study: Study, mirrors: list[bool], question: Question, last: Reading | None
) -> tuple[Trial, Trial | None, str]:
    """The deck now, the deck before its last edit under the same conditions, and that edit."""
    if last is None or _rules(last.memory[0].study) != _rules(study):
        return Trial(study), None, ""
    now, before = last.memory
    cards, shown, edit = _playing(study), _playing(now.study), last.edit
    if cards != shown:
        reworked = listed(sorted(name for name, *_ in cards - shown))
        before, edit = now, edit_between(last.deck, question.deck) or f"Changed {reworked}"
    elif before is None:
        return _under(study, now), None, ""
    # Against itself a deck always wins half: the telling opponent is what it was.
    was = before.study.deck
    seats = zip(study.opponents, mirrors, strict=True)
    study = replace(study, opponents=tuple(replace(o, deck=was) if own else o for o, own in seats))
    if before is now:
        before = _under(study, before)
        return before.followed_by(study), before, edit
    return _under(study, now), _under(study, before), edit


def _under(study: Study, trial: Trial) -> Trial:
    """The trial's deck under the study's conditions. If they are the same, its games are kept."""
    wanted = replace(study, deck=trial.study.deck)
    return trial if wanted == trial.study else Trial(wanted)


def _rules(study: Study) -> object:
    return study.mode, study.players, study.ruleset


def _playing(study: Study) -> Counter[tuple[str, ...]]:
    """The deck without what does not play, such as pictures."""
    return Counter((c.name, c.type, c.color, str(c.numbers), c.wording) for c in study.deck)
