"""The compiled loop of self-play, which notes each position that a pilot's move led to."""

from typing import Any

from deckbuilder.analysis.compiler import Kernel
from deckbuilder.engine.chance import seed_chance
from deckbuilder.games.frankenfur.lookahead import choice, pilots
from deckbuilder.games.frankenfur.lookahead.features import FEATURES
from deckbuilder.games.frankenfur.lookahead.workspace import PilotedGame
from deckbuilder.games.frankenfur.pilot.appraisal import study_deck
from deckbuilder.games.frankenfur.rules.scoring import score, winners
from deckbuilder.games.frankenfur.rules.state import SEATS, Pilot
from deckbuilder.games.frankenfur.rules.turns import apply, start


def play_and_note(
    practices: Any, stop: Any, seed: int, features: Any, notes: Any, results: Any
) -> None:
    """One game for each row of `results`. A note is a game's seat, and its position's value."""
    practice: PilotedGame = practices[0]
    state, look, used = practice.state, practice.look, 0
    for index in range(state.players):
        study_deck(state, state.seats[index])
    seed_chance(look.chance, seed)
    for game in range(len(results)):
        state.rules.starter = (seed + game) % state.players
        start(state, seed + game)
        while not state.over and not stop[0]:
            results[game, SEATS + 3] += 1
            act, card, place = pilots.choose_move(state, look)
            if used < len(notes):
                if state.seats[state.chooser].pilot != Pilot.BEST_SCORE:
                    choice.begin(state, look, 0)
                value = choice.value_after(look, act, card, place)
                if not look.trial.over and not look.trial.seats[look.seat].out:
                    notes[used, 0], notes[used, 1] = 1 + game * SEATS + look.seat, value
                    for index in range(FEATURES):
                        features[used, index] = look.features.values[index]
                    used += 1
            apply(state, (act, card, place))
        for index in range(state.players):
            results[game, index] = choice.outcome(state, state.seats[index])
        results[game, SEATS] = winners(state)
        results[game, SEATS + 1] = state.seats[0].turn
        results[game, SEATS + 2] = score(state, state.seats[0])


KERNEL = Kernel(play_and_note, PilotedGame, "int64, int16[:, ::1], int64[:, ::1], int64[:, ::1]")
