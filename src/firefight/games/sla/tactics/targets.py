"""Whom to attack, and with what."""

from firefight.core.ability import When
from firefight.core.obstacles import why_not_land
from firefight.core.pursuit.objectives import FOCUS
from firefight.core.seldom import seldom
from firefight.core.space import Point, distance, is_near, spot_of, within
from firefight.core.space.moves import could_scatter_onto
from firefight.core.space.sight import blast_reaches
from firefight.core.space.sightings import is_spotted
from firefight.core.state import NOBODY, UNLIMITED, Health, Tactic
from firefight.core.table import GLANCE
from firefight.core.triggers.moments import end_attack, set_off_both
from firefight.core.triggers.worth import of_follow_ups
from firefight.core.when_if_do import Fact
from firefight.games.sla.actions.weapons import why_not_wield
from firefight.games.sla.rules.attacks import reaches
from firefight.games.sla.rules.gear import is_spent, next_clip, weapon_of
from firefight.games.sla.rules.grenades import blast_on, blast_radius, free_slot
from firefight.games.sla.rules.harm import Impact, armor_pv, impact_of, outer_pv, past_pv
from firefight.games.sla.rules.hitting import begin_attack, situation_of
from firefight.games.sla.rules.modifiers import Shot, in_reach, is_enemy, is_engaged
from firefight.games.sla.state import Combatant, Do, Fight, Kind, Part, Weapon
from firefight.games.sla.tactics import scoring
from firefight.games.sla.tactics.scoring import BEST_ROLL, Prospect
from firefight.games.sla.tactics.values import VALUES, of_what_follows_a_hit

CROWDING = 0.5  # how much less a target is worth for each friend already on it
CHANGE_OF_CLIP = 0.7  # what a shot is worth if a loaded clip must be thrown away for it
BURSTS_TO_A_CLIP = 3  # with fewer, reloading costs more than the longer burst gains
FUSE_SHARE = 0.5  # how much of a fuse counts as time lost, since its target shoots on and can run
SAFETY_MARGIN = 2.0  # metres between a friend and the edge of a blast


def is_target(fight: Fight, who: Combatant, other: Combatant) -> bool:
    return is_enemy(who, other) and is_spotted(fight, other, who.side)


def is_usable(fight: Fight, who: Combatant, weapon: Weapon) -> bool:
    return not is_spent(weapon) and why_not_wield(fight, who, weapon) is None


def plain_attack(fight: Fight, who: Combatant) -> Prospect:
    """The nearest enemy that it can hurt from where it stands, with the first weapon that can."""
    best, nearest, engaged = Prospect(), 0.0, is_engaged(fight, who)
    for other in fight.combatants:
        if is_target(fight, who, other) and (best.target == NOBODY or distance(who, other) < nearest):
            for item in range(len(who.weapons) + 1):
                weapon = weapon_of(who, item)
                shot = Shot(who, weapon, other, Part.UNCALLED, 1, weapon.rof, engaged)
                if is_usable(fight, who, weapon) and _could_hurt(fight, shot):
                    kind = Do.THROW if weapon.kind == Kind.GRENADE else Do.ATTACK
                    aims = 1 if weapon.kind == Kind.GUN else 0
                    best = Prospect(1.0, 0, kind, other.index, item, aims=aims)
                    nearest = distance(who, other)
                    break
    return best


def _could_hurt(fight: Fight, shot: Shot) -> bool:
    who, weapon, target = shot.attacker, shot.weapon, shot.target
    if scoring.worth(fight, target, Part.UNCALLED, impact_of(fight, who, weapon)) == 0:
        return False
    if weapon.kind == Kind.GRENADE:
        return _can_throw_at(fight, who, target, weapon)
    return reaches(fight, who, weapon, target) and scoring.needed_for(fight, shot) <= BEST_ROLL


def _can_throw_at(fight: Fight, who: Combatant, target: Combatant, grenade: Weapon) -> bool:
    return is_near(who, target, grenade.range) and why_not_land(fight, who, spot_of(target), True) is None


def best_attack(fight: Fight, who: Combatant, wanted: int = NOBODY) -> Prospect:
    """It keeps to the target that it has in its sights, unless an enemy is on top of it."""
    engaged = is_engaged(fight, who)
    is_settled = who.bearing != NOBODY and not engaged and wanted in (NOBODY, who.bearing)
    if is_settled and is_target(fight, who, fight.combatants[who.bearing]):
        kept = best_against(fight, who, fight.combatants[who.bearing], engaged)
        if kept.score > scoring.FAINT_HOPE:
            return kept
    best, most = Prospect(), 0.0
    for other in fight.combatants:
        if is_target(fight, who, other):
            prospect = best_against(fight, who, other, engaged)
            if prospect.score > most or other.index == wanted:
                crowding = (
                    1 / FOCUS if other.index == wanted else 1 + CROWDING * _friends_on(fight, who, other)
                )
                share = prospect.score / crowding
                if share > most:
                    best, most = prospect, share
    return best


def _friends_on(fight: Fight, who: Combatant, target: Combatant) -> int:
    count = 0
    for other in fight.combatants:
        order = other.order
        on_it = other.bearing == target.index if order.kind == Do.NOTHING else order.target == target.index
        if on_it and other.side == who.side and other is not who:
            count += 1
    return count


def best_against(fight: Fight, who: Combatant, target: Combatant, engaged: bool) -> Prospect:
    best = _blast(fight, who, target) if who.flux > 0 and who.ranks.blast > 0 else Prospect()
    for item in range(len(who.weapons) + 1):
        weapon = weapon_of(who, item)
        afterthought = weapon is who.hands and best.score > 0 and not engaged
        if afterthought or not is_usable(fight, who, weapon):
            continue
        if (
            weapon.kind == Kind.MELEE
            and not in_reach(fight, who, target)
            and not scoring.could_close(fight, who, target)
        ):
            continue
        if weapon.kind == Kind.GRENADE:
            prospect = _throw(fight, who, target, item)
        else:
            shot = Shot(who, weapon, target, Part.UNCALLED, 1, _widest(who, weapon), engaged)
            prospect = _as_loaded(fight, shot, item)
            if len(weapon.ammo) > 1:
                prospect = _best_ammunition(fight, shot, item, prospect)
        if prospect.score > best.score:
            best = prospect
    return best


@seldom
def _suppose_a_hit(fight: Fight, who: Combatant, target: Combatant, impact: Impact) -> float:
    """Puts on both sides' modifiers until `end_attack`, and gives the worth of what would follow."""
    situation = situation_of(who, target.index, impact)
    begin_attack(fight, who, target.index, impact, GLANCE)
    set_off_both(fight, When.HITTING, situation, GLANCE)
    pv = outer_pv(fight, target, impact) + armor_pv(target, Part.TORSO)
    return of_what_follows_a_hit(fight, situation, past_pv(impact, pv) > 0)


def _blast(fight: Fight, who: Combatant, target: Combatant) -> Prospect:
    if fight.triggers.in_play:
        _suppose_a_hit(fight, who, target, Impact(0, 0, 0, spot_of(who)))
    prospect = scoring.best_blast(fight, who, target)
    end_attack(fight)
    return prospect


def _as_loaded(fight: Fight, shot: Shot, item: int) -> Prospect:
    if fight.triggers.in_play:
        return _with_abilities(fight, shot, item)
    return scoring.best_use(fight, shot, item, impact_of(fight, shot.attacker, shot.weapon))


@seldom
def _with_abilities(fight: Fight, shot: Shot, item: int) -> Prospect:
    """Where an ability favours a called shot, each location is tried by itself as well."""
    who, weapon, best = shot.attacker, shot.weapon, Prospect()
    is_choosy = any(one.asks(Fact.CALLED) for one in who.abilities)
    for place in range(Part.UNCALLED, len(who.body) if is_choosy else 0):
        called = Part(place)
        follows = _suppose_a_hit(fight, who, shot.target, impact_of(fight, who, weapon, called))
        prospect = scoring.best_use(fight, shot, item, impact_of(fight, who, weapon, called), follows)
        end_attack(fight)
        best = prospect if prospect.score > best.score else best
    return best


def _best_ammunition(fight: Fight, shot: Shot, item: int, as_loaded: Prospect) -> Prospect:
    gun, best = shot.weapon, as_loaded
    if gun.rounds == 0 and gun.ammo[gun.loaded].clips == 0:
        best = Prospect()
    for kind in range(len(gun.ammo)):
        if kind != gun.loaded and gun.ammo[kind].clips != 0:
            loaded, gun.loaded = gun.loaded, kind
            other = _as_loaded(fight, shot, item)
            gun.loaded = loaded
            score = other.score * (1.0 if gun.rounds == 0 else CHANGE_OF_CLIP)
            if score > best.score:
                best = Prospect(score, other.needed, Do.RELOAD, other.target, item, option=kind)
    return best


def _widest(who: Combatant, weapon: Weapon) -> int:
    """The longest burst, of those that a clip holds several of, unless it would empty the last clip."""
    if weapon.kind != Kind.GUN:
        return 1
    shortest, longest = weapon.rofs[0], 0
    for mode in weapon.rofs:
        lasts = weapon.clip == UNLIMITED or mode * BURSTS_TO_A_CLIP <= weapon.clip
        shortest, longest = min(shortest, mode), max(longest, mode if lasts else 0)
    longest = max(shortest, longest)
    last_rounds = 0 < weapon.rounds <= longest and next_clip(weapon) == NOBODY
    return shortest if last_rounds and who.tactic != Tactic.AGGRESSIVE else longest


def _is_at_risk(fight: Fight, friend: Combatant, mark: Point, radius: float) -> bool:
    if within(radius + SAFETY_MARGIN, distance(mark, friend)):
        return False
    is_shielded = not blast_reaches(fight, mark, friend)
    return not is_shielded or could_scatter_onto(fight, mark, SAFETY_MARGIN, radius, friend)


def _throw(fight: Fight, who: Combatant, target: Combatant, item: int) -> Prospect:
    """Hopeless if a friend is near the blast, or if the target will have run out of it."""
    weapon, value = who.weapons[item], 0.0
    if target.course.moved or free_slot(who) == NOBODY or not _can_throw_at(fight, who, target, weapon):
        return Prospect()
    full, costs = impact_of(fight, who, weapon), fight.tables.costs
    for other in fight.combatants:
        if is_target(fight, who, other):
            impact = blast_on(fight, full, spot_of(target), other)
            value += scoring.worth(fight, other, Part.TORSO, impact) if impact.damage > 0 else 0.0
        friend = (
            (other.side == who.side or other.surrendered) and other.present and other.health != Health.DEAD
        )
        if (
            friend
            and full.damage > 0
            and _is_at_risk(fight, other, spot_of(target), blast_radius(fight, full))
        ):
            return Prospect()
    if fight.triggers.listens(When.BURSTING):
        at_it = situation_of(who, target.index, full)._replace(x=target.x, y=target.y)
        value += of_follow_ups(fight, VALUES, When.BURSTING, at_it)
    phases = costs.draw + costs.prime + costs.throw + fight.tables.house.fuse_phases * FUSE_SHARE
    score = value * scoring.throw_chance(fight, who, weapon, spot_of(target)) / phases
    return Prospect(score, 0, Do.THROW, target.index, item)
