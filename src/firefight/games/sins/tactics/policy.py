"""What a combatant does when nobody tells it. Every choice is one that the rules allow."""

from firefight.core.pursuit.choosing import objective_of
from firefight.core.pursuit.objectives import JUST_FIGHT, UNHURRIED, Duty, Objective
from firefight.core.space import distance, is_near
from firefight.core.space.sightings import look_around
from firefight.core.state import NOBODY, Tactic
from firefight.core.terrain import NOTHING, Cover
from firefight.games.sins.actions.attacks import ATTACK, BOMBARD
from firefight.games.sins.actions.efforts import AIM, AIM_BONUS, OUTMANEUVER, PUSH, SIGHT
from firefight.games.sins.actions.holds import ESCAPE, RELEASE
from firefight.games.sins.actions.kinds import (
    Action,
    against_the_rules,
    allowed,
    can_afford,
    has_one_action,
    shot_of,
)
from firefight.games.sins.actions.movement import EVADE, FLEE, GO_PRONE, STAND, SURRENDER, away_from
from firefight.games.sins.actions.vehicles import RECHARGE, REPAIR
from firefight.games.sins.actions.waiting import END_TURN, PASS
from firefight.games.sins.actions.weapons import BRACE, DRAW, SWITCH_MODE
from firefight.games.sins.rules.burst import WIDE_MISS
from firefight.games.sins.rules.crews import driven, needs_drawing, weapon_count, weapon_of
from firefight.games.sins.rules.hits import can_matter
from firefight.games.sins.rules.movement import speed
from firefight.games.sins.rules.shot import Shot
from firefight.games.sins.rules.targeting import NOT_BRACED, must_brace
from firefight.games.sins.state import Combatant, Cost, Fight, Part, Push, Station
from firefight.games.sins.tactics.abilities import use_an_ability
from firefight.games.sins.tactics.crews import guns_are_spoken_for, take_a_seat
from firefight.games.sins.tactics.first_aid import aid_under_fire
from firefight.games.sins.tactics.movement import (
    close_in,
    is_in_position,
    is_outgunned,
    keep_away,
    looming_blade,
    patience,
    search,
    seek_cover,
    should_close,
    should_evade,
)
from firefight.games.sins.tactics.planning import NO_PLAN, Plan, best_plan
from firefight.games.sins.tactics.pursuit import MEANS, is_worth_pressing, keeps_to, pursue
from firefight.games.sins.tactics.retreat import wants_out
from firefight.games.sins.tactics.scoring import FACES, needed_face
from firefight.games.sins.tactics.targets import first_weapon, is_target


def choose(fight: Fight, actor: Combatant, last: Action) -> Action:
    """The action that follows the `last` one. A turn starts from `PASS`, and comes to it again."""
    if not can_afford(fight, actor, Cost.MOVE) or not actor.acts:
        return PASS
    look_around(fight)
    if actor.tactic == Tactic.TRADE:
        return _trade(fight, actor)
    objective = objective_of(fight, MEANS, actor) if fight.mission.has_goals else JUST_FIGHT
    if objective.duty == Duty.WAIT:
        return PASS
    action = _first_things(fight, actor, objective)
    if _will_do(fight, actor, action):
        return action
    plan = best_plan(fight, actor, last, objective.wanted)
    if objective.duty != Duty.FIGHT:
        plan = plan if is_worth_pressing(fight, objective, plan) else NO_PLAN
        if _will_do(fight, actor, action := pursue(fight, actor, objective, plan)):
            return action
    if fight.triggers.in_play and _will_do(fight, actor, action := use_an_ability(fight, actor, plan)):
        return action
    if plan.score > 0 and actor.standards > 0:
        action = _press(fight, actor, objective, plan)
        if _will_do(fight, actor, action) and keeps_to(fight, objective, action):
            return action
    return _spare_action(fight, actor, objective, plan)


def _will_do(fight: Fight, actor: Combatant, action: Action) -> bool:
    return action.kind is not END_TURN and allowed(fight, actor, action)


def _trade(fight: Fight, actor: Combatant) -> Action:
    """Its first weapon, as it is set, on the nearest enemy that the weapon can touch."""
    best, nearest, number = PASS, 0.0, first_weapon(fight, actor)
    if actor.standards == 0:
        return best
    for other in fight.combatants:
        if is_target(fight, actor, other) and (best.target == NOBODY or distance(actor, other) < nearest):
            action = Action(ATTACK, other.index, number)
            reason = against_the_rules(fight, actor, action)
            possible = reason is None or reason is NOT_BRACED
            if possible and can_matter(fight, shot_of(fight, actor, action)):
                best, nearest = action, distance(actor, other)
    if best.target != NOBODY:
        best = _readied(fight, shot_of(fight, actor, best), best)
    return best if _will_do(fight, actor, best) else PASS


def _readied(fight: Fight, shot: Shot, attack: Action) -> Action:
    """The attack, or what the weapon needs first."""
    actor = shot.attacker
    unbraced = must_brace(shot)
    if needs_drawing(actor, attack.weapon) and (unbraced or not allowed(fight, actor, attack)):
        return Action(DRAW, weapon=attack.weapon)
    return Action(BRACE) if unbraced else attack


def _first_things(fight: Fight, actor: Combatant, objective: Objective) -> Action:
    """What comes before any attack."""
    mover = driven(fight, actor)
    held = mover.grabbed_by != NOBODY
    gives_up = objective.duty == Duty.LEAVE
    if gives_up and mover.aboard == NOBODY and speed(mover) == 0:
        return Action(SURRENDER)
    if mover.aboard == NOBODY and (gives_up or wants_out(fight, actor)) and not mover.immobile:
        return Action(ESCAPE if held else RELEASE if mover.grapples else FLEE)
    floored = mover.prone and actor.tactic != Tactic.CAUTIOUS
    if (held or floored) and actor.moves > 0 and not has_one_action(fight, actor):
        return Action(ESCAPE if held else STAND)
    action = aid_under_fire(fight, actor) if objective.leaves_time_for_aid else PASS
    return take_a_seat(fight, actor) if action.kind is END_TURN and actor.aboard != NOBODY else action


def _press(fight: Fight, actor: Combatant, objective: Objective, plan: Plan) -> Action:
    """The plan's attack, or the next step toward it."""
    attack, shot = plan.action, shot_of(fight, actor, plan.action)
    weapon, full_turn = shot.weapon, actor.moves > 0 and not has_one_action(fight, actor)
    if not plan.ready:
        return _work_toward(fight, shot, attack)
    if shot.platform is not actor and guns_are_spoken_for(fight, actor):
        return PASS
    if weapon.mode != plan.mode:
        return Action(SWITCH_MODE, weapon=attack.weapon, option=plan.mode)
    if shot.part == Part.JOINT and not shot.target.is_vulnerable:
        return Action(OUTMANEUVER, attack.target)
    if full_turn and not needs_drawing(actor, attack.weapon):
        if actor.prone and weapon.close:
            return Action(STAND)
        sheltering = seek_cover(fight, shot)
        if _will_do(fight, actor, sheltering) and keeps_to(fight, objective, sheltering):
            return sheltering
        if objective.duty == Duty.FIGHT and actor.aim_bonus == 0 and should_close(fight, shot, 1.0):
            return close_in(fight, shot)
        if _needs_the_sight(fight, shot):
            return Action(SIGHT, attack.target)
    reeling = actor.staggered and not actor.prone and actor.tactic != Tactic.AGGRESSIVE
    reeling = reeling and objective.duty in UNHURRIED
    if reeling and not weapon.close and _may_lie_low(fight, actor):
        return Action(GO_PRONE)
    attack = _readied(fight, shot, attack)
    has_far_to_go = objective.duty != Duty.FIGHT and objective.zone == NOTHING
    if attack.kind in (ATTACK, BOMBARD) and not has_far_to_go and _should_push(fight, shot, attack):
        return Action(PUSH, option=Push.DC)
    return attack


def _work_toward(fight: Fight, shot: Shot, attack: Action) -> Action:
    """For a shot that cannot count yet: get to short range, then aim."""
    actor = shot.attacker
    if not is_in_position(fight, shot):
        step = Action(STAND) if driven(fight, actor).prone else close_in(fight, shot)
        if allowed(fight, actor, step):
            return Action(EVADE) if _weaves(fight, actor) else step
    if needs_drawing(actor, attack.weapon):
        return Action(DRAW, weapon=attack.weapon)
    if actor.aim_next > 0:
        return PASS
    sight = Action(SIGHT, attack.target)
    return sight if shot.weapon.telescopic and allowed(fight, actor, sight) else Action(AIM, attack.target)


def _weaves(fight: Fight, actor: Combatant) -> bool:
    """Closing on bigger guns, it spends one of its two Moves on evading."""
    if actor.tactic == Tactic.AGGRESSIVE or actor.moves == 0 or has_one_action(fight, actor):
        return False
    return should_evade(fight, actor) and is_outgunned(fight, driven(fight, actor))


def _needs_the_sight(fight: Fight, shot: Shot) -> bool:
    """One shot at +5 beats two at +2 only when nothing but a 20 would hit."""
    if not shot.weapon.telescopic or shot.attacker.aim_bonus > AIM_BONUS:
        return False
    return needed_face(fight, shot, distance(shot.attacker, shot.target)) >= FACES


def _should_push(fight: Fight, shot: Shot, attack: Action) -> bool:
    """A first Push costs a shooter only speed. The sensible, if not minions, keep it to finish someone."""
    actor = shot.attacker
    if actor.fatigue > 0 or actor.push != Push.NONE or actor.vehicle or shot.weapon.close:
        return False
    finishing = actor.tactic == Tactic.SENSIBLE and shot.target.injuries > 0 and not actor.minion
    return (finishing or actor.tactic == Tactic.AGGRESSIVE) and allowed(fight, actor, attack)


def _spare_action(fight: Fight, actor: Combatant, objective: Objective, plan: Plan) -> Action:
    """What is left of the turn goes on staying alive, then on the next shot."""
    shot, mover = shot_of(fight, actor, plan.action), driven(fight, actor)
    armed = plan.score > 0
    shoots = armed and not shot.weapon.close
    lies_low = actor.tactic == Tactic.CAUTIOUS and objective.duty in UNHURRIED
    hugs_the_ground = shoots and plan.ready and lies_low and _may_lie_low(fight, actor)
    if hugs_the_ground and _will_do(fight, actor, Action(GO_PRONE)):
        return Action(GO_PRONE)
    if mover.grabbed_by != NOBODY and _will_do(fight, actor, Action(ESCAPE)):
        return Action(ESCAPE)
    if mover.prone and not hugs_the_ground and _will_do(fight, actor, Action(STAND)):
        return Action(STAND)
    action = _reposition(fight, shot, plan) if armed or objective.duty == Duty.FIGHT else PASS
    if _will_do(fight, actor, action) and keeps_to(fight, objective, action):
        return action
    reckless = armed and actor.tactic == Tactic.AGGRESSIVE
    if not reckless and should_evade(fight, actor) and _will_do(fight, actor, Action(EVADE)):
        return Action(EVADE)
    # A gunner has better things to do than shields, and leaves them to the others.
    busy = reckless or (armed and actor.station == Station.GUNNER)
    if not busy and _will_do(fight, actor, Action(RECHARGE)):
        return Action(RECHARGE)
    if _will_do(fight, actor, Action(REPAIR)):
        return Action(REPAIR)
    if armed and actor.aim_next == 0 and not shot.weapon.firing.tow_cable:
        action = Action(AIM, plan.action.target)
        return action if allowed(fight, actor, action) else PASS
    return PASS


def _may_lie_low(fight: Fight, actor: Combatant) -> bool:
    in_the_open = not actor.vehicle and actor.aboard == NOBODY and actor.cover == Cover.NONE
    return in_the_open and looming_blade(fight, actor) == NOBODY


def _reposition(fight: Fight, shot: Shot, plan: Plan) -> Action:
    actor = shot.attacker
    if plan.score == 0:
        looking = search(fight, actor)
        return _make_room_for_a_blast(fight, actor) if looking.kind is END_TURN else looking
    if actor.aim_next > 0:
        return PASS  # a move would lose the aim just taken
    if not plan.ready and not is_in_position(fight, shot):
        return close_in(fight, shot)
    if should_close(fight, shot, patience(actor)):
        return close_in(fight, shot)
    return PASS if shot.weapon.close else keep_away(fight, actor)


def _make_room_for_a_blast(fight: Fight, actor: Combatant) -> Action:
    widest = 0.0
    for number in range(weapon_count(fight, actor)):
        weapon = weapon_of(fight, actor, number)
        for mode in weapon.modes:
            widest = max(widest, mode.burst if weapon.uses != 0 else 0.0)
    for other in fight.combatants:
        if widest > 0 and is_target(fight, actor, other) and is_near(actor, other, widest + WIDE_MISS):
            return away_from(fight, actor, other)
    return PASS
