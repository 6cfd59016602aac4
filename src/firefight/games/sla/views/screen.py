"""The charts of the SLA GM screen. Each figure is the fight's own, so a replaced table shows here too."""

from firefight.core.lines import metres
from firefight.core.table import GLANCE
from firefight.core.view import Chart
from firefight.games.sla.rules.modifiers import aim_bonus, aim_limit, target_bonus
from firefight.games.sla.state import Combatant, Fight, Posture, Ranks
from firefight.games.sla.state.tables import MeleeModifiers


def charts(fight: Fight) -> list[Chart]:
    makers = (_phases, _actions, _aims, _any_attack, _shooting, _ranges, _harm, _blast)
    return [make(fight) for make in makers]


def _signed(*numbers: int) -> str:
    return " / ".join(f"{number:+}" for number in numbers)


def _phases(fight: Fight) -> Chart:
    bands = fight.tables.phases
    ends = [f"-{band.from_dex - 1}" for band in bands[1:]] + ["+"]
    rows = [
        [f"{band.from_dex}{end}", ", ".join(map(str, band.phases))]
        for band, end in zip(bands, ends, strict=True)
    ]
    note = "Ebb, movement, defensive, ranged, melee, other, book-keeping. Highest DEX first."
    return Chart("Phases (Fan)", ["DEX", "Acts in"], rows, note)


def _actions(fight: Fight) -> Chart:
    costs = fight.tables.costs

    def hurried(cost: int, modifier: int) -> str:
        return f"{cost}, or {cost - 1} on DEX {modifier:+}".removesuffix(" +0")

    def several(*phases: int) -> str:
        return str(phases[0]) if len(set(phases)) == 1 else " / ".join(map(str, phases))

    rows = [
        ["Draw", hurried(costs.draw, costs.quick_draw)],
        ["Reload", hurried(costs.reload, costs.quick_reload)],
        ["Change fire mode", hurried(costs.change_fire_mode, costs.quick_fire_mode)],
        ["Bear from overwatch", f"{costs.bear}, or 0 on DEX {costs.quick_overwatch:+}"],
        ["Bear / aim / fire / strike", several(costs.bear, costs.aim, costs.fire, costs.strike)],
        ["Put away / change stance", several(costs.put_away, costs.change_stance)],
        ["Prime / throw / inject / Ebb", several(costs.prime, costs.throw, costs.inject, costs.calculate)],
    ]
    skill, stat = fight.tables.fan.skill_roll_target, fight.rulings.stat_roll_target
    return Chart(
        "Actions",
        ["Action", "Phases"],
        rows,
        f"2d10 + skill needs {skill} (Fan); 2d10 + stat needs {stat} (House).",
    )


def _aims(fight: Fight) -> Chart:
    shooters = {
        "": Combatant(name=""),
        "Firing stance": Combatant(name="", firing_stance=True),
        "And a rest": Combatant(name="", firing_stance=True, rest=True),
        "And Marksman": Combatant(name="", firing_stance=True, rest=True, ranks=Ranks(marksman=1)),
    }
    limits = {needs: aim_limit(fight, who) for needs, who in shooters.items()}
    rows = [
        [
            str(aims or "Wild"),
            _signed(aim_bonus(fight.tables.shooting, aims, GLANCE)),
            next(needs for needs, limit in limits.items() if aims <= limit),
        ]
        for aims in range(max(limits.values()) + 1)
    ]
    return Chart("Aiming", ["Aims", "Modifier", "Needs"], rows, "Calling a location takes at least one aim.")


def _any_attack(fight: Fight) -> Chart:
    def column(rows: MeleeModifiers) -> dict[str, str]:
        def on(*postures: Posture) -> str:
            return _signed(
                *(target_bonus(fight, rows, Combatant(name="", posture=one), GLANCE) for one in postures)
            )

        return {
            "Target walks / runs / sprints": on(Posture.WALKING, Posture.RUNNING, Posture.SPRINTING),
            "Target dives / kneels / is prone": on(Posture.DIVING, Posture.KNEELING, Posture.PRONE),
            "Head / arm / leg": _signed(rows.head, rows.arm, rows.leg),
            "Small / large target": _signed(rows.small_target, rows.large_target),
            "Running / unskilled / each wound": _signed(
                rows.attacker_running, rows.unskilled, rows.per_wound
            ),
            "Natural weapon": _signed(rows.natural_weapon),
            "Darkness, -1 to -5": f"IR {rows.ir_sight:+} flat; UV {rows.uv_sight} less",
        }

    shooting, melee = column(fight.tables.shooting), column(fight.tables.melee)
    note = "In melee, Gymnastics and parry points come off too."
    if shooting == melee:
        return Chart("Any attack", ["Cause", "Modifier"], [list(row) for row in shooting.items()], note)
    both = [[cause, shooting[cause], melee[cause]] for cause in shooting]
    return Chart("Any attack", ["Cause", "Shooting", "Melee"], both, note)


def _shooting(fight: Fight) -> Chart:
    rows, fan = fight.tables.shooting, fight.tables.fan
    cells = [
        ["Each level of cover", _signed(rows.per_cover)],
        [
            f"ROF {' / '.join(str(tier.rounds) for tier in rows.rof)}",
            _signed(*(tier.bonus for tier in rows.rof)),
        ],
        ["Shotgun", _signed(rows.shotgun)],
        ["Laser sight, to medium", _signed(rows.laser_sight)],
        ["Scope / bipod / no stock, from medium", _signed(rows.scope, rows.bipod, rows.no_stock)],
        ["Close combat / with a rifle", _signed(rows.close_combat, rows.close_combat_rifle)],
    ]
    note = (
        f"Fan: on 2d10 + Auto/Support + ROF, one more round lands per {fan.burst_points_per_round} over, "
        f"or {fan.suppression_points_per_round} in suppression."
    )
    return Chart("Shooting", ["Cause", "Modifier"], cells, note)


def _ranges(fight: Fight) -> Chart:
    rows, ranges = fight.tables.shooting, fight.tables.ranges
    cells = [
        ["Point blank", f"under {metres(ranges.point_blank)} m", _signed(rows.point_blank)],
        ["Medium", f"optimum x{metres(ranges.medium)}", _signed(rows.medium_range)],
        ["Long", f"optimum x{metres(ranges.long)}", _signed(rows.long_range)],
        ["Extreme", f"optimum x{metres(ranges.extreme)}", _signed(rows.extreme_range)],
    ]
    return Chart("Range", ["Band", "Out to", "Modifier"], cells, f"Reach is {metres(ranges.reach)} m.")


def _harm(fight: Fight) -> Chart:
    house = fight.tables.house
    rows = [
        ["Damage", "DMG - (PV - PEN), and a wound. AD comes off ID"],
        ["A blow", f"Adds STR / {fight.tables.fan.str_per_damage} (Fan)"],
        ["Cover", f"Adds {house.pv_per_cover} PV a level"],
        [f"Under 1/{house.faint_divisor} of hits", "PHYS roll, less wounds, to stay conscious"],
        ["At 0", "Total or head: dead. Arm: useless. Leg: prone"],
        ["Each wound", f"Bleeds {house.hits_per_bleed} every {fight.rulings.bleed_every} rounds"],
        ["First aid", f"{house.first_aid_phases} phases and Paramedic stop a wound"],
        ["Grenade", f"Off in {house.fuse_phases} phases; {house.grenade_loss_per_metre} less DMG a metre"],
        ["Rest", f"Hits a day: {house.hits_per_day}, or {house.hits_per_day_in_care} in care"],
    ]
    return Chart("Harm (House)", ["Case", "Rule"], rows)


def _blast(fight: Fight) -> Chart:
    levels = enumerate(fight.tables.blast, 1)
    rows = [[str(level), str(row.flux), f"{row.damage} / {row.pen} / {row.ad}"] for level, row in levels]
    fan = fight.tables.fan
    note = f"Range {metres(fan.blast_range)} m. Healing is {fan.healing_flux} flux a wound or a hit."
    return Chart("Blast (Fan)", ["Level", "Flux", "DMG / PEN / AD"], rows, note)
