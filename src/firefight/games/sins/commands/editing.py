"""What the GM can `set` on a Sins sheet."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, get_type_hints

from firefight.core.ability import Ability
from firefight.core.commands import LAST_WORD, Forms, Setting, Slot
from firefight.core.commands.settings import by_name, flag, length, one_of, supply, whole
from firefight.core.commands.weapons_and_skills import declare_editing
from firefight.core.errors import BadInput
from firefight.core.names import fold, pick
from firefight.core.quantities import read_flag, read_whole
from firefight.core.state import NOBODY
from firefight.core.table import GLANCE, Table
from firefight.core.terrain import Cover
from firefight.core.triggers.held_abilities import grant, is_own
from firefight.core.triggers.preparing import take_on
from firefight.games.sins.actions.family import SinsCall
from firefight.games.sins.rules import instructions, order, size
from firefight.games.sins.rules.checks import Skill
from firefight.games.sins.rules.crews import weapon_of
from firefight.games.sins.rules.defense import dodge, parry
from firefight.games.sins.rules.initiative import slot_in
from firefight.games.sins.state import (
    ABILITIES,
    AS_ABILITIES,
    Combatant,
    Condition,
    Fight,
    Mode,
    Scale,
    Size,
    Traits,
    Weapon,
)
from firefight.games.sins.state.turn import Readied

FORMS = Forms(LAST_WORD, gm_only=True)


def _talent(name: str) -> Setting[Any, Any]:
    """On or off, but for Force Boost, which has a rank."""
    is_ranked = name == "force boost"

    def get(who: Combatant) -> int:
        rank = next((one.level for one in who.abilities if fold(one.name) == name and not one.condition), 0)
        return rank if is_ranked else bool(rank)

    def put(fight: Fight, who: Combatant, text: str) -> None:
        from firefight.games.sins.sheets import built_in_talent  # slow to import

        rank = read_whole(text, least=0) if is_ranked else int(read_flag(text))
        who.abilities = [one for one in who.abilities if fold(one.name) != name or one.condition]
        take_on(who, built_in_talent(name, rank) if rank else [])

    return Setting(get, put, () if is_ranked else ("on", "off"))


def _by_type(kind: type, path: str) -> dict[str, Setting[Any, Any]]:
    makers: dict[Any, Any] = {bool: flag, int: whole, float: length}
    usable = {name: its for name, its in get_type_hints(kind).items() if its in makers}  # without `Rare`
    return {name.replace("_", " "): makers[its](f"{path}.{name}") for name, its in usable.items()}


def _total(defense: Callable[[Fight, Combatant, Table], int], bonus: str) -> Setting[Fight, Combatant]:
    """Sets a Defense as it would be with nothing wrong, by changing the bonus in it."""

    def unhurt(who: Combatant) -> int:
        sheet = {name: getattr(who, name) for name in ("agility", "fighting_ability", "size_defense", bonus)}
        return defense(Fight(), Combatant(name="", **sheet), GLANCE)

    def put(fight: Fight, who: Combatant, text: str) -> None:
        if who.vehicle or who.has_printed_defense:
            raise BadInput(f"{who.name} has one Defense. Try: set {who.name} defense {text}")
        setattr(who, bonus, getattr(who, bonus) + read_whole(text) - unhurt(who))

    return Setting(unhurt, put)


def _put_armor(fight: Fight, who: Combatant, text: str) -> None:
    who.armor, who.armor_name = read_whole(text), ""


def _put_attack(fight: Fight, weapon: Weapon, text: str) -> None:
    weapon.by_skill = text.lower() == "skill"
    weapon.attack = 0 if weapon.by_skill else read_whole(text)


def _put_toughness(fight: Fight, who: Combatant, text: str) -> None:
    if not who.vehicle and not who.toughness:
        raise BadInput(f"A character's Toughness is its STA and armor. Try: set {who.name} armor NUMBER")
    who.toughness = read_whole(text) - who.stamina - who.armor


def _put_defense(fight: Fight, who: Combatant, text: str) -> None:
    who.has_printed_defense = text.lower() != "none"
    who.printed_defense = read_whole(text) if who.has_printed_defense else 0


def _put_shields(fight: Fight, who: Combatant, text: str) -> None:
    whole("shields", least=0).put(fight, who, text)
    who.full_shields = max(who.full_shields, who.shields)


def _put_full_shields(fight: Fight, who: Combatant, text: str) -> None:
    whole("full_shields", least=0).put(fight, who, text)
    who.shields = min(who.shields, who.full_shields)


def _put_initiative(fight: Fight, who: Combatant, text: str) -> None:
    who.initiative, who.has_initiative = read_whole(text), True
    if who.index in fight.order:
        slot_in(fight, who)
        order.restart_if_unplayed(fight, GLANCE)


def _put_own_crew(fight: Fight, who: Combatant, text: str) -> None:
    """With both, a vehicle would move twice a round."""
    who.own_crew = read_flag(text)
    if who.own_crew and who.pilot != NOBODY:
        pilot = fight.combatants[who.pilot].name
        raise BadInput(f"{pilot} is at the controls of {who.name}. Try: {pilot}: station passenger")


def _put_size(fight: Fight, who: Combatant, text: str) -> None:
    size.resize(who, pick(text, by_name(Size).items(), "size"))


def _put_growth(fight: Fight, who: Combatant, text: str) -> None:
    size.resize(who, growth=read_whole(text, 0, size.MOST_GROWTH))


def _put_shrinking(fight: Fight, who: Combatant, text: str) -> None:
    size.resize(who, growth=-read_whole(text, 0, size.MOST_SHRINKING))


def _put_powerful_build(fight: Fight, who: Combatant, text: str) -> None:
    flag("traits.powerful_build").put(fight, who, text)
    size.resize(who, who.size, who.growth)


def _put_scale(fight: Fight, who: Combatant, text: str) -> None:
    who.scale = pick(text, [*by_name(Scale).items(), *((scale.name[0], scale) for scale in Scale)], "scale")


_SETTINGS: dict[str, Setting[Any, Any]] = {
    **{
        short.lower(): replace(whole(name), aka=(name.removesuffix("_ability"),))
        for short, name in ABILITIES.items()
    },
    "armor": replace(whole("armor"), put=_put_armor, aka=("armour",)),
    "dodge": _total(dodge, "dodge_bonus"),
    "parry": _total(parry, "parry_bonus"),
    "toughness": Setting(lambda who: who.toughness + who.stamina + who.armor, _put_toughness),
    **{name: whole(name) for name in ("fort", "will", "handling")},
    **{name: whole(name.replace(" ", "_")) for name in ("dodge bonus", "parry bonus", "death dc")},
    **{
        name: whole(name.replace(" ", "_"), least=0)
        for name in (
            "injuries",
            "medpacs",
            "stimpacks",
            "hero points",
            "weakened",
            "standards",
            "moves",
        )
    },
    "speed": length("speed"),
    "minion": flag("minion"),
    "own crew": replace(flag("own_crew"), put=_put_own_crew),
    "cover": one_of("cover", Cover),
    "defense": Setting(lambda who: who.printed_defense if who.has_printed_defense else "none", _put_defense),
    "shields": Setting(lambda who: who.shields, _put_shields),
    "full shields": Setting(lambda who: who.full_shields, _put_full_shields),
    "initiative": Setting(lambda who: who.initiative, _put_initiative),
    "size": Setting(lambda who: who.size, _put_size, tuple(by_name(Size))),
    "scale": Setting(lambda who: who.scale, _put_scale, tuple(by_name(Scale))),
    "growth": Setting(lambda who: max(0, who.growth), _put_growth),
    "shrinking": Setting(lambda who: max(0, -who.growth), _put_shrinking),
    **{name: whole(f"skills.{skill.name.lower()}") for name, skill in by_name(Skill).items()},
    **_by_type(Traits, "traits"),
    **{name: _talent(name) for name in AS_ABILITIES},
    "powerful build": Setting(lambda who: who.traits.powerful_build, _put_powerful_build, ("on", "off")),
}
_OF_VEHICLES = (
    *("toughness", "defense", "handling", "shields", "full shields", "own crew"),
    *("exposed rider", "tall", "weak neck", "joints", "cable vulnerability"),
)
_OF_BOTH = (
    *(
        "injuries",
        "weakened",
        "standards",
        "moves",
        "speed",
        "minion",
        "cover",
        "initiative",
        "size",
        "scale",
    ),
    *("growth", "pilot", "gunnery", "technology", "stealth", "ace pilot", "impervious"),
)


def _shown_for(name: str, who: Combatant) -> bool:
    """A creature may have a vehicle's number, such as a printed Defense, and then it is shown."""
    if name in _OF_BOTH or who.vehicle:
        return name in (*_OF_BOTH, *_OF_VEHICLES)
    if name in ("dodge", "parry", "dodge bonus", "parry bonus"):
        return not who.has_printed_defense
    has = who.toughness if name == "toughness" else _SETTINGS[name].get(who)
    return name not in _OF_VEHICLES or (name != "own crew" and has not in (0, "none"))


SETTINGS = {name: replace(one, shown_for=partial(_shown_for, name)) for name, one in _SETTINGS.items()}

WEAPON_SETTINGS: dict[str, Setting[Any, Any]] = {
    "attack": Setting(lambda weapon: "skill" if weapon.by_skill else weapon.attack, _put_attack),
    "uses": supply("uses"),
    "crit from": whole("crit_from", 2, 20),
    "knocked out": flag("knocked_out"),
    **{f"{band} range": length(band) for band in ("short", "medium", "long")},
    **_by_type(Mode, "firing"),
}


def _put_skill(who: Combatant, label: str, rank: int) -> str:
    if label.lower() in by_name(Skill):
        setattr(who.skills, label.lower().replace(" ", "_"), rank)
    else:
        known = next((skill for skill in who.skills.others if skill.lower() == label.lower()), label.lower())
        who.skills.others[known] = rank
    return label


Suit = tuple[str, int, list[Ability]]  # its name, its Protection, and what it brings


def _suit(call: SinsCall, text: str) -> Suit:
    from firefight.games.sins.sheets import suit  # slow to import

    return suit(text, call.library)


SLOTS = declare_editing(FORMS, WEAPON_SETTINGS, weapon_of, _put_skill) | {"SUIT": Slot(_suit, slow=True)}


@FORMS("give GROUP armor|armour SUIT", "Other armor from the catalogue, or none: give kira armor blast vest")
def give_armor(call: SinsCall, group: list[Combatant], suit: Suit) -> None:
    for who in group:
        if who.vehicle:
            raise BadInput(f"{who.name} is a vehicle. Try: set {who.name} toughness NUMBER")
        take_off(call, who)
        put_on(who, suit)
        call.table.whisper("{} now wears {}.", who, who.armor_name or "no armor")


def take_off(call: SinsCall, who: Combatant) -> Suit:
    brought: list[Ability] = []
    with suppress(BadInput):  # it may be from another fight's content
        brought = _suit(call, who.armor_name or "none")[2]
    if shed := [one.name for one in brought if is_own(one)]:
        who.readied = Readied()  # it knows an ability by its place
        who.abilities = [one for one in who.abilities if not (is_own(one) and one.name in shed)]
    suit, who.armor_name, who.armor = (who.armor_name, who.armor, brought), "", 0
    return suit


def put_on(who: Combatant, suit: Suit) -> None:
    who.armor_name, who.armor, brought = suit
    grant(who, brought)


def set_condition(call: SinsCall, who: Combatant, condition: Condition, on: bool) -> None:
    fight = call.fight
    if condition == Condition.WRECKED and not who.vehicle:
        call.refuse("{} is not a vehicle, and cannot be wrecked. Try: set {} dead", who, who)
    if on and condition == Condition.GRABBED:
        call.refuse("Someone has to do the grabbing. Try: NAME: grapple {}", who)
    if condition == Condition.SURPRISED and not on:
        order.end_surprise(fight, who, call.table)
    others = [other for other in fight.combatants if other is not who and not other.has(condition)]
    instructions.set_condition(fight, who, condition, on, call.table)
    if on and condition in (Condition.FLED, Condition.SURRENDERED):
        timers = [effect for effect in who.live_effects if effect.condition == condition]
        for other in others:
            if other.has(condition) or (who.fled and other.carried_by == who.index):
                other.effects += map(replace, timers)  # those who go with it come back with it
