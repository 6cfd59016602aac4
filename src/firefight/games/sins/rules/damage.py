"""The Toughness save and its ladder."""

from firefight.core.ability import NO_LIMIT, Switch, When
from firefight.core.state import NOBODY, Health
from firefight.core.table import Table
from firefight.core.triggers.moments import reacts, set_off_both
from firefight.core.when_if_do import Situation
from firefight.games.sins.rules.checks import Roll, fails_by, rolled, save_circumstances, save_die
from firefight.games.sins.rules.conditions import daze, drop
from firefight.games.sins.state import EXHAUSTED, Combatant, Fight, Harm, Part, Push, Scale, Stat, Weapon
from firefight.games.sins.state.briefing import Pushing

BASE_DC = 15
WEAK_NECK_MARGIN = 10


def shields_up(fight: Fight, who: Combatant) -> int:
    spent = fight.rulings.shields_first_hit and who.hit_in_round == fight.round
    return 0 if spent or who.shields_off_turns > 0 else who.shields


def toughness(fight: Fight, who: Combatant, part: Part, penetrating: int, table: Table) -> int:
    hull = 0 if part == Part.RIDER else who.toughness
    pierced = min(penetrating, max(0, who.armor + hull) // 2) if who.scale <= Scale.WALKER else 0
    return (
        table.add("STA", who.stamina)
        + table.add("armor", who.armor)
        + table.add("hull", hull)
        + table.add("Penetrating", -pierced)
        + table.add("shields", shields_up(fight, who))
        + table.add("Weaken", -who.weakened)
        + table.add("Injury" if who.injuries == 1 else "Injuries", -who.injuries)
        + save_circumstances(who, Stat.TOUGHNESS, table)
    )


def toughness_save(fight: Fight, who: Combatant, part: Part, penetrating: int, table: Table) -> Roll:
    can_push = (
        who.push == Push.NONE and who.fatigue < EXHAUSTED and who.health == Health.UP and not who.off_guard
    )
    is_briefed = who.briefing.pushing == Pushing.SAVE and who.has_a_push_to_spare and not who.vehicle
    switch = Switch.ON if is_briefed else who.pushes_saves
    if can_push and reacts("Push", switch, When.ALWAYS, Situation(who.index), False, table):
        who.push = Push.SAVE
    roll = save_die(fight, who, "Toughness save", table)
    return rolled(roll, toughness(fight, who, part, penetrating, table), who, table)


def margin_for(fight: Fight, degree: int) -> int:
    """The least that a save must fail by for the first, second, third or fourth rung of the ladder."""
    return max(1, 5 * (degree - 1) + (1 if fight.rulings.mm3e else 0))


def margin_to_fell(fight: Fight, who: Combatant, part: Part) -> int:
    """The least failure that takes it out of action."""
    on_the_ladder = margin_for(fight, 3 if who.staggered else 4)
    return min(on_the_ladder, WEAK_NECK_MARGIN) if part == Part.NECK else on_the_ladder


def rung(fight: Fight, failed_by: int) -> Harm:
    if failed_by < margin_for(fight, 1):
        return Harm.NO_EFFECT
    if failed_by < margin_for(fight, 2):
        return Harm.INJURED
    if failed_by < margin_for(fight, 3):
        return Harm.DAZED
    if failed_by < margin_for(fight, 4):
        return Harm.STAGGERED
    return Harm.INCAPACITATED if fight.rulings.mm3e else Harm.DYING


def suffer(fight: Fight, who: Combatant, part: Part, failed_by: int, cause: Situation, table: Table) -> Harm:
    """Applies the result of a Toughness save. The cause's owner is the attacker, if there is one."""
    harm, was_up = rung(fight, failed_by), who.health == Health.UP
    if harm == Harm.NO_EFFECT:
        table.say("no effect.")
        return harm
    table.aside(who, "fails by {}:", failed_by)
    if part == Part.NECK and failed_by >= WEAK_NECK_MARGIN:
        harm = Harm.DYING
    limit = set_off_both(fight, When.HARMING, cause._replace(amount=int(harm)), table).limit
    harm = harm if limit == NO_LIMIT else Harm(limit)
    if harm == Harm.NO_EFFECT:
        table.say("no effect.")
        return harm
    if harm in (Harm.INCAPACITATED, Harm.DYING):
        _fell(fight, who, harm, table)
    else:
        harm = _wound(fight, who, harm, table)
    if who.shields > 0:
        who.shields = max(0, who.shields - (2 if failed_by >= 5 else 1))
        table.aside(who, "Shields drop to {}.", who.shields)
    set_off_both(fight, When.INJURING, cause._replace(amount=int(harm)), table)
    if was_up and who.health != Health.UP:
        set_off_both(fight, When.FELLING, cause._replace(amount=int(harm)), table)
    return harm


def injure(who: Combatant) -> None:
    who.injuries += 1
    who.care = 0


def turret_toughness(turret: Weapon, table: Table) -> int:
    """House: a turret stands outside the shields, and keeps its own count of Injuries."""
    return table.add("turret", turret.turret) + table.add("Injuries", -turret.turret_injuries)


def turret_save(fight: Fight, ship: Combatant, turret: Weapon, table: Table) -> int:
    return table.total(save_die(fight, ship, "Toughness save", table) + turret_toughness(turret, table), ship)


def turret_suffers(fight: Fight, ship: Combatant, turret: Weapon, failed_by: int, table: Table) -> Harm:
    harm = rung(fight, failed_by)
    if harm == Harm.NO_EFFECT:
        table.say("no effect.")
        return harm
    table.aside(ship, "fails by {}:", failed_by)
    if failed_by >= margin_for(fight, 3):
        turret.knocked_out = True
        table.say("knocked out.")
        return Harm.KNOCKED_OUT
    turret.turret_injuries += 1
    table.say("Injury.")
    return Harm.INJURED


def accident(fight: Fight, who: Combatant, dc: int, table: Table, by: int = NOBODY) -> Harm:
    """Damage that no weapon does and scale does not touch, such as a fall."""
    table.say("Toughness")
    saved = toughness_save(fight, who, Part.BODY, 0, table)
    failed_by = fails_by(fight, who, saved, table.against("DC", dc, who), When.FAILED_TOUGHNESS, by, table)
    return suffer(fight, who, Part.BODY, failed_by, Situation(by, who.index), table)


def _wound(fight: Fight, who: Combatant, harm: Harm, table: Table) -> Harm:
    if harm == Harm.INJURED:
        table.say("Injury.")
    elif harm == Harm.DAZED:
        table.say("Injury, Dazed.")
    elif not who.staggered:
        table.say("Injury, Dazed, Staggered.")
        who.staggered = True
    else:
        table.say("Injury, Staggered again:")
        harm = Harm.INCAPACITATED
        _fell(fight, who, harm, table)
    if harm != Harm.INJURED and who.health == Health.UP:
        daze(fight, who)
    injure(who)
    return harm


def _fell(fight: Fight, who: Combatant, harm: Harm, table: Table) -> None:
    if who.health == Health.DEAD:
        table.say("already past harm.")
    elif harm == Harm.INCAPACITATED:
        table.say("Incapacitated.")
        drop(fight, who, Health.DYING if who.health == Health.DYING else Health.DOWN)
    elif who.health == Health.DYING:
        table.say("dead.")
        drop(fight, who, Health.DEAD)
    else:
        table.say("wrecked." if who.vehicle else "Dying.")
        drop(fight, who, Health.DYING)
