"""SLA's own words in a `when`, an `if` or a `do`."""

from functools import partial

from firefight.core.ability import Ability, When
from firefight.core.commands import Forms
from firefight.core.commands.settings import by_name
from firefight.core.mission import BY_RANK
from firefight.core.names import member_words
from firefight.core.quantities import read_whole
from firefight.core.when_if_do import Among, Group, Instruction, Verb, key_of
from firefight.games.sla.rules.body import ROLLED_STATS
from firefight.games.sla.rules.skills import EVERY_SKILL, SYNONYMS
from firefight.games.sla.sheets.ability_checks import READ_AFTER, ability_faults
from firefight.games.sla.state import (
    ARMS,
    LEGS,
    MOST_COVER,
    MOST_DARKNESS,
    PHASE_SECONDS,
    PHASES,
    Condition,
    Fight,
    Harm,
    Part,
    Quality,
    Stat,
)
from firefight.loading.catalogue import Catalogue
from firefight.loading.problems import Problems
from firefight.loading.triggers.abilities import AbilityReader
from firefight.loading.triggers.ability_sheets import AbilitySheet
from firefight.loading.triggers.scope import OF_ABILITIES, TaskSkill, Vocabulary

_FORMS = Forms("SLA")
_ABILITY_FORMS = Forms(OF_ABILITIES)


def _damage(part: Part, group: Group, number: int, pen: int = 0, ad: int = 0) -> Instruction:
    return Instruction(verb=Verb.DAMAGE, group=group, number=int(part), amount=number, pen=pen, ad=ad)


_DAMAGE = "damage|hurt GROUP for NUMBER [pen PEN] [ad AD]"
_FORMS(_DAMAGE, "In the torso, against armor")(partial(_damage, Part.TORSO))
for _word, _part in (("head", Part.HEAD), ("arm", Part.RIGHT_ARM), ("leg", Part.RIGHT_LEG)):
    _FORMS(f"{_DAMAGE} in [the] {_word}", f"In the {member_words(_part)}")(partial(_damage, _part))


@_FORMS("heal GROUP [for NUMBER]", "Each point stops a wound or else brings back a hit")
def _heal(group: Group, number: int = 1) -> Instruction:
    return Instruction(verb=Verb.HEAL, group=group, amount=read_whole(str(number), least=1))


@_FORMS("flux GROUP AMOUNT", "Give flux back, or drain it: flux target -2")
def _flux(group: Group, amount: int) -> Instruction:
    return Instruction(verb=Verb.FLUX, group=group, amount=amount)


@_FORMS("interrupt GROUP", "They lose their order, their move, their aim and what they have calculated")
def _interrupt(group: Group) -> Instruction:
    return Instruction(verb=Verb.INTERRUPT, group=group)


@_ABILITY_FORMS("inject MARK", "The owner takes a dose of a drug that it carries, in no time")
def _inject(mark: str) -> Instruction:
    return Instruction(verb=Verb.INJECT, group=Group(among=Among.SELF), text=mark, key=key_of(mark))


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
    forms=[*_FORMS, *_ABILITY_FORMS],
    round_seconds=PHASES * PHASE_SECONDS,
    has_phases=True,
    moments={"failed toughness": (When.FAILED_TOUGHNESS,), "fainting": (When.FAILED_TOUGHNESS,)},
    actions={"action": 1, "free action": 0},
    saves={name: place for place, name in enumerate(ROLLED_STATS, 1)},
    has_usual_dc=True,
    currency=("flux",),
    harms={member_words(harm): harm for harm in Harm if harm != Harm.MISS},
    parts={"head": [Part.HEAD], "torso": [Part.TORSO], "arm": ARMS, "leg": LEGS},
    ignorable={
        name: (Stat.COVER_IGNORED, levels)
        for name, levels in (("light cover", 1), ("heavy cover", 2), ("cover", MOST_COVER))
    },
    read_after=READ_AFTER,
    faults=ability_faults,
)


def abilities_from(
    sheets: list[AbilitySheet], catalogue: Catalogue, problems: Problems, gear: int = 0, holder: str = ""
) -> list[Ability]:
    return AbilityReader(catalogue, VOCABULARY, problems).abilities(sheets, gear, holder) if sheets else []
