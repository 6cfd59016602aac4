"""What to attack a target with."""

from firefight.core.ability import When
from firefight.core.seldom import seldom
from firefight.core.space import distance, is_near, spot_of
from firefight.core.state import NOBODY, UNLIMITED
from firefight.core.table import GLANCE
from firefight.core.triggers.moments import end_attack, set_off_both
from firefight.core.when_if_do import Fact
from firefight.games.sla.actions.weapons import why_not_wield
from firefight.games.sla.rules.cover import is_out_of_sight
from firefight.games.sla.rules.gear import is_spent, needs_drawing, next_clip, weapon_of
from firefight.games.sla.rules.harm import Impact, armor_pv, impact_of, outer_pv, past_pv
from firefight.games.sla.rules.hitting import begin_attack, situation_of
from firefight.games.sla.rules.modifiers import Shot, in_reach
from firefight.games.sla.rules.movement import speed
from firefight.games.sla.state import Combatant, Do, Fight, Kind, Part, Posture, Weapon
from firefight.games.sla.state.briefing import Aiming, Liking
from firefight.games.sla.tactics import scoring
from firefight.games.sla.tactics.grenades import best_throw
from firefight.games.sla.tactics.presets import FAVOUR, preset_of
from firefight.games.sla.tactics.scoring import Prospect
from firefight.games.sla.tactics.values import of_what_follows_a_hit

BURSTS_TO_A_CLIP = 3  # with fewer, reloading costs more than the longer burst gains


def is_usable(fight: Fight, who: Combatant, weapon: Weapon) -> bool:
    return not is_spent(weapon) and why_not_wield(fight, who, weapon) is None


def best_against(
    fight: Fight, who: Combatant, target: Combatant, engaged: bool, floor: float = 0.0
) -> Prospect:
    """Whatever could not score over `floor` may be passed over."""
    best = _blast(fight, who, target) if who.ranks.blast > 0 and who.flux > 0 else Prospect()
    for item in range(len(who.weapons) + 1):
        weapon = weapon_of(who, item)
        if weapon is who.hands and not engaged and (best.score > 0 or (floor > 0 and _has_a_loaded_gun(who))):
            break
        if weapon.kind == Kind.MELEE and _is_too_long_a_run(fight, who, target, max(floor, best.score)):
            continue
        favour = _favour(fight, who, target, item) if is_usable(fight, who, weapon) else 0.0
        if favour == 0:
            continue
        if weapon.kind == Kind.GRENADE:
            prospect = best_throw(fight, who, target, item)
        else:
            shot = Shot(who, weapon, target, Part.UNCALLED, 1, _widest(who, weapon), engaged)
            prospect = _as_loaded(fight, shot, item, max(floor, best.score) / favour)
            if len(weapon.ammo) > 1:
                prospect = _best_ammunition(fight, shot, item, prospect)
        if prospect.score * favour > best.score:
            best = prospect._replace(score=prospect.score * favour)
    return best


def _is_too_long_a_run(fight: Fight, who: Combatant, target: Combatant, floor: float) -> bool:
    """To score over `floor`, even with a blow that is sure to fell it."""
    if floor <= 0:
        return False
    run = max(0.01, speed(fight, who, Posture.RUNNING)) * FAVOUR[who.briefing.melee] / floor
    return not is_near(who, target, fight.tables.ranges.reach + run)


def _has_a_loaded_gun(who: Combatant) -> bool:
    held = weapon_of(who, who.in_hand)
    return held.kind == Kind.GUN and held.rounds != 0


def _favour(fight: Fight, who: Combatant, target: Combatant, item: int) -> float:
    """What the weapon's score is multiplied by. It puts no gun away for an enemy that it has yet to see."""
    kind = weapon_of(who, item).kind
    if kind != Kind.MELEE:
        return 1.0 if kind == Kind.GUN else FAVOUR[who.briefing.grenades]
    if not (in_reach(fight, who, target) or scoring.could_close(fight, who, target)):
        return 0.0
    if is_out_of_sight(fight, who, target) and _has_a_loaded_gun(who) and needs_drawing(who, item):
        return scoring.FAINT_HOPE / (1 + distance(who, target))
    return FAVOUR[who.briefing.melee]


@seldom
def _suppose_a_hit(fight: Fight, who: Combatant, target: Combatant, impact: Impact) -> float:
    """Puts on both sides' modifiers until `end_attack`, and gives the worth of what would follow."""
    situation = situation_of(who, target.index, impact)
    begin_attack(fight, who, target.index, impact, GLANCE)
    set_off_both(fight, When.HITTING, situation, GLANCE)
    pv = outer_pv(fight, target, impact) + armor_pv(target, Part.TORSO)
    return of_what_follows_a_hit(fight, situation, past_pv(impact, pv) > 0)


@seldom
def _blast(fight: Fight, who: Combatant, target: Combatant) -> Prospect:
    if fight.triggers.in_play:
        _suppose_a_hit(fight, who, target, Impact(0, 0, 0, spot_of(who)))
    prospect = scoring.best_blast(fight, who, target)
    end_attack(fight)
    return prospect._replace(score=prospect.score * FAVOUR[who.briefing.blast])


def _as_loaded(fight: Fight, shot: Shot, item: int, floor: float = 0.0) -> Prospect:
    if fight.triggers.in_play:
        return _with_abilities(fight, shot, item)
    return scoring.best_use(fight, shot, item, impact_of(fight, shot.attacker, shot.weapon), floor=floor)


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


@seldom
def _best_ammunition(fight: Fight, shot: Shot, item: int, as_loaded: Prospect) -> Prospect:
    gun, best = shot.weapon, as_loaded
    if gun.rounds == 0 and gun.ammo[gun.loaded].clips == 0:
        best = Prospect()
    for kind in range(len(gun.ammo)):
        if kind != gun.loaded and gun.ammo[kind].clips != 0:
            loaded, gun.loaded = gun.loaded, kind
            other = _as_loaded(fight, shot, item)
            gun.loaded = loaded
            score = other.score * (1.0 if gun.rounds == 0 else shot.attacker.briefing.change_of_clip)
            if score > best.score:
                best = Prospect(score, other.needed, Do.RELOAD, other.target, item, option=kind)
    return best


def _widest(who: Combatant, weapon: Weapon) -> int:
    """The longest burst, of those that a clip holds several of, unless it would empty the last clip."""
    if weapon.kind != Kind.GUN:
        return 1
    if who.briefing.bursts == Liking.LEAST:
        return weapon.rof
    shortest, longest, unsparing = weapon.rofs[0], 0, who.briefing.bursts == Liking.MOST
    for mode in weapon.rofs:
        lasts = unsparing or weapon.clip == UNLIMITED or mode * BURSTS_TO_A_CLIP <= weapon.clip
        shortest, longest = min(shortest, mode), max(longest, mode if lasts else 0)
    longest = max(shortest, longest)
    last_rounds = 0 < weapon.rounds <= longest and next_clip(weapon) == NOBODY
    return shortest if last_rounds and preset_of(who).aiming != Aiming.HASTY else longest
