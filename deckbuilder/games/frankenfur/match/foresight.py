"""Lets the table look ahead for a player without using anything that they have not seen."""

from random import Random

from deckbuilder.engine.chance import seed_chance
from deckbuilder.engine.piles import Pile
from deckbuilder.games.frankenfur.match.legality import faces_in
from deckbuilder.games.frankenfur.match.view import known_in_deck
from deckbuilder.games.frankenfur.rules.spots import holder_at
from deckbuilder.games.frankenfur.rules.state import Ask, State


def imagine_hidden(state: State, viewer: int, guess: int, meant: int) -> None:
    """Replace the dice, the Decks' order and other hands by a guess.

    Cards that the viewer knows, or that the move means, stay in their piles.
    """
    seed_chance(state.chance, guess)
    chance = Random(guess)
    known = [(each.card, each.spot) for each in state.named[: state.named_count]]
    known += [(e.card, e.spot) for e in state.shown[: state.shown_count] if e.viewers >> viewer & 1]
    if state.ask == Ask.CARD:
        known += zip(faces_in(state.option_cards), state.option_spots.cards, strict=False)
    for seat in state.seats[: state.players]:
        deck, seen = seat.deck, known_in_deck(state, seat, viewer)
        unseen = [(deck, at) for at in range(deck.count) if deck.count - 1 - at not in seen]
        if seat.index != viewer:
            kept = {meant, *(card for card, spot in known if holder_at(spot) == seat.index)}
            both = [*((seat.hand, at) for at in range(seat.hand.count)), *unseen]
            _deal_again([(pile, at) for pile, at in both if pile.cards[at] not in kept], chance)
        _deal_again(unseen, chance)


def _deal_again(positions: list[tuple[Pile, int]], chance: Random) -> None:
    cards = sorted(pile.cards[at] for pile, at in positions)  # so that nothing of the order is left
    chance.shuffle(cards)
    for (pile, at), card in zip(positions, cards, strict=True):
        pile.cards[at] = card
