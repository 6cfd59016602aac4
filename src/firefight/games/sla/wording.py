"""Orders, and the reasons against them, in words."""

from dataclasses import replace
from string import Formatter

from firefight.core.lines import Phrase, phrase
from firefight.core.names import listed
from firefight.core.quantities import counted
from firefight.core.space import Point, distance
from firefight.core.state import NOBODY
from firefight.games.sla.rules.ebb import flux_cost
from firefight.games.sla.rules.gear import weapon_of
from firefight.games.sla.rules.grenades import mark_of
from firefight.games.sla.rules.legality import No
from firefight.games.sla.rules.modifiers import aim_limit
from firefight.games.sla.state import Combatant, Do, Fight, Kind, Order, Part, Posture

_REASONS = {
    No.OUT_OF_THE_FIGHT: "{who} is out of action.",
    No.TARGET_GONE: "{target} has left the fight.",
    No.OWN_TARGET: "{who} needs someone else as the target.",
    No.NOT_A_GUN: "That takes a gun, and {who} would be using {weapon}.",
    No.NOT_A_GRENADE: "That takes a grenade, and {who} would be using {weapon}.",
    No.NO_CLIP: "{weapon} never needs reloading.",
    No.NOTHING_IN_HAND: "{who} has nothing in hand to put away.",
    No.ALREADY_SO: "That would change nothing for {who}.",
    No.NOTHING_TO_HEAL: "{target} has nothing that this would heal.",
    No.TOO_MANY_GRENADES: "{who} has too many live grenades. Wait for one to go off.",
    No.PATIENT_DEAD: "{target} is dead. To overrule that, try: clear {target} dead",
    No.TARGET_DEAD: "{target} is dead.",
    No.OUT_OF_RANGE: "That is {metres} m away, and the limit is {farthest} m. Move closer first.",
    No.OUT_OF_REACH: "{target} is {metres} m away, and reach is {reach} m. Try: charge {target}",
    No.OUT_OF_AMMUNITION: "{who} is out of ammunition for that. Use another weapon or kind of round.",
    No.USELESS_ARM: "{who} cannot use {weapon} with a useless arm.",
    No.USELESS_LEG: "{who} has a useless leg, and can only crawl.",
    No.WEAPON_LEFT_BEHIND: "{weapon} lies where it was dropped. Try: run to {weapon_x},{weapon_y}",
    No.TOO_MANY_AIMS: "{who} can take at most {limit} aims. A stance, a rest and Marksman allow more.",
    No.CALLED_WITHOUT_AIM: "Calling a location takes at least one aim.",
    No.NO_SUCH_FIRE_MODE: "{weapon} fires at ROF {modes}.",
    No.NOT_AUTOMATIC: "Suppression takes a ROF above 1, and {weapon} would fire one round.",
    No.NO_FIRING_STANCE: "A rest needs a firing stance. Try: stance",
    No.NO_DOSES: "{who} has no doses of that left.",
    No.NO_EBB: "{who} cannot use the Ebb.",
    No.TOO_LITTLE_FLUX: "That takes {cost} flux, and {who} has {flux}.",
}

_ORDERS = {
    Do.SUPPRESS: "suppress {place} with {weapon}",
    Do.OVERWATCH: "watch {place} with {weapon}",
    Do.THROW: "throw {weapon} at {place}",
    Do.PRIME: "prime {weapon}",
    Do.RELOAD: "reload {weapon}",
    Do.FIRE_MODE: "set {weapon} to ROF {option}",
    Do.DRAW: "draw {weapon}",
    Do.PUT_AWAY: "put a weapon away",
    Do.STANCE: "take a firing stance",
    Do.BRACE: "find a rest",
    Do.TAKE_COVER: "duck into cover {option}",
    Do.FIRST_AID: "give {target} first aid",
    Do.HEAL: "heal {target} for {option} flux",
    Do.EBB: "calculate {label}",
    Do.OWN: "{label}",
    Do.WAIT: "wait",
    Do.FLEE: "flee",
}
_POSTURES = {Posture.STANDING: "stand", Posture.KNEELING: "kneel", Posture.PRONE: "go prone"}
PACES = {Posture.WALKING: "walk", Posture.RUNNING: "run", Posture.SPRINTING: "sprint"}


def refusal(fight: Fight, who: Combatant, order: Order, reason: No) -> Phrase | None:
    return None if reason == No.REASON else _fill(_REASONS[reason], fight, who, order)


def order_words(fight: Fight, who: Combatant, order: Order) -> Phrase:
    """What follows "will"."""
    weapon = weapon_of(who, order.item)
    aimed_at = " {target}" + (" in the {part}" if order.part != Part.UNCALLED else "")
    if order.kind == Do.ATTACK:
        if weapon.kind == Kind.GUN and who.bearing == order.target and order.item == who.in_hand:
            order = replace(order, aims=max(order.aims, who.aims))  # the shot spends all that it holds
        verb = "shoot" if weapon.kind == Kind.GUN else "charge" if order.closes else "strike"
        template = verb + aimed_at
        template += " with {weapon}" + (
            " after {aims}" if order.aims else " without aiming" * (verb == "shoot")
        )
        template += " at ROF {option}" if order.option else ""
    elif order.kind == Do.BLAST:
        template = "Blast" + aimed_at + " at level {option}"
    elif order.kind == Do.AIM:
        template = "aim at {target} ({aims} in all)" if order.aims else "bring {weapon} to bear on {target}"
    elif order.kind == Do.INJECT:
        drug = who.drugs[order.item]
        if order.target == who.index:
            return phrase("inject {}", drug)
        return phrase("inject {} into {}", drug, fight.combatants[order.target])
    elif order.kind == Do.RELOAD and len(weapon.ammo) > 1:
        return phrase("reload {} with {} rounds", weapon, weapon.ammo[order.option])
    elif order.kind == Do.DIVE:
        template = "dive into cover {option}" if order.option else "dive"
    else:
        template = _POSTURES[Posture(order.option)] if order.kind == Do.POSTURE else _ORDERS[order.kind]
    place = "{x},{y}" if order.target == NOBODY else "{target}"
    return _fill(template.replace("{place}", place) + ", again and again" * order.repeats, fight, who, order)


def course_words(fight: Fight, who: Combatant) -> Phrase:
    course = who.course
    if course.after != NOBODY:
        return phrase("{} to {}", PACES[course.pace], fight.combatants[course.after])
    return phrase("{} to {},{}", PACES[course.pace], course.x, course.y)


def _fill(template: str, fight: Fight, who: Combatant, order: Order) -> Phrase:
    weapon, ranges = weapon_of(who, order.item), fight.tables.ranges
    farthest = weapon.range * (ranges.extreme if weapon.kind == Kind.GUN else 1)
    values = {
        "who": who,
        "target": who if order.target == NOBODY else fight.combatants[order.target],
        "weapon": weapon,
        "weapon_x": weapon.x,
        "weapon_y": weapon.y,
        "modes": listed([str(rof) for rof in weapon.rofs]),
        "metres": distance(who, Point(*mark_of(fight, order))),
        "farthest": fight.tables.fan.blast_range if order.kind == Do.BLAST else farthest,
        "reach": ranges.reach,
        "limit": aim_limit(fight, who),
        "cost": flux_cost(fight, order),
        "flux": who.flux,
        "aims": counted(order.aims, "aim"),
        **{name: getattr(order, name) for name in ("part", "option", "label", "x", "y")},
    }
    names = [name for _, name, _, _ in Formatter().parse(template) if name]
    return phrase(template.format_map(dict.fromkeys(names, "{}")), *(values[name] for name in names))
