"""Ready: naming an action and its trigger, and setting one off by hand. `performing` sets off the rest."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from firefight.core.commands import Form
from firefight.core.commands.families import Offer
from firefight.core.copying import freeze
from firefight.core.dice import Dice, Stream
from firefight.core.errors import BadInput
from firefight.core.lines import Phrase, joined, phrase
from firefight.core.recorder import Recorder
from firefight.core.refusals import Refusal, filled
from firefight.core.seldom import seldom
from firefight.core.space.doors import feature_of
from firefight.core.state import NOBODY
from firefight.core.table import Table
from firefight.core.terrain import NOTHING
from firefight.core.triggers.criteria import holds
from firefight.core.triggers.cues import Awaits, Cue, cue_words, start_watching
from firefight.core.when_if_do import Criterion, Fact
from firefight.games.sins.actions.abilities import USE
from firefight.games.sins.actions.attacks import ATTACK, BOMBARD
from firefight.games.sins.actions.family import Family, Named, SinsCall, act
from firefight.games.sins.actions.kinds import (
    A_VEHICLE,
    ON_ITSELF,
    Action,
    ActionKind,
    against_the_rules,
    refusal_values,
)
from firefight.games.sins.actions.movement import MOVE
from firefight.games.sins.actions.naming import ready_weapons
from firefight.games.sins.actions.performing import (
    READIABLE,
    readied_action,
    take_readied,
    why_not_react,
    why_too_slow,
)
from firefight.games.sins.actions.tasks import WORK
from firefight.games.sins.rules.crews import weapon_of
from firefight.games.sins.state import Combatant, Cost, Fight, Readied

FAMILY = Family("Turns")


# Those that have a button.
_USUAL_CUES = (
    Cue(awaits=Awaits.SOMEONE, words="is seen", criterion=Criterion(fact=Fact.SEEN)),
    Cue(awaits=Awaits.MOVE, words="moves"),
)


def readied_words(fight: Fight, who: Combatant) -> Phrase:
    """Such as "attack Trooper 1 with Blaster Rifle when Blast door opens"."""
    held, action = who.readied, readied_action(who, who.readied.target)
    words = [phrase(action.kind.name)]
    if action.kind is USE:
        words.append(phrase("{} on" if action.target != NOBODY else "{}", who.abilities[action.option].name))
    if action.target != NOBODY:
        words.append(phrase("{}", fight.combatants[action.target]))
    if action.feature != NOTHING:
        words.append(phrase("{}", feature_of(fight, action.feature)))
    if action.kind is WORK:
        words.append(phrase("{}", fight.mission.tasks[action.option]))
    if action.kind in (MOVE, BOMBARD):
        words.append(phrase("to {},{}" if action.kind is MOVE else "at {},{}", held.x, held.y))
    if action.kind in (ATTACK, BOMBARD):
        words.append(phrase("with {}", weapon_of(fight, who, action.weapon)))
    return joined([*words, phrase("when"), cue_words(fight, held.cue)], " ")


def _hold(fight: Fight, who: Combatant, action: Action, cue: Cue) -> None:
    who.readied = Readied(
        cue=replace(cue),
        kind=list(READIABLE.values()).index(action.kind),
        target=action.target,
        at_anyone=action.kind is ATTACK and action.target == NOBODY,
        weapon=action.weapon,
        part=action.part,
        option=action.option,
        x=action.point.x,
        y=action.point.y,
        feature=action.feature,
        feature_name="" if action.feature == NOTHING else fight.map.layout.names[action.feature],
    )
    start_watching(fight, who, who.readied.cue)
    fight.anyone_ready = True


def _why_not_hold(fight: Fight, actor: Combatant, action: Action) -> Refusal | None:
    if refusal := why_too_slow(actor, action):
        return refusal
    refusal = None if action.target == NOBODY else against_the_rules(fight, actor, action)
    return refusal if refusal and (refusal.unlisted or refusal in (ON_ITSELF, A_VEHICLE)) else None


@seldom
def _ready(call: SinsCall, action: Action, cue: Cue) -> None:
    """Whether the action is possible is judged when its time comes."""
    fight, actor = call.fight, call.actor
    if cue.awaits == Awaits.FIELD and holds(fight, cue.criterion):
        call.refuse("Only a change can be a trigger, and this has happened already: {}.", cue.words)
    if cue.watched == [actor.index]:
        call.refuse("{} cannot wait for itself. Name someone else, or anyone.", actor)
    if refusal := _why_not_hold(fight, actor, action):
        call.heed(refusal, refusal_values(fight, actor, action))
    act(call, Action(READY))
    _hold(fight, actor, action, cue)
    _read_back(call, actor)


def _read_back(call: SinsCall, who: Combatant) -> None:
    """To its own side, with anything that stands in the way just now."""
    held, known = who.readied, call.known.combatants[who.index]
    _tell(call, who, phrase("{} is ready to", who), readied_words(call.fight, who), phrase("."))
    if held.cue.awaits == Awaits.WORD:
        call.table.aside(who, "When that happens, say: trigger {}", who)
    action = readied_action(who, held.target)
    if not held.at_anyone and (refusal := against_the_rules(call.known, known, action)):
        why = filled(refusal.reason, refusal_values(call.known, known, action))
        _tell(call, who, phrase("It is not possible yet."), why)


def _tell(call: SinsCall, who: Combatant, *words: Phrase) -> None:
    call.table.line("", who)
    for one in words:
        one.numbers_of, one.from_hiding = who.index, who.hidden
        call.table.quote(one)


@FAMILY(
    "ready attack|shoot|strike|fire [with|using WEAPON] when|if TRIGGER",
    "Standard. Attack whoever sets it off, as a Reaction: ready attack when anyone is seen",
)
def ready_an_attack(call: SinsCall, trigger: Cue, weapon: int | None = None) -> None:
    weapon = _usual_weapon(call.fight, call.actor) if weapon is None else weapon
    _ready(call, Action(ATTACK, weapon=weapon), trigger)


@FAMILY(
    "ready COMMAND when|if TRIGGER",
    "Standard. Hold an action back until the next turn: ready attack trooper 1 when blast door opens",
)
def ready(call: SinsCall, command: tuple[Form, dict[str, Any]], trigger: Cue) -> None:
    form, arguments = command
    if "modifier" in arguments:
        raise BadInput("A readied action takes no modifier. Give it afterwards, as in: mod +2 high ground")
    action = _action_named(call, form, arguments)
    if action is None or action.kind not in READIABLE.values():
        names = ", ".join(kind.name for kind in READIABLE.values())
        call.refuse("That cannot be readied. These can: {}.", names)
    _ready(call, action, trigger)


def _action_named(call: SinsCall, form: Form, arguments: dict[str, Any]) -> Action | None:
    """None for a command that does anything else, or anything first."""
    before = freeze(call.fight)
    try:
        form.run(replace(call, only_names=True, table=Recorder(call.fight, Dice(Stream(0)))), **arguments)
    except Named as named:
        return named.action if freeze(call.fight) == before else None
    return None


def _usual_weapon(fight: Fight, actor: Combatant) -> int:
    return ready_weapons(fight, actor)[0]


def _spend_the_action(fight: Fight, actor: Combatant, action: Action, table: Table) -> None:
    """An `Action` has no room for another and its trigger, so `_hold` notes those."""


def _why_not_ready_as_usual(fight: Fight, actor: Combatant, action: Action) -> Refusal | None:
    return _why_not_hold(fight, actor, action._replace(kind=ATTACK))


def _ready_as_usual(fight: Fight, actor: Combatant, action: Action, table: Table) -> None:
    _hold(fight, actor, Action(ATTACK, weapon=action.weapon), _USUAL_CUES[action.option])


READY = ActionKind("ready", Cost.STANDARD, _spend_the_action)
READY_AS_USUAL = ActionKind("ready an attack", Cost.STANDARD, _ready_as_usual, _why_not_ready_as_usual)


@FAMILY.alone
def _offer_to_ready(fight: Fight, actor: Combatant, target: None) -> Iterator[Offer]:
    for option, cue in enumerate(_USUAL_CUES):
        if cue.awaits == Awaits.MOVE or not fight.map.is_open_ground:
            action = Action(READY_AS_USUAL, weapon=_usual_weapon(fight, actor), option=option)
            command = phrase(f"ready attack when anyone {cue.words}")
            yield Offer(f"Ready: attack when anyone {cue.words}", command, action)


def _gaps(fight: Fight, actor: Combatant, action: Action) -> dict[str, object]:
    return refusal_values(fight, actor, readied_action(actor, action.target))


def _why_not_trigger(fight: Fight, actor: Combatant, action: Action) -> Refusal | None:
    return why_not_react(fight, actor, readied_action(actor, action.target))


def _trigger(fight: Fight, actor: Combatant, action: Action, table: Table) -> None:
    take_readied(fight, actor, readied_action(actor, action.target), table)


TRIGGER = ActionKind("trigger", Cost.SWIFT, _trigger, _why_not_trigger, helps=True, gaps=_gaps)


def _offer_to_trigger(fight: Fight, actor: Combatant, target: Combatant | None) -> Iterator[Offer]:
    held = actor.readied
    if held.is_waiting and held.at_anyone == (target is not None):
        command = phrase("trigger {} at {}", actor, target) if target else phrase("trigger {}", actor)
        yield Offer("Readied action", command, Action(TRIGGER, target.index if target else held.target))


FAMILY.alone(_offer_to_trigger)
FAMILY.at_someone(_offer_to_trigger)


@FAMILY(
    "trigger [NAME] [at|on TARGET]", "Set a readied action off now: trigger kira at trooper 2", any_time=True
)
def set_off(call: SinsCall, name: Combatant | None = None, target: Combatant | None = None) -> None:
    fight, who = call.fight, name or call.actor
    if not call.viewer.gm and who is not call.actor:
        call.refuse("Only the GM can set off someone else's readied action.")
    if not who.readied.is_waiting:
        call.refuse("{} has no readied action. Try: trigger NAME; or ready ACTION when TRIGGER", who)
    if who.readied.at_anyone and not target:
        call.refuse("Say whom {} attacks. Try: trigger {} at TARGET", who, who)
    if target and not who.readied.at_anyone and target.index != who.readied.target:
        call.refuse("{} did not ready that for {}. Try: trigger {}", who, target, who)
    action = readied_action(who, target.index if target else who.readied.target)
    if refusal := why_not_react(fight, who, action):
        call.heed(refusal, refusal_values(fight, who, action))
    take_readied(fight, who, action, call.table)
