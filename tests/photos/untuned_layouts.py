"""Made-up layouts for measuring alone. Whoever tunes the reader on one must write another."""

from tests.photos.drawing import legible_on, mixed


def laboratory(pen, card):
    """A stripe down the side holds the symbols, and the name lies under the art."""
    pen.start("#2b2f33")
    pen.panel((22, 22, 728, 1028), "#dfe6e3", radius=20)
    pen.panel((22, 22, 132, 1028), mixed(pen.color, "white", 0.15), radius=20)
    pen.symbol(card.type, 77, 90, 42, legible_on(pen.color))
    pen.badge(77, 200, 38, "white")
    pen.symbol(card.color, 77, 200, 30, mixed(pen.color, "black", 0.3))
    pen.art((150, 42, 708, 470))
    pen.write(card.name, 155, 515, "URWGothic-Demi.otf", 44, "#15202b", "lm", 545)
    for place, (_, value) in enumerate(card.numbers[1:]):
        x = 330 + 200 * place
        pen.panel((x - 70, 565, x + 70, 640), "#15202b", radius=36)
        pen.symbol(f"{card.type == 'Assistant'}{place}", x - 35, 602, 20, "#f2c94c")
        pen.write(str(value), x + 25, 602, "DejaVuSans-Bold.ttf", 40, "white")
    pen.paragraph(card.text, (155, 665, 705, 930), "DejaVuSansCondensed.ttf", 29, "#15202b")
    pen.badge(650, 975, 46, "#f2c94c", 8)
    pen.write(str(card.number("vp")), 650, 975, "DejaVuSans-Bold.ttf", 46, "black")
    pen.write(
        f"LAB-{pen.chance.randint(1, 150):03}", 155, 1000, "DejaVuSansMono.ttf", 20, "#555", "lm"
    )


def gazette(pen, card):
    """The text comes before the art, in a newspaper's type, and the foot has the symbols."""
    pen.start("#efe6d2")
    pen.panel((28, 28, 722, 1022), None, "#222", 0, 6)
    pen.panel((28, 28, 722, 125), "#222")
    pen.write(card.name, 375, 78, "C059-Bold.otf", 46, "#efe6d2", room=650)
    pen.paragraph(card.text, (55, 140, 695, 385), "C059-Roman.otf", 30, "#111", middle=True)
    pen.art((150, 400, 600, 830))
    for place, (key, value) in enumerate(card.numbers[1:]):
        x = 90 + 570 * place
        pen.badge(x, 560, 56, "#fffaf0", 4 if key in ("hp", "defense_cost") else 0)
        pen.write(str(value), x, 560, "C059-Bold.otf", 50, "#8a1212")
    pen.paragraph(pen.flavour(), (55, 845, 695, 900), "C059-Italic.otf", 24, "#444", centred=True)
    pen.symbol(card.type, 95, 960, 40, "#222")
    pen.write(str(card.number("vp")), 375, 960, "C059-Bold.otf", 64, "#222")
    pen.badge(655, 960, 44, pen.color, 6)
    pen.symbol(card.color, 655, 960, 28, legible_on(pen.color))


def carnival(pen, card):
    """A border in the card's Color, and pale panels that float on art."""
    pen.start(pen.color)
    pen.art((36, 36, 714, 1014))
    pen.panel((130, 55, 695, 135), mixed(pen.color, "white", 0.8), "black", 38)
    pen.write(card.name, 412, 96, "NimbusSansNarrow-Bold.otf", 50, "black", room=510)
    pen.badge(88, 95, 50, "white")
    pen.symbol(card.type, 88, 95, 36, "black")
    pen.badge(88, 195, 34, "black")
    pen.symbol(card.color, 88, 195, 26, mixed(pen.color, "white", 0.3))
    pen.panel((60, 660, 690, 930), mixed(pen.color, "white", 0.85), "black", 24)
    pen.paragraph(
        card.text, (82, 675, 668, 918), "NimbusRoman-Regular.otf", 35, "black", True, True
    )
    if stats := " / ".join(str(value) for _, value in card.numbers[1:]):
        pen.panel((275, 575, 475, 650), "black", "white", 18)
        pen.write(stats, 375, 613, "NimbusSans-Bold.otf", 46, "white")
    pen.panel((290, 945, 460, 1010), "#ffd23f", "black", 14)
    pen.write(f"VP {card.number('vp')}", 375, 979, "NimbusSans-Bold.otf", 42, "black")


UNTUNED = (laboratory, gazette, carnival)
