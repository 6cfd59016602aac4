"""Rough scores of attacks, from the rules' own numbers. They decide what to try, never what happens."""

from itertools import product
from typing import NamedTuple

from firefight.core.space import distance, within
from firefight.core.space.geometry import Point
from firefight.core.space.sightings import can_get_to
from firefight.core.state import NOBODY, Tactic
from firefight.core.table import GLANCE
from firefight.games.sla.rules import modifiers
from firefight.games.sla.rules.attacks import burst_bonus
from firefight.games.sla.rules.cover import is_out_of_sight
from firefight.games.sla.rules.ebb import blast_bonus, blast_impact, strongest_blast
from firefight.games.sla.rules.gear import aims_on, bears_on, hands_are_full, needs_drawing
from firefight.games.sla.rules.grenades import throw_bonus
from firefight.games.sla.rules.harm import Impact, armor_pv, damage_through, outer_pv
from firefight.games.sla.rules.modifiers import Band, Shot, aim_limit, band_of, rows_for, to_beat
from firefight.games.sla.rules.movement import can_run, speed
from firefight.games.sla.rules.rolls import DICE, SIDES, skill_margin
from firefight.games.sla.state import EMPTY_HANDS, Combatant, Do, Fight, Kind, Part, Posture, Weapon

_TOTALS = [sum(faces) for faces in product(range(1, SIDES + 1), repeat=DICE)]
BEST_ROLL, AVERAGE_ROLL = max(_TOTALS), sum(_TOTALS) // len(_TOTALS)
HOPELESS = BEST_ROLL + 1
_CHANCES = tuple(sum(total >= needed for total in _TOTALS) / len(_TOTALS) for needed in range(HOPELESS + 1))

# Weights. They are the tactic's own, and no rule has them.
FAINT_HOPE = 1e-4  # the chance granted to a shot that only closing in can make possible
STRIPPING = 0.5  # what wearing armor away is worth, beside the damage that it would then let through
BURST_LUCK = 0.25  # rounds that good rolls add, since a bad roll cannot land fewer than one
# A throw that is wide can still hurt, and one on the mark can be run from, so its chance is flattened.
EVEN_THROW, POINTS_PER_THROW, BEST_THROW = 0.5, 20, 0.9
# Getting ready counts for only a share of what it costs, since it serves the attacks after this one too.
DRAW_SHARE, BEAR_SHARE, RELOAD_SHARE = 0.4, 0.7, 0.25
BLAST_DELAY = 0.7  # in phases: it goes off late, and brings no gun any nearer to firing


class Prospect(NamedTuple):
    score: float = 0.0  # about how much of an enemy it takes down for each acting phase; 0 is hopeless
    needed: int = 0  # on the dice
    kind: Do = Do.NOTHING
    target: int = NOBODY
    item: int = EMPTY_HANDS
    part: Part = Part.UNCALLED
    aims: int = 0
    option: int = 0


def chance(needed: int) -> float:
    """Of rolling at least this."""
    return _CHANCES[max(0, min(needed, HOPELESS))]


def needed_for(fight: Fight, shot: Shot) -> int:
    melee = shot.weapon.kind == Kind.MELEE
    return to_beat(fight, shot.target, melee, GLANCE) - modifiers.attack_bonus(fight, shot, GLANCE)


def worth(fight: Fight, target: Combatant, part: Part, impact: Impact, rounds: float = 1.0) -> float:
    """How much of the target a hit would take down. Stripping armor counts for a little."""
    part = Part.TORSO if part == Part.UNCALLED else part
    location, outer = target.body[part], outer_pv(fight, target, impact)
    hits = max(1, min(target.hits, location.hits) if part == Part.HEAD else target.hits)
    damage = damage_through(target, impact, outer + armor_pv(target, part))
    if damage > 0 or location.id <= 0:
        return min(1.0, rounds * damage / hits)
    stripped = min(1.0, rounds * max(0, impact.ad) / location.id)
    return stripped * min(1.0, damage_through(target, impact, outer) / hits) * STRIPPING


def rounds_landing(fight: Fight, shot: Shot) -> float:
    if shot.rounds == 1:
        return 1.0
    roll = AVERAGE_ROLL + burst_bonus(fight, shot.attacker, shot.rounds, GLANCE)
    more = max(0, skill_margin(fight, shot.attacker, roll, GLANCE)) / fight.tables.fan.burst_points_per_round
    return min(float(shot.rounds), 1 + BURST_LUCK + more)


def throw_chance(fight: Fight, who: Combatant, weapon: Weapon, mark: Point) -> float:
    margin = skill_margin(fight, who, AVERAGE_ROLL + throw_bonus(fight, who, weapon, mark, GLANCE), GLANCE)
    return max(0.0, min(BEST_THROW, EVEN_THROW + margin / POINTS_PER_THROW))


def best_use(fight: Fight, shot: Shot, item: int, impact: Impact, follows: float = 0.0) -> Prospect:
    """Tries each location, or the one called, with each number of aims. Any hit is worth `follows` more."""
    who, weapon, target = shot.attacker, shot.weapon, shot.target
    gun, metres, rows = weapon.kind == Kind.GUN, distance(who, target), rows_for(fight, weapon)
    plain, held = needed_for(fight, shot), aims_on(who, item, target.index) if gun else 0
    most = aim_limit(fight, who) if gun else 0
    most = min(most, max(held, 1)) if who.tactic == Tactic.AGGRESSIVE else most
    least = min(most, max(held, 1 if who.tactic == Tactic.CAUTIOUS else 0))
    phases, per_aim = _phases_to_attack(fight, shot, item), fight.tables.costs.aim
    rounds = rounds_landing(fight, shot)
    is_unseen = gun and is_out_of_sight(fight, who, target)
    if is_unseen and not could_close(fight, who, target):
        return Prospect()
    too_far = is_unseen or (gun and band_of(fight, weapon, metres) == Band.TOO_FAR)
    hope = (
        _hope(fight, who, metres) if is_unseen or (gun and metres >= fight.tables.ranges.point_blank) else 0.0
    )
    best, torso, pv = Prospect(), 0.0, armor_pv(target, Part.TORSO)
    pierces = damage_through(target, impact, outer_pv(fight, target, impact) + pv) > 0
    for usual in (Part.UNCALLED, Part.HEAD, Part.RIGHT_ARM, Part.RIGHT_LEG):
        part = usual if impact.called == Part.UNCALLED else impact.called
        if usual > Part.HEAD and pierces and armor_pv(target, part) == pv:
            continue  # a limb would take the same damage, and is harder to hit
        value = min(1.0, worth(fight, target, part, impact, rounds) + follows)
        if value <= torso:
            continue
        torso = value if usual == Part.UNCALLED else torso
        called = plain - modifiers.location_bonus(rows, part, GLANCE)
        for aims in range(max(least, 1) if gun and part != Part.UNCALLED else least, most + 1):
            aimed = modifiers.aim_bonus(fight.tables.shooting, aims, GLANCE) if gun else 0
            needed = HOPELESS if too_far else called - aimed
            score = max(hope, chance(needed)) * value / (phases + aims * per_aim - held * per_aim)
            if score > best.score:
                rof = shot.rounds if gun else 0
                best = Prospect(score, needed, Do.ATTACK, target.index, item, part, aims, rof)
    return best


def could_close(fight: Fight, who: Combatant, target: Combatant) -> bool:
    return can_run(fight, who) and can_get_to(fight, who, target)


def _hope(fight: Fight, who: Combatant, metres: float) -> float:
    return FAINT_HOPE / (1 + metres) if can_run(fight, who) else 0.0


def _phases_to_attack(fight: Fight, shot: Shot, item: int) -> float:
    who, weapon, costs = shot.attacker, shot.weapon, fight.tables.costs
    drawing = 0.0
    if needs_drawing(who, item):  # in full with an enemy at hand, who strikes meanwhile
        drawing = (costs.draw + (costs.put_away if hands_are_full(who) else 0)) * (
            1.0 if shot.engaged else DRAW_SHARE
        )
    if weapon.kind == Kind.GUN:
        bearing = 0 if bears_on(who, item, shot.target.index) else costs.bear
        reloading = costs.reload if weapon.rounds == 0 else 0
        return costs.fire + drawing + bearing * BEAR_SHARE + reloading * RELOAD_SHARE
    gap = max(0.0, distance(who, shot.target) - fight.tables.ranges.reach)
    return costs.strike + drawing + gap / max(0.01, speed(fight, who, Posture.RUNNING))


def best_blast(fight: Fight, who: Combatant, target: Combatant) -> Prospect:
    """The weakest level that does as well as any it can pay for."""
    best, metres = Prospect(), distance(who, target)
    needed = to_beat(fight, target, False, GLANCE) - blast_bonus(fight, who, target, Part.UNCALLED, GLANCE)
    rate = chance(needed) / (fight.tables.costs.calculate + BLAST_DELAY)
    if not within(metres, fight.tables.fan.blast_range) or is_out_of_sight(fight, who, target):
        needed, rate = HOPELESS, rate * _hope(fight, who, metres) if could_close(fight, who, target) else 0.0
    for level in range(1, strongest_blast(fight, who) + 1):
        score = rate * worth(fight, target, Part.UNCALLED, blast_impact(fight, who, level))
        if fight.tables.blast[level - 1].flux <= who.flux and score > best.score:
            best = Prospect(score, needed, Do.BLAST, target.index, option=level)
    return best
