"""Which clauses a text can lose so that the rest still means what it did."""

from collections.abc import Iterator
from dataclasses import dataclass

from deckbuilder.cards.proposal import english
from deckbuilder.cards.proposal.clauses import Clause, Role
from deckbuilder.cards.proposal.edits import Edit

REACH = 6  # clauses that may go on either side of the one at fault
OPENINGS = (Role.TIMING, Role.CONDITION)
CHOICES = [[verb, count] for verb in ("choose", "pick") for count in ("one", "two")]


def cuts(text: str, clauses: list[Clause], fault: int) -> Iterator[Edit]:
    """Each sensible way to leave out a run of clauses that has the one at `fault`."""
    for first in range(max(0, fault - REACH), fault + 1):
        for end in range(fault + 1, min(len(clauses), fault + 1 + REACH) + 1):
            cut = _Cut(clauses[:first], clauses[first:end], clauses[end:])
            if cut.is_sensible():
                cost = sum(len(clause.words) for clause in cut.gone)
                yield Edit(*cut.span(text), "", cost, cut.loosens())


def _costs(clause: Clause) -> bool:
    """Whether it may be a drawback: it befalls everyone, helps an opponent or limits you."""
    everyone = clause.words[:2] in (["each", "player"], ["all", "players"])
    yours = english.OTHER_PLAYERS.isdisjoint(clause.words[:2])
    hinders = clause.role == Role.EFFECT and clause.has(english.LIMITS if yours else english.GAINS)
    return clause.role == Role.PRICE or everyone or hinders


@dataclass
class _Cut:
    before: list[Clause]
    gone: list[Clause]
    after: list[Clause]

    @property
    def kept(self) -> list[Clause]:
        return self.before + self.after

    @property
    def head(self) -> list[Clause]:
        """What is left of the sentence in which the cut begins."""
        return [each for each in self.before if each.sentence == self.gone[0].sentence]

    @property
    def tail(self) -> list[Clause]:
        """What is left of the sentence in which it ends."""
        return [each for each in self.after if each.sentence == self.gone[-1].sentence]

    @property
    def sequel(self) -> list[Clause]:
        """What is left of the ability in which it ends."""
        return [each for each in self.after if each.ability == self.gone[-1].ability]

    @property
    def is_opened(self) -> bool:
        """The head ends in a timing or a condition, and so waits for what happens."""
        return bool(self.head) and self.head[-1].role in OPENINGS

    def span(self, text: str) -> tuple[int, int]:
        if self.head and not self.tail and not self.is_opened:
            return self.head[-1].end, self.gone[-1].end
        return self.gone[0].start, self.after[0].start if self.after else len(text)

    def is_sensible(self) -> bool:
        return (
            self._leaves_effects()
            and self._keeps_timing()
            and self._keeps_subjects()
            and self._keeps_references()
            and self._keeps_alternatives_apart()
        )

    def loosens(self) -> bool:
        # A price may go with what it pays for.
        paid_for = {each.ability for each in self.gone if each.role == Role.EFFECT}
        paid_for -= {each.ability for each in self.kept}
        bought = self.gone[-1].role == Role.EFFECT and not self.tail
        priced = any(
            _costs(each) and each.ability not in paid_for and not (each.buys and bought)
            for each in self.gone
        )
        # Such as "Play this only on your turn", which limits the whole card.
        limited = any("only" in each.words for each in self.gone)
        return priced or limited or self._loses_condition()

    def _loses_condition(self) -> bool:
        last = self.gone[-1]
        conditions = {each.sentence for each in self.gone if each.role == Role.CONDITION}
        if self.tail:
            return last.sentence in conditions
        # A condition at the end of a sentence may hold for all of it.
        rest = [each for each in self.gone if each.sentence == self.gone[0].sentence]
        return bool(self.head) and rest[-1].role == Role.CONDITION

    def _leaves_effects(self) -> bool:
        """No ability is left with only its price or its setup."""
        touched = {each.ability for each in self.gone} & {each.ability for each in self.kept}
        working = {each.ability for each in self.kept if each.role == Role.EFFECT}
        if not working or not touched <= working:
            return False
        last = self.before[-1] if self.before else None
        if not last or last.ability != self.gone[0].ability:
            return True
        if "may" in last.words and last.has(english.OTHER_PLAYERS):
            return self.gone[0].role != Role.CONDITION  # "if they don't" is why they would
        if last.role == Role.SETUP:
            return any(each.has(english.BACK_REFERENCES) for each in self.sequel)
        if last.role == Role.PRICE:
            return not last.buys and (bool(self.tail) or self.gone[0].role == Role.PRICE)
        return True

    def _keeps_timing(self) -> bool:
        """What is kept happens when it did, and depends on no condition that is not its own."""
        timed = {each.sentence for each in self.gone if each.role == Role.TIMING}
        if any(each.sentence in timed for each in self.kept) or (timed and self.sequel):
            return False
        if self.gone[0].sentence == self.gone[-1].sentence and self.tail:
            return True
        if self.is_opened:
            return bool(self.sequel) and all(each.role == Role.TIMING for each in self.head)
        return not (self.head and self.tail)

    def _keeps_subjects(self) -> bool:
        """In "each opponent may not X and Y", Y needs the words before X."""
        if not self.tail or self.tail[0].words[0] in english.SUBJECTS:
            return True
        return not any(
            each.has(english.NEGATIONS)
            or not english.OTHER_PLAYERS.isdisjoint(each.words[:3])
            or "may" in each.words
            for each in self.gone
            if each.role != Role.CONDITION and each.sentence == self.tail[0].sentence
        )

    def _keeps_references(self) -> bool:
        """No "it" or "if you do" is left to point at something else."""
        pointing = [each for each in self.sequel if each.has(english.BACK_REFERENCES)]
        if pointing and pointing[0] is self.after[0] and pointing[0].role == Role.CONDITION:
            return False
        named = english.INDEFINITE | english.NUMBERS | english.OTHER_PLAYERS
        introduces = any(
            word in named or word.isdecimal() for each in self.gone for word in each.words
        )
        return not (pointing and introduces)

    def _keeps_alternatives_apart(self) -> bool:
        """Of "choose one" or of two outcomes, both must not come to happen."""
        if self.after and any(each.words[-2:] in CHOICES for each in self.gone):
            return False
        abilities = {each.ability for each in self.gone}
        branches = sum(
            each.role == Role.CONDITION or "instead" in each.words
            for each in self.kept + self.gone
            if each.ability in abilities
        )
        branches += bool(self.tail) and any(each.role == Role.EFFECT for each in self.gone)
        return branches <= 1 or not self._loses_condition()
