"""Testing a deck alone: its set-up, the toolbar's choices, and the tally of opening hands."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QHeaderView,
    QStyledItemDelegate,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from deckbuilder.cards.card import Card
from deckbuilder.cards.deck import Deck
from deckbuilder.games.frankenfur.description import PARTY
from deckbuilder.games.frankenfur.game import FRANKENFUR
from deckbuilder.games.frankenfur.match.setup import PilotStyle, Player, Setup
from deckbuilder.games.frankenfur.ui.table.hit_targets import PARTS
from deckbuilder.phrases import counted
from deckbuilder.ui import theme
from deckbuilder.ui.screens.table import drawing
from deckbuilder.ui.widgets.basics import choice, row

YOU = "You"
LATEST_RIVAL_TURN = 30


def alone(deck: Deck, cards: tuple[Card, ...], seed: int) -> Setup:
    if deck.mode != PARTY.key:
        return Setup((Player(YOU, deck=cards),), seed, deck.mode, deck.ruleset)
    players = (Player("", deck=cards),) * deck.players
    return in_seat(Setup(players, seed, deck.mode, deck.ruleset, starter=0), 0)


def in_seat(setup: Setup, seat: int, hand: tuple[Card, ...] = ()) -> Setup:
    """The solitaire game with its person in that seat, and that opening hand."""
    players = [Player(f"Seat {n + 1}", PilotStyle.ONLY_DRAWS) for n in range(len(setup.players))]
    players[seat] = Player(YOU, hand=hand)
    players[0] = replace(players[0], deck=setup.players[0].deck)
    return replace(setup, players=tuple(players))


def is_solitaire(setup: Setup) -> bool:
    styles = [player.style for player in setup.players if player.style != PilotStyle.ONLY_DRAWS]
    return styles == [PilotStyle.PERSON]


class SolitaireOptions(QWidget):
    """A change deals the same seed again."""

    def __init__(self, restart: Callable[[Setup], object]) -> None:
        super().__init__()
        self._restart = restart
        self.order = choice("Where you come in the turn order (O)")
        self.rival = choice("The turn on which an imaginary opponent comes alive")
        self.rival.addItem("No rival")
        self.rival.addItems([f"Rival on turn {n + 1}" for n in range(LATEST_RIVAL_TURN)])
        self.setLayout(row(self.order, self.rival, spacing=6))
        self.order.activated.connect(self._sit)
        self.rival.activated.connect(lambda turn: restart(replace(self._setup, rival_turn=turn)))

    def describe(self, setup: Setup, seat: int) -> None:
        self._setup, party = setup, len(setup.players) > 1
        seats = [f"Seat {n + 1}" for n in range(len(setup.players))]
        self.order.clear()
        self.order.addItems(seats if party else ["Going first", "Going second"])
        self.order.setCurrentIndex(seat if party else int(setup.second))
        self.rival.setCurrentIndex(setup.rival_turn)
        self.rival.setVisible(not party)

    def next_order(self) -> None:
        self._sit((self.order.currentIndex() + 1) % self.order.count())

    def _sit(self, place: int) -> None:
        setup = self._setup
        party = len(setup.players) > 1
        self._restart(in_seat(setup, place) if party else replace(setup, second=bool(place)))


class ShareDelegate(QStyledItemDelegate):
    """Paints a percentage over a bar of that length."""

    def paint(self, painter: QPainter, option: Any, index: Any) -> None:
        bar = QRectF(option.rect).adjusted(0, 2, 0, -2)
        bar.setWidth(bar.width() * int(index.data().removesuffix("%")) / 100)
        if bar.width():
            drawing.box(painter, bar, theme.colors().tint, radius=3)
        super().paint(painter, option, index)


class SolitaireResults(QTreeWidget):
    """What the opening hands of one deck have held. A seed counts once; picked hands do not."""

    def __init__(self) -> None:
        super().__init__()
        self.hands: dict[int, Counter[str]] = {}
        self._of: object = None
        self.setAccessibleName("Opening hands")
        self.setRootIsDecorated(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setColumnCount(3)
        self.setItemDelegateForColumn(2, ShareDelegate(self))
        self.setFont(theme.font(12))
        self.setStyleSheet("QTreeView::item { padding: 0; min-height: 20px; }")  # all 7 fit
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)

    def count(self, setup: Setup, seat: int, hand: Sequence[Card]) -> None:
        dealt_from = setup.players[0].deck, setup.ruleset, seat
        if dealt_from != self._of:
            self._of, self.hands = dealt_from, {}
        if hand and not setup.players[seat].hand:
            self.hands[setup.seed] = Counter(card.type for card in hand)
        self.clear()
        self.setHeaderLabels([counted(len(self.hands), "hand"), "Average", "Held"])
        self.headerItem().setToolTip(2, "The share of the hands that held at least one")
        self.addTopLevelItems([QTreeWidgetItem(line) for line in self.lines()])

    def lines(self) -> list[list[str]]:
        """For each type: its average number, and the share of hands with any."""
        hands = list(self.hands.values())
        if not hands:
            return []
        made = []
        for kind in FRANKENFUR.types:
            average = sum(hand[kind.name] for hand in hands) / len(hands)
            share = sum(hand[kind.name] > 0 for hand in hands) / len(hands)
            made.append([kind.plural, f"{average:.1f}", f"{share:.0%}"])
        share = sum(all(hand[part] for part in PARTS) for hand in hands) / len(hands)
        return [*made, ["All four parts", "", f"{share:.0%}"]]
