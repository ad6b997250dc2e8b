"""The words that rise from the table when something happens that no moving card shows."""

from collections.abc import Iterator

from deckbuilder.engine.match import LogEntry
from deckbuilder.games.ferrball.rules.state import Event
from deckbuilder.games.ferrball.ui.table.hit_targets import SeatRef, SlotRef
from deckbuilder.ui.screens.table.motion import Flash
from deckbuilder.ui.screens.table.scene import Scene

AT_ITS_PLAYER: dict[object, tuple[str, str]] = {
    Event.PLAY: ("{card}", "accent"),
    Event.ABILITY: ("Ability: {card}", "accent"),
    Event.TRAP: ("Trap: {card}", "warning"),
    Event.DAMAGE: ("−{amount}", "error"),
    Event.HEAL: ("+{amount}", "good"),
    Event.SACRIFICE: ("Saved by {card}", "good"),
    Event.TIE: ("A tie", "accent"),
    Event.DEATH: ("Dead", "error"),
    Event.RESPAWN: ("Respawned", "good"),
}
AT_ANOTHER: dict[object, str] = {
    Event.FIGHT: "Fight!",
    Event.SHOOT: "Bang!",
    Event.RETURN_FIRE: "Bang!",
    Event.STEAL: "Robbed",
    Event.PICKPOCKET: "Robbed",
}
AT_A_SLOT: dict[object, str] = {Event.SET: "Click", Event.SWAP: "Swapped", Event.CLEAR: "Cleared"}


def flashes(entry: LogEntry, scene: Scene) -> Iterator[Flash]:
    own = scene.centre(SeatRef(entry.seat or 0))
    if entry.event in AT_ITS_PLAYER:
        words, tone = AT_ITS_PLAYER[entry.event]
        card = entry.card.name if entry.card else ""
        yield Flash(words.format(card=card, amount=entry.amount), own, tone, 15)
    elif entry.event in AT_ANOTHER and entry.place:
        other = scene.centre(SeatRef(entry.place.seat))
        yield Flash(AT_ANOTHER[entry.event], other, "error", 15, shot_from=own)
    elif entry.event in AT_A_SLOT and entry.place:
        yield Flash(AT_A_SLOT[entry.event], scene.centre(SlotRef(entry.place.slot)))
    elif entry.event == Event.OVER and entry.seat is not None:
        yield Flash("Cracked!", scene.stage.center(), "good", 40)
