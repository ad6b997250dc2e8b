import pytest
from PySide6.QtWidgets import QMenu

from deckbuilder.games.frankenfur.match.board import Action, Move, Place, Zone
from deckbuilder.games.frankenfur.match.match import Match
from deckbuilder.games.frankenfur.match.setup import PilotStyle
from deckbuilder.games.frankenfur.ui.table.hit_targets import slot, whole

ODD = slot(Place(0, 4))
TEXT = "Whistle <b>twice</b> & juggle the moon."


@pytest.fixture
def odd(user, card):
    """A manual Assistant has just been played, against a pilot."""
    odd = card("Oddity", "Assistant", text=TEXT)
    rest = [card(f"Part {n}", "Legs") for n in range(40)]
    user.sit_down([odd], [], rest=rest, styles=[PilotStyle.PERSON, PilotStyle.NOVICE], starter=1)
    user.wait()
    user.perform(Move(Action.PLAY, odd))
    return odd


def use(user, tool):
    user.press(user.table.by_hand.tools[tool])


def test_a_manual_card_shows_its_text_and_the_tools(user, odd):
    assert TEXT in user.prompt and TEXT in user.table.by_hand.text.text()
    assert user.table.by_hand.isVisible()
    user.keys("Space")
    assert not user.table.by_hand.isVisible() and user.match.to_move == 0
    user.keys("M")
    assert user.table.by_hand.isVisible()


def test_drawing_is_logged_and_undone(user, odd):
    held = user.me.hand_size
    user.table.by_hand.amount.setValue(2)
    use(user, "Draw")
    assert user.me.hand_size == held + 2 and "By hand" in user.table.log.toPlainText()
    user.keys("Ctrl+Z")
    assert user.me.hand_size == held


def test_the_top_cards_are_looked_at_and_sorted_out(user, odd):
    first, second, third = user.match.top_cards(0, 3)
    user.table.by_hand.amount.setValue(3)
    use(user, "Look at top")
    shown = user.board_view.offer.tray.cards
    assert [each.card for each in shown] == [first, second, third]
    user.drag(shown[1].ref, whole(Zone.HAND, 0))
    user.click(shown[0].ref)
    user.keys("B")
    assert second in user.me.hand and user.match.top_cards(0, 999)[-1] == first
    assert [each.card for each in user.board_view.offer.tray.cards] == [third]


def test_the_deck_is_searched_and_shuffled(user, odd):
    use(user, "Search Deck")
    found = user.board_view.offer.tray.cards[0]
    user.click(found.ref)
    user.click(slot(Place(0, 3)))
    assert user.me.lab[0].card == found.card
    order = user.match.top_cards(0, 999)
    use(user, "Shuffle")
    assert user.match.top_cards(0, 999) != order


def test_a_card_moves_through_every_zone(user, odd):
    moved = next(card for card in user.me.hand if card.type == "Legs")
    user.drag(user.in_hand(moved), ODD)
    assert user.me.lab[0].energy == (moved,)
    (tucked,) = (ref for ref in user.board_view.offer.grabs if ref.at[:2] == (Zone.ENERGY, 0))
    user.drag(tucked, whole(Zone.GRAVEYARD, 0))
    user.click(whole(Zone.GRAVEYARD, 0))
    user.drag(user.board_view.offer.tray.cards[0].ref, whole(Zone.DECK, 0))
    assert user.match.top_cards(0, 1) == (moved,)
    user.drag(ODD, user.in_hand(user.me.hand[0]))
    assert odd in user.me.hand and not user.me.lab


def test_counters_and_sabotage(user, odd):
    user.click(ODD)
    user.keys("+", "+", "+", "-", "S")
    assert (user.me.lab[0].counters, user.me.lab[0].sabotaged) == (2, True)
    user.press("Unsabotage")
    assert "stays so for that turn" in user.prompt


def test_an_opponent_is_made_to_discard(user, odd):
    user.click(whole(Zone.HAND, 1))
    chosen = user.board_view.offer.tray.cards[0]
    user.click(chosen.ref)
    user.click(whole(Zone.GRAVEYARD, 1))
    assert user.table.session.board.seats[1].graveyard[-1] == chosen.card


def test_an_action_is_granted(user, odd):
    assert not user.me.actions_left["Assistant"]
    use(user, "Extra action")
    (menu,) = user.table.by_hand.findChildren(QMenu)
    next(action for action in menu.actions() if action.text() == "Assistant").trigger()
    menu.close()
    assert user.me.actions_left["Assistant"] == 1


def test_a_shuffle_is_confirmed_though_the_log_is_out_of_sight(user, odd):
    use(user, "Shuffle")
    assert user.window.workspace.message.text == "By hand: a shuffle of Ada's Deck."


@pytest.mark.parametrize(
    ("tool", "results"),
    [
        ("Roll a die", [f"rolled a {face}" for face in range(1, 7)]),
        ("Flip a coin", ["flipped heads", "flipped tails"]),
    ],
)
def test_a_die_and_a_coin_are_shown_logged_undone_and_saved(user, odd, tool, results):
    def throw():
        use(user, tool)
        return user.window.workspace.message.text

    said = [throw() for _ in range(30)]
    assert set(said) == {f"By hand: Ada {result}." for result in results}
    for match in (user.match, Match.load(user.match.save())):
        assert [entry.text for entry in match.log[-30:]] == said
    user.keys("Ctrl+Z", "Ctrl+Z", "Ctrl+Z", "M")
    assert [throw() for _ in range(3)] == said[-3:]


def test_the_keys_work_again_after_a_number_is_typed_and_a_tool_clicked(user, odd):
    user.table.by_hand.amount.setFocus()
    use(user, "Draw")
    user.keys("Space")
    assert not user.table.by_hand.working


def test_the_first_place_for_a_card_is_the_users_own_hand(user):
    user.sit_down([], [], styles=[PilotStyle.NOVICE, PilotStyle.PERSON], starter=1)
    user.keys("M")
    use(user, "Look at top")
    user.click(user.board_view.offer.tray.cards[0].ref)
    user.keys("1")
    assert [seat.hand_size for seat in user.table.session.board.seats] == [7, 9]
