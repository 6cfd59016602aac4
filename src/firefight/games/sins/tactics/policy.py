"""What a combatant does when nobody tells it. Every choice is one that the rules allow."""

from firefight.core.pursuit.choosing import objective_of
from firefight.core.pursuit.objectives import JUST_FIGHT, Duty, Objective
from firefight.core.seldom import seldom
from firefight.core.space import distance, is_near
from firefight.core.space.sightings import look_around
from firefight.core.state import NOBODY, Tactic
from firefight.core.terrain import NOTHING
from firefight.core.triggers.victory import morale_broken
from firefight.games.sins.actions.attacks import ATTACK, BOMBARD
from firefight.games.sins.actions.efforts import AIM, AIM_BONUS, OUTMANEUVER, PUSH, SIGHT
from firefight.games.sins.actions.holds import ESCAPE
from firefight.games.sins.actions.kinds import (
    Action,
    against_the_rules,
    allowed,
    can_afford,
    has_one_action,
    shot_of,
)
from firefight.games.sins.actions.movement import EVADE, GO_PRONE, STAND, SURRENDER, away_from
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
from firefight.games.sins.state.briefing import SpareMove
from firefight.games.sins.tactics import presets
from firefight.games.sins.tactics.abilities import use_an_ability
from firefight.games.sins.tactics.chases import could_charge
from firefight.games.sins.tactics.crews import (
    fly_for_the_gunners,
    guns_are_spoken_for,
    is_left_without_a_gun,
    take_a_seat,
)
from firefight.games.sins.tactics.first_aid import aid_under_fire, patient_under_fire
from firefight.games.sins.tactics.movement import (
    close_in,
    is_in_position,
    keep_away,
    patience,
    search,
    seek_cover,
    should_close,
)
from firefight.games.sins.tactics.planning import best_plan
from firefight.games.sins.tactics.posture import is_outgunned, lies_low, should_evade, would_crawl
from firefight.games.sins.tactics.pursuit import MEANS, is_worth_pressing, keeps_to, pursue
from firefight.games.sins.tactics.pushes import push_for
from firefight.games.sins.tactics.retreat import is_a_hopeless_charge, leave, withdraw
from firefight.games.sins.tactics.scoring import FACES, needed_face, only_softens
from firefight.games.sins.tactics.targets import first_weapon, is_target
from firefight.games.sins.tactics.weighing import NO_PLAN, Plan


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
    if (gives_up or morale_broken(fight, actor)) and (action := leave(fight, actor)).kind is not END_TURN:
        return action
    floored = mover.prone and not lies_low(fight, actor, objective)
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
        step = PASS if actor.prone else _step_before_firing(fight, objective, shot)
        if step.kind is not END_TURN:
            return step
        if _needs_the_sight(fight, shot):
            return Action(SIGHT, attack.target)
    if not (actor.prone or weapon.close) and _drops_prone(fight, objective, shot):
        return Action(GO_PRONE)
    attack = _readied(fight, shot, attack)
    push = push_for(shot) if attack.kind in (ATTACK, BOMBARD) else Push.NONE
    if push != Push.NONE and not _needs_its_speed(fight, actor, objective) and allowed(fight, actor, attack):
        return Action(PUSH, option=push)
    return attack


def _step_before_firing(fight: Fight, objective: Objective, shot: Shot) -> Action:
    actor, sheltering = shot.attacker, seek_cover(fight, shot)
    if _will_do(fight, actor, sheltering) and keeps_to(fight, objective, sheltering):
        return sheltering
    closes = objective.duty == Duty.FIGHT and actor.aim_bonus == 0 and should_close(fight, shot, 1.0)
    return close_in(fight, shot) if closes else PASS


def _drops_prone(fight: Fight, objective: Objective, shot: Shot) -> bool:
    """Not while it has somewhere to go."""
    actor = shot.attacker
    if not lies_low(fight, actor, objective):
        return False
    return actor.staggered or not (
        should_close(fight, shot, patience(actor)) or patient_under_fire(fight, actor) != NOBODY
    )


def _needs_its_speed(fight: Fight, actor: Combatant, objective: Objective) -> bool:
    has_far_to_go = objective.duty != Duty.FIGHT and objective.zone == NOTHING
    return has_far_to_go or patient_under_fire(fight, actor) != NOBODY


@seldom
def _work_toward(fight: Fight, shot: Shot, attack: Action) -> Action:
    """For a shot that cannot count yet: get to short range, then aim."""
    actor = shot.attacker
    if (
        shot.weapon.close
        and is_a_hopeless_charge(fight, shot)
        and _will_do(fight, actor, leave(fight, actor))
    ):
        return leave(fight, actor)
    if not is_in_position(fight, shot):
        stands = driven(fight, actor).prone and not would_crawl(shot)
        step = Action(STAND) if stands else close_in(fight, shot)
        if allowed(fight, actor, step):
            return Action(EVADE) if _weaves(fight, shot) else step
    if needs_drawing(actor, attack.weapon):
        return Action(DRAW, weapon=attack.weapon)
    if actor.aim_next > 0 or is_left_without_a_gun(fight, shot):
        return PASS
    sight = Action(SIGHT, attack.target)
    return sight if shot.weapon.telescopic and allowed(fight, actor, sight) else Action(AIM, attack.target)


def _weaves(fight: Fight, shot: Shot) -> bool:
    """Closing on bigger guns, it spends one of its two Moves on evading, unless it can strike this turn."""
    actor = shot.attacker
    if shot.weapon.close and could_charge(actor, shot.target):
        return False
    if presets.spare_move(actor) == SpareMove.AIM or actor.moves == 0 or has_one_action(fight, actor):
        return False
    return should_evade(fight, actor) and is_outgunned(fight, driven(fight, actor))


def _needs_the_sight(fight: Fight, shot: Shot) -> bool:
    """One shot at +5 beats two at +2 only when nothing but a 20 would hit."""
    if not shot.weapon.telescopic or shot.attacker.aim_bonus > AIM_BONUS:
        return False
    return needed_face(fight, shot, distance(shot.attacker, shot.target)) >= FACES


def _spare_action(fight: Fight, actor: Combatant, objective: Objective, plan: Plan) -> Action:
    """What is left of the turn goes on staying alive, then on the next shot."""
    shot, mover = shot_of(fight, actor, plan.action), driven(fight, actor)
    armed = plan.score > 0
    if (not armed or only_softens(shot.weapon.firing)) and _will_do(
        fight, actor, action := _with_nobody_to_hurt(fight, actor, objective, not armed)
    ):
        return action
    if mover.grabbed_by != NOBODY and _will_do(fight, actor, Action(ESCAPE)):
        return Action(ESCAPE)
    stays_down = mover.prone and plan.ready and not shot.weapon.close and lies_low(fight, actor, objective)
    if mover.prone and not stays_down and _will_do(fight, actor, Action(STAND)):
        return Action(STAND)
    is_free = not stays_down and (armed or objective.duty == Duty.FIGHT)
    action = _reposition(fight, shot, plan) if is_free else PASS
    if _will_do(fight, actor, action) and keeps_to(fight, objective, action):
        return action
    fires = armed and not is_left_without_a_gun(fight, shot)
    if (action := _upkeep(fight, actor, fires)).kind is not END_TURN:
        return action
    if fires and actor.aim_next == 0 and not shot.weapon.firing.tow_cable:
        action = Action(AIM, plan.action.target)
        return action if allowed(fight, actor, action) else PASS
    action = fly_for_the_gunners(fight, shot) if armed and not fires else PASS
    return action if _will_do(fight, actor, action) and keeps_to(fight, objective, action) else PASS


@seldom
def _with_nobody_to_hurt(fight: Fight, actor: Combatant, objective: Objective, is_idle: bool) -> Action:
    tends = is_idle and objective.duty == Duty.FIGHT
    action = aid_under_fire(fight, actor, is_idle=True) if tends else PASS
    return action if _will_do(fight, actor, action) else withdraw(fight, actor, objective, is_idle)


def _upkeep(fight: Fight, actor: Combatant, fires: bool) -> Action:
    """Evading, shields and ion damage."""
    spare_move = presets.spare_move(actor)
    if spare_move == SpareMove.RECHARGE and allowed(fight, actor, Action(RECHARGE)):
        return Action(RECHARGE)
    only_aims = fires and spare_move == SpareMove.AIM
    if not only_aims and should_evade(fight, actor) and allowed(fight, actor, Action(EVADE)):
        return Action(EVADE)
    # A gunner has better things to do than shields, and leaves them to the others.
    busy = only_aims or (fires and actor.station == Station.GUNNER)
    if not busy and allowed(fight, actor, Action(RECHARGE)):
        return Action(RECHARGE)
    return Action(REPAIR) if allowed(fight, actor, Action(REPAIR)) else PASS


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
    return PASS if shot.weapon.close else keep_away(fight, shot)


@seldom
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
