"""What a Frankenfur! ruleset can change. The defaults are the rulebook and our rulings."""

from deckbuilder.cards.ruleset import HouseRule

MIN_CARDS = HouseRule("min_cards", "Fewest cards (in Party Mode, for each player)", 50, 10, 500)
MAX_CARDS = HouseRule("max_cards", "Most cards", 70, 10, 500)
COPIES = HouseRule("copies", "Most copies of a name", 3, 1, 99)
OPENING_HAND = HouseRule("opening_hand", "Opening hand", 7, 1, 20)
DUEL_ASSISTANTS = HouseRule("duel_assistants", "Assistants in One-on-One", 3, 0, 5)
GROUP_ASSISTANTS = HouseRule("group_assistants", "Assistants in Free-for-All and Party", 2, 0, 5)
DOOMSDAY_ROUNDS = HouseRule("doomsday_rounds", "Rounds of Doomsday", 3, 0, 10)
OUT_ON_FAILED_DRAW = HouseRule("out_on_failed_draw", "A player is out only on a failed draw", 0)
COUNTERS_DEFEND = HouseRule("counters_defend", "Counters can pay for defence", 0)
UNSABOTAGE_REPLAYS = HouseRule("unsabotage_replays", 'Unsabotage repeats a "when played" effect', 1)
PARTY_FIRST_DRAW = HouseRule(
    "party_first_draw", "Party: draw for the turn after the opening hand", 1
)

ALL = (
    MIN_CARDS,
    MAX_CARDS,
    COPIES,
    OPENING_HAND,
    DUEL_ASSISTANTS,
    GROUP_ASSISTANTS,
    DOOMSDAY_ROUNDS,
    OUT_ON_FAILED_DRAW,
    COUNTERS_DEFEND,
    UNSABOTAGE_REPLAYS,
    PARTY_FIRST_DRAW,
)
