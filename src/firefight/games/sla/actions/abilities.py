"""Using an ability. One that costs flux is calculated, and goes off in the next Ebb step."""

from collections.abc import Iterator

from firefight.core.ability import Ability, When
from firefight.core.commands.abilities import ability_gaps
from firefight.core.commands.families import Offer
from firefight.core.errors import BadInput
from firefight.core.lines import phrase
from firefight.core.quantities import read_whole
from firefight.core.refusals import Refusal
from firefight.core.seldom import seldom
from firefight.core.space.geometry import Point, spot_of
from firefight.core.state import NOBODY
from firefight.core.table import Table
from firefight.core.triggers.abilities import TOO_DEAR, USED_UP, aimed, set_level, use, why_not_use
from firefight.core.triggers.held_abilities import abilities_by_name
from firefight.core.triggers.moments import enqueue, spend
from firefight.core.validation import points_at
from firefight.core.when_if_do import Situation
from firefight.games.sla.actions.family import Family, SlaCall
from firefight.games.sla.actions.kinds import OrderKind, Stage, Step, StepKind
from firefight.games.sla.rules.ebb import calculate
from firefight.games.sla.rules.instructions import RULES
from firefight.games.sla.state import Combatant, Do, Fight, Order

FAMILY = Family("Abilities")


def aim_of(fight: Fight, who: Combatant, order: Order) -> Situation:
    return aimed(fight, who, who.abilities[order.option], order.target, spot_of(order))


def phases_to_use(fight: Fight, ability: Ability) -> int:
    return ability.takes + (fight.tables.costs.calculate - 1 if ability.price > 0 else 0)


@seldom
def _why_not_use(fight: Fight, who: Combatant, order: Order) -> Refusal | None:
    refusal = why_not_use(fight, RULES, who, who.abilities[order.option], aim_of(fight, who, order))
    is_paid_for = order is who.calculated and (refusal is USED_UP or refusal is TOO_DEAR)
    return None if is_paid_for else refusal


@seldom
def _use(fight: Fight, who: Combatant, table: Table) -> None:
    ability = who.abilities[who.order.option]
    if ability.price == 0:
        use(fight, who.order.option, aim_of(fight, who, who.order), table)
        return
    spend(who, ability)
    ability.used_in = fight.round
    table.line("{} calculates {}", who, ability.name)
    calculate(who, table)


@seldom
def _go_off(fight: Fight, who: Combatant, table: Table) -> None:
    enqueue(fight, who.calculated.option, aim_of(fight, who, who.calculated), table)


@seldom
def _step(fight: Fight, who: Combatant) -> Step:
    ability = who.abilities[who.order.option]
    return Step(CALCULATING if ability.price > 0 else USING, phases_to_use(fight, ability))


def _stage(who: Combatant) -> Stage:
    """House: one that can reach an enemy comes with the ranged attacks."""
    ability = who.abilities[who.order.option]
    return Stage.RANGED if ability.price == 0 and ability.reach + ability.area > 0 else Stage.OTHER


def _words(fight: Fight, who: Combatant, order: Order) -> str:
    ability = who.abilities[order.option]
    verb = "calculate {ability}" if ability.price else "use {ability}"
    if ability.aims_at_a_spot:
        return verb + (" at {x},{y}" if order.target == NOBODY else " at {target}")
    return verb + " on {target}" * (order.target not in (NOBODY, who.index))


def _gaps(fight: Fight, who: Combatant, order: Order) -> dict[str, object]:
    ability = who.abilities[order.option]
    return ability_gaps(fight, ability, f"{ability.price} flux")


USING = StepKind(60, "ability", _use, last=True, chart="use")
CALCULATING = StepKind(61, "calculation", _use, last=True, chart="Ebb")
USE = OrderKind(
    Do.USE,
    Stage.OTHER,
    _words,
    _step,
    _why_not_use,
    _stage,
    gaps=_gaps,
    is_sound=lambda fight, who, order: points_at(order.option, who.abilities),
    free_step=USING,
    takes_effect=_go_off,
)


@FAMILY("use ABILITY [on|at TARGET] [repeatedly] [now]", "A talent, a power or some gear: use ebb shield")
@FAMILY("use ABILITY at|toward POINT [repeatedly] [now]", "One that is aimed at a spot: use fold at 10,4")
@FAMILY.also("ebb|calculate ABILITY [on|at TARGET] [repeatedly]")
@FAMILY.also("ebb|calculate ABILITY at|toward POINT [repeatedly]")
def use_ability(
    call: SlaCall, ability: int, target: Combatant | None = None, point: Point | None = None
) -> Order:
    chosen = call.actor.abilities[ability]
    if chosen.aims_at_a_spot and not (target or point):
        raise BadInput(f"Say where, as in: use {chosen.name} at 10,4")
    if not (chosen.reach or chosen.cone) and (point or target not in (None, call.actor)):
        raise BadInput(f"{chosen.name} is not aimed at anything. Try: use {chosen.name}")
    spot = point or spot_of(call.actor)
    return Order(kind=Do.USE, target=target.index if target else NOBODY, option=ability, x=spot.x, y=spot.y)


@FAMILY("use ABILITY [at] NUMBER", "How much goes into one that has levels, from now on; free")
def use_at_level(call: SlaCall, ability: int, number: int) -> None:
    chosen = call.actor.abilities[ability]
    if chosen.most_level == 0:
        raise BadInput(f"{chosen.name} has no levels.")
    set_level(call.actor, chosen, read_whole(str(number), 0, chosen.most_level), call.table)


def _offers(fight: Fight, who: Combatant, target: Combatant | None) -> Iterator[Offer]:
    for name, number in abilities_by_name(who).items():
        ability = who.abilities[number]
        if ability.listens(When.USED) and (target is None) == (ability.reach == 0 and not ability.cone):
            command = phrase("use {} on {}", name, target) if target else phrase("use {}", name)
            order = Order(kind=Do.USE, target=target.index if target else NOBODY, option=number)
            yield Offer(name, command, order, {"weapon": name} if target else None)


FAMILY.alone(_offers)
FAMILY.at_someone(_offers)
