"""A plan in words. Its sentences and its commands say each decision alike."""

from collections.abc import Iterator, Sequence

from firefight.analysis.plans.decisions import FORGET, TARGETS, Decision, Plan, holder_of, matters_of
from firefight.app.games import AnyGame
from firefight.core.names import split_number
from firefight.core.state import Combatant, Fight

FORGETTING = "forget any earlier plan"
_NAMES_IN_A_COMMAND = 8


def sentences(game: AnyGame, fight: Fight, plan: Plan) -> list[str]:
    told: dict[tuple[int, ...], list[str]] = {}
    for decision in _merged(plan):
        told.setdefault(decision.who, []).append(_words(game, fight, decision))
    return [
        f"{'Everyone' if _is_a_side(fight, who) else _joined(_names(fight, who))} should {_clauses(words)}."
        for who, words in sorted(told.items(), key=lambda found: -len(found[0]))
    ]


def commands(game: AnyGame, fight: Fight, plan: Plan) -> Iterator[str]:
    for decision in _merged(plan):
        side = fight.sides[fight.combatants[decision.who[0]].side]
        names = [side] if _is_a_side(fight, decision.who) else _names(fight, decision.who)
        for first in range(0, len(names), _NAMES_IN_A_COMMAND):
            yield f"brief {_joined(names[first:][:_NAMES_IN_A_COMMAND])} to {_words(game, fight, decision)}"


def plans_in_force(
    game: AnyGame, fight: Fight, experts: frozenset[int] = frozenset()
) -> dict[str, list[str]]:
    """By side. An expert's tactic and morale are part of its plan."""
    plans: dict[str, Plan] = {}
    for who in filter(can_be_briefed, fight.combatants):
        if told := tuple(_told_to(game, who, who.index in experts)):
            plans[fight.sides[who.side]] = plans.get(fight.sides[who.side], ()) + told
    return {side: sentences(game, fight, plan) for side, plan in plans.items()}


def can_be_briefed(who: Combatant) -> bool:
    return who.acts or who.awaited


def _told_to(game: AnyGame, who: Combatant, is_an_expert: bool) -> Iterator[Decision]:
    if who.briefing.targets:
        yield Decision((who.index,), TARGETS, tuple(who.briefing.targets))
    for matter in matters_of(game):
        value = getattr(holder := holder_of(who, matter.field), matter.field)
        if value in matter.words and (holder is not who or (is_an_expert and value)):
            yield Decision((who.index,), matter.field, value)


def _merged(plan: Plan) -> list[Decision]:
    """With all who are told the same in one decision."""
    alike: dict[tuple[str, object], list[int]] = {}
    for decision in plan:
        alike.setdefault((decision.field, decision.value), []).extend(decision.who)
    return [Decision(tuple(sorted(who)), field, value) for (field, value), who in alike.items()]


def _words(game: AnyGame, fight: Fight, decision: Decision) -> str:
    if decision.field == FORGET:
        return FORGETTING
    if decision.field == TARGETS:
        first, *others = _names(fight, decision.value)
        return f"attack {' then '.join([first, *others])}" if others else f"attack {first} first"
    return next(one for one in matters_of(game) if one.field == decision.field).words[decision.value]


def _is_a_side(fight: Fight, members: Sequence[int]) -> bool:
    side = fight.combatants[members[0]].side
    everyone = {who.index for who in fight.combatants if who.side == side and can_be_briefed(who)}
    return len(members) > 1 and everyone == set(members)


def _names(fight: Fight, indexes: Sequence[int]) -> list[str]:
    """Copies that follow each other are one name, such as `Trooper 1 to 3`."""
    runs: list[tuple[str, list[int]]] = []
    for stem, number in (split_number(fight.combatants[index].name) for index in indexes):
        if number > 1 and runs and runs[-1][0] == stem and runs[-1][1][-1] == number - 1:
            runs[-1][1].append(number)
        else:
            runs.append((stem, [number]))
    return [
        f"{stem} {first} to {later[-1]}" if later else f"{stem} {first}" if first else stem
        for stem, (first, *later) in runs
    ]


def _joined(names: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


def _clauses(words: Sequence[str]) -> str:
    """Any of them may have a comma or an `and` of its own."""
    comma = ";" if any("," in one for one in words) else ","
    return f"{comma} ".join([*words[:-1], f"and {words[-1]}"]) if words[1:] else words[0]
