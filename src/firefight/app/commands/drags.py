"""What letting go of a dragged token would do."""

from firefight.app.commands.dry_run import why_not
from firefight.app.commands.offers import moves_to
from firefight.app.maps.known_map import as_known
from firefight.app.maps.previews import ShownWay, way_preview
from firefight.app.snapshots import Snapshot
from firefight.core.lines import phrase
from firefight.core.space import Point, distance, spot_of, step_toward
from firefight.core.space.moves import waypoints
from firefight.core.state import Combatant
from firefight.core.viewer import Role, Viewer

_NO_MOVE = 0.1  # metres


class ShownDrag(ShownWay):
    steps: list[Point]  # of this move alone
    commands: list[str]  # those that would work: one for each pace, in a game that has several


def drag_preview(
    snapshot: Snapshot, role: Role, mover: Combatant, goal: Point, reach: float, acts: bool
) -> ShownDrag:
    """A goal beyond one move is gone toward. Where no command would work, `why_not` is the refusal.

    Commands are tried only if the mover `acts`: it is the one whom this role's commands would move.
    """
    viewer = Viewer(snapshot.fight, role)
    way, fight = way_preview(viewer, mover, goal, reach), as_known(viewer)
    offers = moves_to(snapshot, role, way["to"]) if acts else ()
    tried = {offer.command: offer.why_not for offer in offers}
    if not all(tried.values()) and way["length"] and way["length"] > reach:
        # An order that goes on until it is done, so the cover that matters is at the far end.
        way = way_preview(viewer, mover, goal, way["length"] + _NO_MOVE)
    end = step_toward(fight, mover, way["to"], way["reach"])
    if acts and all(tried.values()) and distance(end, way["to"]) > 0 and distance(mover, end) > _NO_MOVE:
        toward = viewer.words(phrase("move toward {},{}", *way["to"]))
        tried = {toward: why_not(snapshot, toward, role)}
    commands = [command for command, refusal in tried.items() if not refusal]
    return {
        **way,
        "steps": waypoints(fight, mover, end) or [spot_of(mover)],
        "commands": commands,
        "why_not": way["why_not"] or (None if commands else next(iter(tried.values()), None)),
    }
