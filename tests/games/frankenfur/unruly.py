"""Cards whose texts loop, undo each other or reach into every zone, for random play."""

from functools import cache
from itertools import cycle

from deckbuilder.games.frankenfur.game import FRANKENFUR
from tests.games.frankenfur.scenario import PARTS, assistant, experiment, part

STAYING = """
Whenever you draw a card, draw a card.
Whenever you discard a card, return a card from your Graveyard to your hand.
Whenever an opponent draws a card, they discard a card.
Whenever a Counter is put on this card, put a Counter on this card.
Whenever this is Energized, Energize it with a card from your Graveyard.
Whenever this is Energized, discard an Energy from it.
Whenever you play an Experiment, you may play an Experiment from your Graveyard.
Whenever you play an Assistant, return it to your hand. You may play another Assistant this turn.
Whenever an Assistant is Sabotaged, Unsabotage it.
Whenever an Assistant is Unsabotaged, Sabotage it.
Whenever an Assistant is discarded, put it into your Lab.
Whenever one of your Assistants is Attacked, Attack an opposing Assistant.
Whenever you successfully Attack an Assistant, you may use the Cannon again this turn.
Whenever an opponent plays a card, you may discard a card to negate it.
Whenever you search your Deck, search your Deck for a card.
Whenever you roll a die, roll a die.
When this is discarded, return it to your hand.
When this is discarded from your hand, put it into your Lab.
When this becomes Fully Energized, return an Energy from it to your hand.
When this leaves your Lab, move all of its Counters onto one of your Body Parts.
When played, return this to your hand.
When played, exchange it with an opposing card of the same type.
If one of your Assistants would be discarded, discard another Assistant instead.
If one of your Assistants would be Sabotaged, return it to your hand instead.
If one of your Assistants is Attacked, you may make another of your Assistants the target instead.
Instead of drawing at the start of your turn, you may take a card from your Graveyard.
During your Standby, if this card is in your Graveyard, you may return it to your hand.
You may discard a card to draw a card.
You may discard this card from your hand to draw a card.
Once per game, you may Sabotage an Assistant.
Opposing Assistants lose their effects.
Opposing Assistants have -3 HP. Their Defense Cost is 0.
Opposing Body Parts cost 1 more Energy for each Fully Energized Body Part in your Lab.
Your Body Parts cost 1 less Energy for every 3 cards in your hand.
Each Energy attached to this card counts as 2 Energy.
Your Assistants are Blue.
Your Red Energy is worth +1 VP.
You may have 1 more Assistant in your Lab.
Your opponents may have 1 fewer Assistant in their Labs.
Your opponents must discard 2 cards in order to use the Cannon.
Your opponents cannot draw cards outside of their Draw Phase.
You may play Experiments from your Graveyard.
You may Energize with cards from your Graveyard.
You may play the top card of your Deck.
You do not lose the game when your Deck is empty.
You may use the Cannon twice each turn.
At the end of your turn, each player passes a card from their hand to the player on their left.
At the end of the game, each opponent discards an Energy.
When Doomsday begins, Doomsday lasts 1 more round.
To play this card, you must discard 2 cards.
Playing this card does not use an action.
"""
EXPERIMENTS = """
Draw a card. Repeat this effect.
Return this card to your hand. You may play another Experiment this turn.
Copy the effect of an Experiment in your Graveyard.
Play an Experiment from your Graveyard.
Play the top card of your Deck.
Play this card when an opponent plays an Experiment. Negate that Experiment.
Play this card when one of your Assistants is Attacked. Block that Attack.
Each player discards the top 9 cards of their Deck.
Each player shuffles their hand into their Deck and draws 5 cards.
Return all Body Parts to their owners' hands.
Put all Assistants on top of their owners' Decks.
Discard all Energy on the Battlefield.
Gain control of an opposing Assistant.
Gain control of an opposing Assistant until the end of your turn.
Steal an opposing Body Part.
Exchange one of your Assistants with an opposing one. Energy and Counters stay attached.
Swap a Body Part in your Lab with a Body Part from your Deck. Keep all attached Energy.
Look at the top 4 cards of an opponent's Deck and put them back in any order.
Look at an opponent's hand and put a card from it on top of their Deck.
Reveal cards from your Deck until you reveal an Assistant. Put the rest on the bottom.
Each player passes an Assistant to the player on their left.
Reveal your hand. Put 2 cards from your hand on the bottom of your Deck.
Set aside a card from your hand. During your next Standby, return it to your hand.
Attack each opposing Assistant. Your turn ends.
Until your next turn, whenever an opponent draws a card, you draw a card.
Your Assistants get +2 HP until the end of your next turn.
Put 3 Counters on one of your cards. Move any number of Counters from it to an opposing card.
"""


@cache
def unruly():
    cards = []
    kinds, colors = cycle(PARTS), cycle(FRANKENFUR.colors)
    for number, text in enumerate(STAYING.strip().splitlines()):
        looks = {"color": next(colors), "vp": number % 6}
        cards.append(assistant(f"Aide{number}", text, **looks))
        cards.append(part(next(kinds), text, name=f"Part{number}", cost=1 + number % 3, **looks))
    for number, text in enumerate(EXPERIMENTS.strip().splitlines()):
        cards.append(experiment(text, color=next(colors), vp=number % 6))
    return cards
