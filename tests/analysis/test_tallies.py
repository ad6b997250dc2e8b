"""The loop's tallies, for text that moves cards or ends turns in other ways than actions do."""

import numpy as np

from deckbuilder.games.frankenfur.analysis import loop
from deckbuilder.games.frankenfur.analysis.loop import Result, TurnColumn, Use
from deckbuilder.games.frankenfur.lookahead.weights import trained_lookahead
from deckbuilder.games.frankenfur.lookahead.workspace import PilotedGame
from deckbuilder.games.frankenfur.match.initial_state import lay_table
from deckbuilder.games.frankenfur.match.setup import PilotStyle, Player, Setup
from tests.games.frankenfur.scenario import ALLY, assistant, experiment, part, volts


def tallies(*decks, hand=()):
    """One game, interpreted: its results, turns, and the uses of each card."""
    you, *others = (Player("Pilot", PilotStyle.NOVICE, tuple(deck)) for deck in decks)
    you = Player(you.name, you.style, you.deck, hand=hand)
    state, cards = lay_table(Setup((you, *others), 1, "one-on-one"))
    assert not any(face.manual for face in state.faces)
    shapes = (1, loop.RESULTS), (1, loop.TURNS, loop.READINGS), (1, len(cards), loop.USES)
    results, turns, uses = (np.zeros(shape, np.int64) for shape in shapes)
    game = PilotedGame(state=state, look=trained_lookahead(state))
    loop.play_games([game], [False], 1, False, results, turns, uses)
    return results[0], turns[0], dict(zip(cards, uses[0], strict=True))


def test_a_card_that_text_puts_into_the_lab_counts_as_played():
    call = experiment("Search your Deck for an Assistant and put it into your Lab.", vp=0)
    *_, uses = tallies([call, ALLY, *[volts(1)] * 48], hand=(call, *[volts(1)] * 6))
    assert uses[ALLY][Use.PLAYED] == 1


def test_a_turn_that_text_ends_is_still_read():
    nap = experiment("Gain 1 point. Your turn ends.", vp=0)
    results, turns, _ = tallies([nap] * 50)
    assert turns[:, TurnColumn.PLAYED].all()
    assert results[Result.EARLY_SCORE] == loop.SCORE_TURN


def test_a_turn_with_several_shots_is_read_once():
    head = part("Head", "You may use the Cannon an additional time each turn.", cost=1)
    foes = [
        assistant(f"Foe {number}", "Playing this card does not use an action.", vp=5)
        for number in range(9)
    ]
    results, turns, _ = tallies([head, *[volts(9)] * 24], foes * 6, hand=(head,))
    # Every turn lacks Legs but the first, whose Body Part is the Head.
    assert results[Result.DELAY + loop.Delay.NO_LEGS] == turns[:, TurnColumn.PLAYED].sum() - 1
