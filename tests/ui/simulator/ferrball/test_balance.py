import pytest


def change(workspace, counts):
    def edited(deck):
        for name, count in counts.items():
            deck = deck.with_count(name, count)
        return deck

    workspace.library.decks.change(workspace.deck_id, "Edit", edited)


def test_the_page_shows_length_characters_and_seats_for_a_table_size(workspace, user, settle):
    page = settle(workspace.show("simulator").turn_to("Length and balance"))
    user.choose(page.players, "5 players")
    found = settle(page).answer.found
    assert len(found.seats.bars) == 5
    assert "Butler Bear" in [bar.label for bar in found.characters.bars]
    assert sum(bar.estimate.value for bar in found.lengths.bars) == pytest.approx(1)
    user.choose(page.players, "Solitaire")
    assert settle(page).overall.figures[0].title == "Turns to crack the safe"
    assert not page.characters.isVisible()


def test_a_bar_opens_one_of_its_games_at_the_table(workspace, user, settle, until):
    page = settle(workspace.show("simulator").turn_to("Length and balance"))
    user.click(page.lengths.viewport(), page.lengths.bar_rect(1).center())
    until(lambda: not page.isVisible())
    session = workspace.show("table").table.session
    session.seek(session.match.length)
    assert max(seat.turn for seat in session.match.board(None).seats) == 2


def test_a_deck_that_cannot_be_dealt_says_why(workspace, settle):
    codes = [entry.name for entry in workspace.deck.cards.values() if "Code" in entry.name]
    change(workspace, dict.fromkeys(codes[:3], 0))
    page = settle(workspace.show("simulator").turn_to("Length and balance"))
    assert "1 more code card" in page.notice


def test_live_figures_say_what_an_edit_did(workspace, settle, until):
    live = workspace.show("builder").figures.live
    live.switch.setChecked(True)
    assert settle(live).result.figures[0].change is None
    change(workspace, {"Left Tumbler": 21})
    until(lambda: live.result.edit and not live.busy)
    assert live.result.edit == "+20 Left Tumbler"
    assert live.result.figures[0].change.high < 0


def test_an_edit_of_a_card_that_is_not_simulated_gets_no_verdict(workspace, settle, until):
    live = workspace.show("builder").figures.live
    live.switch.setChecked(True)
    settle(live)
    change(workspace, {"Mystery": 20})
    until(lambda: live.result.edit and not live.busy)
    assert live.readout.no_verdict.text() == "No verdict: Mystery is not simulated."
    for figure in live.result.figures:
        assert figure.change is None and figure.warnings[0].startswith("20 of ")


def test_the_command_line_gives_the_same_figures(workspace, settle, command):
    change(workspace, {"Mystery": 2})
    page = settle(workspace.show("simulator").turn_to("Length and balance"))
    told = command(
        "--game", "ferrball", "simulate", workspace.deck.name, "--games", 600, "--seed", 0
    )
    assert len(page.overall.figures) == 4
    assert {figure.text for figure in page.overall.figures} <= set(told.out.splitlines())
