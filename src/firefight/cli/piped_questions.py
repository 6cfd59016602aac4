"""The questions that piped answers are put to. They are known only by their place, so these never change."""

from collections.abc import Sequence
from dataclasses import replace

from firefight.core.character_forms import Question

_KEYS = {
    "sins": (
        *("name", "species", "player", "str", "sta", "agi", "fgt"),
        *("dodge_bonus", "parry_bonus", "fort", "will"),
        *("skills", "traits", "armor", "weapons", "medpacs", "stimpacks", "hero_points"),
    ),
    "sla": (
        *("name", "race", "player", "str", "dex", "dia", "conc", "cha", "cool"),
        *("skills", "package", "close_combat_skill", "armor", "weapons", "drugs"),
    ),
}
_COLUMNS = {"name": None, "attack": 0, "traits": None}  # each with what an empty line gives
# A script may shorten these to what newer entries of the catalogue also fit.
_PREFERRED = (
    *("Flexible Weapon", "Forensics", "Martial Arts", "Medical Practice", "Navigation"),
    *("Paramedic", "Survival", "Body Armour", "Exo Heavy", "Kick Start"),
    *("BLA 046M", "Fragmentation Grenade", "Power Claymore", "Vibro Sabre"),
)


def for_a_pipe(system: str, questions: Sequence[Question]) -> tuple[list[Question], Sequence[str]]:
    """The form, and the keys of the questions that are asked in turn. The rest are there to be named."""
    form = [_as_piped(question) for question in questions]
    return form, _KEYS.get(system) or [question.key for question in form]


def _as_piped(question: Question) -> Question:
    columns = [
        replace(_as_piped(one), start=_COLUMNS[one.key]) for one in question.columns if one.key in _COLUMNS
    ]
    return replace(
        question, columns=columns, preferred=[name for name in question.choices if name in _PREFERRED]
    )
