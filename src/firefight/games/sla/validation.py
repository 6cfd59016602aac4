"""Every index and divisor in an SLA state, and what it must be. See `core.validation`."""

from collections.abc import Iterator

from firefight.core.ability import NO_LIMIT
from firefight.core.mission import BY_RANK
from firefight.core.state import NOBODY
from firefight.core.triggers.preparing import abilities_in, instructions_in
from firefight.core.validation import Check, link_checks, points_at
from firefight.core.when_if_do import Verb
from firefight.games.sla.actions.listing import KINDS, STEPS
from firefight.games.sla.rules.body import ROLLED_STATS
from firefight.games.sla.state import EMPTY_HANDS, PARTS, PHASES, Combatant, Fight, Harm, Order


def checks(fight: Fight) -> Iterator[Check]:
    tables, house, body = fight.tables, fight.tables.house, fight.tables.body
    yield 0 <= fight.phase <= PHASES, "the phase"
    yield 0 <= fight.phases_skipped < PHASES, "the phases skipped"
    yield len(tables.phases) > 0, "the table of acting phases"
    divisors = (
        tables.fan.burst_points_per_round,
        tables.fan.suppression_points_per_round,
        *(tables.fan.str_per_damage, tables.fan.healing_flux, fight.rulings.bleed_every),
        *(house.faint_divisor, house.grenade_loss_per_metre, body.phys_divisor, body.know_divisor),
        *(body.head_divisor, body.arm_divisor, body.leg_divisor),
    )
    yield min(divisors) > 0, "a ruling"
    for one in instructions_in(fight):
        yield one.verb not in (Verb.DAMAGE, Verb.REFLECT) or points_at(one.number, PARTS), "a location"
    for ability in abilities_in(fight):
        yield 0 <= ability.save <= len(ROLLED_STATS), "a save"
        yield NO_LIMIT <= ability.limit <= max(Harm), "an ability"
    for task in fight.mission.tasks:
        yield BY_RANK <= task.skill_code < len(ROLLED_STATS), "a task's skill"
    for who in fight.combatants:
        yield len(who.body) == len(PARTS), "a body"
        yield who.step in STEPS, "an action in progress"
        for holder in (who.order, who.calculated, who.course):
            yield from link_checks(holder, fight)
        yield (
            who.in_hand >= EMPTY_HANDS and EMPTY_HANDS <= who.grenade_out < len(who.weapons),
            "what is in hand",
        )
        for weapon in (*who.weapons, who.hands):
            yield points_at(weapon.loaded, weapon.ammo) and len(weapon.rofs) > 0, "a weapon's ammunition"
        for grenade in who.primed:
            yield (
                points_at(grenade.weapon, who.weapons) or not (grenade.fuse or grenade.held),
                "a live grenade",
            )
        for order in (who.order, who.calculated):
            yield _can_be_followed(fight, who, order), "an order"


def _can_be_followed(fight: Fight, who: Combatant, order: Order) -> bool:
    kind = KINDS[order.kind]
    if kind.targeted and order.target == NOBODY:
        return False
    return kind.is_sound is None or kind.is_sound(fight, who, order)
