"""The game's flow. `start` and `apply` each run it on to the next decision."""

from deckbuilder.engine.log import note
from deckbuilder.engine.records import NONE
from deckbuilder.games.frankenfur.effects import (
    ACTIONS,
    PARTS,
    TURN_FACTS,
    Act,
    Cause,
    Rule,
    Trigger,
    Until,
)
from deckbuilder.games.frankenfur.rules import (
    abilities,
    actions,
    combat,
    lab,
    lasting,
    moving,
    opening,
    playing,
    zones,
)
from deckbuilder.games.frankenfur.rules.agenda import (
    Rank,
    act_as,
    ask,
    ask_to_confirm,
    clockwise,
    is_forced,
    new_wave,
    schedule,
    source_of,
)
from deckbuilder.games.frankenfur.rules.names import clear_names
from deckbuilder.games.frankenfur.rules.standing import begin_doomsday, refresh
from deckbuilder.games.frankenfur.rules.state import (
    TURN_CAP,
    Ask,
    Code,
    Event,
    Phase,
    State,
    Task,
    TaskKind,
)
from deckbuilder.games.frankenfur.rules.triggers import announce_moment, renew_uses


def start(state: State, seed: int) -> None:
    opening.set_up(state, seed)
    advance(state)


def apply(state: State, move: Code) -> None:
    """Make a move that `legality` allows."""
    act, card, place = move
    if state.ask == Ask.ACTION:
        state.ask = Ask.NOTHING
        actions.take_action(state, act, card, place)
    else:
        answer(state, act == Act.CHOOSE, card, place)
    state.changed |= state.volatile
    advance(state)


def advance(state: State) -> None:
    while not state.over:
        if state.ask != Ask.NOTHING:
            if not is_forced(state):
                return
            answer(state, True, state.option_cards.cards[0], state.option_places.cards[0])
        elif state.changed:
            refresh(state)
            continue
        elif has_work(state):
            work(state, state.tasks[state.agenda])
        else:
            state.tasks_used = state.limited = state.fresh = 0
            if state.named_count:
                clear_names(state)
            run_phase(state)
        state.changed |= state.volatile
    if state.changed:  # the last move may still have changed a number that scores
        refresh(state)
    state.ask = Ask.NOTHING


def has_work(state: State) -> bool:
    """Drops what is done, and what a player who is out would have done."""
    while state.agenda != NONE:
        task = state.tasks[state.agenda]
        if task.job != TaskKind.DONE and not state.seats[task.seat].out:
            return True
        state.agenda = task.next
    return False


def take_up(state: State, task: Task) -> None:
    state.running, state.fresh = task.index, state.tasks_used
    act_as(state, task.seat, task.cause)


def work(state: State, task: Task) -> None:
    take_up(state, task)
    if task.job == TaskKind.ABILITY:
        abilities.run_ability(state, task)
    elif task.job == TaskKind.ARRIVE:
        playing.arrive(state, task)
    elif task.job == TaskKind.BURY:
        playing.bury(state, task)
    elif task.job == TaskKind.CANNON:
        combat.load_cannon(state, task)
    elif task.job == TaskKind.ATTACK:
        combat.settle_attack(state, task)
    elif task.job != TaskKind.WAKE:
        do_unless_replaced(state, task)
    elif source_of(state, task) != NONE and lab.can_unsabotage(
        state, state.lab[task.place], task.seat
    ):
        ask_to_confirm(state, task.seat)
    else:
        task.job = TaskKind.DONE


def do_unless_replaced(state: State, task: Task) -> None:
    job = TaskKind.DONE if task.cancelled else task.job
    task.job = TaskKind.DONE
    if job == TaskKind.DRAW:
        zones.draw(state, state.seats[task.seat], task.amount)
    elif job == TaskKind.DESTROY and source_of(state, task) != NONE:
        moving.discard(state, task.card, task.place)
    elif job == TaskKind.SABOTAGE and source_of(state, task) != NONE:
        lab.sabotage(state, task.place)


def answer(state: State, chosen: bool, card: int, place: int) -> None:
    question = state.ask
    state.ask = Ask.NOTHING
    if question == Ask.STARTER:
        opening.start_with(state, place)
        return
    task = state.tasks[state.agenda]
    take_up(state, task)
    if task.job == TaskKind.CANNON:
        combat.pay_cannon(state, task, card)
    elif task.job == TaskKind.ATTACK and chosen:
        combat.pay_defence(state, task, card, place)
    elif task.job == TaskKind.ATTACK:
        combat.lose_assistant(state, task)
    elif task.job == TaskKind.WAKE:
        task.job = TaskKind.DONE
        if chosen:
            lab.unsabotage(state, task.place)
    elif chosen:
        abilities.choose(state, task, question, card, place)
    else:
        abilities.decline(state, task)


def run_phase(state: State) -> None:
    """Nothing is waiting: do what the phase does next."""
    seat = state.seats[state.active]
    if Phase.STANDBY <= state.phase <= Phase.ACTION and not seat.out:
        state.phase = Phase.ACTION
        ask(state, Ask.ACTION, seat.index, 0)
    elif state.phase == Phase.SCORING:
        zones.end_game(state, 1)
    elif state.phase == Phase.END or seat.out:
        pass_turn(state)
    elif state.phase == Phase.DRAW:
        begin_turn(state)
    elif state.phase == Phase.CANNON and actions.can_reload(state, seat):
        ask(state, Ask.ACTION, seat.index, 0)
    elif state.phase == Phase.CANNON:
        end_turn(state)
    else:
        opening.find_starter(state)
        if state.rules.second and state.rules.rival_turn == 1:
            state.phase = Phase.END  # it is alive before the player's first turn


def begin_turn(state: State) -> None:
    seat, rules = state.seats[state.active], state.rules
    state.turn += 1
    state.actions = 0
    seat.turn += 1
    for act in range(ACTIONS):
        seat.used[act] = 0
    for index in range(state.players):
        for fact in range(TURN_FACTS):
            state.seats[index].done[fact] = 0
    note(state.log, Event.TURN, seat.index, NONE, NONE, seat.turn)
    if state.use_count | state.lasting_count | state.volatile:
        renew_uses(state)
        lasting.expire(state, Until.YOUR_NEXT_TURN)
        state.changed |= state.volatile
        refresh(state)
    opens = rules.party != 0 and seat.turn == 1
    if opens:
        opening.draw_opening_hand(state, seat, state.turn - 1 - rules.second)
    if not opens or rules.party_first_draw:
        act_as(state, seat.index, Cause.DRAW_PHASE)
        zones.draw_unless_replaced(state, seat, 1 + seat.allowed[Rule.DRAW], Trigger.WOULD_DRAW)
    state.phase = Phase.STANDBY
    act_as(state, seat.index, Cause.ANY)
    announce_moment(state, Trigger.STANDBY, new_wave(state), seat.index)


def end_turn(state: State) -> None:
    """Text comes first, and then Unsabotage."""
    seat = state.seats[state.active]
    state.phase = Phase.END
    act_as(state, seat.index, Cause.ANY)
    announce_moment(state, Trigger.TURN_END, new_wave(state), seat.index)
    wave = new_wave(state)
    for place in range(seat.lab_start + PARTS, seat.lab_end):
        if lab.can_unsabotage(state, state.lab[place], seat.index):
            schedule(state, TaskKind.WAKE, wave, Rank.ASSISTANT, seat.index, place)


def pass_turn(state: State) -> None:
    seat, rules = state.seats[state.active], state.rules
    if state.lasting_count:
        lasting.expire(state, Until.THIS_TURN)
    if state.doomsday == NONE and rules.rival_turn and seat.turn + rules.second >= rules.rival_turn:
        rival_comes_alive(state)
    elif state.doomsday == 0:
        state.phase = Phase.SCORING
        announce_moment(state, Trigger.SCORING, new_wave(state), state.active)
    else:
        # Doomsday's rounds begin after the initiator, even one who came alive out of turn.
        last = state.active if state.initiator == NONE else state.initiator
        state.initiator = NONE
        state.active = clockwise(state, last, 1)
        state.phase = Phase.DRAW
        if state.doomsday != NONE:
            state.doomsday -= 1  # the turn of a player who is out counts too
        elif is_endless(state):
            zones.end_game(state, 0)


def is_endless(state: State) -> bool:
    """A player's own Deck ends the game sooner than this, unless card text keeps it going."""
    seat = state.seats[state.active]
    return seat.turn >= TURN_CAP + (0 if state.rules.party else seat.decklist.count)


def rival_comes_alive(state: State) -> None:
    """Solitaire: the imaginary opponent does, on its turn between two of the player's."""
    note(state.log, Event.ALIVE, NONE, NONE, NONE, 1)
    begin_doomsday(state)
