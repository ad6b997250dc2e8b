"""The set-up of a game for several seats: its mode, and who plays each seat with which deck."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from PySide6.QtWidgets import QButtonGroup, QComboBox, QGridLayout, QLineEdit, QWidget

from deckbuilder.cards.deck import Deck, Share
from deckbuilder.cards.game import Mode
from deckbuilder.cards.legality import check
from deckbuilder.cards.names import fold
from deckbuilder.engine.match import new_seed
from deckbuilder.errors import UserError
from deckbuilder.phrases import counted
from deckbuilder.ui import deck_actions
from deckbuilder.ui.screens.table.widgets import SeedBox, narrow_choice
from deckbuilder.ui.widgets.basics import button, choice, column, label, row
from deckbuilder.ui.widgets.popups import Dialog
from deckbuilder.ui.workspace import Workspace

CANDIDATES = 24  # how many decks are checked, to suggest legal ones for the seats


class SeatChoice(NamedTuple):
    name: str
    style: Any  # one of the values that the game offered
    deck: Deck  # as it counts in this mode and under the table's ruleset


class Seating(NamedTuple):
    mode: Mode
    seats: list[SeatChoice]
    seed: int
    starter: int | None
    problems: list[str]


class SeatRow(NamedTuple):
    name: QLineEdit
    style: QComboBox
    deck: QComboBox


class NewGame(Dialog):
    """`styles` are who can play a seat, by title, a person first. `usual` is an opponent's."""

    def __init__(
        self,
        parent: QWidget,
        workspace: Workspace,
        styles: Mapping[str, Any],
        usual: int,
        begin: Callable[[Seating], object],
    ) -> None:
        super().__init__(parent, "New game")
        self._workspace, self._styles, self._begin = workspace, styles, begin
        game = workspace.game
        self._setting = f"table/{game.key}/seating"
        decks = workspace.library.decks.names(game)
        self.modes, self.count = QButtonGroup(self), choice("Players")
        for place, mode in enumerate(game.modes):
            chip = button(mode.label, role="chip")
            chip.setCheckable(True)
            self.modes.addButton(chip, place)
            if len(game.modes) == 1:
                chip.hide()
        grid = QGridLayout()
        grid.setColumnStretch(2, 1)
        self._deck_heading = label(role="heading")
        for place, heading in enumerate((label("Name", "heading"), label("Played by", "heading"))):
            grid.addWidget(heading, 0, place)
        grid.addWidget(self._deck_heading, 0, 2)
        self.seats = []
        for seat in range(max(mode.players[-1] for mode in game.modes)):
            parts = SeatRow(QLineEdit(), choice("Played by"), narrow_choice("Deck", 22))
            parts.name.setMaxLength(24)
            for part, name in zip(parts, ("Name", "Player", "Deck"), strict=True):
                part.setAccessibleName(f"{name} of seat {seat + 1}")
            parts.style.addItems(list(styles))
            parts.style.setCurrentIndex(usual if seat else 0)
            for deck_id, name in decks.items():
                parts.deck.addItem(name, deck_id)
            for place, part in enumerate(parts):
                grid.addWidget(part, seat + 1, place)
            self.seats.append(parts)
        self.starter, self.seed = choice("Who starts"), SeedBox("any")
        self.rules, self.faults = label(role="muted", wrap=True), label(role="warning", wrap=True)
        body = column(
            row(*self.modes.buttons(), None, self.count),
            grid,
            row(self.starter, None, label("Seed", "muted"), self.seed),
            self.rules,
            self.faults,
            None,
            spacing=12,
        )
        self.alone = button("Play alone", self._deal_alone, "link")
        self.lay_out(body, "Deal", self._deal, self.alone)
        self._restore_seating(list(decks))
        self.modes.idClicked.connect(self._choose_mode)
        self.count.activated.connect(self._seat_players)
        for parts in self.seats:
            parts.deck.currentIndexChanged.connect(self._review)
            parts.style.currentIndexChanged.connect(self._review)
        self.main.setFocus()

    @property
    def mode(self) -> Mode:
        return self._workspace.game.modes[self.modes.checkedId()]

    def _restore_seating(self, deck_ids: list[int]) -> None:
        """The last seating, with the open deck in the first seat."""
        workspace = self._workspace
        saved = workspace.library.settings.get(self._setting, {})
        deck = workspace.deck
        others = [deck_id for deck_id in deck_ids if deck_id != workspace.deck_id]
        others = sorted(others[:CANDIDATES], key=self._is_illegal)
        for seat, parts in enumerate(self.seats):
            turn = seat - 1 if deck else seat
            usual = others[turn % len(others)] if others else workspace.deck_id
            name, style, deck_id = saved.get("seats", {}).get(str(seat), ("", "", 0))
            parts.name.setText(name)
            parts.style.setCurrentText(style)
            deck_id = deck.id if deck and not seat else deck_id
            parts.deck.setCurrentIndex(
                parts.deck.findData(deck_id if deck_id in deck_ids else usual)
            )
        game = workspace.game
        mode = game.mode(saved.get("mode", game.modes[0].key))
        players = saved.get("players", 0)
        if deck_ids and not deck and not saved:
            deck = self._deck(0)
        if deck and (game.mode(deck.mode).pooled or not saved):
            mode, players = game.mode(deck.mode), deck.players
        self.modes.button(game.modes.index(mode)).setChecked(True)
        self._offer_counts(players)

    def _is_illegal(self, deck_id: int) -> bool:
        """A draft or a party pool makes a poor opponent."""
        workspace = self._workspace
        deck = replace(workspace.library.decks.get(deck_id), mode=workspace.game.modes[0].key)
        return bool(problems(deck, workspace))

    def _choose_mode(self) -> None:
        self._offer_counts(self.count.currentData())

    def _offer_counts(self, players: int) -> None:
        self.count.clear()
        for count in self.mode.players:
            self.count.addItem(f"{count} players", count)
        self.count.setCurrentIndex(max(0, self.count.findData(players)))
        self.count.setEnabled(len(self.mode.players) > 1)
        self._seat_players()

    def _seat_players(self) -> None:
        count = self.count.currentData()
        self.starter.clear()
        self.starter.addItem("The rules decide who starts", None)
        for seat in range(count):
            self.starter.addItem(f"Seat {seat + 1} starts", seat)
        self._review()

    def _deck(self, seat: int) -> Deck:
        deck_id = self.seats[seat].deck.currentData()
        if deck_id is None:
            raise UserError("There is no deck to play: build one first.")
        return self._workspace.library.decks.get(deck_id)

    @property
    def _has_shared_deck(self) -> bool:
        """The first seat's deck is already one for the whole table."""
        return self.mode.pooled and self._workspace.game.mode(self._deck(0).mode).pooled

    def _decks(self) -> list[Deck]:
        count, first = self.count.currentData(), self._deck(0)
        decks = [self._deck(seat) for seat in range(count)]
        if self._has_shared_deck:
            decks = [first] * count
        elif self.mode.pooled:
            pool = self._workspace.game.new_deck("The pool", self.mode.key)
            decks = [replace(pool, shares=tuple(map(Share, decks)))] * count
        rules = first.ruleset
        return [replace(deck, mode=self.mode.key, players=count, ruleset=rules) for deck in decks]

    def _problems(self) -> list[str]:
        decks = {deck.id: deck for deck in self._decks()}
        return [fault for deck in decks.values() for fault in problems(deck, self._workspace)]

    def _review(self) -> None:
        count = self.count.currentData()
        people = [seat for seat in range(count) if self.seats[seat].style.currentIndex() == 0]
        for seat, parts in enumerate(self.seats):
            usual = f"{'Player' if seat in people else 'Pilot'} {seat + 1}"
            parts.name.setPlaceholderText("You" if people == [seat] else usual)
            for part in parts:
                part.setVisible(seat < count)
        self.attempt(self._review_decks)
        self.faults.setVisible(bool(self.faults.text()))

    def _review_decks(self) -> None:
        first = self._deck(0)
        heading = "Brings to the pool" if self.mode.pooled else "Deck"
        if self._has_shared_deck:
            heading = "Everyone's deck"
            for parts in self.seats[1:]:
                parts.deck.hide()
        self._deck_heading.setText(heading)
        self.alone.setText("Play alone" if self._has_shared_deck else "Play the first deck alone")
        self.rules.setText(f"Ruleset: {first.ruleset.name}, from {first.name}.")
        self.faults.setText("\n".join(self._problems()))

    def _deal_alone(self) -> None:
        if self.attempt(lambda: deck_actions.play(self._workspace, self._deck(0))):
            self.accept()

    def _deal(self) -> None:
        seats = [
            SeatChoice(
                " ".join(parts.name.text().split()) or parts.name.placeholderText(),
                self._styles[parts.style.currentText()],
                deck,
            )
            for parts, deck in zip(self.seats, self._decks(), strict=False)
        ]
        if len({fold(seat.name) for seat in seats}) < len(seats):
            raise UserError("Two seats have the same name: change one.")
        seed, starter = self.seed.seed(new_seed), self.starter.currentData()
        self._begin(Seating(self.mode, seats, seed, starter, self._problems()))
        rows = {
            seat: (parts.name.text(), parts.style.currentText(), parts.deck.currentData())
            for seat, parts in enumerate(self.seats)
        }
        saved = {"mode": self.mode.key, "players": len(seats), "seats": rows}
        self._workspace.library.settings.set(self._setting, saved)


def problems(deck: Deck, workspace: Workspace) -> list[str]:
    """One line for a deck that is not legal, and none for one that is."""
    found = check(deck, workspace.catalog).problems
    more = f" And {counted(len(found) - 2, 'more problem')}." if len(found) > 2 else ""
    return [f"{deck.name} is not legal. {' '.join(found[:2])}{more}"] if found else []
