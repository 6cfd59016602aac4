"""Which ability to use in place of an attack or before it, and how much to put into one that has levels."""

from firefight.core.ability import Ability, Switch
from firefight.core.seldom import seldom
from firefight.core.space import distance
from firefight.core.space.geometry import spot_of
from firefight.core.space.sight import has_line_of_sight
from firefight.core.space.sightings import nearest_enemy
from firefight.core.state import NOBODY
from firefight.core.table import GLANCE
from firefight.core.triggers.moments import end_attack
from firefight.core.triggers.worth import A_MOVE, Values, best_use, is_ready, reach_needed
from firefight.core.when_if_do import Instruction, Situation, Verb
from firefight.games.sins.actions.abilities import SET_LEVEL, USE
from firefight.games.sins.actions.kinds import Action, can_afford, has_one_action, shot_of
from firefight.games.sins.actions.waiting import END_TURN, PASS
from firefight.games.sins.rules.equipment import is_armed
from firefight.games.sins.rules.instructions import RULES, free_attack
from firefight.games.sins.rules.movement import ARMS_LENGTH
from firefight.games.sins.rules.saves import save_bonus
from firefight.games.sins.rules.shot import Shot, begin_attack
from firefight.games.sins.rules.targeting import why_not_shoot
from firefight.games.sins.state import Combatant, Condition, Cost, Fight, Stat
from firefight.games.sins.state.briefing import Spending
from firefight.games.sins.tactics.movement import approach
from firefight.games.sins.tactics.posture import could_fire_on
from firefight.games.sins.tactics.retreat import is_kept_at_bay
from firefight.games.sins.tactics.scoring import (
    FACES,
    INJURY,
    failing_faces,
    menace,
    needed_face,
    of_damage,
    worth,
)
from firefight.games.sins.tactics.weighing import Plan

# What each costs its bearer in a round, as a share of a takedown.
_CONDITIONS = {
    Condition.DAZED: 0.04,
    Condition.STAGGERED: 0.3,
    Condition.PRONE: 0.04,
    Condition.VULNERABLE: 0.03,
    Condition.HINDERED: 0.01,
    Condition.IMMOBILE: 0.02,
    Condition.FATIGUED: 0.01,
    Condition.EXHAUSTED: 0.05,
    Condition.EVASIVE: -0.01,
    Condition.BRACED: 0.0,
    Condition.INCAPACITATED: 1.0,
    Condition.DYING: 1.0,
    Condition.DEAD: 1.0,
    Condition.FLED: 1.0,
    Condition.GRABBED: 0.05,
    Condition.WRECKED: 1.0,
}
_STUCK = 0.1  # more, for someone who must move to fight
_TO_PREFER_ABILITIES = 0.3  # what is left of an attack's worth, for someone who is to use them freely
_IN_EVERY_EXCHANGE = (Stat.ROLL, Stat.ATTACK, Stat.DAMAGE, Stat.DODGE, Stat.DEFENSE, Stat.TOUGHNESS)


def _fights_close(who: Combatant) -> bool:
    return not 0 <= who.in_hand < len(who.weapons) or who.weapons[who.in_hand].close


def _chance_to_fail(fight: Fight, who: Combatant, ability: Ability) -> float:
    return failing_faces(fight, ability.dc - save_bonus(fight, who, ability.save, GLANCE)) / FACES


def _of_condition(fight: Fight, who: Combatant, condition: int) -> float:
    if not Condition.DAZED <= condition <= Condition.WRECKED:
        return 0.0
    is_stuck = condition == Condition.IMMOBILE and _fights_close(who)
    return (_CONDITIONS[Condition(condition)] + (_STUCK if is_stuck else 0.0)) * menace(who)


def _of_point(who: Combatant, stat: int) -> float:
    return -0.015 if stat in _IN_EVERY_EXCHANGE else -0.003


def _of_verb(fight: Fight, who: Combatant, one: Instruction, situation: Situation) -> float:
    if one.verb == Verb.DAMAGE:
        return of_damage(fight, who, one.amount) * menace(who)
    if one.verb == Verb.HEAL:
        return -min(one.amount, who.injuries) * INJURY / 100
    if one.verb == Verb.DISARM:
        return 2 * A_MOVE * menace(who) if is_armed(who) else 0.0
    if one.verb == Verb.ATTACK:
        shot = free_attack(fight, fight.combatants[situation.owner], who)
        return 0.0 if why_not_shoot(fight, shot) else _of_shot(fight, shot)
    return (
        _CONDITIONS[Condition.EXHAUSTED if who.fatigue > 0 else Condition.FATIGUED]
        if one.verb == Verb.TIRE
        else 0.0
    )


_VALUES = Values(RULES, _chance_to_fail, _of_condition, _of_point, _of_verb, _fights_close)


def _of_shot(fight: Fight, shot: Shot) -> float:
    begin_attack(fight, shot, GLANCE)
    score = worth(fight, shot, needed_face(fight, shot, distance(shot.attacker, shot.target)))
    end_attack(fight)
    return score * menace(shot.target)


@seldom
def use_an_ability(fight: Fight, actor: Combatant, plan: Plan) -> Action:
    """Whichever is worth most over what its action could do otherwise. Each is used once a turn at most."""
    best, most, shot = PASS, 0.0, shot_of(fight, actor, plan.action)
    for number, ability in enumerate(actor.abilities):
        if ability.used_in == fight.round or not (
            is_ready(actor, ability) and can_afford(fight, actor, Cost(ability.takes))
        ):
            continue
        if _is_held_back(fight, actor, ability, plan):
            continue
        use = best_use(fight, _VALUES, actor, number)
        is_spare = ability.takes == Cost.MOVE and actor.moves > 0 and not has_one_action(fight, actor)
        otherwise = 0.0 if ability.takes == Cost.SWIFT else A_MOVE
        if use.worth > otherwise and ability.takes != Cost.SWIFT and not is_spare and actor.standards > 0:
            otherwise = max(otherwise, _of_shot(fight, shot) if plan.ready else plan.score)
        otherwise *= _TO_PREFER_ABILITIES if actor.briefing.abilities == Spending.FREELY else 1.0
        if use.worth - otherwise > most:
            best, most = Action(USE, use.target, option=number, point=spot_of(use)), use.worth - otherwise
    if best.kind is END_TURN and plan.ready and actor.standards > 0:
        return _choose_a_level(fight, shot)
    return _get_in_range(fight, actor) if best.kind is END_TURN and plan.score == 0 else best


def _is_held_back(fight: Fight, actor: Combatant, ability: Ability, plan: Plan) -> bool:
    """By its briefing, or because it would run out before the fighting starts, or there is to be none."""
    if plan.ready:
        return actor.briefing.abilities == Spending.LAST
    is_a_boost = ability.reach + ability.area == 0 and any(
        one.gives_an_effect for one in ability.instructions
    )
    if is_a_boost and plan.score == 0 and is_kept_at_bay(fight, actor):
        return True
    is_on_its_way = plan.score > 0 and ability.takes != Cost.SWIFT
    return (
        is_a_boost
        and is_on_its_way
        and not any(could_fire_on(fight, other, actor) for other in fight.combatants)
    )


def _choose_a_level(fight: Fight, shot: Shot) -> Action:
    """The first ability that would do better at another."""
    for number, ability in enumerate(shot.attacker.abilities):
        if ability.most_level > 0 and ability.switch != Switch.OFF:
            as_found, best, most = ability.level, ability.level, _of_shot(fight, shot)
            for level in range(ability.most_level + 1):
                ability.level = level
                if (score := _of_shot(fight, shot)) > most:
                    best, most = level, score
            ability.level = as_found
            if best != as_found:
                return Action(SET_LEVEL, option=number, level=best)
    return PASS


def _get_in_range(fight: Fight, actor: Combatant) -> Action:
    """For someone whose abilities are all that it has to fight with."""
    nearest = nearest_enemy(fight, actor)
    if nearest == NOBODY or (reach := reach_needed(fight, actor, fight.combatants[nearest])) == 0:
        return PASS
    enemy = fight.combatants[nearest]
    gap = actor.briefing.well_inside * reach if has_line_of_sight(fight, actor, enemy) else ARMS_LENGTH
    return approach(fight, actor, enemy, gap)
