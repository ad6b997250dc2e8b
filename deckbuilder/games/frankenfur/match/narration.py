"""Tells the engine's events in words."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from deckbuilder.cards.card import Card
from deckbuilder.engine.match import LogEntry, Place, log_lines
from deckbuilder.engine.records import NONE
from deckbuilder.games.frankenfur.effects import STATS, Act, TextZone, Trigger
from deckbuilder.games.frankenfur.match.legality import DOING
from deckbuilder.games.frankenfur.match.setup import PilotStyle, Player
from deckbuilder.games.frankenfur.rules.state import MAX_EFFECTS, SLOTS, Event, TaskKind
from deckbuilder.phrases import counted, listed

STAT_NAMES = ("Energy Cost", "Completion Bonus", "HP", "Defense Cost")
COUNTER = "Counter"  # sacrificed in place of a card, under a house rule
# Runs of these by one player make one line.
JOINED = (Event.DEAL, Event.DRAW, Event.DISCARD, Event.MILL, Event.DEFEND)
# These are chosen card by card, so a run can span several moves.
PAYMENTS = (Event.DISCARD, Event.DEFEND)
# With several opponents, a card's name does not tell whose Lab was hit.
AIMED = (Event.ATTACK, Event.SABOTAGE, Event.CHANGE)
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
    Event.TAKE: "{who} took {card} from the Graveyard.",
    Event.SHUFFLE: "{who} shuffled the Deck.",
    Event.RESHUFFLE: "The Graveyard was shuffled into a new Deck.",
    Event.BOTTOM: "{who} put the rest on the bottom of the Deck.",
    Event.ABILITY: "{card} triggered.",
    Event.MANUAL: "{card} is played by hand: {text}",
    Event.FULL: "{card} is fully Energized.",
    Event.CANNON: "{who} aimed the Cannon at {card} ({amount} HP).",
    Event.ATTACK: "{who} attacked {card}.",
    Event.DEFEND: "{who} sacrificed {cards}.",
    Event.BLOCK: "{card} was defended.",
    Event.DESTROY: "{card} went to the Graveyard.",
    Event.RETURN: "{card} went back to its owner's hand.",
    Event.MOVE_ENERGY: "{who} moved {card} to {host}.",
    Event.SABOTAGE: "{card} was Sabotaged.",
    Event.UNSABOTAGE: "{card} was Unsabotaged.",
    Event.OUT: "{who} ran out of cards and went out.",
}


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


class Narrator:
    def __init__(self, players: Sequence[Player], cards: list[Card]) -> None:
        self._players = players
        self._cards = cards
        self._crowded = sum(player.style != PilotStyle.ONLY_DRAWS for player in players) > 2

    def tell(
        self, events: Iterable[tuple[int, ...]], hosts: dict[int, int], end: str
    ) -> list[LogEntry]:
        """`hosts` are the Labs' cards by place as the move began; `end` is the game's result."""
        entries: list[LogEntry] = []
        for code, seat, group in log_lines(events, JOINED):
            event = Event(code)
            card, place, amount = group[0]
            if event in (Event.PLAY, Event.SWAP):
                hosts[place] = card
            if event == Event.ABILITY and amount == Trigger.PLAYED:
                continue
            text, public = self._line(event, seat, group, hosts.get(place, NONE))
            if event == Event.DESTROY and _just_attacked(entries, place):
                text = f"{text[:-1]}: its Lab had too few VP to defend it."
            paid = group if event in PAYMENTS else ()
            entries.append(
                LogEntry(
                    event,
                    text or end,
                    None if seat == NONE else seat,
                    None if card == NONE else self._cards[card],
                    place_of(place),
                    len(group) if event in JOINED else amount,
                    public,
                    tuple(self._name(row[0]) for row in paid),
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

    def _name(self, card: int) -> str:
        return COUNTER if card == NONE else self._cards[card].name

    def _line(
        self, event: Event, seat: int, rows: list[tuple[int, ...]], host: int
    ) -> tuple[str, str]:
        """The line, and what other players may read of it if that is less."""
        card, place, amount = rows[0]
        who = "The imaginary opponent" if seat == NONE else self._players[seat].name
        name = self._name(card)
        if event in AIMED and self._crowded:
            name += f" ({self._players[place // SLOTS].name})"
        if event == Event.MANUAL and self._players[seat].style != PilotStyle.PERSON:
            return f"{name} is played by hand, so the pilot skipped its text.", ""
        if event == Event.TAKE and amount == TextZone.DECK:
            return f"{who} took {name} from the Deck.", f"{who} took a card from the Deck."
        if event in LINES:
            words = {"who": who, "card": name, "host": self._name(host), "amount": amount}
            words["text"] = self._cards[card].text if event == Event.MANUAL else ""
            text = LINES[event].format(**words, cards=_tallied(self._name(row[0]) for row in rows))
            if event in (Event.DEAL, Event.DRAW):
                return text, LINES[event].format(who=who, cards=counted(len(rows), "card"))
            return text, ""
        return self._special(event, who, name, host, amount), ""

    def _special(self, event: Event, who: str, name: str, host: int, amount: int) -> str:
        match event:
            case Event.START:
                return f"{who} went {'second' if amount else 'first'}."
            case Event.COUNTERS:
                verb = "gained" if amount >= 0 else "lost"
                return f"{name} {verb} {counted(abs(amount), 'Counter')}."
            case Event.CHANGE:
                change, stat = divmod(amount, STATS)
                return f"{name} got {change:+} {STAT_NAMES[stat]}."
            case Event.EXTRA:
                return f"{who} may {DOING[Act(amount)]} again this turn."
            case Event.CANCEL:
                return f"{'The attack on ' if amount == TaskKind.ATTACK else ''}{name} was stopped."
            case Event.SWAP:
                return f"{who} swapped {self._name(amount)} for {name}."
            case Event.REMOVE_ENERGY:
                to = "the hand" if amount == TextZone.HAND else "the Graveyard"
                return f"{name} went from under {self._name(host)} to {to}."
            case Event.ALIVE:
                return f"{who}: “It’s Alive!”" + (" Doomsday has begun." if amount else "")
            case Event.LIMIT:
                what = "effects from one move" if amount == MAX_EFFECTS else "actions in one turn"
                return f"A loop was stopped at the limit of {amount} {what}."
        return ""
