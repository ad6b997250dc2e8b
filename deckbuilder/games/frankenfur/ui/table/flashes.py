"""The words that rise from the table when something happens that no moving card shows."""

from collections.abc import Iterator

from deckbuilder.engine.match import LogEntry
from deckbuilder.games.frankenfur.match.board import Board, Place, Zone
from deckbuilder.games.frankenfur.ui.table.hit_targets import slot, whole
from deckbuilder.phrases import counted
from deckbuilder.ui.screens.table.motion import Flash
from deckbuilder.ui.screens.table.scene import Scene

AT_A_PLACE = {
    "attack": ("Attack!", "error"),
    "block": ("Defended", "good"),
    "destroy": ("Discarded", "error"),
    "sabotage": ("Sabotaged", "warning"),
    "unsabotage": ("Unsabotaged", "good"),
    "full": ("Fully Energized", "good"),
}


def flashes(entries: list[LogEntry], scene: Scene, board: Board) -> Iterator[Flash]:
    for entry in entries:
        lab = scene.centre(whole(Zone.LAB, entry.seat or 0))
        at = scene.centre(slot(Place(*entry.place))) if entry.place else lab
        if entry.kind in AT_A_PLACE:
            words, tone = AT_A_PLACE[entry.kind]
            yield Flash(words, at, tone, shot_from=lab if entry.kind == "attack" else None)
        elif entry.kind == "counters" and entry.amount:
            sign = "+" if entry.amount > 0 else "−"
            yield Flash(sign + counted(abs(entry.amount), "Counter"), at)
        elif entry.kind == "play" and entry.card and not entry.place:
            yield Flash(entry.card.name, lab, size=15)
        elif entry.kind == "alive":
            yield Flash("It's Alive!", scene.stage.center(), "good", 40)
        elif entry.kind == "out":
            yield Flash("Decked out", lab, "error", 22)
