"""Rough scores of attacks, from the rules' own numbers. They decide what to try, never what happens."""

from itertools import product
from typing import NamedTuple

from firefight.core.space import distance, within
from firefight.core.space.geometry import Point
from firefight.core.space.sightings import can_get_to
from firefight.core.state import NOBODY
from firefight.core.table import GLANCE
from firefight.games.sla.rules import modifiers
from firefight.games.sla.rules.attacks import burst_bonus, reaches
from firefight.games.sla.rules.cover import is_out_of_sight
from firefight.games.sla.rules.ebb import blast_bonus, blast_impact, strongest_blast
from firefight.games.sla.rules.gear import aims_on, bears_on, hands_are_full, needs_drawing
from firefight.games.sla.rules.grenades import throw_bonus
from firefight.games.sla.rules.harm import Impact, armor_pv, damage_through, outer_pv
from firefight.games.sla.rules.modifiers import Shot, aim_limit, rows_for, to_beat
from firefight.games.sla.rules.movement import can_run, speed
from firefight.games.sla.rules.rolls import DICE, SIDES, skill_margin
from firefight.games.sla.state import EMPTY_HANDS, Combatant, Do, Fight, Kind, Part, Posture, Weapon
from firefight.games.sla.state.briefing import Aiming
from firefight.games.sla.tactics.presets import FAVOUR, preset_of

_TOTALS = [sum(faces) for faces in product(range(1, SIDES + 1), repeat=DICE)]
BEST_ROLL, AVERAGE_ROLL = max(_TOTALS), sum(_TOTALS) // len(_TOTALS)
HOPELESS = BEST_ROLL + 1
_OUT_OF_THE_QUESTION = 10**6  # a roll that no aim brings within reach
_CHANCES = tuple(sum(total >= needed for total in _TOTALS) / len(_TOTALS) for needed in range(HOPELESS + 1))

FAINT_HOPE = 1e-4  # the chance granted to a shot that only closing in can make possible
BURST_LUCK = 0.25  # rounds that good rolls add, since a bad roll cannot land fewer than one
# A throw that is wide can still hurt, and one on the mark can be run from, so its chance is flattened.
EVEN_THROW, POINTS_PER_THROW, BEST_THROW = 0.5, 20, 0.9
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


class Hit(NamedTuple):
    """One that is only supposed."""

    who: Combatant  # judges it
    target: Combatant
    impact: Impact
    outer_pv: int
    rounds: float

    def damage(self, part: Part) -> int:
        return damage_through(self.target, self.impact, self.outer_pv + armor_pv(self.target, part))

    def worth(self, part: Part) -> float:
        """How much of the target it would take down. Stripping armor counts for a little."""
        target, location, damage = self.target, self.target.body[part], self.damage(part)
        hits = max(1, min(target.hits, location.hits) if part == Part.HEAD else target.hits)
        if damage > 0 or location.id <= 0:
            return min(1.0, self.rounds * damage / hits)
        stripped = min(1.0, self.rounds * max(0, self.impact.ad) / location.id)
        bared = min(1.0, damage_through(target, self.impact, self.outer_pv) / hits)
        return min(1.0, stripped * bared * self.who.briefing.stripping)


class Timing(NamedTuple):
    """The ways in which one attack could be made."""

    phases: float  # if it takes no more aims
    held: int = 0
    least: int = 0  # aims
    most: int = 0


def chance(needed: int) -> float:
    """Of rolling at least this."""
    return _CHANCES[max(0, min(needed, HOPELESS))]


def needed_for(fight: Fight, shot: Shot) -> int:
    melee = shot.weapon.kind == Kind.MELEE
    return to_beat(fight, shot.target, melee, GLANCE) - modifiers.attack_bonus(fight, shot, GLANCE)


def worth(fight: Fight, who: Combatant, target: Combatant, impact: Impact, part: Part = Part.TORSO) -> float:
    """How much of the target one hit would take down, as `who` judges it."""
    return Hit(who, target, impact, outer_pv(fight, target, impact), 1.0).worth(part)


def rounds_landing(fight: Fight, shot: Shot) -> float:
    if shot.rounds == 1:
        return 1.0
    roll = AVERAGE_ROLL + burst_bonus(fight, shot.attacker, shot.rounds, GLANCE)
    more = max(0, skill_margin(fight, shot.attacker, roll, GLANCE)) / fight.tables.fan.burst_points_per_round
    return min(float(shot.rounds), 1 + BURST_LUCK + more)


def expected_worth(fight: Fight, shot: Shot, impact: Impact) -> float:
    """Of one attack on the torso, hit or miss."""
    pv, rounds = outer_pv(fight, shot.target, impact), rounds_landing(fight, shot)
    return chance(needed_for(fight, shot)) * Hit(shot.attacker, shot.target, impact, pv, rounds).worth(
        Part.TORSO
    )


def throw_chance(fight: Fight, who: Combatant, weapon: Weapon, mark: Point) -> float:
    margin = skill_margin(fight, who, AVERAGE_ROLL + throw_bonus(fight, who, weapon, mark, GLANCE), GLANCE)
    return max(0.0, min(BEST_THROW, EVEN_THROW + margin / POINTS_PER_THROW))


def best_use(
    fight: Fight, shot: Shot, item: int, impact: Impact, follows: float = 0.0, floor: float = 0.0
) -> Prospect:
    """Tries the location that is called, or else each that could be best. Any hit is worth `follows` more.

    It gives up as soon as it is plain that the score would not be over `floor`.
    """
    who, target, phases = shot.attacker, shot.target, _phases_to_attack(fight, shot, item)
    if floor * phases >= 1:
        return Prospect()
    hit = Hit(who, target, impact, outer_pv(fight, target, impact), rounds_landing(fight, shot))
    body = min(1.0, hit.worth(Part.TORSO if impact.called == Part.UNCALLED else impact.called) + follows)
    head, limb, of_limb = 0.0, Part.RIGHT_LEG, 0.0
    if impact.called == Part.UNCALLED and body < 1:
        limb, of_limb = _best_limb(hit)
        head, of_limb = min(1.0, hit.worth(Part.HEAD) + follows), min(1.0, of_limb + follows)
        head *= FAVOUR[who.briefing.head_shots]
    if max(body, head, of_limb) <= floor * phases:
        return Prospect()
    plain, timing = needed_for(fight, shot), _timing(fight, shot, item, phases)
    if shot.weapon.kind == Kind.GUN and not reaches(fight, who, shot.weapon, target):
        if is_out_of_sight(fight, who, target) and not could_close(fight, who, target):
            return Prospect()
        plain = _OUT_OF_THE_QUESTION
    best = _best_aims(fight, shot, timing, plain, impact.called, body)
    bar = best.score
    if shot.weapon.kind == Kind.MELEE and 0 < body < who.briefing.wounding and hit.damage(Part.TORSO) > 0:
        bar *= who.briefing.wounding / body
    if head > body and (called := _best_aims(fight, shot, timing, plain, Part.HEAD, head)).score > bar:
        best, bar = called, called.score
    if of_limb > body and (called := _best_aims(fight, shot, timing, plain, limb, of_limb)).score > bar:
        best = called
    return best._replace(item=item) if best.score > 0 else Prospect()


def _best_limb(hit: Hit) -> tuple[Part, float]:
    """With its worth, or 0 where it would only take the same damage as the torso."""
    target = hit.target
    is_alike = (
        armor_pv(target, Part.RIGHT_ARM) == armor_pv(target, Part.TORSO) == armor_pv(target, Part.RIGHT_LEG)
    )
    if is_alike and hit.damage(Part.TORSO) > 0:
        return Part.RIGHT_LEG, 0.0
    arm, leg = hit.worth(Part.RIGHT_ARM), hit.worth(Part.RIGHT_LEG)
    return (Part.RIGHT_ARM, arm) if arm > leg else (Part.RIGHT_LEG, leg)


def _timing(fight: Fight, shot: Shot, item: int, phases: float) -> Timing:
    if shot.weapon.kind != Kind.GUN:
        return Timing(phases)
    who, aiming = shot.attacker, preset_of(shot.attacker).aiming
    held, most = aims_on(who, item, shot.target.index), aim_limit(fight, who)
    if aiming == Aiming.USUAL:
        return Timing(phases, held, min(most, held), most)
    least = most if aiming == Aiming.PATIENT else 1 if aiming == Aiming.CAREFUL else 0
    most = min(most, max(held, 1 if aiming == Aiming.HASTY else 0 if aiming == Aiming.WILD else most))
    return Timing(phases, held, min(most, max(held, least)), most)


def _best_aims(fight: Fight, shot: Shot, timing: Timing, plain: int, part: Part, value: float) -> Prospect:
    """Once an aim has stopped paying for its phase, no later one will."""
    is_gun, rows = shot.weapon.kind == Kind.GUN, rows_for(fight, shot.weapon)
    called = plain - modifiers.location_bonus(rows, part, GLANCE)
    least = max(timing.least, 1) if is_gun and part != Part.UNCALLED else timing.least
    best, needed, taken = 0.0, called, least
    for aims in range(least, timing.most + 1):
        aimed = called - (modifiers.aim_bonus(fight.tables.shooting, aims, GLANCE) if is_gun else 0)
        rate = chance(aimed) / (timing.phases + (aims - timing.held) * fight.tables.costs.aim)
        if rate > best:
            best, needed, taken = rate, aimed, aims
        elif best > 0:
            break
    if best == 0 and is_gun:
        best, needed = _hope_of_a_shot(fight, shot) / (timing.phases + least), HOPELESS
    rof = shot.rounds if is_gun else 0
    return Prospect(best * value, needed, Do.ATTACK, shot.target.index, EMPTY_HANDS, part, taken, rof)


def _hope_of_a_shot(fight: Fight, shot: Shot) -> float:
    who, metres = shot.attacker, distance(shot.attacker, shot.target)
    could_do_better = metres >= fight.tables.ranges.point_blank or is_out_of_sight(fight, who, shot.target)
    return _hope(fight, who, metres) if could_do_better else 0.0


def could_close(fight: Fight, who: Combatant, target: Combatant) -> bool:
    return can_run(fight, who) and can_get_to(fight, who, target)


def _hope(fight: Fight, who: Combatant, metres: float) -> float:
    return FAINT_HOPE / (1 + metres) if can_run(fight, who) else 0.0


def _phases_to_attack(fight: Fight, shot: Shot, item: int) -> float:
    who, weapon, costs = shot.attacker, shot.weapon, fight.tables.costs
    drawing = 0.0
    if needs_drawing(who, item):  # in full with an enemy at hand, who strikes meanwhile
        drawing = (costs.draw + (costs.put_away if hands_are_full(who) else 0)) * (
            1.0 if shot.engaged else who.briefing.draw_share
        )
    if weapon.kind == Kind.GUN:
        bearing = 0 if bears_on(who, item, shot.target.index) else costs.bear
        reloading = costs.reload if weapon.rounds == 0 else 0
        return (
            costs.fire + drawing + bearing * who.briefing.bear_share + reloading * who.briefing.reload_share
        )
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
        score = rate * worth(fight, who, target, blast_impact(fight, who, level))
        if fight.tables.blast[level - 1].flux <= who.flux and score > best.score:
            best = Prospect(score, needed, Do.BLAST, target.index, option=level)
    return best
