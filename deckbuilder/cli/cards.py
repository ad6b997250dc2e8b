"""`cards search`, `cards import` and `cards export`."""

from deckbuilder.cards.columns import card_row
from deckbuilder.cards.search import search
from deckbuilder.cli.commands import DONE, Call, Commands, table
from deckbuilder.phrases import counted


def register(commands: Commands) -> None:
    parser = commands.add("cards search", search_cards, "list the cards that match", json=True)
    parser.add_argument("query", nargs="*", metavar="QUERY", help='such as: t:head "vp>=3"')


def search_cards(call: Call) -> int:
    game = call.game
    cards = search(call.catalog, " ".join(call.args.query))
    rows = [card_row(game, card) for card in cards]
    shown = {"name": "Name", "type": "Type"} | ({"color": "Color"} if game.colors else {})
    shown |= {field.key: field.short for field in game.fields} | {"text": "Text"}

    def text() -> str:
        if not rows:
            return "No card matches."
        lines = table(list(shown.values()), ([row[key] for key in shown] for row in rows))
        return f"{lines}\n{counted(len(rows), 'card')}"

    call.answer(rows, text)
    return DONE
