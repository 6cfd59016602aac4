"""Spending an acting phase on the next step of an order."""

from firefight.core.state import NOBODY
from firefight.core.table import Table
from firefight.games.sla.rules.attacks import attack, in_area, suppress
from firefight.games.sla.rules.ebb import calculate
from firefight.games.sla.rules.gear import lose_bearing, next_clip, rounds_fired, weapon_of
from firefight.games.sla.rules.grenades import mark_of, prime, throw
from firefight.games.sla.rules.harm import leave_the_fight
from firefight.games.sla.rules.medicine import inject
from firefight.games.sla.rules.modifiers import Shot, is_engaged
from firefight.games.sla.rules.movement import defend
from firefight.games.sla.rules.orders import finish, write
from firefight.games.sla.rules.rolls import dex_roll
from firefight.games.sla.rules.steps import Step, cost_of, next_step
from firefight.games.sla.state import EMPTY_HANDS, Combatant, Do, Fight, Kind, Posture, Weapon


def work(fight: Fight, who: Combatant, table: Table) -> None:
    """Goes on with the order until the phase is spent. A step made free by a DEX roll does not spend it."""
    while True:
        step = next_step(fight, who)
        if step == Step.DONE:
            finish(who)
        if step == Step.DONE or not who.can_act:
            return
        if step >= Step.WATCH:
            _carry_on(fight, who, step, table)
            continue
        start(fight, who, step, table)
        cost = cost_of(fight, who, step)
        if who.progress < cost:
            who.progress, who.can_act = who.progress + 1, False
        if who.progress < cost:
            table.line("{} spends phase {} of {}", who, who.progress, cost)
            if step == Step.ACT:
                table.say("to {}.", who.order.label)
            else:
                table.say("on the {}.", step)
        elif step < Step.FIRE:
            make_ready(fight, who, step, table)
        else:
            _act(fight, who, step, table)


def start(fight: Fight, who: Combatant, step: Step, table: Table) -> None:
    """Makes the DEX roll that saves a phase, once for each time that the step is begun."""
    if who.step == step:
        return
    who.step, who.progress, costs = step.value, 0, fight.tables.costs
    if who.hurries and Step.DRAW <= step <= Step.FIRE_MODE:
        slower = costs.quick_reload if step == Step.RELOAD else costs.quick_fire_mode
        table.line("{} hurries the {}:", who, step)
        who.progress = (
            1 if dex_roll(fight, who, costs.quick_draw if step == Step.DRAW else slower, table) else 0
        )
        table.say("a phase saved." if who.progress == 1 else "no quicker.")


def try_for_free(fight: Fight, who: Combatant, table: Table) -> None:
    """A plain draw or change of mode is rolled for before declaring, so that a phase saved can be used."""
    kind = who.order.kind
    if not who.can_act or (kind != Do.DRAW and kind != Do.FIRE_MODE):
        return
    step = next_step(fight, who)
    if step == (Step.DRAW if kind == Do.DRAW else Step.FIRE_MODE):
        start(fight, who, step, table)
        if who.progress >= cost_of(fight, who, step):
            make_ready(fight, who, step, table)
            finish(who)


def make_ready(fight: Fight, who: Combatant, step: Step, table: Table) -> None:
    order, who.step = who.order, 0
    weapon = weapon_of(who, order.item)
    if step == Step.AIM:
        who.aims += 1
        table.line("{} aims at {} (aim {}).", who, fight.combatants[order.target], who.aims)
    elif step == Step.BEAR:
        who.bearing, who.aims = order.target, 0
        table.line("{} brings {} to bear on {}.", who, weapon, fight.combatants[order.target])
    elif step == Step.FIRE_MODE:
        weapon.rof = order.option
        table.line("{} sets {} to ROF {}.", who, weapon, weapon.rof)
    elif step == Step.RELOAD:
        _reload(who, weapon, table)
    elif step == Step.PRIME:
        prime(fight, who, order.item, table)
    elif step == Step.STAND:
        who.posture = Posture.STANDING
        table.line("{} gets up.", who)
    elif step == Step.PUT_AWAY:
        table.line("{} puts {} away.", who, weapon_of(who, who.in_hand))
        who.in_hand = EMPTY_HANDS
        lose_bearing(who)
    else:
        table.line("{} picks up {}." if weapon.dropped else "{} draws {}.", who, weapon)
        weapon.dropped = False
        if weapon.kind == Kind.GRENADE:
            who.grenade_out = order.item
        else:
            who.in_hand = order.item
        lose_bearing(who)


def _reload(who: Combatant, gun: Weapon, table: Table) -> None:
    """What was left in the old clip is thrown away."""
    ordered = who.order.kind == Do.RELOAD
    gun.loaded = who.order.option if ordered else max(0, next_clip(gun))
    ammo, gun.rounds = gun.ammo[gun.loaded], gun.clip
    ammo.clips -= 1 if ammo.clips > 0 else 0
    lose_bearing(who)
    table.line("{} reloads {}", who, gun)
    table.aside(who, "with {} rounds", ammo)
    table.say(".")
    if ordered:
        finish(who)


def _act(fight: Fight, who: Combatant, step: Step, table: Table) -> None:
    order, who.step = who.order, 0
    weapon = weapon_of(who, order.item)
    if step == Step.FIRE or step == Step.STRIKE:
        fires, target = step == Step.FIRE, fight.combatants[order.target]
        rounds, engaged = rounds_fired(weapon, weapon.rof) if fires else 1, fires and is_engaged(fight, who)
        if not order.repeats:
            finish(who)  # first, so that felling the target is not reported as the order lapsing
        attack(fight, Shot(who, weapon, target, order.part, who.aims, rounds, engaged), table)
    elif step == Step.SUPPRESS:
        suppress(fight, who, weapon, table)
    elif step == Step.THROW:
        x, y = mark_of(fight, order)
        throw(fight, who, x, y, table)
    elif step == Step.DEFEND:
        defend(fight, who, table)
    elif step == Step.INJECT:
        patient = fight.combatants[order.target]
        inject(who, who.drugs[order.item], patient, patient.drugs[order.option], table)
    elif step == Step.CALCULATE:
        calculate(fight, who, table)
    elif step == Step.ACT:
        table.line("{} is done: {}.", who, order.label)
    else:
        table.line("{} breaks off and flees.", who)
        who.fled = True
        leave_the_fight(fight, who, table)
    if not order.repeats:
        finish(who)


def _carry_on(fight: Fight, who: Combatant, step: Step, table: Table) -> None:
    order = who.order
    if step == Step.FIRST_AID and who.step != step:
        table.line("{} starts first aid on {}.", who, fight.combatants[order.target])
    if who.step != step:
        who.step, who.progress = step.value, 0
    intruder = _intruder(fight, who) if step == Step.WATCH else NOBODY
    if intruder == NOBODY:
        who.can_act = False
        return
    write(order, Do.ATTACK, intruder, order.item, order.option)
    lose_bearing(who)
    table.line("{} has {} in the watched ground:", who, fight.combatants[intruder])
    if dex_roll(fight, who, fight.tables.costs.quick_overwatch, table):
        who.bearing = intruder
    table.say("the gun is already on them." if who.bearing == intruder else "too slow to save the bearing.")


def _intruder(fight: Fight, who: Combatant) -> int:
    for other in fight.combatants:
        if other.side != who.side and not other.hidden and in_area(who.order, other):
            return other.index
    return NOBODY
