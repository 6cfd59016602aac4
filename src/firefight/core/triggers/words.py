"""Goals, and any `when` or `if`, in words. This is not compiled."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby

from firefight.core.lines import Phrase, joined, phrase
from firefight.core.mission import Goal
from firefight.core.quantities import counted
from firefight.core.state import Fight
from firefight.core.triggers.criteria import all_hold
from firefight.core.when_if_do import Among, Criterion, Fact, Group

_MOST_NAMED = 3

# Each fact when it is so, and when it is not.
_OF_THE_FIGHT = {
    Fact.ROUND: ("round {} has begun", "round {} has not begun"),
    Fact.DONE: ("{} is done", "{} is not done"),
    Fact.OPENED: ("{} is open", "{} is not open"),
    Fact.FIRED: ("{} has happened", "{} has not happened"),
    Fact.WITHIN: ("the target is within {} m", "the target is beyond {} m"),
    Fact.CLOSE: ("the attack is close", "the attack is ranged"),
    Fact.WEAPON: ("the weapon is any {}", "the weapon is no {}"),
    Fact.CALLED: ("the attack is called on the {}", "the attack is not called on the {}"),
    Fact.UNOPPOSED: ("no enemy is left", "an enemy is left"),
}
_AMOUNTS = {
    "failed_by": ("the roll fails by {} or more", "the roll fails by less than {}"),
    "damage": ("the damage is {} or more", "the damage is less than {}"),
}
_THE_ONE = {
    Among.SELF: "it",
    Among.TARGET: "the target",
    Among.FRIEND: "the friend",
    Among.NEAREST_ENEMY: "the nearest enemy",
}
_OF_A_GROUP = {
    Fact.SURVIVED: ("has survived round {}", "has not survived round {}"),
    Fact.REACHED: ("has reached {}", "has not reached {}"),
    Fact.BROUGHT: ("is alive in {}", "is not alive in {}"),
    Fact.ENTERED: ("is in {}", "is not in {}"),
    Fact.HELD: ("has held {}", "has not held {}"),
    Fact.DOWN: ("is down", "is not down"),
    Fact.FALLEN: ("has fallen", "has not fallen"),
    Fact.CAPTURED: ("is captured", "is not captured"),
    Fact.SEEN: ("is seen", "is not seen"),
    Fact.HAS: ("is {}", "is not {}"),
    Fact.UNDER: ("is under {}", "is not under {}"),
    Fact.MARKED: ("is under its owner's {}", "is not under its owner's {}"),
    Fact.KIND: ("is {}", "is not {}"),
}
_OF_EVERY_ONE = (Fact.REACHED, Fact.BROUGHT, Fact.DOWN, Fact.CAPTURED)

# As a goal asks for them, by the fact and whether it must not be so.
_FOR_THE_SIDE = {
    (Fact.SURVIVED, False): "survive round {}",
    (Fact.REACHED, False): "reach {}",
    (Fact.ENTERED, False): "get someone into {}",
    (Fact.HELD, False): "hold {}",
    (Fact.DONE, False): "{}",
    (Fact.OPENED, False): "open {}",
    (Fact.FIRED, True): "finish before {}",
    (Fact.UNOPPOSED, False): "beat every enemy",
}
_TO_A_GROUP = {
    (Fact.BROUGHT, False): "bring {} to {}",
    (Fact.DOWN, False): "take down {}",
    (Fact.CAPTURED, False): "capture {}",
    (Fact.FALLEN, True): "protect {}",
    (Fact.SEEN, True): "keep {} unseen",
}


def criterion_words(fight: Fight, criterion: Criterion) -> Phrase:
    """A clause, such as "Slice the terminal is done"."""
    fact, negated = criterion.fact, criterion.negated
    if fact == Fact.AT_LEAST:
        if criterion.name in _AMOUNTS:
            return phrase(_AMOUNTS[criterion.name][negated], criterion.number)
        return phrase(
            "the result is less than {}" if negated else "the result is {} or worse", criterion.name
        )
    if fact in _OF_THE_FIGHT:
        return _filled(_OF_THE_FIGHT[fact][negated], _object(criterion))
    every, several = fact in _OF_EVERY_ONE, _are_several(criterion.group)
    how_many = "everyone" if every and not negated else "nobody" if negated and not every else "someone"
    predicate = _OF_A_GROUP[fact][negated and not (several and how_many == "nobody")]
    return joined(
        [group_words(fight, criterion.group, how_many), _filled(predicate, _object(criterion))], " "
    )


def criteria_words(fight: Fight, criteria: Iterable[Criterion]) -> Phrase:
    return _either([[criterion_words(fight, one) for one in option] for option in options_of(criteria)])


def goal_words(fight: Fight, goal: Goal) -> Phrase:
    """The GM's name for it, or else what it asks: "Slice the terminal and reach Lift"."""
    if goal.name:
        return phrase("{}", goal.name)
    return _either(
        [[demand_words(fight, goal, one) for one in option] for option in options_of(goal.criteria)]
    )


def goal_news(fight: Fight, goal: Goal) -> Phrase:
    """What it asks. Once it is met or lost, only the parts that did that."""
    start, between, how = "Goal of {}", ": ", goal_words(fight, goal)
    if goal.met:
        way = next((option for option in options_of(goal.criteria) if all_hold(fight, option)), [])
        start, how = "Goal met for {}", goal_words(fight, replace(goal, criteria=way))
    elif goal.lost:
        failed = [demand_words(fight, goal, one) for one in goal.criteria if one.failed]
        once = [words for place, words in enumerate(failed) if words not in failed[:place]]
        start, between, how = "Goal lost for {}", ". Failed: ", joined(once, ", ", " and ")
    return joined([joined([phrase(start, fight.sides[goal.side]), how], between), phrase(".")], "")


def demand_words(fight: Fight, goal: Goal, criterion: Criterion) -> Phrase:
    """One part of a goal, as an order: "reach Lift"."""
    asked, group = (criterion.fact, criterion.negated), criterion.group
    is_about_the_side = criterion.fact in _OF_THE_FIGHT or (group.among, group.first) == (
        Among.SIDE,
        goal.side,
    )
    if asked == (Fact.ROUND, True):
        return phrase("finish by round {}", criterion.number - 1)
    if asked in _FOR_THE_SIDE and is_about_the_side:
        return _filled(_FOR_THE_SIDE[asked], _object(criterion))
    if asked in _TO_A_GROUP:
        whom = group_words(fight, group, "everyone")
        template = _TO_A_GROUP[asked].replace("{}", whom.template, 1)
        return _filled(template, *whom.values, _object(criterion))
    return criterion_words(fight, criterion)


def options_of(criteria: Iterable[Criterion]) -> list[list[Criterion]]:
    return [list(option) for _, option in groupby(criteria, lambda one: one.option)]


def group_words(fight: Fight, group: Group, how_many: str) -> Phrase:
    """`how_many` is everyone, someone or nobody. It is left out for a group of one."""
    if group.among in _THE_ONE:
        return phrase(_THE_ONE[group.among])
    if group.among == Among.NAMED:
        names = [phrase("{}", who) for who in fight.combatants[group.first : group.last + 1]]
        start = {"everyone": "each of", "someone": "one of", "nobody": "none of"}[how_many]
        listing = (
            joined([names[0], names[-1]], " to ")
            if len(names) > _MOST_NAMED
            else joined(names, ", ", " and ")
        )
        return joined([phrase(start), listing], " ") if len(names) > 1 else listing
    if group.among == Among.SIDE:
        return phrase(f"{how_many} of {{}}", fight.sides[group.first])
    return phrase(how_many if group.among == Among.EVERYONE else f"{how_many} of the party")


def _are_several(group: Group) -> bool:
    return group.first != group.last if group.among == Among.NAMED else not group.goes_by_situation


def _object(criterion: Criterion) -> object:
    if criterion.fact == Fact.HELD:
        return f"{criterion.name} for {counted(criterion.rounds, 'round')}"
    return criterion.metres if criterion.fact == Fact.WITHIN else criterion.name or criterion.number


def _filled(template: str, *values: object) -> Phrase:
    return phrase(template, *values[: template.count("{}")])


def _either(options: Sequence[Sequence[Phrase]]) -> Phrase:
    between = "; or " if any(len(option) > 1 for option in options) else " or "
    return joined([joined(option, ", ", " and ") for option in options], between)
