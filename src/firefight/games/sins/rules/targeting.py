"""What can stop a weapon being used, or being used on someone."""

from firefight.core.obstacles import OUT_OF_SIGHT, WALL_IN_THE_WAY, why_not_land
from firefight.core.refusals import Refusal
from firefight.core.space import distance
from firefight.core.space.geometry import is_near, spot_of
from firefight.core.space.sight import can_pick_up, can_touch
from firefight.core.state import Health
from firefight.core.terrain import NOTHING, Cover
from firefight.games.sins.rules.cover import cover_against
from firefight.games.sins.rules.crews import is_enclosed
from firefight.games.sins.rules.shot import Shot
from firefight.games.sins.state import CLOSE_RANGE, Combatant, Fight, Part, Station, Weapon

LEFT_BEHIND = Refusal("{weapon} lies out of reach.", "move toward {weapon_x},{weapon_y}")
KNOCKED_OUT = Refusal("{weapon} is knocked out.")
USED_UP = Refusal("{weapon} has no uses left.")
NOT_AT_A_GUN = Refusal("{actor} is only a passenger.", "station gunner")
ALREADY_FIRED = Refusal("{weapon} has already fired this round.")
ENCLOSED = Refusal("{actor} is shut inside a vehicle, and can use only its weapons.", "disembark")
NOT_BRACED = Refusal("{weapon} must be braced first.", "brace")
OUT_OF_RANGE = Refusal(
    "{target} is {metres} m away, and {weapon} can reach {range} m.", "move toward {target}"
)
TARGET_DEAD = Refusal("{target} is past harm.")
TARGET_ENCLOSED = Refusal("{target} is shut inside a vehicle. Attack the vehicle instead.")
TOTAL_COVER = Refusal("{target} has total cover. Only a Burst, or getting within 2 m, gets round it.")
NOT_VULNERABLE = Refusal("{target}'s joints are open only while it is Vulnerable.", "outmaneuver {target}")
NO_LEGS = Refusal("A tow cable cannot trip {target}.", unlisted=True)


def is_left_behind(fight: Fight, actor: Combatant, weapon: Weapon) -> bool:
    return weapon.dropped and weapon.on_the_map and not can_pick_up(fight, actor, weapon, CLOSE_RANGE)


def why_not_fire(fight: Fight, shot: Shot) -> Refusal | None:
    """What stops the weapon being used at all, whatever it is pointed at."""
    actor, weapon = shot.attacker, shot.weapon
    if weapon.knocked_out or not shot.platform.fighting:
        return KNOCKED_OUT
    if weapon.uses == 0:
        return USED_UP
    if is_left_behind(fight, actor, weapon):
        return LEFT_BEHIND
    if shot.platform is not actor and actor.station == Station.PASSENGER:
        return NOT_AT_A_GUN
    if shot.platform.vehicle and weapon.fired_in_round == fight.round:
        return ALREADY_FIRED
    if shot.platform is actor and is_enclosed(fight, actor) and shot.target.aboard != actor.aboard:
        return ENCLOSED
    return NOT_BRACED if must_brace(shot) else None


def must_brace(shot: Shot) -> bool:
    return shot.weapon.needs_brace and not shot.platform.vehicle and not shot.attacker.braced


def why_not_shoot(fight: Fight, shot: Shot) -> Refusal | None:
    return why_not_fire(fight, shot) or _out_of_harms_way(fight, shot)


def _out_of_harms_way(fight: Fight, shot: Shot) -> Refusal | None:
    target, mode = shot.target, shot.weapon.firing
    if not is_near(shot.attacker, target, shot.weapon.long):
        return OUT_OF_RANGE
    if target.health == Health.DEAD:
        return TARGET_DEAD
    if is_enclosed(fight, target) and (target.aboard != shot.attacker.aboard or shot.platform.vehicle):
        return TARGET_ENCLOSED
    if refusal := why_not_get_at(fight, shot):
        return refusal
    if shot.part == Part.JOINT and not target.is_vulnerable:
        return NOT_VULNERABLE
    return NO_LEGS if mode.tow_cable and not target.traits.cable_vulnerability else None


def why_not_get_at(fight: Fight, shot: Shot) -> Refusal | None:
    """What cover and walls have against it."""
    if shot.weapon.firing.burst > 0:
        return why_not_land(fight, shot.platform, spot_of(shot.target), shot.weapon.thrown)
    if refusal := why_not_see(fight, shot.platform, shot.target):
        return refusal
    return WALL_IN_THE_WAY if shot.weapon.close and not can_touch(fight, shot.platform, shot.target) else None


def why_not_see(fight: Fight, attacker: Combatant, target: Combatant) -> Refusal | None:
    if fight.map.is_open_ground and not fight.map.has_rulings and target.cover != Cover.TOTAL:
        return None
    shelter = cover_against(fight, attacker, target, distance(attacker, target))
    return (
        None if shelter.cover != Cover.TOTAL else TOTAL_COVER if shelter.feature == NOTHING else OUT_OF_SIGHT
    )
