"""The fields of an ability and of a group's own condition, as users write them."""

import re
from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import BeforeValidator

from firefight.core.ability import Affects, Per
from firefight.core.character_forms import Asked
from firefight.core.commands.settings import by_name
from firefight.core.errors import BadInput
from firefight.core.names import fold, pick, pick_name
from firefight.core.when_if_do import Among, Criterion, Fact, Group
from firefight.loading import field_help
from firefight.loading.base_sheets import NamedSheet
from firefight.loading.field_types import (
    Count,
    Flag,
    Item,
    Listed,
    Metres,
    Name,
    Note,
    Reads,
    Table,
    Unread,
    Whole,
    choice,
    text_of,
    whole,
    whole_of,
)
from firefight.loading.nodes import Node, Text, each
from firefight.loading.triggers.criteria import CriteriaSheet, having
from firefight.loading.triggers.scope import Scope

_PERS = choice(by_name(Per) | {"scene": Per.FIGHT, "encounter": Per.FIGHT, "turn": Per.ROUND})
_AFFECTS = choice(
    {"everyone": Affects.EVERYONE, "enemies": Affects.ENEMIES, "friends": Affects.FRIENDS}
    | {"own side": Affects.SIDE, "allies": Affects.FRIENDS, "anyone": Affects.EVERYONE}
)
_AS_IN_AN_EVENT = ("round", "by", "down", "falls", "seen", "unseen", "has", "who", "any", "unless")
_MISPLACED = {
    "bonus": "Write it like `add: {attack: 2}`.",
    "attack": "Write it like `add: {attack: 2}`.",
    "damage": "For more on an attack, write `add: {damage: 2}`. To deal some, use `do`.",
    "dc": "It goes in the save, like `save: will 15`.",
    "effect": "Did you mean do, or add?",
    "trigger": "Did you mean when?",
    "action": "Did you mean when?",
    "condition": "Did you mean if? To give one, write `do: set target prone`.",
    "description": "Did you mean notes?",
}
_NOT_ASKED = {
    "range": "Did you mean within, or beyond?",
    "distance": "Did you mean within, or beyond?",
    "species": "Write it like {target: a droid}.",
    "race": "Write it like {target: a stormer}.",
}


def _if(node: Node) -> tuple[Node, ...]:
    if isinstance(node, Text):
        raise BadInput("An `if` has fields, like {target: prone}, {self: injured} or {within: 10}.")
    return each(node)


def _uses(node: Node) -> int:
    if re.search(r"[a-z/]", text_of(node), re.IGNORECASE):
        raise BadInput("Write the number and the time apart, like `uses: 1` and `per: day`.")
    return whole_of(node, 0)


def _changes(node: Node) -> Node:
    if isinstance(node, Text) and re.match(r"[-+]? ?\d", node.text):
        raise BadInput("Name each number first, like {attack: 2, damage: -1}.")
    return node


Changes = Annotated[Table[Whole], BeforeValidator(_changes)]


class IfSheet(CriteriaSheet):
    """What an ability can ask, beside all that an event can."""

    described = field_help.IF
    synonyms = {"self": "owner", "me": "owner", "fails by": "failed_by", "location": "called_shot"}
    unoffered = tuple(field for field in CriteriaSheet.model_fields if field not in _AS_IN_AN_EVENT)

    owner: Annotated[Listed[Name], Asked(key="self", label="Its owner is", folded=False)] = []
    target: Annotated[Listed[Name], Asked(label="The target is", folded=False)] = []
    friend: Listed[Name] = []
    within: Annotated[Metres, Asked(label="Within, m", folded=False)] = 0.0
    beyond: Metres = 0.0
    attack: Annotated[bool, choice({"close": True, "ranged": False, "melee": True})] = True
    weapon: Name = ""  # words of its name
    called_shot: Name = ""
    failed_by: Count = 0  # or more
    damage: Count = 0  # or more
    result: Name = ""  # or worse
    any: Annotated[list[Item["IfSheet"]], BeforeValidator(each)] = []  # type: ignore[assignment]
    unless: Annotated[list[Item["IfSheet"]], BeforeValidator(each)] = []  # type: ignore[assignment]

    @classmethod
    def offer(cls, text: str) -> str:
        return _NOT_ASKED.get(fold(text)) or super().offer(text)

    def parts_for(self, field: str, scope: Scope, group: Group) -> Iterator[Criterion]:
        value = getattr(self, field)
        if field in ("owner", "target", "friend"):
            among = Among.SELF if field == "owner" else Among[field.upper()]
            yield from (having(text, scope, Group(among=among)) for text in value)
        elif field in ("within", "beyond"):
            yield Criterion(fact=Fact.WITHIN, metres=value, negated=field == "beyond")
        elif field == "attack":
            yield Criterion(fact=Fact.CLOSE, negated=not value)
        elif field == "weapon":
            yield Criterion(fact=Fact.WEAPON, name=value)
        elif field == "called_shot":
            name = pick_name(value, scope.vocabulary.parts, "part")
            yield Criterion(fact=Fact.CALLED, name=name, matches=list(map(int, scope.vocabulary.parts[name])))
        elif field in ("failed_by", "damage"):
            yield Criterion(fact=Fact.AT_LEAST, number=value, name=field)
        elif field == "result":
            harms = scope.vocabulary.harms
            name = pick(value, zip(harms, harms, strict=True), "result")
            yield Criterion(fact=Fact.AT_LEAST, number=harms[name], name=name)
        elif field in _AS_IN_AN_EVENT:
            yield from super().parts_for(field, scope, group)
        else:
            raise BadInput("Only a goal or an event can ask this, since an ability goes from fight to fight.")


Ifs = Annotated[list[Item[IfSheet]], BeforeValidator(_if)]

# A form shows these at once for an ability of the user's own, and folds them for the catalogue's.
_MAIN: dict[str, Any] = {"folded": False, "only_for": ("",)}


class AbilitySheet(NamedSheet):
    described = field_help.ABILITY
    synonyms = {
        "if": "only_if",
        "adds": "add",
        "else": "otherwise",
        "radius": "area",
        "burst": "area",
        "hint": "hold_back_unless",
        "use if": "hold_back_unless",
        "duration": "lasts",
        "costs": "cost",
        "text": "notes",
    }

    when: Annotated[Listed[Name], Asked(**_MAIN)] = []
    only_if: Annotated[Ifs, Asked(IfSheet, key="if", label="Only if", **_MAIN)] = []
    add: Annotated[Changes, Asked(help="To its owner's numbers, or to those in its area.", **_MAIN)] = {}
    impose: Annotated[Changes, Asked(help="On the target's numbers.")] = {}
    do: Annotated[Unread, Asked(Listed[Name], help="Commands, such as: set target prone", **_MAIN)] = None
    reroll: Flag = False
    at_most: Name = ""
    take_the_hit: Flag = False
    lasts: Note = ""
    uses: Annotated[int, Reads(_uses, whole(0).schema)] = 0
    per: Annotated[Per, _PERS] = Per.FIGHT
    cost: Name = ""
    ask: Flag = False
    range: Metres = 0.0
    area: Metres = 0.0
    cone: Metres = 0.0
    affects: Annotated[Affects, _AFFECTS] = Affects.EVERYONE
    save: Name = ""
    phases: Annotated[int, whole(1, 1000)] = 1
    rank: Annotated[int, whole(1, 100)] = 1
    up_to: Annotated[int, whole(1, 20)] = 0
    says: Name = ""
    otherwise: Annotated[Unread, Asked(Listed[Name], help="Commands, for someone who saves.")] = None
    ignore: Listed[Name] = []
    hold_back_unless: Annotated[Ifs, Asked(IfSheet)] = []

    @classmethod
    def offer(cls, text: str) -> str:
        if fold(text) not in _MISPLACED and IfSheet.field_called(text):
            return f"It goes inside the `if`, like `if: {{{text}: ...}}`."
        return _MISPLACED.get(fold(text)) or super().offer(text)


Abilities = Annotated[Listed[AbilitySheet], Asked(read_back=True)]


class ConditionSheet(NamedSheet):
    described = field_help.CONDITION
    synonyms = {"adds": "add", "duration": "lasts"}

    add: Changes = {}
    label: Name = ""  # on the terms that it adds, where that is not its name
    counts_as: Listed[Name] = []
    lasts: Note = ""
    sustained: Flag = False
    harmless: Flag = False
    abilities: Abilities = []
