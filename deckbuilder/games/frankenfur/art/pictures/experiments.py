"""Experiments: a piece of apparatus on a bench, chosen by the card's name."""

from collections.abc import Sequence

from deckbuilder.render.art import apparatus, curios
from deckbuilder.render.art.features import Feature
from deckbuilder.render.art.palette import CREAM, SPARK
from deckbuilder.render.art.sketch import (
    BRASS,
    GLASS,
    IRON,
    POTIONS,
    STEEL,
    WOOD,
    Sketch,
    darker,
)

WORDS: dict[Feature, str] = {
    apparatus.cone_flask: "flask formula chemist acid reaction solvent thaw",
    apparatus.round_flask: "potion elixir tonic brewer alchemist apothecary poison venom salt",
    apparatus.test_tubes: "sample culture trial test batch clone sickness",
    apparatus.coil: "coil tesla lightning surge shock jolt static current electrician",
    apparatus.battery: "battery volt voltage charge recharge energy power",
    apparatus.brain_jar: "brain mind jar specimen memory brainstorm",
    apparatus.syringe: "serum injection syringe shot dose transfusion nurse doctor blood siphon",
    apparatus.bomb: "bomb blast explosion boom sabotage saboteur cannon fracture powder",
    apparatus.cauldron: "brew stew soup cauldron cook chef witch feast feeding",
    curios.book: "book note research study librarian archivist professor blueprint",
    apparatus.magnet: "magnet magnetic pull salvage scavenger alloy",
    apparatus.lever: "switch lever overload jump circuit release wire",
    curios.storm: "storm thunder cloud rain squall",
    curios.whirlwind: "wind gust tailwind tornado whirlwind vortex frenzy undertow circle",
    apparatus.ray_gun: "ray beam laser zap gun gunner strike",
    apparatus.bulb: "idea eureka bulb light lamp spark genius",
    curios.grave: "grave graveyard tomb crypt undertaker burial mortician",
    curios.spade: "exhume dig gravedigger sexton unearth groundskeeper",
    apparatus.hourglass: "time hour hourglass clock patience slow wait hibernation",
    curios.seedling: "growth grow seed sprout bloom garden gardener greenhouse compost",
    curios.toadstools: "mushroom fungus spore forage rot decay",
    curios.bones: "bone spare relic remain",
    apparatus.wrench: "wrench mechanic engineer repair tinker tinkerer",
    curios.spool: "stitch stitcher suture graft thread needle tailor seamstress surgeon",
    curios.shield: "shield guard armor armour sentry warden fortify cover safety bunker",
    apparatus.lens: "search scout inspector lookout eye spy survey hunt sweep wanted agent watcher",
    curios.fishbowl: "fish diver tide water sea aquarium",
    curios.chattering_teeth: "bite gnaw chomp teeth hound",
    curios.crystal_ball: "moon seance night omen oracle fortune",
    curios.germ: "germ virus plague fever infestation patient",
}
HANDHELD = (
    apparatus.cone_flask,
    apparatus.round_flask,
    apparatus.syringe,
    apparatus.wrench,
    apparatus.bulb,
    apparatus.lens,
    apparatus.ray_gun,
    apparatus.magnet,
    apparatus.brain_jar,
)
SMALL = (
    apparatus.cone_flask,
    apparatus.round_flask,
    apparatus.test_tubes,
    apparatus.bulb,
    apparatus.hourglass,
    apparatus.brain_jar,
)
USUAL = (
    *SMALL,
    apparatus.coil,
    apparatus.battery,
    apparatus.cauldron,
    apparatus.lever,
    apparatus.magnet,
    curios.book,
)
_BY_WORD = {word: piece for piece, words in WORDS.items() for word in words.split()}


def named(words: Sequence[str]) -> Feature | None:
    return next((_BY_WORD[word] for word in words if word in _BY_WORD), None)


def experiment(s: Sketch, words: Sequence[str]) -> None:
    piece = named(words) or s.pick(USUAL)
    wood = s.pick((WOOD, IRON, "#5f7f78", "#9a7b55"))
    s.box(-240, 112, 480, 120, darker(wood, 0.3))
    s.line("M-240 122 H240", wood, 12)
    with s.at(0, 0, flip=s.chance(0.5)):
        s.pick((_specimen, _specimen, _voltmeter, _candle))(s)
        with s.at(8, -4):
            piece(s)
        s.potion = s.pick(POTIONS)
        with s.at(158, 72, 0.38):
            s.pick([each for each in SMALL if each is not piece])(s)


def _specimen(s: Sketch) -> None:
    s.box(-182, 46, 60, 70, GLASS)
    s.box(-186, 32, 68, 16, BRASS)
    s.symbol(s.paints.emblem, -152, 82, 44, s.paints.sky)


def _voltmeter(s: Sketch) -> None:
    s.limb("M-152 54 C-160 -30 -110 -10 -120 30 C-128 76 -90 110 -50 110", apparatus.RED, 4)
    s.box(-188, 52, 70, 64, STEEL)
    s.shape("M-176 94 C-176 56 -130 56 -130 94 Z", CREAM, 4)
    with s.at(-153, 94, turn=s.between(-50, 50)):
        s.line("M0 0 V-20", apparatus.RED)


def _candle(s: Sketch) -> None:
    s.box(-168, 44, 30, 64, CREAM)
    s.limb("M-180 110 H-126", BRASS, 7)
    s.line("M-158 48 V66", darker(CREAM), 5)
    s.shape("M-150 -6 C-124 30 -148 38 -153 38 C-178 32 -160 14 -150 -6 Z", SPARK, 4)
