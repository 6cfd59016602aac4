"""The charts of the Sins GM screen. Each figure is asked of the rules, so a switch changes the chart too."""

from itertools import groupby

from firefight.core.lines import metres
from firefight.core.terrain import Cover
from firefight.core.view import Chart
from firefight.games.sins.actions import efforts, first_aid, vehicles
from firefight.games.sins.actions.listing import KINDS
from firefight.games.sins.rules import burst, recovery, size
from firefight.games.sins.rules.attack import multiattack_bonus
from firefight.games.sins.rules.checks import PUSH_BONUS
from firefight.games.sins.rules.conditions import FIRST_DEATH_DC
from firefight.games.sins.rules.cover import cover_penalty
from firefight.games.sins.rules.damage import BASE_DC, rung
from firefight.games.sins.rules.dying import STABILIZE_DC
from firefight.games.sins.rules.hits import CRIT_BONUS
from firefight.games.sins.rules.scale import damage_shift, table_forbids, to_hit_shift
from firefight.games.sins.rules.shot import range_penalty
from firefight.games.sins.state import Cost, Fight, Harm, Mode, Rulings, Scale, Weapon

_RESULTS = {
    Harm.INJURED: "Injury",
    Harm.DAZED: "Injury, Dazed",
    Harm.STAGGERED: "Injury, Dazed, Staggered; Incapacitated if Staggered already",
    Harm.INCAPACITATED: "Incapacitated",
    Harm.DYING: "Dying; a vehicle is wrecked",
}


def charts(fight: Fight) -> list[Chart]:
    rulings = fight.rulings
    return [
        _actions(),
        _to_hit(rulings),
        _ladder(fight),
        _conditions(),
        _checks(),
        _healing(),
        _sizes(),
        _scales(rulings),
    ]


def _actions() -> Chart:
    rows = [
        [
            cost.name.replace("_", " ").capitalize(),
            ", ".join(kind.name for kind in KINDS if kind.cost == cost),
        ]
        for cost in (Cost.STANDARD, Cost.MOVE, Cost.FULL_ROUND, Cost.SWIFT)
    ]
    return Chart("Actions", ["Cost", "Does"], rows, "A turn is a Standard and a Move, or two Moves.")


def _to_hit(rulings: Rulings) -> Chart:
    banded = Weapon(name="", short=1, medium=2, long=3, modes=[Mode()])
    rows = [
        ["Medium / long range", f"{range_penalty(banded, 2):+} / {range_penalty(banded, 3):+}"],
        ["Light / heavy cover", f"{cover_penalty(Cover.LIGHT):+} / {cover_penalty(Cover.HEAVY):+}"],
        ["Aimed last round / with a sight", f"{efforts.AIM_BONUS:+} / {efforts.SIGHT_BONUS:+}"],
        ["Push, on attack, save or DC", f"{PUSH_BONUS:+}"],
        ["Crit", f"DC {CRIT_BONUS:+}"],
        [
            "Multiattack, hit by 5 / by 10",
            f"DC {multiattack_bonus(10, 5, rulings):+} / {multiattack_bonus(10, 10, rulings):+}",
        ],
    ]
    twenty = "always hits" if rulings.mm3e else f"counts as {rulings.natural_twenty_as}"
    return Chart("Attack", ["Case", "Modifier"], rows, f"A tie hits. A natural 20 that would miss {twenty}.")


def _ladder(fight: Fight) -> Chart:
    bands = [
        (harm, list(margins)) for harm, margins in groupby(range(1, 21), lambda margin: rung(fight, margin))
    ]
    rows = [
        [f"{margins[0]}+" if 20 in margins else f"{margins[0]}-{margins[-1]}", _RESULTS[harm]]
        for harm, margins in bands
    ]
    note = f"d20 + STA + armor + shields - Injuries, against {BASE_DC} + Rank."
    return Chart("Toughness save", ["Failed by", "Result"], rows, note)


def _conditions() -> Chart:
    rows = [
        ["Dazed", "One action, to the end of its next turn"],
        ["Staggered", "One action in every turn while it lasts"],
        ["Vulnerable", "Defense above 10 is halved (M&M)"],
        ["Prone", "Easier to strike, harder to shoot; half speed (M&M)"],
        ["Fatigued", "Half speed; Exhausted is a penalty on checks too (M&M)"],
        ["Grabbed", "Vulnerable and Immobile"],
    ]
    return Chart("Conditions", ["Name", "Means"], rows)


def _checks() -> Chart:
    rows: list[list[object]] = [
        ["Death save: Fort, one harder each round", FIRST_DEATH_DC],
        ["Stabilize: Treatment", STABILIZE_DC],
        ["Revive: Treatment and a stimpack", first_aid.REVIVE_DC],
        ["Revivify: Treatment", first_aid.REVIVIFY_DC],
        ["Land a grenade", burst.GROUND_ZERO_DC],
        ["Recharge: Technology / Pilot", f"{vehicles.RECHARGE_TECHNOLOGY_DC} / {vehicles.RECHARGE_PILOT_DC}"],
    ]
    return Chart("Checks", ["Check", "DC"], [[str(cell) for cell in row] for row in rows])


def _healing() -> Chart:
    def hours(*seconds: int) -> list[str]:
        return [f"{length // recovery.HOUR} h" for length in seconds]

    injury, staggered = recovery.INJURY_REST, recovery.STAGGERED_REST
    rows = [
        ["An Injury", *hours(injury, injury // recovery.CARE_RATE, recovery.INJURY_IN_BACTA)],
        ["Staggered", *hours(staggered, staggered // recovery.CARE_RATE, recovery.STAGGERED_IN_BACTA)],
    ]
    note = f"Care is Treatment {recovery.INJURY_CARE_DC}, or {recovery.STAGGERED_CARE_DC} for Staggered."
    return Chart("Recovery", ["", "Rest", "Care", "Bacta"], rows, note)


def _sizes() -> Chart:
    rows = [
        [
            name.name.capitalize(),
            f"{row.defense:+}",
            f"{row.stealth:+}",
            f"{row.intimidation:+}",
            f"{metres(row.speed)} m",
        ]
        for name, row in size.CHART.items()
    ]
    note = "Defense is also Handling. House: Intimidation and speed from Huge up, Stealth from Colossal up."
    return Chart("Size", ["Size", "Defense", "Stealth", "Intim.", "Speed"], rows, note)


def _scales(rulings: Rulings) -> Chart:
    def cell(attacker: Scale, target: Scale) -> str:
        if table_forbids(attacker, target, Mode(heavy=True), rulings):
            return "no effect"
        to_hit = to_hit_shift(attacker, target, Mode(), rulings)
        shifts = f"{to_hit:+} / {damage_shift(attacker, target, Mode()):+}"
        return f"{shifts} Heavy only" if table_forbids(attacker, target, Mode(), rulings) else shifts

    rows = [
        [f"{one.name[0]} {one.name.capitalize()}", *(cell(one, other) for other in Scale)] for one in Scale
    ]
    note = "To hit / Damage. Heavy ignores a step up, Point-Defense a step down to hit. No roll at Rank 0."
    return Chart(
        "Cross-scale table", ["Attacker", *(f"on {other.name[0]}" for other in Scale)], rows, note, wide=True
    )
