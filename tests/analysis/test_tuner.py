from dataclasses import replace

import pytest

from deckbuilder.cards.card import Card
from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.legality import check
from deckbuilder.errors import UserError
from deckbuilder.games.frankenfur.analysis import tuner
from deckbuilder.games.frankenfur.analysis.candidates import candidates
from deckbuilder.games.frankenfur.analysis.comparison import Trial, compare
from deckbuilder.games.frankenfur.analysis.constraints import TuningConstraints
from deckbuilder.games.frankenfur.analysis.report import Report
from tests.analysis.studies import study_of

DUD = Card("frankenfur", "Dud", "Experiment", "Red", (("vp", 0),))
MANUAL_DUD = DUD._replace(name="Manual Dud", text="Win the game, if you can whistle.")


@pytest.fixture(autouse=True)
def fewer_games(monkeypatch):
    for name in ("CUT_GAMES", "ADD_GAMES", "SWAP_GAMES", "FINAL_GAMES", "FILL_GAMES"):
        monkeypatch.setattr(tuner, name, getattr(tuner, name) // 4)


def having(catalog, *cards):
    return Catalog(catalog.game, {**catalog.by_key, **{card.key: card for card in cards}})


def planted(deck, card):
    return deck.with_count("Tailwind", 0).with_count(card.name, 3)


def test_it_finds_planted_bad_cards_and_its_gain_holds_on_other_seeds(catalog, starters):
    catalog, deck = having(catalog, DUD), planted(starters[1], DUD)
    advice = tuner.tune(deck, catalog, study_of(deck, catalog, starters[2:]), TuningConstraints())
    out, into, gain = advice.swaps[0]
    assert out == DUD
    assert [swap.gain.value for swap in advice.swaps] == sorted(
        (swap.gain.value for swap in advice.swaps), reverse=True
    )
    swapped = deck.with_count("Dud", 2).with_count(into.name, deck.count(into.name) + 1)
    assert check(swapped, catalog).legal
    before = Trial(study_of(deck, catalog, starters[2:], seed=99))
    now = before.followed_by(study_of(swapped, catalog, starters[2:], seed=99))
    (figures,) = compare(now, before, [20_000])
    assert gain.low < figures.win_rate.change.value < gain.high


def test_it_cuts_no_manual_or_locked_card_and_keeps_to_the_colors(catalog, starters):
    catalog = having(catalog, DUD, MANUAL_DUD)
    deck = planted(starters[1], DUD).with_count("Storm Chaser", 0).with_count("Manual Dud", 2)
    constraints = TuningConstraints(locked=frozenset({"dud"}), colors=frozenset({"Black"}))
    advice = tuner.tune(deck, catalog, study_of(deck, catalog, starters[2:]), constraints)
    assert advice.swaps
    assert {swap.into.color for swap in advice.swaps} == {"Black"}
    assert not {swap.out for swap in advice.swaps} & {DUD, MANUAL_DUD}


def test_it_offers_nothing_that_is_no_better(catalog, starters):
    catalog, deck = having(catalog, DUD), starters[1]
    advice = tuner.tune(
        deck, catalog, study_of(deck, catalog, [deck]), TuningConstraints(owned={"dud": 3})
    )
    assert (advice.swaps, advice.considered) == ((), 1)


def test_only_legal_and_owned_copies_may_come_in(catalog, deck_of):
    deck = deck_of({"Wolf Head": 3, "Eel Arms": 1, "Exhume": 1})
    owned = {"wolf head": 9, "eel arms": 9, "exhume": 1, "forage": 1}
    room = candidates(deck, catalog, TuningConstraints(owned=owned))
    assert {card.name: more for card, more in room.items()} == {"Eel Arms": 2, "Forage": 1}


def test_a_deck_of_real_cards_is_offered_no_samples(catalog, starters, deck_of):
    real = [card._replace(name=f"Real {card.name}", sample=False) for card in catalog]
    catalog = having(catalog, *real)
    mine = deck_of({f"Real {e.name}": e.count for e in starters[0].cards.values()})
    assert not any(card.sample for card in candidates(mine, catalog, TuningConstraints()))


def test_a_card_that_is_not_simulated_is_not_swapped_in(catalog, starters):
    prize = MANUAL_DUD._replace(numbers=(("vp", 90),))
    catalog, deck = having(catalog, prize), starters[1]
    study, owned = study_of(deck, catalog, starters[2:]), {prize.key: 3}
    assert tuner.tune(deck, catalog, study, TuningConstraints(owned=owned)).considered == 0


def test_filling_a_draft_makes_a_legal_deck_that_can_win(catalog, starters, deck_of):
    draft = deck_of({"Wolf Head": 3, "Deep Dive": 2})
    added = tuner.fill(draft, catalog, study_of(draft, catalog, starters), TuningConstraints())
    deck = draft
    for card, copies in added.items():
        deck = deck.with_count(card.name, deck.count(card.name) + copies)
    verdict = check(deck, catalog)
    assert (verdict.size, verdict.legal, verdict.warnings) == (50, True, ())
    assert Report.of(study_of(deck, catalog, starters, seed=7), 4_000).all.win_rate.low > 0.5


def test_a_draft_that_cannot_be_filled_says_why(catalog, starters, deck_of):
    draft = deck_of({"Wolf Head": 3})
    with pytest.raises(UserError, match="needs 47 more cards, and only 2"):
        tuner.fill(
            draft,
            catalog,
            study_of(draft, catalog, starters),
            TuningConstraints(owned={"exhume": 2}),
        )


def test_a_party_deck_is_not_tuned(catalog, starters):
    pool = replace(starters[0], mode="party")
    with pytest.raises(UserError, match="Everyone shares"):
        tuner.check_study(study_of(pool, catalog))
