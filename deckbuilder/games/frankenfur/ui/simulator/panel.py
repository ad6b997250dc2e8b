"""The pages of the Simulate screen.

Each imports its analysis on the worker, so that opening the screen does not wait for NumPy.
"""

from deckbuilder.games.frankenfur.ui.simulator.compare import ComparePage
from deckbuilder.games.frankenfur.ui.simulator.matchups import MatchupsPage
from deckbuilder.games.frankenfur.ui.simulator.odds import OddsPage
from deckbuilder.games.frankenfur.ui.simulator.profile import ProfilePage
from deckbuilder.games.frankenfur.ui.simulator.swaps import SwapsPage

PAGES = (ProfilePage, OddsPage, MatchupsPage, ComparePage, SwapsPage)
