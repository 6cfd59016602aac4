"""The fields of an ability and of a group's own condition, as users write them."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import BeforeValidator

from firefight.core.ability import Affects, Per
from firefight.core.errors import BadInput
from firefight.core.names import pick
from firefight.core.settings import by_name
from firefight.core.when_if_do import Among, Criterion, Fact, Group
from firefight.loading.base_sheets import NamedSheet
from firefight.loading.field_types import (
    Count,
    Flag,
    Item,
    Listed,
    Metres,
    Name,
    Note,
    Table,
    Unread,
    Whole,
    choice,
    whole,
)
from firefight.loading.nodes import each
from firefight.loading.triggers.criteria import CriteriaSheet, having
from firefight.loading.triggers.scope import Scope

_PERS = choice(by_name(Per) | {"scene": Per.FIGHT, "encounter": Per.FIGHT, "turn": Per.ROUND})
_AFFECTS = choice(
    {"everyone": Affects.EVERYONE, "enemies": Affects.ENEMIES, "friends": Affects.FRIENDS}
    | {"own side": Affects.SIDE, "allies": Affects.FRIENDS, "anyone": Affects.EVERYONE}
)


class IfSheet(CriteriaSheet):
    """What an ability can ask, beside all that an event can."""

    synonyms = {"self": "owner", "me": "owner", "fails by": "failed_by"}

    owner: Listed[Name] = []
    target: Listed[Name] = []
    friend: Listed[Name] = []
    within: Metres = 0.0
    beyond: Metres = 0.0
    attack: Annotated[bool, choice({"close": True, "ranged": False, "melee": True})] = True
    failed_by: Count = 0  # or more
    damage: Count = 0  # or more
    result: Name = ""  # or worse
    any: Annotated[list[Item["IfSheet"]], BeforeValidator(each)] = []  # type: ignore[assignment]
    unless: Annotated[list[Item["IfSheet"]], BeforeValidator(each)] = []  # type: ignore[assignment]

    def parts_for(self, field: str, scope: Scope, group: Group) -> Iterator[Criterion]:
        value = getattr(self, field)
        if field in ("owner", "target", "friend"):
            among = Among.SELF if field == "owner" else Among[field.upper()]
            yield from (having(text, scope, Group(among=among)) for text in value)
        elif field in ("within", "beyond"):
            yield Criterion(fact=Fact.WITHIN, metres=value, negated=field == "beyond")
        elif field == "attack":
            yield Criterion(fact=Fact.CLOSE, negated=not value)
        elif field in ("failed_by", "damage"):
            yield Criterion(fact=Fact.AT_LEAST, number=value, name=field)
        elif field == "result":
            harms = scope.vocabulary.harms
            name = pick(value, zip(harms, harms, strict=True), "result")
            yield Criterion(fact=Fact.AT_LEAST, number=harms[name], name=name)
        elif field in ("round", "by", "down", "falls", "seen", "unseen", "has", "who", "any", "unless"):
            yield from super().parts_for(field, scope, group)
        else:
            raise BadInput("Only a goal or an event can ask this, since an ability goes from fight to fight.")


Ifs = Annotated[list[Item[IfSheet]], BeforeValidator(each)]


class AbilitySheet(NamedSheet):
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

    when: Listed[Name] = []
    only_if: Ifs = []
    hold_back_unless: Ifs = []
    ask: Flag = False
    says: Name = ""
    cost: Name = ""
    phases: Annotated[int, whole(1, 1000)] = 1
    uses: Count = 0
    per: Annotated[Per, _PERS] = Per.FIGHT
    range: Metres = 0.0
    area: Metres = 0.0
    cone: Metres = 0.0
    affects: Annotated[Affects, _AFFECTS] = Affects.EVERYONE
    save: Name = ""
    add: Table[Whole] = {}
    impose: Table[Whole] = {}  # as `add`, on the target
    ignore: Listed[Name] = []
    lasts: Note = ""
    rank: Annotated[int, whole(1, 100)] = 1
    up_to: Annotated[int, whole(1, 20)] = 0
    reroll: Flag = False
    at_most: Name = ""
    take_the_hit: Flag = False
    do: Unread = None
    otherwise: Unread = None


Abilities = Listed[AbilitySheet]


class ConditionSheet(NamedSheet):
    synonyms = {"adds": "add", "duration": "lasts"}

    add: Table[Whole] = {}
    label: Name = ""  # on the terms that it adds, where that is not its name
    counts_as: Listed[Name] = []
    lasts: Note = ""
    sustained: Flag = False
    harmless: Flag = False
    abilities: Abilities = []
