"""The fields of a goal, a `when` and an `if`, and the criteria that they come to."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Annotated

from pydantic import BeforeValidator

from firefight.core.errors import BadInput
from firefight.core.limits import MOST_ITEMS
from firefight.core.names import fold, pick
from firefight.core.state import LAST_ROUND
from firefight.core.when_if_do import Among, Criterion, Fact, Group, key_of
from firefight.loading import field_help
from firefight.loading.base_sheets import Sheet
from firefight.loading.field_types import Item, Name, whole
from firefight.loading.nodes import each
from firefight.loading.problems import Problems
from firefight.loading.triggers.scope import Scope
from firefight.loading.triggers.unknown_names import doubt_names

Names = Annotated[list[Item[Name]], BeforeValidator(each)]  # not split at commas, which a name may hold
Round = Annotated[int, whole(1, LAST_ROUND)]

# The fields that name something: the fact, what is named, and whether it must not be so.
NAMING = {
    "reach": (Fact.REACHED, "zone", False),
    "bring_to": (Fact.BROUGHT, "zone", False),
    "entered": (Fact.ENTERED, "zone", False),
    "hold": (Fact.HELD, "zone", False),
    "done": (Fact.DONE, "task", False),
    "opened": (Fact.OPENED, "door", False),
    "after": (Fact.FIRED, "event", False),
    "before": (Fact.FIRED, "event", True),
    "down": (Fact.DOWN, "group", False),
    "falls": (Fact.FALLEN, "group", False),
    "protect": (Fact.FALLEN, "group", True),
    "capture": (Fact.CAPTURED, "group", False),
    "seen": (Fact.SEEN, "group", False),
    "unseen": (Fact.SEEN, "group", True),
}


class CriteriaSheet(Sheet):
    """All that it gives must hold."""

    described = field_help.CRITERIA
    synonyms = {
        "time limit": "by",
        "by round": "by",
        "enter": "entered",
        "open": "opened",
        "take down": "down",
        "captured": "capture",
        "either": "any",
        "one of": "any",
        "not": "unless",
    }

    round: Round = 0
    survive: Round = 0
    by: Round = 0
    reach: Names = []
    bring_to: Names = []
    entered: Names = []
    hold: Names = []
    rounds: Round = 1  # for `hold`
    done: Names = []
    opened: Names = []
    after: Names = []
    before: Names = []
    down: Names = []
    falls: Names = []
    protect: Names = []
    capture: Names = []
    seen: Names = []
    unseen: Names = []
    who: Name = ""  # survives, reaches, is brought, enters, holds, or `has` something
    has: Names = []
    any: Annotated[list[Item["CriteriaSheet"]], BeforeValidator(each)] = []
    unless: Annotated[list[Item["CriteriaSheet"]], BeforeValidator(each)] = []

    def parts(self, scope: Scope, usual: Group, problems: Problems) -> Iterator[Criterion]:
        """In the order written, but for `any` and `unless`. `usual` is who, if it does not say."""
        group = usual
        with problems.at(self.place("who")):
            group = scope.group(self.who) if self.who else usual
        for field in self._written:
            with problems.at(self.place(field)):
                for one in list(self.parts_for(field, scope, group)) if self.given(field) else ():
                    doubt_names(one, scope, self.place(field), problems)
                    yield one

    def parts_for(self, field: str, scope: Scope, group: Group) -> Iterator[Criterion]:
        if field in ("round", "by"):
            yield Criterion(
                fact=Fact.ROUND, number=self.round if field == "round" else self.by + 1, negated=field == "by"
            )
        elif field == "survive":
            yield Criterion(fact=Fact.SURVIVED, number=self.survive, group=group)
        elif field in ("bring_to", "has") and not self.who:
            raise BadInput("Say `who` as well.")
        elif field == "has":
            yield from (having(text, scope, group) for text in self.has)
        elif field == "rounds" and not self.hold:
            raise BadInput("`rounds` is how long to `hold` a zone. For a time limit, use `by`.")
        elif field in NAMING:
            fact, kind, negated = NAMING[field]
            for text in getattr(self, field):
                number, name = (0, text) if kind == "group" else scope.named(kind, text)
                about = scope.group(text) if kind == "group" else group
                yield Criterion(
                    fact=fact, negated=negated, group=about, number=number, name=name, rounds=self.rounds
                )


def having(text: str, scope: Scope, group: Group) -> Criterion:
    """`dazed`, `not dazed`, `under Inspired` for a named effect, or `a droid`."""
    first, _, rest = text.partition(" ")
    if first.lower() == "not" and rest:
        return replace(having(rest, scope, group), negated=True)
    if first.lower() == "under" and rest.lower().startswith("my ") and "self" in scope.groups:
        return Criterion(fact=Fact.MARKED, group=group, number=key_of(rest[3:]), name=rest[3:])
    if first.lower() == "under" and rest:
        return Criterion(fact=Fact.UNDER, group=group, number=key_of(rest), name=rest)
    if fold(text) in map(fold, scope.own_conditions):
        return having(f"under {text}", scope, group)
    known = {**scope.vocabulary.conditions, **scope.vocabulary.qualities}
    if first.lower() in ("a", "an") and rest:
        if fold(rest) in (*known, *map(fold, scope.own_conditions)):
            return having(rest, scope, group)
        return Criterion(fact=Fact.KIND, group=group, name=f"{first.lower()} {rest}")
    try:
        name = pick(text, ((name, name) for name in known), "condition")
    except BadInput as error:
        raise BadInput(
            f"{error} For a species or a name, write: a {text}. For an effect, write: under {text}"
        ) from None
    return Criterion(
        fact=Fact.HAS,
        group=group,
        number=int(known[fold(name)]),
        name="a " * (name in scope.vocabulary.nouns) + name,
    )


def read_criteria(
    sheets: Sequence[CriteriaSheet], scope: Scope, usual: Group, problems: Problems
) -> list[Criterion]:
    """Any one of the sheets will do."""
    options = [option for sheet in sheets for option in _options(sheet, scope, usual, problems)]
    return [
        replace(one, option=number) for number, option in enumerate(filter(None, options)) for one in option
    ]


def _options(sheet: CriteriaSheet, scope: Scope, usual: Group, problems: Problems) -> list[list[Criterion]]:
    """Each is a list of criteria that must all hold."""
    faults = len(problems.errors)
    options = [list(sheet.parts(scope, usual, problems))]
    choices = [[option for one in sheet.any for option in _options(one, scope, usual, problems)]] * bool(
        sheet.any
    )
    for barred in (option for one in sheet.unless for option in _options(one, scope, usual, problems)):
        choices.append([[replace(one, negated=not one.negated)] for one in barred])
    for choice in choices:
        options = [[*option, *more] for option in options for more in choice]
        if sum(map(len, options)) > MOST_ITEMS:
            problems.add(sheet.place(), f"This comes to more than {MOST_ITEMS} parts. Split it up.")
            return []
    if not any(options) and faults == len(problems.errors) == 0:
        problems.add(sheet.place(), "This does not say what must hold. Give it a field such as `down: NAME`.")
    return options


def usual_group(has_players: bool) -> Group:
    """Whom an event's `reach` and the like are about."""
    return Group(among=Among.PLAYERS_SIDE if has_players else Among.EVERYONE)
