"""Cards that the text has named: "this", "it", "the discarded card", "the rest"."""

from dataclasses import replace

from deckbuilder.engine.wording import Mismatch, Phrases, Refusal
from deckbuilder.games.frankenfur.effects import (
    ANY,
    BODY_PARTS,
    FIRST_NAME,
    Kind,
    Op,
    Ref,
    Stat,
    Trigger,
    Who,
)
from deckbuilder.games.frankenfur.script import THIS, Cards, Is, Tally
from deckbuilder.games.frankenfur.wording.context import (
    ANY_CARD,
    YOU,
    Context,
    Noun,
    Party,
    Place,
)
from deckbuilder.games.frankenfur.wording.selection import ENERGY, LAB, every, with_role

PHRASES = Phrases()
alias, rule, table = PHRASES.alias, PHRASES.rule, PHRASES.table

table(
    "role",
    {
        "chosen/chose": "chosen",
        "targeted": "attacked",
        "revealed/shown/showed": "revealed",
        "viewed | looked at": "viewed",
        "discarded/destroyed/lost/milled": "discarded",
        "spent/sacrificed/paid": "paid",
        "drawn/drew": "drawn",
        "attacked/defending": "attacked",
        "stolen/taken/stole/took": "moved",
        "set aside | removed": "aside",
        **{each: each for each in ("returned", "found", "moved", "played", "copied", "swapped")},
    },
)
table("own_role", {each: each.lower() for each in ("Sabotaged", "Unsabotaged", "Energized")})
table("own_role", {"attached": "attached"})


# Only of one card: "each Assistant that is defended" is not each that was attacked.
table("defended", {"defended": "attacked"})


@rule("adjective", "{role}")
@rule(
    "modifier",
    "[that] [you|{player:holder}|is/was] [just] {role} [{_this_way}]",
    "[[that] (you|is/was) [just]] {role:own_role} {_this_way}",
)
def by_role(context: Context, role: str, player: Party | None = None) -> Noun:
    if not (found := with_role(context, role)):
        raise Mismatch("No such cards have been named.")
    is_shared = player != YOU and role not in ("paid", "attacked")  # "each card they lost"
    return Noun(found[0].cards, player if is_shared else None)


# "This", "it", "that Assistant"


@rule(
    "reference",
    "this/these [~ {kind}] [~ card]",
    "this 1",
    "(the|this|these) {_own_name}",
    "itself/me",
    "=her/=him/=she/=he",
)
def this(context: Context, kind: int = ANY) -> Noun:
    if not kind & context.this.kinds:
        raise Refusal("This card is of another type.")
    return Noun(refers=(context.this,))


alias("_own_name", "this")  # which is how a card's own name is read: "the Mayor"


@rule("reference", "it")
@rule("owned", "its")
def it(context: Context) -> Noun:
    found = [each for each in reversed(context.mentions) if not each.plural]
    if len(found) > 1 and found[0].cards == context.this.cards and not found[1].in_lab:
        # "If it is Red, attach it to this card. If it is Blue, …" goes on about the other card.
        is_topic = found[1].cards in (context.tested, context.shown and context.shown.cards)
        if is_topic and found[1].sentence == found[0].sentence < context.sentence:
            found[:2] = found[1], found[0]
    if context.kind != Kind.EXPERIMENT:
        found.append(context.this)
    return Noun(refers=tuple(found))


@rule("reference", "=them/=they", "both [of them|cards]", "=those/=these", "all/each of them")
@rule("owned", "their")
def them(context: Context) -> Noun:
    found = [each for each in reversed(context.mentions) if each.plural is not False]
    if not found and context.mentions and "chosen" in context.mentions[-1].roles:
        found.append(context.mentions[-1])  # "each choose a card and reveal them"
    if not found and context.shown:
        found.append(context.shown)
    if not found and context.kind in (Kind.ARMS, Kind.LEGS) and context.player is None:
        found.append(context.this)
    if not found:
        raise Mismatch("It is unclear which cards these are.")
    return Noun(refers=tuple(found), plural=True)


rule("owned", "=her/=his/=my")(this)


@rule("owned", "{cards:reference} 's")
@rule("cards", "{cards:reference}")
def referred(_: Context, cards: Noun) -> Noun:
    return cards


@rule("cards", "{cards:reference} from {place}")
def from_there(context: Context, cards: Noun, place: Place) -> Noun:
    """ "This card from your Graveyard" also says where the ability works."""
    if place.party not in (None, YOU, Party(Who.EVERYONE)) or len(place.zones) > 1:
        raise Mismatch("This card is not there.")
    if cards.refers == (context.this,) and place.zones != LAB:
        if context.trigger == Trigger.PLAYED and context.frame.moment:
            raise Mismatch("This card is not there.")
        context.note(zone=place.zones[0])
    return cards


@rule("reference", "=yours <mine> | your revealed card <mine> | =theirs | their revealed card")
def own_card(context: Context, mine: bool = False) -> Noun:
    """Of two cards that two players have revealed."""
    found = [
        each
        for each in with_role(context, "revealed")
        if not each.group and (each.whose == Who.YOU) == mine
    ]
    if not found:
        raise Mismatch("No such card has been revealed.")
    return Noun(refers=(found[0],))


@rule(
    "reference", "the (card|{kind}) (it|this [card]) is attached to", "the Energized (card|{kind})"
)
def its_host(context: Context, kind: int = ANY) -> Noun:
    if context.trigger != Trigger.BECOMES_ENERGY or kind != ANY:
        raise Mismatch("It is unclear which card this is.")
    return Noun(refers=with_role(context, "energized")[:1])


table("ordinal", {"first/old/original": 0, "second": 1, "third": 2, "new/last": -1})


@rule(
    "reference",
    "(that|=those|=these|the [same]) [{ordinal}] [{role}|{role:own_role}|{role:defended}]"
    " {head:plain_head}",
    "the {ordinal} 1",
    "the {head:plain_head} [that] [you|they|is/was] [just] ({role}|{role:defended}) [{_this_way}]",
    "the [same] target <target>",
)
def that(
    context: Context,
    head: Noun = ANY_CARD,
    role: str = "",
    ordinal: int | None = None,
    target: bool = False,
) -> Noun:
    known = with_role(context, role) if role else tuple(reversed(context.mentions))
    if role == "chosen" and not known:  # any step that picks a card has chosen it
        known = tuple(each for each in reversed(context.mentions) if each.cards.among >= FIRST_NAME)
    if target:
        known = with_role(context, "attacked") or known
    is_energy = head.cards.zones == ENERGY
    found = [
        each
        for each in known
        if each.cards.among != Ref.THIS or role or target
        if (each.energy if is_energy else each.kinds & head.cards.kinds)
        if not each.energy or head.cards.kinds == ANY
        if None in (each.plural, head.plural) or each.plural == head.plural
    ]
    if ordinal is not None and len(found) > (ordinal if role and ordinal >= 0 else max(ordinal, 1)):
        found = [sorted(found, key=lambda each: each.cards.among)[ordinal]]
    elif ordinal is not None and (ordinal >= 0 or not found):
        found = []
    if not found:
        raise Mismatch("No such card has been named.")
    if head.cards.kinds != ANY:  # one that is known to be of that type comes first
        found = [each for each in found if not each.kinds & ~head.cards.kinds] or found
    return Noun(refers=tuple(found), plural=head.plural)


@rule("head", "(=copy|=copies <plural>) of {_this}")
def copy_of_this(_: Context, plural: bool = False) -> Noun:
    return Noun(Cards(tests=(Is(Stat.NAME, Op.EQUAL, Tally(THIS, Stat.NAME)),)), plural=plural)


@rule(
    "modifier",
    "[of a type] [that] you (do not [already|yet] have/control|is missing) [yet] [in your Lab]",
)
def missing(_: Context) -> Noun:
    """Of a Body Part, its type."""
    return Noun(
        Cards(
            kinds=BODY_PARTS,
            tests=(Is(Stat.KIND, Op.LACKS, Tally(Cards(LAB, Who.YOU), Stat.KIND)),),
        )
    )


@rule("plain_head", "{head}", "Energy [card]")
def plain_head(_: Context, head: Noun | None = None) -> Noun:
    return head or Noun(Cards(ENERGY), plural=None)


rule("cards", "{cards:rest}")(referred)


@rule("modifier", "(of|from|[from] among) {rest}")
def of_the_rest(_: Context, rest: Noun) -> Noun:
    return Noun(rest.cards, rest.party)


@rule(
    "rest",
    "the (rest|others|other [1|[revealed] card|{number} [cards]]|remainder|remaining [{number}]"
    " cards)",
    "(all|any) (other|remaining) revealed cards",
    "rest",
    "the rest of {cards:reference}",
)
def the_rest(context: Context, number: int = 0, cards: Noun | None = None) -> Noun:
    if not context.shown and (picked := context.last_pick):
        return Noun(
            replace(every(picked), but=(picked.named,)),
            Party(picked.whose),
            plural=True,
            counted=True,
        )
    if not context.shown or not context.taken:
        raise Mismatch('"The rest" can only follow a pick from cards that were looked at.')
    return Noun(
        Cards(among=context.shown.cards.among, but=context.taken), plural=True, counted=True
    )
