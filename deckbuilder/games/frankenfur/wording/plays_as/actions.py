"""The steps that do something, as verb phrases: "draw 2 cards"."""

import re
from dataclasses import dataclass, replace

from deckbuilder.games.frankenfur.assembly.reading import is_sure_find
from deckbuilder.games.frankenfur.effects import (
    UNLIMITED,
    Keep,
    Naming,
    Pick,
    To,
    Trigger,
    Verb,
    Who,
    Zone,
)
from deckbuilder.games.frankenfur.script import (
    Again,
    Amount,
    Cards,
    ChoosePlayer,
    Compare,
    Condition,
    Do,
    Draw,
    EndTurn,
    Move,
    Name,
    Player,
    Plus,
    Points,
    Prevent,
    PutCounters,
    RemoveCounters,
    Roll,
    Shuffle,
    Swap,
    Tally,
    Times,
)
from deckbuilder.games.frankenfur.wording.plays_as.amounts import negated, quantity, scaled
from deckbuilder.games.frankenfur.wording.plays_as.conditions import statement
from deckbuilder.games.frankenfur.wording.plays_as.context import Context
from deckbuilder.games.frankenfur.wording.plays_as.english import a, plural, words
from deckbuilder.games.frankenfur.wording.plays_as.names import is_search, walk
from deckbuilder.games.frankenfur.wording.plays_as.nouns import (
    GROUPS,
    Form,
    is_plural,
    noun_phrase,
    piles,
    player,
    possessed,
)


@dataclass(frozen=True)
class MoveCounters:
    """Two steps that a card words as one."""

    removal: RemoveCounters
    cards: Cards


Action = (
    Do
    | Move
    | Swap
    | PutCounters
    | RemoveCounters
    | MoveCounters
    | Draw
    | Shuffle
    | Roll
    | Name
    | ChoosePlayer
    | Points
    | Prevent
    | EndTurn
    | Again
)

_VERBS = {
    Verb.CHOOSE: "choose {}",
    Verb.LOOK: "look at {}",
    Verb.REVEAL: "reveal {}",
    Verb.SABOTAGE: "Sabotage {}",
    Verb.UNSABOTAGE: "Unsabotage {}",
    Verb.PLAY: "play {} without using an action",
    Verb.COPY: "copy the effect of {}",
    Verb.ATTACK: "Attack {}",
    Verb.SURE_ATTACK: "make an undefendable Attack on {}",
    Verb.REDIRECT: "redirect the Attack to {}",
}
_DESTINATIONS = {
    To.HAND: ("put", "into", "hand"),
    To.TOP: ("put", "on top of", "Deck"),
    To.BOTTOM: ("put", "on the bottom of", "Deck"),
    To.SHUFFLED: ("shuffle", "into", "Deck"),
    To.GRAVEYARD: ("put", "into", "Graveyard"),
    To.LAB: ("put", "into", "Lab"),
    To.ASIDE: ("put", "into", "set-aside pile"),
}
_KEPT = {
    Keep.NOTHING: "",
    Keep.ENERGY: ", leaving the Energy in place",
    Keep.BOTH: ", leaving the Energy and Counters in place",
    Keep.ATTACHED: ", with {its} Energy and Counters still attached",
}
_PREVENTED = {
    Trigger.PLAYS: "cancel that play",
    Trigger.WOULD_DRAW: "prevent that draw",
    Trigger.WOULD_SCRAP: "prevent that draw",
    Trigger.WOULD_DISCARD: "prevent that discard",
    Trigger.WOULD_SABOTAGE: "prevent that Sabotage",
}


def actor(action: Action) -> Player:
    """Who is said to do it."""
    match action:
        case Draw() | Shuffle() | Roll() | Name() | Points():
            return action.who
        case MoveCounters():
            return actor(action.removal)
        case Move(cards, whose=None, host=None) if cards.chooser == Who.YOU and _is_automatic(
            cards
        ):
            return cards.whose
        case Do(Verb.REVEAL, cards) if cards.chooser == Who.YOU and _is_automatic(cards):
            return cards.whose
        case Move(cards, host=Cards() as host) if cards.pick not in (Pick.CHOSEN, Pick.UP_TO):
            return host.chooser if cards.chooser == Who.YOU else cards.chooser
        case Do() | Move() | Swap() | PutCounters() | RemoveCounters():
            return action.cards.chooser
    return Who.YOU


def _is_automatic(cards: Cards) -> bool:
    """Whether these are one player's cards, among which nobody chooses."""
    choice = cards.pick in (Pick.CHOSEN, Pick.UP_TO, Pick.ORDERED, Pick.SPREAD)
    return cards.whose not in GROUPS and not choice


def verb_phrases(action: Action, context: Context) -> list[str]:
    """One phrase; or two, if the cards are first searched for."""
    phrases = []
    found = ""
    if isinstance(action, Do | Move) and is_search(action):
        cards = action.cards
        where = piles(cards, context)
        if cards.count == 1 and not is_sure_find(cards):
            cards = replace(cards, pick=Pick.CHOSEN)
        wanted = noun_phrase(replace(cards, whose=Who.EVERYONE), context, preposition="")
        phrases.append(context.explained(f"search {where} for {wanted}"))
        found = "them" if is_plural(cards, context) else "it"
    phrases.append(context.explained(_phrase(action, found, context)))
    context.note(action.removal if isinstance(action, MoveCounters) else action)
    return phrases


def _phrase(action: Action, found: str, context: Context) -> str:
    match action:
        case Do(verb, cards):
            preposition = "in" if verb == Verb.LOOK else _preposition(cards)
            text = _VERBS[verb].format(
                found or noun_phrase(cards, context, preposition=preposition)
            )
            return text + _order(cards)
        case Move():
            return _move(action, found, context)
        case Swap(cards, other, keep):
            first = noun_phrase(cards, context)
            second = noun_phrase(other, context, preposition=_preposition(other))
            if other.kinds.bit_count() > 1 and not other.among:
                second += " of the same type"
            return f"swap {first} with {second}{_KEPT[keep].format(its='their')}"
        case PutCounters(cards, amount):
            return _put_counters(cards, amount, context)
        case RemoveCounters():
            return f"remove {_removal(action, context)}"
        case MoveCounters(removal, cards):
            source = _removal(removal, context)
            return f"move {source} to {noun_phrase(cards, context, Form.EACH)}{_spread(cards)}"
        case Draw():
            return _draw(action, context)
        case Shuffle(who):
            return f"shuffle {possessed(who, 'Deck', context)}"
        case Roll(count, sides):
            throw, noun = ("flip", "coin") if sides == 2 else ("roll", f"{sides}-sided die")
            if count == 1:
                return f"{throw} {a(noun)}"
            return f"{throw} {context.figure(count)} {plural(noun).replace('dies', 'dice')}"
        case Name(Naming.NUMBER, low, high):
            return f"name a number from {low} to {high}"
        case Name(naming):
            return "name a Color" if naming == Naming.COLOR else "name a card type"
        case ChoosePlayer(among, only):
            one = "a player" if among == Who.EVERYONE else player(among, context)
            return words("choose", one, qualifier(only, among, context))
        case Points(amount):
            less = negated(amount)
            change = "gain" if less is None else "lose"
            return words(change, *quantity(amount if less is None else less, "point", context))
        case Prevent():
            return _PREVENTED.get(context.trigger, "block the Attack")
        case EndTurn():
            return "end the turn"
        case Again():
            return "repeat this effect"


def qualifier(only: Condition | None, among: Player, context: Context) -> str:
    """What a player must be: "who has no Assistants in their Lab"."""
    if only is None:
        return ""
    asking = replace(context, actor=Who.THAT_PLAYER, rivals=among, that_player="that player")
    text = statement(only, asking)
    is_having = isinstance(only, Compare) and isinstance(only.left, Tally)
    if is_having and text.startswith("they have "):
        ties = (
            " (ties count)" if re.match("they have the (most|fewest|highest|lowest)", text) else ""
        )
        return f"who has {text.removeprefix('they have ')}{ties}"
    return f"for whom {text}"


def _preposition(cards: Cards) -> str:
    return "in" if cards.zones == (Zone.LAB,) else "from"


def _order(cards: Cards) -> str:
    return " in any order" if cards.pick == Pick.ORDERED else ""


def _spread(cards: Cards) -> str:
    return " in any combination" if cards.pick == Pick.SPREAD else ""


def _move(move: Move, found: str, context: Context) -> str:
    cards = move.cards
    if (cards.pick, cards.count) == (Pick.RANDOM, UNLIMITED):
        in_order = replace(move, cards=replace(cards, pick=Pick.ALL, count=1))
        return f"{_move(in_order, found, context)} in a random order"
    many = is_plural(cards, context)
    passed = move.whose in (Who.LEFT, Who.RIGHT) and context.holder(cards) != Who.YOU
    form = Form.EACH if passed else Form.ALL
    what = found or noun_phrase(cards, context, form, preposition="from")
    ending = _order(cards) + _KEPT[move.keep].format(its="their" if many and not passed else "its")
    if move.host:
        host = noun_phrase(move.host, context)
        if cards.zones == (Zone.ENERGY,):
            if not cards.under and not move.host.but:  # Energy never stays where it is
                host = re.sub("^cards", "other cards", re.sub("^a card", "a different card", host))
            return f"move {what} to {host}{ending}{_spread(move.host)}"
        return f"attach {what} to {host} as Energy{ending}{_spread(move.host)}"
    if (
        move.whose is None
        and move.to == To.ASIDE
        and cards.zones == (Zone.GRAVEYARD,)
        and not cards.named
    ):
        return f"remove {noun_phrase(cards, context, form, preposition='in')} from the game"
    if move.whose is None and move.to in (To.GRAVEYARD, To.ASIDE):
        return (f"discard {what}" if move.to == To.GRAVEYARD else f"set {what} aside") + ending
    verb, preposition, pile = _DESTINATIONS[move.to]
    if move.to == To.HAND and move.whose is None and not found and _has_been_seen(cards, context):
        verb, preposition = "return", "to"
    holder = context.holder(cards)
    if passed and isinstance(move.whose, Who):
        place = f"the {pile} of the player on its holder's {move.whose.name.lower()}"
    elif move.whose is not None:
        place = possessed(move.whose, pile, context)
    elif holder is not None:
        place = possessed(holder, pile, context)
    else:
        place = f"their holders' {plural(pile)}" if many else f"its holder's {pile}"
    return words(verb, what, preposition, place, "Sabotaged" if move.sabotaged else "") + ending


def _has_been_seen(cards: Cards, context: Context) -> bool:
    """Whether the cards go back to a hand, and not into it for the first time."""
    return Zone.DECK not in context.origin(cards).zones


def _put_counters(cards: Cards, amount: Amount, context: Context) -> str:
    if cards.pick == Pick.SPREAD:
        number, rate = scaled(amount, context)
        counters = f"{number} {plural('Counter', number != '1')}"
        return words("distribute", counters, "among", noun_phrase(cards, context), rate)
    each = "each of" if is_plural(cards, context) and cards.pick != Pick.ALL else ""
    with context.about_each():
        receivers = noun_phrase(cards, context, Form.EACH)
        counters, rate = quantity(amount, "Counter", context)
    return words("put", counters, "on", each, receivers, rate)


def _removal(removal: RemoveCounters, context: Context) -> str:
    cards = removal.cards
    number = context.figure(removal.amount)
    counters = words("up to" if removal.up_to else "", number, plural("Counter", number != "1"))
    if removal.amount == UNLIMITED:
        counters = "any number of Counters" if removal.up_to else "all Counters"
    start = "each of" if is_plural(cards, context) and cards.pick != Pick.ALL else ""
    if cards.pick == Pick.SPREAD:
        counters, start = f"{counters} in all", ""
    return words(counters, "from", start, noun_phrase(cards, context, Form.EACH))


def _draw(draw: Draw, context: Context) -> str:
    hand = Tally(Cards((Zone.HAND,), draw.who))
    match draw.amount:
        case Plus(Times(held, -1), int(size)) if held == hand:
            they = "you" if draw.who == Who.YOU else "they"
            text = f"draw cards until {they} have {size} in {possessed(draw.who, 'hand', context)}"
        case amount if _counts_drawn_cards(amount, context):
            text = f"draw cards equal to {context.amount(amount)}"
        case amount:
            text = words("draw", *quantity(amount, "card", context, article=True))
    context.mention(draw.named)
    return text


def _counts_drawn_cards(amount: Amount, context: Context) -> bool:
    """ "A card for each drawn card" would seem to count its own cards."""
    names = (node.among for node in walk(amount) if isinstance(node, Cards))
    return any(
        name in context.labels and context.labels[name].adjective == "drawn" for name in names
    )
