"""Trying a table command out, with nothing saved and none of the fight's own dice used."""

from contextlib import suppress
from dataclasses import replace

from firefight.app.commands import dispatch
from firefight.app.games import GameCall
from firefight.app.scenes import Scene
from firefight.core.copying import copy
from firefight.core.dice import Dice, Stream
from firefight.core.errors import DieNeeded, FirefightError
from firefight.core.recorder import Recorder
from firefight.core.viewer import GM, Role, Viewer


def call_on(scene: Scene, dice: Dice | None = None, role: Role = GM) -> GameCall:
    table = Recorder(scene.fight, dice or Dice(Stream(0)))
    return GameCall(scene.fight, table, Viewer(scene.fight, role), scene.library, game=scene.game)


def after(scene: Scene, command: str, stream: Stream | None = None) -> GameCall:
    """Runs a table command on a copy of the fight."""
    call = call_on(replace(scene, fight=copy(scene.fight)), Dice(stream or Stream(0)))
    dispatch.run(call, command)
    return call


def why_not(scene: Scene, command: str, role: Role = GM) -> str | None:
    """Tries it on a copy, as far as its first die."""
    call = call_on(replace(scene, fight=copy(scene.fight)), Dice(Stream(0), all_by_hand=True), role)
    try:
        with suppress(DieNeeded):
            dispatch.run(call, command)
    except FirefightError as error:
        return str(error)
    return None
