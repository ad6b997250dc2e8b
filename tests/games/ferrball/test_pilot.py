from deckbuilder.games.ferrball.match.initial_state import pilots_at
from deckbuilder.games.ferrball.match.match import Match
from tests.games.ferrball.scenario import (
    ANN,
    BLANK,
    BO,
    DRAW,
    FRIEND,
    Game,
    card,
    sample_catalog,
    sample_deck,
)


def dial(text):
    return card("Dial", f"Set {text}.")


def wins_this_turn(game):
    while game.match.to_move == ANN:
        game.do(game.match.hint())
    return game.winner == ANN


def test_it_saves_a_flexible_dial_for_the_slot_that_needs_it():
    hand = [dial("any slot to any digit"), dial("any slot to 1"), dial("slot 3 to any digit")]
    assert wins_this_turn(Game([hand]))


def test_it_swaps_to_win():
    hand = [card("Dial", "Swap two slots."), dial("any slot to 3")]
    assert wins_this_turn(Game([hand], row=(2, 1, 0)))


def test_it_gains_the_move_that_it_lacks():
    hand = [*(dial(f"any slot to {digit}") for digit in (1, 2, 3)), card("Action", "Gain 2 moves.")]
    assert wins_this_turn(Game([hand]).do(DRAW))


def test_it_sacrifices_a_follower_to_live():
    game = Game(in_play=[[FRIEND]], deck=[card("Trap", "You die.")]).do(DRAW)
    assert game.match.hint().card == FRIEND


def test_it_steals_only_when_there_is_something_to_steal():
    theft = card("Action", "Steal an opponent's follower.")
    assert Game([[theft]], [[], [card("Item")]]).match.hint() == DRAW
    assert Game([[theft]], [[], [FRIEND]]).match.hint().card == theft


def test_it_does_not_wipe_slots_that_are_right_for_it():
    wipe = card("Dial", "Clear the code.")
    assert Game([[wipe]], row=(1, 2, 9)).match.hint() == DRAW
    assert Game([[wipe]], row=(2, 3, 0)).match.hint().card == wipe


def test_it_keeps_the_dials_of_its_code():
    game = Game([[dial("any slot to 9"), dial("any slot to 1"), dial("any slot to 2"), BLANK]])
    game.do(DRAW, DRAW, DRAW)
    while game.match.to_move != BO:
        game.do(game.match.hint())
    assert {dial("any slot to 1"), dial("any slot to 2")} <= set(game[ANN].hand)


def test_it_does_not_look_at_the_deck_or_at_other_hands_and_codes():
    match = Match(pilots_at(sample_deck(), sample_catalog(), 4, 5))
    while not match.over:
        move, state = match.hint(), match.state
        state.deck.cards.reverse()
        for seat in state.seats:
            if seat.index != match.to_move:
                seat.code, seat.hand.cards = 0, []
        assert match.hint() == move
        match.seek(len(match.moves))
        match.play(move)
