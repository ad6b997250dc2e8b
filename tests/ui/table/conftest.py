import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from deckbuilder.cards.card import Card
from deckbuilder.games.frankenfur.game import FRANKENFUR
from deckbuilder.games.frankenfur.match.board import Action, Asking, Location, Zone
from deckbuilder.games.frankenfur.match.match import Match
from deckbuilder.games.frankenfur.match.setup import PilotStyle, Player, Setup
from deckbuilder.games.frankenfur.ui.table import hit_targets
from deckbuilder.games.frankenfur.ui.table.hit_targets import Ref
from deckbuilder.ui.screens.table.session import DealtGame

LEFT = Qt.MouseButton.LeftButton


class User:
    """Works the table with the mouse and the keyboard alone."""

    def __init__(self, window, qtbot):
        self.window, self.qtbot = window, qtbot
        self.screen = window.workspace.show("table")
        self.table = self.screen.table
        self.board_view = self.table.board_view
        self.table.session.animated = False

    @property
    def match(self):
        return self.table.session.match

    @property
    def me(self):
        return self.table.session.board.seats[self.table.session.seat]

    @property
    def prompt(self):
        return self.table.prompt.text.text()

    @property
    def lit(self):
        return {ref: target.label for ref, target in self.board_view.offer.targets.items()}

    def sit_down(self, *hands, styles=None, size=50, mode="one-on-one", rest=(), **choices):
        """A game in which each seat opens with those cards, from a deck of `rest` and blanks."""
        blank = make_card("Blank", "Experiment", 1)
        players = tuple(
            Player(name, style, (*hand, *rest, *[blank] * size)[:size], tuple(hand))
            for name, hand, style in zip(
                ("Ada", "Bram", "Cleo", "Dev"),
                hands,
                styles or [PilotStyle.PERSON] * 4,
                strict=False,
            )
        )
        choices.setdefault("starter", 0)
        self.table.dealer.begin(DealtGame(Match(Setup(players, 7, mode, **choices)), "Test"))
        QApplication.processEvents()

    def in_hand(self, card):
        return Ref(Location(Zone.HAND, self.table.session.seat), card)

    def point(self, ref):
        """A point at which that ref shows."""
        scene = self.board_view.scene
        bounds = scene.find(ref).bounds
        for across, down in ((0.5, 0.5), (0.03, 0.5), (0.5, 0.01)):
            point = bounds.topLeft() + QPointF(bounds.width() * across, bounds.height() * down)
            if (piece := scene.at(QPointF(point.toPoint()))) and piece.ref == ref:
                return point.toPoint()
        raise AssertionError(f"{ref} is covered")

    def click(self, ref):
        QTest.mouseClick(self.board_view, LEFT, pos=self.point(ref))

    def drag(self, ref, to):
        start = self.point(ref)
        QTest.mousePress(self.board_view, LEFT, pos=start)
        QTest.mouseMove(self.board_view, start - QPointF(0, 30).toPoint())
        end = self.point(to)
        QTest.mouseMove(self.board_view, end)
        QTest.mouseRelease(self.board_view, LEFT, pos=end)

    def keys(self, *keys):
        for key in keys:
            combination = QKeySequence(key)[0]
            target = QApplication.focusWidget()
            QTest.keyClick(target, combination.key(), combination.keyboardModifiers())

    def press(self, button):
        """A widget, or the prompt bar's button with that title."""
        if isinstance(button, str):
            shown = [each for each in self.table.prompt.buttons if each.isVisible()]
            (button,) = (each for each in shown if each.text().partition(" (")[0] == button)
        assert button.isVisible()
        QTest.mouseClick(button, LEFT)

    def choose(self, box, text):
        """From a combo box, by its arrow keys."""
        wanted = box.findText(text)
        assert wanted >= 0
        for _ in range(abs(wanted - box.currentIndex())):
            QTest.keyClick(box, Qt.Key.Key_Down if wanted > box.currentIndex() else Qt.Key.Key_Up)

    def wait(self):
        """Until the pilots have moved."""
        session = self.table.session
        while not (session.waiting or session.awaiting_handover or self.match.over):
            with self.qtbot.waitSignal(self.table.timer.timeout):
                pass

    def perform(self, move):
        """Make any legal move by clicks."""
        board, seat = self.table.session.board, self.table.session.seat
        if self.table.overlay:
            self.press("Close")
        if self.table.by_hand.working and board.prompt.asking == Asking.ACTION:
            self.press("Done")
        asking, position = board.prompt.asking, len(self.match.moves)
        if move.action in (Action.END_TURN, Action.DECLINE):
            self.press(board.prompt.decline or "End turn")
        elif move.action in (Action.PLAY, Action.ENERGIZE, Action.SCRAP):
            self.click(Ref(Location(self.match.source(move), seat), move.card))
            if move.action == Action.PLAY:
                self.click(hit_targets.landing(board, seat, move.card))
            else:
                self.click(
                    hit_targets.slot(move.place)
                    if move.place
                    else hit_targets.whole(Zone.GRAVEYARD, seat)
                )
        elif move.action == Action.USE:
            self.keys("U")
            self.click(move)
        elif asking == Asking.OPTION:
            self.click(move)
        elif asking == Asking.YES:
            self.press("Yes")
        elif asking == Asking.SEAT:
            self.press(board.seats[move.seat].name)
        else:
            ref = next(s for s in self.lit if (s.card, s.place) == (move.card, move.place))
            while not self.board_view.scene.find(ref):
                self.press("More cards")
            self.click(ref)
        if self.board_view.offer.tone == "warning":
            self.press("Do it anyway")
        assert self.match.moves[position] == move

    def play_out(self):
        while self.wait() or not self.match.over:
            if self.table.session.awaiting_handover:
                self.keys("Return")
            self.perform(self.match.hint())

    def cards_in_sight(self):
        """On the board_view, in the preview and in the log."""
        table = self.table
        names = {piece.card.name for piece in self.board_view.scene.pieces if piece.card}
        if table.preview.card:
            names.add(table.preview.card.name)
        return " ".join([*names, table.log.toPlainText(), self.prompt])


def make_card(name, kind, vp=2, *numbers, text=""):
    fields = [field.key for field in FRANKENFUR.card_type(kind).fields]
    values = tuple(zip(fields, (vp, *numbers, 2, 2), strict=False))
    return Card(FRANKENFUR.key, name, kind, "Red", values, text)


@pytest.fixture
def card():
    return make_card


@pytest.fixture
def decks(library):
    return library.decks.all(FRANKENFUR)


@pytest.fixture
def new_user(open_window, qtbot, library):
    library.settings.set("window", {"screen": "table"})  # not to wait for the builder
    return lambda: User(open_window(), qtbot)


@pytest.fixture
def user(new_user):
    return new_user()


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    """However busy the machine, a game is on the table as soon as it has been asked for."""
    monkeypatch.setattr("deckbuilder.ui.screens.table.dealer.PATIENCE_SECONDS", 60)


@pytest.fixture(autouse=True)
def quick_expert(monkeypatch):
    monkeypatch.setattr("deckbuilder.games.frankenfur.analysis.decisions.TABLE_EFFORT", 200)
