"""Turns a setup's cards, text and house rules into the engine's state."""

from collections import Counter
from collections.abc import Iterable

from deckbuilder.cards.card import Card
from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.deck import Deck
from deckbuilder.cards.game import ParseFailure
from deckbuilder.engine.dealing import check_size, copies_in
from deckbuilder.engine.piles import Pile, push
from deckbuilder.engine.records import NONE, ROOM
from deckbuilder.errors import UserError
from deckbuilder.games.frankenfur import house_rules as house
from deckbuilder.games.frankenfur.description import ONE_ON_ONE
from deckbuilder.games.frankenfur.effects import (
    PARTS,
    Ability,
    Kind,
    Step,
    Test,
    Trigger,
    Verb,
    Who,
)
from deckbuilder.games.frankenfur.game import FRANKENFUR
from deckbuilder.games.frankenfur.match.setup import PilotStyle, Setup
from deckbuilder.games.frankenfur.pilot.appraisal import appraise, study_deck
from deckbuilder.games.frankenfur.rules.state import (
    PLACES,
    SLOTS,
    CardDefinition,
    Pilot,
    Rules,
    State,
)
from deckbuilder.games.frankenfur.wording import parse_text
from deckbuilder.phrases import counted, listed

STAT_FIELDS = ("energy_cost", "completion_bonus", "hp", "defense_cost")  # in the order of Stat
UNKNOWN_TEXT = "This card is not in the catalog, so it has no numbers."
UNKNOWN = Card(FRANKENFUR.key, "", "Experiment", "", (("vp", 0),), UNKNOWN_TEXT)
PILOTS = {
    PilotStyle.FASTEST: Pilot.FASTEST,
    PilotStyle.BEST_SCORE: Pilot.BEST_SCORE,
    PilotStyle.ONLY_DRAWS: Pilot.ONLY_DRAWS,
}


def deal(deck: Deck, catalog: Catalog) -> tuple[Card, ...]:
    """One item a copy, in name order. An unknown name is a blank, manual Experiment."""
    return copies_in(deck, catalog, UNKNOWN)


def lay_table(setup: Setup, spare: Iterable[Card] = ()) -> tuple[State, list[Card]]:
    """A state that is ready for `start`, and the card of each of its faces.

    `spare` cards get faces too, for the tuner to swap in.
    """
    party = FRANKENFUR.mode(setup.mode).pooled
    decks = [player.deck for player in setup.players[: 1 if party else None]]
    _check(setup, decks)
    cards = list(dict.fromkeys([*(card for deck in decks for card in deck), *spare]))
    faces = {card: index for index, card in enumerate(cards)}
    steps: list[Step] = []
    state = State(
        room=sum(map(len, decks)) + PLACES,
        faces=[_face(card, steps) for card in cards],
        steps=steps,
        rules=_rules(setup, party),
        players=len(setup.players),
    )
    if len(cards) > ROOM or len(steps) > 4 * ROOM:
        raise UserError("These cards have more text between them than a table can hold.")
    duel = setup.mode == ONE_ON_ONE.key
    bench = setup.ruleset[house.DUEL_ASSISTANTS if duel else house.GROUP_ASSISTANTS]
    for index, (player, seat) in enumerate(zip(setup.players, state.seats, strict=False)):
        seat.index, seat.home = index, 0 if party else index
        seat.lab_start = index * SLOTS
        seat.lab_end = seat.lab_start + PARTS + bench
        for place in range(seat.lab_start, seat.lab_end):
            state.lab[place].seat = index
        seat.pilot = PILOTS.get(player.style, adviser(setup))
        _fill(seat.decklist, (faces[card] for card in player.deck if seat.home == index))
        _fill(seat.picked, (faces[card] for card in player.hand))
        study_deck(state, seat)
    return state, cards


def adviser(setup: Setup) -> Pilot:
    """The pilot that gives a person hints."""
    rivals = sum(player.style != PilotStyle.ONLY_DRAWS for player in setup.players) - 1
    return Pilot.BEST_SCORE if rivals else Pilot.FASTEST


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


def _face(card: Card, steps: list[Step]) -> CardDefinition:
    colors = FRANKENFUR.colors
    face = CardDefinition(
        kind=Kind[card.type.upper()],
        color=colors.index(card.color) if card.color else len(colors),
        vp=card.number("vp") or 0,
        numbers=[card.number(field) or 0 for field in STAT_FIELDS],
    )
    scripts = parse_text(card.wording, card.type)
    if isinstance(scripts, ParseFailure):
        face.manual = True
        return face
    for index, (ability, own) in enumerate(scripts):
        span = {"first": len(steps), "end": len(steps) + len(own)}
        face.abilities[index] = Ability(**vars(ability) | span)
        face.triggers |= 1 << ability.trigger
        for step in own if ability.trigger == Trigger.STANDING else ():
            if step.second.energy:
                face.triggers |= 1 << Trigger.COUNTS_ENERGY
            face.links = face.links or _links(step)
        steps += own
    face.ability_count = len(scripts)
    face.appraisal = appraise(scripts)
    return face


def _links(step: Step) -> bool:
    """Whether a step of standing text looks beyond its own Lab."""
    counts = step.for_each or (step.verb == Verb.IF and step.stat == Test.LAB)
    aims = step.verb in (Verb.CHANGE, Verb.SHIELD)
    if step.verb == Verb.BAR or (counts and step.second.owner != Who.YOU):
        return True
    return aims and step.target.owner != Who.YOU


def _fill(pile: Pile, cards: Iterable[int]) -> None:
    for card in cards:
        push(pile, card)
