"""Stand-ins whose text puts several primitives together, each in a position where it matters."""

from tests.games.frankenfur.scenario import (
    HEAD,
    LEGS,
    TORSO,
    Position,
    Side,
    held,
    nearly_alive,
    stand_ins,
    volts,
)
from tests.games.frankenfur.workbench import (
    ATTACK,
    BO_DREW,
    ROUND,
    aide,
    cases,
    cast,
    check,
    kept,
    legs,
)

FILL = 'energize this Pen, "Energize your Legs with a card from your hand.", Pal, mark'


def text(name, *changes):
    """With the Colors and names that the workbench has."""
    written = stand_ins()[name].text.replace(name, "this card")
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        written = written.replace(old, new)
    return written


@cases(
    legs(text("Beaver Arms"), "energize Ally Pen, Pal", "Pal > this"),
    legs(text("Cordyceps Arms"),
         f"{FILL}, {ATTACK}, Brute, yes", "Brute > Lab, Brute sabotaged +1"),
    legs(text("Cordyceps Arms"), f"{ATTACK}, Brute", "Brute > Bo's Graveyard"),
    legs(text("Tortoise Torso"), 'end, "Discard all opposing Legs."', BO_DREW),
    legs(text("Platypus Legs"),
         '"Put a Counter on each White card in your Lab."', "this counters +1"),
    legs(text("Iguana Head", "Yellow", "Green"), "play Pal", "Pal hp +1"),
    legs(text("Parrot Head"),
         'energize this Pen, end, "Draw a card.", Pen',
         "Uno Dos > Bo's hand, Pen > Graveyard, One > hand"),
    legs(text("Dromedary Cell Hump"), "energize this Pen, use, Ally|Head|Torso", "Pen > Ally"),
    legs(text("Dire Hound Legs"),
         f"play this, Brute, {ATTACK}, Brute, Two|Blank|no, no",
         "Brute > Bo's Graveyard, Two > this, shuffles +1", "hand"),
    legs(text("See-Through Jelly Belly"), f"can't play One, {FILL}, play One", ""),
    legs(text("High-Tension Giraffe Neck", "Green", "Red"),
         "end, end, yes, Head", f"{ROUND}, Two > Head"),
    legs(text("Raptor Rigor Mortis"),
         "end, end, Ash, Bones, Brute", f"{ROUND}, Ash Bones Ghost > Deck, Brute > Bo's Graveyard"),
    legs(text("Tyranno-Source Code Skull"),
         '"Discard the top 7 cards of your Deck."', "One Two Three Four > Graveyard, this cost -1"),
    legs(text("Lamprey Lip Service", "2 or less", "3 or less"),
         f"{FILL.removesuffix(', mark')}, Ally", "Pal > this, Watt > Ally"),
    legs(text("Gecko Static Clingers"),
         'play this, end, "Sabotage an opposing Assistant."', BO_DREW, "hand"),
    legs(text("Squirrel Stash Paws"), f'end, "{text("Embezzle")}"', BO_DREW),
    aide(text("Hunchback Higgs"),
         'energize this Pen, "Discard one of your Assistants.", this',
         "this > hand, Pen > Graveyard"),
    aide(text("Twin Finch Fay", "Twin Finch Ray", "Ally"), "end, end", f"{ROUND}, Two > hand"),
    aide(text("Vixen Von Boom"),
         f"energize this Pen, end, {ATTACK}, this, no, yes, Guard|Brute",
         f"{BO_DREW}, this Pen > Graveyard, Guard Erg > Bo's Graveyard"),
    aide(text("Playing Possum Pete"), f"end, {ATTACK}, this, no", f"{BO_DREW}, this > hand"),
    aide(text("Nine Lives Nina", "Nina", "this card"),
         "end, end, Pen, Pal", f"{ROUND}, Pen Pal > Graveyard, this > Lab, this sabotaged +1",
         "graveyard"),
    aide(text("Penguin in a Labcoat", "an Orange", "a Red"), "play Pen, yes", "One > Graveyard"),
    aide(text("Toucan Play That"),
         'end, energize Skull Ink, "Energize your Head with the top card of your Deck.", Head, '
         "Pen", f"{BO_DREW}, Dos > Skull, Pen > Head"),
    aide(text("Bunker Builder", "Yellow", "Blue"),
         f"end, {ATTACK}, Ally, Paws, end, end, can't cannon Ally",
         "Uno Dos > Bo's hand, One > hand, Paws > Graveyard"),
    aide(text("Mockingbird Ghostwriter", "an Orange", "a Red"),
         'end, "Draw a card.", Pen', "Uno Dos > Bo's hand, Pen > Graveyard, One > hand"),
    aide(text("Symbiote Sue"),
         'play this, Head, energize this Pen, "Put a Counter on each Fully Energized Body '
         'Part."', "Head counters +1, Torso counters +1", "hand"),
    aide(text("Patient Gardener"),
         'energize this Pen, end, end, "Discard one of your Assistants.", this, Head',
         f"{ROUND}, this Pen > Graveyard, Head counters +1"),
    aide(text("Rat King", "Purple", "Green"),
         'energize this Pen, "Discard a card.", Pal, Ink',
         "Pal > Graveyard, Ink > Bo's Graveyard, this vp +1"),
    aide(text("Crypt Clerk"),
         "energize this Pen, end, end, Ash|Bones", f"{ROUND}, Two > Graveyard, Ash > hand"),
    kept(text("Shell Shock Absorbers"), f"end, {ATTACK}, yes", f"{BO_DREW}, this > Graveyard"),
    kept(text("Deworming Day"),
         '"Sabotage an opposing Assistant.", Brute, play this', "Brute > Bo's Graveyard"),
    kept(text("Kick Them While They're Down"),
         '"Sabotage an opposing Assistant.", Brute, play this, Brute', "Brute > Bo's Graveyard"),
    kept(text("Repossession"),
         '"Discard all opposing Energy.", mark, play this', "Skull > Bo's hand"),
    kept(text("Organic Graft Beer"),
         '"Draw 3 cards.", mark, play this', "Three > Lab, Head > hand, Volt > Three"),
    kept(text("The Old Shell Game"),
         "energize Ally Pen, play this", "Ally > hand, Pal > Lab, Pen > Pal"),
    cast(text("Chain Reaction"),
         "Brute, Pen, no, no", "Brute Guard Erg > Bo's Graveyard, Pen > Graveyard"),
    cast(text("Multiply Like Rabbits"), "Torso", "Torso counters +2"),
    cast(text("Puppet Strings"), "Guard, yes, mark, end", f"Guard > Bo's Lab, {BO_DREW}"),
    cast(text("Musical Chairs"),
         "Guard", "Ally > Bo's Lab, Guard > Cy's Lab, Clerk > Lab").among_three(),
    kept(text("Musical Chairs"),
         "play Pal, play this, Ally, Guard", "Ally > Bo's Lab, Guard > Lab").in_party(),
)  # fmt: skip
def test_a_stand_in_does_what_it_says(case):
    check(case)


def test_stand_ins_that_wait_for_doomsday():
    phoenix, crow, wings, flourish = (
        stand_ins()[name]
        for name in ("Phoenix Torso", "Town Crier Crow", "Albatross Wings", "Final Flourish")
    )
    table = Position(
        Side([volts(0), flourish], nearly_alive()),
        Side(lab=[held(phoenix, 1), crow, wings], graveyard=[volts(5)]),
    )
    table.energize(LEGS, volts(0))
    assert (table.at(crow).counters, table.foe.hand_size) == (3, 2)
    table.yes()
    table.pick(wings, volts(5))
    assert (table.at(phoenix).energy, table.at(wings).energy) == ((), (volts(5),))
    table.cast(flourish)
    table.pick(HEAD)
    table.end()
    assert (table.at(HEAD).counters, table.at(TORSO).counters, table.foe.hand_size) == (5, 0, 4)
