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


TUNED = (plain, parchment, night, ticket)
