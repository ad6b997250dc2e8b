"""Actions on a whole deck, for any screen. Large dialogs are imported late, for a quick start."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QApplication, QWidget

from deckbuilder.cards.deck import Deck, Share
from deckbuilder.errors import UserError
from deckbuilder.ui.commands import LINE, Command, in_menu
from deckbuilder.ui.navigation import NameDeck, PlayDeck
from deckbuilder.ui.workspace import Workspace


def new_deck(workspace: Workspace) -> None:
    _start(workspace, workspace.game.new_deck("New deck"))


def new_pool(workspace: Workspace, decks: Sequence[Deck] = ()) -> None:
    """A pool of these decks, with a seat for each as far as the mode allows."""
    mode = next(mode for mode in workspace.game.modes if mode.pooled)
    players = min(mode.players, key=lambda players: abs(players - len(decks)))
    pool = workspace.game.new_deck("New pool", mode.key, players)
    _start(workspace, replace(pool, shares=tuple(map(Share, decks))))


def _start(workspace: Workspace, deck: Deck) -> None:
    workspace.open_deck(workspace.library.decks.create(deck), show=False)
    workspace.request(NameDeck())


def duplicate(workspace: Workspace, deck: Deck) -> None:
    copy = workspace.library.decks.duplicate(deck.id)
    workspace.open_deck(copy, show=False)
    workspace.say(f"Made a copy named {copy.name}.")


def delete(workspace: Workspace, *decks: Deck) -> None:
    what = decks[0].name if len(decks) == 1 else f"{len(decks)} decks"
    with workspace.library.database.edit(f"Delete {what}"):
        for deck in decks:
            workspace.library.decks.delete(deck.id)
    workspace.say(f"Moved {what} to the bin.", offer=("Undo", workspace.undo))


def play(workspace: Workspace, deck: Deck) -> None:
    if not deck.size:
        raise UserError(f"{deck.name} is empty: add some cards to play it.")
    workspace.request(PlayDeck(deck))


def export(workspace: Workspace, *decks: Deck) -> None:
    from deckbuilder.ui.dialogs.exchange.deck_export import DeckExport

    DeckExport(workspace, *decks).open()


def export_all(workspace: Workspace) -> None:
    if not (decks := workspace.library.decks.all(workspace.game)):
        raise UserError("There is no deck to export yet.")
    export(workspace, *decks)


def copy_list(workspace: Workspace, deck: Deck) -> None:
    from deckbuilder.formats import deck_list, deck_text

    QApplication.clipboard().setText(deck_text.write(deck, workspace.catalog))
    workspace.say(f"Copied {deck.name}: {deck_list.described(deck)}.")


def print_out(workspace: Workspace, deck: Deck) -> None:
    from deckbuilder.ui.dialogs.printing.dialog import print_deck

    print_deck(workspace, deck)


def edit_rulesets(workspace: Workspace, parent: QWidget) -> None:
    from deckbuilder.ui.dialogs.rulesets import RulesetDialog

    RulesetDialog(parent, workspace).open()


def show_missing(workspace: Workspace, *decks: Deck) -> None:
    from deckbuilder.ui.dialogs.collection.missing import MissingDialog

    MissingDialog(workspace, decks).open()


def party_night(workspace: Workspace, pool: Deck) -> None:
    from deckbuilder.ui.dialogs.party.dialog import PartyNight

    if not workspace.game.mode(pool.mode).pooled:
        raise UserError(f"{pool.name} is not a pool: change its mode first.")
    PartyNight(workspace, pool).open()


def toggle_built(workspace: Workspace, deck: Deck) -> None:
    from deckbuilder.ui.dialogs.collection import missing

    missing.toggle_built(workspace, deck)


def own_cards(workspace: Workspace, deck: Deck) -> None:
    from deckbuilder.ui.dialogs.collection import actions

    actions.add_deck(workspace, deck)


def import_files(workspace: Workspace) -> None:
    from deckbuilder.ui.dialogs.exchange import actions

    actions.import_files(workspace)


def enter_from_photos(workspace: Workspace) -> None:
    from deckbuilder.ui.dialogs.photos import actions

    actions.choose_photos(workspace, partial(actions.review_photos, workspace))


def export_cards(workspace: Workspace, set_name: str = "") -> None:
    from deckbuilder.ui.dialogs.exchange.card_export import CardExport

    CardExport(workspace, set_name).open()


def file_commands(workspace: Workspace) -> list[Command]:
    modes = workspace.game.modes
    pools = any(mode.pooled for mode in modes) and not modes[0].pooled
    pool = Command("New party pool", partial(new_pool, workspace), "Ctrl+Shift+N", icon="people")
    return in_menu(
        "File",
        Command("New deck", partial(new_deck, workspace), "Ctrl+N", icon="plus"),
        *([pool] if pools else []),
        LINE,
        Command("Import…", partial(import_files, workspace), "Ctrl+O", icon="import"),
        Command(
            "Enter cards from photos…",
            partial(enter_from_photos, workspace),
            "Ctrl+Shift+O",
            icon="camera",
        ),
        Command("Export all decks…", partial(export_all, workspace)),
        Command("Export the cards…", partial(export_cards, workspace)),
    )


def deck_commands(
    workspace: Workspace, parent: QWidget, current: Callable[[], Deck | None]
) -> list[Command]:
    """The Deck menu's commands. `current` gives the deck that they act on."""

    def command(
        title: str, act: Callable[[Workspace, Deck], None], keys: str, icon: str, line: bool = False
    ) -> Command:
        def run() -> None:
            if deck := current():
                act(workspace, deck)

        return Command(title, run, keys, "Deck", current, icon=icon, divided=line)

    def edit_details(workspace: Workspace, deck: Deck) -> None:
        from deckbuilder.ui.dialogs.deck_details import DetailsDialog

        DetailsDialog(parent, workspace, deck).open()

    def show_history(workspace: Workspace, deck: Deck) -> None:
        from deckbuilder.ui.dialogs.deck_history import HistoryDialog

        HistoryDialog(parent, workspace, deck).open()

    def is_built() -> bool:
        return (deck := current()) is not None and deck.built

    def is_pool() -> bool:
        return (deck := current()) is not None and workspace.game.mode(deck.mode).pooled

    night = replace(command("Party night…", party_night, "", "people"), enabled=is_pool)
    return [
        command("Play the deck", play, "F5; Ctrl+G", "play"),
        command("Export the deck…", export, "Ctrl+E", "export", line=True),
        command("Copy the deck list", copy_list, "Ctrl+Shift+C", "copy"),
        command("Print the deck…", print_out, "Ctrl+P", "print"),
        command("Tags and notes…", edit_details, "Ctrl+I", "bookmark", line=True),
        command("History and compare…", show_history, "Ctrl+Shift+H", "history"),
        command("Duplicate the deck", duplicate, "Ctrl+D", "decks"),
        command("Delete the deck", delete, "Ctrl+Shift+Del", "bin"),
        replace(command("Mark as built", toggle_built, "Ctrl+B", "", line=True), checked=is_built),
        command("What is missing…", show_missing, "Ctrl+Shift+M", "collection"),
        command("Add its cards to my collection", own_cards, "", ""),
        *([night] if any(mode.pooled for mode in workspace.game.modes) else []),
    ]


def open_commands(workspace: Workspace) -> list[Command]:
    decks = workspace.library.decks

    def open_deck(deck_id: int) -> None:
        workspace.open_deck(decks.get(deck_id))

    return [
        Command(f"Open {name}", partial(open_deck, deck_id))
        for deck_id, name in decks.names(workspace.game).items()
    ]
