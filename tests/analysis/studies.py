from deckbuilder.analysis.request import Opponents, SimulationRequest
from deckbuilder.games.frankenfur.analysis.plans import plan_for


def study_of(deck, catalog, against=(), **options):
    """The deck as it is listed, alone or against just those decks."""
    request = SimulationRequest(deck, catalog, against, lambda: Opponents("nobody", [], catalog))
    return plan_for(request, bool(against), as_listed=True, **options).study
