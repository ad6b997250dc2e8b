"""Cards made to order, and a game that starts from a position that a test describes."""

from functools import cache
from itertools import count

import pytest

from deckbuilder.cards.card import Card
from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.ruleset import Ruleset
from deckbuilder.engine.chance import Chance, roll_die, seed_chance
from deckbuilder.engine.piles import push
from deckbuilder.errors import UserError
from deckbuilder.formats import card_list, deck_text
from deckbuilder.games.ferrball.game import FERRBALL
from deckbuilder.games.ferrball.match.board import Action, Move
from deckbuilder.games.ferrball.match.match import Match
from deckbuilder.games.ferrball.match.setup import Player, Setup
from deckbuilder.games.ferrball.rules import cards, safe
from deckbuilder.resources import DATA

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")
ANN, BO, CY = range(3)
DRAW, END_TURN, DECLINE = Move(Action.DRAW), Move(Action.END_TURN), Move(Action.DECLINE)
HEAL, RESPAWN = Move(Action.HEAL), Move(Action.RESPAWN)


def card(kind, text="", name="", **numbers):
    fields = [field for field in FERRBALL.fields if field in FERRBALL.card_type(kind).fields]
    values = tuple((field.key, numbers.get(field.key, 0)) for field in fields)
    return Card("ferrball", name or f"{kind} {text or numbers}", kind, "", values, text)


def character(text="", name="", **numbers):
    return card("Character", text, name, **{"health": 8, "move": 3, "carry": 4} | numbers)


def code(digits):
    return card("Code", name=f"Code {digits}", code=digits)


def gun(dice=1, damage=0, weight=1):
    return card("Shooting Weapon", dice=dice, damage=damage, weight=weight)


def house(**changes):
    return Ruleset("House", tuple(changes.items()))


HERO = character(name="Hero")
BLANK, FRIEND = card("Action", name="Blank"), card("Follower", name="Friend")
CODES = tuple(map(code, (123, 231, 312, 321, 213, 132)))


@cache
def sample_catalog():
    tables = card_list.read(DATA / "ferrball" / "cards.csv", FERRBALL)
    return Catalog(FERRBALL, card_list.plan(tables, Catalog(FERRBALL, {})).cards)


@cache
def sample_deck():
    (path,) = (DATA / "ferrball" / "decks").glob("*.txt")
    return deck_text.read(path.read_text("utf-8"), sample_catalog(), "").deck


def dealt(characters, play_cards, seed=0, codes=CODES, **choices):
    """A game as the rules deal it, with these characters in seat order."""
    players = tuple(Player(name, character=c) for name, c in zip(NAMES, characters, strict=False))
    return Match(Setup(players, (*characters, *codes, *play_cards), seed, **choices))


@cache
def _seed_for(dice):
    chance = Chance()
    for seed in count():
        seed_chance(chance, seed)
        if all(roll_die(chance) == die for die in dice):
            return seed
    raise AssertionError


class ArrangedMatch(Match):
    """A match whose first position is arranged after the deal."""

    def __init__(self, setup, arrange=lambda state, face: None):
        self.arrange = arrange
        super().__init__(setup)

    def _start(self):
        super()._start()
        self.arrange(self.state, self.cards.index)


class Game:
    """Ann is to move, with the code 1-2-3; Bo has 2-3-1. Each list is by seat."""

    def __init__(
        self, hands=(), in_play=(), *, characters=(), players=2, deck=(), row=(), health=(), **rules
    ):
        characters = (*characters, *[HERO] * players)[:players]
        used = [each for cards_ in (*hands, *in_play, deck) for each in cards_]
        setup = dealt(characters, [*used, *[BLANK] * 40], starter=0, ruleset=house(**rules)).setup

        def arrange(state, face):
            state.deck.count = state.discards.count = 0
            for each in [*[BLANK] * 12, *reversed(deck)]:
                push(state.deck, face(each))
            for seat, own in zip(state.seats[:players], CODES, strict=False):
                seat.hand.count = 0
                seat.code_card, seat.code = face(own), state.faces[face(own)].code
            for seat, hand in zip(state.seats, hands, strict=False):
                for each in hand:
                    push(seat.hand, face(each))
            for seat, held in zip(state.seats, in_play, strict=False):
                for each in held:
                    cards.enter_play(state, seat, face(each))
            for seat, left in zip(state.seats, health, strict=False):
                seat.health, seat.dead = left, not left
            for slot, digit in enumerate(row):
                safe.write(state, slot, digit)

        self.match = ArrangedMatch(setup, arrange)

    def __getitem__(self, seat):
        return self.match.board(seat).seats[seat]

    @property
    def board(self):
        return self.match.board(None)

    @property
    def asked(self):
        return self.match.to_move, self.board.prompt.asking

    @property
    def winner(self):
        return self.board.outcome and self.board.outcome.winner

    def rolling(self, *dice):
        seed_chance(self.match.state.chance, _seed_for(dice))
        return self

    def do(self, *moves):
        for move in moves:
            self.match.play(move)
        return self

    def play(self, played):
        return self.do(Move(Action.PLAY, played))

    def use(self, used):
        return self.do(Move(Action.USE, used))

    def fight(self, seat=BO):
        return self.do(Move(Action.FIGHT, seat=seat))

    def shoot(self, weapon, seat=BO):
        return self.do(Move(Action.SHOOT, weapon, seat))

    def choose(self, chosen=None, seat=None):
        return self.do(Move(Action.CHOOSE, chosen, self.match.to_move if seat is None else seat))

    def dial(self, *slots, digit=None):
        return self.do(Move(Action.CHOOSE, slots=slots, digit=digit))

    def refuses(self, move, why):
        with pytest.raises(UserError, match=why):
            self.match.play(move)
