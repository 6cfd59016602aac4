"""Where a tactic moves, and when it keeps its head down."""

from firefight.core.obstacles import NO_SHOT
from firefight.core.space import distance, is_near, within
from firefight.core.space.doors import advance, state_of
from firefight.core.space.geometry import Placed, spot_of
from firefight.core.space.sight import cover_between
from firefight.core.space.sightings import can_get_to, is_spotted, where_to_look
from firefight.core.state import NOBODY, Tactic
from firefight.core.table import GLANCE
from firefight.core.terrain import NOTHING, Cover
from firefight.games.sins.actions.doors import OPEN, SMASH, UNLOCK, at_feature
from firefight.games.sins.actions.efforts import AIM_BONUS
from firefight.games.sins.actions.holds import RELEASE
from firefight.games.sins.actions.kinds import Action, against_the_rules, shot_of
from firefight.games.sins.actions.movement import MOVE, away_from, into_cover
from firefight.games.sins.actions.waiting import PASS
from firefight.games.sins.rules.checks import Skill, skill_bonus
from firefight.games.sins.rules.cover import is_in_total_cover
from firefight.games.sins.rules.crews import driven, is_enclosed, weapon_count
from firefight.games.sins.rules.damage import margin_for
from firefight.games.sins.rules.defense import dodge, evasive_defense
from firefight.games.sins.rules.movement import ARMS_LENGTH, speed
from firefight.games.sins.rules.objects import dc_against_object, lock_dc, object_toughness
from firefight.games.sins.rules.shot import Shot, unscaled_rank
from firefight.games.sins.rules.targeting import why_not_get_at
from firefight.games.sins.state import CLOSE_RANGE, Combatant, Fight, Scale
from firefight.games.sins.tactics.scoring import FACES, failing_faces
from firefight.games.sins.tactics.targets import can_hurt, is_target

WELL_INSIDE = 0.8  # of short range, so that a target's next step does not take it out again


def approach(fight: Fight, actor: Combatant, goal: Placed, gap: float) -> Action:
    mover = driven(fight, actor)
    if mover.grapples:
        return Action(RELEASE)
    step = advance(fight, mover, goal, speed(mover), gap)
    return Action(MOVE, point=spot_of(step)) if step.door == NOTHING else get_through(fight, actor, step.door)


def get_through(fight: Fight, actor: Combatant, door: int) -> Action:
    opening = at_feature(fight, actor, OPEN, door)
    if against_the_rules(fight, actor, opening) is None:
        return opening
    best, _ = way_to_force(fight, actor, door)
    return best


def way_to_force(fight: Fight, actor: Combatant, door: int) -> tuple[Action, int]:
    """A locked door is picked or broken, whichever takes the lower roll. It gives that roll too."""
    best = at_feature(fight, actor, UNLOCK, door)
    picks = state_of(fight, door).locked and not (actor.vehicle or is_enclosed(fight, actor))
    easiest = lock_dc(fight, door) - skill_bonus(actor, Skill.TECHNOLOGY, GLANCE) if picks else 99
    for number in range(weapon_count(fight, actor)):
        blow = at_feature(fight, actor, SMASH, door, number)
        shot = shot_of(fight, actor, blow)
        shortfall = dc_against_object(shot, unscaled_rank(shot, GLANCE), GLANCE) - object_toughness(
            fight, door, GLANCE
        )
        needed = FACES + 1 - failing_faces(fight, shortfall, margin_for(fight, 2))
        if needed < easiest and shot.weapon.firing.burst == 0:
            refusal = against_the_rules(fight, actor, blow)
            if refusal is None or refusal is NO_SHOT:
                best, easiest = blow, needed
    return best, easiest


def search(fight: Fight, actor: Combatant) -> Action:
    """For someone with no enemy in sight that it can do anything about."""
    mover = driven(fight, actor)
    for other in fight.combatants:
        if (
            is_target(fight, actor, other)
            and can_get_to(fight, mover, other)
            and can_hurt(fight, actor, other)
        ):
            return PASS
    spot = where_to_look(fight, mover)
    return PASS if spot is None else approach(fight, actor, spot, 1.0)


def seek_cover(fight: Fight, shot: Shot) -> Action:
    """To where it is safer or its target is not. It keeps its shot, and any declared cover or aim."""
    actor = shot.attacker
    is_settled = actor.cover != Cover.NONE or actor.braced or actor.aim_bonus > 0
    if fight.map.is_open_ground or is_settled or shot.weapon.close or actor.tactic == Tactic.AGGRESSIVE:
        return PASS
    return into_cover(fight, actor, shot.target) or PASS


def has_cover(fight: Fight, who: Combatant, threat: Combatant) -> bool:
    return who.cover != Cover.NONE or cover_between(fight, threat, who).cover != Cover.NONE


def must_get_round(fight: Fight, shot: Shot) -> bool:
    return why_not_get_at(fight, shot) is not None


def is_in_position(fight: Fight, shot: Shot) -> bool:
    """Whether getting nearer would do nothing for the range."""
    return is_near(shot.attacker, shot.target, shot.weapon.short) and not must_get_round(fight, shot)


def close_in(fight: Fight, shot: Shot) -> Action:
    if (
        not shot.weapon.close
        and is_in_total_cover(fight, shot.platform, shot.target)
        and (leaning := into_cover(fight, shot.attacker, shot.target))
    ):
        return leaning
    gap = ARMS_LENGTH if shot.weapon.close or must_get_round(fight, shot) else WELL_INSIDE * shot.weapon.short
    return approach(fight, shot.attacker, shot.target, gap)


def should_close(fight: Fight, shot: Shot, most_moves: float) -> bool:
    """Whether a better range band is near enough, and worth the cover, brace or evasion that it costs."""
    actor, weapon, mover = shot.attacker, shot.weapon, driven(fight, shot.attacker)
    metres = distance(actor, shot.target)
    if within(metres, weapon.short) or actor.braced or mover.aboard != NOBODY:
        return False
    at_medium = within(metres, weapon.medium)
    if actor.tactic != Tactic.AGGRESSIVE:
        if actor.tactic == Tactic.CAUTIOUS or has_cover(fight, mover, shot.target):
            return False
        if at_medium and (mover.evasion_kept_up or should_evade(fight, actor)):
            return False
    return metres - (weapon.short if at_medium else weapon.medium) <= most_moves * speed(mover)


def patience(actor: Combatant) -> float:
    """How many Moves it will spend to reach a better range band."""
    return 8.0 if actor.tactic == Tactic.AGGRESSIVE else 2.0


def looming_blade(fight: Fight, actor: Combatant) -> int:
    """An enemy with a close weapon that could reach it next turn, or `NOBODY`."""
    for other in fight.combatants:
        if other.side != actor.side and other.fighting and 0 <= other.in_hand < len(other.weapons):
            blade = other.weapons[other.in_hand].close
            if (
                blade
                and is_near(actor, other, speed(other) + CLOSE_RANGE)
                and is_spotted(fight, other, actor.side)
            ):
                return other.index
    return NOBODY


def keep_away(fight: Fight, actor: Combatant) -> Action:
    """A shooter gives ground to a blade if that puts it out of reach. The cautious give it regardless."""
    blade = NOBODY if actor.tactic == Tactic.AGGRESSIVE else looming_blade(fight, actor)
    if (
        blade != NOBODY
        and not is_enclosed(fight, actor)
        and not any(weapon.close for weapon in actor.weapons)
    ):
        threat = fight.combatants[blade]
        gets_clear = distance(actor, threat) + speed(driven(fight, actor)) > speed(threat) + CLOSE_RANGE
        if actor.tactic == Tactic.CAUTIOUS or (
            gets_clear and not has_cover(fight, actor, threat) and not actor.braced
        ):
            return away_from(fight, actor, threat)
    return PASS


def should_evade(fight: Fight, actor: Combatant) -> bool:
    """Anyone under bigger guns does, and a flier whose piloting is worth more than an aim."""
    mover = driven(fight, actor)
    if mover.evasion_kept_up or mover.aboard != NOBODY or mover.scale >= Scale.CAPITAL:
        return False
    if mover.vehicle:
        gain = evasive_defense(fight, mover, GLANCE) - dodge(fight, mover, GLANCE)
        if gain >= AIM_BONUS and (mover.scale != Scale.WALKER or actor.tactic == Tactic.CAUTIOUS):
            return True
    return is_outgunned(fight, mover)


def is_outgunned(fight: Fight, mover: Combatant) -> bool:
    return any(
        other.scale > mover.scale
        and other.side != mover.side
        and other.fighting
        and len(other.weapons) > 0
        and is_spotted(fight, other, mover.side)
        for other in fight.combatants
    )
