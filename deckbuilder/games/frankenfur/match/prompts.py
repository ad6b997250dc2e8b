"""The pending decision, put as a question."""

from collections import Counter
from dataclasses import replace

from deckbuilder.cards.card import Card
from deckbuilder.engine.records import NONE
from deckbuilder.games.frankenfur import script
from deckbuilder.games.frankenfur.effects import UNLIMITED, How, Naming, Pick, Stat, To, Verb, Zone
from deckbuilder.games.frankenfur.match.board import Asking, Prompt
from deckbuilder.games.frankenfur.match.card_text import CardText, named, possessive, signed
from deckbuilder.games.frankenfur.match.legality import faces_in, options
from deckbuilder.games.frankenfur.match.narration import place_of
from deckbuilder.games.frankenfur.program import TAKEN, Step
from deckbuilder.games.frankenfur.rules.combat import defence_vp
from deckbuilder.games.frankenfur.rules.selectors import search_depth, seats_of
from deckbuilder.games.frankenfur.rules.spots import holder_at, is_deck, pile_of, zone_at
from deckbuilder.games.frankenfur.rules.state import Ask, Phase, State, Task, TaskKind
from deckbuilder.games.frankenfur.rules.verbs import receiver_of
from deckbuilder.games.frankenfur.wording.plays_as import describe_steps
from deckbuilder.games.frankenfur.wording.plays_as.english import a
from deckbuilder.games.frankenfur.wording.plays_as.terms import ZONES, kind_noun
from deckbuilder.phrases import counted, listed, sentences

PURPOSES = {
    Verb.LOOK: "to look at",
    Verb.REVEAL: "to reveal",
    Verb.SABOTAGE: "to Sabotage",
    Verb.UNSABOTAGE: "to Unsabotage",
    Verb.PLAY: "to play",
    Verb.COPY: "to copy",
    Verb.ATTACK: "to attack",
    Verb.SURE_ATTACK: "to attack, which cannot be defended",
    Verb.REDIRECT: "to be attacked instead",
    Verb.SWAP: "to swap in",
}
DESTINATIONS = {
    To.HAND: "to put into {whose} hand",
    To.TOP: "to put on top of {whose} Deck",
    To.GRAVEYARD: "to discard",
    To.LAB: "to put into {whose} Lab",
    To.ENERGY: "to use as Energy",
    To.ASIDE: "to set aside",
    To.BOTTOM: "to put on the bottom of {whose} Deck",
    To.SHUFFLED: "to shuffle into {whose} Deck",
}
LONGEST_SEQUEL = 220  # letters; past that, the card's own words say it more briefly
NAMINGS = {Naming.COLOR: "a Color", Naming.KIND: "a card type", Naming.NUMBER: "a number"}
# What waits while an ability that could prevent it is asked about.
THREATS = {
    TaskKind.ATTACK: "{card} is under attack.",
    TaskKind.ARRIVE: "{who} played {card}.",
    TaskKind.DESTROY: "{card} is about to be discarded.",
    TaskKind.SABOTAGE: "{card} is about to be Sabotaged.",
}


def prompt(state: State, cards: list[Card], names: list[str]) -> Prompt | None:
    seat = state.chooser
    if state.over:
        return None
    if state.ask == Ask.ACTION and state.phase == Phase.CANNON:
        return Prompt(seat, Asking.ACTION, "Fire the Cannon again, or end the turn.")
    if state.ask == Ask.ACTION:
        return Prompt(seat, Asking.ACTION, "Take your actions in any order, then end the turn.")
    if state.ask == Ask.STARTER:
        return Prompt(seat, Asking.SEAT, "You won the cut: choose who goes first.")
    task = state.tasks[state.agenda]
    if task.job == TaskKind.ABILITY:
        return _Question(state, task, cards, names).prompt()
    source, target = cards[task.card], place_of(task.place)
    if task.job == TaskKind.WAKE:
        return Prompt(seat, Asking.YES, f"Unsabotage {source.name}?", source, decline="No")
    if state.ask == Ask.TOLL:
        text = f"A card says that you must discard {task.amount} more before you load the Cannon."
        return Prompt(seat, Asking.HAND_CARD, text, source, target=target)
    if task.job == TaskKind.CANNON:
        text = f"Load the Cannon against {source.name}: discard {task.left} more VP from your hand."
        return Prompt(seat, Asking.HAND_CARD, text, source, target=target)
    more = "" if state.declinable else " more"
    means = "Energy or Counters" if defence_vp(state, state.seats[seat], NONE, NONE) else "Energy"
    text = f"Defend {source.name} from the attack: sacrifice {task.left}{more} VP of {means}."
    decline = "Let it go" if state.declinable else ""
    return Prompt(seat, Asking.ENERGY, text, source, decline=decline, target=target)


def _uncapitalised(text: str) -> str:
    return text[0].lower() + text[1:]


class _Question:
    """What a card's text asks."""

    def __init__(self, state: State, task: Task, cards: list[Card], names: list[str]) -> None:
        self._state, self._task, self._cards, self._names = state, task, cards, names
        self._text, self._source = CardText(state, cards), cards[task.card]
        self._is_own = state.chooser == task.seat
        owner = "" if self._is_own else f"{possessive(names[task.seat])} "
        self._asker = owner + self._source.name

    def prompt(self) -> Prompt:
        state, task = self._state, self._task
        asked = self._before_steps() if task.step == NONE else self._at(state.steps[task.step])
        ability = state.abilities[task.ability]
        threat = None if task.parent == NONE else state.tasks[task.parent]
        if threat and threat.job in (TaskKind.ARRIVE, TaskKind.ABILITY) and ability.early:
            asked = replace(asked, played=self._cards[threat.card])
        if threat and threat.job in THREATS and not threat.cancelled and ability.early:
            why = THREATS[TaskKind(threat.job)].format(
                who=self._names[threat.seat], card=self._cards[threat.card].name
            )
            return replace(asked, text=f"{why} {asked.text}", target=place_of(threat.place))
        return asked

    def _ask(self, asking: Asking, text: str, decline: str = "") -> Prompt:
        state = self._state
        decline = decline if state.declinable else ""
        return Prompt(state.chooser, asking, text, self._source, decline=decline)

    def _before_steps(self) -> Prompt:
        task, name = self._task, self._source.name
        ability = self._state.abilities[task.ability]
        written = self._text.origin(task.card, ability.first).ability
        question = f"Play {name} from your hand now?" if ability.plays else f"Use {name} again?"
        return self._ask(Asking.YES, f"{question} {describe_steps(written.steps, written)}.", "No")

    def _at(self, step: Step) -> Prompt:
        state, task = self._state, self._task
        if state.ask == Ask.REMINDER:
            text = f"Carry out {self._source.name} by hand: {self._source.text}"
            return self._ask(Asking.REMINDER, text, "Done")
        if state.ask == Ask.CONFIRM:
            may = self._text.step(task.card, task.step)
            text = f"{_uncapitalised(may)}." if self._is_own else f"“{may}.”"
            return self._ask(Asking.YES, f"{self._asker}: {text} Will you?", "No")
        if state.ask == Ask.PLAYER:
            return self._choice(Asking.SEAT, "choose a player", self._sequel())
        if state.ask == Ask.OPTION:
            return self._options(step)
        if state.ask == Ask.RECEIVER:
            return self._choice(Asking.PLACE, self._receiver(step))
        return self._pick(step)

    def _choice(self, asking: Asking, order: str, more: str = "", done: bool = False) -> Prompt:
        """With what follows from an open "may", for passing up the choice says no to that."""
        task, said, decline = self._task, [more], "Done" if done else "Skip"
        if task.declinable:
            order = f"you may {order}"
            ability, may = self._text.origin(task.card, self._open_may())
            assert isinstance(may, script.May)
            for start, steps in (("If you do", may.then), ("If you don't", may.otherwise)):
                said += [self._then(start, describe_steps(steps, ability))] if steps else []
            decline = "Don't"
        return self._ask(asking, sentences(f"{self._asker}: {order}.", *said), decline)

    def _open_may(self) -> int:
        steps = self._state.steps
        return next(at for at in range(self._task.step, -1, -1) if steps[at].verb == Verb.MAY)

    def _then(self, start: str, text: str) -> str:
        """Another player's card is quoted, since its "you" is not the one who is asked."""
        return f"{start}, {_uncapitalised(text)}." if self._is_own else f"{start}: “{text}.”"

    def _sequel(self) -> str:
        """What comes next, for a choice that does nothing by itself."""
        task = self._task
        text = self._text.sequel(task.card, task.step)
        return self._then("Next", text) if 0 < len(text) <= LONGEST_SEQUEL else self._source.wording

    def _options(self, step: Step) -> Prompt:
        task, numbers = self._task, [number for _, number in options(self._state)]
        if step.verb == Verb.NAME:
            order = f"name {NAMINGS[Naming(step.which)]}"
            asked = self._choice(Asking.OPTION, order, self._sequel())
            return replace(asked, options={n: named(step.which, n) for n in numbers})
        order = "choose one" + _to_go(min(task.options_left, len(numbers)), bool(step.optional))
        asked = self._choice(Asking.OPTION, order, done=task.options_taken != 0)
        labels = {n: self._text.option(task.card, task.step, n) for n in numbers}
        return replace(asked, options=labels)

    def _receiver(self, step: Step) -> str:
        task = self._task
        known = task.held_card != NONE and task.actor == self._state.chooser
        held = self._cards[task.held_card].name if known else ""
        if step.verb == Verb.SWAP:
            return "choose the card to swap out" + (f" for {held}" if held else "")
        return f"choose the card that gets {f'{held} as' if held else 'the'} Energy"

    def _pick(self, step: Step) -> Prompt:
        state, task = self._state, self._task
        selector, spots = state.selectors[step.cards], faces_in(state.option_spots)
        asking, noun = Asking.PLACE, a(kind_noun(selector.kinds))
        shown: tuple[Card, ...] = ()
        if state.ask == Ask.ENERGY:
            asking, noun = Asking.ENERGY, "an Energy"
        elif state.ask == Ask.CARD:
            piles = dict.fromkeys(map(self._pile, spots))
            in_hand = list(piles) == ["your hand"] and not step.searches
            asking = Asking.HAND_CARD if in_hand else Asking.SHOWN_CARD
            shown = () if in_hand else self._shown(step)
            noun += " from among these" if selector.among else f" from {listed(piles, 'or')}"
        if not spots:
            text = f"{self._asker}: there is nothing to take among these."
            return replace(self._ask(asking, text, "Done"), shown=shown)
        purpose, more = self._purpose(step, spots[0])
        order = f"choose {noun} {purpose}".rstrip()
        order += _to_go(task.left, selector.pick == Pick.UP_TO or bool(step.optional))
        if step.verb == Verb.MOVE and step.to in (To.TOP, To.BOTTOM) and task.left > 1:
            more = "Each goes under the one before."
        return replace(self._choice(asking, order, more, task.taken > 0), shown=shown)

    def _purpose(self, step: Step, spot: int) -> tuple[str, str]:
        """The words after the noun, and any sentence that must follow."""
        state, task = self._state, self._task
        if step.verb in PURPOSES:
            return PURPOSES[Verb(step.verb)], ""
        if step.verb == Verb.CHOOSE:
            return "", self._sequel()
        if step.verb == Verb.MOVE and step.to == To.ENERGY and zone_at(spot) == Zone.ENERGY:
            return "to move", ""
        if step.verb == Verb.MOVE and step.to == To.ENERGY and task.to_place != NONE:
            return f"to Energize {self._cards[state.lab[task.to_place].card].name} with", ""
        if step.verb == Verb.MOVE:
            seats = {receiver_of(state, task, step, at) for at in faces_in(state.option_spots)}
            whose = self._whose(seats.pop()) if len(seats) == 1 else "its owner's"
            return DESTINATIONS[To(step.to)].format(whose=whose), ""
        if step.verb in (Verb.PUT_COUNTERS, Verb.REMOVE_COUNTERS):
            counters = "Counters" if step.per_card else counted(task.amount, "Counter")
            counters = "all its Counters" if task.amount >= UNLIMITED else counters
            return f"to {'gain' if step.verb == Verb.PUT_COUNTERS else 'lose'} {counters}", ""
        plain = step.how == How.ADD and step.stat != Stat.COLORS and not step.per_card
        if step.verb == Verb.CHANGE and plain and not step.until:
            return f"to get {signed(task.amount, step.stat)}", ""
        return "", f"“{self._text.step(task.card, task.step)}.”"

    def _whose(self, seat: int) -> str:
        return "your" if seat == self._state.chooser else possessive(self._names[seat])

    def _pile(self, spot: int) -> str:
        zone = Zone.DECK if is_deck(zone_at(spot)) else Zone(zone_at(spot))
        shared = self._state.rules.party and zone in (Zone.DECK, Zone.GRAVEYARD)
        return f"{'the' if shared else self._whose(holder_at(spot))} {ZONES[zone]}"

    def _shown(self, step: Step) -> tuple[Card, ...]:
        """The cards to choose from, and those that are seen beside them."""
        state, task = self._state, self._task
        selector, seen = state.selectors[step.cards], Counter[int]()
        if selector.among and step.shows:
            for each in state.named[: state.named_count]:
                meant = each.names & selector.among and not each.names & (selector.but | TAKEN)
                seen[each.card] += bool(each.owner == task.index and meant)
        elif not selector.among:
            whose = seats_of(state, task, selector.whose)
            homes = {seat.home for seat in state.seats[: state.players] if whose >> seat.index & 1}
            for seat in (state.seats[home] for home in homes):
                for zone in (Zone.DECK, Zone.GRAVEYARD) if step.searches else (Zone.GRAVEYARD,):
                    depth = search_depth(state, seat, zone) if selector.zones >> zone & 1 else 0
                    seen.update(faces_in(pile_of(state, seat, zone))[::-1][:depth])
        seen |= Counter(faces_in(state.option_cards))
        cards = [self._cards[card] for card in seen.elements()]
        # A search must not give away the order of the Deck, nor a hand that of its draws.
        return tuple(cards if selector.among else sorted(cards, key=lambda card: card.key))


def _to_go(left: int, up_to: bool) -> str:
    if left > UNLIMITED // 2:
        return " (as many as you like)" if up_to else ""
    return f" ({'up to ' if up_to else ''}{left} to go)" if left > 1 else ""
