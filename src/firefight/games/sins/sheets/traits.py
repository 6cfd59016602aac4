"""The traits that a Sins sheet may list."""

from typing import Annotated

from firefight.games.sins.sheets import field_help
from firefight.loading.traits import Takes, TraitList

# Each is the field of `state.Traits` with the same name, or one of `AS_ABILITIES`.
_OF_COMBATANTS = {
    "improved initiative": Takes.RANK,
    "quick draw": Takes.NOTHING,
    "improved grab": Takes.NOTHING,
    "fearless": Takes.NOTHING,
    "deflect": Takes.NOTHING,
    "rage": Takes.NOTHING,
    "force boost": Takes.RANK,
    "force healing": Takes.NOTHING,
    "dedicated healer": Takes.NOTHING,
    "miracle worker": Takes.NOTHING,
    "powerful build": Takes.NOTHING,
    "ace pilot": Takes.NOTHING,
    "impervious": Takes.NUMBER,
    "exposed rider": Takes.NOTHING,
    "tall": Takes.NOTHING,
    "weak neck": Takes.NOTHING,
    "joints": Takes.NOTHING,
    "cable vulnerability": Takes.NOTHING,
}
_COMBATANT_SYNONYMS = {
    "wookiee rage": "rage",
    "capital jock": "ace pilot",
    "fighter jock": "ace pilot",
    "walker jock": "ace pilot",
    "pilot talent": "ace pilot",
    "exposed joints": "joints",
}
_OF_MODES = {
    "heavy": Takes.NOTHING,
    "point-defense": Takes.NOTHING,
    "multiattack": Takes.NOTHING,
    "penetrating": Takes.NUMBER,
    "burst": Takes.METRES,
    "accurate": Takes.RANK,
    "inaccurate": Takes.RANK,
    "ion": Takes.NOTHING,
    "tractor": Takes.NOTHING,
    "tow cable": Takes.NOTHING,
    "weaken": Takes.NUMBER,
    "linked": Takes.NUMBER,
    "linked burst": Takes.METRES,
    "strength-based": Takes.NOTHING,
}
_MODE_SYNONYMS = {
    "pd": "point-defense",
    "pen": "penetrating",
    "tractor beam": "tractor",
    "linked weaken": "weaken",
    "str-based": "strength-based",
}
_OF_WEAPONS = {
    "thrown": Takes.NOTHING,
    "lightsaber": Takes.NOTHING,
    "telescopic": Takes.NOTHING,
    "brace": Takes.NOTHING,
    "battery": Takes.NUMBER,
    "turret": Takes.NUMBER,
}
_WEAPON_SYNONYMS = {"telescopic sight": "telescopic", "scope": "telescopic", "needs brace": "brace"}

CombatantTraits = Annotated[
    dict[str, float], TraitList(_OF_COMBATANTS, _COMBATANT_SYNONYMS, field_help.COMBATANT_TRAITS)
]
ModeTraits = Annotated[dict[str, float], TraitList(_OF_MODES, _MODE_SYNONYMS, field_help.WEAPON_TRAITS)]
WeaponTraits = Annotated[
    dict[str, float],
    TraitList(_OF_MODES | _OF_WEAPONS, _MODE_SYNONYMS | _WEAPON_SYNONYMS, field_help.WEAPON_TRAITS),
]
