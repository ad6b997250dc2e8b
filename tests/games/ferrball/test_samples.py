"""A scenario for every sample card, and the set as a whole."""

import pytest

from deckbuilder.cards.legality import check
from deckbuilder.games.ferrball.description import code_of
from deckbuilder.games.ferrball.game import FERRBALL
from deckbuilder.games.ferrball.match.initial_state import pilots_at
from deckbuilder.games.ferrball.match.match import Match
from tests.games.ferrball.scenario import (
    ANN,
    BLANK,
    BO,
    DECLINE,
    DRAW,
    FRIEND,
    HERO,
    Game,
    card,
    dealt,
    sample_catalog,
    sample_deck,
)

VASE = card("Item", name="Vase")


def sets(slot, digit, **more):
    row = [7, 8, 9]
    row[slot] = digit
    return {"answers": [((slot,), digit)], "row": tuple(row), **more}


SWAPS = {"answers": [((0, 2), None)], "row": (9, 8, 7)}
# What changes when the card is played, sprung or used. Each player begins with two cards in hand
# and a Vase in play, and Bo with a follower too, which Bo never sacrifices.
SCENARIOS = {
    "Pilfer the Raccoon": {"hand": 1},
    "Duchess the Cat": SWAPS,
    "Sergeant Boar": {"their health": -3},
    "Professor Owl": {"hand": 1},
    "Zip the Hare": {"answers": [((1,), None)], "row": (7, None, 9)},
    "Nanny Goat": {"their hand": -1},
    "Lucky the Frog": sets(1, 5, dice=[6]),
    "Butler Bear": {"health": 2},
    "Lone Click": sets(0, 1),
    "Double Click": sets(1, 2),
    "Triple Click": sets(2, 3),
    "Four on the Floor": sets(0, 4),
    "High Five": sets(1, 5),
    "Sixth Sense": sets(2, 6),
    "Left Tumbler": sets(0, 5),
    "Middle Tumbler": sets(1, 1),
    "Right Tumbler": sets(2, 2),
    "Odd Hunch": sets(1, 5),
    "Even Hunch": sets(1, 4),
    "Skeleton Key": sets(2, 1, health=-2),
    "Switcheroo": SWAPS,
    "Wild Spin": sets(0, 2, dice=[4]),
    "Wipe the Dial": {"row": (None,) * 3, "hand": 1},
    "Rummage": {"hand": 2},
    "Ransack the Attic": {"hand": 2},
    "Sugar Rush": {"moves": 2},
    "Custard Pie": {"dice": [4], "their health": -4},
    "Falling Chandelier": {"their health": -2},
    "Sticky Fingers": {"hand": 1, "their hand": -1},
    "Finders Keepers": {"in play": 1, "their in play": -1},
    "Butterfingers": {"their hand": -2},
    "Better Offer": {"in play": 1, "their in play": -1},
    "Termite Picnic": {"hand": 1, "their in play": -1},
    "Midnight Snack": {"health": 4, "hand": 1},
    "Dinner Bell": {"hand": 1, "their hand": 1, "moves": 1},
    "Rocket Skates": {"in play": 1, "moves": 1},
    "Carpet Bag": {"in play": 1, "carry": 2},
    "Stethoscope": sets(1, 3),
    "Horseshoe Magnet": SWAPS | {"in play": 1},
    "Floor Plan": {"in play": 1, "hand": 1},
    "First Aid Tin": {"in play": 1, "health": 3},
    "Suit of Armour": {"in play": 1, "strength": 3, "carry": -1},
    "Party Bomb": {"dice": [5], "their health": -5},
    "Rubber Mallet": {"in play": 1, "strength": 2},
    "Frying Pan": {"in play": 1, "strength": 3},
    "Grandfather Clock": {"in play": 1, "strength": 5},
    "Stale Baguette": {"health": 4},
    "Peashooter": {"in play": 1, "dice": [3], "their health": -2},
    "Seltzer Bottle": {"in play": 1, "dice": [3], "their health": -3},
    "Plunger Crossbow": {"in play": 1, "dice": [3], "their health": -4},
    "Confetti Cannon": {"in play": 1, "dice": [3, 4], "their health": -6},
    "Eager Mouse": {"in play": 1, "carry": 1},
    "Pack Tortoise": {"in play": 1, "carry": 2},
    "Guard Dog": {"in play": 1, "strength": 2},
    "Jittery Squirrel": {"in play": 1, "moves": 1},
    "Nosy Parrot": {"in play": 1, "hand": 1},
    "Grumpy Badger": {"in play": 1, "strength": 1, "carry": 1},
    "Banana Peel": {"health": -2},
    "Loose Stair": {"dice": [3], "health": -3},
    "Dangling Anvil": {"dice": [2], "health": -4, "hand": -2, "in play": -1, "active": 1},
    "Bottomless Trapdoor": {"health": -4, "hand": -2, "in play": -1, "active": 1},
    "Flypaper Rug": {"active": 1},
    "Hungry Moths": {"in play": -1},
    "Burglar Alarm": {"row": (None,) * 3},
    "Sneezing Powder": {"hand": -1, "their hand": -1},
    "Gas Leak": {"health": -1, "their health": -1},
}


def readings(game):
    board = game.board
    found = {"row": board.row, "active": board.active}
    for whose, seat in zip(("", "their "), board.seats, strict=True):
        found |= {f"{whose}health": seat.health, f"{whose}hand": seat.hand_size}
        found |= {f"{whose}in play": len(seat.in_play), f"{whose}carry": seat.carry}
        found[f"{whose}strength"] = seat.strength
    return found | {"moves": board.moves_left + game.match.state.spent}


@pytest.mark.parametrize("name", [c.name for c in sample_catalog() if c.type != "Code"])
def test_a_sample_does_what_it_says(name):
    sample, expected = sample_catalog().find(name), dict(SCENARIOS[name])
    held = [sample] * (sample.type not in ("Character", "Trap"))
    game = Game(
        [[BLANK, BLANK, *held], [BLANK, BLANK]],
        [[VASE], [VASE, FRIEND]],
        characters=[sample] if sample.type == "Character" else [],
        deck=[sample] * (sample.type == "Trap"),
        row=(7, 8, 9),
        health=[4, 8],
    )
    before = readings(game.rolling(*expected.pop("dice", ())))
    before["hand"] = 2
    if held:
        game.play(sample)
    if sample.type == "Trap":
        game.do(DRAW)
    elif sample.type == "Shooting Weapon":
        game.shoot(sample)
    elif "Ability" in sample.text:
        game.use(sample)
    for slots, digit in expected.pop("answers", ()):
        game.dial(*slots, digit=digit)
    if game.board.prompt.decline:
        game.do(DECLINE)
    changed = {key: now for key, now in readings(game).items() if now != before[key]}
    assert {k: v if k == "row" else v - before[k] for k, v in changed.items()} == expected


@pytest.mark.parametrize(
    "sample", [c for c in sample_catalog() if c.type == "Code"], ids=lambda c: c.name
)
def test_a_sample_code_is_cracked_by_its_digits(sample):
    dials = [card("Dial", f"Set slot {n + 1} to {d}.") for n, d in enumerate(code_of(sample, 3))]
    match = dealt([HERO], dials, codes=[sample])
    match.play_out()
    assert (match.board(None).outcome.winner, len(match.moves)) == (ANN, 3)
    assert sample.name == "Code {}-{}-{}".format(*match.board(None).row)


@pytest.mark.parametrize(
    ("name", "roll", "row"), [("Wild Spin", 3, (None,) * 3), ("Dangling Anvil", 3, (7, None, None))]
)
def test_the_other_side_of_a_samples_roll(name, roll, row):
    sample = sample_catalog().find(name)
    game = Game([[sample] * (sample.type == "Dial")], deck=[sample], row=(7,)).rolling(roll)
    game = game.play(sample) if game[ANN].hand else game.do(DRAW)
    assert (game.board.row, game[ANN].health, game[BO].health) == (row, 8, 8)


def test_the_set_has_about_100_cards_of_which_60_differ_and_six_are_characters():
    deck, catalog = sample_deck(), sample_catalog()
    assert 95 <= deck.size <= 110
    assert len(deck.cards) == len(catalog) >= 60
    assert sum(each.type == "Character" for each in catalog) >= 6
    assert {each.type for each in catalog} == {kind.name for kind in FERRBALL.types}
    assert check(deck, catalog).legal


@pytest.mark.parametrize("players", range(1, 7))
def test_pilots_finish_a_game(players):
    match = Match(pilots_at(sample_deck(), sample_catalog(), players, 3))
    match.play_out()
    assert match.board(None).outcome.winner is not None
