"""Players, and their piles."""

from itertools import takewhile

from deckbuilder.engine.wording import STOP, Mismatch, Phrase, Phrases, Refusal
from deckbuilder.games.frankenfur.effects import Ref, Who, Zone
from deckbuilder.games.frankenfur.script import Holder
from deckbuilder.games.frankenfur.wording.context import (
    SEVERAL,
    YOU,
    Context,
    Mention,
    Noun,
    Origin,
    Party,
    Place,
)
from deckbuilder.games.frankenfur.wording.selection import HAND, LAB, referent

PHRASES = Phrases()
alias, rule, table = PHRASES.alias, PHRASES.rule, PHRASES.table

OWN_DECK, OWN_HAND, YOUR_LAB = Place((Zone.DECK,)), Place(HAND), Place(LAB, YOU)

table(
    "players",
    {
        "you": YOU,
        "your =opponent/=rival/=foe": Party(Who.OPPONENTS, one=True, usual=True),
        "[the] =opponent | the opposing/other =player": Party(Who.OPPONENTS, one=True, usual=True),
        "(a|any|target|1|any 1|a single|at least 1) (opponent|opposing player|other player)"
        " [of your choice|you like]"
        " | someone/somebody/anyone else | another player | 1 of your opponents | the opponent of"
        " your choice": Party(Who.OPPONENTS, one=True),
        "each/all [of your|your] (opponent|other player) | [your]"
        " =opponents/=rivals/=foes/=enemies"
        " | [the] other =players | everyone/everybody else": Party(Who.OPPONENTS),
        "(a|any|target|1) player [of your choice|you like] | anyone/anybody/someone/somebody"
        " | you or (a opponent|another player)": Party(Who.EVERYONE, one=True),
        "each/all/both player | =players | everyone/everybody | you and each opponent": Party(
            Who.EVERYONE
        ),
        "the player/opponent (to|on) your left | the next player": Party(Who.LEFT),
        "the player/opponent (to|on) your right | the previous player": Party(Who.RIGHT),
        "the active/current player | the player whose turn it is": Party(Who.ACTIVE),
    },
)


@rule("player", "{players}")
def plain(_: Context, players: Party) -> Party:
    return players


@rule(
    "player", "that player/opponent", "=they/=them", "the chosen/same player/opponent", "he or she"
)
def that_player(context: Context) -> Party:
    if context.player is None:
        raise Mismatch("No one other player has been named.")
    return Party(context.player)


@rule("player", "[the] attacker", "the attacking player/opponent")
def attacker(context: Context) -> Party:
    if context.origin != Origin.TRIGGER or not context.when or context.when.by == Who.YOU:
        raise Refusal("No attacker has been named.")
    return Party(Who.THAT_PLAYER)


@rule("player", "the defender", "the defending player/opponent")
def defender(context: Context) -> Party:
    attacked = [each for each in context.mentions if "attacked" in each.roles]
    if not attacked:
        raise Refusal("No attack has been named.")
    return holder_of(context, attacked[-1])


def holder_of(context: Context, mention: Mention) -> Party:
    if mention.whose == Who.YOU:
        return YOU
    if mention.whose == Who.THAT_PLAYER and context.origin in (Origin.CHOICE, Origin.TRIGGER):
        return Party(Who.THAT_PLAYER)
    if mention.plural or not mention.cards.among:
        raise Mismatch("These cards may be several players'.")
    is_subject = mention.cards.among == Ref.SUBJECT and context.origin == Origin.TRIGGER
    if is_subject and context.when and context.when.by == Who.YOU:
        return Party(Who.THAT_PLAYER)
    context.player = Holder(mention.cards.among)
    return Party(context.player)


@rule("player", "{cards:owned} owner/holder/controller", "the owner/holder/controller of {cards}")
def owner(context: Context, cards: Noun) -> Party:
    if cards.refers is None:
        raise Mismatch('Choose the card first, and then say "its owner".')
    return holder_of(context, referent(context, cards))


@rule(
    "player",
    "{players} (with|who have|that have|who control) {&having}",
    "{players} for whom {&having:condition}",
    "the <the> (player|opponent <rival>) (with|who have) {&having}",
    "whoever <the> have {&having}",
)
def player_with(
    context: Context,
    having: Phrase,
    players: Party | None = None,
    the: bool = False,
    rival: bool = False,
) -> Party:
    """Players who are tied for the most all have it. Among opponents, you choose."""
    party = players or Party(Who.OPPONENTS if rival else Who.EVERYONE, one=rival and the)
    if party.who not in SEVERAL:
        raise Mismatch("Say which players.")
    saved = context.player, context.mentions
    context.asked, context.player = Party(Who.THAT_PLAYER), Who.THAT_PLAYER
    context.rivals = Who(party.who)
    only = having()
    (context.player, context.mentions), context.rivals = saved, Who.EVERYONE
    before = [each.stem for each in having.reader.words[: having.start]]
    afterwards = "then" in takewhile(lambda stem: stem != STOP, reversed(before))
    return party._replace(only=only, usual=False, afterwards=afterwards)


table(
    "whose",
    {"your [own|surviving]": YOU, "their [own] | his or her": Party(Who.THAT_PLAYER, their=True)},
)


@rule("whose", "{&player:players} 's", "{&player:named_player} 's")
def possessive(_: Context, player: Phrase) -> Party:
    found: Party = player()
    return found._replace(each=player.words[0].stem == "each")


rule("pile_owner", "{players:whose}")(plain)


rule("named_player", "that player/opponent", "the chosen/same player/opponent")(that_player)
rule("named_player", "[the] attacker", "the attacking player/opponent")(attacker)
rule("named_player", "the defender", "the defending player/opponent")(defender)
rule("named_player", "{cards:owned} owner/holder/controller")(owner)

table(
    "zone",
    {
        "hand": (Zone.HAND,),
        "Deck | draw pile": (Zone.DECK,),
        "{_graveyard}": (Zone.GRAVEYARD,),
        "Lab | bench": (Zone.LAB,),
    },
)
table(
    "place",
    {
        "the Battlefield | play | any/a/all/either Lab": Place(LAB, Party(Who.EVERYONE)),
        "each Lab": Place(LAB, Party(Who.EVERYONE, each=True)),
        "(any|a|either) {_graveyard}": Place((Zone.GRAVEYARD,), Party(Who.EVERYONE, one=True)),
        "all {_graveyard}": Place((Zone.GRAVEYARD,), Party(Who.EVERYONE)),
        "each {_graveyard}": Place((Zone.GRAVEYARD,), Party(Who.EVERYONE, each=True)),
        "(any|a) Deck": Place((Zone.DECK,), Party(Who.EVERYONE, one=True)),
        "each Deck": Place((Zone.DECK,), Party(Who.EVERYONE)),
        "a opposing Lab | another Lab": Place(LAB, Party(Who.OPPONENTS, one=True)),
        "[all] opposing Lab": Place(LAB, Party(Who.OPPONENTS)),
        "each opposing/other Lab": Place(LAB, Party(Who.OPPONENTS, each=True)),
    },
)


@rule("pile_owner", "{&word:_that}")
def same_owner(_: Context, word: Phrase) -> Party:
    """ "That Deck" is your own only in a text that has spoken of nobody else."""
    others = {"opponent", "opposing", "player", "owner", "any", "each"}
    if others.isdisjoint(each.stem for each in word.reader.words[: word.start]):
        return YOU
    return Party(Who.THAT_PLAYER, their=True)


alias("_that", "that [same] | the same")


@rule(
    "place", "{whose:pile_owner} {zone} [(or|and / or) [your|their] {second:zone}]", "[the] {zone}"
)
@rule("searched", "{whose} {zone} and [your|their] {second:zone}")
def place(
    _: Context, zone: tuple[Zone, ...], whose: Party | None = None, second: tuple[Zone, ...] = ()
) -> Place:
    if second and Zone.LAB in zone + second:
        raise Refusal("Name the Lab or the piles, not both.")
    return Place(tuple(sorted({*zone, *second})), whose or (YOU if zone == LAB else None))
