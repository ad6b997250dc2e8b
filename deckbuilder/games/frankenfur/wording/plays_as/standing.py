"""What holds, always or for a time: "your Assistants get +2 HP until your next turn"."""

from dataclasses import replace

from deckbuilder.engine.wording import MAX_NUMBER
from deckbuilder.games.frankenfur.effects import (
    Deed,
    Harm,
    How,
    Op,
    Pick,
    Ref,
    Rule,
    Source,
    Stat,
    Until,
    Who,
    Zone,
)
from deckbuilder.games.frankenfur.script import (
    THIS,
    Allow,
    Cards,
    Change,
    Forbid,
    Is,
    Lasting,
    OnlyEnergy,
    Player,
    Protect,
    Standing,
)
from deckbuilder.games.frankenfur.wording.plays_as.amounts import negated, quantity, scaled
from deckbuilder.games.frankenfur.wording.plays_as.context import Context
from deckbuilder.games.frankenfur.wording.plays_as.english import a, agreeing, plural, words
from deckbuilder.games.frankenfur.wording.plays_as.names import walk
from deckbuilder.games.frankenfur.wording.plays_as.nouns import (
    Form,
    is_plural,
    noun_phrase,
    player,
    possessed,
)
from deckbuilder.games.frankenfur.wording.plays_as.terms import STATS, color_names
from deckbuilder.phrases import listed

DURATIONS = {
    Until.FOREVER: "for the rest of the game",
    Until.THIS_TURN: "this turn",
    Until.YOUR_NEXT_TURN: "until the start of your next turn",
    Until.END_OF_YOUR_NEXT_TURN: "until the end of your next turn",
    Until.END_OF_THEIR_NEXT_TURN: "until the end of {their} next turn",
    Until.DURING_THEIR_NEXT_TURN: "during {their} next turn",
    Until.THIS_LEAVES: "for as long as this card stays in your Lab",
    Until.THIS_ATTACK: "for this Attack",
}
_HARMS = {
    Harm.ATTACKED: "be Attacked",
    Harm.CANNON: "be targeted by the Cannon",
    Harm.SABOTAGED: "be Sabotaged",
    Harm.UNSABOTAGED: "be Unsabotaged",
    Harm.DISCARDED: "be discarded by card effects",
    Harm.RETURNED: "be returned to a hand or Deck",
    Harm.STOLEN: "be stolen or swapped",
    Harm.TARGETED: "be targeted by card effects",
    Harm.ENERGIZED: "be Energized",
    Harm.ENERGIZED_FROM_HAND: "be Energized with cards from hand",
    Harm.DEFENDED: "be defended",
    Harm.LOSE_ENERGY: "be removed by card effects",
    Harm.SACRIFICE_ENERGY: "be sacrificed",
    Harm.LOSE_COUNTERS: "be removed or moved",
    Harm.GAIN_COUNTERS: "gain Counters",
    Harm.USE_TEXT: "use {its} effect",
}
# These are harms to what a card carries.
_PARTS = {
    Harm.LOSE_ENERGY: "Energy attached to",
    Harm.SACRIFICE_ENERGY: "Energy attached to",
    Harm.LOSE_COUNTERS: "Counters on",
}
_SOURCES = {
    Source.OPPONENTS: ("opponents", "opponents' card effects"),
    Source.EXPERIMENTS: ("Experiments", "Experiments"),
    Source.OPPOSING_EXPERIMENTS: ("opponents' Experiments", "opponents' Experiments"),
}
# Amounts: the verb, what there is more or less of, and the rest.
_AMOUNTS = {
    Rule.BODY_PARTS: ("may play", "Body Part", ""),
    Rule.ASSISTANTS: ("may play", "Assistant", ""),
    Rule.EXPERIMENTS: ("may play", "Experiment", ""),
    Rule.ENERGIZE: ("may Energize", "time", ""),
    Rule.SCRAPS: ("may discard a Body Part to draw", "time", ""),
    Rule.CANNONS: ("may use the Cannon", "time", ""),
    Rule.DRAW: ("draw", "card", "during {your} Draw Phase"),
    Rule.SCRAP_DRAW: ("draw", "card", "when {you} discard a Body Part to draw"),
    Rule.CANNON_COST: ("need", "VP", "to use the Cannon"),
    Rule.CANNON_TOLL: ("must discard", "card", "to use the Cannon"),
    Rule.BENCH: ("have", "Assistant slot", ""),
}
_PERMISSIONS = {
    Rule.OPEN_HAND: "play with {your} hand revealed",
    Rule.OPEN_DECK: "play with the top card of {your} Deck face up",
    Rule.USE_TOP_CARD: "may play or Energize with the top card of {your} Deck",
    Rule.BODY_PARTS_FROM_GRAVEYARD: "may play Body Parts from {your} Graveyard",
    Rule.ASSISTANTS_FROM_GRAVEYARD: "may play Assistants from {your} Graveyard",
    Rule.EXPERIMENTS_FROM_GRAVEYARD: "may play Experiments from {your} Graveyard",
    Rule.ENERGY_FROM_GRAVEYARD: "may Energize with cards from {your} Graveyard",
    Rule.NO_DECK_OUT: "don't lose the game when {your} Deck is empty",
}
_UNSTOPPABLE = {
    Rule.SURE_ATTACKS: ("Attacks", "defended"),
    Rule.SURE_CANNON: ("Cannon Attacks", "defended"),
    Rule.SURE_EXPERIMENTS: ("Experiments", "cancelled"),
}
_DEEDS = {
    Deed.BODY_PART: "play Body Parts",
    Deed.ASSISTANT: "play Assistants",
    Deed.EXPERIMENT: "play Experiments",
    Deed.ENERGIZE: "Energize",
    Deed.SCRAP: "discard a Body Part to draw",
    Deed.CANNON: "use the Cannon",
    Deed.ATTACK: "Attack",
    Deed.DEFEND: "defend",
    Deed.SEARCH: "search a Deck",
    Deed.DRAW: "draw cards outside {your} Draw Phase",
    Deed.SABOTAGE: "Sabotage Assistants",
    Deed.UNSABOTAGE: "Unsabotage Assistants",
    Deed.TAKE_FROM_GRAVEYARD: "take cards from a Graveyard",
}
_EACH: dict[Player, str] = {Who.OPPONENTS: "each opponent", Who.EVERYONE: "each player"}
_USES = {
    Stat.CANNON_VP: "for the Cannon",
    Stat.DEFENSE_VP: "for defense",
}


def lasting(step: Lasting, context: Context) -> str:
    effect, until = step.effect, step.until
    once = until in (Until.THIS_TURN, Until.DURING_THEIR_NEXT_TURN, Until.THIS_ATTACK)
    text = standing(effect, context, each_turn=not once)
    their = "your" if getattr(effect, "who", None) == Who.YOU else "their"
    duration = DURATIONS[until]
    if not isinstance(effect, Allow | Forbid):
        many = is_plural(effect.cards, context)
        their = "their holder's" if many else "its holder's"
        if until == Until.FOREVER:
            duration = f"for as long as {'they stay in their' if many else 'it stays in its'} Lab"
    duration = duration.format(their=their)
    return f"{duration}, {text}" if leads(step) else f"{text} {duration}"


def leads(step: Lasting) -> bool:
    """Whether the duration comes first. After "for each…", it would seem to belong to that."""
    effect = step.effect
    return isinstance(effect, Change | Allow) and not isinstance(effect.amount, int)


def standing(effect: Standing, context: Context, each_turn: bool = True) -> str:
    match effect:
        case Change():
            text = _change(effect, context)
        case Protect():
            text = _protection(effect, context)
        case OnlyEnergy():
            who = _subject(effect.cards, context)
            fuel = noun_phrase(effect.fuel, context, Form.PLURAL, "from")
            text = f"{who} can only be Energized with {fuel}"
        case Allow():
            text = _allowance(effect, context, each_turn)
        case Forbid():
            text = _said_of(effect.who, f"can't {_DEEDS[effect.deed]}", context)
    return context.explained(text)


def _subject(cards: Cards, context: Context, form: Form = Form.PLURAL) -> str:
    text = noun_phrase(cards, context, form, subject=True)
    if cards.zones == (Zone.ENERGY,) and form == Form.PLURAL and not cards.among:
        return text.replace("Energy", "Energy cards", 1).replace("(that is", "(each of which is")
    return text


def _change(change: Change, context: Context) -> str:
    cards, use = change.cards, _USES.get(change.stat, "")
    if cards == Cards((Zone.ENERGY,), among=Ref.THIS):
        cards, use = THIS, words(use, "as Energy")
    varies = Cards(among=Ref.EACH) in walk(change.amount)
    many = is_plural(cards, context) and not (varies and cards.pick == Pick.ALL)
    with context.about_each():
        who = _subject(cards, context, Form.EACH if varies else Form.PLURAL)
        text = agreeing(_changed(change, use, "their" if many else "its", context), many)
    is_cheaper = change.stat == Stat.COST and negated(change.amount) is not None
    floor = change.floor or int(is_cheaper and change.how == How.ADD)
    return f"{who} {text}" + (f", to a minimum of {floor}" if floor else "")


def _changed(change: Change, use: str, its: str, context: Context) -> str:
    stat, amount = change.stat, change.amount
    if stat == Stat.COLORS:
        if not isinstance(amount, int):
            colors = context.amount(amount)
        else:
            colors = listed(color_names(amount)) if color_names(~amount) else "every Color"
        return words("count as", colors, "as well" if change.how == How.ADD else "")
    noun = "VP" if use else STATS[stat]
    if change.how == How.TIMES:
        factor = {"2": "double", "3": "triple"}.get(figure := context.figure(amount))
        return words("are worth" if use else "have", factor or f"{figure} times", its, noun, use)
    if change.how == How.SET and stat == Stat.WEIGHT:
        return f"count as {context.figure(amount)} Energy"
    if change.how == How.SET and use:
        return f"are worth {context.figure(amount)} VP {use}"
    if change.how == How.SET:
        if isinstance(amount, int) and noun in ("VP", "HP"):
            return f"have {amount} {noun}"
        measure = noun if noun in ("VP", "HP") else a(noun)
        relation = "of" if isinstance(amount, int) else "equal to"
        return f"have {measure} {relation} {context.amount(amount)}"
    less = negated(amount)
    number, rate = scaled(amount if less is None else less, context)
    if stat == Stat.CHARGE:
        more = "additional" if less is None else "less"
        return words(f"count {number} {more} Energy toward {its} Energy Cost", rate)
    if not number.isdecimal():
        return words("get", number, "more" if less is None else "less", noun, use)
    return words(f"get {'+' if less is None else '-'}{number} {noun}", use, rate)


def _protection(protect: Protect, context: Context) -> str:
    cards, ending = protect.cards, ""
    if cards.among and cards.tests == (Is(Stat.NEW, Op.AT_LEAST, 1),):
        cards, ending = replace(cards, tests=()), "on the turn it is played"
    its = "their" if is_plural(cards, context) else "its"
    who = _subject(cards, context)
    if protect.harm in _PARTS:
        who = f"{_PARTS[protect.harm]} {'them' if who == 'they' else who}"
    harm = _HARMS[protect.harm].format(its=its)
    if protect.source != Source.ANYONE:
        doers, effects = _SOURCES[protect.source]
        is_effect, by = "card effects" in harm, "by" if harm.startswith("be ") else "because of"
        harm = harm.replace("card effects", effects) if is_effect else words(harm, by, doers)
    return words(who, "can't", harm, ending)


def _said_of(who: Player, phrase: str, context: Context) -> str:
    name = _EACH.get(who)
    if name and phrase.startswith("can't"):
        name = "your opponents" if who == Who.OPPONENTS else "players"
    mine = who == Who.YOU
    phrase = phrase.replace("{your}", "your" if mine else "their")
    phrase = phrase.replace("{you}", "you" if mine else "they")
    return f"{name or player(who, context)} {agreeing(phrase, mine)}"


def _allowance(allow: Allow, context: Context, each_turn: bool) -> str:
    who, rule, amount = allow.who, allow.rule, allow.amount
    if rule in _UNSTOPPABLE:
        thing, fate = _UNSTOPPABLE[rule]
        owned = f"{_EACH[who]}'s {thing}" if who in _EACH else possessed(who, thing, context)
        return f"{owned} can't be {fate}"
    if rule in _PERMISSIONS:
        return _said_of(who, _PERMISSIONS[rule], context)
    if rule == Rule.COUNTERS_DEFEND:
        worth = words(*quantity(amount, "VP", context))
        return _said_of(who, f"may sacrifice Counters to defend, at {worth} per Counter", context)
    verb, noun, rest = _AMOUNTS[rule]
    if each_turn and verb.startswith("may"):
        rest = "each turn"
    if allow.in_all and isinstance(amount, int):
        if rule == Rule.SCRAPS:
            verb, noun, rest = "may discard a Body Part to draw 3", "time", "each turn" * each_turn
        total = f"{amount + 1} {plural(noun)}"
        rest = rest or ("" if noun == "time" else "in all")
        return _said_of(who, words(verb, "twice" if total == "2 times" else total, rest), context)
    less = negated(amount)
    more = "additional" if less is None else "less" if noun == "VP" else "fewer"
    if rule == Rule.CANNON_TOLL and less is None:
        more = ""
    number, rate = scaled(amount if less is None else less, context)
    how_many = words(number, more, plural(noun, number != "1"))
    if isinstance(amount, int) and amount >= MAX_NUMBER:
        how_many = f"any number of {plural(noun)}"
    return _said_of(who, words(verb, how_many, rest, rate), context)
