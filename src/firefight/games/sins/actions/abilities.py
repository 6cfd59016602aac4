"""Using a talent, a power or some gear that is written as an ability."""

from collections.abc import Iterator

from firefight.core.ability import When
from firefight.core.commands.abilities import ability_gaps
from firefight.core.commands.families import Offer
from firefight.core.errors import BadInput
from firefight.core.lines import phrase
from firefight.core.quantities import counted
from firefight.core.refusals import Refusal
from firefight.core.seldom import seldom
from firefight.core.space.geometry import Point, spot_of
from firefight.core.state import NOBODY
from firefight.core.table import Table
from firefight.core.triggers.abilities import aimed, set_level, use, why_not_use
from firefight.core.triggers.held_abilities import abilities_by_name
from firefight.core.when_if_do import Situation
from firefight.games.sins.actions.family import Family, SinsCall, act
from firefight.games.sins.actions.kinds import Action, ActionKind
from firefight.games.sins.rules.instructions import RULES
from firefight.games.sins.state import Combatant, Cost, Fight

FAMILY = Family("Abilities")


def aim_of(fight: Fight, actor: Combatant, action: Action) -> Situation:
    return aimed(fight, actor, actor.abilities[action.option], action.target, action.point)


@seldom
def _why_not_use(fight: Fight, actor: Combatant, action: Action) -> Refusal | None:
    return why_not_use(fight, RULES, actor, actor.abilities[action.option], aim_of(fight, actor, action))


def _use(fight: Fight, actor: Combatant, action: Action, table: Table) -> None:
    use(fight, action.option, aim_of(fight, actor, action), table)


def _cost(actor: Combatant, action: Action) -> Cost:
    return Cost(actor.abilities[action.option].takes)


def _gaps(fight: Fight, actor: Combatant, action: Action) -> dict[str, object]:
    ability = actor.abilities[action.option]
    return ability_gaps(fight, ability, counted(ability.price, "Hero Point"))


USE = ActionKind("use", Cost.STANDARD, _use, _why_not_use, _cost, gaps=_gaps)


@FAMILY(
    "use ABILITY [on|at TARGET] [MODIFIER]", "A talent, a power or some gear: use force push on trooper 2"
)
@FAMILY("use ABILITY at|toward POINT [MODIFIER]", "One with an area, at a spot: use flash grenade at 10,4")
def use_ability(
    call: SinsCall, ability: int, target: Combatant | None = None, point: Point | None = None
) -> None:
    if call.actor.abilities[ability].aims_at_a_spot and not (target or point):
        raise BadInput(f"Say where, as in: use {call.actor.abilities[ability].name} at 10,4")
    act(
        call,
        Action(USE, target.index if target else NOBODY, option=ability, point=point or spot_of(call.actor)),
    )


NO_SUCH_LEVEL = Refusal("{ability} cannot be set to that.", senseless=True)


def _why_not_set_level(fight: Fight, actor: Combatant, action: Action) -> Refusal | None:
    most = actor.abilities[action.option].most_level
    return None if most > 0 and 0 <= action.level <= most else NO_SUCH_LEVEL


def _set_level(fight: Fight, actor: Combatant, action: Action, table: Table) -> None:
    set_level(actor, actor.abilities[action.option], action.level, table)


SET_LEVEL = ActionKind("set level", Cost.SWIFT, _set_level, _why_not_set_level, gaps=_gaps)


@FAMILY(
    "use ABILITY [at] NUMBER",
    "Swift. How much goes into one that has levels, from now on: use power attack 3",
)
def use_at_level(call: SinsCall, ability: int, number: int) -> None:
    act(call, Action(SET_LEVEL, option=ability, level=number))


@FAMILY("boost", "Standard. Force Boost: its rank on Toughness, through the next turn")
@FAMILY.also("force boost")
def boost(call: SinsCall) -> None:
    if (number := abilities_by_name(call.actor).get("Force Boost")) is None:
        call.refuse("{} does not have that talent.", call.actor)
    use_ability(call, number)


def _offers(fight: Fight, actor: Combatant, target: Combatant | None) -> Iterator[Offer]:
    for name, number in abilities_by_name(actor).items():
        ability = actor.abilities[number]
        if ability.listens(When.USED) and (target is None) == (ability.reach == 0 and not ability.cone):
            command = phrase("use {} on {}", name, target) if target else phrase("use {}", name)
            action = Action(USE, target.index if target else NOBODY, option=number)
            yield Offer(name, command, action, {"weapon": name} if target else None)


FAMILY.alone(_offers)
FAMILY.at_someone(_offers)
