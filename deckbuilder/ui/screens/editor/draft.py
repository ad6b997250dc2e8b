"""The card in the form: a new one or a stored one, and its way to and from the library."""

from PySide6.QtCore import QObject, Signal

from deckbuilder.cards.card import Card, Printing
from deckbuilder.cards.names import fold
from deckbuilder.errors import UserError
from deckbuilder.library import card_edits, sets
from deckbuilder.library.cards import SAMPLE_SET
from deckbuilder.ui.screens.editor.form import CardForm, Values, values_of
from deckbuilder.ui.workspace import Workspace

KEPT = ("type", "color", "set", "rarity")  # from one new card to the next


class PictureTarget:
    """Stands for a new card until it is saved, so that a picture on its way can follow it."""

    printing_id = 0


class CardDraft(QObject):
    opened = Signal()  # another card is in the form, or the stored one changed

    def __init__(self, workspace: Workspace, form: CardForm) -> None:
        super().__init__(form)
        self._workspace, self._form = workspace, form
        self.card: Card | None = None  # as stored; None while the form holds a new one
        self.printing = Printing()
        self.target = PictureTarget()
        self.waiting: Values = {}  # the new card, while a stored one is open
        self._stored: Values = {}
        self._recalled: tuple[Values, Values] = {}, {}  # the form before and after `recall`
        self._saving = False

    @property
    def edits(self) -> Values:
        """What has been typed over the stored card."""
        values = self._form.values()
        return {key: values[key] for key in self._stored if values[key] != self._stored[key]}

    @property
    def namesake(self) -> Card | None:
        """Another card that has the name in the form."""
        found = self._workspace.catalog.find(self._form.name.text())
        return None if found and self.card and found.key == self.card.key else found

    def open(self, card: Card, printing: Printing | None = None) -> None:
        """Edits to the card that was open are saved first. A new card waits as it is."""
        printing_id = (printing or card.printings[0]).id
        self.leave()
        if stored := self._find(printing_id):
            self.waiting = self.waiting if self.card else self._form.values()
            self._show(stored, printing_id)

    def start_new(self, **values: str) -> None:
        self.leave()
        self._show_new((self.waiting if self.card else self._form.values()) | values)

    def another_printing(self) -> None:
        self.leave()
        if card := self.card:
            self._show_new(self._blank(self.waiting) | _playing(self._stored, card))

    def leave(self) -> None:
        if self.edits:
            self.save()

    def revert(self) -> None:
        if self.card:
            self._form.fill(self._stored)
        else:
            self.target = PictureTarget()
            self._form.fill(self._blank(self._form.values()))

    def recall(self) -> None:
        """A name that the user has entered before brings its values, for another printing."""
        form, card = self._form, self.namesake
        before, after = self._recalled
        values = form.values()
        if self.card is None and after and values == after | {"name": values["name"]}:
            values = before | {"name": values["name"]}  # it was only a name on the way to another
            form.fill(values)
        self._recalled = {}, {}
        typed = ("text", "effect", *(each.key for each in form.game.fields))
        if self.card or not card or card.sample or any(values[key] for key in typed):
            return
        same = [each for each in card.printings if fold(each.set) == fold(values["set"])]
        known = values_of(form.game, card, (same or card.printings)[0])
        known["owned"] = values["owned"]
        form.fill(known if same else values | _playing(known, card))
        self._recalled = values, form.values()

    def save(self) -> tuple[Card, Printing]:
        form = self._form
        typed = form.card()
        if fold(typed.printings[0].set) == fold(SAMPLE_SET) and not (
            self.card and self.card.sample
        ):
            form.go_to(form.set)
            raise UserError(sets.KEPT_FOR_SAMPLES)
        before, after = self._recalled
        seen_before = after and form.values()["number"] == after["number"] != before["number"]
        self._saving = True
        try:
            card, printing = self._store(typed)
        finally:
            self._saving = False
        if self.card:
            self._show(card, printing.id)
        else:
            self.target.printing_id, self.target = printing.id, PictureTarget()
            number = before["number"] if seen_before else sets.next_number(printing.number)
            kept = self._blank(values_of(form.game, card, printing))
            self._show_new(kept | {"number": number})
        form.forget_typing()
        return card, printing

    def follow(self, from_outside: bool = False) -> None:
        """The library changed, as by an undo. What has been typed and not saved stays."""
        if self.card is None or self._saving:
            return
        card, edits = self._find(self.printing.id), self.edits
        # In a restored library the same id may be another card's, which must not get the edits.
        renamed = card and card._replace(name=self.card.name) == self.card
        if card and (not from_outside or card.key == self.card.key or renamed):
            if card != self.card or self._owned(card, self.printing.id) != self._stored["owned"]:
                self._show(card, self.printing.id, edits)
        elif card := self._workspace.catalog.find(self.card.name):
            self._show(card, card.printings[0].id, edits)
        else:  # it is gone, and with edits it can be entered anew
            self._show_new(self._form.values() if edits else self.waiting)

    def follow_set(self, old: str, new: str) -> None:
        """The next card goes into the set under its new name."""
        if self.card and self.waiting.get("set") == old:
            self.waiting["set"] = new
        elif not self.card and self._form.set.text() == old:
            self._form.update_with(set=new)

    def state(self) -> dict[str, object]:
        waiting = self.waiting if self.card else self._form.values()
        return {"new": waiting, "printing": self.printing.id, "edits": self.edits}

    def restore(self, new: Values, printing: int, edits: Values) -> None:
        """Only a card with unsaved edits is opened again: otherwise, on with the next new one."""
        self.waiting = new
        if edits and (card := self._find(printing)):
            self._show(card, printing, edits)
        else:
            self._show_new(new)

    def _store(self, typed: Card) -> tuple[Card, Printing]:
        library, game, copies = self._workspace.library, self._workspace.game, self._form.count()
        with library.database.edit(f"Save {typed.name}"):
            if self.card and self.edits.keys() == {"owned"}:  # so a sample stays one
                card, printing = self.card, self.printing
            else:
                card, printing = card_edits.enter(library, game, typed, self.printing.id)
            if "owned" in self.edits if self.card else copies is not None:
                library.collection.set_owned(game, card, printing, copies or 0)
        return card, printing

    def _owned(self, card: Card, printing_id: int) -> str:
        printing = next(each for each in card.printings if each.id == printing_id)
        return str(self._workspace.library.collection.owned(self._form.game, card, printing) or "")

    def _find(self, printing_id: int) -> Card | None:
        return self._workspace.library.cards.with_printing(self._workspace.game, printing_id)

    def _blank(self, values: Values) -> Values:
        return {key: values.get(key, "") for key in (*KEPT, "number")}

    def _show(self, card: Card, printing_id: int, edits: Values | None = None) -> None:
        self.card = card
        self.printing = next(each for each in card.printings if each.id == printing_id)
        self._stored = values_of(self._form.game, card, self.printing)
        self._stored["owned"] = self._owned(card, printing_id)
        self._form.fill(self._stored | (edits or {}))
        if not edits:  # a text box spells some spaces its own way, which is no edit
            self._stored = self._form.values()
        self.opened.emit()

    def _show_new(self, values: Values) -> None:
        self.card, self.printing, self._stored, self._recalled = None, Printing(), {}, ({}, {})
        self._form.fill(values)
        self.opened.emit()


def _playing(values: Values, card: Card) -> Values:
    """The values that all of a card's printings share."""
    keys = ("name", "type", "color", "text", "effect", *dict(card.numbers))
    return {key: values[key] for key in keys if key in values}
