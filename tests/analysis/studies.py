from deckbuilder.analysis.request import Opponents, SimulationRequest
from deckbuilder.games.frankenfur.analysis.plans import plan_for
from deckbuilder.games.frankenfur.lookahead.weights import trained_lookahead
from deckbuilder.games.frankenfur.lookahead.workspace import PilotedGame
from deckbuilder.games.frankenfur.match.initial_state import lay_table
from deckbuilder.games.frankenfur.match.setup import PilotStyle


def study_of(deck, catalog, against=(), **options):
    """The deck as it is listed, alone or against just those decks. The novice is the quickest."""
    if against:
        options.setdefault("style", PilotStyle.NOVICE)
    request = SimulationRequest(deck, catalog, against, lambda: Opponents("nobody", [], catalog))
    return plan_for(request, bool(against), as_listed=True, **options).study


def piloted_game(setup):
    """What the compiled loop is given."""
    state, _ = lay_table(setup)
    return PilotedGame(state=state, look=trained_lookahead(state))
