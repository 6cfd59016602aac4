"""What the GM can `set` on an SLA sheet."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from firefight.core.commands import LAST_WORD, Forms, Setting, Slot
from firefight.core.commands.settings import by_name, count, flag, length, one_of, stored, supply, whole
from firefight.core.commands.weapons_and_skills import declare_editing
from firefight.core.errors import BadInput
from firefight.core.names import squeeze
from firefight.core.quantities import read_whole
from firefight.core.state import UNLIMITED, Health
from firefight.core.table import Table
from firefight.games.sla.actions.family import SlaCall
from firefight.games.sla.clock import take_roll_call
from firefight.games.sla.rules import instructions
from firefight.games.sla.rules.clearance import read_scl
from firefight.games.sla.rules.derived import RANKED, STATS, Suit, put_on, work_out, work_out_ranks
from firefight.games.sla.rules.gear import is_lame, weapon_of
from firefight.games.sla.rules.harm import fall, is_slain
from firefight.games.sla.rules.skills import printed
from firefight.games.sla.state import (
    BY_COVER,
    MOST_COVER,
    PARTS,
    PHASES,
    Combatant,
    Condition,
    Drug,
    Fight,
    Part,
    Posture,
    Size,
)

FORMS = Forms(LAST_WORD, gm_only=True)

AnySetting = Setting[Any, Any]
Fitting = Callable[[Combatant], Suit]  # a Deathsuit depends on who wears it


def _worked_out(setting: AnySetting) -> AnySetting:
    def put(fight: Fight, who: Combatant, text: str) -> None:
        setting.put(fight, who, text)
        work_out(who, fight.tables.body)
        who.hits = max(0, who.hits)
        for location in who.body:
            location.hits = max(0, location.hits)
        take_roll_call(fight)

    return replace(setting, put=put)


def settle(fight: Fight, table: Table) -> None:
    """What follows from hits that the GM has taken away."""
    for who in fight.combatants:
        if is_slain(who) and who.health != Health.DEAD:
            table.line(
                "{} has no hits left{}, and is {}.", who, " in the head" if who.hits else "", Health.DEAD
            )
            fall(fight, who, Health.DEAD, table)
            take_roll_call(fight)
        elif is_lame(who) and who.posture != Posture.PRONE:
            table.line("{} has a useless leg, and so is {}.", who, Posture.PRONE)
            who.posture = Posture.PRONE


def _at(part: Part, name: str) -> AnySetting:
    def put(fight: Fight, who: Combatant, text: str) -> None:
        location, value = who.body[part], read_whole(text, least=0)
        setattr(location, name, min(value, location.full_hits) if name == "hits" else value)
        location.full_id = max(location.full_id, location.id)

    return count(Setting(lambda who: getattr(who.body[part], name), put))


def _everywhere(name: str) -> AnySetting:
    def put(fight: Fight, who: Combatant, text: str) -> None:
        for part in PARTS:
            _at(part, name).put(fight, who, text)

    return Setting(_at(Part.TORSO, name).get, put)


def _put_hits(fight: Fight, who: Combatant, text: str) -> None:
    """At full hits every location is whole again."""
    who.hits = read_whole(text, 0, who.full_hits)
    for location in who.body if who.hits == who.full_hits else ():
        location.hits = location.full_hits


def _put_flux(fight: Fight, who: Combatant, text: str) -> None:
    who.flux = read_whole(text, least=0)
    who.full_flux = max(who.full_flux, who.flux)


def _put_phases(fight: Fight, who: Combatant, text: str) -> None:
    words = [] if text.lower() == "dex" else re.split(r"[\s,]+", text.strip("[], "))
    try:
        who.phases = sorted({read_whole(word, 1, PHASES) for word in words})
    except BadInput as error:
        raise BadInput(f"{error} List the phases, like 1,3,5, or say dex.") from None


def _put_cover_pv(fight: Fight, who: Combatant, text: str) -> None:
    who.cover_pv = BY_COVER if text.lower() == "usual" else read_whole(text, least=BY_COVER)


_PLAIN: dict[str, AnySetting] = {
    **{name: whole(path, least=0) for name, path in STATS.items()},
    **{name: whole(name, least=0) for name in ("wounds", "parry")},
    **{name: length(name) for name in ("walk", "run", "sprint")},
    "hits": count(Setting(lambda who: who.hits, _put_hits)),
    "flux": count(Setting(lambda who: who.flux, _put_flux)),
    "phases": Setting(lambda who: ",".join(map(str, who.phases)) or "dex", _put_phases),
    "scl": stored("scl", read_scl),
    "size": one_of("size", Size),
    "posture": one_of("posture", Posture),
    "cover": whole("cover", 0, MOST_COVER),
    "cover pv": Setting(lambda who: "usual" if who.cover_pv == BY_COVER else who.cover_pv, _put_cover_pv),
    "hurries": flag("hurries"),
    "in care": flag("in_care"),
    "pv": _everywhere("pv"),
    "id": _everywhere("id"),
    **{
        f"{place} {name}": _at(part, name)
        for place, part in by_name(Part).items()
        for name in ("hits", "pv", "id")
        if part != Part.UNCALLED
    },
}
SETTINGS = {name: _worked_out(setting) for name, setting in _PLAIN.items()}

_TRAITS = ("laser_sight", "scope", "bipod", "no_stock", "shotgun", "ir_sight", "uv_sight")


WEAPON_SETTINGS: dict[str, AnySetting] = {
    **{name: whole(name) for name in ("damage", "pen", "ad")},
    "rounds": supply("rounds"),
    "clips": supply("clips", lambda gun: gun.ammo[gun.loaded]),
    "rof": whole("rof", 1, 100),
    "range": length("range"),
    **{trait.replace("_", " "): flag(trait) for trait in _TRAITS},
}


def _dose(call: SlaCall, text: str) -> Drug:
    from firefight.games.sla.sheets import drug  # slow to import

    return drug(text, call.library)


def _suit(call: SlaCall, text: str) -> Fitting:
    from firefight.games.sla.sheets import suit

    suit(text, call.library, {})  # to refuse a name that is no armor's
    return lambda who: suit(text, call.library, who.ebb)


def _put_skill(who: Combatant, label: str, rank: int) -> str:
    meant = printed(label) or label.title()
    known = next((skill for skill in who.skills if squeeze(skill) == squeeze(meant)), meant)
    who.skills[known] = read_whole(str(rank), least=0)
    work_out_ranks(who)
    return known


_WORDS = {word.split()[0].lower(): field for field, word in RANKED.items()}
_SPELLINGS = _WORDS | {field: field for field in RANKED}
_RANKED = Slot(
    lambda call, text: _SPELLINGS[text.lower()], lambda call: list(_WORDS), shape="|".join(_SPELLINGS)
)

SLOTS = declare_editing(FORMS, WEAPON_SETTINGS, lambda fight, who, item: weapon_of(who, item), _put_skill)
SLOTS |= {"DOSE": Slot(_dose, slow=True), "SUIT": Slot(_suit, slow=True), "RANKED": _RANKED}


@FORMS("give GROUP drug DOSE", "Hand over one dose from the catalogue: give vex drug kick start")
def give_drug(call: SlaCall, group: list[Combatant], dose: Drug) -> None:
    for who in group:
        own = next((drug for drug in who.drugs if drug.name == dose.name), None)
        if own is None:
            who.drugs.append(replace(dose))
        elif own.doses != UNLIMITED:
            own.doses += dose.doses
        call.table.whisper("{} is given {}.", who, dose)


@FORMS("give|set GROUP armor|armour SUIT", "A new suit from the catalogue, or none: give vex armor hard")
def give_armor(call: SlaCall, group: list[Combatant], suit: Fitting) -> None:
    for who in group:
        put_on(who, suit(who))
        call.table.whisper("{} now wears {}.", who, who.armor or "no armor")
    take_roll_call(call.fight)


@FORMS(
    "set NAME RANKED LABEL NUMBER", "An advantage, disadvantage, phobia or Ebb rank: set vex ebb protect 5"
)
def set_rank(call: SlaCall, name: Combatant, ranked: str, label: str, number: int) -> None:
    from firefight.games.sla.sheets import ranked_name

    ranks, rank = getattr(name, ranked), read_whole(str(number), least=0)
    own = (known for known in ranks if squeeze(known) == squeeze(label))
    label = next(own, None) or ranked_name(ranked, label, call.library)
    if (ranked, label) == ("ebb", "Blast"):
        _put_skill(name, label, rank)
    elif rank:
        ranks[label] = rank
    else:
        ranks.pop(label, None)
    call.table.whisper("The GM sets {}'s {} {} to {}.", name, RANKED[ranked], label, rank)


def set_condition(call: SlaCall, who: Combatant, condition: Condition, on: bool) -> None:
    instructions.set_condition(call.fight, who, condition, on, call.table)
    take_roll_call(call.fight)
