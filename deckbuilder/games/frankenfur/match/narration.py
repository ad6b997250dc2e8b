"""Tells the engine's events in words."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from deckbuilder.cards.card import Card
from deckbuilder.engine.match import LogEntry, Place
from deckbuilder.engine.records import NONE
from deckbuilder.games.frankenfur.effects import LAB_STATS, Act, Trigger, Zone
from deckbuilder.games.frankenfur.match.card_text import (
    CardText,
    named,
    possessive,
    said_of,
    signed,
)
from deckbuilder.games.frankenfur.match.legality import DOING
from deckbuilder.games.frankenfur.match.setup import PilotStyle, Player
from deckbuilder.games.frankenfur.rules.spots import holder_at, is_deck, place_at, zone_at
from deckbuilder.games.frankenfur.rules.state import (
    EVERY_LAB,
    MAX_ACTIONS,
    MAX_EFFECTS,
    MAX_LASTING,
    MAX_ROUNDS,
    SLOTS,
    VIEWS,
    Ask,
    Event,
    State,
    TaskKind,
)
from deckbuilder.games.frankenfur.wording.plays_as.terms import ZONES
from deckbuilder.phrases import counted, listed

COUNTER = "Counter"  # sacrificed in place of a card, under a house rule
# Runs of these by one player make one line.
JOINED = (Event.DEAL, Event.DRAW, Event.DISCARD, Event.MILL, Event.DEFEND)
# And of these, if they are from and to the same spots.
FROM_A_SPOT = (Event.MOVE, Event.LOOK, Event.REVEAL)
# These are chosen card by card, so a run can span several moves.
PAYMENTS = (Event.DISCARD, Event.DEFEND)
# With several opponents, a card's name does not tell whose Lab was hit.
AIMED = (Event.ATTACK, Event.SABOTAGE, Event.CHANGE, Event.CHOOSE, Event.REDIRECT)
# Their `place` is something else.
PLACELESS = (*FROM_A_SPOT, Event.DIE, Event.NAME, Event.OPTION, Event.DISCARD)
# In the past tense, which reads well whether the player is "You" or has a name.
LINES = {
    Event.CUT: "{who} cut {card} ({amount} VP).",
    Event.ROLL: "{who} rolled a {amount}.",
    Event.DEAL: "{who} opened with {cards}.",
    Event.TURN: "{who}: turn {amount}",
    Event.DRAW: "{who} drew {cards}.",
    Event.PLAY: "{who} played {card}.",
    Event.ENERGIZE: "{who} Energized {host} with {card} ({amount} VP).",
    Event.SCRAP: "{who} discarded {card} to draw 3.",
    Event.DISCARD: "{who} discarded {cards}.",
    Event.MILL: "{who} put {cards} from the Deck into the Graveyard.",
    Event.SHUFFLE: "{who} shuffled the Deck.",
    Event.RESHUFFLE: "The Graveyard was shuffled into a new Deck.",
    Event.FULL: "{card} is fully Energized.",
    Event.CANNON: "{who} aimed the Cannon at {card} ({amount} HP).",
    Event.ATTACK: "{who} attacked {card}.",
    Event.DEFEND: "{who} sacrificed {cards}.",
    Event.BLOCK: "{card} was defended.",
    Event.DESTROY: "{card} went to the Graveyard.",
    Event.MOVE_ENERGY: "{who} moved {card} to {host}.",
    Event.SABOTAGE: "{card} was Sabotaged.",
    Event.UNSABOTAGE: "{card} was Unsabotaged.",
    Event.OUT: "{who} ran out of cards and went out.",
    Event.CHOOSE: "{who} chose {card}.",
    Event.REDIRECT: "The attack was turned on {card}.",
    Event.COPY: "{who} copied the text of {card}.",
    Event.END_TURN: "{card} ended the turn.",
}
STOPPED = {
    TaskKind.ATTACK: "The attack on {card} was stopped.",
    TaskKind.DRAW: "The draw was replaced.",
    TaskKind.DESTROY: "{card} was saved from the Graveyard.",
    TaskKind.SABOTAGE: "{card} was saved from Sabotage.",
}
# By whether text forbade a defence.
UNDEFENDED = ("its Lab had too few VP to defend it", "it could not be defended")
LIMITS = {
    MAX_EFFECTS: "effects from one move",
    MAX_ACTIONS: "actions in one turn",
    MAX_ROUNDS: "repeats of one effect",
    MAX_LASTING: "lasting effects",
}


class Row(NamedTuple):
    event: int
    seat: int
    card: int
    place: int
    amount: int


def place_of(code: int) -> Place | None:
    return None if code == NONE else Place(*divmod(code, SLOTS))


def _tallied(names: Iterable[str]) -> str:
    def copies(name: str, count: int) -> str:
        if name == COUNTER:
            return counted(count, name)
        return f"{name} ×{count}" if count > 1 else name

    return listed(copies(name, count) for name, count in Counter(names).items())


def _just_attacked(entries: list[LogEntry], place: int) -> bool:
    """Within one move, so the owner was never asked to defend."""
    return any(e.event == Event.ATTACK and e.place == place_of(place) for e in entries[-1:])


def _picker(row: Row) -> int:
    """Who picked a discard from another player's hand, or NONE."""
    return row.place if row.event == Event.DISCARD else NONE


def _lines(events: Iterable[tuple[int, ...]]) -> Iterator[list[Row]]:
    def run_of(row: Row) -> object:
        if row.event in JOINED:
            return row[:2], _picker(row)
        if row.event in FROM_A_SPOT:
            return row._replace(card=NONE)
        return row[:4] if row.event == Event.DIE else row if row.event == Event.EXPIRE else object()

    return (list(run) for _, run in groupby(map(Row._make, events), run_of))


class Narrator:
    def __init__(self, players: Sequence[Player], state: State, cards: list[Card]) -> None:
        self._players, self._state, self._cards = players, state, cards
        self._text = CardText(state, cards)
        self._crowded = sum(player.style != PilotStyle.ONLY_DRAWS for player in players) > 2
        self._hosts: dict[int, int] = {}
        self._shuffling = False

    def tell(
        self, events: Iterable[tuple[int, ...]], hosts: dict[int, int], end: str
    ) -> list[LogEntry]:
        """`hosts` are the Labs' cards by place as the move began; `end` is the game's result."""
        entries: list[LogEntry] = []
        lines, self._hosts = list(_lines(events)), hosts
        for number, rows in enumerate(lines):
            self._shuffling = self._will_shuffle(lines[number + 1 :][:1])
            code, seat, card, place, amount = rows[0]
            event = Event(code)
            if event == Event.ABILITY and amount in (Trigger.PLAYED, Trigger.TO_PLAY):
                continue
            text, public, viewers = self._line(rows)
            if event == Event.DESTROY and _just_attacked(entries, place):
                text = f"{text[:-1]}: {UNDEFENDED[bool(entries[-1].amount)]}."
            elif event in (Event.PLAY, Event.SWAP):
                hosts[place] = card
            elif event == Event.MOVE and zone_at(amount // VIEWS) == Zone.LAB:
                hosts[amount // VIEWS] = card
            knowing = [n for n in range(len(self._players)) if viewers >> n & 1]
            if public and seat not in knowing:  # a line's own seat can always read it
                seat, text = (knowing[0], text) if knowing else (seat, public)
            is_paid = event in PAYMENTS and _picker(rows[0]) == NONE
            entries.append(
                LogEntry(
                    event,
                    text or end,
                    None if seat == NONE else seat,
                    None if card == NONE else self._cards[card],
                    None if event in PLACELESS else place_of(place),
                    len(rows) if event in JOINED else amount,
                    public,
                    tuple(self._name(row.card) for row in rows if is_paid),
                    tuple(knowing) if public else (),
                )
            )
        return entries

    def join_payments(self, entries: Iterable[LogEntry]) -> list[LogEntry]:
        """One line for a payment, however many moves it took."""
        lines: list[LogEntry] = []
        for entry in entries:
            last = lines[-1] if entry.names and lines else None
            if last and last.names and (last.event, last.seat) == (entry.event, entry.seat):
                assert isinstance(entry.event, Event)
                names, who = last.names + entry.names, self._players[entry.seat or 0].name
                text = LINES[entry.event].format(who=who, cards=_tallied(names))
                lines[-1] = replace(last, text=text, amount=len(names), names=names)
            else:
                lines.append(entry)
        return lines

    def _will_shuffle(self, following: list[list[Row]]) -> bool:
        """Whether a shuffle comes next, or after the picks that are still being asked for."""
        state = self._state
        if following:
            return following[0][0].event == Event.SHUFFLE
        return state.ask == Ask.CARD and state.tasks[state.agenda].shuffles != 0

    def _name(self, card: int) -> str:
        return COUNTER if card == NONE else self._cards[card].name

    def _host(self, place: int) -> str:
        return self._name(self._hosts.get(place, NONE))

    def _who(self, seat: int) -> str:
        return "The imaginary opponent" if seat == NONE else self._players[seat].name

    def _line(self, rows: list[Row]) -> tuple[str, str, int]:
        """The line; and if it names hidden cards, what others may read and a bit for who saw."""
        row = rows[0]
        names = [self._name(each.card) for each in rows]
        if row.event in FROM_A_SPOT:
            # Only a look or a reveal tells the order in which the cards lay, and only of a Deck.
            in_order = row.event != Event.MOVE and is_deck(zone_at(row.place))
            seen = listed(names) if in_order else _tallied(sorted(names))
            viewers = {Event.LOOK: 1 << row.seat, Event.REVEAL: EVERY_LAB}.get(
                Event(row.event), row.amount % VIEWS
            )
            unseen = "a card" if len(rows) == 1 else counted(len(rows), "card")
            public = "" if viewers == EVERY_LAB else self._from_spot(row, unseen)
            return self._from_spot(row, seen), public, viewers
        name, who = names[0], self._who(row.seat)
        if _picker(row) != NONE:
            whom = "you" if who == "You" else who
            return f"{self._who(_picker(row))} made {whom} discard {_tallied(names)}.", "", 0
        if row.event in AIMED and self._crowded:
            name += f" ({self._who(row.place // SLOTS)})"
        if row.event not in LINES:
            return self._special(rows, who, name), "", 0
        line = LINES[Event(row.event)]
        words = {"who": who, "card": name, "host": self._host(row.place), "amount": row.amount}
        text = line.format(**words, cards=_tallied(names))
        if row.event in (Event.DEAL, Event.DRAW):
            return text, line.format(who=who, cards=counted(len(rows), "card")), 1 << row.seat
        return text, "", 0

    def _from_spot(self, row: Row, cards: str) -> str:
        who, source = self._who(row.seat), self._spot(row.place, row.seat)
        if row.event == Event.REVEAL:
            holder = holder_at(row.place)
            return f"{self._who(holder)} revealed {cards} from {self._spot(row.place, holder)}."
        if row.event == Event.LOOK:
            return f"{who} looked at {cards} in {source}."
        to = row.amount // VIEWS
        zone, goal = zone_at(row.place), zone_at(to)
        subject = "A card" if cards == "a card" else cards
        if holder_at(to) != row.seat:
            return f"{subject} went from {self._spot(row.place)} to {self._spot(to)}."
        if goal == Zone.HAND and zone == Zone.LAB:
            return f"{subject} went back to its owner's hand."
        if goal == Zone.HAND:
            return f"{who} took {cards} from {source}."
        if goal == Zone.ASIDE:
            return f"{who} set aside {cards} from {source}."
        if is_deck(goal):
            where = "on the bottom of" if goal == Zone.BOTTOM else "on top of"
            where = "into" if self._shuffling else where
            start = "" if is_deck(zone) else f" from {source}"
            return f"{who} put {cards}{start} {where} the Deck."
        return f"{subject} went from {source} to {self._spot(to, row.seat)}."

    def _spot(self, spot: int, subject: int = NONE) -> str:
        """The piles of the line's `subject` need no name."""
        zone, holder = Zone(zone_at(spot)), holder_at(spot)
        if zone == Zone.ENERGY:
            return f"under {self._host(place_at(spot))}"
        shared = self._state.rules.party and (is_deck(zone) or zone == Zone.GRAVEYARD)
        whose = "the" if shared or holder == subject else possessive(self._who(holder))
        return f"the bottom of {whose} Deck" if zone == Zone.BOTTOM else f"{whose} {ZONES[zone]}"

    def _special(self, rows: list[Row], who: str, name: str) -> str:
        event, seat, card, place, amount = rows[0]
        match event:
            case Event.START:
                return f"{who} went {'second' if amount else 'first'}."
            case Event.ABILITY:
                return f"{who} used {name}." if amount == Trigger.AT_WILL else f"{name} triggered."
            case Event.MANUAL if self._players[seat].style != PilotStyle.PERSON:
                return f"{name} is played by hand, so the pilot skipped its text."
            case Event.MANUAL:
                return f"{name} is played by hand: {self._cards[card].text}"
            case Event.COUNTERS:
                verb = "gained" if amount >= 0 else "lost"
                return f"{name} {verb} {counted(abs(amount), 'Counter')}."
            case Event.POINTS:
                verb = "gained" if amount >= 0 else "lost"
                return f"{who} {verb} {counted(abs(amount), 'point')} by {name}."
            case Event.CHANGE:
                return f"{name} got {signed(*divmod(amount, LAB_STATS))}."
            case Event.EXTRA:
                return f"{who} may {DOING[Act(amount)]} again this turn."
            case Event.CANCEL:
                return STOPPED.get(TaskKind(amount), "{card} was stopped.").format(card=name)
            case Event.SWAP:
                return f"{who} swapped {self._name(amount)} for {name}."
            case Event.ALIVE:
                return f"{who}: “It’s Alive!”" + (" Doomsday has begun." if amount else "")
            case Event.LIMIT:
                return f"A loop was stopped at the limit of {amount} {LIMITS[amount]}."
            case Event.DIE if place == 2:
                sides = listed("heads" if row.amount else "tails" for row in rows)
                return f"{who} flipped {sides} for {name}."
            case Event.DIE:
                return f"{who} rolled {listed(f'a {row.amount}' for row in rows)} for {name}."
            case Event.NAME:
                return f"{who} named {named(place, amount)} for {name}."
            case Event.OPTION:
                return f"{who} chose “{self._text.option(card, place, amount)}” for {name}."
            case Event.PLAYER:
                return f"{who} chose {self._who(amount)} for {name}."
            case Event.LASTING | Event.EXPIRE:
                on = "" if place == NONE else f" on {self._host(place)}"
                if event == Event.EXPIRE:
                    return f"The effect of {name}{on} ended."
                said = self._text.step(card, amount)
                said = said_of(who, said) if len(self._players) > 1 else said
                return f"{name} took effect{on}: “{said}.”"
            case Event.DELAY:
                change = f"{counted(abs(amount), 'round')} {'longer' if amount > 0 else 'shorter'}"
                return f"{name} made Doomsday {change}."
        return ""
