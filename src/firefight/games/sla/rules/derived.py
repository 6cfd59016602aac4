"""What follows from a sheet: hits by location, acting phases, and the ranks that the rules read."""

from typing import NamedTuple

from firefight.core.ability import Ability
from firefight.core.names import squeeze
from firefight.games.sla.rules.body import ROLLED_STATS, hits_by_location, stat_values, total_hits
from firefight.games.sla.rules.orders import interrupt
from firefight.games.sla.rules.schedule import acts_in
from firefight.games.sla.state import PHASES, Combatant, Do, Ranks, Weapon
from firefight.games.sla.state.tables import BodyNumbers, Tables

STATS = {
    "str": "strength",
    "dex": "dexterity",
    "dia": "diagnose",
    "conc": "concentration",
    "cha": "charisma",
    "cool": "cool",
}
# The fields that hold named ranks, each with the word for one of them.
RANKED = {"advantages": "advantage", "disadvantages": "disadvantage", "phobias": "phobia", "ebb": "Ebb rank"}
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
    sets_str: int
    sets_dex: int
    sprint: float
    abilities: list[Ability]
    key: int


def put_on(who: Combatant, suit: Suit) -> None:
    who.armor, who.armor_str, who.armor_dex = suit.name, suit.strength, suit.dexterity
    who.armor_sets_str, who.armor_sets_dex, who.armor_sprint = suit.sets_str, suit.sets_dex, suit.sprint
    if who.armor_key not in (0, suit.key):
        if Do.USE in (who.order.kind, who.calculated.kind):
            interrupt(who)  # its orders know its abilities by their places
        who.abilities = [one for one in who.abilities if one.gear != who.armor_key]
    who.armor_abilities, who.armor_key = suit.abilities, suit.key
    for location, full in zip(who.body, suit.ids, strict=True):
        location.pv, location.id, location.full_id = suit.pv if full else 0, full, full


def take_off(who: Combatant) -> Suit:
    """Gives it as it was when new."""
    suit = Suit(
        who.armor,
        max(location.pv for location in who.body),
        tuple(location.full_id for location in who.body),
        who.armor_str,
        who.armor_dex,
        who.armor_sets_str,
        who.armor_sets_dex,
        who.armor_sprint,
        who.armor_abilities,
        who.armor_key,
    )
    put_on(who, Suit("", 0, (0,) * len(who.body), 0, 0, 0, 0, 0.0, [], 0))
    return suit


def work_out(who: Combatant, body: BodyNumbers) -> None:
    """Sets every derived field. Call it again after any change to the sheet: hits lost stay lost."""
    total = total_hits(body, who)
    who.hits, who.full_hits = who.hits + total - who.full_hits, total
    for location, hits in zip(who.body, hits_by_location(body, total), strict=True):
        location.hits, location.full_hits = location.hits + hits - location.full_hits, hits
    work_out_ranks(who)
    who.renew_effects_of_gear()


def work_out_ranks(who: Combatant) -> None:
    who.ranks = Ranks(
        auto_support=who.rank_in("Auto/Support"),
        blast=who.rank_in("Blast"),
        gymnastics=who.rank_in("Gymnastics"),
        locks=max(who.rank_in("Lock Picking"), who.rank_in("Electronic Locks")),
        marksman=who.rank_in("Marksman"),
        paramedic=who.rank_in("Paramedic"),
    )
    who.hands.skill = max(_UNARMED_SKILLS, key=lambda skill: who.rank_in(skill))
    for weapon in (*who.weapons, who.hands):
        _fit(weapon, who)


def stats_in_play(who: Combatant, tables: Tables) -> dict[str, int]:
    """By their printed names, with its armor on."""
    return dict(zip(ROLLED_STATS, stat_values(tables.body, who), strict=True))


def acting_phases(who: Combatant, tables: Tables) -> list[int]:
    """With its armor on, and any drug that is working."""
    return [phase for phase in range(1, PHASES + 1) if acts_in(tables, who, phase)]


def ebb_ranks(who: Combatant) -> dict[str, int]:
    return ({"Blast": who.ranks.blast} if who.ranks.blast else {}) | who.ebb


def _fit(weapon: Weapon, owner: Combatant) -> None:
    skill = squeeze(weapon.skill)
    weapon.rank = owner.rank_in(weapon.skill)
    weapon.rifle = skill in map(squeeze, _RIFLE_SKILLS)
    weapon.two_handed = skill in map(squeeze, _TWO_HANDED_SKILLS)
