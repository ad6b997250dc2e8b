"""The pages of the Simulate screen. Their games and wording are in `analysis/frankenfur/`."""

from deckbuilder.ui.simulator.frankenfur.compare import ComparePage
from deckbuilder.ui.simulator.frankenfur.matchups import MatchupsPage
from deckbuilder.ui.simulator.frankenfur.odds import OddsPage
from deckbuilder.ui.simulator.frankenfur.profile import ProfilePage
from deckbuilder.ui.simulator.frankenfur.swaps import SwapsPage

PAGES = (ProfilePage, OddsPage, MatchupsPage, ComparePage, SwapsPage)
