"""Everyday words for the game's own, and words that only set a tone."""

_OBJECT = (
    r"(?= (?:an?|<number>|the|that|this|these|those|it|them|your|their|all|any|every|up to)\b)"
)
_PUT = r"(?:pop|plop|plonk|stick|drop|slap|slip|slide|pile|stack|sprinkle|throw|toss|chuck|dump)"
_GO = r"(?:hop|jump|bounce|fly|flie|scurr(?:y|ie)|head|come|pop|slip)"

# Each verb, with the others that mean it. They keep an "s", which says who acts.
_VERBS = {
    "discard": "chuck|dump|scrap|bin|junk",
    "take": "snag|nab|pluck|scoop|rescue|salvage|reclaim",
    "steal": "swipe|pilfer|nick|yoink",
    "remove": "wipe|erase|scrub",
}

_TONE = {
    r"<start>(?:oh(?: dear| no| my)?|hey|well|oops|whoops|okay|ok|ah|aha|psst|sorry|surprise|quick"
    r"|go on|good news|bad news|don't worry|lucky you|hooray|uh.oh|look out|watch out), ": "",
    r"(?:go ahead and|(?:don't forget|remember|be sure|make sure) to|please|kindly) ": "",
    r" (?:right (?:away|now)|straight away|on the spot)\b(?! after)": "",
    r"(?:right|straight) (?=back|into|onto|to (?:your|their|the)|on top)(?<!your right )"
    r"(?<!their right )(?<!the right )": "",
    r"(the) very (?=first|top|bottom|next|last|end|start)": r"\1 ",
    r"(an?) (?:whopping|nice|lovely|shiny|brand.new|quick|little) (?=<number>|Counter|card|peek"
    r"|look)": r"\1 ",
    r"((?:every|each|all) <words>), (?:including|even) (?:yours|your own)<end>": r"\1",
    r"(shuffle(?: your Deck| it)?) (?:when you're (?:done|finished)|afterwards)": r"\1",
    r"give (it|your Deck) a (?:good )?shuffle": r"shuffle \1",
    r"(Energize|attack) (?:anything|at all)(?=,| this turn)": r"\1",
    r"over (?=to |onto )": "",
    r"(everyone|everybody|each player|all players), (?:including you|you included),": r"\1",
    r"((?:everyone|everybody) (?!else)<words>), (?:even|including) you<end>": r"\1",
    r"(can't <words>),? (?:ever|at all)<end>": r"\1",
    r"(you (?:may|can) <words>),? if you (?:like|want(?: to)?|wish)<end>": r"\1",
    r"(bring <words>) back (?=from)": r"\1 ",
    r",? but then": ", then",
    r"(top <number> cards(?: of your Deck)?),? one (?:at a time|by one)(?=\.)": r"\1",
}

_WORDS = {
    r"(?:all|each of) the other players": "all other players",
    r"(?:feel free|you're (?:free|allowed|welcome)|you are (?:free|allowed|welcome)) to": "you may",
    r"if you (?:like|want(?: to)?|wish), (?:you (?:may|can) )?": "you may ",
    r"(?:'ve|'s| has| have) got to": " must",
    r"(?:'ve|'s| has| have) got\b": " has",
    r"(nobody|no one)(?:'s| is) allowed to|(nobody|no one) gets to": r"\1\2 can",
    r"(?:anyone|any player) who (attacks <words>) (?=has to|must)": (
        r"when a player \1, that player "
    ),
    r"(if )(?:nobody|no one) (?:else )?(?=has (?:more|fewer|less) <words> than you)": (
        r"\1no opponent "
    ),
    r"(?:help yourself to|grab yourself) (<number>|a) (cards?) (?:from|off) the top of your Deck": (
        r"draw \1 \2"
    ),
    r"(?:earn|collect|pick(?=s? up))(s?)(?: up)?(?= (?:[\w+]+ ){1,4}Counters?\b(?! from| on))": (
        r"gain\1"
    ),
    r"(?:fish|dig|pull)(?:e?(s))? (<words>) out of (?=your <pile>)": r"take\1 \2 from ",
    r"knock(s?) out (an? (?:opposing )?Assistant) with an Attack": r"successfully attack\1 \2",
    r"(?:nobody|no one) can (attack|Sabotage|steal) (?=your|this|these)": r"players can't \1 ",
    r"whatever you find": "them",
    r"(?<=you)'ll (?=get|draw|gain|score|have to)": " ",
    r"(?:this|these) (?:little |big |old )?(?:guy|fella|fellow|critter|buddy"
    r"|pal|beauty|cutie)s?\b": ("this card"),
    rf"{_PUT}(s?)(?= (?:[\w+]+ ){{1,5}}Counters? on)": r"put\1",
    rf"{_PUT}(s?)(?= <words> (?:in|into|on|onto|on top of|on the bottom of) (?:your|their|the|its)"
    r" (?:owner's )?<pile>)(?! <words> (?:card|Assistant|Part)s? in (?:your|their) hand)"
    r"(?! cards? in)": r"put\1",
    r"(?:throw|toss)(s?) (?:away|out)\b|get(s?) rid of|say(s?) goodbye to": r"discard\1\2\3",
    r"(?:throw|toss)(s?) (it|them) (?:away|out)\b": r"discard\1 \2",
    r"(?:scoop(s?) up|fish(?:e(s))? out|dig(s?) up)\b": r"take\1\2\3",
    r"(?:wash|wipe|sweep|brush) (?:away|off)(?= <words> Counter| Counter)": "remove",
    **{rf"(?:{others})(s?){_OBJECT}": rf"{verb}\1" for verb, others in _VERBS.items()},
    r"(?:go )?(?:rummag|hunt|root|sift|rifl|comb|digg?|look|go)(?:e|ing)? (?:around )?"
    r"(?:through|in)(?= <words> for )": ("search"),
    r"(?:take|sneak|have|get) a (?:peek|look) at|peep at|glance at": "look at",
    r"take(s?) (<words>) out of the game": r"remove\1 \2 from the game",
    r"show(s?) (it|them) off": r"reveal\1 \2",
    r"show(s?) (?:everyone|everybody|the table) (?=an?\b|the|your|their|<number>)": r"reveal\1 ",
    r"to (?:everybody|the table)\b": "to everyone",
    r"(?:is|are|gets?) (?:all |fully )(?:charged|powered)(?: up)?": "is Fully Energized",
    r"knocked out": "destroyed",
    r"(?:arrives|shows up|turns up|hits the table)(?: in your Lab)?(?=,)": "enters your Lab",
    rf"(it|they|he|she|card|Assistant) {_GO}(s?) back (?=in|to)": r"\1 return\2 ",
    r"(?:is|are) about to (?=be)": "would ",
    r"rather than": "instead of",
    r"topmost": "top",
    r"when the game is (?:over|done)|once the game (?:ends|is over)": "when the game ends",
}

SAID_PLAINLY = _TONE | _WORDS


def said_of_itself(nicknames: list[str]) -> dict[str, str]:
    """Rules for a card that does what its player does. A nickname is a word of its name."""
    called = "|".join(nicknames) or "card"
    named = rf"|s?he|(?:the )?(?:{called})(?: (?:{called}))*" if nicknames else ""
    itself = rf"(?:<start>|(?<=, ))(?:this(?: <kind>)?{named})"
    return {
        rf"(?:this|these) (?:{called})\b(?! (?-i:[A-Z]))": "this card",
        rf"{itself} (?:lets you|allows you to)": "you may",
        rf"{itself} (?:gives|grants) (<words>) (?=<signed> <stat>"
        rf"|<number> (?:more|extra) <stat>)": (r"\1 get "),
        rf"{itself} (steal|Sabotage|Unsabotage)s\b": r"\1",
    }
