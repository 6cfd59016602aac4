"""Trying a table command out, with nothing saved and none of the fight's own dice used."""

from dataclasses import replace

from firefight.app.commands import dispatch
from firefight.app.commands.slots import AnyCall
from firefight.app.scenes import Scene
from firefight.core.commands import Call
from firefight.core.copying import copy
from firefight.core.dice import Dice, Stream
from firefight.core.recorder import Recorder
from firefight.core.viewer import Viewer


def call_on(scene: Scene, stream: Stream | None = None) -> AnyCall:
    table = Recorder(scene.fight, Dice(stream or Stream(0)))
    return Call(scene.game, scene.fight, table, Viewer(scene.fight), scene.library)


def after(scene: Scene, command: str, stream: Stream | None = None) -> AnyCall:
    """Runs a table command on a copy of the fight."""
    call = call_on(replace(scene, fight=copy(scene.fight)), stream)
    dispatch.run(call, command)
    return call
