"""The tools for playing a card by hand."""

import pytest

from deckbuilder.games.frankenfur.game import FRANKENFUR
from deckbuilder.games.frankenfur.match.board import Location, ManualMove, Place, Tool, Zone
from tests.games.frankenfur.scenario import (
    ALLY,
    ARMS,
    BLANK,
    GUARD,
    HEAD,
    LEGS,
    TORSO,
    Position,
    Side,
    experiment,
    held,
    nearly_alive,
    volts,
)

HAND, DECK, BOTTOM, GRAVEYARD, LAB = (Location(zone, 0) for zone in list(Zone)[:5])
IN_HEAD, UNDER_HEAD = Location(Zone.LAB, 0, 0), Location(Zone.ENERGY, 0, 0)
AT_HEAD, AT_ALLY, AT_GUARD = Place(0, 0), Place(0, 4), Place(1, 4)


def move(card, source, to):
    return ManualMove(Tool.MOVE, card=card, source=source, to=to)


@pytest.fixture
def table():
    you = Side([TORSO, BLANK, HEAD], [held(HEAD, 3, counters=2), ALLY], [ARMS], [LEGS])
    return Position(you, Side(lab=[held(GUARD, sabotaged=True)]))


def test_a_card_that_is_not_understood_does_nothing_of_its_text_and_shows_it():
    odd = experiment("Draw a card. Then juggle the moon.")
    table = Position(Side([odd]))
    table.cast(odd)
    assert FRANKENFUR.is_manual(odd)
    assert (table.you.hand, table.you.graveyard) == ((), (odd,))
    assert odd.text in table.logged("manual")[0].text


def test_a_cards_effect_wording_runs_in_place_of_its_printed_text():
    card = experiment("Help yourself to a card.")._replace(effect="Draw a card.")
    table = Position(Side([card]))
    table.cast(card)
    assert table.you.hand == (BLANK,)


USES = {
    "draw": (ManualMove(Tool.DRAW, amount=2), lambda t: t.you.hand[3:] == (ARMS, BLANK)),
    "draw for another": (ManualMove(Tool.DRAW, 1, 1), lambda t: t.foe.hand == (BLANK,)),
    "look": (ManualMove(Tool.LOOK, amount=2), lambda t: t.top_cards(0, 2) == (ARMS, BLANK)),
    "search": (ManualMove(Tool.LOOK), lambda t: len(t.top_cards(0, 0)) == 21),
    "shuffle": (ManualMove(Tool.SHUFFLE), lambda t: ARMS in t.top_cards(0, 21)[1:]),
    "take": (move(ARMS, DECK, HAND), lambda t: ARMS in t.you.hand and t.you.deck_size == 20),
    "to the top": (move(LEGS, GRAVEYARD, DECK), lambda t: t.top_cards(0, 1) == (LEGS,)),
    "to the bottom": (move(TORSO, HAND, BOTTOM), lambda t: t.top_cards(0, 22)[-1] == TORSO),
    "into the Lab": (move(LEGS, GRAVEYARD, LAB), lambda t: t.at(LEGS).place == (0, 3)),
    "out of the Lab": (move(HEAD, IN_HEAD, HAND), lambda t: t.you.graveyard == (LEGS, volts(3))),
    "attach": (move(BLANK, HAND, UNDER_HEAD), lambda t: t.at(HEAD).full),
    "detach": (move(volts(3), UNDER_HEAD, HAND), lambda t: t.at(HEAD).energy == ()),
    "steal": (move(GUARD, Location(Zone.LAB, 1, 4), LAB), lambda t: t.at(GUARD).place.seat == 0),
    "add": (ManualMove(Tool.COUNTERS, amount=3, place=AT_HEAD), lambda t: t.at(HEAD).counters == 5),
    "remove": (
        ManualMove(Tool.COUNTERS, amount=-9, place=AT_HEAD),
        lambda t: not t.at(HEAD).counters,
    ),
    "Sabotage": (ManualMove(Tool.SABOTAGE, place=AT_ALLY), lambda t: t.at(ALLY).sabotaged),
    "Unsabotage": (ManualMove(Tool.SABOTAGE, place=AT_GUARD), lambda t: not t.at(GUARD).sabotaged),
    "grant": (
        ManualMove(Tool.GRANT, action="Energize"),
        lambda t: t.you.actions_left["Energize"] == 2,
    ),
}


@pytest.mark.parametrize("name", USES)
def test_each_tool_works_is_logged_and_can_be_undone(table, name):
    use, worked = USES[name]
    before = table.board(0), table.top_cards(0, 99), table.log
    entries = table.play(use)
    assert worked(table)
    assert entries[0].kind == "tool"
    assert table.log == entries
    assert min(table.you.actions_left.values()) == 1
    table.seek(len(table.moves) - 1)
    assert (table.board(0), table.top_cards(0, 99), table.log) == before
    table.redo()
    assert worked(table)


@pytest.mark.parametrize(
    ("use", "reason"),
    [
        (ManualMove(Tool.DRAW, 2, 1), "not in the game"),
        (ManualMove(Tool.DRAW, 9, 1, place=AT_HEAD), "not in the game"),
        (ManualMove(Tool.DRAW, amount=-1), "number must be"),
        (ManualMove(Tool.COUNTERS, amount=1000, place=AT_HEAD), "number must be"),
        (ManualMove(Tool.COUNTERS, amount=1, place=Place(0, 1)), "Choose a card"),
        (ManualMove(Tool.COUNTERS, amount=-1, place=AT_ALLY), "no Counters"),
        (ManualMove(Tool.SABOTAGE, place=AT_HEAD), "Only an Assistant"),
        (ManualMove(Tool.GRANT, action="Cannon"), "five actions"),
        (ManualMove(Tool.MOVE), "Choose a card"),
        (move(LEGS, HAND, DECK), "not there"),
        (move(HEAD, HAND, LAB), "already has a Head"),
        (move(BLANK, HAND, LAB), "Experiment does not stay"),
        (move(HEAD, IN_HEAD, UNDER_HEAD), "under another card"),
        (move(BLANK, HAND, Location(Zone.ENERGY, 0, 1)), "under another card"),
    ],
)
def test_a_tool_refuses_what_cannot_be_done(table, use, reason):
    table.refuses(reason, table.play, use)


def test_the_tools_keep_the_rules_of_timing():
    table = Position(Side([BLANK], [HEAD, ALLY]), first_turn=True)
    table.refuses("first turn", table.play, move(BLANK, HAND, UNDER_HEAD))
    table.play(ManualMove(Tool.SABOTAGE, place=AT_ALLY))
    table.refuses("stays so", table.play, ManualMove(Tool.SABOTAGE, place=AT_ALLY))


def test_the_tools_wait_for_an_open_question(table):
    table.end(2)
    table.refuses("open question", table.play, ManualMove(Tool.DRAW, amount=1))


@pytest.mark.parametrize("name", ["draw", "look", "search", "take", "to the bottom"])
def test_the_log_keeps_hidden_cards_from_other_seats(table, name):
    for entry in table.play(USES[name][0]):
        for viewer in (1, None):
            assert not any(card.name in entry.text_for(viewer) for card in (ARMS, TORSO, BLANK))


def test_a_tool_can_start_doomsday():
    table = Position(Side([BLANK], nearly_alive()))
    table.play(move(BLANK, HAND, Location(Zone.ENERGY, 0, 3)))
    assert table.board(0).doomsday == 3


@pytest.mark.parametrize("use", [ManualMove(Tool.DRAW, amount=1), move(BLANK, DECK, HAND)])
def test_a_tool_that_empties_the_deck_is_warned_of_and_puts_you_out(use):
    table = Position(Side(blanks=1))
    assert table.warning(use)
    table.play(use)
    assert table.you.out
