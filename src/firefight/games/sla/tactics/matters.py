"""The fields of a briefing that a plan may choose, and those that self-play may tune."""

from firefight.core.ability import When
from firefight.core.briefings import Matter, Weight
from firefight.games.sla.state import Combatant, Fight, Kind
from firefight.games.sla.state.briefing import Aiming, Footing, Ground, Liking


def _carries(who: Combatant, kind: Kind) -> bool:
    return any(weapon.kind == kind for weapon in who.weapons)


def _has_a_gun(fight: Fight, who: Combatant) -> bool:
    return _carries(who, Kind.GUN)


def _has_fire_modes(fight: Fight, who: Combatant) -> bool:
    return any(len(weapon.rofs) > 1 for weapon in who.weapons)


def _has_an_automatic(fight: Fight, who: Combatant) -> bool:
    return any(rof > 1 for weapon in who.weapons for rof in weapon.rofs)


def _blasts(fight: Fight, who: Combatant) -> bool:
    return who.ranks.blast > 0 and who.flux > 0


def _shoots(fight: Fight, who: Combatant) -> bool:
    return _has_a_gun(fight, who) or _blasts(fight, who)


def _could_shoot_or_strike(fight: Fight, who: Combatant) -> bool:
    return _shoots(fight, who) and _carries(who, Kind.MELEE)


def _could_meet_a_charge(fight: Fight, who: Combatant) -> bool:
    has_a_charger = any(other.side != who.side and not _shoots(fight, other) for other in fight.combatants)
    return has_a_charger and not _shoots(fight, who)


def _could_parry(fight: Fight, who: Combatant) -> bool:
    return any(weapon.kind == Kind.MELEE and weapon.rank > 0 for weapon in who.every_weapon)


def _has_a_grenade(fight: Fight, who: Combatant) -> bool:
    return _carries(who, Kind.GRENADE)


def _has_an_ability_to_use(fight: Fight, who: Combatant) -> bool:
    return any(ability.listens(When.USED) for ability in who.abilities)


def _is_a_medic(fight: Fight, who: Combatant) -> bool:
    return who.ranks.paramedic > 0 or who.flux > 0


def _likings(least: str, most: str) -> dict[Liking, str]:
    return {Liking.LEAST: least, Liking.MOST: most}


_GROUND = {
    Ground.HOLD: "hold position",
    Ground.KEEP_AWAY: "keep the range long",
    Ground.PRESS: "close for a good shot and give no ground",
    Ground.ADVANCE: "walk in to point blank, firing",
    Ground.RUSH: "run in to point blank, firing",
}
_FOOTING = {
    Footing.UPRIGHT: "spend no time on cover or a stance",
    Footing.SETTLED: "kneel and steady the gun first",
    Footing.PRONE: "go prone to shoot",
}
_AIMING = {
    Aiming.HASTY: "aim once at most",
    Aiming.CAREFUL: "aim every shot",
    Aiming.WILD: "never stop to aim",
    Aiming.PATIENT: "take every aim allowed",
}
_MENACE = {0.0: "pick off the easiest targets first", 12.0: "go for the most dangerous first"}

MATTERS = (
    Matter("crowding", {0.0: "gang up on the best target"}),
    Matter("menace", _MENACE),
    Matter("waits", {True: "stand and let a charge come"}, _could_meet_a_charge),
    Matter("ground", _GROUND, _shoots),
    Matter("footing", _FOOTING, _has_a_gun),
    Matter("aiming", _AIMING, _has_a_gun),
    Matter("bursts", _likings("keep the fire mode as it is", "fire the longest bursts"), _has_fire_modes),
    Matter("head_shots", _likings("go for the body", "go for the head")),
    Matter("suppresses", {True: "rake the enemy with suppressing fire"}, _has_an_automatic),
    Matter("melee", _likings("keep shooting, even in close combat", "charge"), _could_shoot_or_strike),
    Matter("parrying", _likings("put nothing into parrying", "parry hard"), _could_parry),
    Matter("grenades", _likings("save the grenades", "throw grenades early"), _has_a_grenade),
    Matter("blast", _likings("save flux and not Blast", "open with Blast"), _blasts),
    Matter(
        "abilities", _likings("spend no time on abilities", "use abilities early"), _has_an_ability_to_use
    ),
    Matter("first_aid", _likings("leave first aid until afterwards", "give first aid early"), _is_a_medic),
)
WEIGHTS = (
    Weight("crowding", 0.0, 2.0),
    Weight("menace", 0.0, 12.0),
    Weight("wounding", 0.0, 0.4),
    Weight("stripping", 0.1, 1.5),
    Weight("draw_share", 0.1, 1.5),
    Weight("bear_share", 0.0, 1.5),
    Weight("reload_share", 0.0, 1.0),
    Weight("fuse_share", 0.0, 1.5),
    Weight("change_of_clip", 0.3, 1.0),
    Weight("long_firefight", 0.0, 0.3),
    Weight("fair_shot", 11.0, 20.0),
    Weight("sure_roll", 2.0, 14.0),
)
