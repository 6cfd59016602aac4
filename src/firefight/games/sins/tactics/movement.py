"""Where a tactic moves, and when it keeps its head down."""

from firefight.core.space import distance, is_near, within
from firefight.core.state import NOBODY, Tactic
from firefight.core.table import GLANCE
from firefight.games.sins.actions.efforts import AIM_BONUS
from firefight.games.sins.actions.holds import RELEASE
from firefight.games.sins.actions.kinds import Action
from firefight.games.sins.actions.movement import away_from, toward
from firefight.games.sins.actions.waiting import PASS
from firefight.games.sins.rules.cover import is_in_total_cover
from firefight.games.sins.rules.crews import driven, is_enclosed
from firefight.games.sins.rules.defense import dodge, evasive_defense
from firefight.games.sins.rules.movement import ARMS_LENGTH, speed
from firefight.games.sins.rules.shot import Shot
from firefight.games.sins.state import CLOSE_RANGE, Combatant, Cover, Fight, Scale

WELL_INSIDE = 0.8  # of short range, so that a target's next step does not take it out again


def approach(fight: Fight, actor: Combatant, goal: Combatant, gap: float) -> Action:
    return Action(RELEASE) if driven(fight, actor).grapples else toward(fight, actor, goal, gap)


def must_get_round(fight: Fight, shot: Shot) -> bool:
    return shot.weapon.firing.burst == 0 and is_in_total_cover(fight, shot.attacker, shot.target)


def is_in_position(fight: Fight, shot: Shot) -> bool:
    """Whether getting nearer would do nothing for the range."""
    return is_near(shot.attacker, shot.target, shot.weapon.short) and not must_get_round(fight, shot)


def close_in(fight: Fight, shot: Shot) -> Action:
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
        if actor.tactic == Tactic.CAUTIOUS or mover.cover != Cover.NONE:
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
            if blade and is_near(actor, other, speed(other) + CLOSE_RANGE):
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
        if actor.tactic == Tactic.CAUTIOUS or (gets_clear and actor.cover == Cover.NONE and not actor.braced):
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
        other.scale > mover.scale and other.side != mover.side and other.fighting and len(other.weapons) > 0
        for other in fight.combatants
    )
