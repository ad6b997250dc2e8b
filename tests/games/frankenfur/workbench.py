"""One position in which any text can be tried, and a short way to write what should come of it.

A case has a text, the moves that follow, and everything that they change:

    cast("Draw a card, then discard a card.", "Pen", "One > hand, Pen > Graveyard")

The moves are "play CARD", "use", "scrap CARD", "energize HOST CARD", "cannon TARGET", "end", "yes",
"no", "option N", or the name of a card or a player to choose. "Pen|Pal" chooses Pen, and says that
Pal is the only other answer. A text in quotes is an Experiment that the player to move then plays.
"can't MOVE" says that a move is refused, and "mark" leaves out the changes so far. Every question
must be answered. A card that is played, scrapped or made Energy is not listed if it ends up where
that puts it. The card with the text is called "this".
"""

import re
from collections import Counter
from typing import NamedTuple

import pytest

from deckbuilder.engine.dealing import pile_cards
from deckbuilder.engine.piles import push
from deckbuilder.games.frankenfur.effects import Act
from deckbuilder.games.frankenfur.game import FRANKENFUR
from deckbuilder.games.frankenfur.match.board import Action, Asking, Move
from tests.games.frankenfur.scenario import (
    BLANK,
    NAMES,
    Position,
    Side,
    assistant,
    experiment,
    held,
    part,
)

NUMBERS = {"energy_cost": "cost", "completion_bonus": "bonus", "defense_cost": "defense"}
MOVES = re.compile(r'(?:[^,"]|"[^"]*")+')

# What many cases say:
ATTACK = '"Attack an opposing Assistant."'
SABOTAGE = '"Sabotage an opposing Assistant."'
BO_DREW = "Uno > Bo's hand"
ROUND = f"{BO_DREW}, One > hand"


def plain(name, vp, color="Red"):
    return experiment(name=name, vp=vp, color=color)


def sides():
    """Parts cost 2 and have a bonus of 4. Assistants have 4 HP and a Defense Cost of 3."""
    ann = Side(
        hand=[
            plain("Pen", 1),
            assistant("Pal", color="Green", vp=2),
            part("Arms", name="Paws", color="Blue", vp=3),
        ],
        lab=[
            held(part("Head"), plain("Volt", 1)),
            held(part("Torso"), plain("Amp", 2, "Green"), plain("Ohm", 3), counters=2),
            assistant("Ally", color="Blue", vp=2),
        ],
        deck=[
            plain("One", 1, "Green"),
            assistant("Two", vp=2),
            part("Head", name="Three", color="Blue", vp=3),
            plain("Four", 4, "Purple"),
        ],
        graveyard=[
            experiment("Draw a card.", name="Ash", color="Black", vp=4),
            part("Arms", name="Bones", color="Black", vp=2),
            assistant("Ghost", color="White", hp=2),
        ],
    )
    bo = Side(
        hand=[plain("Ink", 4), assistant("Imp", color="Green"), part("Arms", name="Fins", vp=2)],
        lab=[
            held(part("Head", name="Skull", color="Black"), plain("Watt", 3), counters=3),
            held(assistant("Guard", vp=3), plain("Erg", 1, "Blue"), counters=1),
            assistant("Brute", color="Green", hp=6, defense=5),
        ],
        deck=[plain("Uno", 1), plain("Dos", 2), plain("Tres", 3)],
        graveyard=[plain("Dust", 2)],
    )
    cy = Side(hand=[plain("Cog", 2)], lab=[assistant("Clerk")], deck=[plain("Eins", 1)])
    return [ann, bo, cy]


class Case(NamedTuple):
    card: object
    where: str  # at the start: "hand", "lab" or "graveyard"
    moves: str
    changes: str
    players: int = 2
    party: bool = False

    def among_three(self):
        return self._replace(players=3)

    def in_party(self):
        return self._replace(party=True)

    def alone(self):
        return self._replace(players=1)


def cast(text, moves, changes):
    """An Experiment, which is played first."""
    return Case(experiment(text, name="Zed"), "hand", f"play this, {moves}", changes)


def kept(text, moves, changes):
    """An Experiment in the hand."""
    return Case(experiment(text, name="Zed"), "hand", moves, changes)


def aide(text, moves, changes, where="lab"):
    return Case(assistant("Zed", text), where, moves, changes)


def legs(text, moves, changes, where="lab"):
    return Case(part("Legs", text, name="Zed"), where, moves, changes)


def cases(*each):
    return pytest.mark.parametrize("case", each, ids=[case.card.text[:70] for case in each])


class Bench(Position):
    def __init__(self, case):
        self._case, self._by_name = case, {"this": case.card}
        seated = sides()[: case.players]
        getattr(seated[0], case.where).append(held(case.card) if case.where == "lab" else case.card)
        self._by_name |= {card.name: card for side in seated for card in side.cards}
        self._spells = {text: experiment(text) for text in re.findall('"(.*?)"', case.moves)}
        for card in (case.card, *self._spells.values()):
            assert not FRANKENFUR.is_manual(card), f"not read: {card.text}"
        super().__init__(*seated, party=case.party, spare=self._spells.values())
        self._before = self.facts()

    def _label(self, card):
        return "this" if card == self._case.card else card.name

    def _zone(self, seat, zone):
        shared = self._case.party and zone in ("Deck", "Graveyard")
        return zone if seat == 0 or shared else f"{NAMES[seat]}'s {zone}"

    def facts(self):
        """Where each card is, and what is on it."""
        found = Counter()
        for index, seat in enumerate(self.board(None).seats):
            own = self.state.seats[index]
            piles = {"hand": own.hand, "Deck": own.deck, "Graveyard": own.graveyard}
            for zone, pile in (piles | {"aside": own.aside}).items():
                for card in pile_cards(pile, self.cards):
                    if card != BLANK and card not in self._spells.values():
                        found[f"{self._label(card)} >"] = self._zone(index, zone)
            found[f"{seat.name} blanks"] = pile_cards(own.hand, self.cards).count(BLANK)
            found[f"{seat.name} points"], found[f"{seat.name} out"] = seat.score.effects, seat.out
            for each in seat.lab:
                name = self._label(each.card)
                found[f"{name} >"] = self._zone(index, "Lab")
                found[f"{name} counters"] = each.counters
                found[f"{name} sabotaged"] = each.sabotaged
                for field, printed in each.card.numbers:
                    found[f"{name} {NUMBERS.get(field, field)}"] = each.numbers[field] - printed
                for card in each.energy:
                    found[f"{self._label(card)} >"] = name
        found["shuffles"] = len(self.logged("shuffle"))
        return found

    def changes(self):
        now, before, found = self.facts(), self._before, set()
        for key in {*now, *before}:
            left_lab = key not in now
            if now[key] != before[key] and not left_lab:
                is_place = key.endswith(">")
                found.add(f"{key} {now[key] if is_place else f'{now[key] - before[key]:+}'}")
        return found

    def _move(self, words):
        verb, *names = words.split()
        cards = [self._by_name.get(name) for name in names]
        match verb:
            case "play" | "scrap":
                return Move(Action[verb.upper()], cards[0])
            case "energize":
                return Move(Action.ENERGIZE, cards[1], self.at(cards[0]).place)
            case "cannon":
                return Move(Action.CANNON, place=self.at(cards[0]).place)
            case "use":
                lying = self.at(self._case.card)
                return Move(Action.USE, self._case.card, lying and lying.place, number=0)
            case "option":
                return Move(Action.CHOOSE, number=int(names[0]))
            case "end" | "yes" | "no":
                return Move(
                    {"end": Action.END_TURN, "yes": Action.CHOOSE}.get(verb, Action.DECLINE)
                )
        return self.answers()[verb]

    def answers(self):
        found = {}
        for key, move in self.choices.items():
            if key is not None:
                found[NAMES[key] if isinstance(key, int) else self._label(key)] = move
        decline = Move(Action.DECLINE)
        return found | ({} if self.why_not(decline) else {"no": decline})

    def do(self, words):
        if words == "mark":
            self._before = self.facts()
        elif words.startswith("can't "):
            assert self.why_not(self._move(words.removeprefix("can't "))), words
        elif words.startswith('"'):
            self._cast_extra(self._spells[words.strip('"')])
        else:
            if "|" in words:
                assert set(self.answers()) == set(words.split("|"))
            move = self._move(words.split("|")[0])
            self._expect(move)
            self.play(move)

    def _cast_extra(self, card):
        """It costs neither a card nor the action."""
        seat = self.state.seats[self.to_move]
        push(seat.hand, self._faces[card])
        seat.used[Act.EXPERIMENT] -= 1
        self.cast(card)

    def _expect(self, move):
        if move.action == Action.ENERGIZE:
            host = next(each.card for each in self.labs if each.place == move.place)
            self._before[f"{self._label(move.card)} >"] = self._label(host)
        elif move.action in (Action.PLAY, Action.SCRAP):
            stays = move.action == Action.PLAY and move.card.type != "Experiment"
            zone = self._zone(self.to_move, "Lab" if stays else "Graveyard")
            self._before[f"{self._label(move.card)} >"] = zone


def played(case):
    table = Bench(case)
    for words in MOVES.findall(case.moves):
        if words.strip():
            table.do(words.strip())
    assert table.over or table.prompt.asking == Asking.ACTION, table.prompt.text
    return table


def check(case):
    """In the changes, "One Two > hand" is short for "One > hand, Two > hand"."""
    expected = set()
    for change in filter(None, case.changes.split(", ")):
        names, arrow, zone = change.partition(" > ")
        expected |= {f"{name} > {zone}" for name in names.split()} if arrow else {change}
    table = played(case)
    assert table.changes() == expected
    return table
