"""Who needs a drug, first aid or Healing in the middle of a fight."""

from firefight.core.space.moves import can_walk_to
from firefight.core.state import NOBODY, Health, Tactic
from firefight.games.sla.rules.ebb import flux_to_heal
from firefight.games.sla.rules.harm import blood_loss
from firefight.games.sla.rules.modifiers import is_engaged
from firefight.games.sla.rules.orders import write
from firefight.games.sla.state import Combatant, Do, Fight
from firefight.games.sla.tactics.movement import in_sights_of_any
from firefight.games.sla.tactics.values import of_drug

MEDIC_RANGE = 10.0
ROUNDS_OF_NOTICE = 2  # one to get there, and one to treat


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
    if who.tactic == Tactic.AGGRESSIVE or (who.ranks.paramedic <= 0 and who.flux == 0):
        return False
    patient = _worst_bleeding(fight, who.side)
    if patient == NOBODY or not _is_urgent(fight, who, fight.combatants[patient]):
        return False
    flux = flux_to_heal(fight, who.flux, fight.combatants[patient].wounds)
    write(who.order, Do.HEAL if flux > 0 else Do.FIRST_AID, patient, option=flux)
    who.order.closes = True
    return True


def _worst_bleeding(fight: Fight, side: int) -> int:
    """Whoever on the side has the fewest hits for each wound, or `NOBODY`."""
    found, least = NOBODY, 0.0
    for other in fight.combatants:
        bleeds = other.wounds > 0 and other.side == side and other.present and other.health != Health.DEAD
        if bleeds and (found == NOBODY or other.hits / other.wounds < least):
            found, least = other.index, other.hits / other.wounds
    return found


def _is_urgent(fight: Fight, medic: Combatant, patient: Combatant) -> bool:
    """The next bleeding would kill and is nearly due, the patient is near, and nobody is on the medic."""
    rounds_left = -fight.round % fight.rulings.bleed_every
    if patient.hits > blood_loss(fight, patient) or rounds_left > ROUNDS_OF_NOTICE:
        return False
    return can_walk_to(fight, medic, patient, MEDIC_RANGE) and _is_left_alone(fight, medic)


def _is_left_alone(fight: Fight, who: Combatant) -> bool:
    return not (is_engaged(fight, who) or in_sights_of_any(fight, who))
