"""Names that look like markup and formulas, and a search of the window for any that was obeyed."""

import re
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QLabel,
    QTabBar,
    QTextEdit,
    QToolTip,
)

from deckbuilder.cards.card import Printing
from deckbuilder.cards.collection import OwnedCopies
from deckbuilder.cards.deck import Entry, tally
from deckbuilder.cards.ruleset import Ruleset

TAG, AMPERSAND = "<u>Zq", "R&D"
OPENINGS = ("", "=1+", "+", "-", "@", "[a](b)**c** ")


def odd(name, place=0):
    return f"{OPENINGS[place % len(OPENINGS)]}{TAG}</u> {AMPERSAND} {name}"


def plant(library, game):
    """An odd name wherever a user can give one. Gives a deck that plays as a starter does."""
    catalog, starter = library.cards.catalog(game), library.decks.all(game)[0]
    cards, entries = [], []
    for place, entry in enumerate(starter.cards.values()):
        name, card = odd(entry.name, place), catalog.find(entry.name)
        printings = (Printing(odd("set", 1), str(place), odd("rare", 2)),)
        card = card._replace(text=odd("text", 1), effect=card.wording)
        cards.append(card._replace(name=name, sample=False, printings=printings))
        entries.append(Entry(name, entry.count, (odd("tag", 1),)))
    library.cards.save(game, cards)
    deck = replace(
        starter,
        name=odd("deck", 1),
        entries=tally(entries),
        maybeboard=tally([Entry(odd("unknown", 1), 1)]),
        notes=odd("notes", 5),
        tags=(odd("tag"),),
        cover="",
        built=True,
        ruleset=Ruleset(odd("rules"), tuple((r.key, r.default + 1) for r in game.house_rules[1:2])),
    )
    deck = library.decks.create(deck)
    library.decks.history.save(deck, odd("version"))
    pooled = next(mode for mode in game.modes if mode.pooled)
    pool = library.decks.create(game.new_deck(odd("pool"), pooled.key))
    library.party.bring_deck(pool.id, deck.id, odd("guest"))
    records = [
        OwnedCopies(card.name, 1, box=odd("box", 1), note=odd("note", 4)) for card in cards[:8]
    ]
    library.collection.add(game, records)
    library.collection.wish(game, {cards[0].name: 2})
    return deck


def obeyed():
    """Each text on show in which Qt would take a name for HTML, or its "&" for a shortcut."""
    rich, captions, found = [QToolTip.text()], [], []
    for widget in filter(lambda widget: widget.isVisible(), QApplication.allWidgets()):
        rich.append(widget.toolTip())
        for action in widget.actions():
            captions.append(QAction.text(action))
        if isinstance(widget, QLabel) and widget.textFormat() != Qt.TextFormat.PlainText:
            rich.append(widget.text())
        elif isinstance(widget, QAbstractButton):
            captions.append(widget.text())
        elif isinstance(widget, QTabBar):
            captions += map(widget.tabText, range(widget.count()))
            rich += map(widget.tabToolTip, range(widget.count()))
        elif isinstance(widget, QTextEdit) and widget.isReadOnly():
            found += re.findall(rf"(?<!<u>)Zq {AMPERSAND}.*", widget.toPlainText())
        elif isinstance(widget, QAbstractItemView) and (model := widget.model()):
            cells = (model.index(row, column) for row in range(12) for column in range(3))
            rich += (c.data(Qt.ItemDataRole.ToolTipRole) or "" for c in cells if c.isValid())
    found += (text for text in rich if TAG in text)
    return found + [text for text in captions if AMPERSAND in text]
