"""An encounter's tasks, goals, events, arrivals and surprise."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Annotated, Any

from pydantic import BeforeValidator

from firefight.core.errors import BadInput
from firefight.core.mission import BY_RANK, Event, Goal, Task
from firefight.core.names import pick, printable, split_number, squeeze
from firefight.core.quantities import read_whole
from firefight.core.state import LAST_ROUND, Combatant, Fight
from firefight.core.terrain import Kind
from firefight.core.triggers.criteria import is_among
from firefight.core.when_if_do import Among, Criterion, Fact, Group, Instruction, Verb
from firefight.loading import field_help
from firefight.loading.base_sheets import Sheet
from firefight.loading.field_types import (
    Count,
    Flag,
    Item,
    Listed,
    Name,
    Note,
    Point,
    Table,
    Unread,
    Whole,
    not_too_many,
    whole,
)
from firefight.loading.nodes import Node, Text, each, entries
from firefight.loading.problems import Place, Problems
from firefight.loading.sheets import CombatantSheet
from firefight.loading.triggers.abilities import AbilityReader
from firefight.loading.triggers.commands import commands_in, read_command
from firefight.loading.triggers.criteria import CriteriaSheet, Round, read_criteria, usual_group
from firefight.loading.triggers.scope import Scope, TaskSkill, Vocabulary
from firefight.loading.triggers.unknown_names import accept_effects


def _entries(node: Node) -> list[Node]:
    return list(not_too_many(list(entries(node))))


class TaskSheet(Sheet):
    described = field_help.TASK
    synonyms = {"target": "dc", "position": "at"}

    name: Name = ""
    at: Point = (0.0, 0.0)
    skill: Name = ""
    dc: Whole = 0
    successes: Annotated[int, whole(1, 100)] = 1
    phases: Annotated[int, whole(1, 1000)] = 0
    secret: Flag = False
    notes: Note = ""


class GoalSheet(CriteriaSheet):
    described = field_help.GOAL

    name: Name = ""
    secret: Flag = False


class EventSheet(Sheet):
    described = field_help.EVENT

    name: Name = ""
    when: Annotated[list[Item[CriteriaSheet]], BeforeValidator(each)] = []
    delay: Count = 0
    every: Round = 0
    do: Unread = None
    notes: Note = ""


class MissionSheet(Sheet):
    """These fields stand at the top of an encounter."""

    described = field_help.ENCOUNTER

    tasks: Annotated[list[Item[TaskSheet]], BeforeValidator(_entries)] = []
    goals: Table[Annotated[list[Item[GoalSheet]], BeforeValidator(each)]] = {}
    events: Annotated[list[Item[EventSheet]], BeforeValidator(_entries)] = []
    surprised: Listed[Name] = []
    ambush: Listed[Name] = []


def build_mission(
    fight: Fight,
    sheet: MissionSheet,
    combatants: Sequence[CombatantSheet],
    carriers: Sequence[Combatant],
    abilities: AbilityReader,
    party_skills: Sequence[str],
    problems: Problems,
) -> dict[object, Place]:
    """`combatants` has the sheet of each of the fight's, and `carriers` its vehicle or itself.

    It gives where each task, goal, event and arrival was written.
    """
    for kind, named in (("task", sheet.tasks), ("event", sheet.events)):
        _check_names(kind, named, problems)
    scope, mission = _scope_of(fight, sheet, abilities.scope), fight.mission
    skills = dict(scope.vocabulary.skills(fight))
    known = set(map(squeeze, skills))
    skills |= {name: TaskSkill(name, BY_RANK) for name in party_skills if squeeze(name) not in known}
    mission.tasks = [_task(fight, task, scope.vocabulary, skills, problems) for task in sheet.tasks]
    places: dict[object, Place] = {}
    for side, options in sheet.goals.items():
        with problems.at(place := options[0].place() if options else sheet.place("goals")):
            goal = _goal(scope.named("side", side)[0], options, scope, problems)
            if any(other.side == goal.side for other in mission.goals):
                raise BadInput("This side has a goal already. For a choice of goals, give it a list.")
            mission.goals.append(goal)
            places[goal] = place
    usual = usual_group(any(who.player for who in fight.combatants))
    mission.events = [
        Event(
            name=event.name,
            criteria=read_criteria(event.when, scope, usual, problems),
            instructions=_instructions(event, scope, problems),
            delay=event.delay,
            every=event.every,
        )
        for event in sheet.events
    ]
    fight.triggers.conditions = abilities.conditions
    for who in _named_in(fight, sheet, "surprised", scope, problems):
        who.surprised = True
    for who in _named_in(fight, sheet, "ambush", scope, problems):
        who.in_ambush = True
    if all(who.in_ambush for who in fight.combatants) and sheet.ambush:
        problems.add(
            sheet.place("ambush"), "That leaves nobody to surprise. Name only those who lie in wait."
        )
    for who, entry, carrier in zip(fight.combatants, combatants, carriers, strict=True):
        with problems.at(entry.place("arrives")):
            arrives = combatants[carrier.index].arrives
            if entry.arrives and squeeze(entry.arrives) != squeeze(arrives):
                raise BadInput(f"A crew arrives with its vehicle. Give this to {carrier.name}.")
            if arrives and (carrier is who or not problems.errors):
                _await(who, arrives, scope)
        places[who] = combatants[carrier.index].place("arrives")
    written = (one.place() for one in (*sheet.tasks, *sheet.events))
    return places | dict(zip((*mission.tasks, *mission.events), written, strict=True))


def is_an_addition(command: Text) -> bool:
    return command.text.split()[0].lower() == "add"


def _instructions(event: EventSheet, scope: Scope, problems: Problems) -> list[Instruction]:
    """An `add` has been seen to already, by `additions`."""
    found: list[Instruction] = []
    for command in commands_in(event.do, problems):
        with problems.at(command.place):
            addition = Instruction(verb=Verb.ADD, command=printable(" ".join(command.text.split())))
            found += [addition] if is_an_addition(command) else read_command(command.text, scope)
    accept_effects(found, problems, by_an_ability=False)
    return found


def _await(who: Combatant, arrives: str, scope: Scope) -> None:
    if number := round_of(arrives, scope):
        who.arrives_in = number
    else:
        who.arrives_with = scope.named("event", arrives)[0]
    if who.arrives_in != 1:
        who.awaited, who.removed, who.seen = True, True, False


def _named_in(
    fight: Fight, sheet: MissionSheet, key: str, scope: Scope, problems: Problems
) -> list[Combatant]:
    groups = []
    for name in getattr(sheet, key):
        with problems.at(sheet.place(key)):
            groups.append(scope.group(name))
    return [who for who in fight.combatants if any(is_among(fight, who, group) for group in groups)]


def round_of(text: str, scope: Scope) -> int:
    """0 if an `arrives` names an event."""
    if squeeze(text) in map(squeeze, scope.events):
        return 0
    number = text.lower().removeprefix("round ")
    return read_whole(number, 1, LAST_ROUND) if number.lstrip("+-").replace(".", "").isdigit() else 0


def _check_names(kind: str, sheets: Sequence[Any], problems: Problems) -> None:
    seen = set()
    for sheet in sheets:
        if not sheet.name:
            problems.add(sheet.place(), f"Each {kind} needs a `name`.")
        elif squeeze(sheet.name) in seen:
            problems.add(sheet.place("name"), f"Another {kind} has this name. Rename one.")
        seen.add(squeeze(sheet.name))


def _task(
    fight: Fight,
    sheet: TaskSheet,
    vocabulary: Vocabulary,
    skills: Mapping[str, TaskSkill],
    problems: Problems,
) -> Task:
    task = Task(
        name=sheet.name,
        anywhere=not sheet.given("at"),
        x=sheet.at[0],
        y=sheet.at[1],
        is_rolled=bool(sheet.skill),
        successes=sheet.successes,
        phases=sheet.phases,
        secret=sheet.secret,
    )
    if sheet.given("phases") and not vocabulary.has_phases:
        problems.add(sheet.place("phases"), "This game has no phases. For a longer task, use `successes`.")
    if sheet.given("dc") and not sheet.skill:
        problems.add(sheet.place("dc"), "Say which `skill` is rolled against this, or leave both out.")
    with problems.at(sheet.place("skill")):
        if sheet.skill:
            task.skill, task.skill_code = skill = _skill(sheet.skill, skills)
            task.dc = sheet.dc if sheet.given("dc") else vocabulary.usual_dc(fight, skill)
    return task


def _skill(text: str, known: Mapping[str, TaskSkill]) -> TaskSkill:
    first, _, rest = text.partition(" ")
    if first.lower() in ("untrained", "unskilled") and rest:
        return TaskSkill(rest, BY_RANK)
    try:
        return pick(text, known.items(), "skill")
    except BadInput as error:
        raise BadInput(f"{error} For one that nobody has, write: untrained {text}") from None


def _goal(side: int, options: Sequence[GoalSheet], scope: Scope, problems: Problems) -> Goal:
    """One that only says what must not happen is met by beating every enemy."""
    group, criteria = Group(among=Among.SIDE, first=side), []
    for option, parts in groupby(read_criteria(options, scope, group, problems), lambda one: one.option):
        criteria += (written := list(parts))
        if all(one.negated for one in written):
            criteria.append(Criterion(fact=Fact.UNOPPOSED, option=option, group=group))
    if not options:
        raise BadInput("This does not say what wins. Give it a field such as `survive: 6`.")
    if len({option.secret for option in options}) > 1:
        problems.warn(
            next(option for option in options if option.secret).place("secret"),
            "This keeps the side's whole goal from the players, its other ways to win too. "
            "To keep only a task from them, make the task secret.",
        )
    name = next((option.name for option in options if option.name), "")
    return Goal(side=side, name=name, secret=any(option.secret for option in options), criteria=criteria)


def groups_of(combatants: Sequence[str], sides: Sequence[str]) -> dict[str, Group]:
    """A name is one combatant's before it is a side's, and a side's before it is that of some copies."""
    groups = {squeeze("everyone"): ("everyone", Group())}
    for stem, copies in groupby(range(len(combatants)), lambda index: split_number(combatants[index])[0]):
        first, *others = copies
        group = Group(among=Among.NAMED, first=first, last=first + len(others))
        names = (stem, f"{stem}s", f"all {stem}", f"all {stem}s") if others else ()
        groups |= {squeeze(name): (name, group) for name in names}
    for number, side in enumerate(sides):
        groups[squeeze(side)] = side, Group(among=Among.SIDE, first=number)
    for index, name in enumerate(combatants):
        groups[squeeze(name)] = name, Group(among=Among.NAMED, first=index, last=index)
    return dict(groups.values())


def _scope_of(fight: Fight, sheet: MissionSheet, of_abilities: Scope) -> Scope:
    layout = fight.map.layout
    kinds = list(zip(layout.names, (feature.kind for feature in layout.features), strict=True))
    return replace(
        of_abilities,
        groups=groups_of([who.name for who in fight.combatants], fight.sides),
        sides=fight.sides,
        doors=[name for name, kind in kinds if kind == Kind.DOOR],
        zones=[name for name, kind in kinds if kind == Kind.ZONE],
        tasks=[task.name for task in sheet.tasks],
        events=[event.name for event in sheet.events],
    )
