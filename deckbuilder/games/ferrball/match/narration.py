"""Tells the engine's events in words."""

from collections.abc import Iterable

from deckbuilder.cards.card import Card
from deckbuilder.engine.match import LogEntry, Place, log_lines
from deckbuilder.engine.records import NONE
from deckbuilder.games.ferrball.match.view import dice_of
from deckbuilder.games.ferrball.rules.state import Event
from deckbuilder.phrases import counted, listed

# Runs of these by one player make one line.
JOINED = (Event.DEAL, Event.REPLACE, Event.DRAW, Event.DISCARD, Event.DESTROY)
AT_A_SEAT = (Event.FIGHT, Event.SHOOT, Event.RETURN_FIRE, Event.STEAL, Event.PICKPOCKET)
AT_A_SLOT = (Event.SET, Event.SWAP, Event.CLEAR)
# In the past tense, which reads well whether the player is "You" or has a name.
LINES = {
    Event.CHARACTER: "{who} became {card}.",
    Event.CODE: "{who} got {card}.",
    Event.DEAL: "{who} opened with {card}.",
    Event.REPLACE: "{who} discarded and replaced {card}.",
    Event.TURN: "{who}: turn {amount}",
    Event.DRAW: "{who} drew {card}.",
    Event.PLAY: "{who} played {card}.",
    Event.TRAP: "{who} sprang a trap, {card}: {text}",
    Event.ABILITY: "{who} used {card}.",
    Event.DISCARD: "{who} discarded {card}.",
    Event.DESTROY: "{who} lost {card}.",
    Event.STEAL: "{who} stole {card} from {other}.",
    Event.PICKPOCKET: "{who} stole {card} from {other}.",
    Event.RESHUFFLE: "The discards were shuffled into a new play deck.",
    Event.SET: "{who} set slot {slot} to {amount}.",
    Event.SWAP: "{who} swapped slots {slot} and {second}.",
    Event.CLEAR: "{who} cleared slot {slot}.",
    Event.FIGHT: "{who} picked a fight with {other}.",
    Event.SHOOT: "{who} shot at {other} with {card}.",
    Event.RETURN_FIRE: "{who} shot back with {card}.",
    Event.ROLL: "{who} rolled {sum}.",
    Event.TIE: "The fight was a tie.",
    Event.DAMAGE: "{who} took {amount} damage, leaving {place} health.",
    Event.SACRIFICE: "{who} sacrificed {card}, and came to no harm.",
    Event.HEAL: "{who} gained {amount} health, making {place}.",
    Event.MOVES: "{who} gained {moves}.",
    Event.DEATH: "{who} died.",
    Event.RESPAWN: "{who} respawned with {amount} health.",
    Event.LIMIT: "{card} was discarded: one move springs at most {amount} traps, to end loops.",
    Event.OVER: "{end}",
}
SECRET = (Event.DEAL, Event.DRAW, Event.PICKPOCKET, Event.CODE)


def tell(
    events: Iterable[tuple[int, ...]], names: list[str], cards: list[Card], end: str
) -> list[LogEntry]:
    """`end` is the game's result. An entry's place is the other seat, or a slot of the row."""
    entries = []
    for code, seat, group in log_lines(events, JOINED):
        event = Event(code)
        named = [cards[card] for card, _, _ in group if card != NONE]
        _, place, amount = group[0]
        words = {
            "who": names[seat],
            "other": names[place] if event in AT_A_SEAT else "",
            "text": named[0].text if named else "",
            "sum": _sum(place, amount) if event == Event.ROLL else "",
            "moves": counted(amount, "move"),
            "place": place,
            "slot": place + 1,
            "amount": amount,
            "second": amount + 1,
            "end": end,
        }
        hidden = "a secret code" if event == Event.CODE else counted(len(group), "card")
        where = Place(place, 0) if event in AT_A_SEAT else Place(seat, place)
        entries.append(
            LogEntry(
                event,
                LINES[event].format(**words, card=listed(card.name for card in named)),
                None if seat == NONE else seat,
                named[0] if named else None,
                where if event in AT_A_SEAT + AT_A_SLOT else None,
                len(group) if event in JOINED else amount,
                LINES[event].format(**words, card=hidden) if event in SECRET else "",
            )
        )
    return entries


def _sum(shown: int, total: int) -> str:
    dice = dice_of(shown)
    thrown, added = listed(map(str, dice)), total - sum(dice)
    if added:
        thrown += f" ({added:+})"
    return thrown if dice == (total,) else f"{thrown}: {total}"
