"""How a tactic uses the map: getting somewhere, through doors if need be; searching; and taking cover."""

from firefight.core.space import distance
from firefight.core.space.doors import advance, middle_of, state_of
from firefight.core.space.geometry import Placed
from firefight.core.space.shelters import best_shelter
from firefight.core.space.sightings import where_to_look
from firefight.core.table import GLANCE
from firefight.core.terrain import NOTHING
from firefight.games.sla.rules.gear import weapon_of
from firefight.games.sla.rules.harm import impact_of, past_pv
from firefight.games.sla.rules.movement import speed
from firefight.games.sla.rules.objects import lock_target, object_pv
from firefight.games.sla.rules.orders import destination, set_course, write
from firefight.games.sla.rules.rolls import skill_bonus
from firefight.games.sla.rules.schedule import phases_until_it_acts
from firefight.games.sla.state import Combatant, Do, Fight, Kind, Posture
from firefight.games.sla.state.briefing import Footing, Ground
from firefight.games.sla.tactics.presets import preset_of
from firefight.games.sla.tactics.scoring import BEST_ROLL
from firefight.games.sla.tactics.weapons import is_usable

DASH = 3  # phases of running: for cover, or toward the unseen, before it thinks again
SKILLED_WITH_LOCKS = 4


def approach(
    fight: Fight,
    who: Combatant,
    goal: Placed,
    metres: float,
    stop_short: float = 0.0,
    pace: Posture = Posture.RUNNING,
) -> None:
    """On a map it goes only until its next acting phase, since any step may bring someone into sight."""
    phases = phases_until_it_acts(fight.tables, who, fight.phase)
    stride = speed(fight, who, pace) * phases
    step = advance(fight, who, goal, metres if fight.map.is_open_ground else min(metres, stride), stop_short)
    if step.door == NOTHING and distance(who, step) == 0 and not fight.map.is_open_ground:
        step = advance(fight, who, goal, _dash(fight, who), stop_short)  # a low wall takes longer
    if step.door != NOTHING:
        get_through(fight, who, step.door)
    elif distance(who, step) > 0:
        set_course(who, pace, step)


def get_through(fight: Fight, who: Combatant, door: int) -> None:
    """A locked door is picked by the skilled, and by those who have nothing that would break it."""
    locked = state_of(fight, door).locked
    picks = who.ranks.locks >= SKILLED_WITH_LOCKS and _could_pick(fight, who, door)
    item = _best_for_smashing(fight, who, door) if locked and not picks else None
    if item is None:
        write(who.order, Do.UNLOCK if locked else Do.OPEN)
    else:
        write(who.order, Do.SMASH, item=item)
    middle = middle_of(fight, door)
    who.order.x, who.order.y = middle.x, middle.y


def can_force(fight: Fight, who: Combatant, door: int) -> bool:
    return _could_pick(fight, who, door) or _best_for_smashing(fight, who, door) is not None


def _could_pick(fight: Fight, who: Combatant, door: int) -> bool:
    return BEST_ROLL + skill_bonus(fight.tables.melee, who, "", who.ranks.locks, GLANCE) >= lock_target(
        fight, door
    )


def _best_for_smashing(fight: Fight, who: Combatant, door: int) -> int | None:
    best: int | None = None
    most = 0
    for item in range(len(who.weapons) + 1):
        weapon = weapon_of(who, item)
        damage = past_pv(impact_of(fight, who, weapon), object_pv(fight, door))
        if damage > most and weapon.kind != Kind.GRENADE and is_usable(fight, who, weapon):
            best, most = item, damage
    return best


def search(fight: Fight, who: Combatant) -> None:
    """For someone with no enemy in sight that it can do anything about."""
    spot = where_to_look(fight, who)
    if spot is not None:
        approach(fight, who, spot, _dash(fight, who), 1.0)


def get_into_sight(fight: Fight, who: Combatant, target: Combatant) -> None:
    """Of an enemy that only its friends can see. It leans out from cover if it can."""
    spot = best_shelter(fight, who, _dash(fight, who), target, destination)
    if spot is None:
        approach(fight, who, target, _dash(fight, who), 0.5)
    else:
        set_course(who, Posture.RUNNING, spot)


def seek_cover(fight: Fight, who: Combatant, target: Combatant) -> bool:
    """It runs to where it is safer or its target is not, and makes its gun ready on the way."""
    is_settled = who.cover > 0 or who.aims > 0 or who.firing_stance or not who.upright
    stays = preset_of(who).footing == Footing.UPRIGHT or preset_of(who).ground == Ground.HOLD
    if fight.map.is_open_ground or is_settled or stays:
        return False
    return run_for_cover(fight, who, target)


def run_for_cover(fight: Fight, who: Combatant, target: Combatant | None) -> bool:
    spot = best_shelter(fight, who, _dash(fight, who), target, destination)
    if spot is not None:
        set_course(who, Posture.RUNNING, spot)
    return spot is not None


def _dash(fight: Fight, who: Combatant) -> float:
    """At least enough to get across a low wall."""
    metres = speed(fight, who, Posture.RUNNING) * DASH
    return max(metres, 3.0) if metres > 0 else 0.0
