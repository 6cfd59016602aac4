"""Trying a table command out, with nothing saved and none of the fight's own dice used."""

from contextlib import suppress
from dataclasses import replace

from firefight.app.commands import dispatch
from firefight.app.games import GameCall
from firefight.app.snapshots import Snapshot
from firefight.core.copying import copy
from firefight.core.dice import Dice, Stream
from firefight.core.errors import DieNeeded, FirefightError
from firefight.core.recorder import Recorder
from firefight.core.viewer import GM, Role, Viewer


def call_on(snapshot: Snapshot, dice: Dice | None = None, role: Role = GM) -> GameCall:
    table = Recorder(snapshot.fight, dice or Dice(Stream(0)))
    call = GameCall(snapshot.fight, table, Viewer(snapshot.fight, role), snapshot.library, game=snapshot.game)
    call.acting_as = None if role.player is None else snapshot.fight.combatants[role.player]
    return call


def after(snapshot: Snapshot, command: str, stream: Stream | None = None) -> GameCall:
    """Runs a table command on a copy of the fight."""
    call = call_on(replace(snapshot, fight=copy(snapshot.fight)), Dice(stream or Stream(0)))
    dispatch.run(call, command)
    return call


def why_not(snapshot: Snapshot, command: dispatch.Command, role: Role = GM) -> str | None:
    """Tries it on a copy, as far as its first die."""
    call = call_on(replace(snapshot, fight=copy(snapshot.fight)), Dice(Stream(0), all_by_hand=True), role)
    try:
        with suppress(DieNeeded):
            dispatch.run(call, command)
    except FirefightError as error:
        return str(error)
    return None
