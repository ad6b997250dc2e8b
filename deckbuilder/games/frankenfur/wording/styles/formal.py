"""The asides and turns of phrase of a writer who spells everything out."""

_SENTENCE = r"[^.!?\n]"
_EVERYONE = r"(?:everyone|everybody|(?:an?|each|every|all|any) players?)"
_CANT = r"(?:cannot|can't|(?:is|are) unable to)"
_EACH_DOES = rf"each (?:other )?(?:player|opponent) {_SENTENCE}+\. "
_THOSE_WHO = rf"({_EACH_DOES})(?:(?:any|each|a) (?:player|opponent) who|anyone who|whoever)"
_ALL_ON_IT = (
    r"(?:(?:all|any) (?:of )?)?(?:its |their |the )?(?:attached )?Energy(?: cards)? and"
    r" (?:any )?(?:Voltage Point |VP )?Counters(?: (?:attached to|on) (?:it|them))?"
)


def _aside(words: str) -> str:
    """The words, in brackets or between commas or dashes."""
    return rf"(?: \((?:{words})\)|(?:,| ?[—–]) ?(?:{words})(?:,|[—–]| [—–]|<end>))"


_EXCEPT = r"""(?:except(?: for)?|other than) (?:this card|["“][^"“”\n]+["”])"""
_ASIDES = {
    # An exception belongs to the one noun that stands before it
    rf"((?:add|return|put) (?:up to )?(?:an?|<number>) <words>)( (?:to|into) your hand)"
    rf",( {_EXCEPT})<end>": r"\1\3\2",
    rf"(<kind>(?: you control| (?:in|from) your (?:<pile>|Lab))?),( {_EXCEPT})(?:,|<end>)": r"\1\2",
    r"<start>during (?:either|any) player's turn,? (?=when)": "",
    r"(play (?:an?|<number>) (?:additional|extra) <words>),? in addition to your"
    r" (?:normal|usual|regular) (?:<kind> )?play<end>": r"\1",
    r"((?:destroyed|discarded)(?: by an Attack| by a card effect)?) and sent to (?:the|your)"
    r" Graveyard(?=[,:])": r"\1",
    r"directly (?=(?:in|on)to |to |from |under |on top)": "",
    r"(?<!not )(?<!n't )automatically ": "",
    r"(if <words>) now\b": r"\1",
    rf"({_EVERYONE}){_aside('including (?:you|yourself)|you included|even you')}": r"\1",
    rf"((?:each|every|all|any) (?:player's )?(?:Lab|<pile>)s?)"
    rf"{_aside('including (?:yours|your own)')}": r"\1",
    r"((?:for each|all) (?:<color> )?<kind> in your Lab)"
    rf"{_aside('including (?:this one|this card|itself)')}": r"\1",
    r" \(if (?:any|able|possible)\)<end>|, if (?:any|there (?:is one|are any))<end>": "",
    r"in (?:the|an|any) order (?:of your choice|(?:that )?you (?:choose|like|wish))": (
        "in any order"
    ),
}

_CONDITIONS = {
    r"<start>(during your opponent's next turn,) (?:they|that player) (?=can)": (
        r"\1 your opponent "
    ),
    # A moment between a price and what it buys
    r"<start>(you (?:can|may) <words>) (during your (?:Action Phase|turn))(?=; )": r"\2, \1",
    # A moment in the middle of a condition
    r"<start>(if <words>) (at the (?:start|beginning|end) of (?:your turn|the game)"
    r"|when Doomsday (?:begins|starts)) (?=and )": r"\2, \1 ",
    r"(if <words> (?:is|are)) no longer\b": r"\1 not",
    r"(Counters? (?:on|to) this(?: card)?\. (?:then,? )?if it has <number> or more)(?=,)": (
        r"\1 Counters"
    ),
    # A second half with no subject
    r"((?:if|while|as long as) (this(?: <kind>)?|it|that <kind>) (?:is|has)"
    r"(?: (?!that|which|who|and)[\w']+)+ (?:and|or)) (?=(?:is|isn't|has|does not|doesn't) )": (
        r"\1 \2 "
    ),
    r"((?:if|while|as long as) (you)(?: (?!that|which|who|and)[\w']+)+ (?:and|or))"
    r" (?=(?:have|haven't|control|did not|didn't|do not|don't) )": r"\1 \2 ",
    r"((?:if|while) <words>) but (?=(?:you|this|it) )": r"\1 and ",
    # Those who did, or did not, do as the sentence before says
    rf"{_THOSE_WHO} ({_CANT}|does(?: not|n't)?)(?: do)?(?: so)? (?=must |may |\w+s )": (
        r"\1if that player \2, that player "
    ),
    rf"({_EACH_DOES})(?:those|players|opponents) who ({_CANT}|do(?: not|n't)?)(?: do)?(?: so)?"
    r" (?=must |may )": r"\1if they \2, they ",
    r"(if (?:you|they|that player)) (?:is|are) unable to(?: do so)?(?=,)": r"\1 can't",
    rf"((?:gives?|discards?|sacrifices?) (?:you )?(?:an?|1|one) (?:(?!and |then ){_SENTENCE})+\."
    r" if (?:they|that player)) ha(?:ve|s) none(?=,)": r"\1 can't",
    # After one deed that was not done, "instead" adds nothing
    rf"(^(?:(?!and |then ){_SENTENCE})+\. if (?:you|they|that player)"
    rf" (?:{_CANT}|do(?:es)?(?: not|n't)), <words>) instead<end>": r"\1",
}

_EVENTS = {
    r"(enters|leaves) or (enters|leaves) (<words>)(?=,)": r"\1 \3 or \2 \3",
    r"(?:tries|attempts) to (play|attack|use(?= (?:the|their) Cannon))\b": r"\1s",
    r"(?<=you )(?:try|attempt) to (?=play|attack|use (?:the|your) Cannon)": "",
    r"(?:stop|prevent) (it|that <kind>(?: card)?) from (?:being played|resolving|taking effect)": (
        r"negate \1"
    ),
    r"<start>(?:if|when(?:ever)?) (<words>) would (play <words>)(?=, [^.]*(?:negate|cancel))": (
        r"when \1 \2"
    ),
    # Where a cancelled card goes anyway
    r"((?:negate|cancel) (?:it|that <kind>(?: card)?)),? and (?:discard it|(?:send|put|move) it"
    r" (?:to|in|into) (?:its owner's|their|that player's|the) Graveyard)<end>": r"\1",
}

_FOR_ENERGY = r"<start>(?:when(?:ever)? you Energize, you may use|you may Energize (?:with|using))"
_NOT_FROM_HAND = r"instead of (?:(?:a card|one|cards) )?from your hand<end>"
_DEEDS = {
    r", also (?!,)": ", and ",
    r"excavate(s?)\b": r"reveal\1",
    r"excavated": "revealed",
    # A card that is pulled from a hand is not seen first
    r"pull(s?) (an?|<number>) (?:random )?(cards?)(?: at random)? (?=from <words> hand)": (
        r"take\1 \2 random \3 "
    ),
    r"((?:<start>|(?<=, )|(?<=may )|(?<=then ))(?:(?:Un)?sabotage|attack|destroy|steal|choose"
    r"|draw|discard|reveal)) a second (?=<kind>)": r"\1 another ",
    r"(discards?|draws?) (?=until (?:you|they) have)": r"\1 cards ",
    r"(if (?:it|this(?: card)?) has [\w ]+ Counters(?: on it)?, (?:you may )?(?:remove|move))"
    r" (?:them all|all of them)": r"\1 all Counters from it",
    r"((?:Completion )?Bonus is) worth \+(\d+)": r"\1 increased by \2",
    rf"{_FOR_ENERGY} (?:a card|cards) (?:from|in) your Graveyard {_NOT_FROM_HAND}": (
        "you may Energize with cards from your Graveyard"
    ),
    rf"{_FOR_ENERGY} (the top card of your <pile>) {_NOT_FROM_HAND}": (
        r"instead of Energizing, you may Energize with \1"
    ),
    # What is on a card goes where the card goes
    rf"((?:steal|take control of|trade|swap|exchange) <words>)(?:,? (?:along|together) with"
    rf" {_ALL_ON_IT}|\. {_ALL_ON_IT} (?:move|go|come|travel)s? (?:along )?with (?:it|them))<end>": (
        r"\1 with its Energy and Counters still attached"
    ),
    r"((?:destroy|sacrifice|discard) (?:this card|(?:an?|that|target) (?:opposing )?(?:Assistant"
    r"|Body Part))),? (?:along|together) with (?:(?:all (?:of )?)?its Energy|(?:all|any) Energy"
    r" attached to it)<end>": r"\1",
}

SAID_BRIEFLY = _ASIDES | _CONDITIONS | _EVENTS | _DEEDS
