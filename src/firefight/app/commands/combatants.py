"""The GM's hand on those in the fight: their names, sides, places and weapons, and who is hidden."""

from copy import deepcopy
from typing import Any

from firefight.app.commands.reinforcements import index_of_side
from firefight.app.games import GameCall
from firefight.core.commands import ROSTER, Forms, Slot
from firefight.core.errors import BadInput
from firefight.core.limits import MOST_WEAPONS
from firefight.core.names import squeeze
from firefight.core.space import Point
from firefight.core.space.editing import spot_with_room
from firefight.core.state import Combatant

FORMS = Forms(ROSTER, gm_only=True)
SLOTS: dict[str, Slot[GameCall]] = {
    "GEAR": Slot(lambda call, text: call.game.sheets.weapon(text, call.library), slow=True),
}


@FORMS("remove GROUP", "Take someone out of the fight for good")
def remove(call: GameCall, group: list[Combatant]) -> None:
    # Whoever is up goes last, so that the turn never passes to someone about to go.
    for who in sorted(group, key=lambda who: who.index == call.fight.turn):
        call.table.line("{} is removed from the fight.", who)
        who.removed, who.effects = True, []
        call.game.dismiss(call, who)


@FORMS("hide GROUP", "Keep someone, and anyone aboard, from the players")
def hide(call: GameCall, group: list[Combatant]) -> None:
    for who in _with_those_carried(call, group):
        who.hidden = True
        call.table.whisper("{} is hidden from the players.", who)


@FORMS("reveal|unhide GROUP", "Let the players see someone, still under any alias")
def reveal(call: GameCall, group: list[Combatant]) -> None:
    hidden = [who for who in _with_those_carried(call, group) if who.hidden]
    if not hidden:
        call.refuse("{} is not hidden. To drop an alias, try: unmask {}", group[0], group[0])
    for who in hidden:
        who.hidden, who.seen = False, True
        call.table.line("{} comes into view.", who)


@FORMS("alias NAME as LABEL", "Give the players another name for someone")
def alias(call: GameCall, name: Combatant, label: str) -> None:
    _check_unused(call, name, label)
    name.alias = label
    call.table.whisper("The players know {} as {}.", name, label)


@FORMS("unmask NAME", "Drop an alias")
def unmask(call: GameCall, name: Combatant) -> None:
    if not name.alias:
        call.refuse("{} has no alias.", name)
    call.table.line("{} is unmasked as {}.", name.alias, name)
    name.alias = ""


@FORMS("rename NAME as|to LABEL", "Change a name, in the log too")
def rename(call: GameCall, name: Combatant, label: str) -> None:
    _check_unused(call, name, label)
    call.table.whisper("{} is now called {}.", name.name, label)
    name.name = label


@FORMS(
    "side GROUP with|to SIDE",
    "Change sides, with any vehicle flown. A SIDE can also be 'new side NAME'",
)
def change_side(call: GameCall, group: list[Combatant], side: str) -> None:
    vehicles = [vehicle for who in group for vehicle in call.game.piloted(call.fight, who)]
    for who in dict.fromkeys([*_with_those_carried(call, group), *vehicles]):
        was, who.side = who.side, index_of_side(call, side)
        call.table.line("{} is now with {}.", who, side)
        if who.side != was:
            call.game.make_peace(call, who)


@FORMS("place|put NAME at POINT", "Put someone anywhere, at no cost")
def place(call: GameCall, name: Combatant, point: Point) -> None:
    spot = spot_with_room(call.fight, name, point)
    call.game.place(call.fight, name, *spot)
    call.table.line("{} is now at {},{}.", name, *spot)


@FORMS(
    "give GROUP GEAR", "Hand over a catalogue weapon: one grenade, or in SLA a gun with 2 spare clips (House)"
)
def give(call: GameCall, group: list[Combatant], gear: Any) -> None:
    view = call.game.view(call.fight)
    for who in group:
        if len(view.card_of(who).weapons) >= MOST_WEAPONS:
            raise BadInput(f"{who.name} has {MOST_WEAPONS} weapons to hand, which is the limit.")
        call.game.arm(who, deepcopy(gear))
        call.table.whisper("{} is given {}.", who, gear)


def _with_those_carried(call: GameCall, group: list[Combatant]) -> list[Combatant]:
    return list(
        dict.fromkeys([*group, *(one for who in group for one in call.game.carried(call.fight, who))])
    )


def _check_unused(call: GameCall, who: Combatant, label: str) -> None:
    for other in call.fight.combatants:
        if (
            other is not who
            and other.takes_part
            and squeeze(label) in (squeeze(other.name), squeeze(other.alias))
        ):
            raise BadInput(f"'{label}' already means {other.name}. Choose another name.")
