"""The words that rise from the table when something happens that no moving card shows."""

from collections.abc import Iterator

from deckbuilder.engine.match import LogEntry
from deckbuilder.games.ferrball.ui.table.hit_targets import SeatSpot, SlotSpot
from deckbuilder.ui.screens.table.motion import Flash
from deckbuilder.ui.screens.table.scene import Scene

AT_ITS_PLAYER = {
    "play": ("{card}", "accent"),
    "ability": ("Ability: {card}", "accent"),
    "trap": ("Trap: {card}", "warning"),
    "damage": ("−{amount}", "error"),
    "heal": ("+{amount}", "good"),
    "sacrifice": ("Saved by {card}", "good"),
    "tie": ("A tie", "accent"),
    "death": ("Dead", "error"),
    "respawn": ("Respawned", "good"),
}
AT_ANOTHER = {
    "fight": "Fight!",
    "shoot": "Bang!",
    "return_fire": "Bang!",
    "steal": "Robbed",
    "pickpocket": "Robbed",
}
AT_A_SLOT = {"set": "Click", "swap": "Swapped", "clear": "Cleared"}


def flashes(entries: list[LogEntry], scene: Scene) -> Iterator[Flash]:
    for entry in entries:
        own = scene.centre(SeatSpot(entry.seat or 0))
        if entry.kind in AT_ITS_PLAYER:
            words, tone = AT_ITS_PLAYER[entry.kind]
            card = entry.card.name if entry.card else ""
            yield Flash(words.format(card=card, amount=entry.amount), own, tone, 15)
        elif entry.kind in AT_ANOTHER and entry.place:
            other = scene.centre(SeatSpot(entry.place.seat))
            yield Flash(AT_ANOTHER[entry.kind], other, "error", 15, shot_from=own)
        elif entry.kind in AT_A_SLOT and entry.place:
            yield Flash(AT_A_SLOT[entry.kind], scene.centre(SlotSpot(entry.place.slot)))
        elif entry.kind == "over" and entry.seat is not None:
            yield Flash("Cracked!", scene.stage.center(), "good", 40)
