import re
from pathlib import Path

import pytest

from deckbuilder.games.frankenfur.analysis import tuner
from deckbuilder.games.frankenfur.analysis.study import USUAL_GAMES
from deckbuilder.games.frankenfur.match.setup import PilotStyle

DECK, RIVAL = "Shell Garden", "Deep Mischief"


def test_goldfish_replays_a_seed(command):
    game = command("goldfish", DECK, "--json").json
    assert command("goldfish", DECK, "--seed", game["seed"], "--json").json == game
    assert len(game["opening_hand"]) == 7


def test_goldfish_tells_the_game_turn_by_turn(command):
    game = command("goldfish", DECK, "--seed", 1, "--json").json
    turns = [line for line in game["log"] if ": turn " in line]
    assert len(turns) == game["alive_turn"] + 3
    assert game["log"][-1] == f"Final score: {game['score']} points."
    assert f"{game['score']} in all" in command("goldfish", DECK, "--seed", 1).out


@pytest.mark.parametrize(("flags", "turn"), [((), 5), (("--second",), 4)])
def test_goldfish_comes_alive_sooner_going_second(command, flags, turn):
    names = ("Hummingbird Head", "Hollow-Boned Breast", "Fruit Bat Wings", "Hyena Haunches")
    Path("cheap.txt").write_text("".join(f"15 {name}\n" for name in names))
    result = command("goldfish", "cheap.txt", "--seed", 3, "--json", *flags)
    assert (result.code, result.json["alive_turn"]) == (0, turn)
    assert "not legal" in result.err


def test_a_decked_out_game_has_no_score(command):
    Path("heads.txt").write_text("20 Hammerhead\n")
    game = command("goldfish", "heads.txt", "--json").json
    assert (game["alive_turn"], game["score"]) == (None, None)


def test_odds(command):
    Path("three.txt").write_text("3 Wolf Head\n47 Deep Dive\n")
    result = command("deck", "odds", "three.txt", "--draw", 7, "--want", "t:head", "--json")
    assert result.json == {"probability": pytest.approx(0.3704, abs=5e-5)}


def test_a_draft_is_made_up_with_blanks_unless_it_is_taken_as_listed(command):
    Path("draft.txt").write_text("3 Wolf Head\n23 Deep Dive\n")
    odds = ("deck", "odds", "draft.txt", "--draw", 7, "--want", "t:head")
    made_up, as_listed = command(*odds), command(*odds, "--as-listed")
    assert made_up.out.startswith("37.04%") and "7 of 50 cards" in made_up.out
    assert as_listed.out.startswith("62.73%") and "7 of 26 cards" in as_listed.out
    assert "24 blank cards" in made_up.err and "blank" not in as_listed.err
    simulate = ("simulate", "draft.txt", "--games", 50)
    assert "24 blank cards" in command(*simulate).out
    assert "blank" not in command(*simulate, "--as-listed").out


def test_simulate_alone(command):
    found = command("simulate", DECK, "--games", 600, "--seed", 1, "--json").json
    assert sum(found["alive_turn"].values()) == found["games"] == 600
    assert (found["pilot"], found["not_simulated"]) == ("fastest", [])
    assert found["moves"] > 600 and found["mean_score"] > 0 and "win_rate" not in found


@pytest.mark.parametrize("mode", ["one-on-one", "free-for-all", "party"])
def test_simulate_against_others(command, mode):
    args = ("simulate", DECK, "--against", RIVAL, "--mode", mode, "--games", 300, "--seed", 1)
    found = command(*args, "--json").json
    assert 0 < found["win_rate_low"] < found["win_rate"] < found["win_rate_high"] < 1
    told = command(*args).out
    assert ("no win rate" if mode == "party" else f": {found['win_rate']:.1%} ± ") in told
    assert found["opponents"] == [RIVAL]


def test_simulate_never_rounds_an_interval_to_nothing(command):
    told = command("simulate", DECK, "--games", 80_000, "--seed", 1).out
    assert not re.search(r"± 0\.0+\b", told) and "without" not in told
    assert "games alone, going first" in told and "Decked out: 0.0% ± 0.1" in told


def test_only_certainty_is_100_percent(command):
    told = [command("deck", "odds", DECK, "--draw", n, "--want", "t:head").out for n in (44, 45)]
    assert [line.split()[0] for line in told] == [">99.99%", "100.00%"]


def test_a_party_deck_tuned_for_another_mode_gets_opponents(command):
    command("deck", "export", DECK, "--format", "json", "-o", "pool.json")
    Path("pool.json").write_text(Path("pool.json").read_text().replace("one-on-one", "party"))
    assert command("tune", "pool.json").code == 2
    assert RIVAL in command("tune", "pool.json", "--mode", "one-on-one", "--owned").out


def test_simulate_names_the_cards_that_it_could_not_run(command):
    Path("odd.txt").write_text("47 Wolf Head\n3 Mystery\n")
    assert command("simulate", "odd.txt", "--games", 5, "--json").json["not_simulated"] == [
        "Mystery"
    ]


def test_tune_with_nothing_owned_has_nothing_to_offer(command):
    assert command("tune", DECK, "--owned", "--json").json["swaps"] == []


def test_tune_gives_swaps_best_first(command, monkeypatch):
    for stage in ("CUT_GAMES", "ADD_GAMES", "SWAP_GAMES", "FINAL_GAMES"):
        monkeypatch.setattr(tuner, stage, 12_000)
    swaps = command(
        "tune", DECK, "--against", RIVAL, "--color", "black", "--seed", 1, "--json"
    ).json
    gains = [swap["gain"] for swap in swaps["swaps"]]
    assert gains and gains == sorted(gains, reverse=True)
    assert all(0 < swap["low"] < swap["gain"] < swap["high"] < 1 for swap in swaps["swaps"])


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (("goldfish", DECK, "--seed", -1), "A seed is"),
        (("goldfish", "huge.txt"), "at most 2,000 cards"),
        (("simulate", DECK, "--games", 0), "number of games"),
        (("simulate", DECK, "--threads", 0), "number of threads"),
        (("simulate", DECK, "--mode", "duel"), "not a mode"),
        (("simulate", DECK, "--ruleset", "none"), "no ruleset"),
        (("tune", DECK, "--lock", "Wolf Head"), "cannot be locked"),
        (("tune", DECK, "--color", "pink"), "not a Color"),
        (("deck", "odds", DECK, "--draw", 51, "--want", "t:head"), "cannot be drawn"),
    ],
)
def test_bad_input_gets_a_message(command, args, message):
    Path("huge.txt").write_text("2001 Wolf Head\n")
    result = command(*args)
    assert (result.code, result.out) == (2, "")
    assert message in result.err


def test_opponents_follow_the_pilot_unless_told(command):
    duel = ("simulate", DECK, "--against", DECK, "--games", 200, "--seed", 1)
    even = command(*duel, "--pilot", "novice", "--json").json
    uneven = command(*duel, "--opponent-pilot", "novice", "--json").json
    assert (even["pilot"], even["opponent_pilot"]) == ("novice", "novice")
    assert (uneven["pilot"], uneven["opponent_pilot"]) == ("best-score", "novice")
    assert uneven["win_rate_low"] > even["win_rate_high"]
    assert "best-score pilot against novice" in command(*duel, "--opponent-pilot", "novice").out


def test_an_opponent_pilot_needs_opponents(command):
    result = command("simulate", DECK, "--opponent-pilot", "novice")
    assert result.code == 2 and "needs opponents" in result.err


def test_the_expert_plays_a_goldfish_game_and_fewer_games_by_default(command, monkeypatch):
    game = command("goldfish", DECK, "--pilot", "expert", "--seed", 1, "--json").json
    assert game["log"][-1] == f"Final score: {game['score']} points."
    monkeypatch.setitem(USUAL_GAMES, PilotStyle.EXPERT, 2)
    duel = command("simulate", DECK, "--against", RIVAL, "--pilot", "expert", "--json")
    assert duel.json["games"] == 1
