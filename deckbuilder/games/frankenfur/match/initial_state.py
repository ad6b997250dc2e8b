"""Turns a setup's cards, text and house rules into the engine's state."""

from collections import Counter
from collections.abc import Iterable, Mapping

from deckbuilder.cards.card import Card
from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.deck import Deck
from deckbuilder.cards.game import ParseFailure
from deckbuilder.engine.dealing import check_size, copies_in
from deckbuilder.engine.piles import Pile, push
from deckbuilder.engine.records import NONE, ROOM
from deckbuilder.errors import UserError
from deckbuilder.games.frankenfur import house_rules as house
from deckbuilder.games.frankenfur.assembly import Program, add_card, name_hash
from deckbuilder.games.frankenfur.description import ONE_ON_ONE
from deckbuilder.games.frankenfur.effects import PARTS, Kind, Stat
from deckbuilder.games.frankenfur.game import FRANKENFUR
from deckbuilder.games.frankenfur.lookahead.pilots import looks_ahead
from deckbuilder.games.frankenfur.lookahead.yields import note_yields
from deckbuilder.games.frankenfur.match.card_text import abilities_of
from deckbuilder.games.frankenfur.match.setup import PilotStyle, Setup
from deckbuilder.games.frankenfur.pilot.appraisal import add_hints, appraise_card, study_deck
from deckbuilder.games.frankenfur.program import CardDefinition
from deckbuilder.games.frankenfur.rules.state import (
    PLACES,
    PROGRAM,
    SLOTS,
    TEXT_ROOM,
    Pilot,
    Rules,
    State,
    Text,
)
from deckbuilder.games.frankenfur.wording import parse_text
from deckbuilder.phrases import counted, listed

STAT_FIELDS = {
    Stat.COST: "energy_cost",
    Stat.BONUS: "completion_bonus",
    Stat.HP: "hp",
    Stat.DEFENSE: "defense_cost",
    Stat.VP: "vp",
}
UNKNOWN_TEXT = "This card is not in the catalog, so it has no numbers."
UNKNOWN = Card(FRANKENFUR.key, "", "Experiment", "", (("vp", 0),), UNKNOWN_TEXT)
PILOTS = {
    PilotStyle.FASTEST: Pilot.FASTEST,
    PilotStyle.NOVICE: Pilot.NOVICE,
    PilotStyle.BEST_SCORE: Pilot.BEST_SCORE,
    PilotStyle.EXPERT: Pilot.EXPERT,
    PilotStyle.ONLY_DRAWS: Pilot.ONLY_DRAWS,
}


def deal(deck: Deck, catalog: Catalog) -> tuple[Card, ...]:
    """One item a copy, in name order. An unknown name is a blank, manual Experiment."""
    return copies_in(deck, catalog, UNKNOWN)


def lay_table(
    setup: Setup, spare: Iterable[Card] = (), by_hand: Mapping[Card, bool] | None = None
) -> tuple[State, list[Card]]:
    """A state that is ready for `start`, and the card of each of its faces.

    `spare` cards get faces too, for the tuner to swap in. A saved game keeps some cards
    `by_hand` whatever their text, each with or without its reminders.
    """
    party = FRANKENFUR.mode(setup.mode).pooled
    decks = [player.deck for player in setup.players[: 1 if party else None]]
    _check(setup, decks)
    cards = list(dict.fromkeys([*(card for deck in decks for card in deck), *spare]))
    faces = {card: index for index, card in enumerate(cards)}
    program, reminds = Program(), any(p.style == PilotStyle.PERSON for p in setup.players)
    manual = {card: reminds for card in cards if _is_unread(card)} | dict(by_hand or {})
    definitions = [_face(card, number, program, manual) for card, number in faces.items()]
    add_hints(program)
    lists = {name: getattr(program, name) for name in PROGRAM}
    if len(cards) > ROOM or any(len(each) > TEXT_ROOM for each in lists.values()):
        raise UserError("These cards have more text between them than a table can hold.")
    state = State(
        room=sum(map(len, decks)) + PLACES,
        faces=definitions,
        rules=_rules(setup, party),
        players=len(setup.players),
        places=len(setup.players) * SLOTS,
        text=Text(reads_scores=program.reads_scores, weighs_energy=program.weighs_energy),
        **lists,
    )
    for face in definitions:
        state.text.other_triggers |= face.other_triggers
    duel = setup.mode == ONE_ON_ONE.key
    bench = setup.ruleset[house.DUEL_ASSISTANTS if duel else house.GROUP_ASSISTANTS]
    for index, (player, seat) in enumerate(zip(setup.players, state.seats, strict=False)):
        seat.index, seat.home = index, 0 if party else index
        seat.lab_start = index * SLOTS
        seat.bench, seat.lab_end = bench, seat.lab_start + PARTS + bench
        seat.person = player.style == PilotStyle.PERSON
        for place in range(seat.lab_start, seat.lab_start + SLOTS):
            state.lab[place].seat = index
        seat.pilot = PILOTS.get(player.style, adviser(setup))
        if party and looks_ahead(seat) and adviser(setup) == Pilot.FASTEST:
            seat.pilot = Pilot.NOVICE  # with an endless Deck and no rival, score never says stop
        _fill(seat.decklist, (faces[card] for card in player.deck if seat.home == index))
        _fill(seat.picked, (faces[card] for card in player.hand))
        study_deck(state, seat)
    return state, cards


def adviser(setup: Setup) -> Pilot:
    """The pilot that plays for a person. Best-score is not made for seats that only draw."""
    has_idle_seats = any(player.style == PilotStyle.ONLY_DRAWS for player in setup.players)
    return Pilot.FASTEST if has_idle_seats else Pilot.BEST_SCORE


def _check(setup: Setup, decks: list[tuple[Card, ...]]) -> None:
    mode, players = FRANKENFUR.mode(setup.mode), setup.players
    if len(players) not in mode.players and (mode.pooled or len(players) != 1):
        allowed = listed(map(str, mode.players), "or")
        raise UserError(f"{mode.label} is for {allowed} players, not {len(players)}.")
    if setup.starter not in (None, *range(len(players))):
        raise UserError("The player who starts must have a seat.")
    if not all(decks):
        raise UserError("A deck needs at least one card to be played.")
    check_size(sum(map(len, decks)))
    left = [Counter(deck) for deck in decks]
    for index, player in enumerate(players):
        most = setup.ruleset[house.OPENING_HAND]
        if len(player.hand) > most:
            raise UserError(f"An opening hand has only {counted(most, 'card')} to pick.")
        unpicked = left[0 if mode.pooled else index]
        unpicked.subtract(player.hand)
        if short := -unpicked:
            raise UserError(
                f"The deck has too few copies of {next(iter(short)).name} for that hand."
            )


def _rules(setup: Setup, party: bool) -> Rules:
    rules = Rules(party=party, starter=NONE if setup.starter is None else setup.starter)
    for rule in house.ALL:
        if hasattr(rules, rule.key):
            setattr(rules, rule.key, setup.ruleset[rule])
    if len(setup.players) == 1:
        rules.starter, rules.second, rules.rival_turn = 0, setup.second, setup.rival_turn
    return rules


def _is_unread(card: Card) -> bool:
    return isinstance(parse_text(card.wording, card.type, card.name), ParseFailure)


def _face(card: Card, number: int, program: Program, manual: dict[Card, bool]) -> CardDefinition:
    """`manual` has the cards that are played by hand, and whether each reminds its player."""
    colors, vp = FRANKENFUR.colors, card.number("vp") or 0
    face = CardDefinition(kind=Kind[card.type.upper()], vp=vp, energy_vp=vp)
    face.name = name_hash(card.name)
    for stat, field in STAT_FIELDS.items():
        face.numbers[stat] = card.number(field) or 0
    face.numbers[Stat.COLORS] = 1 << (colors.index(card.color) if card.color else len(colors))
    face.numbers[Stat.CANNON_VP] = face.numbers[Stat.DEFENSE_VP] = vp
    face.numbers[Stat.WEIGHT] = 1
    face.manual = card in manual
    abilities = abilities_of(card, card in manual) if manual.get(card, True) else ()
    add_card(program, face, number, abilities)
    appraise_card(face, abilities)
    note_yields(face, abilities)
    return face


def _fill(pile: Pile, cards: Iterable[int]) -> None:
    for card in cards:
        push(pile, card)
