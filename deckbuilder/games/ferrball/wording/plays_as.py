"""Effect data back to English, for "Plays as". Reading that again gives the same data."""

from collections.abc import Iterator

from deckbuilder.engine.records import NONE
from deckbuilder.games.ferrball.effects import ANY_DIGIT, Kind, Step, Verb, Who
from deckbuilder.games.ferrball.wording.sentences import ONE_SHOT, Text
from deckbuilder.phrases import counted, listed, sentences

SUBJECTS = {
    Who.YOU: "you",
    Who.THAT_PLAYER: "that player",
    Who.EACH_OPPONENT: "each opponent",
    Who.EACH_PLAYER: "each player",
}
PREDICATES = {
    Verb.DRAW: "draw{s} {cards}",
    Verb.DISCARD: "discard{s} {cards}",
    Verb.DISCARD_HAND: "discard{s} {your} hand",
    Verb.DAMAGE: "take{s} {amount} damage",
    Verb.SUDDEN_DEATH: "die{s}",
    Verb.HEAL: "heal{s} {amount}",
    Verb.GAIN_MOVES: "gain {moves}",
    Verb.END_TURN: "end your turn",
    Verb.DESTROY_THIS: "destroy this",
    Verb.DESTROY_OWN: "destroy{s} {amount} of {your} {thing}s",
    Verb.DESTROY_OPPOSING: "destroy an opponent's {thing}",
    Verb.STEAL: "steal an opponent's {thing}",
    Verb.STEAL_FROM_HAND: "steal a card at random",
    Verb.SET: "set {slot} to {digits}",
    Verb.SWAP: "swap two slots",
    Verb.CLEAR: "clear {slot}",
    Verb.CLEAR_ALL: "clear every slot",
    Verb.ROLL: "roll a die",
}


def plays_as(text: Text, kind: Kind) -> str:
    stats = [f"{change:+} {stat.title()}" for stat, change in sorted(text.modifiers.items())]
    return sentences(
        f"You get {listed(stats)}." if stats else "",
        _script("" if kind in ONE_SHOT else "When played, ", text.played),
        _script("Ability, once a turn: " if text.once else "Ability: ", text.ability),
    )


def _script(timing: str, steps: list[Step]) -> str:
    said = [f"{each}." for each in _sentences(steps)]
    if said:
        said[0] = timing + said[0]
    return " ".join(each[0].upper() + each[1:] for each in said)


def _sentences(steps: list[Step]) -> Iterator[str]:
    """What depends on a roll has a sentence to itself."""
    start = 0
    for at, step in enumerate(steps):
        if step.verb == Verb.IF_ROLLED:
            if start < at:
                yield _clauses(steps[start:at])
            start = at + 1 + step.skip
            yield f"on {_rolls(step)}, {_clauses(steps[at + 1 : start])}"
    if steps[start:]:
        yield _clauses(steps[start:])


def _rolls(step: Step) -> str:
    low, *others = _digits(step)
    if not others:
        return f"a {low}"
    return f"{low} or more" if others[-1] == 6 else f"{others[-1]} or less"


def _clauses(steps: list[Step]) -> str:
    picks = [step.verb == Verb.PICK_OPPONENT for step in steps]
    return ", then ".join(
        _clause(step, picked)
        for step, picked in zip(steps, [False, *picks], strict=False)
        if step.verb != Verb.PICK_OPPONENT
    )


def _clause(step: Step, picked: bool) -> str:
    """`picked`: an opponent is chosen just before this step."""
    you = step.who == Who.YOU
    added = f"{step.amount:+}" if step.amount else ""
    predicate = PREDICATES[Verb(step.verb)].format(
        s="" if you else "s",
        your="your" if you else "their",
        amount=f"{step.dice}d6{added}" if step.dice else step.amount,
        cards=counted(step.amount, "card"),
        moves=counted(step.amount, "move"),
        thing="follower" if step.followers else "item",
        slot="any slot" if step.slot == NONE else f"slot {step.slot + 1}",
        digits="any digit" if step.digits == ANY_DIGIT else listed(map(str, _digits(step)), "or"),
    )
    return f"{'an opponent' if picked and not you else SUBJECTS[Who(step.who)]} {predicate}"


def _digits(step: Step) -> list[int]:
    return [digit for digit in range(1, 10) if step.digits >> digit & 1]
