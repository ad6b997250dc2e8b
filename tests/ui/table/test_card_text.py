"""What card text asks for at the table, by mouse and by keyboard."""

import pytest

from deckbuilder.games.frankenfur.match.board import Asking, Location, Place, Zone
from deckbuilder.games.frankenfur.ui.table.hit_targets import Ref, UseButton, slot
from deckbuilder.games.frankenfur.ui.table.notes import Note
from deckbuilder.ui.screens.table.session import DealtGame
from tests.games.frankenfur.scenario import (
    ALLY,
    ARMS,
    GUARD,
    HEAD,
    LEGS,
    Position,
    Side,
    assistant,
    experiment,
    held,
    part,
    volts,
)

BENCH = slot(Place(0, 4))
CLERK = assistant("Clerk", "Once per turn, you may draw a card.")


@pytest.fixture
def sit(user):
    def sit(*sides):
        user.table.dealer.begin(DealtGame(Position(*sides), "Test"))
        if user.table.session.awaiting_handover:
            user.keys("Return")

    return sit


def cast(user, card):
    user.click(user.in_hand(card))
    user.keys("P")


def rows(user):
    return [row.text for row in user.board_view.offer.rows]


def notes(user):
    return [piece.ref for piece in user.board_view.scene.pieces if isinstance(piece.ref, Note)]


def test_an_ability_is_used_from_its_card_and_then_says_why_not(user, sit):
    sit(Side(lab=[CLERK], deck=[HEAD]))
    user.click(UseButton(BENCH))
    assert user.me.hand == (HEAD,) and "Ann used Clerk." in user.table.log.toPlainText()
    assert user.board_view.scene.find(UseButton(BENCH)) is None
    user.click(BENCH)
    assert "only once a turn" in user.prompt


def test_abilities_in_every_zone_are_listed_for_the_keyboard(user, sit):
    cycler = assistant("Cycler", "You may discard this card from your hand to draw 2 cards.")
    ghost = assistant(
        "Ghost",
        "Once per turn, while this card is in your Graveyard, you may return it to your hand.",
    )
    sit(Side([cycler], [CLERK], graveyard=[ghost]))
    user.keys("U")
    assert [text.partition(":")[0] for text in rows(user)] == ["Clerk", "Cycler", "Ghost"]
    assert "draw 2 cards" in rows(user)[1]
    user.keys("3")
    assert ghost in user.me.hand and not rows(user)
    user.click(user.in_hand(cycler))
    user.keys("U")
    assert user.me.graveyard == (cycler,) and user.me.hand_size == 3


def test_cards_are_played_from_the_graveyard_and_the_top_of_the_deck(user, sit):
    medium = assistant("Medium", "You may play Experiments from your Graveyard.")
    jelly = part(
        "Torso",
        "Play with the top card of your Deck face up. "
        "You may play that card or convert it into Energy as though it were in your hand.",
    )
    gift = experiment("Draw a card.")
    sit(Side(lab=[medium, jelly], deck=[HEAD, ARMS], graveyard=[gift, LEGS]))
    top, buried = Ref(Location(Zone.DECK, 0), HEAD), Ref(Location(Zone.GRAVEYARD, 0), gift)
    assert set(user.board_view.offer.grabs) == {top, buried}
    user.drag(top, slot(Place(0, 0)))
    user.click(buried)
    user.keys("P")
    assert user.me.lab[0].card == HEAD and user.me.hand == (ARMS,)


@pytest.mark.parametrize("answer", ["2", "Down Down Return"])
def test_options_are_listed_in_full(user, sit, answer):
    fork = experiment("Choose one: draw a card; or draw 3 cards and then discard a card.")
    sit(Side([fork]))
    cast(user, fork)
    assert rows(user)[0] == "Draw a card" and "discard a card" in rows(user)[1]
    user.keys(*answer.split())
    assert (user.me.hand_size, len(user.me.graveyard)) == (2, 2)


def test_a_named_number_is_its_own_key(user, sit):
    wish = experiment("Name a number from 0 to 4. Draw that many cards.")
    sit(Side([wish]))
    cast(user, wish)
    assert rows(user) == list("01234")
    user.keys("3")
    assert user.me.hand_size == 3


def test_a_card_in_the_hand_offers_to_answer_an_attack(user, sit):
    hounds = experiment("Attack an opposing Assistant.")
    shield = experiment(
        "When an opponent Attacks one of your Assistants, that Attack is blocked.", name="Shield"
    )
    sit(Side([hounds]), Side([shield], [GUARD]))
    cast(user, hounds)
    assert "Shield" not in user.cards_in_sight()
    user.keys("Return")
    assert "Guard is under attack. Play Shield from your hand now?" in user.prompt
    assert slot(Place(1, 4)) in user.board_view.offer.marked
    user.press("Yes")
    assert user.match.at(GUARD) and user.match.foe.graveyard == (shield,)


def test_a_reminder_opens_the_tools_and_one_key_goes_on(user, sit):
    odd = assistant("Oddity", "During your Standby, juggle the moon.")
    sit(Side(lab=[odd]))
    user.keys("Space")
    assert "Oddity by hand: During your Standby, juggle the moon." in user.prompt
    user.press(user.table.by_hand.tools["Draw"])
    user.keys("Esc")
    assert user.me.hand_size == 2 and user.table.by_hand.isVisible()
    user.keys("Space")
    assert user.match.prompt.asking == Asking.ACTION and not user.table.by_hand.isVisible()
    user.keys("Ctrl+Z")
    assert user.table.by_hand.isVisible()


def test_a_hand_that_was_looked_at_is_spread_out_and_remembered(user, sit):
    peek = experiment("Look at an opponent's hand.")
    sit(Side([peek]), Side([ARMS, LEGS]))
    cast(user, peek)
    assert [shown.card for shown in user.board_view.offer.tray.cards] == [ARMS, LEGS]
    user.keys("Esc")
    (note,) = notes(user)
    assert note.words == "Bo's hand: 2 of 2 known"
    user.click(note)
    assert len(user.board_view.offer.tray.cards) == 2


def test_a_lasting_effect_and_a_roll_are_shown_for_their_turn(user, sit):
    boost = experiment("Roll a die. Your Assistants get +2 VP this turn.", name="Boost")
    sit(Side([boost], [ALLY]))
    cast(user, boost)
    effect, roll = notes(user)
    assert roll.words.startswith("Ann rolled a ") and user.me.lab[0].numbers["vp"] == 3
    user.click(effect)
    assert rows(user) == ["Boost, this turn: Your Assistants get +2 VP this turn."]
    user.keys("Esc", "Space")
    assert not notes(user)


def test_the_cannon_fires_a_second_time_and_nothing_else_is_allowed(user, sit):
    badger = part("Torso", "You may use the Cannon twice each turn.")
    sit(Side([volts(4), volts(5), HEAD], [badger]), Side(lab=[GUARD, ALLY]))
    user.click(slot(Place(1, 4)))
    user.click(user.in_hand(volts(4)))
    assert "fire the Cannon again" in user.prompt
    cast(user, HEAD)
    assert "only fire it again" in user.prompt
    user.keys("Esc")
    user.click(slot(Place(1, 5)))
    user.click(user.in_hand(volts(5)))
    assert not user.match.foe.lab and user.match.to_move == 1


def test_a_longer_bench_has_a_place_to_play_to(user, sit):
    roomy = part("Torso", "You may have 1 additional Assistant in your Lab.")
    sit(Side([CLERK], [roomy, GUARD, ALLY, assistant("Third")]), Side())
    user.drag(user.in_hand(CLERK), slot(Place(0, 7)))
    assert [seat.bench for seat in user.table.session.board.seats] == [4, 3]
    assert user.me.lab[-1].card == CLERK


def test_words_that_rise_leave_a_cards_marks_uncovered(user, sit):
    sit(Side([LEGS], [held(HEAD, 1)]))
    user.table.session.animated = True
    user.drag(user.in_hand(LEGS), slot(Place(0, 0)))
    ((_, flash),) = user.board_view.motion.flashes
    assert flash.at.y() <= user.board_view.scene.find(slot(Place(0, 0))).rect.top()


def test_cards_set_aside_open_for_their_holder_alone(user, sit):
    stash = experiment("Set aside a card from your hand.")
    sit(Side([stash, ARMS]), Side())
    cast(user, stash)
    user.click(*notes(user))
    assert [shown.card for shown in user.board_view.offer.tray.cards] == [ARMS]
    user.keys("Esc", "Space", "Return")
    user.click(*notes(user))
    assert notes(user)[0].words == "Ann: 1 card set aside" and "Arms" not in user.cards_in_sight()


def test_a_toll_is_paid_before_the_cannon_is_loaded(user, sit):
    warden = part("Head", "Opponents must discard a card to use the Cannon.")
    sit(Side([volts(4), ARMS, LEGS]), Side(lab=[warden, GUARD]))
    user.click(slot(Place(1, 4)))
    assert "must discard 1 more before you load the Cannon" in user.prompt
    user.click(user.in_hand(ARMS))
    assert "discard 4 more VP" in user.prompt


@pytest.mark.parametrize(
    ("kind", "played"), [("Assistant", CLERK), ("Experiment", experiment("Draw a card."))]
)
def test_a_question_about_a_card_being_played_shows_that_card(user, sit, kind, played):
    veto = experiment(f"Play this when an opponent plays an {kind}. Cancel it.", name="Veto")
    sit(Side([played]), Side([veto]))
    cast(user, played)
    user.keys("Return")
    assert "Play Veto from your hand now?" in user.prompt
    assert user.table.preview.card == played
    user.keys("Left")
    assert user.table.preview.card == veto


@pytest.mark.parametrize("key", "123")
def test_number_keys_follow_the_order_of_the_cards_shown(user, sit, key):
    theft = experiment("Look at an opponent's hand. Take a card from it and put it into your hand.")
    sit(Side([theft]), Side([LEGS, GUARD, HEAD, ARMS]))
    cast(user, theft)
    shown = [each.card for each in user.board_view.offer.tray.cards]
    user.keys(key)
    assert user.me.hand == (shown[int(key) - 1],)


def test_another_players_effect_names_them_and_opens_in_full(user, sit):
    boost = experiment("Until your next turn, your Body Parts get -1 Energy Cost.", name="Boost")
    sit(Side([boost]), Side())
    cast(user, boost)
    assert "Your Body Parts" in notes(user)[0].words
    user.keys("Space", "Return")
    (note,) = notes(user)
    assert "Ann's Body Parts" in note.words and "your" not in note.words.lower()
    assert "Ann's Body Parts" in user.table.log.toPlainText()
    user.click(note)
    assert rows(user) == [note.words]
