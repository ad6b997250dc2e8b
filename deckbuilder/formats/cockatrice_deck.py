"""Cockatrice's .cod deck. Its sideboard is our maybeboard."""

import re
from dataclasses import replace
from xml.etree import ElementTree

from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.deck import Deck
from deckbuilder.cards.names import printable
from deckbuilder.errors import UserError
from deckbuilder.formats import deck_list, files, sheets
from deckbuilder.formats.deck_list import DeckCollector, ParsedDeck

# Any XML, so that other programs' files get a clear refusal.
START = re.compile(r"\s*<(\?xml|!|cockatrice_|[A-Za-z][^<>]{0,500}>\s*<)")


def write(deck: Deck, catalog: Catalog) -> str:
    """The format has no place for a mode, so the deck's facts lead its comments."""
    root = ElementTree.Element("cockatrice_deck", version="1")
    _, *facts = deck_list.facts(deck, catalog.game)
    ElementTree.SubElement(root, "deckname").text = deck.name
    ElementTree.SubElement(root, "comments").text = "\n".join(facts) + (
        f"\n\n{deck.notes}" if deck.notes else ""
    )
    for name, entries in (("main", deck.cards), ("side", deck.maybeboard)):
        if entries or name == "main":
            zone = ElementTree.SubElement(root, "zone", name=name)
            for entry in deck_list.ordered(entries, catalog):
                ElementTree.SubElement(zone, "card", number=str(entry.count), name=entry.name)
    ElementTree.indent(root, "    ")
    text = printable(ElementTree.tostring(root, "unicode"))
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n'


def read(text: str, catalog: Catalog, name: str = "") -> ParsedDeck:
    from defusedxml import DefusedXmlException
    from defusedxml.ElementTree import fromstring

    try:
        root = fromstring(text.lstrip())
    except DefusedXmlException:
        raise UserError("The XML declares entities, which a deck has no use for.") from None
    # In some versions of defusedxml, ParseError is a class of its own. Each is a SyntaxError.
    except (SyntaxError, ValueError) as error:
        raise UserError(f"The XML is damaged or cut short: {error}.") from None
    if root.tag != "cockatrice_deck":
        raise UserError("Deck Lab does not read this XML: it is not a Cockatrice deck (.cod).")
    if len(root.findall("zone/card")) > files.MAX_ROWS:
        raise UserError(f"A list can have at most {files.MAX_ROWS:,} cards.")
    collector = DeckCollector(catalog, root.findtext("deckname", "").strip() or name)
    notes = root.findtext("comments", "")
    facts, _, rest = notes.partition("\n\n")
    if facts.startswith("Game: ") and all(collector.fact("", line) for line in facts.split("\n")):
        notes = rest
    for zone in root.findall("zone"):
        board = zone.get("name", "main").lower()
        for card in zone.findall("card"):
            card_name, typed = card.get("name", ""), card.get("number", "1")
            count = sheets.whole_number(typed)
            if count is None:
                raise UserError(f'The count of {card_name} must be a whole number, not "{typed}".')
            if board in ("main", "side"):
                collector.add(
                    "", card_name, count, board == "side", exact="game" in collector.facts
                )
            else:
                collector.note("", f'{card_name} is in the zone "{board}" and is left out.')
    parsed = collector.finish()
    return replace(parsed, deck=replace(parsed.deck, notes=notes))
