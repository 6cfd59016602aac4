"""Who is worth attacking, and whether any attack could ever do harm."""

from firefight.core.ability import When
from firefight.core.space import distance, is_near, within
from firefight.core.space.sightings import is_spotted
from firefight.core.state import NOBODY, Tactic, Tick
from firefight.core.table import GLANCE
from firefight.core.terrain import Cover
from firefight.core.triggers.worth import could_harm
from firefight.games.sins.actions.attacks import ATTACK
from firefight.games.sins.actions.kinds import Action, shot_of
from firefight.games.sins.rules.checks import at_the_controls
from firefight.games.sins.rules.cover import cover_against
from firefight.games.sins.rules.crews import carrier, is_enclosed, weapon_count
from firefight.games.sins.rules.hits import can_matter
from firefight.games.sins.rules.movement import speed
from firefight.games.sins.rules.shot import Shot, has_part, scale_shift, unscaled_rank
from firefight.games.sins.rules.targeting import ALREADY_FIRED, NOT_AT_A_GUN, NOT_BRACED, why_not_fire
from firefight.games.sins.state import BARE_HANDS, CLOSE_RANGE, Combatant, Fight, Part, Push, Station
from firefight.games.sins.tactics.chases import is_a_vain_chase
from firefight.games.sins.tactics.scoring import fort_fails, needed_with_aim, only_softens, worth


def is_target(fight: Fight, actor: Combatant, other: Combatant) -> bool:
    return is_enemy(fight, actor, other) and is_spotted(fight, other, actor.side)


def is_enemy(fight: Fight, actor: Combatant, other: Combatant) -> bool:
    """An enemy worth attacking: not an empty vehicle, and not someone shut inside one."""
    if other.side == actor.side or not other.fighting or is_enclosed(fight, other):
        return False
    return other.acts or any(member.aboard == other.index and member.fighting for member in fight.combatants)


def first_weapon(fight: Fight, actor: Combatant) -> int:
    """The one that `trade` uses: at a vehicle's controls or guns, the vehicle's first."""
    own = len(actor.weapons)
    if actor.station != Station.PASSENGER and weapon_count(fight, actor) > own:
        return own
    return 0 if own > 0 else BARE_HANDS


def would_punch(actor: Combatant, target: Combatant) -> bool:
    """Anyone will when cornered, but only a brawler crosses the floor to."""
    if actor.vehicle or actor.aboard != NOBODY or actor.tactic == Tactic.TRADE:
        return False
    brawler = actor.fighting_ability > 0 or actor.strength > 0 or actor.tactic == Tactic.AGGRESSIVE
    return brawler or is_near(actor, target, CLOSE_RANGE)


def would_call(shot: Shot) -> bool:
    """A joint takes an opening, which only someone within reach of the legs tries to make."""
    return has_part(shot) and (shot.part != Part.JOINT or shot.weapon.close or shot.target.is_vulnerable)


def can_hurt_anyone(fight: Fight, actor: Combatant) -> bool:
    return any(is_enemy(fight, actor, other) and can_hurt(fight, actor, other) for other in fight.combatants)


def can_hurt(fight: Fight, actor: Combatant, target: Combatant) -> bool:
    """Errs toward yes: it grants the best range, aim, help and luck that the actor's tactic could get."""
    if actor.tactic == Tactic.TRADE:
        if actor.vehicle and len(actor.weapons) == 0:
            return False
        return _could_hurt(
            fight, shot_of(fight, actor, Action(ATTACK, target.index, first_weapon(fight, actor)))
        )
    if could_harm(actor):
        return True
    found = would_punch(actor, target)
    found = found and _could_hurt(fight, shot_of(fight, actor, Action(ATTACK, target.index, BARE_HANDS)))
    for number in range(weapon_count(fight, actor)):
        shot = shot_of(fight, actor, Action(ATTACK, target.index, number))
        as_found = shot.weapon.mode
        for mode in range(len(shot.weapon.modes)):
            shot.weapon.mode = mode
            for part in (Part.BODY, Part.RIDER, Part.NECK, Part.JOINT):
                called = shot._replace(part=part)
                found = found or (would_call(called) and _could_hurt(fight, called))
        shot.weapon.mode = as_found
    return found


def _could_hurt(fight: Fight, shot: Shot) -> bool:
    actor, target, mode = shot.attacker, shot.target, shot.weapon.firing
    trades, reason = actor.tactic == Tactic.TRADE, why_not_fire(fight, shot)
    passing = reason is ALREADY_FIRED or reason is NOT_BRACED or (reason is NOT_AT_A_GUN and not trades)
    if not (reason is None or passing) or (mode.linked == 0 and only_softens(mode)):
        return False
    if effects_will_end(actor) or effects_will_end(target):
        return True
    mover = carrier(fight, actor)
    closes = speed(mover) > 0 or mover.grabbed_by != NOBODY or mover.tripped_turns > 0
    steered = not trades or (mover is not actor and at_the_controls(fight, mover).tactic != Tactic.TRADE)
    metres = 0.0 if closes and steered and not is_a_vain_chase(fight, shot) else distance(actor, target)
    sheltered = mode.burst == 0 and cover_against(fight, actor, target, metres).cover == Cover.TOTAL
    if sheltered or not within(metres, shot.weapon.long):
        return False
    if not can_matter(fight, shot):
        return False
    if _will_change(actor) or _will_change(target):
        return True
    return worth(fight, shot, needed_with_aim(fight, shot, metres), _most_softening(fight, target)) > 0


def effects_will_end(who: Combatant) -> bool:
    for effect in who.effects:
        if effect.left > 0 and effect.ends_on not in (Tick.NEVER, Tick.USE, Tick.WHILE_IT_HOLDS):
            return True
        if effect.left > 0 and effect.ends_on == Tick.USE and effect.amount < 0:
            return True
    return False


def _will_change(who: Combatant) -> bool:
    """Whether its numbers are under something that passes. With nothing to shoot, evasion is kept up."""
    trades = who.tactic == Tactic.TRADE
    if (who.prone and not trades) or (who.evasive and trades):
        return True
    return who.push != Push.NONE or any(
        len(one.adds) > 0 and not one.listens(When.ALWAYS) and one.condition == 0 for one in who.abilities
    )


def _most_softening(fight: Fight, target: Combatant) -> int:
    """The Toughness that its enemies' ion and Weaken could strip from it."""
    shields, weakening = (target.shields if fight.rulings.shields_first_hit else 0), 0
    for enemy in fight.combatants:
        if enemy.side == target.side or not enemy.fighting:
            continue
        for weapon in enemy.weapons:
            shot, as_found = Shot(enemy, enemy, weapon, target), weapon.mode
            for number in range(len(weapon.modes) if weapon.uses != 0 and not weapon.knocked_out else 0):
                weapon.mode = number
                mode, shift = weapon.firing, scale_shift(shot)
                if mode.ion and fort_fails(fight, shot, unscaled_rank(shot, GLANCE)) > 0:
                    shields = target.shields
                if mode.weaken > 0:
                    weakening = max(weakening, mode.weaken + shift - target.weakened)
            weapon.mode = as_found
    return shields + weakening
