"""A sheet's skills: those that the rules use, and any others for the GM to call checks on."""

import difflib
import re
from collections.abc import Mapping
from dataclasses import fields
from functools import lru_cache

from firefight.core.names import fold
from firefight.games.sins.rules.state import Skills
from firefight.storage.problems import Place, Problems

# The rules' skill for each name that a sheet may use.
SKILLS = {skill.name: skill.name for skill in fields(Skills) if skill.name != "others"} | {
    "piloting": "pilot",
    "drive": "pilot",
    "vehicles": "pilot",
    "gunner": "gunnery",
    "tech": "technology",
    "intimidate": "intimidation",
    "intim": "intimidation",
}


def build_skills(ranks: Mapping[str, int], place: Place, problems: Problems) -> Skills:
    skills = Skills()
    seen: dict[str, str] = {}
    for name, rank in ranks.items():
        # The rules have one Pilot skill, whatever the specialty in brackets.
        bare = re.sub(r" ?\(.*\)$", "", fold(name))
        if skill := SKILLS.get(bare):
            if seen.setdefault(skill, name) != name:
                problems.add(place, f"'{seen[skill]}' and '{name}' are the same skill. Keep one.")
            setattr(skills, skill, rank)
        elif meant := _mistyped(bare):
            problems.add(place, f"No skill is called '{name}'. Did you mean {meant}?")
        else:
            skills.others[fold(name)] = rank
    return skills


@lru_cache(maxsize=1024)
def _mistyped(name: str) -> str:
    near = difflib.get_close_matches(name, SKILLS, n=1, cutoff=0.8)
    return SKILLS[near[0]] if near else ""
