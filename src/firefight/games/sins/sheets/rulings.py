"""The switches, by the keys and values that users write."""

from typing import Annotated

from firefight.games.sins.sheets import field_help
from firefight.games.sins.state import Rulings
from firefight.loading.base_sheets import Sheet
from firefight.loading.field_types import Flag, choice


class RulingsSheet(Sheet):
    described = field_help.RULINGS
    synonyms = {"natural 20 as": "natural_twenty_as", "critical injury": "crit_injury"}

    natural_twenty_as: Annotated[int, choice({"30": 30, "20": 20})] = 30
    crit_injury: Flag = True
    scale_table: Annotated[str, choice({"formula": "formula", "printed": "printed"})] = "formula"
    shields: Annotated[str, choice({"always": "always", "first_hit": "first_hit"})] = "always"
    damage_model: Annotated[str, choice({"sins": "sins", "mm3e": "mm3e"})] = "sins"
    walls_stop_blasts: Flag = True
    questions: Flag = True


def switched(rulings: Rulings, switches: RulingsSheet) -> Rulings:
    """New rulings, which differ only in the switches that the sheet gives."""
    sheet = switches.over(_as_sheet(rulings))
    return Rulings(
        natural_twenty_as=sheet.natural_twenty_as,
        crit_injury=sheet.crit_injury,
        printed_scale_table=sheet.scale_table == "printed",
        shields_first_hit=sheet.shields == "first_hit",
        mm3e=sheet.damage_model == "mm3e",
        walls_stop_blasts=sheet.walls_stop_blasts,
        questions=sheet.questions,
    )


def rulings_in_force(rulings: Rulings) -> dict[str, str]:
    return {key: str(value).lower() for key, value in _as_sheet(rulings)}


def _as_sheet(rulings: Rulings) -> RulingsSheet:
    return RulingsSheet().changed(
        natural_twenty_as=rulings.natural_twenty_as,
        crit_injury=rulings.crit_injury,
        scale_table="printed" if rulings.printed_scale_table else "formula",
        shields="first_hit" if rulings.shields_first_hit else "always",
        damage_model="mm3e" if rulings.mm3e else "sins",
        walls_stop_blasts=rulings.walls_stop_blasts,
        questions=rulings.questions,
    )
