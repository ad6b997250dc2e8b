"""Abbreviations, symbols and labels, and what a writer who saves words leaves out."""

# A word, and its short forms.
_SHORT = {
    "Assistant": "asst ast",
    "Assistants": "assts asts",
    "Body Part": "bp",
    "Body Parts": "bps",
    "Counter": "ctr cntr vpc",
    "Counters": "ctrs cntrs vpcs",
    "Experiment": "exp expt",
    "Experiments": "exps expts",
    "Energy": "nrg",
    "Graveyard": "gy",
    "Graveyards": "gys",
    "opponent": "opp",
    "opponents": "opps",
    "point": "pt",
    "points": "pts",
    "Defense": "def",
    "Defense Cost": "dc",
    "Energy Cost": "ec",
    "Completion Bonus": "cb",
    "Attack": "atk",
    "Attacks": "atks",
    "end of turn": "eot",
    "additional": "addl",
    "against": "vs",
    "including": "incl",
    "target": "tgt",
    "Upgrade": "upg",
    "sacrifice": "sac",
}
ABBREVIATIONS = frozenset(" ".join(_SHORT.values()).split())
_OPPOSED = r"(?:<kind>|<color>|Full|(?:Un)?sabotaged|(?:Asst|Exp|Ctr|effect)s?\b)"
_OWNED = r"(?:<pile>|Lab|GY|Cannon|Attack|End|Standby|Draw|turn)"
_NO_OBJECT = r"\b(?! (?:\d|an?\b|target|all|each|your|this))"

SPELT_OUT = {
    # An abbreviation's full stop also ends the sentence, unless what follows shows otherwise.
    rf"<start>(opps?)\.(?= )|(opp)\.(?= (?:{_OPPOSED}|{_OWNED}s?{_NO_OBJECT}))": r"\1\2",
    r"(opp)\.(?= (?:Energizes|Attacks|Sabotages))|(asst)\.(?= \w+ed:)": r"\1\2",
    r"(def)\.(?= Cost)|(vs|incl|addl|tgt)\.": r"\1\2",
    rf"({'|'.join(sorted(ABBREVIATIONS))})\.(?=[,:;.)'/]| (?-i:[a-z(≤≥<>=&]))": r"\1",
    r"(def|dc|ec|cb)\.(?= <signed>)": r"\1",
    r"(<start>(?:your|opp|other|all) (?:\w+ )?assts)\.(?= <signed>)": r"\1",
    rf"opp(?= {_OPPOSED})": "opposing",
    r"opp(?= (?:<pile>|Lab|GY|turn)s\b)": "each opponent's",
    rf"opp(?= {_OWNED}{_NO_OBJECT})": "opponent's",
    **{rf"(?:{short.replace(' ', '|')})\b": word for word, short in _SHORT.items()},
    r"add'l\b\.?": "additional",
    r"w/o\b": "without",
    r"w/ ?": "with ",
    r"(?:the )?(?:no\.|#) of\b": "the number of",
}

_SYMBOLS = {
    r"(max|min)\.(?= [\d+])": r"\1",
    r"\(max (?=1/turn)": "(",
    r" ?(?:≤|<=) ?": " at most ",
    r" ?(?:≥|>=) ?": " at least ",
    r" ?->": ":",
    r" ?< ?": " less than ",
    r" ?> ?": " more than ",
    r",? \(?X ?= ?([^.()]+)\)?": r" where X is \1",
    r" ?= ?": " equal to ",
    r"(?:1[x×]?|once) ?(?:/|per )(turn|game)": r"once per \1",
    r"(?<![\dx])/(?=turn)": " per ",
    r"(<signed> (?:<stat>|Counters?|points?))/(?=<kind>|<color>|Full)": r"\1 per ",
}

_TIMED = r"(?:when|whenever|first time|each time|Standby|End\b|Endgame|once per|enters?\b)"
_LABELS = {
    r"<start>(?:each|any) (End|Standby)(?: Phase)?:": r"during each \1 Phase:",
    r"<start>(?:ETB|Played)(?=:)": "On Play",
    rf"<start>Full(?:,|:(?=[^.]*(?:\b{_TIMED}|\w:)))": "while Fully Energized:",
    r"<start>Doomsday(?: only|(?=:[^.]*\b(?:each|every|per turn|can't|gets?|Standby)\b)):": (
        "during Doomsday:"
    ),
    r"Unplayable (?:in|during) Doomsday": "you can't play this during Doomsday",
    r"<start>As Energy:": "while this is Energy,",
    r"<start>If played:": "when played:",
    r"<start>(Reaction|Response) \((<words>)\):": r"\1: when \2:",
    r"<start>(?:your )?Draw Phase: draw (\d)( instead of 1)?": (
        r"draw \1 cards\2 during your Draw Phase"
    ),
    r"(attack [^.]+\. )(?:On )?(?:Success|Hit):": r"\1if successful,",
    r"(attack [^.]+\. )(?:If )?(defended|blocked)[:,]": r"\1if the attack is \2,",
    r"<start>(Discard|Reveal) from hand(?: \(your turn\))?:": r"\1 this from your hand:",
}

# Cards before a colon are what changes. Anything else that has a subject is an event.
_CARDS = (
    r"(?:target|your|opposing|all|each|other|<color>)(?: (?!plays?|attacks?|is)\w+){0,2}?"
    r" <kind>(?: you control| here)?"
)
_HEADINGS = {
    r"((?:<kind>|Cannon) costs?) \+(\d+)": r"\1 \2 more",
    r"(?<!its )(?<!'s )(?<!to )(?<!\d )(<stat>) (<signed>)": r"\2 \1",
    r"(<signed> <stat>)(?:, | ?/ ?)(?=<signed> <stat>)": r"\1 and ",
    rf"<start>({_CARDS}):? (?=<signed> <stat>)": r"\1 get ",
    rf"<start>({_CARDS}): \+(\d+ Counters?)(?: each)?<end>": r"put \2 on \1",
    r"<start>(?=(?:leaves|enters) (?:your )?Lab:)": "this ",
    r"<start>(?:when )?(Energized (?:with|by)) (<color>)(?=:)": r"this is \1 a \2 card",
    r"(<kind>) (?=(?:Sabotaged|Attacked|discarded|Energized|played|destroyed|defended):)": (
        r"\1 is "
    ),
    r"(you|opponent)(?:'s)? Cannons?(?=:)": r"\1 use the Cannon",
    r"(you|opponent) (discards?)(?=:)": r"\1 \2 a card",
    r"<start>(?=(?:you|opponents?|opposing|an?|any|another|this|your|Doomsday|<kind>|<color>) "
    r"(?!may|can|turn|Standby|Draw|Action)<words>:)": "when ",
    r"<start>(?=first time|next time)": "the ",
}

_COMPARED = r"(?:at most|at least|less than|more than|equal to)"
_ONE = r"(?:steal|take|reveal|for) (?:1|an?|(?:the )?top card|(?!\w+s\b)<kind>)\b[^.;:]*?"
_LEFT_OUT = {
    r"(from|on|to|under) here\b": r"\1 this card",
    r"attached here": "attached to this card",
    # Articles and owners
    r"(?:<start>|(?<=, )|(?<=may ))(bottom|top) (it|them|(?:the )?rest|\d)<end>": (
        r"put \2 on the \1"
    ),
    r"(?<!the )rest(?= (?:to|on|in|into|back)\b|<end>)": "the rest",
    r"(?<=of )(?=same )|(?<=from )(?=game\b)": "the ",
    r"(flip|roll) (?=coin|die\b)": r"\1 a ",
    r"(has|had|with) (?=Upgrade)": r"\1 an ",
    r"(<start>(?:discard|shuffle|reveal|skip)|if) (?=<pile>\b(?! size| at)|next )": r"\1 your ",
    r"(discards|shuffles|reveals|skips) (?=<pile>\b|next )": r"\1 their ",
    r"(?:to|into) owner(?:s'|'s) (hand|Deck)s?": r"to their owner's \1",
    r"<start>(?=Turn ends)": "your ",
    r"<start>Attack (?=fails|is (?:blocked|negated))": "the attack ",
    # Verbs and their objects
    r"(draw that many) \+(\d)": r"\1 cards plus \2",
    r"(?<=be )Cannoned": "attacked by the Cannon",
    r"<start>(can't be \w+ while) Energized<end>": r"\1 this has Energy",
    rf"({_ONE}[.;,] reveal)(?=,| and)": r"\1 it",
    rf"({_ONE})[.;,] (?:add |put )?(?=to hand)": r"\1 and put it ",
    rf"({_ONE}[.;,] (?:attach|put|add)) (?=to |into |on )": r"\1 it ",
    r"(for (?:up to )?[2-9][^.;:]*?)[;,] (?:add |put )?(?=to hand)": r"\1 and put them ",
    r"<start>(?=(?:\d|it|them|the rest|(?:the )?top)\b(?: <words>)? to (?:<pile>|bottom|top))": (
        "put "
    ),
    r"; (?=(?:put )?the rest to)(?:put )?": ", ",
    r"shuffle in the rest": "shuffle the rest into the Deck",
    r"(reorder|rearrange)<end>": r"\1 them",
    r"bounce ((?:(?! to | into )[^.;:])+)(?=[.;]|$)": r"return \1 to its owner's hand",
    r"(play (?:it|them)) free": r"\1 for free",
    r"(Energy [^.]*counts? as \d)<end>": r"\1 Energy",
    r"((?:opponents|players) \w+ \d(?: cards?)?) each<end>": r"\1",
    r"(<number> <color>)(?= from| in (?:your )?<pile>)": r"\1 card",
    # Comparisons and conditions
    rf"(<kind>),? (?:\((<stat> {_COMPARED} \d+)\)|(<stat> {_COMPARED} \d+)(?: each)?)": (
        r"\1 with \2\3"
    ),
    rf"(with <stat> {_COMPARED} \d+),(?= from)": r"\1",
    rf"(if (?:its|their|this card's) <stat>) (?={_COMPARED})": r"\1 is ",
    rf"if (?:your )?(<pile>) (?:size )?({_COMPARED} \d+)": r"if there are \2 cards in your \1",
    r"if (?=(?:no|\d+\+|at least \d+|at most \d+) (?:\w+ ){1,3}(?:in <pile>|here)[,:.])": (
        "if there are "
    ),
    r"((?:reveal|mill|look at) [^.;:]+[.;] if) (<color>|Assistant|Experiment"
    r"|(?:Body )?Part)(?=[,:])": (r"\1 it is a \2 card"),
    r"(if it is a [\w ]+ card[,:]|else|otherwise[,:]?) (?=to <pile>)": r"\1 put it ",
    r"(else|otherwise[,:]?) (?=Graveyard<end>)": r"\1 put it into the ",
    # Numbers that change
    r"<start>(<stat>) (?=equal to)": r"this has \1 ",
    r"<start>Cost (\d+)(?= if| while)": r"this has Cost equal to \1",
    r"(its <stat>) is \+(\d+)": r"\1 is increased by \2",
    r"\+1 Cannon(?: use| shot)?(?= (?:per|each|this) turn)": "you may use the Cannon again",
    r"after the 2nd": "after the second",
    r"<start>(?:No defense|Undefendable|Unblockable)(?=\.)": "the attack can't be defended",
    r"<start>(<color>(?: or <color>)?) Energy only(?=\.)": (
        r"only \1 cards can be attached to this card"
    ),
}

SAID_IN_FULL = _SYMBOLS | _LABELS | _HEADINGS | _LEFT_OUT
