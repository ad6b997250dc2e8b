"""What the builder's clicks and keys do to the open deck. Each call is one undo step."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from deckbuilder.cards.deck import Deck, Entries, renamed
from deckbuilder.cards.legality import refusal
from deckbuilder.cards.names import clean_name, fold
from deckbuilder.errors import UserError
from deckbuilder.phrases import listed
from deckbuilder.ui.workspace import Workspace

MOST_ADDED = 2_000  # names at one go; a table holds no more cards


def split_tags(typed: str) -> tuple[str, ...]:
    names = [clean_name(tag, "tag") for tag in typed.split(",") if fold(tag)]
    return tuple({fold(name): name for name in names}.values())


def board(deck: Deck | None, maybeboard: bool) -> Entries:
    if deck is None:
        return {}
    return deck.maybeboard if maybeboard else deck.cards


def copies(deck: Deck | None, name: str, maybeboard: bool) -> int:
    entry = board(deck, maybeboard).get(fold(name))
    return entry.count if entry else 0


def recount(
    workspace: Workspace, names: Sequence[str], count: Callable[[int], int], maybeboard: bool
) -> None:
    """`count` gives a card's new count from its old. With no deck open, this starts one."""
    deck, decks = workspace.deck, workspace.library.decks
    had = {name: copies(deck, name, maybeboard) for name in names}
    more = {name: change for name, old in had.items() if (change := max(0, count(old)) - old)}
    if not more:
        return
    if sum(change > 0 for change in more.values()) > MOST_ADDED:
        raise UserError(f"Select at most {MOST_ADDED:,} cards to add at one go.")
    if deck is None:
        with workspace.library.database.edit("Start a deck"):
            deck = decks.create(workspace.game.new_deck("New deck"))
            decks.add(deck.id, more, maybeboard=maybeboard)
        workspace.open_deck(deck, show=False)
        return
    # A pool gives up only its loose copies.
    possible = {name: max(change, -deck.count(name, maybeboard)) for name, change in more.items()}
    if any(possible.values()):
        decks.add(deck.id, possible, maybeboard=maybeboard)
    if pooled := next((name for name in more if possible[name] != more[name]), None):
        raise UserError(_pooled(deck, pooled, "remove"))


def move(workspace: Workspace, names: Sequence[str], from_maybeboard: bool) -> None:
    """Move every copy between the deck and its maybeboard, tags and all."""

    def edit(before: Deck) -> Deck:
        deck, to = before, not from_maybeboard
        for name in names:
            entry = _own(deck, from_maybeboard).get(fold(name))
            if entry is None:
                raise UserError(_pooled(deck, name, "move"))
            deck = deck.with_count(name, 0, from_maybeboard)
            deck = deck.with_count(name, deck.count(name, to) + entry.count, to)
            tags = dict.fromkeys(_own(deck, to)[fold(name)].tags + entry.tags)
            deck = _tagged(deck, name, tuple(tags), to)
        if reason := refusal(before, deck, workspace.game):
            raise UserError(reason)
        return deck

    _change(workspace, f"Move to the {'deck' if from_maybeboard else 'maybeboard'}", edit)


def tag(
    workspace: Workspace, names: Sequence[str], old: Sequence[str], typed: str, maybeboard: bool
) -> None:
    """Put the typed tags in the place of `old`. A card's other tags stay."""

    def edit(deck: Deck) -> Deck:
        # One spelling a tag, or "Draw" and "draw" would be two groups.
        spelt = {
            fold(t): t for e in board(deck, maybeboard).values() for t in e.tags if t not in old
        }
        new = [spelt.get(fold(each), each) for each in split_tags(typed)]
        for name in names:
            entry = _own(deck, maybeboard).get(fold(name))
            if entry is None:
                raise UserError(_pooled(deck, name, "tag"))
            kept = [each for each in entry.tags if each not in old]
            deck = _tagged(deck, name, tuple(dict.fromkeys(kept + new)), maybeboard)
        return deck

    _change(workspace, "Tag cards", edit)


def set_cover(workspace: Workspace, name: str) -> None:
    _change(workspace, "Choose the cover", lambda deck: replace(deck, cover=name))
    workspace.say(f"{name} is now the deck's cover.")


def accept_names(workspace: Workspace, names: Mapping[str, str]) -> None:
    """Replace unknown names, in the deck and in the decks that it pools."""

    def rename_in(deck: Deck) -> None:
        for share in deck.shares:
            rename_in(share.deck)
        workspace.library.decks.change(deck.id, "", lambda saved: renamed(saved, names))

    if deck := workspace.deck:
        with workspace.library.database.edit("Accept the suggestion"):
            rename_in(deck)


def _change(workspace: Workspace, label: str, edit: Callable[[Deck], Deck]) -> None:
    workspace.library.decks.change(workspace.deck_id, label, edit)


def _own(deck: Deck, maybeboard: bool) -> Entries:
    return deck.maybeboard if maybeboard else deck.entries


def _tagged(deck: Deck, name: str, tags: tuple[str, ...], maybeboard: bool) -> Deck:
    entries = dict(_own(deck, maybeboard))
    entries[fold(name)] = replace(entries[fold(name)], tags=tags)
    return replace(deck, maybeboard=entries) if maybeboard else replace(deck, entries=entries)


def _pooled(deck: Deck, name: str, verb: str) -> str:
    sources = dict.fromkeys(s.deck.name for s in deck.shares if fold(name) in s.deck.cards)
    return f"{name} comes from {listed(sources)}: {verb} it there, and the pool will follow."
