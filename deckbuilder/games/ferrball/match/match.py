"""A game of Ferrball's Mansion in progress: named moves in, a named board out."""

from deckbuilder.cards.card import Card
from deckbuilder.engine.dealing import pile_cards
from deckbuilder.engine.match import BaseMatch, LogEntry
from deckbuilder.engine.records import NO_SUCH, NONE
from deckbuilder.games.ferrball.match import legality, odds, view
from deckbuilder.games.ferrball.match.board import Action, Board, ManualMove, Move
from deckbuilder.games.ferrball.match.initial_state import lay_table
from deckbuilder.games.ferrball.match.manual import ByHandTools
from deckbuilder.games.ferrball.match.narration import tell
from deckbuilder.games.ferrball.match.setup import PilotStyle, Setup
from deckbuilder.games.ferrball.pilot.turn import choose_move
from deckbuilder.games.ferrball.rules import turns
from deckbuilder.games.ferrball.rules.combat import strength
from deckbuilder.games.ferrball.rules.state import DEAD_HEALING, Act, Ask, Code, Event, State

VERBS = {
    Ask.DISCARD: "Discard",
    Ask.HAND_LIMIT: "Discard",
    Ask.WEIGHT: "Destroy",
    Ask.DESTROY: "Destroy",
    Ask.STEAL: "Steal",
    Ask.SACRIFICE: "Sacrifice",
    Ask.RETURN_FIRE: "Shoot back with",
}
TITLES = {
    Action.DRAW: "Draw a card",
    Action.PLAY: "Play {card}",
    Action.USE: "Use the Ability of {card}",
    Action.FIGHT: "Fight {who}",
    Action.SHOOT: "Shoot {who} with {card}",
    Action.END_TURN: "End the turn",
    Action.HEAL: f"Gain {DEAD_HEALING} health",
    Action.RESPAWN: "Respawn",
}


class Match(BaseMatch[Setup, Move | ManualMove, State]):
    setup_type = Setup
    move_type = Move | ManualMove
    manual_type = ManualMove
    tools_type = ByHandTools
    event_type = Event
    person_style = PilotStyle.PERSON
    legality = legality
    turns = turns
    lay_table = staticmethod(lay_table)
    choose_move = staticmethod(choose_move)

    def board(self, viewer: int | None) -> Board:
        return view.board(self.state, self.names, self.cards, viewer)

    def warning(self, move: Move | ManualMove) -> str | None:
        """Says so if a legal play would overload its player. It never looks ahead at the dice."""
        if not isinstance(move, Move) or move.action != Action.PLAY or self.why_not(move):
            return None
        seat, face = self.state.seats[self.state.active], self.state.faces[self._code(move)[1]]
        weight, carry = seat.weight + face.weight, max(0, seat.carry + face.carry)
        load = f"Your items would weigh {weight} and your Carry would be {carry}"
        return f"{load}, so you would have to destroy some." if weight > carry else None

    def odds(self, attack: Move) -> odds.AttackOdds:
        """Of a legal fight or shot, supposing that the defender shoots back if they can."""
        state, (_, gun, target) = self.state, self._code(attack)
        seat, other = state.seats[state.active], state.seats[target]
        if attack.action == Action.FIGHT:
            advantage = strength(state, seat) - strength(state, other)
            return odds.fight_odds(advantage, seat.health, other.health)
        own, theirs = (
            (0, 0) if card == NONE else (state.faces[card].dice, state.faces[card].damage)
            for card in (gun, other.gun)
        )
        return odds.shot_odds(own, theirs, seat.health, other.health, bool(state.dying_shot))

    def describe(self, move: Move) -> str:
        card = move.card.name if move.card else ""
        who = "" if move.seat is None else self.names[move.seat]
        if move.action in TITLES:
            return TITLES[move.action].format(card=card, who=who)
        if move.action == Action.DECLINE:
            asked = view.prompt(self.state, self.names, self.cards)
            return asked.decline if asked else "Decline"
        slots = [slot + 1 for slot in move.slots]
        if len(slots) == 2:
            return f"Swap slots {slots[0]} and {slots[1]}"
        if slots:
            return (
                f"Set slot {slots[0]} to {move.digit}" if move.digit else f"Clear slot {slots[0]}"
            )
        owner = "" if move.seat == self.to_move else f" of {who}"
        return f"{VERBS[Ask(self.state.ask)]} {card}{owner}" if card else f"Choose {who}"

    def deck_cards(self) -> tuple[Card, ...]:
        """For a search by hand: sorted, so that the order stays secret."""
        return tuple(sorted(pile_cards(self.state.deck, self.cards), key=lambda c: c.key))

    def _narrate(self, events: list[tuple[int, ...]]) -> list[LogEntry]:
        outcome = view.outcome(self.state, self.names)
        return tell(events, self.names, self.cards, outcome.text if outcome else "")

    def _code(self, move: Move) -> Code:
        act = Act[move.action.name]
        if move.slots:
            return act, move.slots[0], move.slots[1] if move.slots[1:] else move.digit or 0
        card = NONE if move.card is None else self._faces.get(move.card, NO_SUCH)
        return act, card, NONE if move.seat is None else move.seat

    def _named(self, code: Code) -> Move:
        act, first, second = code
        action = Action[Act(act).name]
        if act == Act.CHOOSE and self.state.ask == Ask.SWAP:
            return Move(action, slots=(first, second))
        if act == Act.CHOOSE and self.state.ask in (Ask.SET, Ask.CLEAR):
            return Move(action, slots=(first,), digit=second or None)
        has_card = first >= 0 and act in (Act.PLAY, Act.USE, Act.SHOOT, Act.CHOOSE)
        has_seat = act in (Act.FIGHT, Act.SHOOT, Act.CHOOSE)
        return Move(action, self.cards[first] if has_card else None, second if has_seat else None)
