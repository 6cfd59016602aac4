"""Choosing the attack to make or to work toward, with as little weighing as will do."""

from firefight.core.space import is_near
from firefight.core.space.sightings import nearest_enemy
from firefight.core.state import NOBODY, UNLIMITED, Tactic
from firefight.games.sins.actions.attacks import ATTACK
from firefight.games.sins.actions.kinds import Action, against_the_rules
from firefight.games.sins.rules.shot import Shot
from firefight.games.sins.state import BARE_HANDS, FOCUSES, Combatant, Fight
from firefight.games.sins.tactics.scoring import chance_to_hurt
from firefight.games.sins.tactics.targets import is_target
from firefight.games.sins.tactics.weighing import NO_PLAN, Plan, best_attack, improved

SECOND_LOOK_ROUNDS = 8  # in case the GM has changed the target, or the shot has grown worse
CROWD = 16  # combatants
_WORTH_A_WALK = 0.1  # of a good shot, since the walk is in the score already


def best_plan(fight: Fight, actor: Combatant, last: Action, wanted: int = NOBODY) -> Plan:
    """`last` is what it has just done in this turn, and `wanted` is the enemy who matters most to a goal."""
    if wanted in (NOBODY, last.target) and _can_repeat(fight, actor, last):
        return _keep_firing(actor, last.target)
    target = steady_target(fight, actor) if wanted == NOBODY else NOBODY
    return _fresh_plan(fight, actor, wanted) if target == NOBODY else _keep_firing(actor, target)


def pick_a_focus(fight: Fight, actor: Combatant) -> None:
    """For a turn that begins with none, so that it can be routine. Only if a good shot is likely."""
    is_likely = fight.map.is_open_ground and (fight.round == 1 or actor.firing_on != NOBODY)
    if is_likely and _quarry(fight, actor) == NOBODY and _is_on_foot(actor) and actor.tactic != Tactic.TRADE:
        _fresh_plan(fight, actor, NOBODY)


def steady_target(fight: Fight, actor: Combatant) -> int:
    """Its quarry, if the rules allow a good shot at that with the only plain gun that it could use."""
    quarry = _quarry(fight, actor)
    if quarry == NOBODY or not 0 <= actor.in_hand < len(actor.weapons):
        return NOBODY
    weapon, target = actor.weapons[actor.in_hand], fight.combatants[quarry]
    if len(weapon.modes) > 1 or weapon.uses != UNLIMITED or weapon.firing.burst + weapon.firing.linked > 0:
        return NOBODY
    if weapon.close or against_the_rules(fight, actor, Action(ATTACK, quarry, actor.in_hand)) is not None:
        return NOBODY
    if len(actor.weapons) > 1 and _has_another_use(fight, actor):
        return NOBODY
    if actor.firing_on == quarry and fight.round % SECOND_LOOK_ROUNDS != 0:
        return quarry
    if fight.triggers.in_play:
        return NOBODY  # abilities may change the shot
    is_good = chance_to_hurt(fight, Shot(actor, actor, weapon, target)) >= actor.briefing.good_chance
    actor.firing_on = quarry if is_good else NOBODY
    return actor.firing_on


def _fresh_plan(fight: Fight, actor: Combatant, wanted: int) -> Plan:
    """It takes any good shot at its quarry. The first of a side to have none picks one for the rest."""
    quarry = _quarry(fight, actor) if wanted == NOBODY else NOBODY
    wanted = _first_listed(fight, actor) if wanted == NOBODY else wanted
    best = NO_PLAN if quarry == NOBODY else best_attack(fight, actor, quarry, wanted)
    if not (best.ready and best.score >= actor.briefing.good_shot):
        best = _look_round(fight, actor, wanted)
    is_in_hand = best.action.weapon == actor.in_hand and best.score >= actor.briefing.good_shot
    actor.firing_on = best.action.target if best.ready and is_in_hand else NOBODY
    if quarry == NOBODY and best.ready and _is_open(fight, actor, best.action.target):
        fight.focus[_fire_team(actor)] = best.action.target
    return best if best.score > 0 else improved(fight, actor, BARE_HANDS, NOBODY, wanted, best)


def _look_round(fight: Fight, actor: Combatant, wanted: int) -> Plan:
    """In a crowd, someone on foot goes for the nearest enemy unless that is a poor target."""
    in_a_crowd = len(fight.combatants) >= CROWD and wanted == NOBODY and _is_on_foot(actor)
    if in_a_crowd and not _is_there_for_vehicles(fight, actor):
        nearest = nearest_enemy(fight, actor)
        best = best_attack(fight, actor, nearest, wanted) if _is_open(fight, actor, nearest) else NO_PLAN
        if best.score >= actor.briefing.good_shot * (1.0 if best.ready else _WORTH_A_WALK):
            return best
    return best_attack(fight, actor, NOBODY, wanted)


def _fire_team(actor: Combatant) -> int:
    """Its place in `Fight.focus`. A large side splits by the order of the file, as it is lined up."""
    return (actor.side + actor.index // CROWD * 2) % FOCUSES


def _is_on_foot(actor: Combatant) -> bool:
    return not actor.vehicle and actor.aboard == NOBODY


def _is_there_for_vehicles(fight: Fight, actor: Combatant) -> bool:
    """With a Heavy weapon and an enemy vehicle about, it leaves the infantry to its friends."""
    return any(other.vehicle and is_target(fight, actor, other) for other in fight.combatants) and any(
        weapon.firing.heavy and weapon.uses != 0 for weapon in actor.weapons
    )


def _quarry(fight: Fight, actor: Combatant) -> int:
    """Whom someone on foot looks at first: whom it is aiming at, or was told to, or its side is firing on."""
    if not _is_on_foot(actor) or _is_there_for_vehicles(fight, actor):
        return NOBODY
    if actor.aim_bonus > 0 and _is_open(fight, actor, actor.aim_at):
        return actor.aim_at
    listed = _first_listed(fight, actor)
    quarry = fight.focus[_fire_team(actor)] if listed == NOBODY else listed
    return quarry if _is_open(fight, actor, quarry) else NOBODY


def _first_listed(fight: Fight, actor: Combatant) -> int:
    return next(
        (one for one in actor.briefing.targets if is_target(fight, actor, fight.combatants[one])), NOBODY
    )


def _is_open(fight: Fight, actor: Combatant, index: int) -> bool:
    """Whether it is a target, and one that takes no more thought than a person does."""
    if index == NOBODY:
        return False
    other = fight.combatants[index]
    return not other.vehicle and other.scale == actor.scale and is_target(fight, actor, other)


def _keep_firing(actor: Combatant, target: int) -> Plan:
    return Plan(1.0, Action(ATTACK, target, actor.in_hand), True, actor.weapons[actor.in_hand].mode)


def _can_repeat(fight: Fight, actor: Combatant, last: Action) -> bool:
    """On foot, a shot that it has just taken needs no weighing again while the target stands."""
    if last.kind is not ATTACK or last.weapon != actor.in_hand or not _is_on_foot(actor):
        return False
    target = fight.combatants[last.target]
    return actor.weapons[last.weapon].uses != 0 and not target.vehicle and is_target(fight, actor, target)


def _has_another_use(fight: Fight, actor: Combatant) -> bool:
    """Whether a weapon that is not in hand could reach anyone."""
    for number, spare in enumerate(actor.weapons):
        if number != actor.in_hand and spare.uses != 0:
            for other in fight.combatants:
                is_in_reach = other.side != actor.side and is_near(actor, other, spare.long)
                if is_in_reach and is_target(fight, actor, other):
                    return True
    return False
