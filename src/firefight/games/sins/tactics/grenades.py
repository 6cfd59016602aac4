"""Where a tactic puts a Burst: on as many enemies as it can, and well clear of friends."""

from firefight.core.obstacles import why_not_land
from firefight.core.space import Point, distance, is_near, midpoint, spot_of, within
from firefight.core.space.moves import could_scatter_onto
from firefight.core.state import NOBODY
from firefight.games.sins.rules.burst import NEAR_MISS, WIDE_MISS, is_caught, is_open_to_blasts
from firefight.games.sins.rules.hits import can_matter
from firefight.games.sins.rules.shot import Shot
from firefight.games.sins.state import Combatant, Fight
from firefight.games.sins.state.briefing import Spending
from firefight.games.sins.tactics import presets
from firefight.games.sins.tactics.scoring import landing_chance, needed_face, of_blast
from firefight.games.sins.tactics.targets import is_target


def endangers_friends(fight: Fight, shot: Shot, centre: Point, radius: float, miss: float) -> bool:
    """Or anyone who has surrendered, allowing for a scatter of up to `miss` metres."""
    for other in fight.combatants:
        is_spared = other.side == shot.attacker.side or other.surrendered
        at_risk = is_spared and _could_be_caught(fight, other, centre, radius, miss)
        if at_risk and can_matter(fight, shot._replace(target=other)):
            return True
    return False


def _could_be_caught(fight: Fight, who: Combatant, centre: Point, radius: float, miss: float) -> bool:
    if is_caught(fight, who, centre, radius + miss):
        return True
    if miss == 0 or not (is_near(who, centre, radius + miss) and is_open_to_blasts(fight, who)):
        return False
    return could_scatter_onto(fight, centre, NEAR_MISS, radius, who) or could_scatter_onto(
        fight, centre, miss, radius, who
    )


def best_blast(fight: Fight, shot: Shot) -> tuple[float, Point]:
    """Its worth and its point: on the target, or halfway to a second enemy if that catches both."""
    target, radius = shot.target, shot.weapon.firing.burst
    second, farthest = NOBODY, radius
    for other in fight.combatants:
        if other.index > target.index and is_target(fight, shot.attacker, other):
            gap = distance(target, other)
            if gap > farthest and within(gap, 2 * radius):
                second, farthest = other.index, gap
    on_target = _worth_at(fight, shot, spot_of(target))
    if second != NOBODY:
        middle = midpoint(target, fight.combatants[second])
        between = _worth_at(fight, shot, middle)
        if (
            between > on_target
            and is_near(shot.attacker, middle, shot.weapon.long)
            and why_not_land(fight, shot.platform, middle, shot.weapon.thrown) is None
        ):
            return between, middle
    return on_target, spot_of(target)


def _worth_at(fight: Fight, shot: Shot, centre: Point) -> float:
    """It allows for the worst scatter, or only for a near miss if it is to throw freely."""
    actor, radius = shot.attacker, shot.weapon.firing.burst
    miss = NEAR_MISS if presets.munitions(actor) == Spending.FREELY else WIDE_MISS
    if endangers_friends(fight, shot, centre, radius, miss):
        return 0.0
    total = 0.0
    for other in fight.combatants:
        if is_target(fight, actor, other) and is_caught(fight, other, centre, radius):
            total += of_blast(fight, shot._replace(target=other))
    return total * landing_chance(fight, needed_face(fight, shot, distance(actor, centre)))
