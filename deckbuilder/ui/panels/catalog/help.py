"""A summary of the search language, in the game's own words. A click tries an example."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QWidget

from deckbuilder.cards.game import Game
from deckbuilder.ui.widgets.basics import button, column, label, set_role


def examples(game: Game) -> list[tuple[str, str]]:
    first, last = (kind.name.lower().split()[0] for kind in (game.types[0], game.types[-1]))
    families = dict.fromkeys(kind.family for kind in game.types if kind.family)
    colors = [color.lower() for color in game.colors[:2]]
    return [
        ("draw", "Words in the name or text"),
        ('o:"draw 2"', "A phrase in the text"),
        ('!"exact name"', "One card, by its whole name"),
        (f"t:{first}", "A type"),
        *((f"t:{family.split()[-1].lower()}", f"Any {family}") for family in families),
        *([(f"c:{','.join(colors)}", "Either Color")] if colors else []),
        *(
            (f"{field.short.lower()}{('>=', ':', '<=')[place % 3]}{field.example}", field.label)
            for place, field in enumerate(game.fields)
        ),
        ("set:sample", "A set, or part of its name"),
        ("r:rare,uncommon", "Either rarity"),
        ("owned>0", "In your collection; free>0 leaves out built decks"),
        ("is:manual", "Cards that are played by hand"),
        (f"-t:{last}", "Anything but"),
        (f"(t:{first} or t:{last}) draw", "Alternatives, in brackets"),
    ]


def show_help(under: QWidget, game: Game, try_out: Callable[[str], object]) -> QFrame:
    popup = QFrame(under, Qt.WindowType.Popup)
    popup.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    set_role(popup, "popup")

    def choose(query: str) -> None:
        popup.close()
        try_out(query)

    grid = QGridLayout()
    grid.setVerticalSpacing(2)
    grid.setHorizontalSpacing(14)
    for line, (query, meaning) in enumerate(examples(game)):
        example = button(query, partial(choose, query), "link")
        grid.addWidget(example, line, 0, Qt.AlignmentFlag.AlignLeft)
        grid.addWidget(label(meaning), line, 1)
    advice = label("A card must match every term. Click an example to try it.", "muted")
    popup.setLayout(column(label("Searching", "subtitle"), advice, grid, margin=14))
    popup.move(under.mapToGlobal(under.rect().bottomLeft()))
    popup.show()
    return popup
