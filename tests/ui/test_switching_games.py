from deckbuilder.games.ferrball.game import FERRBALL
from deckbuilder.games.frankenfur.game import FRANKENFUR
from deckbuilder.ui.start import last_game
from deckbuilder.ui.window import PLACES


def test_every_screen_opens_in_each_game_with_that_games_cards(window, user):
    for game in (FERRBALL, FRANKENFUR):
        user.command(game.title)
        workspace = window.workspace
        assert {card.game for card in workspace.catalog} == {game.key}
        workspace.open_deck(workspace.library.decks.all(game)[0])
        for key in sorted(PLACES.keys() - {"simulator"}):  # which would start a run
            assert not workspace.show(key).grab().isNull()


def test_the_window_comes_back_on_the_game_last_used(window, user, open_window):
    user.command(FERRBALL.title)
    window.close()
    assert last_game(window.workspace.library) is FERRBALL


def test_the_window_can_be_painted_in_the_middle_of_a_switch(window):
    painted = []
    window.workspace.game_switched.connect(lambda: painted.append(window.grab().isNull()))
    window.workspace.switch_game(FERRBALL)
    assert painted == [False]
