"""A table that sorts its own rows, and shows cards' names with their emblems."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any

from PySide6.QtGui import QIcon

from deckbuilder.ui.widgets.counting import T
from deckbuilder.ui.widgets.painting import emblem
from deckbuilder.ui.widgets.table_view import Column, TableView
from deckbuilder.ui.workspace import Workspace


class Rows(TableView[T]):
    def __init__(
        self,
        workspace: Workspace,
        name: str,
        columns: Sequence[Column[T]],
        identity: Callable[[T], Hashable] = lambda item: item.name,
    ) -> None:
        super().__init__(name, columns)
        self._workspace, self._identity = workspace, identity
        self.counting = any(column.look == "stepper" for column in columns)
        self._given: Sequence[T] = ()
        self._sorted: Sequence[T] = ()
        self._catalog = workspace.catalog

    def show_rows(self, items: Sequence[T], keep: bool = True) -> None:
        self._given, self._catalog = items, self._workspace.catalog
        self._sorted = items if self.sorted_by < 0 else self.sort(items)
        self.show_narrowed(keep)

    def sort(self, items: Sequence[T]) -> Sequence[T]:
        column = self.columns[self.sorted_by]

        def key(item: T) -> Any:
            value = (column.order or column.value)(item)
            if column.look == "bar":
                return value[0] / value[1]
            return value.casefold() if isinstance(value, str) else value

        return sorted(items, key=key, reverse=self.descending)

    def narrow(self, items: Sequence[T]) -> Sequence[T]:
        """Those of the sorted items to show. A search narrows them without another sort."""
        return items

    def show_narrowed(self, keep: bool) -> None:
        self.set_items(self.narrow(self._sorted), keep)

    def sort_by(self, place: int) -> None:
        self.show_order(place, place == self.sorted_by and not self.descending)
        self.show_rows(self._given)
        self.scroll_to_top()

    def identity(self, item: T) -> Hashable:
        return self._identity(item)

    def icon(self, place: int, item: T) -> QIcon | None:
        if self.columns[place].look == "card":
            return emblem(self._catalog.find(item.name))
        return None

    def text(self, place: int, item: T) -> str:
        if self.columns[place].look == "card" and (card := self._catalog.find(item.name)):
            return card.name
        return super().text(place, item)
