"""What each sample card's text does.

Each card is given plain numbers and tried in one position, once as printed and once with no text.
The table says what happens, how each question is answered, and every difference that the text
makes. In an answer, "A|B|C" says that exactly those are offered, and picks the first.
"""

import re

import pytest

from deckbuilder.games.frankenfur.game import FRANKENFUR
from deckbuilder.games.frankenfur.match.board import (
    Action,
    Asking,
    Location,
    ManualMove,
    Tool,
    Zone,
)
from tests.games.frankenfur.scenario import (
    BLANK,
    PARTS,
    Position,
    Side,
    assistant,
    experiment,
    held,
    part,
    samples,
)

NUMBERS = {"vp": 3, "energy_cost": 2, "completion_bonus": 5, "hp": 4, "defense_cost": 3}
SPARK, FERN = experiment(name="Spark", vp=9), experiment(name="Fern", color="Green")
SPEAR = experiment("Attack an opposing Assistant.", name="Spear", vp=9)
WRENCH = experiment("Sabotage each opposing Assistant.", name="Wrench")
NEWT, FOOT = assistant("Newt"), part("Legs", name="Foot")
OWN_PARTS, OWN, FOES = "Full|Open", "Full|Open|Ally", "Guard|Brute"

# fmt: off
OUTCOMES = {
    "Wolf Head": ("full", FOES, "Guard -1, foe graveyard +1"),
    "Sabertooth Skull": ("stands", "", "Guard defense +1, Brute defense +1"),
    "Honey Badger Chest": ("foe attacks", "", "this counters +2"),
    "Wolverine Claws": ("played", f"{FOES}|no", "Guard -1, foe graveyard +1"),
    "Tiger Forelegs": ("stands", "", "Guard hp -1, Brute hp -1"),
    "Panther Pounce": ("doomsday", FOES, "Guard -1, foe graveyard +1"),
    "Kennel Master Brutus": ("upgraded standby", FOES, "Guard -1, foe graveyard +1"),
    "Nurse Nipper": ("played", FOES, "Guard -1, foe graveyard +1"),
    "Powder Monkey": ("stands", "", "Guard hp -2, Brute hp -2"),
    "Alpha of the Night Shift": ("stands", "", "points +2"),
    "Snapping Intern": ("attacked", FOES, "Guard -1, foe graveyard +1"),
    "Release the Hounds": ("played", FOES, "Guard -1, foe graveyard +1, drew 1"),
    "Feeding Frenzy": ("played", FOES, "Guard -1, Brute -1, foe graveyard +2"),
    "Blood Rush": ("played", "Spark|Fern|Spare", "hand -1, graveyard +1, Energize +1"),
    "Gnaw the Cables": ("played", "Two|Three", "Torn energy -1, foe graveyard +1"),
    "Full Moon Protocol": ("played", "", "Full counters +1"),
    "Mossy Stag Head": ("full", "", "this counters +2"),
    "Flytrap Grin": ("energized", "", "this counters +1"),
    "Sloth Hammock": ("full", "", "Full bonus +1, Open bonus +1"),
    "Ivy Tendrils": ("played", "", "Full counters +1, Open counters +1"),
    "Tree Frog Springs": ("played", "", "this counters +1"),
    "Mangrove Roots": ("doomsday", "", "this counters +3"),
    "Greenhouse Gertie": ("upgraded standby", OWN_PARTS, "Full counters +1"),
    "Compost Curator": ("you play", "", "this counters +1"),
    "Professor Photosynth": ("stands", "", "Full bonus +1, Open bonus +1"),
    "Seedling Apprentice": ("standby", "", "this counters +1"),
    "Growth Spurt": ("played", OWN_PARTS, "Full counters +3"),
    "Spring Thaw": ("played", "", "Full counters +1, Open counters +1, Ally counters +1"),
    "Graft and Hope": ("played", OWN_PARTS, "Full bonus +4"),
    "Forage": ("played", "Skull|Shin|no", "drew 1, bottom +4"),
    "Bumper Crop": ("played", "", "Full counters +2"),
    "Anglerfish Lantern": ("played", "Aide|Skull|Plum", "drew 1, bottom +2"),
    "Nesting Trout": ("played", "", "drew 1"),
    "Whale Belly": ("full", "", "drew 3"),
    "Eel Arms": ("full", f"{OWN}|this", "Full energy +1, deck -1"),
    "Octopus Bundle": ("energized", "", "drew 1"),
    "Otter Paddles": ("played", "Skull|Spark|Fern|Spare", "deck -1, graveyard +1"),
    "Dr. Minnow": ("standby with 3 cards", "", "drew 1"),
    "Tide Librarian": ("played", "", "drew 2"),
    "Axolotl Understudy": ("upgraded standby", "", "drew 1"),
    "Pearl Diver": ("you play", "", "this counters +1"),
    "Captain Bycatch": ("played", "", "drew 1, foe hand +1, foe deck -1"),
    "Deep Dive": ("played", "", "drew 3"),
    "Fish Within a Fish": ("played", "", "drew 1, Experiment +1"),
    "Sonar Sweep": ("played", "Shin|Skull|Plum|Aide, Plum|Skull|Aide", "drew 2, bottom +2"),
    "Change of Current": ("played", "Pale|One|no", "Full energy -1, Open energy +1"),
    "Undertow": ("played", "", "Guard -1, foe hand +1"),
    "Ancient Tortoise Head": ("stands", "", "Ally hp +2"),
    "Box Turtle Vault": ("stands", "", "Ally defense -1"),
    "Armadillo Plating": ("foe plays Wrench", "", "Ally sabotaged -1"),
    "Pangolin Gauntlets": ("played", "", "Ally hp +3"),
    "Galápagos Pillars": ("stands", "", "points +1"),
    "Safety Officer Sheldon": ("foe aims", "", "targets -1"),
    "Night Porter": ("attacked", "Spark|Fern|Spare|no", "hand -1, this +1"),
    "Insurance Adjuster": ("foe plays Wrench", "yes", "this -1, graveyard +1, Ally sabotaged -1"),
    "Bunker Architect": ("upgraded doomsday, foe aims", "", "this counters +2, targets -2"),
    "Duck and Cover": ("played", "", "Ally hp +3, drew 1"),
    "Smelling Salts": ("played while Ally sleeps", "", "Ally sabotaged -1, drew 1"),
    "Slow and Steady": ("played", "", "Ally counters +2"),
    "Help Wanted": ("played", "Aide|no", "drew 1, shuffle +1, Assistant +1"),
    "Shell Game": ("played", "", "Open -1, Spare +1, Spare energy +1"),
    "Falcon Hood": ("played", "", "Body Part +1"),
    "Phoenix Ribcage": ("full", "", "Energize +1"),
    "Condor Span": ("doomsday", "", "drew 2"),
    "Roadrunner Legs": ("played", "", "Body Part +1"),
    "Kite Flyer Fran":
        ("upgraded standby", "Skull|Spark|Fern|Spare|no", "hand -1, graveyard +1, Energize +1"),
    "Carrier Pigeon": ("played", "Skull|no", "drew 1, shuffle +1"),
    "Moth at the Switch": ("played", "", "Energize +1"),
    "Early Bird": ("standby", "", "Body Part +1"),
    "Weathervane Watcher": ("doomsday", "", "Full counters +1"),
    "Lightning Rod": ("played", f"{OWN_PARTS}, Spark|Fern|Spare", "Full energy +1, hand -1"),
    "Tailwind": ("played", "", "drew 1, Body Part +1"),
    "1000 Volts": ("played", OWN_PARTS, "Full energy +1, deck -1"),
    "Featherweight Alloy": ("played", "Open|Full", "Open cost -1"),
    "Storm Chaser": ("doomsday, played", "", "drew 2"),
    "Masked Raccoon Head": ("played", FOES, "Guard sabotaged +1"),
    "Possum Pouch": ("played", "Plum|Blank|no", "drew 1, shuffle +1"),
    "Thistle Thicket": ("foe plays Newt", "", "this counters +1"),
    "Pickpocket Paws": ("full", "Newt|Foot|Spear|Wrench", "foe hand -1, foe graveyard +1"),
    "Mantis Shears": ("full", "", "Guard sabotaged +1, Brute sabotaged +1"),
    "Jackrabbit Kickers": ("discarded", "", "drew 1"),
    "Grasshopper Knees": ("played", "", "Experiment +1"),
    "Snake in the Grass": ("upgraded standby", FOES, "Guard sabotaged +1"),
    "Gremlin Mechanic": ("played", FOES, "Guard sabotaged +1, drew 1"),
    "Ferret Quartermaster": ("played", "Shin|Skull|no", "drew 1, shuffle +1"),
    "Double Agent Vole": ("stands", "", "points +4"),
    "Narcoleptic Genius": ("played", "", "drew 1, this counters +1, this sabotaged +1"),
    "Igor’s Wrench": ("played", FOES, "Guard sabotaged +1, drew 1"),
    "Needle in a Haystack": ("played", "Aide|Skull|Plum|Shin|Blank", "drew 1, shuffle +1"),
    "Hay Fever": ("played", "", "Guard sabotaged +1, Brute sabotaged +1"),
    "Crossed Wires": ("played", "", "Torn cost +1"),
    "Crop Circles": ("played", "Plum|no", "drew 1, bottom +2"),
    "Raven Skull": ("played", "Ash|Bone", "hand +1, graveyard -1"),
    "Rattling Ribcage": ("discarded", OWN_PARTS, "Full counters +1"),
    "Tar Pit Torso": ("played", "", "deck -3, graveyard +3"),
    "Gravedigger Mole Mitts":
        ("full", f"{OWN}|this, Ghost|Ash|Bone", "Full energy +1, graveyard -1"),
    "Splinted Forearms": ("played", "Spark|Fern|Spare", "hand -1, graveyard +1"),
    "Jackal Shanks": ("discarded", "Newt|Foot|Spear|Wrench", "foe hand -1, foe graveyard +1"),
    "Sexton Crow": ("played", "", "hand +1, graveyard -1"),
    "Vulture Archivist": ("upgraded standby", "", "hand +1, graveyard -1"),
    "Igor (Retired)": ("attacked", "", "drew 2"),
    "Bone Setter": ("stands", "", "Open cost -1"),
    "Midnight Mortician": ("doomsday", "Ghost|Ash|Bone", "this energy +1, graveyard -1"),
    "Séance": ("played", "Ghost|Bone|no, Bone|no", "hand +2, graveyard -2"),
    "Exhume": ("played", OWN_PARTS, "Full energy +1, graveyard -1"),
    "Spare Parts Bin": ("played", "", "Open -1, Bone +1, Bone energy +1"),
    "Shallow Grave": ("played", "Shin|Skull|Plum|Aide", "hand +1, deck -4, graveyard +3"),
    "Compound Fracture":
        ("played", f"Spark|Fern|Spare, Fern|Spare, {FOES}",
         "hand -2, graveyard +2, Guard -1, foe graveyard +1"),
    "Lamprey Maw": ("full", "", "Torn energy -1, foe graveyard +1"),
    "Tapeworm Coil": ("foe plays Foot", "", "this counters +1"),
    "Willing Host": ("stands", "", "points +1"),
    "Leech Fingers": ("played", "", "Torn counters -2, this counters +1"),
    "Flea Circus Legs": ("foe plays Wrench", "yes", "drew 1"),
    "Centipede Segments": ("stands", "", "Whole bonus -1, Torn bonus -1"),
    "Tick Accountant": ("foe plays Spear", "", "this counters +1"),
    "Cuckoo Lodger": ("foe plays Newt", "", "drew 1"),
    "Brain Worm Consultant": ("upgraded", "", "foe Experiment -1"),
    "Mosquito Phlebotomist": ("upgraded, foe energizes", "", "this counters +1"),
    "Patient Zero": ("attacked", "Newt|Foot|Wrench|Blank", "foe hand -1, foe graveyard +1"),
    "Siphon": ("played", "", "Torn energy -1, foe graveyard +1"),
    "Infestation": ("played", "Newt|Foot|Spear|Wrench", "foe hand -1, foe graveyard +1"),
    "Eaten from Within": ("played", "", "foe deck -4, foe graveyard +4, drew 1"),
    "Wasting Sickness": ("played", "Whole|Torn", "Whole bonus -3"),
    "Shed the Host": ("played", OWN_PARTS, "Full -1, graveyard +1, hand +3, deck -2"),
    "Bark or Bite": ("played", f"option 1|option 2, {FOES}", "Guard -1, foe graveyard +1"),
    "Evening Orchid": ("full, turn ends", "", "this counters +1"),
    "Cuttlefish of Note": ("used", "Spark|Fern", "deck -1, graveyard +1"),
    "Shield of Last Resort": ("in hand, foe attacks", "yes", "Ally +1, deck -1"),
    "Chance of Thunder": ("played", OWN_PARTS, "Full energy +1, deck -1"),  # the roll is high
    "Stopped Clock": ("played, turn ends", "", "drew 1, foe Assistant -1"),
    "Zombie on Call": ("attacked", "", "hand +1, graveyard -1"),
    "Brain Drain": ("played", "Newt|Foot|Wrench", "hand +1, foe hand -1"),
}
# fmt: on


def position(card, event):
    """Your Lab holds Full, Open and Ally; the foe's Whole, Torn, Guard and Brute."""
    full, unfinished = [kind for kind in PARTS if kind != card.type][:2]
    pale = experiment(name="Pale", color="White")
    lab = [
        held(part(full, name="Full", cost=1), pale),
        held(part(unfinished, name="Open", color="Black", cost=4), experiment(name="One")),
        held(assistant("Ally", color="Yellow"), sabotaged="sleeps" in event),
    ]
    hand = [SPARK, FERN, part(unfinished, name="Spare")][: 2 if "3 cards" in event else 3]
    if "played" in event or "in hand" in event or event == "discarded":
        hand.append(card)
    else:
        lab.append(held(card, *[0] * ("full" in event or "upgraded" in event)))
    deck = [
        part("Head", name="Skull", vp=2),
        experiment(name="Plum", color="Purple"),
        assistant("Aide"),
        part("Legs", name="Shin", vp=3),
    ]
    graveyard = [part(unfinished, name="Bone", vp=3), experiment(name="Ash", vp=2)]
    two, three, four = (
        experiment(name=n, vp=vp) for vp, n in enumerate(("Two", "Three", "Four"), 2)
    )
    theirs = [
        held(part("Head", name="Whole"), three, four),
        held(part("Torso", name="Torn"), two, counters=3),
        assistant("Guard", vp=3),
        assistant("Brute", vp=4),
    ]
    you = Side(hand, lab, deck, [*graveyard, assistant("Ghost", vp=4)])
    foe = Side([NEWT, FOOT, SPEAR, WRENCH], theirs)
    if "doomsday" not in event:
        return Position(you, foe)
    # A third player's monster lacks only its Legs, which a manual tool supplies.
    free = [part(kind, name=f"Free {kind}", cost=0) for kind in PARTS]
    table = Position(you, foe, Side(free[3:], free[:3]))
    source, to = Location(Zone.HAND, 2), Location(Zone.LAB, 2)
    table.play(ManualMove(Tool.MOVE, card=free[3], source=source, to=to))
    return table


def happen(table, card, event):
    ally = next(each.card for each in table.you.lab if each.card.name == "Ally")
    if "played" in event:
        table.cast(card)
    elif "full" in event or event == "energized":
        table.energize(card, SPARK)
    elif event == "discarded":
        table.scrap(card)
    elif event == "used" and card.text:
        table.use(card)
    elif event == "you play":
        table.cast(FERN)
    elif "standby" in event:
        table.end(2)
    elif "foe" in event or event == "attacked":
        while table.to_move != 1:
            table.end()
    if "turn ends" in event:
        table.end()
    elif "attack" in event or event == "foe plays Spear":
        table.cast(SPEAR)
        if table.prompt.asking == Asking.PLACE:
            table.pick(card if event == "attacked" else ally)
    elif "foe plays" in event:
        table.cast(next(each for each in table.foe.hand if each.name in event))
    elif "foe energizes" in event:
        table.energize(table.foe.lab[0].card, SPEAR)


def answer(table, card, answers):
    while table.prompt.asking != Asking.ACTION:
        if table.prompt.target and table.prompt.asking == Asking.ENERGY:
            table.no()  # nobody defends
            continue
        offered = {
            "yes" if key is None else "this" if key == card else key.name: move
            for key, move in table.choices.items()
        }
        if table.prompt.asking == Asking.OPTION:
            moves = (move for move in table.legal_moves() if move.action == Action.CHOOSE)
            offered = {f"option {move.number + 1}": move for move in moves}
        wanted = answers.pop(0).split("|") if answers else ["nothing"]
        declinable = {"no"} if table.prompt.decline and "yes" not in offered else set()
        assert set(wanted) == set(offered) | declinable
        table.play(offered[wanted[0]])
    assert not answers


def facts(table, card, event):
    found = {"points": table.you.score.effects, **table.you.actions_left}
    found |= {f"foe {kind}": table.foe.actions_left[kind] for kind in ("Experiment", "Assistant")}
    for whose, seat in (("", table.you), ("foe ", table.foe)):
        piles = {"hand": seat.hand_size, "deck": seat.deck_size, "graveyard": len(seat.graveyard)}
        found |= {whose + pile: count for pile, count in piles.items()}
    upward = table.top_cards(0, 99)[::-1]
    found["bottom"] = next(n for n in range(9) if set(upward[n : n + 9]) == {BLANK})
    found["shuffle"] = len(table.logged("shuffle"))
    if "aims" in event:
        found["targets"] = sum(move.action == Action.CANNON for move in table.legal_moves())
    labs = {}
    for each in table.labs:
        on_it = {"energy": len(each.energy), "counters": each.counters, "sabotaged": each.sabotaged}
        short = dict(zip(NUMBERS, ("vp", "cost", "bonus", "hp", "defense"), strict=True))
        changes = {short[key]: each.numbers[key] - value for key, value in each.card.numbers}
        labs["this" if each.card == card else each.card.name] = on_it | changes
    return found, labs


def outcome(card, event, answers):
    table = position(card, event)
    happen(table, card, event)
    answer(table, card, answers)
    return facts(table, card, event)


def difference(name, event, answers):
    sample = samples()[name]
    card = sample._replace(numbers=tuple((key, NUMBERS[key]) for key, _ in sample.numbers))
    plain, plain_labs = outcome(card._replace(text="", effect=""), event, [])
    found, labs = outcome(card, event, answers.split(", ") if answers else [])
    changes = {key: found[key] - plain[key] for key in found}
    changes |= {gone: -1 for gone in plain_labs if gone not in labs}
    for host, things in labs.items():
        changes[host] = int(host not in plain_labs)
        for key, value in things.items():
            changes[f"{host} {key}"] = value - plain_labs.get(host, {}).get(key, 0)
    return {key: change for key, change in changes.items() if change}


def expected(text):
    changes = {key: int(n) for key, n in (each.rsplit(" ", 1) for each in text.split(", "))}
    if drew := changes.pop("drew", 0):
        changes |= {"hand": drew, "deck": -drew}
    return changes


@pytest.mark.parametrize("name", OUTCOMES)
def test_the_text_does_what_it_says_and_no_more(name):
    event, answers, changes = OUTCOMES[name]
    assert difference(name, event, answers) == expected(changes)


@pytest.mark.parametrize(
    ("name", "event"),
    [
        *(
            (name, row[0].replace("upgraded", ""))
            for name, row in OUTCOMES.items()
            if "upgraded" in row[0]
        ),
        *((name, "energized") for name, row in OUTCOMES.items() if row[0] == "full"),
        ("Dr. Minnow", "standby"),
        ("Storm Chaser", "played"),
        ("Evening Orchid", "full"),
        ("Evening Orchid", "turn ends"),
        ("Shield of Last Resort", "in hand, foe plays Wrench"),
        ("Thistle Thicket", "foe plays Foot"),
        ("Tapeworm Coil", "foe plays Newt"),
        ("Insurance Adjuster", "foe plays Newt"),
    ],
)
def test_the_text_does_nothing_until_its_condition_is_met(name, event):
    assert difference(name, event, "") == {}


def test_bark_or_bite_can_give_counters_and_not_attack():
    answers = f"option 2|option 1, {OWN_PARTS}"
    assert difference("Bark or Bite", "played", answers) == expected("Full counters +2")


def test_cuttlefish_of_note_is_used_once_a_turn():
    card = samples()["Cuttlefish of Note"]
    table = position(card, "used")
    table.use(card)
    table.pick(SPARK)
    assert Action.USE not in {move.action for move in table.legal_moves()}
    table.end(2)
    assert Action.USE in {move.action for move in table.legal_moves()}


def test_chance_of_thunder_follows_the_die():
    card, found = samples()["Chance of Thunder"], set()
    for seed in range(24):
        table = Position(Side([card], [FOOT]), seed=seed)
        table.cast(card)
        (line,) = table.logged("die")
        roll = int(re.search(r"\b\d\b", line.text)[0])
        found.add((roll, table.you.hand_size, len(table.at(FOOT).energy)))
    assert found == {(1, 2, 0), (2, 2, 0), (3, 2, 0), (4, 0, 1), (5, 0, 1), (6, 0, 1)}


def test_zombie_on_call_stays_discarded_from_the_hand_or_the_deck():
    card = samples()["Zombie on Call"]
    waste = experiment("Discard your hand. Discard the top card of your Deck.")
    table = Position(Side([waste, card], deck=[card]))
    table.cast(waste)
    assert (table.you.hand_size, table.you.graveyard.count(card)) == (0, 2)


def test_stopped_clock_wears_off():
    card = samples()["Stopped Clock"]
    table = position(card, "played")
    table.cast(card)
    table.end(3)
    table.cast(NEWT)
    assert table.at(NEWT)


@pytest.mark.parametrize("name", [name for name, card in samples().items() if not card.text])
def test_a_card_without_text_enters_the_lab_and_scores_its_numbers(name):
    card = samples()[name]
    table = Position(Side([card]))
    table.cast(card)
    cost = card.number("energy_cost") or 0
    assert table.at(card).points == (card.number("vp") if card.type == "Assistant" else 0)
    full = Position(Side(lab=[held(card, *[0] * cost)])).you.score.total
    assert full == card.number("completion_bonus" if cost else "vp")


def test_no_sample_card_is_missing_here_and_none_is_manual():
    assert set(OUTCOMES) == {name for name, card in samples().items() if card.text}
    assert len(samples()) == 152
    assert not [name for name, card in samples().items() if FRANKENFUR.is_manual(card)]
