import os
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckbuilder.analysis.coverage import Coverage
from deckbuilder.analysis.odds import Odds, Want
from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.ruleset import Ruleset
from deckbuilder.games.frankenfur import house_rules
from deckbuilder.games.frankenfur.analysis import loop
from deckbuilder.games.frankenfur.analysis.batches import Span, Tables
from deckbuilder.games.frankenfur.analysis.comparison import Trial, compare
from deckbuilder.games.frankenfur.analysis.loop import Delay, Result, Use
from deckbuilder.games.frankenfur.analysis.report import NEVER, DetailedReport, Report
from deckbuilder.games.frankenfur.analysis.study import Example
from deckbuilder.games.frankenfur.game import FRANKENFUR
from deckbuilder.games.frankenfur.match.setup import PilotStyle
from tests.analysis.studies import piloted_game, study_of
from tests.games.frankenfur.scenario import samples, stand_ins
from tests.games.frankenfur.unruly import unruly

TABLES = [("one-on-one", 0), ("one-on-one", 1), ("free-for-all", 2), ("free-for-all", 3)]
TABLES += [("party", 0), ("party", 2)]
POOLS = {
    "samples": lambda: samples().values(),
    "stand-ins": lambda: stand_ins().values(),
    "unruly": unruly,
}


@st.composite
def studies(draw, catalog, deck_of, mode, opponents):
    names = st.lists(
        st.sampled_from([card.name for card in catalog.cards]), min_size=50, max_size=50
    )
    varied = names.filter(lambda each: len(set(each)) > 1)
    decks = [deck_of(Counter(draw(varied))) for _ in range(opponents + 1)]
    switches = [rule.key for rule in house_rules.ALL if rule.is_switch]
    ruleset = Ruleset("Random", tuple((key, draw(st.integers(0, 1))) for key in switches))
    style = draw(st.sampled_from([PilotStyle.FASTEST, PilotStyle.NOVICE]))
    options = {"mode": mode, "style": style, "second": draw(st.booleans())}
    seed = draw(st.integers(0, 999))
    return study_of(replace(decks[0], ruleset=ruleset), catalog, decks[1:], seed=seed, **options)


@pytest.mark.parametrize("cards", POOLS)
@pytest.mark.parametrize(("mode", "opponents"), TABLES)
@settings(max_examples=int(os.environ.get("RANDOM_GAMES", "3")))
@given(data=st.data())
def test_compiled_and_interpreted_games_are_the_same_event_for_event(
    deck_of, cards, mode, opponents, data
):
    catalog = Catalog(FRANKENFUR, {card.key: card for card in POOLS[cards]()})
    study = data.draw(studies(catalog, deck_of, mode, opponents))
    assert_same_both_ways(study, games=4)


@pytest.mark.parametrize(("mode", "opponents"), [*TABLES[:3], TABLES[-1]])
def test_the_pilot_that_looks_ahead_plays_the_same_both_ways(deck_of, mode, opponents):
    cards = list(stand_ins().values())
    catalog = Catalog(FRANKENFUR, {card.key: card for card in cards})
    decks = [deck_of(Counter(card.name for card in cards[n::6])) for n in range(opponents + 1)]
    study = study_of(decks[0], catalog, decks[1:], mode=mode, style=PilotStyle.BEST_SCORE)
    assert_same_both_ways(study, games=1)


def assert_same_both_ways(study, games):
    compiled = Tables(study).play(Span(0, 0, games), detailed=True)
    interpreted = [np.zeros(array.shape, np.int64) for array in compiled[1:]]
    setup = study.setups[0]
    loop.play_games([piloted_game(setup)], [False], setup.seed, study.rotates, *interpreted)
    assert compiled.results[:, Result.FINGERPRINT].all()
    for ours, theirs in zip(compiled[1:], interpreted, strict=True):
        assert np.array_equal(ours, theirs)


@pytest.mark.parametrize(("mode", "opponents"), TABLES)
@settings(max_examples=1)
@given(data=st.data())
def test_a_simulated_game_can_be_watched_at_the_table(catalog, deck_of, mode, opponents, data):
    study = data.draw(studies(catalog, deck_of, mode, opponents))
    for game, row in enumerate(Tables(study).play(Span(0, 3, 3)).results, start=3):
        match = study.replay(Example(0, game))
        seat = match.board(0).seats[0]
        assert (seat.alive_turn or NEVER, seat.score.total) == tuple(row[1:3])
        assert sum(mover == 0 or opponents > 0 for mover in match.movers) == row[Result.MOVES]


def test_results_do_not_depend_on_the_number_of_threads(catalog, starters):
    study = study_of(starters[0], catalog, starters[1:], seed=5)
    one, many = (Report.of(study, 4_001, threads) for threads in (1, 5))
    assert one.games == 4_001
    assert [table.games for table in one.tables] == [1_334, 1_334, 1_333]
    assert (one.moves, one.alive_turns, one.all.score) == (
        many.moves,
        many.alive_turns,
        many.all.score,
    )


def test_nearby_seeds_share_no_game(catalog, starters):
    first, second = (study_of(starters[0], catalog, seed=seed).setups[0] for seed in (1, 2))
    assert abs(first.seed - second.seed) > 10**9


def test_simulated_opening_hands_agree_with_the_exact_odds(catalog, starters):
    deck = starters[0]
    report = DetailedReport.of(study_of(deck, catalog), 20_000)
    wants = [Want(f"t:{kind}") for kind in ("head", "torso", "arms", "legs")]
    checks = [(report.by_opening_types[4], wants)]
    checks += [(held, [Want(f'!"{card.name}"')]) for card, held in report.by_opening_card.items()]
    for outcomes, wanted in checks:
        share = report.share(outcomes.games)
        assert abs(share.value - Odds(deck, catalog, wanted).within(7)) < 2 * share.margin


@pytest.mark.parametrize(("mode", "players"), [("free-for-all", 4), ("party", 3)])
def test_no_seat_is_picked_on(catalog, starters, mode, players):
    study = study_of(starters[0], catalog, starters[:1] * 3, mode=mode, players=players)
    assert Report.of(study, 4_000).all.win_rate.value == pytest.approx(1 / players, abs=0.025)


def test_a_deck_against_itself_wins_half(catalog, starters):
    rate = Report.of(study_of(starters[0], catalog, starters[:1], seed=3), 200_000).all.win_rate
    assert rate.low < 0.5 < rate.high


@pytest.mark.parametrize("index", range(4))
def test_each_starter_wins_40_to_60_percent_against_the_others(catalog, starters, index):
    others = starters[:index] + starters[index + 1 :]
    study = study_of(starters[index], catalog, others, style=PilotStyle.BEST_SCORE)
    rate = Report.of(study, 1_500).all.win_rate
    assert 0.4 < rate.low < rate.high < 0.6


def test_a_deck_without_legs_never_comes_alive_and_has_no_score(catalog, deck_of):
    deck = deck_of({"Hammerhead": 17, "Grizzly Barrel": 17, "Fruit Bat Wings": 16})
    report = DetailedReport.of(study_of(deck, catalog), 200)
    assert (report.alive_turns, report.decked_out, report.all.score) == ({NEVER: 200}, 200, None)
    assert report.by_delay[Delay.NO_LEGS].games == 200
    assert report.turns_lost(Delay.NO_LEGS).value > 10 * report.turns_lost(Delay.NO_HEAD).value


def test_the_details_add_up(catalog, deck_of):
    names = ("Hummingbird Head", "Hollow-Boned Breast", "Fruit Bat Wings", "Hyena Haunches")
    report = DetailedReport.of(study_of(deck_of(dict.fromkeys(names, 15)), catalog), 500)
    cards = [catalog.find(name) for name in names]
    assert [report.uses(card, Use.PLAYED).value for card in cards] == [1, 1, 1, 1]
    assert sum(report.uses(card, Use.OPENING).value for card in cards) == pytest.approx(7)
    items = ("energy", "bonuses", "assistants", "counters", "effects")
    assert sum(report.score_at(6, item).value for item in items) == pytest.approx(
        report.score_at(6).value
    )
    assert report.score_at(loop.SCORE_TURN).value == pytest.approx(report.all.early_score.value)
    fastest = report.by_alive_turn[5].examples[0]
    assert report.study.replay(fastest).board(0).seats[0].alive_turn == 5


def test_manual_and_unknown_cards_are_named_as_not_simulated(catalog, starters):
    odd = catalog.find("Deep Dive")._replace(text="Juggle three cards.")
    catalog = Catalog(catalog.game, {**catalog.by_key, odd.key: odd})
    deck = starters[1].with_count("Deep Dive", 3).with_count("Mystery", 1)
    study = study_of(deck, catalog)
    assert {card.name: n for card, n in study.manual.items()} == {"Deep Dive": 3, "Mystery": 1}
    assert Coverage.of(deck, catalog).text == "50 of 54 cards simulated"


def test_an_edit_that_changes_nothing_shows_no_change(catalog, starters):
    before = Trial(study_of(starters[0], catalog, starters[1:]))
    now = before.followed_by(replace(before.study, deck=before.study.deck[::-1]))
    (figures,) = compare(now, before, [1_000])
    assert all(figure.change == (0, 0, 0) for figure in figures[1:])


def test_a_bad_edit_shows_as_a_loss(catalog, starters):
    deck = starters[1]
    heads = [entry.name for key, entry in deck.cards.items() if catalog.by_key[key].type == "Head"]
    worse = deck.with_count(heads[0], 0).with_count("Blank", deck.count(heads[0]))
    before = Trial(study_of(deck, catalog, starters[2:]))
    now = before.followed_by(study_of(worse, catalog, starters[2:]))
    assert sum(a != b for a, b in zip(now.study.deck, before.study.deck, strict=True)) == 3
    early, late = compare(now, before, [2_000, 8_000])
    assert late.win_rate.change.high < 0 < late.alive_turn.change.low
    assert late.win_rate.change.margin < early.win_rate.change.margin
    now_rate, old_rate, change = late.win_rate
    assert change.value == pytest.approx(now_rate.value - old_rate.value)


def test_a_run_stops_when_its_progress_raises(catalog, starters):
    def cancel(done, total):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        Report.of(study_of(starters[0], catalog), 10**9, progress=cancel)
