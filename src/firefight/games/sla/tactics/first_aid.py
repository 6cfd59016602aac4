"""Who needs a drug, first aid or Healing in the middle of a fight."""

from firefight.core.seldom import seldom
from firefight.core.space.moves import can_walk_to
from firefight.core.state import NOBODY
from firefight.games.sla.rules.ebb import flux_to_heal
from firefight.games.sla.rules.harm import blood_loss, is_bleeding
from firefight.games.sla.rules.modifiers import is_engaged
from firefight.games.sla.rules.orders import write
from firefight.games.sla.state import Combatant, Do, Fight
from firefight.games.sla.state.briefing import Liking
from firefight.games.sla.tactics.movement import in_sights_of_any
from firefight.games.sla.tactics.presets import preset_of
from firefight.games.sla.tactics.values import of_drug

MEDIC_RANGE = 10.0
ROUNDS_OF_NOTICE = 2  # one to get there, and one to treat
_BLEEDINGS_IN_A_LULL = 3


def take_a_drug(fight: Fight, who: Combatant) -> bool:
    for item, drug in enumerate(who.drugs):
        if drug.doses == 0 or drug.due_in > 0 or drug.active_for > 0:
            continue
        helps = (drug.lasts > 0 and of_drug(who, drug) <= 0) or (
            drug.wounds > 0 and who.wounds >= drug.wounds and _is_left_alone(fight, who)
        )
        if helps:
            write(who.order, Do.INJECT, who.index, item, item)
            return True
    return False


def save_a_friend(fight: Fight, who: Combatant) -> bool:
    """In place of an attack: one whom the next bleeding would kill, when that is nearly due."""
    if not _is_a_medic(who):
        return False
    is_early = preset_of(who).first_aid == Liking.MOST
    is_time = is_early or -fight.round % fight.rulings.bleed_every <= ROUNDS_OF_NOTICE
    return is_time and _treat_the_worst(fight, who, 2 if is_early else 1)


def treat_anyone(fight: Fight, who: Combatant) -> bool:
    """With nothing to attack, it need not wait until a life hangs on it."""
    return _is_a_medic(who) and _treat_the_worst(fight, who, _BLEEDINGS_IN_A_LULL)


def _is_a_medic(who: Combatant) -> bool:
    return (who.ranks.paramedic > 0 or who.flux > 0) and preset_of(who).first_aid != Liking.LEAST


@seldom
def _treat_the_worst(fight: Fight, medic: Combatant, bleedings: int) -> bool:
    """Of those nearby whom so many bleedings would kill, and whom no other friend is seeing to."""
    found, least = NOBODY, 0.0
    for other in fight.combatants:
        if other.side == medic.side and is_bleeding(fight, other):
            grace = other.hits / blood_loss(fight, other)
            is_worst = grace <= bleedings and (found == NOBODY or grace < least)
            if is_worst and can_walk_to(fight, medic, other, MEDIC_RANGE) and not _is_seen_to(fight, other):
                found, least = other.index, grace
    if found == NOBODY or not _is_left_alone(fight, medic):
        return False
    flux = flux_to_heal(fight, medic.flux, fight.combatants[found].wounds)
    write(medic.order, Do.HEAL if flux > 0 else Do.FIRST_AID, found, option=flux)
    medic.order.closes = True
    return True


def _is_seen_to(fight: Fight, patient: Combatant) -> bool:
    """Each wound is work for one medic."""
    medics = 0
    for other in fight.combatants:
        medics += int(other.order.kind == Do.FIRST_AID and other.order.target == patient.index)
        if other.calculated.kind == Do.HEAL and other.calculated.target == patient.index:
            return True
    return medics >= patient.wounds


def _is_left_alone(fight: Fight, who: Combatant) -> bool:
    return not (is_engaged(fight, who) or in_sights_of_any(fight, who))
