"""What follows from a sheet: hits by location, acting phases, and the ranks that the rules read."""

from typing import NamedTuple

from firefight.core.names import squeeze
from firefight.games.sla.rules.schedule import acts_in
from firefight.games.sla.rules.state import PHASES, Combatant, Part, Ranks, Weapon
from firefight.games.sla.rules.tables import Tables

STATS = {
    "str": "strength",
    "dex": "dexterity",
    "dia": "diagnose",
    "conc": "concentration",
    "cha": "charisma",
    "cool": "cool",
}
PARTS = tuple(part for part in Part if part != Part.UNCALLED)
_RIFLE_SKILLS = ("Rifle", "Auto/Support")
_TWO_HANDED_SKILLS = (*_RIFLE_SKILLS, "Blade 2-H", "Club 2-H", "Pole-arm")
_UNARMED_SKILLS = ("Unarmed Combat", "Martial Arts")


class Suit(NamedTuple):
    """Armor, as new."""

    name: str
    pv: int
    ids: tuple[int, ...]  # in the order of `PARTS`; 0 where it does not cover
    strength: int
    dexterity: int


def put_on(who: Combatant, suit: Suit) -> None:
    who.armor, who.armor_str, who.armor_dex = suit.name, suit.strength, suit.dexterity
    for location, full in zip(who.body, suit.ids, strict=True):
        location.pv, location.id, location.full_id = suit.pv if full else 0, full, full


def work_out(who: Combatant) -> None:
    """Sets every derived field. Call it again after any change to the sheet: hits lost stay lost."""
    total = max(1, who.strength + who.phys)
    who.hits, who.full_hits = who.hits + total - who.full_hits, total
    for location, hits in zip(who.body, hits_by_location(total), strict=True):
        location.hits, location.full_hits = location.hits + hits - location.full_hits, hits
    who.ranks = Ranks(
        auto_support=rank_in(who, "Auto/Support"),
        blast=rank_in(who, "Blast"),
        gymnastics=rank_in(who, "Gymnastics"),
        marksman=rank_in(who, "Marksman"),
        paramedic=rank_in(who, "Paramedic"),
    )
    who.hands.skill = max(_UNARMED_SKILLS, key=lambda skill: rank_in(who, skill))
    for weapon in (*who.weapons, who.hands):
        _fit(weapon, who)


def hits_by_location(total: int) -> list[int]:
    """Fan. In the order of `PARTS`."""
    head, arm, leg = (total + 2) // 3, max(1, total // 2), (total + 1) // 2
    return [total, head, arm, arm, leg, leg]


def acting_phases(who: Combatant, tables: Tables) -> list[int]:
    """With its armor on, and any drug that is working."""
    return [phase for phase in range(1, PHASES + 1) if acts_in(tables, who, phase)]


def rank_in(who: Combatant, skill: str) -> int:
    wanted = squeeze(skill)
    return next((rank for name, rank in who.skills.items() if squeeze(name) == wanted), 0)


def _fit(weapon: Weapon, owner: Combatant) -> None:
    skill = squeeze(weapon.skill)
    weapon.rank = rank_in(owner, weapon.skill)
    weapon.rifle = skill in map(squeeze, _RIFLE_SKILLS)
    weapon.two_handed = skill in map(squeeze, _TWO_HANDED_SKILLS)
