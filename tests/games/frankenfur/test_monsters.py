from deckbuilder.cards.card import Card
from deckbuilder.games.frankenfur.game import FRANKENFUR


def part(name, kind, cost, bonus):
    numbers = ("vp", 1), ("energy_cost", cost), ("completion_bonus", bonus)
    return Card(FRANKENFUR.key, name, kind, "Red", numbers)


BODY = [part("T", "Torso", 2, 5), part("A", "Arms", 1, 3), part("L", "Legs", 3, 7)]


def test_ties_go_to_the_better_part():
    numbers = {"Dull": (1, 2), "Cheap": (1, 3), "Dear": (5, 9), "Grand": (4, 9)}
    heads = [part(name, "Head", *pair) for name, pair in numbers.items()]
    assert FRANKENFUR.highlights(dict.fromkeys(heads + BODY, 1)) == [
        ("Cheapest monster", "7 Energy for a bonus of 18\nCheap, T, A, L"),
        ("Best-scoring monster", "10 Energy for a bonus of 24\nGrand, T, A, L"),
    ]


def test_no_head_makes_no_monster():
    assert FRANKENFUR.highlights(dict.fromkeys(BODY, 3)) == []
