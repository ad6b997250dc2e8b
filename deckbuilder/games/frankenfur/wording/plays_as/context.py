"""What has been said so far in one ability, which decides what its pronouns may be."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from deckbuilder.games.frankenfur.effects import Naming, Ref, Trigger, Verb, Who
from deckbuilder.games.frankenfur.script import (
    Amount,
    Cards,
    ChoosePlayer,
    Do,
    ForEachPlayer,
    Name,
    Player,
    RemoveCounters,
    Roll,
)
from deckbuilder.games.frankenfur.wording.plays_as.names import Label, are_many, label_of

LETTERS = "XYZ"
JUST_CHOSEN = -1  # a name for cards that are chosen in one sentence and changed in the next


@dataclass
class Context:
    labels: dict[int, Label]
    # Cards hold amounts and amounts hold cards, so nouns reach the wording of amounts through this.
    word_amount: Callable[[Amount, Context], str]
    trigger: Trigger
    # The names of the cards that have come up, and a new object for each that has none.
    mentioned: set[object] = field(default_factory=set)
    # For each name, those that steps have since picked out of its cards.
    picked: dict[int, tuple[int, ...]] = field(default_factory=dict)
    actor: Player | None = None  # the subject of the clause, who is "they"
    other_subject: bool = False  # the last clause was about another player
    rivals: Player = Who.EVERYONE  # among whom a player has "the most"
    that_player: str = "that player"
    each: str = "it"  # Ref.EACH
    # What the facts of a running ability are called, since the step that last gave them.
    coins: int = 0  # 0 for dice, 1 for one coin, 2 for several
    attacks: int = 1  # likewise
    number: str = "that number"
    named: str = "Color"
    unknowns: list[str] = field(default_factory=list)  # "X is…", for the end of the clause

    def amount(self, amount: Amount) -> str:
        return self.word_amount(amount, self)

    def figure(self, amount: Amount) -> str:
        """A number as it is, or else a letter that the end of the clause explains."""
        if isinstance(amount, int):
            return str(amount)
        meaning = self.amount(amount)
        letter = LETTERS[len(self.unknowns) % len(LETTERS)]
        self.unknowns.append(f"{letter} is {meaning}")
        return letter

    def explained(self, clause: str) -> str:
        unknowns, self.unknowns = self.unknowns, []
        return f"{clause}, where {' and '.join(unknowns)}" if unknowns else clause

    def mention(self, name: int = 0) -> None:
        self.mentioned.add(name or object())

    def is_many(self, name: int) -> bool:
        return name in self.labels and self.labels[name].many

    def is_alone(self, name: int) -> bool:
        return self.mentioned == {name}

    def reference(self, name: int, subject: bool = False, pronoun: bool = True) -> str:
        """The cards of a name: "it" or "them" only if no other card has come up."""
        if name == Ref.EACH:
            return self.each
        if pronoun and self.is_alone(name):
            return "it" if not self.is_many(name) else "they" if subject else "them"
        self.mention(name)
        return "this card" if name == Ref.THIS else str(self.labels[name])

    def group(self, name: int, pronoun: bool = True) -> str:
        """Named cards to pick from. Their type is left out, since it would seem to narrow them."""
        text = self.reference(name, pronoun=pronoun)
        label = self.labels.get(name)
        if not label or text != str(label) or label.ordinal:
            return text
        if label.adjective in ("Sabotaged", "Unsabotaged", "Energized"):  # as others may be too
            return f"the cards {label.adjective} this way"
        return str(replace(label, noun="card"))

    def note(self, step: object) -> None:
        """Keeps what a step's result is called."""
        match step:
            case Roll(count, sides):
                self.coins = 0 if sides != 2 else 1 if count == 1 else 2
            case Name(Naming.NUMBER):
                self.number = "the named number"
            case Name(naming):
                self.named = "Color" if naming == Naming.COLOR else "card type"
            case ChoosePlayer() | ForEachPlayer():
                self.that_player = "that player"
            case Do(Verb.CHOOSE, cards) if cards.named == JUST_CHOSEN:
                self.labels[JUST_CHOSEN] = label_of(cards, "chosen", self.labels)
            case RemoveCounters():
                self.number = "the number of Counters removed"
            case Do(Verb.ATTACK | Verb.SURE_ATTACK, cards):
                self.attacks = 2 if are_many(cards, self.labels) else 1

    def origin(self, cards: Cards) -> Cards:
        """The cards as they were first described, before they had a name."""
        while not cards.zones and cards.among in self.labels:
            cards = self.labels[cards.among].cards
        return cards

    def holder(self, cards: Cards) -> Player | None:
        """The one player who is known to have these cards."""
        origin = self.origin(cards)
        if origin.under and origin.whose == Who.EVERYONE:
            return self.holder(origin.under)
        if origin.among == Ref.THIS:
            return Who.YOU
        # "That player" may have become someone else since the cards were named.
        is_one = origin is cards and origin.whose not in (Who.OPPONENTS, Who.EVERYONE)
        return origin.whose if is_one or origin.whose in (Who.YOU, self.actor) else None

    @contextmanager
    def about_each(self) -> Iterator[None]:
        """For a clause that brings up cards, and then an amount that depends on each of them."""
        before, self.each = self.each, "that card itself" if self.mentioned else "it"
        yield
        self.each = before

    def set_many(self, name: int) -> None:
        self.labels[name] = replace(self.labels[name], many=True)

    @contextmanager
    def acting(self, actor: Player | None) -> Iterator[None]:
        before, self.actor = self.actor, None if actor == Who.YOU else actor
        yield
        self.actor = before
