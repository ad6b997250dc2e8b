"""The pending decision, put as a question."""

from deckbuilder.cards.card import Card
from deckbuilder.engine.records import NONE
from deckbuilder.games.frankenfur.effects import Step, TextZone, Verb
from deckbuilder.games.frankenfur.match.board import Asking, Prompt
from deckbuilder.games.frankenfur.match.narration import STAT_NAMES, place_of
from deckbuilder.games.frankenfur.rules.state import Ask, State, Task, TaskKind
from deckbuilder.games.frankenfur.rules.zones import pile_of, search_depth
from deckbuilder.phrases import counted

TARGETS = {
    Verb.ATTACK: "Choose an Assistant to attack",
    Verb.SABOTAGE: "Choose an Assistant to Sabotage",
    Verb.UNSABOTAGE: "Choose an Assistant to Unsabotage",
    Verb.RETURN: "Choose a card to return to its owner's hand",
    Verb.DESTROY: "Choose a card to discard from its Lab",
}
QUESTIONS = {
    Ask.OPPONENT: (Asking.SEAT, "Choose an opponent"),
    Ask.RECEIVER: (Asking.PLACE, "Choose the card that gets the Energy"),
    Ask.DISCARD: (Asking.HAND_CARD, "Choose a card to discard"),
    Ask.TAKE: (Asking.SHOWN_CARD, "Choose a card to take"),
    Ask.FUEL: (Asking.HAND_CARD, "Choose a card to use as Energy"),
    Ask.SWAP: (Asking.HAND_CARD, "Choose the Body Part to swap in"),
    Ask.ENERGY: (Asking.ENERGY, "Choose an Energy to remove"),
    Ask.TARGET: (Asking.PLACE, ""),
}


def prompt(state: State, cards: list[Card]) -> Prompt | None:
    seat = state.chooser
    if state.over:
        return None
    if state.ask == Ask.ACTION:
        return Prompt(seat, Asking.ACTION, "Take your actions in any order, then end the turn.")
    if state.ask == Ask.STARTER:
        return Prompt(seat, Asking.SEAT, "You won the cut: choose who goes first.")
    task = state.tasks[state.agenda]
    source, target = cards[task.card], place_of(task.place)
    if task.job == TaskKind.CANNON:
        text = f"Load the Cannon against {source.name}: discard {task.left} more VP from your hand."
        return Prompt(seat, Asking.HAND_CARD, text, source, target=target)
    if task.job == TaskKind.ATTACK:
        more = "" if state.declinable else " more"
        means = "Energy or Counters" if state.rules.counters_defend else "Energy"
        text = f"Defend {source.name} from the attack: sacrifice {task.left}{more} VP of {means}."
        decline = "Let it go" if state.declinable else ""
        return Prompt(seat, Asking.ENERGY, text, source, decline=decline, target=target)
    if state.ask != Ask.CONFIRM:
        return _pick(state, task, state.steps[task.step], cards)
    if task.job == TaskKind.WAKE:
        text = f"Unsabotage {source.name}?"
    else:
        text = f"Use {source.name}{' again' if task.step == NONE else ''}? {source.wording}"
    return Prompt(seat, Asking.YES, text, source, decline="No")


def _pick(state: State, task: Task, step: Step, cards: list[Card]) -> Prompt:
    seat, source = state.seats[state.chooser], cards[task.card]
    asking, text = QUESTIONS[Ask(state.ask)]
    if state.ask == Ask.TARGET:
        text = _target(step)
    elif state.ask == Ask.ENERGY and step.verb == Verb.MOVE_ENERGY:
        text = "Choose an Energy to move"
    shown: list[Card] = []
    if state.ask in (Ask.TAKE, Ask.FUEL, Ask.SWAP) and step.zone != TextZone.HAND:
        asking, pile = Asking.SHOWN_CARD, pile_of(state, seat, step.zone)
        depth = task.window if state.ask == Ask.TAKE else search_depth(state, seat, step.zone)
        shown = [cards[card] for card in reversed(pile.cards[pile.count - depth : pile.count])]
        if step.zone == TextZone.DECK and not step.depth:
            shown.sort(key=lambda card: card.key)
        text += f" from the {TextZone(step.zone).name.title()}"
    decline = "Done" if task.did else "Skip"
    if not state.option_cards.count:
        text, decline = "There is nothing to take among these", "Done"
    elif task.left > 1:
        text += f" ({'up to ' if step.up_to else ''}{task.left} to go)"
    text = f"{source.name}: {text[0].lower()}{text[1:]}."
    return Prompt(
        seat.index, asking, text, source, tuple(shown), decline if state.declinable else ""
    )


def _target(step: Step) -> str:
    if step.verb == Verb.COUNTERS:
        counters = "Counters" if step.for_each else counted(abs(step.amount), "Counter")
        return f"Choose a card to {'gain' if step.amount > 0 else 'lose'} {counters}"
    if step.verb == Verb.CHANGE:
        return f"Choose a card to get {step.amount:+} {STAT_NAMES[step.stat]}"
    return TARGETS[Verb(step.verb)]
