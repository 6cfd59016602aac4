"""Sets an SLA attack up for the odds walker, and asks again for each number of aims and each location."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from enum import IntEnum
from fractions import Fraction

from firefight.analysis.odds import Walked, walk
from firefight.core.copying import copy
from firefight.core.errors import BadInput, Refused
from firefight.core.lines import phrase
from firefight.core.quantities import counted, read_flag, read_whole
from firefight.core.space import distance, spot_of
from firefight.core.space.sight import rulings_for_pair
from firefight.core.state import UNLIMITED, Health
from firefight.core.table import GLANCE, Table
from firefight.core.view import Chance, Odds
from firefight.core.viewer import Viewer
from firefight.games.sla.actions import naming
from firefight.games.sla.actions.legality import why_not
from firefight.games.sla.actions.wording import gaps
from firefight.games.sla.rules import grenades
from firefight.games.sla.rules.attacks import MISSED, attack
from firefight.games.sla.rules.ebb import blast
from firefight.games.sla.rules.gear import aims_on, held_grenade, next_clip, rounds_fired, weapon_of
from firefight.games.sla.rules.harm import impact_of, land
from firefight.games.sla.rules.modifiers import Shot, aim_limit, is_engaged
from firefight.games.sla.state import LIMBS, Combatant, Do, Fight, Kind, Order, Part, Posture
from firefight.games.sla.views.phase_preview import phases_for

_OPTIONS = ("weapon", "aims", "location", "rof", "charge")
_MOST_ROWS_OF_AIMS = 15


class Outcome(IntEnum):
    MISS = 0
    NO_EFFECT = 1
    WOUNDED = 2
    CRIPPLED = 3
    UNCONSCIOUS = 4
    DEAD = 5


Result = tuple[Outcome, int]  # and the damage


def odds(fight: Fight, attacker: Combatant, target: Combatant, options: Mapping[str, str]) -> Odds:
    for option in options.keys() - _OPTIONS:
        raise BadInput(f"An SLA attack has no --{option}. It takes --weapon, --aims, --location and --rof.")
    fight = copy(fight)
    attacker, target = fight.combatants[attacker.index], fight.combatants[target.index]
    order = _order_asked(fight, attacker, target, options)
    is_gun = order.kind == Do.ATTACK and weapon_of(attacker, order.item).kind == Kind.GUN
    held = aims_on(attacker, order.item, target.index) if is_gun else 0
    most = max(held, min(aim_limit(fight, attacker), _MOST_ROWS_OF_AIMS)) if is_gun else 0
    phases = {aims: phases_for(fight, attacker, replace(order, aims=aims)) for aims in range(held, most + 1)}
    notes, gun = _clear_the_way(fight, attacker, target, order), weapon_of(attacker, order.item)
    if order.kind == Do.ATTACK and gun.rof > 1 and "rof" not in options:
        notes.append(f"These are for one round, but {gun.name} is set to ROF {gun.rof}.")
    if held > order.aims:
        notes.append(f"{attacker.name} holds {counted(held, 'aim')} already, and a shot spends them all.")
    title = "{} attacks {} with {} at {} m"
    weapon = f"Blast {order.option}" if order.kind == Do.BLAST else weapon_of(attacker, order.item)
    details = f": {counted(order.aims, 'aim')}, ROF {order.option}" if is_gun else ""
    words = phrase(title + details, attacker, target, weapon, distance(attacker, target))

    # Bystanders would only slow each replay, and multiply the paths of a grenade.
    indexes, engaged = (attacker.index, target.index), is_engaged(fight, attacker)
    fight.map.rulings = rulings_for_pair(fight, attacker, target)
    fight.combatants, fight.order, attacker.index, target.index = [attacker, target], [0, 1], 0, 1
    walked = _walk(fight, order, engaged)
    sums = [made for made in walked.sums if made.terms and made.terms[0].label != "limb"]
    for made in sums:
        made.who = indexes[made.who]
    chances: defaultdict[Outcome, Fraction] = defaultdict(Fraction)
    for (outcome, _), chance in walked.chances.items():
        chances[outcome] += chance
    outcomes = {outcome.name.lower(): chances[outcome] for outcome in sorted(chances)}
    rows = list(_alternatives(fight, order, engaged, phases)) if order.kind != Do.THROW else []
    goal = "to be in the blast" if order.kind == Do.THROW else "to hit"  # which a throw that is wide can be
    return Odds(words, outcomes, sums, notes, {"damage": _mean_damage(walked)}, rows, goal=goal)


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
    if refusal := why_not(fight, attacker, order):
        raise Refused(Viewer(fight).words(refusal.words(gaps(fight, attacker, order))))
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


def _walk(pair: Fight, order: Order, engaged: bool) -> Walked[Result]:
    before = pair.combatants[1]

    def play(fight: Fight, table: Table) -> Result:
        who, target = fight.combatants
        weapon = weapon_of(who, order.item)
        if order.kind == Do.BLAST:
            damage = blast(fight, who, target, order.option, order.part, table)
        elif order.kind == Do.THROW:
            damage = _grenade(fight, who, target, table)
        else:
            rounds = rounds_fired(weapon, order.option) if weapon.kind == Kind.GUN else 1
            damage = attack(fight, Shot(who, weapon, target, order.part, order.aims, rounds, engaged), table)
        return _outcome(before, target, damage), max(0, damage)

    return walk(pair, play)


def _grenade(fight: Fight, who: Combatant, target: Combatant, table: Table) -> int:
    """A miss is a grenade that lands too far off to reach the target."""
    grenade = who.primed[held_grenade(who)]
    who.order.target = target.index
    grenades.throw(fight, who, table)
    full = impact_of(fight, who, who.weapons[grenade.weapon])
    impact = grenades.blast_on(fight, full, spot_of(grenade), target)
    return land(fight, who, target, Part.TORSO, impact, 1, table) if impact.damage > 0 else MISSED


def _outcome(before: Combatant, after: Combatant, damage: int) -> Outcome:
    if damage <= 0:
        return Outcome.MISS if damage == MISSED else Outcome.NO_EFFECT
    if after.health != before.health:
        return Outcome.DEAD if after.health == Health.DEAD else Outcome.UNCONSCIOUS
    crippled = any(before.body[limb].hits > 0 >= after.body[limb].hits for limb in LIMBS)
    return Outcome.CRIPPLED if crippled else Outcome.WOUNDED


def _mean_damage(walked: Walked[Result]) -> Fraction:
    return sum((damage * chance for (_, damage), chance in walked.chances.items()), Fraction(0))


def _alternatives(
    pair: Fight, order: Order, engaged: bool, phases: Mapping[int, int]
) -> Iterator[dict[str, str | int | Fraction]]:
    """`phases` has each number of aims that the attack could still have, with the time that it would take."""
    who, target = pair.combatants
    parts, is_gun = naming.parts_of(target), weapon_of(who, order.item).kind == Kind.GUN
    for aims in phases:
        for location in ("uncalled",) if is_gun and aims == 0 else naming.LOCATIONS:
            walked = _walk(pair, replace(order, aims=aims, part=parts.get(location, Part.UNCALLED)), engaged)
            chances = walked.chances.items()
            yield {
                "aims": aims,
                "location": location,
                "chance_to_hit": Chance(1 - walked.chances.get((Outcome.MISS, 0), Fraction(0))),
                "expected_damage": _mean_damage(walked),
                "chance_to_drop": Chance(sum(p for (end, _), p in chances if end >= Outcome.UNCONSCIOUS)),
                "phases": phases[aims],
            }
