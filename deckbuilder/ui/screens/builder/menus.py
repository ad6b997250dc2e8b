"""The builder's commands: on the selected cards, on the deck, and on the view."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QWidget

from deckbuilder.cards.names import fold
from deckbuilder.ui import deck_actions
from deckbuilder.ui.commands import LINE, Command, in_menu
from deckbuilder.ui.keys import CONTROL
from deckbuilder.ui.navigation import EditCard
from deckbuilder.ui.panels.catalog.browser import CardBrowser
from deckbuilder.ui.panels.deck import edits
from deckbuilder.ui.panels.deck.lines import facets
from deckbuilder.ui.screens.builder.pane import DeckPane
from deckbuilder.ui.screens.builder.text import TextDialog
from deckbuilder.ui.widgets.counting import Named, Recount
from deckbuilder.ui.widgets.popups import ask
from deckbuilder.ui.workspace import Workspace


@dataclass
class BuilderMenus:
    workspace: Workspace
    panes: QWidget  # holds the browser and the deck pane
    browser: CardBrowser
    pane: DeckPane
    recount: Callable[[Sequence[Named], Recount], None]

    def deck(self) -> list[Command]:
        workspace, on_deck = self.workspace, partial(Command, enabled=self._has_deck)
        edit_rulesets = partial(deck_actions.edit_rulesets, workspace, self.panes)
        return deck_actions.deck_commands(workspace, self.panes, lambda: workspace.deck) + in_menu(
            "Deck",
            LINE,
            on_deck("Rename the deck", self.pane.header.edit_name, "F2"),
            on_deck("Edit as text…", self._edit_text, "Ctrl+Shift+T", icon="pencil"),
            on_deck("Save a version…", self._save_version, "Ctrl+S"),
            Command(
                "House rules…",
                edit_rulesets,
                enabled=lambda: self.workspace.game.house_rules,
                icon="sliders",
            ),
        )

    def cards(self) -> list[Command]:
        """On the selection of whichever view had the keyboard last."""
        on_any = partial(Command, enabled=self._chosen)
        on_included = partial(Command, enabled=self._chosen_in_deck)

        def count(recount: Recount) -> None:
            self.recount(self._chosen(), recount)

        return in_menu(
            "Card",
            on_any("Add a copy", lambda: count(lambda old: old + 1), icon="plus"),
            on_included("Remove a copy", lambda: count(lambda old: old - 1), icon="minus"),
            on_included("Remove every copy", lambda: count(lambda _: 0)),
            LINE,
            on_any("To or from the maybeboard", self._move, "Alt+M", icon="swap"),
            on_included("Tag…", self._tag, "Alt+T"),
            on_included("Use as the deck's cover", self._set_cover),
            LINE,
            on_any("Edit this card", self._edit_card, "Ctrl+Shift+E", icon="pencil"),
        )

    def tabs(self) -> list[Command]:
        workspace, on_deck = self.workspace, partial(Command, enabled=self._has_deck)
        return in_menu(
            "Edit",
            Command("Quick add", self._quick_add, f"Ctrl+Shift+A; {CONTROL}+Space", icon="plus"),
            on_deck("Go to the deck's cards", self.pane.focus_list, "Ctrl+J"),
        ) + in_menu(
            "Deck",
            LINE,
            on_deck("Next deck", lambda: self._turn_tab(1), f"{CONTROL}+Tab; Ctrl+PgDown"),
            on_deck("Previous deck", lambda: self._turn_tab(-1), f"{CONTROL}+Shift+Tab; Ctrl+PgUp"),
            on_deck("Close the deck", lambda: workspace.close_deck(workspace.deck_id), "Ctrl+W"),
        )

    def view(self) -> list[Command]:
        pane = self.pane
        return in_menu(
            "View",
            LINE,
            Command("Deck as stacks", pane.toggle_stacks, "Ctrl+L", checked=pane.stacks.isChecked),
            *(
                Command(
                    f"Group by {facet.title}",
                    partial(pane.group_by, index),
                    checked=partial(lambda index: pane.grouping.currentIndex() == index, index),
                )
                for index, facet in enumerate(facets(self.workspace.game))
            ),
        )

    def _has_deck(self) -> bool:
        return bool(self.workspace.deck_id)

    def _in_deck_view(self) -> bool:
        return self._has_deck() and self.panes.focusWidget() is self.pane.view

    def _chosen(self) -> Sequence[Named]:
        return (self.pane.view if self._in_deck_view() else self.browser.view).selected()

    def _chosen_in_deck(self) -> list[str]:
        if self._in_deck_view():
            return list(dict.fromkeys(line.name for line in self.pane.view.selected()))
        entries = edits.board(self.workspace.deck, self.pane.on_maybeboard)
        chosen = self.browser.view.selected()
        return [chosen[row].name for row, key in enumerate(chosen.keys) if key in entries]

    def _quick_add(self) -> None:
        if not self._has_deck():
            deck_actions.new_deck(self.workspace)
        self.pane.quick_add.take_focus()

    def _move(self) -> None:
        workspace, leaving = self.workspace, self.pane.on_maybeboard
        if self._in_deck_view():
            edits.move(workspace, self._chosen_in_deck(), leaving)
            workspace.say(f"Moved to the {'deck' if leaving else 'maybeboard'}.", near=self.pane)
        else:
            edits.recount(workspace, [card.name for card in self._chosen()], lambda n: n + 1, True)
            workspace.say("Added to the maybeboard.", near=self.pane)

    def _tag(self) -> None:
        workspace, maybeboard = self.workspace, self.pane.on_maybeboard
        names = self._chosen_in_deck()
        entries = edits.board(workspace.deck, maybeboard)
        tagged = [entries[fold(name)].tags for name in names]
        shared = [tag for tag in tagged[0] if all(tag in tags for tags in tagged)]
        ask(
            self.panes,
            "Tag cards",
            "Tags, with commas between them",
            lambda typed: edits.tag(workspace, names, shared, typed, maybeboard),
            ", ".join(shared),
        )

    def _set_cover(self) -> None:
        edits.set_cover(self.workspace, self._chosen_in_deck()[0])

    def _edit_card(self) -> None:
        name = self._chosen()[0].name
        self.workspace.request(EditCard(self.workspace.catalog.find(name) or name))

    def _turn_tab(self, step: int) -> None:
        workspace = self.workspace
        place = (workspace.tabs.index(workspace.deck_id) + step) % len(workspace.tabs)
        workspace.open_deck(workspace.library.decks.get(workspace.tabs[place]))

    def _edit_text(self) -> None:
        if deck := self.workspace.deck:
            TextDialog(self.panes, self.workspace, deck).open()

    def _save_version(self) -> None:
        workspace = self.workspace

        def save(name: str) -> None:
            decks = workspace.library.decks
            decks.history.save(decks.get(workspace.deck_id), name)
            workspace.say("Saved in the deck's history.", near=self.pane)

        question = "Every edit is saved already. Name this version, to find it in the history:"
        ask(self.panes, "Save a version", question, save)
