"""The fight that a side plans for. The players' has none of the GM's secrets in it."""

from dataclasses import replace

from firefight.analysis.plans.decisions import FORGET, tell
from firefight.analysis.tally import party_of
from firefight.app.commands.combatants import remove
from firefight.app.commands.dry_run import call_on
from firefight.app.snapshots import Snapshot
from firefight.core.copying import copy
from firefight.core.space.sightings import look_around
from firefight.core.state import Fight
from firefight.core.triggers.preparing import prepare
from firefight.core.viewer import PARTY, Viewer


def is_the_players(fight: Fight, side: int) -> bool:
    return any(who.side == side for who in party_of(fight))


def as_known_to(snapshot: Snapshot, side: int) -> Snapshot:
    """A copy, in which everyone keeps their index. No side knows another's plan."""
    known = replace(snapshot, fight=copy(snapshot.fight), experts=frozenset())
    for who in known.fight.combatants:
        if who.side != side:
            tell(who, FORGET, None)
    if is_the_players(known.fight, side):
        _drop_secrets(known)
    return known


def _drop_secrets(known: Snapshot) -> None:
    fight, viewer, party = known.fight, Viewer(known.fight, PARTY), party_of(known.fight)
    in_sight = [viewer.sees(who.index) or (who in party and not who.awaited) for who in fight.combatants]
    for who, is_seen in zip(fight.combatants, in_sight, strict=True):
        who.seen, who.awaited, who.name = is_seen, False, who.alias or who.name
    goals = map(viewer.goal, fight.mission.goals)
    fight.mission.goals = [goal for goal in goals if goal and goal.criteria]
    for event in fight.mission.events:
        event.cancelled = True
    call = call_on(known)
    remove(call, [who for who in fight.combatants if not (who.seen or who.removed)])
    known.game.settle(call)
    prepare(fight)
    look_around(fight)
