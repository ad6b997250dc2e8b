from deckbuilder.cards.card import Card
from deckbuilder.cards.game import Game, ParseFailure


class OwnName(Game):
    """Reads only "Draw a card." and "Discard NAME.", where NAME is the card's own."""

    def __init__(self):
        self.readings = 0

    def limits(self, deck):
        raise NotImplementedError

    def parse_failure(self, card):
        self.readings += 1
        runs = card.wording in ("Draw a card.", f"Discard {card.name}.")
        return None if runs else ParseFailure(0, 1, "No.")


def card(name, text):
    return Card("own", name, "Trick", "", (), text)


def test_one_text_may_run_on_the_card_that_it_names_and_on_no_other():
    game = OwnName()
    names = ["Bat", "Old Rat", "Rat", "Old Rat King", "Rat Old", "Old Rat+"]
    running = [name for name in names if not game.is_manual(card(name, "Discard Old Rat."))]
    assert running == ["Old Rat"]


def test_a_text_that_many_cards_share_is_read_once():
    game = OwnName()
    assert not any(game.is_manual(card(f"Card {n}", "Draw a card.")) for n in range(100))
    assert game.readings == 1
