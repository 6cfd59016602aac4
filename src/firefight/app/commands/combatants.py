"""Who is in the fight, and what the players know of them."""

from copy import deepcopy
from typing import Any

from firefight.app.games import GameCall
from firefight.core.commands import ADD_USAGE, ROSTER, Forms, Slot
from firefight.core.errors import BadInput
from firefight.core.limits import MOST_COMBATANTS, MOST_WEAPONS
from firefight.core.names import split_number, squeeze
from firefight.core.space import Point
from firefight.core.space.editing import spot_with_room
from firefight.core.state import Combatant
from firefight.core.triggers.held_abilities import put_under
from firefight.loading.default_positions import USUAL_DISTANCE, is_on_the_picture, next_to

FORMS = Forms(ROSTER, gm_only=True)
SLOTS: dict[str, Slot[GameCall]] = {
    "ENTRY": Slot(lambda call, text: _entry(call, text), slow=True),
    "GEAR": Slot(lambda call, text: call.game.sheets.weapon(text, call.library), slow=True),
}


@FORMS(
    ADD_USAGE,
    "Fresh copies of someone, or of a catalogue entry. No number is used twice: add 2 trooper at 40,0",
)
def add(
    call: GameCall,
    entry: Any,
    count: int = 1,
    label: str = "",
    side: str = "",
    point: tuple[float, float] | None = None,
    number: int | None = None,
    hidden: bool = False,
) -> None:
    fight = call.fight
    if len(fight.combatants) + count > MOST_COMBATANTS:
        raise BadInput(f"A fight holds at most {MOST_COMBATANTS} combatants, counting those removed.")
    if number is not None and "initiative" not in call.game.settings:
        raise BadInput(f"{call.game.title} has no initiative. Leave it out.")
    side_index = _side_index(call, side or entry.side or _opposition(call))
    spots = [spot_with_room(fight, entry.combatant, Point(*point) if point else _free_spot(call, side_index))]
    while len(spots) < count:
        spots.append(next_to(fight.map, spots))
    for x, y in spots:
        who = deepcopy(entry.combatant)
        who.name = _numbered(call, label or who.name, count > 1)
        if who.alias:
            who.alias = _numbered(call, who.alias, count > 1)
        who.index, who.side, who.x, who.y = len(fight.combatants), side_index, x, y
        who.hidden, who.seen = hidden or who.hidden, False
        fight.combatants.append(who)
        if not who.hidden:
            _come_into_view(call, who)
        call.table.line("{} joins the fight for {}, at {},{}.", who, fight.sides[side_index], who.x, who.y)
        if number is not None:
            call.game.settings["initiative"].put(fight, who, str(number))
        for condition in entry.conditions:
            put_under(fight, call.game.trigger_rules, who, condition)
        call.game.admit(call, who)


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
        was, who.side = who.side, _side_index(call, side)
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


def _entry(call: GameCall, text: str) -> Any:
    try:
        return call.game.sheets.recruit(text, call.library)
    except BadInput:
        if not text.lower().endswith("s"):
            raise
        return call.game.sheets.recruit(text[:-1], call.library)


def _with_those_carried(call: GameCall, group: list[Combatant]) -> list[Combatant]:
    return list(
        dict.fromkeys([*group, *(one for who in group for one in call.game.carried(call.fight, who))])
    )


def _opposition(call: GameCall) -> str:
    with_players = {who.side for who in call.fight.combatants if who.player}
    others = [side for index, side in enumerate(call.fight.sides) if index not in with_players]
    if len(others) != 1:
        raise BadInput(f"Say which side, as in: add NAME to {call.fight.sides[-1]}")
    return str(others[0])


def _side_index(call: GameCall, side: str) -> int:
    sides: list[str] = call.fight.sides
    if side not in sides:
        sides.append(side)
    return sides.index(side)


def _free_spot(call: GameCall, side: int) -> Point:
    friends = [who for who in call.everyone() if who.side == side]
    if friends:
        return next_to(call.fight.map, [*friends, max(friends, key=lambda who: who.y)])
    spot = Point(max((who.x for who in call.everyone()), default=0.0) + USUAL_DISTANCE, 0.0)
    if call.fight.map.layout.segments or not is_on_the_picture(call.fight.map, spot):
        raise BadInput("Nobody of that side is on the map to stand beside. Say where, as in: at 10,4")
    return spot


def _numbered(call: GameCall, stem: str, several: bool) -> str:
    """A number is never used twice, even after a removal, and a name that is unique needs none."""
    names = [name for who in call.fight.combatants for name in (who.name, who.alias)]
    in_use = {
        squeeze(name) for who in call.fight.combatants if who.takes_part for name in (who.name, who.alias)
    }
    numbers = [number for name, number in map(split_number, names) if squeeze(name) == squeeze(stem)]
    if not several and not any(numbers) and squeeze(stem) not in in_use:
        return stem
    number = max([*numbers, 1 if squeeze(stem) in in_use else 0]) + 1
    while squeeze(f"{stem} {number}") in in_use:
        number += 1
    return f"{stem} {number}"


def close_gaps_in_numbers(call: GameCall, were_unseen: list[Combatant]) -> None:
    """After any command, since no rule can change a name."""
    newcomers = [who for who in were_unseen if who.seen]
    for who in newcomers:
        who.seen = False
    for who in newcomers:
        _come_into_view(call, who)


def _come_into_view(call: GameCall, who: Combatant) -> None:
    """Swaps numbers with any copy that the players have yet to see, so that no gap gives it away."""
    shown = "alias" if who.alias else "name"
    stem, number = split_number(getattr(who, shown))
    unseen = [
        (split_number(getattr(other, shown))[1], other)
        for other in call.fight.combatants
        if not other.seen and other is not who and split_number(getattr(other, shown))[0] == stem
    ]
    lowest, other = min(unseen, key=lambda found: found[0], default=(number, who))
    if lowest < number and not who.seen:
        mine, theirs = getattr(who, shown), getattr(other, shown)
        setattr(who, shown, theirs)
        setattr(other, shown, mine)
        call.table.whisper("{} and {} swap numbers, so that the players see no gap.", mine, theirs)
    who.seen = True


def _check_unused(call: GameCall, who: Combatant, label: str) -> None:
    for other in call.fight.combatants:
        if (
            other is not who
            and other.takes_part
            and squeeze(label) in (squeeze(other.name), squeeze(other.alias))
        ):
            raise BadInput(f"'{label}' already means {other.name}. Choose another name.")
