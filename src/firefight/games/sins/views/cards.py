"""A Sins fight as cards in initiative order."""

from collections.abc import Iterator

from firefight.core.effects import is_on_a_timer
from firefight.core.lines import Phrase, metres, phrase
from firefight.core.quantities import counted, time_words
from firefight.core.state import NOBODY, UNLIMITED, Effect, Health, Tick
from firefight.core.table import GLANCE
from firefight.core.terrain import Cover
from firefight.core.view import Badge, Card, Gauge, View, WeaponCard, clouds_of, shared_badges
from firefight.games.sins.actions.kinds import can_afford, has_one_action
from firefight.games.sins.actions.naming import guns_of
from firefight.games.sins.actions.readying import readied_words
from firefight.games.sins.rules.checks import handling
from firefight.games.sins.rules.crews import driven, weapon_count, weapon_of
from firefight.games.sins.rules.damage import toughness
from firefight.games.sins.rules.defense import dodge, parry
from firefight.games.sins.rules.dying import UNCONSCIOUS_SECONDS
from firefight.games.sins.rules.equipment import attack_with
from firefight.games.sins.rules.movement import speed
from firefight.games.sins.rules.size import size_rank
from firefight.games.sins.state import (
    EXHAUSTED,
    Combatant,
    Condition,
    Cost,
    Fight,
    Mode,
    Part,
    Push,
    Scale,
    Size,
)


def view(fight: Fight) -> View:
    in_order = (fight.combatants[index] for index in fight.order)
    cards = [_card(fight, who) for who in in_order if not who.removed]
    left = [] if fight.turn == NOBODY else _actions_left(fight, fight.combatants[fight.turn])
    return View({"round": fight.round_reached}, cards, fight.turn, left, fight.clock, clouds_of(fight))


def timer_words(fight: Fight, effect: Effect) -> Phrase | None:
    if effect.ends_on == Tick.USE:
        return phrase("once")
    if effect.ends_on == Tick.NEVER:
        return None
    if effect.ends_on == Tick.ROUND_END:
        return phrase("until the round ends")
    whose = fight.combatants[effect.whose]
    if effect.ends_on == Tick.TURN_END:
        return phrase("until {}'s {} ends", whose, "turn" if effect.left == 1 else "next turn")
    if effect.left == 1 and not effect.turns_owed:
        return phrase("until {}'s next turn", whose)
    return phrase("for {}", counted(effect.left, "round"))


def _summary(fight: Fight, who: Combatant, number: int) -> str:
    weapon = weapon_of(fight, who, number)
    mode, bands = weapon.firing, (weapon.short, weapon.medium, weapon.long)
    own = attack_with(who, weapon, GLANCE)
    bonus = f"{own:+}" if number < len(who.weapons) else f"{who.skills.gunnery:+} Gunnery"
    rank = f"{'Rank' if mode.ion or mode.tractor else 'Damage'} {mode.damage}"
    reach = (
        "close" if weapon.close else "/".join(map(metres, bands if bands[0] < bands[2] else bands[2:])) + " m"
    )
    parts = [*(["Pilot"] if mode.tow_cable else [bonus, rank]), reach, *_traits(mode)]
    other_modes = " or ".join(other.name for other in weapon.modes if other is not mode)
    extras = {
        f"mode {mode.name} (or {other_modes})": len(weapon.modes) > 1,
        f"crit {weapon.crit_from}+": weapon.crit_from < 20,
        f"battery of {weapon.battery}": weapon.battery > 1,
        f"turret Toughness {weapon.turret - weapon.turret_injuries:+}": weapon.turret > 0,
        f"{weapon.uses} left": weapon.uses != UNLIMITED,
        "needs a brace": weapon.needs_brace,
        "telescopic sight": weapon.telescopic,
        "knocked out": weapon.knocked_out,
        "dropped": weapon.dropped,
    }
    return ", ".join([*parts, *(text for text, applies in extras.items() if applies)])


def _traits(mode: Mode) -> list[str]:
    traits = {
        "Heavy": mode.heavy,
        "Point-Defense": mode.point_defense,
        "Multiattack": mode.multiattack,
        f"Penetrating {mode.penetrating}": mode.penetrating,
        f"Burst {metres(mode.burst)}": mode.burst,
        f"{'Accurate' if mode.accurate > 0 else 'Inaccurate'} {abs(mode.accurate)}": mode.accurate,
        "ion": mode.ion,
        "tractor": mode.tractor,
        "tow cable": mode.tow_cable,
        f"Weaken {mode.weaken}": mode.weaken,
        f"Linked {mode.linked}": mode.linked and not mode.linked_burst,
        f"Linked {mode.linked} in Burst {metres(mode.linked_burst)}": mode.linked and mode.linked_burst,
        "plus STR": mode.strength_based,
    }
    return [text for text, applies in traits.items() if applies]


def _actions_left(fight: Fight, who: Combatant) -> list[str]:
    if not who.fighting or who.surprised or not can_afford(fight, who, Cost.MOVE):
        return []
    if has_one_action(fight, who):
        return ["Standard or Move"]
    return ["Standard"] * who.standards + ["Move"] * who.moves


def _card(fight: Fight, who: Combatant) -> Card:
    weapons = [weapon_of(fight, who, number) for number in range(weapon_count(fight, who))]
    ready = next(iter(guns_of(fight, who)), who.in_hand if who.weapons else NOBODY)
    return Card(
        who,
        order=str(who.initiative),
        harm={"injuries": who.injuries},
        badges=[*_health(fight, who), *(_conditions(fight, who) if who.health != Health.DEAD else ())],
        numbers=_numbers(fight, who),
        gauges=[Gauge("shields", who.shields, who.full_shields)] if who.full_shields else [],
        weapons=[
            WeaponCard(
                weapon.name,
                _summary(fight, who, number),
                in_hand=number == ready and not who.vehicle,
                bands={"short": weapon.short, "medium": weapon.medium, "long": weapon.long},
                burst=weapon.firing.burst,
            )
            for number, weapon in enumerate(weapons)
        ],
        reach=speed(driven(fight, who)),
    )


def _numbers(fight: Fight, who: Combatant) -> dict[str, str]:
    if who.vehicle:
        numbers = {"Defense": str(dodge(fight, who, GLANCE)), "Handling": f"{handling(fight, who):+}"}
    else:
        numbers = {"Dodge": str(dodge(fight, who, GLANCE)), "Parry": str(parry(fight, who, GLANCE))}
    numbers["Toughness"] = f"{toughness(fight, who, Part.BODY, 0, GLANCE):+}"
    numbers |= {"Fort": f"{who.fort:+}", "Will": f"{who.will:+}", "Speed": f"{metres(speed(who))} m"}
    unusual = {
        "Scale": who.scale.name[0] if who.scale != Scale.PERSONAL else "",
        "Size": who.size.name.capitalize() if who.size != Size.MEDIUM else "",
        "Size rank": f"{size_rank(who.growth):+}" if who.growth else "",
        "Medpacs": who.medpacs,
        "Stimpacks": who.stimpacks,
        "Hero Points": who.hero_points,
    }
    return numbers | {name: str(value) for name, value in unusual.items() if value}


def _health(fight: Fight, who: Combatant) -> Iterator[Badge]:
    if who.health == Health.DEAD:
        yield Badge("wrecked" if who.wrecked else "dead")
    elif who.health == Health.DYING:
        yield Badge("dying", phrase("DC {}", who.death_dc))
    elif who.health == Health.DOWN:
        minutes = -((fight.clock - who.down_since - UNCONSCIOUS_SECONDS) // 60)
        yield Badge("incapacitated", None if who.vehicle else phrase("{}", time_words(max(1, minutes) * 60)))
    if who.fled:
        yield Badge("fled")
    yield from shared_badges(fight, who)


def _conditions(fight: Fight, who: Combatant) -> Iterator[Badge]:
    def turns(count: int) -> Phrase | None:
        return phrase("{}", counted(count, "turn")) if count else None

    def named(template: str, index: int, *values: object) -> Phrase | None:
        return None if index == NOBODY else phrase(template, fight.combatants[index], *values)

    outmaneuvered = who.outmaneuvered_by if who.outmaneuvered_turns else NOBODY
    timed_daze = is_on_a_timer(who, Condition.DAZED)
    found = [
        (who.staggered, Badge("staggered")),
        (who.dazed, Badge("dazed", None if timed_daze else turns(who.dazed_turns))),
        (who.prone, Badge("prone", turns(who.tripped_turns))),
        (who.grabbed_by != NOBODY, Badge("grabbed", named("by {}", who.grabbed_by))),
        (who.grabbing != NOBODY, Badge("grabbing", named("{}", who.grabbing), harmless=True)),
        (who.is_vulnerable, Badge("vulnerable", named("through {}'s turn", outmaneuvered))),
        (who.is_immobile, Badge("immobile")),
        (who.is_hindered, Badge("hindered")),
        (who.fatigue, Badge("exhausted" if who.fatigue >= EXHAUSTED else "fatigued")),
        (who.evasive, Badge("evasive", harmless=True)),
        (who.weakened, Badge("weakened")),
        (who.shields_off_turns, Badge("shields off", turns(who.shields_off_turns))),
        (who.ionized, Badge("ionized")),
        (who.braced, Badge("braced", harmless=True)),
    ]
    yield from (badge for applies, badge in found if applies)
    leaning_out = named("heavy until {}'s turn", who.exposed_by) if who.cover == Cover.TOTAL else None
    states = [
        (who.cover != Cover.NONE, f"{who.cover.name.lower()} cover", leaning_out),
        (who.aim_at != NOBODY, "aiming", named("at {}", who.aim_at)),
        (who.push != Push.NONE, "pushing", phrase("{}", who.push)),
        (who.delaying and who.acts, "delaying", None),
        (who.aboard != NOBODY, who.station.name.lower(), named("of {}", who.aboard)),
        (who.in_bacta, "in bacta", None),
    ]
    yield from (Badge(name, note, condition=False) for applies, name, note in states if applies)
    if who.readied.is_waiting:
        yield Badge("ready", readied_words(fight, who), secret=True, harmless=True)
