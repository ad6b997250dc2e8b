"""Made-up layouts that the reader was tuned on. None is Deck Lab's own."""

from tests.photos.drawing import legible_on, mixed

SANS, BOLD = "NimbusSans-Regular.otf", "NimbusSans-Bold.otf"
SERIF, ITALIC, HEAVY = "P052-Roman.otf", "P052-Italic.otf", "DejaVuSerif-Bold.ttf"


def plain(pen, card):
    """A black border and a frame in the card's Color, in Pillow's own font."""
    pen.start("#141414")
    pen.panel((30, 30, 720, 1020), pen.color)
    pen.panel((50, 50, 700, 130), "#f4eedd", "black", 14)
    pen.write(card.name, 70, 90, "", 44, "black", "lm", 520)
    pen.symbol(card.type, 650, 90, 34, "black")
    pen.art((60, 145, 690, 560))
    pen.panel((60, 670, 690, 930), "#f4eedd", "black")
    pen.paragraph(card.text, (80, 685, 670, 920), "", 32, "black")
    pen.symbol(card.color, 375, 615, 40, legible_on(pen.color))
    places = {"vp": (375, 975), "energy_cost": (130, 615), "hp": (130, 615)}
    for key, value in card.numbers:
        x, y = places.get(key, (620, 615))
        pen.badge(x, y, 42, "white", 6 if key in ("hp", "defense_cost") else 0)
        pen.write(str(value), x, y, "", 48, "black")


def parchment(pen, card):
    """A white border, small symbols, flavour under the text, and an artist's line."""
    pen.start("#f7f5f0")
    pen.panel((34, 34, 716, 1016), "#d9c7a0", "#4a3820", 10)
    pen.art((60, 60, 690, 500))
    pen.write(card.name.upper(), 375, 548, HEAVY, 40, "#3a2010", room=600)
    pen.badge(105, 105, 40, pen.color)
    pen.symbol(card.color, 105, 105, 28, legible_on(pen.color))
    pen.badge(645, 105, 40, "#f7f5f0")
    pen.symbol(card.type, 645, 105, 30, "#3a2010")
    labels = {"energy_cost": "Energy", "completion_bonus": "Bonus", "defense_cost": "Defense"}
    stats = [f"{labels.get(key, 'HP')} {value}" for key, value in card.numbers[1:]]
    pen.write("   •   ".join(stats), 375, 610, SERIF, 34, "#601515")
    end = pen.paragraph(card.text, (75, 655, 675, 850), SERIF, 30, "#201810", centred=True)
    if pen.chance.random() < 0.6:
        pen.paragraph(pen.flavour(), (75, end + 14, 675, 940), ITALIC, 26, "#403020", centred=True)
    pen.write(f"{card.number('vp')} VP", 690, 975, HEAVY, 38, "#3a2010", "rm")
    pen.write(
        f"Art: Studio Nine   {pen.chance.randint(1, 150)}/150", 60, 990, SANS, 18, "black", "lm"
    )


def night(pen, card):
    """Art to the edge, white print, a plain dot for Color, and Assistants laid out apart."""
    pen.start("#10131c")
    pen.art((0, 0, 750, 640))
    pen.write(card.name, 375, 70, "URWBookman-Demi.otf", 50, "white", room=660, outline="black")
    pen.panel((0, 640, 750, 648), "#c9a227")
    pen.badge(60, 985, 30, pen.color, outline="#c9a227")
    pen.badge(375, 640, 52, mixed(pen.color, "black", 0.5), outline="#c9a227")
    pen.symbol(card.type, 375, 640, 38, "white")
    pen.paragraph(card.text, (50, 715, 700, 935), SANS, 31, "#eeeeee", middle=True)
    places = {
        "vp": (680, 985),
        "energy_cost": (75, 470),
        "completion_bonus": (75, 575),
        "hp": (675, 470),
        "defense_cost": (675, 575),
    }
    for key, value in card.numbers:
        pen.badge(*places[key], 48, "#1d2b53", 5, "#c9a227")
        pen.write(str(value), *places[key], BOLD, 46, "#ffe98a")


def ticket(pen, card):
    """A wide card for Ferrball's Mansion, with its type in words and its numbers in a row."""
    pen.start("#e9e2cf", (1050, 600))
    pen.panel((20, 20, 1030, 580), None, "#33261a", 16, 5)
    pen.art((45, 45, 400, 555))
    pen.write(card.name, 430, 80, HEAVY, 44, "#33261a", "lm", 570)
    pen.write(card.type, 430, 135, ITALIC, 30, "#7a1f1f", "lm")
    pen.paragraph(card.text, (430, 185, 1000, 430), SERIF, 32, "black")
    for place, (key, value) in enumerate(card.numbers):
        x = 495 + 145 * place
        pen.write(key.upper(), x, 470, SANS, 22, "#33261a")
        shown = {"dice": f"{value}d6", "damage": f"{value:+}"}.get(key, str(value))
        pen.write(shown, x, 520, BOLD, 48, "#7a1f1f")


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


TUNED = (plain, parchment, night, ticket, laboratory, gazette, carnival)
