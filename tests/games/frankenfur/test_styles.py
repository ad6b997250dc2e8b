"""Card text that is terse, chatty or formal means what its plain wording does, or is refused."""

import pytest

from deckbuilder.cards.game import ParseFailure
from deckbuilder.games.frankenfur.effects import Kind, Trigger
from deckbuilder.games.frankenfur.wording import parse_text, reminders
from deckbuilder.games.frankenfur.wording.plays_as import describe

SAME = """
Experiment: Sabotage 1 opp. Asst. Draw 1. == Sabotage an opposing Assistant. Draw a card.
Experiment: Choose an opp. Attack 1 Asst. == Choose an opponent. Attack an Assistant.
Experiment: Return 1 Exp. from GY to hand. == Return an Experiment from your Graveyard to your hand.
Experiment: Discard 1 opp Asst w/o Energy. == Discard an opposing Assistant without Energy.
Experiment: Bounce 1 opp. Asst. (HP <=3). == Return an opposing Assistant with 3 or less HP to its owner's hand.
Experiment: Discard hand; draw 5. == Discard your hand. Draw 5 cards.
Experiment: Target Part: +3 Ctrs. == Put 3 Counters on a Body Part.
Experiment: Attack 1 Asst. Success: Draw 1. == Attack an Assistant. If the attack is successful, draw a card.
Experiment: Search Deck for 1 Asst., reveal, add to hand. == Search your Deck for an Assistant, reveal it and add it to your hand.
Experiment: 1 Asst. from GY to hand. == Put an Assistant from your Graveyard into your hand.
Experiment: Flip coin. Heads: Draw 2. == Flip a coin. If heads, draw 2 cards.
Experiment: Reaction (opp. plays Exp.): Negate it. == Play this card when an opponent plays an Experiment. Negate it.
Head: Standby: If hand ≤2, draw 1. == During Standby, if you have 2 or fewer cards in your hand, draw a card.
Head: Standby: If 3+ Energy here, draw 1. == During Standby, if this has 3 or more Energy, draw a card.
Head: Standby: Mill 1; if Red, +1 Ctr. == During Standby, mill 1. If it is Red, put a Counter on this.
Head: EOT: Draw 1. == At the end of your turn, draw a card.
Head: 1/game: Draw 3. == Once per game, you may draw 3 cards.
Head: Full: Standby: Draw 1. == During Standby, if this is Fully Energized, draw a card.
Head: Scoring: +1 VP/Red Energy here. == At the end of the game, gain 1 point for each Red Energy on this.
Head: Opp. Energizes: +1 Ctr. == Whenever an opponent Energizes, put a Counter on this.
Head: Opp. Asst. Sabotaged: Draw 1. == Whenever an opposing Assistant is Sabotaged, draw a card.
Head: Energized w/ Red: Draw 1. == Whenever this is Energized with a Red card, draw a card.
Head: Your Assts. +1 HP. == Your Assistants get +1 HP.
Head: Opp. Cannon costs +2. == Your opponent's Cannon costs 2 more.
Assistant: Upg.: HP +2, Def. +1. == Upgrade: This gets +2 HP and +1 Defense Cost.
Experiment: Oops! Everyone discards a card, even you. == Each player discards a card.
Experiment: Well, go ahead and draw 2 cards. Lucky you! == Draw 2 cards.
Experiment: Rummage through your Deck for a Head. Don't forget to shuffle! == Search your Deck for a Head.
Experiment: Fish a Head out of your Graveyard. == Take a Head from your Graveyard.
Experiment: Each opponent gets rid of a card. == Each opponent discards a card.
Experiment: Sneak a peek at another player’s hand. == Look at an opponent's hand.
Experiment: Feeling lucky? Roll a die and draw that many cards. == Roll a die and draw that many cards.
Head: Who needs feet? When played, feel free to draw a card. == When played, you may draw a card.
Head: When this is Energized, plop a Counter on this little guy. == When this is Energized, put a Counter on this.
Assistant: Chip loves a good nap. When Chip shows up, he lets you draw a card. == When this enters your Lab, you may draw a card.
Assistant: Chip gives your other Assistants +1 HP. == Your other Assistants get +1 HP.
Assistant: Whenever somebody Attacks Chip, they've got to chuck a card. == When this is attacked, the attacker discards a card.
Head: Action Phase: Discard 1 card; draw 2 cards. == During your Action Phase, you may discard a card. If you do, draw 2 cards.
Head: Once per turn: Discard 1 card; draw 2 cards. == Once per turn, you may discard a card. If you do, draw 2 cards.
Head: You can discard 1 card during your Action Phase; draw 1 card. == During your Action Phase, you may discard a card. If you do, draw a card.
Head: You can play 1 additional Experiment during each of your Action Phases. == You may play an extra Experiment each turn.
Head: During the End Phase of your turn: Draw 1 card. == At the end of your turn, draw a card.
Head: During your opponent's turn, your Assistants get +1 HP. == While it is not your turn, your Assistants get +1 HP.
Experiment: Your Assistants get +1 HP until the End Phase. == Your Assistants get +1 HP this turn.
Experiment: During your opponent's next turn, they cannot use the Cannon. == Your opponent can't use the Cannon during their next turn.
Experiment: Your Assistants cannot be Attacked during your opponent's next turn. == Your Assistants can't be Attacked until your next turn.
Experiment: During your opponent's next turn, your Assistants get +2 HP. == At the end of this turn, your Assistants get +2 HP until your next turn.
Experiment: Your Assistants get +2 HP until the end of your opponent's next turn. == Your Assistants get +2 HP until your next turn.
Head: If this card is sent from your hand to the Graveyard: Draw 1 card. == When this is discarded from your hand, draw a card.
Head: When played, draw 1 card. Action Phase: You can discard 1 card; draw 1 card. You can only use this effect of "Chip" once per turn. == When played, draw a card. Once per turn, you may discard a card. If you do, draw a card.
Head: Once per turn: You can draw 1 card. You cannot use the Cannon the turn you activate this effect. == Once per turn, you may draw a card. If you do, you can't use the Cannon this turn.
Experiment: Add 1 Experiment from your Graveyard to your hand, except "Chip". == Return an Experiment from your Graveyard that shares no name with this card to your hand.
Assistant: Assistants you control, except this card, get +1 HP. == Your other Assistants get +1 HP.
Assistant: When this card is targeted for an Attack: Draw 1 card. == When this is Attacked, draw a card.
Assistant: When your opponent targets this card for an Attack: Draw 1 card. == When an opponent Attacks this, draw a card.
Assistant: Your opponent cannot target this card for Attacks. == This can't be Attacked.
Head: You cannot play this card unless you discard 1 card. == To play this card, discard a card.
Experiment: Play this card only during Doomsday, and only if you have no Assistants. Draw 1 card. == Play this card only if it is Doomsday and you have no Assistants. Draw a card.
Experiment: When an opponent declares an Attack, you can play this card from your hand: Negate the Attack. == Play this card when an opponent Attacks. Block the Attack.
Head: When you play this card from your hand, draw a card. == When played, draw a card.
Head: When your opponent draws 2 or more cards at once: Draw 1 card. == When an opponent draws cards, if that number is 2 or more, draw a card.
Head: Your opponent cannot add cards from their Graveyard to their hand. == Your opponents can't take cards from a Graveyard.
Experiment: Declare 1 Color. Discard all Assistants of the declared Color. == Name a Color. Discard all Assistants of that Color.
Experiment: Switch control of 1 of your Assistants and 1 opposing Assistant. == Swap one of your Assistants with an opposing Assistant, with their Energy and Counters still attached.
Experiment: Put 1 Body Part in your Graveyard of a type you do not control into your Lab. == Put 1 Body Part in your Graveyard of a type you don't have into your Lab.
Experiment: Excavate the top 3 cards of your Deck; add 1 of the excavated cards to your hand, also send the rest to the Graveyard. == Reveal the top 3 cards of your Deck. Put 1 of them into your hand and discard the rest.
Experiment: Activate this card only if you control no Assistants. Draw 2 cards. == Play this card only if you have no Assistants. Draw 2 cards.
Experiment: Draw 2 cards. You cannot use the Cannon the turn you play this card. == Draw 2 cards. You can't use the Cannon this turn.
Head: Neither player can play Experiments. == Players can't play Experiments.
Assistant: When this card is destroyed by an Attack and sent to the Graveyard: Draw 1 card. == When this is discarded by an Attack, draw a card.
Head: During either player's turn, when an Experiment is played: Draw 1 card. == When an Experiment is played, draw a card.
Head: Once during your turn, you may draw 2 cards. If you use this Ability, your turn ends. == Once per turn, you may draw 2 cards. If you do, your turn ends.
Head: Once per turn, you may draw a card. This effect can't be used during Doomsday. == Once per turn, you may draw a card. Use this only before Doomsday.
Head: You can play 1 additional Assistant each turn, in addition to your normal play. == You may play an extra Assistant each turn.
Experiment: Bring a Head from your Graveyard directly into your Lab. == Put a Head from your Graveyard into your Lab.
Experiment: Each player (including you) draws a card. == Each player draws a card.
Experiment: Draw a card for each Assistant in your Lab, including this one. == Draw a card for each Assistant in your Lab.
Head: During Standby, if this card now has 5 or more Counters, draw a card. == During Standby, if this has 5 or more Counters, draw a card.
Head: You may play 2 Experiment cards during your turn instead of 1. == You may play 2 Experiments each turn.
Head: If this card is Red at the start of your turn and has no Energy, draw a card. == During Standby, if this is Red and this has no Energy, draw a card.
Head: When this enters or leaves your Lab, draw a card. == When this enters your Lab or leaves your Lab, draw a card.
Experiment: Play this when an opponent tries to play an Assistant. Stop that card from being played and discard it. == Play this when an opponent plays an Assistant. Negate it.
Experiment: Sabotage an Assistant. You may Sabotage a second Assistant. == Sabotage an Assistant. You may Sabotage another Assistant.
Experiment: Pull 2 cards from an opponent's hand. == Take 2 random cards from an opponent's hand.
Experiment: Steal an Assistant, along with any Energy and Counters on it. == Take control of an Assistant with its Energy and Counters.
Experiment: Each opponent discards until they have 5. == Each opponent discards down to 5.
Experiment: Each player sacrifices an Assistant. Any player who cannot must discard 2 cards instead. == Each player sacrifices an Assistant. If they can't, they discard 2 cards.
Experiment: An opponent gives you a Red card. If they have none, draw a card. == An opponent gives you a Red card. If they can't, draw a card.
Head: When you Energize, you may use a card from your Graveyard instead of a card from your hand. == You may Energize with cards from your Graveyard.
Head: When played, steal an Energy card and attach it to this card. == When played, move an opposing Energy to this card.
Head: When played, draw a card. If it is Red, attach it to this card. Otherwise, discard it. == When played, draw a card. If it is Red, attach it to this card. Otherwise, discard the drawn card.
Head: When played, choose an Assistant. If it is Red, put a Counter on this card. Otherwise, discard it. == When played, choose an Assistant. If it is Red, put a Counter on this card. Otherwise, discard the chosen Assistant.
Head: When played, draw a card. If it is Red, attach it to this card. If it is Blue, discard it. == When played, draw a card. If it is Red, attach it to this card. If the drawn card is Blue, discard the drawn card.
Experiment: Pull a card from an opponent's hand. If it is Red, you may play it. == Put a random card from an opponent's hand into your hand. If it is Red, you may play it.
Experiment: Attack 2 Assistants. Draw a card for each Assistant that is defended. == Attack 2 Assistants. Draw a card for each failed attack.
Experiment: Any player who has no Assistants draws a card. == Each player who has no Assistants draws a card.
Experiment: Each opponent may discard a card. Any player who does draws a card. == Each opponent may discard a card. If they do, they draw a card.
Experiment: Each opponent discards a card. Those who can't must mill 2. == Each opponent discards a card. If they can't, they mill 2.
Experiment: Sabotage all Red Assistants. If 3 or more Assistants were Sabotaged this way, draw a card. == Sabotage all Red Assistants. If there are 3 or more Assistants among the Sabotaged Assistants, draw a card.
Head: When this is sacrificed or destroyed, draw a card. == When this is destroyed, draw a card.
Head: If an opponent would play an Experiment, you may discard a card to negate it. == When an opponent plays an Experiment, you may discard a card to negate it.
Head: If this is Red when Doomsday begins and is no longer Fully Energized, draw a card. == When Doomsday begins, if this is Red and this is not Fully Energized, draw a card.
Head: During Standby, put a Counter on this. If it has 5 or more, remove them all. == During Standby, put a Counter on this. If it has 5 or more Counters, remove all Counters from it.
"""  # noqa: E501

MAYBE_RULES = (
    "Frobnicate a card.|Frobnicate a card!|Nobody may peek.|Nobody peeks!|Do it again!|Twice!"
    "|Encore!|Frobnicate everything!|Shufle!|Drwa tow crads!|Burrow.|Taunt!|Unstoppable!|Yours too!"
    "|Just kidding!|Chip is sneaky!|Chip dodges cannonballs!|Forever!|Thirteen!|You win!|x2!"
    "|Chip never sleeps at night.|Neighbours swap seats!|Red ones!"
)
REFUSED = """
Experiment: Attack 2 Assistants. Sabotage each Assistant that is defended.
Experiment: Sabotage an Assistant. Sabotage all Red Assistants. If 3 Assistants were Sabotaged this way, draw a card.
Experiment: Attack an Assistant directly.
Experiment: Each player draws a card. Choose an opponent. Any player who cannot must discard a card.
Head: Whenever you draw a second card, put a Counter on this.
Head: Once per turn, during your opponent's turn: You can discard 1 card; draw 1 card.
Head: When you play this card from your Graveyard, draw a card.
Head: Whenever you attach a card from your Graveyard to this card, draw a card.
Head: When this is Energized, your Assistants can't be Attacked during your opponent's next turn.
Experiment: Woof!
Experiment: (Woof
Experiment: Outnumbered? Draw 2 cards.
Experiment: Draw a card. Sing a song! If you do, draw 2 cards.
Head: Full: Your Assts. get +1 HP. Opps. can't Energize.
Head: On Energize: If Red, +1 Ctr here.
Head: Standby: If no Assts., draw 1.
Experiment: Move 1 opp. Energy to another Part in same Lab.
"""  # noqa: E501


@pytest.mark.parametrize("line", SAME.strip().splitlines())
def test_a_text_means_what_its_plain_wording_does(line):
    kind, _, texts = line.partition(": ")
    said, plain = (parse_text(each, kind, "Chip") for each in texts.split(" == "))
    assert not isinstance(plain, ParseFailure)
    assert said == plain == parse_text(describe(said, Kind[kind.upper()]), kind, "Chip")


@pytest.mark.parametrize("sentence", MAYBE_RULES.split("|"))
@pytest.mark.parametrize("frame", ["{} When played, draw a card.", "When played, draw a card. {}"])
def test_a_sentence_that_could_be_a_rule_is_never_skipped(frame, sentence):
    assert isinstance(parse_text(frame.format(sentence), "Assistant", "Chip"), ParseFailure)


@pytest.mark.parametrize("line", REFUSED.strip().splitlines())
def test_what_is_unclear_is_refused(line):
    kind, _, text = line.partition(": ")
    assert isinstance(parse_text(text, kind), ParseFailure)


@pytest.mark.parametrize("name", ["Def Leppard", '"Opp"', "Big Full Ctr Dump"])
def test_a_name_is_not_rewritten(name):
    reading = parse_text(f"Yum! Search GY for {name}.", "Experiment")
    assert name.strip('"') in describe(reading, Kind.EXPERIMENT)


def test_a_failure_points_at_the_printed_word_and_offers_whole_words():
    text = "Woof! On Play: Sabotage 1 opp. Asst. w/ gusto."
    failure = parse_text(text, "Head")
    assert text[failure.start : failure.end] == "gusto"
    offered = parse_text("On Play: Look at", "Head").expected
    assert offered and not {"opp", "opps", "asst", "gy"} & {each.lower() for each in offered}


def test_a_terse_text_that_is_played_by_hand_has_its_reminder():
    (reminder,) = reminders("EOT: Frobnicate 1 Asst.", "Head")
    assert reminder.when.trigger == Trigger.TURN_END
