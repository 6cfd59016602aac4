"""How a TRIGGER is read: what follows `when`, for an action that is held back."""

import re
from functools import partial

from firefight.app.commands.argument_slots import SLOTS as ARGUMENTS
from firefight.app.games import GameCall
from firefight.core.commands import Forms, Slot
from firefight.core.names import fold, read_name
from firefight.core.state import Combatant
from firefight.core.triggers.cues import Awaits, Cue
from firefight.core.when_if_do import Criterion, Fact

FORMS = Forms("Triggers")
USUAL = ("anyone is seen", "anyone moves", "anyone attacks")
_ANYONE = r"(any|some) ?(one|body)|(an|any|the) enemy"


def _whom(call: GameCall, text: str) -> list[int]:
    group: list[Combatant] = [] if re.fullmatch(_ANYONE, fold(text)) else ARGUMENTS["GROUP"].read(call, text)
    return [who.index for who in group]


SLOTS: dict[str, Slot[GameCall]] = {"WHOM": Slot(_whom)}


def in_own_words(text: str) -> Cue:
    return Cue(awaits=Awaits.WORD, words=read_name(text.strip('"')))


def _on_deed(awaits: Awaits, words: str, call: GameCall, whom: list[int]) -> Cue:
    return Cue(awaits=awaits, words=words, watched=whom)


def _on_someone(
    fact: Fact, words: str, call: GameCall, whom: list[int], number: int = 0, name: str = ""
) -> Cue:
    criterion = Criterion(fact=fact, number=number, name=name)
    return Cue(awaits=Awaits.SOMEONE, words=f"{words} {name}".strip(), criterion=criterion, watched=whom)


def _on_door(opens: bool, call: GameCall, door: int) -> Cue:
    name = call.fight.map.layout.names[door]
    criterion = Criterion(fact=Fact.OPENED, negated=not opens, number=door, name=name)
    return Cue(awaits=Awaits.FIELD, words=f"{name} {'opens' if opens else 'closes'}", criterion=criterion)


for _usage, _run in {
    "when WHOM moves|move": partial(_on_deed, Awaits.MOVE, "moves"),
    "when WHOM attacks|attack|shoots|fires": partial(_on_deed, Awaits.ATTACK, "attacks"),
    "when WHOM is|are seen": partial(_on_someone, Fact.SEEN, "is seen"),
    "when WHOM appears|appear": partial(_on_someone, Fact.SEEN, "is seen"),
    "when WHOM falls|fall": partial(_on_someone, Fact.FALLEN, "falls"),
    "when DOOR opens": partial(_on_door, True),
    "when DOOR is open|opened": partial(_on_door, True),
    "when DOOR closes|shuts": partial(_on_door, False),
}.items():
    FORMS(_usage, "")(_run)


@FORMS("when WHOM enters|enter ZONE", "")
def _on_entering(call: GameCall, whom: list[int], zone: int) -> Cue:
    return _on_someone(Fact.ENTERED, "enters", call, whom, zone, call.fight.map.layout.names[zone])


@FORMS("when TASK is done", "")
def _on_task(call: GameCall, task: int) -> Cue:
    name = call.fight.mission.tasks[task].name
    criterion = Criterion(fact=Fact.DONE, number=task, name=name)
    return Cue(awaits=Awaits.FIELD, words=f"{name} is done", criterion=criterion)
