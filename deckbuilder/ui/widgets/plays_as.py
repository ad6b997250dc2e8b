"""The line that says how the engine reads a card."""

from deckbuilder.cards.card import Card
from deckbuilder.cards.game import Game
from deckbuilder.ui.widgets.basics import Label


class PlaysAs(Label):
    """It wraps, and is hidden for a card that is played by hand or has no text."""

    def __init__(self, game: Game, role: str = "") -> None:
        super().__init__(role=role)
        self._game = game
        self.setWordWrap(True)
        self.hide()

    def show_card(self, card: Card | None) -> None:
        reading = self._game.plays_as(card) if card and card.wording else None
        self.show_text(f"Plays as: {reading}" if reading else "")
