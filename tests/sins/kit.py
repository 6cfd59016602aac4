"""Sins fights for tests. Everyone's initiative is given, so that no die is needed to start one."""

from tests.kit import Scripted


def encounter(*combatants, **top):
    ranked = [{"initiative": 30 - place, **one} for place, one in enumerate(combatants)]
    return {"system": "sins", "combatants": ranked, **top}


def fight_of(*combatants, dice=(), **rules):
    return Scripted(encounter(*combatants), dice, **rules)


def standoff(*others, attacker=None, target=None, weapon="Blaster Pistol", metres=10, dice=(), **rules):
    """Attacker is up, with +0 to hit. Target has Dodge and Parry 10, and +0 to save."""
    weapon = {"name": weapon} if isinstance(weapon, str) else weapon
    return fight_of(
        {
            "name": "Attacker",
            "side": "a",
            "at": [0, 0],
            "weapons": [{"attack": 0, **weapon}],
            **(attacker or {}),
        },
        {"name": "Target", "side": "b", "at": [metres, 0], **(target or {})},
        *others,
        dice=dice,
        **rules,
    )


def gun(damage, *traits, **fields):
    return {"name": "Gun", "damage": damage, "range": [40, 80, 160], "traits": list(traits), **fields}


def blade(damage, *traits, **fields):
    return {"name": "Blade", "damage": damage, "range": "close", "traits": list(traits), **fields}
