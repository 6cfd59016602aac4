"""Checks and saves that the GM calls for."""

from firefight.core.ability import When
from firefight.core.commands import Forms, Slot, choice_of
from firefight.core.commands.settings import by_name
from firefight.core.errors import BadInput
from firefight.core.names import member_words, pick, read_name
from firefight.core.quantities import read_whole
from firefight.core.state import Health
from firefight.games.sins.actions.family import SinsCall
from firefight.games.sins.rules import checks
from firefight.games.sins.rules.checks import Roll, Skill, rolled
from firefight.games.sins.rules.damage import BASE_DC
from firefight.games.sins.rules.instructions import take_damage
from firefight.games.sins.rules.saves import save_of
from firefight.games.sins.state import ABILITIES, Combatant, Save, Stat

FORMS = Forms("Checks and saves")


def _skills(call: SinsCall) -> dict[str, Skill | str]:
    others = {
        name: name for who in call.everyone() if call.viewer.knows(who.index) for name in who.skills.others
    }
    return {**by_name(Skill), **others, **{name: name for name in ABILITIES}}


def _skill(call: SinsCall, text: str) -> Skill | str:
    try:
        return pick(text, _skills(call).items(), "skill")
    except BadInput as error:
        if text.lower().startswith("untrained "):
            return read_name(text.partition(" ")[2])
        raise BadInput(f"{error} For one that nobody has, try: check untrained {text}") from None


SLOTS = {
    "DC": Slot(lambda call, text: read_whole(text.split()[-1]), shape=r"((vs|against) )?(dc )?\d+"),
    "SKILL": Slot(_skill, _skills),
    "SAVE": choice_of("save", ("fort", "will", "fear", "dodge", "toughness")),
}


@FORMS("check SKILL [DC] [MODIFIER]", "Any skill or ability, at no cost: check stealth dc 15")
@FORMS.also("check SKILL [MODIFIER] dc|vs|against DC")
def check(call: SinsCall, skill: Skill | str, dc: int | None = None) -> None:
    who, table = call.actor, call.table
    name = member_words(skill) if isinstance(skill, Skill) else skill
    name = name if name.isupper() else name.title()
    table.line("{} checks {}:", who, name)
    face = table.roll(20, f"{name} check", who)
    if isinstance(skill, Skill):
        bonus = checks.skill_bonus(who, skill, table)
    else:
        rank = getattr(who, ABILITIES[skill]) if skill in ABILITIES else who.skills.others.get(skill, 0)
        bonus = table.add(name, rank) + checks.circumstances(who, Stat.SKILLS, table)
    _judge(call, rolled(face, bonus, who, table), dc, When.FAILED_CHECK)


@FORMS("save SAVE [DC] [MODIFIER]", "Fort, Will, fear, Dodge or Toughness: kira: save fear dc 15")
@FORMS.also("save SAVE [MODIFIER] dc|vs|against DC")
def save(call: SinsCall, save: str, dc: int | None = None) -> None:
    fight, who, table = call.fight, call.actor, call.table
    if save == "toughness":
        if dc is None:
            raise BadInput("A Toughness save needs its DC, as in: save toughness dc 20")
        damage(call, [who], dc - BASE_DC)
        return
    table.line("{} saves against fear:" if save == "fear" else "{} makes a {} save:", who, save.capitalize())
    _judge(call, save_of(fight, who, Save[save.upper()], table), dc, When.FAILED_SAVE)


@FORMS("damage|hurt GROUP rank NUMBER", "A Toughness save against a fall, a fire or the like", gm_only=True)
def damage(call: SinsCall, group: list[Combatant], number: int) -> None:
    if all(who.health == Health.DEAD for who in group):
        call.refuse("{} is past harm.", group[0])
    for who in group:
        if who.health != Health.DEAD:
            take_damage(call.fight, who, number, call.table)


@FORMS("spend hero point [on|for|to TEXT]", "For anything that the GM allows")
def spend_hero_point(call: SinsCall, text: str = "") -> None:
    if call.actor.hero_points == 0:
        call.refuse("{} has no Hero Point.", call.actor)
    call.actor.hero_points -= 1
    call.table.line("{} spends a Hero Point: {}" if text else "{} spends a Hero Point.", call.actor, text)


def _judge(call: SinsCall, roll: Roll, dc: int | None, when: When) -> None:
    if dc is None:
        call.table.say(".")
    else:
        checks.judge_check(call.fight, call.actor, roll, dc, when, call.table)
