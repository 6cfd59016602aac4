"""`add`: bringing more combatants into a running fight."""

from copy import deepcopy
from typing import Any

from firefight.app.commands.numbering import come_into_view, unused_name
from firefight.app.games import GameCall
from firefight.core.commands import ADD_USAGE, ROSTER, Forms, Slot
from firefight.core.errors import BadInput
from firefight.core.limits import MOST_COMBATANTS
from firefight.core.space import Point
from firefight.core.space.editing import spot_with_room
from firefight.core.triggers.held_abilities import put_under
from firefight.loading.default_positions import USUAL_DISTANCE, is_on_the_picture, next_to

FORMS = Forms(ROSTER, gm_only=True)
SLOTS: dict[str, Slot[GameCall]] = {"ENTRY": Slot(lambda call, text: _entry(call, text), slow=True)}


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
    side_index = index_of_side(call, side or entry.side or _opposition(call))
    spots = [spot_with_room(fight, entry.combatant, Point(*point) if point else _free_spot(call, side_index))]
    while len(spots) < count:
        spots.append(next_to(fight.map, spots))
    for x, y in spots:
        who = deepcopy(entry.combatant)
        who.name = unused_name(call, label or who.name, count > 1)
        if who.alias:
            who.alias = unused_name(call, who.alias, count > 1)
        who.index, who.side, who.x, who.y = len(fight.combatants), side_index, x, y
        who.hidden, who.seen = hidden or who.hidden, False
        fight.combatants.append(who)
        if not who.hidden:
            come_into_view(call, who)
        call.table.line("{} joins the fight for {}, at {},{}.", who, fight.sides[side_index], who.x, who.y)
        if number is not None:
            call.game.settings["initiative"].put(fight, who, str(number))
        for condition in entry.conditions:
            put_under(fight, call.game.trigger_rules, who, condition)
        call.game.admit(call, who)


def _entry(call: GameCall, text: str) -> Any:
    try:
        return call.game.sheets.recruit(text, call.library)
    except BadInput:
        if not text.lower().endswith("s"):
            raise
        return call.game.sheets.recruit(text[:-1], call.library)


def _opposition(call: GameCall) -> str:
    with_players = {who.side for who in call.fight.combatants if who.player}
    others = [side for index, side in enumerate(call.fight.sides) if index not in with_players]
    if len(others) != 1:
        raise BadInput(f"Say which side, as in: add NAME to {call.fight.sides[-1]}")
    return str(others[0])


def index_of_side(call: GameCall, side: str) -> int:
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
