import re
import subprocess
import sys
import threading
from dataclasses import replace

import pytest
from PySide6.QtWidgets import QApplication, QLabel

from deckbuilder.analysis.compiler import Kernel
from deckbuilder.analysis.edits import edit_between
from deckbuilder.analysis.estimates import Estimate
from deckbuilder.analysis.figures import Figure
from deckbuilder.analysis.units import EXACT_PERCENT, MEAN, PERCENT, POINTS
from deckbuilder.app import SCREENS
from deckbuilder.cards.registry import GAMES
from deckbuilder.games.frankenfur.analysis import comparison
from deckbuilder.games.frankenfur.analysis.headlines import left_out
from deckbuilder.games.frankenfur.game import FRANKENFUR
from deckbuilder.simulation import choose_opponents
from deckbuilder.ui import deck_actions
from deckbuilder.ui.panels.simulation import live as module
from deckbuilder.ui.panels.simulation.live import LiveFigures


def live_figures(workspace):
    own = SCREENS[workspace.game.key]
    return LiveFigures(workspace, own.load_measure, own.fill)


@pytest.fixture
def live(builder, starter, user, settle):
    live = builder.findChild(LiveFigures)
    user.wait_until(live.isVisible)
    live.switch.setChecked(True)
    return settle(live)


def verdicts(live):
    return [figure.verdict for figure in live.readout.tiles.figures]


def test_an_open_deck_gets_three_figures_with_their_pilots_and_coverage(live):
    titles = [figure.title for figure in live.readout.tiles.figures]
    assert titles == ["Win rate", "“It’s Alive!” turn", "Score at turn 6"]
    assert all(
        f.estimate.low < f.estimate.value < f.estimate.high for f in live.readout.tiles.figures
    )
    assert verdicts(live) == ["", "", ""]
    assert live.readout.byline.text().startswith(
        "600 games. Win rate: best-score pilot. Other figures: fastest pilot, playing alone."
    )
    assert live.readout.coverage.text() == "50 of 50 cards simulated"
    assert live.readout.opponents.text() == "Against 3 other starters…"
    assert live.readout.tiles.figures[0].basis == "against 3 other starters"
    assert not any(figure.warnings for figure in live.readout.tiles.figures)


def test_an_edit_and_its_undo_show_opposite_changes(
    live, builder, workspace, user, settle, of_type
):
    legs, first = of_type("Legs"), live.readout.tiles.figures
    cut = {name: -count for name, count in legs.items()}
    cut[next(iter(cut))] += 1
    workspace.library.decks.add(workspace.deck_id, cut)
    assert verdicts(settle(live))[:2] == ["worse", "worse"]
    lost = live.readout.tiles.figures[0].change.value
    assert live.readout.tiles.figures[0].estimate.value == pytest.approx(
        first[0].estimate.value + lost
    )
    user.press("Ctrl+Z")
    assert verdicts(settle(live))[:2] == ["better", "better"]
    assert live.readout.edit.text().startswith("+")


def test_a_quick_add_is_named(live, builder, user, settle, own_card):
    own_card("Odd Sock")
    builder.pane.quick_add.setFocus()
    user.type("odd sock\n")
    assert settle(live).readout.edit.text() == "+1 Odd Sock"


def test_an_edit_that_changes_no_game_is_shown_as_none(live, workspace, starter, settle, own_card):
    decks = workspace.library.decks
    decks.add(starter.id, {own_card("Left Sock"): 1})
    settle(live)
    decks.add(starter.id, {"Left Sock": -1, own_card("Right Sock"): 1})
    assert settle(live).readout.edit.text() == "+1 Right Sock, −1 Left Sock"
    assert verdicts(live) == ["no change"] * 3


def test_a_note_keeps_the_last_change(live, workspace, starter, settle, own_card):
    workspace.library.decks.add(starter.id, {own_card("Odd Sock"): 3})
    before = settle(live).readout.tiles.figures
    workspace.library.decks.change(starter.id, "Note", lambda deck: replace(deck, notes="Socks"))
    assert (settle(live).readout.edit.text(), live.readout.tiles.figures) == ("+3 Odd Sock", before)


def test_a_change_to_a_card_is_an_edit_too(live, workspace, starter, settle, own_card):
    workspace.library.decks.add(starter.id, {own_card("Odd Sock"): 3})
    settle(live)
    own_card("Odd Sock", vp=60)
    assert settle(live).readout.edit.text() == "Changed Odd Sock"
    assert verdicts(live)[2] == "better"


def test_a_new_edit_cancels_the_old_run(live, workspace, starter, monkeypatch, until, own_card):
    monkeypatch.setattr(comparison, "LIVE_GAMES", (300, 2_000_000))
    workspace.library.decks.add(starter.id, {own_card("Left Sock"): 1})
    until(lambda: live.result.edit == "+1 Left Sock")
    (old,) = workspace.jobs.running
    workspace.library.decks.add(starter.id, {own_card("Right Sock"): 1})
    assert old.cancelled
    until(lambda: live.result.edit == "+1 Right Sock" and old not in workspace.jobs.running)


def test_closing_the_window_ends_the_run(live, window, workspace, monkeypatch, until):
    monkeypatch.setattr(comparison, "LIVE_GAMES", (100, 2_000_000))
    live.ask_again()
    until(lambda: live.readout.byline.text().startswith("100 games"))
    threads = list(workspace.jobs.running.values())
    window.close()
    assert threads and not any(thread.is_alive() for thread in threads)


def test_switching_game_ends_the_run(live, workspace, monkeypatch, until):
    monkeypatch.setattr(comparison, "LIVE_GAMES", (100, 2_000_000))
    live.ask_again()
    until(lambda: live.readout.byline.text().startswith("100 games"))
    workspace.switch_game(next(game for game in GAMES.values() if game is not FRANKENFUR))
    until(lambda: not workspace.jobs.running)
    assert not workspace.message.error


def test_a_game_without_figures_shows_none(window, workspace):
    live = LiveFigures(workspace, None, None)
    window.centralWidget().layout().addWidget(live)
    QApplication.processEvents()
    assert not live.isVisible()


def test_the_first_compile_shows_progress_and_edits_go_on(
    live, workspace, starter, monkeypatch, until, settle, own_card
):
    done = threading.Event()

    def prepare(self, waiting=lambda share: None):
        while not done.wait(0.01):
            waiting(0.4)

    monkeypatch.setattr(Kernel, "is_compiled", property(lambda self: done.is_set()))
    monkeypatch.setattr(Kernel, "prepare", prepare)
    live.ask_again()
    until(lambda: "Compiling the rules, this once: 40%" in live.message.text())
    workspace.library.decks.add(starter.id, {own_card("Odd Sock"): 1})
    done.set()
    assert settle(live).readout.edit.text() == "+1 Odd Sock" and not live.message.isVisible()


def test_an_edit_before_the_first_figures_still_shows_its_change(live, workspace, settle, of_type):
    other = next(d for d in workspace.library.decks.all(FRANKENFUR) if d.id != workspace.deck_id)
    workspace.open_deck(other)
    workspace.library.decks.add(other.id, {name: -n for name, n in of_type("Legs").items()})
    assert settle(live).readout.edit.text().startswith("−")
    assert verdicts(live)[0] == "worse"


def test_the_win_rate_is_shown_ahead_of_the_other_figures(
    live, workspace, starter, settle, own_card, monkeypatch
):
    old, shown = live.readout.tiles.figures, []
    monkeypatch.setattr(live, "show_answer", lambda answer: shown.append(answer.figures))
    workspace.library.decks.add(starter.id, {own_card("Odd Sock"): 3})
    settle(live)
    early, first, _ = shown
    assert early[0] == first[0] and first[0].change
    assert early[1:] == [figure._replace(stale=True) for figure in old[1:]]
    assert not any(figure.stale for figure in first)


def test_a_win_rate_says_how_many_share_the_table(live, workspace, starter, settle):
    workspace.library.decks.change(
        starter.id, "Mode", lambda deck: replace(deck, mode="free-for-all", players=4)
    )
    assert settle(live).readout.tiles.figures[0].title == "Win rate among 4"


def test_chosen_opponents_are_played_and_remembered(live, user, settle, window, open_window):
    user.click(live.readout.opponents)
    decks = user.dialog.decks
    assert len(decks.ticked()) == decks.count() == 3  # the deck itself is not offered
    for place in (0, 1):
        user.click(decks.viewport(), decks.visualItemRect(decks.item(place)).center())
    user.click_button(user.dialog, "Measure")
    assert settle(live).readout.opponents.text() == "Against Shell Garden…"
    window.close()
    again = open_window().findChild(LiveFigures)
    again.switch.setChecked(True)
    assert [deck.name for deck in settle(again).result.opponents.decks] == ["Shell Garden"]


def test_a_short_draft_plays_with_blanks_and_can_be_filled(live, workspace, user, open_deck, until):
    deck = open_deck("Sketch", {"Wolf Head": 3})
    until(lambda: not live.busy)
    assert "47 blank cards" in live.readout.blanks.text()
    assert live.readout.tiles.figures[1].absent == "never: no Torso, Arms or Legs"
    assert live.fill.text() == "Fill to 50"
    user.click(live.fill)
    until(lambda: workspace.deck.size == 50 and not live.busy)
    assert workspace.deck.count("Wolf Head") == 3 and not live.fill.isVisible()
    assert live.readout.edit.text() == "47 cards added" and verdicts(live)[0] == "better"
    workspace.undo()
    assert workspace.deck == deck


def test_a_deck_without_samples_plays_the_starters(live, workspace, open_deck, own_card, settle):
    parts = {own_card(f"My {kind}", kind): 3 for kind in ("Head", "Torso", "Arms", "Legs")}
    deck = open_deck("Mine", parts)
    assert settle(live).readout.opponents.text() == "Against the starters…"
    workspace.library.decks.add(deck.id, {own_card("Prize Head", "Head", completion_bonus=50): 3})
    assert verdicts(settle(live))[0] == "better"
    assert live.readout.tiles.figures[0].basis == "against the starters"


def test_an_edit_of_a_card_that_is_not_simulated_gets_no_verdict(
    live, workspace, starter, settle, own_card
):
    def judged():
        return any(verdicts(settle(live))) and not live.readout.no_verdict.isVisible()

    decks, jig = workspace.library.decks, own_card("Jig", text="Dance.", vp=60)
    decks.add(starter.id, {jig: 3})
    assert verdicts(settle(live)) == ["", "", ""]
    assert live.readout.no_verdict.text() == "No verdict: Jig is not simulated."
    assert {f.warnings for f in live.readout.tiles.figures} == {("3 of 53 cards not simulated",)}
    decks.add(starter.id, {own_card("Odd Sock"): 1})
    assert judged()
    own_card("Jig", text="Dance.", vp=1)
    assert not judged() and live.readout.edit.text() == "Changed Jig"
    decks.add(starter.id, {jig: -3})
    assert not judged() and not live.readout.tiles.figures[0].warnings


def test_the_opponents_cards_that_are_not_simulated_warn_only_on_the_win_rate(
    live, workspace, starter, settle, open_deck, own_card
):
    rival = open_deck("Rival", {own_card("Jig", text="Dance."): 3})
    choose_opponents(workspace.library, starter.id, [rival.id])
    workspace.open_deck(starter, show=False)
    warnings = [figure.warnings for figure in settle(live).readout.tiles.figures]
    assert warnings == [("3 opponents’ cards not simulated",), (), ()]


def test_a_party_deck_has_no_win_rate(live, workspace, starter, settle):
    deck_actions.new_pool(workspace, workspace.library.decks.all(FRANKENFUR)[:2])
    assert settle(live).readout.tiles.figures[0].title == "Comes alive"
    assert live.readout.tiles.figures[0].estimate.low < 1
    assert not live.readout.opponents.isVisible() and not live.fill.isVisible()


def test_manual_cards_are_one_click_away(live, workspace, starter, user, settle, own_card):
    own_card("<b>Jig</b>", text="Dance until everyone laughs.")
    workspace.library.decks.add(starter.id, {"<b>Jig</b>": 2, "No Such Card": 1})
    assert settle(live).readout.coverage.text() == "50 of 53 cards simulated"
    user.click(live.readout.coverage)
    texts = [label.text() for label in user.dialog.findChildren(QLabel)]
    assert "2 × <b>Jig</b>, in Fang and Feather" in texts
    assert "Dance until everyone laughs." in texts
    user.click_button(user.dialog, "Edit the card")
    assert workspace.showing == "editor"


def test_a_deck_too_large_for_a_table_says_so(live, open_deck, settle):
    open_deck("Heap", {"Wolf Head": 5_000})
    assert "A table holds at most" in settle(live).message.text()


def test_paused_figures_play_no_games(live, workspace, starter, user, settle, own_card):
    live.switch.click()
    workspace.library.decks.add(starter.id, {own_card("Odd Sock"): 1})
    assert settle(live).result is None and not live.readout.tiles.isVisible()
    assert workspace.library.settings.get(module.SETTING) is False


def test_the_widgets_load_without_the_heavy_libraries():
    code = (
        "import sys, deckbuilder.ui.screens.simulator.screen;"
        "import deckbuilder.games.frankenfur.ui.simulator.panel;"
        "print(*{'numpy', 'numba'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == ""


def test_the_live_figures_load_without_the_rules():
    code = (
        "import sys, deckbuilder.games, deckbuilder.ui.panels.simulation.live; print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    late = r"numpy|numba|deckbuilder\.games.*\.(rules|wording)"
    assert not [name for name in loaded if re.match(late, name)]


def test_no_game_is_played_before_the_figures_are_painted(workspace, starter, qtbot, settle):
    workspace.library.settings.set(module.SETTING, True)
    live = live_figures(workspace)
    qtbot.addWidget(live)
    qtbot.wait(20)
    assert not workspace.jobs.running and live.result is None
    live.show()
    assert settle(live).result


def test_large_edits_are_summed_up(library):
    one, other = library.decks.all(FRANKENFUR)[:2]
    assert edit_between(one, replace(other, entries={})) == "50 cards removed"
    assert edit_between(one, one) == ""


@pytest.mark.parametrize(("better", "verdict"), [(1, "better"), (-1, "worse"), (0, "changed")])
def test_a_rise_is_judged_by_what_is_wanted(better, verdict):
    rise = Figure("Turns", MEAN, Estimate(5, 4, 6), Estimate(0.3, 0.2, 0.4), better)
    assert rise.verdict == verdict
    assert rise._replace(change=Estimate(0.3, -0.1, 0.7)).verdict == "no change"


def test_figures_never_round_an_interval_or_a_real_change_to_nothing():
    assert PERCENT.whole(Estimate(1, 0.9999, 1)) == "100.0% ± 0.1"
    assert MEAN.whole(Estimate(8, 8, 8)) == "8.00"
    chances = [EXACT_PERCENT.value(chance) for chance in (0, 0.0002, 0.9998, 1)]
    assert chances == ["0.0%", "<0.1%", ">99.9%", "100.0%"]
    assert MEAN.change(Estimate(-0.004, -0.006, -0.002)) == "−0.004 ± 0.002"


@pytest.mark.parametrize(
    ("unit", "change", "margin", "text"),
    [
        (MEAN, 0.013, 0.008, "+0.013 ± 0.008"),
        (POINTS, -0.14, 0.06, "−0.14 ± 0.06"),
        (POINTS, 0.1234, 0.1221, "+0.123 ± 0.122"),
        (PERCENT, 0.0044, 0.0036, "+0.44% ± 0.36"),
        (PERCENT, 0.012, 0.004, "+1.2% ± 0.4"),
        (MEAN, 0.001, 0, "+0.001"),
    ],
)
def test_a_real_change_reads_as_larger_than_its_margin(unit, change, margin, text):
    assert unit.change(Estimate(change, change - margin, change + margin)) == text


def test_the_final_score_says_which_games_it_leaves_out():
    assert left_out(33_586, 0) == "without 33,586 decked-out games"
    assert left_out(2, 1) == "without 2 decked-out games and 1 unfinished game"
    assert left_out(0, 0) == ""


def test_the_blank_cards_of_a_draft_are_counted_above_its_figures(live, open_deck, settle):
    assert not live.readout.blanks.isVisible()
    open_deck("Sketch", {"Wolf Head": 3})
    readout = settle(live).readout
    assert readout.blanks.isVisible() and readout.blanks.text() == "Simulated with 47 blank cards"


def test_a_draft_that_cannot_come_alive_is_not_told_to_stay_small(
    live, workspace, open_deck, own_card, settle
):
    head, decks = own_card("My Head", "Head"), workspace.library.decks
    rival, deck = open_deck("Rival", {head: 3}), open_deck("Mine", {head: 3})
    choose_opponents(workspace.library, deck.id, [rival.id])
    assert settle(live).readout.opponents.text() == "Against Rival (a draft)…"
    for kind in ("Legs", "Arms"):
        decks.add(deck.id, {own_card(f"My {kind}", kind): 3})
        assert "worse" not in verdicts(settle(live))
        assert live.readout.tiles.figures[0].title == "Comes alive"
    decks.add(deck.id, {own_card("My Torso", "Torso"): 3})
    assert verdicts(settle(live))[0] == "better"
    assert live.readout.tiles.figures[0].title == "Win rate"
