"""Where a tactic moves."""

from firefight.core.obstacles import NO_SHOT
from firefight.core.seldom import seldom
from firefight.core.space import distance, is_near, within
from firefight.core.space.doors import advance, state_of
from firefight.core.space.geometry import Placed, spot_of
from firefight.core.space.sightings import can_get_to, where_to_look
from firefight.core.state import NOBODY
from firefight.core.table import GLANCE
from firefight.core.terrain import NOTHING, Cover
from firefight.games.sins.actions.doors import OPEN, SMASH, UNLOCK, at_feature
from firefight.games.sins.actions.holds import RELEASE
from firefight.games.sins.actions.kinds import Action, against_the_rules, shot_of
from firefight.games.sins.actions.movement import MOVE, away_from, into_cover
from firefight.games.sins.actions.waiting import PASS
from firefight.games.sins.rules.checks import Skill, skill_bonus
from firefight.games.sins.rules.cover import cover_against, is_in_total_cover
from firefight.games.sins.rules.crews import driven, is_enclosed, weapon_count
from firefight.games.sins.rules.damage import margin_for
from firefight.games.sins.rules.movement import ARMS_LENGTH, speed
from firefight.games.sins.rules.objects import dc_against_object, lock_dc, object_toughness
from firefight.games.sins.rules.shot import Shot, range_penalty, unscaled_rank
from firefight.games.sins.rules.targeting import why_not_get_at
from firefight.games.sins.state import CLOSE_RANGE, Combatant, Fight
from firefight.games.sins.state.briefing import Ground
from firefight.games.sins.tactics import presets
from firefight.games.sins.tactics.chases import gives_ground, has_cover, looming_blade
from firefight.games.sins.tactics.posture import should_evade
from firefight.games.sins.tactics.scoring import FACES, failing_faces
from firefight.games.sins.tactics.targets import can_hurt, is_target

FAR_TO_CLOSE = 8.0  # Moves, for someone who is told to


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
    if fight.map.is_open_ground or is_settled or shot.weapon.close or presets.ground(actor) == Ground.CLOSE:
        return PASS
    if _is_flanking(fight, shot):
        return PASS
    return into_cover(fight, actor, shot.target) or PASS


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
    right_up = shot.weapon.close or must_get_round(fight, shot) or _is_flanking(fight, shot)
    gap = ARMS_LENGTH if right_up else shot.attacker.briefing.well_inside * shot.weapon.short
    return approach(fight, shot.attacker, shot.target, gap)


def _is_flanking(fight: Fight, shot: Shot) -> bool:
    """It is to go round its target's cover, and has yet to. A Burst takes no notice of cover."""
    if shot.attacker.briefing.ground != Ground.FLANK or shot.weapon.firing.burst > 0:
        return False
    metres = distance(shot.attacker, shot.target)
    return cover_against(fight, shot.platform, shot.target, metres).cover != Cover.NONE


def should_close(fight: Fight, shot: Shot, most_moves: float) -> bool:
    """Whether a better shot is near enough, and worth the cover, brace or evasion that it costs."""
    actor, weapon, mover = shot.attacker, shot.weapon, driven(fight, shot.attacker)
    if actor.braced or mover.aboard != NOBODY:
        return False
    metres = distance(actor, shot.target)
    if _is_flanking(fight, shot):
        return metres - CLOSE_RANGE <= most_moves * speed(mover)
    if within(metres, weapon.short):
        return False
    at_medium, ground = within(metres, weapon.medium), presets.ground(actor)
    if ground == Ground.FLANK:  # there is no cover to go round
        most_moves = min(most_moves, actor.briefing.patience)
    if ground != Ground.CLOSE:
        if ground == Ground.HOLD or ground == Ground.KEEP_OFF or has_cover(fight, mover, shot.target):
            return False
        if at_medium and (mover.evasion_kept_up or should_evade(fight, actor)):
            return False
    return metres - (weapon.short if at_medium else weapon.medium) <= most_moves * speed(mover)


def patience(actor: Combatant) -> float:
    """How many Moves it will spend to reach a better shot."""
    ground = presets.ground(actor)
    return FAR_TO_CLOSE if ground == Ground.CLOSE or ground == Ground.FLANK else actor.briefing.patience


def keep_away(fight: Fight, shot: Shot) -> Action:
    actor = shot.attacker
    blade = looming_blade(fight, actor)
    if blade != NOBODY and gives_ground(fight, actor, fight.combatants[blade]):
        return away_from(fight, actor, fight.combatants[blade])
    return _outrange(fight, shot) if presets.ground(actor) == Ground.KEEP_OFF else PASS


@seldom
def _outrange(fight: Fight, shot: Shot) -> Action:
    """In the open, it backs to where its target's gun is at a worse range, if its own is not."""
    actor, target, mover = shot.attacker, shot.target, driven(fight, shot.attacker)
    if not 0 <= target.in_hand < len(target.weapons) or actor.braced or has_cover(fight, mover, target):
        return PASS
    gun, metres = target.weapons[target.in_hand], distance(actor, target)
    room = min(patience(actor) * speed(mover), shot.weapon.short - metres)
    if room <= 0 or range_penalty(gun, metres + room) >= range_penalty(gun, metres):
        return PASS
    return away_from(fight, actor, target, min(room, speed(mover)))
