"""Made-up layouts for measuring alone. Whoever tunes the reader on one must write another."""

from tests.photos.drawing import legible_on, mixed


def blueprint(pen, card):
    """White on blue, with the numbers in a column beside the art."""
    pen.start("#f2f2ee")
    pen.panel((26, 26, 724, 1024), "#1c3f73", radius=14)
    pen.write(card.name, 55, 82, "DejaVuSansMono-Bold.ttf", 42, "white", "lm", 640)
    pen.art((55, 135, 570, 600))
    pen.panel((595, 135, 700, 240), pen.color, "white", 10)
    pen.symbol(card.color, 647, 187, 38, legible_on(pen.color))
    for place, (_, value) in enumerate(card.numbers[1:]):
        pen.panel((595, 375 + 120 * place, 700, 480 + 120 * place), None, "white", 10)
        pen.write(str(value), 647, 428 + 120 * place, "DejaVuSansMono-Bold.ttf", 54, "white")
    pen.paragraph(card.text, (58, 635, 695, 905), "DejaVuSans.ttf", 30, "#e8f0ff")
    pen.symbol(card.type, 375, 962, 42, "white")
    pen.write(str(card.number("vp")), 95, 962, "DejaVuSansMono-Bold.ttf", 64, "#ffd966")


def storybook(pen, card):
    """Art at the top, the name on a ribbon in the card's Color, and numbers under it."""
    pen.start("#3b2a1e")
    pen.panel((28, 28, 722, 1022), "#fbf3df", radius=26)
    pen.art((28, 28, 722, 500))
    pen.panel((28, 480, 722, 565), pen.color, "#3b2a1e")
    pen.write(card.name, 375, 524, "P052-BoldItalic.otf", 46, legible_on(pen.color), room=640)
    pen.badge(375, 625, 46, mixed(pen.color, "white", 0.7))
    pen.symbol(card.type, 375, 625, 34, "#3b2a1e")
    for place, (_, value) in enumerate(card.numbers[1:]):
        pen.badge(110 + 530 * place, 625, 44, "#3b2a1e", 7)
        pen.write(str(value), 110 + 530 * place, 627, "URWBookman-Demi.otf", 42, "#fbf3df")
    pen.paragraph(card.text, (62, 690, 688, 935), "URWBookman-Light.otf", 29, "#22160c", True)
    pen.write(f"{card.number('vp')} Points", 375, 980, "URWBookman-Demi.otf", 36, "#7a2a12")


def arcade(pen, card):
    """Capitals in a black band, both symbols at its right, and tinted text."""
    pen.start("#c9ccd1")
    pen.panel((24, 24, 726, 128), "#101010", radius=12)
    pen.write(card.name.upper(), 45, 77, "NimbusSansNarrow-Bold.otf", 48, "white", "lm", 490)
    pen.symbol(card.type, 590, 76, 34, "#dddddd")
    pen.badge(675, 76, 36, pen.color, 0, "white")
    pen.symbol(card.color, 675, 76, 24, legible_on(pen.color))
    pen.art((24, 140, 726, 545))
    names = ("HP", "DEF") if card.type == "Assistant" else ("COST", "BONUS")
    for place, (_, value) in enumerate(card.numbers[1:]):
        pen.write(
            f"{names[place]}: {value}",
            60 + 380 * place,
            595,
            "NimbusSans-Bold.otf",
            40,
            "black",
            "lm",
        )
    pen.panel((24, 640, 726, 935), mixed(pen.color, "white", 0.8), "#101010", 12)
    pen.paragraph(card.text, (48, 658, 702, 922), "URWGothic-Book.otf", 31, "black")
    pen.write("© Made-Up Games", 40, 1005, "NimbusSans-Regular.otf", 20, "#333", "lm")
    pen.badge(670, 985, 42, "#101010")
    pen.write(str(card.number("vp")), 670, 987, "NimbusSans-Bold.otf", 50, "white")


UNTUNED = (blueprint, storybook, arcade)
