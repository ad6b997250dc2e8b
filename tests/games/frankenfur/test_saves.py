"""Games that were saved under other rules, or with another reading of their cards.

golden/saves-1.json.xz was made by the first release: a save at each sort of question, with its
board, the moves up to the next action and the board after those. Never rewrite it.
"""

import json
import lzma
from pathlib import Path

import pytest

from deckbuilder.cards.card import Card
from deckbuilder.engine.match import _checksum
from deckbuilder.engine.plain import from_plain
from deckbuilder.errors import UserError
from deckbuilder.games.frankenfur.match.board import Asking
from deckbuilder.games.frankenfur.match.match import Match
from tests.games.frankenfur.scenario import (
    BLANK,
    HEAD,
    Position,
    Side,
    Table,
    assistant,
    experiment,
    new_game,
)

STORED = Path(__file__).with_name("golden") / "saves-1.json.xz"
RELEASED = json.loads(lzma.decompress(STORED.read_bytes()))


def plain(value):
    return json.loads(json.dumps(value))


def edited(saved, **changes):
    saved = saved | changes
    return saved | {"checksum": _checksum(saved)}


def without_moves(saved):
    """So that only its position can be gone on from."""
    return edited(saved, moves=[], now=0)


def reread(match, card, text):
    """Opened by a version that takes the card's text to say this."""
    saved = plain(match.save())
    cards = [
        each | {"effect": text} if each["name"] == card.name else each for each in saved["cards"]
    ]
    return Table.load(edited(saved, cards=cards))


def names(cards):
    return [card.name for card in cards]


def seen(match):
    seats = []
    for index in range(len(match.names)):
        seat = match.board(index).seats[index]
        lab = [[c.card.name, names(c.energy), c.counters, c.numbers, c.sabotaged] for c in seat.lab]
        piles = {
            "hand": seat.hand,
            "deck": match.top_cards(index, 999),
            "graveyard": seat.graveyard,
        }
        seats.append(
            {name: names(piles[name]) for name in piles} | {"score": seat.score, "lab": lab}
        )
    asked = match.board(match.to_move).prompt
    answers = {
        (
            m.action.name,
            m.card.name if m.card else "",
            m.place or (),
            -1 if m.seat is None else m.seat,
        )
        for m in (match.legal_moves() if asked and asked.asking != Asking.ACTION else ())
    }
    question = asked and [asked.seat, asked.source and asked.source.name, sorted(answers)]
    return plain({"seats": seats, "question": question})


@pytest.mark.parametrize("history", [True, False], ids=["history", "position"])
@pytest.mark.parametrize("question", RELEASED)
def test_a_game_of_the_first_release_goes_on_as_it_did(question, history):
    case = RELEASED[question]
    saved = case["saved"]
    match = Match.load(saved if history else without_moves(saved))
    assert seen(match) == case["board"]
    # Each player now does all of such an effect before the next does any, so no replay fits.
    if history and not question.startswith("each player"):
        assert bool(match.moves) == bool(saved["moves"])
    else:
        assert [entry.text for entry in match.log] == [line[1] for line in saved["log"]]
    cards = [from_plain(Card, card, []) for card in saved["cards"]]
    for move in case["next_moves"]:
        match.play(from_plain(Match.move_type, move, cards))
    assert seen(match) == case["next_board"]


def test_cards_that_were_played_by_hand_stay_so_in_that_game_alone():
    opened = Match.load(RELEASED["cards by hand in Party Mode"]["saved"])
    again = Match.load(plain(opened.save()))
    assert (again.board(0), again.moves) == (opened.board(0), opened.moves)
    played = {entry.card for entry in again.log if entry.saved_name == "manual"}
    assert played and played <= again.board(0).by_hand
    assert played - Match(again.setup).board(0).by_hand


@pytest.mark.parametrize("number", [1, 2])
def test_a_save_with_the_wrong_format_number_is_damaged(number):
    saved = new_game([HEAD] * 50).save() if number == 1 else RELEASED["an action"]["saved"]
    with pytest.raises(UserError, match="damaged"):
        Match.load(saved | {"format": number})


def test_a_card_that_comes_to_be_read_stays_by_hand_with_its_reminder_and_the_history():
    odd = assistant("Oddity", "During your Standby, juggle the moon.")
    game = new_game([odd, *[BLANK] * 30], hand=[odd])
    game.cast(odd)
    while game.prompt.asking != Asking.REMINDER:
        game.end()
    opened = reread(game, odd, "During your Standby, draw a card.")
    assert (seen(opened), opened.length) == (seen(game), game.length)


PLAIN = experiment("Draw a card.", name="Plain")
LONGER = "Discard a card. Draw 2 cards. When this is discarded, draw a card."
CLERK = assistant("Clerk", "Once per turn, you may draw a card.")
TONIC = experiment("Your Assistants get +2 HP this turn.", name="Tonic")
SIFT = experiment("You may discard a card. If you do, draw 2 cards. Draw a card.", name="Sift")


def in_an_effect():
    """With an ability used, an effect lasting and a question open."""
    game = Position(Side([PLAIN, TONIC, SIFT, HEAD], [CLERK]), Side())
    game.use(CLERK)
    game.cast(TONIC)
    game.state.seats[0].used[2] = 0
    game.cast(SIFT)
    return game


@pytest.mark.parametrize("answer", [Table.no, lambda game: game.pick(HEAD)])
def test_effects_go_on_when_another_cards_steps_have_moved_theirs(answer):
    game = in_an_effect()
    opened = reread(game, PLAIN, LONGER)
    for each in (game, opened):
        answer(each)
        each.refuses("only once a turn", each.use, CLERK)
    assert seen(opened) == seen(game)
    assert opened.you.lab[0].numbers["hp"] == 6


def test_an_effect_whose_own_steps_have_changed_is_left_to_be_finished_by_hand():
    game = in_an_effect()
    opened = reread(game, SIFT, LONGER)
    assert opened.prompt.asking == Asking.ACTION
    assert (opened.you.hand, names(opened.you.graveyard)) == (game.you.hand, ["Tonic", "Sift"])
    assert [entry.text for entry in opened.logged("manual")] == [
        f"Sift is read differently now. Finish its effect by hand: {SIFT.text}"
    ]


def test_a_lasting_effect_whose_own_steps_have_changed_ends():
    opened = reread(in_an_effect(), TONIC, LONGER)
    assert (opened.you.lab[0].numbers["hp"], opened.prompt.source) == (4, SIFT)
    assert "Tonic is read differently now" in opened.logged("manual")[0].text
