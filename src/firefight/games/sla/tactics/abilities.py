"""Which ability to use in place of an attack, and how much to put into one that has levels."""

from firefight.core.ability import Switch
from firefight.core.seldom import seldom
from firefight.core.space import distance
from firefight.core.space.sight import has_line_of_sight
from firefight.core.space.sightings import nearest_enemy
from firefight.core.state import NOBODY
from firefight.core.triggers.worth import NO_USE, best_use, reach_needed
from firefight.games.sla.actions.abilities import phases_to_use
from firefight.games.sla.rules.modifiers import is_engaged
from firefight.games.sla.rules.orders import write
from firefight.games.sla.state import Combatant, Do, Fight
from firefight.games.sla.tactics.scoring import FAINT_HOPE, Prospect
from firefight.games.sla.tactics.targets import best_against
from firefight.games.sla.tactics.terrain import approach
from firefight.games.sla.tactics.values import VALUES

_WELL_INSIDE = 0.8  # of an ability's range
_NO_TIME = 0.01  # phases, for a free action


@seldom
def use_an_ability(fight: Fight, who: Combatant, prospect: Prospect) -> bool:
    """If one does more for each acting phase than the attack would."""
    best, most = NO_USE, prospect.score
    for number, ability in enumerate(who.abilities):
        is_on_its_way = who.calculated.kind == Do.USE and who.calculated.option == number
        use = NO_USE if is_on_its_way else best_use(fight, VALUES, who, number)
        score = use.worth / max(_NO_TIME, float(phases_to_use(fight, ability)))
        if score > most:
            best, most = use, score
    if best.worth <= 0:
        return prospect.score <= FAINT_HOPE and _get_in_range(fight, who)
    write(who.order, Do.USE, best.target, option=best.number)
    who.order.x, who.order.y = best.x, best.y
    return True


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
