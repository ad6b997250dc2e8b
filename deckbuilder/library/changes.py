"""What an edit changed. Screens use it to decide whether to refresh."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Flag, auto


class Topic(Flag):
    NOTHING = 0
    CARDS = auto()
    SETS = auto()  # printings, and which sets are hidden
    DECKS = auto()
    RULESETS = auto()
    VERSIONS = auto()
    COLLECTION = auto()


_TOPICS = {
    "card": Topic.CARDS,
    **dict.fromkeys(("printing", "hidden_set"), Topic.SETS),
    **dict.fromkeys(("deck", "entry", "share", "loan"), Topic.DECKS),
    "ruleset": Topic.RULESETS,
    "version": Topic.VERSIONS,
    **dict.fromkeys(("lot", "wish"), Topic.COLLECTION),
}


@dataclass(frozen=True)
class Change:
    label: str = ""
    topics: Topic = Topic.NOTHING
    everything: bool = False  # another program wrote to the library

    def touches(self, topics: Topic) -> bool:
        return self.everything or bool(self.topics & topics)


def topics_of(tables: Iterable[str]) -> Topic:
    topics = Topic.NOTHING
    for table in tables:
        topics |= _TOPICS.get(table, Topic.NOTHING)
    return topics
