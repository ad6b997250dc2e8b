"""The palette of each of the eight Colors."""

from deckbuilder.render.art.palette import INK, WHITE, Paints

VOLT = "#9fe3ff"  # the rulebook's light blue, for Voltage Points and Completion Bonuses

HUES = {  # the frame, the foreground that reads on it, the sky and its glow
    "Red": ("#c9362f", WHITE, "#5a1220", "#ff9d6b"),
    "Green": ("#348a45", WHITE, "#123f2e", "#c3ec83"),
    "Blue": ("#2673c4", WHITE, "#0f2a5c", "#7fe0ec"),
    "Yellow": ("#ecbd2c", INK, "#8a5514", "#fff2a8"),
    "Orange": ("#ea7d24", INK, "#8c2f25", "#ffdb94"),
    "Purple": ("#7f4bb8", WHITE, "#2e1659", "#efaef0"),
    "Black": ("#3a3644", WHITE, "#14121d", "#86b8a5"),
    "White": ("#e9e5dc", INK, "#63808a", "#f4fbef"),
}
COATS = {
    "Red": ("#a9a5b0", "#d9773a", "#9a6244", "#e5b36a"),
    "Green": ("#a8754a", "#7fb553", "#c9a26b", "#5e9e6e"),
    "Blue": ("#5f9fd6", "#4fb8ae", "#8f9fc0", "#f08f7d"),
    "Yellow": ("#8fae55", "#c79552", "#6fa583", "#b5a58c"),
    "Orange": ("#a86a42", "#f2e6d0", "#e4563f", "#7f8fb0"),
    "Purple": ("#d9c4a5", "#b08ad6", "#b9825a", "#ece4ee"),
    "Black": ("#e6dfc9", "#7c7790", "#9aa88f", "#a08f9c"),
    "White": ("#f3dcd2", "#eeb0b6", "#d5e3b5", "#e9e2f2"),
}
PAINTS = {
    color: Paints(f"emblems/{color.lower()}", *hues, COATS[color]) for color, hues in HUES.items()
}
# For a card whose Color has not been chosen yet.
UNDYED = Paints("glyphs/bolt", "#8b8794", INK, "#3a3644", "#d5d2da", ("#b5a58c",))
