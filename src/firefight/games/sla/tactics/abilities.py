"""Which ability to use in place of an attack, and how much to put into one that has levels."""

from firefight.core.ability import Ability, Switch
from firefight.core.seldom import seldom
from firefight.core.space import distance
from firefight.core.space.sight import has_line_of_sight
from firefight.core.space.sightings import is_known_enemy, nearest_enemy
from firefight.core.state import NOBODY
from firefight.core.triggers.worth import NO_USE, best_use, reach_needed
from firefight.core.when_if_do import Among, Verb
from firefight.games.sla.actions.abilities import phases_to_use
from firefight.games.sla.rules.gear import weapon_of
from firefight.games.sla.rules.harm import impact_of
from firefight.games.sla.rules.modifiers import Shot, is_engaged
from firefight.games.sla.rules.orders import write
from firefight.games.sla.state import Combatant, Do, Fight, Kind, Part, Stat
from firefight.games.sla.tactics.movement import could_charge
from firefight.games.sla.tactics.presets import FAVOUR
from firefight.games.sla.tactics.scoring import FAINT_HOPE, Prospect, expected_worth
from firefight.games.sla.tactics.terrain import approach
from firefight.games.sla.tactics.values import VALUES
from firefight.games.sla.tactics.weapons import best_against

_WELL_INSIDE = 0.8  # of an ability's range
_NO_TIME = 0.01  # phases, for a free action
_PHASES_AHEAD, _ATTACKS_A_PHASE = 9.0, 0.6  # acting phases


@seldom
def use_an_ability(fight: Fight, who: Combatant, prospect: Prospect) -> bool:
    """If one does more for each acting phase than the attack would."""
    best, most = NO_USE, prospect.score
    for number, ability in enumerate(who.abilities):
        is_on_its_way = who.calculated.kind == Do.USE and who.calculated.option == number
        use = NO_USE if is_on_its_way else best_use(fight, VALUES, who, number)
        if use.worth > 0 and prospect.score > FAINT_HOPE and (pv := _pv_for_itself(ability)) > 0:
            use = use._replace(worth=_of_more_pv(fight, who, pv, ability.price, prospect))
        phases = max(_NO_TIME, float(phases_to_use(fight, ability)))
        score = FAVOUR[who.briefing.abilities] * use.worth / phases
        if score > most:
            best, most = use, score
    if best.worth <= 0:
        return prospect.score <= FAINT_HOPE and _get_in_range(fight, who)
    write(who.order, Do.USE, best.target, option=best.number)
    who.order.x, who.order.y = best.x, best.y
    return True


def _pv_for_itself(ability: Ability) -> int:
    """What it adds, if that is all that it does."""
    pv = 0
    for one in ability.instructions:
        if not (one.verb == Verb.EFFECT and one.number == Stat.PV and one.group.among == Among.SELF):
            return 0
        pv += one.amount
    return pv if len(ability.worth_it) + len(ability.first) == 0 else 0


def _of_more_pv(fight: Fight, who: Combatant, pv: int, flux: int, prospect: Prospect) -> float:
    """The attacks that it would live to make, under its share of the enemy's, before the fight is won."""
    if prospect.kind == Do.BLAST and who.flux - flux < fight.tables.blast[prospect.option - 1].flux:
        return 0.0
    bare, shielded, friends, enemies = 0.0, 0.0, 0, 0
    for other in fight.combatants:
        enemies += int(is_known_enemy(fight, who, other))
        friends += int(other.side == who.side and other.fighting)
        weapon = weapon_of(other, other.in_hand)
        if is_known_enemy(fight, who, other) and (weapon.kind == Kind.GUN or could_charge(fight, other, who)):
            shot = Shot(other, weapon, who, Part.UNCALLED, 1, weapon.rof, False)
            impact = impact_of(fight, other, weapon)
            bare += expected_worth(fight, shot, impact)
            shielded += expected_worth(fight, shot, impact._replace(pen=impact.pen - pv))
    ahead = min(_PHASES_AHEAD, enemies / (friends * prospect.score))
    under_fire = ahead * _ATTACKS_A_PHASE / friends
    return prospect.score * ahead * (1 / max(1.0, under_fire * shielded) - 1 / max(1.0, under_fire * bare))


def _get_in_range(fight: Fight, who: Combatant) -> bool:
    """For someone whose abilities are all that it has to fight with."""
    nearest = nearest_enemy(fight, who)
    if nearest == NOBODY or (reach := reach_needed(fight, who, fight.combatants[nearest])) == 0:
        return False
    enemy = fight.combatants[nearest]
    gap = distance(who, enemy) - (_WELL_INSIDE * reach if has_line_of_sight(fight, who, enemy) else 0.0)
    approach(fight, who, enemy, min(gap, distance(who, enemy) / 2))
    return True


@seldom
def at_the_best_levels(fight: Fight, who: Combatant, prospect: Prospect) -> Prospect:
    """Sets each ability that has levels for this target, which takes no time."""
    for ability in who.abilities:
        if ability.most_level > 0 and ability.switch != Switch.OFF and prospect.target != NOBODY:
            best = ability.level
            for level in range(ability.most_level + 1):
                ability.level = level
                tried = best_against(fight, who, fight.combatants[prospect.target], is_engaged(fight, who))
                if tried.score > prospect.score:
                    best, prospect = level, tried
            ability.level = best
    return prospect
