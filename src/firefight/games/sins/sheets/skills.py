"""A sheet's skills: those that the rules use, and any others for the GM to call checks on."""

import re
from collections.abc import Mapping

from firefight.core.names import fold, member_words
from firefight.games.sins.rules.checks import Skill
from firefight.games.sins.state import Skills
from firefight.loading.problems import Place, Problems
from firefight.loading.skills import check_unlisted

# The rules' skill for each name that a sheet may use.
SKILLS = {member_words(skill): member_words(skill) for skill in Skill} | {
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
    counted: dict[str, str] = {}
    for name in sorted(ranks, key=lambda name: (fold(name) not in SKILLS.values(), -ranks[name])):
        # The rules have one Pilot skill, whatever the specialty in brackets.
        skill = SKILLS.get(re.sub(r" ?\(.*\)$", "", fold(name)))
        if skill and counted.setdefault(skill, name) == name:
            setattr(skills, skill.replace(" ", "_"), ranks[name])
            continue
        skills.others[fold(name)] = ranks[name]
        if skill:
            problems.warn(
                place, f"The rules have one {skill} skill. They use '{counted[skill]}', not '{name}'."
            )
        else:
            with problems.at(place):
                check_unlisted(name, SKILLS, place, problems)
    return skills
