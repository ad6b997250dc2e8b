"""The words that all rules share."""

from deckbuilder.engine.wording import Phrases

PHRASES = Phrases()
alias = PHRASES.alias

# A word, and the others that are read as it.
ALIKE = {
    "": "immediately instantly promptly simply actually presently",
    "a": "an",
    "fully energized": "full",
    "on this": "here",
    "this": "self",
    "attach": "attaches",
    "match": "matches",
    "miss": "misses",
    "switch": "switches",
    "bonus": "bonuses",
    "you will": "you'll",
    "will not": "won't",
    "Battlefield": "battleground field board",
    "can not": "cannot can't",
    "choose": "select selects pick picks",
    "chosen": "selected picked",
    "color": "colour colours",
    "copy": "copies",
    "defense": "defence",
    "die": "dice",
    "do": "does",
    "do not": "don't doesn't",
    "each": "every",
    "energize": "energise energises",
    "energized": "energised",
    "energy": "energies",
    "extra": "additional",
    "go": "goes",
    "graveyard": "grave",
    "have": "has",
    "have not": "hasn't haven't",
    "is": "are",
    "was": "were",
    "did not": "didn't",
    "could not": "couldn't",
    "is not": "isn't aren't",
    "less": "fewer",
    "on": "onto upon",
    "opponent": "rival rivals foe foes enemies",
    "opposing": "enemy",
    "pass": "passes",
    "search": "searches",
    "start": "begin begins beginning",
    "started": "begun began",
    "ability": "abilities",
    "they is": "they're",
    "toward": "towards",
    "was not": "wasn't weren't",
    "when": "whenever",
    "you have": "you've",
    "you is": "you're",
}

SYNONYMS = {word: meant.lower() for meant, words in ALIKE.items() for word in words.split()}

alias(
    "_attached_still",
    "[along|together] with [all] [its|their] Energy and Counters [still attached]",
    "[along|together] with anything/everything [that is] attached [to it]",
)
alias("_this", "this/these [card|{_kind:kind}]")
alias("_put", "put/place/add/pop/stick/slip")
alias("_would", "would", "is about/going to")
alias("_more", "extra/more/bonus/further")
alias("_vp", "VP/VPs", "Voltage [Points]", "Voltage Point value", "VP value")
alias("_points", "points", "VP/VPs", "Voltage/victory Points")
alias("_counters", "[VP|Voltage|Voltage Point|point] Counters/tokens")
alias("_is", "is/was/becomes/gets/got", "'s", "have been", "have become")
alias("_have", "have/control/hold", "is holding", "had")
alias("_cant", "can't", "may/must not", "is unable to", "will not be able to", "is not allowed to")
alias("_if", "if", "while", "as/so long as", "provided [that]", "only if/while")
alias("_when", "when/after", "each/any time [that]", "as soon as", "right after")
alias("_effect", "[card|printed] effect/ability/text")
alias("_alive", '["] it \'s alive [.] ["]')
alias("_still", "still/left/remaining/represented/present/already/currently")
alias("_this_way", "[in] this way", "by/with this effect/card/Experiment")
alias("_graveyard", "Graveyard", "discard pile")
alias("_each_turn", "each/per/a turn", "[on|during|in] each of your/their turns")
alias("_each_turn", "on/during/in (your|their|each) turn", "{_action_phase}")
alias("_action_phase", "during/in/on ([each of] your|each) Action Phase")
alias("_cannon", "[the|your|their] Cannon")
alias("_instead_of", "instead of", "rather than")
alias("_as_hand", "as (if|though) it/they was in your hand")
alias("_fire", "use/fire/activate {_cannon}")
alias("_attack", "the/that/this/its/their [Cannon] attack")
