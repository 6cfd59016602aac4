"""A new whole number in a state fails here until it is checked, or is listed as no index or divisor."""

from dataclasses import fields, is_dataclass
from typing import get_args, get_type_hints

import pytest

from firefight.app.games import SYSTEMS
from firefight.app.saved_states import fault
from firefight.core.mission import Event, Goal, Mission
from firefight.core.state import Effect
from firefight.core.when_if_do import Criterion, Fact, Instruction, Verb
from tests.saving.test_validation import demo

ONLY_ADDED_UP = {"Skills", "Traits", "Ranks", "Costs", "ShootingModifiers", "MeleeModifiers"}
# These are indexes only for some kinds of order or while a grenade is live, as `test_validation` shows.
CHECKED_WHEN_USED = {"Order.item", "Order.option", "Primed.weapon"}
CHECKED_WHEN_USED |= {
    "Cue.watched",
    "Cue.so_already",
}  # and these while an action is readied: see `test_ready`
CHECKED_WHEN_USED |= {"Readied.kind", "Readied.weapon", "Readied.option", "Readied.feature"}
IN_ANY_GAME = {
    "Fight": "attacks",
    "Combatant": "ambush_ranks arrives_in credits morale harm_done takedowns spotted_by tracked_by searched",
    "GearItem": "count",
    "Map": "stamp last_heard",
    "CoverRuling": "attacker target",
    "FeatureState": "harm",
    "Effect": "stat amount turns_owed condition left key",
    "Ability": "bonus condition dc gear level limit moments most_level price save takes used used_in uses"
    " waited",
    "Triggers": "moments",
    "Cloud": "last_round",
    "Mission": "rounds_over won_at_end_of",
    "Task": "dc phases progress ranks skill_code successes",
    "Event": "delay due_in every fired_in not_before",
    "Group": "first last",
    "Criterion": "matches option rounds rounds_held",
    "Instruction": "ad amount condition count key pen",
}
PLAIN = {
    "sins": {
        "Combatant": """
            actions_taken agility aim_bonus aim_next armor care dazed_turns death_dc died_at
            dodge_bonus down_since extra_initiative
            fatigue fatigue_rest fighting_ability fort full_shields growth
            had_turn_in_round handling hero_points hit_in_round initiative injuries injury_rest medpacs
            awareness dexterity intellect presence
            moves outmaneuvered_turns parry_bonus printed_defense recharged_in_round shields
            shields_off_turns size_defense size_intimidation size_stealth stagger_rest stamina standards
            stimpacks strength toughness tractor_rank tripped_turns weakened will
        """,
        "Fight": "clock",
        "Mode": "accurate damage key linked penetrating weaken",
        "Rulings": "natural_twenty_as",
        "Weapon": "attack battery crit_from fired_in_round name_key turret turret_injuries uses",
    },
    "sla": {
        "Ammo": "ad clips damage key pen",
        "BlastLevel": "ad damage flux pen",
        "BodyNumbers": "hits_per_phys hits_per_str",
        "Combatant": """
            aims armor_dex armor_key armor_str armor_sets_dex armor_sets_str
            charisma concentration cool cover cover_pv dexterity diagnose flux
            full_flux full_hits hits last_ad last_pen parry phases progress rested routine strength wounds
        """,
        "Drug": "active_for damage_cut delay doses due_in extra_phases hits key lasts wounds",
        "FanNumbers": "freeze_from limb_totals skill_roll_target",
        "Fight": "darkness rested",
        "HouseNumbers": """
            first_aid_phases flux_per_hour fuse_phases hits_per_bleed hits_per_day hits_per_day_in_care
            minutes_to_wake pv_per_cover lock_target door_pv object_hits
        """,
        "Location": "full_hits full_id hits id pv",
        "Order": "aims",
        "PhaseBand": "from_dex phases",
        "Primed": "fuse",
        "RofTier": "bonus rounds",
        "Rulings": "points stat_roll_target",
        "Weapon": "ad clip damage key name_key pen rank rof rofs rounds",
    },
}


def classes_in(kind):
    if is_dataclass(kind):
        yield kind
    for part in get_type_hints(kind).values() if is_dataclass(kind) else get_args(kind):
        yield from classes_in(part)


def instances_in(thing):
    if is_dataclass(thing):
        yield thing
        thing = [getattr(thing, field.name) for field in fields(thing)]
    for part in thing if isinstance(thing, list) else ():
        yield from instances_in(part)


def is_checked(game, fight, holder, name):
    kept, refused = getattr(holder, name), False
    for wild in (10**6, -(10**6)):
        setattr(holder, name, [wild] if isinstance(kept, list) else wild)
        refused = refused or fault(game, fight) is not None
    setattr(holder, name, kept)
    return refused


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_whole_number_is_checked_or_is_known_to_need_no_check(system):
    now = demo(system).snapshot()
    now.fight.combatants[0].effects.append(Effect(label="x"))
    now.fight.mission = Mission(
        goals=[Goal(side=0, criteria=[Criterion(fact=Fact.FIRED)])],
        events=[Event(name="x", instructions=[Instruction(verb=Verb.FIRE)])],
    )
    samples = {type(one): one for one in instances_in(now.fight)}
    unchecked = {
        f"{kind.__name__}.{name}"
        for kind in set(classes_in(now.game.fight_type))
        for name, hint in get_type_hints(kind).items()
        if hint in (int, list[int]) and kind.__name__ not in ONLY_ADDED_UP
        if kind not in samples or not is_checked(now.game, now.fight, samples[kind], name)
    }
    listed = [*IN_ANY_GAME.items(), *PLAIN[system].items()]
    plain = {f"{kind}.{name}" for kind, names in listed for name in names.split()}
    assert unchecked - CHECKED_WHEN_USED == plain
