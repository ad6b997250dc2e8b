"""House rules: the values of a game that a table may agree to change."""

from dataclasses import dataclass


@dataclass(frozen=True)
class HouseRule:
    key: str
    label: str
    default: int
    low: int = 0
    high: int = 1

    @property
    def is_switch(self) -> bool:
        return (self.low, self.high) == (0, 1)


@dataclass(frozen=True)
class Ruleset:
    """A named set of house rules. It holds only what differs from the rulebook."""

    name: str = "Rulebook"
    changes: tuple[tuple[str, int], ...] = ()

    def __getitem__(self, rule: HouseRule) -> int:
        return dict(self.changes).get(rule.key, rule.default)


RULEBOOK = Ruleset()
