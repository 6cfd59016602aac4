"""Why an action is not allowed, in words, with what would work instead."""

from firefight.core.lines import Phrase, phrase
from firefight.core.space import distance
from firefight.core.state import NOBODY, Health
from firefight.games.sins.rules.actions import Action, Cost, Do, cost_of, has_one_action, must_draw, shot_of
from firefight.games.sins.rules.crews import driven
from firefight.games.sins.rules.movement import speed
from firefight.games.sins.rules.reasons import No
from firefight.games.sins.rules.state import Combatant, Fight

_REASONS = {
    No.SELF: "{actor} cannot do that to itself.",
    No.NOT_A_BURST: "{weapon} has no Burst, so it needs a target.",
    No.NO_SUCH_PART: "{weapon} cannot be called on that part of {target}.",
    No.NOT_DYING: "{target} is not Dying.",
    No.NOT_INCAPACITATED: "Only someone Incapacitated and stable can be revived, and {target} is not.",
    No.NOT_DEAD: "{target} is not dead.",
    No.A_VEHICLE: "That is for characters, not for vehicles or their weapons.",
    No.NOT_A_VEHICLE: "{target} is not a vehicle.",
    No.NOT_ABOARD: "{actor} is not aboard anything.",
    No.ABOARD: "{actor} is aboard a vehicle. Try: disembark",
    No.NOT_GRABBED: "{mover} is not Grabbed.",
    No.NOT_GRABBING: "{actor} is not holding anyone.",
    No.EMPTY_HANDED: "{actor} has no weapon in hand.",
    No.SHIELDS_FULL: "There are no lost shields to recharge.",
    No.NOT_IONIZED: "There is no ion damage to repair.",
    No.NOT_PRONE: "{mover} is not prone.",
    No.NOT_THE_PILOT: "{actor} is aboard a vehicle and is not its pilot. Try: disembark",
    No.TARGET_GONE: "{target} is out of the fight.",
    No.DOWN: "{actor} is out of action. Try: next",
    No.TARGET_DEAD: "{target} is past harm.",
    No.OUT_OF_RANGE: "That is {metres} m away, and {weapon} reaches {range} m.",
    No.OUT_OF_REACH: "{target} is {metres} m away, out of reach. Try: move toward {target}",
    No.TOTAL_COVER: "{target} has total cover, which only a Burst gets round.",
    No.TARGET_ENCLOSED: "{target} is shut inside a vehicle. Attack the vehicle instead.",
    No.ENCLOSED: "{actor} is shut inside a vehicle, and can use only its weapons. Try: disembark",
    No.NOT_AT_A_GUN: "{actor} is only a passenger. Try: station gunner",
    No.ALREADY_FIRED: "{weapon} has already fired this round.",
    No.USED_UP: "{weapon} has no uses left.",
    No.KNOCKED_OUT: "{weapon} is knocked out.",
    No.NOT_BRACED: "{weapon} must be braced first. Try: brace",
    No.NOT_VULNERABLE: "{target}'s joints are open only while it is Vulnerable. Try: outmaneuver {target}",
    No.NO_LEGS: "A tow cable cannot trip {target}.",
    No.TOO_FAR: "That is {metres} m, and {mover} moves {speed} m. Try: move toward {x},{y}",
    No.IMMOBILE: "{mover} is Immobile.",
    No.HOLDING: "{actor} is holding someone. Try: drag, or release",
    No.NO_SIGHT: "{actor} has no telescopic sight to hand. Try: aim at {target}",
    No.EXHAUSTED: "{actor} is Exhausted and cannot Push.",
    No.ALREADY_PUSHED: "{actor} has already Pushed this round.",
    No.NO_TALENT: "{actor} does not have that talent.",
    No.NO_MEDPAC: "{actor} has too few medpacs.",
    No.NO_STIMPACK: "{actor} has no stimpack.",
    No.NO_HERO_POINT: "{actor} has no Hero Point.",
    No.TOO_SOON: "{target} has been out for less than a minute. Try: wait 1 minute",
    No.TOO_LATE: "{target} has been dead too long.",
    No.WAS_HIT: "A hit since its last turn keeps the shields from recharging.",
    No.ALREADY_RECHARGED: "The shields have already gained a rank this round.",
    No.SEAT_TAKEN: "{target} has a pilot. Try: board {target} as gunner",
    No.ENEMY_VEHICLE: "{target} is held by the enemy.",
}
_ALREADY = {
    Do.MOVE: "{mover} is already there.",
    Do.DRAW: "{weapon} is already in hand.",
    Do.SWITCH_MODE: "{weapon} is already in that mode.",
    Do.GO_PRONE: "{actor} is already prone.",
    Do.BRACE: "{actor} is already braced.",
    Do.BOARD: "{actor} is already at that station.",
}


def refusal(fight: Fight, actor: Combatant, action: Action, reason: No) -> Phrase | None:
    if reason == No.REASON:
        return None
    shot, mover = shot_of(fight, actor, action), driven(fight, actor)
    metres = distance(actor, action) if action.target == NOBODY else distance(actor, shot.target)
    template = _template(fight, actor, action, reason)
    values = {
        "actor": actor,
        "mover": mover,
        "target": shot.target,
        "weapon": shot.weapon,
        "range": shot.weapon.long,
        "metres": metres,
        "speed": speed(mover),
        "x": action.x,
        "y": action.y,
    }
    names = [gap.partition("}")[0] for gap in template.split("{")[1:]]
    return phrase(template.format_map(dict.fromkeys(names, "{}")), *(values[name] for name in names))


def _template(fight: Fight, actor: Combatant, action: Action, reason: No) -> str:
    if reason == No.NO_ACTIONS:
        return _out_of_actions(fight, actor, action)
    if reason == No.ALREADY:
        stuck = action.kind == Do.MOVE and speed(driven(fight, actor)) == 0
        return "{mover} has a Speed of 0." if stuck else _ALREADY[action.kind]
    if reason == No.DOWN and fight.turn != actor.index:
        return "{actor} is out of action."
    if reason == No.NOT_DYING and fight.combatants[action.target].health == Health.DEAD:
        return "{target} is dead, and past anything but Revivify."
    if reason == No.OUT_OF_RANGE and action.target != NOBODY:
        return "{target} is {metres} m away, and {weapon} can reach {range} m. Try: move toward {target}"
    return _REASONS[reason]


def _out_of_actions(fight: Fight, actor: Combatant, action: Action) -> str:
    cost = cost_of(actor, action)
    if has_one_action(fight, actor):
        who = actor if actor.dazed or actor.staggered else driven(fight, actor)
        limit = f"{'{actor}' if who is actor else '{mover}'} is {'Staggered' if who.staggered else 'Dazed'}"
        if actor.actions_taken > 0:
            return f"{limit}, and the one action is used. Try: next"
        if must_draw(actor, action):
            return f"{limit}, so cannot both draw and attack. Try: draw {{weapon}}"
        return f"{limit}, so has no full round to spend."
    if cost == Cost.FULL_ROUND and actor.standards > 0:
        if action.kind in (Do.ATTACK, Do.BOMBARD):
            return "{weapon} is not in hand, and {actor} has no Move left to draw it."
        return "That takes a full round, and {actor} has already acted."
    if actor.moves > 0:
        return "{actor} has used the Standard action, and has only a Move left. Try: next"
    return "{actor} has no actions left. Try: next"
