"""New card texts, made of the triggers, conditions and sentences of known ones."""

import re

OPENING = re.compile(
    r"((?:When|During|At |Once per turn|The first time)[^,]*, )?"
    r"((?:[Ii]f|While) (?!\w+ do)[^,]*, )?(.*)"
)
TYPES = ("Head", "Assistant", "Experiment")
LINKS = ("", "", "", "Then ", "If you do, ", "If you don't, ", "Otherwise, ", "You may ")


def pieces(texts):
    """Triggers, conditions and effects. An effect is one sentence, or all that follow a trigger."""
    triggers, conditions, effects = set(), set(), set()
    for text in texts:
        for part in text.split("Upgrade:"):
            for run in (part.strip(), *re.split(r"(?<=\.) ", part.strip())):
                trigger, condition, effect = OPENING.match(run).groups("")
                triggers.add(trigger)
                conditions.add(re.sub(r"^(If|While)", "if", condition))
                effects.add(effect[:1].lower() + effect[1:])
    return tuple(sorted(each - {""}) for each in (triggers, conditions, effects))


def recombine(pick, triggers, conditions, effects):
    """A type and a text. `pick` chooses from a list."""
    card_type = pick(TYPES)
    sentences = []
    for at in range(pick((1, 2, 2, 3))):
        start = pick(LINKS) if at else "" if card_type == "Experiment" else pick(triggers)
        condition = pick(conditions) if pick((False, False, True)) else ""
        sentence = (condition + start.lower() if start == "You may " else start + condition) + pick(
            effects
        )
        sentences.append(sentence[0].upper() + sentence[1:])
    return card_type, " ".join(sentences)
