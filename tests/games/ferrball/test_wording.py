"""Card text, the guided picker's sentences, and the tools for text that is not understood."""

import pytest
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st

from deckbuilder.cards.guide import sentence
from deckbuilder.games.ferrball.game import FERRBALL
from deckbuilder.games.ferrball.match.board import Action, Location, ManualMove, Move, Tool, Zone
from deckbuilder.games.ferrball.rules.state import Ask
from tests.games.ferrball.scenario import (
    ANN,
    BLANK,
    BO,
    DECLINE,
    DRAW,
    FRIEND,
    Game,
    card,
    sample_catalog,
)

RIDDLE = card("Action", "Answer a riddle.")


@pytest.mark.parametrize(
    ("kind", "text", "why"),
    [
        ("Action", "Juggle.", "Not understood"),
        ("Action", "You die.", "Only a trap"),
        ("Action", "+1 Move.", "card that stays"),
        ("Action", "On 4 or more, heal 1.", "Roll a die"),
        ("Action", "Roll a die. On 7, heal 1.", "from 1 to 6"),
        ("Action", "That player draws a card.", "No other player"),
        ("Action", "Each opponent draws a card and swap two slots.", "Other players"),
        ("Dial", "Set slot 1 to 0.", "from 1 to 9"),
        ("Dial", "Set slot 6 to 1.", "from 1 to 5"),
        ("Item", "Draw a card.", "Say when"),
        ("Item", "Ability: Heal 1. Ability: Heal 2.", "only one Ability"),
        ("Follower", "Ability: Heal 1.", "character or an item"),
        ("Character", "Ability: Destroy this.", "Only an item"),
        ("Code", "Heal 1.", "only its code"),
    ],
)
def test_a_text_whose_meaning_is_a_guess_is_refused(kind, text, why):
    assert why in FERRBALL.parse_failure(card(kind, text)).message


@pytest.mark.parametrize("kind", [kind.name for kind in FERRBALL.types])
def test_the_engine_reads_all_that_the_picker_writes(kind):
    for moment in FERRBALL.guide(kind):
        for deed in moment.actions:
            for whom in deed.targets or [""]:
                text = sentence(moment, deed, whom, 2)
                assert FERRBALL.parse_failure(card(kind, text)) is None, text


@st.composite
def jumbled_texts(draw):
    words = st.sampled_from([each.text.split() for each in sample_catalog() if each.text])
    start, end = draw(words)[: draw(st.integers(0, 6))], draw(words)[draw(st.integers(0, 3)) :]
    return " ".join(start + end)


@settings(
    max_examples=60, suppress_health_check=[HealthCheck.filter_too_much, HealthCheck.too_slow]
)
@given(jumbled_texts())
def test_jumbled_text_is_read_or_refused_and_what_is_read_can_be_played(text):
    assume(FERRBALL.parse_failure(card("Trap", text)) is None)
    game = Game(players=3, deck=[card("Trap", text)]).do(DRAW)
    while game.board.resolving:
        game.do(game.match.hint())


def test_a_manual_card_waits_for_its_player_even_on_the_last_move():
    game = Game([[RIDDLE]]).do(DRAW, DRAW).play(RIDDLE)
    assert (game.asked, game.board.resolving) == ((ANN, Ask.BY_HAND), (RIDDLE,))
    assert game.do(ManualMove(Tool.DAMAGE, BO, 3)).asked == (ANN, Ask.BY_HAND)
    assert game.do(DECLINE).asked == (BO, Ask.MOVE)
    assert (game[BO].health, game.board.discards) == (5, (RIDDLE,))


def test_a_manual_trap_is_carried_out_off_turn_by_the_player_who_drew_it():
    game = Game(deck=[card("Trap", "Hop.")]).do(ManualMove(Tool.DRAW, BO, 1))
    assert game.asked == (BO, Ask.BY_HAND)


def test_a_manual_item_can_be_used_for_a_move():
    whistle = card("Item", "Whistle.")
    assert Game(in_play=[[whistle]]).use(whistle).do(DECLINE).board.moves_left == 2


def test_the_tools_cost_no_move():
    game = Game(health=[2]).do(
        ManualMove(Tool.HEAL, ANN, 3),
        ManualMove(Tool.DRAW, ANN, 2),
        ManualMove(Tool.STAT, ANN, 2, "fight"),
        ManualMove(Tool.SET, ANN, 4, slot=1),
        ManualMove(Tool.MOVES, ANN, 1),
        ManualMove(Tool.SHUFFLE),
        ManualMove(Tool.ROLL, ANN, 3),
    )
    ann = game[ANN]
    assert (ann.health, ann.hand_size, ann.fight, len(ann.roll.dice)) == (5, 2, 2, 3)
    assert (game.board.row, game.board.moves_left) == ((None, 4, None), 4)


def test_damage_by_hand_can_be_prevented():
    game = Game(in_play=[[], [FRIEND]]).do(ManualMove(Tool.DAMAGE, BO, 9))
    assert game.asked == (BO, Ask.SACRIFICE)
    game.refuses(ManualMove(Tool.HEAL, BO, 1), "open question")


def test_cards_move_by_hand_and_hidden_ones_stay_hidden():
    game = Game([[], [BLANK, FRIEND]])
    theirs, mine, table = Location(Zone.HAND, BO), Location(Zone.HAND, ANN), Location(Zone.IN_PLAY)
    game.refuses(ManualMove(Tool.MOVE, card=BLANK, source=theirs, to=table), "items and followers")
    game.do(ManualMove(Tool.LOOK, BO), ManualMove(Tool.MOVE, card=FRIEND, source=theirs, to=mine))
    assert "Code 231" in game.match.log[-2].text_for(ANN)
    assert not any("Friend" in entry.text_for(None) for entry in game.match.log)
    assert Move(Action.PLAY, FRIEND) in game.match.legal_moves()
