"""SLA fights for tests."""

from firefight.games.sla.state.briefing import Briefing
from firefight.games.sla.tactics.policy import decide
from tests.kit import Scripted

EVERY_PHASE = [1, 2, 3, 4, 5]
HIT, MISS = [10, 10], [1, 1]


def encounter(*combatants, **top):
    return {"system": "sla", "combatants": list(combatants), **top}


def standoff(*others, attacker=None, target=None, weapon="FEN 603", metres=10, darkness=0, **rules):
    """Attacker is up, acts in every phase and has rank 4 with its weapon.

    Target has 30 hits and no armor, and has been told to wait, so that `next` runs a phase.
    """
    weapons = weapon if isinstance(weapon, list) else [weapon]
    skills = dict.fromkeys(("Pistol", "Rifle", "Blade 1-H", "Throw"), 4)
    first = {"name": "Attacker", "side": "a", "at": [0, 0], "dex": 6, "phases": EVERY_PHASE, "skills": skills}
    first["weapons"] = [{"name": one} if isinstance(one, str) else one for one in weapons]
    second = {"name": "Target", "side": "b", "at": [metres, 0], "str": 18, "dex": 5}
    everyone = [first | (attacker or {}), second | (target or {}), *others]
    fight = Scripted(encounter(*everyone, darkness=darkness), **rules)
    for other in everyone[1:]:
        fight.do(f"{other['name']}: wait 1 hour")
    return fight


def bystander(name, x, y=0, side="b", **fields):
    return {"name": name, "side": side, "at": [x, y], "str": 18, "dex": 5, **fields}


def gun(*traits, **fields):
    numbers = {"skill": "Pistol", "damage": 8, "pen": 4, "ad": 2, "range": 12}
    return {"name": "Gun", **numbers, "traits": list(traits), **fields}


def blade(*traits, **fields):
    return {
        "name": "Blade",
        "skill": "Blade 1-H",
        "damage": 4,
        "range": "close",
        "traits": list(traits),
        **fields,
    }


def decided(fight, **briefing):
    """Attacker, on a copy of the fight in which its tactic has decided."""
    now = fight.fight.snapshot()
    who = now.find("Attacker")
    who.briefing = Briefing(**briefing)
    decide(now.fight, who)
    return who


def odds_of(fight, **options):
    now = fight.fight.snapshot()
    asked = {name: str(value) for name, value in options.items()}
    return now.game.odds(now.fight, now.find("Attacker"), now.find("Target"), asked)


def modifier(fight, **options):
    """All that helps or hinders the attack, apart from the rank of 4."""
    roll, to_beat = odds_of(fight, **options).sums[:2]
    return roll.value - 4 - (to_beat.value - 11)


def clock(fight):
    shown = fight.show()
    return shown["round"], shown["phase"]


def gauge(fight, name, part, kind="hits"):
    return next(one["left"] for one in fight[name].gauges if (one["name"], one["part"]) == (kind, part))
