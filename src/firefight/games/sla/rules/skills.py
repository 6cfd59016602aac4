"""Skills by their printed names. A sheet may also have others, for the GM to call rolls on."""

import re

from firefight.loading.spelling import spelling

CLOSE_COMBAT = (
    *("Unarmed Combat", "Martial Arts", "Blade 1-H", "Blade 2-H", "Club 1-H", "Club 2-H", "Chainaxe"),
    *("Flexible Weapon", "Pole-arm", "Wrestling"),
)
SKILLS = (
    *("Pistol", "Rifle", "Auto/Support", "Marksman", "Throw", "Gymnastics", "Paramedic", "Blast"),
    *CLOSE_COMBAT,
    *("Acrobatics", "Business Administration", "Business Finance", "Cinematography", "Climb", "Communique"),
    *("Computer Subterfuge", "Computer Use", "Detect", "Diplomacy", "Drive Civilian", "Drive Military"),
    *("Drive Motorcycle", "Electronics Industrial", "Electronics Repair", "Evaluate Opponent", "Forensics"),
    *("Hide", "Interview", "Intimidate", "Literacy", "Mechanics Industrial", "Mechanics Repair"),
    *("Medical Practice", "Navigation", "Pathology", "Persuasion", "Pilot Military", "Psychology"),
    *("Rival Company", "Running", "SLA Information", "Sneaking", "Streetwise", "Survival", "Tactics"),
    "Tracking",
)
# The public generator's further skills, some of which would otherwise look like slips.
_FAN_SKILLS = (
    *("Astronomy", "Bribery", "Demolitions", "Demolitions Disposal", "Disguise", "Electronic Locks"),
    *("Leadership", "Lock Picking", "Medical Surgery", "Photography", "Physiography", "Physiology"),
    *("Read Lips", "Seduction", "Sleight", "Space Navigation", "Swim", "Torture", "Weapons Maintenance"),
    "Haggle",
)
# The rest of the generator's. A name near one of these is no slip: Sling and Dancer are skills of their own.
HOBBIES = (
    *("Agriculture", "Archaeology", "Architecture", "Artistic Ability", "Botany", "Cooking", "Dance"),
    *("Ecology", "Forgery Manual", "Gambling", "History", "Mathematics", "Music", "Palaeography"),
    *("Play Instrument", "Sewing", "Sing", "Sports", "Theatre", "Video Games", "Zoology"),
    *(f"Languages: {name}" for name in ("Killan", "New Parisian", "Shaktarian", "Sign Language", "Wraith")),
)
EVERY_SKILL = sorted((*SKILLS, *_FAN_SKILLS, *HOBBIES), key=str.casefold)
SYNONYMS = {
    "Medical Paramedic": "Paramedic",
    "SLA Info": "SLA Information",
    "Marksmanship": "Marksman",
    "Unarmed": "Unarmed Combat",
    "Auto": "Auto/Support",
    "Communiqué": "Communique",
    "Intimidation": "Intimidate",
    "Sneak": "Sneaking",
    "Throwing": "Throw",
    "Climbing": "Climb",
}


def _bare(text: str) -> str:
    return spelling(re.sub("[,.()]", "", text))


PRINTED = {_bare(name): name for name in (*SKILLS, *_FAN_SKILLS)}
PRINTED |= {_bare(word): name for word, name in SYNONYMS.items()}


def printed(text: str) -> str | None:
    return PRINTED.get(_bare(text))
