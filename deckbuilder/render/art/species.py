"""The creatures that cards are made from. A card's name picks one, or else its Color does."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from deckbuilder.render.art import features as f
from deckbuilder.render.art import limbs
from deckbuilder.render.art.features import Feature
from deckbuilder.render.art.sketch import BONE

# Skulls, as right halves.
SHAGGY = "M0 -76 C44 -78 80 -58 90 -14 L114 16 L96 22 L112 50 L88 52 C74 88 38 104 0 106"
ROUND = "M0 -78 C62 -78 100 -40 102 16 C104 72 58 104 0 104"
LONG = "M0 -80 C50 -80 84 -52 84 -10 C84 30 58 56 52 90 C48 116 20 120 0 120"
WIDE = "M0 -66 C60 -70 92 -46 104 -4 C132 44 102 104 0 104"
BULLET = "M0 -96 C54 -88 106 -20 108 44 C108 88 60 106 0 106"
SKULL = "M0 -84 C62 -84 98 -48 96 4 C95 34 84 48 62 56 L58 98 Q30 112 0 112"


class Hide(Enum):
    FUR = auto()
    STRIPES = auto()
    SPOTS = auto()
    MASK = auto()
    SCALES = auto()
    FEATHERS = auto()
    SHELL = auto()
    BARK = auto()
    BONES = auto()
    RINGS = auto()


class Build(Enum):
    """The limbs that stand in for arms and legs."""

    JOINTED = auto()
    WINGED = auto()
    LEATHER_WINGED = auto()
    FINNED = auto()
    BONELESS = auto()
    MANY_LEGGED = auto()


class Body(NamedTuple):
    hide: Hide
    build: Build = Build.JOINTED
    hand: Feature = limbs.paw
    foot: Feature = limbs.padded_foot


class Species(NamedTuple):
    words: str  # any of these in a card's name picks it
    colors: str  # the Colors that pick it for other names
    skull: str
    crown: Feature
    muzzle: Feature
    body: Body
    coat: str = ""  # where only one will do


FURRY = Body(Hide.FUR)
STRIPED = Body(Hide.STRIPES)
SPOTTED = Body(Hide.SPOTS)
MASKED = Body(Hide.MASK)
PADDLING = Body(Hide.FUR, hand=limbs.webbed_hand, foot=limbs.webbed_foot)
APE = Body(Hide.FUR, hand=limbs.fist)
HOOFED = Body(Hide.FUR, hand=limbs.hoof, foot=limbs.hoofed_foot)
DAPPLED = HOOFED._replace(hide=Hide.SPOTS)
HEAVY = Body(Hide.RINGS, hand=limbs.fist)
BIRD = Body(Hide.FEATHERS, Build.WINGED, foot=limbs.bird_foot)
WATERFOWL = BIRD._replace(foot=limbs.webbed_foot)
BAT = Body(Hide.FUR, Build.LEATHER_WINGED, foot=limbs.bird_foot)
DRAGON = Body(Hide.SCALES, Build.LEATHER_WINGED)
FISH = Body(Hide.SCALES, Build.FINNED)
FROG = Body(Hide.SPOTS, hand=limbs.webbed_hand, foot=limbs.webbed_foot)
REPTILE = Body(Hide.SCALES, hand=limbs.talon)
SHELLED = Body(Hide.SHELL, hand=limbs.talon)
SERPENT = Body(Hide.SCALES, Build.BONELESS)
MOLLUSC = Body(Hide.SPOTS, Build.BONELESS)
WORM = Body(Hide.RINGS, Build.BONELESS)
CRAB = Body(Hide.SHELL, Build.MANY_LEGGED, limbs.pincer)
BUG = CRAB._replace(hide=Hide.RINGS)
MOTH = Body(Hide.STRIPES, Build.LEATHER_WINGED, foot=limbs.bird_foot)
TREE = Body(Hide.BARK, hand=limbs.twigs, foot=limbs.roots)
SKELETON = Body(Hide.BONES, hand=limbs.finger_bones, foot=limbs.toe_bones)

# fmt: off
SPECIES = (
    Species("wolf werewolf jackal coyote dingo husky fang alpha", "Red Black",
            SHAGGY, f.pointed_ears, f.fanged_snout, FURRY, "#a3a3b5"),
    Species("fox vixen", "Red", SHAGGY, f.pointed_ears, f.fanged_snout, FURRY, "#e8823a"),
    Species("hyena", "Red", SHAGGY, f.round_ears, f.fanged_snout, SPOTTED, "#c9a26b"),
    Species("dog hound bloodhound pup puppy mutt mastiff kennel", "Red",
            ROUND, f.floppy_ears, f.fanged_snout, SPOTTED),
    Species("cat kitten lynx panther cougar sabertooth sabretooth cheshire", "Red Black",
            SHAGGY, f.pointed_ears, f.whiskers, STRIPED),
    Species("tiger", "Red", SHAGGY, f.round_ears, f.whiskers, STRIPED, "#f0922f"),
    Species("cheetah leopard jaguar", "", ROUND, f.round_ears, f.whiskers, SPOTTED, "#edbb55"),
    Species("lion", "Red", ROUND, f.mane, f.whiskers, FURRY, "#e5b36a"),
    Species("otter walrus", "", ROUND, f.round_ears, f.whiskers, PADDLING, "#9a6f55"),
    Species("bear grizzly badger wolverine weasel ferret sloth", "Red Green",
            ROUND, f.round_ears, f.fanged_snout, FURRY, "#a8754a"),
    Species("raccoon panda lemur", "Purple", SHAGGY, f.round_ears, f.whiskers, MASKED, "#d5d2da"),
    Species("ape gorilla monkey chimp baboon yeti silverback", "Green",
            ROUND, f.round_ears, f.grin, APE),
    Species("rat mouse mole possum shrew vole", "Black White",
            BULLET, f.big_ears, f.buck_teeth, FURRY),
    Species("squirrel beaver hamster gopher capybara", "Green",
            ROUND, f.round_ears, f.buck_teeth, FURRY, "#b9825a"),
    Species("rabbit hare bunny jackrabbit jackalope kangaroo", "Purple",
            ROUND, f.long_ears, f.buck_teeth, FURRY),
    Species("hedgehog porcupine", "Yellow", ROUND, f.spines, f.buck_teeth, FURRY, "#c79552"),
    Species("boar pig hog warthog", "Green", WIDE, f.pointed_ears, f.tusks, HOOFED),
    Species("bull ox cow bison buffalo yak minotaur wildebeest", "Purple",
            LONG, f.horns, f.soft_nose, HOOFED),
    Species("goat ram sheep lamb ibex", "Purple", LONG, f.curled_horns, f.soft_nose, HOOFED),
    Species("deer stag elk moose fawn antelope gazelle", "Green Purple",
            LONG, f.antlers, f.soft_nose, DAPPLED, "#c08a55"),
    Species("horse pony donkey mule llama alpaca giraffe camel", "Purple",
            LONG, f.long_ears, f.soft_nose, HOOFED),
    Species("zebra", "", LONG, f.pointed_ears, f.soft_nose,
            HOOFED._replace(hide=Hide.STRIPES), "#f2efe8"),
    Species("rhino triceratops hippo", "Yellow", LONG, f.side_ears, f.nose_horn, HEAVY, "#a5a3b3"),
    Species("elephant mammoth", "", ROUND, f.big_ears, f.trunk, HEAVY, "#a5a3b3"),
    Species("armadillo pangolin", "Yellow", BULLET, f.pointed_ears, f.buck_teeth, SHELLED),
    Species("bat vampire gremlin", "Black", ROUND, f.bat_ears, f.whiskers, BAT),
    Species("owl", "Orange", ROUND, f.tufts, f.beak, BIRD),
    Species("bird hawk eagle falcon vulture condor parrot rooster hen chicken phoenix ostrich "
            "peacock sparrow pigeon emu wing feather "
            "cuckoo roadrunner", "Orange", ROUND, f.crest, f.beak, BIRD),
    Species("hummingbird heron stork crane woodpecker kingfisher kiwi", "Orange",
            BULLET, f.crest, f.long_beak, BIRD, "#4fb8ae"),
    Species("crow raven magpie", "Orange", BULLET, f.tufts, f.beak, BIRD, "#5b5878"),
    Species("duck goose swan pelican penguin gull albatross flamingo platypus", "Orange",
            ROUND, f.crest, f.bill, WATERFOWL),
    Species("dragon wyvern gargoyle", "Orange", WIDE, f.horns, f.jaws, DRAGON),
    Species("shark orca whale dolphin hammerhead", "Blue", BULLET, f.dorsal_fin, f.jaws, FISH),
    Species("angler anglerfish piranha", "Blue", WIDE, f.lure, f.jaws, FISH),
    Species("fish carp koi pike trout salmon catfish goldfish minnow guppy mermaid manta seal",
            "Blue", ROUND, f.fins, f.smile, FISH),
    Species("puffer pufferfish urchin cactus", "Blue", ROUND, f.spines, f.smile, FROG),
    Species("eel moray", "Blue", BULLET, f.fins, f.jaws, SERPENT),
    Species("octopus squid kraken jellyfish cuttlefish nautilus tentacle", "Blue",
            ROUND, f.nothing, f.tentacles, MOLLUSC),
    Species("crab lobster shrimp scorpion crayfish", "Blue Yellow",
            WIDE, f.antennae, f.mandibles, CRAB, "#e8694a"),
    Species("frog toad bullfrog newt axolotl salamander gecko", "Green",
            WIDE, f.electrodes, f.smile, FROG, "#7fb553"),
    Species("turtle tortoise terrapin snapper shell galapagos", "Yellow",
            ROUND, f.shell, f.smile, SHELLED),
    Species("crocodile croc gator alligator lizard iguana chameleon raptor rex komodo", "Yellow",
            WIDE, f.spines, f.jaws, REPTILE, "#6fa563"),
    Species("snake cobra viper python serpent adder boa", "Yellow",
            WIDE, f.hood, f.forked_tongue, SERPENT),
    Species("snail slug", "Yellow White", BULLET, f.antennae, f.smile, MOLLUSC),
    Species("beetle ant mantis spider tick flea mite louse centipede millipede roach cockroach "
            "locust grasshopper cricket scarab mosquito", "White",
            ROUND, f.antennae, f.mandibles, BUG),
    Species("moth butterfly bee wasp hornet fly dragonfly firefly", "Orange",
            SHAGGY, f.antennae, f.smile, MOTH),
    Species("worm tapeworm hookworm leech lamprey maggot grub larva fluke parasite", "White",
            BULLET, f.electrodes, f.sucker, WORM),
    Species("tree oak willow birch stump root vine ivy moss mossy bramble briar fern mandrake "
            "thorn leaf bamboo mangrove seedling", "Green",
            BULLET, f.leaves, f.smile, TREE, "#a8754a"),
    Species("flytrap flower sunflower rose orchid thistle dandelion", "Green",
            ROUND, f.petals, f.jaws, TREE, "#7fb553"),
    Species("skull skeleton skeletal bone rib ribcage fossil lich femur splinted", "Black",
            SKULL, f.horns, f.bare_teeth, SKELETON, BONE),
    Species("ghoul zombie mummy ghost", "Black", SKULL, f.electrodes, f.bare_teeth, SKELETON),
)
# fmt: on

_BY_WORD = {word: species for species in SPECIES for word in species.words.split()}


def named(words: Sequence[str]) -> Species | None:
    """Animals come first in the table, so a "Tree Frog" is a frog."""
    called = [_BY_WORD[word] for word in words if word in _BY_WORD]
    return min(called, key=SPECIES.index, default=None)


def native(color: str) -> list[Species]:
    return [species for species in SPECIES if color in species.colors]
