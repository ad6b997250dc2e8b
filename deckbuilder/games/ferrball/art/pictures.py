"""Generated art for a card without a picture: a prop or creature that fits its name."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from deckbuilder.cards.card import Card
from deckbuilder.cards.game import ParseFailure
from deckbuilder.games.ferrball import description
from deckbuilder.games.ferrball.art import props
from deckbuilder.games.ferrball.effects import ANY_DIGIT, Verb
from deckbuilder.render.art import apparatus, curios, heads, species
from deckbuilder.render.art.features import Feature
from deckbuilder.render.art.palette import INK, Paints
from deckbuilder.render.art.scenery import backdrop
from deckbuilder.render.art.sketch import Sketch, words_of
from deckbuilder.render.text import TextStyle, paint_text

WORDS: dict[Feature, str] = {
    props.mallet: "mallet hammer club bat gavel",
    props.pan: "pan skillet egg breakfast",
    props.clock: "clock watch",
    props.loaf: "baguette bread loaf snack sandwich picnic",
    props.pie: "pie cake custard sugar",
    props.bag: "bag sack purse rummage ransack luggage",
    props.skate: "skate boot shoe",
    props.key: "key lockpick",
    props.bell: "bell alarm",
    props.anvil: "anvil weight",
    props.peel: "banana peel",
    props.hatch: "trapdoor hatch pit cellar",
    props.stairs: "stair step",
    props.bottle: "seltzer bottle spray",
    props.cannon: "cannon bazooka",
    props.plunger: "plunger crossbow bow",
    props.straw: "peashooter blowpipe straw",
    props.glove: "finger butterfinger glove hand keeper",
    props.tin: "aid bandage medicine",
    props.chandelier: "chandelier candle",
    props.rug: "rug flypaper",
    apparatus.bomb: "bomb dynamite",
    apparatus.magnet: "magnet",
    apparatus.ray_gun: "gun ray laser pistol",
    apparatus.lens: "stethoscope search spy",
    apparatus.bulb: "offer idea lamp",
    curios.book: "plan map book note",
    curios.shield: "armour armor shield",
    curios.whirlwind: "sneezing wind spin",
    curios.storm: "gas cloud smoke",
    curios.chattering_teeth: "hungry termite teeth",
}
USUAL: dict[str, Sequence[Feature]] = {
    description.CODE.name: (props.safe,),
    description.DIAL.name: (props.dial,),
    description.ACTION.name: (props.glove, props.bell, props.pie, apparatus.bulb, curios.whirlwind),
    description.ITEM.name: (props.bag, props.key, props.tin, apparatus.magnet, curios.book),
    description.FIGHTING_WEAPON.name: (props.mallet, props.pan, props.loaf, apparatus.wrench),
    description.SHOOTING_WEAPON.name: (
        props.cannon,
        props.plunger,
        props.bottle,
        apparatus.ray_gun,
    ),
    description.TRAP.name: (props.hatch, props.anvil, props.peel, props.stairs, apparatus.bomb),
}
_BY_WORD = {word: prop for prop, words in WORDS.items() for word in words.split()}


def paint_art(painter: QPainter, box: QRectF, card: Card, paints: Paints, small: bool) -> None:
    s, words = Sketch(painter, card.key, paints, small), words_of(card.key)
    painter.save()
    painter.setClipRect(box, Qt.ClipOperation.IntersectClip)
    with s.at(box.center().x(), box.center().y(), min(box.width(), box.height()) / 290):
        backdrop(s)
        if card.type in USUAL:
            named = (_BY_WORD[word] for word in words if word in _BY_WORD)
            prop = next(named, None) or s.pick(USUAL[card.type])
            prop(s)
            if prop is props.dial:
                digits = TextStyle(96, 24, bold=True, display=True, lines=1)
                paint_text(painter, QRectF(-56, -56, 112, 112), _dial_digits(card), digits, INK)
        else:
            creature = species.named(words) or s.pick(species.SPECIES)
            s.coat = creature.coat or s.coat
            s.solid("M0 70 H50 Q112 84 118 220 H0", s.potion)
            with s.at(0, -4, 0.92, s.between(-7, 7)):
                heads.face(s, creature, stitched=False)
            s.pair("M0 116 L34 98 V134 Z", props.RED, 4)
    painter.restore()


def _dial_digits(card: Card) -> str:
    """The digits that a Dial sets, so that a hand can be read at a glance."""
    from deckbuilder.games.ferrball.wording import parse_text

    text = parse_text(card.wording, card.type)
    for step in () if isinstance(text, ParseFailure) else text.played:
        if step.verb == Verb.SET:
            digits = "".join(str(digit) for digit in range(10) if step.digits >> digit & 1)
            return "?" if step.digits == ANY_DIGIT else "·".join(digits)
    return ""
