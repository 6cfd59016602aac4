"""The table commands that a `do` can hold. Each becomes an `Instruction`, which compiled rules can run."""

from dataclasses import replace
from functools import partial

from firefight.core.commands import Forms
from firefight.core.errors import BadInput
from firefight.core.mission import DRAW
from firefight.core.names import fold
from firefight.core.quantities import read_whole
from firefight.core.space.geometry import Point
from firefight.core.when_if_do import Group, Instruction, Lasts, Shown, Verb, key_of
from firefight.loading.triggers.command_slots import FOR_GOOD, Duration, Named
from firefight.loading.triggers.scope import OF_ABILITIES, Scope

FORMS = Forms("Any game")
ABILITY_FORMS = Forms(OF_ABILITIES)


def _on_named(verb: Verb, **named: Named) -> Instruction:
    ((number, name),) = named.values()
    return Instruction(verb=verb, number=number, text=name)


def _on_group(verb: Verb, group: Group) -> Instruction:
    return Instruction(verb=verb, group=group)


FORMS("note|narrate TEXT", "Put a line in the log, for everyone")(lambda: None)
FORMS("secret TEXT", "Put a line in the log, for the GM alone")(lambda: None)
for _usage, _verb, _help in (
    ("open DOOR", Verb.OPEN, "It opens by itself, even if it is locked"),
    ("close|shut|unlock DOOR", Verb.CLOSE, "It is closed, and not locked"),
    ("lock DOOR", Verb.LOCK, "It is closed and locked"),
    ("fire event EVENT", Verb.FIRE, "Another event happens now"),
    ("cancel event EVENT", Verb.CANCEL, "Another event will not happen"),
    ("declare SIDE [the] [winner|winners]", Verb.DECLARE, "That side has won"),
    ("reveal task TASK", Verb.REVEAL_TASK, "The players learn of a secret task"),
    ("reveal goal [of] SIDE", Verb.REVEAL_GOAL, "The players learn of a secret goal"),
):
    FORMS(_usage, _help)(partial(_on_named, _verb))
for _usage, _verb, _help in (
    ("alert GROUP", Verb.ALERT, "They leave their posts"),
    ("hide GROUP", Verb.HIDE, "Keep them from the players"),
    ("reveal|unhide GROUP", Verb.REVEAL, "Let the players see them"),
    ("remove GROUP", Verb.REMOVE, "Take them out of the fight"),
):
    FORMS(_usage, _help)(partial(_on_group, _verb))


@FORMS("declare [a] draw", "Nobody has won")
def _declare_a_draw() -> Instruction:
    return Instruction(verb=Verb.DECLARE, number=DRAW)


@FORMS("map set DOOR STATE", "Open, closed or locked")
def _set_door(door: Named, state: tuple[Verb, str]) -> Instruction:
    return _on_named(state[0], door=door)


@FORMS("effect GROUP TITLE AMOUNT [to|on] STAT [DURATION] [stacking]", "A named change to a number")
@FORMS("effect GROUP TITLE [DURATION]", "A reminder that changes no number")
def effect(
    group: Group,
    title: str,
    amount: int = 0,
    stat: Named = (0, ""),
    duration: Duration = FOR_GOOD,
    stacking: bool = False,
) -> Instruction:
    return Instruction(
        verb=Verb.EFFECT,
        group=group,
        text=title,
        detail=stat[1],
        key=key_of(title),
        number=int(stat[0]),
        amount=amount,
        lasts=duration[0],
        count=duration[1],
        stacks=stacking,
    )


@FORMS("set GROUP CONDITION [DURATION]", "Put a condition on")
def give_condition(
    scope: Scope, group: Group, condition: str, duration: Duration | None = None
) -> list[Instruction]:
    if condition not in scope.vocabulary.conditions and (parts := scope.own_condition(condition)):
        timer = {"lasts": duration[0], "count": duration[1]} if duration else {}
        return [replace(part, group=group, **timer) for part in parts]  # type: ignore[arg-type]
    code = scope.vocabulary.conditions[condition]
    if code in scope.vocabulary.never_set:
        raise BadInput(f"Only the rules can make someone {condition}.")
    made = effect(group, condition.capitalize(), duration=duration or FOR_GOOD)
    return [replace(made, verb=Verb.SET, condition=int(code), detail=condition)]


@FORMS("clear|end GROUP MARK", "Take a condition or an effect off")
def _clear(scope: Scope, group: Group, mark: str) -> Instruction:
    condition = int(scope.vocabulary.conditions.get(fold(mark), 0))
    shown = Shown.CONDITION if fold(mark) in map(fold, scope.own_conditions) else Shown.EFFECT
    return Instruction(
        verb=Verb.CLEAR, group=group, text=mark, key=key_of(mark), condition=condition, shown=shown
    )


@FORMS("set GROUP tactic [to] TACTIC", "Change how they play")
def _set_tactic(group: Group, tactic: Named) -> Instruction:
    return Instruction(verb=Verb.TACTIC, group=group, number=int(tactic[0]))


@FORMS("set GROUP morale [to] NUMBER", "They break off once this percentage of their side is out")
def _set_morale(group: Group, number: int) -> Instruction:
    return Instruction(verb=Verb.MORALE, group=group, amount=read_whole(str(number), 0, 100))


@FORMS("side GROUP with|to SIDE", "Change sides")
def _change_sides(group: Group, side: Named) -> Instruction:
    return Instruction(verb=Verb.SIDE, group=group, number=side[0], text=side[1])


@FORMS("place|put GROUP at POINT", "Put someone anywhere")
def _place(group: Group, point: Point) -> Instruction:
    return Instruction(verb=Verb.PLACE, group=group, x=point.x, y=point.y)


@ABILITY_FORMS(
    "push|throw|knock GROUP [back] LENGTH [back|away]", "Straight away from the owner, as far as a wall"
)
def _push(group: Group, length: float) -> Instruction:
    return Instruction(verb=Verb.KNOCK, group=group, metres=length)


@ABILITY_FORMS("pull GROUP LENGTH", "Straight toward the owner")
def _pull(group: Group, length: float) -> Instruction:
    return _push(group, -length)


for _usage, _verb, _help in (
    ("move GROUP there", Verb.MOVE, "At once, to the spot that the ability is used on"),
    ("attack GROUP", Verb.ATTACK, "The owner makes a free attack with the weapon in hand, if it can"),
    ("disarm GROUP", Verb.DISARM, "They drop the weapon in hand"),
    ("reflect [it] at|on GROUP", Verb.REFLECT, "They take the damage of the attack that set this off"),
):
    ABILITY_FORMS(_usage, _help)(partial(_on_group, _verb))


@ABILITY_FORMS(
    "smoke LENGTH DURATION", "A cloud of that radius, where the ability is used or its weapon bursts"
)
@FORMS("smoke LENGTH at POINT DURATION", "A cloud of that radius: heavy cover for any line through it")
def _smoke(scope: Scope, length: float, duration: Duration, point: Point | None = None) -> Instruction:
    if duration[0] != Lasts.ROUNDS:
        raise BadInput("Smoke lasts for so many rounds, as in: smoke 5m for 3 rounds")
    if point and "self" in scope.groups:
        raise BadInput("An ability's smoke is where it is used, so leave the point out.")
    x, y = point or (0.0, 0.0)
    return Instruction(verb=Verb.SMOKE, metres=length, count=duration[1], x=x, y=y)
