"""Whether a saved state points only at things that it has. Compiled rules do not check their bounds."""

from collections.abc import Iterator, Sized

from firefight.core.lifetimes import marked
from firefight.core.lines import Line, Phrase
from firefight.core.mission import DRAW, NO_EVENT, UNDECIDED
from firefight.core.state import NOBODY, Fight, PointsAtCombatant, Tactic, Tick
from firefight.core.triggers.preparing import abilities_in, criteria_in, instructions_in
from firefight.core.when_if_do import Among, Fact, Verb

Check = tuple[bool, str]  # whether it holds, and what it is about


def points_at(index: int, things: Sized) -> bool:
    return 0 <= index < len(things)


def is_readable(line: Line, combatants: int) -> bool:
    named, perhaps = list(line.witnesses or ()), [line.follows]
    for part in line.parts:
        if isinstance(part, Phrase):
            named += part.involved
            perhaps.append(part.numbers_of)
        elif all(len(term.faces) == len(term.entered) for term in part.terms):
            named.append(part.who)
        else:
            return False
    return all(0 <= index < combatants for index in [*named, *(one for one in perhaps if one != NOBODY)])


def link_checks(holder: object, fight: Fight) -> Iterator[Check]:
    """Of each of its fields that is declared as a `Link`."""
    kind: type = type(holder)
    for name in marked(kind, PointsAtCombatant):
        yield NOBODY <= getattr(holder, name) < len(fight.combatants), f"`{name}`"


def base_checks(fight: Fight) -> Iterator[Check]:
    yield fight.round >= 0, "the round"
    yield sorted(fight.order) == list(range(len(fight.combatants))), "the order of play"
    yield len({who.identity for who in fight.combatants} - {""}) == len(fight.combatants), "an identity"
    yield from link_checks(fight, fight)
    for ruling in fight.map.rulings:
        yield points_at(ruling.target, fight.combatants), "a ruling on cover"
    yield from _trigger_checks(fight)
    for place, who in enumerate(fight.combatants):
        yield who.arrives_with == NO_EVENT or points_at(who.arrives_with, fight.mission.events), "an arrival"
        yield who.index == place, "a combatant's number"
        yield points_at(who.side, fight.sides), "a side"
        yield from link_checks(who, fight)
        yield all(points_at(target, fight.combatants) for target in who.briefing.targets), "a plan's target"
        loads = [other.index for other in fight.combatants if other.carried_by == place]
        yield loads == ([] if who.carrying == NOBODY else [who.carrying]), "who carries whom"
        for effect in who.effects:
            timed_by_turns = effect.ends_on in (Tick.TURN_START, Tick.TURN_END)
            yield from link_checks(effect, fight)
            yield effect.whose != NOBODY or not timed_by_turns, "an effect's timer"


def _trigger_checks(fight: Fight) -> Iterator[Check]:
    """Features are left out, as `preparing` finds them afresh."""
    mission = fight.mission
    yield (
        fight.triggers.waiting == 0 and not any(one.has_run for one in abilities_in(fight)),
        "a chain of abilities",
    )
    yield UNDECIDED <= mission.victor < len(fight.sides), "the winner"
    for goal in mission.goals:
        yield points_at(goal.side, fight.sides), "a goal's side"
    groups = [*(one.group for one in criteria_in(fight)), *(one.group for one in instructions_in(fight))]
    yield all(points_at(one.first, fight.sides) for one in groups if one.among == Among.SIDE), "a side"
    asked: dict[Fact, Sized] = {Fact.DONE: mission.tasks, Fact.FIRED: mission.events}
    for criterion in criteria_in(fight):
        yield criterion.fact not in asked or points_at(criterion.number, asked[criterion.fact]), "a trigger"
    named: dict[Verb, Sized] = {
        **dict.fromkeys((Verb.FIRE, Verb.CANCEL), mission.events),
        **dict.fromkeys((Verb.SIDE, Verb.DECLARE, Verb.REVEAL_GOAL), fight.sides),
        Verb.REVEAL_TASK: mission.tasks,
        Verb.TACTIC: Tactic,
    }
    for one in instructions_in(fight):
        is_a_draw = one.verb == Verb.DECLARE and one.number == DRAW
        yield one.verb not in named or is_a_draw or points_at(one.number, named[one.verb]), "a command"
