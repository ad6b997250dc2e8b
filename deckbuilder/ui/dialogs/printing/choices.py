"""The form for what to print and on which sheet."""

from dataclasses import asdict
from typing import Any

from PySide6.QtCore import QLocale, Signal
from PySide6.QtWidgets import QCheckBox, QDoubleSpinBox, QLayout, QWidget

from deckbuilder.render.paper import MAX_BLEED, MAX_GAP, MAX_OFFSET, SHEETS, PrintOptions
from deckbuilder.render.proxies import usual_sheet
from deckbuilder.ui.widgets.basics import choice, column, label, panel, row

Country = QLocale.Country
LETTER_COUNTRIES = (Country.UnitedStates, Country.Canada, Country.Mexico, Country.AnyCountry)


def first_choices(game_key: str) -> dict[str, Any]:
    sheet = usual_sheet(game_key)
    if sheet == "letter" and QLocale().territory() not in LETTER_COUNTRIES:
        sheet = "a4"
    return asdict(PrintOptions(sheet))


class PrintForm(QWidget):
    changed = Signal()

    def __init__(self, chosen: dict[str, Any]) -> None:
        """`chosen` holds the fields of a `PrintOptions`."""
        super().__init__()
        self.sheet = choice("Sheet")
        self.sheet.set_items(((sheet.label, key) for key, sheet in SHEETS.items()), chosen["sheet"])
        self.sheet.currentIndexChanged.connect(self._on_change)
        self.ticks = {
            "proxies": QCheckBox("Proxies"),
            "deck_list": QCheckBox("Deck list"),
            "one_each": QCheckBox("Only one of each card"),
            "cut_marks": QCheckBox("Cut marks"),
            "ruler": QCheckBox("Rulers, to check the scale"),
            "backs": QCheckBox("Backs (two-sided, long edge)"),
        }
        for key, tick in self.ticks.items():
            tick.setChecked(chosen[key])
            tick.toggled.connect(self._on_change)
        self.offsets = {
            key: [
                self._length(name, way, -MAX_OFFSET, MAX_OFFSET, value)
                for way, value in zip(("right", "down"), chosen[key], strict=True)
            ]
            for key, name in (("offset", "Printer offset"), ("back_offset", "Offset of the backs"))
        }
        self.gap = self._length("Gap between the cards", "gap", 0, MAX_GAP, chosen["gap"])
        self.bleed = self._length("Bleed around each card", "bleed", 0, MAX_BLEED, chosen["bleed"])
        self._spacing = panel(row(self.gap, self.bleed), "")
        proxies, deck_list, *details = self.ticks.values()
        self._for_backs = panel(
            _section("Move the backs further", row(*self.offsets["back_offset"])), ""
        )
        self._for_proxies = panel(
            column(
                _section("Proxies", *details, self._spacing),
                _section("Printer offset", row(*self.offsets["offset"])),
                self._for_backs,
                spacing=16,
            ),
            "",
        )
        sections = _section("Sheet", self.sheet), _section("Print", proxies, deck_list)
        self.setLayout(column(*sections, self._for_proxies, None, spacing=16))
        self._on_change()

    @property
    def options(self) -> PrintOptions:
        chosen: dict[str, Any] = {key: tick.isChecked() for key, tick in self.ticks.items()}
        chosen |= {key: (x.value(), y.value()) for key, (x, y) in self.offsets.items()}
        if not self._is_precut():
            chosen |= {"gap": self.gap.value(), "bleed": self.bleed.value()}
        return PrintOptions(self.sheet.currentData(), **chosen)

    def _is_precut(self) -> bool:
        return SHEETS[self.sheet.currentData()].precut

    def _length(
        self, name: str, word: str, low: float, high: float, value: float
    ) -> QDoubleSpinBox:
        box = QDoubleSpinBox()
        box.setAccessibleName(f"{name}, millimetres {word}")
        box.setRange(low, high)
        box.setDecimals(1)
        box.setSingleStep(0.1)
        box.setSuffix(f" mm {word}")
        box.setValue(value)
        box.valueChanged.connect(self._on_change)
        return box

    def _on_change(self) -> None:
        self._for_proxies.setEnabled(self.ticks["proxies"].isChecked())
        self._for_backs.setVisible(self.ticks["backs"].isChecked())
        self._spacing.setEnabled(not self._is_precut())
        self._spacing.setToolTip("This sheet's cards are already cut." if self._is_precut() else "")
        self.changed.emit()


def _section(title: str, *parts: QWidget | QLayout) -> QLayout:
    return column(label(title.upper(), "heading"), *parts)
