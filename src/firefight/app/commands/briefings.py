"""Telling combatants how to fight when the tactics play them, as a plan does."""

import re
from dataclasses import replace
from typing import Any

from firefight.analysis.plans.decisions import FORGET, TARGETS, Decision, matters_of, tell
from firefight.app.commands import argument_slots
from firefight.app.commands.plan_words import FORGETTING, plans_in_force, sentences
from firefight.app.games import GameCall
from firefight.core.commands import Forms, Slot
from firefight.core.limits import MOST_COMBATANTS
from firefight.core.names import fold, pick
from firefight.core.state import Combatant

FORMS = Forms("Letting the tactics play", gm_only=True)

_GROUP = argument_slots.SLOTS["GROUP"]


def _team(call: GameCall, text: str) -> list[Combatant]:
    """Names, groups and runs such as `Trooper 1 to 3`, in the order given. They may be yet to arrive."""
    call = replace(call, viewer=replace(call.viewer, names_the_awaited=True))
    is_a_name = fold(text) in map(fold, _GROUP.suggest(call))
    found: list[Combatant] = []
    for piece in [text] if is_a_name else re.split(r"(?i),? (?:and|then) |, ?", text):
        names = [piece]
        if run := re.fullmatch(r"(?i)(.+) ([0-9]{1,6}) to ([0-9]{1,6})", piece):
            numbers = range(int(run[2]), int(run[3]) + 1)[:MOST_COMBATANTS]
            names = [f"{run[1]} {number}" for number in numbers] or names
        found += [who for name in names for who in _GROUP.read(call, name)]
    return list(dict.fromkeys(found))


def _choices(call: GameCall) -> dict[str, tuple[str, Any]]:
    matters = matters_of(call.game)
    return {
        **{words: (one.field, value) for one in matters for value, words in one.words.items()},
        FORGETTING: (FORGET, None),
    }


def _decision(call: GameCall, text: str) -> tuple[str, Any]:
    choices = _choices(call)
    if text not in choices and (focus := re.fullmatch(r"(?i)attack (.+?)(?: first)?", text)):
        return TARGETS, tuple(who.index for who in _team(call, focus[1]))
    return pick(text, choices.items(), "decision")


SLOTS: dict[str, Slot[GameCall]] = {
    "TEAM": Slot(_team, _GROUP.suggest),
    "DECISION": Slot(_decision, _choices),
}


@FORMS("brief TEAM to DECISION", "Say how the tactics are to play them: brief squad to attack sergeant first")
def brief(call: GameCall, team: list[Combatant], decision: tuple[str, Any]) -> None:
    fight, (field, value) = call.fight, decision
    for target in (fight.combatants[index] for index in (value if field == TARGETS else ())):
        if friend := next((who for who in team if who.side == target.side), None):
            call.refuse("{} and {} are on the same side. Name an enemy to attack.", friend, target)
    for who in team:
        tell(who, field, value)
    for side in dict.fromkeys(who.side for who in team):
        told = Decision(tuple(who.index for who in team if who.side == side), field, value)
        call.table.whisper("Plan for {}: {}", fight.sides[side], *sentences(call.game, fight, (told,)))


@FORMS("briefings", "What each side has been told")
def briefings(call: GameCall) -> None:
    plans = plans_in_force(call.game, call.fight)
    call.answer = [f"Plan for {side}: {' '.join(told)}" for side, told in plans.items()]
    call.answer = call.answer or ["Nobody has been briefed."]
