"""What all the deck formats share: the result of reading one, and the order of writing one."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.deck import MAX_COPIES, Deck, Entries, Entry, checked_tally
from deckbuilder.cards.game import Game
from deckbuilder.cards.names import clean_name, fold
from deckbuilder.cards.registry import GAMES
from deckbuilder.cards.ruleset import RULEBOOK
from deckbuilder.errors import UserError
from deckbuilder.formats.carried_cards import CarriedCards
from deckbuilder.phrases import counted, listed

UNTITLED = "Untitled deck"
UNKNOWN_HEADING = "Unknown cards"
SIDEBOARD = ("sideboard", "side board", "side deck", "sidedeck", "side", "sb", "considering")
MAYBEBOARD = ("maybeboard", "maybe board", "maybe", *SIDEBOARD)
MAIN = ("main", "mainboard", "main board", "maindeck", "main deck", "deck", "decklist", "deck list")
FACTS = ("deck", "game", "mode", "players", "ruleset", "house rules")
# Folded words that put cards outside a collection, and those that bring the list back to it.
WISHED = re.compile(
    r"\b(wish|want)s?[ -]?lists?\b|^(my |cards (i )?)?"
    r"(wants?|wanted|wish(es)?|needs?|needed|missing|to (buy|get)|looking for)( cards)?$"
)
OWNED = re.compile(r"(my |cards )?(i )?(own(ed)?|haves?|collection|(binder|box)( .+)?)( cards)?")

# Each is a pass over the catalog.
MAX_SUGGESTIONS = 100
MAX_SPELLING_CHECKS = 40
MAX_NAMED = 5  # of the cards that one name could mean


class Unknown(NamedTuple):
    name: str
    place: str  # such as "Line 7"; empty in a format without lines
    suggestion: str | None

    def __str__(self) -> str:
        start = f"{self.place}: " if self.place else ""
        hint = f' Did you mean "{self.suggestion}"?' if self.suggestion else ""
        return f'{start}"{self.name}" is not in the catalog, and is kept as an unknown card.{hint}'


@dataclass(frozen=True)
class ParsedDeck:
    """A deck as it was read, legal or not, and what the user should know about that."""

    deck: Deck
    notes: tuple[str, ...] = ()  # on lines that did not become cards
    places: Mapping[str, str] = field(default_factory=dict)  # where each folded name first stood
    foils: Mapping[str, int] = field(default_factory=dict)  # of the deck's copies, by folded name
    carried: CarriedCards = field(default_factory=CarriedCards)  # the cards in a JSON file

    def unknown(self, catalog: Catalog) -> list[Unknown]:
        catalog = self.carried.added_to(catalog)
        entries = {**self.deck.cards, **self.deck.maybeboard}
        names = [(key, entry.name) for key, entry in entries.items() if key not in catalog.by_key]
        return [
            Unknown(
                name,
                self.places.get(key, ""),
                suggest(name, catalog) if order < MAX_SUGGESTIONS else None,
            )
            for order, (key, name) in enumerate(names)
        ]


def suggest(name: str, catalog: Catalog) -> str | None:
    """The card that a misspelt or half-typed name most likely means."""
    from rapidfuzz import fuzz, process

    for scorer, least in ((fuzz.ratio, 75), (fuzz.token_set_ratio, 95)):
        if best := process.extractOne(fold(name), catalog.keys, scorer=scorer, score_cutoff=least):
            return catalog.cards[best[2]].name
    return None


def resolve(typed: str, catalog: Catalog) -> tuple[str, str]:
    """The catalog's spelling of a typed name, and a remark if punctuation left any doubt."""
    match catalog.meant(typed):
        case []:
            return typed, ""
        case [card]:
            same = card.key == fold(typed)
            return card.name, "" if same else f'"{typed}" is read as "{card.name}".'
        case cards:
            names = listed((f'"{card.name}"' for card in cards[:MAX_NAMED]), "or")
            return typed, f'"{typed}" could be {names}: type its punctuation to choose.'


class DeckCollector:
    """Gathers a list's cards and facts, whatever its format."""

    def __init__(self, catalog: Catalog, name: str = "") -> None:
        self.catalog = catalog
        self.name = name
        self.facts: dict[str, tuple[str, str]] = {}  # one of FACTS -> its place and value
        self.notes: list[str] = []
        self._entries: list[Entry] = []
        self._maybeboard: list[Entry] = []
        self._places: dict[str, str] = {}
        self._foils: Counter[str] = Counter()
        self._said: set[str] = set()
        self._spelling_checks = 0

    def add(
        self,
        place: str,
        name: str,
        count: int,
        maybeboard: bool = False,
        tags: Iterable[str] = (),
        foil: bool = False,
        exact: bool = True,
    ) -> None:
        """Unless `exact`, the name may lack its card's punctuation, as when a person typed it."""
        try:
            name = clean_name(name, "card")
            if not 0 <= count <= MAX_COPIES:
                raise UserError(f"The count of {name} must be from 0 to {MAX_COPIES:,}.")
            own_tags = tuple(dict.fromkeys(clean_name(tag, "tag") for tag in tags if fold(tag)))
        except UserError as error:
            raise UserError(f"{place}: {error}" if place else str(error)) from None
        if not exact:
            name, remark = resolve(name, self.catalog)
            if remark:
                self.note_once(place, remark)
        if count:
            card = self.catalog.find(name)
            board = self._maybeboard if maybeboard else self._entries
            board.append(Entry(card.name if card else name, count, own_tags))
            self._places.setdefault(fold(name), place)
            if foil and not maybeboard:
                self._foils[fold(name)] += count
        else:
            self.note(place, f"{name} has a count of 0 and is left out.")

    def may_be_misspelt(self, name: str) -> bool:
        """Whether a card has a similar name. Past the limit on checks, it is assumed so."""
        self._spelling_checks += 1
        return (
            self._spelling_checks > MAX_SPELLING_CHECKS or suggest(name, self.catalog) is not None
        )

    def note(self, place: str, remark: str) -> None:
        self.notes.append(f"{place}: {remark}" if place else remark)

    def note_once(self, place: str, remark: str) -> None:
        if remark not in self._said:
            self._said.add(remark)
            self.note(place, remark)

    def fact(self, place: str, line: str) -> bool:
        """Take a line such as "Mode: Party Mode", if it is one. The first of each counts."""
        label, _, value = line.partition(":")
        label = "deck" if fold(label) in ("name", "deck name", "title") else fold(label)
        if found := label in FACTS and bool(fold(value)):
            _, first = self.facts.setdefault(label, (place, value.strip()))
            if fold(first) != fold(value):
                self.note_once(place, f'"{line}" is left out: the list already says "{first}".')
        return found

    def finish(self) -> ParsedDeck:
        game = self.catalog.game
        require_game(game, self._value("game"))
        deck = game.new_deck(clean_name(self._value("deck") or self.name or UNTITLED, "deck"))
        if fold(named := self._value("game")) not in ("", game.key, fold(game.title)):
            self.note(self.facts["game"][0], f'"{named}" is an unknown game, and is left out.')
        if "ruleset" in self.facts and "house rules" not in self.facts:
            place, named = self.facts["ruleset"]
            self.note(place, f'The ruleset "{named}" is left out: the list gives no house rules.')
        # These come from comments, where people write what they like: a bad one is only noted.
        for label in ("mode", "players", "house rules"):
            if label in self.facts:
                place, value = self.facts[label]
                try:
                    deck = self._with_fact(deck, label, value)
                except UserError as error:
                    self.note(place, f"Left out. {error}")
        entries, maybeboard = checked_tally(self._entries), checked_tally(self._maybeboard)
        deck = replace(deck, entries=entries, maybeboard=maybeboard)
        return ParsedDeck(deck, tuple(self.notes), self._places, self._foils)

    def _value(self, label: str) -> str:
        return self.facts.get(label, ("", ""))[1]

    def _with_fact(self, deck: Deck, label: str, value: str) -> Deck:
        game = self.catalog.game
        if label == "mode":
            return game.new_deck(deck.name, value)
        if label == "players":
            return game.new_deck(deck.name, deck.mode, _number(value))
        pairs = (change.partition("=") for change in value.split(","))
        changes = {key.strip(): _number(number) for key, _, number in pairs}
        return replace(deck, ruleset=game.ruleset(self._value("ruleset") or "House rules", changes))


def require_game(game: Game, named: str) -> None:
    """Refuse a list that says it is for another of our games."""
    for other in GAMES.values():
        if other.key != game.key and fold(named) in (other.key, fold(other.title)):
            raise UserError(f"This is a deck for {other.title}: switch to that game first.")


def facts(deck: Deck, game: Game) -> list[str]:
    """The lines that `DeckCollector.fact` reads: all that legality depends on, and the name."""
    lines = [
        f"Deck: {deck.name}",
        f"Game: {game.title}",
        f"Mode: {game.mode(deck.mode).label}",
        f"Players: {deck.players}",
    ]
    if deck.ruleset.changes != RULEBOOK.changes:
        changes = ", ".join(f"{key}={value}" for key, value in deck.ruleset.changes)
        lines += [f"Ruleset: {deck.ruleset.name}", f"House rules: {changes}"]
    return lines


def ordered(entries: Entries, catalog: Catalog) -> list[Entry]:
    return [entry for group in grouped(entries, catalog).values() for entry in group]


def grouped(entries: Entries, catalog: Catalog) -> dict[str, list[Entry]]:
    """Entries in name order, under the game's types in its order; unknown cards come last."""
    headings = {kind.name: kind.plural for kind in catalog.game.types}
    groups: dict[str, list[Entry]] = {each: [] for each in (*headings.values(), UNKNOWN_HEADING)}
    for key, entry in sorted(entries.items()):
        if card := catalog.by_key.get(key):
            groups[headings[card.type]].append(replace(entry, name=card.name))
        else:
            groups[UNKNOWN_HEADING].append(entry)
    return {heading: group for heading, group in groups.items() if group}


def heading(title: str, entries: Iterable[Entry]) -> str:
    return f"{title} ({sum(entry.count for entry in entries)})"


def described(deck: Deck) -> str:
    """Such as "50 cards and 3 in the maybeboard"."""
    spare = sum(entry.count for entry in deck.maybeboard.values())
    return counted(deck.size, "card") + (f" and {spare:,} in the maybeboard" if spare else "")


def _number(typed: str) -> int:
    try:
        return int(typed)
    except ValueError:
        raise UserError(f'"{typed.strip()}" is not a whole number.') from None
