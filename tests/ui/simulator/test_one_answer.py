"""The window and the command line, asked the same question about the same library."""

from dataclasses import replace

import pytest

from deckbuilder.games.frankenfur.game import FRANKENFUR
from deckbuilder.simulation import choose_opponents
from deckbuilder.ui import deck_actions

KINDS = ("starter", "draft", "own cards", "chosen", "three seats", "party", "short party")


@pytest.fixture
def deck(request, workspace, starter, open_deck, own_card):
    decks, kind = workspace.library.decks, request.param
    others = [other for other in decks.all(FRANKENFUR) if other.id != starter.id]
    parts = {own_card(f"My {part}", part): 3 for part in ("Head", "Torso", "Arms", "Legs")}
    parts[own_card("Jig", text="Dance until everyone laughs.")] = 2
    if kind == "draft":
        open_deck("Sketch", parts | {"Wolf Head": 3})
    elif kind == "own cards":
        open_deck("Mine", parts | {own_card(f"Sock {n}", vp=n): 3 for n in range(12)})
    elif kind == "chosen":
        choose_opponents(workspace.library, starter.id, [others[0].id])
    elif kind == "three seats":
        decks.change(starter.id, "Mode", lambda deck: replace(deck, mode="free-for-all", players=3))
    elif kind == "party":
        deck_actions.new_pool(workspace, others[:2])
    elif kind == "short party":
        open_deck("Pool", parts, "party")
    return workspace.deck


@pytest.fixture
def page(workspace, deck, settle):
    return lambda title: settle(workspace.show("simulator").turn_to(title))


@pytest.fixture
def told(command, deck):
    """What `simulate` prints of the games that the window plays in these tests."""

    def simulate(*options):
        result = command("simulate", deck.name, "--games", 600, "--seed", 0, *options)
        return set(result.out.splitlines())

    return simulate


def texts(figures):
    assert figures
    return {figure.text for figure in figures}


@pytest.mark.parametrize("deck", KINDS, indirect=True)
def test_the_simulate_screen(page, told, user, settle):
    score = page("Score")
    for company, options in (
        ("Alone, going first", ()),
        ("Alone, going second", ("--second",)),
        ("With opponents", ("--with-opponents",)),
    ):
        user.choose(score.company, company)
        settle(score)
        lines, speed = told(*options), score.speed.figures
        assert texts([*score.ending.figures, speed[0], speed[-1]]) <= lines
        assert score.answer.byline in lines
    assert texts(page("Matchups").overall.figures) <= lines


@pytest.mark.parametrize("deck", KINDS, indirect=True)
def test_the_live_figures(workspace, told, settle):
    live = workspace.show("builder").figures.live
    live.switch.setChecked(True)
    assert texts(settle(live).result.figures) <= told() | told("--with-opponents")


@pytest.mark.parametrize("deck", ["starter", "draft", "short party"], indirect=True)
def test_the_odds(page, deck, command):
    found = command("deck", "odds", deck.name, "--draw", 7, "--want", "t:head", "--json").json
    assert page("Odds").table.bars[0].estimate.value == found["probability"]


@pytest.mark.parametrize("deck", ["own cards", "chosen"], indirect=True)
def test_the_swaps(own_card, page, deck, command):
    own_card("Prize Head", "Head", completion_bonus=80)
    swaps = page("Swaps")
    shown = [(out.name, into.name, *gain) for out, into, gain in swaps.answer.found.advice.swaps]
    found = command("tune", deck.name, "--seed", 0, "--json").json
    assert shown and shown == [tuple(swap.values()) for swap in found["swaps"]]
    assert swaps.summary.text() in command("tune", deck.name, "--seed", 0).out


@pytest.mark.parametrize("deck", ["party"], indirect=True)
def test_other_decks_add_no_cards_to_a_party_deck(page, told):
    assert texts(page("Matchups").overall.figures) <= told("--against", "Shell Garden")
