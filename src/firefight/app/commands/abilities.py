"""The GM gives and takes abilities, and does by hand what an ability could."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, TypeVar

from firefight.app.games import GameCall
from firefight.core.ability import NO_LIMIT, Ability
from firefight.core.commands import LAST_WORD, ROSTER, Forms, Slot
from firefight.core.errors import BadInput
from firefight.core.names import fold, pick_name
from firefight.core.quantities import read_whole
from firefight.core.space.geometry import Point
from firefight.core.state import NOBODY, Combatant, Health
from firefight.core.triggers.held_abilities import grant, is_own, listed_abilities
from firefight.core.triggers.instructions import carry_out, do_to
from firefight.core.triggers.preparing import make_room_for_smoke
from firefight.core.when_if_do import Instruction, Situation, Verb

if TYPE_CHECKING:
    from firefight.loading.triggers.abilities import AbilityReader

T = TypeVar("T")

GIVING = Forms(ROSTER, gm_only=True)
FORMS = Forms(LAST_WORD, gm_only=True)


def from_the_catalogue(call: GameCall, read: Callable[["AbilityReader"], T]) -> T:
    from firefight.loading.sheet_reader import Reader  # slow to import

    reader = Reader(call.game.sheets.FORMAT, call.library)
    found = read(reader.ability_reader())
    reader.problems.check()
    return found


def _talent(call: GameCall, text: str) -> list[Ability]:
    """From the catalogue, or else one that someone in the fight has written on their sheet."""
    try:
        return from_the_catalogue(call, lambda reader: reader.named(text))
    except BadInput:
        held = (one for who in call.fight.combatants for one in who.abilities if is_own(one))
        if found := next((one for one in held if fold(one.name) == fold(text)), None):
            return [replace(found, used=0, waited=0, met=[])]
        raise


def _held(call: GameCall) -> list[str]:
    everyone = call.found.get("GROUP") or call.everyone()
    return list({one.name: 0 for who in everyone for one in listed_abilities(call.fight, who)})


SLOTS: dict[str, Slot[GameCall]] = {
    "TALENT": Slot(_talent, slow=True),
    "HELD": Slot(lambda call, text: pick_name(text, _held(call), "ability"), _held),
}


@GIVING("give GROUP ability|talent|power TALENT", "An ability from the catalogue: give tik ability lucky")
def give_ability(call: GameCall, group: list[Combatant], talent: list[Ability]) -> None:
    for who in group:
        grant(who, talent)
        call.table.whisper("{} is given {}.", who, talent[0].name)


@GIVING("take ability|talent|power HELD from GROUP", "Take one away: take ability lucky from tik")
def take_ability(call: GameCall, held: str, group: list[Combatant]) -> None:
    for who in group:
        if not is_own(ability := _ability_of(call, who, held)):
            call.refuse(
                "{} comes with {}'s {}, and goes with it.", held, who, "gear" if ability.gear else "condition"
            )
        call.game.drop_plans(call, who)
        who.abilities.remove(ability)
        call.table.whisper("{} no longer has {}.", who, held)


@FORMS("set GROUP ability HELD uses [to] NUMBER", "How many uses it has left: set tik ability lucky uses 1")
def set_uses(call: GameCall, group: list[Combatant], held: str, number: int) -> None:
    for who in group:
        if (ability := _ability_of(call, who, held)).uses == NO_LIMIT:
            call.refuse("{} can be used any number of times.", held)
        ability.uses_left = read_whole(str(number), 0, ability.uses)
        call.table.whisper("{}'s {} has {} of {} uses left.", who, held, number, ability.uses)


def _ability_of(call: GameCall, who: Combatant, name: str) -> Ability:
    if not (found := [one for one in listed_abilities(call.fight, who) if one.name == name]):
        call.refuse("{} does not have {}.", who, name)
    return found[0]


@FORMS("knock GROUP [back] LENGTH [back|away] from NAME", "As far as a wall: knock trooper 2 5m from sera")
def knock(call: GameCall, group: list[Combatant], length: float, name: Combatant) -> None:
    if not (others := [who for who in group if who is not name]):
        call.refuse("Name someone other than {}.", name)
    _do(call, others, Instruction(verb=Verb.KNOCK, metres=length), name.index)


@FORMS("pull GROUP LENGTH toward|to NAME", "As near as arm's length: pull trooper 2 5m toward sera")
def pull(call: GameCall, group: list[Combatant], length: float, name: Combatant) -> None:
    knock(call, group, -length, name)


@FORMS("mend GROUP [for NUMBER]", "Healing with no check and no healer: mend kira for 2")
def mend(call: GameCall, group: list[Combatant], number: int = 1) -> None:
    _do(call, group, Instruction(verb=Verb.HEAL, amount=read_whole(str(number), least=1)))
    if not call.table.lines:
        call.refuse("There is nothing to mend.")


@FORMS(
    "smoke LENGTH at POINT for NUMBER rounds|round", "A cloud of that radius: smoke 5m at 10,4 for 3 rounds"
)
def smoke(call: GameCall, length: float, point: Point, number: int) -> None:
    make_room_for_smoke(call.fight)
    (x, y), rounds = point, read_whole(str(number), least=1)
    cloud = Instruction(verb=Verb.SMOKE, metres=length, count=rounds, x=x, y=y)
    carry_out(call.fight, call.game.trigger_rules, [cloud], Situation(), call.table)


def _do(call: GameCall, group: list[Combatant], one: Instruction, owner: int = NOBODY) -> None:
    for who in group:
        if who.present and (one.verb != Verb.HEAL or who.health != Health.DEAD):
            do_to(call.fight, call.game.trigger_rules, who, one, Situation(owner), call.table)
