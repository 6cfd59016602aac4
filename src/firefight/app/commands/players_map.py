"""A player's command is judged on the map as the party knows it, so that no refusal can tell of the rest."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from firefight.app.games import GameCall
from firefight.core.commands import Form
from firefight.core.copying import copy, for_one_thread
from firefight.core.dice import Dice, Stream
from firefight.core.errors import DieNeeded
from firefight.core.recorder import Recorder
from firefight.core.space import spot_of
from firefight.core.state import NOBODY
from firefight.core.viewer import Viewer

Arguments = Mapping[str, Any]


def known_fight(viewer: Viewer) -> Any:
    """It is only to be read, or copied."""
    if viewer.knows_the_map:
        return for_one_thread(viewer.fight)
    from firefight.app.maps.known_map import as_known

    return as_known(viewer)


def keep_to_what_is_known(
    call: GameCall, form: Form, arguments: Arguments, understand: Callable[[GameCall], Arguments]
) -> Arguments:
    """Tries the command on the known map, as far as its first die. Gives any spots that it has moved."""
    if call.viewer.knows_the_map:
        return {}
    call.as_known = known_fight(call.viewer)
    spots = explored_spots(call, form, arguments)
    fight = copy(call.as_known)
    table, viewer = Recorder(fight, Dice(Stream(0), all_by_hand=True)), Viewer(fight, call.viewer.role)
    trial = GameCall(fight, table, viewer, call.library, game=call.game)
    trial.acting_as = call.acting_as and fight.combatants[call.acting_as.index]
    with suppress(DieNeeded):
        form.run(trial, **{**understand(trial), **spots})
    return spots


def explored_spots(call: GameCall, form: Form, arguments: Arguments) -> dict[str, Any]:
    spots = {} if call.viewer.knows_the_map else arguments
    return {slot: _explored(call, form, spot) for slot, spot in spots.items() if _is_a_spot(spot)}


def _is_a_spot(value: object) -> bool:
    """And not where someone is."""
    return isinstance(value, tuple) and hasattr(value, "x") and getattr(value, "who", NOBODY) == NOBODY


def _explored(call: GameCall, form: Form, spot: Any) -> Any:
    """A move toward the unexplored goes as far as is known. Anything else there is refused."""
    from firefight.app.maps.known_map import known_map
    from firefight.app.maps.previews import nearest_known

    if known_map(call.viewer).covers(spot):
        return spot
    if "toward" not in (form.same_as or form.usage):
        hint = " Try: move toward {},{}" if form.moves else ""
        call.refuse("The party has not seen what is at {},{}." + hint, spot.x, spot.y, spot.x, spot.y)
    nearest = nearest_known(call.viewer, call.actor, spot_of(spot))
    if nearest == spot_of(call.actor):
        call.refuse(
            "The party has not seen what is at {},{}, and knows no way to get nearer.", spot.x, spot.y
        )
    return spot._replace(x=nearest.x, y=nearest.y)
