"""The switches and tables, by the keys and values that users write."""

from dataclasses import dataclass, fields, replace
from typing import Annotated, Self

from firefight.games.sla.sheets import field_help
from firefight.games.sla.sheets.tables import PhaseBands, TableSheet, blast_levels, rows_of
from firefight.games.sla.state import tables
from firefight.games.sla.state.tables import Rulings, Tables
from firefight.loading.base_sheets import Sheet
from firefight.loading.field_types import Count, Flag, Table, Whole, choice, whole
from firefight.loading.problems import Problems


@dataclass(frozen=True, slots=True, kw_only=True)
class CreationNumbers:
    stat_start: int = 5  # Fan
    stat_cost: int = 5  # Fan: of each +1
    rank_cost: int = 1  # Fan: the nth rank of a skill is n times this
    highest_rank: int = 7  # before the package
    package_rank: int = 2  # in a package skill that the character did not have
    flux_cost: int = 5  # Fan: of each point of `extra_flux`
    phobia_points: int = 2  # Fan: given by each rank
    highest_phobia: int = 10  # Fan
    most_phobias: int = 3  # Fan
    credits: int = 1500  # Fan: for a new operative's equipment


class SwitchesSheet(Sheet):
    described = field_help.SWITCHES

    aim_limits: Annotated[str, choice({"table": "table", "prose": "prose"})] = "table"
    sprint_harder_to_hit: Flag = False
    walls_stop_blasts: Flag = True
    questions: Flag = True
    stat_roll_target: Whole = Rulings().stat_roll_target
    bleed_every: Annotated[int, whole(1)] = Rulings().bleed_every
    points: Count = Rulings().points


_UNCHANGED = TableSheet.model_construct()


class RulingsSheet(SwitchesSheet):
    """Only what is given counts. The defaults are those of `state.tables`."""

    described = field_help.TABLES
    adding = ("shooting", "melee", "ranges", "costs", "fan", "body", "house", "creation")

    shooting: Annotated[TableSheet, rows_of(tables.ShootingModifiers)] = _UNCHANGED
    melee: Annotated[TableSheet, rows_of(tables.MeleeModifiers)] = _UNCHANGED
    ranges: Annotated[TableSheet, rows_of(tables.Ranges)] = _UNCHANGED
    costs: Annotated[TableSheet, rows_of(tables.Costs, least=1)] = _UNCHANGED
    fan: Annotated[TableSheet, rows_of(tables.FanNumbers, least=1)] = _UNCHANGED
    body: Annotated[TableSheet, rows_of(tables.BodyNumbers, least=1)] = _UNCHANGED
    house: Annotated[TableSheet, rows_of(tables.HouseNumbers, least=0)] = _UNCHANGED
    creation: Annotated[TableSheet, rows_of(CreationNumbers, least=0)] = _UNCHANGED
    phases: PhaseBands = []
    blast: Table[Annotated[TableSheet, rows_of(tables.BlastLevel, least=0)]] = {}

    def over(self, base: Sheet) -> Self:
        merged = super().over(base)
        earlier: dict[str, TableSheet] = getattr(base, "blast", {})
        levels = {level: rows.over(earlier.get(level, rows)) for level, rows in self.blast.items()}
        return merged.changed(blast=earlier | levels) if levels else merged


def switched(rulings: Rulings, switches: SwitchesSheet) -> Rulings:
    """New rulings, which differ only in the switches that the sheet gives."""
    changes = {key: getattr(switches, key) for key in SwitchesSheet.model_fields if switches.given(key)}
    if "aim_limits" in changes:
        changes["prose_aim_limits"] = changes.pop("aim_limits") == "prose"
    return replace(rulings, **changes)


def rulings_in_force(rulings: Rulings) -> dict[str, str]:
    others = (key for key in SwitchesSheet.model_fields if key != "aim_limits")
    return {"aim_limits": "prose" if rulings.prose_aim_limits else "table"} | {
        key: str(getattr(rulings, key)).lower() for key in others
    }


def build_tables(sheet: RulingsSheet, problems: Problems) -> Tables:
    built = Tables()
    for table in fields(built):
        if isinstance(rows := getattr(sheet, table.name), TableSheet):
            setattr(built, table.name, rows.applied_to(getattr(built, table.name)))
    built.phases = sheet.phases or built.phases
    if built.phases[0].from_dex > 1:
        problems.add(sheet.place("phases"), "Write the whole table, starting from DEX 1.")
    built.blast = blast_levels(built.blast, sheet.blast, problems)
    if not 1 <= built.ranges.medium <= built.ranges.long <= built.ranges.extreme:
        problems.add(sheet.place("ranges"), "`medium`, `long` and `extreme` must rise in that order, from 1.")
    return built
