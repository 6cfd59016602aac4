"""What the names in a `when`, an `if` or a `do` can mean."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, NamedTuple

from firefight.core.ability import Ability, When
from firefight.core.commands import Form
from firefight.core.names import pick, squeeze
from firefight.core.when_if_do import Group, Instruction
from firefight.loading.catalogue import Catalogue


class TaskSkill(NamedTuple):
    name: str  # as it is printed
    code: int  # for `Task.skill_code`


OF_ABILITIES = "Only in an ability"  # the topic of commands that need an owner


@dataclass(frozen=True, kw_only=True)
class Vocabulary:
    """A game's own words."""

    stats: Mapping[str, int]
    conditions: Mapping[str, int]
    never_set: Collection[int] = ()  # conditions that only the rules can give
    qualities: Mapping[str, int]  # what else an `if` can ask about a combatant
    nouns: Collection[str] = ()  # those of them that take an article
    forms: Sequence[Form]  # each gives an `Instruction`
    skills: Callable[[Any], Mapping[str, TaskSkill]]  # that a task in the fight can ask for, by any name
    usual_dc: Callable[[Any, TaskSkill], int]
    round_seconds: float
    has_phases: bool = False
    # For abilities.
    moments: Mapping[str, tuple[When, ...]] = field(default_factory=dict)  # beyond those of every game
    actions: Mapping[str, int] = field(default_factory=dict)  # each `when` that is used, with what it `takes`
    saves: Mapping[str, int] = field(default_factory=dict)
    has_usual_dc: bool = False  # so a save needs none, and its `dc` is then 0
    currency: tuple[str, ...] = ()  # the names of `Combatant.points`
    harms: Mapping[str, int] = field(default_factory=dict)  # for `at most` and `result`
    parts: Mapping[str, Sequence[int]] = field(default_factory=dict)  # that a shot can be called on
    ignorable: Mapping[str, tuple[int, int]] = field(default_factory=dict)  # each as a stat and an amount
    # The numbers that an attack has yet to read at each of its moments, for whoever the moment is about.
    read_after: Mapping[When, Sequence[IntEnum]] = field(default_factory=dict)
    faults: Callable[[Ability], Iterable[tuple[object, str, str]]] = lambda made: ()  # see `ability_checks`


@dataclass(kw_only=True)
class Scope:
    vocabulary: Vocabulary
    catalogue: Catalogue
    groups: Mapping[str, Group]
    sides: Sequence[str] = ()
    doors: Sequence[str] = ()
    zones: Sequence[str] = ()
    tasks: Sequence[str] = ()
    events: Sequence[str] = ()
    # The instructions that give one of the group's own conditions, if the name is of one.
    own_condition: Callable[[str], list[Instruction] | None] = lambda name: None
    own_conditions: Sequence[str] = ()
    found: dict[str, Any] = field(default_factory=dict)  # the slots read so far, of a command

    def group(self, text: str) -> Group:
        """A plural still means an entry whose count has come down to 1."""
        if squeeze(text) not in map(squeeze, self.groups):
            text = next((name for name in self.groups if squeeze(f"{name}s") == squeeze(text)), text)
        return pick(text, self.groups.items(), "combatant or side")

    def named(self, kind: str, text: str) -> tuple[int, str]:
        """The number and whole name of a side, door, zone, task or event."""
        names = getattr(self, f"{kind}s")
        return pick(text, ((name, (number, name)) for number, name in enumerate(names)), kind)
