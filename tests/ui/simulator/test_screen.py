from dataclasses import replace
from math import comb

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication, QLabel

from deckbuilder.analysis.estimates import share
from deckbuilder.analysis.figures import Bar, Series
from deckbuilder.analysis.units import PERCENT
from deckbuilder.cards.collection import OwnedCopies
from deckbuilder.cards.legality import check
from deckbuilder.cards.ruleset import Ruleset
from deckbuilder.games.frankenfur import house_rules
from deckbuilder.games.frankenfur.analysis import plans
from deckbuilder.games.frankenfur.game import FRANKENFUR
from deckbuilder.ui import deck_actions
from deckbuilder.ui.widgets.plots.bars import NARROW

SPOKEN = Qt.ItemDataRole.AccessibleTextRole


@pytest.fixture
def turn_to(simulator, user, settle):
    def turned(title):
        tabs = simulator.tabs
        user.click(tabs, tabs.tabRect(list(simulator.pages).index(title)).center())
        return settle(simulator.pages[title])

    return turned


@pytest.fixture
def watched(workspace, until):
    """The board at the end of the game that the table was given."""

    def board():
        until(lambda: workspace.showing == "table")
        session = workspace.screens["table"].table.session
        session.seek(session.match.length)
        return session.match.board(0)

    return board


@pytest.fixture
def planted(workspace, starter, own_card):
    """A starter with junk in it, and a card that wins games waiting in the catalog."""
    own_card("Prize Head", "Head", completion_bonus=80)
    return workspace.library.decks.add(starter.id, {own_card("Junk", vp=0): 3})


def click_cell(user, table, row, column=1):
    table.scrollToItem(table.item(row, column))
    user.click(table.viewport(), table.visualItemRect(table.item(row, column)).center())


def words(widget):
    return " ".join(label.text() for label in widget.findChildren(QLabel) if label.isVisible())


def test_without_a_deck_it_offers_the_saved_ones(workspace, user, settle):
    screen = workspace.show("simulator")
    assert screen.empty.isVisible()
    user.choose(screen.deck, "Shell Garden")
    assert settle(screen.pages["Speed"]).answer.found.deck.name == "Shell Garden"


def test_the_speed_plot_holds_every_game_and_marks_the_earliest_turn(turn_to):
    page = turn_to("Speed")
    (series,) = page.alive.series
    assert sum(bar.estimate.value for bar in series.bars) == pytest.approx(1)
    place, text = series.mark
    assert text == f"Earliest without card text: turn {series.bars[place].label}"
    assert [bar.label for bar in page.delays.bars][-2:] == ["No Legs", "Nothing to Energize"]
    assert page.byline.text().startswith("600 games alone, going first, fastest pilot.")
    assert page.coverage.text() == "50 of 50 cards simulated"


def test_a_click_on_a_bar_opens_one_of_its_games(turn_to, user, watched):
    plot = turn_to("Speed").alive
    place = max(range(len(plot.bars)), key=lambda n: plot.bars[n].estimate.value)
    user.click(plot.viewport(), plot.bar_rect(place).center())
    assert str(watched().seats[0].alive_turn) == plot.bars[place].label


def test_the_keyboard_opens_a_drafts_game_that_never_came_alive(turn_to, user, watched, open_deck):
    open_deck("Sketch", {"Wolf Head": 3})
    turn_to("Speed").alive.setFocus()
    user.press("End", "Return")
    assert not watched().seats[0].alive_turn


def test_the_score_is_made_of_its_parts(turn_to):
    page = turn_to("Score")
    assert len(page.scores.bars) == len(page.hands.bars) > 4
    for bar in page.scores.bars:
        assert sum(part.value for part in bar.parts) == pytest.approx(bar.estimate.value)
        assert bar.games
    assert "Completion Bonuses" in page.scores.item(0, 1).data(SPOKEN)


def test_a_heading_sorts_the_cards(turn_to, user, starter):
    table = turn_to("Cards").uses
    assert {bar.label for bar in table.bars} == {e.name for e in starter.cards.values()}
    header = table.horizontalHeader()
    user.click(header.viewport(), QPoint(header.sectionViewportPosition(4) + 30, 10))
    stranded = table.series[3]
    values = [bar.estimate.value for bar in stranded.bars]
    assert stranded.title == "Stranded" and values == sorted(values, reverse=True)
    assert [bar.label for bar in stranded.bars] == [bar.label for bar in table.bars]


def test_headings_are_aligned_with_their_figures_before_and_after_a_sort(turn_to):
    table = turn_to("Cards").uses
    header = table.horizontalHeader()
    assert table.columnWidth(1) >= NARROW and header.defaultAlignment() & Qt.AlignLeft
    table.sort(0, True)
    assert header.defaultAlignment() & Qt.AlignLeft
    table.setFixedWidth(400)
    QApplication.processEvents()
    assert table.columnWidth(1) < NARROW and header.defaultAlignment() & Qt.AlignHCenter


def test_a_click_on_a_cards_name_opens_no_game(turn_to, user, qtbot):
    table = turn_to("Cards").uses
    with qtbot.assertNotEmitted(table.watched):
        click_cell(user, table, 0, 0)
    assert table.bars[0].games and "Click" not in table.item(0, 0).toolTip()


def test_a_tiny_percentage_has_a_tiny_bar():
    rare = Series("Games", PERCENT, [Bar("No Head", share(10, 50_000))])
    assert rare.span == (0, 0.1)
    assert rare._replace(par=0).span == (-0.05, 0.05)


def test_a_click_on_a_cards_use_opens_a_game_with_that_use(turn_to, user, watched):
    rows = turn_to("Cards").uses
    played, _, discarded, stranded = (series.bars for series in rows.series)
    assert all(bool(bar.games) == (bar.estimate.value > 0) for bar in (*played, *discarded))
    seldom = [n for n, bar in enumerate(stranded) if bar.games]
    place = min(seldom, key=lambda n: stranded[n].estimate.value)
    click_cell(user, rows, place, 4)
    assert stranded[place].label in [card.name for card in watched().seats[0].hand]


def test_a_party_deck_is_the_whole_pool_at_its_own_table(turn_to, workspace):
    deck_actions.new_pool(workspace, workspace.library.decks.all(FRANKENFUR)[:2])
    workspace.show("simulator")
    page = turn_to("Matchups")
    (row,) = page.details.bars
    players = row.games[0]().setup.players
    assert len(players[0].deck) == 100 and {p.style.value for p in players} == {"best-score"}
    assert not page.opponents.isVisible() and not page.wins.isVisible()


def test_a_draft_does_not_name_the_last_decks_opponents(turn_to, open_deck, settle):
    page = turn_to("Swaps")
    assert page.opponents.text() == "Against 3 other starters…"
    open_deck("Sketch", {"Wolf Head": 3})
    assert settle(page).opponents.text() == "Opponents…"


def test_no_average_turn_is_drawn_for_a_deck_that_never_comes_alive(turn_to, open_deck):
    open_deck("Sketch", {"Wolf Head": 3})
    assert turn_to("Opening hands").by_card.series[0].par is None


def test_the_keyboard_reaches_each_use_of_a_card_and_sorts_by_it(turn_to, user):
    table = turn_to("Cards").uses
    table.setFocus()
    user.press("Down", "End")
    assert table.currentRow() == 1 and "Stranded: " in table.currentItem().data(SPOKEN)
    for descending in (True, False):
        user.press("Shift+Return")
        values = [bar.estimate.value for bar in table.series[3].bars]
        assert values == sorted(values, reverse=descending)


def test_the_builders_charts_name_their_bars_and_filter_by_keyboard(builder, starter, user):
    chart = builder.figures.charts["type"]
    chart.setFocus()
    user.press("Right", "Return")
    value, count = chart.counts[1]
    assert builder.pane.filter[1] == value
    assert chart.currentItem().data(SPOKEN) == f"{value.title}\nCards: {count}"
    user.click(chart.viewport(), chart.bar_rect(1).center())
    assert builder.pane.filter is None


def test_opening_hands_get_a_win_rate_against_opponents(turn_to, user, settle):
    page = turn_to("Opening hands")
    assert len(page.by_card.series) == 2
    user.choose(page.company, "With opponents")
    assert settle(page).by_card.series[-1].title == "Win rate"
    assert "best-score pilot" in page.byline.text()


def test_odds_are_exact_for_the_built_in_groups_and_a_search(turn_to, user, settle, of_type):
    page = turn_to("Odds")
    heads, rows = sum(of_type("Head").values()), page.table
    assert rows.bars[0].label == f"Head ({heads} cards)" and rows.bars[4].label == "All four"
    assert rows.series[3].bars[0].estimate.value == pytest.approx(
        1 - comb(50 - heads, 10) / comb(50, 10)
    )
    page.searches[0].query.setFocus()
    user.type("t:head")
    page.searches[0].least.setValue(2)
    fewer = comb(50 - heads, 7) + heads * comb(50 - heads, 6)
    assert settle(page).plot.bars[0].estimate.value == pytest.approx(1 - fewer / comb(50, 7))
    click_cell(user, rows, 1)
    assert page.plot_title.text().startswith("Torso")


def test_a_drafts_odds_are_those_of_a_full_deck(turn_to, open_deck):
    open_deck("Sketch", {"Wolf Head": 1})
    page = turn_to("Odds")
    assert page.table.bars[0].estimate.value == pytest.approx(7 / 50)
    assert "49 blank cards" in page.draft_note.text()


def test_a_bad_search_is_explained_where_it_was_typed(turn_to, settle):
    page = turn_to("Odds")
    page.searches[0].query.setText("t:wheel")
    page.searches[1].query.setText("c:red")
    assert "wheel" in settle(page).searches[0].problem.text()
    assert len(page.table.bars) == 6
    page.searches[0].query.setText("t:head")
    page.searches[0].least.setValue(12)
    assert "at most 12" in settle(page).problem.text()


def test_the_window_fits_a_small_screen_with_every_search_in_use(turn_to, settle, window):
    page = turn_to("Odds")
    for search in page.searches:
        search.query.setText("a name that is far too long for any card to have " * 3)
    assert len(settle(page).table.bars) == 10
    page.table.picked.emit(5)
    QApplication.processEvents()
    least = window.minimumSizeHint()
    assert least.width() <= 1280 and least.height() <= 680


def test_options_and_searches_are_remembered(turn_to, user, window, open_window):
    page = turn_to("Odds")
    page.searches[1].query.setText("c:red")
    user.choose(page.seat, "Going second")
    window.close()
    screen = open_window().workspace.show("simulator")
    again = screen.pages[screen.tab]
    assert (again.searches[1].query.text(), again.seat.currentText()) == ("c:red", "Going second")


@pytest.mark.parametrize(
    ("mode", "tables", "seats"),
    [("One-on-One", 3, 2), ("Free-for-All for 3", 3, 3)],
)
def test_matchups_in_each_mode_with_a_win_rate(turn_to, user, settle, watched, mode, tables, seats):
    page = turn_to("Matchups")
    user.choose(page.mode, mode)
    rows = settle(page).wins
    assert (len(rows.bars), rows.series[0].par) == (tables, 1 / seats)
    click_cell(user, rows, 0)
    assert len(watched().seats) == seats


def test_party_mode_has_games_but_no_win_rate(turn_to, user, settle, watched):
    page = turn_to("Matchups")
    user.choose(page.mode, "Party Mode for 4")
    assert "no win rate" in settle(page).remark.text() and not page.wins.isVisible()
    assert not any("Win rate" in figure.title for figure in page.overall.figures)
    click_cell(user, page.details, 0)
    assert len(watched().seats) == 4


def test_the_caption_on_decking_out_follows_the_rules(turn_to, workspace, starter, settle):
    page = turn_to("Score")
    assert "as soon as the last card leaves" in page.deck_out_rule.text()
    lenient = Ruleset("Lenient", ((house_rules.OUT_ON_FAILED_DRAW.key, 1),))
    lenient = workspace.library.rulesets.save(FRANKENFUR, lenient)
    workspace.library.decks.change(starter.id, "Rules", lambda deck: replace(deck, ruleset=lenient))
    assert "draw from an empty Deck" in settle(page).deck_out_rule.text()


def test_no_compared_deck_is_among_the_opponents(turn_to):
    page = turn_to("Compare")
    assert page.old.currentText() == "Deck: Deep Mischief"
    opponents = page.answer.found.opponents.decks
    assert [deck.name for deck in opponents] == ["Grave Appetite", "Shell Garden"]


def test_versions_that_differ_in_a_card_that_is_not_simulated_get_no_verdict(
    turn_to, workspace, starter, own_card
):
    workspace.library.decks.history.save(starter, "Plain")
    workspace.library.decks.add(starter.id, {own_card("Jig", text="Dance.", vp=60): 3})
    page = turn_to("Compare")
    assert page.after.detail.text().startswith("No verdict: Jig is not simulated.")
    assert [figure.verdict for figure in page.after.tiles.figures] == ["", "", ""]
    assert page.after.tiles.figures[0].warnings and not page.before.tiles.figures[0].warnings


def test_stop_keeps_the_first_look(turn_to, user, until, monkeypatch, workspace):
    monkeypatch.setattr(plans, "FIRST_LOOK", 450)
    page = turn_to("Matchups")
    user.choose(page.games, "50,000,000 games")
    until(lambda: page.answer)
    user.click(page.stop_button)
    until(lambda: not workspace.jobs.running)
    assert page.byline.text().startswith("450 games") and page.wins.isEnabled()


def test_leaving_a_page_ends_its_run(turn_to, user, until, workspace):
    page = turn_to("Matchups")
    user.choose(page.games, "50,000,000 games")
    until(lambda: workspace.jobs.running)
    workspace.show("builder")
    until(lambda: not workspace.jobs.running)
    assert page.busy  # it begins again when it is next shown


def test_a_deck_is_compared_with_its_last_version(
    turn_to, workspace, starter, of_type, user, settle
):
    decks = workspace.library.decks
    decks.history.save(starter, "With legs")
    decks.add(starter.id, {name: -count for name, count in of_type("Legs").items()})
    page = turn_to("Compare")
    assert page.old.currentText().startswith("With legs")
    before, after = page.before.tiles.figures[0], page.after.tiles.figures[0]
    assert after.verdict == "worse"
    assert after.change.value == pytest.approx(after.estimate.value - before.estimate.value)
    user.choose(page.old, "Deck: Shell Garden")
    assert settle(page).before.title.text() == "Deck: Shell Garden"
    user.choose(page.new, "Deck: Shell Garden")
    assert "the same cards" in settle(page).notice


def test_a_party_deck_is_compared_only_on_request_and_nothing_is_padded(
    turn_to, workspace, user, settle
):
    deck_actions.new_pool(workspace, workspace.library.decks.all(FRANKENFUR)[:2])
    workspace.show("simulator")
    page = turn_to("Compare")
    assert page.old.deck == workspace.deck and "Choose another deck" in page.notice
    user.choose(page.old, "Deck: Shell Garden")
    assert "Blank" not in settle(page).answer.byline


def test_a_deck_is_at_first_compared_with_neither_a_pool_nor_an_empty_deck(
    turn_to, workspace, starter, open_deck
):
    open_deck("A pool", {"Wolf Head": 100}, "party")
    open_deck("An empty one", {})
    workspace.open_deck(starter, show=False)
    assert turn_to("Compare").old.currentText() == "Deck: Deep Mischief"


def test_a_deck_is_not_at_first_compared_with_its_copy(turn_to, workspace, starter, open_deck):
    open_deck("A copy", {entry.name: entry.count for entry in starter.cards.values()})
    workspace.open_deck(starter, show=False)
    assert turn_to("Compare").old.currentText() == "Deck: Deep Mischief"


def test_one_click_applies_a_swap_and_one_undoes_it(turn_to, planted, workspace, user):
    page = turn_to("Swaps")
    swap = page.answer.found.advice.swaps[0]
    assert swap.gain.low > 0
    user.click(page.apply_buttons[0])
    deck = workspace.deck
    assert deck.count(swap.out.name) == planted.count(swap.out.name) - 1
    assert deck.count(swap.into.name) == planted.count(swap.into.name) + 1
    assert check(deck, workspace.catalog).legal
    user.press("Ctrl+Z")
    assert workspace.deck == planted


def test_swaps_keep_to_locks_colors_and_the_collection(turn_to, planted, workspace, user, settle):
    page = turn_to("Swaps")
    constraints, locks = page.constraints, page.constraints.locks
    locked = page.answer.found.advice.swaps[0].out
    locks.setCurrentRow(sorted(planted.cards).index(locked.key))
    locks.setFocus()
    user.press("Space")
    user.click(constraints.colors["Red"])
    swaps = settle(page).answer.found.advice.swaps
    assert swaps and all(swap.into.color == "Red" and swap.out != locked for swap in swaps)
    constraints.owned.click()
    assert "No card may come in" in words(settle(page))
    workspace.library.collection.add(
        FRANKENFUR, [OwnedCopies("Junk", 3), OwnedCopies(swaps[0].into.name, 3)]
    )
    assert settle(page).answer.found.advice.considered == 1


def test_it_says_when_no_swap_is_clearly_better(turn_to, open_deck, own_card):
    counts = {own_card(f"My {kind}", kind): 3 for kind in ("Head", "Torso", "Arms", "Legs")}
    own_card("Spare Sock", vp=0)
    open_deck("Mine", counts | {own_card(f"Sock {n}", vp=1): 3 for n in range(13)})
    page = turn_to("Swaps")
    assert "No swap is clearly better" in words(page)
    assert page.answer.found.advice.considered == 1  # and so no sample


def test_a_draft_is_filled_within_its_colors(turn_to, open_deck, workspace, user, until):
    open_deck("Sketch", {"Wolf Head": 3})
    page = turn_to("Swaps")
    for color in ("Green", "Blue"):
        user.click(page.constraints.colors[color])
    until(lambda: not page.busy)
    user.click_button(page, "Fill to 50")
    until(lambda: workspace.deck.size == 50)
    verdict = check(workspace.deck, workspace.catalog)
    assert verdict.legal
    assert {card.color for card in verdict.cards if card.name != "Wolf Head"} == {"Green", "Blue"}


def test_a_draft_that_changes_while_it_is_filled_is_left_alone(
    turn_to, open_deck, workspace, user, until
):
    deck = open_deck("Sketch", {"Wolf Head": 3})
    page = turn_to("Swaps")
    with workspace.library.database.edit("Both before the filling can end"):
        user.command("Fill the draft")
        workspace.library.decks.add(deck.id, {"Wolf Head": -1})
    until(lambda: workspace.message.error and not page.busy)
    assert "changed while" in workspace.message.text and workspace.deck.size == 2


def test_every_page_copes_with_a_party_deck_and_an_empty_one(turn_to, simulator, workspace):
    deck_actions.new_pool(workspace, workspace.library.decks.all(FRANKENFUR)[:2])
    workspace.show("simulator")
    assert all(turn_to(title).answer for title in simulator.pages.keys() - {"Swaps", "Compare"})
    assert "Everyone shares a party deck" in turn_to("Swaps").notice
    assert not simulator.pages["Swaps"].constraints.isVisible()
    deck_actions.new_deck(workspace)
    workspace.show("simulator")
    assert all("Add some cards" in turn_to(title).notice for title in simulator.pages)
