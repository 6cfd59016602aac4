"""Sets an SLA attack up for the odds walker, and asks again for each number of aims and each location."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from firefight.analysis.ability_odds import ability_asked, is_affected, odds_of_using
from firefight.analysis.odds import Walked, walk
from firefight.core.copying import copy
from firefight.core.errors import BadInput, Refused
from firefight.core.lines import phrase
from firefight.core.quantities import counted, read_flag, read_whole
from firefight.core.space import distance
from firefight.core.space.sight import rulings_for_pair
from firefight.core.state import UNLIMITED
from firefight.core.table import GLANCE, Table
from firefight.core.triggers.abilities import run_abilities
from firefight.core.view import Chance, Odds
from firefight.core.viewer import Viewer
from firefight.games.sla.actions import naming
from firefight.games.sla.actions.abilities import aim_of
from firefight.games.sla.actions.legality import why_not
from firefight.games.sla.actions.wording import gaps
from firefight.games.sla.rules import grenades
from firefight.games.sla.rules.attacks import MISSED, attack
from firefight.games.sla.rules.ebb import blast
from firefight.games.sla.rules.gear import aims_on, held_grenade, next_clip, rounds_fired, weapon_of
from firefight.games.sla.rules.harm import worst_harm
from firefight.games.sla.rules.instructions import RULES
from firefight.games.sla.rules.modifiers import Shot, aim_limit, is_engaged
from firefight.games.sla.rules.movement import may_move
from firefight.games.sla.state import LIMBS, Combatant, Do, Fight, Harm, Kind, Order, Part, Posture
from firefight.games.sla.views.phase_preview import moved_on, phases_for

_OPTIONS = ("weapon", "aims", "location", "rof", "charge")
_MOST_ROWS_OF_AIMS = 15


class Result(NamedTuple):
    harm: Harm
    damage: int = 0
    affected: bool = False  # by an ability, where there was no harm


class _Attack(NamedTuple):
    fight: Fight
    attacker: int
    order: Order
    engaged: bool
    indexes: list[int]  # that its combatants have in the whole fight


def odds(
    fight: Fight,
    attacker: Combatant,
    target: Combatant,
    options: Mapping[str, str],
    with_alternatives: bool = True,
) -> Odds:
    for option in options.keys() - _OPTIONS:
        raise BadInput(f"An SLA attack has no --{option}. It takes --weapon, --aims, --location and --rof.")
    fight = copy(fight)
    attacker, target = fight.combatants[attacker.index], fight.combatants[target.index]
    if (number := ability_asked(attacker, options, naming.weapons_of(attacker))) is not None:
        return _odds_of_using(fight, attacker, Order(kind=Do.USE, target=target.index, option=number))
    order = _order_asked(fight, attacker, target, options)
    is_gun = order.kind == Do.ATTACK and weapon_of(attacker, order.item).kind == Kind.GUN
    held = aims_on(attacker, order.item, target.index) if is_gun else 0
    most = max(held, min(aim_limit(fight, attacker), _MOST_ROWS_OF_AIMS)) if is_gun else 0
    tabled = range(held, most + 1) if with_alternatives else ()
    phases = {aims: phases_for(fight, attacker, replace(order, aims=aims)) for aims in tabled}
    is_moving = not order.closes and (may_move(attacker) or may_move(target))
    takes = phases_for(fight, attacker, order) if is_moving else 0
    notes, gun = _clear_the_way(fight, attacker, target, order), weapon_of(attacker, order.item)
    if order.kind == Do.ATTACK and gun.rof > 1 and "rof" not in options:
        notes.append(f"These are for one round, but {gun.name} is set to ROF {gun.rof}.")
    if held > order.aims:
        notes.append(f"{attacker.name} holds {counted(held, 'aim')} already, and a shot spends them all.")
    title = "{} attacks {} with {} at {} m"
    weapon = f"Blast {order.option}" if order.kind == Do.BLAST else weapon_of(attacker, order.item)
    details = f": {counted(order.aims, 'aim')}, ROF {order.option}" if is_gun else ""
    then = _when_it_is_made(fight, attacker, order, takes)
    if is_moving:
        lapses = "This leaves out the moves that are declared, which would make the order lapse."
        notes.append(
            lapses if then is fight else "This supposes that both keep to any move that is declared."
        )
    metres = distance(then.combatants[attacker.index], then.combatants[target.index])
    words = phrase(title + details, attacker, target, weapon, metres)

    by_aims = {
        aims: _when_it_is_made(fight, attacker, replace(order, aims=aims), count)
        for aims, count in phases.items()
        if is_moving
    }
    index = attacker.index  # which setting up may change
    set_up = {one: _set_up(one, index, order) for one in {then, *by_aims.values()}}
    made = set_up[then]
    walked = _walk(made)
    sums = [one for one in walked.sums if one.terms and one.terms[0].label != "limb"]
    for one in sums:
        one.who = made.indexes[one.who]
    outcomes: defaultdict[str, Fraction] = defaultdict(Fraction)
    for result, chance in sorted(walked.chances.items(), key=lambda found: _severity(found[0])):
        outcomes["affected" if result.affected else result.harm.name.lower()] += chance
    rows = [
        row
        for aims, count in phases.items()
        if order.kind != Do.THROW
        for row in _alternatives(set_up[by_aims.get(aims, then)], aims, count)
    ]
    goal = "to be in the blast" if order.kind == Do.THROW else "to hit"  # which a throw that is wide can be
    return Odds(words, dict(outcomes), sums, notes, {"damage": _mean_damage(walked)}, rows, goal=goal)


def _when_it_is_made(fight: Fight, attacker: Combatant, order: Order, phases: int) -> Fight:
    """After so many acting phases of movement. With none, or if the order would lapse, the fight itself."""
    if phases == 0:
        return fight
    then = moved_on(fight, attacker, fight.combatants[order.target], phases)
    return fight if why_not(then, then.combatants[attacker.index], order) else then


def _set_up(fight: Fight, index: int, order: Order) -> _Attack:
    attacker, target = fight.combatants[index], fight.combatants[order.target]
    indexes, engaged = list(range(len(fight.combatants))), is_engaged(fight, attacker)
    if not fight.triggers.in_play:  # then bystanders would only slow each replay
        indexes, fight.map.rulings = [attacker.index, target.index], rulings_for_pair(fight, attacker, target)
        fight.combatants, fight.order, attacker.index, target.index = [attacker, target], [0, 1], 0, 1
    return _Attack(fight, attacker.index, replace(order, target=target.index), engaged, indexes)


def phases_of_attack(fight: Fight, attacker: Combatant, target: Combatant, options: Mapping[str, str]) -> int:
    """The acting phases that the attack of these `odds` takes. Using an ability counts as one."""
    if ability_asked(attacker, options, naming.weapons_of(attacker)) is not None:
        return 1
    return max(1, phases_for(fight, attacker, _order_asked(fight, attacker, target, options)))


def _severity(result: Result) -> tuple[Harm, bool]:
    return Harm.NO_EFFECT if result.affected else result.harm, result.affected


def _odds_of_using(fight: Fight, who: Combatant, order: Order) -> Odds:
    _unless_refused(fight, who, order)

    def harm(was: Combatant, now: Combatant) -> tuple[int, str]:
        found = _harm_between(was, now)
        return found, "" if found == Harm.NO_EFFECT else found.name.lower()

    aim = aim_of(fight, who, order)._replace(target=order.target)
    return odds_of_using(fight, RULES, order.option, aim, harm)


def _unless_refused(fight: Fight, who: Combatant, order: Order) -> None:
    if refusal := why_not(fight, who, order):
        raise Refused(Viewer(fight).words(refusal.words(gaps(fight, who, order))))


def _order_asked(fight: Fight, attacker: Combatant, target: Combatant, options: Mapping[str, str]) -> Order:
    part = naming.find_part(target, options["location"]) if "location" in options else Part.UNCALLED
    aims, rof = read_whole(options.get("aims", "1"), least=0), read_whole(options.get("rof", "1"), least=1)
    name = options.get("weapon", "")
    level = re.fullmatch(r"blast ?(\d+)", name.strip(), re.IGNORECASE)
    if level and name not in naming.weapons_of(attacker):
        option = read_whole(level[1], 1, len(fight.tables.blast))
        return Order(kind=Do.BLAST, target=target.index, part=part, option=option)
    item = naming.find_weapon(attacker, name) if name else naming.usual_weapon(attacker)
    order = naming.attack_on(attacker, target, item, part, aims, rof)
    order.closes = weapon_of(attacker, item).kind == Kind.MELEE and read_flag(options.get("charge", "no"))
    return order


def _clear_the_way(fight: Fight, attacker: Combatant, target: Combatant, order: Order) -> list[str]:
    """Refuses an attack that cannot be made, and supposes away what would only delay it."""
    notes, weapon = [], weapon_of(attacker, order.item)
    attacker.aims = 0
    if order.kind == Do.ATTACK and order.option == 1 and 1 not in weapon.rofs:
        weapon.rof = 1
        notes.append(f"{weapon.name} has no single shot. For a burst, add --rof {weapon.rofs[0]}.")
    _unless_refused(fight, attacker, order)
    if order.closes:
        attacker.posture = Posture.RUNNING
        notes.append("This supposes that the blow ends a run.")
    if weapon.kind == Kind.GUN and weapon.rounds == 0:
        weapon.loaded, weapon.rounds = next_clip(weapon), weapon.clip
        notes.append("This supposes that the gun has been reloaded.")
    if weapon.kind == Kind.GUN and weapon.rounds != UNLIMITED and weapon.rounds < order.option:
        notes.append(f"The clip has only {counted(weapon.rounds, 'round')} left.")
    if order.kind == Do.THROW:
        notes.append(f"This supposes that {target.name} stays put until the grenade goes off.")
        if held_grenade(attacker) < 0:
            attacker.order = order
            grenades.prime(fight, attacker, GLANCE)
    return notes


def _walk(made: _Attack) -> Walked[Result]:
    order = made.order
    before = made.fight.combatants[order.target]

    def play(fight: Fight, table: Table) -> Result:
        who, target = fight.combatants[made.attacker], fight.combatants[order.target]
        done = _attack(fight, who, order, made.engaged, table)
        damage, hits = done if target.hits < before.hits else 0, target.hits  # or another took it
        if fight.triggers.waiting:
            run_abilities(fight, RULES, table)
        harm = _harm_between(before, target)
        if harm != Harm.NO_EFFECT:
            return Result(harm, damage + max(0, hits - target.hits))
        affected = fight.triggers.in_play and is_affected(before, target)
        return Result(Harm.MISS if done == MISSED else harm, affected=affected)

    return walk(made.fight, play, order.target)


def _attack(fight: Fight, who: Combatant, order: Order, engaged: bool, table: Table) -> int:
    """A grenade misses if it lands too far off to reach the target."""
    weapon, target = weapon_of(who, order.item), fight.combatants[order.target]
    if order.kind == Do.BLAST:
        return blast(fight, who, target, order.option, order.part, table)
    if order.kind == Do.THROW:
        grenade, who.order.target = who.primed[held_grenade(who)], target.index
        grenades.throw(fight, who, table)
        return grenades.explode(fight, who, grenade, table)
    rounds = rounds_fired(weapon, order.option) if weapon.kind == Kind.GUN else 1
    return attack(fight, Shot(who, weapon, target, order.part, order.aims, rounds, engaged), table)


def _harm_between(was: Combatant, now: Combatant) -> Harm:
    if now.hits >= was.hits and now.wounds <= was.wounds and now.health <= was.health:
        return Harm.NO_EFFECT
    return worst_harm(now, was.health, any(was.body[limb].hits > 0 >= now.body[limb].hits for limb in LIMBS))


def _mean_damage(walked: Walked[Result]) -> Fraction:
    return sum((result.damage * chance for result, chance in walked.chances.items()), Fraction(0))


def _alternatives(made: _Attack, aims: int, phases: int) -> Iterator[dict[str, str | int | Fraction]]:
    """Each location, with so many aims. `phases` is the time that they would take."""
    order, everyone = made.order, made.fight.combatants
    parts = naming.parts_of(everyone[order.target])
    is_gun = weapon_of(everyone[made.attacker], order.item).kind == Kind.GUN
    for location in ("uncalled",) if is_gun and aims == 0 else naming.LOCATIONS:
        called = replace(order, aims=aims, part=parts.get(location, Part.UNCALLED))
        walked = _walk(made._replace(order=called))
        chances = walked.chances.items()
        yield {
            "aims": aims,
            "location": location,
            "chance_to_hit": Chance(sum(p for result, p in chances if result.harm != Harm.MISS)),
            "expected_damage": _mean_damage(walked),
            "chance_to_drop": Chance(sum(p for result, p in chances if result.harm >= Harm.UNCONSCIOUS)),
            "phases": phases,
        }
