"""`deck list`, `deck check`, `deck import` and `deck export`."""

from deckbuilder.cards.legality import check
from deckbuilder.cli.commands import DONE, Call, Commands, table


def register(commands: Commands) -> None:
    commands.add("deck list", list_decks, "list the saved decks", json=True)


def list_decks(call: Call) -> int:
    decks = [(deck, check(deck, call.catalog)) for deck in call.library.decks.all(call.game)]
    rows = [
        (deck.name, call.game.mode(deck.mode).label, deck.size, (*verdict.problems, "Legal")[0])
        for deck, verdict in decks
    ]
    call.answer(
        [{"name": deck.name, "size": deck.size, "legal": verdict.legal} for deck, verdict in decks],
        table(("Name", "Mode", "Cards", "Legality"), rows) if rows else "No deck is saved.",
    )
    return DONE
