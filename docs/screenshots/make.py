"""Takes the manual's screenshots from a new library: python docs/screenshots/make.py"""

import os
import random
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QApplication

from deckbuilder.app import SCREENS
from deckbuilder.cards.card import Printing
from deckbuilder.cards.collection import OwnedCopies
from deckbuilder.cards.registry import GAMES
from deckbuilder.formats.samples import open_library
from deckbuilder.games.ferrball.match import match as ferrball
from deckbuilder.games.ferrball.match import setup as mansion
from deckbuilder.games.ferrball.match.initial_state import deal as deal_mansion
from deckbuilder.games.frankenfur.game import FRANKENFUR
from deckbuilder.games.frankenfur.match import match as frankenfur
from deckbuilder.games.frankenfur.match.initial_state import deal
from deckbuilder.games.frankenfur.match.setup import PilotStyle, Player, Setup
from deckbuilder.render.pixmaps import face_pixmap
from deckbuilder.ui import theme
from deckbuilder.ui.dialogs.exchange.actions import import_photos
from deckbuilder.ui.dialogs.photos.actions import review_photos
from deckbuilder.ui.screens.editor.form import values_of
from deckbuilder.ui.screens.table.session import DealtGame
from deckbuilder.ui.window import Window

HERE = Path(__file__).parent
SIZE = 1440, 900


def settle(window):
    """Until the simulator and the painters have been quiet for a second."""
    quiet_since = time.monotonic()
    while time.monotonic() - quiet_since < 1:
        QApplication.processEvents()
        time.sleep(0.01)
        if window.workspace.jobs.running:
            quiet_since = time.monotonic()


def shoot(window, name, look="light"):
    theme.apply(look)
    settle(window)
    window.workspace.parent().toast.hide()
    window.grab().save(str(HERE / f"{name}.png"))
    return window


def sit_down(window, match, title, moves):
    """At the first of the person's decisions after so many moves."""
    while match.length < moves or match.to_move != 0:
        match.play(match.hint())
    window.workspace.show("table").table.dealer.begin(DealtGame(match, title))


def photograph(path, cards, across, step):
    """The cards' faces on a table, a little askew. Rows that are a short `step` apart overlap."""
    chance = random.Random(2)
    rows = -(-len(cards) // across)
    picture = QImage(across * 620 + 160, (rows - 1) * step + 940, QImage.Format.Format_RGB32)
    picture.fill("#b99a6f")
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        for place, card in enumerate(cards):
            painter.resetTransform()
            painter.translate(140 + place % across * 620, 120 + place // across * step)
            painter.rotate(chance.uniform(-1, 1) * step / 200)
            painter.drawPixmap(0, 0, face_pixmap(card._replace(sample=False), 500, 1))
    picture.save(str(path))
    return [path]


def shoot_photos(window, deck):
    workspace, folder = window.workspace, window.workspace.library.folder
    catalog = workspace.catalog
    cards = [catalog.find(each.name) for each in deck.cards.values() for _ in range(each.count)]
    workspace.show("builder")
    import_photos(workspace, photograph(folder / "My deck.jpg", cards[:30], 5, 170))
    settle(window)
    shoot(QApplication.activeModalWidget(), "photo-deck", "dark").reject()

    heads = [card for card in catalog if card.type == "Head" and card.text][:5]
    new = [card._replace(name=f"Spare {card.name}") for card in [*heads, heads[-1]]]
    review_photos(workspace, photograph(folder / "IMG_0412.jpg", new, 3, 820))
    settle(window)
    dialog = QApplication.activeModalWidget()
    for card in new[:4]:
        dialog.form.fill(values_of(workspace.game, card, Printing("Core")) | {"owned": "1"})
        dialog.main.click()
        settle(window)
    shoot(dialog, "photos").discard.click()


def main(library):
    window = Window(library, FRANKENFUR, SCREENS)
    window.resize(*SIZE)
    window.show()
    workspace = window.workspace
    game, catalog = workspace.game, workspace.catalog
    deck, rival = (library.decks.find(game, name) for name in ("Shell Garden", "Grave Appetite"))

    workspace.open_deck(deck)
    settle(window)
    workspace.show("builder").step([catalog.find("Eel Arms")], 1)
    shoot(window, "builder")
    workspace.show("simulator")
    shoot(window, "simulator", "dark")

    you = Player("You", deck=deal(deck, catalog))
    pilot = Player(rival.name, PilotStyle.BEST_SCORE, deal(rival, catalog))
    sit_down(window, frankenfur.Match(Setup((you, pilot), 5)), "One-on-One", 62)
    shoot(window, "table", "dark")

    chance = random.Random(1)
    owned = chance.sample(catalog.cards, 90)
    library.collection.add(game, [OwnedCopies(card.name, chance.randint(1, 4)) for card in owned])
    workspace.show("collection")
    shoot(window, "collection")
    workspace.show("editor").edit(catalog.find("Anglerfish Lantern"))
    shoot(window, "editor")
    shoot_photos(window, deck)

    workspace.switch_game(GAMES["ferrball"])
    cards = deal_mansion(library.decks.all(workspace.game)[0], workspace.catalog)
    pilots = (mansion.Player(f"Pilot {seat}", mansion.PilotStyle.PILOT) for seat in (1, 2, 3))
    setup = mansion.Setup((mansion.Player("You"), *pilots), cards, 2)
    sit_down(window, ferrball.Match(setup), "The Whole Mansion", 30)
    shoot(window, "ferrball")
    window.close()


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application = QApplication([])
    with TemporaryDirectory() as folder, open_library(Path(folder)) as new_library:
        main(new_library)
