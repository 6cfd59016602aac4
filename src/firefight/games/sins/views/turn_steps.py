"""Sins actions as the steps of a turn, for advice."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import cast

from firefight.core.lines import Phrase, phrase
from firefight.core.space import Point
from firefight.core.space.geometry import as_typed
from firefight.core.space.sightings import nearest_enemy
from firefight.core.state import NOBODY, Health
from firefight.core.table import Table
from firefight.core.triggers.victory import is_over
from firefight.core.turn_steps import Prospect, Purpose, Step, move_words
from firefight.core.view import Choice
from firefight.games.sins.actions.abilities import USE
from firefight.games.sins.actions.attacks import ATTACK, BOMBARD
from firefight.games.sins.actions.carrying import CARRY
from firefight.games.sins.actions.efforts import AIM, PUSH
from firefight.games.sins.actions.kinds import Action, allowed, shot_of
from firefight.games.sins.actions.listing import choices
from firefight.games.sins.actions.movement import EVADE, FLEE, GO_PRONE, MOVE, SURRENDER, into_cover
from firefight.games.sins.actions.performing import take
from firefight.games.sins.actions.readying import READY_AS_USUAL
from firefight.games.sins.actions.vehicles import DISEMBARK
from firefight.games.sins.actions.waiting import END_TURN, PASS
from firefight.games.sins.actions.weapons import BRACE, DRAW, SWITCH_MODE
from firefight.games.sins.rules.crews import carrier, driven, is_enclosed
from firefight.games.sins.state import Combatant, Fight, Part, Push, Scale
from firefight.games.sins.tactics.first_aid import patient_under_fire
from firefight.games.sins.tactics.policy import choose
from firefight.games.sins.views.odds import odds

THEN = ", then "
_PURPOSES = {
    ATTACK: Purpose.ATTACK,
    MOVE: Purpose.MOVE,
    AIM: Purpose.AIM,
    **dict.fromkeys((PUSH, SWITCH_MODE, BRACE, DRAW), Purpose.PREPARE),
    **dict.fromkeys((EVADE, GO_PRONE), Purpose.DEFEND),
    FLEE: Purpose.LEAVE,
    SURRENDER: Purpose.GIVE_UP,
}
_PUSHES = {Push.ATTACK: "Push to hit", Push.DC: "Push for a higher DC", Push.SAVE: "Push on saves"}


def offered(fight: Fight, target: Combatant | None) -> Iterator[Step]:
    actor = fight.combatants[fight.turn]
    is_enemy = target is not None and target.side != actor.side
    if is_enemy and (cover := into_cover(fight, actor, target)):
        yield from _move_to(fight, actor, cover.point)
    for choice in choices(fight, actor, target):
        action = cast("Action", choice.action)
        if choice.why_not or _is_idle(fight, actor, action, target):
            continue
        if action.kind is MOVE and target is None:  # into cover, which a fall could make another spot
            yield from _move_to(fight, actor, action.point)
        else:
            yield _step(fight, actor, choice)


def _is_idle(fight: Fight, actor: Combatant, action: Action, target: Combatant | None) -> bool:
    if action.kind is CARRY:
        return target is not None and (target.fighting or target.health == Health.DEAD)
    if action.kind is READY_AS_USUAL:
        return fight.map.is_open_ground  # where nobody is about to come into sight
    if action.kind is GO_PRONE:
        return is_enclosed(fight, actor)
    if action.kind is DISEMBARK:
        return carrier(fight, actor).scale >= Scale.STARFIGHTER
    return action.kind in (END_TURN, DRAW)  # an attack draws its own weapon


def _move_to(fight: Fight, actor: Combatant, spot: Point) -> Iterator[Step]:
    action = Action(MOVE, point=as_typed(spot, driven(fight, actor)))
    if allowed(fight, actor, action):
        yield _step(fight, actor, Choice("", phrase("move to {},{}", *action.point), action))


def _step(fight: Fight, actor: Combatant, choice: Choice) -> Step:
    action = cast("Action", choice.action)
    purpose = _PURPOSES.get(action.kind, Purpose.OTHER)
    if action.kind is USE and choice.odds_options and fight.combatants[action.target].side != actor.side:
        purpose = Purpose.ATTACK
    target = next(iter(choice.command.involved), NOBODY)
    words = _words(fight, actor, action, target) or choice.command
    return Step(purpose, words, choice.command, action, target, choice.odds_options, choice.task)


def _words(fight: Fight, actor: Combatant, action: Action, target: int) -> Phrase | None:
    """Where the command does not say it well."""
    if action.kind is MOVE:
        landmarks = _landmarks(fight, actor) if target == NOBODY else [target]
        return move_words(fight, driven(fight, actor), "move", action.point, *landmarks)
    if action.kind is PUSH:
        return phrase(_PUSHES[Push(action.option)])
    if action.kind is BOMBARD:
        return phrase("put {} on {},{}", shot_of(fight, actor, action).weapon, *action.point)
    if action.kind is not ATTACK:
        return None
    shot = shot_of(fight, actor, action)
    if shot.weapon.thrown:
        return phrase("throw {} at {}", shot.weapon, shot.target)
    verb = "strike" if shot.weapon.close else "shoot"
    if shot.part == Part.BODY:
        return phrase(f"{verb} {{}} with {{}}", shot.target, shot.weapon)
    part = shot.target.weapons[shot.turret] if shot.part == Part.TURRET else shot.part
    return phrase(f"{verb} {{}}'s {{}} with {{}}", shot.target, part, shot.weapon)


def _landmarks(fight: Fight, actor: Combatant) -> list[int]:
    """The nearest enemy or its vehicle, and any friend whom it is going to help."""
    nearest = nearest_enemy(fight, actor)
    enemy = NOBODY if nearest == NOBODY else carrier(fight, fight.combatants[nearest]).index
    return [enemy, patient_under_fire(fight, actor)]


def by_tactic(fight: Fight, table: Table) -> Iterator[Step]:
    actor, action = fight.combatants[fight.turn], PASS
    while not is_over(fight) and (action := choose(fight, actor, action)).kind is not END_TURN:
        yield _as_a_step(fight, actor, action)
        take(fight, actor, action, table)


def _as_a_step(fight: Fight, actor: Combatant, action: Action) -> Step:
    if action.kind is MOVE and (step := next(_move_to(fight, actor, action.point), None)):
        return step
    target = None if action.target == NOBODY else fight.combatants[action.target]
    if choice := next((one for one in choices(fight, actor, target) if one.action == action), None):
        return _step(fight, actor, choice)
    words = phrase("{} {}", action.kind.name, target) if target else phrase("{}", action.kind.name)
    return replace(_step(fight, actor, Choice("", words, action)), command=None)


def allows(fight: Fight, step: Step) -> bool:
    return allowed(fight, fight.combatants[fight.turn], cast("Action", step.action))


def prospect(fight: Fight, attacker: Combatant, target: Combatant, options: Mapping[str, str]) -> Prospect:
    found = odds(fight, attacker, target, options)
    return Prospect(found, found.chance_of("incapacitated", "dying"))


def follows(earlier: Step, later: Step) -> bool:
    """A second Move goes on the same way."""
    return not earlier.purpose == later.purpose == Purpose.MOVE or earlier.command == later.command


def once_done(fight: Fight, who: Combatant) -> Fight:
    return fight
