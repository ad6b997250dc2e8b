"""The words that rise from the table when something happens that no moving card shows."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF

from deckbuilder.engine.match import LogEntry
from deckbuilder.games.frankenfur.match.board import Place, Zone
from deckbuilder.games.frankenfur.rules.state import Event
from deckbuilder.games.frankenfur.ui.table.hit_targets import slot, whole
from deckbuilder.phrases import counted
from deckbuilder.ui.screens.table.motion import Flash
from deckbuilder.ui.screens.table.scene import Scene

AT_A_PLACE: dict[object, tuple[str, str]] = {
    Event.ATTACK: ("Attack!", "error"),
    Event.BLOCK: ("Defended", "good"),
    Event.DESTROY: ("Discarded", "error"),
    Event.SABOTAGE: ("Sabotaged", "warning"),
    Event.UNSABOTAGE: ("Unsabotaged", "good"),
    Event.CANCEL: ("Stopped", "good"),
    Event.FULL: ("Fully Energized", "good"),
}


def flashes(entry: LogEntry, scene: Scene) -> Iterator[Flash]:
    lab = scene.centre(whole(Zone.LAB, entry.seat or 0))
    held = scene.find(slot(Place(*entry.place))) if entry.place else None
    # From the card's top edge, for its marks lie across its middle.
    at = QPointF(held.rect.center().x(), held.rect.top()) if held else lab
    if entry.event in AT_A_PLACE:
        words, tone = AT_A_PLACE[entry.event]
        yield Flash(words, at, tone, shot_from=lab if entry.event == Event.ATTACK else None)
    elif entry.event == Event.COUNTERS and entry.amount:
        sign = "+" if entry.amount > 0 else "−"
        yield Flash(sign + counted(abs(entry.amount), "Counter"), at)
    elif entry.event == Event.PLAY and entry.card and not entry.place:
        yield Flash(entry.card.name, lab, size=15)
    elif entry.event in (Event.DIE, Event.NAME, Event.POINTS):
        yield Flash(entry.text.removesuffix("."), scene.stage.center(), size=17)
    elif entry.event == Event.ALIVE:
        yield Flash("It's Alive!", scene.stage.center(), "good", 40)
    elif entry.event == Event.OUT:
        yield Flash("Decked out", lab, "error", 22)
