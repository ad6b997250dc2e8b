from dataclasses import replace

import pytest
from PySide6.QtTest import QTest

from deckbuilder.cards.deck import Share
from deckbuilder.cards.ruleset import Ruleset
from deckbuilder.games.frankenfur.game import FRANKENFUR
from deckbuilder.games.frankenfur.match.board import Action, Place, Zone
from deckbuilder.games.frankenfur.rules.state import Pilot
from deckbuilder.games.frankenfur.ui.table.hit_targets import slot, whole

HEAD, BENCH = slot(Place(0, 0)), slot(Place(0, 4))
GRAVEYARD, LAB = whole(Zone.GRAVEYARD, 0), whole(Zone.LAB, 0)


@pytest.fixture
def head(card):
    return card("Owl Head", "Head", 3, 1, 4)


def type_seed(user, seed):
    box = user.table.toolbar.seed
    box.setFocus()
    box.selectAll()
    QTest.keyClicks(box, str(seed))
    user.keys("Return")


def test_one_key_deals_the_open_deck(user, decks):
    user.window.workspace.open_deck(decks[0], show=False)
    assert user.screen.empty.isVisible()
    user.keys("F5")
    assert user.table.isVisible() and not user.table.banner.isVisible()
    assert (len(user.me.hand), user.me.deck_size) == (8, decks[0].size - 8)


def test_a_whole_game_by_clicks_ends_with_its_score(user, decks):
    user.screen.dealer.play(decks[0])
    type_seed(user, 11)
    user.play_out()
    assert user.prompt == user.table.session.board.outcome.text
    assert user.table.log.toPlainText().splitlines() == [entry.text for entry in user.match.log]


def test_legal_targets_light_up(user, head, card):
    keeper = card("Keeper", "Assistant")
    user.sit_down([head, keeper], second=True)
    user.click(user.in_hand(head))
    assert user.lit == {HEAD: "Play", GRAVEYARD: "Draw 3"}
    user.click(HEAD)
    user.click(user.in_hand(keeper))
    assert user.lit == {BENCH: "Play", HEAD: "Energize"}
    user.click(HEAD)
    assert user.me.lab[0].energy == (keeper,)
    assert user.me.score.total == 6


def test_dragging_plays_energizes_and_discards(user, head, card):
    legs, trick = card("Stilts", "Legs"), card("Trick", "Experiment")
    user.sit_down([head, legs, legs, trick], second=True)
    user.drag(user.in_hand(head), LAB)
    user.drag(user.in_hand(legs), HEAD)
    user.drag(user.in_hand(legs), GRAVEYARD)
    user.drag(user.in_hand(trick), BENCH)
    done = [Action.PLAY, Action.ENERGIZE, Action.SCRAP, Action.PLAY]
    assert [move.action for move in user.match.moves] == done
    assert [name for name, left in user.me.actions_left.items() if left] == ["Assistant"]


def test_a_card_dragged_back_to_the_hand_stays_there(user, head, card):
    legs = card("Stilts", "Legs")
    user.sit_down([head, legs])
    before = user.board_view.scene.find(user.in_hand(head)).rect
    user.drag(user.in_hand(head), user.in_hand(legs))
    assert not user.match.moves and user.table.session.selected is None
    assert user.board_view.scene.find(user.in_hand(head)).rect == before


def test_a_second_click_plays_the_card(user, head):
    user.sit_down([head])
    user.click(user.in_hand(head))
    user.click(user.in_hand(head))
    assert user.me.lab[0].card == head


def test_the_keyboard_alone_plays_a_turn(user, head, card):
    legs, arms = card("Stilts", "Legs"), card("Paws", "Arms")
    user.sit_down([head, arms, legs], second=True)
    user.keys("Right")
    assert user.table.preview.card == head
    user.keys("Return", "Return", "Right")
    assert user.table.preview.card == legs
    user.keys("D", "Left", "Return", "Esc")
    assert user.table.session.selected is None and user.me.graveyard == (legs,)
    user.keys("Return", "1", "Space")
    assert user.me.lab[0].energy == (arms,)
    assert user.me.turn == 2


def test_an_illegal_move_names_its_rule(user, head, card):
    legs = card("Stilts", "Legs")
    user.sit_down([head, legs])
    user.drag(user.in_hand(head), HEAD)
    user.drag(user.in_hand(legs), HEAD)
    assert "may not Energize on their first turn" in user.prompt
    user.drag(user.in_hand(legs), slot(Place(0, 3)))
    assert "only once a turn" in user.prompt
    assert len(user.match.moves) == 1


def test_going_second_keeps_the_seed_and_allows_energy(user, decks):
    user.screen.dealer.play(decks[0])
    hand = user.me.hand
    assert not user.me.actions_left["Energize"]
    user.choose(user.table.choices.order, "Going second")
    assert user.me.hand == hand and user.me.actions_left["Energize"]
    user.keys("N")
    assert user.match.setup.second
    user.keys("O")
    assert not user.match.setup.second


def test_a_seed_replays_its_game(user, decks):
    user.screen.dealer.play(decks[0])
    seed, hand = user.table.toolbar.seed.text(), user.me.hand
    user.keys("Space", "R")
    assert (user.me.hand, user.me.turn) == (hand, 1)
    type_seed(user, int(seed) + 1)
    assert user.me.hand != hand
    type_seed(user, seed)
    assert user.me.hand == hand
    type_seed(user, 10**20)
    assert "A seed is a whole number" in user.window.workspace.message.text
    assert user.me.hand == hand


def test_new_hands_are_tallied_once_each(user, decks):
    user.screen.dealer.play(decks[0])
    hands = [user.match.opening_hand(0)]
    for _ in range(4):
        user.keys("N")
        hands.append(user.match.opening_hand(0))
    user.keys("R")
    tally = user.table.tally
    heads = [sum(card.type == "Head" for card in hand) for hand in hands]
    assert tally.isVisible()
    assert tuple(tally.topLevelItem(0).text(column) for column in range(3)) == (
        "Heads",
        f"{sum(heads) / 5:.1f}",
        f"{sum(map(bool, heads)) / 5:.0%}",
    )
    user.screen.dealer.play(decks[1])
    assert len(tally.hands) == 1


def test_a_picked_hand_is_dealt_and_not_tallied(user, decks):
    user.screen.dealer.play(decks[0])
    tallied = dict(user.table.tally.hands)
    user.keys("K")
    shown = user.board_view.offer.tray.cards
    for each in shown[:8]:
        user.click(each.ref)
    assert "full" in user.prompt
    user.click(user.in_hand(shown[0].card))
    user.click(shown[8].ref)
    user.press("Deal this hand")
    assert set(user.match.opening_hand(0)) == {each.card for each in (*shown[1:7], shown[8])}
    assert user.table.tally.hands == tallied
    user.keys("N")
    assert not user.match.setup.players[0].hand


def test_the_imaginary_opponent_starts_doomsday(user, decks):
    user.screen.dealer.play(decks[0])
    user.choose(user.table.choices.rival, "Rival on turn 2")
    user.keys("Space")
    assert user.table.session.board.doomsday is None
    user.keys("Space")
    assert user.table.session.board.doomsday is not None


def test_hint_shows_a_move_and_then_plays_it(user, head):
    user.sit_down([head])
    user.match.state.seats[0].pilot = Pilot.FASTEST  # which is sure to use the card
    move = user.match.hint()
    user.keys("H")
    assert user.match.describe(move) in user.prompt and not user.match.moves
    assert user.in_hand(move.card) in user.board_view.offer.marked
    user.keys("H")
    assert user.match.moves == [move]


def test_a_pilot_plays_one_turn_and_one_undo_takes_it_back(user, decks):
    user.screen.dealer.play(decks[0])
    type_seed(user, 11)
    user.press(user.table.toolbar.pilot)
    user.wait()
    played = user.match.moves
    assert user.me.turn == 2 and len(played) > 1
    user.keys("Ctrl+Z")
    assert not user.match.moves and user.table.session.waiting
    user.keys("Ctrl+Y")
    assert user.match.moves == played


def test_a_move_that_decks_you_out_is_asked_twice(user, head):
    user.sit_down([head], size=11)
    user.drag(user.in_hand(head), GRAVEYARD)
    assert "out of the game" in user.prompt
    user.keys("Space", "Return", "Esc")
    assert not user.match.moves
    user.drag(user.in_hand(head), GRAVEYARD)
    user.press("Do it anyway")
    assert "Decked out" in user.prompt


def test_a_deck_that_is_not_legal_plays_under_a_banner(user, decks):
    name = next(iter(decks[0].cards.values())).name
    user.screen.dealer.play(replace(decks[0].with_count(name, 9).with_count("<b>Who", 1), id=0))
    assert user.table.banner.isVisible()
    assert f"9 copies of {name}" in user.table.banner.text.text()
    user.keys("Space", "N")
    assert user.table.banner.isVisible()


def test_the_game_keeps_its_own_copy_of_the_deck(user, decks, library):
    user.screen.dealer.play(decks[0])
    library.decks.add(decks[0].id, {next(iter(decks[0].cards.values())).name: -1})
    user.keys("N")
    assert len(user.match.setup.players[0].deck) == decks[0].size
    assert "has changed" in user.table.banner.text.text()
    user.press(user.table.banner.redeal)
    assert len(user.match.setup.players[0].deck) == decks[0].size - 1
    library.decks.delete(decks[0].id)
    user.keys("Space")
    assert user.me.turn == 2


def test_the_decks_ruleset_is_followed(user, decks):
    rules = Ruleset("Big hands", (("duel_assistants", 5), ("opening_hand", 12)))
    user.screen.dealer.play(replace(decks[0], ruleset=rules))
    assert len(user.me.hand) == 13
    assert user.board_view.scene.find(slot(Place(0, 8)))


def test_a_party_deck_is_played_from_any_seat(user, decks):
    pool = replace(FRANKENFUR.new_deck("Pool", "party", 4), shares=tuple(map(Share, decks)))
    user.screen.dealer.play(pool)
    assert len(user.me.hand) == 8
    user.choose(user.table.choices.order, "Seat 3")
    assert (user.me.name, len(user.me.hand), len(user.table.tally.hands)) == ("You", 10, 1)
    user.keys("Space")
    assert [seat.hand_size for seat in user.table.session.board.seats] == [9, 10, 11, 11]
    user.keys("Ctrl+Z")
    assert user.me.turn == 1 and user.table.session.waiting


def test_a_search_spreads_the_cards_and_lights_those_that_fit(user, card):
    seek = card("Seek", "Experiment", text="Search your Deck for a Body Part.")
    parts = [card(f"Part {n:03}", "Legs") for n in range(90)]
    user.sit_down([seek], rest=parts, size=120)
    user.drag(user.in_hand(seek), LAB)
    shown = user.board_view.offer.tray.cards
    assert {ref.card.type for ref in user.lit} == {"Legs"}
    assert shown[-1].card.name == "Blank" and user.table.preview.card
    while not user.board_view.scene.find(shown[-2].ref):
        user.keys("PgDown")
    user.click(shown[-2].ref)
    assert shown[-2].card in user.me.hand and user.board_view.offer.tray is None


def test_the_graveyard_can_be_looked_through(user, head):
    user.sit_down([head])
    user.drag(user.in_hand(head), GRAVEYARD)
    user.click(GRAVEYARD)
    assert [shown.card for shown in user.board_view.offer.tray.cards] == [head]
    user.keys("Esc")
    assert user.board_view.offer.tray is None


def test_the_card_under_the_pointer_is_previewed(user, head, card):
    legs = card("Stilts", "Legs")
    user.sit_down([head, legs], second=True)
    user.drag(user.in_hand(head), HEAD)
    user.drag(user.in_hand(legs), HEAD)
    QTest.mouseMove(user.board_view, user.point(HEAD))
    assert user.table.preview.card == head
    (number,) = (piece for piece in user.board_view.scene.pieces if piece.about and not piece.card)
    QTest.mouseMove(user.board_view, number.rect.center().toPoint())
    assert user.table.preview.card == legs


def test_any_deck_is_dealt_from_the_empty_table_or_the_set_up(user, decks):
    user.choose(user.screen.deck, decks[2].name)
    user.press(user.screen.play_button)
    assert user.table.toolbar.title.text() == decks[2].name
    dialog = user.table.dealer.set_up()
    user.choose(dialog.seats[0].deck, decks[1].name)
    user.press(dialog.alone)
    assert (user.table.toolbar.title.text(), user.match.names) == (
        decks[1].name,
        ["You"],
    )
