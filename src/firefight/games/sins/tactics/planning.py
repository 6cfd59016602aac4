"""Choosing the attack to make or to work toward, with as little weighing as will do."""

from firefight.core.space import distance, is_near
from firefight.core.state import NOBODY, UNLIMITED
from firefight.games.sins.actions.attacks import ATTACK
from firefight.games.sins.actions.kinds import Action, against_the_rules
from firefight.games.sins.rules.shot import Shot
from firefight.games.sins.state import BARE_HANDS, Combatant, Fight
from firefight.games.sins.tactics.scoring import needed_face, worth
from firefight.games.sins.tactics.targets import is_target
from firefight.games.sins.tactics.weighing import NO_PLAN, Plan, best_attack, improved

SECOND_LOOK_ROUNDS = 5


def best_plan(fight: Fight, actor: Combatant, last: Action, wanted: int = NOBODY) -> Plan:
    """`last` is what it has just done in this turn, and `wanted` is the enemy who matters most to a goal."""
    if wanted in (NOBODY, last.target) and _can_repeat(fight, actor, last):
        return _keep_firing(actor, last.target)
    target = steady_target(fight, actor) if wanted == NOBODY else NOBODY
    return _fresh_plan(fight, actor, wanted) if target == NOBODY else _keep_firing(actor, target)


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
    if actor.aim_bonus > 0 and actor.aim_at == quarry and fight.round % SECOND_LOOK_ROUNDS != 0:
        return quarry  # with a second look now and then, in case the GM chose the aim or changed the target
    if fight.triggers.in_play:
        return NOBODY  # abilities may change the shot
    shot = Shot(actor, actor, weapon, target)
    score = worth(fight, shot, needed_face(fight, shot, distance(actor, target)))
    return quarry if score >= actor.briefing.good_shot else NOBODY


def _fresh_plan(fight: Fight, actor: Combatant, wanted: int) -> Plan:
    """It takes any good shot at its quarry. The first of a side to have none picks one for the rest."""
    quarry = _quarry(fight, actor) if wanted == NOBODY else NOBODY
    wanted = _first_listed(fight, actor) if wanted == NOBODY else wanted
    best = NO_PLAN if quarry == NOBODY else best_attack(fight, actor, quarry, wanted)
    if best.ready and best.score >= actor.briefing.good_shot:
        return best
    best = best_attack(fight, actor, NOBODY, wanted)
    if quarry == NOBODY and best.ready and _is_open(fight, actor, best.action.target):
        fight.focus[actor.side % len(fight.focus)] = best.action.target
    return best if best.score > 0 else improved(fight, actor, BARE_HANDS, NOBODY, wanted, best)


def _quarry(fight: Fight, actor: Combatant) -> int:
    """Whom someone on foot looks at first: whom it is aiming at, or was told to, or its side is firing on."""
    if actor.vehicle or actor.aboard != NOBODY:
        return NOBODY
    if actor.aim_bonus > 0 and _is_open(fight, actor, actor.aim_at):
        return actor.aim_at
    listed = _first_listed(fight, actor)
    quarry = fight.focus[actor.side % len(fight.focus)] if listed == NOBODY else listed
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
    if last.kind is not ATTACK or last.weapon != actor.in_hand or actor.vehicle or actor.aboard != NOBODY:
        return False
    target = fight.combatants[last.target]
    return actor.weapons[last.weapon].uses != 0 and not target.vehicle and is_target(fight, actor, target)


def _has_another_use(fight: Fight, actor: Combatant) -> bool:
    """Whether a weapon that is not in hand could reach anyone."""
    for number, spare in enumerate(actor.weapons):
        if number != actor.in_hand and spare.uses != 0:
            for other in fight.combatants:
                if is_target(fight, actor, other) and is_near(actor, other, spare.long):
                    return True
    return False
