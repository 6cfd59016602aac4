"""Healing between fights, by the clock."""

from firefight.core.quantities import counted
from firefight.core.state import NOBODY, Health, Tick
from firefight.core.table import Table
from firefight.core.triggers.abilities import run_abilities
from firefight.core.triggers.held_abilities import recover_uses, shake_off
from firefight.games.sins.rules import turns
from firefight.games.sins.rules.dying import death_save, wake_if_due
from firefight.games.sins.rules.instructions import RULES
from firefight.games.sins.state import ROUND_SECONDS, Combatant, Fight

HOUR = 3600
INJURY_REST = 4 * HOUR
STAGGERED_REST = 48 * HOUR
FATIGUE_REST = HOUR
CARE_RATE = 2
INJURY_CARE_DC = 15
STAGGERED_CARE_DC = 20
INJURY_IN_BACTA = HOUR
STAGGERED_IN_BACTA = 6 * HOUR
_LONGEST_TIMER = 20  # in turns; nothing that the rules set lasts longer


def pass_time(fight: Fight, seconds: int, resting: bool, table: Table) -> None:
    """Runs the clock on, then starts a fresh round. Bacta works whether or not the others rest."""
    rounds, end = max(1, seconds // ROUND_SECONDS), fight.clock + seconds
    present = [who for who in fight.combatants if not who.removed]
    for _ in range(rounds - 1):  # the fresh round has the last of the saves
        dying = [who for who in present if who.health == Health.DYING]
        if not dying:
            break
        fight.clock += ROUND_SECONDS
        for who in dying:
            death_save(fight, who, table)
    fight.clock = end
    for who in present:
        _run_timers_down(who, rounds, table)
        if who.health != Health.DEAD:
            shake_off(fight, RULES, who, table)
    run_abilities(fight, RULES, table)  # so that the fatigue of a Rage is slept off too
    for who in present:
        if who.health != Health.DEAD:
            (_refit if who.vehicle else _heal)(who, seconds, resting, table)
            wake_if_due(fight, who, table)
            recover_uses(who, seconds, resting, table)
    fight.clock -= ROUND_SECONDS
    turns.start_round(fight, table)
    turns.find_next(fight, table)


def _run_timers_down(who: Combatant, rounds: int, table: Table) -> None:
    turns.end_push(who, table)
    who.delaying, who.interrupted, who.aim_next, who.exposed_by = False, False, 0, NOBODY
    for _ in range(min(rounds, _LONGEST_TIMER)):
        turns.count_down_own(who, table)
    who.outmaneuvered_turns = max(0, who.outmaneuvered_turns - rounds)
    who.shields_off_turns = max(0, who.shields_off_turns - rounds)
    for effect in who.live_effects:
        if effect.ends_on in (Tick.TURN_START, Tick.TURN_END) and effect.left > 0:
            effect.left, effect.turns_owed = max(0, effect.left - rounds), max(0, effect.turns_owed - rounds)
            if effect.left == 0:
                turns.end_effect(who, effect, table)


def _refit(vehicle: Combatant, seconds: int, resting: bool, table: Table) -> None:
    """House: an hour is enough to see to shields and ion damage. A hull does not heal."""
    if seconds >= HOUR and (vehicle.shields < vehicle.full_shields or vehicle.ionized):
        vehicle.shields, vehicle.ionized = vehicle.full_shields, False
        table.line("{} has its shields and Handling back.", vehicle)


def overhaul(vehicle: Combatant) -> None:
    """What it costs and how long it takes are for the GM to say."""
    vehicle.health, vehicle.injuries, vehicle.staggered = Health.UP, 0, False
    vehicle.shields, vehicle.ionized, vehicle.weakened = vehicle.full_shields, False, 0
    for weapon in vehicle.weapons:
        weapon.turret_injuries, weapon.knocked_out = 0, False


def _rate(who: Combatant, rest: int, in_bacta: int, care_dc: int) -> int:
    """How many seconds of plain rest each second is worth. Care adds nothing to bacta."""
    if who.in_bacta:
        return rest // in_bacta
    return CARE_RATE if who.care >= care_dc else 1


def _heal(who: Combatant, seconds: int, resting: bool, table: Table) -> None:
    if not (resting or who.in_bacta):
        return
    injury_rate = _rate(who, INJURY_REST, INJURY_IN_BACTA, INJURY_CARE_DC)
    healed, who.injury_rest = divmod(who.injury_rest + seconds * injury_rate, INJURY_REST)
    healed = min(healed, who.injuries)
    who.injuries -= healed
    if healed:
        table.line(
            "{} heals {}, and has {} left.",
            who,
            counted(healed, "Injury", "Injuries"),
            who.injuries or "none",
        )

    stagger_rate = _rate(who, STAGGERED_REST, STAGGERED_IN_BACTA, STAGGERED_CARE_DC)
    who.stagger_rest += seconds * stagger_rate
    if who.staggered and who.stagger_rest >= STAGGERED_REST:
        who.staggered = False
        table.line("{} is no longer Staggered.", who)

    steps, who.fatigue_rest = divmod(who.fatigue_rest + seconds, FATIGUE_REST)
    if steps and who.fatigue:
        who.fatigue = max(0, who.fatigue - steps)
        table.line("{} is only Fatigued now." if who.fatigue else "{} is rested.", who)
    if seconds >= HOUR:
        who.weakened, who.shields = 0, who.full_shields

    # Rest cannot be saved up against harm still to come.
    who.injury_rest = who.injury_rest if who.injuries else 0
    who.stagger_rest = who.stagger_rest if who.staggered else 0
    who.fatigue_rest = who.fatigue_rest if who.fatigue else 0
