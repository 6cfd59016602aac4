"""Sins' own words in a `when`, an `if` or a `do`."""

from firefight.core.ability import Ability, When
from firefight.core.commands import Forms
from firefight.core.commands.settings import by_name
from firefight.core.mission import BY_RANK
from firefight.core.names import member_words
from firefight.core.quantities import read_whole
from firefight.core.terrain import Cover
from firefight.core.when_if_do import Group, Instruction, Verb
from firefight.games.sins.rules.checks import Skill
from firefight.games.sins.sheets.skills import SKILLS
from firefight.games.sins.state import (
    ABILITIES,
    ROUND_SECONDS,
    Condition,
    Cost,
    Fight,
    Harm,
    Part,
    Quality,
    Save,
    Stat,
)
from firefight.loading.catalogue import Catalogue
from firefight.loading.problems import Problems
from firefight.loading.triggers.abilities import AbilityReader
from firefight.loading.triggers.ability_sheets import AbilitySheet
from firefight.loading.triggers.scope import TaskSkill, Vocabulary

USUAL_DC = 15  # House: of a task that gives none

_ON_A_HIT = (Stat.DAMAGE, Stat.PENETRATING)
_WHEN_HIT = (Stat.TOUGHNESS, Stat.FORT, Stat.ROLL)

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


@_FORMS("heal GROUP [for NUMBER]", "Take away so many Injuries, or one")
def _heal(group: Group, number: int = 1) -> Instruction:
    return Instruction(verb=Verb.HEAL, group=group, amount=read_whole(str(number), least=1))


@_FORMS("tire GROUP", "One more step of fatigue")
def _tire(group: Group) -> Instruction:
    return Instruction(verb=Verb.TIRE, group=group)


VOCABULARY = Vocabulary(
    skills=_skills,
    usual_dc=lambda fight, skill: USUAL_DC,
    stats=by_name(Stat) | {"dc": Stat.DAMAGE},
    conditions=by_name(Condition),
    never_set=(Condition.GRABBED,),
    qualities=by_name(Quality),
    nouns=("minion", "vehicle"),
    forms=_FORMS,
    round_seconds=ROUND_SECONDS,
    moments={"failed toughness": (When.FAILED_TOUGHNESS,), "deflecting": (When.DEFLECTING,)},
    actions={
        "action": Cost.STANDARD,
        "standard action": Cost.STANDARD,
        "move action": Cost.MOVE,
        "swift action": Cost.SWIFT,
        "full round": Cost.FULL_ROUND,
    },
    saves=by_name(Save),
    currency=("hero point",),
    harms={
        member_words(harm): harm
        for harm in (Harm.NO_EFFECT, Harm.INJURED, Harm.DAZED, Harm.STAGGERED, Harm.INCAPACITATED, Harm.DYING)
    },
    read_after={
        When.ATTACKING: (
            Stat.ATTACK,
            Stat.ROLL,
            Stat.SKILLS,
            Stat.COVER_IGNORED,
            Stat.CRIT_RANGE,
            *_ON_A_HIT,
        ),
        When.ATTACKED: (Stat.DEFENSE, Stat.DODGE, Stat.PARRY, Stat.SKILLS, *_WHEN_HIT),
        When.HITTING: _ON_A_HIT,
        When.HIT: _WHEN_HIT,
    },
    parts={member_words(part): [part] for part in Part if part != Part.BODY},
    ignorable={
        "light cover": (Stat.COVER_IGNORED, Cover.LIGHT),
        "heavy cover": (Stat.COVER_IGNORED, Cover.HEAVY),
    },
)


def abilities_from(
    sheets: list[AbilitySheet], catalogue: Catalogue, problems: Problems, gear: int = 0
) -> list[Ability]:
    return AbilityReader(catalogue, VOCABULARY, problems).abilities(sheets, gear) if sheets else []
