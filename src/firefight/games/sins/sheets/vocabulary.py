"""Sins' own words in a `when`, an `if` or a `do`."""

from firefight.core.commands import Forms
from firefight.core.mission import BY_RANK
from firefight.core.settings import by_name
from firefight.core.when_if_do import Group, Instruction, Verb
from firefight.games.sins.rules.checks import Skill
from firefight.games.sins.sheets.skills import SKILLS
from firefight.games.sins.state import ABILITIES, ROUND_SECONDS, Condition, Fight, Quality, Stat
from firefight.loading.triggers.scope import TaskSkill, Vocabulary

USUAL_DC = 15  # House: of a task that gives none

_FORMS = Forms("Sins")


@_FORMS("damage|hurt GROUP rank NUMBER", "A Toughness save against that Damage")
def _damage(group: Group, number: int) -> Instruction:
    return Instruction(verb=Verb.DAMAGE, group=group, amount=number)


def _skills(fight: Fight) -> dict[str, TaskSkill]:
    own = (name for who in fight.combatants for name in who.skills.others)
    listed = by_name(Skill)
    return {
        **{name: TaskSkill(name.title(), BY_RANK) for name in own},
        **{name: TaskSkill(name, BY_RANK) for name in ABILITIES},
        **{word: TaskSkill(name.title(), int(listed[name])) for word, name in SKILLS.items()},
    }


VOCABULARY = Vocabulary(
    skills=_skills,
    usual_dc=lambda fight, skill: USUAL_DC,
    stats=by_name(Stat) | {"dc": Stat.DAMAGE},
    conditions=by_name(Condition),
    never_set=(Condition.GRABBED,),
    qualities=by_name(Quality),
    forms=_FORMS,
    round_seconds=ROUND_SECONDS,
)
