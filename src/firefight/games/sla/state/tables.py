"""Every number that a GM can replace from a file. They are saved with the fight, and compile nothing.

The defaults live here and nowhere else. Those not marked Fan or House are the rulebook's.
"""

from dataclasses import field

from firefight.core.lifetimes import Lifetime, part


@part(Lifetime.SHEET)
class Rulings:
    prose_aim_limits: bool = False  # aim_limits: prose
    sprint_harder_to_hit: bool = False
    walls_stop_blasts: bool = True  # House
    questions: bool = True
    stat_roll_target: int = 11  # House
    bleed_every: int = 5  # House: rounds, at least 1
    points: int = 300  # Fan: for a new character


@part(Lifetime.SHEET)
class MeleeModifiers:
    """The rows that both tables have. Each table keeps its own copy, so they can be replaced apart."""

    target_walking: int = -1
    target_running: int = -3
    target_sprinting: int = -2
    target_diving: int = -4
    target_kneeling: int = -1
    target_prone: int = -2
    attacker_running: int = -2
    head: int = -4
    arm: int = -3
    leg: int = -2
    unskilled: int = -3
    ir_sight: int = -2  # in place of darkness
    uv_sight: int = 3  # taken off darkness
    per_wound: int = -1
    small_target: int = -2
    large_target: int = 2
    natural_weapon: int = 1


@part(Lifetime.SHEET)
class RofTier:
    rounds: int
    bonus: int


@part(Lifetime.SHEET)
class ShootingModifiers(MeleeModifiers):
    wild_shot: int = -3
    per_aim: int = 1  # after the first
    per_cover: int = -1
    no_stock: int = -1
    shotgun: int = 2
    laser_sight: int = 1
    scope: int = 1
    bipod: int = 1
    close_combat: int = -3
    close_combat_rifle: int = -5
    point_blank: int = 5
    medium_range: int = -2
    long_range: int = -4
    extreme_range: int = -8
    rof: list[RofTier] = field(  # in rising order
        default_factory=lambda: [RofTier(rounds=n, bonus=bonus) for n, bonus in ((3, 2), (5, 3), (10, 4))]
    )


@part(Lifetime.SHEET)
class Ranges:
    point_blank: float = 5.0  # metres, and under
    reach: float = 2.0
    # Where each band ends, as a multiple of the optimum.
    medium: float = 4.0
    long: float = 8.0
    extreme: float = 16.0


@part(Lifetime.SHEET)
class Costs:
    """Acting phases, at least 1 each. A `quick_` number modifies the DEX roll that saves one."""

    draw: int = 1
    reload: int = 2
    put_away: int = 1
    change_stance: int = 1
    change_fire_mode: int = 1
    bear: int = 1
    aim: int = 1
    fire: int = 1
    strike: int = 1
    calculate: int = 1
    inject: int = 1
    prime: int = 1
    throw: int = 1
    flee: int = 1  # House
    door: int = 1  # House: to open or close one
    unlock: int = 3  # House
    quick_draw: int = -4
    quick_reload: int = 0
    quick_fire_mode: int = 0
    quick_overwatch: int = -2


@part(Lifetime.SHEET)
class FanNumbers:
    """Each but `limb_totals` is at least 1."""

    skill_roll_target: int = 11
    burst_points_per_round: int = 2
    suppression_points_per_round: int = 3
    str_per_damage: int = 3  # in melee
    blast_range: float = 25.0
    healing_flux: int = 1  # for each wound or hit
    limb_totals: int = 1  # an uncalled attack finds a limb on this many of the lowest totals that hit
    freeze_from: int = 21  # on 2d10 + a phobia's rank


@part(Lifetime.SHEET)
class BodyNumbers:
    """Fan. An arm's hits round down, and all else rounds up."""

    phys_divisor: int = 2  # of STR + DEX
    know_divisor: int = 2  # of DIA + CONC
    hits_per_str: int = 1
    hits_per_phys: int = 1
    head_divisor: int = 3  # of the hits
    arm_divisor: int = 2
    leg_divisor: int = 2


@part(Lifetime.SHEET)
class HouseNumbers:
    pv_per_cover: int = 2
    faint_divisor: int = 3  # under 1/this of its hits, damage forces a PHYS roll; at least 1
    hits_per_bleed: int = 1  # for each wound
    first_aid_phases: int = 5  # acting or not
    fuse_phases: int = 5
    scatter_per_point: float = 1.0  # metres
    grenade_loss_per_metre: int = 2  # at least 1
    area_radius: float = 3.0  # of suppression and overwatch, when none is given
    crawl: float = 0.5  # metres a phase, on a useless leg
    lock_target: int = 15  # of a door that has no `lock` of its own
    door_pv: int = 6  # of one that has no `toughness`
    object_hits: int = 20
    hits_per_day: int = 1  # of rest
    hits_per_day_in_care: int = 3
    flux_per_hour: int = 1
    minutes_to_wake: int = 60


@part(Lifetime.SHEET)
class PhaseBand:
    from_dex: int
    phases: list[int]


@part(Lifetime.SHEET)
class BlastLevel:
    flux: int
    damage: int
    pen: int
    ad: int


def _phase_bands() -> list[PhaseBand]:
    bands = {1: [3], 4: [2, 4], 7: [1, 3, 5], 10: [1, 2, 4, 5], 13: [1, 2, 3, 4, 5]}
    return [PhaseBand(from_dex=dex, phases=phases) for dex, phases in bands.items()]


def _blast_levels() -> list[BlastLevel]:
    levels = ((1, 2, 4, 2), (3, 5, 5, 2), (4, 7, 7, 2), (7, 10, 8, 3), (9, 12, 10, 3))
    return [BlastLevel(flux=flux, damage=damage, pen=pen, ad=ad) for flux, damage, pen, ad in levels]


@part(Lifetime.SHEET)
class Tables:
    shooting: ShootingModifiers = field(default_factory=ShootingModifiers)
    melee: MeleeModifiers = field(default_factory=MeleeModifiers)
    ranges: Ranges = field(default_factory=Ranges)
    costs: Costs = field(default_factory=Costs)
    fan: FanNumbers = field(default_factory=FanNumbers)
    body: BodyNumbers = field(default_factory=BodyNumbers)
    house: HouseNumbers = field(default_factory=HouseNumbers)
    phases: list[PhaseBand] = field(default_factory=_phase_bands)  # Fan; at least one, by rising DEX
    blast: list[BlastLevel] = field(default_factory=_blast_levels)  # Fan; Blast 1 is first
