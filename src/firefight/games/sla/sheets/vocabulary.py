"""SLA's own words in a `when`, an `if` or a `do`."""

from firefight.core.commands import Forms
from firefight.core.mission import BY_RANK
from firefight.core.quantities import read_whole
from firefight.core.settings import by_name
from firefight.core.when_if_do import Group, Instruction, Verb
from firefight.games.sla.rules.body import ROLLED_STATS
from firefight.games.sla.rules.skills import EVERY_SKILL, SYNONYMS
from firefight.games.sla.state import MOST_DARKNESS, PHASE_SECONDS, PHASES, Condition, Fight, Quality, Stat
from firefight.loading.triggers.scope import TaskSkill, Vocabulary

_FORMS = Forms("SLA")


@_FORMS("damage|hurt GROUP for NUMBER [pen PEN] [ad AD]", "In the torso, against armor")
def _damage(group: Group, number: int, pen: int = 0, ad: int = 0) -> Instruction:
    return Instruction(verb=Verb.DAMAGE, group=group, amount=number, pen=pen, ad=ad)


@_FORMS("darkness NUMBER", "From 0 to 5")
def _darkness(number: int) -> Instruction:
    return Instruction(verb=Verb.DARKNESS, amount=read_whole(str(number), 0, MOST_DARKNESS))


def _skills(fight: Fight) -> dict[str, TaskSkill]:
    own = (name for who in fight.combatants for name in who.skills)
    return {
        **{name: TaskSkill(name, BY_RANK) for name in (*own, *EVERY_SKILL)},
        **{word: TaskSkill(name, BY_RANK) for word, name in SYNONYMS.items()},
        **{name: TaskSkill(name, place) for place, name in enumerate(ROLLED_STATS)},
    }


def _usual_target(fight: Fight, skill: TaskSkill) -> int:
    return fight.tables.fan.skill_roll_target if skill.code == BY_RANK else fight.rulings.stat_roll_target


VOCABULARY = Vocabulary(
    skills=_skills,
    usual_dc=_usual_target,
    stats=by_name(Stat),
    conditions=by_name(Condition),
    qualities=by_name(Quality),
    forms=_FORMS,
    round_seconds=PHASES * PHASE_SECONDS,
    has_phases=True,
)
