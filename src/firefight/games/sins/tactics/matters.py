"""The fields of a briefing that a plan may choose, and those that self-play may tune."""

from firefight.core.ability import When
from firefight.core.briefings import Matter, Weight
from firefight.core.state import NOBODY
from firefight.games.sins.rules.crews import carrier, driven, weapon_count, weapon_of
from firefight.games.sins.state import EXHAUSTED, Combatant, Fight
from firefight.games.sins.state.briefing import FirstAid, Ground, Posture, Pushing, SpareMove, Spending
from firefight.games.sins.tactics.first_aid import is_a_medic
from firefight.games.sins.tactics.targets import can_hurt, is_enemy


def _steers(fight: Fight, who: Combatant) -> bool:
    mover = driven(fight, who)
    return mover.aboard == NOBODY and mover.speed > 0


def _is_on_foot(fight: Fight, who: Combatant) -> bool:
    return not who.vehicle and who.aboard == NOBODY


def _can_push(fight: Fight, who: Combatant) -> bool:
    return who.fatigue < EXHAUSTED


def _has_munitions(fight: Fight, who: Combatant) -> bool:
    return any(weapon_of(fight, who, number).uses > 0 for number in range(weapon_count(fight, who)))


def _has_abilities(fight: Fight, who: Combatant) -> bool:
    return any(ability.listens(When.USED) for ability in who.abilities)


def _is_among_vehicles(fight: Fight, who: Combatant) -> bool:
    return carrier(fight, who).full_shields > 0 or any(other.vehicle for other in fight.combatants)


def _is_a_medic(fight: Fight, who: Combatant) -> bool:
    return is_a_medic(who)


def _can_revive(fight: Fight, who: Combatant) -> bool:
    return is_a_medic(who) and (who.stimpacks > 0 or who.hero_points > 0)


def _could_be_left_helpless(fight: Fight, who: Combatant) -> bool:
    enemies = (other for other in fight.combatants if is_enemy(fight, who, other))
    return who.aboard == NOBODY and not all(can_hurt(fight, who, enemy) for enemy in enemies)


MATTERS = (
    Matter(
        "posture",
        {Posture.PRONE: "fire from prone", Posture.UPRIGHT: "stay standing when Staggered"},
        _is_on_foot,
    ),
    Matter(
        "ground",
        {
            Ground.HOLD: "stay put while there is a shot",
            Ground.CLOSE: "close to short range",
            Ground.FLANK: "go round the enemy's cover",
            Ground.KEEP_OFF: "back away from blades and shorter guns",
        },
        _steers,
    ),
    Matter(
        "pushing",
        {
            Pushing.DC: "Push the first attack's DC",
            Pushing.ATTACK: "Push the first attack roll",
            Pushing.SAVE: "Push the first Toughness save",
            Pushing.NEVER: "never Push",
        },
        _can_push,
    ),
    Matter("pushes_twice", {True: "Push a second time, to Exhaustion"}, _can_push),
    Matter(
        "munitions",
        {
            Spending.FREELY: "use grenades and missiles freely",
            Spending.LAST: "keep grenades and missiles until nothing else will do",
        },
        _has_munitions,
    ),
    Matter(
        "abilities",
        {
            Spending.FREELY: "use abilities ahead of weapons",
            Spending.LAST: "keep abilities until there is no attack to make",
        },
        _has_abilities,
    ),
    Matter(
        "spare_move",
        {
            SpareMove.AIM: "aim rather than evade",
            SpareMove.EVADE: "evade whenever it helps",
            SpareMove.RECHARGE: "recharge the shields before evading or aiming",
        },
        _is_among_vehicles,
    ),
    Matter(
        "first_aid",
        {FirstAid.AFTERWARD: "leave first aid until the fight is over", FirstAid.FAR: "go far for the Dying"},
        _is_a_medic,
    ),
    Matter("revives", {True: "spend stimpacks and Hero Points on the fallen"}, _can_revive),
    Matter("draws_fire", {True: "stay to draw fire when there is nobody to hurt"}, _could_be_left_helpless),
)
WEIGHTS = (
    Weight("good_shot", 0.005, 0.12),
    Weight("good_chance", 0.01, 0.4),
    Weight("to_draw", 0.2, 1.0),
    Weight("to_spend", 0.2, 1.5),
    Weight("to_leave_cover", 0.1, 1.0),
    Weight("to_find_a_line", 0.05, 1.0),
    Weight("patience", 0.0, 6.0),
    Weight("well_inside", 0.5, 1.0),
    Weight("worth_evading", 0.0, 6.0),
)
