"""Experiments: a piece of apparatus that the card's name calls for, on the bench."""

from collections.abc import Sequence

from deckbuilder.render.frankenfur.art import apparatus as a
from deckbuilder.render.frankenfur.art.features import Feature
from deckbuilder.render.frankenfur.art.sketch import BRASS, GLASS, POTIONS, WOOD, Sketch, darker

WORDS: dict[Feature, str] = {
    a.cone_flask: "flask formula chemist acid reaction solvent",
    a.round_flask: "potion elixir tonic brewer alchemist apothecary poison venom salt",
    a.test_tubes: "sample culture trial test batch clone",
    a.coil: "coil tesla volt voltage surge shock jolt static current electrician",
    a.brain_jar: "brain mind jar specimen memory brainstorm",
    a.syringe: "serum injection syringe shot dose transfusion nurse doctor vaccine blood siphon",
    a.bomb: "bomb blast explosion boom sabotage saboteur cannon",
    a.cauldron: "brew stew soup cauldron cook chef witch feast",
    a.book: "book note research study librarian archivist scholar professor blueprint scribe",
    a.magnet: "magnet magnetic pull salvage scavenger alloy undertow",
    a.lever: "switch lever overload jump circuit release wire",
    a.storm: "storm thunder lightning cloud rain wind gust tailwind squall",
    a.ray_gun: "ray beam laser zap gun gunner strike",
    a.bulb: "idea eureka bulb light lamp spark genius",
    a.grave: "grave graveyard tomb crypt exhume dig gravedigger undertaker burial mortician sexton",
    a.hourglass: "time hour hourglass clock patience slow wait hibernation",
    a.seedling: "growth grow seed sprout bloom garden gardener greenhouse compost crop forage",
    a.wrench: "wrench mechanic engineer repair tinker tinkerer spare",
    a.spool: "stitch stitcher suture graft thread needle tailor seamstress surgeon",
    a.shield: "shield guard armor armour sentry warden fortify cover safety bunker",
    a.lens: "search scout inspector lookout eye spy survey hunt sweep wanted agent watcher",
    a.fishbowl: "fish dive diver tide water sea aquarium",
    a.chattering_teeth: "bite gnaw chomp teeth feeding hound",
    a.crystal_ball: "moon seance night omen oracle fortune",
    a.germ: "germ virus plague fever sickness infestation patient",
}
ALL = tuple(WORDS)
HANDHELD = (
    a.cone_flask,
    a.round_flask,
    a.syringe,
    a.wrench,
    a.bulb,
    a.lens,
    a.ray_gun,
    a.magnet,
    a.brain_jar,
)
_BY_WORD = {word: piece for piece, words in WORDS.items() for word in words.split()}


def named(words: Sequence[str]) -> Feature | None:
    return next((_BY_WORD[word] for word in words if word in _BY_WORD), None)


def experiment(s: Sketch, words: Sequence[str], emblem: str) -> None:
    """A piece on the bench, wired to a jar that holds the card's emblem."""
    piece = named(words) or s.pick(ALL)
    s.box(-240, 112, 480, 120, darker(WOOD, 0.3))
    s.line("M-240 122 H240", WOOD, 12)
    with s.at(0, 0, flip=s.chance(0.5)):
        s.limb("M-152 34 C-160 -40 -110 -20 -124 20 C-134 70 -90 110 -30 108", a.RED, 4)
        s.box(-182, 46, 60, 70, GLASS)
        s.box(-186, 32, 68, 16, BRASS)
        s.symbol(emblem, -152, 82, 44, s.paints.sky)
        with s.at(8, -4):
            piece(s)
        s.potion = s.pick(POTIONS)
        with s.at(158, 72, 0.38):
            s.pick((a.cone_flask, a.round_flask, a.test_tubes, a.bulb, a.hourglass))(s)
