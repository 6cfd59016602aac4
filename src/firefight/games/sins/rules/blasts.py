"""Where a tactic puts a Burst: on as many enemies as it can, and well clear of friends."""

from firefight.core.space import Point, distance, within
from firefight.core.state import NOBODY, Tactic
from firefight.games.sins.rules.appraisal import faces_from, needed_face, of_blast
from firefight.games.sins.rules.burst import is_caught
from firefight.games.sins.rules.prospects import can_matter, is_target
from firefight.games.sins.rules.shot import Shot, plain_shot
from firefight.games.sins.rules.state import Combatant, Fight

NEAR_MISS = 2.0
WIDE_MISS = 5.0


def danger_radius(shot: Shot) -> float:
    """The blast and its worst scatter. The aggressive allow only for a near miss."""
    return shot.weapon.firing.burst + (NEAR_MISS if shot.attacker.tactic == Tactic.AGGRESSIVE else WIDE_MISS)


def endangers_friends(fight: Fight, shot: Shot, x: float, y: float, radius: float) -> bool:
    for other in fight.combatants:
        caught = other.side == shot.attacker.side and is_caught(fight, other, x, y, radius)
        if caught and can_matter(fight, _on(shot, other)):
            return True
    return False


def best_blast(fight: Fight, shot: Shot) -> tuple[float, float, float]:
    """Its worth and its point: on the target, or halfway to a second enemy if that catches both."""
    target, radius = shot.target, shot.weapon.firing.burst
    best, x, y = _worth_at(fight, shot, target.x, target.y), target.x, target.y
    second, farthest = NOBODY, radius
    for other in fight.combatants:
        if other.index > target.index and is_target(fight, shot.attacker, other):
            gap = distance(target, other)
            if gap > farthest and within(gap, 2 * radius):
                second, farthest = other.index, gap
    if second != NOBODY:
        mid_x, mid_y = (x + fight.combatants[second].x) / 2, (y + fight.combatants[second].y) / 2
        between = _worth_at(fight, shot, mid_x, mid_y)
        if between > best and within(distance(shot.attacker, Point(mid_x, mid_y)), shot.weapon.long):
            return between, mid_x, mid_y
    return best, x, y


def _worth_at(fight: Fight, shot: Shot, x: float, y: float) -> float:
    if endangers_friends(fight, shot, x, y, danger_radius(shot)):
        return 0.0
    total = 0.0
    for other in fight.combatants:
        if is_target(fight, shot.attacker, other) and is_caught(fight, other, x, y, shot.weapon.firing.burst):
            total += of_blast(fight, _on(shot, other), 0)
    return total * max(1, faces_from(needed_face(fight, shot, distance(shot.attacker, Point(x, y))))) / 20


def _on(shot: Shot, other: Combatant) -> Shot:
    return plain_shot(shot.attacker, shot.platform, shot.weapon, other)
