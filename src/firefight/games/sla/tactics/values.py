"""What abilities do, as rough shares of a takedown. The weights are the tactic's own."""

from firefight.core.ability import Ability, When
from firefight.core.table import GLANCE
from firefight.core.triggers.worth import A_MOVE, Values, of_follow_ups
from firefight.core.when_if_do import Instruction, Situation, Verb
from firefight.games.sla.rules.gear import hands_are_full, weapon_of
from firefight.games.sla.rules.harm import impact_of
from firefight.games.sla.rules.instructions import RULES, free_shot, impact_by
from firefight.games.sla.rules.medicine import dose_of, hits_to_mend
from firefight.games.sla.rules.rolls import save_target, stat_bonus, wounds_on_save
from firefight.games.sla.state import Combatant, Condition, Do, Drug, Fight, Kind, Part, Stat
from firefight.games.sla.tactics.scoring import chance, expected_worth, worth

_A_PHASE = 0.08  # of someone's time
_A_FLUX = 0.01
# What +1 gives in a round.
_POINTS = dict.fromkeys(Stat, 0.002) | {
    **dict.fromkeys((Stat.ROLL, Stat.ATTACK, Stat.DAMAGE, Stat.DEFENSE, Stat.PV), 0.03),
    **dict.fromkeys((Stat.PEN, Stat.NO_PHYS_ROLLS, Stat.COVER_IGNORED), 0.015),
    Stat.EXTRA_PHASES: _A_PHASE,
}
_OUT = (Condition.UNCONSCIOUS, Condition.DEAD, Condition.FLED, Condition.SURRENDERED)


def _fights_close(who: Combatant) -> bool:
    has_blast = who.ranks.blast > 0 and who.flux > 0
    return weapon_of(who, who.in_hand).kind == Kind.MELEE and not has_blast


def _chance_to_fail(fight: Fight, who: Combatant, ability: Ability) -> float:
    stat = ability.save - 1
    bonus = stat_bonus(fight, who, stat, wounds_on_save(fight, who, stat), GLANCE)
    return 1 - chance(save_target(fight, ability.dc) - bonus)


def _of_condition(fight: Fight, who: Combatant, condition: int) -> float:
    if condition == Condition.PRONE or condition == Condition.KNEELING:
        return _A_PHASE if _fights_close(who) else 0.0
    if condition == Condition.FIRING_STANCE or condition == Condition.BRACED:
        return 0.0 if _fights_close(who) else -A_MOVE
    return 1.0 if condition in _OUT else 2 * _A_PHASE


def of_point(who: Combatant, stat: int) -> float:
    return -_POINTS[Stat(stat)] if Stat.ROLL <= stat <= Stat.COVER_IGNORED else 0.0


def of_drug(who: Combatant, drug: Drug) -> float:
    """For each round that it lasts."""
    cost = 0.0
    for effect in who.effects:
        cost += effect.amount * of_point(who, effect.stat) if effect.key == drug.key else 0.0
    return cost


def _of_a_dose(who: Combatant, drug: Drug | None) -> float:
    if drug is None or drug.due_in > 0 or drug.active_for > 0:
        return 0.0
    mended = min(drug.wounds, who.wounds) + min(drug.hits, hits_to_mend(who))
    return of_drug(who, drug) - mended / max(1, who.full_hits)


def _of_verb(fight: Fight, who: Combatant, one: Instruction, situation: Situation) -> float:
    if one.verb == Verb.DAMAGE:
        return worth(fight, who, who, impact_by(fight, who, one, situation), Part(one.number))
    if one.verb == Verb.HEAL:
        return -min(one.amount * situation.level, who.wounds + hits_to_mend(who)) / max(1, who.full_hits)
    if one.verb == Verb.FLUX:
        return -max(-who.flux, min(one.amount, who.full_flux - who.flux)) * _A_FLUX
    if one.verb == Verb.INTERRUPT:
        return (who.aims + who.progress + int(who.calculated.kind != Do.NOTHING)) * _A_PHASE
    if one.verb == Verb.DISARM:
        return 2 * _A_PHASE if hands_are_full(who) else 0.0
    if one.verb == Verb.INJECT:
        return _of_a_dose(who, dose_of(who, one.key))
    owner = fight.combatants[situation.owner]
    shot = free_shot(fight, owner, who) if one.verb == Verb.ATTACK and owner is not who else None
    return 0.0 if shot is None else expected_worth(fight, shot, impact_of(fight, owner, shot.weapon))


VALUES = Values(RULES, _chance_to_fail, _of_condition, of_point, _of_verb, _fights_close)


def of_what_follows_a_hit(fight: Fight, situation: Situation, injures: bool) -> float:
    total = of_follow_ups(fight, VALUES, When.HITTING, situation)
    return total + (of_follow_ups(fight, VALUES, When.INJURING, situation) if injures else 0.0)
