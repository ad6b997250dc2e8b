"""Turns a setup's cards, text and house rules into the engine's state."""

from collections import Counter

from deckbuilder.cards.card import Card
from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.deck import Deck
from deckbuilder.cards.game import ParseFailure
from deckbuilder.engine.dealing import check_size, copies_in
from deckbuilder.engine.piles import push
from deckbuilder.engine.records import NONE, ROOM
from deckbuilder.errors import UserError
from deckbuilder.games.ferrball import house_rules
from deckbuilder.games.ferrball.description import ACTION, CHARACTER, CODE, code_of
from deckbuilder.games.ferrball.effects import SLOT_BITS, Kind, Step, bit, kind_of
from deckbuilder.games.ferrball.game import FERRBALL
from deckbuilder.games.ferrball.match.setup import PilotStyle, Player, Setup
from deckbuilder.games.ferrball.pilot.appraisal import appraise, worth_in_play
from deckbuilder.games.ferrball.review import different_codes, missing_roles
from deckbuilder.games.ferrball.rules.state import MAX_MOVES, SEATS, CardDefinition, State
from deckbuilder.games.ferrball.wording import parse_text

UNKNOWN = Card(FERRBALL.key, "", ACTION.name, "", (), "This card is not in the catalog.")


def deal(deck: Deck, catalog: Catalog) -> tuple[Card, ...]:
    """One item a copy, in name order. An unknown name is a manual Action."""
    return copies_in(deck, catalog, UNKNOWN)


def pilots_at(deck: Deck, catalog: Catalog, players: int, seed: int) -> Setup:
    seats = tuple(
        Player(f"Pilot {seat + 1}", PilotStyle.PILOT) for seat in range(_check_seats(players))
    )
    return Setup(seats, deal(deck, catalog), seed, deck.ruleset)


def lay_table(setup: Setup) -> tuple[State, list[Card]]:
    """A state that is ready for `start`, and the card of each of its faces."""
    slots = setup.ruleset[house_rules.CODE_LENGTH]
    copies = Counter(setup.deck)
    _check(setup, copies, slots)
    faces = {card: index for index, card in enumerate(copies)}
    steps: list[Step] = []
    state = State(
        room=max(len(setup.deck), MAX_MOVES, slots * SLOT_BITS),
        faces=[_face(card, steps, slots) for card in faces],
        steps=steps,
        players=len(setup.players),
        slots=slots,
        dying_shot=setup.ruleset[house_rules.DYING_SHOT],
        starter=NONE if setup.starter is None else setup.starter,
    )
    if len(steps) > 4 * ROOM:
        raise UserError("These cards have more text between them than a table can hold.")
    for card in setup.deck:
        if card.type != CODE.name:
            push(state.characters if card.type == CHARACTER.name else state.play_cards, faces[card])
    for card in different_codes(copies, slots):
        push(state.codes, faces[card])
    for index, player in enumerate(setup.players):
        state.seats[index].index = index
        state.seats[index].chosen = faces[player.character] if player.character else NONE
    return state, list(faces)


def _check(setup: Setup, copies: Counter[Card], slots: int) -> None:
    players = _check_seats(len(setup.players))
    if setup.starter not in (None, *range(players)):
        raise UserError("The player who starts must have a seat.")
    check_size(len(setup.deck))
    if problems := missing_roles(copies, players, slots):
        raise UserError(f"This deck cannot be dealt. {' '.join(problems)}")
    for card, count in Counter(player.character for player in setup.players).items():
        if card and (card.type != CHARACTER.name or count > copies[card]):
            raise UserError(f"The deck has too few of the character {card.name}.")


def _check_seats(players: int) -> int:
    if not 1 <= players <= SEATS:
        raise UserError(f"{FERRBALL.title} is for 2 to {SEATS} players, or one alone.")
    return players


def _face(card: Card, steps: list[Step], slots: int) -> CardDefinition:
    face = CardDefinition(0, kind=kind_of(card.type), **dict(card.numbers))
    if face.kind == Kind.CODE:
        face.code = sum(bit(*setting) for setting in enumerate(code_of(card, slots)))
    if face.kind == Kind.FIGHTING_WEAPON:
        face.weapon, face.fight = face.fight, 0
    text = parse_text(card.wording, card.type)
    if isinstance(text, ParseFailure):
        face.manual = True
    else:
        face.played = appraise(text.played, len(steps), slots)
        face.ability = appraise(text.ability, face.played.end, slots)
        steps += (*text.played, *text.ability)
        face.once = text.once
        for stat, change in text.modifiers.items():
            setattr(face, stat, getattr(face, stat) + change)
    if face.kind >= Kind.FOLLOWER:
        face.worth = worth_in_play(face, face.kind == Kind.FOLLOWER)
    return face
